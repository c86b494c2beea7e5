//! Tells what kind of puzzle one is, from its board and its clues.

use std::collections::BTreeSet;

use pencilmark_core::{Clue, Puzzle, Rules, Source, say};

use crate::render::Language;

/// The puzzles that are no Sudoku: each with whether it has no regions, and the only clues that it has.
const FAMILY: [(&str, bool, &[&str]); 5] = [
    ("calcudoku", true, &["plus", "minus", "times", "divide"]),
    ("futoshiki", true, &["greater-than"]),
    ("skyscrapers", true, &["skyscraper"]),
    ("kakuro", false, &["run"]),
    ("suguru", false, &["suguru"]),
];

/// What a Sudoku is called after, with the clues that make it so.
const VARIETIES: [(&str, &[&str]); 15] = [
    ("killer", &["cage"]),
    ("thermo", &["thermo", "slow-thermo"]),
    ("arrow", &["arrow", "pill-arrow"]),
    ("kropki", &["white-dot", "black-dot", "negative-kropki"]),
    ("xv", &["x", "v", "negative-xv"]),
    ("whisper", &["whisper", "dutch-whisper"]),
    ("renban", &["renban"]),
    ("sandwich", &["sandwich"]),
    ("diagonal", &["diagonal"]),
    ("windoku", &["windoku"]),
    ("anti-knight", &["anti-knight"]),
    ("anti-king", &["anti-king"]),
    ("non-consecutive", &["non-consecutive"]),
    ("odd-even", &["odd", "even"]),
    ("greater-than", &["greater-than"]),
];

/// What a book calls a kind of puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Name {
    pub(super) text: String,
    /// Whether it tells which clues there are. "Variant Sudoku" does not.
    pub(super) is_telling: bool,
    /// What a newcomer needs beyond the rules.
    pub(super) about: Option<String>,
}

impl Name {
    pub(super) fn of(puzzle: &Puzzle, language: &Language) -> Self {
        let rules = puzzle.rules();
        let clues = BTreeSet::from_iter(rules.clues().iter().map(Clue::kind));
        let is_read = !puzzle.source().is_some_and(Source::has_unread);
        if let Some(id) = family(rules, &clues).filter(|_| is_read) {
            let has_about = ["calcudoku", "kakuro", "skyscrapers"].contains(&id);
            return Self {
                text: say!(language, &format!("kind-{id}")),
                is_telling: true,
                about: has_about.then(|| say!(language, &format!("about-{id}"))),
            };
        }
        let varieties = varieties(rules, &clues).filter(|_| is_read);
        Self {
            text: sudoku(rules, varieties.as_deref(), language),
            is_telling: varieties.is_some(),
            about: None,
        }
    }
}

fn family(rules: &Rules, clues: &BTreeSet<&str>) -> Option<&'static str> {
    let board = rules.board();
    let is_latin = board.is_latin() && board.is_square();
    if clues.is_empty() {
        return is_latin.then_some("latin");
    }
    let fits = |(_, needs_latin, own): &&(&str, bool, &[&str])| {
        (is_latin || !needs_latin) && clues.iter().all(|clue| own.contains(clue))
    };
    FAMILY.iter().find(fits).map(|own| own.0)
}

/// What to call a Sudoku after, if two words or fewer tell all.
fn varieties(rules: &Rules, clues: &BTreeSet<&str>) -> Option<Vec<&'static str>> {
    let board = rules.board();
    let place_of = |clue| VARIETIES.iter().position(|own| own.1.contains(clue));
    let places: BTreeSet<usize> = clues.iter().map(place_of).collect::<Option<_>>()?;
    let jigsaw = board.jigsaw().map(|_| "jigsaw").into_iter();
    let all = Vec::from_iter(jigsaw.chain(places.iter().map(|&at| VARIETIES[at].0)));
    let is_usual = !board.is_latin() && (board.is_square() || !board.grids().is_empty());
    (is_usual && all.len() <= 2).then_some(all)
}

/// Such as "Killer Sudoku 6×6".
fn sudoku(rules: &Rules, varieties: Option<&[&str]>, language: &Language) -> String {
    let (board, side) = (rules.board(), rules.size().side());
    let mut kind = match board.grids().len() {
        0 => say!(language, "kind-sudoku"),
        5 => say!(language, "kind-samurai"),
        _ => say!(language, "kind-overlapping"),
    };
    let words = varieties.unwrap_or(&["other"]).iter();
    let words = words.map(|id| say!(language, &format!("variety-{id}")));
    if let Some(variety) =
        words.reduce(|first, second| say!(language, "two-varieties", first, second))
    {
        kind = say!(language, "kind-of-variety", kind, variety);
    }
    match varieties.is_some() && board.is_square() && side != 9 {
        true => say!(language, "kind-of-size", kind, side),
        false => kind,
    }
}
