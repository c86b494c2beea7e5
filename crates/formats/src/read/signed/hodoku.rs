//! HoDoKu's library line: `:technique:digits:grid:deleted:eliminations:placements:extra`.
//!
//! Forums post it from the grid on. A `+` there marks a placed digit.

use pencilmark_core::{Cell, Digit, Size};

use super::Word;
use crate::read::puzzle::{Alphabet, Content, Outcome, cells};

pub(crate) fn read(word: &mut Word<'_>, _: &Alphabet) -> Option<Outcome> {
    // A technique's code may have a suffix, as in `:0602-1:`.
    let is_technique = |code: &str| code.get(..4).is_some_and(|own| own.parse::<u16>().is_ok());
    let is_cell = |c: char| c.is_ascii_digit() || c == '.' || c == '+';
    let is_posted = |grid: &str| grid.len() > 81 && grid.contains('+') && grid.chars().all(is_cell);
    let fields = Vec::from_iter(word.text().splitn(5, ':'));
    let at = match fields[..] {
        [_, code, digits, grid, ..]
            if is_technique(code) && digits.len() <= 9 && grid.len() >= 16 =>
        {
            3
        }
        _ => fields.iter().position(|field| is_posted(field))?,
    };
    // Its lists have spaces in them.
    if fields.len() > at + 1 {
        word.extend_to(&['"', '\t', ',', ';']);
    }
    let deleted = word.text().split(':').nth(at + 1);
    Some(position(fields[at], deleted.unwrap_or_default()))
}

fn position(grid: &str, deleted: &str) -> Outcome {
    let (size, alphabet) = (Size::CLASSIC, Alphabet::default());
    let mut contents = Vec::new();
    for (at, c) in grid.char_indices().filter(|&(_, c)| c != '+') {
        let cell = Cell::from_index(contents.len().min(size.cell_count() - 1));
        contents.push(match alphabet.read(c, cell, size)? {
            Some(digit) if grid[..at].ends_with('+') => Content::Placed(digit),
            given => given.into(),
        });
    }
    let mut draft = cells::classic(contents)?;
    for triple in deleted.split_whitespace() {
        let &[digit @ b'1'..=b'9', row @ b'1'..=b'9', column @ b'1'..=b'9'] = triple.as_bytes()
        else {
            let example = "495, for 4 in r9c5";
            return Err(format!(
                "{triple:?} is not a deleted candidate such as {example}"
            ));
        };
        let [digit, row, column] = [digit, row, column].map(|byte| usize::from(byte - b'1'));
        let left = size.digits().without(Digit::from_index(digit));
        draft.left.push((Cell::new(row, column), left));
    }
    Ok(draft)
}
