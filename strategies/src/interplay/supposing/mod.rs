//! Suppose something, and run into a dead end within a few inferences.
//!
//! ```text
//! If r1c6 were 7, the dot makes r1c5 4. Row 1's renban is then 123, and box 2's has no run left.
//! ```
//!
//! Each inference is what one cell, house or clue says, and is true if the supposition is. All are
//! told. An argument that needs more than six is left to the nets.

mod colour;
mod scenes;
mod trial;
mod words;

use std::cmp::Reverse;

use pencilmark_core::{
    Candidate, Cell, CellSet, DigitSet, Effects, Explanation, Flow, Grade, Grid, Info, Proof,
    Sentence, Sink, Strategy, View, sentence,
};

pub(crate) use colour::EqualCells;
pub(super) use scenes::Telling;
pub(super) use trial::{Story, Supposition, refute};

use super::inference::{Change, Classes, Inference, Reasoner};
use super::worksheet::Worksheets;
use crate::links;
use trial::refute_within;

const MOST_INFERENCES: usize = 6;

pub(crate) struct WhatIf;

impl<S: CellSet> Strategy<S> for WhatIf {
    fn info(&self) -> Info {
        Info::new("what-if", "Short what-if")
            .graded(Grade::Expert)
            .for_clues(&[])
            .described(
                "Suppose that a candidate is true, and ask what one clue, house or cell says to \
                that, and then the next. If six such inferences or fewer lead to a dead end, the \
                candidate is false.",
            )
    }

    fn find(&self, view: &View<'_, S>, sink: &mut Sink<'_>) -> Flow {
        Worksheets::with(view, sink, |sheets, sink| {
            let (grid, reasoner) = (view.grid(), Reasoner::everywhere(sheets, view.grid()));
            let suspects = links::suspects(view).into_iter().map(Supposition::of);
            let mut stories =
                refute_within(&reasoner, grid, suspects, MOST_INFERENCES, &|_| true, sink)?;
            stories
                .iter_mut()
                .for_each(|story| story.widen(&reasoner, grid));
            offer(view, &reasoner, stories, sink)
        })
    }
}

pub(crate) struct DigitClasses;

impl<S: CellSet> Strategy<S> for DigitClasses {
    fn info(&self) -> Info {
        Info::new("digit-classes", "Parity, low and high")
            .graded(Grade::Expert)
            .for_clues(&[])
            .described(
                "Ask only whether cells are odd or even, or low or high. Clues pass such a class \
                on, and a house has only so many digits of each. A class that runs into a dead end \
                leaves its cell.",
            )
    }

    fn find(&self, view: &View<'_, S>, sink: &mut Sink<'_>) -> Flow {
        Worksheets::with(view, sink, |sheets, sink| {
            let all = Classes::all(view.grid().size().digits());
            all.iter()
                .try_for_each(|classes| offer_classes(view, sheets, classes, sink))
        })
    }
}

impl<S: CellSet> Supposition<S> {
    pub(super) fn of(candidate: Candidate) -> Self {
        let (cells, digits) = (S::of(candidate.cell), DigitSet::of(candidate.digit));
        Self { cells, digits }
    }

    pub(super) fn has(self, candidate: Candidate) -> bool {
        self.cells.contains(candidate.cell) && self.digits.contains(candidate.digit)
    }

    fn denial(self) -> Effects {
        let deny = |effects: Effects, cell| effects.eliminate_from(cell, self.digits);
        self.cells.iter().fold(Effects::new(), deny)
    }
}

/// Supposes each class for each cell of the clues that pass `classes` on.
fn offer_classes<S: CellSet>(
    view: &View<'_, S>,
    sheets: &Worksheets<S>,
    classes: &Classes,
    sink: &mut Sink<'_>,
) -> Flow {
    let (grid, primitives) = (view.grid(), view.puzzle().rules().primitives());
    let suited = primitives.iter().filter(|own| classes.suit(own.demand()));
    let suited = Vec::from_iter(suited.map(|own| own.clue()));
    let mut clues = sheets.live.clone();
    clues.retain(|&at| suited.binary_search(&sheets.all[at].part.clue).is_ok());
    let reasoner = Reasoner {
        clues: &clues,
        classes: Some(classes),
        ..Reasoner::everywhere(sheets, grid)
    };
    let cells = clues
        .iter()
        .fold(S::EMPTY, |all, &at| all | sheets.all[at].cells);
    let of_cell = |cell| {
        classes
            .iter()
            .filter_map(move |class| suspect_class(view, cell, class))
    };
    let suspects = (cells & grid.open()).iter().flat_map(of_cell);
    let counts_a_house = |story: &Story<S>| {
        story
            .inferences
            .iter()
            .any(|own| matches!(own, Inference::Subset(..)))
    };
    let stories = refute_within(
        &reasoner,
        grid,
        suspects,
        MOST_INFERENCES,
        &counts_a_house,
        sink,
    )?;
    offer(view, &reasoner, stories, sink)
}

/// That `cell` is of `class`, if that is worth trying to refute.
fn suspect_class<S: CellSet>(
    view: &View<'_, S>,
    cell: Cell,
    class: DigitSet,
) -> Option<Supposition<S>> {
    let candidates = view.grid().candidates(cell);
    let digits = candidates & class;
    let is_true = view
        .solution()
        .is_some_and(|known| class.contains(known.digit(cell)));
    let is_suspect = digits
        .iter()
        .any(|digit| links::is_suspect(view, Candidate::new(cell, digit)));
    (is_suspect && !is_true && digits != candidates).then_some(Supposition {
        cells: S::of(cell),
        digits,
    })
}

/// What it is worth to know that `supposition` is false: the candidates that go, and the singles that show.
fn gain<S: CellSet>(supposition: Supposition<S>, grid: &Grid<'_, S>) -> usize {
    const SINGLE: usize = 3;
    let (mut after, mut gain) = (grid.clone(), 0);
    for cell in supposition.cells {
        let left = grid.candidates(cell) - supposition.digits;
        Change::keeping(cell, left).narrow(&mut after);
        gain += SINGLE * usize::from(left.len() == 1);
        for digit in supposition.digits {
            let mut houses = grid.geometry().houses_of(cell).iter();
            gain += 1 + SINGLE
                * usize::from(houses.any(|&house| after.places_in(house, digit).len() == 1));
        }
    }
    gain
}

/// Offers first the stories that gain the most for their length.
fn offer<S: CellSet>(
    view: &View<'_, S>,
    reasoner: &Reasoner<'_, S>,
    mut stories: Vec<Story<S>>,
    sink: &mut Sink<'_>,
) -> Flow {
    let merit = |story: &Story<S>| 60 * gain(story.supposition, view.grid()) / (1 + story.length());
    stories.sort_by_cached_key(|story| Reverse(merit(story)));
    stories.iter().try_for_each(|story| {
        sink.offer(story.supposition.denial(), |effects| {
            let telling = Telling::new(view, reasoner, story);
            let words = sentence!(
                "{lead}{story}. So {conclusion}.",
                lead = reasoner.classes.map_or(Sentence::default(), |classes| {
                    sentence!("Go by {it}. ", it = classes.subject.clone())
                }),
                story = telling.words(),
                conclusion = effects.conclusion(),
            );
            let proof = Proof::from_iter(telling.facts()).with_lemmas(telling.lemmas());
            let subject = match &telling.clues()[..] {
                [] => Sentence::and(story.supposition.cells),
                clues => reasoner.sheets.names(clues, view.puzzle().rules()),
            };
            Explanation::new(words, proof)
                .pattern(telling.pattern())
                .about(subject)
        })
    })
}
