//! Putting a puzzle on the table: a new one, a file, a line or a paste.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use pencilmark_core::{Rules, Size};
use pencilmark_engine::Error;
use pencilmark_engine::game::{self, Game};
use pencilmark_engine::generate::{Genre, Request};
use pencilmark_formats::{Entry, Reader};
use pencilmark_jobs::hints_are_off;

use crate::cli::io::{Source, counted, printable};
use crate::cli::options::seed_or_random;
use crate::cli::repl::command::{Command, Order, is_link};
use crate::cli::repl::console::Input;
use crate::cli::repl::screen::say;
use crate::cli::repl::shell::Shell;
use crate::cli::repl::sitting::Sitting;
use crate::cli::repl::{interrupt, storage};

/// More than any grid takes: 25 rows of five lines of marks, with borders.
const MOST_PASTED_LINES: usize = 200;

impl Shell {
    pub(crate) fn new_game(&mut self, order: &Order) -> Result<()> {
        let size = order.size.or(Genre::usual_size(&order.genres));
        let size = size.unwrap_or(Size::CLASSIC);
        let rules = Rules::builder(size).clues(order.variants.iter().cloned());
        let request = Request::new().rules(rules.build()?);
        let request = request.with(order.genres.iter().copied());
        if self.console.is_terminal() && size.side() > 9 {
            say("A large puzzle can take a while to make. Ctrl-C gives up.")?;
        }
        let seed = seed_or_random(order.seed)?;
        let game = game::deal(request, order.grade, seed, &interrupt::budget())?;
        self.begin(Sitting::playing(game))?;
        say("Type r4c5=7 to put 7 in row 4, column 5, or r4c5+12 for notes. Stuck? `hint`.")
    }

    pub(crate) fn load(&mut self, input: &str) -> Result<()> {
        if input.is_empty() || input == "-" {
            if self.console.is_terminal() {
                say("Paste or type the grid. Ctrl-C gives up.")?;
            }
            return self.paste(String::new());
        }
        if let Some((file, number)) = numbered_file(input) {
            return self.load_file(&file, number);
        }
        let argument = OsString::from(storage::typed_path(input));
        match Source::all(&[argument], &self.read_options).pop() {
            Some(Source::File(file)) => self.load_file(&file, 1),
            _ => self.paste(input.to_owned()),
        }
    }

    fn load_file(&mut self, file: &Path, number: usize) -> Result<()> {
        let name = printable(&file.display().to_string());
        let input = std::fs::File::open(file).with_context(|| format!("can't read {name}"))?;
        let reader = Reader::new(input, self.read_options.clone());
        let mut records = reader.take_while(|_| !interrupt::is_pending());
        let entry = match records.nth(number - 1) {
            Some(record) => record.map_err(|error| anyhow!("{name}:{}: {error}", error.line()))?,
            None if number == 1 => bail!("{name} has no puzzle"),
            None => bail!("{name} has fewer than {number} puzzles"),
        };
        if let Some(saved) = entry.saved_game() {
            let game = Game::restore(saved, &interrupt::budget()).with_context(|| name.clone())?;
            let label = game
                .label
                .as_deref()
                .map_or("the game".to_owned(), printable);
            say(format!("Loaded {label} from {name}."))?;
            let file = Some(file.to_owned());
            return self.begin(Sitting {
                file,
                ..Sitting::playing(game)
            });
        }
        self.open(entry)?;
        if records.next().is_some() {
            say(format!("The file has more: `load {name} {}`.", number + 1))?;
        }
        Ok(())
    }

