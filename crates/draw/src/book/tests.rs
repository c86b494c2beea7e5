//! What the pages hold, read from their scenes.

use pencilmark_core::{Clue, Grade, Puzzle, RuleKeys, Rules, Size};

use super::*;
use crate::render::prose::Measure;
use crate::render::scene::{Align, Item, Path, Point, Scene, Segment};

const CLASSIC: &str =
    "3..5..2..1..67..9..62..9.........1.3........5....3146.7..12..54..........5...362.";

/// So many puzzles, in equal sections from easy to hard.
fn filled(mut book: Book, count: usize) -> Book {
    let puzzle: Puzzle = CLASSIC.parse().unwrap();
    let problem =
        Problem::new(puzzle.clone()).with_solution(pencilmark_engine::solve(&puzzle).unwrap());
    for at in 0..count {
        book.push(problem.clone().with_grade(Grade::ALL[3 * at / count]));
    }
    book
}

fn bound(paper: &str) -> Book {
    Book::new()
        .with_paper(paper.parse().unwrap())
        .with_front_matter()
}

fn under(clues: &str) -> Problem {
    let clues = clues.split(' ').map(|clue| clue.parse().unwrap());
    let rules = Rules::builder(Size::CLASSIC).clues(clues).build().unwrap();
    Problem::new(Puzzle::empty(rules))
}

/// An empty puzzle of a board that is stated among its rules.
fn on(board: &str, regions: Option<&str>) -> Problem {
    let keys = RuleKeys {
        rules: Clue::parse_list(board).unwrap(),
        regions: regions.map(str::to_owned),
        ..RuleKeys::default()
    };
    let size = keys.stated_board().unwrap_or(Size::CLASSIC);
    Problem::new(Puzzle::empty(keys.build(size).unwrap()))
}

/// The pages that have these words.
fn pages_with(pages: &[Scene], words: &str) -> Vec<usize> {
    Vec::from_iter((1..=pages.len()).filter(|at| text(&pages[at - 1]).contains(words)))
}

fn pages(book: &Book) -> Vec<Scene> {
    let compositor = Compositor::new(book);
    let plan = Plan::new(book, &compositor);
    (1..=plan.pages.len())
        .map(|number| plan.draw(number))
        .collect()
}

/// All its text, with a space after each piece.
fn text(page: &Scene) -> String {
    let pieces = page.items.iter().filter_map(|item| match item {
        Item::Text(text, ..) => Some(format!("{text} ")),
        _ => None,
    });
    pieces.collect()
}

/// The corners of all that is printed.
fn reach(page: &Scene, compositor: &Compositor<'_>) -> Vec<Point> {
    let ends = |path: &Path| {
        Vec::from_iter(path.segments.iter().filter_map(|segment| match *segment {
            Segment::Move(to) | Segment::Line(to) | Segment::Curve([.., to]) => Some(to),
            Segment::Close => None,
        }))
    };
    let corners = page.items.iter().flat_map(|item| match item {
        Item::Shape(path, ..) => ends(path),
        Item::Text(text, at, style) => {
            let left = *at - Point::new(compositor.typesetter.lead(text, *style), 0.0);
            let width = compositor.width(text, style.aligned(Align::Start));
            vec![left, left + Point::new(width, -0.7 * style.size)]
        }
    });
    corners.collect()
}

#[test]
fn contents_puzzles_and_solutions_refer_to_the_right_pages() {
    let pages = pages(&filled(bound("6x9").with_title("Судоку"), 30));
    let page = |number: usize| text(&pages[number - 1]);
    assert_eq!(page(1), "Судоку 30 puzzles, from easy to hard ");
    assert_eq!(
        page(2),
        "Contents How to play 3 Easy 5 Medium 11 Hard 17 Solutions 23 2 "
    );
    assert!(page(3).contains("Each row, column and box holds"));
    assert_eq!(page(11), "Medium Puzzles 11 to 20 ");
    assert!(page(12).starts_with("11 Medium · solution on page 25 "));
    assert!(page(25).contains(" 11 page 12 "));
    assert!(page(25).ends_with(" 25 Судоку Solutions "));
}

#[test]
fn every_page_keeps_to_a_printers_rules() {
    let long = "W".repeat(300);
    for (paper, count, gutter) in [("5x8", 9, 27.0), ("legal", 9, 27.0), ("6x9", 260, 36.0)] {
        let book = bound(paper).with_title(&long).with_author(&long);
        let mut book = filled(book, count);
        book.push(under("cage=3:r1c1,r1c2 quadruple=1,2,3:r4c4 sandwich=5:r4").with_label(&long));
        let (compositor, size) = (Compositor::new(&book), book.paper.size());

        for (page, number) in pages(&book).iter().zip(1..) {
            for point in reach(page, &compositor) {
                let inside = if number % 2 == 1 {
                    point.x
                } else {
                    size.x - point.x
                };
                let edge = point
                    .x
                    .min(point.y)
                    .min(size.x - point.x)
                    .min(size.y - point.y);
                assert!(
                    inside >= gutter + 17.9 && edge >= 35.9,
                    "{paper}, page {number}"
                );
            }
            for item in &page.items {
                match item {
                    Item::Shape(.., Some(pen)) => assert!(pen.width >= 0.75),
                    Item::Text(text, _, style) => assert!(style.size >= 7.0, "{paper}: {text}"),
                    Item::Shape(.., None) => {}
                }
            }
        }
    }
}

