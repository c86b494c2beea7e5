use std::time::Duration;

use pencilmark::game::{Action, Game, Refusal, SaveError, Status};
use pencilmark::{
    Budget, Candidate, Cell, Digit, DigitSet, Engine, Grade, Hint, HintLevel, Position, Puzzle,
    Rules, Size,
};
use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::support::fixture;

/// Its solution is 1243 3421 4132 2314.
const SMALL: &str = "....34....32....";
const CLASSIC: &str =
    "......4...6.7..3.8.9.....6...8.5..71..539.6....68.7...4..9..7..5....4..9.......1.";

fn begin(puzzle: Puzzle) -> Game {
    Game::new(puzzle.into(), &Budget::unlimited()).unwrap()
}

fn small() -> Game {
    begin(SMALL.parse().unwrap())
}

fn restore(text: &str) -> Result<Game, SaveError> {
    Game::restore(text, &Budget::unlimited())
}

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

fn set(values: &[u8]) -> DigitSet {
    values
        .iter()
        .filter_map(|&value| Digit::new(value))
        .collect()
}

fn enter(name: &str, value: u8) -> Action {
    let (cell, digit) = (cell(name), Digit::new(value).unwrap());
    Action::Enter { cell, digit }
}

fn note(name: &str, values: &[u8]) -> Action {
    let (cell, digits) = (cell(name), set(values));
    Action::Note { cell, digits }
}

fn corner(name: &str, values: &[u8]) -> Action {
    let (cell, digits) = (cell(name), set(values));
    Action::Corner { cell, digits }
}

fn eliminate(name: &str, values: &[u8]) -> Action {
    let (cell, digits) = (cell(name), set(values));
    Action::Eliminate { cell, digits }
}

fn fill_in(game: &mut Game) {
    let solution = game.solution().unwrap().clone();
    for cell in solution.size().cells() {
        if game.digit(cell) != Some(solution.digit(cell)) {
            let digit = solution.digit(cell);
            game.play(Action::Enter { cell, digit }).unwrap();
        }
    }
}

#[test]
fn a_refused_action_changes_nothing() {
    let mut game = small();
    game.play(enter("r1c1", 1)).unwrap();
    let before = game.clone();
    let (size, five) = (Size::new(4).unwrap(), Digit::new(5).unwrap());
    for (action, refusal) in [
        (enter("r2c1", 1), Refusal::Given(cell("r2c1"))),
        (enter("r5c1", 1), Refusal::OffGrid(cell("r5c1"), size)),
        (note("r25c25", &[1]), Refusal::OffGrid(cell("r25c25"), size)),
        (enter("r1c2", 5), Refusal::NoSuchDigit(five, size)),
        (note("r1c1", &[2]), Refusal::Filled(cell("r1c1"))),
        (enter("r1c1", 1), Refusal::NoChange),
    ] {
        assert_eq!(game.play(action), Err(refusal));
        assert_eq!(game, before);
    }
}

#[test]
fn check_finds_what_conflicts_do_not_show() {
    let mut game = small();
    game.play(enter("r1c1", 2)).unwrap();
    game.play(eliminate("r4c4", &[4])).unwrap();
    assert!(game.conflicts().is_empty());

    let check = game.check();
    let candidate = |name, value| Candidate::new(cell(name), Digit::new(value).unwrap());
    assert_eq!(check.wrong_entries, [candidate("r1c1", 2)]);
    assert_eq!(check.wrong_eliminations, [candidate("r4c4", 4)]);
    assert_eq!(check.empty_cells, 11);

    game.play(enter("r1c4", 2)).unwrap();
    assert_eq!(game.conflicts()[0].cells(), [cell("r1c1"), cell("r1c4")]);
    while game.undo().is_some() {}
    assert!(game.check().is_clean());
    assert_eq!(game.mistakes(), 2);
}

#[test]
fn marks_are_tidied_and_come_back_and_only_notes_rule_digits_out() {
    let mut game = small();
    let marks = |game: &Game| [game.notes(cell("r1c3")), game.corner_marks(cell("r1c4"))];
    game.play(corner("r1c4", &[1, 2])).unwrap();
    assert!(game.working_position().is_start());
    game.play(note("r1c3", &[1, 4])).unwrap();
    assert_eq!(
        game.working_position().candidates(cell("r1c3")),
        set(&[1, 4])
    );

    game.play(enter("r1c1", 1)).unwrap();
    assert_eq!(marks(&game), [set(&[4]), set(&[2])]);
    game.play(Action::Erase { cell: cell("r1c1") }).unwrap();
    assert_eq!(marks(&game), [set(&[1, 4]), set(&[1, 2])]);
}

