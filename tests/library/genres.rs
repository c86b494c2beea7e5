//! Puzzles whose cages, regions and clues the generator makes.

use std::collections::HashSet;

use pencilmark::generate::{Generator, Genre, Request};
use pencilmark::{Cell, Engine, Grade, Puzzle, Rules, Size, Symmetry, verify};

fn make(request: Request, count: usize) -> Vec<Puzzle> {
    let made = Generator::new(request, 1).unwrap().take(count);
    made.map(|made| made.into_puzzle()).collect()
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
    let six = Rules::plain(Size::new(6).unwrap());
    for genre in Genre::ALL {
        let request = Request::new().rules(six.clone()).with([genre]);
        for puzzle in make(request.grade(Grade::Easy), 2) {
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
    let genres = Genre::ALL.iter().map(|&genre| Request::new().with([genre]));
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
fn a_killer_can_be_hard() {
    let request = Request::new().with([Genre::Killer]).grade(Grade::Hard);
    let puzzle = make(request, 1).remove(0);
    let grading = Engine::new().grade(&puzzle.into()).unwrap();
    assert_eq!(grading.grade(), Some(Grade::Hard));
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
fn cages_and_regions_take_the_symmetry() {
    let request = Request::new().with([Genre::Killer, Genre::Jigsaw]);
    for puzzle in make(request.symmetry(Symmetry::Rotational), 2) {
        let review = Engine::new().review(&puzzle);
        assert!(review.symmetries.contains(&Symmetry::Rotational));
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
        Genre::parse_list("Whispers, XV"),
        Ok(vec![Genre::Whisper, Genre::Xv])
    );
    assert!(
        Genre::parse_list("fog")
            .unwrap_err()
            .to_string()
            .contains("killer, jigsaw")
    );
}
