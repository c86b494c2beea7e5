//! Pictures, books and the order of difficulty, in `convert` and `generate`.

use std::fs;

use tempfile::TempDir;

use crate::support::command::{Ran, run, run_with_input};

const SMALL: &str = "...34......41...";

/// Runs `line`, in which `@` stands for the folder.
fn run_in(folder: &TempDir, line: &str, input: &str) -> Ran {
    let folder = folder.path().to_str().unwrap();
    let arguments = line.split(' ').map(|word| word.replace('@', folder));
    run_with_input(&Vec::from_iter(arguments), input)
}

fn files(folder: &TempDir) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names =
        Vec::from_iter(entries.map(|it| it.unwrap().file_name().into_string().unwrap()));
    names.sort();
    names
}

fn generated(flags: &str) -> Ran {
    run(&Vec::from_iter(
        ["generate", "--seed=1"].into_iter().chain(flags.split(' ')),
    ))
}

#[test]
fn each_puzzle_gets_a_file_and_a_bad_one_keeps_its_number() {
    let folder = TempDir::new().unwrap();
    let input = format!("{SMALL}\n11..............\n{SMALL}\n");
    let ran = run_in(
        &folder,
        "convert -o @/p{n}.svg --solution-output @/s{nn}.svg",
        &input,
    );
    assert_eq!(ran.status, 1, "{ran}");
    assert_eq!(files(&folder), ["p1.svg", "p3.svg", "s01.svg", "s03.svg"]);
    let digits = |name| {
        fs::read_to_string(folder.path().join(name))
            .unwrap()
            .matches("<text")
            .count()
    };
    assert_eq!((digits("p3.svg"), digits("s03.svg")), (4, 16));
}

#[test]
fn the_help_shows_whole_names_of_files() {
    for command in ["convert", "generate"] {
        let help = run(&[command, "--help"]).stdout;
        assert!(
            help.contains("'day-{nn}.") && !help.contains("-\n"),
            "{help}"
        );
    }
}

