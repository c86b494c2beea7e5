//! Partner support: a digit needs a partner in each cell that a clue ties its own cell to.
//!
//! ```text
//! 34 o 12345x      across a white dot, 3 or 4 has only 2, 3, 4 or 5 for a partner
//! ```

use pencilmark_core::clues::{Demand, Primitive, Relation};
use pencilmark_core::{Cell, Digit, DigitSet, Flow, Info, Sentence, Sink, sentence};

use super::grid::{AnyGrid, Few};
use super::reason::Reason;
use super::view::{ClueView, Deductions};

pub(super) const STRATEGY: Deductions = Deductions::new(
    Info::new("clue-partner", "Clue partner")
        .for_clues(&[])
        .reading_no_numbers()
        .described(
            "Where a clue lets two cells hold only certain pairs of digits, a candidate needs a \
             partner in the other cell. One that has none goes.",
        ),
    &[allowed, paired],
);

fn allowed(view: ClueView<'_>, sink: &mut Sink<'_>) -> Flow {
    for primitive in view.primitives() {
        if let (Demand::OneOf(digits), &[cell]) = (primitive.demand(), primitive.cells()) {
            view.confine(sink, &[cell], *digits, || {
                let (name, digits) = (view.name(), Sentence::or(*digits));
                if view.clue.board().subject(cell).is_some() {
                    return Reason::ending_in(sentence!("By {name}", name), ", {it}.");
                }
                let words = "{name} allows only {digits} in {cell}";
                Reason::new(sentence!(words, name, digits, cell))
            })?;
        }
    }
    Flow::Continue(())
}

fn paired(view: ClueView<'_>, sink: &mut Sink<'_>) -> Flow {
    support(view, sink, |pair, others, known| {
        if view.clue.board().subject(pair.to).is_some() {
            let words = sentence!("{known}, so by {name}", known, name = view.name());
            return Reason::ending_in(words, ", {it}.");
        }
        Reason::new(sentence!(
            "{known}, and {name} then allows only {partners} in {others}",
            known,
            name = view.name(),
            partners = Sentence::or(pair.support(view.grid)),
            others,
        ))
    })
}

/// A table on two cells, read from one of them.
#[derive(Clone, Copy)]
pub(super) struct Pair<'a> {
    pub(super) clue: usize,
    pub(super) from: Cell,
    pub(super) to: Cell,
    relation: &'a Relation,
    side: usize,
}

impl<'a> Pair<'a> {
    /// Each table among `primitives`, from both sides.
    pub(super) fn all(primitives: &'a [Primitive]) -> impl Iterator<Item = Self> {
        let both_ways = |primitive: &'a Primitive| {
            let Demand::Pair(relation) = primitive.demand() else {
                return None;
            };
            Some([0, 1].map(|side| Self {
                clue: primitive.clue(),
                from: primitive.cells()[side],
                to: primitive.cells()[1 - side],
                relation,
                side,
            }))
        };
        primitives.iter().filter_map(both_ways).flatten()
    }

    /// What the table allows in `to`, with `digit` in `from`.
    pub(super) fn partners(&self, digit: Digit) -> DigitSet {
        self.relation.partners(self.side, digit)
    }

    /// The partners of the options of `from`. A digit is not its own if the cells see each other.
    pub(super) fn support(&self, grid: &dyn AnyGrid) -> DigitSet {
        let (options, must_differ) = (grid.options(self.from), grid.sees(self.from, self.to));
        options.iter().fold(DigitSet::EMPTY, |all, digit| {
            let partners = self.partners(digit);
            all | if must_differ {
                partners.without(digit)
            } else {
                partners
            }
        })
    }

    /// The digits of `from` that would keep the candidates of `to` which now have no partner.
    fn missing(&self, grid: &dyn AnyGrid) -> DigitSet {
        let lost = grid.candidates(self.to) - self.support(grid);
        let partners = |digit| self.relation.partners(1 - self.side, digit);
        let all = (lost.iter()).fold(DigitSet::EMPTY, |all, digit| all | partners(digit));
        all - grid.options(self.from)
    }

    fn is_like(&self, other: &Self) -> bool {
        let mut digits = DigitSet::from_bits(u32::MAX).iter();
        self.from == other.from && digits.all(|digit| self.partners(digit) == other.partners(digit))
    }
}

/// Narrows each cell to the partners of another's options, starting from the cells with the fewest.
///
/// `reason` is given one pair, the list of all the cells that are narrowed in the same way, and
/// what is known of the cell that narrows them: what it is, or else the few digits that it lacks.
pub(super) fn support(
    view: ClueView<'_>,
    sink: &mut Sink<'_>,
    reason: impl Fn(Pair<'_>, Sentence, Sentence) -> Reason,
) -> Flow {
    let grid = view.grid;
    sink.spend(4 * view.primitives().len() as u64)?;
    let narrows =
        |pair: &Pair<'_>| grid.is_open(pair.to) && grid.exceeds(pair.to, pair.support(grid));
    let mut pairs: Vec<Pair<'_>> = Pair::all(view.primitives()).filter(narrows).collect();
    pairs.sort_by_cached_key(|pair| (grid.options(pair.from).len(), pair.from, pair.to));
    pairs.dedup_by_key(|pair| (pair.from, pair.to));
    for alike in pairs.chunk_by(|a, b| a.is_like(b) && a.support(grid) == b.support(grid)) {
        let effects = grid.keeping(alike.iter().map(|pair| (pair.to, pair.support(grid))));
        view.offer(sink, effects, || {
            let (first, others) = (alike[0], alike.iter().map(|pair| pair.to));
            let missing = (alike.iter()).fold(DigitSet::EMPTY, |all, it| all | it.missing(grid));
            let known = grid.lacks(first.from, missing);
            let reason = reason(first, Sentence::and(others), known).given([first.from]);
            reason.marking(grid, view.digits(), &[first.from])
        })?;
    }
    Flow::Continue(())
}

/// Takes out the digits that have no partner at all. `reason` is given them.
pub(super) fn unpaired(
    view: ClueView<'_>,
    sink: &mut Sink<'_>,
    reason: impl FnOnce(Sentence) -> Sentence,
) -> Flow {
    let (mut cells, mut lonely) = (Few::new(), DigitSet::EMPTY);
    for pair in Pair::all(view.primitives()) {
        let must_differ = view.grid.sees(pair.from, pair.to);
        let is_lonely = |&digit: &Digit| match pair.partners(digit).single() {
            Some(only) => must_differ && only == digit,
            None => pair.partners(digit).is_empty(),
        };
        let own: DigitSet = view.digits().iter().filter(is_lonely).collect();
        if view.grid.candidates(pair.from).intersects(own) && (cells.is_empty() || own == lonely) {
            cells.push(pair.from);
            lonely = own;
        }
    }
    view.confine(sink, &cells, view.digits() - lonely, || {
        Reason::new(reason(Sentence::or(lonely)))
    })
}
