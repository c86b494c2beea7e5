//! The keys that say what kind of new puzzle is wanted, alone or for a game.

use std::error::Error;

use pencilmark_core::{Clue, Rules, Size};
use pencilmark_engine::generate::Genre;

/// Reads `size`, a list of `rules` such as `diagonal,anti-king`, and the list under `with`.
pub(super) fn ordered(
    size: Option<usize>,
    rules: Option<&str>,
    with: Option<&str>,
) -> Result<(Rules, Vec<Genre>), Box<dyn Error>> {
    let size = size.map_or(Ok(Size::CLASSIC), Size::new)?;
    let clues = Clue::parse_list(rules.unwrap_or_default())?;
    let genres = Genre::parse_list(with.unwrap_or_default())?;
    Ok((Rules::builder(size).clues(clues).build()?, genres))
}
