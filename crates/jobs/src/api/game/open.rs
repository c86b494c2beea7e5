//! The route that puts a game on the table.

use pencilmark_core::{Cell, Rules};
use pencilmark_engine::Status;
use pencilmark_engine::game::Game;
use serde::Serialize;

use super::view::{GameView, Outcome};
use crate::api::Call;
use crate::api::about::About;
use crate::api::source::Subject;
use crate::{Failure, Job, Solve};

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
    unique: bool,
    warnings: Vec<String>,
    /// What may be a rule and was not understood.
    unread: Vec<String>,
}

impl Opened {
    pub(in crate::api) fn new(game: Game, call: &Call<'_>) -> Self {
        Self {
            label: game.label.clone(),
            notices: Vec::new(),
            peers: peers(game.puzzle().rules()),
            about: About::new(game.puzzle().rules(), &game.symbols),
            unique: game.solution().is_some(),
            warnings: Vec::new(),
            unread: Vec::new(),
            view: call.api.games.send(game, Outcome::default()),
        }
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
    if game.solution().is_none() {
        let heading = Solve::Unique.run(Ok(&entry), &call.engine()).heading;
        match (heading.status, &heading.error) {
            (Status::MultipleSolutions, Some(cause)) => {
                notices.push(format!("the puzzle has more than one solution: {cause}"));
            }
            (Status::UnreadRule, Some(cause)) => notices.push(cause.clone()),
            _ => return Err(heading.into()),
        }
    }
    Ok(Opened {
        notices,
        warnings: entry.warnings().to_vec(),
        unread: entry.unread(),
        ..Opened::new(game, call)
    })
}

fn peers(rules: &Rules) -> Vec<Vec<usize>> {
    let size = rules.size();
    let place = |peer: Cell| peer.row() * size.side() + peer.column();
    let peers_of = |cell| rules.peers(cell).map(place).collect();
    size.cells().map(peers_of).collect()
}
