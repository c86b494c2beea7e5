//! One search for every kind of fish.
//!
//! It works back from the candidate to eliminate. Were that true, its peers would lose the digit,
//! which takes care of the fins and of one cover. So it is enough to find n houses whose other
//! places don't overlap and fit in n - 1 houses, and that bound prunes almost everything.

use std::ops::ControlFlow;

use pencilmark_core::{Cell, CellSet, Digit, Grid, House, HouseKind, Sink};
use smallvec::SmallVec;

pub(super) type Houses = SmallVec<[House; 4]>;

/// Which houses a fish may use, and whether it has fins.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// Rows against columns, with no fins.
    Basic,
    /// Rows against columns, with fins.
    Finned,
    /// Rows against columns, with other houses on either side.
    Franken,
    /// Any other mix.
    Mutant,
}

pub(super) struct Fish<S> {
    pub(super) digit: Digit,
    pub(super) bases: Houses,
    pub(super) covers: Houses,
    /// The places in the bases, fins included.
    pub(super) body: S,
    pub(super) fins: S,
    pub(super) losers: S,
}

impl<S: CellSet> Fish<S> {
    pub(super) fn new(grid: &Grid<'_, S>, digit: Digit, bases: Houses, mut covers: Houses) -> Self {
        let (body, shared) = once_and_twice(grid, digit, &bases);
        let (covered, _) = once_and_twice(grid, digit, &covers);
        let fins = (body - covered) | shared;
        covers.sort();
        Self {
            digit,
            bases,
            covers,
            body,
            fins,
            losers: (covered - body) & grid.geometry().common_peers(fins),
        }
    }

    fn kind(&self) -> Kind {
        let has = |houses: &Houses, kind| houses.iter().any(|house| house.kind() == kind);
        let keeps_sides = |base, cover| !has(&self.bases, cover) && !has(&self.covers, base);
        let mut houses = self.bases.iter().chain(&self.covers);
        if !SIDES.iter().any(|&(base, cover)| keeps_sides(base, cover)) {
            Kind::Mutant
        } else if !houses.all(|house| house.kind().is_line()) {
            Kind::Franken
        } else if self.fins.is_empty() {
            Kind::Basic
        } else {
            Kind::Finned
        }
    }
}

/// The digit's places that are in at least one of `houses`, and in at least two.
fn once_and_twice<S: CellSet>(grid: &Grid<'_, S>, digit: Digit, houses: &[House]) -> (S, S) {
    let places = houses.iter().map(|&house| grid.places_in(house, digit));
    places.fold((S::EMPTY, S::EMPTY), |(once, twice), places| {
        (once | places, twice | (once & places))
    })
}

/// The two ways round: the kind of line in the base, and in the cover.
const SIDES: [(HouseKind, HouseKind); 2] = [
    (HouseKind::Row, HouseKind::Column),
    (HouseKind::Column, HouseKind::Row),
];

/// Why the search unwinds.
enum Stop<S> {
    Found(Fish<S>),
    OutOfWork,
}

/// Looks for a fish of one kind and size that eliminates one candidate.
pub(super) struct Finder<'a, S: CellSet> {
    grid: &'a Grid<'a, S>,
    digit: Digit,
    target: Cell,
    kind: Kind,
    size: usize,
    cover_line: HouseKind,
    bases: Houses,
    covers: Houses,
}

impl<'a, S: CellSet> Finder<'a, S> {
    pub(super) fn new(
        grid: &'a Grid<'a, S>,
        digit: Digit,
        target: Cell,
        kind: Kind,
        size: usize,
    ) -> Self {
        Self {
            grid,
            digit,
            target,
            kind,
            size,
            cover_line: HouseKind::Column,
            bases: Houses::new(),
            covers: Houses::new(),
        }
    }

    /// Breaks if the sink calls the search off.
    pub(super) fn find(&mut self, sink: &mut Sink<'_>) -> ControlFlow<(), Option<Fish<S>>> {
        let ways_round = if self.kind == Kind::Mutant { 1 } else { 2 };
        for &(base_line, cover_line) in &SIDES[..ways_round] {
            self.cover_line = cover_line;
            match self.grow(&self.possible_bases(base_line), S::EMPTY, S::EMPTY, sink) {
                ControlFlow::Break(Stop::Found(fish)) => return ControlFlow::Continue(Some(fish)),
                ControlFlow::Break(Stop::OutOfWork) => return ControlFlow::Break(()),
                ControlFlow::Continue(()) => {}
            }
        }
        ControlFlow::Continue(None)
    }

    /// Whether `house` may stand on the side whose lines are of the kind `line`.
    fn admits(&self, house: House, line: HouseKind) -> bool {
        match self.kind {
            Kind::Basic | Kind::Finned => house.kind() == line,
            Kind::Franken => house.kind() == line || !house.kind().is_line(),
            Kind::Mutant => true,
        }
    }

    /// Each house that could be a base, with the places that the target would leave it.
    fn possible_bases(&self, line: HouseKind) -> SmallVec<[(House, S); 9]> {
        let geometry = self.grid.geometry();
        let left = self.grid.places(self.digit) - geometry.peers(self.target);
        let houses = geometry.houses().iter();
        houses
            .filter(|&&house| self.admits(house, line))
            .map(|&house| (house, left & geometry.cells(house)))
            .filter(|(_, places)| !places.is_empty() && !places.contains(self.target))
            .collect()
    }

    /// Covers what is bare of `body`, and then adds a base from `rest`.
    fn grow(
        &mut self,
        rest: &[(House, S)],
        body: S,
        covered: S,
        sink: &mut Sink<'_>,
    ) -> ControlFlow<Stop<S>> {
        sink.spend(2).map_break(|()| Stop::OutOfWork)?;
        let geometry = self.grid.geometry();
        if let Some(bare) = (body - covered).first() {
            if self.covers.len() + 1 == self.size {
                return ControlFlow::Continue(());
            }
            for &cover in geometry.houses_of(bare) {
                if self.admits(cover, self.cover_line) && !self.bases.contains(&cover) {
                    self.covers.push(cover);
                    self.grow(rest, body, covered | geometry.cells(cover), sink)?;
                    self.covers.pop();
                }
            }
        } else if self.bases.len() < self.size {
            for (at, &(base, places)) in rest.iter().enumerate() {
                if !places.intersects(body) && !self.covers.contains(&base) {
                    self.bases.push(base);
                    self.grow(&rest[at + 1..], body | places, covered, sink)?;
                    self.bases.pop();
                }
            }
        } else if let Some(fish) = self.complete() {
            return ControlFlow::Break(Stop::Found(fish));
        }
        ControlFlow::Continue(())
    }

    /// Adds the last cover, through the target, in the way that leaves the fewest fins.
    fn complete(&self) -> Option<Fish<S>> {
        if self.covers.len() + 1 < self.size {
            return None;
        }
        let through_target = self.grid.geometry().houses_of(self.target).iter();
        through_target
            .filter(|&&cover| self.admits(cover, self.cover_line))
            .map(|&cover| {
                let covers = self.covers.iter().copied().chain([cover]).collect();
                Fish::new(self.grid, self.digit, self.bases.clone(), covers)
            })
            .filter(|fish| fish.kind() == self.kind)
            .min_by_key(|fish| fish.fins.len())
    }
}
