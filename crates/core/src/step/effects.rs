use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use crate::{
    Board, Candidate, Cell, Digit, DigitSet, Layer, Position, Sentence, Unknowns, sentence,
};

/// What a step changes: digits placed and candidates eliminated.
///
/// ```
/// use pencilmark_core::{Cell, Digit, Effects};
///
/// let five = Digit::new(5).unwrap();
/// let effects = Effects::new().eliminate(five, [Cell::new(0, 1), Cell::new(0, 2)]);
/// assert_eq!(effects.conclusion().to_string(), "r1c2 and r1c3 can't be 5");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[must_use]
pub struct Effects {
    pub(crate) placements: SmallVec<[Candidate; 4]>,
    pub(crate) eliminations: SmallVec<[Candidate; 8]>,
}

impl Effects {
    /// No change yet.
    #[inline]
    pub fn new() -> Self {
        Self::default()
    }

    /// Also places `digit` in `cell`.
    #[inline]
    pub fn place(mut self, cell: Cell, digit: Digit) -> Self {
        self.placements.push(Candidate::new(cell, digit));
        self
    }

    /// Also takes `digit` from `cells`.
    #[inline]
    pub fn eliminate(mut self, digit: Digit, cells: impl IntoIterator<Item = Cell>) -> Self {
        for cell in cells {
            self.eliminations.push(Candidate::new(cell, digit));
        }
        self
    }

    /// Also takes `digits` from `cell`.
    #[inline]
    pub fn eliminate_from(mut self, cell: Cell, digits: DigitSet) -> Self {
        for digit in digits {
            self.eliminations.push(Candidate::new(cell, digit));
        }
        self
    }

    /// The digits placed.
    #[inline]
    pub fn placements(&self) -> &[Candidate] {
        &self.placements
    }

    /// The candidates eliminated.
    #[inline]
    pub fn eliminations(&self) -> &[Candidate] {
        &self.eliminations
    }

