//! Files shaped as other programs write them, and as people save them again.

use std::fs;

use super::*;
use crate::support::{fixture, table};

/// The same text with other line endings, encodings and margins.
fn savings(text: &str) -> Vec<Vec<u8>> {
    let wide = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let texts = [
        text.replace('\n', "\r"),
        text.replace('\n', " \n"),
        text.replace('\n', "\n\n"),
        text.replace(' ', "\u{a0}"),
        text.trim_end().to_owned(),
        format!("\n\n{text}\n\n"),
        wide.clone(),
    ];
    let wide = wide.encode_utf16().flat_map(u16::to_le_bytes).collect();
    texts
        .map(String::into_bytes)
        .into_iter()
        .chain([wide])
        .collect()
}

/// The samples that are refused, or read with a doubt, and the cause that must be named.
const DOUBTFUL: &[(&str, &str)] = &[
    ("cell-objects.json", "an object for each cell is not read"),
    ("clue-triples.txt", "a list of clues"),
    ("json-rule-keys.json", "put anti-knight under \"rules\""),
    ("zero-based-list.json", "--symbols 012345678"),
];

#[test]
fn each_is_one_puzzle_or_says_why_not() {
    for row in table::rows(&fixture("reports/expected.tsv")) {
        let name = &row["file"];
        let bytes = fs::read(fixture(&format!("reports/{name}"))).unwrap();
        let mut files = str::from_utf8(&bytes).map(savings).unwrap_or_default();
        files.extend((cfg!(feature = "workbooks") || !name.ends_with(".xlsx")).then_some(bytes));
        for file in files {
            let [record] = &records(&file)[..] else {
                panic!("{name}: {:?}", read(&file));
            };
            if let Some((_, cause)) = DOUBTFUL.iter().find(|own| own.0 == name) {
                let said = match record {
                    Ok(entry) => entry.unread().join("\n"),
                    Err(error) => error.to_string(),
                };
                assert!(
                    row["read"] == "may" && said.contains(cause),
                    "{name}: {said}"
                );
                continue;
            }
            let entry = record.as_ref().expect(name);
            let solution = pencilmark::solve(entry.puzzle()).expect(name);
            assert_eq!(solution.to_string(), row["solution"], "{name}");
            if !row["progress"].is_empty() {
                let digits = entry.position().to_line(entry.symbols());
                assert_eq!(digits, row["progress"], "{name}");
            }
        }
    }
}

#[test]
fn a_game_keeps_its_eliminations_and_spares_the_next_puzzle() {
    let read_twice = |name: &str| {
        let text = fs::read_to_string(fixture(&format!("reports/{name}"))).unwrap();
        let both = records(format!("{text}\n{text}"));
        let [Ok(first), Ok(second)] = &both[..] else {
            panic!("{name}: {both:?}");
        };
        assert_eq!(first.position(), second.position());
        first.position()
    };
    let r1c1 = pencilmark::Cell::new(0, 0);
    assert_eq!(
        format!("{:?}", read_twice("progress.ss").candidates(r1c1)),
        "{6, 8}"
    );
    assert_eq!(
        format!("{:?}", read_twice("clipboard.txt").candidates(r1c1)),
        "{3, 6}"
    );
    for name in [
        "state.sdk",
        "jigsaw-map.txt",
        "killer-map.txt",
        "solution-below.txt",
    ] {
        read_twice(name);
    }
}

#[cfg(feature = "workbooks")]
#[test]
fn a_workbook_is_read_sheet_by_sheet() {
    let sheets = fs::read(fixture("workbooks/two-sheets.ods")).unwrap();
    let footless = format!("{}.........", &A[..72]);
    assert_eq!(read(&sheets), [&footless, A, B]);
    assert_eq!(
        records(&sheets)[2].as_ref().unwrap().label(),
        Some("Tuesday")
    );
    assert!(read(&sheets[..300])[0].contains("a workbook that can't be read"));
}

/// With a gap below the title and an empty last row, the grid could start in the gap.
#[cfg(feature = "workbooks")]
#[test]
fn a_title_in_a_workbook_does_not_shift_the_grid() {
    let sheets = read(fs::read(fixture("workbooks/titled.xlsx")).unwrap());
    assert_eq!(sheets[..2], [A, &format!("{}.........", &A[..72])]);
    let is_doubted = |sheet: &String| sheet.contains("an empty row beside the grid");
    assert!(
        sheets.len() == 4 && sheets[2..].iter().all(is_doubted),
        "{sheets:?}"
    );
}
