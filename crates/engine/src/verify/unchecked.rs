//! The trace format, as it is read.

use pencilmark_core::{
    Budget, Candidate, Digit, Effects, Explanation, Position, Proof, Puzzle, Rules, Sentence, Step,
    Symbols,
};
use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use super::earlier::Numbering;
use super::names::Renaming;
use super::replay::Replay;
use super::{Rejection, Report, VERSION};
use crate::Status;

/// One saved trace, not yet checked.
#[derive(Clone, Debug)]
pub struct UncheckedTrace {
    /// The line on which it starts, from 1.
    pub line: usize,
    text: String,
    heading: Result<Heading, Rejection>,
}

/// The keys that are read before the version is known to suit.
#[derive(Clone, Debug, Deserialize)]
struct Heading {
    version: Option<u32>,
    puzzle: Option<String>,
    label: Option<String>,
    status: Option<String>,
}

#[derive(Deserialize)]
struct Body<'a> {
    symbols: Option<String>,
    solution: Option<String>,
    #[serde(borrow)]
    start: Option<&'a RawValue>,
    #[serde(default)]
    alternatives: bool,
    /// Read one at a time, so that an error has a number and memory holds one proof.
    steps: Vec<&'a RawValue>,
}

/// The keys of a step that bear on its truth.
#[derive(Deserialize)]
#[serde(expecting = "a step")]
struct Claim {
    strategy: String,
    placements: Vec<Candidate>,
    eliminations: Vec<Candidate>,
    proof: Proof,
}

impl UncheckedTrace {
    pub(super) fn new(line: usize, text: Result<String, Rejection>) -> Self {
        let heading = text
            .as_deref()
            .map_err(Clone::clone)
            .and_then(Heading::read);
        Self {
            line,
            text: text.unwrap_or_default(),
            heading,
        }
    }

    /// The puzzle that it says it is about, on one line.
    pub fn puzzle(&self) -> Option<&str> {
        self.heading.as_ref().ok()?.puzzle.as_deref()
    }

    /// The puzzle's name or id.
    pub fn label(&self) -> Option<&str> {
        self.heading.as_ref().ok()?.label.as_deref()
    }

    /// The rules of its start, if that can be read.
    pub fn rules(&self) -> Option<Rules> {
        let body: Body = serde_json::from_str(&self.text).ok()?;
        serde_json::from_str(body.start?.get()).ok()
    }

    /// Checks every step. Names the first step that doesn't follow, or says why this is not a trace.
    pub fn verify(&self, budget: &Budget) -> Result<Report, Rejection> {
        let heading = self.heading.as_ref().map_err(Clone::clone)?;
        heading.require_known_version()?;
        let body: Body = parse(&self.text, "it is not a trace")?;
        let Some(start) = body.start else {
            return Err(Rejection::malformed(match &heading.status {
                Some(status) if status != "ok" => {
                    format!("it has no trace, as its status is {status}")
                }
                _ => "it has no \"start\"".to_owned(),
            }));
        };
        let (text, failure) = (start.get(), "its start can't be read");
        let start: Position = parse(text, failure)?;
        let keys = (heading.version < Some(VERSION)).then(|| parse(text, failure));
        let rules = start.rules();
        let earlier = keys.transpose()?.map(|keys| Numbering { keys, rules });
        let symbols = body
            .symbols
            .as_deref()
            .map(str::parse::<Symbols>)
            .transpose();
        let symbols = symbols.map_err(Rejection::malformed)?.unwrap_or_default();
        self.require_same_puzzle(&start, &symbols)?;

        let renaming = Renaming::for_reading(rules.board());
        let mut replay = Replay::new(&start, budget)?;
        for (number, text) in (1..).zip(body.steps) {
            let claim = Claim::read(text.get(), earlier.as_ref(), renaming.as_ref());
            let step = claim.map(Step::from).map_err(|error| {
                let what = format!("can't be read: {}", cause_of(&error));
                Rejection::of_step(number, Status::Invalid, what)
            })?;
            replay.check(&step)?;
            if !body.alternatives {
                replay.apply(&step);
            }
        }
        if let Some(flaw) = body
            .solution
            .and_then(|line| flaw_in(&line, &start, &symbols))
        {
            return Err(Rejection::malformed(format!(
                "its solution is wrong: {flaw}"
            )));
        }
        Ok(replay.finish())
    }

