//! Which cells must differ, and what follows from that alone.

use pencilmark_core::Rules;

use super::mask::{ANY, Mask};
use super::masks::{CELLS, Cells, Masks, each, set_of, slots};

#[derive(Debug)]
pub(super) struct Peers {
    sets: [Cells; CELLS],
    /// The same sets, spread out so that a digit leaves all peers in a few vector steps.
    boards: Vec<Masks>,
}

impl Peers {
    pub(super) fn new(rules: &Rules) -> Self {
        let mut sets = [0; CELLS];
        let mut differ = |cells: Cells| {
            for cell in each(cells) {
                sets[usize::from(cell)] |= cells & !(1 << cell);
            }
        };
        let groups = rules.differing();
        for cells in rules.houses().map(|(_, cells)| cells).chain(groups) {
            differ(set_of(&slots(cells)));
        }
        let boards = sets.iter().map(|&peers| Masks::of(peers, ANY)).collect();
        Self { sets, boards }
    }

    #[inline]
    pub(super) fn of(&self, cell: u8) -> Cells {
        self.sets[usize::from(cell)]
    }

    /// Takes the one digit of `cell` from its peers.
    #[inline]
    pub(super) fn clear(&self, masks: &mut Masks, cell: u8) {
        masks.eliminate(masks[cell], &self.boards[usize::from(cell)]);
    }

    /// One of `cells` holds `digit`, so it leaves the cells that see all its places there.
    #[inline]
    pub(super) fn point(&self, masks: &mut Masks, cells: &[u8], digit: Mask) {
        let mut victims = masks.places(digit);
        for &cell in cells {
            let is_place = masks[cell] & digit != 0;
            victims &= self.of(cell) | Cells::from(is_place).wrapping_sub(1);
        }
        for cell in each(victims) {
            masks[cell] &= !digit;
        }
    }

    /// Splits `cells` into few groups of peers, the largest first.
    pub(super) fn groups(&self, mut cells: Cells) -> Vec<Cells> {
        let grow = |first: u8, within: Cells| {
            let (mut group, mut joiners): (Cells, _) = (1 << first, within & self.of(first));
            let keeps = |joiners: Cells, cell| (joiners & self.of(cell)).count_ones();
            while let Some(cell) = each(joiners).max_by_key(|&cell| keeps(joiners, cell)) {
                group |= 1 << cell;
                joiners &= self.of(cell);
            }
            group
        };
        let mut groups = Vec::new();
        while let Some(first) = each(cells).next() {
            let mut best = grow(first, cells);
            if best != cells {
                let others = each(cells).map(|first| grow(first, cells));
                best = others
                    .max_by_key(|group| group.count_ones())
                    .unwrap_or(best);
            }
            groups.push(best);
            cells &= !best;
        }
        groups
    }
}
