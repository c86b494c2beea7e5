//! The links of Pencilmark's page: `#puzzle=…`, with the keys that describe the puzzle beside it.

use super::{Found, Notation, line};
use crate::ReadOptions;
use crate::read::puzzle::{Alphabet, Draft};
use crate::read::text::link::Link;
use crate::read::text::{names, unused, words};

/// What the page itself takes from a link, and what sites add to count their visitors.
const OTHER_KEYS: [&str; 6] = ["puzzle", "label", "edit", "walkthrough", "fbclid", "utm_"];

pub(super) struct OwnLink;

impl Notation for OwnLink {
    fn find(&self, text: &str, alphabet: &Alphabet) -> Vec<Found> {
        Vec::from_iter(Link::with_lists(text).and_then(|link| {
            let puzzle = link.parameter("puzzle")?;
            // Other sites have a `puzzle` too, which is an id.
            let has_symbols = link.parameter("symbols").is_some();
            if !(has_symbols || words::words(&puzzle).any(|word| words::is_run(word, alphabet))) {
                return None;
            }
            let mut found = Found::between(read(&link, &puzzle, alphabet), link.around);
            let label = link.parameter("label");
            let label = label.map(|label| names::shortened(&label).into());
            found.label = label.or(found.label);
            Some(found)
        }))
    }
}

fn read(link: &Link, puzzle: &str, alphabet: &Alphabet) -> Result<Draft, String> {
    let (mut stated, mut warnings) = (ReadOptions::new(), Vec::new());
    for (key, value) in link.parameters() {
        let is_other = OTHER_KEYS.iter().any(|other| key.starts_with(other));
        if !is_other && !ReadOptions::has_key(&key) && warnings.len() < unused::MOST {
            warnings.push(unused::warning("parameter", &key));
        }
        // The link may end a sentence.
        let value = value.trim_end_matches(['.', ',', '!']);
        stated = stated.with_key(&key, value).map_err(|error| error.0)?;
    }
    let mut draft = line::read_field(puzzle, &alphabet.under(&stated))?.under(stated);
    draft.warnings.extend(warnings);
    Ok(draft)
}
