use std::fs;

use insta::assert_snapshot;

use crate::support::command::{run, run_with_input};

const A: &str = "7.8..6...1.6..59..3....862.4..792...............581..2.638....4..76..3.8...2..7.1";
const B: &str = ".3.91...8..5...1...2.3..4.5...2......64.8....8.........8.4.32.6..6...5..342.5..8.";
const SMALL: &str = "...34......41...";

fn convert(flags: &[&str], input: &str) -> String {
    let ran = run_with_input(&[&["convert"], flags].concat(), input);
    assert_eq!(ran.status, 0, "{ran}");
    ran.stdout
}

#[test]
fn every_format_reads_back() {
    let both = format!("{A}\n{B}\n");
    let formats =
        "line grid marks sdm sdk ss sdx hodoku sukaku list url opensudoku json csv collection";
    for format in formats.split(' ') {
        assert_eq!(
            convert(&[], &convert(&["--format", format], &both)),
            both,
            "{format}"
        );
    }
}

#[test]
fn json_csv_and_collections_carry_rules_and_labels() {
    let flags = [
        "--rules",
        "diagonal",
        "--cages",
        "3:r1c1,r1c2 7:r2c1,r2c2",
        "--symbols",
        "WXYZ",
    ];
    let input = "...YZ........... =1+1";
    let json = convert(&[&flags[..], &["--format", "json"]].concat(), input);
    assert!(json.contains("\"label\":\"=1+1\"") && json.contains("\"rules\":[\"diagonal\"]"));
    for format in ["json", "csv", "collection"] {
        let written = convert(&["--format", format], &json);
        assert_eq!(convert(&["--format", "json"], &written), json, "{format}");
    }
    assert!(convert(&["--format", "csv"], &json).contains(",'=1+1,"));
}

#[test]
fn progress_never_passes_for_givens() {
    let position = format!(":0000:x:+4{}:721::\n", &B[1..]);
    assert_eq!(convert(&[], &position).trim(), B);
    assert_eq!(convert(&["--format", "hodoku"], &position), position);
}

#[test]
fn a_seed_gives_the_same_disguises_and_the_canonical_form_sees_through_them() {
    let input = format!("{A}\n{A}\n{B}\n");
    let shuffled = convert(&["--shuffle", "--seed", "7"], &input);
    let grids = convert(&["--format", "grid"], &input);
    assert_eq!(
        convert(&["--shuffle", "--seed", "7", "--threads", "1"], &grids),
        shuffled
    );
    assert_ne!(convert(&["--shuffle", "--seed", "8"], &input), shuffled);
    let lines: Vec<&str> = shuffled.lines().collect();
    assert!(lines[0] != A && lines[0] != lines[1]);
    assert_eq!(
        convert(&["--canonical"], &shuffled),
        convert(&["--canonical"], &input)
    );

    let ran = run_with_input(&["convert", "--dedupe"], input + &shuffled);
    assert_eq!(
        (ran.stdout, ran.stderr),
        (format!("{A}\n{B}\n"), "dropped 4 duplicates\n".into())
    );
}

#[test]
fn bad_puzzles_keep_their_places() {
    let input = [
        &A[1..],
        &A.replacen('1', "l", 1),
        &A.replacen('.', "7", 1),
        "4.30021E+78",
        SMALL,
        "not a puzzle",
        "[[1,0,0,0],[0,0,0],[0,0,0,0],[0,0,0,0]]",
        "{\"puzzle\": \"...34......41...\", \"rules\": [\"thermo\"]}",
        "https://www.sudokuwiki.org/sudoku.htm?bd=S9B0a0b",
    ];
    let ran = run_with_input(&["convert"], input.join("\n"));
    assert_snapshot!(ran);
    let again = run_with_input(&["convert"], &ran.stdout);
    assert_eq!(again.stdout, ran.stdout);
}

#[test]
fn from_names_the_one_format_that_is_read() {
    for command in [
        "solve",
        "count",
        "rate",
        "explain",
        "hint",
        "check",
        "candidates",
        "convert",
    ] {
        assert_eq!(run(&[command, "--from", "line", A]).status, 0, "{command}");
        let ran = run(&[command, "--from", "HoDoKu", A]);
        assert!(
            ran.stderr.contains("this is not in the format hodoku"),
            "{ran}"
        );
    }
    let ran = run(&["solve", "--from", "sudoku", A]);
    assert!(
        ran.status == 2 && ran.stderr.contains("line, sdm, sukaku, grid"),
        "{ran}"
    );
}

