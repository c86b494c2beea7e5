//! The rules that a search restates for itself, against the same rules as they stand.

use std::collections::HashSet;

use pencilmark_core::*;
use pencilmark_search::{count, count_by_learning, solutions};

fn empty(side: usize, clues: &str) -> Position {
    let rules = Rules::builder(Size::new(side).unwrap()).clues(Clue::parse_list(clues).unwrap());
    Puzzle::empty(rules.build().unwrap()).into()
}

fn all_solutions(position: &Position) -> HashSet<Solution> {
    let found = solutions(position, usize::MAX, &Budget::unlimited()).unwrap();
    let different = HashSet::from_iter(found.iter().cloned());
    assert_eq!(different.len(), found.len());
    different
}

/// The first cell always has the first letter. Saying so makes the search keep to the rules' own letters.
#[test]
fn drawn_regions_have_the_same_solutions_however_they_are_lettered() {
    let cases = [
        "thermo:r1c1,r1c2,r1c3,r1c4",
        "region-count:r2c2 region-count:r3c3 region-arrow:r4c1 thermo:r1c1,r1c2,r1c3",
        "same-digits:u6,u7 region-arrow:r3c2 thermo:r1c1,r1c2,r1c3",
        "odd:u16 thermo:r1c1,r1c2,r1c3,r1c4",
    ];
    for clues in cases {
        let open = empty(4, &format!("latin drawn-regions {clues}"));
        let mut lettered = open.clone();
        lettered.place(Cell::unknown(0), Digit::from_index(0));
        let expected = all_solutions(&lettered);
        assert!(!expected.is_empty(), "{clues}");
        assert_eq!(all_solutions(&open), expected, "{clues}");
    }
}

#[test]
fn a_rank_keeps_the_grids_that_its_definition_does() {
    let grids = all_solutions(&empty(4, "odd:r1c1"));
    for kind in ["full-rank", "tied-rank"] {
        for (rank, line) in (1..=16).zip(["r1", "c2", "r3"].into_iter().cycle()) {
            let start = empty(4, &format!("odd:r1c1 {kind}={rank}:{line}"));
            let obeys = |grid: &&Solution| grid.to_puzzle(start.rules().clone()).clash().is_none();
            let expected = HashSet::from_iter(grids.iter().filter(obeys).cloned());
            assert_eq!(all_solutions(&start), expected, "{kind}={rank}:{line}");
            let learned = count_by_learning(&start, u64::MAX, &Budget::unlimited());
            assert_eq!(learned, Ok(expected.len() as u64), "{kind}={rank}:{line}");
        }
    }
}

/// The small search reads a lunchbox as cases, and the learning one as an automaton.
#[test]
fn both_searches_count_the_same_lunchboxes() {
    for sum in [0, 2, 3] {
        for cells in ["r1c2,r2c2,r2c3", "r1c1,r2c2,r3c3,r4c4"] {
            let (start, budget) = (
                empty(4, &format!("lunchbox={sum}:{cells}")),
                Budget::unlimited(),
            );
            let expected = count_by_learning(&start, u64::MAX, &budget);
            assert_eq!(count(&start, u64::MAX, &budget), expected, "{sum}:{cells}");
        }
    }
}

/// Here dead ends show part of the way through a digit's loss, and are explained by clues on its cell.
#[test]
fn learning_from_clues_loses_no_solution() {
    let cases = [
        ("thermo:r1c1,r1c2,r1c3,r1c4", 468),
        ("cage=21:r1c1,r2c2,r3c3,r4c4,r5c5,r6c6", 576),
        ("sandwich=5:r1 sandwich=7:c2", 72),
    ];
    for (clues, expected) in cases {
        let start = empty(6, &format!("global-entropy {clues}"));
        for search in [count, count_by_learning] {
            let counted = search(&start, u64::MAX, &Budget::unlimited());
            assert_eq!(counted, Ok(expected), "{clues}");
        }
    }
}

/// Both cages have all nine digits, and their only places for 9 see each other.
#[test]
fn a_cage_of_every_digit_is_searched_as_a_house() {
    let cages = [
        "r1c1,r1c4,r1c7,r4c2,r4c5,r4c8,r7c3,r7c6,r7c9",
        "r1c2,r1c5,r1c8,r4c3,r4c6,r4c9,r7c1,r7c4,r7c7",
    ];
    let mut start = empty(9, &format!("cage:{} cage:{}", cages[0], cages[1]));
    for cage in cages {
        for name in cage.split(',').skip(1) {
            start.eliminate(name.parse().unwrap(), Digit::from_index(8));
        }
    }
    assert_eq!(count(&start, 1, &Budget::of(1000)), Ok(0));
}
