//! A puzzle's solution, or all of them.

use std::collections::BTreeMap;

use pencilmark_core::{Flow, Solution};
use pencilmark_engine::{Engine, Error};
use pencilmark_formats::Entry;
use serde::ser::{Serialize, SerializeSeq, Serializer};

use crate::{Fault, Finding, Job};

/// Which solutions to find, and how.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solve {
    /// The one solution, proved to be the only one.
    Unique,
    /// The same, but the engine's chain must reach it.
    ByChain,
    /// The first that is found.
    First,
    /// Every solution, up to this many.
    All(usize),
}

/// The answer to [`Solve`].
#[derive(Debug, Default, serde::Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Solved {
    /// On one line.
    #[cfg_attr(test, schemars(with = "String"))]
    pub solution: Option<String>,
    /// Each set of further unknowns, such as `shading`, on one line.
    #[serde(flatten)]
    #[cfg_attr(test, schemars(skip))]
    pub unknowns: BTreeMap<&'static str, String>,
    /// Only for [`Solve::All`].
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, schemars(skip))]
    pub solutions: Option<Solutions>,
    /// The solution as digits.
    #[serde(skip)]
    pub grid: Option<Solution>,
}

/// A list of solutions. A long one is searched for again as it is read, so that memory stays flat.
#[derive(Debug, Default)]
pub struct Solutions {
    entry: Option<Entry>,
    kept: Vec<Solution>,
    count: usize,
}

impl Job for Solve {
    type Answer = Solved;

    fn work(&self, entry: &Entry, engine: &Engine) -> Result<Finding<Solved>, Fault> {
        let (puzzle, mut found) = (entry.puzzle(), Finding::of(Solved::default()));
        let grid = match *self {
            Self::Unique => engine.solve(puzzle)?,
            Self::First => engine.solutions(puzzle, 1)?.remove(0),
            Self::ByChain => {
                let trace = engine.explain(&puzzle.clone().into())?;
                Fault::of_trace(&trace).map_or(Ok(()), Err)?;
                trace.end().to_solution().expect("a solved grid is full")
            }
            Self::All(limit) => {
                // One more than the limit shows whether the list is whole.
                let mut all = Solutions::find(entry, limit.saturating_add(1), engine)?;
                if all.count > limit {
                    all.count = limit;
                    found.notes.push(format!(
                        "there are more than {limit} solutions; --limit sets how many to print"
                    ));
                }
                found.answer.solutions.insert(all).kept[0].clone()
            }
        };
        found.answer.solution = Some(grid.to_line(entry.symbols()));
        let board = puzzle.rules().board();
        for layer in board.layers() {
            let symbols = layer
                .cells()
                .iter()
                .map(|&cell| board.symbol(cell, grid.digit(cell)));
            found
                .answer
                .unknowns
                .insert(layer.unknowns().id(), symbols.collect());
        }
        found.answer.grid = Some(grid);
        Ok(found)
    }

    fn blank(&self) -> Solved {
        Solved {
            solutions: matches!(self, Self::All(_)).then(Solutions::default),
            ..Solved::default()
        }
    }
}

impl Solutions {
    const MOST_KEPT: usize = 256;

    fn find(entry: &Entry, limit: usize, engine: &Engine) -> Result<Self, Error> {
        let (mut kept, mut count) = (Vec::new(), 0);
        engine.for_each_solution(entry.puzzle(), |solution| {
            if count < Self::MOST_KEPT {
                kept.push(solution);
            }
            count += 1;
            go_on_if(count < limit)
        })?;
        let entry = Some(entry.clone());
        Ok(Self { entry, kept, count })
    }

    /// Shows `visit` each solution, and the same on one line.
    pub fn try_each<E>(
        &self,
        mut visit: impl FnMut(&Solution, &str) -> Result<(), E>,
    ) -> Result<(), E> {
        let Some(entry) = &self.entry else {
            return Ok(());
        };
        let mut visit = |solution: &Solution| visit(solution, &solution.to_line(entry.symbols()));
        if let Some(all) = self.kept.get(..self.count) {
            return all.iter().try_for_each(visit);
        }
        let (mut left, mut outcome) = (self.count, Ok(()));
        let searched = Engine::new().for_each_solution(entry.puzzle(), |solution| {
            (left, outcome) = (left - 1, visit(&solution));
            go_on_if(left > 0 && outcome.is_ok())
        });
        searched.expect("the same search has succeeded before");
        outcome
    }
}

impl Serialize for Solutions {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut list = serializer.serialize_seq(Some(self.count))?;
        self.try_each(|_, line| list.serialize_element(line))?;
        list.end()
    }
}

fn go_on_if(wants_more: bool) -> Flow {
    match wants_more {
        true => Flow::Continue(()),
        false => Flow::Break(()),
    }
}
