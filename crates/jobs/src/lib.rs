//! The jobs that every front end offers.
//!
//! Most programs want the `pencilmark` crate, which re-exports what they need of this.

pub mod api;
