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
            json!({"type": 304, "cages": []}),
            "the rule \"look-and-say cages\"",
        ),
        (
            json!({"type": 406, "lines": [[0, 1]], "groups": [6, 8]}),
            "own groups of digits in \"lines\"",
        ),
        (json!({"type": 777}), "the constraint of type \"777\""),
        (
            json!({"type": 1000, "definition": {"name": "Mine"}}),
            "the script \"Mine\"",
        ),
        (
            json!({"type": 2002, "symbols": [[0.5, 0.5]], "params": [{"type": "ellipse", "rx": 0.4, "ry": 0.4, "fill": "#f00"}]}),
            "1 red circle",
        ),
    ] {
        assert!(
            open(with(constraint)).unread().concat().ends_with(named),
            "{named}"
        );
    }
}

#[test]
fn rules_mean_what_they_do_on_the_site() {
    let regions = Vec::from_iter((0..81).map(|at| at / 27 * 3 + at % 9 / 3));
    for (constraints, expected) in [
        (
            json!([{"type": 400, "lines": [[0, 1, 2], [1, 10]]}]),
            "renban:r1c1,r1c2,r1c3,r1c2,r2c2",
        ),
        (
            json!([{"type": 404, "lines": [[1, 2], [3, 2]]}]),
            "region-sum:r1c2,r1c3,r1c4",
        ),
        (
            json!([{"type": 404, "lines": [[19, 20, 21], [20, 29]]}]),
            "region-total:r3c2,r3c3,r3c4 region-total:r3c2,r3c3,r4c3",
        ),
        (json!([{"type": 409, "lines": [[0, 1]]}]), ""),
        (json!([{"type": 15}]), "non-consecutive"),
        (
            json!([{"type": 15}, {"type": 200, "clues": [{"edge": 1, "value": 1}]}]),
            "negative-white white-dot:r1c1,r1c2",
        ),
        (
            json!([{"type": 102, "cells": [0]}, {"type": 102, "cells": [1]}]),
            "maximum:r1c1 maximum:r1c2 greater-than:r1c1,r1c2 greater-than:r1c2,r1c1",
        ),
    ] {
        let mut constraints = constraints.as_array().unwrap().clone();
        constraints.push(json!({"type": 1, "regions": regions}));
        let json = json!({"sudoku": {"cells": vec![json!({}); 81], "constraints": constraints}});
        assert_eq!(rules(&open(json)), expected);
    }
}

#[test]
fn other_digits_are_refused() {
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
