//! Changing a puzzle by hand, one piece at a time, for the shell and the page's editor.
//!
//! A piece is typed as a given (`r1c1=5`), a rule (`diagonal`) or a constraint (`thermo:r1c1,r1c2`).

use pencilmark_core::{Candidate, Cell, Clue, Digit, Puzzle, RuleKeys, RulesError, Symbols};

use super::Piece;
use crate::game::Refusal;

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

fn read(text: &str, puzzle: &Puzzle, symbols: &Symbols) -> Result<Piece, EditError> {
    let (text, size) = (text.trim(), puzzle.size());
    let (name, symbol) = text.split_once('=').unwrap_or((text, ""));
    let Ok(cell) = name.trim().parse() else {
        return Ok(Piece::Clue(text.parse()?));
    };
    let digit = symbol.trim().parse().ok().and_then(|it| symbols.digit(it));
    Refusal::unless_on_grid(size, cell, digit.into_iter().collect())?;
    let digit = digit.ok_or(EditError::NoDigit(cell))?;
    Ok(Piece::Given(Candidate::new(cell, digit)))
}

/// `puzzle` with one more piece. A given takes the place of any other in its cell.
pub fn add(puzzle: &Puzzle, piece: &str, symbols: &Symbols) -> Result<Puzzle, EditError> {
    let mut keys = RuleKeys::from(puzzle.rules());
    match read(piece, puzzle, symbols)? {
        Piece::Given(given) => return Ok(with_given(puzzle, given.cell, Some(given.digit))),
        Piece::Clue(clue) => keys.constraints.push(clue),
    }
    Ok(with_keys(puzzle, keys)?)
}

/// `puzzle` without one piece. A cell alone names its given.
pub fn remove(puzzle: &Puzzle, piece: &str, symbols: &Symbols) -> Result<Puzzle, EditError> {
    let mut keys = RuleKeys::from(puzzle.rules());
    let clue = match read(piece, puzzle, symbols) {
        Ok(Piece::Given(Candidate { cell, .. })) | Err(EditError::NoDigit(cell)) => {
            return Ok(with_given(puzzle, cell, None));
        }
        Ok(Piece::Clue(clue)) => clue,
        Err(error) => return Err(error),
    };
    for list in [&mut keys.rules, &mut keys.cages, &mut keys.constraints] {
        list.retain(|own| *own != clue);
    }
    if keys == RuleKeys::from(puzzle.rules()) {
        return Err(EditError::Absent);
    }
    Ok(with_keys(puzzle, keys)?)
}

/// `puzzle` with these clues in place of its variants.
pub fn set_variants(puzzle: &Puzzle, variants: Vec<Clue>) -> Result<Puzzle, RulesError> {
    let mut keys = RuleKeys::from(puzzle.rules());
    keys.rules = variants;
    with_keys(puzzle, keys)
}

/// A changed puzzle need not have its setter's solution. But while a rule is unread, the change may be
/// that rule, and the solution is what confirms it.
fn draft_of(puzzle: &Puzzle) -> Puzzle {
    let mut source = puzzle.source().cloned().unwrap_or_default();
    // Whoever edits the reading of a picture has looked at it.
    source.doubts.clear();
    if !source.is_in_doubt() {
        source.solution = None;
    }
    puzzle.clone().with_source(source)
}

fn with_given(puzzle: &Puzzle, cell: Cell, digit: Option<Digit>) -> Puzzle {
    let mut changed = draft_of(puzzle);
    changed.set_given(cell, digit);
    changed
}

fn with_keys(puzzle: &Puzzle, keys: RuleKeys) -> Result<Puzzle, RulesError> {
    let changed = draft_of(puzzle).with_rules(keys.build(puzzle.size())?);
    Ok(changed.expect("the keys keep the puzzle's size"))
}
