//! The steps of a solve: as data, or as a page.

use pencilmark_core::{Cell, Step, Trace};
use pencilmark_draw::render;
use pencilmark_engine::verify::SavedTrace;
use pencilmark_engine::{Engine, Status, brief, steps_for_cell};
use pencilmark_formats::Entry;
use serde::{Deserialize, Serialize};

use crate::{Fault, Finding, Job};

/// Solves a position as a person would. If the chain or the time gives out, the steps so far are the answer.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Explain {
    /// Keeps only the eliminations that a later placement depends on.
    pub brief: bool,
    /// Searches for the path with the fewest steps beyond singles.
    pub shortest: bool,
    /// Keeps only the steps that this cell needs, as in `r4c5`.
    #[cfg_attr(test, schemars(with = "Option<String>"))]
    pub cell: Option<Cell>,
    /// Gives each step of the trace the grid and the candidates before it.
    pub candidates: bool,
    /// Leaves the trace out, and so saves grading the puzzle.
    #[serde(skip)]
    pub is_for_reading: bool,
}

/// The answer to [`Explain`]. In JSON it is a trace that `verify` reads.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Story {
    #[serde(flatten)]
    #[cfg_attr(test, schemars(with = "crate::tests::Trace"))]
    trace: Option<SavedTrace>,
    /// The steps that were asked for.
    #[serde(skip)]
    pub steps: Vec<Step>,
}

/// The same steps, each with a picture.
#[derive(Clone, Copy, Debug, Default)]
pub struct Walkthrough(pub Explain);

/// The answer to [`Walkthrough`].
#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct WalkthroughPage {
    /// A whole document.
    pub html: String,
    /// How many steps it has.
    #[serde(skip)]
    pub length: usize,
}

impl Explain {
    /// The whole solve, and the steps of it that were asked for.
    fn solve(&self, entry: &Entry, engine: &Engine) -> Result<(Trace, Vec<Step>), Fault> {
        let size = entry.puzzle().size();
        if let Some(cell) = self.cell.filter(|&cell| !size.contains(cell)) {
            let cause = format!("a {size} grid has no {cell}");
            return Err(Fault::new(Status::Invalid, cause));
        }
        let trace = engine.explain(&entry.position())?;
        let steps = match self.cell {
            Some(cell) => steps_for_cell(&trace, cell),
            None if self.shortest => engine.shortest(&trace)?,
            None if self.brief => brief(&trace),
            None => trace.steps().to_vec(),
        };
        Ok((trace, steps))
    }

    fn shortfall(&self, trace: &Trace) -> Option<Fault> {
        let is_filled = |cell| trace.end().digit(cell).is_some();
        Fault::of_trace(trace).filter(|_| !self.cell.is_some_and(is_filled))
    }

    fn saved(&self, trace: SavedTrace, engine: &Engine) -> SavedTrace {
        let is_brief = self.brief || self.shortest || self.cell.is_some();
        let trace = trace.brief(is_brief).candidates(self.candidates);
        trace.answers(engine)
    }
}

impl Job for Explain {
    type Answer = Story;

    fn work(&self, entry: &Entry, engine: &Engine) -> Result<Finding<Story>, Fault> {
        let (whole, steps) = self.solve(entry, engine)?;
        let trace = (!self.is_for_reading).then(|| {
            let trace = SavedTrace::new(entry.position(), steps.clone());
            self.saved(trace.symbols(entry.symbols()), engine)
        });
        Ok(Finding::of(Story { trace, steps }).despite(self.shortfall(&whole)))
    }

    fn blank(&self) -> Story {
        let trace = SavedTrace::new(None, Vec::new());
        Story {
            trace: Some(self.saved(trace, &Engine::new())),
            steps: Vec::new(),
        }
    }
}

impl Job for Walkthrough {
    type Answer = WalkthroughPage;

    fn work(&self, entry: &Entry, engine: &Engine) -> Result<Finding<WalkthroughPage>, Fault> {
        let (trace, steps) = self.0.solve(entry, engine)?;
        let other_path = match self.0.cell {
            Some(_) => Vec::new(),
            None if self.0.shortest => trace.steps().to_vec(),
            // If the time runs out on the shortest path, the page goes without.
            None => engine.shortest(&trace).unwrap_or_default(),
        };
        let title = entry.label().unwrap_or("Walkthrough");
        let page = render::Walkthrough::new(title, trace.start(), &steps)
            .other_path(&other_path)
            .symbols(entry.symbols());
        let (html, length) = (page.to_string(), steps.len());
        Ok(Finding::of(WalkthroughPage { html, length }).despite(self.0.shortfall(&trace)))
    }
}
