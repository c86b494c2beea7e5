//! The short way for [`Solve`] and [`Count`]: plain 9×9 puzzles by the thousand, with no records.

use std::io::Write;

use pencilmark_search::classic::{Cells, Solver};

use crate::{Count, Solve};

/// Appends the line of the puzzle at this place, by way of its record.
type LongWay<'a> = &'a mut dyn FnMut(usize, &mut Vec<u8>);

/// A job whose usual answer to a classic puzzle is one short line.
pub trait Bulk: Sync {
    /// Appends a line to `text` for each puzzle. One of which there is more to say goes the `long_way`.
    fn write_lines(&self, puzzles: &[Cells], text: &mut Vec<u8>, long_way: LongWay<'_>);
}

impl Bulk for Solve {
    fn write_lines(&self, puzzles: &[Cells], text: &mut Vec<u8>, long_way: LongWay<'_>) {
        // It counts to two even if any solution will do: which one comes first depends on the other puzzles.
        for (index, tally) in Solver::new().count_each(puzzles, 2).iter().enumerate() {
            let alone;
            let solution = match (self, tally.count()) {
                (Self::Unique | Self::First, 1) => tally.solution(),
                (Self::First, 2) => {
                    alone = Solver::new().count(&puzzles[index], 1);
                    alone.solution()
                }
                _ => None,
            };
            if let Some(cells) = solution {
                text.extend(cells.iter().map(|digit| b'0' + digit));
                text.push(b'\n');
            } else {
                long_way(index, text);
            }
        }
    }
}

impl Bulk for Count {
    fn write_lines(&self, puzzles: &[Cells], text: &mut Vec<u8>, long_way: LongWay<'_>) {
        let limit = self.limit.get();
        for (index, &count) in Solver::new().counts(puzzles, limit).iter().enumerate() {
            match count {
                0 if has_clash(&puzzles[index]) => {
                    long_way(index, text);
                    continue;
                }
                0..=9 => text.push(b'0' + count as u8),
                _ => write!(text, "{count}").expect("a vector takes any bytes"),
            }
            if count == limit {
                text.push(b'+');
            }
            text.push(b'\n');
        }
    }
}

/// Whether some house holds a digit twice.
fn has_clash(puzzle: &Cells) -> bool {
    let mut seen = [0_u16; 27];
    let mut twice = 0;
    for (cell, digit) in puzzle.iter().enumerate() {
        let (row, column) = (cell / 9, cell % 9);
        for house in [row, 9 + column, 18 + row / 3 * 3 + column / 3] {
            twice |= seen[house] & 1 << digit;
            seen[house] |= 1 << digit;
        }
    }
    // Bit 0 stands for the blanks.
    twice > 1
}
