//! Reads a puzzle that takes one character for each cell, or for each candidate.

use std::collections::BTreeMap;

use pencilmark_core::{Cell, Digit, DigitSet, Size};

use super::alphabet::Alphabet;
use super::draft::{Content, Draft, Outcome};

fn square_size(count: usize) -> Option<Size> {
    let size = Size::new(count.isqrt()).ok();
    size.filter(|size| size.cell_count() == count)
}

/// The size of a grid of `count` cells.
pub(crate) fn size_of(count: usize) -> Result<Size, String> {
    square_size(count).ok_or_else(|| miscount(count))
}

/// Says that `count` cells are not the grid that they come nearest to.
pub(crate) fn miscount(count: usize) -> String {
    if count.abs_diff(729) < 27 {
        return format!("the puzzle has {count} characters, but a line of pencil marks has 729");
    }
    let is_near = |side: &usize| (1..*side).contains(&count.abs_diff(side * side));
    let side = [9, 16, 6, 4, 12, 25].into_iter().find(is_near).unwrap_or(9);
    let cells = if count == 1 { "cell" } else { "cells" };
    format!(
        "the puzzle has {count} {cells}, but a {side}x{side} grid has {}",
        side * side
    )
}

pub(crate) fn oblong(rows: usize, width: usize) -> String {
    format!("the grid has {rows} rows, but a row has {width} cells")
}

pub(crate) fn uneven_row(at: usize, width: usize, rows: usize) -> String {
    format!(
        "row {} has {width} cells, but the grid has {rows} rows",
        at + 1
    )
}

/// The cells under each name, from a name for each cell in reading order.
pub(crate) fn groups<T: Ord>(
    size: Size,
    names: impl IntoIterator<Item = T>,
) -> BTreeMap<T, Vec<Cell>> {
    let mut groups = BTreeMap::<T, Vec<Cell>>::new();
    for (cell, name) in size.cells().zip(names) {
        groups.entry(name).or_default().push(cell);
    }
    groups
}

/// A character for each cell, or one for each candidate of each cell.
pub(crate) fn from_run(run: &str, alphabet: &Alphabet) -> Outcome {
    let count = run.chars().count();
    let side = (4..=25).find(|side| side * side * side == count);
    if let Some(board) = alphabet.board {
        if count == board.cell_count() * board.side() {
            return from_candidates(run, board, alphabet);
        }
    } else if let Some(size) = side.and_then(|side| Size::new(side).ok()) {
        // 64 characters are an 8×8 grid, unless they fit the candidates of a 4×4.
        let draft = from_candidates(run, size, alphabet);
        let is_blank = run.chars().all(|c| alphabet.is_blank(c));
        if square_size(count).is_none() || (draft.is_ok() && !is_blank) {
            return draft;
        }
    }
    let size = alphabet.size_of(count)?;
    let alphabet = alphabet.settle(size, run.chars())?;
    let is_blank = |c: &char| alphabet.is_blank(*c) && alphabet.digit(*c, size.side()).is_none();
    let is_o = |c: &char| c.eq_ignore_ascii_case(&'o');
    let has_other_blanks = run.chars().filter(is_blank).any(|c| !is_o(&c));
    let mut cells = Vec::with_capacity(count);
    for (cell, c) in size.cells().zip(run.chars()) {
        // Among other blanks, `o` is more likely a slip.
        if is_o(&c) && is_blank(&c) && has_other_blanks {
            return Err(alphabet.stray(&c.to_string(), cell, size));
        }
        let given = alphabet.read(c, cell, size);
        let given = given.map_err(|cause| cause + &advice(run, size, &alphabet))?;
        cells.push(given.into());
    }
    let zeros = run.chars().filter(|c| *c == '0' && is_blank(c)).count();
    Ok(doubting_zeros(Draft::new(size, cells, &alphabet), zeros))
}

/// Notes a doubt if the `zeros` that were read as blanks may be digits: there are other blanks, and no highest digit.
pub(super) fn doubting_zeros(mut draft: Draft, zeros: usize) -> Draft {
    let side = draft.size.side();
    let blanks = draft.cells.iter().filter(|&&own| own == Content::Blank);
    let highest = Content::Given(Digit::from_index(side - 1));
    if draft.size.is_square()
        && (1..=side).contains(&zeros)
        && blanks.count() > zeros
        && !draft.cells.contains(&highest)
    {
        let symbols: String = ('0'..='9').chain('A'..='O').take(side).collect();
        draft.doubt(format!(
            "whether 0 is a blank or the lowest digit (for that, add --symbols {symbols})"
        ));
    }
    draft
}

/// What may lie behind a stray character in `run`, besides a slip.
fn advice(run: &str, size: Size, alphabet: &Alphabet) -> String {
    let is_foreign = |&c: &char| c.is_alphabetic() && !alphabet.is_cell(c, size.side());
    if run.chars().filter(is_foreign).count() > size.side() / 2 {
        " (--symbols names other symbols)".into()
    } else if size != Size::CLASSIC {
        format!(" ({} cells make a {size} grid)", size.cell_count())
    } else {
        String::new()
    }
}

fn from_candidates(run: &str, size: Size, alphabet: &Alphabet) -> Outcome {
    let has_1_second = run.chars().skip(1).step_by(size.side()).any(|c| c == '1');
    let alphabet = alphabet.counting_from_zero_if(has_1_second, size);
    let mut characters = run.chars();
    let mut cells = Vec::new();
    for cell in size.cells() {
        let mut marks = DigitSet::EMPTY;
        for (slot, c) in size.digits().iter().zip(characters.by_ref()) {
            match alphabet.read(c, cell, size)? {
                Some(digit) if digit == slot => marks.insert(digit),
                Some(_) => {
                    let slot = alphabet.symbols.symbol(slot);
                    return Err(format!("{cell} has {c} in the place of candidate {slot}"));
                }
                None => {}
            }
        }
        cells.push(Content::of_marks(marks));
    }
    Ok(Draft::new(size, cells, &alphabet))
}

/// A classic grid's cells in the usual symbols.
pub(crate) fn classic(cells: Vec<Content>) -> Outcome {
    let count = cells.len();
    if count != Size::CLASSIC.cell_count() {
        return Err(format!("the puzzle has {count} cells, but needs 81"));
    }
    Ok(Draft::new(Size::CLASSIC, cells, &Alphabet::default()))
}
