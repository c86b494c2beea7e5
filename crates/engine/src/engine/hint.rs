//! Help from where the player is, by degrees.

use pencilmark_core::{
    Budget, Candidate, Driver, Halt, House, HouseKind, Pattern, Position, Sentence, Solution, Step,
    sentence,
};

use serde::{Deserialize, Serialize};

use super::focus::Focus;
use super::replay::Replay;
use super::story::first_insight;
use super::{Engine, Error, Mistake, Repair, solution_ahead_of};
use crate::strategy_name;

/// The work of looking ahead to the next digit. Only the hardest or largest puzzles need more.
const WORK_TO_LOOK_AHEAD: u64 = 150_000_000;

/// A setter's first digit is often far off, and the first insight comes long before it.
const WORK_TO_LOOK_AHEAD_IN_A_VARIANT: u64 = 30_000_000;
/// Finding the wrong digit takes a search for each one, which on a large grid could go on for hours.
const WORK_TO_DIAGNOSE: u64 = 500_000_000;

/// What a player should do next.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(
    clippy::large_enum_variant,
    reason = "a hint is usually a step, and never stored in bulk"
)]
pub enum Hint {
    /// Put this right first.
    Mistake(Mistake),
    /// The first step of the easiest way to the next digit.
    Step(Step),
    /// Nothing is left to do.
    Solved,
    /// No strategy of the chain finds anything.
    Stuck,
}

/// How much a hint gives away.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
pub enum HintLevel {
    /// Only where to look.
    Nudge,
    /// Also what to look for.
    Technique,
    /// The whole step.
    #[default]
    Full,
}

impl Engine {
    /// The first mistake in `position`, or else the first step of the easiest way to the next digit.
    ///
    /// An easier step that the next digit doesn't need is passed over. If the chain reaches no
    /// digit, or none in a second or two, the hint is simply its easiest step.
    /// In a variant it is the first step that does more than restate a rule, together with the
    /// bookkeeping that it needs.
    /// A puzzle with several solutions still gets the steps that hold in all of them.
    ///
    /// # Errors
    /// If the puzzle has no solution, [fog](Error::Fogbound) hides too much, or the budget stops the search.
    pub fn hint(&self, position: &Position) -> Result<Hint, Error> {
        let (seen, budget) = (position.uncovered(), self.fresh_budget());
        // No fog lifts before the next digit, so the whole way to it lies in what shows now.
        let look = |driver: Driver<'_>| match position.is_in_fog() {
            true => self.first_useful_step(self.driver(&budget), &seen),
            false => self.first_useful_step(driver, position),
        };
        match self.look_at(position, look) {
            Ok(Some(step)) => Ok(Hint::Step(position.adopt(step))),
            Ok(None) if seen.is_full() => Ok(Hint::Solved),
            Ok(None) if position.is_in_fog() => Err(Error::Fogbound),
            Ok(None) => Ok(Hint::Stuck),
            Err(Error::Mistaken(mistakes)) => Ok(Hint::Mistake(mistakes[0])),
            Err(error) => Err(error),
        }
    }

    /// The wrong digits of `position`, and then its wrongly erased candidates.
    ///
    /// If the puzzle itself has no solution, its givens and pencil marks are doubted too.
    ///
    /// # Errors
    /// If the puzzle has no solution and no one explanation is the simplest, or the budget stops the search.
    pub fn mistakes(&self, position: &Position) -> Result<Vec<Mistake>, Error> {
        match single_solution(position, &self.fresh_budget()) {
            Ok(_) => Ok(Vec::new()),
            Err(Error::Mistaken(mistakes)) => Ok(mistakes),
            Err(error) => Err(error),
        }
    }

    /// For each strategy of the chain, the simplest step to each conclusion that it can reach from `position`.
    ///
    /// # Errors
    /// If the puzzle has no solution, the position has a mistake, or the budget stops the search.
    pub fn all_steps(&self, position: &Position) -> Result<Vec<Step>, Error> {
        self.look_at(position, |driver| driver.all_steps(position))
    }

    fn first_useful_step(
        &self,
        driver: Driver<'_>,
        start: &Position,
    ) -> Result<Option<Step>, Halt> {
        let replay = Replay::new(self);
        let easiest = match driver.next_step(start)? {
            Some(step) if step.placements().is_empty() && replay.has_singles() => step,
            other => return Ok(other),
        };
        let is_plain = start.rules().is_plain();
        let work = match is_plain {
            true => WORK_TO_LOOK_AHEAD,
            false => WORK_TO_LOOK_AHEAD_IN_A_VARIANT,
        };
        let (budget, replay) = (self.budget().portion(work), replay.within(work));
        let mut position = start.clone();
        position.apply(easiest.effects());
        let mut way = driver.budget(&budget).way_to_a_digit(&position);
        way.insert(0, easiest.clone());

        let has_new_digit = |position: &Position| {
            let mut cells = start.size().all_cells();
            cells.any(|cell| position.digit(cell) != start.digit(cell))
        };
        let needed = replay.trimmed(start, replay.beyond_singles(&way), has_new_digit);
        let step = if is_plain {
            needed.first().map(|&step| step.clone())
        } else {
            let told = replay.with_singles(start, &needed);
            let way = told.split(|step| replay.is_single(step)).next();
            first_insight(start, way.unwrap_or_default())
        };
        Ok(step.or(Some(easiest)))
    }

    fn look_at<T>(
        &self,
        position: &Position,
        look: impl FnOnce(Driver<'_>) -> Result<T, Halt>,
    ) -> Result<T, Error> {
        let budget = self.fresh_budget();
        let driver = self.driver(&budget);
        Ok(match single_solution(position, &budget)? {
            Some(solution) => look(driver.unique_solution(&solution))?,
            None => look(driver)?,
        })
    }
}

