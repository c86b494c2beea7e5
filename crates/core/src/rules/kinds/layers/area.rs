//! Cells that make one area, joined edge to edge.

use std::collections::VecDeque;

use crate::Size;
use crate::rules::kinds::prelude::*;

/// `connected=0,1,3,5`: the first number is how many cells there are, or 0, and the rest are their digits.
/// With cells, one for each of the grid's, it is about those and not the grid's own.
pub(super) struct Connected;

/// Whether those of `holders`, one for each cell of the grid, that hold one of `wanted` may make one area.
pub(super) fn may_connect(
    size: Size,
    digits: &Filling<'_>,
    holders: &[Cell],
    wanted: DigitSet,
    count: Option<usize>,
) -> bool {
    // By cell: what it costs to go there. One that is surely in the area is free.
    let mut costs = vec![None; size.slots()];
    for (cell, &holder) in size.cells().zip(holders) {
        let options = digits.options(holder);
        costs[cell.index()] = options
            .intersects(wanted)
            .then(|| usize::from(!options.is_subset(wanted)));
    }
    let sure = Vec::from_iter(size.cells().filter(|cell| costs[cell.index()] == Some(0)));
    let Some(spare) = count.unwrap_or(usize::MAX).checked_sub(sure.len()) else {
        return false;
    };
    let suffices = |start: Cell| {
        let distances = distances(size, &costs, start);
        let is_near = |cell: &Cell| distances[cell.index()].is_some_and(|own| own <= spare);
        sure.iter().all(is_near) && size.cells().filter(is_near).count() >= count.unwrap_or(1)
    };
    match (&sure[..], count) {
        ([], _) => size
            .cells()
            .filter(|cell| costs[cell.index()].is_some())
            .any(suffices),
        (&[first, ..], None) => suffices(first),
        _ => sure.iter().copied().all(suffices),
    }
}

/// By cell: the fewest cells that must join the area for it to reach there from `start`.
fn distances(size: Size, costs: &[Option<usize>], start: Cell) -> Vec<Option<usize>> {
    let mut distances = vec![None; costs.len()];
    let mut waiting = VecDeque::from([(start, 0)]);
    while let Some((cell, distance)) = waiting.pop_front() {
        if distances[cell.index()].is_some() {
            continue;
        }
        distances[cell.index()] = Some(distance);
        for next in size.adjacent(cell) {
            match costs[next.index()] {
                Some(0) => waiting.push_front((next, distance)),
                Some(_) => waiting.push_back((next, distance + 1)),
                None => {}
            }
        }
    }
    distances
}

fn terms(clue: &Site<'_>) -> (DigitSet, Option<usize>) {
    let digits = clue.values()[1..]
        .iter()
        .filter_map(|&own| clue.size().digit_worth(own));
    (
        digits.collect(),
        Some(clue.value() as usize).filter(|&count| count > 0),
    )
}

impl Kind for Connected {
    fn info(&self) -> KindInfo {
        KindInfo::new("connected", "connected area", Form::Path)
            .with_at_least(0)
            .with_values(2..=26)
    }

    fn sentence(&self, clue: &Site<'_>) -> String {
        let digits = clue.list("or", &clue.values()[1..]);
        let count = terms(clue).1.unwrap_or_default();
        say!(clue, "rule-connected", digits, count)
    }

    fn problem(&self, clue: &Site<'_>) -> Option<String> {
        let fits = [0, clue.size().cell_count()].contains(&clue.cells().len())
            && clue.scope().len() >= clue.cells().len();
        (!fits).then(|| "takes no cells, or a different one for each of the grid's".into())
    }

    fn scope(&self, clue: &Site<'_>) -> Vec<Cell> {
        match clue.cells() {
            [] => clue.size().cells().collect(),
            cells => cells.to_vec(),
        }
    }

    fn holds(&self, clue: &Site<'_>, digits: &Filling<'_>) -> bool {
        let (wanted, count) = terms(clue);
        may_connect(clue.size(), digits, &self.scope(clue), wanted, count)
    }

    fn lay_out(&self, clue: &Site<'_>, meaning: &mut Meaning) {
        let (wanted, count) = terms(clue);
        meaning.connect(&self.scope(clue), wanted, count);
    }

    fn shapes(&self, _: &Site<'_>) -> Vec<Shape> {
        Vec::new()
    }
}
