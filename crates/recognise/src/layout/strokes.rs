//! One line may be drawn in several strokes.

use std::collections::{BTreeMap, BTreeSet};

use pencilmark_core::Cell;

/// The strokes, with any two put together that end in one cell which no other visits.
pub(super) fn joined(strokes: &[Vec<Cell>]) -> Vec<Vec<Cell>> {
    let mut visits: BTreeMap<Cell, usize> = BTreeMap::new();
    for &cell in strokes.iter().flatten() {
        *visits.entry(cell).or_default() += 1;
    }
    let mut left: Vec<Vec<Cell>> = strokes
        .iter()
        .filter(|own| own.len() > 1)
        .rev()
        .cloned()
        .collect();
    let mut lines = Vec::new();
    while let Some(mut line) = left.pop() {
        for _both_ends in 0..2 {
            while let Some(&end) = line.last().filter(|end| visits[end] == 2)
                && let Some(at) = left
                    .iter()
                    .position(|own| own[0] == end || own.last() == Some(&end))
            {
                let mut next = left.remove(at);
                if next[0] != end {
                    next.reverse();
                }
                line.extend(&next[1..]);
            }
            line.reverse();
        }
        // Some editors close a loop by drawing its first step again.
        if line.len() > 4 && line[..2] == line[line.len() - 2..] {
            line.pop();
        }
        lines.push(line);
    }
    lines
}

/// A line for each set of strokes that share cells. It goes back over itself to reach a branch.
pub fn walks(strokes: &[Vec<Cell>]) -> Vec<Vec<Cell>> {
    let lines = joined(strokes);
    let mut neighbours: BTreeMap<Cell, BTreeSet<Cell>> = BTreeMap::new();
    for step in lines.iter().flat_map(|line| line.windows(2)) {
        neighbours.entry(step[0]).or_default().insert(step[1]);
        neighbours.entry(step[1]).or_default().insert(step[0]);
    }
    let (mut seen, mut walks) = (BTreeSet::new(), Vec::new());
    for line in lines {
        if !seen.insert(line[0]) {
            continue;
        }
        let (mut walk, mut trail, mut length) = (vec![line[0]], vec![line[0]], 1);
        while let Some(here) = trail.pop() {
            if let Some(&next) = neighbours[&here].iter().find(|&&own| seen.insert(own)) {
                trail.extend([here, next]);
                length = walk.len() + 1;
            }
            walk.extend(trail.last());
        }
        walk.truncate(length);
        let is_alone = walk.iter().all(|cell| line.contains(cell));
        walks.push(if is_alone { line } else { walk });
    }
    walks
}

/// The lines of a region sum, with the kind of each. Where strokes branch, no one line has their parts,
/// so there is a `region-total` for every two parts that meet at a border.
pub fn region_sums<R: PartialEq>(
    strokes: &[Vec<Cell>],
    region_of: impl Fn(Cell) -> R,
) -> Vec<(&'static str, Vec<Cell>)> {
    let lines = joined(strokes);
    let mut sums = Vec::new();
    for walk in walks(&lines) {
        let own = Vec::from_iter(lines.iter().filter(|line| walk.contains(&line[0])));
        if let [only] = own[..] {
            sums.push(("region-sum", only.clone()));
            continue;
        }
        let steps = own
            .iter()
            .flat_map(|line| line.windows(2))
            .map(<[Cell]>::to_vec);
        let (inner, crossings): (Vec<_>, Vec<_>) =
            steps.partition(|step| region_of(step[0]) == region_of(step[1]));
        let parts = walks(&inner);
        for crossing in crossings {
            let met = parts
                .iter()
                .filter(|part| crossing.iter().any(|cell| part.contains(cell)));
            let both = Vec::from_iter(met.chain([&crossing]).cloned());
            sums.extend(walks(&both).into_iter().map(|line| ("region-total", line)));
        }
    }
    sums
}

/// Every stroke from its root on, or `None` if one leads to no root. A root is at a stroke's start if it
/// may be. A stroke with none branches off another, and gets that one's cells before its own.
pub(super) fn rooted(
    strokes: &[Vec<Cell>],
    is_root: impl Fn(Cell) -> bool,
) -> Option<Vec<Vec<Cell>>> {
    let mut paths = Vec::new();
    let mut branches = Vec::from_iter(strokes);
    branches.retain(|stroke| {
        let own = arms(stroke, &is_root);
        own.map(|own| paths.extend(own)).is_none()
    });
    let mut next = 0;
    while let Some(trunk) = paths.get(next).cloned() {
        branches.retain(|branch| {
            let own = arms(branch, |cell| trunk.contains(&cell));
            let grown = own.iter().flatten().map(|arm| {
                let shared = trunk.iter().take_while(|&&cell| cell != arm[0]);
                Vec::from_iter(shared.chain(arm).copied())
            });
            paths.extend(grown);
            own.is_none()
        });
        next += 1;
    }
    branches.is_empty().then_some(paths)
}

/// The stroke from a root to each of its ends, if it has a root.
fn arms(stroke: &[Cell], is_root: impl Fn(Cell) -> bool) -> Option<Vec<Vec<Cell>>> {
    let mut places = [0, stroke.len() - 1].into_iter().chain(1..stroke.len() - 1);
    let at = places.find(|&at| is_root(stroke[at]))?;
    let back = stroke[..=at].iter().rev().copied().collect();
    Some(Vec::from_iter(
        [stroke[at..].to_vec(), back]
            .into_iter()
            .filter(|own| own.len() > 1),
    ))
}

/// The paths that no other goes on from.
pub(super) fn longest(mut paths: Vec<Vec<Cell>>) -> Vec<Vec<Cell>> {
    paths.sort_unstable_by(|a, b| b.cmp(a));
    paths.dedup_by(|shorter, longer| longer.starts_with(shorter));
    paths.reverse();
    paths
}
