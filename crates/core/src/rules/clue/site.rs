use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::{Clue, Filling, Form, Shape};
use crate::rules::primitive::{Meaning, Total};
use crate::words::{RULES, Words};
use crate::{Board, Cell, CellSet, Large, Layer, RulesError, Sentence, Size, Unknowns, sentence};

/// What a clue's meaning can depend on, besides itself.
#[derive(Debug)]
pub(in crate::rules) struct Surroundings {
    pub(in crate::rules) board: Board,
    /// Each cell of a set, and each edge from both sides, with the kind that marks it.
    marks: HashSet<(&'static str, Cell, Cell)>,
    /// The kinds that stand outside a row or a column.
    rays: HashSet<&'static str>,
    /// The cells under fog, whose marks are not among the clues.
    covered: Large,
}

impl Surroundings {
    pub(in crate::rules) fn new(board: Board, clues: &[Clue], covered: Large) -> Self {
        let mut surroundings = Self {
            board,
            marks: HashSet::new(),
            rays: HashSet::new(),
            covered,
        };
        for clue in clues {
            let (kind, marks) = (clue.kind(), &mut surroundings.marks);
            match (clue.info().form(), clue.cells()) {
                (Form::Edge, &[a, b]) => marks.extend([(kind, a, b), (kind, b, a)]),
                (Form::Set, cells) => marks.extend(cells.iter().map(|&cell| (kind, cell, cell))),
                (Form::Ray, _) => surroundings.rays.extend([kind]),
                _ => {}
            }
        }
        surroundings
    }
}

/// A [`Clue`] in its place: on a grid, among the other rules.
#[derive(Clone, Copy, Debug)]
pub struct Site<'a> {
    index: usize,
    clue: &'a Clue,
    surroundings: &'a Surroundings,
    pub(super) words: &'a dyn Words,
    pub(super) is_grey: bool,
    /// Whether it reads what cells count for, which goes up to twice the largest digit.
    is_doubled: bool,
    is_part: bool,
}

impl<'a> Site<'a> {
    pub(in crate::rules) fn new(
        index: usize,
        clue: &'a Clue,
        surroundings: &'a Surroundings,
    ) -> Self {
        Self {
            index,
            clue,
            surroundings,
            words: &RULES,
            is_grey: false,
            is_doubled: false,
            is_part: false,
        }
    }

    pub(in crate::rules) fn all(
        clues: &'a [Clue],
        surroundings: &'a Surroundings,
    ) -> impl Iterator<Item = Self> + Clone {
        let clues = clues.iter().enumerate();
        clues.map(|(index, clue)| Self::new(index, clue, surroundings))
    }

    /// Its place in [`Rules::clues`](crate::Rules::clues).
    pub fn index(&self) -> usize {
        self.index
    }

