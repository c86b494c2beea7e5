//! Full grids by formula, for large grids with more houses than a search can fill.
//!
//! A digit is a pair. Its first half adds the cell's band to its column within the box, and its
//! second half adds the row within the box to the cell's stack:
//!
//! ```text
//! digit = (band + column in box,  row in box + stack)
//! ```
//!
//! Rows, columns, boxes and disjoint groups then hold each pair once. Boxes do not depend on what
//! counts as a stack, so under windoku the columns of a window are taken as one. Any relabelling
//! of the four parts keeps all that, and some relabelling may meet the other rules too.

use pencilmark_core::{Cell, Digit, HouseKind, Position, Rules, Size, Solution};
use rand_chacha::rand_core::RngCore;

const TRIES: usize = 20_000;

/// A solution of `position`, if it is large, all but empty, and under rules that the formula can meet.
pub(super) fn solve(position: &Position, random: &mut impl RngCore) -> Option<Solution> {
    let (size, rules) = (position.size(), position.rules());
    let filled = size.cells().filter(|&cell| position.digit(cell).is_some());
    let has_boxes = rules
        .houses()
        .any(|(house, _)| house.kind() == HouseKind::Box);
    let is_crowded = size.side() > 9 && has_boxes && !rules.is_plain() && rules.board().is_square();
    if !is_crowded || !rules.treats_digits_alike() || filled.count() > size.side() {
        return None;
    }
    let stacks = stacks(rules);
    let mut formulas = (0..TRIES).map(|_| Formula::new(size, &stacks, random));
    let formula = formulas.find(|formula| formula.obeys(rules))?;
    formula.relabelled_for(position)
}

/// By column: a stack for it, such that a window lies in one, and each has every place in a box once.
fn stacks(rules: &Rules) -> Vec<usize> {
    let (side, width) = (rules.size().side(), rules.size().box_columns());
    let windows = rules
        .houses()
        .filter(|own| own.0.kind() == HouseKind::Window);
    let mut lefts: Vec<usize> = windows.map(|(_, cells)| cells[0].column()).collect();
    lefts.sort();
    lefts.dedup();
    // By place in a box: the stack that the next column outside a window gets.
    let mut next_free = vec![lefts.len(); width];
    let stack = |column: usize| {
        let window = lefts
            .iter()
            .position(|&left| (left..left + width).contains(&column));
        window.unwrap_or_else(|| {
            next_free[column % width] += 1;
            next_free[column % width] - 1
        })
    };
    (0..side).map(stack).collect()
}

struct Formula {
    size: Size,
    /// What each row and each column adds to the two halves.
    rows: Vec<[usize; 2]>,
    columns: Vec<[usize; 2]>,
}

impl Formula {
    fn new(size: Size, stacks: &[usize], random: &mut impl RngCore) -> Self {
        let (height, width) = (size.box_rows(), size.box_columns());
        let [bands, box_columns, box_rows, stack_names] =
            [width, width, height, height].map(|count| {
                let mut names: Vec<usize> = (0..count).collect();
                names.sort_by_cached_key(|_| random.next_u32());
                names
            });
        let row = |row: usize| [bands[row / height], box_rows[row % height]];
        let column = |column: usize| [box_columns[column % width], stack_names[stacks[column]]];
        Self {
            size,
            rows: (0..size.side()).map(row).collect(),
            columns: (0..size.side()).map(column).collect(),
        }
    }

    fn pair(&self, cell: Cell) -> usize {
        // No relabelling of a cycle of even length can serve a diagonal.
        let add = |a: usize, b: usize, count: usize| match count.is_power_of_two() {
            true => a ^ b,
            false => (a + b) % count,
        };
        let (row, column) = (self.rows[cell.row()], self.columns[cell.column()]);
        let (height, width) = (self.size.box_rows(), self.size.box_columns());
        add(row[0], column[0], width) * height + add(row[1], column[1], height)
    }

    fn obeys(&self, rules: &Rules) -> bool {
        let differ = |cells: &[Cell]| {
            let pairs = cells
                .iter()
                .fold(0_u32, |pairs, &cell| pairs | 1 << self.pair(cell));
            pairs.count_ones() as usize == cells.len()
        };
        let houses = rules.houses().filter(|own| own.0.kind() > HouseKind::Box);
        let groups = rules.distinct_groups().map(|group| group.cells());
        houses.map(|(_, cells)| cells).chain(groups).all(differ)
    }

    /// Gives each pair a digit that all its cells allow.
    fn relabelled_for(&self, position: &Position) -> Option<Solution> {
        let mut allowed = vec![self.size.digits(); self.size.side()];
        for cell in self.size.cells() {
            allowed[self.pair(cell)] &= position.possible(cell);
        }
        let mut unused = self.size.digits();
        let take = |&digits: &_| {
            (unused & digits)
                .first()
                .inspect(|&digit| unused.remove(digit))
        };
        let digits: Vec<Digit> = allowed.iter().map(take).collect::<Option<_>>()?;
        Solution::new(
            self.size,
            self.size.cells().map(|cell| digits[self.pair(cell)]),
        )
    }
}
