//! The run-length codes that the games share, in which `a` is a run of one and `b` of two.

use std::iter;

use pencilmark_core::{Cell, Size};

use crate::read::puzzle::cells;

/// The longest run of open edges that one letter stands for.
const LONGEST_OPENING: usize = 25;

/// A number for each cell. A letter is a run of blanks, and `_` parts two numbers.
pub(super) fn numbers(text: &str, size: Size) -> Result<Vec<String>, String> {
    let mut numbers = Vec::new();
    for piece in text.as_bytes().chunk_by(are_digits) {
        match piece {
            b"_" => {}
            &[letter @ b'a'..=b'z'] => numbers.extend(iter::repeat_n("0".into(), length(letter))),
            _ => numbers.push(String::from_utf8_lossy(piece).into()),
        }
    }
    let (count, wanted) = (numbers.len(), size.cell_count());
    let miscount = format!("the game ID has {count} cells, but a {size} grid has {wanted}");
    (count == wanted).then_some(numbers).ok_or(miscount)
}

fn are_digits(a: &u8, b: &u8) -> bool {
    a.is_ascii_digit() && b.is_ascii_digit()
}

fn length(letter: u8) -> usize {
    usize::from(letter.saturating_sub(b'a' - 1))
}

/// Each character, and the number after it if there is one.
pub(super) fn counted(text: &str) -> impl Iterator<Item = (u8, Option<u32>)> {
    let pieces = text.as_bytes().chunk_by(|_, next| next.is_ascii_digit());
    pieces.map(|piece| {
        let number = str::from_utf8(&piece[1..]).ok();
        (piece[0], number.and_then(|own| own.parse().ok()))
    })
}

/// The cells that walls enclose, in reading order. Each character is a run of open edges and then
/// a wall, but for `z`. A number repeats the character before it.
pub(super) fn areas(text: &str, size: Size) -> Result<Vec<Vec<Cell>>, String> {
    let side = size.side();
    // The edges within the rows, then those within the columns, and then one wall more.
    let edge_count = 2 * side * (side - 1) + 1;
    let repeated = |(byte, times): (u8, Option<u32>)| iter::repeat_n(byte, times.unwrap_or(1) as _);
    let opening = |byte: u8| iter::repeat_n(true, length(byte).min(LONGEST_OPENING));
    let edges = |byte: u8| opening(byte).chain((byte != b'z').then_some(false));
    let are_open = counted(text).flat_map(repeated).flat_map(edges);
    let are_open = Vec::from_iter(are_open.take(edge_count + 1));
    if are_open.len() != edge_count {
        return Err("the game ID's walls do not fit its grid".into());
    }
    let lines = || (0..side).flat_map(|line| (1..side).map(move |at| (line, at)));
    let across = lines().map(|(row, at)| (row * side + at - 1, row * side + at));
    let down = lines().map(|(column, at)| ((at - 1) * side + column, at * side + column));
    let mut owners: Vec<usize> = (0..size.cell_count()).collect();
    for ((a, b), _) in across.chain(down).zip(are_open).filter(|&(_, open)| open) {
        let (kept, joined) = (owners[a].min(owners[b]), owners[a].max(owners[b]));
        (owners.iter_mut().filter(|own| **own == joined)).for_each(|own| *own = kept);
    }
    Ok(cells::groups(size, owners).into_values().collect())
}
