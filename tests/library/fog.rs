//! Fog: what it covers, and that nothing told to a player rests on what it hides.

use pencilmark::game::{Action, Game, Status};
use pencilmark::render::{Diagram, Picture};
use pencilmark::{
    Budget, Cell, CellSet, Clue, Digit, Driver, Engine, Error, Fog, Grade, Hint, Outcome, Position,
    Puzzle, Rules, Size, Source, Step, Trigger, formats, strategies, verify,
};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::support::clues::{full_grid, obeyed, obeys, plain_kinds};
use crate::support::fixture;

const SOLVED: &str = "1243342141322314";
const EMPTY: &str = "................";

fn cells(names: &str) -> Vec<Cell> {
    let names = names.split_whitespace();
    names.map(|name| name.parse().unwrap()).collect()
}

fn digit(value: u8) -> Digit {
    Digit::new(value).unwrap()
}

fn in_fog(puzzle: Puzzle, clear: Vec<Cell>, solution: &str) -> Puzzle {
    let triggers = Vec::new();
    puzzle.with_source(Source {
        solution: Some(solution.into()),
        fog: Some(Fog { clear, triggers }),
        ..Source::default()
    })
}

fn small(givens: &str, clues: &str, clear: &str) -> Puzzle {
    let rules = Rules::builder(Size::new(4).unwrap()).clues(Clue::parse_list(clues).unwrap());
    let puzzle = givens.parse::<Puzzle>().unwrap();
    let puzzle = puzzle.with_rules(rules.build().unwrap()).unwrap();
    in_fog(puzzle, cells(clear), SOLVED)
}

fn sample() -> Puzzle {
    let text = std::fs::read_to_string(fixture("web/fog.json")).unwrap();
    formats::parse(&text).unwrap().puzzle().clone()
}

fn clear_after(puzzle: &Puzzle, entries: &[(&str, u8)]) -> Vec<Cell> {
    let mut position = Position::from(puzzle.clone());
    for &(cell, value) in entries {
        position.place(cell.parse().unwrap(), digit(value));
    }
    let all = position.size().cells();
    all.filter(|&it| !position.covered().contains(it)).collect()
}

#[test]
fn a_right_digit_clears_the_cells_around_it_and_a_given_clears_none() {
    let puzzle = small("1..............4", "", "r1c1");
    assert_eq!(clear_after(&puzzle, &[]), cells("r1c1"));
    assert_eq!(clear_after(&puzzle, &[("r1c4", 2)]), cells("r1c1"));
    let around = cells("r1c1 r1c3 r1c4 r2c3 r2c4");
    assert_eq!(clear_after(&puzzle, &[("r1c4", 3)]), around);
    assert_eq!(clear_after(&puzzle, &[("r4c4", 4)]), cells("r1c1 r4c4"));
    assert_eq!(clear_after(&puzzle, &[("r4c4", 3)]), cells("r1c1"));
}

#[test]
fn a_trigger_needs_all_its_digits_and_takes_the_place_of_the_usual_light() {
    let puzzle = small(EMPTY, "", "r1c1");
    let mut source = puzzle.source().unwrap().clone();
    source.fog.as_mut().unwrap().triggers.push(Trigger {
        solved: cells("r1c1 r1c2"),
        clears: cells("r4c4"),
    });
    let puzzle = puzzle.with_source(source);
    assert_eq!(clear_after(&puzzle, &[("r1c1", 1)]), cells("r1c1"));
    let both = [("r1c1", 1), ("r1c2", 2)];
    assert_eq!(clear_after(&puzzle, &both), cells("r1c1 r4c4"));
}

/// What the strategies rule out before the first digit.
fn known(puzzle: Puzzle, cell: &str) -> String {
    let chain = strategies::human().filter(|info| !info.is_single());
    let chain = chain.filter(|info| info.grade() != Some(Grade::Search));
    let trace = Driver::new(&chain).trace(&puzzle.into());
    let left = trace.end().uncovered().possible(cell.parse().unwrap());
    left.iter().map(|it| it.value().to_string()).collect()
}

