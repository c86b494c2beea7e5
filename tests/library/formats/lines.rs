use pencilmark::formats::{self, ReadOptions, Reader};
use pencilmark::{Cell, Digit, Size};

use super::*;

const HODOKU: &str = ":0803:45:7.8+9.6+1+4.1.6..59+8.3+9.+1.862.4.+1792.+3+6.+7+2.+6..+1+9+6+3+9581+4+72.638+1+7+2.4+2+176..3.8...2..7+61:495 496:595::";
const PACKED: &str = "411481g00c21020g18030k210o4s11g1804809g01g024g812105500h900241g1059008209040040o200o9002g02008g01181030g4005h0210981024004h00h040241211ggg09h081p09g1g0518g8412003";

#[test]
fn any_blank_will_do() {
    let blanks = ["0", "_", "*", "X", "x", "-", " ", "\u{a0}", "–"];
    all_read_as(&[A], &blanks.map(|blank| A.replace('.', blank)));
    all_read_as(&[A], &[A.replace("...", "…")]);
    let nearly_full = A_SOLVED.replace('5', ".");
    all_read_as(&[&nearly_full], &[nearly_full.replace('.', " ")]);
    all_read_as(
        &[&".".repeat(81)],
        &["0", "_", "*", "-"].map(|blank| blank.repeat(81)),
    );
}

#[test]
fn cells_rows_or_boxes_may_be_separated() {
    let mut texts = vec![rows(A, "", ",").join(","), rows(A, "", "\t").join("\t")];
    for between in [" ", ",", ", ", ";", "\t"] {
        texts.push(rows(A, "0", between).join(between));
        texts.push(format!(
            "Monday{between}{}",
            rows(A, ".", between).join(between)
        ));
    }
    texts.push(format!("{} {}", &A[..40], &A[40..]));
    texts.extend([" ", "/", "|", ","].map(|between| rows(A, ".", "").join(between)));
    all_read_as(&[A], &texts);
}

#[test]
fn text_around_a_puzzle_is_its_name_unless_it_is_a_rating_or_a_solution() {
    let digits = A.replace('.', "0");
    let cases = [
        (format!("{A} ED=4.2/1.2/1.2"), ""),
        (
            format!("{A} Easter Monster ED=4.2/1.2/1.2"),
            "Easter Monster",
        ),
        (format!("{A} #1 Hard (604)"), "1 Hard (604)"),
        (format!("{A};Sunday 12"), "Sunday 12"),
        (format!("{A} =1+1"), "=1+1"),
        (format!("{A}\t<script>"), "<script>"),
        (format!("{A},{A_SOLVED}"), ""),
        (format!("{A_SOLVED} {A}"), ""),
        (format!("Monday 3: {A}"), "Monday 3"),
        (format!("#12 {A}"), "12"),
        (format!("12. {A}"), "12"),
        (format!("Monday - {A}"), "Monday"),
        (format!("\"{A}\""), ""),
        (format!("cd29c392d687 {digits}  4.2"), "cd29c392d687"),
        (format!("1234567890123456 {digits}"), "1234567890123456"),
        (format!("{} Monday", A.replace('.', " ")), "Monday"),
        (format!("Monday\n{A}"), "Monday"),
        (format!("Club puzzles\n\n{A}"), ""),
        (format!("[code]{A}[/code]"), ""),
    ];
    all_read_as(&[A], &cases.clone().map(|(text, _)| text));
    for (text, label) in cases {
        assert_eq!(labels(&text), [label], "{text}");
    }
}

#[test]
fn titles_comments_and_footers_are_not_puzzles() {
    all_read_as(
        &[A, B],
        &[
            format!("Club puzzles, week 12\n\n# checked\n{A}\n\n\n{B}\n\nGood luck!"),
            format!("Inkala\n{A}\nEaster Monster\n{B}"),
            format!("1.\n{A}\n2.\n{B}"),
            format!("puzzle\n{A}\n{B}\nTotal 2"),
            format!("2024-05-12\n=======\n{A}\nDifficulty: Easy\n{B}"),
            format!("2024-05-12 10:30:00\n{A}\nThe solution to the puzzle is unique.\n{B}"),
            format!("{A}\n#{A}\n// note\n{B}"),
            format!("```\n{A} {B}\n```"),
        ],
    );
}

