//! New puzzles, in an even mix of grades.

use std::collections::VecDeque;

use pencilmark_core::{Budget, Grade, Position, Symbols};
use pencilmark_engine::equivalence::Dedupe;
use pencilmark_engine::generate::{Generated, Refusal, Request, Stop};
use pencilmark_engine::rating::{Key, Scores};
use pencilmark_engine::{Engine, Error};
use pencilmark_formats::Entry;
use serde_json::{Value, json};

use crate::Manuscript;
use crate::fresh::Fresh;

/// Makes puzzles.
#[derive(Clone, Debug, Default)]
pub struct Generate {
    /// Every target but the grade.
    pub request: Request,
    /// The grades to mix, if any. Easier ones come first, and take what can't be shared out.
    pub grades: Vec<Grade>,
    /// Whether each grade has as many givens as a reader expects.
    pub for_readers: bool,
    /// Whether they come in threes that share a solution.
    pub family: bool,
    /// How many puzzles to make.
    pub count: usize,
    /// The same seed gives the same puzzles.
    pub seed: u64,
    /// The characters that stand for the digits.
    pub symbols: Symbols,
    /// The ratings to record with each. With none, nothing is recorded.
    pub keys: Vec<Key>,
    /// Whether to find each one's difficulty.
    pub with_difficulty: bool,
    /// What rates them.
    pub engine: Engine,
}

/// The puzzles of a [`Generate`], as they are found.
#[derive(Debug)]
pub struct Mix<'a> {
    job: &'a Generate,
    /// A generator for each grade, and how many puzzles are still wanted of it.
    parts: VecDeque<(Fresh, usize)>,
    known: Option<&'a mut Dedupe>,
    /// The number of the latest puzzle. It goes on from those that are known, so that no two families share one.
    number: usize,
    /// How many puzzles it has given.
    pub found: usize,
    /// Why the first grade that fell short did so.
    pub stop: Option<Stop>,
}

impl Generate {
    /// Begins the search, which ends early if `budget` does.
    pub fn start(&self, budget: &Budget) -> Result<Mix<'_>, Refusal> {
        let grades = Grade::ALL.iter().filter(|it| self.grades.contains(it));
        let mut requests = Vec::from_iter(grades.map(|&grade| self.request.clone().grade(grade)));
        if requests.is_empty() {
            requests.push(self.request.clone());
        }
        let (share, spare) = (self.count / requests.len(), self.count % requests.len());
        let mut parts = VecDeque::new();
        for mut request in requests {
            if self.family {
                request = request.family();
            }
            if self.for_readers {
                request = request.for_readers();
            }
            let group = if self.family { 3 } else { 1 };
            let generator = Fresh::new(request, self.seed, group, budget)?;
            let wanted = share + usize::from(parts.len() < spare);
            parts.push_back((generator, wanted));
        }
        Ok(Mix {
            job: self,
            parts,
            known: None,
            number: 0,
            found: 0,
            stop: None,
        })
    }

    fn manuscript(&self, made: Generated, number: usize) -> Result<Manuscript, Error> {
        let start = || Position::from(made.puzzle().clone());
        let rate = || self.engine.difficulty(&start());
        Ok(Manuscript {
            difficulty: self.with_difficulty.then(rate).transpose()?,
            facts: match self.keys[..] {
                [] => Vec::new(),
                _ => self.facts(&made, &start(), number)?,
            },
            solution: Some(made.solution().clone()),
            entry: Entry::from(made.into_puzzle()).with_symbols(self.symbols.clone()),
        })
    }

    fn facts(&self, made: &Generated, start: &Position, number: usize) -> Result<Facts, Error> {
        let scores = Scores::of(&self.engine, start, &self.keys, u64::MAX)?;
        let mut facts = vec![
            ("solution", json!(made.solution().to_line(&self.symbols))),
            ("clues", json!(made.puzzle().givens().count())),
            ("grade", json!(scores.text(Key::Grade))),
            ("hardest", json!(scores.text(Key::Hardest))),
        ];
        facts.extend(scores.ratings.map(|ratings| ("er", json!(ratings.er()))));
        let tenths = scores.workload.map(|work| (work.minutes() * 10.0).round());
        facts.extend(tenths.map(|tenths| ("minutes", json!(tenths / 10.0))));
        if self.family {
            let family = format!("{}-{}", self.seed, number.div_ceil(3));
            facts.push(("family", json!(family)));
        }
        facts.push(("seed", json!(self.seed)));
        Ok(facts)
    }
}

type Facts = Vec<(&'static str, Value)>;

impl<'a> Mix<'a> {
    /// Gives no puzzle that is equivalent to a `known` one, and adds to them those that it gives.
    pub fn avoiding(mut self, known: &'a mut Dedupe) -> Self {
        self.number = known.count().next_multiple_of(3);
        self.known = Some(known);
        self
    }

    /// Whether the next puzzle is found already.
    pub fn has_one_ready(&self) -> bool {
        let part = self.parts.front().filter(|_| self.known.is_none());
        part.is_some_and(|(fresh, wanted)| *wanted > 0 && fresh.generator.size_hint().0 > 0)
    }
}

impl Iterator for Mix<'_> {
    type Item = Result<Manuscript, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let (fresh, wanted) = self.parts.front_mut()?;
            if *wanted > 0 {
                if let Some(made) = fresh.next(self.known.as_deref_mut()) {
                    (*wanted, self.found) = (*wanted - 1, self.found + 1);
                    self.number += 1;
                    return Some(self.job.manuscript(made, self.number));
                }
                self.stop = self.stop.or(fresh.generator.stop());
            }
            self.parts.pop_front();
        }
    }
}