#[test]
fn erasing_takes_the_entry_then_the_marks_then_the_colours() {
    let (mut game, at, colours) = (small(), cell("r1c1"), set(&[3]));
    let paint = Action::Colour { cell: at, colours };
    let actions = vec![
        paint,
        note("r1c1", &[1]),
        corner("r1c1", &[2]),
        enter("r1c1", 1),
    ];
    game.play(Action::Several { actions }).unwrap();
    let mut erased = || {
        game.play(Action::Erase { cell: at }).unwrap();
        [game.notes(at), game.corner_marks(at), game.colours(at)].map(DigitSet::len)
    };
    assert_eq!(
        [erased(), erased(), erased()],
        [[1, 1, 1], [0, 0, 1], [0, 0, 0]]
    );
}

#[test]
fn several_actions_are_one_move_and_each_wrong_digit_counts() {
    let mut game = small();
    let actions = vec![enter("r1c1", 2), enter("r4c4", 2), note("r1c3", &[4])];
    game.play(Action::Several { actions }).unwrap();
    assert_eq!((game.mistakes(), game.history().len()), (2, 1));
    game.undo();
    assert!(game.working_position().is_start());
}

#[test]
fn automatic_notes_are_the_candidates() {
    let mut game = small();
    game.play(Action::AutomaticNotes { on: true }).unwrap();
    assert_eq!(game.notes(cell("r1c3")), set(&[1, 2, 4]));
    game.play(note("r1c3", &[2])).unwrap();
    game.play(enter("r1c1", 1)).unwrap();
    assert_eq!(game.position().candidates(cell("r1c3")), set(&[4]));
    game.play(Action::Erase { cell: cell("r1c1") }).unwrap();
    assert_eq!(game.notes(cell("r1c3")), set(&[1, 4]));
}

#[test]
fn the_clock_stops_while_paused_and_once_solved() {
    let mut game = small();
    game.grade = Some(Grade::Hard);
    let minute = Duration::from_secs(60);
    game.tick(minute);
    game.pause();
    game.tick(minute);
    assert_eq!(game.status(), Status::Paused);
    game.play(enter("r1c1", 2)).unwrap();
    game.tick(minute);
    fill_in(&mut game);
    game.tick(minute);
    assert_eq!(game.status(), Status::Solved);
    assert_eq!(game.elapsed(), 2 * minute);
    assert_eq!(game.score(), 10 * 3 * 12 - 25 - 12);
}

#[test]
fn undoing_a_reveal_does_not_win_the_score_back() {
    let mut game = small();
    game.play(Action::Reveal).unwrap();
    assert_eq!(game.position().to_solution().as_ref(), game.solution());
    game.undo();
    fill_in(&mut game);
    assert_eq!((game.status(), game.score()), (Status::Revealed, 0));
}

#[test]
fn without_one_solution_only_the_rules_judge() {
    let mut game = begin(Puzzle::empty(Rules::classic()));
    game.play(enter("r1c1", 5)).unwrap();
    assert_eq!(game.mistakes(), 0);
    game.play(enter("r1c9", 5)).unwrap();
    assert_eq!(game.mistakes(), 1);
    assert_eq!(game.play(Action::Reveal), Err(Refusal::NoSingleSolution));
}

fn starts() -> Vec<Position> {
    let killer = Rules::builder(Size::new(6).unwrap())
        .clue("diagonal".parse().unwrap())
        .clues(["7:r1c1,r1c2".parse().unwrap()]);
    let mut marked: Puzzle = SMALL.parse().unwrap();
    marked.restrict(cell("r1c3"), set(&[2, 4]));
    let mut under_way = Position::from(CLASSIC.parse::<Puzzle>().unwrap());
    under_way.place(cell("r1c1"), Digit::new(3).unwrap());
    under_way.eliminate(cell("r9c9"), Digit::new(2).unwrap());
    vec![
        under_way,
        marked.into(),
        Puzzle::empty(killer.build().unwrap()).into(),
        Puzzle::empty(Rules::plain(Size::new(12).unwrap())).into(),
    ]
}

