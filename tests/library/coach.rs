//! A game as a coach: hints on the player's own board, marks that stay, and practice.

use pencilmark::game::{Action, Game, Refusal};
use pencilmark::{
    Budget, Candidate, Cell, Digit, DigitSet, Effects, Engine, Grade, Hint, HintLevel, Mistake,
    Puzzle, Step, parse_chain,
};
use pencilmark_engine::game::{Practice, Verdict, deal};

/// Singles take it only part of the way.
const HARD: &str =
    ".78..219.1..4...8.96....2.......37......2..4.32.8..96.....64......9.83.....37....";

fn restored(game: &Game) -> Game {
    Game::restore(&game.save(), &Budget::unlimited()).unwrap()
}

fn empty_cells(game: &Game) -> Vec<Cell> {
    let cells = game.puzzle().size().cells();
    cells.filter(|&cell| game.digit(cell).is_none()).collect()
}

fn right_digit(game: &Game, cell: Cell) -> Digit {
    game.solution().unwrap().digit(cell)
}

fn switch(game: &mut Game, Candidate { cell, digit }: Candidate) {
    let digits = DigitSet::of(digit);
    game.play(Action::Note { cell, digits }).unwrap();
}

fn note_candidates(game: &mut Game, cell: Cell) {
    let digits = game.position().candidates(cell);
    game.play(Action::Note { cell, digits }).unwrap();
}

/// A game with no notes, in which the singles have run out, and the step that comes next.
fn stalled() -> (Game, Step) {
    let puzzle: Puzzle = HARD.parse().unwrap();
    let mut game = Game::new(puzzle.into(), &Budget::unlimited()).unwrap();
    loop {
        let Ok(Hint::Step(step)) = Engine::new().hint(&game.position()) else {
            panic!("the puzzle needs more than singles");
        };
        let Some(&Candidate { cell, digit }) = step.placements().first() else {
            return (game, step);
        };
        game.play(Action::Enter { cell, digit }).unwrap();
    }
}

fn fully_noted() -> (Game, Step) {
    let (mut game, step) = stalled();
    for cell in empty_cells(&game) {
        note_candidates(&mut game, cell);
    }
    (game, step)
}

fn full_hint(game: &mut Game) -> Hint {
    loop {
        if let (hint, HintLevel::Full) = game.hint(&Engine::new()).unwrap() {
            return hint;
        }
    }
}

#[test]
fn a_hint_skips_what_the_player_has_rubbed_out() {
    let (mut game, step) = fully_noted();
    for &gone in step.eliminations() {
        switch(&mut game, gone);
    }
    let mut expected = game.position();
    expected.apply(step.effects());
    assert_eq!(game.working_position(), expected);
    assert_eq!(full_hint(&mut game), Engine::new().hint(&expected).unwrap());
}

#[test]
fn notes_written_with_a_step_already_taken_count_too() {
    let (mut game, step) = stalled();
    let mut expected = game.position();
    expected.apply(step.effects());
    for cell in empty_cells(&game) {
        let digits = expected.candidates(cell);
        game.play(Action::Note { cell, digits }).unwrap();
    }
    assert_eq!(game.working_position(), expected);
}

#[test]
fn corner_marks_rule_nothing_out() {
    let (mut game, _) = stalled();
    for cell in empty_cells(&game) {
        let digits = DigitSet::of(game.position().candidates(cell).first().unwrap());
        game.play(Action::Corner { cell, digits }).unwrap();
    }
    assert_eq!(game.working_position(), game.position());
    assert!(game.check().is_clean());
}

/// Notes in every cell, which lack one digit of `cell` that the player never wrote.
fn noted_without(lacking: Candidate) -> Game {
    let (mut game, _) = stalled();
    for cell in empty_cells(&game) {
        let mut digits = game.position().candidates(cell);
        if cell == lacking.cell {
            digits.remove(lacking.digit);
        }
        game.play(Action::Note { cell, digits }).unwrap();
    }
    game
}

#[test]
fn mending_puts_back_a_forgotten_note_and_keeps_all_other_work() {
    let (full, _) = fully_noted();
    let (wrong, cell) = (wrong_entry(&full), *empty_cells(&full).last().unwrap());
    let forgotten = Candidate::new(cell, right_digit(&full, cell));
    let mut game = noted_without(forgotten);
    let (cell, digit) = (wrong.cell, wrong.digit);
    game.play(Action::Enter { cell, digit }).unwrap();
    // The notes that the wrong entry took from its peers are no mistakes of their own.
    assert_eq!(game.check().wrong_eliminations, [forgotten]);

    game.mend_mistakes().unwrap();
    for cell in empty_cells(&full) {
        assert_eq!(game.notes(cell), full.notes(cell));
    }
    assert_eq!(game.mend_mistakes(), Err(Refusal::NoChange));
    game.undo();
    assert_eq!(game.check().wrong_entries, [wrong]);
}

