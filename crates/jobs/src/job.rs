//! What all jobs on one puzzle have in common.

use pencilmark_core::{Outcome, Sentence, Source, Trace};
use pencilmark_engine::game::Game;
use pencilmark_engine::{Engine, Error, Status};
use pencilmark_formats::{Entry, ReadError};

use crate::{Failure, Heading, Record};

/// What a player is told, since to name the mistake would be a hint for nothing.
pub const MISTAKEN: &str = "the board has a mistake, which a check will find";

/// What the player of a game with an unread rule is told.
pub fn hints_are_off(game: &Game) -> String {
    let (puzzle, source) = (game.puzzle(), game.puzzle().source());
    let unread = source.map(Source::all_unread).unwrap_or_default();
    let cause = match &unread[..] {
        [] => "the rules as they were read do not lead to the setter's solution".into(),
        // The list would count what is hidden.
        _ if game.position().is_in_fog() => "a rule may be missing".into(),
        unread => format!("a rule may be missing: {}", unread.join("; ")),
    };
    let mut cells = puzzle.size().cells();
    let check = match cells.any(|cell| puzzle.setters_digit(cell).is_some()) {
        true => "A check goes by the setter's solution",
        false => "With no solution from the setter, a check finds only repeated digits",
    };
    format!("hints are off, since {cause}. {check}")
}

/// A request that can be put to any puzzle. Front ends call [`run`](Self::run) or [`ask`](Self::ask).
pub trait Job {
    /// The job's own part of a record.
    type Answer: Default;

    /// Does the job on a puzzle. A fault means that there is no answer at all.
    fn work(&self, entry: &Entry, engine: &Engine) -> Result<Finding<Self::Answer>, Fault>;

    /// What a record has in place of an answer.
    fn blank(&self) -> Self::Answer {
        Self::Answer::default()
    }

    /// The record of whatever a reader gave.
    fn run(&self, read: Result<&Entry, &ReadError>, engine: &Engine) -> Record<Self::Answer> {
        let found = Fault::unless_read(read).and_then(|entry| self.work(entry, engine));
        let is_answered = found.is_ok();
        let found = found.unwrap_or_else(|fault| Finding::of(self.blank()).despite(fault));
        let mut heading = Heading::of(read).despite(found.fault);
        heading.notes.extend(found.notes);
        heading.is_answered = is_answered;
        let answer = found.answer;
        Record { heading, answer }
    }

    /// The record of a player's board, if it has an answer.
    fn ask(&self, game: &Game, engine: &Engine) -> Result<Record<Self::Answer>, Failure> {
        let entry = Entry::from(game.working_position())
            .with_symbols(game.symbols.clone())
            .with_label(game.label.clone());
        let mut record = self.run(Ok(&entry), engine);
        if record.heading.status == Status::NoSolution && game.solution().is_some() {
            record.heading.fail(Status::NoSolution, MISTAKEN);
        }
        record.answered()
    }
}

impl Heading {
    /// How it went with `work` that has no record of its own, such as taking a puzzle into a corpus.
    pub fn after(
        read: Result<&Entry, &ReadError>,
        work: impl FnOnce(&Entry) -> Result<(), Error>,
    ) -> Self {
        let entry = Fault::unless_read(read);
        let outcome = entry.and_then(|entry| Ok(work(entry)?));
        Self::of(read).despite(outcome.err())
    }

    fn despite(mut self, fault: Option<Fault>) -> Self {
        match fault {
            Some(fault) if fault.status == Status::UnreadRule => {
                self.fail(fault.status, fault.cause.to_string());
                self.unread = fault.unread;
                self.notes
                    .push("--ignore-unread answers for the puzzle as it was read".into());
                return self;
            }
            Some(mut fault) => {
                self.rules
                    .iter()
                    .for_each(|rules| fault.cause.name_for(rules));
                self.fail(fault.status, fault.cause.render(&self.symbols));
            }
            None => {}
        }
        // Only a setter's solution shows that nothing was misread.
        if !self.unread.is_empty() && self.came_with.iter().all(|it| it.solution.is_none()) {
            let unread = self.unread.join("; ");
            self.warnings.push(format!("this was not read: {unread}"));
        }
        self
    }
}

/// An answer, and what else there is to say of it.
#[derive(Debug)]
pub struct Finding<T> {
    pub(crate) answer: T,
    pub(crate) fault: Option<Fault>,
    pub(crate) notes: Vec<String>,
}

impl<T> Finding<T> {
    pub(crate) fn of(answer: T) -> Self {
        Self {
            answer,
            fault: None,
            notes: Vec::new(),
        }
    }

    /// The answer stands, but the record's status is not `ok`.
    pub(crate) fn despite(mut self, fault: impl Into<Option<Fault>>) -> Self {
        self.fault = fault.into();
        self
    }
}

/// What is wrong with a puzzle, before it is spelt in the puzzle's own symbols.
#[derive(Debug)]
pub struct Fault {
    status: Status,
    cause: Sentence,
    unread: Vec<String>,
}

impl Fault {
    pub(crate) fn new(status: Status, cause: impl ToString) -> Self {
        let (cause, unread) = (cause.to_string().into(), Vec::new());
        Self {
            status,
            cause,
            unread,
        }
    }

    /// No job is done on a picture that is unclear, not even one that needs no solver.
    fn unless_read<'a>(read: Result<&'a Entry, &ReadError>) -> Result<&'a Entry, Self> {
        let entry = read.map_err(|error| Self::new(Status::Invalid, error))?;
        match entry.puzzle().doubts() {
            [] => Ok(entry),
            doubts => Err(Error::Unsure(doubts.to_vec()).into()),
        }
    }

    /// Why `trace` stops short of the solution, if it does.
    pub(crate) fn of_trace(trace: &Trace) -> Option<Self> {
        let end = trace.end();
        let seen = end.uncovered();
        let empty = end
            .size()
            .cells()
            .filter(|&cell| seen.digit(cell).is_none());
        let cause = match trace.outcome() {
            Outcome::Solved => return None,
            Outcome::Halted(halt) => halt.to_string(),
            _ if end.is_in_fog() => "what the fog has uncovered is not enough".to_owned(),
            _ => "these strategies find nothing more".to_owned(),
        };
        let cause = format!("{cause}, with {} cells left", empty.count());
        Some(Self::new(trace.outcome().into(), cause))
    }

    /// Under a rule that was not read, such as other regions, the givens may not clash after all.
    pub(crate) fn of_clash(entry: &Entry) -> Option<Self> {
        let is_whole = !entry.puzzle().source().is_some_and(Source::is_in_doubt);
        Some(Error::Invalid(entry.puzzle().clash().filter(|_| is_whole)?).into())
    }
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        let (status, cause) = (error.status(), error.sentence());
        let unread = match error {
            Error::Unread(unread) => unread,
            _ => Vec::new(),
        };
        Self {
            status,
            cause,
            unread,
        }
    }
}
