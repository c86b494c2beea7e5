//! puzz.link's Sudoku: its links, `p?sudoku/9/9/g5g4h3…`, and its files, which start with `pzprv3`.

use std::iter;

use pencilmark_core::Size;

use super::Word;
use crate::read::input::Input;
use crate::read::puzzle::{Alphabet, Outcome, tokens};
use crate::read::reading::Reading;

pub(crate) fn read(word: &mut Word<'_>, _: &Alphabet) -> Option<Outcome> {
    let (address, query) = word.text().split_once('?')?;
    let is_site = ["puzz.link/", "pzv.jp/", "pzprxs."].map(|site| address.contains(site));
    is_site.contains(&true).then_some(())?;
    Some(
        match Vec::from_iter(query.trim_end_matches('.').split('/'))[..] {
            ["sudoku" | "sudoku_edit", width, height, body] if width == height => link(width, body),
            _ => Err("of puzz.link's links, only those to a plain Sudoku are read".into()),
        },
    )
}

fn size(side: &str) -> Result<Size, String> {
    let side = side
        .trim()
        .parse()
        .map_err(|_| "the grid's size is missing")?;
    Size::new(side).map_err(|error| error.to_string())
}

/// A given is a hexadecimal digit, or two after a `-`. The letters from `g` on are runs of blanks.
fn link(side: &str, mut body: &str) -> Outcome {
    let (size, mut numbers) = (size(side)?, Vec::new());
    while let Some(first) = body.chars().next() {
        let length = if first == '-' { 3 } else { 1 };
        let code = body.get(..length).map(|code| code.trim_start_matches('-'));
        match code
            .and_then(|code| usize::from_str_radix(code, if length == 1 { 36 } else { 16 }).ok())
        {
            Some(run @ 16..) if length == 1 => numbers.extend(iter::repeat_n("0".into(), run - 15)),
            Some(given) => numbers.push(given.to_string()),
            None => return Err(format!("{first:?} is not a digit or a run of blanks")),
        }
        body = &body[length..];
    }
    grid(size, &numbers)
}

fn grid(size: Size, numbers: &[String]) -> Outcome {
    let (count, wanted) = (numbers.len(), size.cell_count());
    if count != wanted {
        return Err(format!(
            "the puzzle has {count} cells, but a {size} grid has {wanted}"
        ));
    }
    tokens::from_values(numbers, &Alphabet::default())
}

/// Takes a file: its name, the kind of puzzle, the side, the givens, and the player's digits.
pub(crate) fn take(input: &mut Input, _: &Alphabet) -> Option<Reading> {
    let first = input.peek(0)?.trim().to_owned();
    first.starts_with("pzprv3").then_some(())?;
    let line = input.number;
    input.skip(1);
    // In source code it is one line, with slashes for the breaks.
    let mut lines = Vec::from_iter(first.split('/').skip(1).map(String::from));
    let is_more = |text: &&str| !text.trim().is_empty() && !text.starts_with("pzprv3");
    while !first.contains('/')
        && lines.len() < MOST_LINES
        && let Some(text) = input.peek(0).filter(is_more)
    {
        lines.push(text.to_owned());
        input.skip(1);
    }
    Some(Reading::of_one(line, &first, file(&lines)))
}

/// More than the two largest grids take.
const MOST_LINES: usize = 100;

fn file(lines: &[String]) -> Outcome {
    let [kind, side, rows @ ..] = lines else {
        return Err("the puzz.link file is cut short".into());
    };
    if kind.trim() != "sudoku" {
        return Err(format!(
            "the puzz.link file holds a {:?}, not a Sudoku",
            kind.trim()
        ));
    }
    let size = size(side)?;
    // Notes follow a cell in brackets. A player need not have written them all.
    let number = |cell: &str| cell.split('[').next().unwrap_or(cell).to_owned();
    let mut grids = rows.chunks(size.side()).map(|rows| {
        let cells = rows.iter().flat_map(|row| row.split_whitespace());
        grid(size, &Vec::from_iter(cells.map(number)))
    });
    let mut draft = grids.next().ok_or("the puzz.link file has no grid")??;
    if rows.len() >= 2 * size.side()
        && let Some(entered) = grids.next()
    {
        draft
            .place(&entered?.cells)
            .ok_or("an entry stands on a given")?;
    }
    Ok(draft)
}
