//! A killer's cages and a Calcudoku's blocks, which cover the grid: single cells, merged with their neighbours, the smallest first.

use pencilmark_core::{Cell, Clue, DigitSet};
use rand::Rng;
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};

use super::{Designer, clue};
use crate::Symmetry;
use crate::generate::Genre;

/// How often to start again when a cell is left with no cage that it can join.
const TRIES: usize = 20;

type Groups = Vec<Vec<Cell>>;

/// How a genre cuts the grid.
struct Cut {
    /// The mean number of cells in a cage. Larger cages say less.
    mean: f64,
    largest: usize,
    /// How many cells stand alone on purpose, and so give their digits.
    singles: usize,
    /// Whether a cage has a sign, and may repeat a digit.
    is_block: bool,
}

impl Designer<'_> {
    fn cut(&self) -> Cut {
        let side = self.size().side();
        match self.sole_genre {
            Some(Genre::Calcudoku) => Cut {
                mean: self.by_grade([2.2, 2.4, 2.8]),
                largest: 4,
                singles: self.by_grade([side / 2, side / 3, side / 6]),
                is_block: true,
            },
            _ => Cut {
                // Sums and houses crack nearly every killer whose cages are smaller than a hard one's.
                mean: self.by_grade([2.4, 2.8, 3.6]),
                largest: (side - 1).min(5),
                singles: 0,
                is_block: false,
            },
        }
    }

    /// Cages over the whole grid.
    pub(super) fn cages(&self, rng: &mut impl Rng) -> Option<Vec<Clue>> {
        let cells = Vec::from_iter(self.size().cells());
        self.cover(cells, self.cut().singles, rng)
    }

    /// Cages over exactly `cells`, which have the symmetry themselves. At most `singles` have one cell.
    fn cover(&self, mut cells: Vec<Cell>, singles: usize, rng: &mut impl Rng) -> Option<Vec<Clue>> {
        let mut alone = Groups::new();
        for cell in cells.clone().choose_multiple(rng, singles) {
            let images = self.symmetry.images(self.size(), &[*cell]);
            if self.cut().is_block && cells.contains(cell) && alone.len() + images.len() <= singles
            {
                cells.retain(|&own| !images.contains(&vec![own]));
                alone.extend(images);
            }
        }
        // A symmetry can leave a cell at the centre, or on the axis, with no partner.
        let spare = usize::from(self.symmetry != Symmetry::None);
        let mut tries = (0..TRIES).map(|_| self.group(&cells, rng));
        let groups = tries.find(|all| all.iter().filter(|own| own.len() == 1).count() <= spare)?;
        let groups = groups.into_iter().chain(alone);
        groups.map(|cells| self.cage(cells, rng)).collect()
    }

    fn cage(&self, mut cells: Vec<Cell>, rng: &mut impl Rng) -> Option<Clue> {
        cells.sort_unstable();
        let mut values = self.values(&cells);
        values.sort_unstable();
        let (sum, product) = (values.iter().sum(), values.iter().product());
        // Each with how often it is chosen. Few pairs divide, so those that can usually do.
        let signs = match values[..] {
            _ if !self.cut().is_block => vec![("cage", sum, 1)],
            [_] => vec![("plus", sum, 1)],
            [low, high] => vec![
                ("plus", sum, 2),
                ("minus", high - low, 3),
                ("times", product, 2),
                ("divide", high / low, if high % low == 0 { 5 } else { 0 }),
            ],
            _ => vec![("plus", sum, 1), ("times", product, 1)],
        };
        let &(kind, number, _) = signs.choose_weighted(rng, |sign| sign.2).ok()?;
        Some(clue(kind, &cells, Some(number)))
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
        let singles = kept.iter().filter(|cage| cage.cells().len() == 1).count();
        let new = self.cover(freed, self.cut().singles.saturating_sub(singles), rng)?;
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
        let wanted = cells.len() as f64 / self.cut().mean + rng.random_range(-0.5..0.5);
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
        let (mut groups, cut) = (groups.clone(), self.cut());
        for pair in self.symmetry.images(self.size(), &pair) {
            let mut joined = groups.swap_remove(group_of(&groups, pair[0]));
            if !joined.contains(&pair[1]) {
                joined.extend(groups.swap_remove(group_of(&groups, pair[1])));
            }
            let digits: DigitSet = joined
                .iter()
                .map(|&cell| self.solution.digit(cell))
                .collect();
            if (digits.len() < joined.len() && !cut.is_block) || joined.len() > cut.largest {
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