#[test]
fn generate_writes_pictures_of_the_chosen_size() {
    let folder = TempDir::new().unwrap();
    let ran = run_in(
        &folder,
        "generate -n 2 --size 4 --width 1in -o @/day-{n}.png",
        "",
    );
    assert_eq!(ran.status, 0, "{ran}");
    assert_eq!(files(&folder), ["day-1.png", "day-2.png"]);
    let file = fs::read(folder.path().join("day-2.png")).unwrap();
    assert_eq!(file[16..20], 300_u32.to_be_bytes());

    let svg = run(&["convert", SMALL, "--format=svg", "--width=80mm"]).stdout;
    assert!(svg.contains(r#"width="80mm" height="80mm""#), "{svg}");
}

#[test]
fn what_cannot_be_printed_is_refused_before_anything_is_written() {
    let folder = TempDir::new().unwrap();
    for (line, cause) in [
        ("generate -n 2 -o @/day.png", "put {n} in the name"),
        ("convert -o @/day.svg", "put {n} in the name"),
        (
            "convert -o @/{n}.svg --solution-output @/all.svg",
            "put {n} in the name",
        ),
        (
            "convert -o @/{n}.svg --solution-output @/{n}.svg",
            "must differ",
        ),
        ("convert -o @/{n}.png --width 1000000", "100 to 6000"),
        ("convert -o @/{n}.png --width wide", "80mm"),
        ("convert -o @/all.txt --solution", "needs --format svg"),
        ("generate -o @/book.pdf --paper 2x3", "4 to 18 inches"),
        (
            "generate -o @/book.pdf --font Cargo.toml",
            "Cargo.toml: it is not a TrueType",
        ),
    ] {
        let ran = run_in(&folder, line, &format!("{SMALL}\n{SMALL}\n"));
        assert!(
            ran.status == 2 && ran.stderr.contains(cause),
            "{line}: {ran}"
        );
        assert!(files(&folder).is_empty(), "{line}");
    }
}

#[test]
fn grades_are_mixed_evenly_with_the_easiest_first() {
    let records = generated("-n 5 --grade hard,easy --format json").records();
    let grades = Vec::from_iter(records.iter().map(|record| &record["grade"]));
    assert_eq!(grades, ["easy", "easy", "easy", "hard", "hard"]);
    let alone = generated("-n 3 --grade easy --format json").records();
    assert_eq!(records[..3], alone);
}

#[test]
fn for_readers_an_easier_grade_has_more_givens() {
    let givens = |flags| {
        let records = generated(&format!(
            "-n 3 --grade easy,medium,hard --format json {flags}"
        ))
        .records();
        Vec::from_iter(
            records
                .iter()
                .map(|record| record["clues"].as_u64().unwrap()),
        )
    };
    assert!(matches!(
        givens("--for-readers")[..],
        [36..=42, 30..=34, 25..=29]
    ));
    assert_eq!(givens("--for-readers --clues 28"), [28; 3]);
}

#[test]
fn sorting_goes_by_grade_and_then_by_minutes_with_bad_puzzles_last() {
    let hardest_first =
        generated("-n 4 --grade medium").stdout + &generated("-n 4 --grade easy").stdout;
    let input = format!("{}\n{hardest_first}", ".".repeat(81));
    let sorted = run_with_input(&["convert", "--sort"], input).stdout;
    let good = sorted.strip_suffix("multiple-solutions\n").unwrap();

    let records = run_with_input(&["rate", "--scale=grade,time", "--format=json"], good).records();
    let keys = records
        .iter()
        .map(|it| (it["grade"] == "medium", it["minutes"].as_f64().unwrap()));
    assert!(records.len() == 8 && keys.is_sorted(), "{sorted}");
}

#[test]
fn a_trim_size_makes_a_book_and_office_paper_a_handout() {
    for (flags, has_contents) in [
        ("--paper a4", false),
        ("--paper 6x9", true),
        ("--paper 6x9 --front-matter no", false),
        ("--grade easy,medium", true),
    ] {
        let pdf = generated(&format!("-n 2 --format pdf --bookmarks {flags}")).stdout;
        assert_eq!(pdf.contains("(How to play)"), has_contents, "{flags}");
    }
}

#[test]
fn a_letter_that_no_font_has_is_an_error() {
    for flags in [
        "pdf --title 数独",
        "pdf --symbols 数独AB",
        "png --symbols 数独一二",
    ] {
        let ran = generated(&format!("--size 4 --format {flags}"));
        assert_eq!((ran.status, &ran.stdout[..]), (2, ""), "{flags}");
        assert!(ran.stderr.contains("no font has the letter"), "{ran}");
    }
    assert_eq!(generated("--size 4 --format pdf --title Судоку").stderr, "");
}

#[test]
fn a_book_keeps_to_kdps_rules_or_says_that_it_does_not() {
    let book = generated("--size 4 --format pdf --paper 6x9 --author Ann");
    assert!(!book.stdout.contains("/Outlines") && !book.stdout.contains("/Info"));
    assert_eq!(book.stderr, "");
    let large = generated("--size 4 --format pdf --paper 9x12");
    assert!(large.status == 0 && large.stderr.contains("KDP prints only"));
    let input = format!("{SMALL}\n").repeat(590);
    let flags = [
        "convert",
        "--format=pdf",
        "--paper=letter",
        "--per-page=1",
        "--no-solutions",
    ];
    let thick = run_with_input(&flags, input).stderr;
    assert!(
        thick.contains("up to 590 pages of this size, and the book has 593"),
        "{thick}"
    );
}

#[test]
fn a_number_in_the_name_gives_a_pdf_for_each_puzzle() {
    let folder = TempDir::new().unwrap();
    run_in(
        &folder,
        "generate -n 2 --size 4 --paper 6x9 -o @/g{nn}.pdf",
        "",
    );
    run_in(
        &folder,
        "convert -o @/c{n}.pdf",
        &format!("11..............\n{SMALL}\n"),
    );
    assert_eq!(files(&folder), ["c2.pdf", "g01.pdf", "g02.pdf"]);
    let file = fs::read(folder.path().join("g02.pdf")).unwrap();
    assert!(String::from_utf8_lossy(&file).contains("/Count 2\n"));
}
