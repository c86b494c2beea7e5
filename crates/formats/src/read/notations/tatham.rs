//! A game ID of Simon Tatham's Solo: `3x3:e7c4_6…`, bare or after the `#` of a link.
//!
//! After the shape come the givens, then a jigsaw's walls, then a killer's walls and sums.

use std::iter;

use pencilmark_core::{Cell, Clue, Size};
use percent_encoding::percent_decode_str;

use super::{Found, Notation};
use crate::read::puzzle::{Alphabet, Draft, tokens};
use crate::read::text::words::place;

pub(super) struct Tatham;

impl Notation for Tatham {
    fn find(&self, text: &str, _: &Alphabet) -> Vec<Found> {
        let words = text.split(|c: char| c.is_whitespace() || "#\"'`<>();".contains(c));
        let mut words = words.filter(|word| word.starts_with(|c: char| c.is_ascii_digit()));
        Vec::from_iter(words.find_map(|word| {
            let id = percent_decode_str(word).decode_utf8_lossy().to_lowercase();
            let (shape, parts) = id.trim_end_matches(['.', ',']).split_once(':')?;
            let is_id = |c: char| c.is_ascii_alphanumeric() || c == '_' || c == ',';
            let is_description = parts.chars().all(is_id) && parts.contains(|c| c > '9');
            let shape = Shape::read(shape).filter(|_| is_description)?;
            let place = place(word, text);
            let around = [&text[..place.start], &text[place.end..]];
            Some(Found::between(read(&shape, parts), around))
        }))
    }
}

struct Shape {
    size: Size,
    /// `x` for diagonals, `j` for a jigsaw, `k` for a killer.
    letters: String,
}

impl Shape {
    /// The rows and columns of a box, as in `2x3k`, or the side of a jigsaw, as in `9j`.
    fn read(text: &str) -> Option<Self> {
        let numbers = text.trim_end_matches(['x', 'j', 'k']);
        let letters = text[numbers.len()..].to_owned();
        let size = match numbers.split_once('x') {
            Some((rows, columns)) => Size::with_boxes(rows.parse().ok()?, columns.parse().ok()?),
            None if letters.contains('j') => Size::new(numbers.parse().ok()?),
            None => return None,
        };
        let size = size.ok()?;
        Some(Self { size, letters })
    }
}

fn read(shape: &Shape, parts: &str) -> Result<Draft, String> {
    let (size, mut parts) = (shape.size, parts.split(','));
    let mut part = |name: &str| parts.next().ok_or(format!("the game ID has no {name}"));
    let givens = numbers(part("cells")?, size)?;
    let mut draft = tokens::from_values(&givens, &Alphabet::default())?;
    draft.keys.boxes = Some((size.box_rows(), size.box_columns()));
    let has_diagonals = shape.letters.contains('x');
    (draft.keys.rules).extend("diagonal".parse().ok().filter(|_| has_diagonals));
    if shape.letters.contains('j') {
        let regions = areas(part("regions")?, size)?;
        let letter = |cell| regions.iter().position(|own| own.contains(&cell));
        let letter = |cell| char::from_digit(letter(cell)? as u32, 36);
        let letters: Option<String> = size.cells().map(letter).collect();
        draft.keys.regions = Some(letters.ok_or("the game ID has too many regions")?);
    }
    if shape.letters.contains('k') {
        let cages = areas(part("cages")?, size)?;
        let sums = numbers(part("sums")?, size)?;
        let sum = |cell: &Cell| sums[cell.row() * size.side() + cell.column()].parse().ok();
        for cells in cages {
            let sum = cells.iter().filter_map(sum).max().filter(|&sum| sum > 0);
            (draft.keys.cages).extend(sum.map(|sum| Clue::cage(sum, cells)));
        }
    }
    Ok(draft)
}

/// A number for each cell. A letter is a run of blanks, from `a` for one, and `_` parts two numbers.
fn numbers(mut text: &str, size: Size) -> Result<Vec<&str>, String> {
    let mut numbers = Vec::new();
    while let Some(first) = text.bytes().next() {
        let digits = text.bytes().take_while(u8::is_ascii_digit).count();
        match first {
            b'a'..=b'z' => numbers.extend(iter::repeat_n("0", run_length(first))),
            b'_' => {}
            _ => numbers.push(&text[..digits]),
        }
        text = &text[digits.max(1)..];
    }
    let (count, wanted) = (numbers.len(), size.cell_count());
    let miscount = format!("the game ID has {count} cells, but a {size} grid has {wanted}");
    (count == wanted).then_some(numbers).ok_or(miscount)
}

fn run_length(letter: u8) -> usize {
    usize::from(letter.saturating_sub(b'a' - 1))
}

/// The cells that walls enclose. Each character is a run of open edges and then a wall, but for `z`.
fn areas(text: &str, size: Size) -> Result<Vec<Vec<Cell>>, String> {
    let edge = |byte: u8| iter::repeat_n(true, run_length(byte).min(25));
    let edge = |byte: u8| edge(byte).chain((byte != b'z').then_some(false));
    let are_open: Vec<bool> = text.bytes().flat_map(edge).collect();
    // The edges within the rows, then those within the columns, and then one wall more.
    let side = size.side();
    let lines = || (0..side).flat_map(|line| (1..side).map(move |at| (line, at)));
    let across = lines().map(|(row, at)| (row * side + at - 1, row * side + at));
    let down = lines().map(|(column, at)| ((at - 1) * side + column, at * side + column));
    if are_open.len() != 2 * side * (side - 1) + 1 {
        return Err("the game ID's walls do not fit its grid".into());
    }
    let mut owners: Vec<usize> = (0..size.cell_count()).collect();
    for ((a, b), _) in across.chain(down).zip(are_open).filter(|&(_, open)| open) {
        let (kept, joined) = (owners[a], owners[b]);
        (owners.iter_mut().filter(|own| **own == joined)).for_each(|own| *own = kept);
    }
    Ok(super::maps::groups(size, owners).into_values().collect())
}
