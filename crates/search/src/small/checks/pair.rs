//! A table on two cells, as one look-up each way.

use std::sync::Arc;

use pencilmark_core::Digit;
use pencilmark_core::clues::Relation;

use crate::small::mask::{ANY, MASKS, MOST_DIGITS, Mask};
use crate::small::masks::{DeadEnd, Masks, require};

/// By side, and by the digits of the cell on that side: what the other may hold.
#[derive(Clone, Debug)]
pub(in crate::small) struct Supports(Arc<[[Mask; MASKS]; 2]>);

impl Supports {
    /// If the two cells `differ`, no digit supports itself.
    pub(in crate::small) fn new(relation: &Relation, differ: bool) -> Self {
        let table = |side| {
            let mut table = [0; MASKS];
            for index in 0..MOST_DIGITS {
                let partners = relation.partners(side, Digit::from_index(index)).bits() as Mask;
                let partners = partners & !(Mask::from(differ) << index);
                let (without, with) = table.split_at_mut(1 << index);
                for (with, without) in with.iter_mut().zip(without) {
                    *with = *without | partners;
                }
            }
            table
        };
        Self(Arc::new([0, 1].map(table)))
    }

    #[inline]
    pub(super) fn narrow(&self, masks: &mut Masks, [a, b]: [u8; 2]) -> Result<(), DeadEnd> {
        masks[b] &= self.0[0][usize::from(masks[a] & ANY)];
        masks[a] &= self.0[1][usize::from(masks[b] & ANY)];
        require(masks[a] != 0)
    }
}
