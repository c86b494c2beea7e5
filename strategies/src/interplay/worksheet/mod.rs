//! What is known of the ways to fill each clue. It is kept for a whole solve.
//!
//! A clue with few fillings has them all in a [`Table`]. A larger one is only narrowed by its
//! primitives, and until it has a table its stretches have worksheets of their own.

mod table;

use std::cell::{self, RefCell};
use std::collections::HashMap;
use std::rc::Rc;

use pencilmark_core::clues::{Demand, Form, Primitive};
use pencilmark_core::{
    Cell, CellSet, Digit, DigitSet, Fact, Flow, Grid, Rules, Sentence, Sink, View,
};
use pencilmark_search::conditions::{combinations, narrow_to_combinations, sum_of_different};

pub(super) use table::Table;

use super::names;
use crate::clues::{AnyGrid, Few, Part};

/// A clue with more cells, unless it is a line, is taken a primitive at a time.
const MOST_CELLS: usize = 16;
/// The cells in a stretch of a line. A new one starts at every second cell.
const STRETCH: usize = 5;

/// The candidates of `cell`, or the digit that fills it.
#[inline]
pub(super) fn options<S: CellSet>(grid: &Grid<'_, S>, cell: Cell) -> DigitSet {
    grid.digit(cell).map_or(grid.candidates(cell), DigitSet::of)
}

/// What a clue leaves its cells, and the digits that it can't do without.
type Narrowed = (Few<DigitSet>, DigitSet);

pub(super) struct Worksheet<S> {
    pub(super) part: Part,
    pub(super) cells: S,
    pub(super) table: Option<Table>,
    /// The worksheet of the whole clue, if this is a piece of it.
    whole: Option<usize>,
    /// Its sum, if it is like a cage.
    sum: Option<i32>,
    /// What its cells could hold at the last look.
    seen: Few<DigitSet>,
    /// Without a table, the answers so far.
    answers: RefCell<HashMap<Few<DigitSet>, Option<Narrowed>>>,
}

impl<S: CellSet> Worksheet<S> {
    fn new(view: &View<'_, S>, primitives: &[Primitive], whole: Option<usize>) -> Self {
        let part = Part::new(view, primitives);
        let sum = primitives.iter().find_map(|own| match own.demand() {
            Demand::Total { total, .. } if own.cells().len() == part.cells.len() => {
                sum_of_different(total, |a, b| view.sees(a, b))
            }
            _ => None,
        });
        Self {
            cells: part.cells.iter().copied().collect(),
            part,
            table: None,
            whole,
            sum,
            seen: Few::new(),
            answers: RefCell::default(),
        }
    }

    pub(super) fn options(&self, grid: &Grid<'_, S>) -> Few<DigitSet> {
        self.part
            .cells
            .iter()
            .map(|&cell| options(grid, cell))
            .collect()
    }

    pub(super) fn name(&self, rules: &Rules) -> Sentence {
        self.part.site(rules).name()
    }

    /// The clue and what its cells can hold. A house that it covers has every digit.
    pub(super) fn facts(&self, view: &View<'_, S>) -> Vec<Fact> {
        let (mut facts, grid) = (self.part.facts(view), view.grid());
        for house in view.geometry().houses() {
            if view.geometry().cells(*house).is_subset(self.cells) {
                let digits = grid.size().digits().iter();
                facts.extend(digits.map(|digit| grid.house_fact(*house, digit)));
            }
        }
        facts
    }

    fn update(&mut self, grid: &Grid<'_, S>, work: &mut u64) {
        let options = self.options(grid);
        if options != self.seen {
            self.table = match &self.table {
                Some(table) => Some(table.narrowed(&options, work)),
                None => Table::of(&self.part, &options, work),
            };
            self.answers.get_mut().clear();
            self.seen = options;
        }
    }

    /// What its cells can hold on `grid`, unless it can't be filled. It shows `locked` each digit
    /// with some homes of which one must hold it, and a cell of `outside` that sees them all.
    pub(super) fn narrow(
        &self,
        grid: &Grid<'_, S>,
        outside: S,
        work: &mut u64,
        mut locked: impl FnMut(Digit, S, Cell),
    ) -> Option<Few<DigitSet>> {
        let (mut kept, geometry) = (self.options(grid), grid.geometry());
        let (mut needed, mut selection) = (grid.candidates_in(self.cells), Default::default());
        match &self.table {
            Some(table) => selection = table.select(&mut kept),
            None => (kept, needed) = self.answer(kept, work)?,
        }
        *work += self.table.as_ref().map_or(20, Table::work);
        if kept.contains(&DigitSet::EMPTY) {
            return None;
        }
        let cells = &self.part.cells;
        for digit in needed {
            let outsiders = (outside - self.cells) & grid.places(digit);
            if outsiders.is_empty() {
                continue;
            }
            let is_home = |&at: &usize| kept[at].contains(digit);
            let places: Few<usize> = (0..cells.len()).filter(is_home).collect();
            let always_has = |some: &[usize]| match &self.table {
                Some(table) => table.always_has(&selection, digit, some),
                None => some.len() == places.len(),
            };
            if places.len() < 2 || !always_has(&places) {
                continue;
            }
            let (mut see_one, mut see_two) = (S::EMPTY, S::EMPTY);
            for &at in &places {
                see_two |= see_one & geometry.peers(cells[at]);
                see_one |= geometry.peers(cells[at]);
            }
            for outsider in outsiders & see_two {
                let mut seen = places.clone();
                seen.retain(|at| geometry.peers(outsider).contains(cells[*at]));
                if always_has(&seen) {
                    locked(digit, seen.iter().map(|&at| cells[at]).collect(), outsider);
                }
            }
        }
        Some(kept)
    }

