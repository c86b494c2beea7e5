//! A game ID of Simon Tatham's Solo: `3x3:e7c4_6…`, bare, after the `#` of a link, or in a saved game.
//!
//! The shape may end in `x` for diagonals, `j` for a jigsaw and `k` for a killer. After it come the givens,
//! then a jigsaw's walls, then a killer's walls and sums.

use std::iter;

use pencilmark_core::{Cell, Size};
use percent_encoding::percent_decode_str;

use super::Word;
use crate::read::input::Input;
use crate::read::puzzle::{Alphabet, Outcome, cells, tokens};
use crate::read::reading::Reading;

pub(crate) fn read(word: &mut Word<'_>, _: &Alphabet) -> Option<Outcome> {
    let id_in = |text: &str| {
        let id = percent_decode_str(text.rsplit('#').next()?).decode_utf8_lossy();
        let (shape, parts) = id.trim_end_matches(['.', ',']).split_once(':')?;
        Some((shape.to_lowercase(), parts.to_lowercase()))
    };
    let (shape, givens) = id_in(word.text())?;
    let numbers = shape.trim_end_matches(['x', 'j', 'k']);
    let size = match numbers.split_once('x') {
        Some((rows, columns)) => Size::with_boxes(rows.parse().ok()?, columns.parse().ok()?),
        None if shape.contains('j') => Size::new(numbers.parse().ok()?),
        None => return None,
    };
    let is_id = |c: char| c.is_ascii_alphanumeric() || c == '_' || c == ',';
    let size = size
        .ok()
        .filter(|_| givens.chars().all(is_id) && givens.contains(|c| c > '9'))?;
    if shape.contains(['j', 'k']) {
        word.extend_to(&[' ', '\t', '"', '\'', '`', '>', ')', ';']);
    }
    Some(puzzle(
        size,
        &shape[numbers.len()..],
        &id_in(word.text())?.1,
    ))
}

/// Takes a saved game, whose lines are each `KEY:LENGTH:VALUE`.
pub(crate) fn take(input: &mut Input, alphabet: &Alphabet) -> Option<Reading> {
    let (line, first) = (input.number, input.peek(0)?);
    let first = first.starts_with("SAVEFILE:").then(|| first.to_owned())?;
    input.skip(1);
    let (mut game, mut shape, mut parts, mut has_moves) =
        (String::new(), String::new(), String::new(), false);
    while let Some(text) = input.peek(0)
        && let [key, _, value] = Vec::from_iter(text.trim().splitn(3, ':'))[..]
        && key.len() == 8
        && key != "SAVEFILE"
    {
        match key.trim_end() {
            "GAME" => game = value.to_owned(),
            // The generator's options follow the shape.
            "PARAMS" => {
                shape = value
                    .chars()
                    .take_while(|c| "0123456789xjk".contains(*c))
                    .collect::<String>()
            }
            "DESC" => parts = value.to_owned(),
            "MOVE" => has_moves = true,
            _ => {}
        }
        input.skip(1);
    }
    let id = format!("{shape}:{parts}");
    let found = super::find_codes(&[read], &id, alphabet).pop();
    let mut draft = match found.filter(|_| game == "Solo") {
        Some(found) => found.draft,
        None => Err(format!("the saved game of {game:?} holds no Solo puzzle")),
    };
    if let Some(draft) = draft.as_mut().ok().filter(|_| has_moves) {
        draft.warn_unused("the list of moves");
    }
    Some(Reading::of_one(line, &first, draft))
}

fn puzzle(size: Size, letters: &str, parts: &str) -> Outcome {
    let mut parts = parts.split(',');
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

/// A number for each cell. A letter is a run of blanks, from `a` for one, and `_` parts two numbers.
fn numbers(mut text: &str, size: Size) -> Result<Vec<String>, String> {
    let mut numbers = Vec::new();
    while let Some(first) = text.bytes().next() {
        let digits = text.bytes().take_while(u8::is_ascii_digit).count();
        match first {
            b'a'..=b'z' => numbers.extend(iter::repeat_n("0".into(), run_length(first))),
            b'_' => {}
            _ => numbers.push(text[..digits].into()),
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
    Ok(cells::groups(size, owners).into_values().collect())
}
