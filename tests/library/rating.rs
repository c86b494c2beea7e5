//! Grades, required strategies, minutes and the profile of a solve.

use pencilmark::generate::{Generator, Request};
use pencilmark::{
    Budget, Chain, Digit, Engine, Error, Grade, Halt, Outcome, Position, Puzzle, parse_chain,
};
use pencilmark_engine::equivalence::shuffle;
use pencilmark_engine::rating::Profile;
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use crate::support::{fixture, table};

const EASY: &str =
    "......4...6.7..3.8.9.....6...8.5..71..539.6....68.7...4..9..7..5....4..9.......1.";
const HARD: &str =
    ".78..219.1..4...8.96....2.......37......2..4.32.8..96.....64......9.83.....37....";

fn start(line: &str) -> Position {
    line.parse::<Puzzle>().unwrap().into()
}

/// The fixture has what release 1.1 printed, for a few puzzles of each hardest strategy.
#[test]
fn grades_are_those_of_release_1() {
    let rows = table::rows(&fixture("grades.tsv"));
    assert!(rows.len() > 150);
    for row in rows {
        let grading = Engine::new().grade(&start(&row["puzzle"])).unwrap();
        let found = [
            grading.grade().unwrap().id(),
            grading.hardest().unwrap().id(),
        ];
        assert_eq!(found, [&row["grade"], &row["hardest"]], "{}", row["puzzle"]);
    }
}

fn random_puzzles(count: usize) -> impl Iterator<Item = Puzzle> {
    let puzzles = Generator::new(Request::new().minimal(), 7).unwrap();
    puzzles.take(count).map(|made| made.into_puzzle())
}

fn solves(chain: Chain, position: &Position) -> bool {
    let trace = Engine::new().with_chain(chain).explain(position).unwrap();
    trace.outcome() == Outcome::Solved
}

#[test]
fn no_symmetry_changes_a_grading() {
    let engine = Engine::new();
    let mut grades = Vec::new();
    for (seed, puzzle) in (0..).zip(random_puzzles(400)) {
        let grading = engine.grade(&puzzle.clone().into()).unwrap();
        let shuffled = engine.grade(&shuffle(&puzzle, seed).into()).unwrap();
        assert_eq!(grading.grade(), shuffled.grade(), "{puzzle}");
        assert_eq!(grading.hardest(), shuffled.hardest(), "{puzzle}");
        grades.extend(grading.grade());
    }
    assert!(Grade::ALL[..4].iter().all(|grade| grades.contains(grade)));
}

/// Without uniqueness, no order of steps gets further than another, so a step-by-step solve is a fair judge.
#[test]
fn hardest_and_required_follow_their_definitions() {
    let engine = Engine::new().without_uniqueness();
    let chain = engine.chain();
    for position in random_puzzles(40).map(Position::from) {
        let grading = engine.grade(&position).unwrap();
        let hardest = grading.hardest().unwrap();
        let last = chain.position(hardest.id()).unwrap();
        assert_eq!(grading.grade(), hardest.grade());
        assert!(solves(chain.select(0..=last), &position));

        let without = |left_out| chain.select((0..=last).filter(|&index| index != left_out));
        let needed = (0..=last).filter(|&index| !solves(without(index), &position));
        let needed: Vec<_> = chain.select(needed).infos().copied().collect();
        assert_eq!(
            engine.required(&position).unwrap(),
            needed,
            "{}",
            position.puzzle()
        );
        assert_eq!(needed.last(), Some(hardest));
    }
}

#[test]
fn singles_are_counted_by_the_digit() {
    let grading = Engine::new().grade(&start(EASY)).unwrap();
    let placed: u64 = grading.strategies().map(|(_, count)| count).sum();
    assert_eq!(placed, EASY.matches('.').count() as u64);
}

#[test]
fn the_grade_follows_the_chain() {
    let grade_with = |list| {
        let engine = Engine::new().with_chain(parse_chain(list).unwrap());
        let grading = engine.grade(&start(HARD)).unwrap();
        (grading.is_solved(), grading.grade())
    };
    assert_eq!(grade_with("human"), (true, Some(Grade::Hard)));
    assert_eq!(grade_with("classic"), (true, Some(Grade::Search)));
    assert_eq!(grade_with("se"), (true, None));
    assert_eq!(grade_with("naked-single"), (false, None));
}

