//! Short paths, hints that lead somewhere, and the depth of trial and error.

use pencilmark::generate::{Generator, Request};
use pencilmark::verify::Checker;
use pencilmark::{
    Budget, Cell, Engine, Error, Grade, Hint, HintLevel, Mistake, Position, Puzzle, Rules, Size,
    Step, lesson, parse_chain,
};
use pencilmark_engine::strategy_info;

const ONE_SKYSCRAPER: &str =
    "5...234....9.7..2.2..81.75.1...4..3.39.15..84.2.36...7.8..91..2....8.9..9.243.8.1";
const THURSDAY: &str =
    "...89.3...8......5....15.2.8.3..4.526.......921.9..4.3.2.54....4......3...9.32...";
const FRIDAY: &str =
    ".89.1...25..8.3...7..5...8..6....4..9.......6..4....3..7...5..9...6.2..86...3.54.";

fn start(line: &str) -> Position {
    line.parse::<Puzzle>().unwrap().into()
}

fn beyond_singles(steps: &[Step]) -> Vec<&str> {
    let ids = steps.iter().map(Step::strategy);
    ids.filter(|id| strategy_info(id).unwrap().grade() > Some(Grade::Easy))
        .collect()
}

/// The shortest path, which must verify and be no longer than the brief one.
fn shortest(engine: &Engine, start: &Position) -> Vec<Step> {
    let trace = engine.explain(start).unwrap();
    let steps = engine.shortest(&trace).unwrap();
    let mut checker = Checker::new(start);
    for step in &steps {
        assert_eq!(checker.check(step), Ok(()), "{step}");
        checker.apply(step);
    }
    assert_eq!(checker.is_full(), trace.end().is_full());
    assert!(
        beyond_singles(&steps).len() <= beyond_singles(&pencilmark_engine::brief(&trace)).len()
    );
    steps
}

#[test]
fn the_shortest_path_beats_the_brief_one_within_the_grade() {
    let (engine, start) = (Engine::new(), start(THURSDAY));
    let steps = shortest(&engine, &start);
    let brief = pencilmark_engine::brief(&engine.explain(&start).unwrap());
    assert!(beyond_singles(&steps).len() < beyond_singles(&brief).len());
    let grades = steps
        .iter()
        .map(|step| strategy_info(step.strategy()).unwrap().grade());
    assert_eq!(grades.max(), Some(Some(Grade::Expert)));
}

#[test]
fn a_shortest_path_holds_under_other_rules_and_sizes() {
    let diagonal = Rules::builder(Size::CLASSIC).clue("diagonal".parse().unwrap());
    for rules in [
        Rules::plain(Size::new(6).unwrap()),
        diagonal.build().unwrap(),
    ] {
        let puzzles = Generator::new(Request::new().rules(rules), 1).unwrap();
        for made in puzzles.take(2) {
            shortest(&Engine::new(), &made.into_puzzle().into());
        }
    }
}

#[test]
fn a_path_that_cannot_be_bettered_is_the_brief_one() {
    for list in ["naked-single,pointing", "classic", "se"] {
        let engine = Engine::new().with_chain(parse_chain(list).unwrap());
        let trace = engine.explain(&start(THURSDAY)).unwrap();
        assert_eq!(
            engine.shortest(&trace),
            Ok(pencilmark_engine::brief(&trace)),
            "{list}"
        );
    }
}

#[test]
fn a_search_with_little_work_still_gives_a_path() {
    let trace = Engine::new().explain(&start(FRIDAY)).unwrap();
    let hurried = Engine::new().with_budget(Budget::of(50_000));
    let placed = |steps: &[Step]| steps.iter().flat_map(Step::placements).count();
    assert_eq!(
        placed(&hurried.shortest(&trace).unwrap()),
        placed(trace.steps())
    );
}

