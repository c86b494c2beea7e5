//! Unique rectangles and longer loops.
//!
//! ```text
//! ab  ab      Were the loop left with only a and b, swapping them would give a
//! ab  ab+     second solution. So some roof cell (+) takes an extra digit.
//! ```

use std::ops::ControlFlow;

use smallvec::SmallVec;

use super::Escape;
use super::subsets::{Unions, union_of};
use crate::changes::Changes;
use crate::deduction::{Deduction, Pattern, Tenths, Visit};
use crate::layout::{
    ALL_NINE, Cell, Cells, Digits, House, cells_at, common_houses, common_peers, count, each,
    house_cells, houses_of, ones, peers, spots_in,
};
use crate::sheet::Worksheet;

#[derive(Clone, Debug)]
pub(crate) struct UniqueLoop {
    /// The cells in walking order.
    pub(crate) cells: SmallVec<[Cell; 8]>,
    pub(crate) digits: Digits,
    pub(crate) escape: Escape,
}

/// All instances compete: the lowest rating, then the lowest type, then the first found.
pub(crate) fn scan(sheet: &Worksheet, _: Changes, visit: Visit<'_>) -> ControlFlow<()> {
    let mut walk = Walk {
        sheet,
        digits: 0,
        path: SmallVec::new(),
        seen: Vec::new(),
        found: Vec::new(),
    };
    let mut earlier_starts = 0;
    for start in each(sheet.cells_with(2)) {
        walk.digits = sheet.digits(start);
        // A loop through an earlier start has been met already.
        let open =
            ones(walk.digits).fold(!earlier_starts, |open, digit| open & sheet.places(digit));
        if let Some(open) = without_dead_ends(open, start) {
            walk.enter(
                start,
                Progress {
                    open,
                    ..Progress::default()
                },
            );
        }
        earlier_starts |= 1 << start;
    }
    walk.found.sort_by_key(|(rank, _)| *rank);
    walk.found
        .into_iter()
        .try_for_each(|(_, deduction)| visit(deduction))
}

/// What is left of `cells` once each has another in all its houses, as on a loop, if `start` is.
fn without_dead_ends(mut cells: Cells, start: Cell) -> Option<Cells> {
    loop {
        let is_lonely = |cell: Cell| {
            let others = cells & !(1 << cell);
            let [block, row, column] =
                houses_of(cell).map(|house| house_cells(house) & others == 0);
            block | row | column
        };
        if is_lonely(start) {
            return None;
        }
        let lonely = each(cells).fold(0, |lonely, cell| {
            lonely | Cells::from(is_lonely(cell)) << cell
        });
        if lonely == 0 {
            return Some(cells);
        }
        cells &= !lonely;
    }
}

struct Walk<'a> {
    sheet: &'a Worksheet,
    digits: Digits,
    path: SmallVec<[Cell; 8]>,
    /// The cells of each loop so far: a loop is met once in each direction, at least.
    seen: Vec<Cells>,
    found: Vec<((Tenths, u8), Deduction)>,
}

#[derive(Clone, Copy, Default)]
struct Progress {
    /// The cells that may still join the path.
    open: Cells,
    visited: Cells,
    /// The cells that can no longer take an even position, and an odd one.
    barred: [Cells; 2],
    /// The houses that hold just one cell of the path.
    unpaired: u32,
    roof: Cells,
    roof_size: usize,
    extras: Digits,
}