#[test]
fn a_part_hidden_clue_says_only_what_holds_however_it_goes_on() {
    let thermo = "thermo:r1c1,r1c2,r2c1,r2c2";
    assert_eq!(known(small(EMPTY, thermo, "r1c1"), "r1c1"), "123");
    assert_eq!(known(small(EMPTY, thermo, "r1c1 r1c2"), "r1c1"), "12");
    assert_eq!(known(small(EMPTY, thermo, "r1c2"), "r1c1"), "1234");
    let cage = "cage=3:r1c1,r1c2";
    assert_eq!(known(small(EMPTY, cage, "r1c1"), "r1c2"), "12");
    assert_eq!(known(small(EMPTY, cage, "r1c2"), "r1c2"), "1234");
    let arrow = "arrow:r2c1,r1c2,r1c1";
    assert_eq!(known(small(EMPTY, arrow, "r2c1"), "r2c1"), "234");
    assert_eq!(
        known(small(EMPTY, "black-dot:r1c1,r1c2", "r1c1"), "r1c2"),
        "124"
    );
}

#[test]
fn a_negative_rule_says_nothing_of_an_edge_in_the_fog() {
    let rules = "negative-xv=5 v:r4c1,r4c2 v:r4c3,r4c4";
    let seen = Position::from(small(EMPTY, rules, "r1c1"));
    let seen = seen.uncovered();
    let primitives = seen.rules().primitives();
    assert!(!primitives.is_empty());
    assert!(
        primitives
            .iter()
            .all(|it| it.cells().contains(&Cell::new(0, 0)))
    );
}

#[test]
fn under_every_kind_what_shows_is_true_and_every_step_verifies() {
    let mut rng = ChaCha8Rng::seed_from_u64(27);
    let chain = strategies::human().filter(|info| info.grade() <= Some(Grade::Hard));
    let mut steps_in_fog = 0;
    for kind in plain_kinds().iter().flat_map(|kind| [kind; 3]) {
        let grid = full_grid(6, &mut rng);
        let rules = obeyed(&grid, kind, 4, &mut rng);
        let all = grid.size().cells();
        let givens = all
            .clone()
            .map(|it| rng.random_bool(0.35).then(|| grid.digit(it)));
        let puzzle = Puzzle::new(rules, givens);
        let clear = all.filter(|_| rng.random_bool(0.6)).collect();
        let start = Position::from(in_fog(puzzle, clear, &grid.to_string()));

        let trace = Driver::new(&chain).trace(&start);
        assert_eq!(verify::trace(&trace).err(), None, "{start:?}");
        let mut position = start;
        for step in trace.steps() {
            assert!(obeys(&grid, position.uncovered().rules()), "{position:?}");
            steps_in_fog += usize::from(position.is_in_fog());
            position.apply(step.effects());
        }
    }
    assert!(steps_in_fog > 500, "{steps_in_fog}");
}

#[test]
fn a_hint_and_a_grade_say_when_the_fog_hides_too_much() {
    let puzzle = small("....34....32....", "", "r1c1");
    let (engine, start) = (Engine::new(), Position::from(puzzle.clone()));
    assert_eq!(engine.hint(&start), Err(Error::Fogbound));
    assert_eq!(engine.explain(&start).unwrap().outcome(), Outcome::Stuck);
    assert_eq!(engine.grade(&start).unwrap().grade(), None);
    assert_eq!(engine.solve(&puzzle).unwrap().to_string(), SOLVED);
    let lifted = engine.grade(&puzzle.without_fog().into());
    assert_eq!(lifted.unwrap().grade(), Some(Grade::Easy));
}

