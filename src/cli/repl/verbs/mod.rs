//! What each command does.

mod analyse;
mod chain;
mod edit;
mod games;
mod open;
mod play;
mod practice;
mod step;
mod write;
