//! Rules that someone has typed beside a grid, where a name or a remark would stand.

use std::collections::HashMap;
use std::sync::LazyLock;

use pencilmark_core::clues::{self, Form};
use pencilmark_core::{Cell, Clue, Rules};

/// The id of each rule that needs no cells, by the small letters of each of its names.
static WHOLE_GRID: LazyLock<HashMap<String, &str>> = LazyLock::new(|| {
    let kinds = clues::kinds().into_iter();
    let kinds = kinds.filter(|kind| kind.form() == Form::Grid);
    let named = kinds.flat_map(|kind| {
        let names = kind.aliases().iter().copied().chain([kind.id()]);
        names.map(move |name| (letters(name), kind.id()))
    });
    named.collect()
});

fn letters(text: &str) -> String {
    let letters = text.chars().filter(|c| c.is_alphanumeric());
    letters.map(|c| c.to_ascii_lowercase()).collect()
}

/// Whether `text` has a clue with its cells, as `thermo:r1c1,r1c2` does, or only names rules, as "Anti-knight" does.
pub(crate) fn is_rule(text: &str) -> bool {
    has_cells(text) || named(text).is_some()
}

/// Whether a cell's name follows a colon, or another cell's name.
pub(crate) fn has_cells(text: &str) -> bool {
    // Every line of a large file comes here, and few have an `r`.
    if !text.contains('r') && !text.contains('R') {
        return false;
    }
    let is_cell = |word: &str| word.len() <= 6 && word.parse::<Cell>().is_ok();
    let mut may_follow = false;
    for piece in text.split_inclusive(|c: char| !c.is_ascii_alphanumeric()) {
        let word = piece.trim_end_matches(|c: char| !c.is_ascii_alphanumeric());
        let is_cell = word.starts_with(['r', 'R']) && is_cell(word);
        if is_cell && may_follow {
            return true;
        }
        may_follow = is_cell || piece.ends_with(':') || (may_follow && word.is_empty());
    }
    false
}

/// The ids of the rules, if `text` is nothing but their names.
fn named(text: &str) -> Option<Vec<&'static str>> {
    const LONGEST: usize = 100;
    if text.len() > LONGEST || !text.contains(char::is_alphabetic) {
        return None;
    }
    let id_of = |name: String| {
        let name = name.trim_start_matches("rules");
        let bare = name.trim_start_matches("sudoku").trim_end_matches("sudoku");
        let id = WHOLE_GRID.get(name).or(WHOLE_GRID.get(bare));
        // A single letter, such as X, is more likely a puzzle's name.
        id.copied().filter(|_| name.len() > 1)
    };
    let names = text.split([',', ';', '+', '&']).map(letters);
    names.filter(|name| !name.is_empty()).map(id_of).collect()
}

/// What to call `text`, if it is a rule that `rules` lack.
pub(crate) fn unread(text: &str, rules: &Rules) -> Option<String> {
    let has = |id: &&str| rules.has(id) || (*id == "latin" && rules.board().is_latin());
    let has_clues = |clues: Vec<Clue>| clues.iter().all(|clue| rules.clues().contains(clue));
    let (is_missing, flag) = match named(text) {
        Some(ids) => (!ids.iter().all(has), "--rules"),
        None => (
            has_cells(text) && !Clue::parse_list(text).is_ok_and(has_clues),
            "--constraint",
        ),
    };
    let start = &text[..text.floor_char_boundary(60)];
    is_missing.then(|| format!("{start:?} beside the grid (give a rule with {flag})"))
}
