//! Changing a puzzle by hand, one part at a time, for the shell and the page's editor.
//!
//! A part is a given (`r1c1=5`), a rule (`diagonal`) or a constraint (`thermo:r1c1,r1c2`).
//!
//! ```
//! use pencilmark::game::edit;
//! use pencilmark::{Puzzle, Rules, Symbols};
//!
//! let (blank, symbols) = (Puzzle::empty(Rules::classic()), Symbols::default());
//! let puzzle = edit::add(&blank, "thermo:r1c1,r1c2", &symbols)?;
//! assert_eq!(edit::remove(&puzzle, "thermo:r1c1,r1c2", &symbols)?, blank);
//! # Ok::<(), edit::EditError>(())
//! ```

use pencilmark_core::{Cell, Clue, Digit, Puzzle, RuleKeys, RulesError, Symbols};

use super::Refusal;

/// Why a puzzle was not changed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EditError {
    /// The text is not a rule or a constraint, or it does not fit the grid.
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// The given does not fit the grid.
    #[error(transparent)]
    Given(#[from] Refusal),
    /// A given has no digit.
    #[error("expected one digit, as in {0}=1")]
    NoDigit(Cell),
    /// What is to be removed is not there.
    #[error("the puzzle has no such rule or constraint")]
    Absent,
}

enum Part {
    Given(Cell, Option<Digit>),
    Clue(Clue),
}

impl Part {
    fn read(text: &str, puzzle: &Puzzle, symbols: &Symbols) -> Result<Self, EditError> {
        let (text, size) = (text.trim(), puzzle.size());
        let (name, symbol) = text.split_once('=').unwrap_or((text, ""));
        if let Ok(cell) = name.trim().parse() {
            let digit = symbol.trim().parse().ok().and_then(|it| symbols.digit(it));
            return match digit {
                _ if !size.contains(cell) => Err(Refusal::OffGrid(cell, size).into()),
                Some(digit) if !size.digits().contains(digit) => {
                    Err(Refusal::NoSuchDigit(digit, size).into())
                }
                digit => Ok(Self::Given(cell, digit)),
            };
        }
        Ok(Self::Clue(text.parse()?))
    }
}

/// `puzzle` with one more part. A given takes the place of any other in its cell.
///
/// # Errors
/// If `part` can't be read, or does not fit.
pub fn add(puzzle: &Puzzle, part: &str, symbols: &Symbols) -> Result<Puzzle, EditError> {
    let mut keys = RuleKeys::from(puzzle.rules());
    match Part::read(part, puzzle, symbols)? {
        Part::Given(cell, None) => return Err(EditError::NoDigit(cell)),
        Part::Given(cell, digit) => return Ok(with_given(puzzle, cell, digit)),
        Part::Clue(clue) => keys.constraints.push(clue),
    }
    Ok(with_keys(puzzle, keys)?)
}

/// `puzzle` without one part. A cell alone names its given.
///
/// # Errors
/// If `part` can't be read, or is a rule or a constraint that the puzzle does not have.
pub fn remove(puzzle: &Puzzle, part: &str, symbols: &Symbols) -> Result<Puzzle, EditError> {
    let mut keys = RuleKeys::from(puzzle.rules());
    match Part::read(part, puzzle, symbols)? {
        Part::Given(cell, _) => return Ok(with_given(puzzle, cell, None)),
        Part::Clue(clue) => {
            for list in [&mut keys.rules, &mut keys.cages, &mut keys.constraints] {
                list.retain(|own| *own != clue);
            }
        }
    }
    if keys == RuleKeys::from(puzzle.rules()) {
        return Err(EditError::Absent);
    }
    Ok(with_keys(puzzle, keys)?)
}

/// `puzzle` with these clues in place of its variants.
///
/// # Errors
/// If they do not fit the grid.
pub fn set_variants(puzzle: &Puzzle, variants: Vec<Clue>) -> Result<Puzzle, RulesError> {
    let mut keys = RuleKeys::from(puzzle.rules());
    keys.rules = variants;
    with_keys(puzzle, keys)
}

fn with_given(puzzle: &Puzzle, cell: Cell, digit: Option<Digit>) -> Puzzle {
    let mut changed = puzzle.clone();
    changed.set_given(cell, digit);
    changed
}

fn with_keys(puzzle: &Puzzle, keys: RuleKeys) -> Result<Puzzle, RulesError> {
    let changed = puzzle.clone().with_rules(keys.build(puzzle.size())?);
    Ok(changed.expect("the keys keep the puzzle's size"))
}
