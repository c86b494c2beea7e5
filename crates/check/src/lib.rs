//! Pencilmark's independent proof checker.
//!
//! It confirms each [`Fact`](pencilmark_core::Fact) of a step against its own copy of the
//! candidates, denies each conclusion, and looks for a contradiction among those facts alone.
//! It shares no code with the strategies or the solvers, and never sees a solution.
//! It vouches for a step's conclusions, not for its name, words or rating.
//!
//! ```
//! use pencilmark_check::Checker;
//! use pencilmark_core::*;
//!
//! let position = Position::from("....34....32....".parse::<Puzzle>()?);
//! let (cell, one) = ("r2c4".parse()?, Digit::from_index(0));
//! let step = |proof| {
//!     let why = Explanation::new("Only 1 is left for r2c4.".into(), proof);
//!     Step::new("naked-single", Effects::new().place(cell, one), why)
//! };
//! let only_one = Fact::Cell { cell, digits: DigitSet::of(one) };
//!
//! let checker = Checker::new(&position);
//! assert!(checker.check(&step(Proof::from_iter([only_one]))).is_ok());
//! assert!(checker.check(&step(Proof::default())).is_err());
//! # Ok::<(), ParseError>(())
//! ```

mod condition;
mod flaw;
mod mirror;
mod premises;
mod prover;
mod subtotals;

use pencilmark_core::{Budget, Candidate, Literal, Position, Step};

pub use flaw::Flaw;
use mirror::Mirror;
use premises::Premises;
use prover::Prover;

/// The work that one step may take: a few seconds, and more for each lemma, up to a ceiling.
const WORK_PER_STEP: u64 = 300_000_000;
const WORK_PER_LEMMA: u64 = 1_000_000;
const MOST_WORK: u64 = 20_000_000_000;

/// Follows a solve from a position, one step at a time.
#[derive(Clone, Debug)]
pub struct Checker {
    mirror: Mirror,
}

impl Checker {
    /// A checker that takes `position` as true.
    pub fn new(position: &Position) -> Self {
        Self {
            mirror: Mirror::new(position),
        }
    }

    /// Whether `step` follows from the facts of its proof, and those from the position.
    ///
    /// A proof that [assumes one solution](pencilmark_core::Proof::assumes_one_solution)
    /// is checked on that assumption, which the caller must establish.
    ///
    /// # Errors
    /// Names the first fact, lemma or conclusion that fails.
    pub fn check(&self, step: &Step) -> Result<(), Flaw> {
        self.check_within(step, &Budget::unlimited())
    }

    /// Like [`check`](Self::check), but also stops when `budget` says so.
    ///
    /// # Errors
    /// Names the first fact, lemma or conclusion that fails.
    pub fn check_within(&self, step: &Step, budget: &Budget) -> Result<(), Flaw> {
        let lemmas = step.proof().lemmas().len() as u64;
        let share = budget.portion(MOST_WORK.min(WORK_PER_STEP + WORK_PER_LEMMA * lemmas));
        let verdict = self.prove(step, &share);
        // The verdict stands even if this uses the budget up.
        let _ = budget.spend(share.spent());
        verdict
    }

    /// Makes the step's placements and eliminations, without checking it.
    pub fn apply(&mut self, step: &Step) {
        for conclusion in conclusions(step) {
            self.mirror.accept(conclusion);
        }
    }

    /// Whether every cell is filled.
    pub fn is_full(&self) -> bool {
        self.mirror.is_full()
    }

    fn prove(&self, step: &Step, budget: &Budget) -> Result<(), Flaw> {
        self.require_sensible_conclusions(step)?;
        let premises = Premises::confirm(&self.mirror, step.proof().facts())?;
        let mut prover = Prover::new(&self.mirror, premises, budget);
        for (number, lemma) in (1..).zip(step.proof().lemmas()) {
            for literal in lemma {
                self.mirror.require_candidate(literal.candidate)?;
            }
            let outcome = prover.rule_out(lemma);
            outcome.map_err(|failure| Flaw::unproved(format!("lemma {number}"), failure))?;
        }
        for conclusion in conclusions(step) {
            let outcome = prover.rule_out(&[!conclusion]);
            outcome.map_err(|failure| Flaw::unproved(flaw::quote(conclusion), failure))?;
        }
        Ok(())
    }

    fn require_sensible_conclusions(&self, step: &Step) -> Result<(), Flaw> {
        if step.effects().is_empty() {
            return Err(Flaw::NoConclusion);
        }
        for Literal { candidate, holds } in conclusions(step) {
            self.mirror.require_candidate(candidate)?;
            if holds && !self.mirror.allows(candidate) {
                return Err(Flaw::NotACandidate(candidate));
            }
        }
        Ok(())
    }
}

fn conclusions(step: &Step) -> impl Iterator<Item = Literal> {
    let claim = |holds| move |&candidate: &Candidate| Literal { candidate, holds };
    let placed = step.placements().iter().map(claim(true));
    placed.chain(step.eliminations().iter().map(claim(false)))
}
