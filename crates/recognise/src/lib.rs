//! Finds a puzzle's rules in its setter's drawings and words.
//!
//! 1. `sketch` sorts the drawings into figures, such as strokes and dots, and groups those by style.
//! 2. `words` finds the kinds that the rules text names, with their colours and numbers.
//! 3. `reading` offers each group those kinds, the likeliest first. A `layout` turns the group into
//!    clues, and the first kind that the setter's solution obeys is kept.
//!
//! All that is known of a kind is its row in the `table`. The engine decides whether a reading can be trusted.

mod correct;
mod layout;
mod reading;
mod redraw;
mod sketch;
mod table;
mod words;

pub use correct::{CorrectionError, correct, kinds_for};
pub use layout::strokes::{region_sums, walks};
pub use reading::recognise;
pub use sketch::middle;
pub use sketch::walls::walled_regions;
