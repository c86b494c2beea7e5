//! The general search against two others: a plain one written here, and the classic kernels.

use pencilmark_core::*;
use pencilmark_search::{count, for_each_solution, random_solution};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

fn count_plainly(position: &Position) -> u64 {
    if position.clashes().next().is_some() {
        return 0;
    }
    let open = position
        .size()
        .cells()
        .filter(|&cell| position.digit(cell).is_none());
    let Some(cell) = open.min_by_key(|&cell| position.candidates(cell).len()) else {
        return 1;
    };
    let count_with = |digit| {
        let mut next = position.clone();
        next.place(cell, digit);
        count_plainly(&next)
    };
    position.candidates(cell).iter().map(count_with).sum()
}

fn random_grid(rules: &Rules, seed: u64) -> Option<Solution> {
    let empty = Puzzle::empty(rules.clone()).into();
    random_solution(&empty, seed, &Budget::unlimited()).unwrap()
}

/// Keeps each digit of `grid` with the given chance, and erases a few candidates at random.
fn thin_out(grid: &Solution, rules: Rules, chance: f64, rng: &mut impl Rng) -> Position {
    let givens = grid.size().cells();
    let givens = givens.map(|cell| rng.random_bool(chance).then(|| grid.digit(cell)));
    let mut position = Position::from(Puzzle::new(rules, givens));
    let side = grid.size().side();
    for _ in 0..rng.random_range(0..3) {
        let [row, column, digit] = [(); 3].map(|()| rng.random_range(0..side));
        position.eliminate(Cell::new(row, column), Digit::from_index(digit));
    }
    position
}

#[test]
fn counts_agree_with_a_plain_search() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for seed in 0..300 {
        let (side, chance) = [(4, 0.05), (5, 0.25), (6, 0.3)][seed as usize % 3];
        let variants = clues::variants()
            .map(|kind| kind.id().parse().unwrap())
            .filter(|_| rng.random_bool(0.2));
        let rules = Rules::builder(Size::new(side).unwrap()).clues(variants);
        let Some(grid) = rules
            .clone()
            .build()
            .ok()
            .and_then(|own| random_grid(&own, seed))
        else {
            continue;
        };
        let cages = (0..rng.random_range(0..side)).map(|row| {
            let cells = (row % 2..side - 1).map(|column| Cell::new(row, column));
            let values = cells
                .clone()
                .map(|cell| u32::from(grid.digit(cell).value()));
            Clue::cage(values.sum(), cells)
        });
        let position = thin_out(&grid, rules.clues(cages).build().unwrap(), chance, &mut rng);
        let counted = count(&position, u64::MAX, &Budget::unlimited());
        assert_eq!(counted, Ok(count_plainly(&position)), "{position:?}");
    }
}

#[test]
fn solutions_agree_with_the_classic_kernels() {
    let letter = |cell| char::from(b'a' + Size::CLASSIC.box_of(cell) as u8);
    let boxes: String = Size::CLASSIC.cells().map(letter).collect();
    let jigsaw = Rules::builder(Size::CLASSIC)
        .regions(&boxes)
        .build()
        .unwrap();
    for seed in 0..12 {
        let grid = random_grid(&jigsaw, seed).unwrap();
        let solutions_under = |rules| {
            let position = thin_out(&grid, rules, 0.36, &mut ChaCha8Rng::seed_from_u64(seed));
            let mut lines = Vec::new();
            let keep = |solution: Solution| {
                lines.push(solution.to_string());
                Flow::Continue(())
            };
            for_each_solution(&position, &Budget::unlimited(), keep).unwrap();
            lines.sort_unstable();
            lines
        };
        assert_eq!(
            solutions_under(jigsaw.clone()),
            solutions_under(Rules::classic())
        );
    }
}

#[test]
fn empty_grids_have_their_known_counts() {
    let count_of = |side, variants: &[&str]| {
        let rules = Rules::builder(Size::new(side).unwrap())
            .clues(variants.iter().map(|id| id.parse().unwrap()));
        count(
            &Puzzle::empty(rules.build().unwrap()).into(),
            u64::MAX,
            &Budget::unlimited(),
        )
    };
    assert_eq!(count_of(4, &["diagonal"]), Ok(48));
    assert_eq!(count_of(5, &["latin"]), Ok(161_280));
    assert_eq!(count_of(6, &[]), Ok(28_200_960));
}

#[test]
fn a_seed_picks_one_valid_grid_at_any_size() {
    for side in [4, 7, 12, 16, 25] {
        let rules = Rules::plain(Size::new(side).unwrap());
        let grid = random_grid(&rules, 1).unwrap();
        assert_eq!(grid.to_puzzle(rules.clone()).clash(), None);
        assert_eq!(random_grid(&rules, 1).as_ref(), Some(&grid));
        assert_ne!(random_grid(&rules, 2), Some(grid));
    }
}

#[test]
fn the_budget_stops_the_search() {
    let empty = Puzzle::empty(Rules::plain(Size::new(16).unwrap())).into();
    let endless = |budget| count(&empty, u64::MAX, &budget);
    assert_eq!(endless(Budget::of(100_000)), Err(Halt::OutOfWork));
    assert_eq!(
        endless(Budget::unlimited().cancelled_when(|| true)),
        Err(Halt::Cancelled)
    );
}

/// 28,200,960 grids, of which the first row and a cage pick a share that is easy to work out.
#[test]
fn a_search_that_is_shared_out_misses_and_repeats_nothing() {
    let size = Size::new(6).unwrap();
    let clues = ["odd:r1c1", "thermo:r1c2,r1c3,r1c4", "cage=3:r1c5,r1c6"];
    let rules = Rules::builder(size).clues(clues.map(|clue| clue.parse().unwrap()));
    let empty = Position::from(Puzzle::empty(rules.build().unwrap()));
    // Of the 720 first rows, 4 have 3 or 5, then a rising run, then 1 and 2.
    let expected = 28_200_960 / 720 * 4;
    assert_eq!(
        pencilmark_search::count(&empty, u64::MAX, &Budget::unlimited()),
        Ok(expected)
    );
}

#[test]
fn large_empty_grids_are_filled_under_many_houses() {
    let cases: [(usize, &[&str]); 3] = [
        (25, &["windoku"]),
        (25, &["disjoint-groups"]),
        (20, &["windoku", "disjoint-groups"]),
    ];
    for (side, variants) in cases {
        let rules = Rules::builder(Size::new(side).unwrap())
            .clues(variants.iter().map(|id| id.parse().unwrap()));
        let rules = rules.build().unwrap();
        let (empty, budget) = (
            Position::from(Puzzle::empty(rules.clone())),
            Budget::of(100_000_000),
        );
        assert_eq!(count(&empty, 2, &budget), Ok(2));
        let [one, other] =
            [1, 2].map(|seed| random_solution(&empty, seed, &budget).unwrap().unwrap());
        assert_ne!(one, other);
        assert_eq!(Position::from(one.to_puzzle(rules)).clashes().next(), None);
    }
}
