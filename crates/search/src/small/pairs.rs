//! Tables on two cells, as one look-up each way.

use std::collections::HashMap;

use pencilmark_core::clues::Relation;
use pencilmark_core::{Digit, Lists};

use super::mask::{ANY, MASKS, MOST_DIGITS, Mask};
use super::masks::{CELLS, Cells, Masks};
use super::peers::Peers;

/// By the digits of one cell: what the other may hold.
type Supports = [Mask; MASKS];

#[derive(Debug)]
pub(super) struct Pairs {
    /// Those that are in some pair.
    pub(super) cells: Cells,
    /// By cell.
    links: Lists<Link>,
    tables: Vec<Supports>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Link {
    partner: u8,
    /// The partner again, as a set.
    onward: Cells,
    table: u32,
}

impl Pairs {
    pub(super) fn new(pairs: &[([u8; 2], &Relation)], peers: &Peers) -> Self {
        let (mut tables, mut firsts) = (Vec::new(), HashMap::new());
        let (mut links, mut cells) = (Vec::new(), 0);
        for &([a, b], relation) in pairs {
            let differ = peers.of(a) >> b & 1 == 1;
            let first = *firsts.entry((relation, differ)).or_insert_with(|| {
                tables.extend([0, 1].map(|side| supports(relation, side, differ)));
                tables.len() as u32 - 2
            });
            for (cell, partner, table) in [(a, b, first), (b, a, first + 1)] {
                let onward = 1 << partner;
                links.push((
                    usize::from(cell),
                    Link {
                        partner,
                        onward,
                        table,
                    },
                ));
                cells |= onward;
            }
        }
        let links = Lists::grouped(CELLS, links.iter().copied());
        Self {
            cells,
            links,
            tables,
        }
    }

    /// Follows the pairs from the `changed` cells, as far as they lead. A dead end gives the pair that failed.
    #[inline]
    pub(super) fn narrow(
        &self,
        masks: &mut Masks,
        changed: Cells,
        work: &mut u64,
    ) -> Result<(), Cells> {
        let mut due = changed & self.cells;
        while due != 0 {
            let cell = due.trailing_zeros() as u8;
            due &= due - 1;
            let (own, links) = (
                usize::from(masks[cell] & ANY),
                &self.links[usize::from(cell)],
            );
            *work += 1 + links.len() as u64 / 4;
            for link in links {
                let before = masks[link.partner];
                let kept = before & self.tables[link.table as usize][own];
                if kept == 0 {
                    return Err(1 << cell | link.onward);
                }
                masks[link.partner] = kept;
                due |= link.onward & Cells::from(kept == before).wrapping_sub(1);
            }
        }
        Ok(())
    }
}

/// If the two cells `differ`, no digit supports itself.
fn supports(relation: &Relation, side: usize, differ: bool) -> Supports {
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
}
