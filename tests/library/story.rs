//! A variant's story: only the steps that it needs, in a solver's words.

use pencilmark::generate::{Generator, Request};
use pencilmark::render::Picture;
use pencilmark::verify::Checker;
use pencilmark::*;

fn position(clues: &str, givens: &str) -> Position {
    let rules = Rules::builder(Size::CLASSIC).clues(Clue::parse_list(clues).unwrap());
    let puzzle: Puzzle = format!("{givens:.<81}").parse().unwrap();
    puzzle.with_rules(rules.build().unwrap()).unwrap().into()
}

/// The first steps of one strategy, as one step that the checker accepts.
fn joined(id: &str, count: usize, start: &Position) -> Step {
    let trace = Driver::new(&parse_chain(id).unwrap()).trace(start);
    let (last, earlier) = trace.steps()[..count].split_last().unwrap();
    let step = last.clone().after(earlier, start);
    assert_eq!(Checker::new(start).check(&step), Ok(()), "{step}");
    step
}

fn beyond_singles(steps: &[Step]) -> usize {
    let is_single = |id| ["full-house", "naked-single", "hidden-single"].contains(&id);
    steps.iter().filter(|it| !is_single(it.strategy())).count()
}

fn lesson_start(id: &str) -> Position {
    lesson(id).unwrap().position().puzzle().clone().into()
}

fn killer(seed: u64) -> Position {
    let request = Request::new().rules(Rules::plain(Size::new(6).unwrap()));
    let request = request.with(["killer".parse().unwrap()]);
    let made = Generator::new(request, seed).unwrap().next().unwrap();
    made.into_puzzle().into()
}

#[test]
fn steps_of_one_rule_say_it_once() {
    let cages = "13:r1c1,r1c2,r2c1,r2c2 13:r4c4,r4c5,r5c4,r5c5";
    let mut bare = position(cages, "");
    let trace = Driver::new(&parse_chain("cage-combination").unwrap()).trace(&bare);
    let narrowing = trace
        .steps()
        .iter()
        .filter(|it| it.pattern().candidates().is_empty());
    let narrowing = Vec::from_iter(narrowing.cloned());
    let both = narrowing[1].clone().after(&narrowing[..1], &bare);
    bare = position("white-dot:r1c1,r1c2 white-dot:r1c2,r1c3", "1");
    let steps = [
        both,
        joined("dot-partner", 2, &bare),
        joined("cage-combination", 2, &position("3:r1c1,r1c2", "")),
    ];
    insta::assert_snapshot!(steps.map(|step| step.to_string()).join("\n"));
}

#[test]
fn a_step_on_order_names_what_is_in_the_way() {
    let mut start = position("17:r1c1,r1c2", "");
    start.eliminate(Cell::new(0, 0), Digit::new(9).unwrap());
    let words = joined("cage-combination", 1, &start).to_string();
    let ending = "r1c1 can't be 9, so r1c1 is 8, and r1c2 is 9.";
    assert!(words.ends_with(ending), "{words}");

    let mut start = position("region-sum:r3c3,r4c4", "");
    start.eliminate(Cell::new(2, 2), Digit::new(1).unwrap());
    let words = joined("equal-sums", 1, &start).to_string();
    assert!(
        words.ends_with("r3c3 can't be 1, so r4c4 can't be 1."),
        "{words}"
    );
}

#[test]
fn a_story_is_shorter_than_its_trace_and_as_hard() {
    let engine = Engine::new();
    let (mut told, mut taken) = (0, 0);
    for start in (0..4)
        .map(killer)
        .chain(["arrow-sum", "thermo-bounds"].map(lesson_start))
    {
        let trace = engine.explain(&start).unwrap();
        let story = engine.story(&trace);
        let mut checker = Checker::new(&start);
        for step in &story {
            assert_eq!(checker.check(step), Ok(()), "{step}");
            checker.apply(step);
        }
        assert!(checker.is_full());
        let grade = |step: &Step| {
            pencilmark_engine::strategy_info(step.strategy())
                .unwrap()
                .grade()
        };
        let hardest = story.iter().map(grade).max().flatten();
        assert_eq!(hardest, engine.grade(&start).unwrap().grade());
        told += beyond_singles(&story);
        taken += beyond_singles(trace.steps());
    }
    assert!(4 * told < 3 * taken, "{told} of {taken}");
}

#[test]
fn a_classic_story_is_its_trace() {
    let (engine, start) = (Engine::new(), lesson_start("x-wing"));
    let trace = engine.explain(&start).unwrap();
    assert_eq!(engine.story(&trace), trace.steps());
}

#[test]
fn a_hint_goes_past_the_rule_to_what_follows_from_it() {
    let start = position("whisper:r1c1,r1c2,r1c3,r1c4,r1c5,r1c6,r1c7,r1c8", "");
    let chain = parse_chain("hidden-single,whisper-gap,shared-partner").unwrap();
    let marked = position("black-dot:r1c1,r1c2 black-dot:r1c2,r1c3", "");
    let dots = parse_chain("hidden-single,dot-partner,shared-partner").unwrap();
    for (start, chain, id) in [
        (start, chain, "whisper-gap"),
        (marked, dots, "shared-partner"),
    ] {
        let Ok(Hint::Step(step)) = Engine::new().with_chain(chain).hint(&start) else {
            panic!("no step");
        };
        assert_eq!(step.strategy(), id, "{step}");
        assert_eq!(Checker::new(&start).check(&step), Ok(()), "{step}");
    }
}

#[test]
fn a_picture_marks_only_the_cells_that_matter() {
    let notes = |start: &Position, step: &Step| {
        let svg = Picture::new(start).step(step).to_string();
        svg.matches("<text").count()
    };
    let start = position("3:r1c1,r1c2", "");
    let step = joined("cage-combination", 1, &start);
    assert!(notes(&start, &step) < 81);
    assert!(Picture::new(&start).to_string().matches("<text").count() > 9 * 81);
}

#[test]
fn a_variant_has_minutes_only_at_nine_by_nine() {
    let engine = Engine::new();
    let minutes = engine.minutes(&lesson_start("arrow-sum")).unwrap();
    assert!((10.0..120.0).contains(&minutes), "{minutes}");
    assert_eq!(engine.minutes(&killer(0)), Err(Error::NotClassic));
}
