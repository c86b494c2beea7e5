//! How cycles and simple chains rank against each other.

use super::chain::{Statement, length_increment};
use super::graph::Pass;
use crate::deduction::Tenths;
use crate::layout::Candidate;

/// The start that wins every tie.
const FIRST: Candidate = Candidate::new(0, 0);

/// A place in the competition: lower wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Score {
    pub(super) rating: Tenths,
    /// In floating point, 6.6 + 0.6 and 6.6 + 0.8 fall just short of 7.2 and 7.4.
    exact: bool,
    complexity: u32,
    pass: Pass,
    start: Candidate,
    search: Method,
}

/// The searches from one candidate, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Method {
    Cycles,
    FromOn,
    FromOff,
}

impl Score {
    pub(super) fn of_cycle(pass: Pass, start: Candidate, strong_links: u32) -> Self {
        Self::new(pass, start, Method::Cycles, 2 * strong_links)
    }

    pub(super) fn of_chain(pass: Pass, assumption: Statement, strong_links: u32) -> Self {
        let (search, complexity) = match assumption.on {
            true => (Method::FromOn, 2 * strong_links + 2),
            false => (Method::FromOff, 2 * strong_links),
        };
        Self::new(pass, assumption.candidate, search, complexity)
    }

    /// No cycle or chain of `pass` with so many strong links does better.
    pub(super) fn at_best(pass: Pass, strong_links: u32) -> Self {
        Self::of_cycle(pass, FIRST, strong_links)
    }

    /// The same for chains from a candidate that is on.
    pub(super) fn at_best_from_on(pass: Pass, strong_links: u32) -> Self {
        Self::of_chain(
            pass,
            Statement {
                candidate: FIRST,
                on: true,
            },
            strong_links,
        )
    }

    fn new(pass: Pass, start: Candidate, search: Method, complexity: u32) -> Self {
        let base = match (pass, search) {
            (Pass::Mixed, _) => 70,
            (_, Method::Cycles) => 65,
            _ => 66,
        };
        let rating = base + length_increment(complexity);
        Self {
            rating,
            exact: !(base == 66 && matches!(rating, 72 | 74)),
            complexity,
            pass,
            start,
            search,
        }
    }
}
