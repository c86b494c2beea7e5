//! Practice: a position that needs one technique, and a judge of the player's tries.

mod positions;
mod reason;

use pencilmark_core::{
    Budget, Candidate, Chain, Driver, Effects, Halt, Info, Literal, Position, Sentence, Solution,
    Step, sentence,
};

pub use reason::Reason;

use crate::engine::solution_ahead_of;
use crate::{Error, UnknownStrategy, catalogue, chains, lesson, strategies, strategy_info};

/// A try is a digit in a cell, so the techniques that find shades, doublers and regions have only their lessons.
const ON_UNKNOWNS: [&str; 4] = [
    "doubler-count",
    "yin-yang-pattern",
    "drawn-region-digits",
    "area-reach",
];

/// A position in which nothing easier than one technique helps.
#[derive(Clone, Debug)]
pub struct Practice {
    /// The technique.
    pub technique: &'static Info,
    /// The position, with every candidate that is left.
    pub position: Position,
    solution: Solution,
    /// The technique's simplest step. There may be others.
    pub answer: Step,
}

/// Why there is nothing to practise.
#[derive(Debug, thiserror::Error)]
pub enum NoPractice {
    /// No strategy has that id.
    #[error(transparent)]
    Unknown(#[from] UnknownStrategy),
    /// The technique with this name has no position, or finds nothing in the one given.
    #[error("there is no position in which to practise {0}")]
    NoPosition(&'static str),
    /// The position is not sound, or the budget stopped the work.
    #[error(transparent)]
    Engine(#[from] Error),
}

/// What came of a try.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The technique shows it, by this step.
    Right(Box<Step>),
    /// It is true, but the technique does not show it.
    Unfounded(Reason),
    /// It is false.
    Wrong(Reason),
    /// The position does not have this candidate.
    NoCandidate(Candidate),
}

impl Practice {
    /// The techniques to offer, easiest first.
    pub fn techniques() -> Vec<Info> {
        let logic = chains::logic(&strategies::human());
        let offered = logic.infos().filter(|it| !ON_UNKNOWNS.contains(&it.id()));
        offered.copied().collect()
    }

    /// A position for the strategy with this id. The same seed gives the same one.
    pub fn new(id: &str, seed: u64, budget: &Budget) -> Result<Self, NoPractice> {
        let (id, example) = example_of(id)?;
        Self::at(id, positions::another(id, &example, seed, budget), budget)
    }

    /// The technique's worked example, which was chosen to be easy to follow.
    pub fn example(id: &str, budget: &Budget) -> Result<Self, NoPractice> {
        let (id, example) = example_of(id)?;
        Self::at(id, example, budget)
    }

    /// Practice on a position of your own, such as one that [`new`](Self::new) gave earlier.
    pub fn at(id: &str, position: Position, budget: &Budget) -> Result<Self, NoPractice> {
        let technique = strategy_info(id)?;
        let solution = solution_ahead_of(&position, budget)?;
        let chain = chain_of(technique);
        let driver = Driver::new(&chain)
            .budget(budget)
            .unique_solution(&solution);
        let answer = driver.next_step(&position).map_err(Error::from)?;
        Ok(Self {
            answer: answer.ok_or(NoPractice::NoPosition(technique.name()))?,
            technique,
            position,
            solution,
        })
    }

    /// Whether the player is to place a digit, rather than rule one out.
    pub fn asks_for_a_digit(&self) -> bool {
        !self.answer.placements().is_empty()
    }

    /// Whether the player needs to see candidates. A beginner's first techniques go by digits alone.
    pub fn needs_candidates(&self) -> bool {
        let position = &self.position;
        let mut digits_alone = Position::from(position.puzzle().clone());
        for cell in position.size().cells() {
            if let Some(digit) = position.digit(cell) {
                digits_alone.place(cell, digit);
            }
        }
        !matches!(self.technique.id(), "full-house" | "hidden-single") || digits_alone != *position
    }

    /// Judges the digits that the player would place and rule out. One of a step's is enough.
    pub fn judge(&self, tried: &Effects, budget: &Budget) -> Result<Verdict, Halt> {
        let (placed, gone) = (tried.placements(), tried.eliminations());
        let is_there = |it: &&Candidate| {
            self.position.size().contains(it.cell)
                && self.position.candidates(it.cell).contains(it.digit)
        };
        if let Some(&absent) = placed.iter().chain(gone).find(|it| !is_there(it)) {
            return Ok(Verdict::NoCandidate(absent));
        }
        let placed = placed.iter().map(|it| Literal::is(it.cell, it.digit));
        let gone = gone.iter().map(|it| Literal::is_not(it.cell, it.digit));
        let claims = Vec::from_iter(placed.chain(gone));

        let mut steps = vec![self.answer.clone()];
        if claims.iter().any(|it| step_behind(it, &steps).is_none()) {
            let chain = chain_of(self.technique);
            let driver = Driver::new(&chain).budget(budget);
            steps.extend(
                driver
                    .unique_solution(&self.solution)
                    .all_steps(&self.position)?,
            );
        }
        let reason = |claim: &Literal| match claim.holds {
            true => Reason::against_placing(claim.candidate, self),
            false => Reason::against_eliminating(claim.candidate, self, &steps),
        };
        let is_false = |&&Literal { candidate, holds }: &&Literal| {
            (self.solution.digit(candidate.cell) == candidate.digit) != holds
        };
        if let Some(claim) = claims.iter().find(is_false) {
            return Ok(Verdict::Wrong(reason(claim)));
        }
        if let Some(claim) = claims.iter().find(|it| step_behind(it, &steps).is_none()) {
            return Ok(Verdict::Unfounded(reason(claim)));
        }
        let step = claims.first().and_then(|it| step_behind(it, &steps));
        Ok(Verdict::Right(step.unwrap_or(&self.answer).clone().into()))
    }
}

impl Verdict {
    /// The verdict in words that don't give the answer away.
    pub fn sentence(&self) -> Sentence {
        match self {
            Self::Right(_) => "That is right.".into(),
            Self::Unfounded(reason) => sentence!(
                "That is true, but this technique does not show it: {why}.",
                why = reason.words.clone()
            ),
            Self::Wrong(reason) => sentence!(
                "No: {why}, so {outcome}.",
                why = reason.words.clone(),
                outcome = reason.outcome.clone()
            ),
            &Self::NoCandidate(Candidate { cell, digit }) => {
                sentence!("{digit} is not a candidate of {cell}.", digit, cell)
            }
        }
    }
}

/// The strategy's own spelling of `id`, and the position of its lesson.
fn example_of(id: &str) -> Result<(&'static str, Position), NoPractice> {
    let technique = strategy_info(id)?;
    let lesson = lesson(technique.id()).filter(|_| !ON_UNKNOWNS.contains(&technique.id()));
    let lesson = lesson.ok_or(NoPractice::NoPosition(technique.name()))?;
    Ok((technique.id(), lesson.position().clone()))
}

fn chain_of(technique: &Info) -> Chain {
    catalogue().filter(|info| info.id() == technique.id())
}

/// The first of `steps` that reaches `claim`.
fn step_behind<'a>(claim: &Literal, steps: &'a [Step]) -> Option<&'a Step> {
    steps.iter().find(|step| match claim.holds {
        true => step.placements().contains(&claim.candidate),
        false => step.eliminations().contains(&claim.candidate),
    })
}
