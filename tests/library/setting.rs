//! A setter's tools, each against the slow and obvious way.

use pencilmark::api::Api;
use pencilmark::setting::Piece;
use pencilmark::{
    Budget, Candidate, Clue, DigitSet, Engine, Grade, Puzzle, Rules, Size, Symmetry, parse_chain,
    verify,
};
use pencilmark_engine::equivalence;
use pencilmark_jobs::{Candidates, Job};
use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use crate::support::clues::{full_grid, obeyed, plain_kinds};

const HARD: &str =
    ".78..219.1..4...8.96....2.......37......2..4.32.8..96.....64......9.83.....37....";

fn with_clues(line: &str, clues: &str) -> Puzzle {
    let puzzle: Puzzle = line.parse().unwrap();
    let rules = Rules::builder(puzzle.size()).clues(Clue::parse_list(clues).unwrap());
    puzzle.with_rules(rules.build().unwrap()).unwrap()
}

/// A 6×6 draft for each kind of clue, with this many givens. Each has a solution.
fn drafts(givens: usize) -> impl Iterator<Item = Puzzle> {
    let mut rng = ChaCha8Rng::seed_from_u64(givens as u64);
    plain_kinds().into_iter().map(move |kind| {
        let grid = full_grid(6, &mut rng);
        let mut draft = Puzzle::empty(obeyed(&grid, &kind, 3, &mut rng));
        for cell in grid.size().cells().choose_multiple(&mut rng, givens) {
            draft.set_given(cell, Some(grid.digit(cell)));
        }
        draft
    })
}

fn count(puzzle: &Puzzle) -> u64 {
    Engine::new().count(puzzle, 2).unwrap()
}

fn with_givens(mut puzzle: Puzzle, givens: &[Candidate]) -> Puzzle {
    for given in givens {
        puzzle.set_given(given.cell, Some(given.digit));
    }
    puzzle
}

#[test]
fn true_candidates_are_those_of_all_the_solutions() {
    let mut with_many = 0;
    for draft in drafts(5) {
        let all = Engine::new().solutions(&draft, usize::MAX).unwrap();
        let found = Engine::new().true_candidates(&draft).unwrap();
        for cell in draft.size().cells() {
            let listed: DigitSet = all.iter().map(|solution| solution.digit(cell)).collect();
            assert_eq!(found.possible(cell), listed, "{cell} of {draft:?}");
        }
        assert_eq!(found.is_full(), all.len() == 1);
        with_many += usize::from(all.len() > 200);
    }
    assert!(with_many > 10, "most are too many to list: {with_many}");
}

#[test]
fn true_candidates_need_no_list_of_the_solutions() {
    let draft = with_clues(
        &".".repeat(81),
        "thermo:r1c1,r1c2,r1c3,r1c4,r1c5,r1c6,r1c7,r1c8",
    );
    let entry = draft.into();
    let found = Candidates.run(Ok(&entry), &Engine::new());
    let spelt = found.answer.candidates.unwrap();
    assert_eq!(spelt[..3], ["12", "23", "34"]);
    assert_eq!((&*spelt[7], &*spelt[80]), ("89", "123456789"));
}

#[test]
fn suggestions_make_a_draft_unique_and_none_is_spare() {
    for draft in drafts(4).filter(|draft| count(draft) > 1) {
        let review = Engine::new().review(&draft);
        let givens = &review.suggestions.unwrap();
        assert_eq!(count(&with_givens(draft.clone(), givens)), 1, "{draft:?}");
        assert_eq!(count(&with_givens(draft.clone(), &givens[1..])), 2);
    }
}

#[test]
fn a_cage_that_can_go_is_redundant() {
    let spelt = |puzzle: &Puzzle| {
        let review = Engine::new().review(puzzle);
        let spell = |piece: &Piece| piece.spell(&Default::default());
        Vec::from_iter(review.redundant.unwrap().iter().map(spell))
    };
    assert_eq!(
        spelt(&with_clues("....34....32....", "cage=3:r4c1,r4c3")),
        ["r3c3=3", "cage=3:r4c1,r4c3"]
    );
    assert!(spelt(&with_clues("1...34....32....", "")).contains(&"r1c1=1".into()));
}

