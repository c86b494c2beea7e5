use std::collections::HashSet;

use super::{Clue, Filling, Form, Shape};
use crate::rules::primitive::{Meaning, Total};
use crate::{Cell, CellSet, House, Large, RulesError, Sentence, Size, sentence};

/// What a clue's meaning can depend on, besides itself.
#[derive(Debug)]
pub(in crate::rules) struct Surroundings {
    size: Size,
    /// By cell: the number of its box or jigsaw region. Empty if there are neither.
    regions: Vec<u8>,
    /// Each cell of a set, and each edge from both sides, with the kind that marks it.
    marks: HashSet<(&'static str, Cell, Cell)>,
    /// The cells under fog, whose marks are not among the clues.
    covered: Large,
}

impl Surroundings {
    pub(in crate::rules) fn new(
        size: Size,
        houses: &[(House, Vec<Cell>)],
        clues: &[Clue],
        covered: Large,
    ) -> Self {
        let mut surroundings = Self {
            size,
            regions: Vec::new(),
            marks: HashSet::new(),
            covered,
        };
        let regions = houses.iter().filter(|(house, _)| !house.kind().is_line());
        for ((_, cells), number) in regions.zip(0..) {
            surroundings.regions.resize(size.slots(), 0);
            for cell in cells {
                surroundings.regions[cell.index()] = number;
            }
        }
        for clue in clues {
            let (kind, marks) = (clue.kind(), &mut surroundings.marks);
            match (clue.info().form(), clue.cells()) {
                (Form::Edge, &[a, b]) => marks.extend([(kind, a, b), (kind, b, a)]),
                (Form::Set, cells) => marks.extend(cells.iter().map(|&cell| (kind, cell, cell))),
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
    is_grey: bool,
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
            is_grey: false,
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
        self.clue.value(self.size()).unwrap_or(0)
    }

    /// The size of the grid.
    pub fn size(&self) -> Size {
        self.surroundings.size
    }

    /// The largest digit.
    pub fn top(&self) -> u32 {
        self.size().side() as u32
    }

    /// The number of the box or jigsaw region around `cell`, if the grid has either.
    pub fn region_of(&self, cell: Cell) -> Option<usize> {
        let number = self.surroundings.regions.get(cell.index());
        number.copied().map(usize::from)
    }

    /// Whether some clue of this kind, whose form is [`Form::Set`], has `cell`.
    pub fn is_marked(&self, kind: &'static str, cell: Cell) -> bool {
        self.is_edge_marked(kind, cell, cell)
    }

    /// Whether some clue of this kind, whose form is [`Form::Edge`], lies between `a` and `b`.
    pub fn is_edge_marked(&self, kind: &'static str, a: Cell, b: Cell) -> bool {
        self.surroundings.marks.contains(&(kind, a, b))
    }

    /// Whether fog hides any mark that `cell` has. A rule on where marks are missing can't speak of it.
    pub fn is_covered(&self, cell: Cell) -> bool {
        self.surroundings.covered.contains(cell)
    }

    /// What a sentence calls it: "the thermo from r1c1", "the cage of 15 at r4c5".
    pub fn name(&self) -> Sentence {
        let info = self.clue.info();
        let mut name = sentence!("the {name}", name = info.name());
        if let (&[value], false) = (self.values(), info.value_count().contains(&2)) {
            name.push(sentence!(" of {value}", value));
        }
        name.push(match (info.form(), self.cells()) {
            (_, []) => Sentence::default(),
            (Form::Edge | Form::DirectedEdge, &[a, b]) => sentence!(" between {a} and {b}", a, b),
            (Form::Line | Form::Path | Form::Ray | Form::Diagonal, &[first, .., last]) => {
                sentence!(" from {first} to {last}", first, last)
            }
            (_, cells) => sentence!(" at {at}", at = Sentence::and(cells.iter().copied().min())),
        });
        name
    }

    /// The same clue as black ink alone shows it, which its sentence then describes.
    #[must_use]
    pub fn in_grey(mut self) -> Self {
        self.is_grey = true;
        self
    }

    /// The words for how it looks: the second if it is [in grey](Self::in_grey).
    pub fn looks<'w>(&self, in_colour: &'w str, in_grey: &'w str) -> &'w str {
        if self.is_grey { in_grey } else { in_colour }
    }

    /// Its rule in a sentence, for players.
    pub fn sentence(&self) -> String {
        self.clue.kind.sentence(self)
    }

    /// Why it can't stand on this grid, in words that go on from its name. Built rules have no such clue.
    pub fn problem(&self) -> Option<String> {
        self.clue.kind.problem(self).or_else(|| {
            let may_hold = self.holds(&Filling::new(&|_| self.size().digits()));
            (!may_hold).then(|| format!("can't be met by the digits of a {} grid", self.size()))
        })
    }

    /// Its [definition](super::Kind::holds): whether the digits may satisfy it.
    pub fn holds(&self, digits: &Filling<'_>) -> bool {
        self.clue.kind.holds(self, digits)
    }

    /// The sums that its definition states.
    pub fn totals(&self) -> Vec<Total> {
        self.clue.kind.totals(self)
    }

    /// What is drawn for it.
    pub fn shapes(&self) -> Vec<Shape> {
        self.clue.kind.shapes(self)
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
        let mut meaning = Meaning::new(self.size(), self.index, self.totals());
        self.clue.kind.lay_out(self, &mut meaning);
        Ok(meaning)
    }
}
