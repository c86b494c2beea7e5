//! Remote pair: a path of cells with the same two candidates, each in sight of the next.
//!
//! ```text
//! 37 ----- 37
//!          |
//! x   37 - 37       x sees both ends
//! ```
//!
//! The two digits alternate along the path, so the ends of a path of four, six or more cells
//! differ. They use both digits up, as a naked pair does, for every cell that sees both.

use pencilmark_core::{
    Candidate, Cell, CellSet, DigitSet, Effects, Explanation, Flow, Geometry, Grade, Grid, Info,
    Link, Pattern, Role, Sentence, Sink, Strategy, View, sentence,
};

use super::holding_all;
use crate::scan::candidates_among;

pub(crate) struct RemotePair;

impl<S: CellSet> Strategy<S> for RemotePair {
    fn info(&self) -> Info {
        Info::new("remote-pair", "Remote pair").graded(Grade::Hard).described(
            "Cells with the same two candidates, each in sight of the next, must alternate. The \
             ends of a path of four or six such cells therefore differ. Take both digits from \
             cells that see both ends.",
        )
    }

    fn find(&self, view: &View<'_, S>, sink: &mut Sink<'_>) -> Flow {
        let grid = view.grid();
        let bivalue = grid.bivalue_cells();
        let mut paths = Vec::new();
        for start in bivalue {
            let alike = holding_all(grid, bivalue, grid.candidates(start));
            if alike.len() >= 4 {
                sink.spend(alike.len() as u64)?;
                paths.extend(even_paths(view.geometry(), start, alike));
            }
        }
        paths.sort_by_key(Vec::len);
        for path in paths {
            let ends = S::of(path[0]).with(path[path.len() - 1]);
            let seen = view.geometry().common_peers(ends);
            let digits = grid.candidates(path[0]);
            let mut effects = Effects::new();
            for digit in digits {
                effects = effects.eliminate(digit, seen & grid.places(digit));
            }
            sink.offer(effects, |effects| explain(grid, &path, digits, effects))?;
        }
        Flow::Continue(())
    }
}

/// The shortest path from `start` to each later cell, where that has four, six or more cells.
fn even_paths<S: CellSet>(geometry: &Geometry<S>, start: Cell, cells: S) -> Vec<Vec<Cell>> {
    let mut unvisited = cells.without(start);
    let mut paths = vec![vec![start]];
    let mut at = 0;
    while let Some(path) = paths.get(at).cloned() {
        let next = unvisited & geometry.peers(path[path.len() - 1]);
        unvisited -= next;
        paths.extend(next.iter().map(|cell| [&path[..], &[cell]].concat()));
        at += 1;
    }
    paths.retain(|path| path.len() >= 4 && path.len() % 2 == 0 && path[path.len() - 1] > start);
    paths
}

fn explain<S: CellSet>(
    grid: &Grid<'_, S>,
    path: &[Cell],
    digits: DigitSet,
    effects: &Effects,
) -> Explanation {
    let words = sentence!(
        "{path} are each {digits}, and each sees the next, so they alternate. The ends, {first} \
         and {last}, differ and use up both digits, so {conclusion}.",
        path = Sentence::and(path.iter().copied()),
        digits = Sentence::or(digits),
        first = path[0],
        last = path[path.len() - 1],
        conclusion = effects.conclusion()
    );
    let pair_in = |cell| digits.iter().map(move |digit| Candidate::new(cell, digit));
    let links = path
        .windows(2)
        .map(|step| Link::weak(pair_in(step[0]), pair_in(step[1])));
    let mut pattern = Pattern::new().link(links);
    for (&cell, parity) in path.iter().zip([0, 1].into_iter().cycle()) {
        pattern = pattern.mark_each(
            Role::Set(parity),
            candidates_among(grid, S::of(cell), digits),
        );
    }
    let facts = path.iter().map(|&cell| grid.cell_fact(cell));
    Explanation::new(words, facts.collect()).pattern(pattern)
}
