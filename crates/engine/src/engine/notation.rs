//! A path as the forums write it.

use pencilmark_core::{
    CellSet, DigitSet, Large, Pattern, Position, Role, Sentence, Size, Step, sentence,
};
use pencilmark_strategies::cell_list;

use crate::{is_single, strategy_name};

/// A line for each step beyond singles. If singles then fill the grid, the last ends in "stte":
/// singles to the end.
pub fn forum_notation(start: &Position, steps: &[Step]) -> Vec<Sentence> {
    let beyond_singles = steps.iter().filter(|step| !is_single(step));
    let mut lines = Vec::from_iter(beyond_singles.map(|step| line(step, start.size())));
    let mut end = start.clone();
    steps.iter().for_each(|step| end.apply(step.effects()));
    match lines.last_mut() {
        _ if !end.is_full() => {}
        Some(last) => last.push("; stte"),
        None => lines.push("stte".into()),
    }
    lines
}

/// The marked cells, grouped by their marked digits. Those of a pattern on one digit go by their roles.
fn parts(pattern: &Pattern) -> Vec<(Option<Role>, DigitSet, Large)> {
    let marks = pattern.candidates();
    let all: DigitSet = marks.iter().map(|own| own.0.digit).collect();
    let mut parts: Vec<(Option<Role>, DigitSet, Large)> = Vec::new();
    for &(marked, role) in marks {
        let in_cell = marks.iter().filter(|own| own.0.cell == marked.cell);
        let digits = in_cell.map(|own| own.0.digit).collect();
        let role = (all.len() == 1).then_some(role);
        match parts.iter_mut().find(|it| (it.0, it.1) == (role, digits)) {
            Some((.., cells)) => cells.insert(marked.cell),
            None => parts.push((role, digits, Large::of(marked.cell))),
        }
    }
    parts
}

/// A chain's own notation, or else `Naked pair (17)r8c89 => r7c7<>1`.
fn line(step: &Step, size: Size) -> Sentence {
    if let Some(notation) = step.notation() {
        return notation.clone();
    }
    let parts = parts(step.pattern());
    let mut words = vec![Sentence::from(strategy_name(step.strategy()).to_owned())];
    words.extend(parts.iter().map(|&(_, digits, cells)| {
        let (digits, cells) = (Sentence::join("", digits), cell_list(size, cells));
        sentence!("({digits}){cells}", digits, cells)
    }));
    let tinted: Large = step.pattern().cells().iter().map(|own| own.0).collect();
    if parts.is_empty() && !tinted.is_empty() {
        words.push(cell_list(size, tinted));
    }
    let (pattern, results) = (Sentence::join(" ", words), step.effects().notation());
    sentence!("{pattern} => {results}", pattern, results)
}
