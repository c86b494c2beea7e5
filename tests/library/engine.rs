use pencilmark::generate::{Generator, Request};
use pencilmark::{
    Budget, Candidate, Cell, Digit, Engine, Error, Grade, Halt, Hint, HintLevel, Mistake, Outcome,
    Position, Puzzle, Status, Step, Trace, parse_chain,
};
use pencilmark_check::Checker;
use pencilmark_engine::{brief, steps_for_cell};

const HARD: &str =
    "7.8..6...1.6..59..3....862.4..792...............581..2.638....4..76..3.8...2..7.1";

fn hard() -> Puzzle {
    HARD.parse().unwrap()
}

fn candidate(cell: &str, digit: u8) -> Candidate {
    Candidate::new(cell.parse().unwrap(), Digit::new(digit).unwrap())
}

fn with_given(mut puzzle: Puzzle, given: Candidate) -> Puzzle {
    puzzle.set_given(given.cell, Some(given.digit));
    puzzle
}

fn expert_traces() -> impl Iterator<Item = Trace> {
    let generator = Generator::new(Request::new().grade(Grade::Expert), 5).unwrap();
    let explain = |puzzle: Puzzle| Engine::new().explain(&puzzle.into()).unwrap();
    generator
        .take(8)
        .map(move |made| explain(made.into_puzzle()))
}

/// Where `steps` lead, each of them checked.
fn follow(start: &Position, steps: &[Step]) -> Position {
    let (mut checker, mut position) = (Checker::new(start), start.clone());
    for step in steps {
        checker
            .check(step)
            .unwrap_or_else(|flaw| panic!("{step}: {flaw}"));
        checker.apply(step);
        position.apply(step.effects());
    }
    position
}

#[test]
fn a_puzzle_with_no_single_solution_gets_no_walkthrough_or_grade() {
    let mut ambiguous = hard();
    hard()
        .givens()
        .take(8)
        .for_each(|given| ambiguous.set_given(given.cell, None));
    let cases = [
        (with_given(hard(), candidate("r1c2", 7)), Status::Invalid),
        (with_given(hard(), candidate("r1c2", 2)), Status::NoSolution),
        (ambiguous, Status::MultipleSolutions),
    ];
    for (puzzle, status) in cases {
        let (engine, start) = (Engine::new(), Position::from(puzzle));
        assert_eq!(engine.explain(&start).unwrap_err().status(), status);
        assert_eq!(engine.grade(&start).unwrap_err().status(), status);
    }
}

#[test]
fn a_short_chain_gets_stuck() {
    let engine = Engine::new().with_chain(parse_chain("naked-single,hidden-single").unwrap());
    let trace = engine.explain(&hard().into()).unwrap();
    assert_eq!(trace.outcome(), Outcome::Stuck);
    assert_eq!(engine.hint(trace.end()), Ok(Hint::Stuck));
}

#[test]
fn a_cancelled_budget_stops_a_long_count() {
    let engine = Engine::new().with_budget(Budget::unlimited().cancelled_when(|| true));
    let count = engine.count(&".".repeat(81).parse().unwrap(), u64::MAX);
    assert_eq!(count, Err(Error::Halted(Halt::Cancelled)));
}

#[test]
fn every_repair_gives_one_solution_and_one_undoes_the_slip() {
    let slip = candidate("r1c1", 9);
    let broken = with_given(hard(), slip);
    let repairs = Engine::new().review(&broken).repairs.unwrap();
    let repaired = repairs.iter().map(|repair| {
        let mut puzzle = broken.clone();
        puzzle.set_given(repair.cell, repair.to);
        puzzle
    });
    let repaired = Vec::from_iter(repaired);
    assert!(
        repaired
            .iter()
            .all(|puzzle| pencilmark::solve(puzzle).is_ok())
    );
    assert!(repaired.contains(&hard()));
}

#[test]
fn a_clue_is_redundant_exactly_if_the_puzzle_can_lose_it() {
    let redundant = Engine::new().review(&hard()).redundant.unwrap();
    for given in hard().givens() {
        let mut without = hard();
        without.set_given(given.cell, None);
        let is_listed = redundant.contains(&pencilmark::setting::Piece::Given(given));
        assert_eq!(is_listed, pencilmark::solve(&without).is_ok());
    }
}

#[test]
fn a_hint_points_out_a_mistake_first() {
    let (engine, start) = (Engine::new(), Position::from(hard()));
    let (wrong, right) = (candidate("r1c2", 2), candidate("r1c2", 5));

    let mut placed = start.clone();
    placed.place(wrong.cell, wrong.digit);
    assert_eq!(
        engine.hint(&placed),
        Ok(Hint::Mistake(Mistake::WrongDigit(wrong)))
    );

    let mut erased = start;
    erased.eliminate(right.cell, right.digit);
    assert_eq!(
        engine.hint(&erased),
        Ok(Hint::Mistake(Mistake::ErasedCandidate(right)))
    );
}

#[test]
fn a_wrong_digit_is_found_in_a_grid_that_does_not_mark_its_givens() {
    let trace = Engine::new().explain(&hard().into()).unwrap();
    let midway = follow(trace.start(), &trace.steps()[..24]);
    let pasted = midway.to_line(&Default::default()).parse().unwrap();
    let wrong = candidate("r1c2", 2);
    let hint = Engine::new().hint(&with_given(pasted, wrong).into());
    assert_eq!(hint, Ok(Hint::Mistake(Mistake::WrongDigit(wrong))));
}

#[test]
fn hints_reveal_by_degrees() {
    let hint = Engine::new().hint(&hard().into()).unwrap();
    let levels = [HintLevel::Nudge, HintLevel::Technique, HintLevel::Full];
    let [nudge, technique, full] = levels.map(|level| hint.words(level).to_string());
    assert!(!nudge.contains('9') && !nudge.contains("single"), "{nudge}");
    assert!(
        !technique.contains('9') && technique.contains("Naked single"),
        "{technique}"
    );
    assert!(full.ends_with("r6c3 is 9."), "{full}");
}

#[test]
fn a_brief_trace_is_shorter_and_still_proves_the_solution() {
    let eliminations = |steps: &[Step]| {
        steps
            .iter()
            .map(|step| step.eliminations().len())
            .sum::<usize>()
    };
    let (mut before, mut after) = (0, 0);
    for trace in expert_traces() {
        let story = brief(&trace);
        assert!(follow(trace.start(), &story).is_full());
        before += eliminations(trace.steps());
        after += eliminations(&story);
    }
    assert!(after < before);
}

#[test]
fn the_steps_for_a_cell_prove_it_and_end_there() {
    for trace in expert_traces() {
        let is_open = |cell: &Cell| trace.start().digit(*cell).is_none();
        for cell in trace.start().size().cells().filter(is_open).step_by(9) {
            let steps = steps_for_cell(&trace, cell);
            assert_eq!(
                follow(trace.start(), &steps).digit(cell),
                trace.end().digit(cell)
            );
            assert_eq!(steps.last().unwrap().placements()[0].cell, cell);
        }
    }
}
