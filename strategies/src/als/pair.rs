//! Two almost locked sets that compete for a digit: ALS-XZ, and the WXYZ-Wing that is its four-cell case.
//!
//! ```text
//! | wxyz  *  * | wz  yz  . |     One set is the three cells of the top row,
//! | .     .  . | .   .   . |     and the other is xz.
//! | xz    .  . | .   .   . |     The cells marked * lose z.
//! ```
//!
//! Every `x` of one set sees every `x` of the other, so at least one set lacks `x` and holds all
//! its other digits. A digit `z` of both sets is then in one of them, and can't be in a cell that
//! sees all its places in both. If the sets compete for two digits, each set gets one of the two
//! and holds all its other digits too.

use std::ops::ControlFlow;

use pencilmark_core::{
    CellSet, Digit, DigitSet, Effects, Explanation, Flow, Grade, Grid, Info, Link, Pattern, Role,
    Sentence, Sink, Strategy, View, sentence,
};

use super::meetings::Meetings;
use crate::links::sets::{Als, AlsIndex};
use crate::links::{self, Node};
use crate::scan::wants_only_conclusions;
use crate::words::cells_with_digits;

/// Pairs of almost locked sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AlsPair {
    /// Four cells with four digits, not all in one house.
    WxyzWing,
    /// Sets of any size.
    AlsXz,
}

impl<S: CellSet> Strategy<S> for AlsPair {
    fn info(&self) -> Info {
        let info = match self {
            Self::WxyzWing => Info::new("wxyz-wing", "WXYZ-Wing").described(
                "Four cells in two houses hold four digits between them, and only one of those \
                 digits could appear twice. The other three can't fill four cells, so that digit \
                 is in the wing, and no cell that sees all its places there can hold it. The step \
                 shows this by splitting the wing into two sets, each with one digit more than cells.",
            ),
            Self::AlsXz => Info::new("als-xz", "ALS-XZ").described(
                "An almost locked set is a group of cells in one house with one more digit than cells, \
                 so it goes without just one of its digits. If two sets can't both hold x, one of \
                 them holds all its other digits. A digit z that they share is then in one of them, \
                 and no cell that sees all its places in both can hold it.",
            ),
        };
        info.graded(Grade::Expert)
    }

    fn find(&self, view: &View<'_, S>, sink: &mut Sink<'_>) -> Flow {
        let grid = view.grid();
        match self {
            Self::WxyzWing => {
                let index = AlsIndex::up_to(grid, 3);
                offer(grid, wings(grid, &index, sink)?, sink)
            }
            Self::AlsXz => {
                let index = AlsIndex::of(view);
                offer(grid, pairs(grid, &index, sink)?, sink)
            }
        }
    }
}

type Found<'a, S> = ControlFlow<(), Vec<Pair<'a, S>>>;

fn wings<'a, S: CellSet>(
    grid: &Grid<'_, S>,
    index: &'a AlsIndex<S>,
    sink: &mut Sink<'_>,
) -> Found<'a, S> {
    let mut found = Vec::new();
    let [twos, threes] = [1, 2].map(|size| index.sets.len() - index.larger_than(size).len());
    let with_threes = (0..twos).map(|at| (at, threes..index.sets.len()));
    let with_twos = (twos..threes).map(|at| (at, at + 1..threes));
    let meetings = Meetings::new(grid, &index.sets);
    for (at, among) in with_threes.chain(with_twos) {
        sink.spend(among.len() as u64 / 4)?;
        let a = &index.sets[at];
        for b in meetings.partners(a, among) {
            if (a.digits | b.digits).len() == 4
                && !a.cells.intersects(b.cells)
                && let Some(pair) = Pair::new(grid, a, b)
                && grid
                    .geometry()
                    .houses_around(a.cells | b.cells)
                    .next()
                    .is_none()
            {
                found.push(pair);
            }
        }
    }
    Found::Continue(found)
}

fn pairs<'a, S: CellSet>(
    grid: &Grid<'_, S>,
    index: &'a AlsIndex<S>,
    sink: &mut Sink<'_>,
) -> Found<'a, S> {
    let mut found = Vec::new();
    let meetings = Meetings::new(grid, &index.sets);
    for (at, b) in index.sets.iter().enumerate() {
        sink.spend(at as u64)?;
        let partners = meetings.partners(b, 0..at);
        found.extend(partners.filter_map(|a| Pair::new(grid, a, b)));
    }
    Found::Continue(found)
}

fn offer<S: CellSet>(grid: &Grid<'_, S>, mut found: Vec<Pair<'_, S>>, sink: &mut Sink<'_>) -> Flow {
    if !wants_only_conclusions(sink) {
        found.sort_by_cached_key(|pair| (pair.size(), links::by_yield(grid, &pair.effects())));
    }
    let offer =
        |pair: &Pair<'_, S>| sink.offer(pair.effects(), |effects| pair.explain(grid, effects));
    found.iter().try_for_each(offer)
}

