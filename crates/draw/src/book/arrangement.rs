//! How many grids share a page, and how large they are.

use super::compositor::Compositor;
use super::entry::Entry;
use super::{Book, PerPage};
use crate::render::scene::Point;

/// Columns and rows, from the closest packing to the loosest.
const FOR_PUZZLES: &[(usize, usize)] = &[(2, 2), (1, 2), (1, 1)];
const FOR_SOLUTIONS: &[(usize, usize)] = &[(3, 4), (3, 3), (2, 3), (2, 2), (1, 2), (1, 1)];

/// A grid gives up no more than this share of its width to the rules below it.
const MOST_FOR_RULES: f32 = 0.3;

/// Between two slots, across and down.
const GAP: Point = Point::new(20.0, 18.0);

/// Equal slots in rows and columns, with a grid of one size in each.
#[derive(Clone, Copy)]
pub(super) struct Arrangement {
    pub(super) columns: usize,
    pub(super) rows: usize,
    /// The width of a grid, with its outside clues.
    pub(super) length: f32,
    /// The height of the tallest grid, with its words.
    height: f32,
}

/// The body of a page, to be filled with grids.
pub(super) struct Arranger<'a> {
    pub(super) book: &'a Book,
    pub(super) compositor: &'a Compositor<'a>,
    pub(super) body: Point,
}

impl Arranger<'_> {
    /// How to set the next of `entries`: as their layout asks, or else as closely as serves a reader.
    /// There is none if even a whole page can't hold the first with its rules.
    pub(super) fn arrange(&self, entries: &[Entry<'_>]) -> Option<Arrangement> {
        let are_solutions = entries.first()?.solution.is_some();
        let asked = entries[0].layout.per_page.filter(|_| !are_solutions);
        let asked = asked.and_then(|per_page| self.fit(entries, per_page.columns_and_rows()));
        let is_comfortable = |arrangement: &Arrangement| {
            let mut shown = entries.iter().take(arrangement.capacity());
            arrangement.capacity() == 1
                || shown.all(|it| it.cell(arrangement.length) >= it.least_cell())
        };
        let shapes = if are_solutions {
            FOR_SOLUTIONS
        } else {
            FOR_PUZZLES
        };
        let mut possible = shapes.iter().filter_map(|&shape| self.fit(entries, shape));
        asked.or_else(|| possible.find(is_comfortable))
    }

    /// The largest grids that leave room for their words.
    fn fit(&self, entries: &[Entry<'_>], (columns, rows): (usize, usize)) -> Option<Arrangement> {
        let entries = &entries[..entries.len().min(columns * rows)];
        let slot = self.slot(columns, rows);
        let above = entries.first()?.above();
        let longest = slot.x.min(slot.y - above).floor();

        let lengths = (0..).map(|step| longest - 4.0 * step as f32);
        let lengths = lengths.take_while(|&length| length > longest * (1.0 - MOST_FOR_RULES));
        let mut arrangements = lengths.map(|length| {
            let depth = |entry: &Entry<'_>| {
                entry.depth(length) + entry.below(self.compositor, length).height
            };
            let height = above + entries.iter().map(depth).fold(0.0, f32::max);
            Arrangement {
                columns,
                rows,
                length,
                height,
            }
        });
        arrangements.find(|arrangement| arrangement.height <= slot.y)
    }

    fn slot(&self, columns: usize, rows: usize) -> Point {
        let share = |whole: f32, gap: f32, parts: usize| (whole + gap) / parts as f32 - gap;
        Point::new(
            share(self.body.x, GAP.x, columns),
            share(self.body.y, GAP.y, rows),
        )
    }

    /// The top left corner of the entry in this place, which is centred in its slot.
    pub(super) fn corner(&self, arrangement: Arrangement, place: usize) -> Point {
        let slot = self.slot(arrangement.columns, arrangement.rows);
        let pitch = slot + GAP;
        let (column, row) = (place % arrangement.columns, place / arrangement.columns);
        let spare = slot - Point::new(arrangement.length, arrangement.height);
        Point::new(column as f32 * pitch.x, row as f32 * pitch.y) + spare * 0.5
    }
}

impl Arrangement {
    pub(super) fn capacity(self) -> usize {
        self.columns * self.rows
    }
}

impl PerPage {
    fn columns_and_rows(self) -> (usize, usize) {
        match self {
            Self::One => (1, 1),
            Self::Two => (1, 2),
            Self::Four => (2, 2),
            Self::Six => (2, 3),
        }
    }
}
