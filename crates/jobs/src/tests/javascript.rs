//! The schemas as JSDoc, from which `tsc` checks the page and writes the package's declarations.

use serde_json::Value;

use super::{NOTICE, Route, Schemas, comment, keys, kinds, list, published, target};

/// Names for parts of several types.
const ALIASES: &[(&str, &str)] = &[
    ("View", r#"GameState & Partial<Pick<Opened, "notices">>"#),
    ("Grid", r#"Pick<View, "digits" | "cells" | "svg">"#),
    ("About", "Omit<Opened, keyof View>"),
    ("Order", "Wish & Spelling & Symmetric"),
    ("Rating", "Rated & Names"),
    ("Path", "Question & Explain"),
];

pub(super) fn module(schemas: &Schemas) -> String {
    let named = schemas.named.iter();
    let mut blocks = Vec::from_iter(named.map(|(name, schema)| definition(name, schema)));
    let alias = |(name, meaning): &(&str, &str)| format!("@typedef {{{meaning}}} {name}");
    blocks.push(ALIASES.iter().map(alias).collect());

    let route = |route: &Route| {
        let (request, reply) = (type_of(&route.request), type_of(&route.reply));
        format!("  {:?}: [{request}, {reply}],", route.name)
    };
    let mut routes = vec![
        "Each route's request and reply.".into(),
        "@typedef {{".into(),
    ];
    routes.extend(schemas.routes.iter().map(route));
    routes.push("}} Routes".into());
    blocks.push(routes);

    let block = |lines: &Vec<String>| format!("/**\n * {}\n */\n\n", lines.join("\n * "));
    let blocks: String = blocks.iter().map(block).collect();
    format!("// {NOTICE}\n\n{blocks}export {{}};\n")
}

fn definition(name: &str, schema: &Value) -> Vec<String> {
    let (name, keys) = (published(name), keys(schema));
    let mut lines = Vec::from_iter(comment(schema));
    if keys.is_empty() || schema["additionalProperties"] == true {
        lines.push(format!("@typedef {{{}}} {name}", type_of(schema)));
        return lines;
    }
    lines.push(format!("@typedef {{object}} {name}"));
    for key in keys {
        let name = match key.is_required {
            true => key.name.to_owned(),
            false => format!("[{}]", key.name),
        };
        let about = comment(key.schema).unwrap_or_default();
        let line = format!("@property {{{}}} {name} {about}", type_of(key.schema));
        lines.push(line.trim_end().to_owned());
    }
    lines
}

fn type_of(schema: &Value) -> String {
    if let Some(name) = target(schema) {
        return published(name).to_owned();
    }
    if let Some(parts) = schema["allOf"].as_array() {
        let part = |part: &Value| match list(&part["anyOf"]) {
            [optional, _] => format!("Partial<{}>", type_of(optional)),
            _ => type_of(part),
        };
        let whole = parts.iter().map(part).reduce(|all, it| all + " & " + &it);
        return whole.unwrap_or_else(|| "{}".into());
    }
    let kind = |kind: &str| match kind {
        "integer" => "number".into(),
        "array" => match type_of(&schema["items"]) {
            item if item.contains('|') => format!("({item})[]"),
            item => format!("{item}[]"),
        },
        "object" => {
            let key =
                |key: super::Key<'_>| format!("{{ {}: {} }} & ", key.name, type_of(key.schema));
            let known: String = keys(schema).into_iter().map(key).collect();
            format!(
                "{known}Record<string, {}>",
                type_of(&schema["additionalProperties"])
            )
        }
        plain => plain.to_owned(),
    };
    let mut choices = Vec::from_iter(kinds(schema).into_iter().map(kind));
    choices.extend(list(&schema["enum"]).iter().map(Value::to_string));
    choices.extend(list(&schema["anyOf"]).iter().map(type_of));
    Some(choices.join(" | "))
        .filter(|all| !all.is_empty())
        .unwrap_or_else(|| "unknown".into())
}
