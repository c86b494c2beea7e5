//! A letter or a digit for each cell's region or cage, with a jigsaw's givens or a killer's sums below.
//!
//! A map differs from a grid of digits in that the cells with one symbol hang together.

use std::collections::BTreeMap;

use pencilmark_core::{Cell, Size};

use super::grid::{self, beyond_gaps, is_rule};
use super::line;
use crate::read::input::Input;
use crate::read::puzzle::{Alphabet, Content, Draft, Outcome, cells};
use crate::read::reading::Reading;
use crate::read::text::is_comment;

const MOST_CAGES: usize = 100;

pub(crate) fn take(input: &mut Input, alphabet: &Alphabet) -> Option<Reading> {
    let (line, text) = (input.number, input.peek(0)?.to_owned());
    if let Some(draft) = beside_givens(input, alphabet) {
        return Some(Reading::of_one(line, &text, draft));
    }
    let map = Map::ahead(input, usize::from(is_rule(&text)))?;
    let (sums, end) = sums_ahead(input, map.end);
    let is_jigsaw = sums.is_empty() && map.is_jigsaw();
    if sums.is_empty() && !is_jigsaw && map.areas.len() <= map.size.side() + 1 {
        return None;
    }
    input.skip(end);
    let draft = match is_jigsaw {
        true => givens(input, alphabet).map(|draft| draft.with_regions(map.symbols)),
        false => {
            let blanks = vec![Content::Blank; map.size.cell_count()];
            let grid = Draft::new(map.size, blanks, alphabet);
            map.killer(grid, &sums)
        }
    };
    Some(Reading::of_one(line, &text, draft))
}

/// Takes a map of letters whose rows each follow a row of the givens.
fn beside_givens(input: &mut Input, alphabet: &Alphabet) -> Option<Outcome> {
    let size = Size::new(input.peek(0)?.trim().find(' ')?).ok()?;
    let (mut givens, mut symbols) = (String::new(), String::new());
    for distance in 0..size.side() {
        let (own, letters) = input.peek(distance)?.trim().split_once(' ')?;
        let letters = letters.trim_start();
        let is_row = own.len() == size.side() && letters.len() == size.side();
        (is_row && letters.bytes().all(|byte| byte.is_ascii_alphabetic())).then_some(())?;
        givens += own;
        symbols += letters;
    }
    let map = Map::new(size, symbols, size.side())?;
    let (sums, end) = sums_ahead(input, map.end);
    input.skip(end);
    let draft = cells::from_run(&givens, alphabet);
    Some(match sums.is_empty() && map.is_jigsaw() {
        true => draft.map(|draft| draft.with_regions(map.symbols)),
        false => draft.and_then(|draft| map.killer(draft, &sums)),
    })
}

pub(super) struct Map {
    size: Size,
    pub(super) symbols: String,
    areas: BTreeMap<char, Vec<Cell>>,
    /// How many of the lines ahead it takes to pass it.
    pub(super) end: usize,
}

impl Map {
    /// The map whose first row is `from` lines on.
    pub(super) fn ahead(input: &mut Input, from: usize) -> Option<Self> {
        let mut symbols = row(input.peek(from)?)?;
        let size = Size::new(symbols.len()).ok()?;
        // Ten digits can't name the areas of a large grid, and a small puzzle must not wait for more lines.
        if size.side() > 10 && symbols.bytes().all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        let mut end = from + 1;
        while symbols.len() < size.cell_count() {
            let at = beyond_gaps(input, end)?;
            symbols += &row(input.peek(at)?).filter(|row| row.len() == size.side())?;
            end = at + 1;
        }
        Self::new(size, symbols, end)
    }

    fn new(size: Size, symbols: String, end: usize) -> Option<Self> {
        let areas = cells::groups(size, symbols.chars());
        let is_map = areas.len() > 1 && areas.values().all(|cells| hang_together(cells));
        is_map.then_some(Self {
            size,
            symbols,
            areas,
            end,
        })
    }

    pub(super) fn is_jigsaw(&self) -> bool {
        self.areas.len() == self.size.side()
    }

    fn killer(mut self, mut draft: Draft, sums: &[(char, u32)]) -> Outcome {
        for &(name, sum) in sums {
            let cells = self.areas.remove(&name);
            draft.add_cage(
                sum,
                cells.ok_or(format!("{name} has two sums, or is not on the map"))?,
            );
        }
        match self.areas.keys().next() {
            _ if sums.is_empty() => {
                Err("this map of cages has no sums below it, such as A = 12".into())
            }
            Some(name) => Err(format!("cage {name} has no sum")),
            None => Ok(draft),
        }
    }
}

fn row(text: &str) -> Option<String> {
    let is_padding = |c: &char| c.is_whitespace() || "|,;\"│".contains(*c);
    let symbols = text.chars().filter(|c| !is_padding(c));
    (symbols.map(|c| c.is_ascii_alphanumeric().then_some(c))).collect()
}

/// Whether each cell can be reached from the first, by steps across an edge or a corner.
fn hang_together(cells: &[Cell]) -> bool {
    let (mut front, mut unreached) = (cells[..1].to_vec(), cells[1..].to_vec());
    while let Some(cell) = front.pop() {
        let touches = |other: &mut Cell| matches!(cell.offset_to(*other), (-1..=1, -1..=1));
        front.extend(unreached.extract_if(.., touches));
    }
    unreached.is_empty()
}

/// Pairs such as `A = 9` or `b:17`, any number to a line, and how many lines it takes to pass them.
fn sums_ahead(input: &mut Input, mut end: usize) -> (Vec<(char, u32)>, usize) {
    let pairs = |text: &str| -> Option<Vec<(char, u32)>> {
        let words = text.split(|c: char| !c.is_ascii_alphanumeric());
        let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
        let pair = |pair: &[&str]| Some((pair[0].parse().ok()?, pair.get(1)?.parse().ok()?));
        let is_named = text.contains(|c: char| c.is_ascii_alphabetic() || c == '=' || c == ':');
        (is_named && !words.is_empty() && !text.contains('.'))
            .then(|| words.chunks(2).map(pair).collect())?
    };
    let mut sums = Vec::new();
    while sums.len() < MOST_CAGES
        && let Some(at) = beyond_gaps(input, end)
        && let Some(more) = input.peek(at).and_then(pairs)
    {
        sums.extend(more);
        end = at + 1;
    }
    (sums, end)
}

/// Takes the grid or the line below a jigsaw's map, past any caption.
fn givens(input: &mut Input, alphabet: &Alphabet) -> Outcome {
    let mut from = 0;
    while let Some(at) = beyond_gaps(input, from).filter(|&at| at < 16) {
        let text = input.peek(at).filter(|text| !is_comment(text, alphabet));
        let line = text.and_then(|text| line::find(text, alphabet).pop());
        let grid = grid::ahead(input, at, alphabet).filter(|grid| grid.rows > 1);
        let grid = grid.map(|grid| (grid.draft, grid.end));
        if let Some((draft, end)) = grid.or(line.map(|found| (found.draft, at + 1))) {
            input.skip(end);
            return draft;
        }
        from = at + 1;
    }
    Err("this map of regions has no givens below it".into())
}
