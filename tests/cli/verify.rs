//! `verify`, on what `explain` and `hint` write and on what they never would.

use serde_json::{Value, json};

use crate::support::command::{run, run_with_input};

const PUZZLE: &str = "....34....32....";

fn trace() -> Value {
    run(&["explain", "--format", "json", PUZZLE])
        .records()
        .remove(0)
}

fn altered(alter: impl FnOnce(&mut Value)) -> String {
    let mut trace = trace();
    alter(&mut trace);
    format!("{trace}\n")
}

#[test]
fn a_wrong_solution_fails_the_trace() {
    for (solution, cause) in [
        ("2143342141322314", "twice"),
        ("1243432141322314", "r2c1 can't hold 4"),
        ("124334214132231", "not a full 4x4 grid"),
    ] {
        let ran = run_with_input(
            &["verify"],
            altered(|trace| trace["solution"] = json!(solution)),
        );
        assert!(
            ran.status == 1 && ran.stdout.contains("its solution is wrong"),
            "{ran}"
        );
        assert!(ran.stdout.contains(cause), "{ran}");
    }
}

#[test]
fn it_accepts_what_the_other_commands_write() {
    let commands: [&[&str]; 6] = [
        &["explain", PUZZLE],
        &["explain", "--cell", "r1c1", PUZZLE],
        &["explain", "--strategies", "backtracking", PUZZLE],
        &["explain", "--symbols", "WXYZ", "....YZ....YX...."],
        &["hint", PUZZLE],
        &["hint", "--all", "--strategies", "hidden-single", PUZZLE],
    ];
    let written = commands.map(|command| run(&[command, &["--format", "json"]].concat()).stdout);
    insta::assert_snapshot!(run_with_input(&["verify"], written.concat()));
}

#[test]
fn a_bad_trace_keeps_its_place_and_says_why() {
    let input = [
        altered(|trace| trace["steps"][2]["proof"]["facts"] = json!([])),
        altered(|trace| trace["steps"][0]["proof"]["facts"][0]["fact"] = json!("hunch")),
        altered(|trace| trace["steps"][4]["placements"][0]["cell"] = json!("r9c9")),
        altered(|trace| trace["steps"][1] = json!(7)),
        altered(|trace| trace["puzzle"] = json!(".....4....32....")),
        altered(|trace| trace["rules"] = json!(["diagonal"])),
        altered(|trace| trace["start"]["givens"] = json!("33")),
        altered(|trace| trace["version"] = json!(4)),
        run(&["explain", "--format", "json", "................"]).stdout,
        run(&["solve", "--format", "json", PUZZLE]).stdout,
        format!("{PUZZLE}\n"),
        format!("{{\"version\":1,\"steps\":{}\n", "[".repeat(100_000)),
        altered(|_| ()),
    ];
    insta::assert_snapshot!(run_with_input(&["verify"], input.concat()));
}

#[test]
fn json_names_the_first_step_that_fails() {
    let input = altered(|_| ()) + &altered(|trace| trace["steps"][2]["proof"]["facts"] = json!([]));
    insta::assert_snapshot!(run_with_input(&["verify", "--format", "json"], input));
}

#[test]
fn it_reads_a_trace_that_other_tools_have_saved() {
    let indented = format!("\u{feff}{:#}\n", trace()).replace('\n', "\r\n");
    let utf16: Vec<u8> = indented.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for input in [indented.into_bytes(), utf16] {
        let ran = run_with_input(&["verify"], input);
        assert_eq!((ran.status, ran.stdout.lines().count()), (0, 1), "{ran}");
    }
}

#[test]
fn rules_given_as_flags_must_be_the_traces_own() {
    let ran = run_with_input(&["verify", "--rules", "diagonal"], altered(|_| ()));
    assert_eq!(
        ran.stdout,
        "invalid: its puzzle doesn't have the rule diagonal\n"
    );
}

#[test]
fn nothing_to_read_is_wrong_usage() {
    assert_eq!(run(&["verify"]).stderr, "error: <stdin> has no trace\n");
    assert_eq!(run(&["verify", "missing.jsonl"]).status, 2);
}

#[test]
fn a_trace_for_training_has_its_answers_and_the_position_before_each_step() {
    let command = ["explain", "--format", "json", "--candidates"];
    let ran = run(&[&command[..], &["--symbols", "WXYZ", "....YZ....YX...."]].concat());
    let trace = &ran.records()[0];
    assert_eq!(trace["grade"], "easy");
    assert_eq!(trace["solution"], "WXZYYZXWZWYXXYWZ");

    let steps = trace["steps"].as_array().unwrap();
    assert_eq!(steps[0]["grid"], trace["puzzle"]);
    assert_eq!(steps[0]["candidates"][0], "WX");
    assert_eq!(steps[0]["candidates"][4], "Y");
    for (number, step) in steps.iter().enumerate() {
        let blanks = step["grid"].as_str().unwrap().matches('.').count();
        assert_eq!(blanks, 12 - number);
    }
    assert_eq!(run_with_input(&["verify"], &ran.stdout).status, 0);
    assert_eq!(run(&["explain", "--candidates", PUZZLE]).status, 2);
}
