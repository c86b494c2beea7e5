//! The competition among the forcing chains of one family.
//!
//! Counting an ancestry is slow, so it is done only for an entry that a lower bound leaves in the running.

use smallvec::SmallVec;

use super::ancestry::Ancestry;
use super::branch::{Agreement, Branch};
use super::chain::{Chain, Form, length_increment};
use super::links::{Id, Links};
use super::literal::Literal;
use super::{Family, Wanted};
use crate::layout::{Group, Span};

/// A place in the competition: lower wins. Within a family, the rating follows the complexity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Score {
    complexity: u32,
    argument: Argument,
    /// Where the first branch recorded the conclusion.
    position: usize,
}

/// What a deduction argues from, ordered as the scale ranks the kinds and then meets them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Argument {
    Double(Id),
    Cell(Group),
    /// A digit in a house, by its first place.
    Region(Id, Group),
    Contradiction {
        id: Id,
        off: bool,
    },
}

#[derive(Clone, Copy, Debug)]
struct Entry {
    score: Score,
    conclusion: Literal,
}

/// A statement at the end of a branch, which is named by its assumption.
#[derive(Clone, Copy)]
struct Tip {
    assumption: Literal,
    statement: Literal,
}

type Assumptions = SmallVec<[Literal; 9]>;

pub(super) struct Contest<'a> {
    links: &'a Links<'a>,
    family: Family,
    wanted: Wanted,
    /// The outcome of every assumption, by [`Literal::index`].
    branches: Vec<Branch<'a>>,
    /// The best entry for each conclusion, or for all together.
    leaders: Vec<Option<Entry>>,
    ancestry: Ancestry,
    agreement: Agreement,
    work: u64,
}

impl<'a> Contest<'a> {
    pub(super) fn new(
        links: &'a Links<'a>,
        family: Family,
        wanted: Wanted,
        branches: Vec<Branch<'a>>,
    ) -> Self {
        let slots = match wanted {
            Wanted::Best => 1,
            Wanted::All => branches.len(),
        };
        Self {
            links,
            family,
            wanted,
            branches,
            leaders: vec![None; slots],
            ancestry: Ancestry::default(),
            agreement: Agreement::default(),
            work: 0,
        }
    }

    pub(super) fn work(&self) -> u64 {
        self.work
    }

    /// The leaders as chains, best first.
    pub(super) fn winners(mut self) -> Vec<Chain> {
        let mut leaders: Vec<Entry> = self.leaders.iter().flatten().copied().collect();
        leaders.sort_unstable_by_key(|entry| entry.score);
        leaders.into_iter().map(|entry| self.chain(entry)).collect()
    }

    pub(super) fn enter_contradictions(&mut self, id: Id) {
        for on in [true, false] {
            let assumption = Literal { id, on };
            if self.branches[assumption.index()].conflict.is_some() {
                self.enter(
                    Argument::Contradiction { id, off: !on },
                    &[assumption],
                    assumption.negated(),
                );
            }
        }
    }

    /// Enters the doubles of a candidate, and the cases of the groups that it is the first of.
    pub(super) fn enter_agreements(&mut self, id: Id) {
        if self.family != Family::Multiple && self.links.cell_size(id) >= 3 {
            self.enter_common_outcome(Argument::Double(id));
        }
        for group in self.links.groups(id) {
            if self.links.size(group) >= 2 && self.links.members(group).next() == Some(id) {
                self.enter_common_outcome(match group.span() {
                    Span::Cell(_) => Argument::Cell(group),
                    Span::House(..) => Argument::Region(id, group),
                });
            }
        }
    }

    fn enter_common_outcome(&mut self, argument: Argument) {
        let assumptions = self.assumptions(argument);
        let mut branches = assumptions.iter().map(|it| &self.branches[it.index()]);
        let mut agreement = std::mem::take(&mut self.agreement);
        agreement.start_with(branches.next().expect("an argument has assumptions"));
        if branches.all(|branch| branch.is_wanted() && agreement.narrow(branch)) {
            agreement.literals().for_each(|conclusion| {
                // Most are too long, and this is the quickest way to see it.
                let fact = |it: &Literal| self.branches[it.index()].recorded_fact(conclusion.id);
                let at_least = assumptions.iter().map(|it| u32::from(fact(it).size));
                self.work += 1;
                if at_least.sum::<u32>() <= self.limit(argument, conclusion) {
                    self.enter(argument, &assumptions, conclusion);
                }
            });
        }
        self.agreement = agreement;
    }

