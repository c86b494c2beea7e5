//! The jobs that every front end offers, each from a typed request to a typed [`Record`].
//!
//! A request such as [`Count`] is a [`Job`]. The command, the shell and the [`api`] fill one in, run
//! it, and put its record into words or JSON.
//!
//! Most programs want the `pencilmark` crate, which re-exports what they need of this.

pub mod api;

mod bulk;
mod candidates;
mod check;
mod convert;
mod count;
mod explain;
mod failure;
mod fresh;
mod generate;
mod hint;
mod job;
mod rate;
mod reading;
mod record;
mod solve;
mod verify;

#[cfg(test)]
mod tests;

pub use bulk::Bulk;
pub use candidates::{Candidates, Possible};
pub use check::{Check, Checked, Refutation};
pub use convert::{Convert, Manuscript, Medium, Transform};
pub use count::{Count, Counted};
pub use explain::{Explain, Story, Walkthrough, WalkthroughPage};
pub use failure::Failure;
pub use generate::{Generate, Mix};
pub use hint::{Advice, Advise};
pub use job::{Fault, Finding, Job, MISTAKEN, hints_are_off};
pub use rate::{Rate, Rated, Summary};
pub use reading::{Choice, Reading};
pub use record::{Heading, Record};
pub use solve::{Solutions, Solve, Solved};
pub use verify::{Verified, Verify};
