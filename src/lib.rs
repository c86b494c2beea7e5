//! A Sudoku engine that solves, rates, explains, generates and plays.
//!
//! ```
//! use pencilmark::{Engine, Hint, formats};
//!
//! let entry = formats::parse(
//!     "7.8..6...1.6..59..3....862.4..792...............581..2.638....4..76..3.8...2..7.1",
//! )?;
//! assert!(pencilmark::solve(entry.puzzle())?.to_string().starts_with("758926143"));
//!
//! if let Hint::Step(step) = Engine::new().hint(&entry.position())? {
//!     println!("{step}");
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | read and write puzzles | [`formats`] |
//! | solve, count, check, explain or hint | [`Engine`] |
//! | grade a puzzle, rate it or estimate its minutes | [`Engine`], [`rating`] |
//! | solve plain 9×9 puzzles in bulk | [`classic`] |
//! | choose the strategies | [`parse_chain`], [`strategies`], [`Chain`] |
//! | list the strategies, or teach one | [`catalogue()`], [`lesson()`] |
//! | add a strategy or a rule | [`Strategy`], [`clues::Kind`] |
//! | check the proof of every step | [`verify`] |
//! | compare orders of strategies | [`bench`](mod@bench) |
//! | make puzzles | [`generate`] |
//! | find true candidates, spare clues or a contradiction | [`Engine`], [`setting`] |
//! | tell or make equivalent puzzles | [`equivalence`] |
//! | play | [`game`] |
//! | draw a puzzle, a step or a whole solution | [`render`] |
//! | put another front end on the engine | [`api`] |
//! | print a book of puzzles | `book`, with the `pdf` feature |
//!
//! # Features
//! The default feature, `cli`, builds the command. A library user turns it off with
//! `default-features = false`, and may turn on `parallel` (all cores on one hard puzzle), `pdf` (books),
//! `png` (pictures in pixels) and `workbooks` (`.xlsx` and `.ods`).
//!
//! # Stability
//! Later releases only add to what is documented here. They may reword sentences and messages,
//! correct a wrong result, and make other puzzles from a seed. The only other crates that
//! appear in the API are `serde` 1 and `serde_json` 1.

#[cfg(feature = "pdf")]
pub use pencilmark_draw::book;
pub use pencilmark_draw::render;
pub use pencilmark_engine::{
    bench, equivalence, game, generate, rating, setting, strategies, verify,
};
pub use pencilmark_formats as formats;
pub use pencilmark_jobs::api;

// The command is here so that the Python package can carry it too. It knows the library by name,
// as any other program does, and is no part of the stable API.
#[cfg(feature = "cli")]
extern crate self as pencilmark;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;

// Shared with the command, and no part of the stable API.
#[doc(hidden)]
pub use pencilmark_core::suggest;
#[doc(hidden)]
pub use pencilmark_formats::atomic;

pub use pencilmark_core::{
    AnyStrategy, Board, Budget, Candidate, Cell, CellSet, Cells, Chain, Clash, Clue, Digit,
    DigitSet, Digits, Driver, Effects, Explanation, Fact, Flow, Geometry, Grade, Grid, Halt, House,
    HouseKind, Info, Intersection, Large, Link, Literal, Move, Observer, Outcome, Pace, ParseError,
    Pattern, Position, Proof, Puzzle, Rating, Role, RuleKeys, Rules, RulesBuilder, RulesError, Run,
    Search, Sentence, Sink, Size, SizeError, Small, Solution, Step, Strategy, Summand, Symbols,
    Trace, Turn, View, clues, sentence,
};
pub use pencilmark_search::classic;

pub use pencilmark_engine::{
    Ambiguity, Checkup, DeadEnd, Engine, Error, Hint, HintLevel, Lesson, Mistake, Repair, Status,
    Symmetry, UnknownStrategy, UnknownSymmetry, brief, catalogue, lesson, parse_chain, solve,
    steps_for_cell, strategy_info, strategy_name,
};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct ReadmeExample;
