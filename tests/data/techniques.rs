//! Each strategy against the cases of HoDoKu's regression library.

use pencilmark::verify::Checker;
use pencilmark::{Candidate, Engine, Literal, Position, Step, formats, parse_chain};

use crate::support::{data, table};

/// The one case that may be missed.
const KNOWN_MISS: &str = "line 563, als-aic:";

#[test]
#[ignore = "needs PENCILMARK_DATA"]
fn strategies_reach_the_expected_conclusions_with_sound_proofs() {
    let rows = table::rows(&data("cases/techniques.tsv"));
    let mut misses = Vec::new();
    for (line, row) in (2..).zip(&rows) {
        let (strategy, expected) = (&row["strategy"], &row["expected"]);
        let position = formats::parse(&row["position"]).unwrap().into_position();
        let engine = Engine::new().with_chain(parse_chain(strategy).unwrap());
        let steps = match engine.all_steps(&position) {
            Ok(steps) => steps,
            Err(error) => {
                misses.push(format!("line {line}, {strategy}: {error}"));
                continue;
            }
        };

        let checker = Checker::new(&position);
        for step in &steps {
            assert_eq!(checker.check(step), Ok(()), "line {line}: {step}");
        }
        if expected == "none" {
            assert_eq!(steps, [], "line {line}");
            continue;
        }
        let is_missed = |wanted: &&str| {
            let wanted = wanted.replace("<>", "-").parse().unwrap();
            !steps.iter().any(|step| reaches(step, wanted, &position))
        };
        let missed: Vec<&str> = expected.split(' ').filter(is_missed).collect();
        if !missed.is_empty() {
            misses.push(format!("line {line}, {strategy}: {}", missed.join(" ")));
        }
    }
    let report = format!(
        "{} of {} missed\n{}",
        misses.len(),
        rows.len(),
        misses.join("\n")
    );
    assert_eq!(rows.len(), 720);
    let is_known = |miss: &String| miss.starts_with(KNOWN_MISS);
    assert!(misses.iter().all(is_known), "{report}");
}

/// Placing a digit counts as eliminating what it rules out.
fn reaches(step: &Step, wanted: Literal, position: &Position) -> bool {
    let Candidate { cell, digit } = wanted.candidate;
    let mut after = position.clone();
    after.apply(step.effects());
    if wanted.holds {
        after.digit(cell) == Some(digit)
    } else {
        !after.possible(cell).contains(digit)
    }
}
