//! Drawn puzzles that are not read, and would pass for others. Each gets one refusal that names it.

use std::collections::HashSet;

use crate::read::input::Input;
use crate::read::puzzle::Alphabet;
use crate::read::reading::Reading;

const SAMURAI_SIDE: usize = 21;

pub(super) fn take(input: &mut Input, _: &Alphabet) -> Option<Reading> {
    let (lines, cause) = samurai(input).or_else(|| walled_regions(input))?;
    let reading = Reading::of_one(input.number, input.peek(0)?, Err(cause.into()));
    input.skip(lines);
    Some(reading)
}

/// Five grids that overlap. The places outside them are left out, or all have the same mark.
fn samurai(input: &mut Input) -> Option<(usize, &'static str)> {
    let mut fillers = HashSet::new();
    for row in 0..SAMURAI_SIDE {
        let cells = Vec::from_iter(input.peek(row)?.chars().filter(|c| !c.is_whitespace()));
        let is_outside = |column: &usize| match row {
            ..6 | 15.. => (9..12).contains(column),
            9..12 => !(6..15).contains(column),
            _ => false,
        };
        let outside = (0..SAMURAI_SIDE).filter(is_outside);
        match cells.len() {
            SAMURAI_SIDE => fillers.extend(outside.map(|column| cells[column])),
            inside => (inside + outside.count() == SAMURAI_SIDE).then_some(())?,
        }
        // The largest digit tells it from a 21×21 grid, whose blanks may lie anywhere.
        (fillers.len() <= 1 && !cells.contains(&'A')).then_some(())?;
    }
    Some((
        SAMURAI_SIDE,
        "a samurai, whose five grids overlap, is not read",
    ))
}

/// A line of walls between all the rows, and bars that stand in other places from row to row.
fn walled_regions(input: &mut Input) -> Option<(usize, &'static str)> {
    let is_walls = |text: &str| text.chars().all(|c| " -+|".contains(c));
    let top = input.peek(0).filter(|text| is_walls(text))?;
    let side = top
        .split([' ', '+'])
        .filter(|wall| !wall.is_empty())
        .count();
    (side >= 4).then_some(())?;
    let mut layouts = HashSet::new();
    for row in 0..side {
        let text = input.peek(2 * row + 1)?.trim();
        (text.starts_with('|') && text.ends_with('|')).then_some(())?;
        layouts.insert(Vec::from_iter(text.match_indices('|').map(|bar| bar.0)));
        is_walls(input.peek(2 * row + 2)?).then_some(())?;
    }
    let cause =
        "regions that are drawn as walls are not read: give a letter for each cell, with --regions";
    (layouts.len() > 2).then_some((2 * side + 1, cause))
}
