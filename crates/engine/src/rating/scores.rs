//! A puzzle's scores on every scale.

use pencilmark_core::{Halt, Info, Position, Step};
use pencilmark_se::Rater;

use super::se::Ratings;
use super::{Grading, Workload, minutes};
use crate::engine::{Replay, break_in, solution_ahead_of};
use crate::{Engine, Error};

/// A way to measure how hard a puzzle is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[strum(serialize_all = "kebab-case")]
pub enum Scale {
    /// The tier of the hardest strategy needed.
    Grade,
    /// Sudoku Explainer's ER, EP and ED, for classic 9x9.
    Se,
    /// The minutes that a person takes, for 9x9.
    #[cfg_attr(feature = "clap", value(alias = "minutes"))]
    #[strum(serialize = "time", serialize = "minutes")]
    Time,
    /// How deep trial and error must nest, for classic 9x9.
    Depth,
}

impl Scale {
    /// Whether any of `keys` is one of its own.
    pub fn is_among(self, keys: &[Key]) -> bool {
        keys.iter().any(|key| key.scale() == Some(self))
    }
}

/// One thing that can be said of a puzzle: a key of JSON, and a column of CSV, in their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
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
    /// The scale that it comes with. `required` is asked for apart from any.
    pub fn scale(self) -> Option<Scale> {
        match self {
            Self::Grade | Self::Hardest | Self::Strategies => Some(Scale::Grade),
            Self::Er | Self::Ep | Self::Ed => Some(Scale::Se),
            Self::Minutes => Some(Scale::Time),
            Self::Depth => Some(Scale::Depth),
            Self::Required => None,
        }
    }

    /// As it is written in a record.
    pub fn name(self) -> &'static str {
        self.into()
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
    /// From [`Engine::story`](crate::Engine::story), for such a puzzle too.
    pub story: Option<Vec<Step>>,
    /// What stopped the work before every scale was found.
    pub halt: Option<Halt>,
}

impl Scores {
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
        if !position.rules().is_plain() {
            return Self::of_variant(engine, position, keys);
        }
        let asks_for = |scale: Scale| scale.is_among(keys);
        let is_classic = position.rules().is_classic();
        let has_minutes = is_classic && asks_for(Scale::Time);
        let (chain, budget) = (engine.chain(), engine.fresh_budget());
        let solution = solution_ahead_of(position, &budget)?;

        let (mut scores, mut reasoning) = (Self::default(), None);
        if asks_for(Scale::Grade) || keys.contains(&Key::Required) {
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
            if keys.contains(&Key::Required) && scores.grading.iter().any(Grading::is_solved) {
                scores.required = Some(engine.required(position)?);
            }
            if is_classic && asks_for(Scale::Depth) {
                scores.depth = Some(engine.depth(position)?);
            }
            if is_classic && asks_for(Scale::Se) {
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

    /// One solve gives a variant its grade, its break-in and its minutes.
    fn of_variant(engine: &Engine, position: &Position, keys: &[Key]) -> Result<Self, Error> {
        let has_grade = Scale::Grade.is_among(keys) || keys.contains(&Key::Required);
        let has_minutes = Scale::Time.is_among(keys) && Workload::is_known_for(position.rules());
        let mut scores = Self::default();
        if has_grade {
            let trace = engine.explain(position)?;
            scores.grading = Some(Grading::of_trace(engine.chain(), &trace)?);
            scores.story = Some(engine.story(&trace));
        } else if !has_minutes {
            solution_ahead_of(position, &engine.fresh_budget())?;
        }
        let mut add_the_rest = || {
            // A story that was cancelled is longer than it need be.
            engine.fresh_budget().check()?;
            let story = scores.story.as_deref();
            let replay = Replay::new(engine);
            scores.break_in = story.and_then(|it| break_in(&replay, position, it).cloned());
            if has_minutes {
                scores.workload = Some(match story.filter(|_| engine.has_human_chain()) {
                    Some(story) => Workload::of_story(story),
                    None => engine.workload(position)?,
                });
            }
            if keys.contains(&Key::Required) && scores.grading.iter().any(Grading::is_solved) {
                scores.required = Some(engine.required(position)?);
            }
            Ok(())
        };
        match add_the_rest() {
            Err(Error::Halted(halt)) => scores.halt = Some(halt),
            rest => rest?,
        }
        Ok(scores)
    }

    /// The minutes, to two decimal places.
    pub fn minutes(&self) -> Option<f64> {
        Some((self.workload?.minutes() * 100.0).round() / 100.0)
    }

    /// The value of `key` as text, if it is known: `7.2`, `pointing x-wing` or `pointing:2 x-wing:1`.
    pub fn text(&self, key: Key) -> Option<String> {
        let grading = self.grading.as_ref();
        Some(match key {
            Key::Grade => grading?.grade()?.to_string(),
            Key::Hardest => grading?.hardest()?.id().to_owned(),
            Key::Strategies => {
                let pair = |(info, count): (&Info, u64)| format!("{}:{count}", info.id());
                Vec::from_iter(grading?.strategies().map(pair)).join(" ")
            }
            Key::Required => Vec::from_iter(self.required.as_ref()?.iter().map(Info::id)).join(" "),
            Key::Er => self.ratings?.er().to_string(),
            Key::Ep => self.ratings?.ep().to_string(),
            Key::Ed => self.ratings?.ed().to_string(),
            Key::Minutes => format!("{:?}", self.minutes()?),
            Key::Depth => self.depth?.to_string(),
        })
    }
}
