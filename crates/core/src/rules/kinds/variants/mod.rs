//! Rules over the whole grid that say only which cells differ.

mod houses;
mod moves;

use crate::rules::kinds::prelude::*;

pub(super) static ALL: &[&dyn Kind] = &[
    &houses::Houses::Diagonals,
    &houses::Houses::Windows,
    &moves::Move::Knight,
    &moves::Move::King,
    &houses::Houses::DisjointGroups,
    &super::Spelling::Latin,
];
