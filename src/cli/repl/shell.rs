//! The loop that reads a command, obeys it and keeps the game.

use anyhow::{Context, Result};
use pencilmark_core::{Puzzle, Symbols};
use pencilmark_engine::Engine;
use pencilmark_engine::game::Status;
use pencilmark_formats::ReadOptions;

use super::command::{self, Back, ChainEdit, Command, Misuse};
use super::console::{Console, Input};
use super::screen::{print, say};
use super::shelf::Shelf;
use super::sitting::Sitting;
use super::{help, interrupt};
use crate::cli::exit::Exit;
use crate::cli::io::{END_OF_INPUT, is_closed_pipe};

pub(super) struct Shell {
    pub(super) console: Console,
    pub(super) engine: Engine,
    pub(super) read_options: ReadOptions,
    pub(super) sitting: Option<Sitting>,
    /// A script has none.
    pub(super) shelf: Option<Shelf>,
}

impl Shell {
    pub(super) fn new(console: Console, engine: Engine, read_options: ReadOptions) -> Self {
        Self {
            shelf: Shelf::in_data_folder().filter(|_| console.is_terminal()),
            console,
            engine: engine.with_budget(interrupt::budget()),
            read_options,
            sitting: None,
        }
    }

    pub(super) fn greet(&self) -> Result<()> {
        if self.console.is_terminal() {
            say(concat!("Pencilmark ", env!("CARGO_PKG_VERSION")))?;
            say("Type `new` to play, paste a puzzle to study it, or ask for `help`.")?;
            self.offer_last_game()?;
        }
        Ok(())
    }

    pub(super) fn run(mut self) -> Result<Exit> {
        let mut exit = Exit::Success;
        while let Some(command) = self.next_command()? {
            interrupt::clear();
            self.tick();
            let obeyed = command
                .map_err(Into::into)
                .and_then(|command| self.obey(command));
            for error in [obeyed, self.keep()].into_iter().filter_map(Result::err) {
                if is_closed_pipe(&error) {
                    return Err(error);
                }
                self.console.abandon_paste();
                if interrupt::is_pending() {
                    say("\nStopped.")?;
                } else {
                    self.console.report(&error);
                }
                if !self.console.is_terminal() {
                    exit = Exit::Failed;
                }
            }
        }
        self.tick();
        self.keep()?;
        if self.sitting.is_some_and(|sitting| sitting.slot.is_some()) {
            say("Your game is kept for next time.")?;
        }
        Ok(exit)
    }

    /// There is none once it is time to leave.
    fn next_command(&mut self) -> Result<Option<Result<Command, Misuse>>> {
        let status = self.sitting.as_ref().map(|sitting| sitting.game.status());
        let prompt = if status == Some(Status::Paused) {
            "paused> "
        } else {
            "> "
        };
        let command = match self.console.read(prompt)? {
            Input::Line(line) => self.parse(&line),
            Input::Cancel => {
                say(format!("To leave, type `quit` or press {END_OF_INPUT}."))?;
                Ok(Command::Nothing)
            }
            Input::End => return Ok(None),
        };
        Ok(Some(command).filter(|command| *command != Ok(Command::Quit)))
    }

    pub(super) fn parse(&self, line: &str) -> Result<Command, Misuse> {
        let symbols = self.sitting.as_ref().map(|sitting| &sitting.game.symbols);
        command::parse(line, symbols.unwrap_or(&Symbols::default()))
    }

