//! The links that one pass of the search for cycles and simple chains may follow.

use super::links::Id;
use crate::layout::{Candidate, Cells, Group, cell_at, each, lowest, peers, sized};
use crate::sheet::Worksheet;

/// Which links a simple chain may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Pass {
    /// One digit throughout.
    X,
    /// Strong links within cells only.
    Y,
    Mixed,
}

/// The two members of a group that has no others.
#[derive(Clone, Copy)]
struct Pair {
    members: [Candidate; 2],
    /// Which of their groups it is: 0 to 3 for the cell, box, row and column.
    side: u8,
}

/// The strong links of a board, which its three passes share.
pub(super) struct StrongLinks<'a> {
    sheet: &'a Worksheet,
    /// Those in cells, and then those in houses.
    pairs: Vec<Pair>,
    in_cells: usize,
    bivalue: Cells,
    /// Each digit's places that have a link in a house.
    bilocal: [Cells; 9],
}

impl<'a> StrongLinks<'a> {
    pub(super) fn new(sheet: &'a Worksheet) -> Self {
        let ends = |mask: u16| [lowest(mask), lowest(mask & (mask - 1))];
        let bivalue = sheet.cells_with(2);
        let mut pairs = Vec::with_capacity(Group::COUNT / 2);
        for cell in each(bivalue) {
            let members = ends(sheet.digits(cell)).map(|digit| Candidate::new(cell, digit));
            pairs.push(Pair { members, side: 0 });
        }
        let in_cells = pairs.len();

        let mut bilocal = [0; 9];
        for (side, first_house) in [(1, 0), (2, 9), (3, 18)] {
            // One long set takes one loop, where nine short ones would each end unpredictably.
            let twos = (first_house..first_house + 9).rev().fold(0, |twos, house| {
                twos << 9 | u128::from(sized(&sheet.spots_by_digit(house), 2..=2))
            });
            for index in each(twos) {
                let (house, digit) = (first_house + index / 9, index % 9);
                let [first, second] = ends(sheet.spots(house, digit));
                let cells = [cell_at(house, first), cell_at(house, second)];
                bilocal[digit] |= 1 << cells[0] | 1 << cells[1];
                let members = cells.map(|cell| Candidate::new(cell, digit));
                pairs.push(Pair { members, side });
            }
        }
        Self {
            sheet,
            pairs,
            in_cells,
            bivalue,
            bilocal,
        }
    }

    fn of(&self, pass: Pass) -> &[Pair] {
        match pass {
            Pass::X => &self.pairs[self.in_cells..],
            Pass::Y => &self.pairs[..self.in_cells],
            Pass::Mixed => &self.pairs,
        }
    }

    /// Each digit's places that have a link in `pass`.
    fn places(&self, pass: Pass) -> [Cells; 9] {
        let within = |cells: Cells| self.sheet.all_places().map(|places| places & cells);
        match pass {
            Pass::X => self.bilocal,
            Pass::Y => within(self.bivalue_without_dead_ends()),
            Pass::Mixed => {
                let bivalue = within(self.bivalue);
                std::array::from_fn(|digit| bivalue[digit] | self.bilocal[digit])
            }
        }
    }

    /// The bivalue cells that lead on by both digits. Only cycles count in the Y pass.
    fn bivalue_without_dead_ends(&self) -> Cells {
        let mut cells = self.bivalue;
        loop {
            let before = cells;
            for Pair { members, .. } in self.of(Pass::Y) {
                let cell = members[0].cell();
                let in_sight = cells & peers(cell);
                let [first, second] =
                    members.map(|it| self.sheet.places(it.digit()) & in_sight == 0);
                cells &= !(Cells::from(first | second) << cell);
            }
            if cells == before {
                return cells;
            }
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) candidate: Candidate,
    /// The other end of its strong link in its cell, box, row and column, or else [`Graph::nobody`].
    pub(super) partners: [Id; 4],
}

/// The candidates that have a strong link in one pass. Any other can only start a chain.
pub(super) struct Graph<'a> {
    pub(super) sheet: &'a Worksheet,
    pub(super) pass: Pass,
    pub(super) nodes: Vec<Node>,
    /// The same candidates, as each digit's cells.
    pub(super) places: [Cells; 9],
    ids: [[Id; 9]; 81],
}

impl<'a> Graph<'a> {
    pub(super) fn new(strong: &StrongLinks<'a>, pass: Pass) -> Self {
        let places = strong.places(pass);
        let len: Id = places.iter().map(|cells| cells.count_ones() as Id).sum();
        let mut graph = Self {
            sheet: strong.sheet,
            pass,
            nodes: Vec::with_capacity(len.into()),
            places,
            ids: [[len; 9]; 81],
        };
        for (digit, cells) in places.into_iter().enumerate() {
            for cell in each(cells) {
                graph.ids[cell][digit] = graph.nodes.len() as Id;
                graph.nodes.push(Node {
                    candidate: Candidate::new(cell, digit),
                    partners: [len; 4],
                });
            }
        }
        for &Pair { members, side } in strong.of(pass) {
            let [first, second] = members.map(|member| graph.id(member));
            if first != len {
                graph.nodes[usize::from(first)].partners[usize::from(side)] = second;
                graph.nodes[usize::from(second)].partners[usize::from(side)] = first;
            }
        }
        graph
    }

    /// The number of every candidate that is not in the graph.
    #[inline]
    pub(super) fn nobody(&self) -> Id {
        self.nodes.len() as Id
    }

    #[inline]
    pub(super) fn id(&self, candidate: Candidate) -> Id {
        self.ids[candidate.cell()][candidate.digit()]
    }

    #[inline]
    pub(super) fn node(&self, id: Id) -> &Node {
        &self.nodes[usize::from(id)]
    }

    /// Whether two digits of one cell are rivals.
    #[inline]
    pub(super) fn has_cell_links(&self) -> bool {
        self.pass != Pass::X
    }
}