/// The puzzle's solution, or `None` if it has several and the position still leads to one.
fn single_solution(position: &Position, budget: &Budget) -> Result<Option<Solution>, Error> {
    match solution_ahead_of(position, budget) {
        Err(Error::MultipleSolutions(_)) => match pencilmark_search::count(position, 1, budget)? {
            0 => Err(Error::unsolvable(position)),
            _ => Ok(None),
        },
        Err(Error::NoSolution(reason)) => Err(diagnosis(position, reason, budget)?),
        other => other.map(Some),
    }
}

/// What went wrong in a puzzle with no solution: its mistakes, or else the digits to doubt.
fn diagnosis(position: &Position, mut reason: Sentence, budget: &Budget) -> Result<Error, Halt> {
    let (puzzle, budget) = (position.puzzle(), budget.portion(WORK_TO_DIAGNOSE));
    let repairs = match Mistake::infer(position, &budget) {
        Ok(Some(mistakes)) => return Ok(Error::Mistaken(mistakes)),
        Ok(None) => Repair::all(puzzle, &budget),
        Err(halt) => Err(halt),
    };
    let repairs = match repairs {
        Err(Halt::OutOfWork) => Vec::new(),
        repairs => repairs?,
    };
    let is_suspect = |given: &Candidate| repairs.iter().any(|fix| fix.cell == given.cell);
    let name = |Candidate { cell, digit }| sentence!("the {digit} in {cell}", digit, cell);
    let suspects: Vec<Sentence> = puzzle.givens().filter(is_suspect).map(name).collect();
    if !suspects.is_empty() {
        reason.push("; the wrong digit may be ");
        reason.push(Sentence::or(suspects));
    }
    Ok(Error::NoSolution(reason))
}

impl Hint {
    /// The hint in words that give away no more than `level`.
    pub fn words(&self, level: HintLevel) -> Sentence {
        match (self, level) {
            (Self::Solved, _) => "The puzzle is solved.".into(),
            (Self::Stuck, _) => "None of these strategies finds a step here.".into(),
            (Self::Mistake(mistake), _) => mistake_words(*mistake, level),
            (Self::Step(step), HintLevel::Full) => step.sentence().clone(),
            (Self::Step(step), HintLevel::Nudge) => Focus::of(step).words(),
            (Self::Step(step), HintLevel::Technique) => {
                let name = strategy_name(step.strategy()).to_owned();
                sentence!(
                    "{nudge} The technique is: {name}.",
                    nudge = Focus::of(step).words(),
                    name
                )
            }
        }
    }

    /// What a picture of `position` can show without giving away more than [`words`](Self::words).
    pub fn pattern(&self, level: HintLevel, position: &Position) -> Pattern {
        match (self, level) {
            (Self::Solved | Self::Stuck, _) => Pattern::new(),
            (Self::Step(step), HintLevel::Full) => step.pattern().clone(),
            (Self::Step(step), _) => Focus::of(step).pattern(position),
            (Self::Mistake(mistake), HintLevel::Full) => {
                Focus::Cells(vec![mistake.cell()]).pattern(position)
            }
            (Self::Mistake(mistake), _) => {
                let (row, cells) = (mistake.cell().row(), position.size().cells());
                match position.rules().board().is_square() {
                    true => Focus::House(House::new(HouseKind::Row, row)).pattern(position),
                    false => Focus::Cells(cells.filter(|own| own.row() == row).collect())
                        .pattern(position),
                }
            }
        }
    }
}

fn mistake_words(mistake: Mistake, level: HintLevel) -> Sentence {
    let cell = mistake.cell();
    let row = House::new(HouseKind::Row, cell.row());
    match (mistake, level) {
        (_, HintLevel::Full) => sentence!("There is a mistake: {it}.", it = mistake.sentence()),
        (_, HintLevel::Nudge) => sentence!("There is a mistake in {row}.", row),
        (Mistake::WrongDigit(_), _) => {
            sentence!("There is a mistake: a digit in {row} is wrong.", row)
        }
        (Mistake::ErasedCandidate(_), _) => {
            sentence!(
                "There is a mistake: a candidate was wrongly erased from {cell}.",
                cell
            )
        }
    }
}
