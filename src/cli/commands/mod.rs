//! One file for each command: its flags, its examples and what it prints.

pub(crate) mod bench;
pub(crate) mod book;
pub(crate) mod candidates;
pub(crate) mod check;
pub(crate) mod convert;
pub(crate) mod count;
pub(crate) mod explain;
pub(crate) mod generate;
pub(crate) mod hint;
pub(crate) mod language;
pub(crate) mod manual;
pub(crate) mod rate;
pub(crate) mod solve;
pub(crate) mod strategies;
pub(crate) mod verify;
