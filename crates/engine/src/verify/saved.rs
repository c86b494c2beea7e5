//! The trace format, as it is written.

use pencilmark_core::{Grade, Position, Solution, Step, Symbols, Trace};
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use crate::Engine;

/// A trace that serialises as the JSON that [`TraceReader`](super::TraceReader) reads.
///
/// Flatten it into a larger record to add keys such as `label`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SavedTrace {
    start: Option<Position>,
    steps: Vec<Step>,
    symbols: Symbols,
    answers: Option<Answers>,
    is_alternatives: bool,
    is_brief: bool,
    has_candidates: bool,
}

#[derive(Clone, Debug, Default)]
struct Answers {
    grade: Option<Grade>,
    solution: Option<Solution>,
}

/// A step, with the position in which it is taken.
#[derive(Serialize)]
struct StepInPosition<'a> {
    #[serde(flatten)]
    step: &'a Step,
    grid: String,
    candidates: Vec<String>,
}

impl SavedTrace {
    /// Steps that lead on from `start`. A puzzle that could not be explained has no start.
    pub fn new(start: impl Into<Option<Position>>, steps: Vec<Step>) -> Self {
        Self {
            start: start.into(),
            steps,
            symbols: Symbols::default(),
            answers: None,
            is_alternatives: false,
            is_brief: false,
            has_candidates: false,
        }
    }

    /// Says that every step begins at the start, as hints do, and not where the one before it ended.
    pub fn alternatives(mut self) -> Self {
        self.is_alternatives = true;
        self
    }

    /// Says whether steps were left out because no placement needs them.
    pub fn brief(mut self, is_brief: bool) -> Self {
        self.is_brief = is_brief;
        self
    }

    /// Adds the puzzle's `grade` and `solution`. Each is null if `engine` can't find it.
    pub fn answers(mut self, engine: &Engine) -> Self {
        let answers = self.start.as_ref().map(|start| {
            let grading = engine.grade(&start.puzzle().clone().into());
            Answers {
                grade: grading.ok().and_then(|grading| grading.grade()),
                solution: engine.solve(start.puzzle()).ok(),
            }
        });
        self.answers = Some(answers.unwrap_or_default());
        self
    }

    /// Says whether each step comes with the `grid` and the `candidates` before it.
    pub fn candidates(mut self, has_candidates: bool) -> Self {
        self.has_candidates = has_candidates;
        self
    }

    /// Writes sentences, the solution and candidates with `symbols` for the digits.
    pub fn symbols(mut self, symbols: &Symbols) -> Self {
        if symbols.listed().is_some() {
            for step in &mut self.steps {
                step.spell_with(symbols);
            }
        }
        self.symbols = symbols.clone();
        self
    }

    fn steps_from(&self, mut position: Position) -> Vec<StepInPosition<'_>> {
        let mut steps = Vec::new();
        for step in &self.steps {
            let symbols_of = |cell| {
                let digits = position.possible(cell).iter();
                digits.map(|digit| self.symbols.symbol(digit)).collect()
            };
            steps.push(StepInPosition {
                step,
                grid: position.to_line(&self.symbols),
                candidates: position.size().cells().map(symbols_of).collect(),
            });
            if !self.is_alternatives {
                position.apply(step.effects());
            }
        }
        steps
    }
}

impl Serialize for SavedTrace {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut record = serializer.serialize_map(None)?;
        record.serialize_entry("version", &super::VERSION)?;
        if let Some(Answers { grade, solution }) = &self.answers {
            let line = solution.as_ref().map(|it| it.to_line(&self.symbols));
            record.serialize_entry("grade", grade)?;
            record.serialize_entry("solution", &line)?;
        }
        if let Some(start) = &self.start {
            record.serialize_entry("start", start)?;
        }
        if self.is_alternatives {
            record.serialize_entry("alternatives", &true)?;
        }
        if self.is_brief {
            record.serialize_entry("brief", &true)?;
        }
        match self.start.as_ref().filter(|_| self.has_candidates) {
            Some(start) => record.serialize_entry("steps", &self.steps_from(start.clone()))?,
            None => record.serialize_entry("steps", &self.steps)?,
        }
        record.end()
    }
}

impl From<Trace> for SavedTrace {
    fn from(trace: Trace) -> Self {
        Self::new(trace.start().clone(), trace.into_steps())
    }
}
