//! Changing a puzzle by hand, one piece at a time, for the shell and the page's editor.
//!
//! A piece is typed as a given (`r1c1=5`), a rule (`diagonal`) or a constraint (`thermo:r1c1,r1c2`).

use pencilmark_core::{Candidate, Cell, Clue, Digit, Puzzle, RuleKeys, RulesError, Size, Symbols};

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

fn read_given(
    text: &str,
    puzzle: &Puzzle,
    symbols: &Symbols,
) -> Result<Option<Candidate>, EditError> {
    let (text, size) = (text.trim(), puzzle.size());
    let (name, symbol) = text.split_once('=').unwrap_or((text, ""));
    let Ok(cell) = name.trim().parse() else {
        return Ok(None);
    };
    if !size.contains(cell) {
        return Err(Refusal::OffGrid(cell, size).into());
    }
    let digit = symbol.trim().parse().ok().and_then(|it| symbols.digit(it));
    Refusal::unless_on_grid(size, cell, digit.into_iter().collect())?;
    let digit = digit.ok_or(EditError::NoDigit(cell))?;
    Ok(Some(Candidate::new(cell, digit)))
}

/// `puzzle` with a given, which takes the place of any other in its cell, or with a [list](Clue::parse_list) of clues.
pub fn add(puzzle: &Puzzle, piece: &str, symbols: &Symbols) -> Result<Puzzle, EditError> {
    let mut keys = RuleKeys::from(puzzle.rules());
    if let Some(given) = read_given(piece, puzzle, symbols)? {
        return Ok(with_given(puzzle, given.cell, Some(given.digit)));
    }
    for clue in Clue::parse_list(piece)? {
        // A board has one shape and one run of digits, and boxes to suit.
        keys.rules.retain(|own| {
            own.kind() != clue.kind() || !own.states_the_board() || !own.cells().is_empty()
        });
        keys.boxes.take_if(|_| clue.kind() == "shape");
        keys.constraints.push(clue);
    }
    Ok(with_keys(puzzle, keys)?)
}

/// `puzzle` without one piece. A cell alone names its given.
pub fn remove(puzzle: &Puzzle, piece: &str, symbols: &Symbols) -> Result<Puzzle, EditError> {
    let mut keys = RuleKeys::from(puzzle.rules());
    let clue: Clue = match read_given(piece, puzzle, symbols) {
        Ok(Some(Candidate { cell, .. })) | Err(EditError::NoDigit(cell)) => {
            return Ok(with_given(puzzle, cell, None));
        }
        Ok(None) => piece.trim().parse()?,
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
    keys.rules
        .retain(|own| own.states_the_board() && !own.is_variant());
    keys.rules.extend(variants);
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
    let rules = keys.build(Size::CLASSIC)?;
    if let Some(changed) = draft_of(puzzle).with_rules(rules.clone()) {
        return Ok(changed);
    }
    let (old, new) = (puzzle.size(), rules.size());
    let mut changed = Puzzle::empty(rules);
    for given in puzzle.givens() {
        let digit = new
            .digit_worth(old.worth(given.digit))
            .filter(|_| new.contains(given.cell));
        let misfit = || {
            RulesError::new(format!(
                "the given in {} does not fit that board: remove it first",
                given.cell
            ))
        };
        changed.set_given(given.cell, Some(digit.ok_or_else(misfit)?));
    }
    Ok(changed)
}
