//! Writes the packages' types from the API's own, and checks that they are current and true.
//!
//! `UPDATE_TYPES=1 cargo test --lib packages` rewrites the files.

mod javascript;
mod python;
mod replies;
mod schemas;

use std::path::Path;
use std::{env, fs};

use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, SchemaGenerator};
use serde_json::{Map, Value, json};

pub(crate) use schemas::*;

use crate::Failure;

const NOTICE: &str =
    "Generated from crates/jobs by `UPDATE_TYPES=1 cargo test --lib packages`. Do not edit.";

/// The types that the packages know by another name than Rust does.
const NAMES: &[(&str, &str)] = &[
    ("CellView", "Cell"),
    ("CheckView", "Check"),
    ("Checked", "Checkup"),
    ("DigitView", "Digit"),
    ("GameView", "GameState"),
    ("Heading", "Answer"),
    ("HintView", "Hint"),
    ("Order", "Wish"),
    ("PracticeView", "Exercise"),
    ("RuleView", "Sample"),
    ("Story", "Trace"),
    ("TechniqueView", "Technique"),
];

fn published(name: &str) -> &str {
    let renamed = NAMES.iter().find(|(own, _)| *own == name);
    renamed.map_or(name, |(_, published)| published)
}

/// Gathers the JSON Schema of each route.
pub(crate) struct Types {
    requests: SchemaGenerator,
    replies: SchemaGenerator,
    routes: Vec<Route>,
}

struct Route {
    name: &'static str,
    request: Value,
    reply: Value,
}

impl Types {
    pub(crate) fn part<T: JsonSchema>(&mut self) -> Value {
        self.requests.subschema_for::<T>().into()
    }

    /// The last argument is there only for the type of its result.
    pub(crate) fn route<Reply: JsonSchema>(
        &mut self,
        name: &'static str,
        parts: Vec<Value>,
        _: fn() -> Option<Reply>,
    ) {
        self.routes.push(Route {
            name,
            request: json!({"allOf": parts}),
            reply: self.replies.subschema_for::<Reply>().into(),
        });
    }
}

/// The whole API.
struct Schemas {
    routes: Vec<Route>,
    named: Map<String, Value>,
}

struct Key<'a> {
    name: &'a str,
    schema: &'a Value,
    is_required: bool,
}

impl Schemas {
    fn new() -> Self {
        let settings = SchemaSettings::default;
        let mut types = Types {
            requests: settings().for_deserialize().into_generator(),
            replies: settings().for_serialize().into_generator(),
            routes: Vec::new(),
        };
        crate::api::describe(&mut types);
        types.replies.subschema_for::<Failure>();

        let mut named = types.requests.take_definitions(false);
        named.extend(types.replies.take_definitions(false));
        named.sort_keys();
        // A key that may be left out is never null as well, unless it is a rating.
        for (_, schema) in named.iter_mut().filter(|(name, _)| *name != "Rated") {
            let required = list(&schema["required"]).to_vec();
            let keys = schema.get_mut("properties").and_then(Value::as_object_mut);
            for (name, key) in keys.into_iter().flatten() {
                if !required.contains(&json!(name)) {
                    forbid_null(key);
                }
            }
        }
        let routes = types.routes;
        Self { routes, named }
    }
}

fn forbid_null(schema: &mut Value) {
    for choice in ["type", "anyOf"] {
        if let Some(Value::Array(choices)) = schema.get_mut(choice) {
            choices.retain(|own| own != "null" && own["type"] != "null");
        }
    }
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// The name that `schema` refers to.
fn target(schema: &Value) -> Option<&str> {
    schema["$ref"].as_str()?.strip_prefix("#/$defs/")
}

/// The kinds of JSON value that `schema` allows.
fn kinds(schema: &Value) -> Vec<&str> {
    let kinds = list(&schema["type"]).iter().chain([&schema["type"]]);
    kinds.filter_map(Value::as_str).collect()
}

fn keys(schema: &Value) -> Vec<Key<'_>> {
    let keys = schema["properties"].as_object().into_iter().flatten();
    Vec::from_iter(keys.map(|(name, own)| Key {
        name,
        schema: own,
        is_required: list(&schema["required"]).contains(&json!(name)),
    }))
}

/// Its comment in Rust, on one line and without what only points at other Rust.
fn comment(schema: &Value) -> Option<String> {
    let text = schema["description"].as_str()?.replace('\n', " ");
    let sentences = text.split_inclusive(". ").filter(|it| !it.contains("[`"));
    Some(sentences.collect::<String>().trim().to_owned()).filter(|text| !text.is_empty())
}

#[test]
fn the_types_of_the_packages_are_current() {
    let schemas = Schemas::new();
    for (file, text) in [
        ("web/scripts/types.js", javascript::module(&schemas)),
        (
            "bindings/python/pencilmark/_types.py",
            python::module(&schemas),
        ),
    ] {
        let path = Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("../..")
            .join(file);
        if env::var_os("UPDATE_TYPES").is_some() {
            fs::write(&path, &text).unwrap();
        }
        let is_current = fs::read_to_string(path).unwrap().lines().eq(text.lines());
        assert!(is_current, "{file} is out of date. {NOTICE}");
    }
}