#[test]
fn a_symmetry_must_hold_for_the_cages_too() {
    let symmetries = |clues| {
        let review = Engine::new().review(&with_clues("....34....32....", clues));
        review.symmetries
    };
    assert_eq!(symmetries("cage=3:r1c1,r1c2"), []);
    assert_eq!(
        symmetries("cage=3:r1c1,r1c2 cage=5:r4c3,r4c4"),
        [Symmetry::Rotational]
    );
}

#[test]
fn a_conflict_has_no_solution_and_its_steps_follow() {
    let (mut rng, mut with_steps) = (ChaCha8Rng::seed_from_u64(3), 0);
    for mut draft in drafts(9) {
        while count(&draft) > 0 {
            let blank = draft
                .size()
                .cells()
                .filter(|&cell| draft.given(cell).is_none());
            let Some(cell) = blank.choose(&mut rng) else {
                break;
            };
            let digits = pencilmark::Position::from(draft.clone()).candidates(cell);
            draft.set_given(cell, digits.iter().nth(rng.random_range(0..digits.len())));
        }
        let review = Engine::new().review(&draft);
        let Some(conflict) = review.conflict else {
            assert!(review.flaw.is_none(), "{draft:?}");
            continue;
        };
        let all = Piece::all(&draft);
        assert!(conflict.pieces().iter().all(|piece| all.contains(piece)));
        assert!(conflict.pieces().len() < all.len(), "{draft:?}");
        assert_eq!(count(conflict.start.puzzle()), 0);
        if !conflict.steps.is_empty() {
            let mut checker = verify::Checker::new(&conflict.start);
            for step in &conflict.steps {
                checker.check(step).unwrap();
                checker.apply(step);
            }
            with_steps += 1;
        }
    }
    assert!(with_steps > 10, "{with_steps}");
}

#[test]
fn a_backdoor_lets_singles_finish() {
    let puzzle: Puzzle = HARD.parse().unwrap();
    let solution = pencilmark::solve(&puzzle).unwrap();
    let singles = Engine::new().with_chain(parse_chain("naked-single,hidden-single").unwrap());
    let opens = |&door: &Candidate| {
        let grading = singles.grade(&with_givens(puzzle.clone(), &[door]).into());
        grading.unwrap().grade() == Some(Grade::Easy)
    };
    let digits = Size::CLASSIC
        .cells()
        .map(|cell| Candidate::new(cell, solution.digit(cell)));
    let expected = Vec::from_iter(digits.filter(opens));
    assert_eq!(expected.len(), 10);
    assert_eq!(Engine::new().review(&puzzle).backdoors, Some(expected));
}

#[test]
fn automorphisms_survive_a_disguise() {
    // The grid with the most of all: each row is the one above, moved along.
    let regular =
        "123456789456789123789123456231564897564897231897231564312645978645978312978312645";
    for (line, expected) in [(HARD, 1), ("....34....32....", 2), (regular, 648)] {
        let disguised = equivalence::shuffle(&line.parse().unwrap(), 5);
        assert_eq!(
            Engine::new().review(&disguised).automorphisms,
            Some(expected)
        );
    }
}

#[test]
fn the_routes_answer_for_a_draft() {
    let call = |route, request: Value| -> Value {
        let reply = Api::new(1).call(route, &request.to_string(), &Budget::unlimited());
        serde_json::from_str(&reply.unwrap()).unwrap()
    };
    let draft = json!({"puzzle": "12343412.1.3.3.1"});
    assert_eq!(call("candidates", draft.clone())["candidates"][8], "24");
    let checked = call("check", draft);
    assert_eq!(checked["status"], "multiple-solutions");
    assert_eq!(checked["suggestions"], json!(["r3c1=2"]));

    let killer = call("generate", json!({"with": "killer", "size": 6, "seed": 1}));
    assert_eq!(
        call("solve", killer.clone())["solution"],
        killer["solution"]
    );
}
