//! The saved game: one JSON object.
//!
//! It holds the board as it stands, and also the actions that led there. Restoring replays the
//! actions and compares, so most damage is noticed. The solution is left out: it would spoil the game.

use std::collections::BTreeMap;
use std::mem;

use pencilmark_core::{
    Budget, Candidate, Cell, Digit, DigitSet, Grade, Halt, Position, Puzzle, whole,
};
use pencilmark_formats::{GAME_FORMAT, GAME_VERSION};
use serde::{Deserialize, Serialize};

use super::Game;
use super::history::{Line, with_notes_in_corners};
use super::slate::Slate;
use super::tally::Tally;
use super::writing::Writing;

/// The size in bytes past which a saved game is refused. It leaves room for 300,000 moves,
/// and a later release may raise it.
pub const MAX_SAVE_BYTES: usize = 16 << 20;

/// Before this version there were no corner marks, so notes might be only a selection.
const FIRST_WITH_CORNERS: u32 = 3;
/// Notes were taken for complete if at most one empty cell in this many had none.
const CELLS_PER_GAP: usize = 10;

/// Why a saved game could not be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SaveError {
    /// It is something else.
    #[error("this is not a saved game")]
    NotAGame,
    /// It is cut short, or its parts disagree.
    #[error("the saved game is damaged: {0}")]
    Damaged(String),
    /// A later release wrote it, in this version of the format.
    #[error(
        "the saved game has version {0}, and this Pencilmark reads up to version {GAME_VERSION}: \
         upgrade to open it"
    )]
    Newer(u64),
    /// It is longer than [`MAX_SAVE_BYTES`].
    #[error("a saved game can't be larger than {} MiB", MAX_SAVE_BYTES >> 20)]
    TooLarge,
    /// The budget ran out before the puzzle was solved.
    #[error(transparent)]
    Halted(#[from] Halt),
}

fn damaged(cause: impl ToString) -> SaveError {
    SaveError::Damaged(cause.to_string())
}

/// Read first and alone, since a later version may change everything else.
#[derive(Deserialize)]
struct Header {
    format: Option<String>,
    #[serde(default, deserialize_with = "whole::optional")]
    version: Option<u64>,
}

#[derive(Serialize, Deserialize)]
struct Saved {
    format: String,
    #[serde(deserialize_with = "whole::one")]
    version: u32,
    /// The givens and the rules, with any progress that the puzzle was loaded with.
    start: Position,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    grade: Option<Grade>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    symbols: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    label: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    strategies: Option<String>,
    #[serde(flatten)]
    sheet: Sheet,
    #[serde(flatten)]
    tally: Tally,
    /// How many actions at the end of the history are waiting to be redone.
    #[serde(deserialize_with = "whole::one")]
    undone: usize,
    history: Vec<Line>,
    /// While a hint is being carried out, how many moves had been played when it was shown.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[serde(deserialize_with = "whole::optional")]
    hinted: Option<usize>,
    /// The mistakes that have been pointed out, and are still there.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    marked: Vec<Candidate>,
}

/// The writing on a board, by cell.
#[derive(PartialEq, Serialize, Deserialize)]
struct Sheet {
    entries: BTreeMap<Cell, Digit>,
    notes: BTreeMap<Cell, DigitSet>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    corners: BTreeMap<Cell, DigitSet>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    colours: BTreeMap<Cell, DigitSet>,
    eliminated: BTreeMap<Cell, DigitSet>,
}

impl Sheet {
    fn of(slate: &Slate) -> Self {
        let cells = || slate.puzzle().size().all_cells();
        let entry = |cell| Some((cell, slate.writing(cell).entry?));
        let marks = |pick: fn(Writing) -> DigitSet| {
            let marked = cells().map(|cell| (cell, pick(slate.writing(cell))));
            marked.filter(|(_, digits)| !digits.is_empty()).collect()
        };
        Self {
            entries: cells().filter_map(entry).collect(),
            notes: marks(|writing| writing.notes.shown),
            corners: marks(|writing| writing.corners.shown),
            colours: marks(|writing| writing.colours),
            eliminated: marks(|writing| writing.eliminated),
        }
    }
}

