//! How long a person takes, from a model of how people look for their next digit.
//!
//! Simulated [players](Players) fill the grid. The more moves are open, and the plainer they are, the
//! sooner a player spots one. When none is left they [stall](stalls), and must reason their way on.
//! That gives three measures of work, and `examples/fit_minutes` fits the seconds for each.
//! A variant has [measures of its own](filmed).

mod filmed;
mod stalls;

use pencilmark_core::{Budget, Chain, Grade, Halt, Info, Outcome, Position, Rules, Size, Solution};
use pencilmark_players::Players;

use super::Grading;
use crate::engine::classic_solution;
use crate::{Engine, Error};
use stalls::{Reasoning, Recorder};

/// For each term of a classic puzzle, as `examples/fit_minutes` prints them.
const SECONDS: [f64; 3] = [2.69, 9.33, 74.36];

/// What one use of a strategy takes of a person. The timed puzzles say little about the upper tiers.
pub(crate) fn effort(info: &Info) -> u32 {
    match info.grade() {
        _ if info.is_single() => 0,
        Some(Grade::Easy | Grade::Medium) => 1,
        Some(Grade::Hard) => 2,
        Some(Grade::Expert) => 4,
        Some(Grade::Extreme) if info.id() != "nested-forcing-net" => 8,
        _ => 128,
    }
}

/// The work that a 9×9 puzzle asks of a person.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Workload {
    terms: [Term; 3],
}

impl Workload {
    fn new(amounts: [(&'static str, f64); 3], seconds: [f64; 3]) -> Self {
        let term = |at: usize| Term {
            name: amounts[at].0,
            amount: amounts[at].1,
            seconds: seconds[at],
        };
        let terms = std::array::from_fn(term);
        Self { terms }
    }

    /// Whether puzzles under `rules` have minutes: classic ones, and variants of their size.
    pub fn is_known_for(rules: &Rules) -> bool {
        rules.is_classic() || (rules.size() == Size::CLASSIC && !rules.is_plain())
    }
    /// `reasoning` is worked out at the first stall, unless it is known already.
    pub(super) fn of(
        position: &Position,
        solution: &Solution,
        mut reasoning: Option<Reasoning>,
        budget: &Budget,
    ) -> Result<Self, Halt> {
        let mut players = Players::new(position, solution);
        let (cells, mut searching) = (players.empty_cells(), 0.0);
        loop {
            searching += players.fill_what_shows();
            if players.empty_cells() == 0 {
                break;
            }
            let reasoning = match &mut reasoning {
                Some(reasoning) => reasoning,
                None => reasoning.insert(Reasoning::of(position, solution, budget)?),
            };
            if !reasoning.free(&mut players) {
                break;
            }
        }
        let effort = reasoning.map_or(0, |reasoning| reasoning.effort());
        let amounts = [
            ("writing", cells as f64),
            ("searching", searching),
            // The pencil marks made for one stall serve the next, so effort has diminishing cost.
            ("reasoning", f64::from(effort).sqrt()),
        ];
        Ok(Self::new(amounts, SECONDS))
    }

    /// What the time goes on. In a classic puzzle that is writing digits, searching for them, and
    /// reasoning at the stalls. A variant has other terms, and so may a later release.
    pub fn terms(&self) -> impl Iterator<Item = Term> + use<> {
        self.terms.into_iter()
    }

    /// For a classic puzzle, the mean time of an app's players. Past the `hard` grade it is an
    /// extrapolation. For a variant, the length of an expert's filmed solve, talk included.
    pub fn minutes(&self) -> f64 {
        self.terms().map(|term| term.minutes()).sum()
    }
}

/// Grades with the `human` chain, and keeps its reasoning if that is what the minutes would work out.
pub(super) fn grade_and_reason(
    human: &Chain,
    position: &Position,
    solution: &Solution,
    budget: &Budget,
) -> Result<(Grading, Option<Reasoning>), Halt> {
    let mut recorder = Recorder::new(human);
    let grading = Grading::observed(human, position, solution, budget, &mut recorder)?;
    // Only the upper tiers break ties by digit.
    let is_reusable = grading.grade().is_some_and(|grade| grade < Grade::Extreme);
    Ok((grading, is_reusable.then(|| recorder.into_reasoning())))
}

/// One kind of work in a [`Workload`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Term {
    name: &'static str,
    amount: f64,
    /// For each unit of the amount, as fitted.
    seconds: f64,
}

impl Term {
    /// One word for it, such as "searching".
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// How much of it there is, in its own units. A fit to other times starts from this.
    pub fn amount(&self) -> f64 {
        self.amount
    }

    /// The time that it takes.
    pub fn minutes(&self) -> f64 {
        self.amount * self.seconds / 60.0
    }
}

impl Engine {
    /// The minutes that a person is expected to take from `position` on.
    ///
    /// The model was fitted with the `human` chain, and uses it whatever this engine's chain is.
    ///
    /// ```
    /// use pencilmark::{Engine, Puzzle};
    ///
    /// let puzzle: Puzzle =
    ///     "......4...6.7..3.8.9.....6...8.5..71..539.6....68.7...4..9..7..5....4..9.......1.".parse()?;
    /// let minutes = Engine::new().minutes(&puzzle.into())?;
    /// assert!((4.0..15.0).contains(&minutes));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the puzzle is not 9×9, and otherwise as for [`grade`](Self::grade).
    pub fn minutes(&self, position: &Position) -> Result<f64, Error> {
        Ok(self.workload(position)?.minutes())
    }

    /// What the [minutes](Self::minutes) are spent on.
    ///
    /// # Errors
    /// As for [`minutes`](Self::minutes).
    pub fn workload(&self, position: &Position) -> Result<Workload, Error> {
        let budget = self.fresh_budget();
        if Workload::is_known_for(position.rules()) && !position.rules().is_classic() {
            let human = Self::new().with_budget(self.fresh_budget());
            let trace = human.explain(position)?;
            if let Outcome::Halted(halt) = trace.outcome() {
                return Err(halt.into());
            }
            let story = human.story(&trace);
            budget.check()?;
            return Ok(Workload::of_story(&story));
        }
        let solution = classic_solution(position, &budget)?;
        Ok(Workload::of(position, &solution, None, &budget)?)
    }
}
