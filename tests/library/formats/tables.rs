use pencilmark_formats::csv_row;

use super::*;

#[test]
fn the_header_tells_the_puzzle_from_its_solution() {
    let (a, b) = (A.replace('.', "0"), B.replace('.', "0"));
    all_read_as(
        &[A, B],
        &[
            format!("quizzes,solutions\n{a},{A_SOLVED}\n{b},{A_SOLVED}"),
            format!(
                "id;Solution;Puzzle;rating\n1;{A_SOLVED};\"{A}\";2,5\n2;{A_SOLVED};\"{B}\";0,0"
            ),
            format!("Puzzle,Solution,Givens\n{A},{A_SOLVED},30,\n{B},{A_SOLVED},30,"),
            format!("sep=;\nNr;Lösung;Rätsel\n1;{A_SOLVED};{A}\n;;\n2;{A_SOLVED};{B}"),
            format!("My puzzles,,\n,,\nPuzzle,grid,note\n1,{A},\npuzzle,grid,note\n2,{B},\"a, b\""),
            format!("id\tpuzzle\n1\t'{a}\n2\t=\"{b}\"\n\t\n"),
            format!("| id | puzzle |\n|---|---|\n| 1 | {A} |\n| 2 | `{B}` |"),
            format!("puzzle,note\n{A},\"two\nlines\"\n{B},\"say \"\"hi\"\"\""),
            format!("id,puzzle\n1,\"{}\"\n2,{B}", rows(A, ".", "").join("\n")),
            format!("Sudoku, the best of\n{A}\n{B}"),
        ],
    );
}

#[test]
fn a_bad_row_keeps_its_name_and_columns() {
    let text = format!("name,puzzle,note\nfirst,oops,x\nsecond,,y\nthird,{A},z");
    let records = records(&text);
    let error = records[0].as_ref().unwrap_err();
    assert_eq!((error.line(), error.label()), (2, Some("first")));
    assert_eq!(error.columns().last(), Some(("note", "x")));
    assert_eq!(read(&text)[1..], ["3: the puzzle is missing", A]);
    assert_eq!(
        records[2].as_ref().unwrap().columns().last(),
        Some(("note", "z"))
    );
}

#[test]
fn damage_by_a_spreadsheet_is_named() {
    let digits = B.replace('.', "0");
    let text = format!(
        "quizzes;solutions\n4,30021E+78;{A_SOLVED}\n{};{A_SOLVED}",
        &digits[1..]
    );
    let records = read(text);
    assert!(records[0].contains("the number 4,30021E+78, and its digits are gone"));
    assert!(records[1].contains("80 cells") && records[1].contains("leading zeros"));
}

#[test]
fn guarded_fields_read_back_as_they_were() {
    let dashed = A.replace('.', "-");
    let text = format!("label,puzzle\n{}", csv_row(["=1+1, \"x\"", &dashed]));
    assert_eq!(labels(&text), ["=1+1, \"x\""]);
}

#[test]
fn columns_may_carry_the_rules() {
    let text = format!(
        "puzzle,rules,cages\n{A},\"diagonal,windoku\",\"12:r1c1,r1c2\"\n{A},,\n{A},thermo,"
    );
    let records = records(text);
    let rules = |at: usize| records[at].as_ref().unwrap().puzzle().rules();
    let kinds = Vec::from_iter(rules(0).clues().iter().map(|clue| clue.kind()));
    assert_eq!(kinds, ["diagonal", "windoku", "cage"]);
    assert!(rules(1).is_classic());
    assert!(
        records[2]
            .as_ref()
            .unwrap_err()
            .to_string()
            .starts_with("the constraint thermo has 0 cells")
    );
}

#[test]
fn only_cages_replace_cages() {
    let record = r#"{"puzzle": "................", "cages": "3:r1c1,r1c2 odd:r4c4"}"#;
    for (flag, expected) in [
        ("diagonal", "[diagonal, cage=3:r1c1,r1c2, odd:r4c4]"),
        ("7:r2c1,r2c2", "[cage=7:r2c1,r2c2, odd:r4c4]"),
    ] {
        let options = ReadOptions::new().with_key("cages", flag).unwrap();
        let entry = Reader::new(record.as_bytes(), options).next().unwrap();
        let clues = format!("{:?}", entry.unwrap().puzzle().rules().clues());
        assert_eq!(clues, expected);
    }
}
