//! Backtracking concludes only what is true, whatever it guessed on the way.

use pencilmark::{Driver, Engine, Move, Outcome, Position, Puzzle, Step, parse_chain, verify};

use crate::support::variants::explain_soundly;

const HARD: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

fn engine(ids: &str) -> Engine {
    Engine::new().with_chain(parse_chain(ids).unwrap())
}

#[test]
fn one_search_leaves_only_singles() {
    let trace = explain_soundly(&engine("classic"), &HARD.parse().unwrap());
    let searches: Vec<&Step> = trace
        .steps()
        .iter()
        .filter(|step| step.search().is_some())
        .collect();
    let [step] = searches[..] else {
        panic!("{searches:?}");
    };
    insta::assert_snapshot!(step);

    // Retreats undo the latest guess, and the guesses that stand are right.
    let mut standing = Vec::new();
    for &next in step.search().unwrap().moves() {
        match next {
            Move::Guess(guess) => standing.push(guess),
            Move::Retreat(guess) => assert_eq!(standing.pop(), Some(guess)),
        }
    }
    let is_right =
        |guess: &pencilmark::Candidate| trace.end().digit(guess.cell) == Some(guess.digit);
    assert!(standing.iter().all(is_right));
}

#[test]
fn it_needs_no_other_strategy_and_always_counts_a_guess() {
    for puzzle in [HARD, "....34....32...."] {
        let trace = explain_soundly(&engine("backtracking"), &puzzle.parse().unwrap());
        assert!(
            trace
                .steps()
                .iter()
                .all(|step| step.search().unwrap().guesses() > 0)
        );
    }
}

#[test]
fn it_places_only_what_every_solution_has() {
    let chain = parse_chain("backtracking").unwrap();
    let puzzle: Puzzle = "....34....3.....".parse().unwrap();
    let solutions = Engine::new().solutions(&puzzle, 100).unwrap();
    let trace = Driver::new(&chain).trace(&puzzle.clone().into());
    assert_eq!(trace.outcome(), Outcome::Stuck);
    verify::trace(&trace).unwrap();
    for cell in puzzle.size().cells() {
        let digit = solutions[0].digit(cell);
        let is_agreed = solutions.iter().all(|other| other.digit(cell) == digit);
        assert_eq!(
            trace.end().digit(cell),
            is_agreed.then_some(digit),
            "{cell}"
        );
    }
}

#[test]
fn it_proves_that_there_is_no_solution() {
    let spoilt: Puzzle = HARD.replacen("8..", "82.", 1).parse().unwrap();
    let chain = parse_chain("classic").unwrap();
    let trace = Driver::new(&chain).trace(&Position::from(spoilt));
    assert_eq!(trace.outcome(), Outcome::Contradiction);
    verify::trace(&trace).unwrap();
}
