//! Whatever is written reads back as the same puzzle, or is refused.

use std::fs;

use tempfile::TempDir;

use crate::support::command::{Ran, run, run_with_input};
use crate::support::fixture;

const KILLER: &str = "generate --size 4 --with killer --seed 1 --count 2";

fn typed(line: &str, input: &str) -> Ran {
    run_with_input(&Vec::from_iter(line.split(' ')), input)
}

#[test]
fn what_is_generated_is_solved_for_every_kind() {
    let kinds = [
        "killer", "jigsaw", "thermo", "arrow", "kropki", "xv", "whisper", "renban", "sandwich",
    ];
    let kinds = kinds.map(|kind| format!("--size 6 --with {kind}"));
    let others = [
        "--rules diagonal",
        "--boxes 3x2",
        "--symbols WXYZ",
        "--symbols 4321 --with killer",
    ];
    for target in kinds.iter().map(String::as_str).chain(others) {
        let generate = format!("generate --seed 1 --count 2 {target}");
        let records = typed(&format!("{generate} --format json"), "").records();
        let key = |key: &str| Vec::from_iter(records.iter().map(|own| own[key].as_str().unwrap()));
        let lines = typed(&generate, "").stdout;
        let cells = lines.lines().map(|line| line.split(' ').next().unwrap());
        assert_eq!(Vec::from_iter(cells), key("puzzle"));
        for solve in ["solve", "solve --from line"] {
            let solved = typed(solve, &lines);
            assert_eq!(
                Vec::from_iter(solved.stdout.lines()),
                key("solution"),
                "{lines}"
            );
        }
    }
}

#[test]
fn each_commands_table_has_the_rules() {
    let table = "id,puzzle\n7,1...........2...\n";
    for (input, flags) in [
        (&typed(KILLER, "").stdout[..], ""),
        (table, " --rules diagonal"),
    ] {
        let lines = typed(&format!("convert{flags}"), input).stdout;
        assert!(lines.contains('='));
        for command in ["solve", "count", "rate", "convert"] {
            let table = typed(&format!("{command} --format csv{flags}"), input).stdout;
            assert_eq!(typed("convert", &table).stdout, lines, "{table}");
        }
    }
}

#[test]
fn a_format_that_cannot_hold_the_rules_needs_the_flag() {
    let killers = typed(KILLER, "").stdout;
    for format in ["grid", "marks", "sdm", "sdk", "ss", "sukaku", "list"] {
        let refused = typed(&format!("convert --format {format}"), &killers);
        assert_eq!(
            (refused.status, refused.stdout.matches("invalid").count()),
            (1, 2)
        );
        assert!(
            refused
                .stderr
                .contains("cages: json keeps everything, and --drop-rules")
        );
        let refused = typed(&format!("{KILLER} --format {format}"), "");
        assert_eq!((refused.status, &refused.stdout[..]), (2, ""));
    }
    let cells = String::from_iter(killers.lines().map(|line| format!("{}\n", &line[..16])));
    for format in ["line", "sdk", "csv", "json", "collection"] {
        let digits = typed(&format!("convert --drop-rules --format {format}"), &killers);
        assert_eq!((digits.status, &digits.stderr[..]), (0, ""));
        assert_eq!(typed("convert", &digits.stdout).stdout, cells, "{format}");
    }
}

#[test]
fn a_key_out_of_its_place_is_no_label() {
    let ran = typed("solve", "....34....32.... Monday rules=diagonal");
    assert!(
        ran.stdout == "invalid\n" && ran.stderr.contains("rules= must follow"),
        "{ran}"
    );
}

#[test]
fn an_entry_does_not_become_a_given() {
    let puzzle =
        "7.8..6...1.6..59..3....862.4..792...............581..2.638....4..76..3.8...2..7.1";
    let game = format!(":0000:x:7.8+9{}:::", &puzzle[4..]);
    for format in [
        "line",
        "grid",
        "marks",
        "sdk",
        "sdx",
        "list",
        "url",
        "iss",
        "sudokupad",
        "csv",
    ] {
        let written = typed(&format!("convert --format {format}"), &game).stdout;
        assert_eq!(typed("convert", &written).stdout.trim(), puzzle, "{format}");
    }
}

#[test]
fn the_shell_refuses_likewise() {
    let killer = typed(KILLER, "").stdout.lines().next().unwrap().to_owned();
    let export = |words: &str| typed("repl", &format!("load {killer}\nexport {words}\n"));
    assert!(export("line").stdout.ends_with(&format!("{killer}\n")));
    assert_eq!(
        (export("sdk").status, export("sdk --drop-rules").status),
        (1, 0)
    );
}

#[test]
fn only_force_replaces_a_collection_or_a_saved_game() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("mine.json");
    let (name, puzzle) = (path.to_str().unwrap(), "....34....32....");
    for sample in ["collection/collection-v2.json", "game/v2.json"] {
        let whole = fs::read(fixture(sample)).unwrap();
        for old in [&whole[..], &whole[..whole.len() / 2]] {
            for arguments in [
                &["solve", puzzle][..],
                &["bench", puzzle, "--repeats", "2"],
                &["generate", "--format", "json"],
                &["convert", puzzle, "--format", "svg"],
            ] {
                fs::write(&path, old).unwrap();
                let refused = run(&[arguments, &["-o", name]].concat());
                assert!(
                    refused.status == 2 && refused.stderr.contains("--force"),
                    "{refused}"
                );
                assert_eq!(fs::read(&path).unwrap(), old);
                assert_eq!(
                    run(&[arguments, &["-o", name, "--force"]].concat()).status,
                    0
                );
                assert_ne!(fs::read(&path).unwrap(), old);
            }
        }
        fs::write(&path, &whole).unwrap();
        assert_eq!(run(&["convert", puzzle, "-o", name, "--force"]).status, 0);
        assert_eq!(run(&["convert", name]).stdout, format!("{puzzle}\n"));
    }
    fs::copy(fixture("game/v2.json"), &path).unwrap();
    let save = |flag| typed("repl", &format!("load {puzzle}\nsave {flag} {name}"));
    assert_eq!(
        (save("").status, save("--force").status, save("").status),
        (1, 0, 0)
    );
}

#[test]
fn no_escape_code_comes_through_a_table_or_a_record() {
    let record = r#"{"puzzle":"....34....32....","label":"a\u001b[2J\u009b\r\u0007"}"#;
    let table = "note\x1b[2J,puzzle\n\x1b]0;x\x07,....34....32....\n";
    for command in ["solve", "count", "rate", "convert"] {
        for (input, format) in [(record, "csv"), (table, "csv"), (record, "json")] {
            let ran = typed(&format!("{command} --format {format}"), input);
            let mut printed = ran.stdout.chars().chain(ran.stderr.chars());
            assert!(printed.all(|c| c == '\n' || !c.is_control()), "{ran:?}");
        }
    }
    let all = typed("solve --all --format json", record);
    assert!(all.stdout.contains(r"\u009b"), "{all:?}");
}
