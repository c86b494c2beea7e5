use serde_json::{Map, Value, json};

use super::{MEDIUM, SMALL};
use crate::support::command::run_with_input;
use crate::support::server::Server;
use crate::support::{fixture, table};

#[test]
fn an_error_names_what_was_not_read() {
    let file = json!({"puzzle": "1...............", "thermos": "r1c1,r1c2"});
    let response = Server::start(&[]).post("solve", &json!({"puzzle": file.to_string()}));
    assert_eq!(response.code, 422);
    assert!(response.json()["unread"][0].to_string().contains("thermos"));
}

#[test]
fn a_trace_from_the_api_can_be_verified() {
    let request = json!({"puzzle": MEDIUM, "strategies": "se", "brief": true});
    let trace = Server::start(&[]).call("explain", &request);
    assert!(trace["steps"][0]["rating"].is_number());
    let verdict = run_with_input(&["verify"], trace.to_string());
    assert_eq!(verdict.status, 0, "{verdict}");

    let request = json!({"puzzle": "....YZ....YX....", "symbols": "WXYZ", "cages": "3:r1c1,r1c2"});
    let trace = Server::start(&[]).call("explain", &request);
    let verdict = run_with_input(&["verify"], trace.to_string());
    assert_eq!(verdict.status, 0, "{verdict}");
}

#[test]
fn the_source_of_a_game_names_the_same_puzzle_at_every_size_and_rule() {
    let server = Server::start(&[]);
    for row in table::rows(&fixture("web/puzzles.tsv")) {
        let keys = ["puzzle", "rules", "regions", "cages"].into_iter();
        let keys = keys.filter(|&key| !row[key].is_empty());
        let source: Map<_, _> = keys.map(|key| (key.into(), json!(row[key]))).collect();
        let view = server.call("game/open", &Value::Object(source));
        let solved = server.call("solve", &view["source"]);
        assert_eq!(solved["solution"], row["solution"], "{}", row["name"]);
    }

    let letters = json!({"puzzle": "....YZ....YX....", "symbols": "WXYZ"});
    let view = server.call("game/open", &letters);
    assert_eq!(
        server.call("solve", &view["source"])["solution"],
        "WXZYYZXWZWYXXYWZ"
    );
}

#[test]
fn a_bad_puzzle_gets_its_status_and_the_cause() {
    let server = Server::start(&[]);
    let cases = [
        ("", "invalid", "no puzzle"),
        ("11..............", "invalid", "r1c1 and r1c2"),
        ("123....4........", "no-solution", "r1c4"),
        ("1...............", "multiple-solutions", "differ"),
    ];
    for (puzzle, status, cause) in cases {
        for route in ["solve", "rate", "explain", "walkthrough"] {
            let response = server.post(route, &json!({"puzzle": puzzle}));
            assert_eq!(
                (response.code, &response.json()["status"]),
                (422, &json!(status))
            );
            assert!(response.body.contains(cause), "{route}: {}", response.body);
        }
    }
}

#[test]
fn scales_that_do_not_apply_are_null() {
    let rating = Server::start(&[]).call("rate", &json!({"puzzle": SMALL}));
    assert_eq!(rating["grade"], "easy");
    assert!(rating["er"].is_null() && rating["minutes"].is_null());
}

#[test]
fn a_hint_gives_away_no_more_than_its_level() {
    let server = Server::start(&[]);
    for (level, has_technique, has_step) in [
        ("nudge", false, false),
        ("technique", true, false),
        ("full", true, true),
    ] {
        let reply = server.call("hint", &json!({"puzzle": MEDIUM, "level": level}));
        let svg = reply["svg"].as_str().unwrap();
        assert_eq!(reply["hint"]["technique"].is_object(), has_technique);
        assert_eq!(reply["hint"]["step"].is_object(), has_step);
        assert_eq!(svg.contains(r#"class="answer""#), has_step);
    }
}

#[test]
fn a_seed_repeats_a_puzzle_of_the_grade_asked_for() {
    let server = Server::start(&[]);
    let made = server.call("generate", &json!({"grade": "medium", "rules": "diagonal"}));
    let again = json!({"grade": "medium", "rules": "diagonal", "seed": made["seed"]});
    assert_eq!(server.call("generate", &again), made);
    assert_eq!(server.call("rate", &made)["grade"], "medium");
    assert_eq!(server.call("solve", &made)["solution"], made["solution"]);
}

#[test]
fn the_family_is_made_and_dealt_in_its_usual_sizes() {
    let server = Server::start(&[]);
    for (kind, cells) in [("futoshiki", 25), ("calcudoku", 36), ("suguru", 36)] {
        let order = json!({"with": kind, "grade": "medium", "size": null, "seed": 1});
        let made = server.call("generate", &order);
        assert_eq!(made["solution"].as_str().unwrap().len(), cells);
        let game = server.call("game/new", &order);
        assert_eq!(
            server.call("solve", &game["source"])["solution"],
            made["solution"]
        );
    }
}

#[test]
fn a_puzzle_is_counted_converted_and_drawn_step_by_step() {
    let server = Server::start(&[]);
    let counted = server.call("count", &json!({"puzzle": ".".repeat(16), "limit": 100}));
    assert_eq!(
        (&counted["count"], &counted["limit_reached"]),
        (&json!(100), &json!(true))
    );

    let mut request = json!({"puzzle": SMALL, "format": "sdm", "cages": "3:r1c1,r1c2"});
    assert_eq!(server.post("convert", &request).code, 422);
    request["drop_rules"] = true.into();
    let converted = server.call("convert", &request);
    assert_eq!(converted["text"], "0000340000320000");
    assert_eq!(converted["rows"][1], json!([3, 4, 0, 0]));
    assert_eq!(converted["source"]["cages"], "3:r1c1,r1c2");
    let unfit = server.post("convert", &json!({"puzzle": SMALL, "format": "sdx"}));
    assert_eq!(unfit.code, 422);

    let trace = server.call("explain", &json!({"puzzle": SMALL, "draw": 11}));
    assert!(trace["svg"].as_str().unwrap().starts_with("<svg"));
    let beyond = server.post("explain", &json!({"puzzle": SMALL, "draw": 12}));
    assert_eq!(beyond.json()["error"], "draw: there are only 12 steps");
}

#[test]
fn a_rating_keeps_to_the_scales_and_strategies_that_it_is_given() {
    let server = Server::start(&[]);
    let rated = server.call(
        "rate",
        &json!({"puzzle": SMALL, "scale": "grade", "strategies": "x-wing"}),
    );
    assert_eq!((&rated["status"], rated.get("er")), (&json!("stuck"), None));
    assert_eq!(
        server
            .post("rate", &json!({"puzzle": SMALL, "scale": "stars"}))
            .code,
        400
    );
}
