//! The names that people write above a grid's columns and beside its rows.

use super::row::Row;
use super::shape::paragraph;
use crate::read::puzzle::tokens;

/// Removes a first row that numbers the columns or is a title in figures, and a first column that numbers the rows.
pub(super) fn remove(block: &mut Vec<Row>) {
    let are_as_wide = |rows: &[Row], width| rows.iter().all(|row| row.cells.len() == width);
    let (first, body) = (&block[0], paragraph(&block[1..]));
    let names = Vec::from_iter(first.cells.iter().filter(|cell| !cell.is_empty()));
    let is_header = names.len() + 1 == paragraph(block).len() && count_up(&names);
    let is_square = body.len() >= 4 && are_as_wide(body, body.len());
    if is_header
        || (is_square && first.cells.len() != body.len() && !first.text.contains(['.', '|']))
    {
        block.remove(0);
    }
    let (body, count) = (paragraph(block), paragraph(block).len());
    if are_as_wide(body, count + 1)
        && count_up(&Vec::from_iter(body.iter().map(|row| &row.cells[0])))
    {
        block[..count]
            .iter_mut()
            .for_each(|row| drop(row.cells.remove(0)));
    }
}

/// As `1 2 3`, `0 1 2`, `A B C` or `r1 r2 r3` do.
fn count_up(names: &[&String]) -> bool {
    let rank = |name: &&String| match name.parse::<char>() {
        Ok(letter) if letter.is_ascii_alphabetic() => Some(letter as usize),
        _ => tokens::number(name.trim_start_matches(['r', 'R', 'c', 'C'])),
    };
    let ranks: Option<Vec<usize>> = names.iter().map(rank).collect();
    ranks.is_some_and(|ranks| ranks.len() >= 4 && ranks.is_sorted_by(|a, b| a + 1 == *b))
}
