use serde::{Deserialize, Serialize};

use super::{Position, Puzzle, Source, line};
use crate::{Cell, ParseError, Rules, Symbols};

/// A [`Position`] as JSON keys. What the givens imply is left out.
#[derive(Serialize, Deserialize)]
pub(super) struct StoredPosition {
    givens: String,
    #[serde(flatten)]
    rules: Rules,
    /// The limits of a pencil-mark puzzle.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    allowed: Option<String>,
    /// Givens and placed digits together. In fog, where it matters who wrote a digit, the placed ones alone.
    /// Further unknowns come after the grid, here and among the candidates.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    digits: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    candidates: Option<String>,
    /// Not `source`, which in other programs' records names a newspaper or a site.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    came_with: Option<Source>,
}

impl From<Position> for StoredPosition {
    fn from(position: Position) -> Self {
        let (puzzle, size) = (position.puzzle(), position.size());
        let symbols = Symbols::default();
        let is_under_way = !position.is_start();
        let moves = position.moves();
        let cells = || size.all_cells().take_while(|_| is_under_way);
        let digit =
            |cell: Cell| moves.map_or(position.digit(cell), |own| own.entries[cell.index()]);
        let marks =
            |cell: Cell| moves.map_or(position.candidates(cell), |own| own.kept[cell.index()]);
        let digits = line::write_digits(size, &symbols, cells().map(digit));
        let candidates = line::write_marks(size, &symbols, cells().map(marks));
        Self {
            givens: puzzle.without_marks().to_line(&symbols),
            rules: puzzle.rules().clone(),
            allowed: puzzle.has_marks().then(|| puzzle.to_line(&symbols)),
            digits: is_under_way.then_some(digits),
            candidates: is_under_way.then_some(candidates),
            came_with: puzzle.source().cloned(),
        }
    }
}

impl TryFrom<StoredPosition> for Position {
    type Error = ParseError;

    fn try_from(stored: StoredPosition) -> Result<Self, ParseError> {
        let size = stored.rules.size();
        let source = stored.came_with.unwrap_or_default();
        if let Some(cell) = source.stray_cell(size) {
            return Err(ParseError::new(&cell.to_string(), "a cell of the grid"));
        }
        let (in_grid, in_all) = (size.cell_count(), size.all_cells().count());
        let givens = line::read_digits(size, in_grid, &stored.givens)?;
        let mut puzzle = Puzzle::new(stored.rules, givens).with_source(source);
        if let Some(allowed) = &stored.allowed {
            for (cell, digits) in size.cells().zip(line::read_marks(size, in_grid, allowed)?) {
                if puzzle.given(cell).is_none() {
                    puzzle.restrict(cell, digits);
                }
            }
        }
        let mut position = Position::from(puzzle);
        if let Some(digits) = &stored.digits {
            for (cell, digit) in size
                .all_cells()
                .zip(line::read_digits(size, in_all, digits)?)
            {
                if let Some(digit) = digit {
                    position.place(cell, digit);
                }
            }
        }
        if let Some(candidates) = &stored.candidates {
            for (cell, digits) in size
                .all_cells()
                .zip(line::read_marks(size, in_all, candidates)?)
            {
                position.restrict(cell, digits);
            }
        }
        Ok(position)
    }
}

#[cfg(test)]
mod tests {
    use crate::{Cell, Clue, Digit, DigitSet, Position, Puzzle, Rules, Size};

    #[test]
    fn a_position_reads_back_with_its_rules_and_progress() {
        let rules = Rules::builder(Size::new(4).unwrap())
            .clues(Clue::parse_list("diagonal 3:r1c1,r1c2").unwrap());
        let puzzle: Puzzle = "....34....32....".parse().unwrap();
        let mut puzzle = puzzle.with_rules(rules.build().unwrap()).unwrap();
        puzzle.restrict(Cell::new(3, 3), DigitSet::from_bits(0b1001));
        let mut position = Position::from(puzzle);
        position.place(Cell::new(0, 0), Digit::from_index(0));
        position.eliminate(Cell::new(0, 3), Digit::from_index(2));

        let json = serde_json::to_string(&position).unwrap();
        assert_eq!(serde_json::from_str::<Position>(&json).unwrap(), position);
    }
}
