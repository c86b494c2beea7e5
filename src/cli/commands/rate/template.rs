//! `--template`: the format strings of Sudoku Explainer's `serate`, and `%{key}` for the rest.

use std::str::FromStr;

use anyhow::{Context, Result, bail};
use pencilmark_engine::Status;
use pencilmark_engine::rating::se::Ratings;
use pencilmark_engine::rating::{Key, Scores};
use pencilmark_jobs::{Heading, Rated, Record};
use strum::VariantArray;

use super::layout::ABSENT;
use crate::cli::batch::Input;
use crate::cli::io::printable;

#[derive(Clone, Debug)]
pub(super) struct Template(Vec<Field>);

#[derive(Clone, Copy, Debug)]
enum Field {
    Literal(char),
    Puzzle,
    Number,
    Label,
    Status,
    Value(Key),
    Technique(fn(&Ratings) -> String),
}

impl FromStr for Template {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut fields = Vec::new();
        let mut rest = text.chars();
        while let Some(next) = rest.next() {
            fields.push(match (next, rest.as_str().strip_prefix('{')) {
                ('%', Some(braced)) => {
                    let (name, after) = braced.split_once('}').context("a %{ is never closed")?;
                    rest = after.chars();
                    Field::of_name(name)?
                }
                ('%', None) => Field::of_letter(rest.next().context("it ends in a lone %")?)?,
                _ => Field::Literal(next),
            });
        }
        Ok(Self(fields))
    }
}

impl Field {
    fn of_letter(letter: char) -> Result<Self> {
        Ok(match letter {
            'g' => Self::Puzzle,
            'n' => Self::Number,
            'r' => Self::Value(Key::Er),
            'p' => Self::Value(Key::Ep),
            'd' => Self::Value(Key::Ed),
            'R' => Self::Technique(|ratings| ratings.er_technique().to_string()),
            'P' => Self::Technique(|ratings| ratings.ep_technique().to_string()),
            'D' => Self::Technique(|ratings| ratings.ed_technique().to_string()),
            't' => Self::Literal('\t'),
            'l' => Self::Literal('\n'),
            '%' => Self::Literal('%'),
            _ => bail!("%{letter} is not a field: use %g %r %p %d %R %P %D %n %t %l or %%"),
        })
    }

    fn of_name(name: &str) -> Result<Self> {
        let keys = Key::VARIANTS.iter().copied();
        Ok(match (name, keys.clone().find(|key| key.name() == name)) {
            (_, Some(key)) => Self::Value(key),
            ("puzzle", _) => Self::Puzzle,
            ("label", _) => Self::Label,
            ("status", _) => Self::Status,
            _ => {
                let keys = Vec::from_iter(keys.map(Key::name)).join(", ");
                bail!("%{{{name}}} is not a field: use puzzle, label, status, {keys}")
            }
        })
    }

    /// Its text, unless that takes a rating. A puzzle with a problem shows its status in place of each.
    fn plain_text(self, input: &Input, heading: &Heading) -> Option<String> {
        Some(match self {
            Self::Literal(character) => character.to_string(),
            Self::Puzzle => printable(&heading.puzzle),
            Self::Number => input.number.to_string(),
            Self::Label => printable(heading.label.as_deref().unwrap_or_default()),
            Self::Value(_) | Self::Technique(_) if heading.status == Status::Ok => return None,
            Self::Value(_) | Self::Technique(_) | Self::Status => heading.status.to_string(),
        })
    }

    fn rating_text(self, scores: &Scores) -> Option<String> {
        match self {
            Self::Value(key) => scores.text(key),
            Self::Technique(name) => scores.ratings.as_ref().map(name),
            _ => None,
        }
    }
}

impl Template {
    /// What must be worked out to fill it in.
    pub(super) fn keys(&self) -> Vec<Key> {
        let key_of = |field: &Field| match field {
            Field::Value(key) => Some(*key),
            Field::Technique(_) => Some(Key::Er),
            _ => None,
        };
        self.0.iter().filter_map(key_of).collect()
    }

    pub(super) fn is_multiline(&self) -> bool {
        self.0
            .iter()
            .any(|field| matches!(field, Field::Literal('\n')))
    }

    pub(super) fn fill(&self, input: &Input, record: &Record<Rated>) -> String {
        let text_of = |field: &Field| {
            let text = field.plain_text(input, &record.heading);
            text.or_else(|| field.rating_text(&record.answer.scores))
                .unwrap_or_else(|| ABSENT.to_owned())
        };
        self.0.iter().map(text_of).collect()
    }

    /// As much of the record as is known without rating the puzzle.
    pub(super) fn start(&self, input: &Input, heading: &Heading) -> String {
        let text_of = |field: &Field| field.plain_text(input, heading);
        self.0.iter().map_while(text_of).collect()
    }

    /// Whether its records tell a puzzle with a problem from one without.
    pub(super) fn shows_status(&self) -> bool {
        let is_status = |field: &Field| matches!(field, Field::Status);
        !self.keys().is_empty() || self.0.iter().any(is_status)
    }
}
