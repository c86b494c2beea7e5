//! What a setter wants to know of a puzzle, and a player of a position.

use pencilmark_core::{Candidate, Step, Symbols};
use pencilmark_engine::setting::{Conflict, Piece};
use pencilmark_engine::verify::SavedTrace;
use pencilmark_engine::{Engine, Mistake, Repair, Symmetry};
use pencilmark_formats::Entry;
use serde::Serialize;

use crate::{Fault, Finding, Job, Reading};

/// Reviews a puzzle. What is wrong with a broken one is the answer.
#[derive(Clone, Copy, Debug)]
pub struct Check;

/// The answer to [`Check`]. What does not apply, or takes more than a few seconds' work, is null.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Checked {
    /// Whether it has exactly one solution.
    pub valid: bool,
    /// The number of givens.
    #[cfg_attr(test, schemars(with = "usize"))]
    pub clues: Option<usize>,
    /// Whether it needs every given and constraint.
    pub minimal: Option<bool>,
    /// Each given or constraint that could go, alone.
    pub redundant: Option<Vec<String>>,
    /// The symmetries that the givens, regions and constraints share.
    #[cfg_attr(test, schemars(with = "Vec<String>"))]
    pub symmetry: Vec<Symmetry>,
    /// Each change to one cell that gives it exactly one solution.
    #[cfg_attr(test, schemars(with = "Option<Vec<crate::tests::Repair>>"))]
    pub repairs: Option<Vec<Repair>>,
    /// The digits after any one of which singles finish it.
    pub backdoors: Option<Vec<String>>,
    /// How many rearrangements leave it as it is.
    pub automorphisms: Option<usize>,
    /// Why it has no solution.
    pub conflict: Option<Refutation>,
    /// Givens that together would make the solution unique.
    pub suggestions: Option<Vec<String>>,
    /// A player's wrong digits and wrongly erased candidates.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, schemars(with = "Vec<crate::tests::Mistake>"))]
    pub mistakes: Vec<Mistake>,
    /// What each group of a link's drawings was taken for.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub reading: Vec<Reading>,
}

/// A few givens and constraints that can't all hold, and a trace that shows it.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Refutation {
    /// Those givens and constraints.
    pub clues: Vec<String>,
    /// The contradiction, in words.
    pub ending: String,
    puzzle: String,
    #[serde(flatten)]
    #[cfg_attr(test, schemars(with = "crate::tests::Steps"))]
    trace: SavedTrace,
    /// The steps of the trace.
    #[serde(skip)]
    pub steps: Vec<Step>,
}

impl Job for Check {
    type Answer = Checked;

    fn work(&self, entry: &Entry, engine: &Engine) -> Result<Finding<Checked>, Fault> {
        let (review, symbols) = (engine.review(entry.puzzle()), entry.symbols());
        let spell_givens = |givens: Vec<Candidate>| {
            let spell = |given| Piece::Given(given).spell(symbols);
            givens.into_iter().map(spell).collect()
        };
        let checked = Checked {
            valid: review.flaw.is_none(),
            clues: Some(entry.puzzle().givens().count()),
            minimal: review.redundant.as_ref().map(Vec::is_empty),
            redundant: review.redundant.map(|pieces| spell(&pieces, symbols)),
            symmetry: review.symmetries,
            repairs: review.repairs,
            backdoors: review.backdoors.map(spell_givens),
            automorphisms: review.automorphisms,
            conflict: review.conflict.map(|it| Refutation::of(it, symbols)),
            suggestions: review.suggestions.map(spell_givens),
            mistakes: mistakes_in(entry, engine),
            reading: Reading::all(entry.puzzle()),
        };
        Ok(Finding::of(checked).despite(review.flaw.map(Fault::from)))
    }
}

impl Refutation {
    fn of(conflict: Conflict, symbols: &Symbols) -> Self {
        let mut trace = SavedTrace::new(Some(conflict.start.clone()), &conflict.steps, symbols);
        trace.brief = true;
        Self {
            clues: spell(&conflict.pieces(), symbols),
            ending: conflict.ending.render(symbols),
            puzzle: conflict.start.puzzle().to_line(symbols),
            trace,
            steps: conflict.steps,
        }
    }
}

/// Among plain digits, the repairs say all that there is to say.
fn mistakes_in(entry: &Entry, engine: &Engine) -> Vec<Mistake> {
    let position = entry.position();
    if !position.puzzle().has_marks() && position.is_start() {
        return Vec::new();
    }
    engine.mistakes(&position).unwrap_or_default()
}

fn spell(pieces: &[Piece], symbols: &Symbols) -> Vec<String> {
    pieces.iter().map(|piece| piece.spell(symbols)).collect()
}
