//! The words for a few fillings of some cells.

use pencilmark_core::{Cell, Digit, Layer, Sentence, Unknowns, sentence};

use crate::clues::grid::{AnyGrid, Few};

pub(super) struct Listing {
    /// The cells that are not settled yet.
    shown: Few<Shown>,
    /// What brackets round a digit mean, if its cell has a further unknown.
    key: Option<&'static str>,
}

/// A cell, with the places in a filling of its digit and of its further unknown.
struct Shown {
    cell: Cell,
    digit: usize,
    mark: Option<usize>,
}

impl Listing {
    /// `None` if some of `cells` is an open unknown that brackets can't show.
    pub(super) fn new(grid: &dyn AnyGrid, cells: &[Cell]) -> Option<Self> {
        let board = grid.rules().board();
        let (marks, digits): (Few<usize>, Few<usize>) =
            (0..cells.len()).partition(|&at| board.subject(cells[at]).is_some());
        let layer = marks.first().and_then(|&at| board.layer_of(cells[at]));
        let show = |digit: usize| {
            let unknown = layer.and_then(|own| own.over(cells[digit]));
            let mark = marks.iter().copied().find(|&at| Some(cells[at]) == unknown);
            let cell = cells[digit];
            Shown { cell, digit, mark }
        };
        let is_open = |at: usize| grid.is_open(cells[at]);
        let shown = digits.into_iter().map(show);
        let shown =
            Few::from_iter(shown.filter(|own| is_open(own.digit) || own.mark.is_some_and(is_open)));
        let is_lost = |&at: &usize| is_open(at) && shown.iter().all(|own| own.mark != Some(at));
        let has_marks = shown.iter().any(|own| own.mark.is_some());
        let key = match layer.map(Layer::unknowns).filter(|_| has_marks) {
            None => None,
            Some(Unknowns::Doublers) => Some("a doubler"),
            Some(Unknowns::Shading) => Some("a shaded cell"),
            Some(_) => return None,
        };
        (!marks.iter().any(is_lost)).then_some(Self { shown, key })
    }

    /// "1-2 or 2-3 in r1c1 and r1c2".
    pub(super) fn words(&self, fillings: &[Few<Digit>]) -> Sentence {
        let is_marked =
            |filling: &[Digit], own: &Shown| own.mark.is_some_and(|at| filling[at] == Layer::YES);
        let spell = |filling: &Few<Digit>| {
            let digits = self.shown.iter().map(|own| match is_marked(filling, own) {
                true => sentence!("({digit})", digit = filling[own.digit]),
                false => filling[own.digit].into(),
            });
            Sentence::join("-", digits)
        };
        let has_brackets =
            |filling: &Few<Digit>| self.shown.iter().any(|own| is_marked(filling, own));
        let key = self.key.filter(|_| fillings.iter().any(has_brackets));
        sentence!(
            "{fillings} in {cells}{key}",
            fillings = Sentence::or(fillings.iter().map(spell)),
            cells = Sentence::and(self.shown.iter().map(|own| own.cell)),
            key = key
                .map(|key| sentence!(", with brackets for {key}", key))
                .unwrap_or_default(),
        )
    }
}
