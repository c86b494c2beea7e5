//! The Sudoku Explainer scale: its numbers, and the path behind them.

use std::collections::BTreeMap;

use pencilmark::classic::Solver;
use pencilmark::rating::se::{Rater, Unrated};
use pencilmark::{
    Budget, Cell, Digit, DigitSet, Driver, Engine, Error, Halt, Position, Puzzle, Rating, Rules,
    Size, Solution, Step, strategies,
};
use pencilmark_check::Checker;
use pencilmark_engine::equivalence;
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use crate::support::fixture;
use crate::support::se::{assert_rated_as, assert_rated_by_its_path, checked_path, ratings, start};
use crate::support::table::{Row, rows};

/// A puzzle for each rating and technique, from 1.2 to 9.1, as SukakuExplainer rates them.
fn rated() -> Vec<Row> {
    rows(&fixture("se/ratings.tsv"))
}

fn rated_at(er: &str) -> Position {
    let row = rated().into_iter().find(|row| row["er"] == er);
    start(&row.unwrap()["puzzle"])
}

fn solution_of(position: &Position) -> Solution {
    pencilmark::solve(position.puzzle()).unwrap()
}

#[test]
fn ratings_are_the_references() {
    rated().iter().for_each(assert_rated_as);
}

#[test]
fn ratings_are_those_of_the_proved_path_in_any_orientation() {
    for (seed, row) in (0..).zip(rated()) {
        let puzzle = equivalence::shuffle(&row["puzzle"].parse().unwrap(), seed);
        assert_rated_by_its_path(&puzzle.into());
    }
}

#[test]
fn each_rating_names_the_step_that_first_reached_it() {
    let position = rated_at("6.6");
    let found = Engine::new().rate_se(&position).unwrap();
    assert_eq!(found.ed_technique(), "Hidden Single");

    let mut later = position.clone();
    let steps = checked_path(&position);
    let easier = steps
        .iter()
        .take_while(|step| step.rating() < Some(found.er()));
    easier.for_each(|step| later.apply(step.effects()));
    let from_there = Engine::new().rate_se(&later).unwrap();
    assert_eq!(ratings(&later), "6.6/6.6/6.6");
    assert_eq!(from_there.ed_technique(), found.er_technique());
    assert_eq!(from_there.ep_technique(), found.er_technique());
}

#[test]
fn a_ceiling_lets_through_just_what_is_not_above_it() {
    for row in rated() {
        let position = start(&row["puzzle"]);
        let solution = solution_of(&position);
        let rater = Rater::new(&solution);
        let found = rater.rate(&position).unwrap();
        let just_below = Rating::from_tenths(found.er().tenths() - 1);
        assert_eq!(rater.rate_up_to(&position, found.er()), Ok(Some(found)));
        assert_eq!(rater.rate_up_to(&position, just_below), Ok(None));
    }
}

#[test]
fn a_low_ceiling_spares_the_work_of_a_hard_puzzle() {
    let position = rated_at("9.0");
    let (solution, budget) = (solution_of(&position), Budget::of(20_000));
    let rater = Rater::new(&solution).budget(&budget);
    assert_eq!(
        rater.rate_up_to(&position, "6.0".parse().unwrap()),
        Ok(None)
    );
    assert_eq!(rater.rate(&position), Err(Unrated::Halted(Halt::OutOfWork)));
}

#[test]
fn the_engines_budget_stops_a_rating() {
    let rate = |budget| Engine::new().with_budget(budget).rate_se(&rated_at("9.0"));
    assert_eq!(
        rate(Budget::of(20_000)),
        Err(Error::Halted(Halt::OutOfWork))
    );
    let cancelled = Budget::unlimited().cancelled_when(|| true);
    assert_eq!(rate(cancelled), Err(Error::Halted(Halt::Cancelled)));
}

#[test]
fn only_proper_classic_puzzles_have_ratings() {
    let rate = |position: &Position| Engine::new().rate_se(position);
    let small = start("....34....32....");
    assert_eq!(rate(&small), Err(Error::NotClassic));
    assert_eq!(
        Rater::new(&solution_of(&small)).rate(&small),
        Err(Unrated::NotClassic)
    );

    let empty = start(&".".repeat(81));
    assert!(matches!(rate(&empty), Err(Error::MultipleSolutions(_))));

    let mut astray = rated_at("2.0");
    let is_open = |&cell: &Cell| astray.digit(cell).is_none();
    let cell = astray.size().cells().find(is_open).unwrap();
    astray.eliminate(cell, solution_of(&astray).digit(cell));
    assert!(matches!(rate(&astray), Err(Error::Mistaken(_))));
}

