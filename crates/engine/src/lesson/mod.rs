//! A worked example for each built-in strategy.

use pencilmark_core::{Clue, Position, RuleKeys, Step};
use pencilmark_formats::{ReadOptions, Reader};

use crate::{Engine, Hint, catalogue};

/// Each strategy's id, a position and its constraints, as `examples/find_lessons.rs` chose them.
const POSITIONS: &str = include_str!("positions.tsv");

/// A position, and the step that one strategy takes there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    position: Position,
    step: Step,
}

impl Lesson {
    /// The position before the step.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The step.
    pub fn step(&self) -> &Step {
        &self.step
    }
}

/// The worked example of the strategy with this id.
///
/// Every strategy of the [`catalogue`] has one.
///
/// ```
/// let lesson = pencilmark::lesson("x-wing").expect("it is in the catalogue");
/// assert_eq!(lesson.step().strategy(), "x-wing");
/// println!("{}", lesson.step());
/// ```
pub fn lesson(id: &str) -> Option<Lesson> {
    let fields_of = |row: &'static str| row.strip_prefix(id)?.strip_prefix('\t')?.split_once('\t');
    let (line, constraints) = POSITIONS.lines().find_map(fields_of)?;
    let keys = RuleKeys {
        constraints: Clue::parse_list(constraints.trim_start_matches('-')).ok()?,
        ..RuleKeys::default()
    };
    let options = ReadOptions::default().rule_keys(keys);
    let entry = Reader::new(line.as_bytes(), options).next()?;
    let position = entry.ok()?.into_position();
    let engine = Engine::new().with_chain(catalogue().filter(|info| info.id() == id));
    match engine.hint(&position).ok()? {
        Hint::Step(step) => Some(Lesson { position, step }),
        _ => None,
    }
}
