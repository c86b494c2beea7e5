//! Killer cages that cover the grid: single cells, merged with their neighbours, the smallest first.

use pencilmark_core::{Cell, Clue, DigitSet};
use rand::Rng;
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};

use super::{Designer, clue};
use crate::Symmetry;

const LARGEST: usize = 5;

/// How often to start again when a cell is left with no cage that it can join.
const TRIES: usize = 20;

type Groups = Vec<Vec<Cell>>;

impl Designer<'_> {
    /// Cages over exactly `cells`, which have the symmetry themselves.
    pub(super) fn cover(&self, cells: &[Cell], rng: &mut impl Rng) -> Option<Vec<Clue>> {
        // A symmetry can leave a cell at the centre, or on the axis, with no partner.
        let spare_singles = usize::from(self.symmetry != Symmetry::None);
        let groups = (0..TRIES).map(|_| self.group(cells, rng)).find(|groups| {
            groups.iter().filter(|group| group.len() == 1).count() <= spare_singles
        })?;
        let cage = |mut cells: Vec<Cell>| {
            cells.sort_unstable();
            let sum = cells.iter().map(|&cell| self.value(cell)).sum();
            clue("cage", &cells, Some(sum))
        };
        Some(groups.into_iter().map(cage).collect())
    }

    /// `cages`, with those at `focus` and beside it cut in another way.
    pub(super) fn recut(
        &self,
        cages: &[Clue],
        focus: Cell,
        rng: &mut impl Rng,
    ) -> Option<Vec<Clue>> {
        let mut touched = self.size().adjacent(focus).choose_multiple(rng, 3);
        touched.push(focus);
        let touched = self.symmetry.images(self.size(), &touched).concat();
        let is_touched = |cage: &Clue| cage.cells().iter().any(|cell| touched.contains(cell));
        let (old, mut kept): (Vec<_>, Vec<_>) = cages.iter().cloned().partition(is_touched);
        let freed = Vec::from_iter(old.iter().flat_map(Clue::cells).copied());
        let new = self.cover(&freed, rng)?;
        let is_changed = new.iter().any(|cage| !old.contains(cage));
        kept.extend(new);
        is_changed.then_some(kept)
    }

    fn group(&self, cells: &[Cell], rng: &mut impl Rng) -> Groups {
        let mut groups = Vec::from_iter(cells.iter().map(|&cell| vec![cell]));
        let mut order = cells.to_vec();
        order.shuffle(rng);
        for &cell in &order {
            if groups[group_of(&groups, cell)].len() == 1 {
                self.grow(&mut groups, cell, rng);
            }
        }
        let wanted = cells.len() as f64 / self.cage_size + rng.random_range(-0.5..0.5);
        for _ in 0..cells.len() {
            if groups.len() as f64 > wanted + 0.5
                && let Some(&cell) = cells.choose(rng)
            {
                self.grow(&mut groups, cell, rng);
            }
        }
        groups
    }

    /// Joins the group of `cell` to the smallest beside it that will have it.
    fn grow(&self, groups: &mut Groups, cell: Cell, rng: &mut impl Rng) {
        let is_in_play = |next: &Cell| groups.iter().any(|group| group.contains(next));
        let mut around = Vec::from_iter(self.size().adjacent(cell).filter(is_in_play));
        around.retain(|&next| group_of(groups, next) != group_of(groups, cell));
        around.shuffle(rng);
        around.sort_by_cached_key(|&next| groups[group_of(groups, next)].len());
        let merged = around
            .iter()
            .find_map(|&next| self.merged(groups, [cell, next]));
        if let Some(merged) = merged {
            *groups = merged;
        }
    }

    /// `groups` with the two cells, and each image of them, in one group, if those can be cages.
    fn merged(&self, groups: &Groups, pair: [Cell; 2]) -> Option<Groups> {
        let mut groups = groups.clone();
        for pair in self.symmetry.images(self.size(), &pair) {
            let mut joined = groups.swap_remove(group_of(&groups, pair[0]));
            if !joined.contains(&pair[1]) {
                joined.extend(groups.swap_remove(group_of(&groups, pair[1])));
            }
            let digits: DigitSet = joined
                .iter()
                .map(|&cell| self.solution.digit(cell))
                .collect();
            if digits.len() < joined.len() || joined.len() > LARGEST.min(self.size().side() - 1) {
                return None;
            }
            groups.push(joined);
        }
        Some(groups)
    }
}

fn group_of(groups: &Groups, cell: Cell) -> usize {
    let place = groups.iter().position(|group| group.contains(&cell));
    place.expect("the cell is among those to cover")
}