#[test]
fn a_step_writes_back_no_note_that_the_player_left_out() {
    let (mut game, step) = stalled();
    let Candidate { cell, digit } = step.eliminations()[0];
    let right = DigitSet::of(right_digit(&game, cell));
    let digits = right | DigitSet::of(digit);
    assert_ne!(digits, game.position().candidates(cell));
    game.play(Action::Note { cell, digits }).unwrap();
    game.play(Action::from(&step)).unwrap();
    assert_eq!(game.notes(cell), right);
}

#[test]
fn notes_in_some_cells_of_a_pasted_grid_are_no_reason_and_no_mistake() {
    let mut cells = Vec::from_iter(HARD.chars().map(String::from));
    let right = pencilmark::solve(&HARD.parse().unwrap())
        .unwrap()
        .to_string();
    cells[0] = "345".replace(&right[..1], "");
    cells[3] = "56".into();
    let grid = Vec::from_iter(cells.chunks(9).map(|row| row.join(" "))).join("\n");
    let hint = |puzzle: &str| {
        let request = serde_json::json!({"puzzle": puzzle}).to_string();
        let reply = pencilmark::api::Api::new(1).call("hint", &request, &Budget::unlimited());
        let reply: serde_json::Value = reply.unwrap().parse().unwrap();
        (reply["status"].clone(), reply["hint"].clone())
    };
    assert_eq!(hint(&grid), hint(HARD));
}

#[test]
fn a_right_digit_that_was_rubbed_out_is_named_even_in_a_lone_cell_of_notes() {
    let (mut game, _) = stalled();
    let cell = empty_cells(&game)[0];
    let lost = Candidate::new(cell, right_digit(&game, cell));
    note_candidates(&mut game, cell);
    switch(&mut game, lost);
    assert_eq!(game.check().wrong_eliminations, [lost]);
    assert_eq!(
        full_hint(&mut game),
        Hint::Mistake(Mistake::ErasedCandidate(lost))
    );
    switch(&mut game, lost);
    assert!(game.check().is_clean() && game.marked_mistakes().is_empty());
}

#[test]
fn a_step_leaves_notes_where_it_eliminates_and_one_undo_takes_it_all_back() {
    let (mut game, step) = stalled();
    game.play(Action::from(&step)).unwrap();
    for gone in step.eliminations() {
        assert_eq!(game.notes(gone.cell), game.position().candidates(gone.cell));
    }
    let mut game = restored(&game);
    assert_eq!(game.undo(), Some(&Action::from(&step)));
    assert!(game.notes(step.eliminations()[0].cell).is_empty());
}

#[test]
fn a_hint_stays_and_costs_no_more_while_it_is_carried_out() {
    for (mut game, step) in [stalled(), fully_noted()] {
        assert_eq!(full_hint(&mut game), Hint::Step(step.clone()));
        let (&first, rest) = step.eliminations().split_first().unwrap();
        switch(&mut game, first);
        assert_eq!(
            game.notes(first.cell),
            game.position().candidates(first.cell)
        );

        let mut game = restored(&game);
        let left = game.hinted_step().unwrap();
        assert_eq!(left.eliminations(), rest);
        game.play(Action::from(&left)).unwrap();
        assert_eq!((game.hinted_step(), game.hints()), (None, 3));
        assert_eq!(game.hint(&Engine::new()).unwrap().1, HintLevel::Nudge);
    }
}

fn wrong_entry(game: &Game) -> Candidate {
    let cell = empty_cells(game)[0];
    let wrong = game.position().candidates(cell) - DigitSet::of(right_digit(game, cell));
    Candidate::new(cell, wrong.first().unwrap())
}

#[test]
fn taking_a_wrong_digit_away_brings_back_the_notes_that_it_rubbed_out() {
    let (mut game, _) = fully_noted();
    let notes = |game: &Game| Vec::from_iter(empty_cells(game).iter().map(|&it| game.notes(it)));
    let (before, Candidate { cell, digit }) = (notes(&game), wrong_entry(&game));
    game.play(Action::Enter { cell, digit }).unwrap();
    let mut overwritten = game.clone();
    game.play(Action::Erase { cell }).unwrap();
    assert_eq!(notes(&game), before);

    let digit = right_digit(&game, cell);
    for game in [&mut game, &mut overwritten] {
        game.play(Action::Enter { cell, digit }).unwrap();
    }
    assert_eq!(notes(&overwritten), notes(&game));
}

#[test]
fn a_marked_mistake_stays_marked_until_the_game_goes_back_before_it() {
    let (mut game, _) = stalled();
    let (before, wrong) = (game.position(), wrong_entry(&game));
    let Candidate { cell, digit } = wrong;
    game.play(Action::Enter { cell, digit }).unwrap();
    assert!(game.marked_mistakes().is_empty());
    game.mark_mistakes();
    let elsewhere = *empty_cells(&game).last().unwrap();
    note_candidates(&mut game, elsewhere);

    let mut game = restored(&game);
    assert_eq!(game.marked_mistakes(), [wrong]);
    assert_eq!(game.undo_mistakes(), Some(2));
    assert_eq!(game.position(), before);
    assert!(game.marked_mistakes().is_empty());
}

