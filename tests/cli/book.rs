//! Book files, and files of translations.

use std::fs;

use tempfile::TempDir;

use crate::support::command::{Ran, run};

const SMALL: &str = "...34......41...";

/// Makes the book of `text`, in a file beside `small.txt`.
fn book(folder: &TempDir, text: impl AsRef<[u8]>, flags: &[&str]) -> Ran {
    let file = folder.path().join("b.toml");
    fs::write(&file, text).unwrap();
    fs::write(folder.path().join("small.txt"), SMALL).unwrap();
    run(&[&["book", file.to_str().unwrap()], flags].concat())
}

#[test]
fn the_frozen_samples_make_their_book() {
    let folder = TempDir::new().unwrap();
    let kept = folder.path().join("kept.json");
    let kept = kept.to_str().unwrap();
    let ran = run(&[
        "book",
        "fixtures/book/v1.toml",
        "--bookmarks",
        "--keep",
        kept,
    ]);
    assert_eq!((ran.status, &ran.stderr[..]), (0, ""));
    for part in [
        "(So wird gespielt)",
        "(Summen)",
        "(Die Woche)",
        "(Der Verlag)",
        "[0 0 432 648]",
    ] {
        assert!(ran.stdout.contains(part), "{part}");
    }
    let lines = run(&["convert", kept]).stdout;
    let sizes = lines
        .lines()
        .map(|line| line.split_whitespace().next().unwrap().len());
    let sizes = Vec::from_iter(sizes);
    assert!(
        matches!(sizes[..], [36, 36, 16, 16, 81, .., 81, 16]),
        "{lines}"
    );
}

#[test]
fn the_manuals_file_makes_a_book() {
    let manual = fs::read_to_string("docs/printing.md").unwrap();
    let example = manual
        .split("```")
        .find_map(|part| part.strip_prefix("toml"));
    let short = example.unwrap().replace("count = ", "count = 1 # ");
    let ran = book(&TempDir::new().unwrap(), short, &[]);
    assert_eq!((ran.status, &ran.stderr[..]), (0, ""));
}

#[test]
fn no_chapter_makes_what_another_has_and_a_flag_comes_before_a_key() {
    let folder = TempDir::new().unwrap();
    let kept = folder.path().join("kept.json");
    let kept = kept.to_str().unwrap();
    let made = "[[chapter]]\nTitle = 'A'\ncount = 4\nsize = 4\ngrade = 'Easy'\nper_page = 1\n";
    let text = format!(
        "\u{feff}seed = 1\npaper = 'a5'\n{made}{made}[[chapter]]\ntitle = 'B'\npuzzles = 'small.txt'"
    );
    let ran = book(
        &folder,
        text.replace('\n', "\r\n"),
        &["--keep", kept, "--paper", "6x9"],
    );
    assert!(
        ran.status == 0 && ran.stdout.contains("[0 0 432 648]"),
        "{}",
        ran.stderr
    );
    assert_eq!(
        run(&["convert", "--dedupe", kept]).stdout.lines().count(),
        9
    );
}

#[test]
fn a_slip_is_told_with_its_file_and_line() {
    let folder = TempDir::new().unwrap();
    let chapter = |keys: &str| format!("\n[[chapter]]\ntitle = 'A'\n{keys}").into_bytes();
    for (text, error) in [
        (b"version = 2".to_vec(), ":1: the file has version 2"),
        (
            b"\ntitle = Sunday".to_vec(),
            ":2: string values must be quoted",
        ),
        (
            b"\ntitle = 'R\xe4tsel'".to_vec(),
            ":2: save the file as UTF-8",
        ),
        (
            b"titel = 'A'".to_vec(),
            ":1: a book has no key \"titel\": did you mean title?",
        ),
        (b"title = 'A'".to_vec(), " has no [[chapter]]"),
        (
            b"[chapter]".to_vec(),
            ":1: a chapter starts with the line [[chapter]]",
        ),
        (
            b"[[chapter]]\ncount = 1".to_vec(),
            ":1: the following required arguments were not provided: --title",
        ),
        (
            chapter(""),
            ":2: a chapter needs puzzles to read, or a count",
        ),
        (
            chapter("count = 1\ngrade = 'tough'"),
            ":5: invalid value 'tough'",
        ),
        (
            chapter("count = 1\nminimal = 'no'"),
            ":5: minimal takes true or false",
        ),
        (
            chapter("count = 1\ngrade = 'easy'\nrequires = 'x-wing'"),
            ":2: no such puzzle exists",
        ),
        (
            chapter("puzzles = 'small.txt'\ncount = 1"),
            ":5: a chapter with puzzles has no key \"count\"",
        ),
        (
            chapter("puzzles = 'missing.txt'"),
            ":2: the chapter's puzzles can't all be read",
        ),
        (
            "[[chapter]]\ntitle = '数独'\ncount = 1".into(),
            ":1: no font has the letter '数'",
        ),
    ] {
        let ran = book(&folder, text, &[]);
        assert_eq!((ran.status, &ran.stdout[..]), (2, ""), "{error}");
        assert!(ran.stderr.contains(&format!("b.toml{error}")), "{ran}");
    }
}

#[test]
fn a_picture_has_its_rules_in_a_shipped_language_or_in_ones_own() {
    let picture = |command, language| {
        run(&[
            command,
            SMALL,
            "--constraint=odd:r1c4",
            "--format=svg",
            "--language",
            language,
        ])
    };
    assert!(picture("convert", "de-AT").stdout.contains("ungerade"));
    assert!(picture("hint", "fr").stdout.contains("impair"));
    assert!(
        picture("convert", "it")
            .stderr
            .contains("nor one of en, de, es, fr")
    );

    let folder = TempDir::new().unwrap();
    let path = folder.path().join("it.ftl");
    let own = |text: &str| {
        fs::write(&path, text).unwrap();
        picture("convert", path.to_str().unwrap())
    };
    let whole = run(&["language", "en"])
        .stdout
        .replace("language = en", "language = it");
    let ran = own(&whole.replace("an odd digit", "<dispari>"));
    assert!(
        ran.stdout.contains("&lt;dispari&gt;") && ran.stderr.is_empty(),
        "{ran}"
    );
    assert!(own("language = it").stderr.contains("messages in English"));
    assert!(
        own("language = it\n\nrule-odd")
            .stderr
            .contains("it.ftl:3: ")
    );
}