impl Saved {
    fn parse(text: &str) -> Result<Self, SaveError> {
        if text.len() > MAX_SAVE_BYTES {
            return Err(SaveError::TooLarge);
        }
        let text = text.trim_start_matches('\u{feff}').trim_start();
        if !(text.starts_with('{') && text.contains(GAME_FORMAT)) {
            return Err(SaveError::NotAGame);
        }
        let header: Header = serde_json::from_str(text).map_err(damaged)?;
        if header.format.as_deref() != Some(GAME_FORMAT) {
            return Err(SaveError::NotAGame);
        }
        match header.version {
            None | Some(0) => Err(damaged("it has no version")),
            Some(version) if version > GAME_VERSION.into() => Err(SaveError::Newer(version)),
            Some(_) => serde_json::from_str(text).map_err(damaged),
        }
    }
}

impl Game {
    /// The whole game as one line of JSON, for [`restore`](Self::restore).
    pub fn save(&self) -> String {
        let (history, undone) = self.history.lines();
        let saved = Saved {
            format: GAME_FORMAT.to_owned(),
            version: GAME_VERSION,
            start: self.start.position(),
            grade: self.grade,
            symbols: self.symbols.listed().map(|_| self.symbols.to_string()),
            label: self.label.clone(),
            strategies: self.strategies.clone(),
            sheet: Sheet::of(&self.slate),
            tally: self.tally.clone(),
            undone,
            history,
            hinted: self.coaching.hinted(),
            marked: self.marked_mistakes().to_vec(),
        };
        serde_json::to_string(&saved).expect("every key is a string")
    }

    /// The same moves, time and counts on `puzzle`, which is this game's own, read another way.
    ///
    /// # Errors
    /// If the budget runs out, or a move is not allowed there.
    pub fn carried_over(&self, puzzle: Puzzle, budget: &Budget) -> Result<Self, SaveError> {
        let mut game = Self {
            symbols: self.symbols.clone(),
            label: self.label.clone(),
            strategies: self.strategies.clone(),
            tally: self.tally.clone(),
            ..Self::new(self.start.position_on(puzzle), budget)?
        };
        let (lines, undone) = self.history.lines();
        let played = lines.len() - undone;
        game.replay(lines, played).map_err(damaged)?;
        game.find_grade(budget);
        Ok(game)
    }

    /// The game that [`save`](Self::save) wrote. `budget` limits the search for its solution.
    ///
    /// # Errors
    /// If `text` is not a saved game, is damaged or comes from a later release, or if the budget runs out.
    pub fn restore(text: &str, budget: &Budget) -> Result<Self, SaveError> {
        let saved = Saved::parse(text)?;
        let played = saved.history.len().checked_sub(saved.undone);
        let played = played.ok_or_else(|| damaged("more moves are undone than were made"))?;
        let symbols = saved.symbols.map(|symbols| symbols.parse()).transpose();
        let mut game = Self {
            grade: saved.grade,
            symbols: symbols.map_err(damaged)?.unwrap_or_default(),
            label: saved.label,
            strategies: saved.strategies,
            tally: saved.tally,
            ..Self::new(saved.start, budget)?
        };
        game.replay(saved.history, played).map_err(damaged)?;
        if Sheet::of(&game.slate) != saved.sheet {
            return Err(damaged("its moves do not lead to its entries and notes"));
        }
        if saved.version < FIRST_WITH_CORNERS && !game.is_noted_throughout() {
            let (lines, _) = mem::take(&mut game.history).lines();
            game.slate = game.start.clone();
            game.replay(with_notes_in_corners(lines), played)
                .map_err(damaged)?;
        }
        game.recall(saved.hinted, saved.marked, budget);
        Ok(game)
    }

    fn is_noted_throughout(&self) -> bool {
        let cells = self.puzzle().size().cells();
        let empty = cells.filter(|&cell| self.digit(cell).is_none());
        let is_gap = |&cell: &Cell| self.slate.writing(cell).noted().is_none();
        empty.clone().filter(is_gap).count() * CELLS_PER_GAP <= empty.count()
    }
}
