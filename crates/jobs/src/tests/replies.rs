//! Calls every route, and holds each reply to its schema.

use std::collections::BTreeSet;

use pencilmark_core::Budget;
use serde_json::{Value, json};

use super::{Key, Schemas, keys, kinds, list, target};
use crate::api::Api;

impl Schemas {
    /// The keys of an object that is made of parts.
    fn all_keys<'a>(&'a self, schema: &'a Value) -> Vec<Key<'a>> {
        let schema = target(schema).map_or(schema, |name| &self.named[name]);
        let mut all = keys(schema);
        all.extend(
            list(&schema["allOf"])
                .iter()
                .flat_map(|it| self.all_keys(it)),
        );
        for key in list(&schema["anyOf"])
            .iter()
            .flat_map(|it| self.all_keys(it))
        {
            let is_required = false;
            all.push(Key { is_required, ..key });
        }
        all
    }

    fn check(&self, schema: &Value, value: &Value, path: &str) {
        let schema = target(schema).map_or(schema, |name| &self.named[name]);
        match list(&schema["anyOf"]) {
            [_, _] if value.is_null() => return,
            [only] | [only, _] => return self.check(only, value, path),
            _ => {}
        }
        let kind = match value {
            Value::Null => "null",
            Value::Bool(_) => "boolean",
            Value::Number(number) if number.is_f64() => "number",
            Value::Number(_) => "integer",
            Value::String(_) => "string",
            Value::Array(_) => "array",
            Value::Object(_) => "object",
        };
        let (kinds, words) = (kinds(schema), list(&schema["enum"]));
        assert!(
            kinds.is_empty() || kinds.contains(&kind),
            "{path} is {value}"
        );
        assert!(
            words.is_empty() || words.contains(value),
            "{path} is {value}"
        );
        for item in list(value) {
            self.check(&schema["items"], item, path);
        }
        let known = self.all_keys(schema);
        for key in known.iter().filter(|key| key.is_required) {
            assert!(value.get(key.name).is_some(), "{path} lacks {}", key.name);
        }
        for (name, own) in value.as_object().into_iter().flatten() {
            let path = format!("{path}.{name}");
            match known.iter().find(|key| key.name == name) {
                Some(key) => self.check(key.schema, own, &path),
                None => assert!(known.is_empty(), "{path} has no type"),
            }
        }
    }
}

#[test]
fn every_reply_has_the_type_that_the_packages_give_it() {
    const HARD: &str =
        ".78..219.1..4...8.96....2.......37......2..4.32.8..96.....64......9.83.....37....";
    let (api, schemas, mut called) = (Api::new(1), Schemas::new(), BTreeSet::new());
    let mut call = |name: &'static str, request: Value| {
        let reply = api.call(name, &request.to_string(), &Budget::unlimited());
        let reply: Value = reply.unwrap().parse().unwrap();
        let route = schemas.routes.iter().find(|route| route.name == name);
        schemas.check(&route.unwrap().reply, &reply, name);
        called.insert(name);
        reply
    };

    let order =
        json!({"size": 6, "with": "killer,thermo", "rules": "diagonal", "symbols": "ABCDEF"});
    for source in [
        json!({"puzzle": HARD, "label": "a"}),
        call("generate", order),
    ] {
        for name in [
            "solve",
            "read",
            "count",
            "convert",
            "hint",
            "rate",
            "walkthrough",
            "check",
            "candidates",
            "game/open",
            "editor/change",
            "editor/review",
        ] {
            call(name, source.clone());
        }
        let trace = call("explain", source);
        assert_eq!(call("verify", json!({"trace": trace}))["verified"], true);
    }
    for strategies in ["se", "classic"] {
        let path = json!({"puzzle": HARD, "strategies": strategies, "brief": true, "candidates": true, "draw": 0});
        call("explain", path);
    }
    for broken in ["12.....3...4....", "....34....3....."] {
        call("check", json!({"puzzle": broken}));
        call("editor/review", json!({"puzzle": broken}));
    }

    let mut view = call("game/new", json!({"grade": "easy", "size": 4, "seed": 1}));
    let blank = list(&view["cells"]).iter().find(|it| it["given"] == false);
    let cell = blank.unwrap()["cell"].clone();
    call("game/walkthrough", json!({"game": view["game"]}));
    let hints = ["hint"; 3].map(|action| json!({"action": action}));
    let entries = [1, 2].map(|digit| json!({"action": "enter", "cell": cell, "digit": digit}));
    for next in hints
        .iter()
        .chain(&entries)
        .chain([&json!({"action": "check"})])
    {
        view = call("game/play", json!({"game": view["game"], "move": next}));
        call("check", json!({"puzzle": view["game"]}));
    }
    let drawn = include_str!("../../../../fixtures/web/drawn.json");
    let game = call("game/open", json!({"puzzle": drawn}))["game"].clone();
    call(
        "game/correct",
        json!({"game": game, "group": 0, "meaning": "thermo"}),
    );
    let attempt = json!({"cell": "r1c1", "digit": 1});
    call(
        "practice",
        json!({"strategy": "x-wing", "hint": "full", "attempt": attempt}),
    );
    for name in ["info", "techniques", "editor/tools"] {
        call(name, json!({}));
    }
    assert_eq!(called, Api::routes().collect());
}