    /// Adds lines to `text` until they make a grid, or a command or two empty lines come.
    pub(crate) fn paste(&mut self, mut text: String) -> Result<()> {
        for _ in 0..MOST_PASTED_LINES {
            let could_end = self.is_whole_grid(&text) || text.ends_with("\n\n");
            if could_end && !self.console.is_pasting() {
                break;
            }
            let line = match self.console.read("| ")? {
                Input::Line(line) => line,
                Input::Cancel => return Ok(()),
                Input::End => break,
            };
            if self.is_command(&line) {
                self.console.put_back(line);
                break;
            }
            text = text + "\n" + &line;
        }
        let entry = self.read_grid(&text)?;
        if let Some(saved) = entry.saved_game() {
            let game = Game::restore(saved, &interrupt::budget())?;
            say("Loaded the game.")?;
            return self.begin(Sitting::playing(game));
        }
        self.open(entry)
    }

    /// Within a grid, numbers are cells and never a move.
    fn is_command(&self, line: &str) -> bool {
        let is_word = line.trim_start().starts_with(char::is_alphabetic);
        is_word && !matches!(self.parse(line), Err(_) | Ok(Command::Paste(_)))
    }

    /// Four rows of nine cells would pass for a 6x6 puzzle, so the rows are counted too.
    fn is_whole_grid(&self, text: &str) -> bool {
        const LONGEST_ROW: usize = 60;
        let is_row = |line: &&str| self.parse(line) != Ok(Command::Nothing);
        let rows: Vec<&str> = text.lines().filter(is_row).collect();
        match (self.read_grid(text), &rows[..]) {
            (Ok(entry), _) => rows.len() == 1 || rows.len() >= entry.puzzle().size().side(),
            // A faulty puzzle on one line.
            (Err(_), [row]) if is_link(row) => true,
            (Err(_), [row]) => row
                .split_whitespace()
                .any(|word| word.chars().count() > LONGEST_ROW),
            (Err(_), _) => false,
        }
    }

    fn read_grid(&self, text: &str) -> Result<Entry> {
        let first = Reader::new(text.as_bytes(), self.read_options.clone()).next();
        Ok(first.context("there is no puzzle here")??)
    }

    fn open(&mut self, entry: Entry) -> Result<()> {
        let name = entry
            .label()
            .map_or_else(|| "a puzzle".to_owned(), printable);
        let shown = entry.position().uncovered().puzzle().givens().count();
        say(format!("Loaded {name} with {}.", counted(shown, "given")))?;
        if let Some(source) = entry.puzzle().source() {
            let setter = source.setter.iter().map(|name| format!("Set by {name}."));
            let rules = source.rules_text.iter().flat_map(|text| text.lines());
            let mut lines = setter.chain(rules.map(String::from));
            lines.try_for_each(|line| say(printable(&line)))?;
        }
        self.study(&entry)?;
        let warn = |warning: &String| say(format!("Warning: {}.", printable(warning)));
        entry.warnings().iter().try_for_each(warn)
    }

    pub(crate) fn study(&mut self, entry: &Entry) -> Result<()> {
        let game = Game::start(entry, &interrupt::budget())?;
        let is_sound = game.solution().is_some();
        let doubt = game.has_unread_rule().then(|| hints_are_off(&game));
        self.begin(Sitting::studying(game))?;
        if let Some(doubt) = doubt {
            say(format!("You can play it, but {doubt}."))?;
        } else if !is_sound && let Err(flaw) = self.engine.solve(entry.puzzle()) {
            let cause = flaw
                .sentence_under(entry.puzzle().rules())
                .render(entry.symbols());
            say(match flaw {
                Error::Unsure(_) => format!("There are no hints or ratings here: {cause}."),
                _ => format!("This puzzle has no single solution: {cause}."),
            })?;
        }
        Ok(())
    }
}

/// Reads "FILE N", unless a file has that whole name.
fn numbered_file(input: &str) -> Option<(PathBuf, usize)> {
    let (name, number) = input.rsplit_once(' ')?;
    let (file, number) = (
        storage::typed_path(name.trim_matches(['"', ' '])),
        number.parse().ok()?,
    );
    (number > 0 && file.is_file() && !storage::typed_path(input).exists()).then_some((file, number))
}
