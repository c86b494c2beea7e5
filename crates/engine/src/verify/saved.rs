//! The trace format, as it is written.

use std::ops::Not;

use pencilmark_core::{Grade, Position, Rules, Step, Symbols};
use serde::{Serialize, Serializer};
use serde_json::json;

use super::names::Renaming;

/// A trace that serialises as the JSON that [`TraceReader`](super::TraceReader) reads.
///
/// Flatten it into a larger record to add keys such as `label`.
#[derive(Clone, Debug, Serialize)]
pub struct SavedTrace {
    version: u32,
    /// What an explanation adds about its puzzle.
    #[serde(flatten)]
    pub answers: Option<Answers>,
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<Position>,
    /// Whether every step begins at the start, as hints do, and not where the one before it ended.
    #[serde(skip_serializing_if = "Not::not")]
    pub alternatives: bool,
    /// Whether steps were left out because no placement needs them.
    #[serde(skip_serializing_if = "Not::not")]
    pub brief: bool,
    steps: Steps,
}

#[derive(Clone, Debug)]
struct Steps {
    all: Vec<SavedStep>,
    rules: Option<Rules>,
}

impl Serialize for Steps {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let board = self.rules.as_ref().map(Rules::board);
        let Some(renaming) = board.and_then(Renaming::for_writing) else {
            return self.all.serialize(serializer);
        };
        serializer.collect_seq(self.all.iter().map(|step| {
            let mut json = json!(step);
            renaming.apply(&mut json);
            json
        }))
    }
}

/// Each is null if it could not be found.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Answers {
    /// The puzzle's grade.
    pub grade: Option<Grade>,
    /// Its solution, on one line.
    pub solution: Option<String>,
}

#[derive(Clone, Debug, Serialize)]
struct SavedStep {
    #[serde(flatten)]
    step: Step,
    #[serde(flatten)]
    before: Option<Before>,
}

#[derive(Clone, Debug, Serialize)]
struct Before {
    grid: String,
    candidates: Vec<String>,
}

impl SavedTrace {
    /// Steps that lead on from `start`, in `symbols`. A puzzle that could not be explained has no start.
    pub fn new(start: Option<Position>, steps: &[Step], symbols: &Symbols) -> Self {
        let save = |mut step: Step| {
            if symbols.listed().is_some() {
                step.spell_with(symbols);
            }
            SavedStep { step, before: None }
        };
        let steps = Steps {
            all: steps.iter().cloned().map(save).collect(),
            rules: start.as_ref().map(|start| start.rules().clone()),
        };
        Self {
            version: super::VERSION,
            answers: None,
            start,
            alternatives: false,
            brief: false,
            steps,
        }
    }

    /// Gives each step the `grid` and the `candidates` that the steps before it leave.
    pub fn add_candidates(&mut self, symbols: &Symbols) {
        let Some(mut position) = self.start.clone() else {
            return;
        };
        for saved in &mut self.steps.all {
            let symbol = |digit| symbols.symbol(digit);
            let spell = |cell| position.possible(cell).iter().map(symbol).collect();
            saved.before = Some(Before {
                grid: position.to_line(symbols),
                candidates: position.size().all_cells().map(spell).collect(),
            });
            position.apply(saved.step.effects());
        }
    }
}
