//! Help that a player asks for, what it costs, and how long it stays on the board.

use pencilmark_core::{Budget, Candidate, Cell, Chain, DigitSet, Driver, Position, Solution, Step};

use super::{Action, Check, Game};
use crate::{Engine, Error, Hint, HintLevel, parse_chain, strategies};

const LEVELS: [HintLevel; 3] = [HintLevel::Nudge, HintLevel::Technique, HintLevel::Full];

/// The degrees in a hint that tells everything.
pub(super) const FULL_HINT: u8 = LEVELS.len() as u8;

/// The help that is on the board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Coaching {
    shown: Option<Shown>,
    marked: Vec<Candidate>,
}

/// The step of a full hint, which the player has yet to carry out.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Shown {
    step: Step,
    /// How many moves had been played when it was shown.
    after: usize,
}

impl Coaching {
    pub(super) fn hinted(&self) -> Option<usize> {
        self.shown.as_ref().map(|shown| shown.after)
    }
}

impl Game {
    /// A hint on the [working position](Self::working_position), and how much of it to tell.
    /// Each call on the same position tells one degree more.
    ///
    /// # Errors
    /// If the puzzle has no solution, or the engine's budget runs out.
    pub fn hint(&mut self, engine: &Engine) -> Result<(Hint, HintLevel), Error> {
        let hint = match self.hinted_step() {
            Some(step) => Hint::Step(step),
            None => engine.hint(&self.working_position())?,
        };
        let told = self.tally.hint_degree.min(FULL_HINT - 1);
        let level = LEVELS[usize::from(told)];
        if !matches!(hint, Hint::Solved | Hint::Stuck) {
            self.tally.raise_hint_to(told + 1);
        }
        match (&hint, level) {
            (Hint::Step(step), HintLevel::Full) => {
                let (step, after) = (step.clone(), self.history().len());
                self.coaching.shown.get_or_insert(Shown { step, after });
            }
            (Hint::Mistake(mistake), HintLevel::Full) => {
                let check = self.check();
                let named = check.mistakes().filter(|it| it.cell == mistake.cell());
                self.coaching.marked.retain(|it| it.cell != mistake.cell());
                self.coaching.marked.extend(named);
            }
            _ => {}
        }
        self.resume();
        Ok((hint, level))
    }

    /// The step that `engine` would take next, which is any that a hint has shown.
    ///
    /// # Errors
    /// As for [`hint`](Self::hint).
    pub fn next_step(&self, engine: &Engine) -> Result<Hint, Error> {
        let (position, budget) = (self.working_position(), engine.fresh_budget());
        budget.check()?;
        if let Some(step) = self.hinted_step() {
            return Ok(Hint::Step(step));
        }
        let is_open = !position.is_full() && !position.is_in_fog() && self.check().is_clean();
        let Some(solution) = self.solution().filter(|_| is_open) else {
            return engine.hint(&position);
        };
        // The engine would solve the puzzle afresh for each step.
        let driver = Driver::new(engine.chain()).budget(&budget);
        let step = driver.unique_solution(solution).next_step(&position)?;
        Ok(step.map_or(Hint::Stuck, Hint::Step))
    }

    /// The candidates that a picture of `step` must show in `cell`, in place of the player's marks.
    /// `position` is the [seen](Self::seen_position) one.
    pub fn candidates_for(&self, step: &Step, position: &Position, cell: Cell) -> Option<DigitSet> {
        let hides_losses = self.notes(cell).is_empty() && has_eliminations(position, cell);
        (hides_losses || rests_on_candidates_of(step, cell)).then(|| position.candidates(cell))
    }

    /// What is left to do of the last full hint. It stays while the player carries it out, and
    /// costs nothing more to take. Any other entry ends it.
    pub fn hinted_step(&self) -> Option<Step> {
        let mut step = self.coaching.shown.as_ref()?.step.clone();
        let noted = self.seen_position();
        if !is_done(&step, &noted) {
            step.retain_eliminations(|gone| noted.candidates(gone.cell).contains(gone.digit));
        }
        Some(step)
    }

    /// Like [`check`](Self::check), and marks each mistake until it is put right.
    pub fn mark_mistakes(&mut self) -> Check {
        let check = self.check();
        self.coaching.marked = check.mistakes().collect();
        check
    }

    /// The wrong entries and eliminations that have been pointed out, and are still there.
    pub fn marked_mistakes(&self) -> &[Candidate] {
        &self.coaching.marked
    }

    /// Every step that `engine` finds here. Unless there is none, this counts as a full hint.
    ///
    /// # Errors
    /// If the puzzle has no solution, the board has a mistake, or the engine's budget runs out.
    pub fn steps(&mut self, engine: &Engine) -> Result<Vec<Step>, Error> {
        let steps = engine.all_steps(&self.working_position())?;
        if !steps.is_empty() {
            self.tally.raise_hint_to(FULL_HINT);
        }
        self.resume();
        Ok(steps)
    }

    /// The solution, for the player to see. The board stays as it is, but an unfinished game's score is given up.
    pub fn peek(&mut self) -> Option<&Solution> {
        self.tally.revealed |= self.solution().is_some() && !self.status().is_over();
        self.solution()
    }