#[test]
fn a_bad_line_keeps_its_place_and_names_its_fault() {
    let cases = [
        (
            A[1..].to_owned(),
            "the puzzle has 80 cells, but a 9x9 grid has 81",
        ),
        (
            format!("{A}1"),
            "the puzzle has 82 cells, but a 9x9 grid has 81",
        ),
        (
            format!("{},{A_SOLVED}", &A[1..]),
            "the puzzle has 80 cells, but a 9x9 grid has 81",
        ),
        (
            A[..40].to_owned(),
            "the puzzle has 40 cells, but a 6x6 grid has 36",
        ),
        (
            A[..9].to_owned(),
            "the puzzle has 9 cells, but a 9x9 grid has 81",
        ),
        (
            A[..36].to_owned(),
            "r1c1 holds \"7\", which is neither a digit from 1 to 6 nor a blank (36 cells make a 6x6 grid)",
        ),
        (
            "123".into(),
            "the puzzle has 3 cells, but a 9x9 grid has 81",
        ),
        ("not a puzzle".into(), "there is no puzzle here"),
        (
            A.replacen('1', "l", 1),
            "r2c1 holds \"l\", which is neither a digit from 1 to 9 nor a blank",
        ),
        (
            "4.30021E+78".into(),
            "a spreadsheet took the puzzle for the number 4.30021E+78, and its digits are gone: \
             import the original again with that column as text",
        ),
    ];
    for (bad, cause) in cases {
        assert_eq!(
            read(format!("{A}\n{bad}\n{B}")),
            [A, &format!("2: {cause}"), B]
        );
    }
}

#[test]
fn words_alone_are_reported() {
    assert_eq!(
        read("\nDear Sir,\nthank you."),
        ["2: there is no puzzle here"]
    );
    assert!(read("\n# nothing yet\n").is_empty());
    assert!(formats::parse(&format!("{A}\n{B}")).is_err());
}

#[test]
fn the_size_follows_from_the_length() {
    for side in 4..=25 {
        let size = Size::new(side).unwrap();
        let puzzle = sample(size.box_rows(), size.box_columns(), USUAL);
        let texts = [
            format!("{puzzle}\n{puzzle}"),
            format!("{0} one\n{0} 2", puzzle.to_lowercase()),
        ];
        all_read_as(&[&puzzle, &puzzle], &texts);
    }
}

#[test]
fn sixteen_small_puzzles_are_not_one_large_one() {
    assert_eq!(read([SMALL; 16].join("\n")), [SMALL; 16]);
    let sparse = "1....2....3....4";
    assert_eq!(read([sparse; 16].join("\n")), [sparse; 16]);
    let text = format!("{sparse}\n{}\n{sparse}", &sparse[1..]);
    let cause = "2: the puzzle has 15 cells, but a 4x4 grid has 16";
    assert_eq!(read(text), [sparse, cause, sparse]);
}

#[test]
fn a_large_grid_may_count_from_zero() {
    let hexadecimal = sample(4, 4, "0123456789ABCDEF");
    let usual = sample(4, 4, USUAL);
    assert_eq!(read(&hexadecimal), [hexadecimal.as_str()]);
    assert_eq!(
        formats::parse(&hexadecimal).unwrap().puzzle().to_string(),
        usual
    );
    assert_eq!(read(usual.replace('.', "0")), [usual.as_str()]);
    assert!(read(usual.replacen('.', "0", 1))[0].contains("--symbols"));
}

