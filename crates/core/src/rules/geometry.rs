use smallvec::SmallVec;

use crate::{Cell, CellSet, House, HouseKind, Rules, Size};

/// The houses and peers of some [`Rules`], as tables. A variant changes their contents, never the code that reads them.
#[derive(Debug)]
pub struct Geometry<S: CellSet> {
    size: Size,
    all: S,
    /// Sorted, so that each kind is a run.
    houses: Vec<House>,
    /// By house, as far as the last that there is.
    house_cells: Vec<S>,
    houses_of: Vec<SmallVec<[House; 8]>>,
    peers: Box<S::PerCell<S>>,
    intersections: Vec<Intersection<S>>,
}

/// Two houses that share at least two cells, such as a box and a row.
#[derive(Clone, Copy, Debug)]
pub struct Intersection<S> {
    /// The houses. A row or a column comes before any other kind.
    pub houses: [House; 2],
    /// The cells in both.
    pub cells: S,
}

impl<S: CellSet> Geometry<S> {
    pub(crate) fn new(rules: &Rules) -> Self {
        let size = rules.size();
        let mut geometry = Self {
            size,
            all: size.all_cells().collect(),
            houses: rules.houses().map(|(house, _)| house).collect(),
            house_cells: Vec::new(),
            houses_of: vec![SmallVec::new(); size.slots()],
            peers: Box::new(S::per_cell(S::EMPTY)),
            intersections: Vec::new(),
        };
        geometry.houses.sort();
        let slots = geometry.houses.last().map_or(0, |last| last.index() + 1);
        geometry.house_cells.resize(slots, S::EMPTY);
        for (house, cells) in rules.houses() {
            geometry.house_cells[house.index()] = cells.iter().copied().collect();
            geometry.make_peers(cells);
            for cell in cells {
                geometry.houses_of[cell.index()].push(house);
            }
        }
        for cells in rules.differing() {
            geometry.make_peers(cells);
        }
        geometry.intersections = geometry.find_intersections();
        geometry
    }

    fn make_peers(&mut self, cells: &[Cell]) {
        let together: S = cells.iter().copied().collect();
        for &cell in cells {
            self.peers[cell.index()] |= together.without(cell);
        }
    }

    fn find_intersections(&self) -> Vec<Intersection<S>> {
        let mut intersections = Vec::new();
        for (at, &later) in self.houses.iter().enumerate() {
            for &earlier in &self.houses[..at] {
                let cells = self.cells(earlier) & self.cells(later);
                if cells.len() >= 2 {
                    let houses = [earlier, later];
                    intersections.push(Intersection { houses, cells });
                }
            }
        }
        intersections
    }

    /// The size of the grid.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// Every cell.
    #[inline]
    pub fn all(&self) -> S {
        self.all
    }

    /// Every house: rows, then columns, then the rest.
    #[inline]
    pub fn houses(&self) -> &[House] {
        &self.houses
    }

    /// The houses of one kind. There may be none, as for boxes in a jigsaw.
    #[inline]
    pub fn houses_of_kind(&self, kind: HouseKind) -> &[House] {
        let start = self.houses.partition_point(|house| house.kind() < kind);
        let end = self.houses.partition_point(|house| house.kind() <= kind);
        &self.houses[start..end]
    }

    /// The houses around `cell`: its row, its column, then the rest.
    #[inline]
    pub fn houses_of(&self, cell: Cell) -> &[House] {
        &self.houses_of[cell.index()]
    }

    /// The houses that hold all of `cells`. There are none for the empty set.
    #[inline]
    pub fn houses_around(&self, cells: S) -> impl Iterator<Item = House> {
        let houses = cells.first().map_or(&[][..], |cell| self.houses_of(cell));
        let holds_all = move |house: &House| cells.is_subset(self.cells(*house));
        houses.iter().copied().filter(holds_all)
    }

    /// The cells of `house`.
    #[inline(always)]
    pub fn cells(&self, house: House) -> S {
        let cells = self.house_cells.get(house.index());
        cells.copied().unwrap_or(S::EMPTY)
    }

    /// The cells that may not hold the same digit as `cell`, by a house or a clue.
    #[inline(always)]
    pub fn peers(&self, cell: Cell) -> S {
        self.peers[cell.index()]
    }

    /// The cells that are peers of every one of `cells`.
    #[inline]
    pub fn common_peers(&self, cells: S) -> S {
        let narrow = |common, cell| common & self.peers(cell);
        cells.iter().fold(self.all, narrow)
    }

    /// Every pair of houses that share two cells or more.
    #[inline]
    pub fn intersections(&self) -> &[Intersection<S>] {
        &self.intersections
    }
}
