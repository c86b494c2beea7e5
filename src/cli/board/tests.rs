use pencilmark_core::{Clue, Digit, Puzzle, Rules, Size};
use pencilmark_engine::{Engine, parse_chain};
use unicode_width::UnicodeWidthStr;

use super::*;

const CLASSIC: &str =
    ".78..219.1..4...8.96....2.......37......2..4.32.8..96.....64......9.83.....37....";

fn plain(board: TextGrid<'_>) -> String {
    board.render(false)
}

fn small(rules: pencilmark_core::RulesBuilder) -> String {
    let puzzle: Puzzle = "....34....32....".parse().unwrap();
    let position = puzzle.with_rules(rules.build().unwrap()).unwrap().into();
    plain(TextGrid::new(&position, &Symbols::default()))
}

#[test]
fn entries_and_conflicts_are_plain_without_colour() {
    let mut position = Position::from(CLASSIC.parse::<Puzzle>().unwrap());
    position.place(Cell::new(0, 0), Digit::from_index(3));
    position.place(Cell::new(0, 3), Digit::from_index(6));
    insta::assert_snapshot!(plain(TextGrid::new(&position, &Symbols::default())));
}

#[test]
fn a_step_shows_its_reason_and_its_eliminations() {
    let position = Position::from(CLASSIC.parse::<Puzzle>().unwrap());
    let engine = Engine::new().with_chain(parse_chain("pointing").unwrap());
    let step = &engine.all_steps(&position).unwrap()[0];
    let symbols = Symbols::default();
    let board = || TextGrid::new(&position, &symbols).step(step);
    assert!(
        board()
            .to_string()
            .contains(&Sign::Eliminated.style().to_string())
    );
    insta::assert_snapshot!(format!("{step}\n{}", plain(board())));
}

#[test]
fn the_family_looks_as_newspapers_print_it() {
    let drawn = |clues| {
        let rules = Rules::builder(Size::new(4).unwrap()).clues(Clue::parse_list(clues).unwrap());
        let position = Puzzle::empty(rules.build().unwrap()).into();
        plain(TextGrid::new(&position, &Symbols::default()))
    };
    let drawings = [
        "latin greater-than:r1c1,r1c2 greater-than:r4c3,r3c3",
        "latin skyscraper=2:r2 skyscraper=3:c1 skyscraper=1:r3c4,r3c3 skyscraper=2:r4c2,r3c2",
        "shape=3,3 digits=1,9 no-lines holes:r1c1-r1c3,r2c1,r3c1 \
         run=4:r2c2,r2c3 run=11:r3c2,r3c3 run=3:r2c2,r3c2 run=12:r2c3,r3c3",
    ];
    insta::assert_snapshot!(drawings.map(drawn).join("\n\n"));
}

#[test]
fn each_variant_has_its_walls() {
    let rules = || Rules::builder(Size::new(4).unwrap());
    let cages = ["3:r1c1,r1c2", "9:r1c3,r2c2,r2c3"].map(|cage| cage.parse().unwrap());
    let drawings = [
        small(rules().clue("diagonal".parse().unwrap())),
        small(rules().clue("latin".parse().unwrap())),
        small(rules().regions("aaabacbbccdbcddd")),
        small(rules().clues(cages)),
    ];
    insta::assert_snapshot!(drawings.join("\n"));
}

#[test]
fn marks_are_drawn_and_other_clues_are_listed() {
    let clues = [
        "white-dot:r1c1,r1c2",
        "black-dot:r1c3,r2c3",
        "greater-than:r4c2,r4c1",
        "v:r3c1,r4c1",
        "thermo:r1c4,r2c4",
        "x-sum=5:r4c3,r3c3",
    ];
    let rules = Rules::builder(Size::new(4).unwrap()).clues(clues.map(|it| it.parse().unwrap()));
    insta::assert_snapshot!(small(rules));
}

#[test]
fn every_size_fits_the_screen_and_loses_no_candidate() {
    let wide: Symbols = "一二三四五六七八九".parse().unwrap();
    for side in 4..=25 {
        let size = Size::new(side).unwrap();
        let position = Position::from(Puzzle::empty(Rules::plain(size)));
        for symbols in [&Symbols::default(), &wide] {
            let board = || TextGrid::new(&position, symbols);
            for drawing in [plain(board()), plain(board().marks())] {
                assert!(drawing.lines().all(|line| line.width() <= 80), "{drawing}");
            }
        }
        let marks = plain(TextGrid::new(&position, &wide).marks());
        assert_eq!(marks.matches('一').count(), size.cell_count());
    }
}
