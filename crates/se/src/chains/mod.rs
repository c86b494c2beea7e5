//! Chains: what follows from assuming that a candidate is true or false.
//!
//! The scale rates a chain by the first derivation of each statement, not the shortest,
//! so every search here keeps the scale's order. Speed comes from filters and bounds
//! that never change which chain wins.
//!
//! - Cycles and simple chains: [`simple`] surveys a [`graph`] with [`reach`], then follows the
//!   promising starts with a [`tree`]. The best [`score`] wins. A [`sweep`] needs only the survey.
//! - Forcing chains: [`forcing`] has [`propagate`] grow a [`branch`] from each assumption, with
//!   the aids of [`nested`] at the higher levels, and enters what they show in a [`contest`],
//!   which the shortest [`ancestry`] wins.

mod ancestry;
mod branch;
mod chain;
mod contest;
mod forcing;
mod graph;
mod lanes;
mod links;
mod literal;
mod memo;
mod nested;
mod propagate;
mod reach;
mod score;
mod simple;
mod sweep;
mod tree;

pub(super) use chain::{Chain, Form, Inference, Lemma, Reason, Statement};
pub(super) use graph::Pass;
pub(super) use links::Subject;
pub(super) use memo::Memo;
pub(super) use sweep::refutable;

use pencilmark_core::{Halt, Solution};

use super::changes::Changes;
use super::deduction::Tenths;
use super::meter::Meter;

/// A kind of chain search. All the chains of one family compete.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Family {
    /// Cycles and simple chains.
    Simple,
    /// Dynamic contradictions on one digit.
    Nishio,
    /// Cell and region chains on the unchanged position.
    Multiple,
    /// Dynamic chains, with the aids of levels 0 to 3.
    Dynamic(u8),
    /// Level 4: dynamic chains within dynamic chains, the inner ones of this level.
    Nested(u8),
}

impl Family {
    /// The rating before length is counted. Simple chains have several, of which this is the lowest.
    pub(super) fn base_rating(self) -> Tenths {
        match self {
            Self::Simple => 65,
            Self::Nishio => 75,
            Self::Multiple => 80,
            Self::Dynamic(level) => 85 + 5 * level,
            Self::Nested(_) => 105,
        }
    }
}

/// How many chains a search should return.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Wanted {
    Best,
    /// The best for each set of eliminations.
    All,
}

/// What one search is asked for, and what is known that can spare it work.
#[derive(Clone, Copy)]
pub(super) struct Query<'a> {
    pub(super) wanted: Wanted,
    pub(super) changes: Changes,
    /// An assumption that agrees with it can't end in a contradiction.
    pub(super) solution: Option<&'a Solution>,
}

impl Query<'_> {
    /// Every chain of a hypothetical board, which may have no solution.
    const INNER: Self = Self {
        wanted: Wanted::All,
        changes: Changes::EVERYTHING,
        solution: None,
    };
}

/// What every chain search draws on.
#[derive(Clone, Copy)]
pub(super) struct Context<'a> {
    pub(super) meter: &'a Meter<'a>,
    pub(super) memo: &'a Memo,
}

/// The chains of `family` on the board of `subject`, best first.
pub(super) fn find(
    subject: &Subject<'_>,
    family: Family,
    query: Query<'_>,
    context: Context<'_>,
) -> Result<Vec<Chain>, Halt> {
    let mut chains = match family {
        Family::Simple => simple::find(subject.sheet, query.wanted, context.meter)?,
        _ => forcing::find(subject.links(), family, query, context)?,
    };
    if chains.len() > 1 {
        let mut seen = std::collections::BTreeSet::new();
        chains.retain(|chain| {
            let mut eliminations = chain.eliminations.clone();
            eliminations.sort();
            seen.insert(eliminations)
        });
    }
    Ok(chains)
}
