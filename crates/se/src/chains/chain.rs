//! A finished chain, and the rating of its length.

use std::sync::Arc;

use super::{Family, Pass};
use crate::deduction::{Deduction, Effect, Eliminations, Pattern, Tenths};
use crate::layout::{Candidate, Group};
use crate::patterns::Locked;
use crate::sheet::Worksheet;

/// That a candidate is true (on) or false (off).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Statement {
    pub(crate) candidate: Candidate,
    pub(crate) on: bool,
}

impl Statement {
    /// The candidates that this takes from its own cell.
    pub(super) fn eliminations(self, sheet: &Worksheet) -> Eliminations {
        let cell = sheet.members(Group::cell(self.candidate.cell()));
        cell.filter(|&member| (member == self.candidate) != self.on)
            .collect()
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Inference {
    pub(crate) statement: Statement,
    pub(crate) reason: Reason,
}

#[derive(Clone, Debug)]
pub(crate) enum Reason {
    Assumed,
    /// Off, because this candidate is on.
    Rival(Candidate),
    /// On, because the rest of the group is off.
    LastIn(Group),
    /// Off, by a deduction that becomes possible once these candidates are off.
    Lemma(Lemma, Vec<Candidate>),
}

/// A deduction made under an assumption.
#[derive(Clone, Debug)]
pub(crate) enum Lemma {
    Pattern(Locked),
    Chain(Arc<Chain>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    /// An assumption that leads back to itself.
    Cycle(Pass),
    /// An assumption that leads to its own negation.
    Simple(Pass),
    /// An assumption that leads to a statement and to its negation.
    Contradiction,
    /// A statement that follows whether a candidate is on or off.
    Double,
    /// A statement that follows from every member of the group.
    Cases(Group),
}

#[derive(Clone, Debug)]
pub(crate) struct Chain {
    pub(crate) family: Family,
    pub(crate) form: Form,
    pub(crate) rating: Tenths,
    pub(crate) complexity: u32,
    /// Each branch starts at its last statement and lists the ancestry breadth first.
    pub(crate) branches: Vec<Vec<Inference>>,
    /// The candidate that is proved true, if any.
    pub(crate) placement: Option<Candidate>,
    /// For a placement, the other candidates of its cell.
    pub(crate) eliminations: Eliminations,
}

impl Chain {
    pub(crate) fn into_deduction(self) -> Deduction {
        Deduction {
            rating: self.rating,
            effect: match self.placement {
                Some(candidate) => Effect::Place(candidate),
                None => Effect::Eliminate(self.eliminations.clone()),
            },
            pattern: Pattern::Chain(Box::new(self)),
        }
    }

    /// What it proves, unless it is a cycle.
    pub(crate) fn conclusion(&self) -> Statement {
        Statement {
            candidate: self.placement.unwrap_or_else(|| self.eliminations[0]),
            on: self.placement.is_some(),
        }
    }

    pub(crate) fn inferences(&self) -> impl DoubleEndedIterator<Item = &Inference> {
        self.branches.iter().flatten()
    }

    /// The groups whose lost candidates the scale counts as this chain's parents.
    pub(super) fn groups(&self) -> impl Iterator<Item = Group> {
        let cases = match self.form {
            Form::Cases(group) => Some(group),
            _ => None,
        };
        let links = self
            .inferences()
            .filter_map(|inference| match inference.reason {
                Reason::LastIn(group) => Some(group),
                Reason::Rival(rival) if matches!(self.form, Form::Cycle(_)) => {
                    Group::shared(rival, inference.statement.candidate)
                }
                _ => None,
            });
        cases.into_iter().chain(links)
    }

    /// Whether both list the same statements in the same order.
    pub(crate) fn is_same_as(&self, other: &Self) -> bool {
        let same_branch = |(ours, theirs): (&Vec<Inference>, &Vec<Inference>)| {
            ours.len() == theirs.len()
                && ours
                    .iter()
                    .zip(theirs)
                    .all(|(a, b)| a.statement == b.statement)
        };
        self.branches.len() == other.branches.len()
            && self.branches.iter().zip(&other.branches).all(same_branch)
    }
}

/// What a chain's complexity adds to its rating: a tenth for passing each of
/// the limits 2 + 4, 2 + 6, 2 + 8, 2 + 12, 2 + 16, 2 + 24 and so on.
pub(super) fn length_increment(complexity: u32) -> Tenths {
    let Some(length) = complexity.checked_sub(3).filter(|&length| length >= 4) else {
        return 0;
    };
    let doublings = length.ilog2();
    let past_halfway = length >> (doublings - 1) & 1;
    (2 * doublings - 3 + past_halfway) as Tenths
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_limit_adds_a_tenth() {
        let limits = [
            6, 8, 10, 14, 18, 26, 34, 50, 66, 98, 130, 194, 258, 386, 514, 770, 1026, 1538,
        ];
        assert_eq!(length_increment(2), 0);
        for (tenths, limit) in (0..).zip(limits) {
            assert_eq!(length_increment(limit), tenths);
            assert_eq!(length_increment(limit + 1), tenths + 1);
        }
    }
}
