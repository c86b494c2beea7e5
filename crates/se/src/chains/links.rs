//! The live candidates of a position, numbered densely, with the links between them.

use std::cell::OnceCell;
use std::ops::Range;

use crate::layout::{Candidate, Group, cell_at, each, houses_of, ones, spots_of};
use crate::sheet::Worksheet;

/// A live candidate's number. They ascend by cell, then digit.
pub(super) type Id = u16;

/// How many members a group has left, with the sum of their ids: when one is left, that is its id.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tally(u32);

impl Tally {
    const MEMBER: u32 = 1 << 16;

    #[inline]
    fn with(self, id: Id) -> Self {
        Self(self.0 + Self::MEMBER + u32::from(id))
    }

    #[inline]
    pub(super) fn without(self, id: Id) -> Self {
        Self(self.0 - Self::MEMBER - u32::from(id))
    }

    /// The tally of a group with a member that is on. It never comes down to one, so it has no news.
    pub(super) const SETTLED: Self = Self(u32::MAX);

    #[inline]
    pub(super) fn len(self) -> u32 {
        self.0 / Self::MEMBER
    }

    #[inline]
    pub(super) fn only_member(self) -> Option<Id> {
        (self.len() == 1).then_some(self.0 as Id)
    }
}

pub(super) type Tallies = [Tally; Group::COUNT];

/// A board to search. Its links are built for the first search for forcing chains, and serve the later ones.
pub(crate) struct Subject<'a> {
    pub(crate) sheet: &'a Worksheet,
    links: OnceCell<Links<'a>>,
}

impl<'a> Subject<'a> {
    pub(crate) fn new(sheet: &'a Worksheet) -> Self {
        let links = OnceCell::new();
        Self { sheet, links }
    }

    pub(super) fn links(&self) -> &Links<'a> {
        self.links.get_or_init(|| Links::new(self.sheet))
    }
}

struct Node {
    candidate: Candidate,
    groups: [Group; 4],
    rivals: Range<u16>,
    /// Where the rivals in its cell end and those in its houses begin.
    first_in_house: u16,
}

pub(super) struct Links<'a> {
    pub(super) sheet: &'a Worksheet,
    pub(super) tallies: Tallies,
    nodes: Vec<Node>,
    ids: [[Id; 9]; 81],
    rivals: Vec<Id>,
}

impl<'a> Links<'a> {
    fn new(sheet: &'a Worksheet) -> Self {
        let len = sheet.candidate_count();
        let mut links = Self {
            sheet,
            tallies: [Tally::default(); Group::COUNT],
            nodes: Vec::with_capacity(len),
            ids: [[0; 9]; 81],
            rivals: Vec::with_capacity(12 * len),
        };
        let mut candidates = Vec::with_capacity(len);
        for cell in each(sheet.empty()) {
            for digit in ones(sheet.digits(cell)) {
                links.ids[cell][digit] = candidates.len() as Id;
                candidates.push(Candidate::new(cell, digit));
            }
        }
        for candidate in candidates {
            links.add(candidate);
        }
        links
    }

    fn add(&mut self, candidate: Candidate) {
        let (cell, digit) = (candidate.cell(), candidate.digit());
        let groups = candidate.groups();
        for group in groups {
            self.tallies[group.index()] = self.tallies[group.index()].with(self.ids[cell][digit]);
        }

        let start = self.rivals.len() as u16;
        for other in ones(self.sheet.digits(cell) & !(1 << digit)) {
            self.rivals.push(self.ids[cell][other]);
        }
        let first_in_house = self.rivals.len() as u16;
        let [in_box, in_row, in_column] = spots_of(cell);
        // The box covers the cell's own third of each line.
        let covered = [
            1 << in_box,
            0b111 << (in_row / 3 * 3),
            0b111 << (in_column / 3 * 3),
        ];
        for (house, covered) in houses_of(cell).into_iter().zip(covered) {
            for spot in ones(self.sheet.spots(house, digit) & !covered) {
                self.rivals.push(self.ids[cell_at(house, spot)][digit]);
            }
        }
        self.nodes.push(Node {
            candidate,
            groups,
            rivals: start..self.rivals.len() as u16,
            first_in_house,
        });
    }

    #[inline]
    pub(super) fn len(&self) -> usize {
        self.nodes.len()
    }

    pub(super) fn ids(&self) -> Range<Id> {
        0..self.len() as Id
    }

    /// The number of a live candidate.
    #[inline]
    pub(super) fn id(&self, candidate: Candidate) -> Id {
        self.ids[candidate.cell()][candidate.digit()]
    }

    #[inline]
    pub(super) fn candidate(&self, id: Id) -> Candidate {
        self.nodes[usize::from(id)].candidate
    }

    /// Its cell, box, row and column.
    #[inline]
    pub(super) fn groups(&self, id: Id) -> [Group; 4] {
        self.nodes[usize::from(id)].groups
    }

    #[inline]
    pub(super) fn size(&self, group: Group) -> u32 {
        self.tallies[group.index()].len()
    }

    /// The number of candidates in its cell.
    #[inline]
    pub(super) fn cell_size(&self, id: Id) -> u32 {
        self.size(self.groups(id)[0])
    }

    #[inline]
    pub(super) fn members(&self, group: Group) -> impl Iterator<Item = Id> + Clone {
        self.sheet.members(group).map(|member| self.id(member))
    }

    /// The candidates that are off when this one is on, in the scale's order:
    /// those of its cell if `in_cell`, then of its box, row and column.
    #[inline]
    pub(super) fn rivals(&self, id: Id, in_cell: bool) -> &[Id] {
        let node = &self.nodes[usize::from(id)];
        let start = if in_cell {
            node.rivals.start
        } else {
            node.first_in_house
        };
        &self.rivals[usize::from(start)..usize::from(node.rivals.end)]
    }
}
