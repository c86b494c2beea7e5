//! No puzzle vanishes because it shares a row or a record with another.

use pencilmark::formats::Format;

use super::*;

#[test]
fn each_puzzle_of_a_row_or_a_record_is_read() {
    all_read_as(
        &[A, B],
        &[
            format!("a,b\n{A},{B}"),
            format!("puzzle,solution,spare\n{A},{A_SOLVED},{B}"),
            format!(r#"{{"puzzle":"{A}","puzzle2":"{B}"}}"#),
            format!(r#"{{"puzzle":"{A}","grid":"{B}"}}"#),
            format!(r#"{{"puzzle":"{A}","next":{{"puzzle":"{B}"}}}}"#),
        ],
    );
    assert_eq!(
        warnings(&format!(r#"{{"puzzle":"{A}","b":"{B}"}}"#)),
        [""; 0]
    );
}

#[test]
fn a_plain_run_passes_over_no_second_puzzle() {
    let table = format!("a,b\n{A},\n{A},{B}\n");
    let mut reader = Reader::new(table.as_bytes(), ReadOptions::new());
    reader.next();
    assert!(reader.next_plain_run(9).is_none());
    assert_eq!(reader.count(), 2);
}

#[test]
fn progress_or_a_pattern_beside_a_puzzle_is_no_other() {
    let progress = A.replacen('.', "5", 1);
    let pattern = A.replace(|c: char| c.is_ascii_digit(), "1");
    all_read_as(
        &[A],
        &[
            format!("puzzle,now,pattern\n{A},{progress},{pattern}"),
            format!(r#"{{"puzzle":"{A}","now":"{progress}","pattern":"{pattern}"}}"#),
        ],
    );
}

#[test]
fn a_second_puzzle_that_cannot_be_read_is_a_bad_one() {
    for text in [format!("{A},{}", &B[1..]), format!("a,b\n{A},{}", &B[1..])] {
        let both = read(text);
        assert!(both[0] == A && both[1].contains("80 cells"), "{both:?}");
    }
    assert!(read(format!("puzzle,id\n{A} {B},1"))[0].contains("several puzzles"));
}

#[test]
fn every_link_of_a_long_list_comes_back() {
    let first = A.parse().unwrap();
    let puzzles = (0..400).map(|seed| pencilmark_engine::equivalence::shuffle(&first, seed));
    let link = |puzzle| Format::Fpuzzles.share(&puzzle, None).unwrap().unwrap() + "\n";
    let list = String::from_iter(puzzles.clone().map(link));
    assert_eq!(read(list), Vec::from_iter(puzzles.map(|it| it.to_string())));
}
