//! HoDoKu's library line: `:technique:digits:grid:deleted:eliminations:placements:extra`.
//!
//! Forums post it from the grid on. A `+` there marks a placed digit.

use pencilmark_core::{Cell, Digit, Size};

use super::{Found, Notation};
use crate::read::puzzle::{Alphabet, Content, Draft, cells};
use crate::read::text::words::{place, words};

pub(super) struct Hodoku;

impl Notation for Hodoku {
    fn find(&self, text: &str, _: &Alphabet) -> Vec<Found> {
        let (before, line) = text.split_once(':').unwrap_or_default();
        let line = line.split(['"', '\t', ',']).next().unwrap_or(line);
        // A technique's code may have a suffix, as in `:0602-1:`.
        let is_code = |code: &str| {
            code.get(..4)
                .is_some_and(|code| code.parse::<u16>().is_ok())
        };
        match line.split(':').collect::<Vec<_>>()[..] {
            [code, digits, grid, ref rest @ ..]
                if is_code(code) && digits.len() <= 9 && grid.len() >= 16 =>
            {
                let draft = read(grid.trim(), rest.first().unwrap_or(&""));
                vec![Found::between(draft, [before, ""])]
            }
            _ => Vec::from_iter(from_grid_on(text)),
        }
    }
}

fn from_grid_on(text: &str) -> Option<Found> {
    let grid = words(text).find(|word| word.len() > 81 && word.contains('+'))?;
    let is_cell = |c: char| c.is_ascii_digit() || c == '.' || c == '+';
    let place = place(grid, text);
    let (before, after) = (&text[..place.start], &text[place.end..]);
    let deleted = after
        .strip_prefix(':')
        .and_then(|rest| rest.split([':', '"', ',', ';']).next());
    let around = [before, if deleted.is_some() { "" } else { after }];
    let found = || Found::between(read(grid, deleted.unwrap_or_default()), around);
    grid.chars().all(is_cell).then(found)
}

fn read(grid: &str, deleted: &str) -> Result<Draft, String> {
    let (size, alphabet) = (Size::CLASSIC, Alphabet::default());
    let mut contents = Vec::new();
    let mut is_placed = false;
    for c in grid.chars() {
        if c != '+' {
            let cell = Cell::from_index(contents.len().min(size.cell_count() - 1));
            contents.push(match alphabet.read(c, cell, size)? {
                Some(digit) if is_placed => Content::Placed(digit),
                given => given.into(),
            });
        }
        is_placed = c == '+';
    }
    let mut draft = cells::classic(contents)?;
    for triple in deleted.split_whitespace() {
        let &[digit @ b'1'..=b'9', row @ b'1'..=b'9', column @ b'1'..=b'9'] = triple.as_bytes()
        else {
            return Err(format!(
                "{triple:?} is not a deleted candidate such as 495, for 4 in r9c5"
            ));
        };
        let [digit, row, column] = [digit, row, column].map(|byte| usize::from(byte - b'1'));
        let left = size.digits().without(Digit::from_index(digit));
        draft.left.push((Cell::new(row, column), left));
    }
    Ok(draft)
}