    fn answer(&self, options: Few<DigitSet>, work: &mut u64) -> Option<Narrowed> {
        let mut answers = self.answers.borrow_mut();
        let answer = answers.entry(options).or_insert_with_key(|options| {
            let mut kept = options.clone();
            let sets = self.sum.and_then(|sum| combinations(options, sum));
            let Some(sets) = sets else {
                return self
                    .part
                    .narrow(&mut kept, work)
                    .then_some((kept, DigitSet::EMPTY));
            };
            *work += ((10 + 2 * sets.len()) * kept.len()) as u64;
            narrow_to_combinations(&mut kept, &sets);
            Some((kept, sets.into_iter().reduce(|all, set| all & set)?))
        });
        answer.clone()
    }
}

/// A worksheet for each clue that relates some cells, and for the pieces of the large ones.
pub(super) struct Worksheets<S> {
    pub(super) all: Vec<Worksheet<S>>,
    /// The places in `all` of those that have empty cells, and that no table of more cells covers.
    pub(super) live: Vec<usize>,
    work: cell::Cell<u64>,
}

impl<S: CellSet> Worksheets<S> {
    /// Brings them up to date, and lends them to `look`.
    pub(super) fn with(
        view: &View<'_, S>,
        sink: &mut Sink<'_>,
        look: impl FnOnce(&Self, &mut Sink<'_>) -> Flow,
    ) -> Flow {
        let sheets: Rc<RefCell<Self>> = view.lasting(|| RefCell::new(Self::new(view)));
        sheets.borrow_mut().update(view.grid(), sink)?;
        look(&sheets.borrow(), sink)
    }

    fn new(view: &View<'_, S>) -> Self {
        let (rules, mut all) = (view.puzzle().rules(), Vec::new());
        for primitives in rules.primitives().chunk_by(|a, b| a.clue() == b.clue()) {
            let mut primitives = primitives.to_vec();
            primitives.retain(|own| own.cells().len() > 1 && !own.only_differs());
            let Some(first) = primitives.first() else {
                continue;
            };
            let clue = &rules.clues()[first.clue()];
            let line = matches!(clue.info().form(), Form::Line).then_some(clue.cells());
            let cells: S = primitives
                .iter()
                .flat_map(Primitive::cells)
                .copied()
                .collect();
            let whole = (line.is_some() || cells.len() <= MOST_CELLS).then_some(all.len());
            all.extend(whole.map(|_| Worksheet::new(view, &primitives, None)));
            for piece in pieces(&primitives, line.unwrap_or_default()) {
                let piece = Worksheet::new(view, &piece, whole);
                all.extend((piece.cells != cells).then_some(piece));
            }
        }
        Self {
            all,
            live: Vec::new(),
            work: cell::Cell::new(0),
        }
    }

    fn update(&mut self, grid: &Grid<'_, S>, sink: &mut Sink<'_>) -> Flow {
        self.live.clear();
        for at in 0..self.all.len() {
            let whole = self.all[at].whole.map(|whole| &self.all[whole]);
            let is_covered = whole.is_some_and(|whole| whole.table.is_some());
            if !is_covered && self.all[at].cells.intersects(grid.open()) {
                let mut work = 4;
                self.all[at].update(grid, &mut work);
                self.live.push(at);
                sink.spend(work)?;
            }
        }
        Flow::Continue(())
    }

    /// Notes work, for the next [`report`](Self::report).
    pub(super) fn count(&self, work: u64) {
        self.work.set(self.work.get() + work);
    }

    pub(super) fn report(&self, sink: &mut Sink<'_>) -> Flow {
        sink.spend(self.work.take())
    }

    /// The clues of the worksheets at `places`, once each.
    pub(super) fn names(&self, places: &[usize], rules: &Rules) -> Sentence {
        let clues = places.iter().map(|&at| self.all[at].part.clue);
        Sentence::and(names::of_clues(clues, rules))
    }
}

/// The primitives within each stretch of `line`, and each of the others alone.
fn pieces(primitives: &[Primitive], line: &[Cell]) -> Vec<Vec<Primitive>> {
    let lies_in = |own: &Primitive, cells: &[Cell]| own.cells().iter().all(|at| cells.contains(at));
    let starts = (0..line.len().saturating_sub(STRETCH - 2)).step_by(2);
    let stretches =
        Vec::from_iter(starts.map(|start| &line[start..line.len().min(start + STRETCH)]));
    let within =
        |cells| Vec::from_iter(primitives.iter().filter(|own| lies_in(own, cells)).cloned());
    let mut pieces = Vec::from_iter(stretches.iter().map(|cells| within(cells)));
    pieces.retain(|piece| !piece.is_empty());
    for own in primitives {
        // The far pairs of a line say little that the whole line doesn't.
        let is_far_pair = !stretches.is_empty() && own.cells().len() == 2;
        if !is_far_pair && !stretches.iter().any(|cells| lies_in(own, cells)) {
            pieces.push(vec![own.clone()]);
        }
    }
    pieces
}
