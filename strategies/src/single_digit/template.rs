//! Templates: every way to lay one digit out over the whole grid.
//!
//! ```text
//! 5 . . | . . .      . 5 . | . . .      the only two layouts of 5:
//! . . . | 5 . .      . . . | 5 . .      r2c4 is in both, so it is 5,
//! . 5 . | . . .      5 . . | . . .      and a place that is in neither is not
//! ```
//!
//! The solution lays each digit out in one of these ways. A cell that all of one digit's templates
//! use is closed to the other digits, which drops more templates, and so on until nothing changes.

use std::ops::ControlFlow;

use pencilmark_core::{
    CellSet, Digit, DigitSet, Effects, Explanation, Flow, Grade, Grid, HouseKind, Info, Literal,
    Pattern, Proof, Role, Sentence, Sink, Strategy, View, sentence,
};

use crate::sieves::Layouts;

pub(crate) struct Template;

impl<S: CellSet> Strategy<S> for Template {
    fn info(&self) -> Info {
        Info::new("template", "Template").graded(Grade::Extreme).on_squares_only().described(
            "List every way to put one digit in all the houses that lack it. A place that no way \
             uses loses the digit, and a place that every way uses holds it.",
        )
    }

    fn find(&self, view: &View<'_, S>, sink: &mut Sink<'_>) -> Flow {
        let mut sieve = Sieve::new(view.grid());
        let mut stale = view.grid().size().digits();
        // Each round sees only the cells that earlier rounds closed, so the simplest steps come first.
        while !stale.is_empty() {
            for digit in stale {
                sieve.sift(digit, sink)?;
            }
            stale = sieve.close_certain_cells();
        }
        Flow::Continue(())
    }
}

/// What is known of one digit's templates.
#[derive(Clone, Copy, Debug, Default)]
struct Known<S> {
    /// The places that some template uses.
    possible: S,
    /// The places that every template uses.
    certain: S,
    /// The other digits whose templates were needed to know that.
    relies_on: DigitSet,
}

struct Sieve<'a, S: CellSet> {
    grid: &'a Grid<'a, S>,
    known: S::PerDigit<Known<S>>,
    /// The candidates that were found to be in no template, in that order, with the digits that it took.
    dropped: Vec<(Literal, DigitSet)>,
}

impl<'a, S: CellSet> Sieve<'a, S> {
    fn new(grid: &'a Grid<'a, S>) -> Self {
        let mut known = S::per_digit(Known::default());
        for digit in grid.size().digits() {
            known[digit.index()].possible = grid.places(digit);
        }
        let dropped = Vec::new();
        Self {
            grid,
            known,
            dropped,
        }
    }

    fn sift(&mut self, digit: Digit, sink: &mut Sink<'_>) -> Flow {
        let geometry = self.grid.geometry();
        let unused = self.unused_places(digit, sink)?;
        let known = &mut self.known[digit.index()];
        known.possible -= unused;
        let rows = geometry.houses_of_kind(HouseKind::Row).iter();
        known.certain = rows
            .filter_map(|&row| (known.possible & geometry.cells(row)).single())
            .collect();

        let mut effects = Effects::new().eliminate(digit, unused);
        for cell in known.certain {
            effects = effects.place(cell, digit);
        }
        let needed = known.relies_on.with(digit);
        self.dropped
            .extend(unused.iter().map(|cell| (Literal::is(cell, digit), needed)));
        sink.offer(effects, |effects| self.explain(digit, effects))
    }

    fn unused_places(&self, digit: Digit, sink: &mut Sink<'_>) -> ControlFlow<(), S> {
        let places = self.known[digit.index()].possible;
        let mut layouts = Layouts::new(self.grid, digit, places);
        let mut unused = S::EMPTY;
        for cell in places {
            let (is_used, work) = layouts.can_use(cell);
            sink.spend(work)?;
            if !is_used {
                unused.insert(cell);
            }
        }
        ControlFlow::Continue(unused)
    }

    /// Takes each digit's certain cells from the others, and returns the digits that lost a place.
    fn close_certain_cells(&mut self) -> DigitSet {
        let (digits, before) = (self.grid.size().digits(), self.known);
        let mut stale = DigitSet::EMPTY;
        for owner in digits {
            let Known {
                certain, relies_on, ..
            } = before[owner.index()];
            for digit in digits.without(owner) {
                let known = &mut self.known[digit.index()];
                if known.possible.intersects(certain) {
                    known.possible -= certain;
                    known.relies_on |= relies_on.with(owner).without(digit);
                    stale.insert(digit);
                }
            }
        }
        stale
    }

    fn explain(&self, digit: Digit, effects: &Effects) -> Explanation {
        let (grid, known) = (self.grid, self.known[digit.index()]);
        let mut proviso = Sentence::default();
        if !known.relies_on.is_empty() {
            proviso.push(", keeping clear of the cells that the same test reserves for ");
            proviso.push(Sentence::and(known.relies_on));
        }
        let words = sentence!(
            "Try every way to put {digit} in all the houses that lack it{proviso}. \
             In each of them, {conclusion}.",
            digit,
            proviso,
            conclusion = effects.conclusion()
        );
        let digits = known.relies_on.with(digit);
        let facts = digits.iter().flat_map(|digit| {
            let houses = grid.geometry().houses().iter();
            let lacking = houses.filter(move |&&house| !grid.places_in(house, digit).is_empty());
            lacking.map(move |&house| grid.house_fact(house, digit))
        });
        let lemmas = self
            .dropped
            .iter()
            .filter(|(_, needed)| needed.is_subset(digits));
        let proof = Proof::from_iter(facts).with_lemmas(lemmas.map(|&(gone, _)| vec![gone]));
        Explanation::new(words, proof).pattern(Pattern::new().mark(
            Role::Base,
            digit,
            known.possible,
        ))
    }
}
