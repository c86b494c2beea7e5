//! A sentence as text, with the names that its cells, digits and houses have on their board.

use super::{Fragment, Sentence};
use crate::{Board, Cell, Digit, Rules, Symbols, Unknowns};

/// Words that say what the cells before them hold.
const VERBS: [&str; 7] = [
    " is ",
    " are ",
    " were ",
    " can't be ",
    " isn't ",
    " must be ",
    " would be ",
];

impl Sentence {
    /// Gives its unknowns, digits and houses the names that they have under `rules`.
    pub fn name_for(&mut self, rules: &Rules) {
        self.rules = rules.board().has_own_names().then(|| rules.clone());
    }

    /// The text, with `symbols` for the digits. A house that opens a sentence gets a capital.
    pub fn render(&self, symbols: &Symbols) -> String {
        let fragments = self.flattened();
        let board = self.rules.as_ref().map(Rules::board);
        let symbols = board.map_or_else(|| symbols.clone(), |own| symbols.clone().on(own.size()));
        let speller = Speller {
            fragments: &fragments,
            board,
            symbols,
        };
        let is_whole = fragments.iter().any(|own| own.has_full_stop());
        let mut text = String::new();
        for (at, fragment) in fragments.iter().enumerate() {
            let opens = is_whole && (text.is_empty() || text.ends_with(". "));
            let start = text.len();
            speller.spell(at, &mut text);
            let is_name = match fragment {
                Fragment::House(_) => true,
                Fragment::Cell(_) => text[start..].starts_with("the "),
                _ => false,
            };
            if opens && is_name {
                text[start..=start].make_ascii_uppercase();
            }
        }
        text
    }

    fn flattened(&self) -> Vec<&Fragment> {
        let mut all = Vec::new();
        for fragment in &self.fragments {
            match fragment {
                Fragment::Conclusion(_, words) => all.extend(words.flattened()),
                Fragment::Words(words) if words.is_empty() => {}
                _ => all.push(fragment),
            }
        }
        all
    }
}

struct Speller<'a> {
    fragments: &'a [&'a Fragment],
    /// A board with names of its own.
    board: Option<&'a Board>,
    symbols: Symbols,
}

impl Speller<'_> {
    fn spell(&self, at: usize, text: &mut String) {
        let start_of = |house| self.board?.start_of(house);
        let name = match *self.fragments[at] {
            Fragment::Words(ref words) => return text.push_str(words),
            Fragment::Conclusion(..) => return,
            Fragment::Cell(cell) => self.cell(at, cell),
            Fragment::Digit(digit) => self.digit(at, digit),
            Fragment::House(house) => match start_of(house) {
                Some(first) => format!("the {} from {first}", house.kind().name()),
                None => house.to_string(),
            },
            Fragment::HouseNumber(house) => match start_of(house) {
                Some(first) => format!("from {first}"),
                None => (house.number() + 1).to_string(),
            },
        };
        text.push_str(&name);
    }

    /// "r4c5 is shaded", but "the shade of r4c5 decides it".
    fn cell(&self, at: usize, cell: Cell) -> String {
        let Some(board) = self.board else {
            return cell.to_string();
        };
        let after = self.fragments[at..]
            .iter()
            .skip_while(|own| own.lists_cells());
        let after = String::from_iter(after.map_while(|own| own.words()));
        let is_subject = VERBS.iter().any(|verb| after.starts_with(verb));
        match board.subject(cell).filter(|_| is_subject) {
            Some(subject) => subject.to_string(),
            None => board.cell_name(cell),
        }
    }

    fn digit(&self, at: usize, digit: Digit) -> String {
        let name = self.board.and_then(|board| {
            let cell = self
                .holder(at)
                .filter(|&own| board.subject(own).is_some())?;
            // "in region A or B".
            let mut before = self.fragments[..at]
                .iter()
                .rev()
                .take_while(|own| own.lists_digits());
            let is_letter = board.layer_of(cell)?.unknowns() == Unknowns::Regions
                && before.any(|own| matches!(own, Fragment::Digit(_)));
            Some(match is_letter {
                true => board.symbol(cell, digit).into(),
                false => board.value_name(cell, digit),
            })
        });
        name.unwrap_or_else(|| self.symbols.symbol(digit).into())
    }

    /// The cell whose value the digit at `at` is: the one of "2 in r4c5", or else the one named last.
    fn holder(&self, at: usize) -> Option<Cell> {
        let (before, after) = self.fragments.split_at(at);
        let mut after = after.iter().skip_while(|own| own.lists_digits());
        let place = after.next().filter(|own| own.is_any_of(&[" in "]));
        let ahead = place.and_then(|_| after.next()?.cell());
        ahead.or_else(|| before.iter().rev().find_map(|own| own.cell()))
    }
}

impl Fragment {
    fn cell(&self) -> Option<Cell> {
        match self {
            Self::Cell(cell) => Some(*cell),
            _ => None,
        }
    }

    fn words(&self) -> Option<&str> {
        match self {
            Self::Words(words) => Some(words),
            _ => None,
        }
    }

    fn is_any_of(&self, phrases: &[&str]) -> bool {
        self.words().is_some_and(|words| phrases.contains(&words))
    }

    fn lists_cells(&self) -> bool {
        matches!(self, Self::Cell(_)) || self.is_any_of(&[", ", " and "])
    }

    fn lists_digits(&self) -> bool {
        matches!(self, Self::Digit(_)) || self.is_any_of(&[", ", " and ", " or ", "/"])
    }

    fn has_full_stop(&self) -> bool {
        self.words().is_some_and(|words| words.contains('.'))
    }
}
