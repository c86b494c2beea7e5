//! Steps as the command puts them into words.

use std::collections::HashSet;

use anstyle::Style;
use pencilmark_core::{Candidate, Step, Symbols};
use pencilmark_engine::{is_single, strategy_name};

pub(crate) fn emphasis(has_colour: bool) -> Style {
    match has_colour {
        true => Style::new().bold(),
        false => Style::new(),
    }
}

/// Puts steps into words.
pub(crate) struct Narrator {
    symbols: Symbols,
    emphasis: Style,
}

impl Narrator {
    pub(crate) fn new(symbols: Symbols, has_colour: bool) -> Self {
        let emphasis = emphasis(has_colour);
        Self { symbols, emphasis }
    }

    /// The strategy's name and the step's sentence, with any notation on a line below.
    pub(crate) fn step(&self, step: &Step, indent: usize) -> String {
        let (name, emphasis) = (strategy_name(step.strategy()), self.emphasis);
        let rating = step.rating().map(|rating| format!(" ({rating})"));
        let (rating, sentence) = (
            rating.unwrap_or_default(),
            step.sentence().render(&self.symbols),
        );
        let mut text = format!("{emphasis}{name}{rating}:{emphasis:#} {sentence}");
        if let Some(notation) = step.notation() {
            text += "\n";
            text += &notation.render(&self.symbols);
        }
        text.replace('\n', &format!("\n{:indent$}", ""))
    }

    /// Numbered steps, one a line. Folding puts each run of singles on one line,
    /// but for the first of each kind, which shows how they work.
    pub(crate) fn numbered(&self, steps: &[Step], folds: bool) -> Vec<String> {
        let mut taught = HashSet::new();
        let is_routine = |step| folds && is_single(step) && !taught.insert(step.strategy());
        let is_routine: Vec<bool> = steps.iter().map(is_routine).collect();

        let width = 2 * steps.len().to_string().len() + 1;
        let mut lines = Vec::new();
        let mut done = 0;
        for run in is_routine.chunk_by(|&one, &next| one && next) {
            let (first, last) = (done + 1, done + run.len());
            let (numbers, text) = match &steps[done..last] {
                [step] => (first.to_string(), self.step(step, width + 2)),
                singles => (format!("{first}-{last}"), self.singles(singles)),
            };
            lines.push(format!("{numbers:>width$}. {text}"));
            done = last;
        }
        lines
    }

    fn singles(&self, singles: &[Step]) -> String {
        let write = |&Candidate { cell, digit }| format!("{cell}={}", self.symbols.symbol(digit));
        let placed: Vec<String> = singles
            .iter()
            .flat_map(Step::placements)
            .map(write)
            .collect();
        let emphasis = self.emphasis;
        format!("{emphasis}Singles:{emphasis:#} {}.", placed.join(", "))
    }
}
