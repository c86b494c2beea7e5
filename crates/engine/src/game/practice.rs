//! Practice: a position that needs one technique, and a judge of the player's tries.

use pencilmark_core::{
    Budget, Candidate, Chain, Driver, Effects, Halt, Info, Position, Puzzle, Sentence, Solution,
    Step, sentence,
};

use crate::engine::solution_ahead_of;
use crate::equivalence::shuffle;
use crate::generate::{Generator, Request};
use crate::{Engine, Error, UnknownStrategy, catalogue, chains, lesson, strategies, strategy_info};

/// About half a second. A technique too rare for that is practised on its lesson, in disguise.
const WORK_TO_GENERATE: u64 = 40_000_000;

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
    Unfounded,
    /// It is false.
    Wrong,
    /// The position does not have this candidate.
    NoCandidate(Candidate),
}

impl Practice {
    /// The techniques to offer, easiest first.
    pub fn techniques() -> Vec<Info> {
        let logic = chains::logic(&strategies::human());
        logic.infos().copied().collect()
    }

    /// A position for the strategy with this id. The same seed gives the same one.
    pub fn new(id: &str, seed: u64, budget: &Budget) -> Result<Self, NoPractice> {
        let technique = strategy_info(id)?;
        let id = technique.id();
        let lesson = lesson(id).ok_or(NoPractice::NoPosition(technique.name()))?;
        let is_classic = lesson.position().rules().is_classic();
        let fresh = is_classic.then(|| generated(id, seed, budget)).flatten();
        let position = fresh.unwrap_or_else(|| disguised(lesson.position(), seed));
        Self::at(id, position, budget)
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
        let is_solution = |it: &Candidate| self.solution.digit(it.cell) == it.digit;
        if !placed.iter().all(is_solution) || gone.iter().any(is_solution) {
            return Ok(Verdict::Wrong);
        }
        if let Some(step) = step_behind(tried, std::slice::from_ref(&self.answer)) {
            return Ok(Verdict::Right(step));
        }
        let chain = chain_of(self.technique);
        let driver = Driver::new(&chain).budget(budget);
        let steps = driver
            .unique_solution(&self.solution)
            .all_steps(&self.position)?;
        Ok(step_behind(tried, &steps).map_or(Verdict::Unfounded, Verdict::Right))
    }
}

impl Verdict {
    /// The verdict in words that don't give the answer away.
    pub fn sentence(&self) -> Sentence {
        match *self {
            Self::Right(_) => "That is right.".into(),
            Self::Unfounded => "That is true, but this technique does not show it.".into(),
            Self::Wrong => "No: the solution says otherwise.".into(),
            Self::NoCandidate(Candidate { cell, digit }) => {
                sentence!("{digit} is not a candidate of {cell}.", digit, cell)
            }
        }
    }
}

fn chain_of(technique: &Info) -> Chain {
    catalogue().filter(|info| info.id() == technique.id())
}

/// The step that reaches the first part of `tried`, if every part is reached by one of `steps`.
fn step_behind(tried: &Effects, steps: &[Step]) -> Option<Box<Step>> {
    let placing = |it| steps.iter().find(|step| step.placements().contains(it));
    let eliminating = |it| steps.iter().find(|step| step.eliminations().contains(it));
    let behind = tried.placements().iter().map(placing);
    let behind = behind.chain(tried.eliminations().iter().map(eliminating));
    let first = *behind.collect::<Option<Vec<_>>>()?.first()?;
    Some(Box::new(first.clone()))
}

/// Where a new puzzle first needs the strategy.
fn generated(id: &str, seed: u64, budget: &Budget) -> Option<Position> {
    let generator = Generator::new(Request::new().requires(id), seed).ok()?;
    let made = generator
        .with_budget(budget.portion(WORK_TO_GENERATE))
        .next()?;
    let mut position = Position::from(made.into_puzzle());
    let engine = Engine::new().with_budget(budget.portion(WORK_TO_GENERATE));
    for step in engine.explain(&position).ok()?.steps() {
        if step.strategy() == id {
            return Some(position);
        }
        position.apply(step.effects());
    }
    None
}

/// A seed shuffles any puzzle the same way, so the progress can go through it as a second puzzle.
fn disguised(position: &Position, seed: u64) -> Position {
    let cells = position.size().cells();
    let mut progress = Puzzle::empty(position.rules().clone());
    for cell in cells.clone() {
        progress.set_given(cell, position.digit(cell));
        progress.restrict(cell, position.possible(cell));
    }
    let progress = shuffle(&progress, seed);
    let mut disguised = Position::from(shuffle(position.puzzle(), seed));
    for cell in cells {
        match progress.given(cell) {
            Some(digit) => disguised.place(cell, digit),
            None => disguised.restrict(cell, progress.allowed(cell)),
        }
    }
    disguised
}
