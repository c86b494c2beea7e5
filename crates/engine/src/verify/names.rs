//! What a trace calls the further unknowns: `shading.r4c5`, `doublers.r4c5`, `drawn_regions.r4c5`, or else `u3`.
//!
//! A cell by itself does not know that it is one, so they are renamed in the JSON.

use std::collections::HashMap;

use pencilmark_core::Board;
use serde_json::Value;

pub(super) struct Renaming(HashMap<String, String>);

impl Renaming {
    /// `None` if the board has no further unknowns.
    pub(super) fn for_writing(board: &Board) -> Option<Self> {
        let names = board.size().unknowns().zip(1..).map(|(unknown, number)| {
            let name = match (board.layer_of(unknown), board.subject(unknown)) {
                (Some(layer), Some(cell)) => format!("{}.{cell}", layer.unknowns().id()),
                _ => format!("u{number}"),
            };
            (unknown.to_string(), name)
        });
        (!board.layers().is_empty()).then(|| Self(names.collect()))
    }

    pub(super) fn for_reading(board: &Board) -> Option<Self> {
        let names = Self::for_writing(board)?.0.into_iter();
        Some(Self(names.map(|(slot, name)| (name, slot)).collect()))
    }

    /// Renames each cell, alone or at the head of a literal.
    pub(super) fn apply(&self, json: &mut Value) {
        match json {
            Value::Array(items) => items.iter_mut().for_each(|item| self.apply(item)),
            Value::Object(fields) => fields.values_mut().for_each(|item| self.apply(item)),
            Value::String(text) => {
                let end = text.find(['=', '-']).unwrap_or(text.len());
                if let Some(name) = self.0.get(&text[..end]) {
                    text.replace_range(..end, name);
                }
            }
            _ => {}
        }
    }
}