#[test]
fn a_full_grid_is_easy_and_takes_no_time() {
    let engine = Engine::new();
    let full = start(&engine.solve(start(EASY).puzzle()).unwrap().to_string());
    let grading = engine.grade(&full).unwrap();
    assert_eq!(
        (grading.grade(), grading.hardest()),
        (Some(Grade::Easy), None)
    );
    assert_eq!(engine.required(&full), Ok(Vec::new()));
    assert_eq!(engine.minutes(&full), Ok(0.0));
    let profile = Profile::of(
        &full,
        engine.explain(&full).unwrap().steps(),
        engine.chain(),
    );
    assert_eq!((profile.bottleneck(), profile.plot().as_str()), (None, ""));
}

#[test]
fn what_cannot_be_rated_says_why() {
    let (engine, empty) = (Engine::new(), start(&".".repeat(81)));
    assert!(matches!(
        engine.grade(&empty),
        Err(Error::MultipleSolutions(_))
    ));
    assert!(matches!(
        engine.minutes(&empty),
        Err(Error::MultipleSolutions(_))
    ));
    assert_eq!(
        engine.minutes(&start("....34....32....")),
        Err(Error::NotClassic)
    );

    let tired = engine.with_budget(Budget::of(500));
    let halted = Error::Halted(Halt::OutOfWork);
    assert_eq!(tired.grade(&start(HARD)), Err(halted.clone()));
    assert_eq!(tired.minutes(&start(HARD)), Err(halted));
}

#[test]
fn no_relabelling_changes_the_minutes() {
    let (engine, mut random) = (Engine::new(), ChaCha8Rng::seed_from_u64(1));
    for puzzle in random_puzzles(100) {
        let mut names: Vec<Digit> = puzzle.size().digits().iter().collect();
        names.shuffle(&mut random);
        let rename = |cell| puzzle.given(cell).map(|digit| names[digit.index()]);
        let renamed = Puzzle::new(puzzle.rules().clone(), puzzle.size().cells().map(rename));
        assert_eq!(
            engine.minutes(&renamed.into()),
            engine.minutes(&puzzle.into())
        );
    }
}

#[test]
fn harder_grades_take_longer_on_average() {
    let engine = Engine::new();
    let mut by_grade = std::collections::BTreeMap::<_, Vec<f64>>::new();
    for position in random_puzzles(200).map(Position::from) {
        let grade = engine.grade(&position).unwrap().grade().unwrap();
        by_grade
            .entry(grade.min(Grade::Expert))
            .or_default()
            .push(engine.minutes(&position).unwrap());
    }
    let mean = |all: &Vec<f64>| all.iter().sum::<f64>() / all.len() as f64;
    let means: Vec<f64> = by_grade.values().map(mean).collect();
    assert!(
        means.is_sorted() && means[0] > 4.0 && means[3] < 40.0,
        "{means:?}"
    );
}

#[test]
fn a_profile_has_a_point_for_each_digit_and_finds_the_bottleneck() {
    let engine = Engine::new();
    let trace = engine.explain(&start(HARD)).unwrap();
    let profile = Profile::of(trace.start(), trace.steps(), engine.chain());
    assert_eq!(profile.points.len(), HARD.matches('.').count());
    let bottleneck = profile.bottleneck().unwrap();
    assert_eq!(trace.steps()[bottleneck.step].strategy(), "w-wing");
    assert_eq!((bottleneck.singles, bottleneck.difficulty()), (0, 3.0));
}

#[test]
fn the_minutes_of_a_puzzle_with_guardians_are_the_same_every_time() {
    let line = "49..1......5.9..2.1..5.6.9...6.2....5..7....172.......641..5.....3..26...5...4...";
    let start = line.parse::<Puzzle>().unwrap().into();
    let minutes = || Engine::new().minutes(&start).unwrap();
    let first = minutes();
    assert!((0..8).all(|_| minutes() == first));
}
