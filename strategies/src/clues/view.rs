//! One clue on the grid, and the strategy that tries some deductions on each clue in turn.

use std::ops::ControlFlow;

use pencilmark_core::clues::{Form, Primitive, Site};
use pencilmark_core::{
    Cell, CellSet, DigitSet, Effects, Flow, Grade, Info, Sentence, Sink, Strategy, View,
};

use pencilmark_search::conditions::narrow_to_demand;

use super::grid::AnyGrid;
use super::reason::Reason;

/// A way to reason about one clue.
pub(crate) type Deduction = fn(ClueView<'_>, &mut Sink<'_>) -> Flow;

/// A strategy that is a list of deductions, simplest first, on the clues that its [`Info`] asks for.
#[derive(Clone, Copy)]
pub(crate) struct Deductions {
    info: Info,
    deductions: &'static [Deduction],
}

impl Deductions {
    pub(super) const fn new(info: Info, deductions: &'static [Deduction]) -> Self {
        let info = info.graded(Grade::Medium);
        Self { info, deductions }
    }

    /// Grades it easy: it uses its rule as a newcomer would, with no list of combinations to keep.
    pub(super) const fn plain(mut self) -> Self {
        self.info = self.info.graded(Grade::Easy);
        self
    }

    fn run(&self, grid: &dyn AnyGrid, sink: &mut Sink<'_>) -> Flow {
        let is_live = |clue: &Site<'_>| {
            let mut cells = clue.cells().iter();
            // Such clues reach past their own cells.
            let is_wide = clue.cells().is_empty() || clue.clue().info().form() == Form::Set;
            self.info.works_on(clue.clue()) && (is_wide || cells.any(|&cell| grid.is_open(cell)))
        };
        let mut clues = grid.clues();
        clues.retain(is_live);
        for deduction in self.deductions {
            for &clue in &clues {
                sink.spend(8 + 4 * clue.cells().len() as u64)?;
                deduction(ClueView { grid, clue }, sink)?;
            }
        }
        Flow::Continue(())
    }
}

impl<S: CellSet> Strategy<S> for Deductions {
    fn info(&self) -> Info {
        self.info
    }

    fn find(&self, view: &View<'_, S>, sink: &mut Sink<'_>) -> Flow {
        self.run(view, sink)
    }
}

/// A clue, with the candidates as they stand.
#[derive(Clone, Copy)]
pub(crate) struct ClueView<'a> {
    pub(crate) grid: &'a dyn AnyGrid,
    pub(crate) clue: Site<'a>,
}

impl<'a> ClueView<'a> {
    pub(crate) fn kind(self) -> &'static str {
        self.clue.clue().kind()
    }

    pub(crate) fn name(self) -> Sentence {
        self.clue.name()
    }

    pub(crate) fn cells(self) -> &'a [Cell] {
        self.clue.cells()
    }

    /// Every digit of the grid.
    pub(crate) fn digits(self) -> DigitSet {
        self.clue.size().digits()
    }

    pub(crate) fn primitives(self) -> &'a [Primitive] {
        let (all, index) = (self.grid.rules().primitives(), self.clue.index());
        let from = &all[all.partition_point(|own| own.clue() < index)..];
        &from[..from.partition_point(|own| own.clue() == index)]
    }

    /// What changes if the cells of `primitive` keep only what it allows.
    pub(crate) fn narrowed(
        self,
        primitive: &Primitive,
        sink: &mut Sink<'_>,
    ) -> ControlFlow<(), Effects> {
        let mut options = self.grid.options_of(primitive.cells());
        sink.spend(narrow_to_demand(primitive.demand(), &mut options))?;
        let cells = primitive.cells().iter().copied();
        ControlFlow::Continue(self.grid.keeping(cells.zip(options)))
    }

    /// Offers a step that rests on the clue.
    pub(crate) fn offer(
        self,
        sink: &mut Sink<'_>,
        effects: Effects,
        reason: impl FnOnce() -> Reason,
    ) -> Flow {
        sink.offer(effects, |effects| {
            reason().under(self.clue).explain(self.grid, effects)
        })
    }

    /// Offers that each of `cells` holds one of `digits`.
    pub(crate) fn confine(
        self,
        sink: &mut Sink<'_>,
        cells: &[Cell],
        digits: DigitSet,
        reason: impl FnOnce() -> Reason,
    ) -> Flow {
        let effects = self.grid.keeping(cells.iter().map(|&cell| (cell, digits)));
        self.offer(sink, effects, reason)
    }
}
