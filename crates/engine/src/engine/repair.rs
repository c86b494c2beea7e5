//! Undoing a copying slip.

use pencilmark_core::{Budget, Cell, Digit, Halt, Position, Puzzle, Sentence, sentence};

use super::Error;
use crate::Symmetry;

/// Every repair of a puzzle with this `flaw`, and whether it is likely. Those come first.
///
/// Most published puzzles are symmetric, so a repair that leaves one so is likely. Failing that, a
/// puzzle with no solution has few repairs, all likely, and one with several has too many to say.
pub fn ranked_repairs(puzzle: &Puzzle, flaw: &Error, budget: &Budget) -> Vec<(Repair, bool)> {
    // Such a puzzle may well be sound.
    if matches!(flaw, Error::Unread(_) | Error::Unsure(_)) {
        return Vec::new();
    }
    let is_symmetric = |repair: &Repair| {
        let mut repaired = puzzle.clone();
        repaired.set_given(repair.cell, repair.to);
        Symmetry::proper().any(|symmetry| symmetry.holds_for(&repaired))
    };
    let repairs = Repair::all(puzzle, budget).unwrap_or_default();
    let are_all_likely =
        !matches!(flaw, Error::MultipleSolutions(_)) && !repairs.iter().any(is_symmetric);
    let rank = |repair: &Repair| (*repair, are_all_likely || is_symmetric(repair));
    let mut ranked: Vec<(Repair, bool)> = repairs.iter().map(rank).collect();
    ranked.sort_by_key(|&(_, is_likely)| !is_likely);
    ranked
}

/// A change to one cell that gives a broken puzzle exactly one solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Repair {
    /// The cell to change.
    pub cell: Cell,
    /// What is given there now.
    pub from: Option<Digit>,
    /// What to give in it, or `None` to leave it blank.
    pub to: Option<Digit>,
}

impl Repair {
    /// Changes to givens come first: they are fewer, and so say more, than clues that could be added.
    pub(crate) fn all(puzzle: &Puzzle, budget: &Budget) -> Result<Vec<Self>, Halt> {
        let is_solvable = pencilmark_search::count(&puzzle.clone().into(), 1, budget)? > 0;
        let mut repairs = Vec::new();
        for cell in puzzle.size().cells() {
            // One more clue never brings a solution back.
            if is_solvable || puzzle.given(cell).is_some() {
                repairs.extend(Self::in_cell(puzzle, cell, budget)?);
            }
        }
        repairs.sort_by_key(|repair| repair.from.is_none());
        Ok(repairs)
    }

    fn in_cell(puzzle: &Puzzle, cell: Cell, budget: &Budget) -> Result<Vec<Self>, Halt> {
        let from = puzzle.given(cell);
        let mut cleared = puzzle.clone();
        cleared.set_given(cell, None);
        let cleared = Position::from(cleared);

        let change = |to| Self { cell, from, to };
        let mut repairs = match pencilmark_search::count(&cleared, 2, budget)? {
            0 => return Ok(Vec::new()),
            1 => vec![change(None)],
            _ => Vec::new(),
        };
        for digit in cleared.candidates(cell) - from.into_iter().collect() {
            let mut changed = cleared.clone();
            changed.place(cell, digit);
            if pencilmark_search::count(&changed, 2, budget)? == 1 {
                repairs.push(change(Some(digit)));
            }
        }
        Ok(repairs)
    }

    /// What to do: "change r2c2 from 3 to 4".
    pub fn sentence(&self) -> Sentence {
        let cell = self.cell;
        match (self.from, self.to) {
            (Some(from), Some(to)) => {
                sentence!("change {cell} from {from} to {to}", cell, from, to)
            }
            (None, Some(to)) => sentence!("add {to} in {cell}", to, cell),
            (_, None) => sentence!("clear {cell}", cell),
        }
    }
}