    fn assumptions(&self, argument: Argument) -> Assumptions {
        match argument {
            Argument::Double(id) => [true, false]
                .into_iter()
                .map(|on| Literal { id, on })
                .collect(),
            Argument::Contradiction { id, off } => {
                SmallVec::from_slice(&[Literal { id, on: !off }])
            }
            Argument::Cell(group) | Argument::Region(_, group) => self
                .links
                .members(group)
                .map(|id| Literal { id, on: true })
                .collect(),
        }
    }

    #[inline]
    fn tips(
        &self,
        argument: Argument,
        assumptions: &[Literal],
        conclusion: Literal,
    ) -> SmallVec<[Tip; 9]> {
        let assumption = assumptions[0];
        match (argument, self.branches[assumption.index()].conflict) {
            (Argument::Contradiction { .. }, Some((id, _))) => {
                let tip = |on| Tip {
                    assumption,
                    statement: Literal { id, on },
                };
                SmallVec::from_slice(&[tip(true), tip(false)])
            }
            _ => assumptions
                .iter()
                .map(|&assumption| Tip {
                    assumption,
                    statement: conclusion,
                })
                .collect(),
        }
    }

    /// Where the leader is kept that an entry for `conclusion` must beat.
    #[inline]
    fn slot(&self, conclusion: Literal) -> usize {
        match self.wanted {
            Wanted::Best => 0,
            Wanted::All => conclusion.index(),
        }
    }

    /// The highest complexity with which an entry could still lead.
    #[inline]
    fn limit(&self, argument: Argument, conclusion: Literal) -> u32 {
        self.leaders[self.slot(conclusion)].map_or(u32::MAX, |Entry { score, .. }| {
            score.complexity - u32::from(score.argument < argument)
        })
    }

    fn enter(&mut self, argument: Argument, assumptions: &[Literal], conclusion: Literal) {
        let tips = self.tips(argument, assumptions, conclusion);
        let Some(complexity) = self.complexity(&tips, self.limit(argument, conclusion)) else {
            return;
        };

        let mut recorded = self.branches[assumptions[0].index()].recorded.iter();
        let position = recorded.position(|&id| id == conclusion.id).unwrap_or(0);
        let score = Score {
            complexity,
            argument,
            position,
        };
        let slot = self.slot(conclusion);
        if self.leaders[slot].is_none_or(|leader| score < leader.score) {
            self.leaders[slot] = Some(Entry { score, conclusion });
        }
    }

    /// The complexity of a deduction, unless it exceeds `limit`.
    fn complexity(&mut self, tips: &[Tip], limit: u32) -> Option<u32> {
        let at_least = |branch: &Branch<'_>, tip: &Tip| u32::from(branch.fact(tip.statement).size);
        let mut total: u32 = tips
            .iter()
            .map(|tip| at_least(&self.branches[tip.assumption.index()], tip))
            .sum();
        let mut measured = 0;
        for tip in tips {
            if total > limit {
                return None;
            }
            let branch = &mut self.branches[tip.assumption.index()];
            let bound = at_least(branch, tip);
            let size = branch.size(tip.statement, self.links, &mut self.ancestry);
            total += size - bound;
            measured += size;
        }
        self.work += u64::from(measured) / 4;
        if self.family.has_inner_chains() && measured <= limit {
            let mut chains = Vec::new();
            for tip in tips {
                let branch = &self.branches[tip.assumption.index()];
                branch.add_inner_chains(tip.statement, self.links, &mut self.ancestry, &mut chains);
            }
            measured += chains.iter().map(|chain| chain.complexity).sum::<u32>();
        }
        (measured <= limit).then_some(measured)
    }

    fn chain(&mut self, Entry { score, conclusion }: Entry) -> Chain {
        let tips = self.tips(
            score.argument,
            &self.assumptions(score.argument),
            conclusion,
        );
        let trace = |tip: Tip| {
            self.branches[tip.assumption.index()].trace(
                tip.statement,
                self.links,
                &mut self.ancestry,
            )
        };
        let conclusion = conclusion.statement(self.links);
        Chain {
            family: self.family,
            form: match score.argument {
                Argument::Double(_) => Form::Double,
                Argument::Cell(group) | Argument::Region(_, group) => Form::Cases(group),
                Argument::Contradiction { .. } => Form::Contradiction,
            },
            rating: self.family.base_rating() + length_increment(score.complexity),
            complexity: score.complexity,
            branches: tips.into_iter().map(trace).collect(),
            placement: conclusion.on.then_some(conclusion.candidate),
            eliminations: conclusion.eliminations(self.links.sheet),
        }
    }
}
