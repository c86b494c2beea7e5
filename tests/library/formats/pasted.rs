//! What people paste from mail, chat and web pages.

use pencilmark::formats::{self, Format};
use pencilmark::{Cell, Digit};

use super::*;

#[test]
fn a_remark_may_follow_the_last_row() {
    for puzzle in [A, SMALL] {
        for between in [" ", ",", "\t"] {
            let grid = rows(puzzle, ".", between).join("\n");
            let remarks = [
                "hard one",
                "ED=7.2",
                "- by Bob",
                "#1",
                "ok",
                "SE 7.2",
                "(24 clues)",
            ];
            all_read_as(
                &[puzzle],
                &remarks.map(|remark| format!("{grid}{between}{remark}")),
            );
        }
    }
    let grid = rows(A, ".", " ").join("\n");
    all_read_as(&[A], &[format!("{grid}  4 stars")]);
    // This may be a cell too many.
    assert_ne!(read(format!("{grid} 4 stars")), [A]);
}

fn grid(puzzle: &str) -> String {
    let entry = formats::parse(puzzle).unwrap();
    formats::write(&entry.position(), Format::Grid, entry.symbols())
}

#[test]
fn quoting_wrapping_and_sentences_change_nothing() {
    let digits = A.replace('.', "0");
    let mut texts = vec![
        format!("You wrote:\n> {}", grid(A).replace('\n', "\n> ")),
        format!("> > {}", rows(A, "0", "").join("\n> > ")),
        format!(">{A}"),
        format!("Try this one: {A}."),
        format!("Can anyone solve {A}? I can't."),
        format!("{digits}."),
        format!("{A}!"),
        format!("Here is one: {}\n{}. Good luck!", &A[..50], &A[50..]),
        format!("{}\n{}\n{}", &A[..30], &A[30..60], &A[60..]),
        rows(A, "0", "\n").join("\n"),
        rows(A, ".", "\n").join("\n\n"),
        A.replace('.', "o"),
        rows(A, "O", " ").join("\n"),
        rows(A, "o", "").join("\n"),
        rows(A, ".", "").join(" (checked)\n"),
    ];
    texts.extend([16, 36, 40, 64, 72, 80].map(|at| format!("{}\n{}", &A[..at], &A[at..])));
    all_read_as(&[A], &texts);
    all_read_as(
        &[A, B],
        &[[A, B].map(|own| rows(own, "0", "\n").join("\n")).join("\n")],
    );
}

#[test]
fn a_doubtful_paste_gets_one_refusal() {
    for (text, cause) in [
        (format!("{A}."), "82 cells"),
        (format!("\x1b[32m{A}\x1b[0m"), "colour codes"),
        (A.replacen('.', "o", 1), "r1c2 holds \"o\""),
        (rows(A, "", "\n").join("\n"), "type 0 for a blank"),
        ("https://example.org/daily".into(), "no page is fetched"),
        ("3x3:e7c4_6g".into(), "the game ID has 18 cells"),
        ("3x3::k:3072:3072:".into(), "has 2 cells"),
        ("AABB\nCCDD\nEEFF\nGGHH".into(), "no sums"),
        (
            "AABB\nCCDD\nEEFF\nGGHH\nA=3 B=7".into(),
            "cage C has no sum",
        ),
        ("AABB\nAABB\nCCDD\nCCDD".into(), "no givens"),
        ("sudokuwiki.org/killersudoku.aspx?bd=1122".into(), "killer"),
    ] {
        let records = read(&text);
        assert!(
            records.len() == 1 && records[0].contains(cause),
            "{records:?}"
        );
    }
}

#[test]
fn a_solution_below_its_puzzle_is_no_puzzle() {
    all_read_as(
        &[A, B],
        &[
            format!("{A}\n{A_SOLVED}\n{B}"),
            format!("{A}\nSolution\n{A_SOLVED}\n{B}"),
            [A, A_SOLVED, B].map(grid).join("\n\n"),
        ],
    );
    let attempt = A_SOLVED.replacen("758", "728", 1);
    let empty = ".".repeat(81);
    for list in [
        [B, A_SOLVED],
        [A_SOLVED, A_SOLVED],
        [A, &attempt],
        [&empty, A_SOLVED],
    ] {
        assert_eq!(read(list.join("\n")), list);
    }
    assert_eq!(
        read(format!("puzzle,n\n{A},1\n{A_SOLVED},2")),
        [A, A_SOLVED]
    );
}

#[test]
fn a_puzzle_with_more_givens_is_another_puzzle() {
    let easier = A.replacen('.', "5", 1);
    assert_eq!(read([A, &easier].map(grid).join("\n\n")), [A, &easier]);
}

#[test]
fn our_own_links_keep_their_rules() {
    let digits = A.replace('.', "0");
    let link = format!("http://localhost:8080/#puzzle={digits}&rules=anti%2Dking&label=A%20b");
    let encoded = format!("{link}&cages=12%3Ar1c1%2Cr1c2&constraints=thermo%3Ar1c2%2Cr1c3");
    let raw = format!("{link}&cages=12:r1c1,r1c2&constraints=thermo:r1c2,r1c3");
    for text in [
        encoded.clone(),
        raw.replace(&digits, A).replace('#', "?"),
        format!("Stuck on #3? See {raw}."),
        format!("[this one]({encoded})"),
        format!("name,puzzle\nA b,{encoded}"),
    ] {
        let expected = "rules=anti-king cages=12:r1c1,r1c2 constraints=thermo:r1c2,r1c3";
        assert_eq!(
            (read(&text), keys(&text)),
            (vec![A.into()], expected.into())
        );
        assert_eq!(
            (labels(&text), warnings(&text)),
            (vec!["A b".into()], vec![])
        );
    }
}

#[test]
fn sudokuwikis_newer_form_keeps_progress_and_its_pages_name_rules() {
    let pair = |(at, c): (usize, char)| match (at, c) {
        (1, _) => "0e".to_owned(),
        (3, _) => "7v".to_owned(),
        (_, '.') => "ep".to_owned(),
        _ => format!("0{}", c.to_digit(10).unwrap_or(0)),
    };
    let board = format!("S9B{}", String::from_iter(A.chars().enumerate().map(pair)));
    let position = formats::parse(&board).unwrap().into_position();
    assert_eq!(position.puzzle().to_string(), A);
    assert_eq!(position.digit(Cell::new(0, 1)), Digit::new(5));
    assert_eq!(
        format!("{:?}", position.candidates(Cell::new(0, 3))),
        "{1, 4, 9}"
    );
    let partial = formats::parse(&board.replace("ep", "00")).unwrap();
    assert_eq!(partial.position().candidates(Cell::new(0, 3)).len(), 4);
    let link = format!("https://www.sudokuwiki.org/SudokuX.aspx?bd={A}");
    assert_eq!(keys(&link), "rules=diagonal");
}
