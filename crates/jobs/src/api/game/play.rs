//! The route that plays one move.

use std::time::Duration;

use pencilmark_engine::game::{Action, Game};
use serde::Deserialize;
use serde_json::Value;

use super::view::{GameView, Outcome};
use super::{Saved, engine_for};
use crate::api::Call;
use crate::{Failure, hints_are_off};

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(in crate::api) struct Turn {
    /// The time played since the reply that `game` came in.
    #[serde(default, deserialize_with = "pencilmark_core::whole::one")]
    milliseconds: u64,
    #[serde(rename = "move")]
    #[cfg_attr(test, schemars(with = "Option<crate::tests::Move>"))]
    next: Option<Value>,
}

#[derive(Deserialize)]
#[serde(tag = "action", rename_all = "kebab-case")]
enum Move {
    Undo,
    UndoMistakes,
    Mend,
    Redo,
    Pause,
    Resume,
    Check,
    Hint,
    /// One of the game's own [`Action`]s.
    #[serde(other)]
    OnTheBoard,
}

pub(in crate::api) fn play(saved: Saved, turn: Turn, call: &Call<'_>) -> Result<GameView, Failure> {
    let mut game = call.api.games.restore(&saved.game, call)?;
    game.tick(Duration::from_millis(turn.milliseconds));
    let outcome = match &turn.next {
        Some(next) => make_move(&mut game, next, call)?,
        None => Outcome::default(),
    };
    Ok(call.api.games.send(game, outcome))
}

fn make_move(game: &mut Game, next: &Value, call: &Call<'_>) -> Result<Outcome, Failure> {
    let unreadable = |error| Failure::bad_request(format!("move: {error}"));
    let nothing_to = |verb| format!("there is nothing to {verb}");
    let mut outcome = Outcome::default();
    match Move::deserialize(next).map_err(unreadable)? {
        Move::Undo => outcome.refusal = game.undo().is_none().then(|| nothing_to("undo")),
        Move::Redo => outcome.refusal = game.redo().is_none().then(|| nothing_to("redo")),
        Move::UndoMistakes => match game.undo_mistakes() {
            Some(_) => outcome.check = Some(game.check()),
            None => outcome.refusal = Some("the mistake came with the puzzle".into()),
        },
        Move::Mend => match game.mend_mistakes() {
            Ok(()) => outcome.check = Some(game.check()),
            Err(_) => outcome.refusal = Some(nothing_to("mend")),
        },
        Move::Pause => game.pause(),
        Move::Resume => game.resume(),
        Move::Check => outcome.check = Some(game.mark_mistakes()),
        Move::Hint if game.has_unread_rule() => outcome.refusal = Some(hints_are_off(game)),
        Move::Hint => match game.hint(&engine_for(game, call)) {
            Ok(hint) => outcome.hint = Some(hint),
            Err(error) => outcome.refusal = Some(error.sentence().render(&game.symbols)),
        },
        Move::OnTheBoard => {
            let action = Action::deserialize(next).map_err(unreadable)?;
            outcome.refusal = game.play(action).err().map(|refusal| refusal.to_string());
        }
    }
    Ok(outcome)
}
