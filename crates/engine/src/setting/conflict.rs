//! Why a puzzle has no solution: a few of its pieces that contradict each other, and the steps that show it.
//!
//! Each piece goes if the strategies still find a contradiction without it. The easiest tier that
//! can has the first go. Harder ones get theirs only while the set is large, since they take longer to follow.

use pencilmark_core::clues::Form;
use pencilmark_core::{
    Budget, Chain, Clue, Driver, Grade, Halt, Outcome, Pace, Position, Puzzle, Sentence, Step,
};

use super::{Piece, solutions};
use crate::engine::{dead_end, steps_for_facts};

/// The work for one test. A piece stays if it takes more to show that it can go.
const WORK_FOR_A_TEST: u64 = 10_000_000;
const WORK_TO_SHRINK: u64 = 200_000_000;

/// So few pieces can be taken in at a glance.
const SMALL: usize = 10;

/// Pieces of a puzzle that can't all hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Conflict {
    /// The grid with only those pieces, from which the steps go.
    pub start: Position,
    /// The steps that lead to the contradiction. There are none if it is there from the start.
    pub steps: Vec<Step>,
    /// What is impossible after the steps: "no digit fits in r4c5".
    pub ending: Sentence,
}

impl Conflict {
    /// `puzzle` must have no solution. There is no conflict to show if `chain` can't find that out.
    pub(super) fn of(
        puzzle: &Puzzle,
        chain: &Chain,
        budget: &Budget,
    ) -> Result<Option<Self>, Halt> {
        // A full house would no longer be one once the steps that lead nowhere are left out.
        let chain = chain.filter(|info| info.id() != "full-house");
        let (mut core, mut enough) = (puzzle.clone(), None);
        let to_shrink = budget.portion(WORK_TO_SHRINK);
        for &tier in Grade::ALL {
            if enough.is_some() && (tier > Grade::Expert || Piece::all(&core).len() <= SMALL) {
                break;
            }
            let chain = chain.filter(|info| info.grade().is_none_or(|own| own <= tier));
            if enough.is_none() && !refutes(&chain, &core, budget, u64::MAX)? {
                continue;
            }
            // What has gone when the work runs out stays gone.
            let is_whole = shrink(&mut core, &chain, &to_shrink).is_ok();
            enough = Some(chain);
            if !is_whole {
                break;
            }
        }
        enough.map_or(Ok(None), |chain| Self::explain(core.into(), &chain, budget))
    }

    fn explain(start: Position, chain: &Chain, budget: &Budget) -> Result<Option<Self>, Halt> {
        let trace = Driver::new(chain).budget(budget).trace(&start);
        budget.check()?;
        let mut position = start.clone();
        for taken in 0..=trace.steps().len() {
            if let Some((facts, ending)) = dead_end(&position) {
                let steps = steps_for_facts(&start, &trace.steps()[..taken], facts);
                return Ok(Some(Self {
                    start,
                    steps,
                    ending,
                }));
            }
            if let Some(step) = trace.steps().get(taken) {
                position.apply(step.effects());
            }
        }
        Ok(None)
    }

    /// The givens and clues at fault. Changing one of them ends this contradiction, though there may be others.
    pub fn pieces(&self) -> Vec<Piece> {
        Piece::all(self.start.puzzle())
    }
}

fn shrink(core: &mut Puzzle, chain: &Chain, budget: &Budget) -> Result<(), Halt> {
    let mut pieces = Piece::all(core);
    pieces.sort_by_cached_key(|piece| !has_form(piece, Form::Grid));
    for piece in pieces {
        // Under a negative rule a missing mark is a clue too, and one that the puzzle doesn't have.
        let is_negative = |clue: &Clue| clue.info().form() == Form::Grid && !clue.is_variant();
        if has_form(&piece, Form::Edge) && core.rules().clues().iter().any(is_negative) {
            continue;
        }
        if let Some(rest) = piece.removed_from(core)
            && refutes(chain, &rest, budget, WORK_FOR_A_TEST)?
        {
            *core = rest;
        }
    }
    Ok(())
}

fn has_form(piece: &Piece, form: Form) -> bool {
    matches!(piece, Piece::Clue(clue) if clue.info().form() == form)
}

/// Whether `chain` comes to a dead end, within this much `work`.
fn refutes(chain: &Chain, puzzle: &Puzzle, budget: &Budget, work: u64) -> Result<bool, Halt> {
    let (start, portion) = (Position::from(puzzle.clone()), budget.portion(work));
    // The slower strategies would search long and in vain on a grid that has solutions.
    let is_refuted = dead_end(&start).is_some()
        || (solutions(&start, 1, &portion) == Ok(Vec::new()) && {
            let run = Driver::new(chain)
                .budget(&portion)
                .run(&start, Pace::OneStep);
            !matches!(run.outcome(), Outcome::Halted(_)) && dead_end(run.end()).is_some()
        });
    budget.spend(portion.spent()).map(|()| is_refuted)
}
