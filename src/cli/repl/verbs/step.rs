//! Letting the engine move: one step, many, or one chosen from a list.

use std::collections::HashSet;

use anyhow::{Context, Result, bail, ensure};
use pencilmark_core::{Cell, Grade, Step};
use pencilmark_engine::game::Action;
use pencilmark_engine::{
    Engine, Hint, HintLevel, Status, chains, parse_chain, strategy_info, strategy_name,
};
use pencilmark_jobs::{Explain, MISTAKEN, Record};

use crate::cli::io::counted;
use crate::cli::repl::command::Look;
use crate::cli::repl::screen::{fold, print, say, say_numbered};
use crate::cli::repl::sitting::Sitting;

impl Sitting {
    pub(crate) fn step(&mut self, count: usize, engine: &Engine) -> Result<()> {
        let mut taken = 0;
        self.advance(engine, |_| {
            taken += 1;
            taken == count
        })
    }

    pub(crate) fn run(&mut self, until: Option<&str>, engine: &Engine) -> Result<()> {
        let Some(id) = until else {
            return self.advance(engine, |_| false);
        };
        let info = strategy_info(id)?;
        let (id, name) = (info.id(), info.name());
        let is_enabled = engine.chain().position(id).is_some();
        ensure!(
            is_enabled,
            "{id} is not in the chain: add it with `strategies enable {id}`"
        );
        let mut has_fired = false;
        self.advance(engine, |step| {
            has_fired = step.strategy() == id;
            has_fired
        })?;
        if has_fired {
            Ok(())
        } else {
            say(format!("{name} did not come up."))
        }
    }

    /// Takes steps until one `is_last`, which is drawn, or until there is none.
    fn advance(&mut self, engine: &Engine, mut is_last: impl FnMut(&Step) -> bool) -> Result<()> {
        let mut taken = Vec::new();
        let ending = loop {
            match self.game.next_step(engine) {
                Ok(Hint::Step(step)) if !is_last(&step) => {
                    self.take(&step)?;
                    taken.push(step);
                }
                ending => break ending,
            }
        };
        self.secure();
        for item in self.narrator().numbered(&taken, true) {
            say_numbered(&item)?;
        }
        let hint = ending.map_err(|error| self.refusal(&error))?;
        let words = self.words(&hint.words(HintLevel::Full));
        match hint {
            Hint::Step(step) => self.show_and_take(&step),
            Hint::Mistake(_) => bail!(MISTAKEN),
            _ if taken.is_empty() => say(words),
            Hint::Solved => self.draw([]),
            _ => self.show(Some(Look::Marks)).and_then(|()| say(words)),
        }
    }

    /// A step that has yet to be taken, on the board and in words.
    pub(super) fn illustrated(&self, step: &Step) -> String {
        let (position, words) = (self.game.working_position(), self.narrator().step(step, 2));
        format!("{}\n{}", self.board(&position).step(step), fold(&words, 0))
    }

    pub(super) fn show_and_take(&mut self, step: &Step) -> Result<()> {
        let illustration = self.illustrated(step);
        self.take(step)?;
        self.secure();
        print(illustration)?;
        self.tell_end()
    }

    fn take(&mut self, step: &Step) -> Result<()> {
        // Later steps will rest on the eliminations, so they have to be in sight.
        if !step.eliminations().is_empty() && !self.game.has_automatic_notes() {
            self.look = Look::Marks;
        }
        let mut step = step.clone();
        step.spell_with(&self.game.symbols);
        Ok(self.game.play(Action::from(&step))?)
    }

    pub(crate) fn explain(&self, cell: Option<Cell>, engine: &Engine) -> Result<()> {
        let is_open =
            |cell| self.game.puzzle().size().contains(cell) && self.game.digit(cell).is_none();
        if let Some(cell) = cell.filter(|&cell| !is_open(cell)) {
            return self.why(cell);
        }
        let job = Explain {
            cell,
            is_for_reading: true,
            ..Explain::default()
        };
        let Record { heading, answer } = self.ask(&job, engine)?;
        for item in self.narrator().numbered(&answer.steps, true) {
            say_numbered(&item)?;
        }
        match heading.status {
            Status::Timeout => bail!(heading.error.unwrap_or_default()),
            Status::Ok if answer.steps.is_empty() => say("The puzzle is solved."),
            Status::Ok => Ok(()),
            _ => say("These strategies get no further."),
        }
    }

    pub(crate) fn list_steps(&mut self, only: Option<&str>, engine: &Engine) -> Result<()> {
        let (whole, logic) = (engine.chain().clone(), chains::logic(engine.chain()));
        let (length, up_to) = (logic.len(), |grade| chains::up_to(engine.chain(), grade));
        let ever_longer = match only {
            None => vec![up_to(Grade::Hard), up_to(Grade::Expert), logic, whole],
            Some("all") => vec![logic, whole],
            Some(list) => vec![parse_chain(list)?],
        };
        for chain in ever_longer {
            let engine = engine.clone().with_chain(chain);
            let is_partial = only.is_none() && engine.chain().len() < length;
            let steps = self.game.steps(&engine);
            let steps = steps.map_err(|error| self.refusal(&error))?;
            if !steps.is_empty() {
                return self.offer(steps, is_partial);
            }
        }
        match only {
            _ if self.game.status().is_over() => say("The puzzle is solved."),
            None | Some("all") => say("None of these strategies finds a step here."),
            Some(list) => say(format!("There is no {list} step here.")),
        }
    }

    /// Lists each conclusion once, under the easiest strategy that reaches it.
    fn offer(&mut self, mut steps: Vec<Step>, is_partial: bool) -> Result<()> {
        let mut seen = HashSet::new();
        steps.retain(|step| seen.insert(step.effects().clone()));
        let width = steps.len().to_string().len();
        for (number, step) in (1..).zip(&steps) {
            let (name, outcome) = (strategy_name(step.strategy()), step.effects().conclusion());
            say_numbered(&format!(
                "{number:>width$}. {name}: {}",
                self.words(&outcome)
            ))?;
        }
        let more = if is_partial {
            " `steps all` adds the harder strategies."
        } else {
            ""
        };
        say(format!(
            "{}. Type a number to take one.{more}",
            counted(steps.len(), "step")
        ))?;
        self.listed = Some((self.game.working_position(), steps));
        Ok(())
    }

    pub(crate) fn apply(&mut self, place: usize) -> Result<()> {
        let (position, steps) = self.listed.as_ref().context("list the `steps` first")?;
        ensure!(
            *position == self.game.working_position(),
            "the grid has changed, so list the `steps` again"
        );
        let step = steps.get(place - 1).cloned();
        let step =
            step.with_context(|| format!("the list has {}", counted(steps.len(), "step")))?;
        self.show_and_take(&step)
    }
}