#[test]
fn what_a_format_cannot_hold_is_said() {
    let outputs = [
        run(&["convert", "--format", "hodoku", SMALL]),
        run(&["convert", "--format", "opensudoku", SMALL]),
        run(&["convert", "--format", "json", "11.............."]),
        run(&[
            "convert",
            "--canonical",
            &format!("12..{}", "1234".repeat(15)),
        ]),
        run_with_input(&["convert"], b"PK\x03\x04"),
    ];
    assert_snapshot!(outputs.map(|ran| ran.to_string()).join("\n\n"));
}

#[test]
fn a_collection_is_added_to_but_never_from_itself() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("puzzles.json");
    let path = path.to_str().unwrap();
    convert(&["-o", path], A);
    convert(&["-o", path], B);
    assert_eq!(run(&["convert", path, "-o", path]).status, 2);
    assert_eq!(
        run(&["convert", SMALL, "missing.txt", "-o", path]).status,
        2
    );
    assert_eq!(convert(&[path], ""), format!("{A}\n{B}\n"));
}

#[test]
fn a_book_has_graded_puzzles_and_then_their_solutions() {
    let input = format!("{A} Monday (1) Tj\n{}\n{B}\n{SMALL}", ".".repeat(81));
    let ran = run_with_input(&["convert", "--format", "pdf", "--per-page", "2"], input);
    assert!(ran.status == 1 && ran.stderr.starts_with("<stdin>:2: multiple-solutions"));
    assert!(ran.stdout.starts_with("%PDF-") && ran.stdout.contains("/Count 3"));
    let flags = [
        "--format",
        "pdf",
        "--size",
        "4",
        "-n",
        "7",
        "--per-page",
        "6",
        "--paper",
        "letter",
        "--no-solutions",
    ];
    let generated = run(&[&["generate"], &flags[..]].concat()).stdout;
    assert!(generated.contains("/Count 2") && generated.contains("/MediaBox [0 0 612 792]"));
}

#[test]
fn a_book_with_no_good_puzzle_replaces_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("book.pdf");
    fs::write(&path, "last week's").unwrap();
    assert_eq!(
        run(&["convert", &A[1..], "-o", path.to_str().unwrap()]).status,
        1
    );
    assert_eq!(fs::read_to_string(&path).unwrap(), "last week's");
}

#[test]
fn a_warning_is_in_the_record_and_on_standard_error() {
    let record = format!("{{\"puzzle\":\"{A}\",\"colour\":true}}");
    for command in [
        "solve", "count", "check", "rate", "explain", "hint", "convert",
    ] {
        let ran = run_with_input(&[command, "--format", "json"], &record);
        assert!(ran.stdout.contains("\"warnings\":[\"the key"), "{ran}");
        assert!(
            ran.stderr.starts_with("<stdin>:1: warning: the key"),
            "{ran}"
        );
        let again = run_with_input(&["solve"], &ran.stdout);
        assert_eq!((again.status, again.stderr.as_str()), (0, ""), "{command}");
    }
}

#[test]
fn a_link_is_never_taken_for_a_file() {
    let link = format!(
        "http://localhost/#puzzle={}&cages=3:r1c1,r1c2",
        "0".repeat(16)
    );
    assert_eq!(run(&["count", &link]).stdout, "48\n");
    let exported = run_with_input(&["repl"], format!("load {link}\nexport json\n"));
    assert!(exported.stdout.contains("\"sum\":3"), "{exported}");
    let ran = run(&["solve", "https://example.org/daily.html"]);
    assert!(ran.status == 1 && ran.stderr.contains("no page is fetched"));
}

#[test]
fn the_manuals_puzzle_files_have_one_solution() {
    let manual = include_str!("../../docs/formats.md");
    let examples = manual.split("```json").skip(1);
    let examples = Vec::from_iter(examples.filter_map(|rest| rest.split("```").next()));
    assert!(examples.len() >= 2);
    for example in examples {
        let ran = run_with_input(&["solve"], example);
        assert_eq!((ran.status, ran.stderr.as_str()), (0, ""), "{example}");
    }
}

#[test]
fn opensudoku_gets_the_name_that_its_import_needs() {
    assert!(convert(&["--format", "opensudoku"], A).contains("<name>"));
}
