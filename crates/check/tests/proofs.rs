//! Proofs that must pass, and near misses that must not.

use pencilmark_check::{Checker, Flaw};
use pencilmark_core::*;

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

fn cells(names: &str) -> Vec<Cell> {
    names.split(' ').map(cell).collect()
}

fn digits(symbols: &str) -> DigitSet {
    symbols.chars().filter_map(Digit::from_symbol).collect()
}

fn literals(text: &str) -> Vec<Literal> {
    text.split(' ').map(|one| one.parse().unwrap()).collect()
}

fn holds(name: &str, symbols: &str) -> Fact {
    Fact::Cell {
        cell: cell(name),
        digits: digits(symbols),
    }
}

/// An empty grid in which a few cells have lost candidates.
fn position(rules: Rules, marks: &[(&str, &str)]) -> Position {
    let mut position = Position::from(Puzzle::empty(rules));
    for (name, symbols) in marks {
        position.restrict(cell(name), digits(symbols));
    }
    position
}

fn step(conclusions: &str, proof: Proof) -> Step {
    let mut effects = Effects::new();
    for Literal { candidate, holds } in literals(conclusions) {
        effects = if holds {
            effects.place(candidate.cell, candidate.digit)
        } else {
            effects.eliminate(candidate.digit, [candidate.cell])
        };
    }
    Step::new("test", effects, Explanation::new("".into(), proof))
}

fn verdict(position: &Position, conclusions: &str, facts: &[Fact]) -> String {
    let step = step(conclusions, facts.iter().cloned().collect());
    let verdict = Checker::new(position).check(&step);
    verdict.map_or_else(|flaw| flaw.to_string(), |()| "ok".into())
}

const WING: [(&str, &str); 3] = [("r1c1", "12"), ("r1c5", "13"), ("r5c1", "23")];

fn wing() -> (Position, [Fact; 3]) {
    let facts = WING.map(|(name, symbols)| holds(name, symbols));
    (position(Rules::classic(), &WING), facts)
}

fn killer(cages: &str) -> Position {
    let cages = cages.split(' ').map(|cage| cage.parse().unwrap());
    let rules = Rules::builder(Size::CLASSIC).clues(cages).build();
    position(rules.unwrap(), &[])
}

#[test]
fn a_conclusion_must_follow() {
    let (position, facts) = wing();
    assert_eq!(verdict(&position, "r5c5-3", &facts), "ok");
    assert!(verdict(&position, "r5c5-3 r5c6-3", &facts).starts_with("\"r5c6 can't be 3\" doesn't"));
    assert!(verdict(&position, "r1c1=1", &facts).starts_with("\"r1c1 is 1\" doesn't follow"));
}

#[test]
fn what_the_proof_leaves_out_is_not_used() {
    let (position, facts) = wing();
    assert_eq!(
        verdict(&position, "r5c5-3", &facts[1..]),
        "\"r5c5 can't be 3\" doesn't follow from the facts, which allow r1c5=1, r5c1=2 and r5c5=3"
    );
}

#[test]
fn facts_must_be_true_of_the_position() {
    let (position, _) = wing();
    assert_eq!(
        verdict(&position, "r1c1=1", &[holds("r1c1", "1")]),
        "fact 1 is wrong: r1c1 can also hold 2"
    );
    let needs_nine = |house: &str, places| Fact::House {
        house: house.parse().unwrap(),
        digit: Digit::from_index(8),
        cells: cells(places),
    };
    assert_eq!(
        verdict(&position, "r1c2=9", &[needs_nine("row 1", "r1c2")]),
        "fact 1 is wrong: in row 1, 9 also fits in r1c3"
    );
    assert_eq!(
        verdict(&position, "r1c2=9", &[needs_nine("diagonal 1", "r1c2")]),
        "fact 1 is wrong: the rules have no diagonal 1"
    );
}

#[test]
fn nothing_may_be_off_the_grid() {
    let (position, facts) = wing();
    assert_eq!(
        verdict(&position, "r10c1-3", &facts),
        "r10c1 is off the grid"
    );
    assert_eq!(
        verdict(&position, "r1c1-10", &facts),
        "the grid has no digit 10"
    );
    assert_eq!(
        verdict(&position, "r1c1-3", &[holds("r1c12", "1")]),
        "fact 1 is wrong: r1c12 is off the grid"
    );
}

#[test]
fn applied_steps_make_later_facts_true() {
    let (position, _) = wing();
    let mut checker = Checker::new(&position);
    let later = step("r1c5=3", Proof::from_iter([holds("r1c5", "3")]));
    assert!(checker.check(&later).is_err());
    checker.apply(&step("r1c1=1", Proof::default()));
    assert_eq!(checker.check(&later), Ok(()));
}

#[test]
fn lemmas_are_proved_before_they_are_used() {
    let (position, facts) = wing();
    let check = |conclusion, lemma| {
        let proof = Proof::from_iter(facts.clone()).with_lemmas([literals(lemma)]);
        Checker::new(&position).check(&step(conclusion, proof))
    };
    assert_eq!(check("r5c5-3", "r1c5-3 r5c1-3"), Ok(()));
    let flaw = check("r1c1=1", "r1c1=2").unwrap_err().to_string();
    assert!(flaw.starts_with("lemma 1 doesn't follow"), "{flaw}");
}

