//! Boards of any shape, further unknowns, and the kinds that can't be made from random cells and numbers.

use std::collections::BTreeSet;

use pencilmark::clues::Filling;
use pencilmark::*;
use pencilmark_engine::verify::{SavedTrace, TraceReader};
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::support::clues::{SPELT_BY_HAND, any_rules, plain_kinds};
use crate::support::variants::explain_soundly;

/// Each is small enough to list its solutions by the definitions alone, once a few cells are given.
const CASES: &[&str] = &[
    "shape=4,6",
    "shape=3,5 digits=0,5 thermo:r1c1-r1c3 sum=9:r2c1,r3c2,r3c5",
    "shape=4,4 digits=0,3 sandwich=3:r2 skyscraper=2:c1 x-sum=3:r4",
    "shape=4,4 digits=1,6 skyscraper=3:r1 numbered-room=5:c2 lunchbox=3:r3c1-r3c4 column-indexer:r4c2",
    "shape=4,4 holes:r1c1,r3c3 anti-knight",
    "shape=4,4 grids:r1c1,r3c3",
    "shape=3,3 digits=1,9 no-lines holes:r1c1-r1c3,r2c1,r3c1 run=4:r2c2,r2c3/9:r3c2,r3c3/6:r2c2,r3c2",
    "shape=4,4 either(renban; whisper=2):r1c1-r1c3 either(all(v:r2c1,r2c2; odd:r4c4); cage=3:r4c1,r4c2)",
    "shape=4,4 either(sum; product)=6:r1c1,r2c2,r3c3 one-of=1,4:r4c1,r4c4",
    "shape=4,4 equal-sums=2,3:r1c1,r1c2,r3c1-r3c3 contains=1,1:r2c2,r3c3,r4c4 look-and-say=0,2,1,3:r4c1-r4c3",
    "shape=3,3 digits=1,9 no-lines extra-region:r1c1-r3c3 magic-square:r1c1-r3c3",
    "shape=4,4 connected=0,1,2,3",
    "shape=4,4 latin connected=12,1,2,4",
    "shape=4,4 ten-line=5:r1c1,r1c2,r2c2,r2c1,r1c1 no-ties",
    "shape=4,4 machine=1,0,1,1,1,2,0,5,0,0,10,1,0,16,0,1,15,1,1,16,1:r1c1-r1c4",
    "shape=4,4 unknowns=2 arrow:u1,r1c1,r2c2 arrow:u2,r3c3,r4c4 thermo:u1,u2",
    "shape=4,4 doublers doubled(cage=9):r1c1-r1c3 doubled(whisper=4):r3c1,r3c2 doubled(renban):r4c3,r4c4",
    "shape=4,4 doublers doubled(between):r1c1-r1c3 doubled(rellik=6):r2c3,r3c3 rule(value(a) == 6):r4c4",
    "shape=4,4 yin-yang shaded:r1c1 unshaded:r4c4 rule(on: each cell; holds: if a == 1 then shaded(a))",
    "shape=4,4 latin drawn-regions region-arrow:r1c1 region-count:r3c3 region-arrow=1,2,1:r4c1,r4c1,r3c1,r2c1,r4c2",
    "shape=4,4 digits=0,4 doppelganger",
    "shape=4,4 rule(on: each 2 cells in a row; holds: prime(a + b)):r1c1-r1c4 rule(on: every 2 cells; holds: a != b):r2c1,r3c3,r4c4",
    "shape=4,4 rule(on: each 2x2; holds: sum(cells) in 7..13) rule(10 * a + b == 3 * c + 4 * d + n)=9:r1c1-r1c4",
    "shape=4,4 rule(on: each cell with its neighbours; holds: count(x > a for x in rest) != a):r2c2-r3c3",
    "shape=4,4 rule(max(x for x in cells if odd(x)) // 2 <= min(cells) and distinct(cells) < 4 or cells[a] == 2):r1c1,r2c2,r3c3,r4c4",
];

pub(crate) fn rules_of(text: &str) -> Result<Rules, RulesError> {
    Rules::builder(Size::CLASSIC)
        .clues(Clue::parse_list(text)?)
        .build()
}

fn all_rules() -> impl Iterator<Item = Rules> {
    let suguru = Rules::builder(Size::oblong(3, 4).unwrap());
    let suguru = suguru
        .clues(Clue::parse_list("digits=1,5").unwrap())
        .regions("AABBAABBACCB");
    let suguru = suguru
        .clues(Clue::parse_list("no-lines suguru").unwrap())
        .build();
    let cases = CASES.iter().map(|case| rules_of(case).expect(case));
    cases.chain([suguru.unwrap()])
}

