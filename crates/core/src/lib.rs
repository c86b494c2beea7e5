//! The vocabulary that every part of Pencilmark shares.
//!
//! - A [`Puzzle`] is givens under [`Rules`], and a [`Position`] is a puzzle part-way solved.
//! - A [`Strategy`] looks at a bitmask [`Grid`] and offers what it finds to a [`Sink`].
//! - The [`Driver`] tries the strategies of a [`Chain`] in order, applies what they find
//!   and records each [`Step`] with its [`Proof`].
//!
//! Most programs want the `pencilmark` crate, which re-exports what they need of this.

pub mod clues;
pub mod suggest;
pub mod whole;
pub mod words;

mod capacity;
mod equation;
mod grid;
mod lists;
mod names;
mod puzzle;
mod rules;
mod step;
mod strategy;

pub use equation::{Equation, Ledger};
pub use grid::Grid;
pub use lists::Lists;
pub use names::{
    Candidate, Cell, CellSet, Cells, Digit, DigitSet, Digits, House, HouseKind, Large, ParseError,
    Size, SizeError, Small, Symbols,
};
pub use puzzle::{
    Clash, Doubt, Drawing, Fog, Group, Meaning, Position, Puzzle, Rgba, Solution, Source, Spot,
    Trigger,
};
pub use rules::{
    Board, Clue, Geometry, Intersection, Layer, OwnRule, RuleKeys, Rules, RulesBuilder, RulesError,
    Turn, Unknowns,
};
pub use step::{
    Effects, Explanation, Fact, Link, Literal, Move, Pattern, Proof, Rating, Role, Search,
    Sentence, Step, Subtotal, Summand,
};
pub use strategy::{
    AnyStrategy, Budget, Chain, Driver, Flow, Grade, Halt, Info, Observer, Outcome, Pace, Run,
    Sink, Strategy, Trace, View,
};
