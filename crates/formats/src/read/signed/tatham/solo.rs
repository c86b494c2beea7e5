//! Solo, whose shape may end in `x` for diagonals, `j` for a jigsaw and `k` for a killer. Its
//! description has the givens, then a jigsaw's walls, then a killer's walls and sums.

use pencilmark_core::{Cell, Size};

use super::runs::{areas, numbers};
use crate::read::puzzle::{Alphabet, Outcome, tokens};

const VARIANTS: [char; 3] = ['x', 'j', 'k'];

/// `None` unless the shape and the `start` of the description are Solo's.
pub(super) fn size(shape: &str, start: &str) -> Option<Size> {
    let numbers = shape.trim_end_matches(VARIANTS);
    let size = match numbers.split_once('x') {
        Some((rows, columns)) => Size::with_boxes(rows.parse().ok()?, columns.parse().ok()?),
        None if shape.contains('j') => Size::new(numbers.parse().ok()?),
        None => return None,
    };
    let is_id = |c: char| c.is_ascii_alphanumeric() || c == '_' || c == ',';
    size.ok()
        .filter(|_| start.chars().all(is_id) && start.contains(|c| c > '9'))
}

pub(super) fn read(size: Size, shape: &str, description: &str) -> Outcome {
    let letters = &shape[shape.trim_end_matches(VARIANTS).len()..];
    let is_id = |c: char| c.is_ascii_alphanumeric() || c == '_';
    let mut parts = description.split(|c| !is_id(c));
    let mut part = |name: &str| parts.next().ok_or(format!("the game ID has no {name}"));
    let mut draft = tokens::from_values(&numbers(part("cells")?, size)?, &Alphabet::default())?;
    draft.keys.boxes = Some((size.box_rows(), size.box_columns()));
    if letters.contains('x') {
        draft.add_rule("diagonal");
    }
    if letters.contains('j') {
        let regions = areas(part("regions")?, size)?;
        let letter = |cell| regions.iter().position(|own| own.contains(&cell));
        let letter = |cell| char::from_digit(letter(cell)? as u32, 36);
        let letters: Option<String> = size.cells().map(letter).collect();
        draft.keys.regions = Some(letters.ok_or("the game ID has too many regions")?);
    }
    if letters.contains('k') {
        let cages = areas(part("cages")?, size)?;
        let sums = numbers(part("sums")?, size)?;
        let sum = |cell: &Cell| sums[cell.row() * size.side() + cell.column()].parse().ok();
        for cells in cages {
            draft.add_cage(cells.iter().filter_map(sum).max().unwrap_or(0), cells);
        }
    }
    Ok(draft)
}
