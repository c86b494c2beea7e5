//! A clue in JSON: its text, or its kind, cells and values under keys.

use std::fmt;
use std::sync::Arc;

use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{self, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::cells;
use crate::rules::clue::Body;
use crate::{Clue, OwnRule, RulesError, whole};

/// A misspelt key would change the puzzle, so it is refused.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct StoredClue {
    kind: Option<String>,
    /// A cage may give this in place of its kind and values.
    #[serde(skip_serializing, deserialize_with = "whole::optional")]
    sum: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    #[serde(skip_serializing_if = "String::is_empty")]
    sentence: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    on: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    holds: Option<String>,
    #[serde(skip_serializing_if = "String::is_empty")]
    drawn: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    cells: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[serde(deserialize_with = "whole::list")]
    values: Vec<u32>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    of: Vec<Clue>,
}

impl Serialize for Clue {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut stored = StoredClue {
            kind: Some(self.kind().to_owned()),
            cells: self
                .cells()
                .iter()
                .map(|&cell| self.cell_name(cell))
                .collect(),
            values: self.values().to_vec(),
            of: self.parts().to_vec(),
            ..StoredClue::default()
        };
        if let Some(rule) = self.own_rule() {
            let [name, sentence, on, holds, drawn] = rule.fields().map(|own| own.1.to_owned());
            (stored.name, stored.holds) = (Some(name), Some(holds));
            (stored.sentence, stored.on, stored.drawn) = (sentence, on, drawn);
        }
        stored.serialize(serializer)
    }
}

impl TryFrom<StoredClue> for Clue {
    type Error = RulesError;

    fn try_from(stored: StoredClue) -> Result<Self, RulesError> {
        let implied = stored
            .sum
            .map(|_| "cage")
            .or(stored.holds.as_ref().map(|_| "rule"));
        let kind = stored.kind.as_deref().or(implied);
        let kind = kind.ok_or_else(|| RulesError::new("a constraint needs its kind or its sum"))?;
        let range = |text: &String| {
            let wrong = || format!("{:?} is not a cell such as r4c5", super::shortened(text));
            cells::range(text).ok_or_else(|| RulesError::new(wrong()))
        };
        let cells: Vec<_> = stored.cells.iter().map(range).collect::<Result<_, _>>()?;
        let clue = Self::new(
            kind,
            cells.concat(),
            stored.values.into_iter().chain(stored.sum),
        )?;
        let words = [&stored.sentence, &stored.on, &stored.drawn];
        let has_words = stored.name.is_some()
            || stored.holds.is_some()
            || words.iter().any(|own| !own.is_empty());
        let body = match (clue.kind(), has_words, stored.of.is_empty()) {
            ("rule", _, true) => {
                let rule = OwnRule::new(
                    &stored.name.unwrap_or_default(),
                    &stored.on,
                    &stored.holds.unwrap_or_default(),
                )?;
                Body::Rule(Arc::new(
                    rule.with_sentence(&stored.sentence)?
                        .drawn_as(&stored.drawn)?,
                ))
            }
            (_, false, true) => Body::None,
            (kind, false, false) if crate::rules::kinds::is_compound(kind) => {
                Body::Parts(stored.of)
            }
            _ => {
                return Err(
                    clue.error("has a key that is only for a rule of your own, or for `either`")
                );
            }
        };
        Ok(clue.with_body(body))
    }
}

impl<'de> Deserialize<'de> for Clue {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(TextOrObject)
    }
}

struct TextOrObject;

impl<'de> Visitor<'de> for TextOrObject {
    type Value = Clue;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a constraint such as \"thermo:r1c1,r1c2\", or its kind, cells and values")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Clue, E> {
        text.parse().map_err(E::custom)
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Clue, A::Error> {
        let stored = StoredClue::deserialize(MapAccessDeserializer::new(map))?;
        stored.try_into().map_err(de::Error::custom)
    }
}

/// Reads a list of clues, or one text that [spells](Clue::parse_list) them all.
pub(in crate::rules) fn list<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Vec<Clue>, D::Error> {
    deserializer.deserialize_any(TextOrList)
}

struct TextOrList;

impl<'de> Visitor<'de> for TextOrList {
    type Value = Vec<Clue>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of constraints")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Vec<Clue>, E> {
        Clue::parse_list(text).map_err(E::custom)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Vec<Clue>, A::Error> {
        Vec::deserialize(SeqAccessDeserializer::new(list))
    }
}
