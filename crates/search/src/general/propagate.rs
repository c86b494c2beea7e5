//! Draws the consequences of the trail: singles, then learned clauses, then conditions.

use std::collections::VecDeque;

use pencilmark_core::{Candidate, Cell, DigitSet};
use wide::i16x8;

use super::clauses::Clauses;
use super::literal::{Lit, Var};
use super::model::{Membership, Model};
use super::trail::{Conflict, Reason, Trail};

#[derive(Debug)]
pub(super) struct State {
    pub(super) model: Model,
    pub(super) trail: Trail,
    pub(super) clauses: Clauses,
    /// By group: a bit for each member that has not been found false.
    pub(super) alive: Vec<u32>,
    /// Work that the budget has not heard of yet.
    pub(super) work: u64,
    /// How much of the trail has had its consequences drawn.
    propagated: usize,
    /// By cell: its digits that have not been found false.
    digits: Vec<DigitSet>,
    /// The same, as far as is known without a guess.
    pub(super) root_digits: Vec<DigitSet>,
    /// By cell and digit: its place on the trail, if it has been found false. It is -1 if it was never possible.
    lost_at: Vec<[[i16; 8]; 4]>,
    /// Room for a condition to work in.
    options: Vec<DigitSet>,
    /// The conditions whose cells have lost a digit since they were last looked at: the light ones, and the heavy.
    stale: [VecDeque<u32>; 2],
    is_stale: Vec<bool>,
}

impl State {
    pub(super) fn new(model: Model) -> Self {
        let all_alive = |members: &[Var]| (1 << members.len()) - 1;
        let conditions = model.conditions.len();
        let watched_slots = model.size.slots() * usize::from(conditions > 0);
        Self {
            trail: Trail::new(model.var_count()),
            clauses: Clauses::new(model.var_count()),
            alive: model.groups.iter().map(all_alive).collect(),
            work: (4 * model.var_count() + 100 * conditions) as u64,
            propagated: 0,
            digits: model.digits_by_cell(),
            root_digits: model.digits_by_cell(),
            lost_at: vec![[[-1; 8]; 4]; watched_slots],
            options: Vec::new(),
            stale: [(0..conditions as u32).collect(), VecDeque::new()],
            is_stale: vec![true; conditions],
            model,
        }
    }

    /// Accepts each group of one.
    pub(super) fn accept_singles(&mut self) {
        for members in self.model.groups.iter() {
            if let [only] = members
                && !self.trail.holds(only.is(true))
            {
                self.trail.push(only.is(true), Reason::None);
            }
        }
    }

    pub(super) fn propagate(&mut self) -> Result<(), Conflict> {
        loop {
            while let Some(&literal) = self.trail.literals().get(self.propagated) {
                self.propagated += 1;
                self.work += 2;
                if literal.is_positive() {
                    self.rule_out_rivals(literal.var())?;
                } else {
                    self.leave_groups(literal.var())?;
                }
                let (trail, work) = (&mut self.trail, &mut self.work);
                self.clauses.propagate(!literal, trail, work)?;
            }
            let [light, heavy] = &mut self.stale;
            let Some(condition) = light.pop_front().or_else(|| heavy.pop_front()) else {
                return Ok(());
            };
            self.is_stale[condition as usize] = false;
            self.enforce(condition)?;
        }
    }

    fn rule_out_rivals(&mut self, var: Var) -> Result<(), Conflict> {
        let reason = Reason::Rival(var);
        for &Membership { group, bit } in &self.model.memberships[var.index()] {
            let members = &self.model.groups[group as usize];
            let mut others = self.alive[group as usize] & !bit;
            while others != 0 {
                let rival = members[others.trailing_zeros() as usize];
                self.trail.imply(rival.is(false), reason)?;
                others &= others - 1;
            }
        }
        let mut rivals = self.model.rivals[var.index()].iter();
        rivals.try_for_each(|rival| self.trail.imply(rival.is(false), reason))
    }

    /// A group never empties: its last member is made true first, and can't then turn false.
    fn leave_groups(&mut self, var: Var) -> Result<(), Conflict> {
        // First, since a conflict below is explained by when each digit was lost.
        self.record_loss(self.model.candidates[var.index()]);
        for &Membership { group, bit } in &self.model.memberships[var.index()] {
            let alive = &mut self.alive[group as usize];
            *alive &= !bit;
            if alive.is_power_of_two() {
                let last = self.model.groups[group as usize][alive.trailing_zeros() as usize];
                self.trail.imply(last.is(true), Reason::Group(group))?;
            }
        }
        Ok(())
    }

    /// Takes a digit from its cell, and wakes the conditions that can tell.
    #[inline]
    fn record_loss(&mut self, lost: Candidate) {
        let (slot, index) = (lost.cell.index(), lost.digit.index());
        self.digits[slot].remove(lost.digit);
        if self.model.conditions.is_empty() {
            return;
        }
        self.lost_at[slot][index / 8][index % 8] = self.propagated as i16 - 1;
        if self.trail.level() == 0 {
            self.root_digits[slot] = self.digits[slot];
        }
        for watcher in self.model.conditions_on(lost.cell) {
            let is_stale = &mut self.is_stale[watcher.condition as usize];
            if !*is_stale && watcher.notices(lost.digit, self.digits[slot]) {
                *is_stale = true;
                self.stale[usize::from(watcher.is_heavy)].push_back(watcher.condition);
            }
        }
    }

    fn enforce(&mut self, number: u32) -> Result<(), Conflict> {
        let condition = &self.model.conditions[number as usize];
        let cells = condition.cells.iter();
        self.options.clear();
        self.options
            .extend(cells.map(|cell| self.digits[cell.index()]));
        self.work += 2 * self.options.len() as u64 + condition.narrow(&mut self.options);
        for (&cell, &after) in condition.cells.iter().zip(&self.options) {
            let before = self.digits[cell.index()];
            if before == after {
                continue;
            }
            let vars = self.model.vars_of(cell);
            for (var, _) in vars.filter(|&(_, digit)| digit.intersects(before - after)) {
                self.trail.imply(var.is(false), Reason::Condition(number))?;
            }
            // An empty cell is a conflict already, and would spoil the reasons for the cells after it.
            if after.is_empty() {
                break;
            }
        }
        Ok(())
    }

    /// What `cell` could hold when the trail was `time` long.
    #[inline(always)]
    pub(super) fn options(&self, cell: Cell, time: u16) -> DigitSet {
        let earlier = i16x8::splat(time.min(i16::MAX as u16) as i16 - 1);
        let mut lost_since = 0;
        for (eight, shift) in self.lost_at[cell.index()].into_iter().zip([0, 8, 16, 24]) {
            lost_since |= i16x8::from_array(eight).simd_gt(earlier).to_bitmask() << shift;
        }
        self.digits[cell.index()] | DigitSet::from_bits(lost_since)
    }

    /// Takes back all but the first `level` guesses, and shows `undo` each literal that goes with them.
    pub(super) fn unwind(&mut self, level: u16, mut undo: impl FnMut(Lit)) {
        if level == self.trail.level() {
            return;
        }
        self.trail.unwind(level, |literal| {
            if !literal.is_positive() {
                let regained = self.model.candidates[literal.var().index()];
                self.digits[regained.cell.index()].insert(regained.digit);
                for member in &self.model.memberships[literal.var().index()] {
                    self.alive[member.group as usize] |= member.bit;
                }
            }
            undo(literal);
        });
        self.propagated = self.trail.literals().len();
        for condition in self.stale.iter_mut().flat_map(|own| own.drain(..)) {
            self.is_stale[condition as usize] = false;
        }
    }
}
