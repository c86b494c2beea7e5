//! The steps of a solve: as data, or as a page.

use pencilmark_core::{Cell, Step, Symbols, Trace};
use pencilmark_draw::render;
use pencilmark_engine::verify::{Answers, SavedTrace};
use pencilmark_engine::{Engine, Status, steps_for_cell};
use pencilmark_formats::Entry;
use serde::{Deserialize, Serialize};

use crate::{Fault, Finding, Job};

/// Solves a position as a person would. If the chain or the time gives out, the steps so far are the answer.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default)]
pub struct Explain {
    /// Keep only the eliminations that a later placement depends on.
    #[cfg_attr(feature = "clap", arg(long))]
    pub brief: bool,
    /// Give every step of a variant, and not only those that it needs.
    #[cfg_attr(feature = "clap", arg(long, conflicts_with_all = ["brief", "shortest", "cell"]))]
    pub full: bool,
    /// Search for the path with the least to read, within the grade.
    #[cfg_attr(feature = "clap", arg(long, conflicts_with_all = ["brief", "cell"]))]
    pub shortest: bool,
    /// Keep only the steps that it takes to fill this cell, as in r4c5.
    #[cfg_attr(feature = "clap", arg(long))]
    #[cfg_attr(test, schemars(with = "Option<String>"))]
    pub cell: Option<Cell>,
    /// In JSON, give each step the grid and the candidates before it.
    #[cfg_attr(feature = "clap", arg(long))]
    pub candidates: bool,
    /// Leaves the trace out, and so saves grading the puzzle.
    #[cfg_attr(feature = "clap", arg(skip))]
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
            None if self.brief => engine.briefest(&trace),
            None if self.full => trace.steps().to_vec(),
            None => engine.story(&trace),
        };
        Ok((trace, steps))
    }

    fn shortfall(&self, trace: &Trace) -> Option<Fault> {
        let is_filled = |cell| trace.end().digit(cell).is_some();
        Fault::of_trace(trace).filter(|_| !self.cell.is_some_and(is_filled))
    }

    fn saved(&self, mut trace: SavedTrace, answers: Answers, symbols: &Symbols) -> SavedTrace {
        trace.brief |= self.brief || self.shortest || self.cell.is_some();
        trace.answers = Some(answers);
        if self.candidates {
            trace.add_candidates(symbols);
        }
        trace
    }
}

impl Job for Explain {
    type Answer = Story;

    fn work(&self, entry: &Entry, engine: &Engine) -> Result<Finding<Story>, Fault> {
        let (whole, steps) = self.solve(entry, engine)?;
        let trace = (!self.is_for_reading).then(|| {
            let (puzzle, symbols) = (entry.puzzle(), entry.symbols());
            let grading = engine.grade_behind(&whole);
            let answers = Answers {
                grade: grading.ok().and_then(|grading| grading.grade()),
                solution: engine.solve(puzzle).ok().map(|it| it.to_line(symbols)),
            };
            let mut trace = SavedTrace::new(Some(entry.position()), &steps, symbols);
            trace.brief = steps.len() < whole.steps().len();
            self.saved(trace, answers, symbols)
        });
        Ok(Finding::of(Story { trace, steps }).despite(self.shortfall(&whole)))
    }

    fn blank(&self) -> Story {
        let symbols = &Symbols::default();
        let trace = SavedTrace::new(None, &[], symbols);
        Story {
            trace: Some(self.saved(trace, Answers::default(), symbols)),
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
            None if self.0.shortest => engine.story(&trace),
            // A variant's story is short already, and the search for another is long.
            None if !trace.start().rules().is_plain() => Vec::new(),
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
