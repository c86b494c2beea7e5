//! The schemas that can't be derived where their types are. Those of stored formats have their own
//! ways to serialise, in crates that know nothing of schemas, so [`replies`](super::replies) holds
//! them to what the API really says.
#![expect(dead_code, reason = "only their schemas are used")]

use std::borrow::Cow;

use pencilmark_formats::ReadOptions;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema, schema_for};
use serde_json::{Map, Value, json};

use crate::api::puzzles::Both;
use crate::api::source::{Chosen, Question, Source, Spelling, Subject, Text};
use crate::rate::RatingKeys;
use crate::{Heading, Rate, Rated, Record};

type Object = Map<String, Value>;

macro_rules! schema {
    ($type:ty, $name:literal, $schema:expr) => {
        impl JsonSchema for $type {
            fn schema_name() -> Cow<'static, str> {
                $name.into()
            }

            fn schema_id() -> Cow<'static, str> {
                $name.into()
            }

            fn json_schema(all: &mut SchemaGenerator) -> Schema {
                $schema(all)
            }
        }
    };
}

/// Lists an enum's variants, in a `match` that stops compiling when it gets another.
macro_rules! words {
    ($name:ident, $text:literal, $type:ty: $($variant:ident),*) => {
        pub(crate) struct $name;

        schema!($name, $text, |_| {
            type Own = $type;
            let _ = |own: Own| match own { $(Own::$variant)|* => () };
            json_schema!({"enum": [$(Own::$variant),*]})
        });
    };
}

words!(Status, "Status", pencilmark_engine::Status:
    Ok, Invalid, NoSolution, MultipleSolutions, Stuck, Timeout, UnreadRule, Unsure);
words!(HintLevel, "HintLevel", pencilmark_engine::HintLevel: Nudge, Technique, Full);
words!(GameStatus, "GameStatus", pencilmark_engine::game::Status: Playing, Paused, Solved, Revealed);

pub(crate) struct Grade;

schema!(
    Grade,
    "Grade",
    |_| json_schema!({"enum": pencilmark_core::Grade::ALL})
);
schema!(Spelling, "Spelling", |_| spelling());
schema!(Source, "Source", |_| source());
schema!(Subject, "Source", |_| source());

schema!(Question, "Question", Both::<Subject, Chosen>::json_schema);
schema!(Rated, "Rated", RatingKeys::json_schema);

fn spelling() -> Schema {
    let key = |&key: &&str| (key.to_owned(), json!({"type": "string"}));
    json_schema!({
        "description": "Rules and symbols, spelt as for the command's options of those names.",
        "type": "object",
        "properties": Object::from_iter(ReadOptions::KEYS.iter().map(key)),
    })
}

fn source() -> Schema {
    let mut source = schema_for!(Text);
    let about = "A puzzle. Its rules are spelt as for the command's options of those names.";
    source.insert("description".into(), about.into());
    source.ensure_object()["properties"]["unread"] = json!({
        "description": "What came with it that may be a rule and was not understood.",
        "type": "array",
        "items": {"type": "string"},
    });
    for key in super::keys(spelling().as_value()) {
        source.ensure_object()["properties"][key.name] = key.schema.clone();
    }
    source
}

impl<T: JsonSchema, U: JsonSchema> JsonSchema for Both<T, U> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        format!("{}And{}", T::schema_name(), U::schema_name()).into()
    }

    fn json_schema(all: &mut SchemaGenerator) -> Schema {
        json_schema!({"allOf": [all.subschema_for::<T>(), all.subschema_for::<U>()]})
    }
}

impl<T: JsonSchema> JsonSchema for Record<T> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        Both::<Heading, T>::schema_name()
    }

    fn json_schema(all: &mut SchemaGenerator) -> Schema {
        Both::<Heading, T>::json_schema(all)
    }
}

/// A rating has these keys unless its request names other scales.
pub(crate) fn require_usual_scales(schema: &mut Schema) {
    let usual = Rate::new(&[], false).keys.into_iter().map(|key| key.name());
    schema.insert("required".into(), usual.collect());
}

/// A digit in a cell such as `r4c5`.
#[derive(JsonSchema)]
pub(crate) struct Candidate {
    cell: String,
    digit: u8,
}

#[derive(JsonSchema)]
pub(crate) struct Rules {
    /// The rows and columns of a box, unless they are 3 and 3.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    boxes: Vec<u8>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    rules: Vec<Value>,
    #[serde(skip_serializing_if = "String::is_empty")]
    regions: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    cages: Vec<Value>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    constraints: Vec<Value>,
}

/// Digits and candidates under some rules, as a trace or a saved game stores them.
#[derive(JsonSchema)]
pub(crate) struct Position(Object);

/// What a player does next. Its other keys depend on the action.
#[derive(JsonSchema)]
pub(crate) struct Move {
    action: String,
    #[serde(flatten)]
    others: Object,
}

/// One deduction.
#[derive(JsonSchema)]
pub(crate) struct Step {
    strategy: String,
    text: String,
    placements: Vec<Candidate>,
    eliminations: Vec<Candidate>,
    proof: Object,
    #[serde(skip_serializing_if = "Option::is_none")]
    pattern: Option<Object>,
    /// The clue that it is about.
    #[serde(skip_serializing_if = "Option::is_none")]
    about: Option<String>,
    /// A chain, in Eureka notation.
    #[serde(skip_serializing_if = "Option::is_none")]
    notation: Option<String>,
    /// Its Sudoku Explainer rating, in the `se` chain.
    #[serde(skip_serializing_if = "Option::is_none")]
    rating: Option<f64>,
    /// The guesses and retreats of backtracking.
    #[serde(skip_serializing_if = "Option::is_none")]
    search: Option<Object>,
    /// With `candidates`: the grid before the step, on one line.
    #[serde(skip_serializing_if = "Option::is_none")]
    grid: Option<String>,
    /// With `candidates`: for each cell, the symbols that it may hold before the step.
    #[serde(skip_serializing_if = "Option::is_none")]
    candidates: Option<Vec<String>>,
}

#[derive(JsonSchema)]
pub(crate) struct Steps {
    version: u32,
    start: Position,
    /// Whether steps were left out because no placement needs them.
    #[serde(skip_serializing_if = "Option::is_none")]
    brief: Option<bool>,
    steps: Vec<Step>,
}

#[derive(JsonSchema)]
pub(crate) struct Trace {
    grade: Option<Grade>,
    solution: Option<String>,
    #[serde(flatten)]
    steps: Steps,
}

#[derive(JsonSchema)]
pub(crate) struct Report {
    /// How many steps follow, if all do.
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    assuming_one_solution: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    from_givens: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fills_grid: Option<bool>,
}

/// A change to one cell. Null is a blank.
#[derive(JsonSchema)]
pub(crate) struct Repair {
    cell: String,
    from: Option<u8>,
    to: Option<u8>,
}

#[derive(JsonSchema)]
pub(crate) struct Mistake {
    /// `wrong-digit` or `erased-candidate`.
    mistake: String,
    #[serde(flatten)]
    candidate: Candidate,
}
