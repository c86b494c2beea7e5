//! Pictures of positions and steps, as SVG or PNG, and whole solutions as one HTML page.
//!
//! Everything is drawn from a step's structured data: its [`Pattern`](pencilmark_core::Pattern) or, failing
//! that, the facts of its proof. So a strategy from another crate gets pictures too.
//!
//! ```
//! use pencilmark::{Engine, Position, Puzzle, render};
//!
//! let start = Position::from("....34....32....".parse::<Puzzle>()?);
//! let trace = Engine::new().explain(&start)?;
//!
//! assert!(render::svg(&start, trace.steps().first()).starts_with("<svg"));
//! assert!(render::walkthrough("Monday", &start, trace.steps()).contains("<h1>Monday</h1>"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Picture`] and [`Walkthrough`] have more options, such as other symbols for the digits.
//! A [`Diagram`] is a puzzle or its solution as a newspaper prints it, and the [`legend`] gives its
//! rules in words.

mod diagram;
mod escaped;
mod figure;
mod frame;
pub(crate) mod grid;
mod key;
pub(crate) mod legend;
mod links;
pub(crate) mod looks;
mod marker;
mod pencil;
mod picture;
#[cfg(feature = "font")]
pub(crate) mod print;
pub(crate) mod prose;
pub(crate) mod scene;
mod walkthrough;

use pencilmark_core::{Position, Step};

pub use crate::language::Language;
#[cfg(feature = "languages")]
pub use crate::language::LanguageError;
pub use diagram::Diagram;
pub use figure::pattern_of;
pub use frame::rule_names;
pub use key::KeyEntry;
pub use legend::{Note, legend};
pub use picture::Picture;
#[cfg(feature = "font")]
pub use print::{Font, FontError, MissingLetter};
pub use walkthrough::{WALKTHROUGH_FILES, Walkthrough};

/// An SVG of `position`, with `step` drawn on it and spelt out below.
pub fn svg(position: &Position, step: Option<&Step>) -> String {
    let picture = Picture::new(position);
    match step {
        Some(step) => picture.step(step).captioned().to_string(),
        None => picture.to_string(),
    }
}

/// A self-contained HTML page that walks through `steps` from `start`.
///
/// # Panics
/// If a step names a cell or a digit that the grid does not have.
pub fn walkthrough(title: &str, start: &Position, steps: &[Step]) -> String {
    Walkthrough::new(title, start, steps).to_string()
}