fn random_action(size: Size, random: &mut impl Rng) -> Action {
    let cell = size.cells().choose(random).unwrap();
    let digit = size.digits().iter().choose(random).unwrap();
    let digits = DigitSet::from_bits(random.random()) & size.digits();
    match random.random_range(0..30) {
        0 => Action::Restart,
        1 => Action::Reveal,
        2..4 => Action::AutomaticNotes {
            on: random.random(),
        },
        4..8 => Action::Erase { cell },
        8..11 => Action::Note { cell, digits },
        11..14 => Action::Corner { cell, digits },
        20 => Action::Colour {
            cell,
            colours: digits,
        },
        21 => Action::Several {
            actions: vec![random_action(size, random), random_action(size, random)],
        },
        14..20 => Action::Eliminate { cell, digits },
        _ => Action::Enter { cell, digit },
    }
}

/// Everything that a player can see on the board.
fn look(game: &Game) -> (Position, Vec<[DigitSet; 3]>, bool) {
    let marks = |cell| {
        [
            game.notes(cell),
            game.corner_marks(cell),
            game.colours(cell),
        ]
    };
    let notes = game.puzzle().size().cells().map(marks);
    (game.position(), notes.collect(), game.has_automatic_notes())
}

#[test]
fn any_moves_undone_restore_each_earlier_board_even_across_a_save() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for start in starts().iter().cycle().take(40) {
        let mut game = Game::new(start.clone(), &Budget::unlimited()).unwrap();
        assert_eq!(game.position(), *start);
        let mut seen = vec![look(&game)];
        for _ in 0..80 {
            if random.random_ratio(1, 6) && game.undo().is_some() {
                seen.pop();
            } else if game.play(random_action(start.size(), &mut random)).is_ok() {
                seen.push(look(&game));
            }
        }
        let mut restored = restore(&game.save()).unwrap();
        assert_eq!(restored, game);
        let read = pencilmark::formats::parse(&game.save()).unwrap();
        assert_eq!(read.position(), game.position());

        for earlier in seen.iter().rev().skip(1) {
            restored.undo().unwrap();
            assert_eq!(look(&restored), *earlier);
        }
        assert_eq!(restored.undo(), None);
        for later in &seen[1..] {
            restored.redo().unwrap();
            assert_eq!(look(&restored), *later);
        }
    }
}

fn frozen_sample() -> String {
    std::fs::read_to_string(fixture("game/v1.json")).unwrap()
}

#[test]
fn the_frozen_sample_of_version_1_opens() {
    let mut game = restore(&frozen_sample()).unwrap();
    assert!(game.puzzle().rules().has("diagonal"));
    assert_eq!(game.digit(cell("r1c3")), Digit::new(9));
    assert_eq!(game.corner_marks(cell("r1c2")), set(&[2, 6]));
    assert_eq!(game.elapsed(), Duration::from_millis(65_250));
    assert_eq!((game.mistakes(), game.hints()), (1, 3));
    assert_eq!(game.status(), Status::Paused);
    assert_eq!(game.grade, Some(Grade::Hard));
    assert_eq!(game.redo(), Some(&Action::AutomaticNotes { on: true }));
    while game.redo().is_some() {}
    assert_eq!(game.status(), Status::Revealed);
}

