//! What a sentence calls several clues at once.

use pencilmark_core::{Rules, Sentence, sentence};

use crate::words::number;

/// More clues of one kind are named by their first cells alone.
const MOST_NAMED: usize = 2;

/// A name for each of the clues at these places, or for many of one kind: "the three arrows at r1c1, r2c5 and r7c7".
pub(super) fn of_clues(clues: impl IntoIterator<Item = usize>, rules: &Rules) -> Vec<Sentence> {
    let mut clues = Vec::from_iter(clues.into_iter().filter_map(|clue| rules.site(clue)));
    clues.sort_by_key(|own| (own.clue().kind(), own.index()));
    clues.dedup_by_key(|own| own.index());
    let mut names = Vec::new();
    for alike in clues.chunk_by(|a, b| a.clue().kind() == b.clue().kind()) {
        if alike.len() <= MOST_NAMED {
            names.extend(alike.iter().map(|own| own.name()));
            continue;
        }
        let kind = alike[0].clue().info().name();
        let firsts = alike.iter().filter_map(|own| own.cells().first().copied());
        names.push(sentence!(
            "the {count} {kind}{ending} at {cells}",
            count = number(alike.len()),
            kind,
            ending = if kind.ends_with("ch") { "es" } else { "s" },
            cells = Sentence::and(firsts),
        ));
    }
    names
}
