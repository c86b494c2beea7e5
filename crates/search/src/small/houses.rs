//! Finds the few houses that have a hidden single or lack a digit, eight houses to a vector.

use std::array::from_fn;

use wide::u16x8;

use super::mask::{self, MOST_DIGITS};
use super::masks::{Cells, Masks, set_of};

const LANES: usize = 8;

#[derive(Debug)]
pub(super) struct Houses {
    side: usize,
    count: usize,
    batches: Vec<Batch>,
}

#[derive(Debug)]
struct Batch {
    scope: Cells,
    /// By place in the house, and by lane. Spare lanes repeat the first house.
    cells: [[u8; LANES]; MOST_DIGITS],
    /// A bit for each lane that is not spare.
    lanes: u32,
}

impl Houses {
    pub(super) fn new(houses: &[Vec<u8>], side: usize) -> Self {
        let batch = |some: &[Vec<u8>]| {
            let cell = |place, lane| some.get(lane).unwrap_or(&some[0]).get(place).copied();
            Batch {
                scope: some.iter().fold(0, |scope, house| scope | set_of(house)),
                cells: from_fn(|place| from_fn(|lane| cell(place, lane).unwrap_or(0))),
                lanes: (1 << some.len()) - 1,
            }
        };
        Self {
            side,
            count: houses.len(),
            batches: houses.chunks(LANES).map(batch).collect(),
        }
    }

    pub(super) fn count(&self) -> usize {
        self.count
    }

    /// Shows `visit` the number of each house that needs its check, among those near the `changed` cells.
    #[inline]
    pub(super) fn for_each_due(&self, masks: &Masks, changed: Cells, mut visit: impl FnMut(usize)) {
        for (at, batch) in self.batches.iter().enumerate() {
            if batch.scope & changed != 0 {
                let mut due = self.due_lanes(batch, masks);
                while due != 0 {
                    visit(at * LANES + due.trailing_zeros() as usize);
                    due &= due - 1;
                }
            }
        }
    }

    #[inline]
    fn due_lanes(&self, batch: &Batch, masks: &Masks) -> u32 {
        let [mut once, mut twice, mut placed] = [u16x8::ZERO; 3];
        for cells in &batch.cells[..self.side] {
            let own = u16x8::from_array(from_fn(|lane| masks[cells[lane]]));
            twice |= once & own;
            once |= own;
            placed |= own & (own & (own - u16x8::ONE)).simd_eq(u16x8::ZERO);
        }
        let digits = u16x8::splat(mask::up_to(self.side as i32));
        !(twice | placed).simd_eq(digits).to_bitmask() & batch.lanes
    }
}