#[test]
fn a_solved_game_takes_no_more_digits() {
    let puzzle: Puzzle = ".243342141322314".parse().unwrap();
    let mut game = Game::new(puzzle.into(), &Budget::unlimited()).unwrap();
    let cell = Cell::new(0, 0);
    let [right, wrong] = [0, 1]
        .map(Digit::from_index)
        .map(|digit| Action::Enter { cell, digit });
    let both = [right.clone(), wrong.clone()];
    assert_eq!(game.play_all(&both), Err(Refusal::Finished));
    game.play(right).unwrap();
    assert_eq!(game.play(wrong), Err(Refusal::Finished));
    assert_eq!(game.score(), 10);
}

#[test]
fn a_saved_game_keeps_its_name_and_its_chain() {
    let mut game = stalled().0;
    game.label = Some("Monday".into());
    game.set_chain(&parse_chain("x-wing,naked-single").unwrap());
    let game = restored(&game);
    assert_eq!(game.label.as_deref(), Some("Monday"));
    assert_eq!(game.chain().unwrap().to_string(), "x-wing,naked-single");
}

#[test]
fn an_easy_game_has_plenty_of_givens() {
    for seed in 0..5 {
        let game = deal(Default::default(), Grade::Easy, seed, &Budget::unlimited());
        assert!((34..=38).contains(&game.unwrap().puzzle().givens().count()));
    }
}

/// Undo once replayed the game from its start, which would take minutes here.
#[test]
fn a_long_game_is_undone_move_by_move() {
    let (mut game, step) = stalled();
    for _ in 0..20_000 {
        switch(&mut game, step.eliminations()[0]);
    }
    while game.undo().is_some() {}
    assert!(game.position().is_start());
}

#[test]
fn practice_needs_its_technique_and_tells_tries_apart() {
    let budget = Budget::unlimited();
    let practice = Practice::new("x-wing", 1, &budget).unwrap();
    let position = &practice.position;
    let easier = pencilmark::strategies::human();
    let easier = easier.select(0..easier.position("x-wing").unwrap());
    let found = Engine::new().with_chain(easier).all_steps(position);
    assert_eq!(found.unwrap(), []);

    let solution = pencilmark::solve(position.puzzle()).unwrap();
    let judge = |cell, digit| practice.judge(&Effects::new().eliminate(digit, [cell]), &budget);
    let Candidate { cell, digit } = practice.answer.eliminations()[0];
    assert!(matches!(judge(cell, digit), Ok(Verdict::Right(_))));
    assert!(matches!(
        judge(cell, solution.digit(cell)),
        Ok(Verdict::Wrong(_))
    ));
    let mut corners = practice.answer.pattern().candidates().iter().map(|it| it.0);
    let corner = corners
        .find(|it| solution.digit(it.cell) == it.digit)
        .unwrap();
    let (cell, digit) = (corner.cell, corner.digit.value());
    assert_eq!(
        judge(cell, corner.digit).unwrap().sentence().to_string(),
        format!("No: {cell} is a corner of the X-Wing, so it keeps its {digit}.")
    );
    let candidates = |cell| position.candidates(cell).iter().map(move |it| (cell, it));
    let mut tries = position.size().cells().flat_map(candidates);
    assert!(tries.any(|(cell, digit)| matches!(judge(cell, digit), Ok(Verdict::Unfounded(_)))));
}

#[test]
fn a_wrong_try_gets_a_reason_from_the_pattern() {
    let (budget, mut lines) = (Budget::unlimited(), Vec::new());
    for id in [
        "full-house",
        "naked-single",
        "hidden-single",
        "pointing",
        "xy-wing",
        "thermo-bounds",
    ] {
        let practice = Practice::example(id, &budget).unwrap();
        let position = &practice.position;
        let mut said = Vec::new();
        for cell in position.size().cells() {
            for digit in position.candidates(cell) {
                let tried = match practice.asks_for_a_digit() {
                    true => Effects::new().place(cell, digit),
                    false => Effects::new().eliminate(digit, [cell]),
                };
                let words = practice
                    .judge(&tried, &budget)
                    .unwrap()
                    .sentence()
                    .to_string();
                let wording = words.replace(char::is_numeric, "");
                if words.starts_with("No") && !said.contains(&wording) {
                    said.push(wording);
                    lines.push(format!("{id}: {words}"));
                }
            }
        }
    }
    insta::assert_snapshot!(lines.join("\n"));
}

#[test]
fn a_variant_is_practised_on_many_positions() {
    for id in ["thermo-bounds", "cage-combination", "law-of-leftovers"] {
        let practice = |seed| Practice::new(id, seed, &Budget::unlimited()).unwrap();
        let positions = [0, 1, 8, 16].map(|seed| practice(seed).position);
        assert_ne!(positions[0], positions[1], "{id}");
        // These three are turned alike.
        assert!(
            positions[0] != positions[2] || positions[0] != positions[3],
            "{id}"
        );
    }
}

/// These are too rare to generate, so each comes from its lesson.
#[test]
fn rare_techniques_are_practised_in_disguise() {
    for id in ["avoidable-rectangle", "innies-outies", "mutant-fish"] {
        let practice = Practice::new(id, 3, &Budget::unlimited()).unwrap();
        assert_eq!(practice.answer.strategy(), id);
    }
}
