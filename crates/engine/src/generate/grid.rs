//! Random solution grids.
//!
//! A search finds some grids more readily than others. So a classic grid then takes a random walk
//! by moves that are each as likely as their own undoing, which evens those odds out.

use std::array::from_fn;

use pencilmark_core::{Budget, Digit, Halt, Position, Puzzle, Rules, Size, Solution};
use pencilmark_search::classic::{Cells, Solver};
use rand::Rng;
use rand::seq::SliceRandom;

use super::design::regions;
use crate::Symmetry;

/// Each round is a move on two rows, one on two columns and one on two digits.
const ROUNDS: usize = 12;

/// A random grid that obeys `rules`, if there is one.
pub(super) fn random(
    rules: &Rules,
    rng: &mut impl Rng,
    budget: &Budget,
) -> Result<Option<Solution>, Halt> {
    if !rules.is_classic() {
        let empty = Position::from(Puzzle::empty(rules.clone()));
        return pencilmark_search::random_solution(&empty, rng.random(), budget);
    }
    let digits = classic(rng).into_iter().filter_map(Digit::new);
    Ok(Solution::new(Size::CLASSIC, digits))
}

/// Rules with jigsaw regions in place of the boxes, and a random grid that obeys them.
pub(super) fn jigsaw(
    rules: &Rules,
    symmetry: Symmetry,
    rng: &mut impl Rng,
    budget: &Budget,
) -> Result<Option<(Rules, Solution)>, Halt> {
    /// Regions that take more work to fill may well have no filling.
    const WORK_TO_FILL: u64 = 3_000_000;
    const LAYOUTS: usize = 3;
    let with_regions = |letters: &str| rules.to_builder().regions(letters).build().ok();
    for _ in 0..LAYOUTS {
        let letters = regions::random(rules.size(), symmetry, |_, _| true, rng);
        let Some(rules) = with_regions(&letters) else {
            continue;
        };
        let portion = budget.portion(WORK_TO_FILL);
        let filled = random(&rules, rng, &portion);
        budget.spend(portion.spent())?;
        if let Ok(Some(solution)) = filled {
            return Ok(Some((rules, solution)));
        }
    }
    // On a large grid, or under more rules, the grid comes first. Regions that trade equal digits stay full.
    let Some(solution) = random(rules, rng, budget)? else {
        return Ok(None);
    };
    let are_equal = |a, b| solution.digit(a) == solution.digit(b);
    let letters = regions::random(rules.size(), symmetry, are_equal, rng);
    let is_jigsaw = letters != regions::boxes(rules.size());
    Ok(with_regions(&letters)
        .filter(|_| is_jigsaw)
        .zip(Some(solution)))
}

/// A random classic grid.
pub(super) fn classic(rng: &mut impl Rng) -> Cells {
    walk(rng, ROUNDS)
}

fn walk(rng: &mut impl Rng, rounds: usize) -> Cells {
    let mut walker = Walker::new(completion(rng));
    for _ in 0..rounds {
        walker.swap_in_lines(|row, place| (row, place), rng);
        walker.swap_in_lines(|column, place| (place, column), rng);
        walker.swap_digits(rng);
    }
    let (rows, columns) = (line_order(rng), line_order(rng));
    let (down, across) = if rng.random() { (9, 1) } else { (1, 9) };
    from_fn(|cell| walker.grid[down * rows[cell / 9] + across * columns[cell % 9]])
}

/// Fills the three boxes of a diagonal at random, and lets the solver do the rest.
fn completion(rng: &mut impl Rng) -> Cells {
    let mut cells: Cells = [0; 81];
    let mut digits = [1, 2, 3, 4, 5, 6, 7, 8, 9];
    for corner in [0, 30, 60] {
        digits.shuffle(rng);
        for (place, &digit) in digits.iter().enumerate() {
            cells[corner + 9 * (place / 3) + place % 3] = digit;
        }
    }
    let tally = Solver::new().count(&cells, 1);
    *tally
        .solution()
        .expect("three boxes that share no line always have a completion")
}

/// A grid on its walk.
struct Walker {
    grid: Cells,
    /// By row and digit, the column that holds it.
    homes: [[u8; 10]; 9],
}

impl Walker {
    fn new(grid: Cells) -> Self {
        let homes = [[0; 10]; 9];
        let mut walker = Self { grid, homes };
        (0..81).for_each(|cell| walker.put((cell / 9, cell % 9), grid[cell]));
        walker
    }

