//! Turns a reason into the variables that it rests on.

use pencilmark_core::DigitSet;

use super::literal::Var;
use super::propagate::State;
use super::trail::Reason;
use crate::conditions::Options;

impl State {
    /// Adds the variables whose values, by `reason`, decide `var`. All were set before `time`.
    #[inline]
    pub(super) fn explain(&mut self, var: Var, reason: Reason, time: u16, causes: &mut Vec<Var>) {
        let first = causes.len();
        let is_other = |other: &Var| *other != var;
        match reason {
            Reason::None => {}
            Reason::Rival(rival) => causes.push(rival),
            Reason::Group(group) => {
                let members = self.model.groups[group as usize].iter().copied();
                causes.extend(members.filter(is_other));
            }
            Reason::Clause(clause) => {
                let literals = self.clauses.get(clause).literals.iter();
                causes.extend(literals.map(|literal| literal.var()).filter(is_other));
            }
            Reason::Condition(number) => self.explain_condition(var, number, time, causes),
        }
        let is_earlier = |&cause: &Var| self.trail.origin(cause).time < time;
        debug_assert!(causes[first..].iter().all(is_earlier));
    }

    /// The condition can't be met with `var` true. Each other cell in turn gets back every
    /// digit that would not change that, and the digits that stay out are the causes.
    fn explain_condition(&mut self, var: Var, number: u32, time: u16, causes: &mut Vec<Var>) {
        let condition = &self.model.conditions[number as usize];
        let target = self.model.candidates[var.index()];
        let cells = condition.cells.iter().copied();
        let [mut options, mut widest] = [(); 2].map(|()| Options::with_capacity(cells.len()));
        for cell in cells.clone() {
            let (own, at_root) = match cell == target.cell {
                true => (DigitSet::of(target.digit), DigitSet::EMPTY),
                false => (self.options(cell, time), self.root_digits[cell.index()]),
            };
            options.push(own);
            widest.push(own | at_root);
        }
        self.work += condition.widen(&mut options, &widest);
        for ((cell, kept), widest) in cells
            .zip(options)
            .zip(widest)
            .filter(|((_, kept), widest)| kept != widest)
        {
            let vars = || self.model.vars_of(cell);
            let is_placed = |&(own, digit): &(Var, DigitSet)| {
                digit == kept
                    && self.trail.holds(own.is(true))
                    && self.trail.origin(own).time < time
            };
            // One digit that is placed makes a shorter clause than all the others that are gone.
            match vars().find(is_placed).filter(|_| widest.len() > 2) {
                Some((own, _)) => causes.push(own),
                None => {
                    causes.extend(vars().filter_map(|(own, digit)| {
                        (widest - kept).intersects(digit).then_some(own)
                    }))
                }
            }
        }
    }
}
