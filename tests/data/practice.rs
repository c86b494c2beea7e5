//! Every technique on offer, which is too slow for the everyday tests.

use pencilmark::Budget;
use pencilmark_engine::game::{Practice, Verdict};

#[test]
#[ignore = "generates a puzzle for each technique"]
fn every_technique_can_be_practised() {
    let budget = Budget::unlimited();
    for technique in Practice::techniques() {
        let practice = Practice::new(technique.id(), 3, &budget);
        let practice = practice.unwrap_or_else(|error| panic!("{}: {error}", technique.id()));
        let another = Practice::new(technique.id(), 4, &budget).unwrap();
        assert_ne!(another.position, practice.position, "{}", technique.id());
        let verdict = practice.judge(practice.answer.effects(), &budget);
        assert!(
            matches!(verdict, Ok(Verdict::Right(_))),
            "{}",
            technique.id()
        );
    }
}
