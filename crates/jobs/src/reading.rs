//! What a setter's drawings and words were taken for.

use pencilmark_core::clues::kinds;
use pencilmark_core::{Group, Meaning, Puzzle};
use pencilmark_formats::kinds_for;
use serde::Serialize;

/// One group of drawings, or a sentence, and what it was taken for.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Reading {
    /// What a person sees, such as "5 green lines".
    pub look: String,
    /// The id of a kind, `decoration` or `unread`.
    pub meaning: String,
    /// The meaning in words.
    pub name: String,
    /// Whether neither the link nor a person has stated the meaning.
    pub guessed: bool,
    /// The meanings that it could be given.
    pub choices: Vec<Choice>,
}

/// A meaning that a group could have.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Choice {
    /// The id of a kind, `decoration` or `unread`.
    pub id: String,
    /// The same in words.
    pub name: String,
}

impl Reading {
    /// One for each group of the puzzle's source, in the order by which they are [corrected](pencilmark_formats::correct).
    pub fn all(puzzle: &Puzzle) -> Vec<Self> {
        let groups = puzzle
            .source()
            .into_iter()
            .flat_map(|source| &source.groups);
        let read = |(index, group): (usize, &Group)| {
            let meaning = match &group.meaning {
                Meaning::Rule(kind) => kind,
                Meaning::Decoration => "decoration",
                Meaning::Unread => "unread",
            };
            let mut ids = kinds_for(puzzle, index);
            ids.extend(["decoration", "unread"]);
            ids.extend(Some(meaning).filter(|own| !ids.contains(own)));
            Self {
                look: group.look.clone(),
                meaning: meaning.into(),
                name: name_of(meaning) + &number_of(group),
                guessed: group.is_guess,
                choices: ids
                    .into_iter()
                    .map(|id| Choice {
                        id: id.into(),
                        name: name_of(id),
                    })
                    .collect(),
            }
        };
        groups.enumerate().map(read).collect()
    }
}

fn name_of(id: &str) -> String {
    match kinds().iter().find(|kind| kind.id() == id) {
        Some(kind) => kind.name().into(),
        None if id == "unread" => "not read".into(),
        None => id.replace('-', " "),
    }
}

/// A number that all its clues share is part of the rule, as a whisper's own gap is.
fn number_of(group: &Group) -> String {
    let is_shared = |number: &u32| group.clues.iter().all(|clue| clue.values() == [*number]);
    let first = group.clues.first().and_then(|clue| clue.values().first());
    let is_shown = group.look.contains("number");
    first
        .filter(|own| is_shared(own) && !is_shown)
        .map_or(String::new(), |own| format!(" of {own}"))
}