#[test]
fn a_position_in_fog_reads_back_as_it_was_seen() {
    let mut position = Position::from(small("1..............4", "", "r1c1"));
    position.place(Cell::new(3, 3), digit(3));
    position.eliminate(Cell::new(3, 0), digit(4));
    let json = serde_json::to_string(&position).unwrap();
    let again: Position = serde_json::from_str(&json).unwrap();
    assert_eq!(again.uncovered(), position.uncovered());
    assert_eq!(again.covered(), position.covered());
}

fn enter(game: &mut Game, cell: &str, value: u8) {
    let (cell, digit) = (cell.parse().unwrap(), digit(value));
    game.play(Action::Enter { cell, digit }).unwrap();
}

#[test]
fn nothing_hidden_shows_in_a_game_or_its_picture() {
    let shown = |puzzle: Puzzle| {
        let diagram = Diagram::new(&puzzle).without_rules().to_svg();
        let mut game = Game::new(puzzle.into(), &Budget::unlimited()).unwrap();
        game.play(Action::AutomaticNotes { on: true }).unwrap();
        // Each is wrong, and breaks only what is hidden.
        enter(&mut game, "r4c4", 3);
        enter(&mut game, "r3c3", 1);
        let (position, all) = (game.working_position(), game.puzzle().size().cells());
        let cells = all.map(|it| (game.digit(it), game.notes(it), game.peers(it).count()));
        let picture = Picture::new(&position).to_string();
        (Vec::from_iter(cells), game.conflicts(), picture, diagram)
    };
    let open = "cage=3:r1c1,r1c2";
    let hidden = format!("{open} cage=6:r3c3,r4c3,r3c4 thermo:r3c2,r4c1,r4c2 renban:r3c3,r4c4");
    let with = shown(small("...........2.3.4", &hidden, "r1c1 r1c2"));
    assert!(with.1.is_empty());
    assert_eq!(with, shown(small(EMPTY, open, "r1c1 r1c2")));
}

#[test]
fn a_game_in_fog_is_played_by_hints_and_undo_brings_the_fog_back() {
    let mut game = Game::new(sample().into(), &Budget::unlimited()).unwrap();
    let covered = game.position().covered();
    assert_eq!(covered.len(), 12);
    while game.status() != Status::Solved {
        let Ok((Hint::Step(step), _)) = game.hint(&Engine::new()) else {
            panic!("no step for {:?}", game.position());
        };
        game.play(Action::from(&step)).unwrap();
        let again = Game::restore(&game.save(), &Budget::unlimited()).unwrap();
        assert_eq!(again.seen_position(), game.seen_position());
    }
    assert!(game.position().covered().is_empty());
    while game.undo().is_some() {}
    assert_eq!(game.position().covered(), covered);
    assert_eq!(game.digit(Cell::new(3, 0)), None);
}

#[test]
fn a_wrong_digit_over_a_hidden_given_is_a_mistake_like_any_other() {
    let mut game = Game::new(sample().into(), &Budget::unlimited()).unwrap();
    enter(&mut game, "r4c1", 4);
    assert_eq!(game.check().wrong_entries.len(), 1);
    let (hint, _) = game.hint(&Engine::new()).unwrap();
    assert!(matches!(hint, Hint::Mistake(it) if it.cell() == Cell::new(3, 0)));
}

#[test]
fn a_story_lifts_the_fog_as_its_trace_does() {
    let (engine, start) = (Engine::new(), Position::from(sample()));
    let trace = engine.explain(&start).unwrap();
    let story = engine.story(&trace);
    let digits = |steps: &[Step]| Vec::from_iter(steps.iter().flat_map(Step::placements).copied());
    assert_eq!(digits(&story), digits(trace.steps()));
    let mut position = start;
    for step in &story {
        // What shows numbers its clues in another way.
        let seen = match step.clues().next() {
            None => position.uncovered().into_owned(),
            Some(_) => position.clone(),
        };
        assert_eq!(verify::Checker::new(&seen).check(step), Ok(()), "{step}");
        position.apply(step.effects());
    }
}
