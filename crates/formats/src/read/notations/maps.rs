//! A letter or a digit for each cell's region or cage, with a jigsaw's givens or a killer's sums below.
//!
//! A map differs from a grid of digits in that the cells with one symbol hang together.

use std::collections::BTreeMap;

use pencilmark_core::{Cell, Clue, Size};

use super::grid::{self, beyond_gaps, is_rule};
use super::{Found, Notation, Reading, find};
use crate::read::input::Input;
use crate::read::puzzle::{Alphabet, Content, Draft};
use crate::read::text::is_comment;

pub(super) struct Maps;

impl Notation for Maps {
    fn read(&self, input: &mut Input, alphabet: &Alphabet) -> Option<Reading> {
        let (line, text) = (input.number(), input.peek(0)?.to_owned());
        let map = Map::ahead(input, usize::from(is_rule(&text)))?;
        let draft = if let Some((sums, end)) = sums_ahead(input, map.end) {
            input.skip(end);
            map.killer(&sums, alphabet)
        } else if let Some(regions) = map.regions() {
            input.skip(map.end);
            givens(input, alphabet).map(|mut draft| {
                draft.keys.regions = Some(regions);
                draft
            })
        } else if map.areas.len() > map.size.side() + 1 {
            input.skip(map.end);
            Err("this map of cages has no sums below it, such as A = 12".into())
        } else {
            return None;
        };
        Some(Reading::new(line, &text, vec![Found::unnamed(draft)]))
    }
}

/// The cells under each name, from a name for each cell in reading order.
pub(super) fn groups<T: Ord>(
    size: Size,
    names: impl IntoIterator<Item = T>,
) -> BTreeMap<T, Vec<Cell>> {
    let mut groups = BTreeMap::<T, Vec<Cell>>::new();
    for (cell, name) in size.cells().zip(names) {
        groups.entry(name).or_default().push(cell);
    }
    groups
}

pub(super) struct Map {
    size: Size,
    symbols: String,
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
        let areas = groups(size, symbols.chars());
        (areas.len() > 1 && areas.values().all(|cells| hang_together(cells))).then_some(Self {
            size,
            symbols,
            areas,
            end,
        })
    }

    /// Its symbols, if they are a jigsaw's regions.
    pub(super) fn regions(&self) -> Option<String> {
        (self.areas.len() == self.size.side()).then(|| self.symbols.clone())
    }

    fn killer(self, sums: &[(char, u32)], alphabet: &Alphabet) -> Result<Draft, String> {
        let blanks = vec![Content::Blank; self.size.cell_count()];
        let mut draft = Draft::new(self.size, blanks, alphabet);
        let mut areas = self.areas;
        for &(name, sum) in sums {
            let cells = areas.remove(&name);
            let cells = cells.ok_or(format!("{name} has two sums, or is not on the map"))?;
            draft.keys.cages.push(Clue::cage(sum, cells));
        }
        match areas.keys().next() {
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
    let touch = |a: Cell, b: Cell| {
        a.row()
            .abs_diff(b.row())
            .max(a.column().abs_diff(b.column()))
            < 2
    };
    let (mut front, mut unreached) = (cells[..1].to_vec(), cells[1..].to_vec());
    while let Some(cell) = front.pop() {
        front.extend(unreached.extract_if(.., |other| touch(cell, *other)));
    }
    unreached.is_empty()
}

/// Pairs such as `A = 9` or `b:17`, any number to a line, and how many lines it takes to pass them.
fn sums_ahead(input: &mut Input, mut end: usize) -> Option<(Vec<(char, u32)>, usize)> {
    const MOST_CAGES: usize = 100;
    let pairs = |text: &str| -> Option<Vec<(char, u32)>> {
        let words = text.split(|c: char| !c.is_ascii_alphanumeric());
        let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
        let pair = |pair: &[&str]| Some((pair[0].parse().ok()?, pair.get(1)?.parse().ok()?));
        let is_named = text.contains(|c: char| c.is_ascii_alphabetic() || c == '=' || c == ':');
        let pairs = words.chunks(2).map(pair);
        (is_named && !text.contains('.')).then(|| pairs.collect())?
    };
    let mut sums = Vec::new();
    while sums.len() < MOST_CAGES
        && let Some(at) = beyond_gaps(input, end)
        && let Some(more) = pairs(input.peek(at)?).filter(|more| !more.is_empty())
    {
        sums.extend(more);
        end = at + 1;
    }
    (!sums.is_empty()).then_some((sums, end))
}

/// Takes the grid or the line below a jigsaw's map, past any caption.
fn givens(input: &mut Input, alphabet: &Alphabet) -> Result<Draft, String> {
    let mut from = 0;
    while let Some(at) = beyond_gaps(input, from).filter(|&at| at < 16) {
        let text = input.peek(at).filter(|text| !is_comment(text, alphabet));
        let line = text.and_then(|text| find(text, alphabet).pop());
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
