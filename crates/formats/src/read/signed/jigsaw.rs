//! A jigsaw on one line, as solvers exchange it: a character for each cell, and then one for each cell's region.

use pencilmark_core::Size;

use super::Word;
use crate::read::puzzle::{Alphabet, Outcome, cells};

pub(crate) fn read(word: &mut Word<'_>, alphabet: &Alphabet) -> Option<Outcome> {
    let text = Some(word.text()).filter(|text| text.is_ascii())?;
    let size = Size::new((text.len() / 2).isqrt()).ok();
    let size = size.filter(|size| 2 * size.cell_count() == text.len() && size.side() >= 6)?;
    let (givens, letters) = text.split_at(size.cell_count());
    let regions = cells::groups(size, letters.chars());
    // A solution has as many of each symbol, but never two side by side.
    let is_region = |own: &Vec<_>| {
        let touches = |&cell| size.adjacent(cell).any(|other| own.contains(&other));
        own.len() == size.side() && own.iter().all(touches)
    };
    regions.values().all(is_region).then_some(())?;
    let mut alphabet = alphabet.clone();
    if alphabet.is_usual() && size.side() > 9 && !givens.contains(|c: char| c.is_ascii_digit()) {
        alphabet.symbols = String::from_iter(('A'..).take(size.side())).parse().ok()?;
    }
    let draft = cells::from_run(givens, &alphabet);
    Some(draft.map(|draft| draft.with_regions(letters.into())))
}
