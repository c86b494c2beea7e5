//! The routes of a game. The client holds the game, and sends it back with each move.

mod open;
mod play;
mod view;

use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard, PoisonError};

use pencilmark_draw::render::Walkthrough;
use pencilmark_engine::game::Game;
use pencilmark_engine::{Engine, Error, Status};
use serde::Deserialize;
use serde_json::{Value, json};

pub(super) use open::{deal, open};
pub(super) use play::play;

use super::Failure;
use super::call::Call;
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
pub(super) struct WalkthroughRequest {
    game: String,
}

/// The walkthrough from the player's board on.
pub(super) fn walkthrough(request: WalkthroughRequest, call: &Call<'_>) -> Result<Value, Failure> {
    let game = call.games().restore(&request.game, call)?;
    let (position, symbols) = (game.working_position(), game.symbols());
    let engine = engine_for(&game, call);
    let trace = engine.explain(&position).map_err(|error| match error {
        Error::Mistaken(_) => {
            let error = "the board has a mistake, which a check will find";
            Failure::of_puzzle(Status::NoSolution, error)
        }
        error => Failure::of_engine(&error, symbols),
    })?;
    let title = game.label().unwrap_or("Walkthrough");
    let shortest = engine.shortest(&trace).unwrap_or_default();
    let page = Walkthrough::new(title, &position, trace.steps())
        .other_path(&shortest)
        .symbols(symbols);
    Ok(json!({"status": Status::from(trace.outcome()), "html": page.to_string()}))
}

fn engine_for(game: &Game, call: &Call<'_>) -> Engine {
    let chain = game.chain().into_iter();
    chain.fold(call.engine(), Engine::with_chain)
}
