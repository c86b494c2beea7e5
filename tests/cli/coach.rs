//! The shell as a coach, and as a setter's bench.

use pencilmark::Budget;
use pencilmark_engine::game::Practice;

use crate::repl::{Desk, HARD, SMALL};
use crate::support::command::run_with_input;

#[test]
fn practice_judges_a_try_before_it_shows_the_answer() {
    let practice = Practice::new("x-wing", 1, &Budget::unlimited()).unwrap();
    let gone = practice.answer.eliminations()[0];
    let solution = pencilmark::solve(practice.position.puzzle()).unwrap();
    let [wrong, right] = [solution.digit(gone.cell), gone.digit]
        .map(|digit| format!("{}-{}", gone.cell, digit.value()));

    let (desk, start) = (Desk::new(), "practice X-Wing seed 1");
    let refused = desk.last_answer(&[start, &wrong]);
    assert!(
        refused.starts_with("No: the pattern rules out only"),
        "{refused}"
    );
    assert!(desk.last_answer(&[start, "hint"]).starts_with("Look at"));
    let accepted = desk.last_answer(&[start, &wrong, &right]);
    assert!(accepted.starts_with("That is right.") && accepted.contains("X-Wing:"));
    assert!(desk.last_answer(&[start, "solution"]).contains("X-Wing:"));
    assert!(desk.last_answer(&[SMALL, "practice"]).contains("swordfish"));
}

#[test]
fn a_changed_chain_and_a_name_survive_a_save() {
    let desk = Desk::new();
    let (named, edits) = (format!("{HARD} Monday"), "disable x-wing\nmove pointing 1");
    let chain = desk.last_answer(&[&named, edits, "save game.json", "strategies"]);
    assert!(chain.starts_with(" 1. pointing") && chain.ends_with("Disabled: x-wing."));
    assert_eq!(desk.last_answer(&["load game.json", "strategies"]), chain);
    assert!(desk.run(&["load game.json"]).contains("Loaded Monday"));
}

#[test]
fn mistakes_stay_marked_and_can_be_undone_and_the_rest_explained() {
    insta::assert_snapshot!(Desk::new().run(&[
        SMALL,
        "r1c1=2",
        "check",
        "move r2c4 1",
        "explain",
        "undo mistake",
        "undo mistake",
        "explain r2c3",
        "explain",
        "generate",
    ]));
}

#[test]
fn marks_and_colours_are_kept_filtered_and_mended() {
    insta::assert_snapshot!(Desk::new().run(&[
        SMALL,
        "r1c3+12 r1c3^4 r1c4^3 r2c1@2 r4c4=1",
        "save game.json",
        "load game.json",
        "check",
        "mend",
        "show 2",
        "show 7",
        "add thermo:r4c1,r4c3,r4c4",
    ]));
}

#[test]
fn a_long_script_is_played_to_its_end() {
    let script = format!("{SMALL}\n{}export", "r1c1+1 r1c2+2\nundo\n".repeat(4_000));
    let ran = run_with_input(&["repl"], script);
    assert_eq!((ran.status, ran.stdout.lines().last()), (0, Some(SMALL)));
}

#[test]
fn a_setter_adds_and_removes_parts() {
    insta::assert_snapshot!(Desk::new().run(&[
        "load ....34..........",
        "add thermo:r1c1,r1c2,r1c3",
        "add 3:r3c3,r3c4",
        "candidates",
        "add r4c4=4",
        "rules diagonal",
        "rules",
        "remove 2",
        "remove diagonal",
        "remove diagonal",
        "remove 2",
        "add thermo:r1c1,r9c9",
        "add r1c1=7",
        "export",
        "export iss",
    ]));
}

#[test]
fn a_setters_link_is_pasted_with_its_rules_and_its_warnings() {
    let words = [
        "convert",
        "--format",
        "fpuzzles",
        "--constraint",
        "thermo:r1c1,r1c2",
        SMALL,
    ];
    let link = run_with_input(&words, "").stdout;
    let desk = Desk::new();
    assert!(
        desk.last_answer(&[link.trim(), "rules"])
            .ends_with("1. thermo:r1c1,r1c2")
    );

    let grid = ["[{},{},{},{}]"; 4].join(",");
    let drawn = format!(r#"{{"size":4,"grid":[{grid}],"line":[{{"lines":[["R1C1","R1C2"]]}}]}}"#);
    let answer = desk.last_answer(&[SMALL, &drawn]);
    assert!(answer.contains("a rule may be missing"), "{answer}");
}

#[test]
fn a_new_game_can_be_of_a_generated_kind() {
    let rules = Desk::new().last_answer(&["new medium 6x6 killer seed 1", "rules"]);
    assert!(
        rules.starts_with("6x6") && rules.contains("1. cage="),
        "{rules}"
    );
}
