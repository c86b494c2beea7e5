//! Kakuro's areas: the runs across and the runs down count the same cells, but for one or two.
//!
//! ```text
//!      4   11
//!  5 [ .   . ]          across they make 5 + 17 = 22, and down 4 + 11 = 15,
//! 17 [ .   .   7 ]      so the cell that sticks out is 7
//! ```

use std::collections::{BTreeMap, BTreeSet};

use pencilmark_core::{Cell, CellSet, Equation, Flow, Grade, Info, Ledger, Sink, Strategy, View};

use super::Sum;
use crate::clues::grid::{AnyGrid, Few};

/// As many as a person would add up.
const MOST_RUNS: usize = 8;

pub(crate) struct CrossingSums;

impl<S: CellSet> Strategy<S> for CrossingSums {
    fn info(&self) -> Info {
        Info::new("crossing-sums", "Crossing sums")
            .graded(Grade::Hard)
            .for_clues(&["run"])
            .described(
                "In Kakuro, find an area that only one or two empty cells join to the rest. Add up \
                 its runs across, and its runs down. Those cells make the difference.",
            )
    }

    fn find(&self, view: &View<'_, S>, sink: &mut Sink<'_>) -> Flow {
        find(view, sink)
    }
}

fn find(grid: &dyn AnyGrid, sink: &mut Sink<'_>) -> Flow {
    let net = Net::of(grid);
    let mut areas = BTreeSet::new();
    for (&cell, runs) in &net.crossings {
        sink.spend(32 * net.crossings.len() as u64)?;
        for (&other, _) in net.crossings.range(cell..) {
            areas.extend(runs.iter().filter_map(|&run| net.area(run, [cell, other])));
        }
    }
    let mut areas = Vec::from_iter(areas);
    areas.sort_by_key(|area| area.len());
    for area in areas {
        let mut ledger = Ledger::new(grid.rules().size());
        for run in area.into_iter().map(|at| &net.runs[at]) {
            ledger.add(run, if is_across(run) { 1 } else { -1 });
        }
        Sum::of_equation(grid, &ledger.equation()).deduce(sink)?;
    }
    Flow::Continue(())
}

fn is_across(run: &Equation) -> bool {
    let mut rows = run.total().cells().map(Cell::row);
    let first = rows.next();
    rows.all(|row| Some(row) == first)
}

/// The runs, as the empty cells join them.
struct Net {
    runs: Vec<Equation>,
    /// For each empty cell, the places in `runs` of those through it.
    crossings: BTreeMap<Cell, Few<usize>>,
}

impl Net {
    fn of(grid: &dyn AnyGrid) -> Self {
        let rules = grid.rules();
        let mut runs = Equation::stated(rules);
        runs.retain(|own| own.clues().all(|at| rules.clues()[at].kind() == "run"));
        let mut crossings = BTreeMap::<Cell, Few<usize>>::new();
        for (at, run) in runs.iter().enumerate() {
            for cell in run.total().cells().filter(|&cell| grid.is_open(cell)) {
                crossings.entry(cell).or_default().push(at);
            }
        }
        Self { runs, crossings }
    }

    /// The runs that `start` reaches without passing `gates`, if they are few, and more than one.
    fn area(&self, start: usize, gates: [Cell; 2]) -> Option<Few<usize>> {
        let (mut area, mut done) = (Few::from_slice(&[start]), 0);
        while let Some(&run) = area.get(done) {
            done += 1;
            let cells = self.runs[run].total().cells();
            let passed = cells.filter(|cell| !gates.contains(cell));
            for &next in passed
                .filter_map(|cell| self.crossings.get(&cell))
                .flatten()
            {
                if !area.contains(&next) {
                    area.push(next);
                }
            }
            if area.len() > MOST_RUNS {
                return None;
            }
        }
        area.sort_unstable();
        (area.len() > 1).then_some(area)
    }
}
