//! The route that puts a game on the table.

use pencilmark_core::{Cell, Source};
use pencilmark_engine::Status;
use pencilmark_engine::game::Game;
use serde::Serialize;

use super::view::{GameView, Outcome};
use crate::api::Call;
use crate::api::about::About;
use crate::api::source::Subject;
use crate::{Failure, Job, Reading, Solve, hints_are_off};

/// A view, and what stays the same all through the game.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(in crate::api) struct Opened {
    label: Option<String>,
    notices: Vec<String>,
    /// For each cell, the places in `cells` of those that may not repeat its digit.
    peers: Vec<Vec<usize>>,
    #[serde(flatten)]
    view: GameView,
    #[serde(flatten)]
    about: About,
    /// What each group of the setter's drawings was taken for.
    reading: Vec<Reading>,
    unique: bool,
    warnings: Vec<String>,
    /// What may be a rule and was not understood.
    unread: Vec<String>,
}

impl Opened {
    pub(in crate::api) fn new(game: Game, call: &Call<'_>) -> Self {
        Self {
            label: game
                .label
                .clone()
                .or_else(|| game.puzzle().source()?.title.clone()),
            notices: Vec::from_iter(game.has_unread_rule().then(|| hints_are_off(&game))),
            peers: peers(&game),
            about: About::new(game.puzzle(), &game.symbols),
            reading: Reading::all(game.puzzle()),
            unique: game.solution().is_some(),
            warnings: Vec::new(),
            unread: game
                .puzzle()
                .source()
                .map(Source::all_unread)
                .unwrap_or_default(),
            view: call.api.games.send(game, Outcome::default()),
        }
    }

    /// With `notices` before its own.
    pub(super) fn noting(mut self, notices: impl IntoIterator<Item = String>) -> Self {
        self.notices.splice(..0, notices);
        self
    }
}

/// Begins a game on a puzzle, or takes up a saved one. A puzzle with no solution is refused.
pub(in crate::api) fn open(subject: Subject, call: &Call<'_>) -> Result<Opened, Failure> {
    let (entry, has_more) = subject.entry()?;
    if let Some(saved) = entry.saved_game() {
        let mut game = call.api.games.restore(saved, call)?;
        game.label = entry.label().map(String::from);
        return Ok(Opened {
            unread: entry.unread(),
            ..Opened::new(game, call)
        });
    }
    let mut game = Game::start(&entry, &call.budget())?;
    game.show_any_pencil_marks();

    let mut notices = Vec::new();
    if has_more {
        notices.push("this is the first of several puzzles".to_owned());
    }
    if !entry.warnings().is_empty() {
        notices.push("part of the input was not used".to_owned());
    }
    if game.solution().is_none() && !game.has_unread_rule() {
        let heading = Solve::Unique.run(Ok(&entry), &call.engine()).heading;
        let (Status::MultipleSolutions, Some(cause)) = (heading.status, &heading.error) else {
            return Err(heading.into());
        };
        notices.push(format!("the puzzle has more than one solution: {cause}"));
    }
    Ok(Opened {
        warnings: entry.warnings().to_vec(),
        unread: entry.unread(),
        ..Opened::new(game, call).noting(notices)
    })
}

fn peers(game: &Game) -> Vec<Vec<usize>> {
    let size = game.puzzle().size();
    let cells = Vec::from_iter(size.cells());
    let place = |peer: Cell| cells.binary_search(&peer).ok();
    let peers_of = |cell| game.peers(cell).filter_map(place).collect();
    size.cells().map(peers_of).collect()
}
