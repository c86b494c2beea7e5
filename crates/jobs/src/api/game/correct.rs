//! The route that corrects what a setter's drawings were taken for.

use pencilmark_engine::Status;
use serde::Deserialize;

use super::{Opened, Saved};
use crate::Failure;
use crate::api::Call;

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(in crate::api) struct Correction {
    /// Its index in `reading`.
    #[serde(deserialize_with = "pencilmark_core::whole::one")]
    group: usize,
    /// The id of one of its choices, with any number that it needs, as in `whisper=4`.
    meaning: String,
}

/// Carries a game on, with another meaning for one group.
pub(in crate::api) fn correct(
    saved: Saved,
    Correction { group, meaning }: Correction,
    call: &Call<'_>,
) -> Result<Opened, Failure> {
    let game = call.api.games.restore(&saved.game, call)?;
    let puzzle = pencilmark_formats::correct(game.puzzle(), group, &meaning);
    let puzzle = puzzle.map_err(|error| Failure::of_puzzle(Status::Invalid, error))?;
    let game = game.carried_over(puzzle, &call.budget())?;
    let is_broken = game.solution().is_none() && !game.has_unread_rule();
    let notice = is_broken.then(|| "read so, the puzzle has no single solution".into());
    Ok(Opened::new(game, call).noting(notice))
}