    fn obey(&mut self, command: Command) -> Result<()> {
        let engine = &self.engine.clone();
        if let Some(sitting) = &mut self.sitting
            && let Some(answered) = sitting.obey_in_practice(&command)
        {
            return answered;
        }
        match command {
            Command::Nothing | Command::Quit => Ok(()),
            Command::Help { topic: None } => print(help::OVERVIEW.trim_end()),
            Command::Help { topic: Some(word) } => say(help::topic(&word)?),
            Command::New { order } => self.new_game(&order),
            Command::Practice { exercise } => {
                self.practise(exercise.technique.as_deref(), exercise.seed)
            }
            Command::Load { input } => self.load(&input),
            Command::Paste(first_line) => self.paste(first_line),
            Command::Rules { rules: None } => self.sitting()?.tell_rules(),
            Command::Rules { rules: Some(rules) } => self.change_rules(rules.into()),
            Command::Blank { rules } => self.study(&Puzzle::empty(rules).into()),
            Command::Add { part } => self.add(&part),
            Command::Remove { part } => self.remove(&part),
            Command::Games => self.list_games(),
            Command::Resume { place } => self.resume(place),
            Command::Discard { place } => self.discard(place),
            Command::Save { file } => self.sitting()?.save(&file),
            Command::Export { words } => self.sitting()?.export(&words, engine),
            Command::Show { look } => self.sitting()?.show(look),
            Command::Play(actions) => self.sitting()?.play(&actions),
            Command::Undo { back } => match back {
                Back::Moves(count) if self.sitting()?.is_just_changed() => self.undo_changes(count),
                Back::Moves(count) => self.sitting()?.undo(count),
                Back::BeforeMistakes => self.sitting()?.undo_mistakes(),
            },
            Command::Redo { count } if self.sitting()?.has_undone_change() => {
                self.redo_changes(count)
            }
            Command::Redo { count } => self.sitting()?.redo(count),
            Command::Hint => self.sitting()?.hint(engine),
            Command::Check if self.sitting()?.is_draft() => self.sitting()?.review(engine),
            Command::Check => self.sitting()?.check(),
            Command::Mend => self.sitting()?.mend(),
            Command::Solution => self.sitting()?.reveal(),
            Command::Status => self.sitting()?.status(),
            Command::Pause => self.sitting()?.pause(),

            Command::Step { count } => self.sitting()?.step(count, engine),
            Command::Run { until } => self.sitting()?.run(until.as_deref(), engine),
            Command::Steps { only } => self.sitting()?.list_steps(only.as_deref(), engine),
            Command::Apply { place } => self.sitting()?.apply(place),
            Command::Why { cell } => self.sitting()?.why(cell),
            Command::Explain { cell } => self.sitting()?.explain(cell, engine),
            Command::Candidates => self.sitting()?.true_candidates(engine),
            Command::Rate => self.sitting()?.rate(engine),
            Command::Solve => self.sitting()?.solve(engine),
            Command::Count { limit } => self.sitting()?.count(limit as u64, engine),
            Command::Strategies { edit } => self.edit_chain(edit.unwrap_or(ChainEdit::List)),
            Command::Bench { words } => self.bench(&words),
        }
    }

    pub(super) fn sitting(&mut self) -> Result<&mut Sitting> {
        let advice = "there is no puzzle yet: start with `new` or `load`";
        self.sitting.as_mut().context(advice)
    }

    /// Puts `sitting` on the table. The game before it stays on the shelf.
    pub(super) fn begin(&mut self, mut sitting: Sitting) -> Result<()> {
        sitting.clock = self.console.is_terminal().then(std::time::Instant::now);
        sitting.shelf.clone_from(&self.shelf);
        match sitting.game.chain() {
            Some(chain) if chain.to_string() != self.engine.chain().to_string() => {
                say("This game has a chain of its own, which `strategies` lists.")?;
                self.engine = self.engine.clone().with_chain(chain);
            }
            _ => sitting.game.set_chain(self.engine.chain()),
        }
        self.sitting.insert(sitting).draw([])
    }

    fn tick(&mut self) {
        if let Some(sitting) = &mut self.sitting {
            sitting.tick();
        }
    }

    fn keep(&mut self) -> Result<()> {
        self.sitting.as_mut().map_or(Ok(()), Sitting::keep)
    }
}
