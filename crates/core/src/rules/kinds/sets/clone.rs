//! Clones: the cells are two or more equal lists, which match place by place.

use super::{equal_lists, tint, unequal_lists};
use crate::rules::kinds::prelude::*;

pub(super) struct Clones;

/// Each cell of the first list, with each of its copies.
fn copies<'a>(clue: &Site<'a>) -> impl Iterator<Item = (Cell, Cell)> + use<'a> {
    let first = clue.cells().iter().copied();
    let later = equal_lists(clue).skip(1);
    later.flat_map(move |list| first.clone().zip(list.iter().copied()))
}

impl Kind for Clones {
    fn info(&self) -> KindInfo {
        KindInfo::new("clone", "clone", Form::Path).with_default(|_| 2)
    }

    fn problem(&self, clue: &Site<'_>) -> Option<String> {
        unequal_lists(clue)
    }

    fn holds(&self, clue: &Site<'_>, digits: &Filling<'_>) -> bool {
        copies(clue).all(|(cell, copy)| digits.may_pair(cell, copy, |a, b| a == b))
    }

    fn lay_out(&self, clue: &Site<'_>, meaning: &mut Meaning) {
        meaning.pairs(copies(clue), |a, b| a == b);
    }

    fn shapes(&self, clue: &Site<'_>) -> Vec<Shape> {
        let lists = equal_lists(clue);
        lists.map(|list| Shape::shade(list, tint(clue))).collect()
    }
}
