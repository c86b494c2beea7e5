use std::fs;

use pencilmark::Puzzle;
use pencilmark::formats::{self, Collection, CollectionError, Item};

use super::*;
use crate::support::fixture;

fn collection(puzzle: &str, label: &str) -> Collection {
    let puzzle: Puzzle = puzzle.parse().unwrap();
    Collection::from_iter([Item::new(puzzle).with_label(label)])
}

fn frozen(name: &str) -> String {
    fs::read_to_string(fixture(&format!("collection/{name}"))).unwrap()
}

#[test]
fn the_first_version_of_a_puzzle_file_opens() {
    let text = frozen("puzzle-v1.json");
    let entry = formats::parse(&text).unwrap();
    let rules = entry.puzzle().rules();
    assert_eq!(
        (entry.label(), entry.symbols().to_string().as_str()),
        (Some("Killer"), "WXYZ")
    );
    assert_eq!(
        Vec::from_iter(rules.clues().iter().map(|clue| clue.kind())),
        ["diagonal", "cage"]
    );
    assert_eq!(entry.puzzle().to_string(), SMALL);
    let today = text.replace("\"version\":1", "\"version\":3");
    assert_eq!(Item::from(entry).to_json(), today.trim_end());
}

#[test]
fn the_first_version_of_a_collection_opens() {
    let text = frozen("collection-v1.json");
    assert_eq!(read(&text), [A, B, SMALL]);
    assert_eq!(labels(&text), ["Monday", "", "Jigsaw"]);
    assert!(
        records(&text)[2]
            .as_ref()
            .unwrap()
            .puzzle()
            .rules()
            .board()
            .jigsaw()
            .is_some()
    );
}

#[test]
fn the_second_version_holds_constraints() {
    let text = frozen("puzzle-v2.json");
    let entry = formats::parse(&text).unwrap();
    let kinds = entry
        .puzzle()
        .rules()
        .clues()
        .iter()
        .map(|clue| clue.kind());
    assert_eq!(
        Vec::from_iter(kinds),
        ["cage", "thermo", "white-dot", "sandwich"]
    );
    let today = text.replace("\"version\":2", "\"version\":3");
    assert_eq!(Item::from(entry.clone()).to_json(), today.trim_end());

    let text = frozen("collection-v2.json");
    assert_eq!(labels(&text), ["Monday", "Mixed"]);
    let entries = Vec::from_iter(records(&text).into_iter().map(Result::unwrap));
    assert_eq!(entries[1].puzzle(), entry.puzzle());
    assert_eq!(
        Collection::from_iter(entries.into_iter().map(Item::from)).to_json(),
        text.replace("\"version\": 2", "\"version\": 3")
    );
}

#[test]
fn the_third_version_holds_what_came_with_a_puzzle() {
    let entry = formats::parse(&frozen("puzzle-v3.json")).unwrap();
    let source = entry.puzzle().source().unwrap();
    assert_eq!(entry.unread(), ["1 grey line", "the rules in words"]);
    assert_eq!(
        source.rules_text.as_deref(),
        Some("Digits rise along the line.")
    );
    assert_eq!(source.solution.as_deref(), Some("1243342141322314"));
    assert_eq!(source.groups[0].drawings.len(), 1);
    let listed = records(frozen("collection-v3.json")).remove(1).unwrap();
    assert_eq!(listed.puzzle(), entry.puzzle());
}

#[test]
fn the_third_version_holds_any_board_and_rule() {
    let solve = |record: Result<formats::Entry, _>| {
        let entry = record.unwrap();
        let solution = pencilmark::Engine::new().solve(entry.puzzle()).unwrap();
        solution.to_line(entry.symbols())
    };
    assert_eq!(
        Vec::from_iter(records(frozen("boards-v3.json")).into_iter().map(solve)),
        [
            "436152125436564321312645653214241563",
            "431562625134564321213456342615156243",
            "421365635214364521512436143652256143",
            "123456451623264315312564546132635241",
            "321654645213456132132465263541514326",
            "0323210",
            "1234341221431243213412433421",
        ]
    );
}

#[test]
fn what_the_second_version_warned_of_is_unread() {
    let warning = r#""warnings":["a rule may be missing, as these were not read: 2 drawn lines"],"#;
    let text = frozen("puzzle-v2.json").replace("\"label\"", &format!("{warning}\"label\""));
    assert_eq!(unread(&text), ["2 drawn lines"]);
}

#[test]
fn a_collection_that_is_added_to_takes_todays_version() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("puzzles.json");
    fs::write(&path, frozen("collection-v1.json")).unwrap();
    for sample in [1, 2] {
        let entry = formats::parse(&frozen(&format!("puzzle-v{sample}.json"))).unwrap();
        let count = Collection::from_iter([entry.into()]).add_to(&path).unwrap();
        let text = fs::read_to_string(&path).unwrap();
        assert!(text.contains("\"version\": 3,"), "{text}");
        assert_eq!(records(text).iter().flatten().count(), count);
    }
}

#[test]
fn a_later_version_is_refused() {
    for name in ["puzzle-v1.json", "collection-v1.json"] {
        let text = frozen(name)
            .replace("\"version\":1", "\"version\":4")
            .replace("\"version\": 1", "\"version\": 4");
        let records = read(text);
        assert!(
            records.len() == 1 && records[0].ends_with("upgrade to open it"),
            "{records:?}"
        );
    }
}

#[test]
fn adding_keeps_every_byte_that_was_there() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("puzzles.json");
    let head = format!(
        "\u{feff}{{\"big\": 123456789012345678901234567890.10, \"puzzles\": [{{\"puzzle\": \"{A}\", \"mine\": []}}"
    );
    let tail = "], \"version\": 3, \"format\": \"pencilmark-collection\", \"more\": [1]}";
    fs::write(&path, [&head, tail].concat()).unwrap();

    assert_eq!(collection(B, "new").add_to(&path).unwrap(), 2);
    let text = fs::read_to_string(&path).unwrap();
    assert!(text.starts_with(&head) && text.ends_with(tail));
    assert_eq!(read(text), [A, B]);
}

#[test]
fn another_kind_of_file_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("puzzles.json");
    let whole = frozen("collection-v1.json");
    let newer = whole.replace("\"version\": 1", "\"version\": 4");
    for text in [A, "{}", &whole[..200], &frozen("puzzle-v1.json"), &newer] {
        fs::write(&path, text).unwrap();
        let error = collection(B, "new").add_to(&path).unwrap_err();
        assert_eq!(matches!(error, CollectionError::Newer(4)), text == newer);
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
}

#[test]
fn adders_at_the_same_time_lose_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let path = &folder.path().join("puzzles.json");
    std::thread::scope(|scope| {
        for number in 0..8 {
            scope.spawn(move || collection(A, &number.to_string()).add_to(path).unwrap());
        }
    });
    let mut names = labels(&fs::read_to_string(path).unwrap());
    names.sort();
    assert_eq!(names.concat(), "01234567");
}
