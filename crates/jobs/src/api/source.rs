//! How a request names a puzzle: text in any format, and the command line's options for rules.

use base64::prelude::{BASE64_STANDARD, Engine as _};
use pencilmark_core::{Chain, Puzzle, Rules, Size, Symbols};
use pencilmark_engine::{Engine, Status, parse_chain};
use pencilmark_formats::{Entry, ReadError, ReadOptions, Reader};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::Call;
use super::request::Part;
use crate::{Failure, Job, Record};

/// The keys that read back as a puzzle. Each is a string, so they serve as the parameters of a link too.
#[derive(Debug, Serialize)]
pub(crate) struct Source {
    puzzle: String,
    #[serde(flatten)]
    keys: Map<String, Value>,
}

impl Source {
    pub(super) fn of(puzzle: &Puzzle, symbols: &Symbols, label: Option<&str>) -> Self {
        let keys = ReadOptions::of_puzzle(puzzle, symbols).spelled();
        let keys = keys.filter(|(_, text)| !text.is_empty());
        let keys = keys.chain(label.map(|label| ("label", label.to_owned())));
        Self {
            puzzle: puzzle.to_line(symbols),
            keys: keys.map(|(key, text)| (key.into(), text.into())).collect(),
        }
    }
}

/// The keys that state rules and symbols.
pub(crate) struct Spelling(pub(super) ReadOptions);

impl Part for Spelling {
    fn keys() -> Vec<&'static str> {
        [ReadOptions::KEYS, &["box", "constraint"]].concat()
    }

    fn read(request: &Value) -> Result<Self, Failure> {
        let add = |options: ReadOptions, key| options.with_json(key, &request[key]);
        let options = Self::keys().into_iter().try_fold(ReadOptions::new(), add);
        options.map(Self).map_err(Failure::bad_request)
    }
}

impl Spelling {
    /// The rules of a new puzzle. Its `side` and the keys must agree on the size.
    pub(super) fn rules(&self, side: Option<usize>) -> Result<Rules, Failure> {
        let size = side.map(Size::new).transpose();
        let rules = self.0.rules_for(size.map_err(Failure::bad_request)?);
        rules.map_err(Failure::bad_request)
    }
}

/// The source in a request, not yet read as a puzzle.
pub(crate) struct Subject {
    file: Vec<u8>,
    options: ReadOptions,
    label: Option<String>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Text {
    /// Text in any format that the command reads, or a setter's link.
    puzzle: String,
    /// A file in base64, to be read in place of `puzzle`.
    bytes: Option<String>,
    /// The format that it is in, as `--from` takes it. Without it, the format is detected.
    from: Option<String>,
    /// A name for the puzzle.
    label: Option<String>,
    /// Whether to answer for the puzzle as it was read, even if a rule may be missing.
    ignore_unread: Option<bool>,
}

impl Part for Subject {
    /// What `generate` gives is a source, so its other keys are let through.
    fn keys() -> Vec<&'static str> {
        [
            Text::keys(),
            Spelling::keys(),
            vec!["solution", "seed", "unread"],
        ]
        .concat()
    }

    fn read(request: &Value) -> Result<Self, Failure> {
        let (text, Spelling(mut options)) = (Text::read(request)?, Spelling::read(request)?);
        if let Some(name) = text.from {
            options = options.notation(name.parse().map_err(Failure::bad_request)?);
        }
        options = options
            .with_json("unread", &request["unread"])
            .map_err(Failure::bad_request)?;
        if text.ignore_unread == Some(true) {
            options = options.ignoring_unread();
        }
        let file = match text.bytes {
            Some(file) => BASE64_STANDARD.decode(file).map_err(Failure::bad_request)?,
            None => text.puzzle.into_bytes(),
        };
        let label = text.label;
        Ok(Self {
            file,
            options,
            label,
        })
    }
}

impl Subject {
    /// Every puzzle, or the first fault.
    pub(super) fn entries(self) -> Result<Vec<Entry>, Failure> {
        let entries = Reader::new(&self.file[..], self.options).collect::<Result<_, _>>();
        entries.map_err(unreadable)
    }

    /// The first puzzle, and whether the text goes on to another.
    pub(super) fn entry(self) -> Result<(Entry, bool), Failure> {
        let mut reader = Reader::new(&self.file[..], self.options);
        let entry = reader
            .next()
            .ok_or_else(|| Failure::of_puzzle(Status::Invalid, "there is no puzzle here"))?
            .map_err(unreadable)?;
        let label = self.label.or(entry.label().map(String::from));
        let has_more = reader.next().is_some_and(|next| next.is_ok());
        Ok((entry.with_label(label), has_more))
    }
}

fn unreadable(error: ReadError) -> Failure {
    Failure::of_puzzle(Status::Invalid, format!("line {}: {error}", error.line()))
}

/// What a job is asked about: a source, and any chain of the client's own.
pub(crate) struct Question {
    subject: Subject,
    pub(super) strategies: Option<Chain>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Chosen {
    /// Ids or presets, separated by commas, to try in that order.
    strategies: Option<String>,
}

impl Part for Question {
    fn keys() -> Vec<&'static str> {
        [Subject::keys(), Chosen::keys()].concat()
    }

    fn read(request: &Value) -> Result<Self, Failure> {
        let list = Chosen::read(request)?.strategies;
        let chain = list.as_deref().map(parse_chain).transpose();
        Ok(Self {
            subject: Subject::read(request)?,
            strategies: chain.map_err(Failure::bad_request)?,
        })
    }
}

impl Question {
    /// The first puzzle, and the record of `job` on it.
    pub(super) fn put<J: Job>(
        self,
        job: &J,
        call: &Call<'_>,
    ) -> Result<(Entry, Record<J::Answer>), Failure> {
        let (entry, has_more) = self.subject.entry()?;
        let chain = self.strategies.into_iter();
        let engine = chain.fold(call.engine(), Engine::with_chain);
        let mut record = job.run(Ok(&entry), &engine).answered()?;
        let warning = has_more.then(|| "only the first of several puzzles is used".to_owned());
        record.heading.warnings.extend(warning);
        Ok((entry, record))
    }
}
