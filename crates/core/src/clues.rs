//! Rules as data: what a [`Clue`](crate::Clue) means, and how to add a kind of your own.
//!
//! One [`Kind`] gives each part of Pencilmark what it needs, so none of them knows a rule by name.
//!
//! | A kind gives | in terms of | to |
//! |---|---|---|
//! | its definition | a [`Filling`], and [`Total`]s | the checker |
//! | its meaning | [`Primitive`]s, through a [`Meaning`] | the solvers, strategies and chains |
//! | its look | [`Shape`]s | pictures, books and the terminal |
//! | its rule and its name | words | players |

pub use crate::rules::clue::{
    Dot, Filling, Form, Ink, Kind, KindInfo, Shape, Site, Span, Stroke, Token,
};
pub use crate::rules::kinds::{kinds, register, variants};
pub use crate::rules::primitive::{
    Area, Automaton, Case, Demand, Meaning, Primitive, Rank, Relation, Total, Transition,
};