/// Fills one cell after another, and asks only the board's groups and the clues' definitions.
fn by_definition(
    puzzle: &Puzzle,
    digits: &mut Vec<DigitSet>,
    cells: &[Cell],
    found: &mut BTreeSet<Vec<DigitSet>>,
) {
    let rules = puzzle.rules();
    let of = |cell: Cell| digits[cell.index()];
    let filling = Filling::new(&of);
    let differ = rules
        .board()
        .groups()
        .all(|(_, group)| filling.may_differ(group));
    if !differ || !rules.sites().all(|clue| clue.holds(&filling)) {
        return;
    }
    let Some((&cell, rest)) = cells.split_first() else {
        found.insert(puzzle.size().all_cells().map(of).collect());
        return;
    };
    for digit in puzzle.allowed(cell) {
        digits[cell.index()] = DigitSet::of(digit);
        by_definition(puzzle, digits, rest, found);
    }
    digits[cell.index()] = puzzle.allowed(cell);
}

fn assert_searches_agree_with_definitions(puzzle: &Puzzle) {
    let (size, budget) = (puzzle.size(), Budget::unlimited());
    let (cells, mut digits) = (
        Vec::from_iter(size.all_cells()),
        vec![DigitSet::EMPTY; size.slots()],
    );
    cells
        .iter()
        .for_each(|&cell| digits[cell.index()] = puzzle.allowed(cell));
    let mut expected = BTreeSet::new();
    by_definition(puzzle, &mut digits, &cells, &mut expected);

    let solutions = pencilmark_search::puzzle_solutions(puzzle, usize::MAX, &budget).unwrap();
    let spell =
        |own: &Solution| Vec::from_iter(cells.iter().map(|&cell| DigitSet::of(own.digit(cell))));
    assert_eq!(solutions.len(), expected.len(), "{puzzle:?}");
    assert_eq!(
        BTreeSet::from_iter(solutions.iter().map(spell)),
        expected,
        "{puzzle:?}"
    );
    let by_learning =
        pencilmark_search::count_by_learning(&puzzle.clone().into(), u64::MAX, &budget);
    assert_eq!(by_learning, Ok(expected.len() as u64), "{puzzle:?}");
}

fn any_solution(rules: &Rules, rng: &mut impl Rng) -> Option<Solution> {
    let empty = Position::from(Puzzle::empty(rules.clone()));
    pencilmark_search::random_solution(&empty, rng.random(), &Budget::unlimited()).unwrap()
}

/// `grid` with only so many of its cells blank.
fn opened(grid: &Solution, rules: &Rules, blanks: usize, rng: &mut impl Rng) -> Puzzle {
    let (mut puzzle, mut cells) = (
        grid.to_puzzle(rules.clone()),
        Vec::from_iter(grid.size().cells()),
    );
    cells.shuffle(rng);
    cells
        .iter()
        .take(blanks)
        .for_each(|&cell| puzzle.set_given(cell, None));
    puzzle
}

#[test]
fn every_kind_that_is_spelt_by_hand_has_a_case() {
    fn kinds_in(clue: &Clue) -> Vec<&'static str> {
        clue.parts()
            .iter()
            .flat_map(kinds_in)
            .chain([clue.kind()])
            .collect()
    }
    let used = Vec::from_iter(
        all_rules().flat_map(|rules| Vec::from_iter(rules.clues().iter().flat_map(kinds_in))),
    );
    assert_eq!(
        Vec::from_iter(SPELT_BY_HAND.iter().filter(|id| !used.contains(id))),
        [&""; 0]
    );
}

#[test]
fn the_searches_find_just_what_the_definitions_allow() {
    let rng = &mut ChaCha8Rng::seed_from_u64(1);
    for rules in all_rules() {
        let grid = any_solution(&rules, rng).unwrap_or_else(|| panic!("{rules:?}"));
        let blanks = if rules.board().layers().is_empty() {
            13
        } else {
            9
        };
        assert_searches_agree_with_definitions(&opened(&grid, &rules, blanks, rng));
    }
}

#[test]
fn every_plain_kind_means_the_same_on_any_board() {
    let rng = &mut ChaCha8Rng::seed_from_u64(2);
    let square = Size::new(4).unwrap();
    let sizes = [
        square.with_numbers(0..=3),
        square.with_numbers(1..=5),
        Size::oblong(3, 4),
        square.with_numbers(3..=6),
    ];
    for (kind, size) in plain_kinds()
        .iter()
        .flat_map(|kind| sizes.iter().flatten().map(move |&size| (kind, size)))
    {
        let grid = any_solution(&Rules::plain(size), rng).unwrap();
        for rules in Vec::from_iter((0..2).filter_map(|_| any_rules(kind, size, rng))) {
            assert_searches_agree_with_definitions(&opened(
                &grid,
                &rules,
                8 + size.cell_count() / size.side(),
                rng,
            ));
        }
    }
}

