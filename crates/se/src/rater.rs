//! The numbers alone: the solving path is walked, and nothing is explained.

use std::ops::ControlFlow;

use pencilmark_core::{Budget, Halt, Position, Rating, Solution};

use super::chains::{Context, Family, Memo, Query, Subject, Wanted};
use super::changes::Baseline;
use super::deduction::{Deduction, Effect, Tenths};
use super::downhill::is_downhill;
use super::meter::Meter;
use super::patterns::singles;
use super::ratings::{Peak, Ratings};
use super::sheet::Worksheet;
use super::technique::TECHNIQUES;

/// The work of scanning for a step's patterns, for each technique tried.
const SCAN_COST: u64 = 20;

/// Why a position has no ratings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unrated {
    /// The grid is of another size, or has other rules.
    #[error("the Sudoku Explainer scale covers only classic 9×9 puzzles")]
    NotClassic,
    /// The budget stopped the work.
    #[error(transparent)]
    Halted(#[from] Halt),
}

/// Rates a puzzle whose one solution is known already.
///
/// The `pencilmark` crate's `Engine::rate_se` finds the solution first.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Rater<'a> {
    solution: &'a Solution,
    budget: Option<&'a Budget>,
}

impl<'a> Rater<'a> {
    /// Vouches that the puzzle has this solution and no other. If not, the numbers mean nothing.
    pub fn new(solution: &'a Solution) -> Self {
        Self {
            solution,
            budget: None,
        }
    }

    /// Stops when `budget` says so.
    pub fn budget(mut self, budget: &'a Budget) -> Self {
        self.budget = Some(budget);
        self
    }

    /// The ratings of `position`.
    ///
    /// # Errors
    /// Off classic 9×9, or if the budget stops the work.
    pub fn rate(self, position: &Position) -> Result<Ratings, Unrated> {
        self.walk(position, Ratings::BEYOND_THE_SCALE)
    }

    /// The ratings of `position`, unless its ER is above `ceiling`.
    ///
    /// Techniques that rate higher are never tried, so a low ceiling makes light of a hard puzzle.
    ///
    /// # Errors
    /// Off classic 9×9, or if the budget stops the work.
    pub fn rate_up_to(
        self,
        position: &Position,
        ceiling: Rating,
    ) -> Result<Option<Ratings>, Unrated> {
        let ratings = self.walk(position, ceiling)?;
        Ok((ratings.er() <= ceiling).then_some(ratings))
    }

    /// Follows the path to its end, or to a step above `ceiling`.
    fn walk(self, position: &Position, ceiling: Rating) -> Result<Ratings, Unrated> {
        if !position.rules().is_classic() {
            return Err(Unrated::NotClassic);
        }
        let unlimited = Budget::unlimited();
        let mut finder = StepFinder {
            context: Context {
                meter: &Meter::new(self.budget.unwrap_or(&unlimited)),
                memo: &Memo::default(),
            },
            solution: self.solution,
            ceiling,
            fruitless: [Baseline::default(); _],
        };
        let mut sheet = Worksheet::of_position(position);
        let mut ratings = Ratings::default();
        // Once EP is known, steps up to this rating can change nothing but the board.
        let mut settled = 0;
        while sheet.empty() != 0 && ratings.er() <= ceiling {
            let Some(step) = finder.next_step(&sheet, settled)? else {
                ratings.record(Peak::STUCK, true);
                break;
            };
            ratings.record(Peak::of(&step), matches!(step.effect, Effect::Place(_)));
            step.apply(&mut sheet);
            if ratings.has_pearl() {
                // The proof seldom succeeds where it has failed, short of a new peak or a forcing chain.
                let is_milestone =
                    step.rating > settled || step.rating >= Family::Nishio.base_rating();
                settled = ratings.er().tenths();
                singles::exhaust(&mut sheet, settled);
                if is_milestone && is_downhill(&sheet, settled, finder.context.meter)? {
                    break;
                }
            }
        }
        Ok(ratings)
    }
}

/// Picks the steps of one path.
struct StepFinder<'a> {
    context: Context<'a>,
    solution: &'a Solution,
    ceiling: Rating,
    /// For each technique, the last board on which it found nothing.
    fruitless: [Baseline; TECHNIQUES.len()],
}

impl StepFinder<'_> {
    /// The one deduction of the first technique that offers any, short of those above the ceiling.
    ///
    /// Among steps that rate no more than `settled`, any will do that leads to the same position.
    fn next_step(&mut self, sheet: &Worksheet, settled: Tenths) -> Result<Option<Deduction>, Halt> {
        let subject = Subject::new(sheet);
        let techniques = TECHNIQUES
            .iter()
            .take_while(|technique| technique.floor() <= self.ceiling.tenths());
        let mut step = None;
        let mut work = 0;
        for (technique, fruitless) in techniques.zip(&mut self.fruitless) {
            if technique.is_moot_at(settled) {
                continue;
            }
            let query = Query {
                wanted: Wanted::Best,
                changes: fruitless.changes(sheet),
                solution: Some(self.solution),
            };
            technique.find(&subject, query, self.context, &mut |deduction| {
                step = Some(deduction);
                ControlFlow::Break(())
            })?;
            work += SCAN_COST;
            if step.is_some() {
                break;
            }
            *fruitless = Baseline::of(sheet);
        }
        self.context.meter.spend(work)?;
        Ok(step)
    }
}
