//! Why a step fails.

use pencilmark_core::{Candidate, Cell, Digit, Halt, Literal, Sentence};

use crate::premises::MOST_FACTS;
use crate::prover::Failure;

/// Why a step was not accepted.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Flaw {
    /// The step changes nothing.
    #[error("it places and eliminates nothing")]
    NoConclusion,
    /// The step names a cell outside the grid.
    #[error("{0} is off the grid")]
    CellOffGrid(Cell),
    /// The step names a digit that is too large for the grid.
    #[error("the grid has no digit {}", .0.value())]
    DigitOffGrid(Digit),
    /// The step places a digit that was ruled out before.
    #[error("it places {} in {}, where that is not a candidate", .0.digit, .0.cell)]
    NotACandidate(Candidate),
    /// The proof has more facts than any grid calls for.
    #[error("its proof has more than {MOST_FACTS} facts")]
    TooManyFacts,
    /// A fact is not true of the position.
    #[error("fact {number} is wrong: {reason}")]
    WrongFact {
        /// Its place in the proof, from 1.
        number: usize,
        /// What the position says instead.
        reason: String,
    },
    /// The facts can all hold while a conclusion or a lemma fails.
    #[error("{claim} doesn't follow from the facts{}", describe(example))]
    DoesNotFollow {
        /// The conclusion or lemma.
        claim: String,
        /// Digits that satisfy the facts and break the claim.
        example: Vec<Candidate>,
    },
    /// The checker stopped before it could prove or refute a claim.
    #[error("{claim} could not be checked: {halt}")]
    Undecided {
        /// The conclusion or lemma.
        claim: String,
        /// What stopped it.
        halt: Halt,
    },
}

impl Flaw {
    pub(crate) fn unproved(claim: String, failure: Failure) -> Self {
        match failure {
            Failure::Example(example) => Self::DoesNotFollow { claim, example },
            Failure::Halted(halt) => Self::Undecided { claim, halt },
        }
    }
}

pub(crate) fn quote(conclusion: Literal) -> String {
    let Candidate { cell, digit } = conclusion.candidate;
    let verb = if conclusion.holds { "is" } else { "can't be" };
    format!("\"{cell} {verb} {digit}\"")
}

fn describe(example: &[Candidate]) -> String {
    const MOST_SHOWN: usize = 8;
    if example.is_empty() {
        return String::new();
    }
    let shown = example.iter().take(MOST_SHOWN);
    let mut terms: Vec<String> = shown
        .map(|Candidate { cell, digit }| format!("{cell}={digit}"))
        .collect();
    if example.len() > MOST_SHOWN {
        terms.push(format!("{} more", example.len() - MOST_SHOWN));
    }
    format!(", which allow {}", Sentence::and(terms))
}