/// Two sets that rule something out.
struct Pair<'a, S: CellSet> {
    a: &'a Als<S>,
    b: &'a Als<S>,
    /// The digits that they can't both hold.
    contested: DigitSet,
}

impl<'a, S: CellSet> Pair<'a, S> {
    #[inline]
    fn new(grid: &Grid<'_, S>, a: &'a Als<S>, b: &'a Als<S>) -> Option<Self> {
        let shared = a.digits & b.digits;
        if shared.is_empty() || shared.single().is_some() {
            return None;
        }
        let is_contested = |&digit: &Digit| (b.cells & grid.places(digit)).is_subset(a.seen(digit));
        let contested: DigitSet = shared.iter().filter(is_contested).collect();
        if contested.is_empty() {
            return None;
        }
        let pair = Self { a, b, contested };
        let digits = if pair.is_double() {
            a.digits | b.digits
        } else {
            shared
        };
        let rules_out = |digit| !pair.victims(digit).is_empty();
        digits.iter().any(rules_out).then_some(pair)
    }

    fn is_double(&self) -> bool {
        self.contested.single().is_none()
    }

    fn size(&self) -> usize {
        self.a.size + self.b.size
    }

    /// The cells that lose `digit`.
    #[inline]
    fn victims(&self, digit: Digit) -> S {
        let (by_a, by_b) = (self.a.seen(digit), self.b.seen(digit));
        match (self.is_double(), self.contested.contains(digit)) {
            (false, true) => S::EMPTY,
            (true, false) => by_a | by_b,
            _ => by_a & by_b,
        }
    }

    fn effects(&self) -> Effects {
        let eliminate = |effects: Effects, digit| effects.eliminate(digit, self.victims(digit));
        (self.a.digits | self.b.digits)
            .iter()
            .fold(Effects::new(), eliminate)
    }

    fn explain(&self, grid: &Grid<'_, S>, effects: &Effects) -> Explanation {
        let eliminations = effects.eliminations().iter();
        let lost: DigitSet = eliminations.map(|gone| gone.digit).collect();
        let cells = (self.a.cells | self.b.cells).iter();
        let proof = cells.map(|cell| grid.cell_fact(cell)).collect();
        Explanation::new(self.words(grid, effects, lost), proof)
            .notation(links::ending_in(self.eureka(grid), effects))
            .pattern(self.pattern(grid, lost))
    }

    fn words(&self, grid: &Grid<'_, S>, effects: &Effects, lost: DigitSet) -> Sentence {
        let sets = [self.a, self.b];
        let places =
            |digit| sets.map(|set| Sentence::or((set.cells & grid.places(digit)).sorted()));
        let contests = self.contested.iter().map(|digit| {
            let [a, b] = places(digit);
            sentence!("{digit} in {a} would rule out {digit} in {b}", digit, a, b)
        });
        let holders = lost.iter().map(|digit| {
            let cells = (self.a.cells | self.b.cells) & grid.places(digit);
            Node::new(grid, digit, cells).affirmed()
        });
        let outcome = if self.is_double() {
            "So each set gets just one of those two, and holds all its other digits: {conclusion}."
        } else {
            "So one set goes without {contested} and holds all its other digits. Then {holders}, \
             and {conclusion}."
        };
        let outcome = sentence!(
            outcome,
            contested = Sentence::and(self.contested),
            holders = Sentence::join("; ", holders),
            conclusion = effects.conclusion(),
        );
        let [a, b] = sets.map(|set| cells_with_digits(set.cells, |cell| grid.candidates(cell)));
        sentence!(
            "Two sets each have one digit to spare. One is {a}, and the other is {b}. \
             But {contests}. {outcome}",
            a,
            b,
            contests = Sentence::join(", and ", contests),
            outcome,
        )
    }

    fn eureka(&self, grid: &Grid<'_, S>) -> Sentence {
        let link = self.contested.first().expect("a pair contests a digit");
        let rest = |set: &Als<S>| Sentence::join("", set.digits.without(link));
        sentence!(
            "({rest_of_a}={link}){a} - ({link}={rest_of_b}){b}{closing}",
            link,
            rest_of_a = rest(self.a),
            rest_of_b = rest(self.b),
            a = links::cell_list(grid.size(), self.a.cells),
            b = links::cell_list(grid.size(), self.b.cells),
            closing = if self.is_double() { " - loop" } else { "" },
        )
    }

    fn pattern(&self, grid: &Grid<'_, S>, lost: DigitSet) -> Pattern {
        let places =
            |cells: S, digit| Node::new(grid, digit, cells & grid.places(digit)).candidates();
        let (a, b) = (self.a.cells, self.b.cells);
        let mut pattern = Pattern::new()
            .tint(Role::Set(0), a)
            .tint(Role::Set(1), b - a);
        for digit in self.contested {
            pattern = pattern
                .mark_each(Role::Fin, places(a | b, digit))
                .link([Link::weak(places(a, digit), places(b, digit))]);
        }
        for digit in lost - self.contested {
            pattern = pattern.mark_each(Role::Base, places((a | b) - self.victims(digit), digit));
        }
        pattern
    }
}