#[test]
fn rules_come_back_from_their_keys_and_their_spelling() {
    for rules in all_rules().chain([
        rules_of("samurai").unwrap(),
        rules_of("digits=0,8 samurai").unwrap(),
    ]) {
        let json = serde_json::to_string(&rules).unwrap();
        assert_eq!(
            serde_json::from_str::<Rules>(&json).expect(&json),
            rules,
            "{json}"
        );
        for clue in rules.clues() {
            let again = Clue::parse_list(&format!("{clue} {clue}")).unwrap();
            assert_eq!(again, [clue.clone(), clue.clone()]);
        }
    }
}

#[test]
fn every_step_verifies_and_a_forged_one_does_not() {
    let rng = &mut ChaCha8Rng::seed_from_u64(3);
    for rules in all_rules() {
        // Where the digits don't settle the further unknowns, some of those are given too.
        let grid = any_solution(&rules, rng).unwrap();
        let mut puzzle = grid.to_puzzle(rules.clone());
        for unknown in rules.size().unknowns() {
            if Engine::new().count(&puzzle, 2) != Ok(1) {
                let given = Clue::new(
                    "one-of",
                    [unknown],
                    [rules.size().worth(grid.digit(unknown))],
                );
                puzzle = grid.to_puzzle(
                    puzzle
                        .rules()
                        .to_builder()
                        .clue(given.unwrap())
                        .build()
                        .unwrap(),
                );
            }
        }
        for cell in rules.size().cells() {
            puzzle.set_given(cell, None);
            if Engine::new().count(&puzzle, 2) != Ok(1) {
                puzzle.set_given(cell, Some(grid.digit(cell)));
            }
        }
        let trace = explain_soundly(&Engine::new(), &puzzle);
        let words = String::from_iter(trace.steps().iter().map(Step::to_string));
        assert!(!words.contains("r25"), "{words}");

        let start = trace.start();
        let stored = serde_json::to_string(trace.end()).unwrap();
        assert_eq!(
            &serde_json::from_str::<Position>(&stored).unwrap(),
            trace.end()
        );
        let cell = rules
            .size()
            .all_cells()
            .filter(|&own| start.digit(own).is_none())
            .last()
            .unwrap();
        let facts = (0..start.rules().clues().len()).map(|index| Fact::Clue { index });
        let forged = Effects::new().eliminate(grid.digit(cell), [cell]);
        let forged = Step::new(
            "forged",
            forged,
            Explanation::new("Forged.".into(), facts.collect()),
        );
        assert!(
            verify::Checker::new(start).check(&forged).is_err(),
            "{rules:?}"
        );

        let saved = SavedTrace::new(Some(start.clone()), trace.steps(), &Symbols::default());
        let saved = serde_json::to_string(&saved).unwrap();
        let read = TraceReader::new(saved.as_bytes()).next().unwrap();
        let report = read.unwrap().verify(&Budget::unlimited());
        assert!(
            report.unwrap().fills_grid() && !saved.contains("r25"),
            "{saved}"
        );

        let page = render::walkthrough("", start, trace.steps());
        assert!(!page.contains("NaN") && !page.contains("r25"), "{rules:?}");
    }
}

#[test]
fn steps_call_unknowns_and_digits_by_their_own_names() {
    let told = |text: &str| {
        let start = Position::from(Puzzle::empty(rules_of(text).unwrap()));
        let steps = Driver::new(catalogue()).next_step(&start).unwrap();
        steps.unwrap().to_string()
    };
    let cases = [
        "shape=4,4 doublers doubled(sum=8):r1c1",
        "shape=4,4 yin-yang shaded:r2c2",
        "shape=4,4 latin drawn-regions",
        "magic-square:r4c4-r6c6",
        "counting-circles:r1c1,r1c4,r2c2",
        "shape=4,4 digits=0,3 thermo:r1c1-r1c4",
        "shape=4,4 rule(name: prime pair; holds: prime(a * b)):r1c1,r1c2",
    ];
    insta::assert_snapshot!(cases.map(told).join("\n"));
}

