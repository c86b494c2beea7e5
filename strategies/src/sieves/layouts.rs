//! The ways to lay one digit out over the whole grid.

use std::cell::RefCell;
use std::rc::Rc;

use pencilmark_core::{Cell, CellSet, Digit, Geometry, Grid, HouseKind, View};
use smallvec::{SmallVec, smallvec};

/// The candidates that reasoning about their own digit alone might eliminate.
///
/// A candidate that is part of a complete layout of its digit is safe from every fish, colouring
/// and single-digit chain. Few are not, so one search here spares those strategies most of theirs.
pub(crate) struct Suspects<S: CellSet>(S::PerDigit<S>);

impl<S: CellSet> Suspects<S> {
    pub(crate) fn of(view: &View<'_, S>) -> Rc<Self> {
        view.cached(|| {
            let grid = view.grid();
            let memory = view.lasting(|| RefCell::new(Memory::for_each_digit(view)));
            let mut suspects = S::per_digit(S::EMPTY);
            for (digit, memory) in grid.size().digits().iter().zip(&mut *memory.borrow_mut()) {
                suspects[digit.index()] = memory.suspects(grid, digit);
            }
            Self(suspects)
        })
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.by_digit().next().is_none()
    }

    /// Each digit that has suspects, with their cells.
    pub(crate) fn by_digit(&self) -> impl Iterator<Item = (Digit, S)> {
        let cells = self.0.as_ref().iter().enumerate();
        cells
            .filter(|(_, cells)| !cells.is_empty())
            .map(|(index, &cells)| (Digit::from_index(index), cells))
    }
}

/// What earlier searches found of one digit. Candidates only ever go, so much of it still holds.
struct Memory<S> {
    layouts: SmallVec<[S; 12]>,
    unused: S,
}

impl<S: CellSet> Memory<S> {
    fn for_each_digit(view: &View<'_, S>) -> Vec<Self> {
        let size = view.grid().size();
        let mut homes = S::per_digit(S::EMPTY);
        if let Some(solution) = view.solution() {
            for cell in view.grid().open() {
                homes[solution.digit(cell).index()].insert(cell);
            }
        }
        let knowing = |digit: Digit| Self {
            layouts: smallvec![homes[digit.index()]],
            unused: S::EMPTY,
        };
        size.digits().iter().map(knowing).collect()
    }

    fn suspects(&mut self, grid: &Grid<'_, S>, digit: Digit) -> S {
        let places = grid.places(digit);
        let possible = places | grid.filled(digit);
        self.layouts.retain(|layout| layout.is_subset(possible));
        let unvouched = self.layouts.iter().fold(places, |rest, &used| rest - used);
        // On a large grid the search costs more than it saves.
        if unvouched.is_subset(self.unused) || !grid.size().is_small() || !has_all_rows(grid) {
            return unvouched;
        }
        let mut search = Layouts::new(grid, digit, places - self.unused);
        search.unused &= unvouched;
        while let Some(cell) = search.unused.first() {
            if search.can_use(cell).0 {
                self.layouts.push(search.latest);
            } else {
                self.unused.insert(cell);
            }
            search.unused.remove(cell);
        }
        places & self.unused
    }
}

/// A search for layouts: one place in every house that lacks the digit, and no two of them peers.
pub(crate) struct Layouts<'a, S: CellSet> {
    geometry: &'a Geometry<S>,
    places: S,
    filled: S,
    /// The places in each row that lacks the digit.
    rows: SmallVec<[S; 9]>,
    /// The places that no layout has used so far.
    unused: S,
    /// The last layout found.
    latest: S,
    nodes: u64,
}

impl<'a, S: CellSet> Layouts<'a, S> {
    /// The search for one place gives up here and counts it as used. Nine rows never take so long.
    const MOST_NODES: u64 = 1 << 17;

    pub(crate) fn new(grid: &'a Grid<'a, S>, digit: Digit, places: S) -> Self {
        let (geometry, filled) = (grid.geometry(), grid.filled(digit));
        let rows = geometry.houses()[..grid.size().side()].iter();
        let rows = rows.map(|&row| geometry.cells(row));
        Self {
            geometry,
            places,
            filled,
            rows: rows
                .filter(|row| !row.intersects(filled))
                .map(|row| row & places)
                .collect(),
            unused: places,
            latest: S::EMPTY,
            nodes: 0,
        }
    }

    /// Whether some layout uses `cell`, and the work that it took to tell.
    pub(crate) fn can_use(&mut self, cell: Cell) -> (bool, u64) {
        if !self.unused.contains(cell) {
            return (true, 0);
        }
        self.nodes = 0;
        let found = self.extend(0, S::EMPTY, self.places - self.geometry.peers(cell));
        (found, self.nodes)
    }

    fn extend(&mut self, depth: usize, chosen: S, free: S) -> bool {
        self.nodes += 1;
        if self.nodes > Self::MOST_NODES {
            return true;
        }
        let Some(&row) = self.rows.get(depth) else {
            return self.finish(chosen);
        };
        // Trying unused places first lets each layout vouch for as many as it can.
        for options in [row & free & self.unused, (row & free) - self.unused] {
            for cell in options {
                if self.extend(
                    depth + 1,
                    chosen.with(cell),
                    free - self.geometry.peers(cell),
                ) {
                    return true;
                }
            }
        }
        false
    }

    fn finish(&mut self, chosen: S) -> bool {
        // Houses that tile the grid have their copy by now. A diagonal, say, may have been missed.
        let mut others = self
            .geometry
            .houses()
            .iter()
            .rev()
            .take_while(|house| house.kind() > HouseKind::Region);
        let is_whole =
            others.all(|&house| self.geometry.cells(house).intersects(chosen | self.filled));
        if is_whole {
            self.unused -= chosen;
            self.latest = chosen;
        }
        is_whole
    }
}

/// The search fills the grid a row at a time.
fn has_all_rows<S: CellSet>(grid: &Grid<'_, S>) -> bool {
    let rows = grid.geometry().houses_of_kind(HouseKind::Row);
    rows.len() == grid.size().side() && grid.size().is_square()
}
