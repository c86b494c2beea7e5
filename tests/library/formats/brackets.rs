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
            format!("> {}", list.replace('\n', "\n> ")),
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
        (
            "{\"puzzle\":\"12".into(),
            "the JSON is damaged: a quotation mark is not closed",
        ),
        (
            "{\"puzzle\":\"12\",".into(),
            "the JSON is damaged: it is cut short",
        ),
        (
            "{\"puzzle\":\"12\" 3}".into(),
            "the JSON is damaged: expected a key and a colon",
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
fn whole_numbers_may_have_a_point_or_quotes() {
    let record = |boxes| {
        format!(
            "{{\"puzzle\":\"{}\",\"boxes\":{boxes}}}",
            sample(3, 2, USUAL)
        )
    };
    for boxes in ["[3.0,2.0]", "[\"3\",\"2\"]"] {
        assert_eq!(keys(&record(boxes)), "boxes=3x2");
    }
}

#[test]
fn a_saved_game_is_the_players_position() {
    let text = std::fs::read_to_string(fixture("game/v1.json")).unwrap();
    let entry = formats::parse(&format!("Monday\n```json\n{text}```")).unwrap();
    assert_eq!(entry.saved_game(), Some(text.trim_end()));
    assert_eq!(formats::parse(A).unwrap().saved_game(), None);
    let position = entry.into_position();
    assert!(position.rules().has("diagonal"));
    assert_eq!(position.digit(Cell::new(0, 2)), Digit::new(9));
    assert_eq!(position.puzzle().given(Cell::new(0, 2)), None);
}

#[test]
fn deep_nesting_is_refused() {
    for (opening, cause) in [
        (
            "[",
            "the list is damaged: its brackets nest more than 100 deep",
        ),
        ("{\"a\":", "the JSON is damaged: it is cut short"),
    ] {
        assert_eq!(read(opening.repeat(100_000)), [format!("1: {cause}")]);
    }
}

#[test]
fn damage_is_named_by_its_line_and_no_part_of_it_is_read() {
    let object = format!("{{\n  \"rules\": [oops],\n  \"puzzle\": \"{A}\"\n}}");
    let cause = "the JSON is damaged: expected value";
    assert_eq!(read(format!("{object}\n{B}")), [&format!("2: {cause}"), B]);

    let list = records(format!("[\"{B}\",\n{object},\n\"{B}\"]"));
    let [Ok(_), Err(error)] = &list[..] else {
        panic!("{list:?}");
    };
    assert_eq!(
        (error.line(), error.is_fatal(), error.to_string()),
        (3, true, cause.into())
    );
}

#[test]
fn a_flat_list_as_short_as_a_row_is_a_small_grid() {
    for (blank, point) in [("0", ""), ("null", ""), ("0.0", ".0")] {
        let cell = |symbol| match symbol {
            '.' => blank.to_owned(),
            digit => format!("{digit}{point}"),
        };
        let list = format!("[{}]", Vec::from_iter(SMALL.chars().map(cell)).join(", "));
        assert_eq!(read(&list), [SMALL]);
        assert_eq!(read(format!("{list}\n{list}")), [SMALL; 2]);
    }
}
