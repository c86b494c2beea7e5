//! A puzzle's scores on every scale, as the record that the command and the API write.

use pencilmark_core::{Halt, Info, Position, Step};
use pencilmark_se::Rater;
use serde_json::{Value, json};

use super::se::Ratings;
use super::{Grading, Workload, minutes};
use crate::engine::solution_ahead_of;
use crate::{Engine, Error};

/// One thing that can be said of a puzzle: a key of JSON, and a column of CSV.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// The tier of the hardest strategy needed.
    Grade,
    /// The id of that strategy.
    Hardest,
    /// How often each strategy was used.
    Strategies,
    /// The ids of the strategies that can't be done without.
    Required,
    /// The Sudoku Explainer rating of the hardest step.
    Er,
    /// The same, up to the first placement.
    Ep,
    /// The same, of the first step.
    Ed,
    /// The time that a person takes.
    Minutes,
    /// How deep trial and error must nest.
    Depth,
}

impl Key {
    /// In the order of a record.
    pub const ALL: &[Self] = &[
        Self::Grade,
        Self::Hardest,
        Self::Strategies,
        Self::Required,
        Self::Er,
        Self::Ep,
        Self::Ed,
        Self::Minutes,
        Self::Depth,
    ];

    /// The keys that come with the grade.
    pub const GRADE: &[Self] = &[Self::Grade, Self::Hardest, Self::Strategies];

    /// The keys of the Sudoku Explainer scale.
    pub const SE: &[Self] = &[Self::Er, Self::Ep, Self::Ed];

    /// As it is written in a record.
    pub fn name(self) -> &'static str {
        match self {
            Self::Grade => "grade",
            Self::Hardest => "hardest",
            Self::Strategies => "strategies",
            Self::Required => "required",
            Self::Er => "er",
            Self::Ep => "ep",
            Self::Ed => "ed",
            Self::Minutes => "minutes",
            Self::Depth => "depth",
        }
    }
}

/// Whatever was not asked for, does not apply or could not be found is `None`.
#[derive(Clone, Debug, Default)]
pub struct Scores {
    /// From [`Engine::grade`](crate::Engine::grade).
    pub grading: Option<Grading>,
    /// From [`Engine::required`](crate::Engine::required).
    pub required: Option<Vec<Info>>,
    /// From [`Engine::rate_se`](crate::Engine::rate_se).
    pub ratings: Option<Ratings>,
    /// From [`Engine::workload`](crate::Engine::workload).
    pub workload: Option<Workload>,
    /// From [`Engine::depth`](crate::Engine::depth).
    pub depth: Option<usize>,
    /// From [`Engine::break_in`](crate::Engine::break_in), for a puzzle with variant rules.
    pub break_in: Option<Step>,
    /// What stopped the work before every scale was found.
    pub halt: Option<Halt>,
}

impl Scores {
    /// A few seconds of work: what the Explainer scale gets from someone who will not wait for it.
    pub const BRIEF_SE_WORK: u64 = 300_000_000;

    /// Works out the scales of `keys` that apply to the puzzle. The Explainer scale gets at most `se_work`.
    ///
    /// # Errors
    /// As for [`Engine::grade`]. Once the puzzle is proved and graded, a budget that stops the work
    /// is no error: what was found is kept, and [`halt`](Self::halt) says why the rest is missing.
    pub fn of(
        engine: &Engine,
        position: &Position,
        keys: &[Key],
        se_work: u64,
    ) -> Result<Self, Error> {
        let asks_for = |scale: &[Key]| scale.iter().any(|key| keys.contains(key));
        let is_classic = position.rules().is_classic();
        let has_minutes = is_classic && asks_for(&[Key::Minutes]);
        let (chain, budget) = (engine.chain(), engine.fresh_budget());
        let solution = solution_ahead_of(position, &budget)?;

        let (mut scores, mut reasoning) = (Self::default(), None);
        if asks_for(Key::GRADE) || asks_for(&[Key::Required]) {
            // With the default chain, one solve serves both the grade and the minutes.
            let grading;
            (grading, reasoning) = if has_minutes && engine.has_human_chain() {
                minutes::grade_and_reason(chain, position, &solution, &budget)?
            } else {
                (Grading::of(chain, position, &solution, &budget)?, None)
            };
            scores.grading = Some(grading);
        }
        let add_the_rest = || {
            if has_minutes {
                let budget = engine.fresh_budget();
                scores.workload = Some(Workload::of(position, &solution, reasoning, &budget)?);
            }
            if asks_for(&[Key::Required]) && scores.grading.iter().any(Grading::is_solved) {
                scores.required = Some(engine.required(position)?);
            }
            if asks_for(Key::GRADE) && !position.rules().is_plain() {
                // Nobody asked for this, so running out of time on it is no fault.
                scores.break_in = engine.break_in(position).ok().flatten();
            }
            if is_classic && asks_for(&[Key::Depth]) {
                scores.depth = Some(engine.depth(position)?);
            }
            if is_classic && asks_for(Key::SE) {
                let budget = engine.budget().portion(se_work);
                scores.ratings = Some(Rater::new(&solution).budget(&budget).rate(position)?);
            }
            Ok(())
        };
        match add_the_rest() {
            Err(Error::Halted(halt)) => scores.halt = Some(halt),
            rest => rest?,
        }
        Ok(scores)
    }

    /// The value of `key` in a record, if it is known.
    pub fn json(&self, key: Key) -> Option<Value> {
        let grading = self.grading.as_ref();
        Some(match key {
            Key::Grade => json!(grading?.grade()?),
            Key::Hardest => json!(grading?.hardest()?.id()),
            Key::Strategies => {
                let uses = grading?.strategies();
                Value::from_iter(uses.map(|(info, count)| (info.id(), count)))
            }
            Key::Required => Value::from_iter(self.required.as_ref()?.iter().map(Info::id)),
            Key::Er => json!(self.ratings?.er()),
            Key::Ep => json!(self.ratings?.ep()),
            Key::Ed => json!(self.ratings?.ed()),
            Key::Minutes => json!((self.workload?.minutes() * 100.0).round() / 100.0),
            Key::Depth => json!(self.depth?),
        })
    }

    /// A JSON object of these keys, with null for those that are not known, and then any break-in.
    pub fn record(&self, keys: &[Key]) -> Value {
        let mut record = Value::from_iter(keys.iter().map(|&key| (key.name(), self.json(key))));
        if let Some(step) = &self.break_in {
            record["break_in"] = json!({ "strategy": step.strategy(), "text": step.sentence() });
        }
        record
    }
}
