//! A clue by the name of its kind, as a flag's text, and as JSON.

mod cells;
mod json;
mod list;

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

pub(super) use json::list;

use super::clue::{Body, Clue, Form};
use super::{OwnRule, kinds};
use crate::{Cell, RulesError};

/// No setter nests clues deeper than this.
const DEEPEST: usize = 12;

impl Clue {
    /// A clue of the kind with this id or alias, in any letter case.
    ///
    /// # Errors
    /// If no such kind is built in or [registered](crate::clues::register).
    pub fn new(
        kind: &str,
        cells: impl IntoIterator<Item = Cell>,
        values: impl IntoIterator<Item = u32>,
    ) -> Result<Self, RulesError> {
        Ok(Self::of(kinds::named(kind, false)?, cells, values))
    }

    pub(super) fn quoted(&self) -> String {
        shortened(&self.to_string())
    }
}

fn is_separator(letter: char) -> bool {
    matches!(letter, ',' | ';') || letter.is_whitespace()
}

fn shortened(text: &str) -> String {
    const LONGEST_QUOTE: usize = 70;
    match text.char_indices().nth(LONGEST_QUOTE) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}

fn items(list: &str) -> impl Iterator<Item = &str> {
    list.split(is_separator).filter(|item| !item.is_empty())
}

/// Each character, with its place and how many brackets are around it. A bracket is around itself.
fn depths(text: &str) -> impl Iterator<Item = (usize, char, usize)> {
    text.char_indices().scan(0_usize, |depth, (at, letter)| {
        *depth += usize::from(letter == '(');
        let own = *depth;
        *depth = depth.saturating_sub(usize::from(letter == ')'));
        Some((at, letter, own))
    })
}

/// The text without its first pair of brackets, and what they held.
fn split_body(text: &str) -> Result<(String, Option<&str>), RulesError> {
    let wrong = |problem| {
        Err(RulesError::new(format!(
            "the constraint {} {problem}",
            shortened(text)
        )))
    };
    let Some(open) = text.find('(') else {
        return Ok((text.into(), None));
    };
    if depths(text).any(|(.., depth)| depth > 4 * DEEPEST) {
        return wrong("has too many brackets inside each other");
    }
    match depths(text).find(|&(_, letter, depth)| letter == ')' && depth == 1) {
        Some((close, ..)) => Ok((
            [&text[..open], &text[close + 1..]].concat(),
            Some(&text[open + 1..close]),
        )),
        None => wrong("has a ( that no ) closes"),
    }
}

fn body(kind: &str, text: &str) -> Result<Body, RulesError> {
    match kind {
        "rule" => Ok(Body::Rule(Arc::new(text.parse::<OwnRule>()?))),
        _ if kinds::is_compound(kind) => Ok(Body::Parts(Clue::parse_list(text)?)),
        _ => Err(RulesError::new(format!(
            "the constraint {kind} takes nothing in brackets"
        ))),
    }
}

impl FromStr for Clue {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let (bare, bracketed) = split_body(text)?;
        let (head, cells) = bare.split_once(':').unwrap_or((&bare, ""));
        let (kind, values) = match head.split_once('=') {
            Some(parts) => parts,
            None if !cells.is_empty() && head.trim().parse::<u32>().is_ok() => ("cage", head),
            None => (head, ""),
        };
        let kind = kinds::named(kind.trim(), kind == text)?;
        let wrong = |item: &str, expected: &str| {
            let (text, item) = (shortened(text), shortened(item));
            RulesError::new(format!(
                "the constraint {text} has {item:?}, which is not {expected}"
            ))
        };
        let value = |item: &str| item.parse().map_err(|_| wrong(item, "a whole number"));
        let values: Vec<u32> = items(values).map(value).collect::<Result<_, _>>()?;
        if let (Form::Ray, Some(start)) = (kind.info().form(), cells::line_start(cells.trim())) {
            return Ok(Self::of(kind, start, values));
        }
        let range =
            |item: &str| cells::range(item).ok_or_else(|| wrong(item, "a cell such as r4c5"));
        let cells: Vec<Vec<Cell>> = items(cells).map(range).collect::<Result<_, _>>()?;
        let body = bracketed
            .map(|own| body(kind.info().id(), own))
            .transpose()?;
        Ok(Self::of(kind, cells.concat(), values).with_body(body.unwrap_or_default()))
    }
}

/// With `{:#}`, a cage is only its sum and its cells: `15:r1c1,r1c2`.
impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(sum) = self.cage_sum().filter(|_| f.alternate()) {
            write!(f, "{sum}")?;
        } else {
            f.write_str(self.kind())?;
            if let Some(rule) = self.own_rule() {
                write!(f, "({rule})")?;
            } else if !self.parts().is_empty() {
                let parts = Vec::from_iter(self.parts().iter().map(Self::to_string));
                write!(f, "({})", parts.join("; "))?;
            }
            for (at, value) in self.values().iter().enumerate() {
                write!(f, "{}{value}", if at == 0 { '=' } else { ',' })?;
            }
        }
        for (at, &cell) in self.cells().iter().enumerate() {
            write!(
                f,
                "{}{}",
                if at == 0 { ':' } else { ',' },
                self.cell_name(cell)
            )?;
        }
        Ok(())
    }
}

impl fmt::Debug for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}")
    }
}
