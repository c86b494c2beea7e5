//! A deduction as data: what changes, why in words, what to draw, and its proof.

mod conclusion;
mod effects;
mod joined;
mod pattern;
mod proof;
mod rating;
mod search;
mod sentence;

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::fmt;

use serde::{Deserialize, Serialize};

pub use effects::Effects;
pub use pattern::{Link, Pattern, Role};
pub use proof::{Fact, Literal, Proof, Subtotal, Summand};
pub use rating::Rating;
pub use search::{Move, Search};
pub use sentence::Sentence;

use crate::{Candidate, Rules, Symbols};

/// Why a step holds. A strategy builds one only when somebody will read it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[must_use]
pub struct Explanation {
    #[serde(rename = "text", default)]
    sentence: Sentence,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    notation: Option<Sentence>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rating: Option<Rating>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    about: Option<Sentence>,
    proof: Proof,
    #[serde(default, skip_serializing_if = "Pattern::is_empty")]
    pattern: Pattern,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    search: Option<Search>,
}

impl Explanation {
    /// Words for the reader, and facts for the checker.
    pub fn new(sentence: Sentence, proof: Proof) -> Self {
        Self {
            sentence,
            notation: None,
            rating: None,
            about: None,
            proof,
            pattern: Pattern::new(),
            search: None,
        }
    }

    /// Adds what a picture should show. Without it, pictures show the proof's facts.
    pub fn pattern(self, pattern: Pattern) -> Self {
        Self { pattern, ..self }
    }

    /// Names the clue that a nudge should point at. Its cells are those that the pattern tints as [`Role::Base`].
    pub fn about(mut self, clue: Sentence) -> Self {
        self.about = Some(clue);
        self
    }

    /// Adds a chain's Eureka notation.
    pub fn notation(mut self, notation: Sentence) -> Self {
        self.notation = Some(notation);
        self
    }

    /// Adds a rating on the Sudoku Explainer scale.
    pub fn rating(mut self, rating: Rating) -> Self {
        self.rating = Some(rating);
        self
    }

    /// Adds the guesses and retreats of a search.
    pub fn search(mut self, search: Search) -> Self {
        self.search = Some(search);
        self
    }
}

/// One deduction. It displays as its sentence.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    strategy: Cow<'static, str>,
    #[serde(flatten)]
    effects: Effects,
    #[serde(flatten)]
    explanation: Explanation,
}

impl Step {
    /// A step that the strategy with this id found.
    pub fn new(
        strategy: impl Into<Cow<'static, str>>,
        effects: Effects,
        explanation: Explanation,
    ) -> Self {
        Self {
            strategy: strategy.into(),
            effects,
            explanation,
        }
    }

    /// The id of the strategy that found it.
    pub fn strategy(&self) -> &str {
        &self.strategy
    }

    /// What it changes.
    pub fn effects(&self) -> &Effects {
        &self.effects
    }

    /// The digits that it places.
    pub fn placements(&self) -> &[Candidate] {
        self.effects.placements()
    }

    /// The candidates that it removes, other than by placing a digit.
    pub fn eliminations(&self) -> &[Candidate] {
        self.effects.eliminations()
    }

    /// What to look at, why, and what follows.
    pub fn sentence(&self) -> &Sentence {
        &self.explanation.sentence
    }

    /// The clue that it is about, such as "the thermo from r1c1 to r1c4".
    pub fn about(&self) -> Option<&Sentence> {
        self.explanation.about.as_ref()
    }

    pub(crate) fn add_words(&mut self, more: Sentence) {
        self.explanation.sentence.push(more);
    }

    pub(crate) fn renumber_clues(&mut self, number_of: impl Fn(usize) -> usize) {
        self.explanation.proof.renumber_clues(number_of);
    }

    /// A chain's Eureka notation.
    pub fn notation(&self) -> Option<&Sentence> {
        self.explanation.notation.as_ref()
    }

    /// Its rating on the Sudoku Explainer scale, in the `se` preset.
    pub fn rating(&self) -> Option<Rating> {
        self.explanation.rating
    }

    /// The facts that it rests on.
    pub fn proof(&self) -> &Proof {
        &self.explanation.proof
    }

    /// The places in [`Rules::clues`](crate::Rules::clues) of the clues that it rests on, once each.
    pub fn clues(&self) -> impl Iterator<Item = usize> + use<> {
        let mut clues = BTreeSet::new();
        for fact in self.proof().facts() {
            match fact {
                Fact::Clue { index } => clues.extend([*index]),
                Fact::Totals {
                    summands,
                    subtotals,
                    ..
                } => {
                    clues.extend(subtotals.iter().filter_map(|own| own.clue));
                    clues.extend(summands.iter().filter_map(|summand| match summand {
                        Summand::Clue { clue, .. } => Some(*clue),
                        Summand::House { .. } => None,
                    }));
                }
                _ => {}
            }
        }
        clues.into_iter()
    }

    /// What a picture should show.
    pub fn pattern(&self) -> &Pattern {
        &self.explanation.pattern
    }

    /// The guesses and retreats of a backtracking step.
    pub fn search(&self) -> Option<&Search> {
        self.explanation.search.as_ref()
    }

    /// Drops the eliminations that `keep` rejects, from its words too where they
    /// quote [`Effects::conclusion`] or [`Effects::notation`].
    pub fn retain_eliminations(&mut self, mut keep: impl FnMut(Candidate) -> bool) {
        let mut effects = self.effects.clone();
        effects.eliminations.retain(|gone| keep(*gone));
        self.conclude(effects);
    }

    /// Gives it other effects, in its words too.
    fn conclude(&mut self, new: Effects) {
        if new == self.effects {
            return;
        }
        let (old, why) = (&self.effects, &mut self.explanation);
        why.sentence.replace_conclusion(old, &new.conclusion());
        if let Some(notation) = &mut why.notation {
            notation.replace_conclusion(old, &new.notation());
        }
        self.effects = new;
    }

    fn name_for(&mut self, rules: &Rules) {
        let (why, board) = (&mut self.explanation, rules.board());
        let changed = self
            .effects
            .placements()
            .iter()
            .chain(self.effects.eliminations());
        let unknown = changed
            .map(|own| own.cell)
            .find(|&own| board.layer_of(own).is_some());
        why.about = why.about.take().or(unknown.map(Sentence::from));
        // The forums have no notation for further unknowns.
        why.notation.take_if(|_| !board.layers().is_empty());
        let others = why.about.iter_mut().chain(&mut why.notation);
        for words in others.chain([&mut why.sentence]) {
            words.name_for(rules);
        }
    }

    /// Rewrites its sentence and notation with other symbols for the digits.
    pub fn spell_with(&mut self, symbols: &Symbols) {
        let Explanation {
            sentence, notation, ..
        } = &mut self.explanation;
        for words in [sentence].into_iter().chain(notation) {
            *words = words.render(symbols).into();
        }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.sentence().fmt(f)
    }
}
