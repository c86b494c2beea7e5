//! Puzzles whose cages, regions and clues the generator makes.

use std::collections::HashSet;

use pencilmark::generate::{Generator, Genre, Request};
use pencilmark::{Cell, Engine, Grade, Puzzle, Rules, Size, Symmetry, parse_chain, verify};

fn make(request: Request, count: usize) -> Vec<Puzzle> {
    let made = Generator::new(request, 1).unwrap().take(count);
    made.map(|made| made.into_puzzle()).collect()
}

fn plain(side: usize) -> Rules {
    Rules::plain(Size::new(side).unwrap())
}

fn is_connected(cells: &[Cell], size: Size) -> bool {
    let mut reached = HashSet::from([cells[0]]);
    for _ in cells {
        let around = Vec::from_iter(reached.iter().flat_map(|&cell| size.adjacent(cell)));
        reached.extend(around.into_iter().filter(|cell| cells.contains(cell)));
    }
    reached.len() == cells.len()
}

#[test]
fn every_genre_gives_a_unique_puzzle_of_its_grade_that_verifies() {
    for genre in Genre::ALL {
        let side = if genre == Genre::Samurai { 9 } else { 6 };
        let request = Request::new().rules(plain(side)).with([genre]);
        for puzzle in make(request.grade(Grade::Easy), 1) {
            assert!(!puzzle.rules().is_plain());
            let grading = Engine::new().grade(&puzzle.clone().into()).unwrap();
            assert_eq!(grading.grade(), Some(Grade::Easy), "{puzzle:?}");
            verify::trace(&Engine::new().explain(&puzzle.into()).unwrap()).unwrap();
        }
    }
}

#[test]
fn a_clue_that_rules_nothing_out_changes_no_grade() {
    let knight = Rules::builder(Size::CLASSIC).clue("anti-knight".parse().unwrap());
    let sudokus = Genre::ALL.into_iter();
    let sudokus = sudokus.filter(|&genre| Genre::usual_size(&[genre]).is_none());
    let genres = sudokus.map(|genre| Request::new().with([genre]).grade(Grade::Medium));
    let hard =
        [Genre::Killer, Genre::Jigsaw].map(|genre| Request::new().with([genre]).grade(Grade::Hard));
    let variant = Request::new().rules(knight.build().unwrap());
    let grade = |puzzle: Puzzle| Engine::new().grade(&puzzle.into()).unwrap().grade();

    for request in genres.chain(hard).chain([variant]) {
        for puzzle in make(request, 1) {
            for idle in [
                "extra-region:r1c1,r1c2",
                "cage:r5c4,r5c5,r5c9",
                "whisper=1:r2c3,r3c3",
            ] {
                let more = puzzle.rules().to_builder().clue(idle.parse().unwrap());
                let same = puzzle.clone().with_rules(more.build().unwrap()).unwrap();
                assert_eq!(grade(same), grade(puzzle.clone()), "{idle} on {puzzle:?}");
            }
        }
    }
}

#[test]
fn a_killer_is_covered_by_small_connected_cages_and_has_no_givens() {
    for puzzle in make(Request::new().with([Genre::Killer]), 3) {
        let cages = puzzle.rules().clues();
        let covered: usize = cages.iter().map(|cage| cage.cells().len()).sum();
        assert_eq!((covered, puzzle.givens().count()), (81, 0));
        for cage in cages {
            assert!((2..=5).contains(&cage.cells().len()), "{cage}");
            assert!(is_connected(cage.cells(), puzzle.size()), "{cage}");
        }
    }
}

#[test]
fn an_easy_killer_has_few_givens_and_yields_to_plain_sums() {
    let plain_sums = "naked-single,hidden-single,one-combination,rule-of-45";
    let engine = Engine::new().with_chain(parse_chain(plain_sums).unwrap());
    for puzzle in make(Request::new().with([Genre::Killer]).grade(Grade::Easy), 4) {
        assert!(puzzle.givens().count() <= 12, "{puzzle:?}");
        assert!(engine.grade(&puzzle.into()).unwrap().is_solved());
    }
}

#[test]
fn a_hard_puzzle_is_hard_by_its_rule() {
    for genre in [
        Genre::Killer,
        Genre::Jigsaw,
        Genre::Calcudoku,
        Genre::Kakuro,
    ] {
        let puzzle = make(Request::new().with([genre]).grade(Grade::Hard), 1).remove(0);
        let grading = Engine::new().grade(&puzzle.into()).unwrap();
        assert_eq!(grading.grade(), Some(Grade::Hard));
        assert!(grading.hardest().unwrap().needs_variant(), "{genre:?}");
    }
}

#[test]
fn a_grid_too_small_for_an_x_still_uses_its_vs() {
    let request = Request::new().rules(plain(4)).with([Genre::Xv]);
    let puzzle = make(request.grade(Grade::Easy), 1).remove(0);
    assert!(puzzle.rules().has("v") && puzzle.givens().count() < 4);
}

