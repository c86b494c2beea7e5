//! What to guess: where the blame is high, and there are few ways to go.

use super::mask::{self, Mask, facts};
use super::masks::{CELLS, each};
use super::plan::Plan;
use super::settle::Node;

/// A cell's digit, as one of so many ways of which exactly one is true.
#[derive(Clone, Copy)]
pub(super) struct Guess {
    pub(super) cell: u8,
    pub(super) digit: Mask,
    pub(super) ways: u8,
}

/// `blame` is by cell, and positive. `None` on a full grid.
pub(super) fn choose(plan: &Plan, node: &Node, blame: &[f32; CELLS]) -> Option<Guess> {
    let blame = |cell: u8| blame[usize::from(cell)];
    let ways = |cell: u8| facts(node.masks[cell]).count;
    let score = |cell: u8| blame(cell) / f32::from(ways(cell) - 1);

    // Positive numbers' bits are in the same order, so the best is found without a branch.
    let ranked = |cell: u8| u64::from(score(cell).to_bits()) << 8 | u64::from(!cell);
    let cell = !(each(node.open).map(ranked).max()? as u8);
    let mut best = Guess {
        cell,
        digit: odd_one_out(node.masks[cell]),
        ways: ways(cell),
    };

    // A digit with two places in a house fills a cell either way, as a cell with two digits does.
    if best.ways > 2 {
        let mut best_score = score(cell);
        plan.houses.for_each_pair(&node.masks, |digit, [a, b]| {
            if blame(a) + blame(b) > best_score {
                best_score = blame(a) + blame(b);
                let (cell, ways) = (if blame(a) > blame(b) { a } else { b }, 2);
                best = Guess { cell, digit, ways };
            }
        });
    }
    Some(best)
}

/// The lowest digit if most are high, or else the highest. Once it is gone, the cell's bounds close in the most.
fn odd_one_out(digits: Mask) -> Mask {
    match facts(digits).sum > 5 * facts(digits).count {
        true => mask::lowest(digits),
        false => mask::highest(digits),
    }
}
