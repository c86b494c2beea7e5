use pencilmark::formats;
use pencilmark::{Cell, Digit};

use super::*;
use crate::support::fixture;

fn nested(puzzle: &str, blank: &str, between: &str, between_rows: &str) -> String {
    let rows = rows(puzzle, blank, between);
    format!("[[{}]]", rows.join(&format!("]{between_rows}[")))
}

fn braced(text: &str) -> String {
    text.replace('[', "{").replace(']', "}")
}

#[test]
fn lists_read_as_programs_write_them() {
    let list = nested(A, "0", ", ", ",\n ");
    all_read_as(
        &[A],
        &[
            nested(A, "null", ",", ","),
            nested(A, "-1", ",\n", ",\n"),
            nested(A, "0", " ", "\n "),
            nested(A, "0", ". ", "\n "),
            format!("[['{}']]", rows(A, ".", "', '").join("'], ['")),
            format!("[[\"{}\"]]", rows(A, "", "\",\"").join("\"],[\"")),
            format!("[{}]", rows(A, "None", ", ").join(",\n")),
            format!("[{}]", rows(A, "0", ",").join(",")),
            format!("[\"{}\"]", rows(A, ".", "").join("\",\n\"")),
            format!("import numpy as np\ngrid = np.array({list}, dtype=int)\nprint(grid)"),
            format!("array({list})"),
            format!("board = {}", nested(A, "0", ",", ", # don't [\n")),
            format!("int grid[9][9] = {};", braced(&list)),
            format!("int grid[9][9] =\n{{ /* first */\n{};", &braced(&list)[1..]),
            format!("int[][] grid = new int[][]{};", braced(&list)),
            format!("let grid: [[u8; 9]; 9] = {list};"),
            format!("grid = {}", list.replace('[', "(").replace(']', ")")),
        ],
    );
}

#[test]
fn lists_and_objects_may_hold_several() {
    let (a, b) = (nested(A, "0", ",", ","), nested(B, "0", ",", ",\n"));
    let flat = |puzzle| rows(puzzle, "0", ",").join(",");
    all_read_as(
        &[A, B],
        &[
            format!("[{a},\n{b}]"),
            format!("{a}\n{b}"),
            format!("a = {a}\nb = {b}"),
            format!("[[{}],[{}]]", flat(A), flat(B)),
            format!("[\"{A}\", \"{B}\"]"),
            format!("PUZZLES = [\n  '{A}',  # easy\n  '{B}',\n]"),
            format!("[{{\"puzzle\":\"{A}\"}},\n{{\"solution\":\"{A_SOLVED}\",\"Board\":{b}}}]"),
            format!("{{\"puzzle\":\"{A}\"}}\n\n{{\n\"grid\": \"{B}\"\n}}\n"),
            format!("{{\"easy\":[\"{A}\"],\"hard\":[\"{B}\"],\"scores\":[1,2,3]}}"),
            format!("{{\"data\":{{\"grids\":[{{\"value\":{a}}},{{\"value\":{b}}}]}}}}"),
            format!("{{\"puzzles\" : [\"{A}\", {b}], \"by\": \"me\"}}"),
        ],
    );
}

#[test]
fn a_bad_list_or_record_keeps_its_place() {
    let list = nested(A, "0", ",", ",");
    let cases = [
        (
            list.replacen("1,0,6", "1,6", 1),
            "row 2 has 8 cells, but the grid has 9 rows",
        ),
        (
            list.replacen("7", "17", 1),
            "r1c1 holds 17, but the digits of a 9x9 grid end at 9",
        ),
        ("not JSON".into(), "there is no puzzle here"),
        (
            "{\"status\":\"ok\"}".into(),
            "the object has no \"puzzle\" key",
        ),
        ("{\"puzzle\":\"12".into(), "a quotation mark is not closed"),
        (
            "{\"puzzle\":\"12\",".into(),
            "a bracket is not closed: the text may have been cut short",
        ),
        (
            "{\"puzzle\":\"12\" 3}".into(),
            "the JSON is damaged: expected `,` or `}`",
        ),
        (
            format!("{{\"puzzle\":\"{A}\",\"boxes\":[2,3]}}"),
            "the grid is 9x9, but 2x3 boxes make a 6x6 grid",
        ),
        (
            format!("{{\"puzzle\":\"{A}\",\"custom_rules\":[\"thermo\"]}}"),
            "the rule \"thermo\" is not built in: only the program that defines it can use it",
        ),
    ];
    for (bad, cause) in cases {
        let text = format!("{{\"puzzle\":\"{A}\"}}\n{bad}\n{{\"puzzle\":\"{B}\"}}");
        assert_eq!(read(text), [A, &format!("2: {cause}"), B]);
    }
}

#[test]
fn a_saved_game_is_the_players_position() {
    let text = std::fs::read_to_string(fixture("game/v1.json")).unwrap();
    let position = formats::parse(&text).unwrap().into_position();
    assert!(position.rules().has("diagonal"));
    assert_eq!(position.digit(Cell::new(0, 2)), Digit::new(9));
    assert_eq!(position.puzzle().given(Cell::new(0, 2)), None);
}

#[test]
fn deep_nesting_stops_the_reader() {
    for opening in ["[", "{\"a\":", "[\n"] {
        let records = records(opening.repeat(100_000));
        let [Err(error)] = records.as_slice() else {
            panic!("{records:?}");
        };
        assert!(error.is_fatal());
        assert_eq!(error.to_string(), "the brackets nest more than 100 deep");
    }
}
