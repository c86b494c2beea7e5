//! The routes of a game. The client holds the game, and sends it back with each move.

mod correct;
mod open;
mod play;
mod view;

use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard, PoisonError};

use pencilmark_engine::Engine;
use pencilmark_engine::game::Game;
use serde::Deserialize;

pub(super) use correct::{Correction, correct};
pub(super) use open::{Opened, open};
pub(super) use play::{Turn, play};

use super::Call;
use crate::{Failure, Job, Record, Walkthrough, WalkthroughPage};
use view::{GameView, Outcome};

const GAMES_KEPT: usize = 8;

/// The games last sent out, by their saved text. Restoring one means solving its puzzle again,
/// which is too slow to do at every move on a large grid.
#[derive(Debug, Default)]
pub(super) struct Games(Mutex<VecDeque<(String, Game)>>);

impl Games {
    fn restore(&self, text: &str, call: &Call<'_>) -> Result<Game, Failure> {
        let known = self
            .recent()
            .iter()
            .find(|(saved, _)| saved == text)
            .cloned();
        match known {
            Some((_, game)) => Ok(game),
            None => Ok(Game::restore(text, &call.budget())?),
        }
    }

    fn send(&self, game: Game, outcome: Outcome) -> GameView {
        let view = GameView::new(&game, outcome);
        let mut recent = self.recent();
        recent.push_front((view.game.clone(), game));
        recent.truncate(GAMES_KEPT);
        view
    }

    fn recent(&self) -> MutexGuard<'_, VecDeque<(String, Game)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Saved {
    /// From the last reply.
    game: String,
}

/// The walkthrough from the player's board on.
pub(super) fn walkthrough(
    saved: Saved,
    call: &Call<'_>,
) -> Result<Record<WalkthroughPage>, Failure> {
    let game = call.api.games.restore(&saved.game, call)?;
    Walkthrough::default().ask(&game, &engine_for(&game, call))
}

fn engine_for(game: &Game, call: &Call<'_>) -> Engine {
    let chain = game.chain().into_iter();
    chain.fold(call.engine(), Engine::with_chain)
}
