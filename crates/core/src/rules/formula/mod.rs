//! Rules that are written as a formula.
//!
//! ```text
//! text --parse--> Syntax --expand, for each group of the Scope--> Term, on real cells
//! ```
//!
//! The checker believes only the `bounds` of the terms. The solvers get tables and automata, made
//! by filling in one cell after another and folding what is known.

mod bounds;
mod conditions;
mod expand;
mod functions;
mod look;
mod parse;
mod scope;
mod term;
mod tokens;

use std::fmt;
use std::str::FromStr;

pub(super) use conditions::Conditions;
use look::Look;
use scope::Scope;

use super::clue::{Shape, Site};
use super::{RulesError, Unknowns};
use crate::say;
use crate::words::Words;

/// The longest name, and the longest sentence or formula, in characters.
const LONGEST_NAME: usize = 60;
const LONGEST_TEXT: usize = 4000;

/// A setter's own rule: a name, a sentence for players, and a formula that holds on some groups of cells.
///
/// ```
/// use pencilmark_core::{Cell, Clue, OwnRule, Rules, Size};
///
/// let rule = OwnRule::new("prime line", "each 2 cells in a row", "prime(a + b)")?
///     .with_sentence("Neighbours on a red line add up to a prime.")?
///     .drawn_as("red line")?;
/// let line = Clue::own(rule, (0..4).map(|column| Cell::new(0, column)), []);
/// assert_eq!(Rules::builder(Size::CLASSIC).clue(line).build()?.primitives().len(), 3);
/// # Ok::<(), pencilmark_core::RulesError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct OwnRule {
    name: String,
    sentence: String,
    on: String,
    holds: String,
    drawn: String,
}

const KEYS: [&str; 5] = ["name", "sentence", "on", "holds", "drawn"];

impl OwnRule {
    /// The rule that the formula `holds` on each group of cells that `on` describes, or on all of them if that is empty.
    ///
    /// # Errors
    /// Points at the first mistake.
    pub fn new(name: &str, on: &str, holds: &str) -> Result<Self, RulesError> {
        let mut rule = Self {
            name: "own rule".into(),
            sentence: String::new(),
            on: String::new(),
            holds: String::new(),
            drawn: String::new(),
        };
        if !name.trim().is_empty() {
            rule.name = rule.field("name", name, LONGEST_NAME)?;
        }
        parse::formula(holds.trim())
            .map_err(|mistake| rule.error(&mistake.pointed_out(holds.trim())))?;
        rule.holds = rule.field("formula", holds, LONGEST_TEXT)?;
        rule.on = rule.field("scope", on, LONGEST_NAME)?;
        Scope::named(on).map_err(|problem| rule.error(&problem))?;
        Ok(rule)
    }

    /// Says it in words, for players.
    ///
    /// # Errors
    /// If the sentence is too long, or its brackets don't match.
    pub fn with_sentence(mut self, sentence: &str) -> Result<Self, RulesError> {
        self.sentence = self.field("sentence", sentence, LONGEST_TEXT)?;
        Ok(self)
    }

    /// Says how it is drawn, such as "red line" or "cage".
    ///
    /// # Errors
    /// Lists the colours and figures that there are.
    pub fn drawn_as(mut self, drawn: &str) -> Result<Self, RulesError> {
        self.drawn = self.field("look", drawn, LONGEST_NAME)?;
        Look::named(drawn).map_err(|problem| self.error(&problem))?;
        Ok(self)
    }

    /// What steps call it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The rule in words: the setter's, or else its formula.
    pub(in crate::rules) fn sentence(&self, words: &dyn Words) -> String {
        let (name, formula) = (self.name.as_str(), self.holds.as_str());
        match (self.sentence.as_str(), self.on.as_str()) {
            ("", "") => say!(words, "rule-own", name, formula),
            ("", cells) => say!(words, "rule-own-on", name, cells, formula),
            (sentence, _) => sentence.into(),
        }
    }

