//! Every strategy on its worked example.

use pencilmark::verify::Checker;
use pencilmark::{Explanation, Info, Proof, Step, catalogue, lesson};

use crate::support::{fixture, table};

fn taught() -> impl Iterator<Item = &'static Info> {
    catalogue().infos()
}

#[test]
fn the_fixture_lists_the_catalogue() {
    let rows = table::rows(&fixture("../crates/engine/src/lesson/positions.tsv"));
    let listed: Vec<&str> = rows.iter().map(|row| row["strategy"].as_str()).collect();
    let ids: Vec<&str> = taught().map(Info::id).collect();
    assert_eq!(listed, ids);
    assert_eq!(lesson("y-wing"), None);
    assert_eq!(lesson("strategy"), None);
}

#[test]
fn every_strategy_takes_a_proved_step_in_plain_words() {
    for info in taught() {
        let id = info.id();
        assert!(!info.summary().is_empty(), "{id} has no summary");
        let lesson = lesson(id).unwrap_or_else(|| panic!("{id} finds nothing"));
        let (step, checker) = (lesson.step(), Checker::new(lesson.position()));
        assert_eq!(checker.check(step), Ok(()), "{id}");

        let no_reason = Explanation::new(step.sentence().clone(), Proof::default());
        let unproved = Step::new(id, step.effects().clone(), no_reason);
        assert!(checker.check(&unproved).is_err(), "{id}");

        let notation = step.notation().map(|chain| format!("\n{chain}"));
        let text = format!("{step}{}", notation.unwrap_or_default());
        insta::with_settings!({ snapshot_path => "snapshots/lessons", omit_expression => true,
                                prepend_module_to_snapshot => false }, {
            insta::assert_snapshot!(id, text);
        });
    }
}
