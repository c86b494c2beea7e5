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
//! | play | [`game`] |
//! | draw a puzzle, a step or a whole solution | [`render`] |
//! | put another front end on the engine | [`api`] |
//! | print a book of puzzles | `book`, with the `pdf` feature |
//!
//! # Features
//! By default `cli` builds the command, and it reads pictures. A library user turns that off with
//! `default-features = false`, and may turn on `parallel` (all cores on one hard puzzle), `pdf` (books),
//! `png` (drawing in pixels), `languages` (any but English, which both of those bring),
//! `workbooks` (`.xlsx` and `.ods`), `pictures` (reading photos and
//! screenshots) and `pdf-pages` (reading PDFs too).
//!
//! # Stability
//! Later releases only add to what is documented here. They may reword sentences and messages,
//! correct a wrong result, and make other puzzles from a seed. The only other crates that
//! appear in the API are `serde` 1 and `serde_json` 1: the traits of any other are not stable.

pub use pencilmark_core::{
    AnyStrategy, Board, Budget, Candidate, Cell, CellSet, Cells, Chain, Clash, Clue, Digit,
    DigitSet, Digits, Driver, Effects, Explanation, Fact, Flow, Geometry, Grade, Grid, Halt, House,
    HouseKind, Info, Intersection, Large, Link, Literal, Move, Observer, Outcome, Pace, ParseError,
    Pattern, Position, Proof, Puzzle, Rating, Role, RuleKeys, Rules, RulesBuilder, RulesError, Run,
    Search, Sentence, Sink, Size, SizeError, Small, Solution, Step, Strategy, Subtotal, Summand,
    Symbols, Trace, View, clues, sentence,
};
pub use pencilmark_core::{Doubt, Drawing, Fog, Group, Meaning, Rgba, Source, Spot, Trigger};
pub use pencilmark_engine::{
    Engine, Error, Hint, HintLevel, Lesson, Mistake, Status, Symmetry, UnknownStrategy,
    UnknownSymmetry, catalogue, lesson, parse_chain, solve, strategies,
};
pub use pencilmark_search::classic;

/// The JSON API under the server, the page and the packages. `docs/api.md` describes its routes.
pub mod api {
    pub use pencilmark_jobs::api::{Api, Failure, position};
}

/// Which order should the strategies run in, and which earn their place?
pub mod bench {
    pub use pencilmark_engine::bench::{
        Bench, BenchError, Corpus, Goal, Loss, Order, Ratio, Report, Role, StrategySummary,
        Summary, Verdict,
    };
}

/// Prints books of puzzles.
#[cfg(feature = "pdf")]
pub mod book {
    pub use pencilmark_draw::book::{
        Book, Chapter, Font, FontError, Language, MissingLetter, Paper, PerPage, Problem, Trim,
        UnknownPaper,
    };
}

/// Reads and writes puzzles.
pub mod formats {
    #[cfg(feature = "pictures")]
    pub use pencilmark_formats::picture;
    pub use pencilmark_formats::{
        CannotHold, Collection, CollectionError, CorrectionError, Entry, Format, Item, KeyError,
        Notation, PlainRun, ReadError, ReadOptions, Reader, UnknownFormat, Writer, correct,
        kinds_for, parse, write,
    };
}

/// The rules and state of a game.
pub mod game {
    pub use pencilmark_engine::game::{Action, Check, Game, Refusal, SaveError, Status};
}

/// Makes puzzles to order.
pub mod generate {
    pub use pencilmark_engine::generate::{
        Generated, Generator, Genre, Refusal, Request, Stop, UnknownGenre,
    };
}

/// How hard a puzzle is, as an [`Engine`] finds it.
pub mod rating {
    pub use pencilmark_engine::rating::{Difficulty, Grading, Term, Workload, se};
}

/// Draws a puzzle, a step or a whole solution.
pub mod render {
    #[cfg(feature = "languages")]
    pub use pencilmark_draw::render::LanguageError;
    pub use pencilmark_draw::render::{Diagram, Language, Picture, svg, walkthrough};
    #[cfg(any(feature = "pdf", feature = "png"))]
    pub use pencilmark_draw::render::{Font, FontError, MissingLetter};
}

/// What [`Engine::review`] tells a setter.
pub mod setting {
    pub use pencilmark_engine::Repair;
    pub use pencilmark_engine::setting::{Conflict, Piece, Review};
}

/// Checks that each step of a trace follows from its proof.
pub mod verify {
    pub use pencilmark_engine::verify::{Checker, Flaw, Rejection, Report, trace};
}

// The command is here so that the Python package can carry it too. It is no part of the stable API.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct ReadmeExample;