#[test]
fn options_give_symbols_and_rules() {
    let letters: String = A
        .chars()
        .map(|c| {
            c.to_digit(10)
                .map_or(c, |d| b"?WORDPLAYX"[d as usize] as char)
        })
        .collect();
    let options = ReadOptions::default()
        .symbols("WORDPLAYX".parse().unwrap())
        .with_key("rules", "diagonal")
        .unwrap();
    let text = format!(
        "{letters}\n{}\n{SMALL}",
        rows(&letters, ".", " ").join("\n")
    );
    let records: Vec<_> = Reader::new(text.as_bytes(), options).collect();
    for entry in records[..2].iter().map(|record| record.as_ref().unwrap()) {
        assert_eq!(entry.puzzle().to_string(), A);
        assert!(entry.puzzle().rules().has("diagonal"));
    }
    assert!(records[2].is_err());

    let options = ReadOptions::default().boxes(Size::with_boxes(3, 2).unwrap());
    let error = Reader::new(A.as_bytes(), options)
        .next()
        .unwrap()
        .unwrap_err();
    assert_eq!(
        error.to_string(),
        "the grid is 9x9, but 3x2 boxes make a 6x6 grid"
    );
}

#[test]
fn links_carry_their_puzzles() {
    let digits = A.replace('.', "0");
    all_read_as(
        &[A],
        &[
            format!("https://www.sudokuwiki.org/sudoku.htm?bd={digits}"),
            format!("https://sudokuexchange.com/play/?s={digits}&d=3"),
            format!("see <https://example.org/play/{digits}>"),
            format!("{A} https://sudokuexchange.com/play/?s=unrelated"),
            "https://sudokuexchange.com/play/?s=HSaBQ5Th86CO79qoU58LC63mO7QDcMH1".into(),
            format!("https://www.sudokuwiki.org/sudoku.htm?bd={PACKED}"),
        ],
    );
}

#[test]
fn progress_is_kept_apart_from_the_givens() {
    let position = formats::parse(HODOKU).unwrap().into_position();
    assert_eq!(position.puzzle().to_string(), A);
    assert_eq!(position.digit(Cell::new(0, 3)), Digit::new(9));
    assert_eq!(
        format!("{:?}", position.candidates(Cell::new(8, 4))),
        "{3, 5}"
    );
    let link = formats::parse(&format!("sudokuwiki.org/sudoku.htm?bd={PACKED}"));
    assert_eq!(link.unwrap().into_position(), position);
    assert!(read(HODOKU.replace("495", "49"))[0].contains("\"49\" is not a deleted candidate"));
}

#[test]
fn a_lone_candidate_is_a_given_only_if_no_peer_lists_it() {
    let mut line = "1234".repeat(16);
    line.replace_range(..8, "1....23.");
    let puzzle = formats::parse(&line).unwrap().puzzle().clone();
    assert_eq!(puzzle.givens().count(), 0);
    assert_eq!(puzzle.to_string(), line);
}

#[test]
fn xml_holds_new_and_saved_games() {
    let (a, b) = (A.replace('.', "0"), B.replace('.', "0"));
    let cell = |(at, c): (usize, char)| match (at, c) {
        (0, _) => "4|0|1|".to_owned(),
        (_, '0') => "0|1,2,|1|".to_owned(),
        _ => format!("{c}|-|0|"),
    };
    let saved: String = b.chars().enumerate().map(cell).collect();
    let text = format!(
        "<?xml version=\"1.0\"?>\n<opensudoku version='2'><!-- <game data=\"{b}\"/> -->\n\
         <folder name=\"a > b\"><game\n time=\"0\" data='{a}'/>\n\
         <game data=\"version: 1&#10;{saved}\"></game></folder>\n</opensudoku>\n"
    );
    assert_eq!(read(&text), [A, B]);
    let position = records(&text).remove(1).unwrap().into_position();
    assert_eq!(position.digit(Cell::new(0, 0)), Digit::new(4));
    let cut = &text[..text.find("version: 1").unwrap()];
    assert_eq!(
        read(cut),
        [A, "5: the XML ends before its last element does"]
    );
}
