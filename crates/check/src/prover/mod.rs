//! Finds a contradiction among the premises: by propagation, then probing, then case splits.

mod clauses;

use std::collections::BTreeSet;

use pencilmark_core::{Budget, Candidate, Cell, DigitSet, Halt, Literal};

use crate::condition::Condition;
use crate::mirror::Mirror;
use crate::premises::Premises;
use clauses::{Claim, Clauses};

/// Why no contradiction was found.
pub(crate) enum Failure {
    /// These digits satisfy every premise.
    Example(Vec<Candidate>),
    Halted(Halt),
}

impl From<Halt> for Failure {
    fn from(halt: Halt) -> Self {
        Self::Halted(halt)
    }
}

pub(crate) struct Prover<'a> {
    mirror: &'a Mirror,
    budget: &'a Budget,
    clauses: Clauses<'a>,
    choices: Vec<Vec<usize>>,
    /// How many of `choices` the facts state.
    stated: usize,
    conditions: Vec<Condition<'a>>,
    /// By cell number: places in `conditions`.
    conditions_on: Vec<Vec<usize>>,
    /// The mark at which every condition was last seen to be possible.
    tested: Option<usize>,
}

impl<'a> Prover<'a> {
    pub(crate) fn new(mirror: &'a Mirror, premises: Premises<'a>, budget: &'a Budget) -> Self {
        let mut clauses = Clauses::new(mirror);
        for &slot in &premises.excluded {
            clauses.assume(Claim::new(slot, false));
        }
        for choice in &premises.choices {
            clauses.add(choice.iter().map(|&slot| Claim::new(slot, true)));
        }
        let mut conditions_on = vec![Vec::new(); mirror.cell_count()];
        for (index, condition) in premises.conditions.iter().enumerate() {
            for &cell in condition.cells() {
                conditions_on[mirror.number(cell)].push(index);
            }
        }
        Self {
            conditions_on,
            tested: None,
            mirror,
            budget,
            clauses,
            choices: premises.choices,
            stated: premises.stated,
            conditions: premises.conditions,
        }
    }

    /// Proves that `literals` can't all hold, and keeps that for later proofs.
    pub(crate) fn rule_out(&mut self, literals: &[Literal]) -> Result<(), Failure> {
        if !self.settle()? {
            return Ok(());
        }
        let mirror = self.mirror;
        let claim = |literal: &Literal| Claim::new(mirror.slot(literal.candidate), literal.holds);
        let mark = self.clauses.mark();
        for literal in literals {
            self.clauses.assume(claim(literal));
        }
        if self.settle()? && self.probe()? {
            self.split()?;
        }
        self.undo(mark);
        self.clauses.add(literals.iter().map(|own| !claim(own)));
        Ok(())
    }

    /// Draws every direct consequence. Returns false on a contradiction.
    fn settle(&mut self) -> Result<bool, Halt> {
        self.budget.spend(self.clauses.propagate())?;
        if self.clauses.is_contradictory() {
            return Ok(false);
        }
        for index in self.untested()? {
            let condition = &self.conditions[index];
            let cells = condition.cells().iter();
            let options: Vec<DigitSet> = cells.map(|&cell| self.options(cell)).collect();
            self.budget.spend(4 + 4 * options.len() as u64)?;
            if !condition.may_hold(&options, self.budget)? {
                // So that cases are split where the trouble is, and not in another clue.
                condition
                    .cells()
                    .iter()
                    .for_each(|&cell| self.clauses.blame_cell(cell));
                return Ok(false);
            }
        }
        self.tested = Some(self.clauses.mark());
        Ok(true)
    }

    /// The conditions whose cells have changed since they were tested.
    fn untested(&self) -> Result<Vec<usize>, Halt> {
        let Some(mark) = self.tested.filter(|_| !self.conditions.is_empty()) else {
            return Ok((0..self.conditions.len()).collect());
        };
        let cells: BTreeSet<usize> = self.clauses.cells_since(mark).collect();
        let touched = cells.iter().flat_map(|&cell| &self.conditions_on[cell]);
        let mut touched: Vec<usize> = touched.copied().collect();
        self.budget.spend(touched.len() as u64)?;
        touched.sort_unstable();
        touched.dedup();
        Ok(touched)
    }

    /// Goes back to a point at which everything had settled.
    fn undo(&mut self, mark: usize) {
        self.clauses.undo(mark);
        self.tested = Some(mark);
    }

    fn options(&self, cell: Cell) -> DigitSet {
        let digits = self.mirror.size().digits().iter();
        let slot = |digit| self.mirror.slot(Candidate::new(cell, digit));
        digits.filter(|&d| !self.is_false(slot(d))).collect()
    }

    fn is_true(&self, slot: usize) -> bool {
        self.clauses.holds(Claim::new(slot, true))
    }

    fn is_false(&self, slot: usize) -> bool {
        self.clauses.holds(Claim::new(slot, false))
    }

    /// Denies each slot that leads straight to a contradiction. Returns false if that leaves one.
    fn probe(&mut self) -> Result<bool, Halt> {
        let mut slots = self.choices.concat();
        slots.sort_unstable();
        slots.dedup();
        loop {
            let before = self.clauses.mark();
            self.budget.spend(slots.len() as u64)?;
            for &slot in &slots {
                if self.is_true(slot) || self.is_false(slot) {
                    continue;
                }
                let mark = self.clauses.mark();
                let survives = self.suppose(slot, true)?;
                self.undo(mark);
                if !survives && !self.suppose(slot, false)? {
                    return Ok(false);
                }
            }
            if self.clauses.mark() == before {
                return Ok(true);
            }
        }
    }

    fn suppose(&mut self, slot: usize, holds: bool) -> Result<bool, Halt> {
        self.clauses.assume(Claim::new(slot, holds));
        self.settle()
    }

    /// Succeeds if every case ends in a contradiction. Each level fills a cell, which bounds the depth.
    fn split(&mut self) -> Result<(), Failure> {
        loop {
            let Some(slot) = self.most_promising()? else {
                return Err(Failure::Example(self.clauses.true_candidates()));
            };
            let mark = self.clauses.mark();
            if self.suppose(slot, true)? {
                self.split()?;
            }
            self.undo(mark);
            if !self.suppose(slot, false)? {
                return Ok(());
            }
        }
    }

    /// A slot of an unmet choice that has few slots left, and has been in many contradictions.
    /// The stated choices come first, since a step may use only a few cells of a long clue.
    fn most_promising(&self) -> Result<Option<usize>, Halt> {
        let mut best = None;
        let mut work = 0;
        for (at, choice) in self.choices.iter().enumerate() {
            if at == self.stated && best.is_some() {
                break;
            }
            work += choice.len() as u64;
            if choice.iter().any(|&slot| self.is_true(slot)) {
                continue;
            }
            let open = choice.iter().copied().filter(|&slot| !self.is_false(slot));
            let blame = |slot: &usize| self.clauses.blame(*slot);
            let count = open.clone().count() as u64;
            let weight = 1 + open.clone().map(|slot| blame(&slot)).sum::<u64>();
            let promise = (weight << 16) / count.pow(3).max(1);
            best = best.max(open.max_by_key(blame).map(|slot| (promise, slot)));
        }
        self.budget.spend(work / 2)?;
        Ok(best.map(|(_, slot)| slot))
    }
}
