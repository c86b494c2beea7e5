//! Cells, digits and moves, as a player types them.

use pencilmark_core::{Cell, Digit, DigitSet, Symbols};
use pencilmark_engine::game::Action;

use super::Misuse;

/// The moves that start with a name.
#[derive(clap::Subcommand)]
pub(super) enum Named {
    /// Rubs out the cell's entry or, if it has none, its marks, or else its colours. `r4c5=0` does the same.
    Erase {
        #[arg(value_name = "CELL", num_args = 1.., required = true)]
        cells: Vec<Cell>,
    },
    /// `auto` shows every candidate that is left, and `manual` goes back to your own notes.
    /// `note r4c5 12` or `r4c5+12` switches the notes 1 and 2 on or off, and says that the cell holds one
    /// of its notes. `r4c5^12` switches corner marks, which say nothing, and `r4c5@3` colour 3.
    /// `r4c5-7` rules 7 out.
    #[command(visible_alias = "note")]
    Notes {
        #[arg(value_name = "auto|manual|CELL DIGITS")]
        text: String,
    },
    /// Clears the board. The clock and the counts carry on, and `undo` brings it back.
    Restart,
}

impl Named {
    pub(super) fn actions(self, symbols: &Symbols) -> Result<Vec<Action>, Misuse> {
        let erase = |cell| Action::Erase { cell };
        Ok(match self {
            Self::Erase { cells } => cells.into_iter().map(erase).collect(),
            Self::Notes { text } => match text.split_once(' ').unwrap_or((&text, "")) {
                ("auto" | "automatic", "") => vec![Action::AutomaticNotes { on: true }],
                ("manual", "") => vec![Action::AutomaticNotes { on: false }],
                (word, "") => return Err(Misuse::unknown("mode", word, ["auto", "manual"])),
                (cell, notes) => moves(&format!("{cell}+{notes}"), symbols)?,
            },
            Self::Restart => vec![Action::Restart],
        })
    }
}

pub(super) fn cell(word: &str) -> Result<Cell, Misuse> {
    word.parse()
        .map_err(|error: pencilmark_core::ParseError| Misuse(error.to_string()))
}

fn digits(text: &str, symbols: &Symbols) -> Result<DigitSet, Misuse> {
    let digit = |symbol| {
        let unknown = || Misuse(format!("{symbol:?} is not a digit"));
        symbols.digit(symbol).ok_or_else(unknown)
    };
    text.chars()
        .filter(|&symbol| symbol != ',')
        .map(digit)
        .collect()
}

/// One move or several, such as `r4c5=7 r4c6-12`. Spaces within a move don't matter.
pub(super) fn moves(line: &str, symbols: &Symbols) -> Result<Vec<Action>, Misuse> {
    let mut moves: Vec<(Cell, String)> = Vec::new();
    for word in line.split_whitespace() {
        let (name, change) = word.split_at(
            word.find(['=', '-', '+', '<', '^', '@'])
                .unwrap_or(word.len()),
        );
        match (cell(name), moves.last_mut()) {
            (Ok(cell), _) => moves.push((cell, change.to_owned())),
            (Err(_), Some((_, change))) if !name.contains(['r', 'R']) || name.len() < 4 => {
                change.push_str(word);
            }
            (Err(misuse), _) => return Err(misuse),
        }
    }
    let action = |(cell, change): &(Cell, String)| one_move(*cell, change, symbols);
    moves.iter().map(action).collect()
}

fn one_move(cell: Cell, change: &str, symbols: &Symbols) -> Result<Action, Misuse> {
    let after = |sign| change.strip_prefix(sign).filter(|rest| !rest.is_empty());
    if let Some(gone) = after("-").or(after("<>")) {
        return digits(gone, symbols).map(|digits| Action::Eliminate { cell, digits });
    }
    if let Some(notes) = after("+") {
        return digits(notes, symbols).map(|digits| Action::Note { cell, digits });
    }
    if let Some(marks) = after("^") {
        return digits(marks, symbols).map(|digits| Action::Corner { cell, digits });
    }
    if let Some(colours) = after("@") {
        return digits(colours, symbols).map(|colours| Action::Colour { cell, colours });
    }
    let entry = change.strip_prefix('=').unwrap_or(change);
    let digit = match entry.parse::<char>() {
        Ok(symbol) => symbols.digit(symbol),
        // Past 9, a digit's number does as well as its letter.
        Err(_) => entry
            .parse()
            .ok()
            .and_then(Digit::new)
            .filter(|_| symbols.listed().is_none()),
    };
    match digit {
        Some(digit) => Ok(Action::Enter { cell, digit }),
        None if matches!(change, "=." | "=0") => Ok(Action::Erase { cell }),
        None => Err(Misuse(format!(
            "type `{cell}=7` to enter a digit, `{cell}+12` for notes or `{cell}-7` to rule one out"
        ))),
    }
}