    fn get(&self, (row, column): (usize, usize)) -> u8 {
        self.grid[9 * row + column]
    }

    fn put(&mut self, (row, column): (usize, usize), digit: u8) {
        self.grid[9 * row + column] = digit;
        self.homes[row][usize::from(digit)] = column as u8;
    }

    /// Between two lines of a band or a stack, swaps one place and every other that this forces.
    fn swap_in_lines(&mut self, cell: impl Fn(usize, usize) -> (usize, usize), rng: &mut impl Rng) {
        let choice = rng.random_range(0..81);
        let (one, mut place) = (choice / 9, choice % 9);
        let other = one - one % 3 + (one + 1) % 3;

        let mut place_of = [0; 10];
        for place in 0..9 {
            place_of[usize::from(self.get(cell(one, place)))] = place;
        }
        let first = place;
        loop {
            let (here, there) = (cell(one, place), cell(other, place));
            let (leaving, coming) = (self.get(here), self.get(there));
            self.put(here, coming);
            self.put(there, leaving);
            place = place_of[usize::from(coming)];
            if place == first {
                return;
            }
        }
    }

    /// Swaps two digits in one row, and in every other that this forces.
    fn swap_digits(&mut self, rng: &mut impl Rng) {
        let first = rng.random_range(0..81);
        let one = self.grid[first];
        let other = (one + rng.random_range(0..8)) % 9 + 1;

        // For each row: the columns of its two digits, and a bit for each of those and of their boxes.
        let columns = |row: usize| [one, other].map(|digit| self.homes[row][usize::from(digit)]);
        let columns: [_; 9] = from_fn(columns);
        let houses: [u32; 9] = from_fn(|row| {
            let [a, b] = columns[row].map(u32::from);
            1 << a | 1 << b | (1 << (a / 3) | 1 << (b / 3)) << (9 + row / 3 * 3)
        });
        let (mut touched, mut before) = (houses[first / 9], 0);
        while touched != before {
            before = touched;
            for houses in houses {
                touched |= if houses & touched == 0 { 0 } else { houses };
            }
        }
        for (row, [a, b]) in columns.into_iter().enumerate() {
            let change = u8::from(houses[row] & touched != 0) * (one ^ other);
            self.put((row, a.into()), one ^ change);
            self.put((row, b.into()), other ^ change);
        }
    }
}

/// The nine rows, or columns, in a random order that keeps the boxes whole.
fn line_order(rng: &mut impl Rng) -> [usize; 9] {
    let mut groups = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
    groups.shuffle(rng);
    groups.iter_mut().for_each(|group| group.shuffle(rng));
    from_fn(|line| groups[line / 3][line % 3])
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand_chacha::ChaCha8Rng;

    use super::*;

    /// Four cells in two boxes whose two digits could swap: the usual measure of a grid's bias.
    fn rectangles(grid: &Cells) -> usize {
        let pairs = || (0..9).flat_map(|one| (one + 1..9).map(move |other| (one, other)));
        let count = |(top, bottom): (usize, usize)| {
            let swaps = |&(left, right): &(usize, usize)| {
                (top / 3 == bottom / 3 || left / 3 == right / 3)
                    && grid[9 * top + left] == grid[9 * bottom + right]
                    && grid[9 * top + right] == grid[9 * bottom + left]
            };
            pairs().filter(swaps).count()
        };
        pairs().map(count).sum()
    }

    fn mean_rectangles(rounds: usize) -> f64 {
        const GRIDS: usize = 2000;
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        let total: usize = (0..GRIDS)
            .map(|_| rectangles(&walk(&mut rng, rounds)))
            .sum();
        total as f64 / GRIDS as f64
    }

    #[test]
    fn the_walk_keeps_a_grid_valid() {
        let mut rng = ChaCha8Rng::seed_from_u64(2);
        for _ in 0..200 {
            assert_eq!(Solver::new().count(&classic(&mut rng), 2).count(), 1);
        }
    }

    #[test]
    fn a_far_longer_walk_makes_no_difference() {
        let (usual, settled) = (mean_rectangles(ROUNDS), mean_rectangles(10 * ROUNDS));
        assert!((usual - settled).abs() < 0.4, "{usual} against {settled}");
    }
}