#[test]
fn a_deadly_pattern_must_really_swap() {
    let marks = [
        ("r1c1", "12"),
        ("r1c4", "12"),
        ("r2c1", "12"),
        ("r4c1", "12"),
    ];
    let check = |rules, corners: &str, conclusions| {
        let pairs = cells(corners).into_iter().map(|cell| (cell, digits("12")));
        let mut facts = vec![Fact::Deadly {
            cells: pairs.collect(),
        }];
        facts.extend(corners.split(' ').take(3).map(|name| holds(name, "12")));
        verdict(&position(rules, &marks), conclusions, &facts)
    };
    let two_boxes = "r1c1 r1c4 r2c1 r2c4";
    assert_eq!(check(Rules::classic(), two_boxes, "r2c4-1 r2c4-2"), "ok");
    assert_eq!(
        check(Rules::classic(), "r1c1 r1c4 r4c1 r4c4", "r4c4-1"),
        "fact 1 is wrong: swapping the deadly pattern would upset the 1 of box 1"
    );
    let diagonal = Rules::builder(Size::CLASSIC).clue("diagonal".parse().unwrap());
    assert!(check(diagonal.build().unwrap(), two_boxes, "r2c4-1").contains("only rows, columns"));
}

#[test]
fn a_cage_holds_different_digits_that_make_its_sum() {
    let position = killer("4:r1c3,r1c4");
    let cage = [Fact::Clue { index: 0 }];
    assert_eq!(verdict(&position, "r1c3-2 r1c4-9 r1c9-3", &cage), "ok");
    assert_ne!(verdict(&position, "r1c3-1", &cage), "ok");
}

#[test]
fn cages_and_houses_cancel_in_a_sum() {
    let position = killer("20:r1c1,r1c2,r1c3,r1c4 18:r1c5,r1c6,r1c7,r1c8");
    let row_less = |cages: &[usize]| {
        let house = House::new(HouseKind::Row, 0);
        let taken_away = |&clue| Summand::Clue {
            clue,
            part: 0,
            times: -1,
        };
        let mut summands = Vec::from_iter(cages.iter().map(taken_away));
        summands.push(Summand::House { house, times: 1 });
        [Fact::totals(summands)]
    };
    assert_eq!(verdict(&position, "r1c9=7", &row_less(&[0, 1])), "ok");
    assert_ne!(verdict(&position, "r1c9=7", &row_less(&[0])), "ok");
}

/// Fifteen cells with fourteen digits between them: true, and hopeless for case splits.
#[test]
fn work_is_bounded() {
    let mut position = position(Rules::plain(Size::new(16).unwrap()), &[]);
    let fourteen = digits("123456789ABCDE");
    let mut facts = Vec::new();
    for cell in (0..15).map(|column| Cell::new(0, column)) {
        position.restrict(cell, fourteen);
        facts.push(holds(&cell.to_string(), "123456789ABCDE"));
    }
    let step = step("r9c9-1", Proof::from_iter(facts));
    let verdict = Checker::new(&position).check_within(&step, &Budget::of(100_000));
    assert!(
        matches!(verdict, Err(Flaw::Undecided { .. })),
        "{verdict:?}"
    );
}

fn with_clues(clues: &str) -> Position {
    let rules = Rules::builder(Size::CLASSIC).clues(Clue::parse_list(clues).unwrap());
    position(rules.build().unwrap(), &[])
}

/// Row 1's total, split into a subtotal on each of `pieces` and whatever they leave.
fn split_row(pieces: &[(&str, Option<usize>)], modulus: Option<u8>) -> [Fact; 1] {
    let house = House::new(HouseKind::Row, 0);
    let subtotal = |&(names, clue): &(&str, Option<usize>)| Subtotal {
        terms: cells(names).into_iter().map(|cell| (cell, 1)).collect(),
        clue,
    };
    [Fact::Totals {
        summands: vec![Summand::House { house, times: 1 }],
        subtotals: pieces.iter().map(subtotal).collect(),
        modulus,
    }]
}

const PAIRS: [&str; 4] = ["r1c1 r1c2", "r1c3 r1c4", "r1c5 r1c6", "r1c7 r1c8"];

fn on_each_pair(kind: &str) -> (Position, Vec<(&'static str, Option<usize>)>) {
    let clues = PAIRS.map(|pair| format!("{kind}:{}", pair.replace(' ', ",")));
    (
        with_clues(&clues.join(" ")),
        PAIRS.into_iter().zip((0..).map(Some)).collect(),
    )
}

#[test]
fn a_subtotal_is_bounded_by_its_own_clue() {
    let (position, mut pieces) = on_each_pair("x");
    assert_eq!(
        verdict(&position, "r1c9=5", &split_row(&pieces, None)),
        "ok"
    );
    assert_ne!(
        verdict(&position, "r1c9-5", &split_row(&pieces, None)),
        "ok"
    );
    for (clue, why) in [
        (None, "doesn't follow"),
        (Some(0), "doesn't follow"),
        (Some(4), "no clue 4"),
    ] {
        pieces[3].1 = clue;
        let verdict = verdict(&position, "r1c9=5", &split_row(&pieces, None));
        assert!(verdict.contains(why), "{verdict}");
    }
}

#[test]
fn a_modulus_keeps_only_remainders() {
    let (position, pieces) = on_each_pair("white-dot");
    let parity = split_row(&pieces, Some(2));
    assert_eq!(verdict(&position, "r1c9-2 r1c9-8", &parity), "ok");
    assert_ne!(verdict(&position, "r1c9-3", &parity), "ok");
    assert_ne!(
        verdict(&position, "r1c9-2", &split_row(&pieces[1..], Some(2))),
        "ok"
    );
    assert!(verdict(&position, "r1c9-2", &split_row(&pieces, Some(0))).ends_with("divides by 0"));
}

#[test]
fn a_subtotal_must_lie_on_the_grid() {
    let forged = split_row(&[("r1c1 r10c1", None)], None);
    assert!(verdict(&with_clues("x:r1c1,r1c2"), "r1c9-2", &forged).ends_with("off the grid"));
}
