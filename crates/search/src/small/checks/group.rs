//! The cells of a sum that have one weight and are all peers.

use super::sets::{COMBINATIONS, WIDTHS, share_out};
use crate::small::mask::{self, MOST_DIGITS, Mask, facts};
use crate::small::masks::{DeadEnd, Masks, require};
use crate::small::peers::Peers;

#[derive(Clone, Copy, Debug)]
pub(super) struct Group {
    cells: [u8; MOST_DIGITS],
    count: usize,
    pub(super) weight: i32,
}

impl Group {
    pub(super) fn new(some: &[u8], weight: i32) -> Self {
        let (mut cells, count) = ([0; MOST_DIGITS], some.len());
        cells[..count].copy_from_slice(some);
        Self {
            cells,
            count,
            weight,
        }
    }

    #[inline]
    pub(super) fn cells(&self) -> &[u8] {
        &self.cells[..self.count]
    }

    /// The cells that are still open, and what the others add to the sum.
    #[inline]
    pub(super) fn split(&self, masks: &Masks) -> (Self, i32) {
        let (mut open, mut filled) = (Self { count: 0, ..*self }, 0);
        for &cell in self.cells() {
            let facts = facts(masks[cell]);
            open.cells[open.count] = cell;
            open.count += usize::from(facts.count > 1);
            filled += i32::from(facts.sum) * i32::from(facts.count <= 1);
        }
        (open, filled * self.weight)
    }

    /// The cells, which are all open and weigh 1 or -1, add `total` to the sum.
    #[inline]
    pub(super) fn narrow_to(
        &self,
        masks: &mut Masks,
        peers: &Peers,
        total: i32,
    ) -> Result<(), DeadEnd> {
        let total = total * self.weight;
        match *self.cells() {
            [] => require(total == 0),
            [only] => {
                masks[only] &= mask::between(total, total);
                require(masks[only] != 0)
            }
            _ => share_out(
                masks,
                peers,
                self.cells(),
                COMBINATIONS.making(self.count, total, total),
            ),
        }
    }
}

/// The open cells of a group, with the lowest and the highest different digits that they can take.
#[derive(Clone, Copy)]
pub(super) struct Reach {
    pub(super) open: Group,
    lows: Mask,
    highs: Mask,
}

impl Reach {
    #[inline]
    pub(super) fn new(masks: &Masks, open: Group) -> Result<Self, DeadEnd> {
        let pool = open
            .cells()
            .iter()
            .fold(0, |pool, &cell| pool | masks[cell]);
        let (mut lows, mut highs) = (0, 0);
        for &cell in open.cells() {
            let own = masks[cell];
            let (from_lowest, to_highest) = (own | own.wrapping_neg(), (1 << facts(own).most) - 1);
            lows |= mask::lowest(pool & !lows & from_lowest);
            highs |= mask::highest(pool & !highs & to_highest);
        }
        require(usize::from(facts(lows).count + facts(highs).count) == 2 * open.count)?;
        Ok(Self { open, lows, highs })
    }

    /// The least and the most that the open cells add to the sum.
    #[inline]
    pub(super) fn bounds(&self) -> (i32, i32) {
        let [a, b] =
            [self.lows, self.highs].map(|set| self.open.weight * i32::from(facts(set).sum));
        (a.min(b), a.max(b))
    }

    /// The sum lets this group add at most `rise` above its least, and `fall` below its most.
    #[inline]
    pub(super) fn narrow(
        &self,
        masks: &mut Masks,
        peers: &Peers,
        rise: i32,
        fall: i32,
    ) -> Result<(), DeadEnd> {
        let (rise, fall) = match self.open.weight {
            1 => (rise, fall),
            -1 => (fall, rise),
            weight @ 0.. => (rise / weight, fall / weight),
            weight => (fall / -weight, rise / -weight),
        };
        let (lows, highs, cells) = (facts(self.lows), facts(self.highs), self.open.cells());
        if cells.len() > 1 && rise.min(fall) < WIDTHS as i32 {
            let (least, most) = (i32::from(lows.sum), i32::from(highs.sum));
            let (least, most) = (least.max(most - fall), most.min(least + rise));
            return share_out(
                masks,
                peers,
                cells,
                COMBINATIONS.making(cells.len(), least, most),
            );
        }
        let allowed = mask::between(i32::from(highs.least) - fall, i32::from(lows.most) + rise);
        for &cell in cells {
            masks[cell] &= allowed;
        }
        Ok(())
    }
}
