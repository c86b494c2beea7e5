//! Driving through fog. Each digit may uncover more, so the strategies get a new puzzle after each.

use super::{Driven, Driver, Job, Leg};
use crate::{Effects, Observer, Outcome, Position, Run};

impl Driver<'_> {
    pub(super) fn drive_through_fog(
        self,
        start: &Position,
        leg: Leg<'_>,
        observer: &mut impl Observer,
    ) -> Driven {
        // What shows may have other solutions, so nothing may assume that there is one.
        let doubtful = Self {
            solution: None,
            ..self
        };
        let to_next_digit = Leg {
            ends_at_digit: true,
            ..leg
        };
        let mut so_far = Driven::at(start, self.chain.len());
        while let Some((seen, origins)) = so_far.run.end.through_fog() {
            let mut driven = doubtful.drive_leg(&seen, to_next_digit, observer);
            for step in &mut driven.steps {
                step.renumber_clues(|clue| origins[clue]);
            }
            let end = so_far.add(driven);
            so_far.run.end.follow(&seen, &end);

            let mut cells = seen.size().cells();
            let has_new_digit = cells.any(|cell| end.digit(cell) != seen.digit(cell));
            let goes_on = matches!(leg.job, Job::Trace | Job::Count(_))
                && so_far.run.outcome == Outcome::Stuck;
            if !(goes_on && has_new_digit) {
                return so_far;
            }
        }
        let rest = self.drive_leg(&so_far.run.end, leg, observer);
        so_far.run.end = so_far.add(rest);
        so_far
    }
}

impl Driven {
    pub(super) fn at(start: &Position, strategies: usize) -> Self {
        let run = Run {
            outcome: Outcome::Stuck,
            end: start.clone(),
            uses: vec![0; strategies],
            guesses: 0,
            has_searched_early: false,
        };
        Self {
            steps: Vec::new(),
            last_found: Effects::new(),
            run,
        }
    }

    /// Counts in the next leg, and returns where that ended.
    fn add(&mut self, Self { steps, run, .. }: Self) -> Position {
        self.steps.extend(steps);
        self.run.outcome = run.outcome;
        self.run.guesses += run.guesses;
        self.run.has_searched_early |= run.has_searched_early;
        for (total, uses) in self.run.uses.iter_mut().zip(run.uses) {
            *total += uses;
        }
        run.end
    }
}
