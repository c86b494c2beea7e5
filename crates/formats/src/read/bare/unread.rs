//! Drawn puzzles that are not read, and would pass for others. Each gets one refusal that names it.

use std::collections::HashSet;

use crate::read::input::Input;
use crate::read::puzzle::Alphabet;
use crate::read::reading::Reading;

pub(super) fn take(input: &mut Input, _: &Alphabet) -> Option<Reading> {
    let (lines, cause) = walled_regions(input)?;
    let reading = Reading::of_one(input.number, input.peek(0)?, Err(cause.into()));
    input.skip(lines);
    Some(reading)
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
