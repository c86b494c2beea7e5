//! The writers that bring their own letters: PNG and PDF.

mod font;
#[cfg(feature = "pdf")]
pub(crate) mod pdf;
#[cfg(feature = "png")]
mod png;
mod typesetter;

pub use font::{Font, FontError, MissingLetter};
pub(crate) use typesetter::Typesetter;
