use insta::assert_snapshot;

use crate::support::command::{run, run_with_input};

const HARD: &str =
    "7.8..6...1.6..59..3....862.4..792...............581..2.638....4..76..3.8...2..7.1";

#[test]
fn runs_of_singles_are_folded() {
    assert_snapshot!(run(&["explain", HARD]));
    let unfolded = run(&["explain", "--unfold", HARD]).stdout;
    assert!(!unfolded.contains("Singles:"));
}

#[test]
fn one_cell_takes_only_its_own_steps() {
    assert_snapshot!(run(&["explain", "--cell", "r1c2", HARD]));
    let ran = run(&["explain", "--cell", "r10c1", HARD]);
    assert!(ran.stderr.contains("a 9x9 grid has no r10c1"), "{ran}");
}

#[test]
fn guesses_and_retreats_show_in_the_trace() {
    let ran = run(&[
        "explain",
        "--strategies",
        "classic",
        "--format",
        "json",
        HARD,
    ]);
    let record = ran.records().remove(0);
    let steps = record["steps"].as_array().unwrap();
    let search = steps.iter().find(|step| step["strategy"] == "backtracking");
    assert_eq!(search.unwrap()["search"]["moves"][0]["action"], "guess");
}

#[test]
fn a_stuck_chain_shows_how_far_it_got() {
    assert_snapshot!(run(&["explain", "--strategies", "naked-single", HARD]));
}

#[test]
fn an_ambiguous_puzzle_gets_no_steps() {
    let ran = run(&["explain", "--format", "json", "12343412.1.3.3.1"]);
    let record = ran.records().remove(0);
    assert_eq!(record["status"], "multiple-solutions");
    assert_eq!(record["steps"], serde_json::json!([]));
}

#[test]
fn a_hint_gives_away_no_more_than_its_level() {
    let hint = |level, format| run(&["hint", "--level", level, "--format", format, HARD]);
    let texts = ["nudge", "technique", "full"].map(|level| hint(level, "text").stdout);
    assert_snapshot!(texts.concat());
    assert_eq!(
        hint("nudge", "json").records()[0]["steps"],
        serde_json::json!([])
    );
    assert_snapshot!("hint_json", hint("full", "json").stdout);
}

#[test]
fn a_hint_points_out_a_wrong_digit_first() {
    let position = format!(":0000:x:7+2{}:::", &HARD[2..]);
    assert_snapshot!(run_with_input(&["hint"], position));
}

#[test]
fn check_names_a_wrongly_erased_candidate() {
    let position = format!(":0000:x:{HARD}:512::");
    let text = run_with_input(&["check"], position.clone()).stdout;
    assert!(
        text.ends_with("mistake: 5 should not have been erased from r1c2\n"),
        "{text}"
    );
    let record = run_with_input(&["check", "--format", "json"], position)
        .records()
        .remove(0);
    assert_eq!(record["mistakes"][0]["mistake"], "erased-candidate");
}

#[test]
fn the_shortest_path_is_a_trace_that_verifies() {
    let puzzle =
        "5...234....9.7..2.2..81.75.1...4..3.39.15..84.2.36...7.8..91..2....8.9..9.243.8.1";
    assert_snapshot!(run(&["explain", "--shortest", puzzle]));
    let trace = run(&["explain", "--shortest", "--format", "json", puzzle]).stdout;
    assert!(
        run_with_input(&["verify"], trace)
            .stdout
            .ends_with("to a full grid\n")
    );
}

#[test]
fn all_hints_of_a_strategy_are_listed() {
    assert_snapshot!(run(&[
        "hint",
        "--all",
        "--strategies",
        "naked-single,pointing",
        HARD
    ]));
    let none = run(&[
        "hint",
        "--all",
        "--strategies",
        "bug",
        "--format",
        "json",
        HARD,
    ]);
    assert_eq!(
        (&none.records()[0]["steps"], none.status),
        (&serde_json::json!([]), 0)
    );
}

#[test]
fn a_document_is_about_one_puzzle() {
    let ran = run(&["explain", "--format", "html", "fixtures/week.txt"]);
    assert_eq!((ran.stdout.as_str(), ran.status), ("", 2));
}

#[test]
fn the_catalogue_is_listed_in_order() {
    assert_snapshot!(run(&["strategies"]).stdout);
}

#[test]
fn the_forums_notation_has_a_line_a_step_and_ends_in_stte() {
    assert_snapshot!(run(&["explain", "--format", "notation", HARD]));
    let easy = run(&["explain", "--format", "notation", "....34....32...."]);
    assert_eq!(easy.stdout.trim_end().lines().last(), Some("stte"));
    let stuck = [
        "explain",
        "--format",
        "notation",
        "--strategies",
        "pointing",
        HARD,
    ];
    assert!(!run(&stuck).stdout.contains("stte"));
}

#[test]
fn a_variant_is_told_in_fewer_steps_unless_all_are_asked_for() {
    let killer = run(&[
        "generate", "--with", "killer", "--size", "6", "--seed", "1", "--format", "json",
    ]);
    let steps = |flags: &[&str]| {
        let arguments = [&["explain", "--format", "json", "-"], flags].concat();
        let trace = run_with_input(&arguments, &killer.stdout);
        assert_eq!(run_with_input(&["verify", "-"], &trace.stdout).status, 0);
        trace.records()[0]["steps"].as_array().unwrap().len()
    };
    assert!(steps(&[]) < steps(&["--full"]));
}
