//! What a finder reports: enough to rate a step, and to explain it if asked.

use std::ops::ControlFlow;

use smallvec::SmallVec;

use super::chains::Chain;
use super::layout::{Candidate, House};
use super::patterns::{Aligned, Grave, Locked, UniqueLoop, Wing};
use super::sheet::Worksheet;

/// A rating in tenths.
pub(crate) type Tenths = u8;

pub(crate) type Eliminations = SmallVec<[Candidate; 8]>;

/// Receives deductions, best first, until it breaks.
pub(crate) type Visit<'a> = &'a mut dyn FnMut(Deduction) -> ControlFlow<()>;

#[derive(Clone, Debug)]
pub(crate) struct Deduction {
    pub(crate) rating: Tenths,
    pub(crate) effect: Effect,
    pub(crate) pattern: Pattern,
}

#[derive(Clone, Debug)]
pub(crate) enum Effect {
    Place(Candidate),
    Eliminate(Eliminations),
}

#[derive(Clone, Debug)]
pub(crate) enum Pattern {
    FullHouse(House),
    HiddenSingle(House),
    NakedSingle,
    Locked(Locked),
    /// A pattern that would leave a hidden single in the house.
    Direct(Locked, House),
    Wing(Wing),
    UniqueLoop(Box<UniqueLoop>),
    Grave(Box<Grave>),
    Aligned(Box<Aligned>),
    Chain(Box<Chain>),
}

impl Deduction {
    pub(crate) fn placing(candidate: Candidate, rating: Tenths, pattern: Pattern) -> Self {
        Self {
            rating,
            effect: Effect::Place(candidate),
            pattern,
        }
    }

    /// A pattern that changes nothing is no deduction.
    pub(crate) fn eliminating(
        candidates: impl IntoIterator<Item = Candidate>,
        rating: Tenths,
        pattern: impl FnOnce() -> Pattern,
    ) -> Option<Self> {
        let candidates: Eliminations = candidates.into_iter().collect();
        (!candidates.is_empty()).then(|| Self {
            rating,
            effect: Effect::Eliminate(candidates),
            pattern: pattern(),
        })
    }

    pub(crate) fn apply(&self, sheet: &mut Worksheet) {
        match &self.effect {
            Effect::Place(candidate) => sheet.place(*candidate),
            Effect::Eliminate(candidates) => {
                candidates.iter().for_each(|&gone| sheet.eliminate(gone))
            }
        }
    }
}

/// Passes on a deduction, if there is one.
pub(crate) fn offer(deduction: Option<Deduction>, visit: Visit<'_>) -> ControlFlow<()> {
    deduction.map_or(ControlFlow::Continue(()), visit)
}
