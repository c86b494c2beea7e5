//! The schemas as Python: the keywords of a puzzle, and the fields of the package's results.

use serde_json::Value;

use super::{Key, NOTICE, Schemas, comment, keys, kinds, list, target};

const IMPORTS: &str = "\
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeAlias, TypedDict

Json: TypeAlias = dict[str, Any]
";

/// Each result, with the keys that it takes from a record's heading, its own type, and the keys of
/// that which `_results.py` turns into something richer.
const RESULTS: &[(&str, &[&str], &str, &[&str])] = &[
    ("Rating", &[], "Rated", &[]),
    ("Checkup", &["status", "error"], "Checked", &[]),
    ("Step", &[], "Step", &[]),
    ("Trace", &["puzzle", "status"], "Story", &["steps"]),
    ("Hint", &["status"], "HintView", &["technique", "step"]),
];

pub(super) fn module(schemas: &Schemas) -> String {
    let keys_of = |name: &str| keys(&schemas.named[name]).into_iter();
    let plain = |key: Key<'_>| line(&key, &type_of(key.schema, schemas));
    let keywords = keys_of("Source").filter(|key| !["puzzle", "bytes"].contains(&key.name));

    let mut classes = vec![
        format!(
            "class Rules(TypedDict, total=False):\n    \"\"\"{}\"\"\"\n\n{}",
            "The keywords that describe a puzzle, spelt as for the command's options of those names.",
            keywords.map(plain).collect::<String>(),
        ),
        format!(
            "class Candidate(NamedTuple):\n    \"\"\"{}\"\"\"\n\n{}",
            comment(&schemas.named["Candidate"]).unwrap(),
            keys_of("Candidate").map(plain).collect::<String>(),
        ),
    ];
    for (class, from_heading, own, enriched) in RESULTS {
        let heading = keys_of("Heading").filter(|key| from_heading.contains(&key.name));
        let own = keys_of(own).filter(|key| !enriched.contains(&key.name));
        let fields: String = heading.chain(own).map(|key| field(&key, schemas)).collect();
        classes.push(format!(
            "@dataclass(frozen=True)\nclass {class}Fields:\n{fields}"
        ));
    }
    format!("# {NOTICE}\n\n{IMPORTS}\n\n{}", classes.join("\n\n"))
}

/// A key that is left out is `None`, as a rating is whose scale was not asked for.
fn field(key: &Key<'_>, schemas: &Schemas) -> String {
    let mut text = type_of(key.schema, schemas);
    if (!key.is_required || key.name == "strategies") && !text.ends_with("None") {
        text += " | None";
    }
    if text.contains("Json") || ["strategies", "backdoors", "candidates"].contains(&key.name) {
        text += " = field(repr=False)";
    }
    line(key, &text)
}

fn line(key: &Key<'_>, annotation: &str) -> String {
    let name = if key.name == "from" {
        "from_"
    } else {
        key.name
    };
    let about = comment(key.schema).map(|about| format!("    \"\"\"{about}\"\"\"\n"));
    format!("    {name}: {annotation}\n{}", about.unwrap_or_default())
}

fn type_of(schema: &Value, schemas: &Schemas) -> String {
    match target(schema) {
        Some("Candidate") => return "Candidate".into(),
        Some(name) => return type_of(&schemas.named[name], schemas),
        None if schema["enum"].is_array() => return "str".into(),
        None => {}
    }
    let kind = |kind: &str| match (kind, &schema["additionalProperties"]) {
        ("string", _) => "str".to_owned(),
        ("integer", _) => "int".to_owned(),
        ("number", _) => "float".to_owned(),
        ("boolean", _) => "bool".to_owned(),
        ("null", _) => "None".to_owned(),
        ("array", _) => format!("list[{}]", type_of(&schema["items"], schemas)),
        (_, values @ Value::Object(_)) => format!("dict[str, {}]", type_of(values, schemas)),
        _ => "Json".to_owned(),
    };
    let others = list(&schema["anyOf"]).iter().map(|it| type_of(it, schemas));
    Vec::from_iter(kinds(schema).into_iter().map(kind).chain(others)).join(" | ")
}
