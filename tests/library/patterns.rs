//! The pattern strategies are sound on every kind of puzzle, and silent on near misses.

use pencilmark::generate::{Generator, Request};
use pencilmark::verify::Checker;
use pencilmark::{
    Candidate, Cell, Chain, Digit, DigitSet, Engine, Fact, Grade, Lesson, Position, Puzzle, Rules,
    Size, Step, lesson, parse_chain, strategies,
};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

const SEEDS: u64 = 3;

/// Everything up to the `hard` tier, and the fixed patterns beyond it.
fn patterns() -> Chain {
    let beyond = "finned-swordfish,finned-jellyfish,multi-coloring,firework,bivalue-oddagon,\
                  sk-loop,msls,exocet,tridagon,template,franken-fish,mutant-fish";
    let lower = strategies::human().filter(|info| info.grade() <= Some(Grade::Hard));
    lower.then(parse_chain(beyond).unwrap())
}

/// Checks every step that is open at a few points of the solve, and returns how many went beyond singles.
fn check_steps(puzzle: Puzzle) -> usize {
    let engine = Engine::new().with_chain(patterns());
    let solution = engine.solve(&puzzle).unwrap();
    let is_true = |one: &Candidate| solution.digit(one.cell) == one.digit;
    let mut position = Position::from(puzzle);
    let trace = engine.explain(&position).unwrap();
    let mut eliminating = 0;
    for stretch in trace.steps().chunks(trace.steps().len() / 4 + 1) {
        let checker = Checker::new(&position);
        for step in engine.all_steps(&position).unwrap() {
            let context = || format!("{:?}: {}: {step}", position.puzzle(), step.strategy());
            assert!(step.placements().iter().all(is_true), "{}", context());
            assert!(!step.eliminations().iter().any(is_true), "{}", context());
            assert_eq!(checker.check(&step), Ok(()), "{}", context());
            eliminating += usize::from(!step.eliminations().is_empty());
        }
        stretch
            .iter()
            .for_each(|step| position.apply(step.effects()));
    }
    eliminating
}

fn generated(rules: &Rules, seed: u64) -> Puzzle {
    let mut puzzles = Generator::new(Request::new().rules(rules.clone()), seed).unwrap();
    puzzles.next().unwrap().into_puzzle()
}

fn check_all(puzzle_for: impl Fn(u64) -> Puzzle) {
    assert!((0..SEEDS).map(puzzle_for).map(check_steps).sum::<usize>() > 0);
}

#[test]
fn steps_hold_on_every_size() {
    for side in [4, 6, 8, 9, 12] {
        let rules = Rules::plain(Size::new(side).unwrap());
        check_all(|seed| generated(&rules, seed));
    }
}

#[test]
fn steps_hold_under_every_variant() {
    for variant in pencilmark::clues::variants().map(|kind| kind.id()) {
        let rules = Rules::builder(Size::CLASSIC)
            .clue(variant.parse().unwrap())
            .build()
            .unwrap();
        check_all(|seed| generated(&rules, seed));
    }
}

#[test]
fn steps_hold_in_a_jigsaw() {
    let regions = concat!("aaaabb", "acabbb", "cccddb", "cecddd", "eeefdf", "eeffff");
    let rules = Rules::builder(Size::new(6).unwrap())
        .regions(regions)
        .build()
        .unwrap();
    check_all(|seed| generated(&rules, seed));
}

#[test]
fn steps_hold_among_cages() {
    check_all(|seed| {
        let puzzle = generated(&Rules::plain(Size::CLASSIC), seed);
        let solution = pencilmark::solve(&puzzle).unwrap();
        // Each bends across a corner of four boxes, so it makes peers that no house does.
        let cages = [(2, 2), (2, 5), (5, 2), (5, 5)]
            .into_iter()
            .filter_map(|(row, column)| {
                let cells = [(0, 0), (0, 1), (1, 1)].map(|(r, c)| Cell::new(row + r, column + c));
                let digits: DigitSet = cells.iter().map(|&cell| solution.digit(cell)).collect();
                let sum: u8 = digits.iter().map(Digit::value).sum();
                let cage = format!("{sum}:{}", cells.map(|cell| cell.to_string()).join(","));
                (digits.len() == cells.len()).then(|| cage.parse().unwrap())
            });
        let rules = puzzle.rules().to_builder().clues(cages).build().unwrap();
        puzzle.with_rules(rules).unwrap()
    });
}