    /// The clue itself.
    pub fn clue(&self) -> &'a Clue {
        self.clue
    }

    /// Its cells.
    pub fn cells(&self) -> &'a [Cell] {
        self.clue.cells()
    }

    /// The numbers that it states.
    pub fn values(&self) -> &'a [u32] {
        self.clue.values()
    }

    /// Its first number, or else its kind's default, or else 0.
    pub fn value(&self) -> u32 {
        self.clue.value(self.board().size()).unwrap_or(0)
    }

    /// The size of the grid.
    pub fn size(&self) -> Size {
        let size = self.board().size();
        if !self.is_doubled {
            return size;
        }
        let (lowest, highest) = size.numbers().into_inner();
        size.with_numbers(lowest..=2 * highest).unwrap_or(size)
    }

    /// The board that it is on.
    pub fn board(&self) -> &'a Board {
        &self.surroundings.board
    }

    /// What the digits are worth, from the lowest to the highest.
    pub fn numbers(&self) -> RangeInclusive<u32> {
        self.size().numbers()
    }

    /// The smallest digit.
    pub fn bottom(&self) -> u32 {
        *self.numbers().start()
    }

    /// The largest digit.
    pub fn top(&self) -> u32 {
        *self.numbers().end()
    }

    /// The further unknowns that its kind [asked for](super::KindInfo::with_unknowns).
    ///
    /// # Panics
    /// If no clue has asked for them.
    pub fn layer(&self, unknowns: Unknowns) -> &'a Layer {
        let layer = self.board().layer(unknowns);
        layer.expect("a board has the unknowns that its clues ask for")
    }

    /// The clues that it is made of, each in the same place.
    pub fn parts(&self) -> impl Iterator<Item = Self> + Clone + use<'a> {
        let whole = *self;
        let is_doubled = self.is_doubled || self.clue.kind() == "doubled";
        let parts = self.clue.parts().iter();
        parts.map(move |clue| Self {
            clue,
            is_doubled,
            is_part: true,
            ..whole
        })
    }

    /// Whether it reads what cells count for, with their doublers, and not their digits.
    pub(in crate::rules) fn is_doubled(&self) -> bool {
        self.is_doubled
    }

    /// Whether it is part of another clue, and so may be a case that is plainly impossible.
    pub(in crate::rules) fn is_part(&self) -> bool {
        self.is_part
    }

    /// Whether the board alone makes all of `cells` differ.
    pub fn are_in_one_group(&self, cells: &[Cell]) -> bool {
        let mut groups = self.board().groups();
        !self.is_doubled && groups.any(|(_, group)| cells.iter().all(|cell| group.contains(cell)))
    }

    /// Whether the board alone makes `cells`, of which none comes twice, hold every digit once.
    pub fn is_house(&self, cells: &[Cell]) -> bool {
        cells.len() == self.size().side() && self.are_in_one_group(cells)
    }

    /// The number of the box or jigsaw region around `cell`, if the grid has either.
    pub fn region_of(&self, cell: Cell) -> Option<usize> {
        self.board().region_of(cell)
    }

    /// Whether some clue of this kind, whose form is [`Form::Set`], has `cell`.
    pub fn is_marked(&self, kind: &'static str, cell: Cell) -> bool {
        self.is_edge_marked(kind, cell, cell)
    }

    /// Whether some clue of this kind, whose form is [`Form::Edge`], lies between `a` and `b`.
    pub fn is_edge_marked(&self, kind: &'static str, a: Cell, b: Cell) -> bool {
        self.surroundings.marks.contains(&(kind, a, b))
    }

    /// Whether no other kind stands outside the rows and columns.
    pub(in crate::rules) fn is_alone_outside(&self) -> bool {
        let mut kinds = self.surroundings.rays.iter();
        kinds.all(|&kind| kind == self.clue.kind())
    }

    /// Whether fog hides any mark that `cell` has. A rule on where marks are missing can't speak of it.
    pub fn is_covered(&self, cell: Cell) -> bool {
        self.surroundings.covered.contains(cell)
    }

    /// What a sentence calls it: "the thermo from r1c1", "the cage of 15 at r4c5".
    pub fn name(&self) -> Sentence {
        let info = self.clue.info();
        if let Some(part) = self.parts().next().filter(|_| info.id() == "doubled") {
            return part.name();
        }
        let mut name = sentence!("the {name}", name = self.clue.name().to_owned());
        let at =
            |cells: &[Cell]| sentence!(" at {at}", at = Sentence::and(cells.iter().copied().min()));
        if let (&[value], false) = (self.values(), info.value_count().contains(&2)) {
            name.push(sentence!(" of {value}", value));
        }
        name.push(match (info.form(), self.cells()) {
            (_, []) if self.clue.parts().is_empty() => Sentence::default(),
            (_, []) => at(&self.scope()),
            (Form::Edge | Form::DirectedEdge, &[a, b]) => sentence!(" between {a} and {b}", a, b),
            (Form::Line | Form::Path | Form::Ray | Form::Diagonal, &[first, .., last]) => {
                sentence!(" from {first} to {last}", first, last)
            }
            (_, cells) => at(cells),
        });
        name
    }

    /// Why it can't stand on this grid, in words that go on from its name. Built rules have no such clue.
    pub fn problem(&self) -> Option<String> {
        let own = self.clue.kind.problem(self);
        own.or_else(|| self.parts().find_map(|part| part.problem_as_part()))
            .or_else(|| {
                // A clue that is made of others may well leave no solution, as two plain clues together may.
                let is_impossible = self.clue.parts().is_empty() && !self.is_possible();
                is_impossible
                    .then(|| format!("can't be met by the digits of a {} grid", self.size()))
            })
    }

    fn problem_as_part(&self) -> Option<String> {
        let own = self.clue.kind.problem(self);
        let own = own.map(|problem| format!("has a part, {}, that {problem}", self.clue.quoted()));
        own.or_else(|| self.parts().find_map(|part| part.problem_as_part()))
    }

    /// Its [definition](super::Kind::holds): whether the digits may satisfy it.
    pub fn holds(&self, digits: &Filling<'_>) -> bool {
        self.clue.kind.holds(self, &digits.on(self.board().size()))
    }

    /// The sums that its definition states, of the digits' [values](crate::Digit::value).
    pub fn totals(&self) -> Vec<Total> {
        let mut totals = self.clue.kind.totals(self);
        totals
            .iter_mut()
            .for_each(|own| own.raise_digits(1 - self.bottom() as i32));
        totals
    }

    /// What is drawn for it. Further unknowns have no place to draw on.
    pub fn shapes(&self) -> Vec<Shape> {
        match self.cells().iter().all(|&cell| self.size().contains(cell)) {
            true => self.clue.kind.shapes(self),
            false => Vec::new(),
        }
    }

    /// The cells that its definition reads, once each and in reading order.
    pub fn scope(&self) -> Vec<Cell> {
        let mut cells = self.clue.kind.scope(self);
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    /// Checks the clue, and states it in primitives.
    pub(in crate::rules) fn meaning(&self) -> Result<Meaning, RulesError> {
        if let Some(problem) = self.problem() {
            return Err(self.clue.error(&problem));
        }
        let meaning = self.laid_out();
        match meaning.is_too_large {
            true => Err(self
                .clue
                .error("has too many cases to work out: split it into smaller ones")),
            false => Ok(meaning),
        }
    }

    /// Whether its definition may hold on an empty grid.
    pub(in crate::rules) fn is_possible(&self) -> bool {
        let digits_of = |cell| match self.board().layer_of(cell) {
            Some(layer) => layer.digits(),
            None => self.size().digits(),
        };
        self.holds(&Filling::new(&digits_of))
    }

    pub(in crate::rules) fn laid_out(&self) -> Meaning {
        let mut meaning = Meaning::new(self.size(), self.index, self.totals());
        self.clue.kind.lay_out(self, &mut meaning);
        meaning
    }
}
