//! The search for the minimal-lexicographic form.
//!
//! The form is built a row at a time, keeping every arrangement that ties for the least rows so far.
//! Columns and stacks that have been blank so far are *loose*: they come first, in an order that is left
//! open until a given tells them apart. So a sparse grid has few ties, however many orders its blanks have.

use std::array;
use std::cmp::Ordering;

use pencilmark_core::Puzzle;

use super::NoCanonicalForm;
use super::group::{Blocks, turned_givens};

const MAX_SIDE: usize = 25;
const MAX_STACKS: usize = MAX_SIDE / 2;

/// Limits on memory and time. A 9×9 grid with boxes and no clash stays far below both.
const MAX_TIES: usize = 400_000;
const MAX_BRANCHES: usize = 20_000_000;

/// Numbers the digits in order of appearance.
#[derive(Clone, Copy, Default)]
pub(super) struct Labels {
    by_value: [u8; MAX_SIDE + 1],
    used: u8,
}

impl Labels {
    /// The label of `value`. A blank, 0, stays 0.
    pub(super) fn of(&mut self, value: u8) -> u8 {
        let label = &mut self.by_value[usize::from(value)];
        if value != 0 && *label == 0 {
            self.used += 1;
            *label = self.used;
        }
        *label
    }
}

/// Which stacks, and which columns of each, are loose. They are the first so many.
#[derive(Clone, Copy)]
struct Loose {
    stacks: u8,
    /// By the stack's place in the original grid.
    columns: [u8; MAX_STACKS],
}

/// The choices that lead to the first rows of a form.
#[derive(Clone, Copy)]
struct Arrangement<'a> {
    grid: &'a [u8],
    used_rows: u32,
    last_row: u8,
    stacks: [u8; MAX_STACKS],
    /// Each stack's columns in their new order, kept at the stack's original place.
    columns: [u8; MAX_SIDE],
    loose: Loose,
    labels: Labels,
}

/// The row being laid out, and what was loose before it.
struct Row<'a> {
    values: &'a [u8],
    was_loose: Loose,
}

struct Minimiser<'a> {
    side: usize,
    blocks: Blocks,
    least_row: [u8; MAX_SIDE],
    ties: Vec<Arrangement<'a>>,
    branches: usize,
}

/// The least line of any arrangement of `puzzle`, with 0 for a blank, and how many arrangements give it.
///
/// Arrangements that only swap blank lines count as one.
pub(super) fn least_line(
    puzzle: &Puzzle,
    blocks: Blocks,
) -> Result<(Vec<u8>, usize), NoCanonicalForm> {
    let side = puzzle.size().side();
    let turns = blocks.turns().iter();
    let grids: Vec<Vec<u8>> = turns.map(|&turn| turned_givens(puzzle, turn)).collect();
    let start = |grid| Arrangement {
        grid,
        used_rows: 0,
        last_row: 0,
        stacks: array::from_fn(|at| at as u8),
        columns: array::from_fn(|at| at as u8),
        loose: Loose {
            stacks: (side / blocks.width) as u8,
            columns: [blocks.width as u8; MAX_STACKS],
        },
        labels: Labels::default(),
    };
    let mut search = Minimiser {
        side,
        blocks,
        least_row: [u8::MAX; MAX_SIDE],
        ties: grids.iter().map(Vec::as_slice).map(start).collect(),
        branches: 0,
    };
    let mut line = Vec::with_capacity(side * side);
    for _ in 0..side {
        search.least_row.fill(u8::MAX);
        for arrangement in std::mem::take(&mut search.ties) {
            search.try_next_rows(&arrangement)?;
        }
        line.extend(&search.least_row[..side]);
    }
    Ok((line, search.ties.len()))
}