    pub(super) fn fields(&self) -> [(&'static str, &str); 5] {
        let texts = [
            &self.name,
            &self.sentence,
            &self.on,
            &self.holds,
            &self.drawn,
        ];
        std::array::from_fn(|at| (KEYS[at], texts[at].as_str()))
    }

    pub(super) fn unknowns(&self) -> Vec<Unknowns> {
        let words = self.holds.split(|letter: char| !letter.is_alphanumeric());
        words
            .filter_map(|word| functions::unknowns_of(&word.to_lowercase()))
            .collect()
    }

    pub(super) fn shapes(&self, clue: &Site<'_>) -> Vec<Shape> {
        shapes(clue, &self.on, &self.drawn, "")
    }

    /// One line of `text`, which must read back from between brackets.
    fn field(&self, what: &str, text: &str, longest: usize) -> Result<String, RulesError> {
        let text = Vec::from_iter(text.split_whitespace()).join(" ");
        let step = |depth: usize, letter| match letter {
            '(' => Some(depth + 1),
            ')' => depth.checked_sub(1),
            _ => Some(depth),
        };
        let problem = if text.chars().count() > longest {
            format!("has a {what} of over {longest} characters")
        } else if text.chars().try_fold(0, step) != Some(0) {
            format!("has brackets in its {what} that don't match")
        } else if text.contains(char::is_control)
            || text.split(';').skip(1).any(|own| keyed(own).is_some())
        {
            format!("has a control character, or a ; and a key, in its {what}")
        } else {
            return Ok(text);
        };
        Err(self.error(&problem))
    }

    fn error(&self, problem: &str) -> RulesError {
        RulesError::new(format!("the rule {:?} {problem}", self.name))
    }
}

/// What is drawn for a formula that is `on` these groups and `drawn` so.
pub(super) fn shapes(clue: &Site<'_>, on: &str, drawn: &str, label: &str) -> Vec<Shape> {
    match (Look::named(drawn), Scope::named(on)) {
        (Ok(look), Ok(scope)) => look.shapes(clue, scope, label),
        _ => Vec::new(),
    }
}

/// The place among [`KEYS`] of the key that `text` starts with, and what follows its colon.
fn keyed(text: &str) -> Option<(usize, &str)> {
    let (key, rest) = text.split_once(':')?;
    let at = KEYS
        .iter()
        .position(|own| own.eq_ignore_ascii_case(key.trim()))?;
    Some((at, rest))
}

impl FromStr for OwnRule {
    type Err = RulesError;

    /// Reads `name: …; sentence: …; on: …; holds: …; drawn: …`, or a formula alone.
    fn from_str(text: &str) -> Result<Self, RulesError> {
        const HOLDS: usize = 3;
        let mut fields: [String; 5] = Default::default();
        let mut current = HOLDS;
        for piece in text.split([';', '\n']).filter(|own| !own.trim().is_empty()) {
            match keyed(piece) {
                Some((at, _)) if !fields[at].is_empty() => {
                    return Err(RulesError::new(format!(
                        "a rule has its key {:?} twice",
                        KEYS[at]
                    )));
                }
                Some((at, rest)) => (current, fields[at]) = (at, rest.into()),
                None if fields[current].is_empty() => fields[current] = piece.into(),
                None => fields[current].extend([if current == HOLDS { " " } else { ";" }, piece]),
            }
        }
        let [name, sentence, on, holds, drawn] = &fields;
        Self::new(name, on, holds)?
            .with_sentence(sentence)?
            .drawn_as(drawn)
    }
}

impl fmt::Display for OwnRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let fields = self.fields().into_iter().filter(|own| !own.1.is_empty());
        let fields = Vec::from_iter(fields.map(|(key, text)| format!("{key}: {text}")));
        f.write_str(&fields.join("; "))
    }
}

/// What is wrong with a formula, and where.
#[derive(Debug)]
struct Mistake {
    /// In bytes.
    at: usize,
    problem: String,
}

impl Mistake {
    fn new(at: usize, problem: impl Into<String>) -> Self {
        let problem = problem.into();
        Self { at, problem }
    }

    /// The words go on from the rule's name.
    fn pointed_out(&self, formula: &str) -> String {
        const CONTEXT: usize = 24;
        let (before, after) = formula.split_at(self.at.min(formula.len()));
        let column = before.chars().count();
        let before = String::from_iter(before.chars().skip(column.saturating_sub(CONTEXT)));
        let after = String::from_iter(after.chars().take(CONTEXT));
        let quote = format!("{before}>>{after}").replace(char::is_control, " ");
        format!(
            "has a mistake at character {} of its formula, `{quote}`: {}",
            column + 1,
            self.problem
        )
    }
}
