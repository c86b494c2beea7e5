//! Help from a position: a mistake, or else a step toward the next digit.

use pencilmark_core::{Position, Step, Symbols};
use pencilmark_engine::verify::SavedTrace;
use pencilmark_engine::{Engine, Error, Hint, HintLevel, Mistake, Status};
use pencilmark_formats::Entry;
use serde::{Deserialize, Serialize};

use crate::{Fault, Finding, Job};

/// Gives a hint. A puzzle with several solutions still gets the steps that hold in all of them.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default)]
pub struct Advise {
    /// List, for each strategy, the simplest step to each conclusion that it can reach.
    #[cfg_attr(feature = "clap", arg(long, conflicts_with = "level"))]
    #[serde(skip)]
    pub all: bool,
    /// How much to give away.
    #[cfg_attr(feature = "clap", arg(long, value_enum, default_value_t))]
    #[cfg_attr(test, schemars(with = "crate::tests::HintLevel"))]
    pub level: HintLevel,
}

/// The answer to [`Advise`]. Below the full level, its JSON has the words alone.
#[derive(Debug, Serialize)]
pub struct Advice {
    /// The hint in words.
    #[serde(rename = "hint")]
    pub words: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    mistakes: Vec<Mistake>,
    #[serde(flatten)]
    trace: SavedTrace,
    /// The steps of the trace, of which each begins at the position.
    #[serde(skip)]
    pub steps: Vec<Step>,
    /// The whole hint, whatever the level.
    #[serde(skip)]
    pub hint: Hint,
}

impl Default for Advice {
    fn default() -> Self {
        Self {
            words: None,
            mistakes: Vec::new(),
            trace: alternatives(None, &[], &Symbols::default()),
            steps: Vec::new(),
            hint: Hint::Stuck,
        }
    }
}

impl Job for Advise {
    type Answer = Advice;

    fn work(&self, entry: &Entry, engine: &Engine) -> Result<Finding<Advice>, Fault> {
        let start = entry.position();
        let is_full = self.level == HintLevel::Full;
        let (hint, mut steps) = self.look(&start, engine)?;
        let words = hint.words(self.level).render(entry.symbols());
        let fault = match hint {
            Hint::Mistake(_) => Some(Fault::new(Status::NoSolution, &words)),
            // For a list, none is as good an answer as any.
            Hint::Stuck if !self.all => Some(Fault::new(Status::Stuck, &words)),
            _ => engine.solve(start.puzzle()).err().map(Fault::from),
        };
        steps.retain(|_| is_full);
        let advice = Advice {
            words: Some(words),
            mistakes: match hint {
                Hint::Mistake(mistake) if is_full => vec![mistake],
                _ => Vec::new(),
            },
            trace: alternatives(Some(start), &steps, entry.symbols()),
            steps,
            hint,
        };
        Ok(Finding::of(advice).despite(fault))
    }
}

fn alternatives(start: Option<Position>, steps: &[Step], symbols: &Symbols) -> SavedTrace {
    let mut trace = SavedTrace::new(start, steps, symbols);
    trace.alternatives = true;
    trace
}

impl Advise {
    /// The hint to put in words, and every step that was asked for.
    fn look(self, start: &Position, engine: &Engine) -> Result<(Hint, Vec<Step>), Error> {
        if self.all {
            match engine.all_steps(start) {
                Ok(steps) if !steps.is_empty() => return Ok((Hint::Step(steps[0].clone()), steps)),
                Ok(_) if !start.is_full() => return Ok((Hint::Stuck, Vec::new())),
                Ok(_) | Err(Error::Mistaken(_)) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(match engine.hint(start)? {
            Hint::Step(step) => (Hint::Step(step.clone()), vec![step]),
            other => (other, Vec::new()),
        })
    }
}