fn hinted_step(position: &Position) -> Step {
    match Engine::new().hint(position).unwrap() {
        Hint::Step(step) => step,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_hint_passes_over_steps_that_the_next_digit_does_not_need() {
    let start = start(ONE_SKYSCRAPER);
    let trace = Engine::new().explain(&start).unwrap();
    assert_ne!(trace.steps()[0].strategy(), "skyscraper");
    assert_eq!(hinted_step(&start).strategy(), "skyscraper");
}

#[test]
fn hints_alone_solve_a_puzzle_in_fewer_steps() {
    let mut position = start(FRIDAY);
    let usual = Engine::new().explain(&position).unwrap().steps().len();
    let mut hints = 0;
    while !position.is_full() {
        let step = hinted_step(&position);
        assert_eq!(Checker::new(&position).check(&step), Ok(()), "{step}");
        position.apply(step.effects());
        hints += 1;
    }
    assert!(hints < usual, "{hints} hints, {usual} steps");
}

#[test]
fn a_nudge_points_at_each_strategys_step() {
    let human = pencilmark::strategies::human();
    let nudges = human.infos().filter_map(|info| {
        let hint = Hint::Step(lesson(info.id())?.step().clone());
        Some(format!("{}: {}\n", info.id(), hint.words(HintLevel::Nudge)))
    });
    let nudges: String = nudges.collect();
    assert_eq!(nudges.matches("the grid as a whole").count(), 1, "{nudges}");
    for nudge in [
        "skyscraper: Look at where 8 can go in row 4 and row 9.",
        "xy-wing: Look at the candidates of r1c1, r2c3 and r6c1.",
        "unique-rectangle: Look at the candidates of r6c7, r6c8, r7c7 and r7c8.",
        "bug: Start from the candidates of r2c6.",
        "forcing-net: Start from the candidates of r5c6.",
        "backtracking: Look at the grid as a whole.",
    ] {
        assert!(nudges.contains(nudge), "{nudge}\n{nudges}");
    }
}

#[test]
fn a_hint_names_the_suspects_when_no_one_digit_is_to_blame() {
    let solution = pencilmark::solve(start(THURSDAY).puzzle()).unwrap();
    let mut doubtful = 0;
    for cell in Size::CLASSIC.cells() {
        for wrong in start(THURSDAY)
            .candidates(cell)
            .without(solution.digit(cell))
        {
            let mut puzzle = start(THURSDAY).puzzle().clone();
            puzzle.set_given(cell, Some(wrong));
            let words = match Engine::new().hint(&puzzle.into()) {
                Ok(hint) => hint.words(HintLevel::Full).to_string(),
                Err(error) => {
                    doubtful += 1;
                    error.to_string()
                }
            };
            assert!(words.contains(&format!("the {wrong} in {cell}")), "{words}");
        }
    }
    assert!(doubtful > 0);
}

#[test]
fn mistakes_are_found_in_progress_and_in_bare_pencil_marks() {
    let mut position = start(THURSDAY);
    let cell = Cell::new(0, 0);
    let right = pencilmark::solve(position.puzzle()).unwrap().digit(cell);
    assert_eq!(Engine::new().mistakes(&position), Ok(Vec::new()));

    position.eliminate(cell, right);
    let mut marks = position.puzzle().clone();
    marks.restrict(cell, position.candidates(cell));
    let erased = Mistake::ErasedCandidate(pencilmark::Candidate::new(cell, right));
    for position in [position, marks.into()] {
        assert_eq!(Engine::new().mistakes(&position), Ok(vec![erased]));
    }
}

#[test]
fn the_story_of_a_cell_claims_no_full_house_that_it_has_not_filled() {
    let trace = Engine::new().explain(&start("....34....32....")).unwrap();
    let story = pencilmark_engine::steps_for_cell(&trace, Cell::new(1, 2));
    assert!(!story.is_empty() && story.iter().all(|step| step.strategy() != "full-house"));
}

#[test]
fn a_tridagons_guardians_are_a_strong_link() {
    let start =
        start(".28.34...5.1..8.4..4.15.2...1584....2.45.3...83..125..........74.2.8.6.5...4..8.9");
    let trace = Engine::new().explain(&start).unwrap();
    assert!(pencilmark::verify::trace(&trace).is_ok());
    let mut tridagons = trace
        .steps()
        .iter()
        .filter(|step| step.strategy() == "tridagon");
    assert!(tridagons.any(|step| step.pattern().links().iter().any(|link| link.is_strong())));
}

#[test]
fn depth_is_that_of_the_deepest_trial_needed() {
    let easy = "18.3..6.....6.238.4..1.....691..4...............8..269.....7..3.495.3.....6..1.74";
    let depth = |position: &Position| Engine::new().depth(position);
    assert_eq!(
        [easy, FRIDAY].map(|line| depth(&start(line))),
        [Ok(0), Ok(1)]
    );
    assert_eq!(
        depth(lesson("nested-forcing-net").unwrap().position()),
        Ok(2)
    );
    assert_eq!(depth(&start("....34....32....")), Err(Error::NotClassic));
}