    /// Whether nothing changes.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.placements.is_empty() && self.eliminations.is_empty()
    }

    /// Whether it takes `candidate` from its cell, or fills the cell with another digit.
    pub fn rules_out(&self, candidate: Candidate) -> bool {
        let displaces = |it: &Candidate| it.cell == candidate.cell && *it != candidate;
        self.eliminations.contains(&candidate) || self.placements.iter().any(displaces)
    }

    /// The candidates of `position` that it [rules out](Self::rules_out).
    pub fn losses(&self, position: &Position) -> Vec<Candidate> {
        let displaced = self
            .placements
            .iter()
            .flat_map(|&Candidate { cell, digit }| {
                let others = position.candidates(cell).without(digit).iter();
                others.map(move |other| Candidate::new(cell, other))
            });
        let is_live = |it: &Candidate| position.candidates(it.cell).contains(it.digit);
        let gone = self.eliminations.iter().copied().filter(is_live);
        gone.chain(displaced).collect()
    }

    /// Also does what `other` does. Each conclusion then stands once, in order.
    pub(crate) fn and(mut self, other: &Self) -> Self {
        self.placements.extend_from_slice(&other.placements);
        self.eliminations.extend_from_slice(&other.eliminations);
        let is_filled = |cell| self.placements.iter().any(|it| it.cell == cell);
        self.eliminations.retain(|gone| !is_filled(gone.cell));
        self.tidy();
        self
    }

    pub(crate) fn tidy(&mut self) {
        self.placements.sort_unstable();
        self.placements.dedup();
        self.eliminations.sort_unstable();
        self.eliminations.dedup();
    }

    /// The end of a sentence: "r4c5 is 7", or "r1c2 and r1c3 can't be 5 or 6".
    pub fn conclusion(&self) -> Sentence {
        self.words(None).into_conclusion(self)
    }

    /// Its clauses. A `board` tells further unknowns from the grid's cells.
    pub(super) fn words(&self, board: Option<&Board>) -> Sentence {
        clauses(placements(&self.placements, board).chain(self.denials(board)))
    }

    /// The end of a chain's notation: `r4c5=7`, or `r1c2<>5, r1c3<>5`.
    pub fn notation(&self) -> Sentence {
        let placed = self.placements.iter().map(|placed| (placed, "="));
        let eliminated = self.eliminations.iter().map(|gone| (gone, "<>"));
        let results = placed.chain(eliminated).map(|(candidate, sign)| {
            let Candidate { cell, digit } = *candidate;
            sentence!("{cell}{sign}{digit}", cell, sign, digit)
        });
        Sentence::join(", ", results).into_conclusion(self)
    }

    /// As people say it: a cell that can't be unshaded is shaded.
    pub(super) fn on(&self, board: &Board) -> Self {
        let mut said = Self {
            placements: self.placements.clone(),
            ..Self::new()
        };
        for &gone in &self.eliminations {
            match board.opposite(gone.cell, DigitSet::of(gone.digit)) {
                Some(left) => said.placements.push(Candidate::new(gone.cell, left)),
                None => said.eliminations.push(gone),
            }
        }
        // Like values then stand together.
        let layer = |own: &Candidate| layer_over_the_grid(own.cell, Some(board));
        (said.placements).sort_by_key(|own| layer(own).map(|unknowns| (unknowns, own.digit)));
        said
    }

    pub(super) fn losses_by_cell(&self) -> Vec<(Cell, DigitSet)> {
        let mut losses = BTreeMap::<Cell, DigitSet>::new();
        for gone in &self.eliminations {
            losses.entry(gone.cell).or_default().insert(gone.digit);
        }
        losses.into_iter().collect()
    }

    /// A clause for each group of like cells that lose the same digits.
    pub(super) fn denials(&self, board: Option<&Board>) -> impl Iterator<Item = Sentence> {
        let sort = |cell| layer_over_the_grid(cell, board);
        let mut groups: Vec<(Vec<Cell>, DigitSet)> = Vec::new();
        for (cell, digits) in self.losses_by_cell() {
            let mut earlier = groups.iter_mut();
            match earlier.find(|(cells, lost)| *lost == digits && sort(cells[0]) == sort(cell)) {
                Some((cells, _)) => cells.push(cell),
                None => groups.push((vec![cell], digits)),
            }
        }
        groups.into_iter().map(move |(cells, digits)| {
            let (cells, digits) = (listed(cells, board), Sentence::or(digits));
            sentence!("{cells} can't be {digits}", cells, digits)
        })
    }
}

/// Further unknowns come in the order of their cells.
fn listed(mut cells: Vec<Cell>, board: Option<&Board>) -> Sentence {
    cells.sort_by_key(|&cell| board.and_then(|own| own.subject(cell)));
    Sentence::and(cells)
}

fn layer_over_the_grid(cell: Cell, board: Option<&Board>) -> Option<Unknowns> {
    let unknowns = board?.layer_of(cell)?.unknowns();
    unknowns.covers_the_grid().then_some(unknowns)
}

/// A clause for each digit placed. Unknowns that get the same value share one: "r1c1 and r1c2 are shaded".
pub(super) fn placements(
    placed: &[Candidate],
    board: Option<&Board>,
) -> impl Iterator<Item = Sentence> {
    let value = move |own: &Candidate| Some((layer_over_the_grid(own.cell, board)?, own.digit));
    let groups = placed.chunk_by(move |a, b| value(a).is_some() && value(a) == value(b));
    groups.map(move |alike| {
        let template = match (alike.len(), value(&alike[0])) {
            (1, _) => "{cells} is {digit}",
            (_, Some((Unknowns::Doublers, Layer::YES))) => "{cells} are each {digit}",
            _ => "{cells} are {digit}",
        };
        let cells = listed(alike.iter().map(|own| own.cell).collect(), board);
        sentence!(template, cells, digit = alike[0].digit)
    })
}

/// "a, b, and c". The last comma keeps apart clauses that have an "and" of their own.
pub(super) fn clauses(clauses: impl Iterator<Item = Sentence>) -> Sentence {
    let mut clauses = Vec::from_iter(clauses);
    if let [_, .., last] = clauses.as_mut_slice() {
        *last = sentence!("and {last}", last = last.clone());
    }
    Sentence::join(", ", clauses)
}
