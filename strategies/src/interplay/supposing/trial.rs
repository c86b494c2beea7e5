//! Follows suppositions breadth first, and cuts each dead end down to the inferences that it needs.

use std::ops::ControlFlow::{self, Continue};

use pencilmark_core::{CellSet, DigitSet, Grid, Sink};

use crate::interplay::inference::{Change, DeadEnd, Inference, Reasoner};

/// A trial that has led to this many inferences is a net, whatever it runs into.
const MOST_DRAWN: usize = 120;
/// How many of the dead ends of one round to try for a short story.
const DEAD_ENDS_TRIED: usize = 4;

/// Each of `cells` holds one of `digits`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Supposition<S> {
    pub(crate) cells: S,
    pub(crate) digits: DigitSet,
}

impl<S: CellSet> Supposition<S> {
    pub(super) fn on<'g>(self, grid: &Grid<'g, S>, reasoner: &Reasoner<'_, S>) -> Grid<'g, S> {
        let mut grid = grid.clone();
        for cell in self.cells {
            reasoner.apply(
                Change::keeping(cell, grid.candidates(cell) & self.digits),
                &mut grid,
            );
        }
        grid
    }
}

/// A supposition and the inferences that refute it. The last is a dead end.
#[derive(Clone, Debug)]
pub(crate) struct Story<S> {
    pub(crate) supposition: Supposition<S>,
    pub(super) inferences: Vec<Inference>,
}

impl<S: CellSet> Story<S> {
    /// Whether the same inferences refute `supposition`.
    pub(super) fn refutes(
        &self,
        supposition: Supposition<S>,
        reasoner: &Reasoner<'_, S>,
        grid: &Grid<'_, S>,
    ) -> bool {
        fails(reasoner, supposition.on(grid, reasoner), &self.inferences)
    }

    /// Takes in the other candidates of its cell that fail by the very same inferences.
    pub(crate) fn widen(&mut self, reasoner: &Reasoner<'_, S>, grid: &Grid<'_, S>) {
        let Supposition { cells, digits } = self.supposition;
        for digit in grid.candidates_in(cells) - digits {
            let wider = Supposition {
                cells,
                digits: self.supposition.digits.with(digit),
            };
            if self.refutes(wider, reasoner, grid) {
                self.supposition = wider;
            }
        }
    }

    pub(super) fn length(&self) -> usize {
        length(&self.inferences)
    }
}

/// To see that a cell or a house has nothing left takes no inference.
fn length(inferences: &[Inference]) -> usize {
    inferences.len() - usize::from(inferences.last().is_some_and(|last| last.is_bare()))
}

fn fails<S: CellSet>(
    reasoner: &Reasoner<'_, S>,
    mut grid: Grid<'_, S>,
    inferences: &[Inference],
) -> bool {
    inferences
        .iter()
        .any(|&next| reasoner.follow(next, &mut grid).is_err())
}

/// The stories of at most `most` inferences that take the fewest rounds and that `accept` keeps.
pub(crate) fn refute<S: CellSet>(
    reasoner: &Reasoner<'_, S>,
    grid: &Grid<'_, S>,
    suppositions: impl IntoIterator<Item = Supposition<S>>,
    most: usize,
    accept: &dyn Fn(&Story<S>) -> bool,
    spend: &mut dyn FnMut() -> ControlFlow<()>,
) -> ControlFlow<(), Vec<Story<S>>> {
    let trials = suppositions
        .into_iter()
        .map(|own| Trial::new(reasoner, grid, own));
    let (mut trials, mut stories) = (Vec::from_iter(trials), Vec::new());
    for _ in 0..=most {
        for trial in &mut trials {
            let dead_ends = trial.advance(reasoner);
            stories.extend(trial.story(reasoner, grid, &dead_ends, most).filter(accept));
            spend()?;
        }
        if !stories.is_empty() {
            break;
        }
        trials.retain(|trial| !trial.prompted.is_empty());
    }
    Continue(stories)
}

