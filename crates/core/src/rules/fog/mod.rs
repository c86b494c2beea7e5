//! The rules as far as fog lets a player read them.
//!
//! A clue counts once all its cells are clear. Until then it gives only *glimpses*: weaker clues that
//! follow from what shows of it, however it goes on. A line or a cage that runs into the fog shows
//! which cell it enters next, and no more.

mod partial;

use partial::Partial;

use super::clue::{Form, Site};
use super::primitive::Demand;
use super::{Clue, Rules};
use crate::{Cell, CellSet, Large};

/// What a kind of clue says while some of its cells are covered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Glimpse {
    Nothing,
    /// Each cell is a clue by itself.
    Cells,
    /// Any stretch of the line is a clue of the same kind.
    Stretches,
    /// The same, if the stretch has an end of the line to tell its direction.
    Ends,
    /// No digit repeats on a stretch.
    Run,
    /// No digit repeats in cells that touch.
    Region,
    /// The same, and they add up to no more than the number, if that shows.
    Cage,
    /// What shows of the shaft adds up to no more than the circle.
    Arrow,
    /// What shows of the line is all above, or all below, the circle that it starts from.
    Between,
}

impl Rules {
    /// The rules that show beside the `covered` cells, and for each of their clues, the place of the
    /// one that it follows from.
    pub(crate) fn uncovered(&self, covered: Large) -> (Self, Vec<usize>) {
        let (mut clues, mut origins) = (Vec::new(), Vec::new());
        // Houses are numbered in turn, so after a hidden one the others would get wrong names.
        let mut is_house_hidden = false;
        for site in self.sites() {
            let is_house = !site.cells().is_empty() && self.makes_house(site);
            let peep = Peep { site, covered };
            if peep.is_whole() && !(is_house && is_house_hidden) {
                clues.push(site.clue().clone());
            } else {
                is_house_hidden |= is_house;
                clues.extend(peep.glimpses());
            }
            origins.resize(clues.len(), site.index());
        }
        // Glimpses can take more room than the clues do, and so pass the limit on it.
        let rules = Self::new(self.board().clone(), clues, covered);
        (rules.unwrap_or_else(|_| self.without_clues()), origins)
    }

    fn makes_house(&self, site: Site<'_>) -> bool {
        let mut primitives = self.primitives().iter();
        primitives.any(|own| own.clue() == site.index() && matches!(own.demand(), Demand::House(_)))
    }
}

/// One clue, through the fog.
struct Peep<'a> {
    site: Site<'a>,
    covered: Large,
}

impl Peep<'_> {
    fn is_clear(&self, cell: &Cell) -> bool {
        !self.covered.contains(*cell)
    }

    fn is_whole(&self) -> bool {
        let mut cells = self.site.cells().iter();
        if !self.site.clue().parts().is_empty() {
            return self
                .site
                .parts()
                .all(|site| Self { site, ..*self }.is_whole());
        }
        match self.site.clue().info().form() {
            // These are told in words, or stand outside the grid.
            Form::Grid | Form::Ray | Form::Diagonal => true,
            // Half a dot shows which dot it is.
            Form::Edge | Form::DirectedEdge => cells.any(|cell| self.is_clear(cell)),
            _ => cells.all(|cell| self.is_clear(cell)),
        }
    }

    fn glimpses(&self) -> Vec<Clue> {
        let (clue, cells) = (self.site.clue(), self.site.cells());
        let alike = |cells: &[Cell]| clue.on(cells.iter().copied());
        let backwards = Vec::from_iter(cells.iter().rev().copied());
        let (head, tail) = (self.start_of(cells), self.start_of(&backwards));
        match clue.info().glimpse() {
            Glimpse::Nothing => Vec::new(),
            Glimpse::Cells => {
                let clear = Vec::from_iter(cells.iter().copied().filter(|it| self.is_clear(it)));
                Vec::from_iter((!clear.is_empty()).then(|| alike(&clear)))
            }
            Glimpse::Stretches => self.stretches(cells).map(alike).collect(),
            Glimpse::Ends => {
                let tail = tail.map(|tail| &cells[cells.len() - tail.len()..]);
                head.into_iter().chain(tail).map(alike).collect()
            }
            Glimpse::Run => self.stretches(cells).map(Partial::line).collect(),
            Glimpse::Region => {
                let clear = self.pieces().map(|piece| piece - self.covered);
                clear.map(Partial::region).collect()
            }
            Glimpse::Cage => self.pieces().map(|piece| self.cage(piece)).collect(),
            Glimpse::Arrow => head.into_iter().map(Partial::arrow).collect(),
            Glimpse::Between => head.into_iter().chain(tail).map(Partial::between).collect(),
        }
    }

    /// Each run of clear cells on a line, with the covered cell that it goes on to at either end.
    fn stretches<'c>(&self, line: &'c [Cell]) -> impl Iterator<Item = &'c [Cell]> {
        let is_step = |link: usize| {
            let (down, across) = line[link].offset_to(line[link + 1]);
            down.abs().max(across.abs()) == 1
        };
        let mut stretches = Vec::new();
        let mut start = 0;
        for run in line.chunk_by(|a, b| self.is_clear(a) == self.is_clear(b)) {
            let end = start + run.len();
            if self.is_clear(&run[0]) {
                let before = usize::from(start > 0 && is_step(start - 1));
                let after = usize::from(end < line.len() && is_step(end - 1));
                stretches.push(&line[start - before..end + after]);
            }
            start = end;
        }
        stretches.into_iter().filter(|stretch| stretch.len() > 1)
    }

    /// The stretch that begins the line, if its first cell is clear.
    fn start_of<'c>(&self, line: &'c [Cell]) -> Option<&'c [Cell]> {
        let first = line.first().filter(|first| self.is_clear(first))?;
        let stretch = self.stretches(line).next()?;
        (stretch[0] == *first).then_some(stretch)
    }

    /// Each patch of clear cells, with the covered cells that its outline opens on.
    fn pieces(&self) -> impl Iterator<Item = Large> {
        let (size, all) = (self.site.size(), self.site.cells());
        let all: Large = all.iter().copied().collect();
        let mut unseen = all - self.covered;
        std::iter::from_fn(move || {
            let mut piece = Large::of(unseen.first()?);
            while let Some(cell) = (piece & unseen).first() {
                unseen.remove(cell);
                piece |= size.adjacent(cell).collect::<Large>() & all;
            }
            Some(piece)
        })
    }

    /// The number stands in the first cell of the cage.
    fn cage(&self, piece: Large) -> Clue {
        let corner = self.site.cells().iter().min();
        let is_labelled = corner.is_some_and(|it| self.is_clear(it) && piece.contains(*it));
        Partial::cage(piece, self.site.clue().cage_sum().filter(|_| is_labelled))
    }
}