    /// Says which strategies the player wants hints from, so that a saved game remembers them.
    pub fn set_chain(&mut self, chain: &Chain) {
        let list = chain.to_string();
        let list = (list != strategies::human().to_string()).then_some(list);
        if list != self.strategies {
            self.strategies = list;
            self.coaching.shown = None;
        }
    }

    /// The chain that was set, unless it is the usual one or has a strategy that is not built in.
    pub fn chain(&self) -> Option<Chain> {
        parse_chain(self.strategies.as_deref()?).ok()
    }

    /// An engine with the player's chain.
    fn coach(&self) -> Engine {
        self.chain()
            .into_iter()
            .fold(Engine::new(), Engine::with_chain)
    }

    /// The picture of a hint shows its candidates whether or not they are noted. Switching one
    /// that it strikes out must eliminate it, not write it in.
    pub(super) fn as_part_of_hint(&self, action: Action) -> Action {
        match action {
            Action::Note { cell, digits } | Action::Corner { cell, digits }
                if self.hint_eliminates(cell, digits) =>
            {
                Action::Eliminate { cell, digits }
            }
            Action::Several { actions } => {
                let actions = actions.into_iter().map(|it| self.as_part_of_hint(it));
                let actions = actions.collect();
                Action::Several { actions }
            }
            action => action,
        }
    }

    pub(super) fn hint_eliminates(&self, cell: Cell, digits: DigitSet) -> bool {
        self.hinted_step().is_some_and(|step| {
            let is_struck = |digit| step.eliminations().contains(&Candidate::new(cell, digit));
            !digits.is_empty() && digits.iter().all(is_struck)
        })
    }

    /// Takes away the help that a move from `before` to `now` has made needless.
    pub(super) fn update_coaching(&mut self, before: &Position, now: &Position) {
        let moves = self.history().len();
        let shown = &mut self.coaching.shown;
        shown.take_if(|shown| moves < shown.after || !is_under_way(&shown.step, before, now));
        self.unmark_mended();
    }

    fn unmark_mended(&mut self) {
        if !self.coaching.marked.is_empty() {
            let mistakes: Vec<Candidate> = self.check().mistakes().collect();
            self.coaching.marked.retain(|it| mistakes.contains(it));
        }
    }

    /// Puts a saved game's help back on the board. The hint is not stored, but found again.
    pub(super) fn recall(
        &mut self,
        hinted: Option<usize>,
        marked: Vec<Candidate>,
        budget: &Budget,
    ) {
        self.coaching.marked = marked;
        self.unmark_mended();

        let Some(after) = hinted.filter(|&after| after <= self.history().len()) else {
            return;
        };
        let (mut history, mut slate) = (self.history.clone(), self.slate.clone());
        for _ in after..self.history().len() {
            history.undo(&mut slate);
        }
        let engine = self.coach().with_budget(budget.portion(u64::MAX));
        let then = slate.noted_position();
        if let Ok(Hint::Step(step)) = engine.hint(&then)
            && is_under_way(&step, &then.uncovered(), &self.seen_position())
        {
            self.coaching.shown = Some(Shown { step, after });
        }
    }
}

/// A step that runs through houses or links may rest on any cell.
fn rests_on_candidates_of(step: &Step, cell: Cell) -> bool {
    let pattern = step.pattern();
    if step.eliminations().is_empty() && step.proof().facts().len() <= 1 {
        return false;
    }
    let is_wide = pattern.is_empty() || !pattern.houses().is_empty() || !pattern.links().is_empty();
    let marked = pattern.candidates().iter().map(|(marked, _)| marked);
    let mut own = marked.chain(step.eliminations()).map(|it| it.cell);
    is_wide || own.any(|it| it == cell) || pattern.cells().iter().any(|&(it, _)| it == cell)
}

/// Whether `cell` has lost more than the digits of its peers. Even a single may rest on that.
fn has_eliminations(position: &Position, cell: Cell) -> bool {
    let peers = position.rules().peers(cell);
    let blocked: DigitSet = peers.filter_map(|peer| position.digit(peer)).collect();
    position.candidates(cell) != position.size().digits() - blocked
}

/// Whether nothing is left of `step` to do in the `noted` position.
fn is_done(step: &Step, noted: &Position) -> bool {
    let is_gone = |gone: &Candidate| !noted.candidates(gone.cell).contains(gone.digit);
    step.placements().is_empty() && step.eliminations().iter().all(is_gone)
}

/// Whether some of `step` is left to do `now`, and no entry but its own has changed since `before`.
fn is_under_way(step: &Step, before: &Position, now: &Position) -> bool {
    let is_in_step = |cell| match (before.digit(cell), now.digit(cell)) {
        (old, new) if old == new => true,
        (_, Some(digit)) => step.placements().contains(&Candidate::new(cell, digit)),
        (_, None) => false,
    };
    // A placement is still to be made, even if the player's notes lack its digit.
    let is_open = match step.placements() {
        [] => !is_done(step, now),
        placements => placements.iter().any(|it| now.digit(it.cell).is_none()),
    };
    now.size().all_cells().all(is_in_step) && is_open
}
