//! A puzzle that was not understood is drawn as its setter drew it, and can be played.

use pencilmark::game::{Action, Game, Status};
use pencilmark::render::{Diagram, Picture};
use pencilmark::{
    Budget, Cell, Digit, Drawing, Engine, Error, Puzzle, Rgba, Source, Spot, formats,
};

use crate::support::fixture;

const SOLVED: &str = "1243342141322314";

fn sample(change: impl FnOnce(&mut Source)) -> Puzzle {
    let text = std::fs::read_to_string(fixture("web/drawn.json")).unwrap();
    let puzzle = formats::parse(&text).unwrap().puzzle().clone();
    let mut source = puzzle.source().unwrap().clone();
    change(&mut source);
    puzzle.with_source(source)
}

/// A game with `digits` entered wherever there is no given.
fn played(solution: Option<&str>, digits: &str) -> Game {
    let puzzle = sample(|source| source.solution = solution.map(String::from));
    let mut game = Game::new(puzzle.into(), &Budget::unlimited()).unwrap();
    for (cell, symbol) in game.puzzle().size().cells().zip(digits.chars()) {
        if let Some(digit) = Digit::from_symbol(symbol).filter(|_| game.digit(cell).is_none()) {
            game.play(Action::Enter { cell, digit }).unwrap();
        }
    }
    game
}

#[test]
fn a_picture_has_the_setters_shapes_and_words_as_text() {
    let svg = Picture::new(&sample(|_| {}).into()).captioned().to_string();
    assert!(svg.contains(r##"stroke="#78beff""##) && svg.contains("M30 30L150 30"));
    assert!(svg.contains("&lt;script&gt;&amp;") && !svg.contains("<script>"));
    assert!(svg.contains("&lt;b&gt;blue&lt;/b&gt;"));
    let left: f32 = svg.split("viewBox=\"").nth(1).unwrap()[..3]
        .parse()
        .unwrap();
    assert!(left < -39.0, "the margin has room for the number: {left}");
}

#[test]
fn a_shape_of_any_size_stays_on_the_paper() {
    let (far, colour) = (Spot(i32::MAX, i32::MIN), Rgba([9, 99, 9, 255]));
    let puzzle = sample(|source| {
        source.fog = Some(pencilmark::Fog::default());
        source.groups[0].drawings.push(Drawing::Line {
            points: vec![Spot(0, 0), far],
            colour,
            width: u32::MAX,
            fill: None,
            has_head: true,
        });
    });
    let svg = Diagram::new(&puzzle).without_rules().to_svg();
    let view = svg
        .split("viewBox=\"")
        .nth(1)
        .unwrap()
        .split('"')
        .next()
        .unwrap();
    assert!(
        view.split(' ')
            .all(|it| it.parse::<f32>().unwrap().abs() < 1000.0)
    );
    assert!(svg.len() < 20_000);
}

#[test]
fn check_goes_by_the_setters_solution_and_hints_are_off() {
    let mut game = played(Some(SOLVED), "2");
    assert_eq!(game.check().wrong_entries[0].cell, Cell::new(0, 0));
    assert!(matches!(game.hint(&Engine::new()), Err(Error::Unread(_))));
    game.play(Action::Reveal).unwrap();
    assert_eq!(game.status(), Status::Revealed);
    assert_eq!(played(Some(SOLVED), SOLVED).status(), Status::Solved);
    assert_eq!(
        played(Some(SOLVED), "2143342142311324").status(),
        Status::Playing
    );
}

#[test]
fn what_the_setter_did_not_give_is_not_judged() {
    let partial = played(Some("12.............."), "1.4").check();
    assert_eq!((partial.is_clean(), partial.unchecked), (true, 1));
    assert_eq!(
        played(Some("12.............."), SOLVED).status(),
        Status::Solved
    );
    let none = played(None, SOLVED);
    assert_eq!(
        (none.status(), none.check().unchecked),
        (Status::Playing, 15)
    );
}

#[test]
fn a_game_is_carried_over_to_another_reading_with_its_moves() {
    let mut game = played(Some(SOLVED), "124");
    game.undo();
    let mut source = game.puzzle().source().unwrap().clone();
    source.groups.clear();
    let clues =
        pencilmark::Clue::parse_list("thermo:r1c1,r1c2,r2c1,r2c2 thermo:r3c2,r4c1,r4c2").unwrap();
    let signs = pencilmark::Clue::parse_list("thermo:r3c4,r3c3 greater-than:r2c3,r2c4").unwrap();
    let rules = game.puzzle().rules().to_builder().clues(clues).clues(signs);
    let puzzle = game.puzzle().clone().with_rules(rules.build().unwrap());
    let puzzle = puzzle.unwrap().with_source(source);

    let mut game = game.carried_over(puzzle, &Budget::unlimited()).unwrap();
    assert!(!game.has_unread_rule() && game.grade.is_some());
    assert_eq!(game.history().len(), 2);
    game.redo();
    assert_eq!(game.digit(Cell::new(0, 2)), Digit::new(4));
}

#[test]
fn only_houses_that_the_solution_bears_out_make_conflicts() {
    let conflicts = |solution, digits| played(Some(solution), digits).conflicts().len();
    // The dot was read, but may mean something else.
    assert_eq!(conflicts(SOLVED, "......41"), 0);
    assert_eq!(conflicts(SOLVED, "1....1"), 1);
    let (latin, lawless) = ("1243213443213412", "1113............");
    assert_eq!(conflicts(latin, "1....1"), 0);
    assert_eq!(conflicts(latin, "1.1"), 1);
    assert_eq!(conflicts(lawless, "111"), 0);
}
