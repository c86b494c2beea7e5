//! What may be a rule and is not understood stays with the puzzle.

use super::*;

#[test]
fn a_key_that_is_not_used_is_named() {
    let record = |keys: &str| format!("{{\"puzzle\":\"{A}\",{keys}}}");
    for (text, said) in [
        (
            record("\"cage\":\"3:r1c1\""),
            "the key \"cage\" (did you mean \"cages\"?)",
        ),
        (
            record("\"status\":\"ok\",\"thermos\":[1]"),
            "the key \"thermos\"",
        ),
        (
            format!("{{\"rules\":[\"diagonal\"],\"puzzles\":[\"{A}\"]}}"),
            "the key \"rules\"",
        ),
        (
            format!("{{\"killer\":true,\"matrix\":\"{A}\"}}"),
            "the key \"killer\"",
        ),
        (
            format!("puzzle,Anti-King\n{A},yes\n{B},no"),
            "the column \"anti-king\"",
        ),
        (
            format!("http://localhost/#puzzle={A}&cage=1"),
            "the parameter \"cage\"",
        ),
    ] {
        let unread = unread(&text);
        assert!(
            unread.len() == 1 && unread[0].starts_with(said),
            "{unread:?}"
        );
    }
    let other = record("\"colour\":1");
    assert_eq!(warnings(&other), ["the key \"colour\" was not used"]);
    assert_eq!(unread(&other), [""; 0]);
    for keys in [
        "\"anti_king\":false,\"author\":\"me\",\"solution\":\"1\",\"grade\":\"easy\"",
        "\"status\":\"ok\",\"steps\":[1]",
    ] {
        assert_eq!(
            [warnings(&record(keys)), unread(&record(keys))].concat(),
            [""; 0]
        );
    }
}

#[test]
fn what_looks_like_a_rule_by_its_name_or_its_value_is_unread() {
    for (name, value) in [
        ("thermo_lines", "1"),
        ("extra_rules", "1"),
        ("isdiagonal", "true"),
        ("shapes", r#"[{"cells": ["r1c1", "r1c2"]}]"#),
        ("rules", r#""Digits rise along the line.""#),
    ] {
        let field = value.trim_matches('"').replace('"', "\"\"");
        for text in [
            format!(r#"{{"puzzle":"{A}","{name}":{value},"solution":"{A_SOLVED}"}}"#),
            format!("puzzle,{name},solution\n{A},\"{field}\",{A_SOLVED}"),
        ] {
            let entry = pencilmark::formats::parse(&text).unwrap();
            assert!(entry.unread().concat().contains(name), "{text}");
            let solution = entry.puzzle().source().unwrap().solution.as_deref();
            assert_eq!(solution, Some(A_SOLVED));
        }
    }
    let plain = format!("puzzle,event,error,shapes\n{A},1,\"at r1c1, r1c2\",[]");
    assert_eq!(unread(&plain), [""; 0]);
}

/// What each puzzle has unread, where plain lines are taken in runs.
fn unread_in_runs(text: &str) -> Vec<usize> {
    let (mut reader, mut counts) = (Reader::new(text.as_bytes(), ReadOptions::new()), Vec::new());
    loop {
        if let Some(run) = reader.next_plain_run(9) {
            counts.extend(run.cells().iter().map(|_| 0));
        } else if let Some(entry) = reader.next() {
            counts.push(entry.expect(text).unread().len());
        } else {
            return counts;
        }
    }
}

#[test]
fn a_rule_that_is_typed_beside_a_grid_is_unread() {
    let grid = rows(A, ".", " ").join("\n");
    for rule in [
        "thermo:r1c2,r1c4",
        "15: r1c2, r1c4",
        "Anti-Knight",
        "diagonal, windoku",
        "Sudoku X",
    ] {
        for text in [
            format!("{A} {rule}"),
            format!("{A}\n{rule}"),
            format!("{rule}\n{A}"),
            format!("{grid}\n{rule}"),
            format!("{rule}\nMonday\n\n{grid}"),
        ] {
            let text = format!("{B}\n\nSet 2\n\n{text}\n");
            assert_eq!(unread_in_runs(&text), [0, 1], "{text}");
            assert_eq!(unread(&text).len(), 1, "{text}");
        }
    }
    assert_eq!(
        unread_in_runs(&format!("{B}\n{A}\nthermo:r1c2,r1c4\n")),
        [0, 1]
    );
    assert_eq!(unread_in_runs(&format!("{B}\n\nWindoku\n{A}\n")), [0, 1]);
    assert_eq!(
        unread_in_runs(&format!("{A} X\n{B} Diagonal Monday\n")),
        [0, 0]
    );

    let options = ReadOptions::new().with_key("rules", "diagonal").unwrap();
    let titled = format!("Diagonal\n{A}");
    let entry = Reader::new(titled.as_bytes(), options).next().unwrap();
    assert_eq!(entry.unwrap().unread(), [""; 0]);
}

#[test]
fn a_rule_after_a_list_of_puzzles_is_a_bad_record() {
    let records = read(format!("{{\"puzzles\":[\"{A}\"],\"rules\":[\"x\"]}}"));
    assert!(records[0] == A && records[1].contains("\"rules\" was not used"));
}

#[test]
fn digits_that_may_count_from_zero_are_doubted() {
    let lower = |c: char| {
        c.to_digit(10)
            .map_or(c, |own| (b'0' + own as u8 - 1) as char)
    };
    let line: String = A.chars().map(lower).collect();
    let list = format!("[{}]", rows(&line, "null", ",").join(","));
    for text in [&line, &list, &rows(&line, ".", " ").join("\n")] {
        assert!(unread(text)[0].contains("--symbols 012345678"), "{text}");
        let options = ReadOptions::new().symbols("012345678".parse().unwrap());
        let entry = Reader::new(text.as_bytes(), options)
            .next()
            .unwrap()
            .unwrap();
        assert_eq!(
            (entry.puzzle().to_string(), entry.unread()),
            (A.into(), vec![])
        );
    }
    let mut reader = Reader::new(line.as_bytes(), ReadOptions::new());
    assert!(reader.next_plain_run(1).is_none());
}

#[test]
fn an_ipuz_variant_is_used_or_named() {
    let ipuz = |kind: &str, more: &str| {
        format!(
            "ipuz({{\"version\":\"http://ipuz.org/v2\",\"kind\":[\"http://ipuz.org/{kind}#1\"],\n\
             \"boxes\":true,\"title\":\"Monday\",\"puzzle\":[[{}]]{more}}})",
            rows(A, "0", ",")
                .join("],[")
                .replacen('7', "{\"given\":7}", 1)
        )
    };
    let plain = ipuz("sudoku", "");
    assert_eq!((read(&plain), unread(&plain)), (vec![A.into()], vec![]));
    assert_eq!(labels(&plain), ["Monday"]);
    assert_eq!(keys(&ipuz("sudoku/diagonalsudoku", "")), "rules=diagonal");
    assert_eq!(
        unread(&ipuz("sudoku/killersudoku", ",\"cages\":[{\"value\":3}]")),
        [
            "the ipuz variant \"killersudoku\"",
            "the ipuz key \"cages\""
        ]
    );
    assert!(read(ipuz("crossword", ""))[0].contains("not a Sudoku"));
}