#[test]
fn the_frozen_sample_of_version_2_opens() {
    let sample = std::fs::read_to_string(fixture("game/v2.json")).unwrap();
    let mut game = restore(&sample).unwrap();
    let clues = game
        .puzzle()
        .rules()
        .clues()
        .iter()
        .map(ToString::to_string);
    assert!(clues.eq([
        "cage=3:r1c1,r1c2",
        "thermo:r4c1,r4c2",
        "white-dot:r1c3,r1c4"
    ]));
    assert_eq!(game.label.as_deref(), Some("Friday"));
    assert_eq!(game.corner_marks(cell("r1c3")), set(&[1, 4]));
    assert_eq!(game.marked_mistakes()[0].cell, cell("r4c4"));
    assert_eq!(game.undo_mistakes(), Some(1));
    assert!(game.save().contains(r#""version":3"#));
}

#[test]
fn the_frozen_sample_of_version_3_has_every_kind_of_mark() {
    let sample = std::fs::read_to_string(fixture("game/v3-marks.json")).unwrap();
    let mut game = restore(&sample).unwrap();
    assert_eq!(game.save(), sample.trim_end());
    assert_eq!(game.notes(cell("r1c3")), set(&[2, 4]));
    assert_eq!(game.corner_marks(cell("r4c2")), set(&[2]));
    assert_eq!(game.colours(cell("r2c1")), set(&[1, 3]));
    game.undo();
    assert!(game.corner_marks(cell("r4c1")).is_empty());
}

#[test]
fn the_notes_of_an_older_game_stay_notes_if_they_are_nearly_everywhere() {
    let mut game = small();
    for cell in game.puzzle().size().cells() {
        let digits = game.position().candidates(cell);
        game.play(Action::Note { cell, digits }).ok();
    }
    let older = game.save().replace(r#""version":3"#, r#""version":2"#);
    assert_eq!(restore(&older), Ok(game));
}

#[test]
fn a_game_with_a_damaged_beginning_is_not_taken_for_a_bare_puzzle() {
    for sample in [frozen_sample(), small().save()] {
        let renamed = sample.replacen("pencilmark-game", "pencilmark-gam", 1);
        for text in [&renamed, &sample[1..], &sample[25..]] {
            let error = pencilmark::formats::parse(text).unwrap_err().to_string();
            assert!(error.contains("the saved game is damaged"), "{error}");
        }
    }
}

#[test]
fn a_saved_game_that_has_settled_unknowns_is_read_back() {
    let rules = Rules::builder(Size::new(4).unwrap()).clue("doublers".parse().unwrap());
    let puzzle: Puzzle = "1234341221434321".parse().unwrap();
    let clue = "doubled(sum=2):r1c1".parse().unwrap();
    let mut puzzle = puzzle
        .with_rules(rules.clue(clue).build().unwrap())
        .unwrap();
    puzzle.set_given(cell("r4c4"), None);
    let mut game = begin(puzzle);
    game.play(Action::Reveal).unwrap();
    let read = pencilmark::formats::parse(&game.save()).unwrap();
    assert_eq!(read.position(), game.position());
}

#[test]
fn damaged_foreign_and_newer_files_are_told_apart() {
    let sample = frozen_sample();
    let edited = |from, to| restore(&sample.replacen(from, to, 1)).unwrap_err();
    for other in [
        CLASSIC,
        &format!("{CLASSIC}\n{sample}"),
        &format!("[{sample}]"),
    ] {
        assert_eq!(restore(other), Err(SaveError::NotAGame));
    }
    assert_eq!(
        edited("\"version\": 1", "\"version\": 4"),
        SaveError::Newer(4)
    );
    for (from, to) in [
        ("\"r1c3\": 9", "\"r1c3\": 8"),
        ("\"undone\": 3", "\"undone\": 99"),
        ("\"cell\": \"r1c2\"", "\"cell\": \"r20c2\""),
        ("\"diagonal\"", "\"spiral\""),
    ] {
        assert!(matches!(edited(from, to), SaveError::Damaged(_)), "{to}");
    }
    for length in 40..sample.trim_end().len() {
        assert!(matches!(
            restore(&sample[..length]),
            Err(SaveError::Damaged(_))
        ));
    }
}

#[test]
fn a_list_of_steps_costs_one_full_hint_and_a_peek_the_score() {
    let (mut game, engine) = (begin(CLASSIC.parse().unwrap()), Engine::new());
    let singles = engine.with_chain(pencilmark::parse_chain("hidden-single").unwrap());
    let step = game.steps(&singles).unwrap().remove(0);
    game.play(Action::from(&step)).unwrap();
    assert_eq!(game.hints(), 3);

    let (before, solution) = (game.position(), game.peek().cloned().unwrap());
    for cell in before
        .size()
        .cells()
        .filter(|&cell| before.digit(cell).is_none())
    {
        let digit = solution.digit(cell);
        game.play(Action::Enter { cell, digit }).unwrap();
    }
    assert_eq!((game.status(), game.score()), (Status::Revealed, 0));
}

#[test]
fn hints_grow_by_degrees_until_the_position_changes() {
    let (mut game, engine) = (begin(CLASSIC.parse().unwrap()), Engine::new());
    let ask = |game: &mut Game| game.hint(&engine).unwrap();
    assert_eq!(ask(&mut game).1, HintLevel::Nudge);
    game.play(corner("r1c1", &[1, 2])).unwrap();
    assert_eq!(ask(&mut game).1, HintLevel::Technique);
    assert_eq!(ask(&mut game).1, HintLevel::Full);
    let (Hint::Step(step), HintLevel::Full) = ask(&mut game) else {
        panic!("the hint should stay full");
    };
    game.play(Action::from(&step)).unwrap();
    assert_eq!((game.hints(), game.score()), (3, 0));

    game.play(enter("r1c1", 4)).unwrap();
    assert!(matches!(
        ask(&mut game),
        (Hint::Mistake(_), HintLevel::Nudge)
    ));
}