/// [`refute`], on the budget of `sink`.
pub(super) fn refute_within<S: CellSet>(
    reasoner: &Reasoner<'_, S>,
    grid: &Grid<'_, S>,
    suppositions: impl IntoIterator<Item = Supposition<S>>,
    most: usize,
    accept: &dyn Fn(&Story<S>) -> bool,
    sink: &mut Sink<'_>,
) -> ControlFlow<(), Vec<Story<S>>> {
    let spend = &mut || reasoner.sheets.report(sink);
    refute(reasoner, grid, suppositions, most, accept, spend)
}

struct Trial<'g, S: CellSet> {
    supposition: Supposition<S>,
    grid: Grid<'g, S>,
    /// What to look at in the next round. It is empty once the trial is over.
    prompted: Vec<Inference>,
    /// The inferences of each round, all drawn from the grid as that round began.
    rounds: Vec<Vec<Inference>>,
}

impl<'g, S: CellSet> Trial<'g, S> {
    fn new(reasoner: &Reasoner<'_, S>, start: &Grid<'g, S>, supposition: Supposition<S>) -> Self {
        let grid = supposition.on(start, reasoner);
        let prompted = reasoner.prompted(start, &grid);
        Self {
            supposition,
            grid,
            prompted,
            rounds: Vec::new(),
        }
    }

    /// Plays one round, unless it has dead ends, which it returns.
    fn advance(&mut self, reasoner: &Reasoner<'_, S>) -> Vec<Inference> {
        let (mut changes, mut dead_ends) = (Vec::new(), Vec::new());
        let mut round = std::mem::take(&mut self.prompted);
        round.retain(|&inference| {
            let before = changes.len();
            if let Err(DeadEnd) = reasoner.draw(inference, &self.grid, &mut changes) {
                dead_ends.push(inference);
            }
            changes.len() > before
        });
        let drawn = self.rounds.iter().map(Vec::len).sum::<usize>() + round.len();
        if dead_ends.is_empty() && drawn <= MOST_DRAWN {
            let before = self.grid.clone();
            changes
                .into_iter()
                .for_each(|change| reasoner.apply(change, &mut self.grid));
            self.prompted = reasoner.prompted(&before, &self.grid);
            self.rounds.push(round);
        }
        dead_ends
    }

    fn story(
        &self,
        reasoner: &Reasoner<'_, S>,
        start: &Grid<'g, S>,
        dead_ends: &[Inference],
        most: usize,
    ) -> Option<Story<S>> {
        dead_ends.first()?;
        let (drawn, stages) = (self.rounds.concat(), self.stages(reasoner, start));
        let stories = dead_ends
            .iter()
            .take(DEAD_ENDS_TRIED)
            .filter_map(|&dead_end| {
                let (mut needed, mut end) = (vec![dead_end], drawn.len());
                // The last inference that the rest can't do without is needed, and those after it are not.
                while length(&needed) <= most {
                    end = stages[..end]
                        .partition_point(|stage| !fails(reasoner, stage.clone(), &needed));
                    let Some(last) = end.checked_sub(1) else {
                        return Some(needed);
                    };
                    needed.insert(0, drawn[last]);
                    end = last;
                }
                None
            });
        let stories = stories.map(|inferences| Story {
            supposition: self.supposition,
            inferences,
        });
        let stories = stories.filter(|story| story.refutes(self.supposition, reasoner, start));
        stories.min_by_key(Story::length)
    }

    /// The grid before each inference.
    fn stages(&self, reasoner: &Reasoner<'_, S>, start: &Grid<'g, S>) -> Vec<Grid<'g, S>> {
        let (mut grid, mut stages) = (self.supposition.on(start, reasoner), Vec::new());
        let mut changes = Vec::new();
        for round in &self.rounds {
            let before = grid.clone();
            for &inference in round {
                stages.push(grid.clone());
                let _ = reasoner.draw(inference, &before, &mut changes);
                changes
                    .drain(..)
                    .for_each(|change| reasoner.apply(change, &mut grid));
            }
        }
        stages
    }
}
