//! The cells of a board that is not square: one that the keys state, or a samurai.

use std::collections::HashSet;
use std::sync::LazyLock;

use pencilmark_core::{Cell, RuleKeys, Size};

use crate::read::input::Input;
use crate::read::puzzle::{Alphabet, cells};
use crate::read::reading::{Found, Reading};
use crate::read::text::words::{place, words};

static SAMURAI: LazyLock<RuleKeys> = LazyLock::new(|| RuleKeys {
    rules: Vec::from_iter("samurai".parse()),
    ..RuleKeys::default()
});

pub(super) fn take(input: &mut Input, alphabet: &Alphabet) -> Option<Reading> {
    if let Some(size) = alphabet.board {
        let found = Vec::from_iter(find(input.peek(0)?, alphabet));
        return Reading::of_line(input, found).or_else(|| take_rows(input, size, alphabet, None));
    }
    // Most lines are turned away by their length.
    let width = cells_of(input.peek(0)?).len();
    [18, 21].contains(&width).then_some(())?;
    take_rows(input, SAMURAI.stated_board()?, alphabet, Some(&SAMURAI))
}

/// A word with a character for each cell of the stated board, or for each candidate.
pub(in crate::read) fn find(text: &str, alphabet: &Alphabet) -> Option<Found> {
    let size = alphabet.board?;
    let counts = [size.cell_count(), size.cell_count() * size.side()];
    let is_cells = |word: &&str| word.chars().all(|c| alphabet.is_cell(c, size.side()));
    let mut runs = words(text).filter(is_cells);
    let run = runs.find(|word| counts.contains(&word.chars().count()))?;
    let span = place(run, text);
    let around = [&text[..span.start], &text[span.end..]];
    Some(Found::between(cells::from_run(run, alphabet), around))
}

/// A line for each row. The holes are left out, or all have the same mark.
fn take_rows(
    input: &mut Input,
    size: Size,
    alphabet: &Alphabet,
    guessed: Option<&RuleKeys>,
) -> Option<Reading> {
    let (mut run, mut fillers, mut lines) = (String::new(), HashSet::new(), 0);
    for row in 0..size.rows() {
        while row > 0 && lines < 3 * row && is_rule(input.peek(lines)?) {
            lines += 1;
        }
        let marks = cells_of(input.peek(lines)?);
        let exists = |column: &usize| size.contains(Cell::new(row, *column));
        if marks.len() == size.columns() {
            let (inside, outside): (Vec<_>, Vec<_>) = (0..size.columns()).partition(exists);
            run.extend(inside.iter().map(|&column| marks[column]));
            fillers.extend(outside.iter().map(|&column| marks[column]));
        } else {
            (marks.len() == (0..size.columns()).filter(exists).count()).then_some(())?;
            run.extend(marks);
        }
        lines += 1;
    }
    // The largest digit tells a samurai from a 21×21 grid, whose blanks may lie anywhere.
    let is_cell = |c: char| alphabet.is_cell(c, size.side());
    (fillers.len() <= 1 && run.chars().all(is_cell)).then_some(())?;
    let mut draft = cells::from_run(&run, &alphabet.on(Some(size)));
    if let (Ok(draft), Some(keys)) = (&mut draft, guessed) {
        draft.keys = keys.clone();
    }
    let reading = Reading::of_one(input.number, input.peek(0)?, draft);
    input.skip(lines);
    Some(reading)
}

fn cells_of(line: &str) -> Vec<char> {
    let is_cell = |c: &char| !c.is_whitespace() && !"|,;".contains(*c);
    // No board is wider, and a long line is not worth looking at.
    line.chars().filter(is_cell).take(26).collect()
}

/// A line that only parts two bands.
fn is_rule(line: &str) -> bool {
    line.chars().all(|c| " -+|".contains(c)) && (line.contains('+') || line.trim().is_empty())
}