/// Such a puzzle is full of rectangles that look deadly, but whose other half was never allowed.
#[test]
fn steps_hold_in_pencil_mark_puzzles() {
    check_all(|seed| {
        let (size, rules) = (Size::CLASSIC, Rules::plain(Size::CLASSIC));
        let solution = pencilmark::solve(&generated(&rules, seed)).unwrap();
        let wrong_in = |cell| {
            let digits = size.digits().without(solution.digit(cell)).iter();
            digits.map(move |digit| (cell, digit))
        };
        let mut wrong: Vec<(Cell, Digit)> = size.cells().flat_map(wrong_in).collect();
        wrong.shuffle(&mut ChaCha8Rng::seed_from_u64(seed));
        let mut puzzle = Puzzle::empty(rules);
        for (cell, digit) in wrong {
            puzzle.restrict(cell, size.digits().without(digit));
            if pencilmark::solve(&puzzle).is_ok() {
                break;
            }
        }
        puzzle
    });
}

/// Near misses: each worked example with the progress in one cell taken back.
#[test]
fn no_step_is_taken_on_a_broken_pattern() {
    let mut broken = 0;
    for info in patterns().infos() {
        let is_classic = |lesson: &Lesson| lesson.position().rules().is_classic();
        let Some(lesson) = lesson(info.id()).filter(is_classic) else {
            continue;
        };
        let (position, puzzle) = (lesson.position(), lesson.position().puzzle());
        let engine = Engine::new().with_chain(parse_chain(info.id()).unwrap());
        for cell in position.size().cells() {
            let looser = replay(position, puzzle.clone(), Some(cell));
            let checker = Checker::new(&looser);
            if looser != *position && checker.check(lesson.step()).is_err() {
                broken += 1;
                for step in engine.all_steps(&looser).unwrap() {
                    assert_eq!(checker.check(&step), Ok(()), "{step}");
                }
            }
        }
    }
    assert!(broken > 50, "{broken}");
}

/// The progress of `position` on `puzzle`, but for one cell that is left alone.
fn replay(position: &Position, puzzle: Puzzle, untouched: Option<Cell>) -> Position {
    let mut replayed = Position::from(puzzle);
    for cell in position
        .size()
        .cells()
        .filter(|&cell| Some(cell) != untouched)
    {
        match position.digit(cell) {
            Some(digit) => replayed.place(cell, digit),
            None => replayed.restrict(cell, position.candidates(cell)),
        }
    }
    replayed
}

fn deadly_cells(step: &Step) -> Vec<Cell> {
    let cells_of = |fact: &Fact| match fact {
        Fact::Deadly { cells } => cells.iter().map(|&(cell, _)| cell).collect(),
        _ => Vec::new(),
    };
    step.proof().facts().iter().flat_map(cells_of).collect()
}

#[test]
fn uniqueness_is_off_where_the_swap_was_never_allowed() {
    for id in [
        "unique-rectangle",
        "hidden-rectangle",
        "avoidable-rectangle",
    ] {
        let lesson = lesson(id).unwrap();
        let mut puzzle = lesson.position().puzzle().clone();
        let solution = pencilmark::solve(&puzzle).unwrap();
        let corner = deadly_cells(lesson.step())[0];
        puzzle.restrict(corner, DigitSet::of(solution.digit(corner)));

        let engine = Engine::new().with_chain(parse_chain(id).unwrap());
        for step in engine
            .all_steps(&replay(lesson.position(), puzzle, None))
            .unwrap()
        {
            assert!(!deadly_cells(&step).contains(&corner), "{step}");
        }
    }
}
