//! The one-line format: the cells, and then a word for each key that they can't do without.
//!
//! `1...........2... rules=diagonal cages=5:r1c2,r1c3;7:r3c1,r4c1`

use pencilmark_core::{Position, Puzzle, Source, Symbols};

use super::{beyond_rules, text};
use crate::{Entry, ReadOptions};

pub(super) fn line(position: &Position, symbols: &Symbols) -> String {
    with_keys(text::cells(position, symbols), position.puzzle(), symbols)
}

impl Entry {
    /// The puzzle on one line, with its rules and without any progress.
    pub fn to_line(&self) -> String {
        let (puzzle, symbols) = (self.puzzle(), self.symbols());
        with_keys(puzzle.to_line(symbols), puzzle, symbols)
    }
}

fn with_keys(mut line: String, puzzle: &Puzzle, symbols: &Symbols) -> String {
    let needs_symbols = symbols.listed().is_some()
        && *symbols != Symbols::default().on(puzzle.size())
        && !crate::parse(&line).is_ok_and(|entry| entry.symbols() == symbols);
    let needs_source =
        puzzle.source().is_some_and(Source::is_in_doubt) || !beyond_rules(puzzle).is_empty();
    if puzzle.rules().is_classic() && !needs_symbols && !needs_source {
        return line;
    }
    for (key, text) in ReadOptions::of_puzzle(puzzle, symbols).spelled_with(";") {
        let is_needed = match key {
            "symbols" => needs_symbols,
            "came_with" => needs_source,
            _ => !text.is_empty(),
        };
        if is_needed {
            line.extend([" ", key, "=", &text]);
        }
    }
    line
}