impl Walk<'_> {
    fn enter(&mut self, cell: Cell, mut progress: Progress) {
        let extras = self.sheet.digits(cell) & !self.digits;
        if extras != 0 {
            progress.roof |= 1 << cell;
            progress.roof_size += 1;
            progress.extras |= extras;
        }
        let (parity, next_parity) = (self.path.len() % 2, (self.path.len() + 1) % 2);
        progress.visited |= 1 << cell;
        progress.barred[parity] |= peers(cell);
        if progress.roof_size == 2 && extras != 0 {
            progress.open &= self.with_no_extra_but(progress.extras);
        }
        progress.open &= !(progress.visited | progress.barred[0] & progress.barred[1]);
        let next_cells = progress.open & !progress.barred[next_parity];
        let mut is_dead_end = false;
        for house in houses_of(cell) {
            progress.unpaired ^= 1 << house;
            is_dead_end |=
                progress.unpaired & 1 << house != 0 && house_cells(house) & next_cells == 0;
        }
        is_dead_end = is_dead_end
            || ones(progress.unpaired).any(|house| house_cells(house) & progress.open == 0);
        if is_dead_end {
            return;
        }

        self.path.push(cell);
        if progress.unpaired == 0 && peers(cell) & 1 << self.path[0] != 0 {
            self.close(progress);
        }
        let mut untried = next_cells;
        for house in houses_of(cell) {
            each(house_cells(house) & untried).for_each(|next| self.enter(next, progress));
            untried &= !house_cells(house);
        }
        self.path.pop();
    }

    /// The cells that can join a roof of two with these `extras`: a larger one has just one digit.
    fn with_no_extra_but(&self, extras: Digits) -> Cells {
        let allowed = self.digits | if count(extras) == 1 { extras } else { 0 };
        !ones(ALL_NINE & !allowed).fold(0, |cells, digit| cells | self.sheet.places(digit))
    }

    fn close(&mut self, progress: Progress) {
        if progress.roof == 0 || self.seen.contains(&progress.visited) {
            return;
        }
        self.seen.push(progress.visited);
        if progress.roof_size == 1 {
            return self.record(progress, Escape::OneCell);
        }
        if count(progress.extras) == 1 {
            self.record(progress, Escape::OneDigit);
        } else {
            for size in 2..=4 {
                for house in common_houses(progress.roof) {
                    self.naked_sets(progress, house, size);
                    self.hidden_sets(progress, house, size);
                }
            }
        }
        if progress.roof_size == 2 {
            let confined = ones(self.digits).find_map(|digit| {
                let mut houses = common_houses(progress.roof);
                let house = houses.find(|&house| count(self.sheet.spots(house, digit)) == 2)?;
                Some(Escape::Confined { house, digit })
            });
            confined
                .into_iter()
                .for_each(|escape| self.record(progress, escape));
        }
    }

    fn naked_sets(&mut self, progress: Progress, house: House, size: usize) {
        if self.sheet.empty_in(house) < 2 * size {
            return;
        }
        let masks = self.sheet.digits_by_spot(house);
        let roof = spots_in(house, progress.roof);
        let in_both = ones(roof).fold(progress.extras, |digits, spot| digits & masks[spot]);
        let unions = Unions::new(&masks, size);
        let _ = unions.choose(
            size - 1,
            unions.undecided() & !roof,
            progress.extras,
            |spots, digits| {
                if union_of(&masks, spots) | in_both == digits {
                    let cells = cells_at(house, spots);
                    self.record(
                        progress,
                        Escape::NakedSet {
                            house,
                            cells,
                            digits,
                        },
                    );
                }
                ControlFlow::Continue(())
            },
        );
    }

    fn hidden_sets(&mut self, progress: Progress, house: House, size: usize) {
        if self.sheet.empty_in(house) <= 2 * size {
            return;
        }
        let roof = spots_in(house, progress.roof);
        let masks = self.sheet.spots_by_digit(house).map(|spots| spots & !roof);
        let unplaced = (0..9).fold(0, |digits, digit| {
            digits | u16::from(masks[digit] != 0) << digit
        });
        let pool = unplaced & !self.digits & !progress.extras;
        let seed = union_of(&masks, self.digits);
        let _ = Unions::new(&masks, size - 1).choose(size - 2, pool, seed, |further, spots| {
            let (cells, digits) = (cells_at(house, spots), further | self.digits);
            self.record(
                progress,
                Escape::HiddenSet {
                    house,
                    cells,
                    digits,
                },
            );
            ControlFlow::Continue(())
        });
    }

    fn record(&mut self, progress: Progress, escape: Escape) {
        let Progress { roof, extras, .. } = progress;
        let (targets, doomed, added) = match escape {
            Escape::OneCell => (roof, self.digits, 0),
            Escape::OneDigit => (common_peers(roof), extras, 0),
            Escape::NakedSet {
                house,
                cells,
                digits,
            } => (
                house_cells(house) & !cells & !roof,
                digits,
                count(digits) - 1,
            ),
            Escape::HiddenSet { cells, digits, .. } => {
                (cells, ALL_NINE & !digits, count(digits) - 2)
            }
            Escape::Confined { digit, .. } => (roof, self.digits & !(1 << digit), 0),
        };
        let base = match self.path.len() {
            4 => 45,
            6 => 46,
            8 => 47,
            _ => 50,
        };
        let rating = base + added as Tenths;
        let found = Deduction::eliminating(self.sheet.candidates(targets, doomed), rating, || {
            Pattern::UniqueLoop(Box::new(UniqueLoop {
                cells: self.path.clone(),
                digits: self.digits,
                escape,
            }))
        });
        // In floating point, 4.6 + 0.1 and 4.6 + 0.3 fall just short of 4.7 and 4.9.
        let rounds_down = base == 46 && added % 2 == 1;
        let precedence = if rounds_down { 0 } else { escape.type_number() };
        self.found
            .extend(found.map(|deduction| ((rating, precedence), deduction)));
    }
}
