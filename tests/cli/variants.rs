//! Rules given as flags reach every command.

use crate::support::command::{run, run_with_input};

const RULES: [&[&str]; 4] = [
    &["--rules", "diagonal"],
    &["--rules", "latin,anti-knight"],
    &["--regions", "aaabbbaabbbcdaccccddeeecddefffdeefff"],
    &[
        "--rules",
        "anti-king",
        "--cages",
        "7:r1c1,r1c2 11:r2c1,r2c2,r3c1 5:r6c5,r6c6",
    ],
];

#[test]
fn a_generated_puzzle_goes_through_every_command() {
    for rules in RULES {
        let with_rules = |arguments: &[&str]| {
            let ran = run(&[arguments, rules].concat());
            assert_eq!(ran.status, 0, "{arguments:?} {rules:?}: {ran}");
            ran.stdout
        };
        let line = with_rules(&["generate", "--size", "6", "--seed", "1"]);
        let (puzzle, _) = line.split_once(' ').unwrap();
        assert_eq!(with_rules(&["count", puzzle]), "1\n");
        assert_ne!(
            run(&["count", puzzle]).stdout,
            "1\n",
            "{rules:?} made no difference"
        );
        with_rules(&["rate", "--scale", "grade", puzzle]);
        for command in ["explain", "hint"] {
            let trace = with_rules(&[command, "--format", "json", puzzle]);
            assert_eq!(
                run_with_input(&[&["verify"], rules].concat(), trace).status,
                0
            );
        }
        let file = with_rules(&["convert", "--format", "json", puzzle]);
        assert_eq!(
            run_with_input(&["solve"], file).stdout,
            with_rules(&["solve", puzzle])
        );
    }
}
