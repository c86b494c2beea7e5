//! Clues that work together: what each family finds, how it reads, and that it proves no more.

use pencilmark::verify::Checker;
use pencilmark::*;

const FAMILIES: [&str; 9] = [
    "law-of-leftovers",
    "joint-filling",
    "digit-classes",
    "remainders",
    "weighted-totals",
    "set-equivalence",
    "equal-cells",
    "three-way-filling",
    "what-if",
];

fn only(id: &str) -> Chain {
    catalogue().filter(|info| info.id() == id)
}

/// An empty grid, with all that the medium strategies take from it.
fn position(clues: &str) -> Position {
    let rules = Rules::builder(Size::CLASSIC).clues(Clue::parse_list(clues).unwrap());
    let start = Puzzle::empty(rules.build().unwrap()).into();
    let medium = catalogue().filter(|info| info.grade().is_some_and(|own| own <= Grade::Medium));
    Driver::new(&medium)
        .run(&start, Pace::AllAtOnce)
        .end()
        .clone()
}

#[test]
fn each_family_reads_well() {
    let cases = [
        (
            "joint-filling",
            "cage=13:r3c1,r3c2,r4c1,r4c2 black-dot:r3c1,r3c2",
        ),
        ("what-if", "cage=13:r3c1,r3c2,r4c1,r4c2 black-dot:r3c1,r3c2"),
        (
            "remainders",
            "zipper:r1c1,r2c1,r3c1,r3c2,r3c3 modular:r1c2,r2c2,r2c3",
        ),
        (
            "digit-classes",
            "parity-line:r1c1,r1c2,r1c3,r1c4,r1c5,r1c6,r1c7 even:r1c9",
        ),
        (
            "weighted-totals",
            "whisper:r1c1,r1c2 whisper:r1c3,r1c4 cage=14:r1c5,r1c6,r1c7,r1c8",
        ),
    ];
    let steps = cases.map(|(id, clues)| {
        let start = position(clues);
        let step = Driver::new(&only(id)).next_step(&start).unwrap();
        let step = step.unwrap_or_else(|| panic!("{id} finds nothing"));
        assert_eq!(Checker::new(&start).check(&step), Ok(()), "{step}");
        step.to_string()
    });
    insta::assert_snapshot!(steps.join("\n"));
}

#[test]
fn near_misses_find_nothing() {
    let cases = [
        (
            "joint-filling",
            "cage=20:r3c1,r3c2,r4c1,r4c2 white-dot:r3c1,r3c2",
        ),
        (
            "remainders",
            "zipper:r1c1,r2c1,r3c1,r3c2,r3c3 modular:r1c2,r2c2",
        ),
        ("digit-classes", "parity-line:r1c1,r1c2,r1c3 even:r1c9"),
        ("weighted-totals", "whisper:r1c1,r1c2 arrow:r2c9,r1c7,r1c8"),
    ];
    for (id, clues) in cases {
        assert_eq!(
            Driver::new(&only(id)).next_step(&position(clues)),
            Ok(None),
            "{id}"
        );
    }
}

/// No strategy may lean on the solution, which is only a sieve.
#[test]
fn all_that_a_family_finds_without_the_solution_is_proved() {
    for id in FAMILIES {
        let start = lesson(id).unwrap().position().clone();
        let (checker, steps) = (
            Checker::new(&start),
            Driver::new(&only(id)).all_steps(&start).unwrap(),
        );
        assert!(!steps.is_empty(), "{id}");
        for step in steps.iter().take(12) {
            assert_eq!(checker.check(step), Ok(()), "{step}");
        }
    }
}

#[test]
fn a_proof_does_not_stretch_to_a_true_digit() {
    for id in FAMILIES {
        let lesson = lesson(id).unwrap();
        let (start, step) = (lesson.position(), lesson.step());
        let cell = [step.eliminations(), step.placements()].concat()[0].cell;
        let forged = Effects::new().eliminate(solve(start.puzzle()).unwrap().digit(cell), [cell]);
        let why = Explanation::new(step.sentence().clone(), step.proof().clone());
        let verdict = Checker::new(start).check(&Step::new(id, forged, why));
        assert!(
            matches!(verdict, Err(verify::Flaw::DoesNotFollow { .. })),
            "{id}: {verdict:?}"
        );
    }
}

#[test]
fn a_what_if_has_at_most_six_inferences() {
    let start = lesson("what-if").unwrap().position().clone();
    let trace = Engine::new().explain(&start).unwrap();
    let steps = Vec::from_iter(
        trace
            .steps()
            .iter()
            .filter(|step| step.strategy() == "what-if"),
    );
    assert!(!steps.is_empty());
    for step in steps {
        let text = step.to_string().replace(". It must also", "");
        let (story, _) = text.split_once(". But then ").unwrap();
        assert!(story.matches(". ").count() <= 6, "{step}");
    }
}

#[test]
fn no_family_runs_on_a_plain_grid() {
    for id in FAMILIES {
        let info = *only(id).info(0).unwrap();
        assert!(!info.suits(&Rules::classic()), "{id}");
        assert!(!info.suits(&Rules::plain(Size::new(6).unwrap())), "{id}");
    }
}
