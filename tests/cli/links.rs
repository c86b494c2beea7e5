//! Setters' links in the commands, the shell and the API.

use pencilmark::Budget;
use pencilmark::api::Api;
use serde_json::json;

use crate::support::command::{run, run_with_input};
use crate::support::fixture;

const DOUBT: &str = "a rule may be missing";

/// A link whose words don't say what its line is, so that it has several solutions as it is read.
fn incomplete() -> String {
    let text = std::fs::read_to_string(fixture("links/sudokupad.txt")).unwrap();
    format!(
        "https://sudokupad.app/scl{}",
        lz_str::compress_to_base64(
            text.replace("rise from the thermo", "wind round the onion")
                .as_str()
        )
    )
}

#[test]
fn what_convert_writes_is_solved_as_an_argument() {
    for format in ["fpuzzles", "sudokupad", "iss"] {
        let text = run(&[
            "convert",
            "--format",
            format,
            "fixtures/links/fpuzzles.json",
        ])
        .stdout;
        let ran = run(&["solve", text.trim_end()]);
        assert_eq!(ran.to_string(), "1243342141322314\n--- exit 0");
    }
}

#[test]
fn check_tells_the_reading_and_a_flag_corrects_it() {
    let link = "fixtures/links/drawn.json";
    let ran = run(&["check", link]);
    assert!(ran.stdout.contains("\n  group 1, 1 grey line: thermo\n  group 2, 1 purple line: not read (--group 2=whisper|"), "{ran}");
    assert_eq!(
        run(&["check", "--format", "json", link]).records()[0]["reading"][0]["meaning"],
        "thermo"
    );

    let saved = run(&["convert", "--format", "json", link]).stdout;
    assert_eq!(run_with_input(&["solve"], &saved).stdout, "unread-rule\n");
    let ran = run_with_input(&["solve", "--group", "2=renban"], &saved);
    assert_eq!(ran.to_string(), "1243342141322314\n--- exit 0");
    let ran = run(&["solve", "--group", "2=sandwich", link]);
    assert!(
        ran.stderr
            .contains("1 purple line can't be read as sandwich: choose from"),
        "{ran}"
    );
}

#[test]
fn a_puzzle_that_a_site_cannot_hold_keeps_its_place() {
    let ran = run(&["convert", "--format", "fpuzzles", ".NumberedRoom~R1~3~"]);
    assert_eq!((ran.stdout.as_str(), ran.status), ("invalid\n", 1));
    assert!(
        ran.stderr.contains("fpuzzles can't hold the numbered room"),
        "{ran}"
    );
}

#[test]
fn no_command_answers_for_a_link_with_an_unread_rule() {
    let link = incomplete();
    let stored = |command, format| run(&[command, "--format", format, &link]).stdout;
    let copies = [
        stored("convert", "collection"),
        stored("convert", "csv"),
        stored("solve", "json"),
    ];
    for input in copies.iter().chain([&link]) {
        for command in [
            "solve",
            "count",
            "check",
            "candidates",
            "rate",
            "explain",
            "hint",
        ] {
            let ran = run_with_input(&[command, "--format", "json"], input);
            let record = &ran.records()[0];
            assert_eq!((ran.status, &record["status"]), (1, &json!("unread-rule")));
            assert!(
                record["unread"][0].is_string() && ran.stderr.contains(DOUBT),
                "{ran}"
            );
        }
        let ran = run_with_input(&["count", "--ignore-unread", "--limit", "2"], input);
        assert_eq!((ran.stdout.as_str(), ran.status), ("2+\n", 0));
    }
    for words in [&["bench"][..], &["convert", "--shuffle"]] {
        let ran = run_with_input(words, &link);
        assert!(ran.status != 0 && ran.stderr.contains(DOUBT), "{ran}");
    }
    let shell = run_with_input(&["repl"], format!("load {link}\n"));
    assert!(shell.stdout.contains(DOUBT), "{shell}");
}

#[test]
fn no_route_calls_a_link_broken_without_a_doubt() {
    let (api, request) = (Api::new(1), json!({"puzzle": incomplete()}).to_string());
    for route in [
        "solve",
        "rate",
        "explain",
        "hint",
        "walkthrough",
        "game/open",
    ] {
        let reply = api.call(route, &request, &Budget::unlimited());
        let reply = reply.unwrap_or_else(|failure| failure.to_string());
        assert!(reply.contains(DOUBT), "{route}: {reply}");
    }
}

#[test]
fn a_link_that_is_refused_is_not_taken_for_a_missing_file() {
    for (text, cause) in [
        ("https://sudokupad.app/abcd", "needs the network"),
        (".Dragon~R1C1", "\"Dragon\""),
    ] {
        let ran = run(&["solve", text]);
        assert!(ran.status == 1 && ran.stderr.contains(cause), "{ran}");
        let shell = run_with_input(&["repl"], format!("load {text}\n"));
        assert!(shell.stderr.contains(cause), "{shell}");
    }
}
