//! `practice`: one technique, and a verdict on each try before the answer is shown.

use anyhow::Result;
use pencilmark_core::{Effects, Step};
use pencilmark_engine::game::{Action, Game, Practice, Verdict};
use pencilmark_engine::{Hint, HintLevel};

use crate::cli::options::seed_or_random;
use crate::cli::repl::command::{Command, Look};
use crate::cli::repl::interrupt;
use crate::cli::repl::screen::say;
use crate::cli::repl::shell::Shell;
use crate::cli::repl::sitting::Sitting;

impl Shell {
    pub(crate) fn practise(&mut self, id: Option<&str>, seed: Option<u64>) -> Result<()> {
        let Some(id) = id else {
            let ids: Vec<&str> = Practice::techniques().iter().map(|it| it.id()).collect();
            return say(format!(
                "Name one, as in `practice x-wing`: {}.",
                ids.join(", ")
            ));
        };
        let budget = interrupt::budget();
        let practice = Practice::new(id, seed_or_random(seed)?, &budget)?;
        let (name, summary) = (practice.technique.name(), practice.technique.summary());
        let task = if practice.asks_for_a_digit() {
            "Type the digit that it places, as in r4c5=7."
        } else {
            "Type a candidate that it rules out, as in r4c5-7."
        };
        let game = Game::new(practice.position.clone(), &budget)?;
        self.begin(Sitting {
            look: Look::Marks,
            practice: Some(practice),
            ..Sitting::studying(game)
        })?;
        say(format!(
            "{name}: {summary}\n{task} `hint` helps, and `solution` shows it."
        ))
    }
}

impl Sitting {
    /// Obeys the commands that mean something else while an exercise is open.
    pub(crate) fn obey_in_practice(&mut self, command: &Command) -> Option<Result<()>> {
        let practice = self.practice.as_ref()?;
        let answer = practice.answer.clone();
        Some(match command {
            Command::Play(actions) => {
                let verdict = practice.judge(&claims(actions)?, &interrupt::budget());
                verdict.map_err(Into::into).and_then(|it| self.tell(&it))
            }
            Command::Hint => say(self.words(&Hint::Step(answer).words(HintLevel::Nudge))),
            Command::Solution | Command::Step { count: 1 } => self.end_practice(&answer),
            Command::Step { .. } | Command::Run { .. } | Command::Apply { .. } => {
                self.practice = None;
                return None;
            }
            _ => return None,
        })
    }

    fn tell(&mut self, verdict: &Verdict) -> Result<()> {
        let words = self.words(&verdict.sentence());
        match verdict {
            Verdict::Right(step) => say(words).and_then(|()| self.end_practice(step)),
            _ => say(format!("{words} Try again.")),
        }
    }

    fn end_practice(&mut self, step: &Step) -> Result<()> {
        self.practice = None;
        self.show_and_take(step)?;
        say(format!("`practice {}` gives another.", step.strategy()))
    }
}

/// What the moves say of the solution, if each of them says something.
fn claims(actions: &[Action]) -> Option<Effects> {
    let add = |claims: Effects, action: &Action| match *action {
        Action::Enter { cell, digit } => Some(claims.place(cell, digit)),
        Action::Eliminate { cell, digits } => Some(claims.eliminate_from(cell, digits)),
        _ => None,
    };
    actions.iter().try_fold(Effects::new(), add)
}