impl<'a> Minimiser<'a> {
    fn try_next_rows(&mut self, from: &Arrangement<'a>) -> Result<(), NoCanonicalForm> {
        let (side, height) = (self.side, self.blocks.height);
        let is_unused = |row: &usize| from.used_rows & (1 << row) == 0;
        let is_blank = |row: usize, count: usize| {
            let values = &from.grid[row * side..][..count * side];
            values.iter().all(|&value| value == 0)
        };
        let starts_band = (from.used_rows.count_ones() as usize).is_multiple_of(height);
        let is_open = |top: &usize| match starts_band {
            true => is_unused(top),
            false => *top == usize::from(from.last_row) / height * height,
        };
        // Blank bands are all alike, as are the blank rows of a band: one of each will do.
        let mut has_blank_band = false;
        for top in (0..side).step_by(height).filter(is_open) {
            if is_blank(top, height) && std::mem::replace(&mut has_blank_band, true) {
                continue;
            }
            let mut has_blank_row = false;
            for row in (top..top + height).filter(is_unused) {
                if !(is_blank(row, 1) && std::mem::replace(&mut has_blank_row, true)) {
                    self.try_row(*from, row)?;
                }
            }
        }
        Ok(())
    }

    /// Moves the loose stacks and columns that have a given in `row` behind those that stay loose.
    fn try_row(&mut self, mut next: Arrangement<'a>, row: usize) -> Result<(), NoCanonicalForm> {
        let width = self.blocks.width;
        let values = &next.grid[row * self.side..][..self.side];
        let was_loose = next.loose;
        next.used_rows |= 1 << row;
        next.last_row = row as u8;
        let stacks = next.columns[..self.side].chunks_mut(width);
        for (columns, loose) in stacks.zip(&mut next.loose.columns) {
            let columns = &mut columns[..usize::from(*loose)];
            *loose = move_to_front(columns, |column| values[column] == 0);
        }
        let stacks = &mut next.stacks[..usize::from(was_loose.stacks)];
        next.loose.stacks = move_to_front(stacks, |stack| {
            usize::from(next.loose.columns[stack]) == width
        });
        self.choose_stack(next, &Row { values, was_loose }, 0)
    }

    /// Tries each stack that can stand at `place`.
    fn choose_stack(
        &mut self,
        mut next: Arrangement<'a>,
        row: &Row<'_>,
        place: usize,
    ) -> Result<(), NoCanonicalForm> {
        if place * self.blocks.width == self.side {
            self.ties.push(next);
            return Ok(());
        }
        for other in rivals(place, next.loose.stacks, row.was_loose.stacks) {
            next.stacks.swap(place, other);
            self.choose_column(next, row, place, 0)?;
        }
        Ok(())
    }

    /// Tries each column that can stand at `offset` in the stack at `place`.
    fn choose_column(
        &mut self,
        mut next: Arrangement<'a>,
        row: &Row<'_>,
        place: usize,
        offset: usize,
    ) -> Result<(), NoCanonicalForm> {
        let width = self.blocks.width;
        if offset == width {
            return self.choose_stack(next, row, place + 1);
        }
        self.branches += 1;
        if self.branches > MAX_BRANCHES || self.ties.len() > MAX_TIES {
            return Err(NoCanonicalForm::TooManyTies);
        }
        let stack = usize::from(next.stacks[place]);
        let (left, labels) = (stack * width, next.labels);
        for other in rivals(
            offset,
            next.loose.columns[stack],
            row.was_loose.columns[stack],
        ) {
            next.columns.swap(left + offset, left + other);
            next.labels = labels;
            let column = usize::from(next.columns[left + offset]);
            if self.keeps_up(place * width + offset, next.labels.of(row.values[column])) {
                self.choose_column(next, row, place, offset + 1)?;
            }
        }
        Ok(())
    }

    /// Whether `label` is the least yet seen at `at`. A new least puts the earlier ties out of the race.
    fn keeps_up(&mut self, at: usize, label: u8) -> bool {
        let order = label.cmp(&self.least_row[at]);
        if order == Ordering::Less {
            self.least_row[at] = label;
            self.least_row[at + 1..].fill(u8::MAX);
            self.ties.clear();
        }
        order != Ordering::Greater
    }
}

/// The places whose occupant may take `place`. There is a choice only among those that this row has settled.
fn rivals(place: usize, loose: u8, was_loose: u8) -> std::ops::Range<usize> {
    let settled = usize::from(loose)..usize::from(was_loose);
    if settled.contains(&place) {
        place..settled.end
    } else {
        place..place + 1
    }
}

/// Moves the items that pass `test` to the front, and counts them.
fn move_to_front(items: &mut [u8], test: impl Fn(usize) -> bool) -> u8 {
    let mut count = 0;
    for at in 0..items.len() {
        if test(items[at].into()) {
            items.swap(count, at);
            count += 1;
        }
    }
    count as u8
}