#[test]
fn the_family_comes_in_its_usual_sizes() {
    for (genre, rows, digits) in [
        (Genre::Samurai, 21, 9),
        (Genre::Calcudoku, 6, 6),
        (Genre::Futoshiki, 5, 5),
        (Genre::Skyscrapers, 5, 5),
        (Genre::Kakuro, 9, 9),
        (Genre::Suguru, 6, 5),
    ] {
        let size = make(Request::new().with([genre]).grade(Grade::Easy), 1)[0].size();
        assert_eq!((size.rows(), size.side()), (rows, digits), "{genre:?}");
    }
}

#[test]
fn a_kakuro_is_a_crossword_with_no_givens() {
    for puzzle in make(Request::new().with([Genre::Kakuro]).grade(Grade::Medium), 2) {
        let (size, runs) = (puzzle.size(), puzzle.rules().clues());
        let white = Vec::from_iter(size.cells());
        assert!(is_connected(&white, size) && puzzle.givens().count() == 0);
        assert!(runs.iter().all(|run| run.cells().len() > 1));
        for cell in white {
            let through = runs.iter().filter(|run| run.cells().contains(&cell));
            assert_eq!(through.count(), 2);
            assert!(size.contains(Cell::new(9 - cell.row(), 9 - cell.column())));
        }
    }
}

#[test]
fn what_the_family_cannot_take_is_refused() {
    let of = |genre| Request::new().with([genre]);
    let diagonal = Rules::builder(Size::CLASSIC).clue("diagonal".parse().unwrap());
    for (request, cause) in [
        (of(Genre::Samurai).rules(plain(6)), "size 9, not 6"),
        (of(Genre::Futoshiki).rules(plain(12)), "from 4 to 9, not 12"),
        (
            of(Genre::Suguru).with([Genre::Killer]),
            "mixes with no other",
        ),
        (
            of(Genre::Kakuro).rules(diagonal.build().unwrap()),
            "no rules",
        ),
        (of(Genre::Kakuro).family(), "no family"),
    ] {
        let refusal = Generator::new(request, 1).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn a_jigsaw_has_the_givens_that_readers_expect() {
    for (grade, givens) in [(Grade::Easy, 36..=42), (Grade::Hard, 25..=29)] {
        let request = Request::new().with([Genre::Jigsaw]).grade(grade);
        assert!(givens.contains(&make(request.for_readers(), 1)[0].givens().count()));
    }
}

#[test]
fn regions_are_connected_and_are_not_boxes() {
    for puzzle in make(Request::new().with([Genre::Jigsaw]), 3) {
        let size = puzzle.size();
        let regions = puzzle
            .rules()
            .houses()
            .filter(|(house, _)| !house.kind().is_line());
        for (_, cells) in regions {
            assert!(is_connected(cells, size));
            assert!(
                cells
                    .iter()
                    .any(|&cell| size.box_of(cell) != size.box_of(cells[0]))
            );
        }
    }
}

#[test]
fn cages_regions_and_lines_take_the_symmetry() {
    use Genre::{Arrow, Futoshiki, Jigsaw, Killer, Renban, Thermo, Whisper};
    for (genres, symmetry) in [
        (&[Killer, Jigsaw][..], Symmetry::Rotational),
        (&[Thermo, Renban], Symmetry::Rotational),
        (&[Arrow], Symmetry::QuarterTurn),
        (&[Whisper], Symmetry::Mirror),
        (&[Futoshiki], Symmetry::Diagonal),
    ] {
        let request = Request::new().with(genres.iter().copied());
        let puzzle = make(request.symmetry(symmetry).grade(Grade::Easy), 1).remove(0);
        let review = Engine::new().review(&puzzle);
        assert!(review.symmetries.contains(&symmetry), "{puzzle:?}");
        assert!(puzzle.rules().clues().len() >= 4, "{puzzle:?}");
    }
}

#[test]
fn the_lines_of_a_mix_neither_share_a_cell_nor_cross() {
    let genres = [Genre::Thermo, Genre::Arrow, Genre::Whisper, Genre::Renban];
    for puzzle in make(Request::new().with(genres), 3) {
        let lines = puzzle.rules().clues();
        let kinds = HashSet::<_>::from_iter(lines.iter().map(|line| line.kind()));
        assert_eq!(kinds.len(), genres.len());

        // In half cells, so that steps that cross share their middle.
        let point = |a: Cell, b: Cell| (a.row() + b.row(), a.column() + b.column());
        let mut inked = HashSet::new();
        for cells in lines.iter().map(|line| line.cells()) {
            assert!(cells.iter().all(|&cell| inked.insert(point(cell, cell))));
            assert!(
                cells
                    .windows(2)
                    .all(|step| inked.insert(point(step[0], step[1])))
            );
        }
    }
}

#[test]
fn names_are_read_as_people_write_them() {
    assert_eq!(
        Genre::parse_list("Whispers, XV, skyscraper"),
        Ok(vec![Genre::Whisper, Genre::Xv, Genre::Skyscrapers])
    );
    assert!(
        Genre::parse_list("fog")
            .unwrap_err()
            .to_string()
            .contains("killer, jigsaw")
    );
}