#[test]
fn a_mistake_in_a_board_or_a_formula_is_pointed_out() {
    let texts = [
        "shape=6,30",
        "shape=6,8 digits=1,6",
        "shape=6,6 shape=4,4",
        "digits=5,5",
        "grids:r1c1,r5c5",
        "holes:r10c1",
        "unknowns=600",
        "samurai diagonal",
        "either:r1c1",
        "either(samurai; odd:r1c1)",
        "doubled(sandwich=5:r1)",
        "thermo(a):r1c1,r1c2",
        "rule:r1c1",
        "rule(name: sum; holds: a + == 3):r1c1,r1c2",
        "rule(name: sum; holds: a + q == 3):r1c1,r1c2",
        "rule(name: sum; holds: a + c == 3):r1c1,r1c2",
        "rule(name: sum; holds: a + b):r1c1,r1c2",
        "rule(name: half; holds: a / b == 2):r1c1,r1c2",
        "rule(name: total; holds: summ(cells) == n)=4:r1c1,r1c2",
        "rule(name: total; holds: sum(cells) == n):r1c1,r1c2",
        "rule(name: total; holds: cells > 3):r1c1,r1c2",
        "rule(name: pair; on: each triangle; holds: a > b):r1c1,r1c2",
        "rule(name: pair; holds: a > b; drawn: mauve):r1c1,r1c2",
        "rule(name: never; holds: a > 9):r1c1",
        "rule(name: vast; holds: product(grid) > 5)",
        "rule(name: deep; holds: all(all(all(all(x + y != z + w for x in grid) for y in grid) for z in grid) for w in grid))",
        "rule(name: wide; holds: prime(sum(sum(x * y for x in cells) for y in cells) + 1)):r1c1-r2c9",
    ];
    let messages = texts.map(|text| rules_of(text).expect_err(text).to_string());
    insta::assert_snapshot!(messages.join("\n"));
}

#[test]
fn a_slash_and_a_range_are_short_for_several() {
    let same = |short, long| assert_eq!(Clue::parse_list(short), Clue::parse_list(long));
    same(
        "thermo:r1c3-r1c1 / r2c1-r3c1",
        "thermo:r1c3,r1c2,r1c1 thermo:r2c1,r3c1",
    );
    same(
        "sum=9:r1c1-r2c2/12:r3c1,r3c2/r4c1",
        "sum=9:r1c1,r1c2,r2c1,r2c2 sum=12:r3c1,r3c2 sum=12:r4c1",
    );
    same(
        "5:r1c1,r1c2 / 7:r2c1,r2c2",
        "cage=5:r1c1,r1c2 cage=7:r2c1,r2c2",
    );
    same(
        "rule(a // b == 2):r1c1,r1c2/r2c1,r2c2 odd:u1-u2",
        "rule(a // b == 2):r1c1,r1c2 rule(a // b == 2):r2c1,r2c2 odd:u1,u2",
    );
}

#[test]
fn every_board_comes_back_whole_from_each_format_that_takes_it() {
    use formats::{Format, Item, Writer};

    let rng = &mut ChaCha8Rng::seed_from_u64(4);
    let count = |puzzle: &Puzzle| Engine::new().count(puzzle, 10_000).unwrap();
    let mut refused = Vec::new();
    for (case, rules) in all_rules().enumerate() {
        let puzzle = opened(&any_solution(&rules, rng).unwrap(), &rules, 10, rng);
        let written = |format| {
            let item = Item::new(puzzle.clone());
            Writer::new(format).with_columns_of(&item).file(&[item])
        };
        let read = |text: &str| formats::parse(text).expect(text).puzzle().clone();
        for format in [Format::Line, Format::Json, Format::Csv] {
            assert_eq!(read(&written(format).unwrap()), puzzle, "{format}");
        }
        for format in [Format::Iss, Format::Sudokupad] {
            match written(format) {
                Ok(text) => assert_eq!(count(&read(&text)), count(&puzzle), "{text}"),
                Err(cause) => refused.push(format!("{case}: {cause}")),
            }
        }
    }
    insta::assert_snapshot!(refused.join("\n"));
}

#[test]
fn the_rows_of_a_stated_board_are_read_as_they_are_typed() {
    let options = formats::ReadOptions::new().with_key("rules", "shape=2,4 digits=0,3 holes:r1c1");
    let texts = ["X 0 . 2\n3 . . 0", "0.2\n3..0", "0.23..0"];
    for text in texts {
        let mut reader = formats::Reader::new(text.as_bytes(), options.clone().unwrap());
        let line = reader.next().unwrap().unwrap().to_line();
        assert!(line.starts_with("0.23..0 "), "{line}");
    }
}
