use super::*;

/// An empty 9x9 grid with no boxes, and this constraint.
fn with(constraint: Value) -> Value {
    let puzzle = json!({"cells": vec![json!({}); 81], "constraints": [constraint]});
    json!({"formatVersion": "1.5.0", "puzzle": puzzle})
}

#[test]
fn types_become_kinds() {
    for (constraint, expected) in [
        (
            json!({"type": 202, "clues": [{"edge": 9, "value": 10}], "negative": [10, 5]}),
            "x:r1c1,r2c1 negative-xv",
        ),
        (
            json!({"type": 302, "groups": [[0, 40], []]}),
            "clone:r1c1,r5c5",
        ),
        (
            json!({"type": 303, "clues": [{"corner": 11, "digits": [7]}]}),
            "quadruple=7:r1c1,r1c2,r2c1,r2c2",
        ),
        (
            json!({"type": 406, "lines": [[0, 1]], "groups": [14, 112, 896]}),
            "entropic:r1c1,r1c2",
        ),
        (
            json!({"type": 406, "lines": [[0, 1]], "groups": [146, 292, 584]}),
            "modular:r1c1,r1c2",
        ),
        (
            json!({"type": 406, "lines": [[0, 1]], "groups": [340, 682]}),
            "parity-line:r1c1,r1c2",
        ),
        (
            json!({"type": 408, "bulbsWithArrows": [{"bulbCells": [0], "arrows": [[0, 1, 2], [0, 9]]}]}),
            "arrow:r1c1,r1c2,r1c3 arrow:r1c1,r2c1",
        ),
        (
            json!({"type": 500, "clues": [{"outerCell": 3, "diagonal": 1, "value": 3}]}),
            "little-killer=3:r1c2,r2c1",
        ),
    ] {
        assert_eq!(rules(&open(with(constraint))), format!("latin {expected}"));
    }
}

#[test]
fn a_rule_with_no_kind_here_is_unread() {
    for (constraint, named) in [
        (
            json!({"type": 405, "lines": [[0, 1]]}),
            "the rule \"sequence lines\"",
        ),
        (
            json!({"type": 406, "lines": [[0, 1]], "groups": [6, 8]}),
            "own groups of digits",
        ),
        (json!({"type": 777}), "the constraint of type \"777\""),
        (json!({"type": 2002, "symbols": [[1, 1]]}), "1 drawn symbol"),
    ] {
        assert!(open(with(constraint)).unread()[0].ends_with(named));
    }
}

#[test]
fn a_script_or_other_digits_are_refused() {
    let script = with(json!({"type": 1000, "definition": {"name": "Mine"}}));
    assert!(refusal(script).starts_with("the rule \"Mine\" is a script"));
    let mut json = with(json!({"type": 0}));
    json["puzzle"]["minDigit"] = 0.into();
    assert!(refusal(json).starts_with("the digits run from 0 to 9"));
}

#[test]
fn a_malformed_key_is_named() {
    for key in ["width", "minDigit", "cells", "constraints"] {
        let mut json = with(json!({"type": 0}));
        json["puzzle"][key] = "many".into();
        let refusal = refusal(json);
        assert!(refusal.contains(&format!("{key:?} is wrong")), "{refusal}");
    }
}