#[test]
fn large_print_is_large_in_the_solutions_too() {
    for paper in ["letter", "6x9"] {
        for page in pages(&filled(bound(paper).with_large_print(), 6)) {
            for item in &page.items {
                if let Item::Text(text, _, style) = item {
                    assert!(style.size >= 16.0, "{paper}: {text}");
                    assert_eq!(Palette::Grey.rgb(style.colour), [0; 3]);
                }
            }
        }
    }
}

#[test]
fn a_mark_is_explained_once_but_an_unseen_rule_stands_with_its_puzzle() {
    let mut book = bound("a4").with_per_page(PerPage::One);
    book.push(under("x:r1c1,r1c2"));
    book.push(under("v:r2c1,r2c2 negative-xv"));
    let pages = pages(&book);
    let found = ["each X", "each V", "no X or V"].map(|words| pages_with(&pages, words));
    assert_eq!(found, [[3], [3], [5]]);
}

#[test]
fn a_kind_is_told_from_its_board_and_clues() {
    let kakuro = "shape=3,3 digits=1,9 no-lines holes:r1c1-r1c3,r2c1,r3c1 run=4:r2c2,r2c3";
    for (rules, regions, name) in [
        ("shape=6,6", None, "Sudoku 6×6"),
        ("samurai", None, "Samurai Sudoku"),
        ("latin", None, "Latin Square"),
        (
            "latin plus=3:r1c1,r1c2 times=6:r2c1,r2c2",
            None,
            "Calcudoku",
        ),
        ("latin greater-than:r1c1,r1c2", None, "Futoshiki"),
        ("greater-than:r1c1,r1c2", None, "Greater-Than Sudoku"),
        ("latin skyscraper=2:r1", None, "Skyscrapers"),
        (kakuro, None, "Kakuro"),
        (
            "shape=2,4 digits=1,4 no-lines suguru",
            Some("aabbaabb"),
            "Suguru",
        ),
        (
            "shape=4,4 cage=3:r1c1,r1c2",
            Some("aaababbbcccdcddd"),
            "Jigsaw Killer Sudoku 4×4",
        ),
        ("shape=4,6", None, "Variant Sudoku"),
        ("zipper:r1c1-r1c3", None, "Variant Sudoku"),
    ] {
        let problem = on(rules, regions);
        assert_eq!(
            naming::Name::of(&problem.puzzle, &Language::default()).text,
            name
        );
        let mut book = bound("5x8");
        book.push(problem);
        let (compositor, size) = (Compositor::new(&book), book.paper.size());
        for point in pages(&book)
            .iter()
            .flat_map(|page| reach(page, &compositor))
        {
            let edge = point
                .x
                .min(point.y)
                .min(size.x - point.x)
                .min(size.y - point.y);
            assert!(edge >= 35.9, "{name}");
        }
    }
}

#[test]
fn each_kind_has_its_rules_once_in_the_chapter_where_it_starts() {
    let mut book = bound("6x9").with_language(Language::named("de").unwrap());
    let killer = || under("cage=3:r1c1,r1c2").with_grade(Grade::Easy);
    book.begin(Chapter::new("Kinder").with_large_print());
    book.push(on("shape=6,6", None).with_grade(Grade::Easy));
    book.begin(Chapter::new("Leer"));
    book.begin(Chapter::new("Summen").with_per_page(PerPage::One));
    book.push(killer());
    book.push(killer());
    book.begin(Chapter::new("Gemischt"));
    book.push(killer());
    book.push(under("thermo:r1c1,r1c2"));
    let pages = pages(&book);
    assert_eq!(
        text(&pages[1]),
        "Inhalt So wird gespielt 3 Kinder 5 Summen 7 Gemischt 11 2 "
    );
    assert_eq!(pages_with(&pages, "Ziffer von 1 bis 6"), [5]);
    assert_eq!(pages_with(&pages, "jeder Spalte"), [5, 7, 11]);
    assert_eq!(pages_with(&pages, "Käfig"), [7]);
    assert_eq!(
        pages_with(&pages, "Killer-Sudoku Die Regeln stehen auf Seite 7."),
        [11]
    );
    assert_eq!(pages_with(&pages, "5 Thermo-Sudoku"), [13]);
}

#[test]
fn long_contents_go_on_over_the_page() {
    let mut book = bound("5x8");
    for number in 1..=30 {
        book.begin(Chapter::new(format!("Part {number}.")));
        book.push(on("shape=4,4", None));
    }
    let pages = pages(&book);
    assert_eq!(pages_with(&pages, "Contents"), [2, 3]);
    assert_eq!(pages_with(&pages, "Part 30."), [3, 63, 64]);
}

#[test]
fn rules_that_would_crowd_out_their_grid_get_pages_of_their_own() {
    let mut book = Book::new()
        .with_paper("4x4".parse().unwrap())
        .with_large_print();
    book.push(under(
        "zipper:r1c1,r1c2,r1c3 renban:r2c1,r2c2 entropic:r3c1,r3c2",
    ));
    let all = String::from_iter(pages(&book).iter().map(text));
    assert!(all.starts_with("Rules of puzzle 1 "), "{all}");
    assert!(
        ["zipper", "renban", "entropic"]
            .iter()
            .all(|rule| all.contains(rule))
    );
}