#[test]
fn a_full_grid_rates_zero() {
    let full = solution_of(&rated_at("1.2")).to_string();
    assert_eq!(ratings(&start(&full)), "0.0/0.0/0.0");
}

/// A puzzle with no givens: false candidates are added to `solution` until `extras` are there.
fn pencil_mark_puzzle(solution: &Solution, extras: usize, seed: u64) -> Puzzle {
    let cells: Vec<Cell> = Size::CLASSIC.cells().collect();
    let mut marks: [u16; 81] = std::array::from_fn(|at| 1 << solution.digit(cells[at]).index());
    let mut candidates: Vec<usize> = (0..729).collect();
    candidates.shuffle(&mut ChaCha8Rng::seed_from_u64(seed));

    let add = |&candidate: &usize| {
        let mut more = marks;
        more[candidate / 9] |= 1 << (candidate % 9);
        let is_added = more != marks && Solver::new().count(&more, 2).count() == 1;
        marks = if is_added { more } else { marks };
        is_added
    };
    assert_eq!(
        candidates.into_iter().filter(add).take(extras).count(),
        extras
    );

    let mut puzzle = Puzzle::empty(Rules::plain(Size::CLASSIC));
    for (cell, digits) in cells.into_iter().zip(marks) {
        puzzle.restrict(cell, DigitSet::from_bits(digits.into()));
    }
    puzzle
}

#[test]
fn puzzles_of_pencil_marks_alone_are_rated_by_their_paths() {
    let solution = solution_of(&rated_at("1.2"));
    for seed in 0..12 {
        let extras = 100 + 10 * seed as usize;
        assert_rated_by_its_path(&pencil_mark_puzzle(&solution, extras, seed).into());
    }
}

#[test]
fn a_puzzle_keeps_its_ratings_when_written_as_pencil_marks() {
    for row in rated() {
        let position = start(&row["puzzle"]);
        let mut line = String::new();
        for cell in position.size().cells() {
            let is_there = |index| position.possible(cell).contains(Digit::from_index(index));
            let mark = |(index, symbol)| if is_there(index) { symbol } else { '.' };
            line.extend(('1'..='9').enumerate().map(mark));
        }
        let entry = pencilmark::formats::parse(&line).unwrap();
        assert_eq!(ratings(&entry.position()), ratings(&position), "{line}");
    }
}

fn describe(step: &Step) -> String {
    let notation = step.notation().map(|notation| format!("{notation}\n"));
    let (id, rating) = (step.strategy(), step.rating().unwrap());
    format!("{id} {rating}\n{step}\n{}", notation.unwrap_or_default())
}

#[test]
fn the_scales_own_steps_read_well() {
    let mut by_technique = BTreeMap::new();
    for row in rated() {
        let er = row["er"].parse().ok();
        let path = checked_path(&start(&row["puzzle"]));
        let hardest = path.iter().find(|step| step.rating() == er).unwrap();
        if row["technique"].contains("BUG")
            || strategies::human().position(hardest.strategy()).is_none()
        {
            by_technique
                .entry(row["technique"].clone())
                .or_insert(describe(hardest));
        }
    }
    let sections = by_technique
        .iter()
        .map(|(name, step)| format!("# {name}\n{step}\n"));
    insta::assert_snapshot!(sections.collect::<String>());
}

#[test]
fn every_level_of_nesting_is_told_and_proved() {
    let mut position = rated_at("9.0");
    let solution = solution_of(&position);
    let path = checked_path(&position);
    let easier = path
        .iter()
        .take_while(|step| step.strategy() != "dynamic-chain");
    easier.for_each(|step| position.apply(step.effects()));

    let mut told = String::new();
    for (id, aid) in [
        ("dynamic-chain-plus", "by a hidden pair"),
        ("nested-simple-chain", "by the chain"),
        ("nested-multiple-chain", "by the chain"),
        ("nested-dynamic-chain", "by inner chain"),
        ("deeply-nested-chain", "by inner chain"),
    ] {
        let level = strategies::se().filter(|info| info.id() == id);
        let driver = Driver::new(&level).unique_solution(&solution);
        let steps = driver.all_steps(&position).unwrap();
        for step in steps.iter().step_by(10) {
            assert_eq!(Checker::new(&position).check(step), Ok(()), "{step}");
        }
        let example = steps.iter().find(|step| step.to_string().contains(aid));
        told += &(describe(example.unwrap()) + "\n");
    }
    insta::assert_snapshot!(told);
}
