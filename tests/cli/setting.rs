//! `candidates`, and what `check` tells a setter.

use serde_json::json;

use crate::support::command::run;

#[test]
fn candidates_come_as_a_grid_a_record_or_a_picture() {
    let draft = "12343412.1......";
    let printed = |format| run(&["candidates", "--format", format, draft]);
    assert!(printed("grid").stdout.contains("| 24 3  | 24 1  |"));
    let record = &printed("json").records()[0];
    assert_eq!(
        (&record["candidates"][8], &record["unique"]),
        (&json!("24"), &json!(false))
    );
    assert!(printed("svg").stdout.contains("<svg"));
    assert_eq!(run(&["candidates", "....33....32...."]).status, 1);
}

#[test]
fn check_suggests_givens() {
    let ran = run(&["check", "12343412........"]);
    assert!(
        ran.stdout.ends_with("make it unique: r4c3=4 r4c4=3\n"),
        "{ran}"
    );
    assert_eq!(run(&["count", "12343412......43"]).stdout, "1\n");
}

#[test]
fn a_puzzle_with_a_spare_cage_is_not_minimal() {
    let ran = run(&["check", "--cages", "7:r2c1,r2c2", "....34....32...."]);
    let expected = "cage=7:r2c1,r2c2 could go), no symmetry\n";
    assert!(ran.stdout.ends_with(expected), "{ran}");
}