    /// Readers go by `puzzle` and the rules beside it, and the steps by `start`, so the two must agree.
    fn require_same_puzzle(&self, start: &Position, symbols: &Symbols) -> Result<(), Rejection> {
        let Some(puzzle) = self.puzzle() else {
            return Ok(());
        };
        let rules: Rules = parse(&self.text, "its rules can't be read")?;
        if puzzle != start.puzzle().to_line(symbols) || rules != *start.rules() {
            let cause = "its steps start from another puzzle than the one it names";
            return Err(Rejection::malformed(cause));
        }
        Ok(())
    }
}

/// Why `line` is no solution from `start`. Any that is one agrees with every step that follows.
fn flaw_in(line: &str, start: &Position, symbols: &Symbols) -> Option<String> {
    let size = start.size();
    let digits: Option<Vec<_>> = line.chars().map(|symbol| symbols.digit(symbol)).collect();
    let is_full = |digits: &Vec<Digit>| {
        digits.len() == size.cell_count() && digits.iter().all(|&own| size.digits().contains(own))
    };
    let Some(digits) = digits.filter(is_full) else {
        return Some(format!("it is not a full {size} grid"));
    };
    let mut cells = size.cells().zip(digits.iter().copied());
    if let Some((cell, digit)) = cells.find(|&(cell, own)| !start.possible(cell).contains(own)) {
        return Some(format!("{cell} can't hold {}", symbols.symbol(digit)));
    }
    let grid = Puzzle::new(start.rules().clone(), digits.into_iter().map(Some));
    grid.clash().map(|clash| clash.to_string())
}

impl Heading {
    fn read(text: &str) -> Result<Self, Rejection> {
        if !text.trim_start().starts_with('{') {
            let cause = "it is not a JSON object; save a trace with --format json";
            return Err(Rejection::malformed(cause));
        }
        serde_json::from_str(text.trim_end()).map_err(|error| {
            let (cause, column) = (cause_of(&error), error.column());
            Rejection::malformed(format!(
                "its JSON can't be read: {cause} at column {column}"
            ))
        })
    }

    fn require_known_version(&self) -> Result<(), Rejection> {
        Err(Rejection::malformed(match self.version {
            Some(1..=VERSION) => return Ok(()),
            Some(version) => format!(
                "it is in version {version} of the trace format, and this release reads up to version {VERSION}"
            ),
            None => "it is not a trace: it has no \"version\"".to_owned(),
        }))
    }
}

impl Claim {
    fn read(
        text: &str,
        earlier: Option<&Numbering<'_>>,
        renaming: Option<&Renaming>,
    ) -> serde_json::Result<Self> {
        if earlier.is_none() && renaming.is_none() {
            return serde_json::from_str(text);
        }
        let mut step: Value = serde_json::from_str(text)?;
        if let Some((numbering, proof)) = earlier.zip(step.get_mut("proof")) {
            numbering.upgrade(proof)?;
        }
        if let Some(renaming) = renaming {
            renaming.apply(&mut step);
        }
        serde_json::from_value(step)
    }
}

impl From<Claim> for Step {
    fn from(claim: Claim) -> Self {
        let mut effects = Effects::new();
        for placed in claim.placements {
            effects = effects.place(placed.cell, placed.digit);
        }
        for gone in claim.eliminations {
            effects = effects.eliminate(gone.digit, [gone.cell]);
        }
        let explanation = Explanation::new(Sentence::default(), claim.proof);
        Self::new(claim.strategy, effects, explanation)
    }
}

fn parse<'a, T: Deserialize<'a>>(text: &'a str, failure: &str) -> Result<T, Rejection> {
    let malformed = |error| Rejection::malformed(format!("{failure}: {}", cause_of(&error)));
    serde_json::from_str(text).map_err(malformed)
}

/// The message without its line and column, which count from the fragment and not from the file.
pub(super) fn cause_of(error: &serde_json::Error) -> String {
    let message = error.to_string();
    let place = format!(" at line {} column {}", error.line(), error.column());
    message.strip_suffix(&place).unwrap_or(&message).to_owned()
}
