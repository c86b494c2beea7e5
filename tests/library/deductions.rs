//! Steps that rest on a rule: they hold, they are proved, and they name it.

use pencilmark::*;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::support::clues::{full_grid, obeyed, plain_kinds};
use crate::support::variants::explain_soundly;

/// `givens` is the start of a 9×9 line.
fn position(variants: &[&str], clues: &str, givens: &str) -> Position {
    let rules = Rules::builder(Size::CLASSIC).clues(variants.iter().map(|id| id.parse().unwrap()));
    let rules = rules.clues(Clue::parse_list(clues).unwrap());
    let puzzle: Puzzle = format!("{givens:.<81}").parse().unwrap();
    puzzle.with_rules(rules.build().unwrap()).unwrap().into()
}

fn checked_step(id: &str, position: &Position) -> Step {
    let chain = catalogue().filter(|info| info.id() == id);
    let step = Driver::new(&chain).next_step(position).unwrap();
    let step = step.unwrap_or_else(|| panic!("{id} finds nothing"));
    assert_eq!(
        verify::Checker::new(position).check(&step),
        Ok(()),
        "{step}"
    );
    step
}

#[test]
fn every_kind_is_solved_by_logic_and_each_strategy_alone_is_proved() {
    let on_clues = catalogue().filter(|info| info.needs_clues() || info.id() == "forcing-net");
    for kind in plain_kinds() {
        let rng = &mut ChaCha8Rng::seed_from_u64(2);
        let grid = full_grid(6, rng);
        let mut puzzle = grid.to_puzzle(obeyed(&grid, &kind, 5, rng));
        for cell in grid.size().cells() {
            puzzle.set_given(cell, None);
            if Engine::new().count(&puzzle, 2) != Ok(1) {
                puzzle.set_given(cell, Some(grid.digit(cell)));
            }
        }
        let trace = explain_soundly(&Engine::new(), &puzzle);
        let is_logic = |step: &Step| step.search().is_none();
        assert!(trace.steps().iter().all(is_logic), "{puzzle:?}");

        let checker = verify::Checker::new(trace.start());
        for step in Driver::new(&on_clues).all_steps(trace.start()).unwrap() {
            assert_eq!(checker.check(&step), Ok(()), "{puzzle:?}: {step}");
        }
    }
}

#[test]
fn named_deductions_read_well() {
    let cases = [
        ("thermo-bounds", "thermo:r1c1,r1c2,r1c3", ""),
        ("whisper-gap", "whisper:r1c1,r1c2,r1c3", ""),
        ("dot-partner", "black-dot:r1c1,r1c2", ""),
        ("xv-pair", "x:r1c1,r1c2", ""),
        ("arrow-sum", "arrow:r1c1,r1c2,r1c3,r1c4", ""),
        ("arrow-sum", "arrow:r1c1,r1c2,r1c3", "4"),
        ("little-killer-sum", "little-killer=7:r1c4,r2c3", ""),
        ("renban-sets", "renban:r1c1,r1c2,r1c3,r1c4,r1c5", ""),
        ("line-ends", "between:r1c1,r1c2,r1c3", ""),
        ("line-ends", "lockout:r1c1,r1c2,r1c3", ""),
        ("missing-mark", "non-consecutive", "5"),
        ("sandwich-crusts", "sandwich=33:r1", ""),
        ("x-sum-length", "x-sum=8:r1", ""),
        ("skyscraper-view", "skyscraper=8:r1", ""),
        ("skyscraper-count", "skyscraper=5:r1", "123"),
        ("one-combination", "cage=4:r1c1,r1c2", ""),
        ("one-combination", "times=35:r1c1,r1c2", ""),
        ("block-combination", "divide=3:r1c1,r1c2", ""),
        ("rule-of-45", "20:r1c1-r1c4 18:r1c5-r1c8", ""),
        ("shared-partner", "whisper:r1c1,r1c2,r1c3", ""),
        (
            "house-arithmetic",
            "arrow:r2c1,r1c1,r1c2 arrow:r2c9,r1c9,r1c8 v:r1c4,r1c5",
            "",
        ),
    ];
    let steps = cases.map(|(id, clues, givens)| checked_step(id, &position(&[], clues, givens)));
    insta::assert_snapshot!(steps.map(|step| step.to_string()).join("\n"));
}

/// Trying the cells one by one would never find that three whole rows make at least 135.
#[test]
fn the_checker_bounds_a_long_sum_by_sight() {
    let shaft = (2..=4).flat_map(|row| (1..=9).map(move |column| format!("r{row}c{column}")));
    let shaft = Vec::from_iter(shaft).join(",");
    let start = position(&[], &format!("pill-arrow=3:r1c1,r1c2,r1c3,{shaft}"), "");
    assert!(!checked_step("arrow-sum", &start).effects().is_empty());
}

#[test]
fn a_nudge_points_at_the_clue() {
    let start = position(&[], "thermo:r1c1,r1c2,r1c3", "");
    let hint = Hint::Step(checked_step("thermo-bounds", &start));
    let nudge = hint.words(HintLevel::Nudge).to_string();
    assert_eq!(nudge, "Look at the thermo from r1c1 to r1c3.");
    let pattern = hint.pattern(HintLevel::Nudge, &start);
    let tinted = pattern.cells().iter().map(|own| own.0);
    assert!(tinted.eq(start.rules().clues()[0].cells().iter().copied()));
}

#[test]
fn a_step_names_the_knights_move_only_if_it_needs_one() {
    let knight = ["anti-knight"];
    let words = |id, position: &Position| checked_step(id, position).to_string();
    let single = words("naked-single", &position(&knight, "", "12.35678.4"));
    assert!(!single.contains("knight"), "{single}");
    let single = words("naked-single", &position(&knight, "", "12.35678.....4"));
    let ending = "r1c3 is 9. By a knight's move, the 4 in r2c5 sees r1c3.";
    assert!(single.ends_with(ending), "{single}");

    let pair = |cells: [&str; 2]| {
        let mut start = position(&knight, "", "");
        for cell in cells {
            start.restrict(cell.parse().unwrap(), DigitSet::from_bits(0b11));
        }
        words("naked-pair", &start)
    };
    assert!(!pair(["r1c1", "r1c9"]).contains("knight"));
    assert!(pair(["r1c3", "r1c4"]).contains("By a knight's move"));
}

#[test]
fn the_break_in_of_a_puzzle_is_past_its_singles() {
    let lesson = lesson("arrow-sum").unwrap();
    let start = Position::from(lesson.position().puzzle().clone());
    let step = Engine::new().break_in(&start).unwrap().unwrap();
    let info = catalogue().info(catalogue().position(step.strategy()).unwrap());
    assert!(!info.unwrap().is_single(), "{step}");
}
