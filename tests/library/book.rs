#![cfg(feature = "pdf")]

use pencilmark::Puzzle;
use pencilmark::book::{Book, Font, Paper, PerPage, Problem};

fn problem() -> Problem {
    let puzzle: Puzzle = "...34......41...".parse().unwrap();
    Problem::new(puzzle.clone()).with_solution(pencilmark::solve(&puzzle).unwrap())
}

fn text_of(book: &Book) -> String {
    String::from_utf8_lossy(&book.to_pdf().unwrap()).into_owned()
}

#[test]
fn the_layout_sets_the_number_of_pages() {
    for (per_page, pages) in [
        (PerPage::One, 13),
        (PerPage::Two, 7),
        (PerPage::Four, 4),
        (PerPage::Six, 3),
    ] {
        let mut book = Book::new().with_per_page(per_page);
        (0..13).for_each(|_| book.push(problem()));
        let with_solutions = pages + 2;
        assert!(text_of(&book).contains(&format!("/Count {with_solutions}\n")));
    }
    assert!(text_of(&Book::new()).contains("/Count 1\n"));
}

#[test]
fn latin_greek_and_cyrillic_print() {
    assert_eq!(
        Font::default().check("Café, 1 €, Σουντόκου, Судоку"),
        Ok(())
    );
    let mut book = Book::new();
    book.push(problem().with_label("a 数独"));
    let error = book.to_pdf().unwrap_err().to_string();
    assert_eq!(error, "no font has the letter '数' (U+6570) of \"a 数独\"");
}

#[test]
fn only_the_letters_in_use_are_embedded_and_always_alike() {
    let mut book = Book::new().with_title("Судоку");
    book.push(problem());
    assert_eq!(text_of(&book).matches("/FontFile2").count(), 2);
    assert!(book.to_pdf().unwrap().len() < 20_000);
    assert_eq!(book.to_pdf(), book.to_pdf());
}

#[test]
fn another_font_takes_the_place_of_the_default() {
    let font = Font::new(notosans::ITALIC_TTF.to_vec()).unwrap();
    let mut book = Book::new().with_font(font);
    book.push(problem());
    assert_eq!(text_of(&book).matches("/FontFile2").count(), 1);
    assert!(text_of(&book).contains("+NotoSans-Italic"));

    for damaged in [&[], &notosans::ITALIC_TTF[..2000], b"%PDF-1.7"] {
        assert!(Font::new(damaged.to_vec()).is_err());
    }
}

#[test]
fn papers_go_by_name_or_by_size() {
    let spelt = |text: &str| text.parse::<Paper>().map(|paper| paper.to_string()).ok();
    for (text, paper) in [
        ("Legal", "legal"),
        ("5.5X8.5", "5.5x8.5"),
        ("127 × 254 mm", "5x10"),
    ] {
        assert_eq!(spelt(text).as_deref(), Some(paper));
    }
    for text in ["", "6", "3x9", "152x229", "nanxnan", "6x9x2"] {
        assert_eq!(spelt(text), None);
    }
    let most_pages = ["4x6", "8.25x6", "a4", "letter", "legal", "6x5"]
        .map(|paper| paper.parse::<Paper>().unwrap().most_pages());
    assert_eq!(
        most_pages,
        [Some(828), Some(800), Some(780), Some(590), None, None]
    );
    let book = Book::new().with_paper("6x9".parse().unwrap());
    assert!(text_of(&book).contains("/MediaBox [0 0 432 648]"));
}
