//! What to say of a key, a column or a parameter that was not used.

use pencilmark_core::{Clue, clues};

use crate::ReadOptions;

/// The most that are named of one record.
pub(crate) const MOST: usize = 20;

const RULE_WORDS: [&str; 8] = [
    "rule",
    "constraint",
    "variant",
    "cage",
    "killer",
    "region",
    "jigsaw",
    "kropki",
];

/// Whether a name is a rule's, or nearly that of a key that holds rules.
pub(crate) fn is_about_rules(name: &str) -> bool {
    let letters: String = name.chars().filter(char::is_ascii_alphabetic).collect();
    let stem = letters.strip_suffix('s').unwrap_or(&letters);
    // A short word, such as `even`, begins many names that are no rule's.
    let is_in_it = |word: &str| stem.starts_with(word) || stem.ends_with(word);
    let is_kind = |id: String| stem == id || (id.len() > 4 && is_in_it(&id));
    letters.len() > 2
        && (nearest_key(name).is_some()
            || variant(name).is_some()
            || RULE_WORDS.into_iter().any(is_in_it)
            || (clues::kinds().iter()).any(|kind| is_kind(kind.id().replace('-', ""))))
}

/// Whether a text under the key `rules` is meant for players, and not as a list of names.
pub(crate) fn is_prose(text: &str) -> bool {
    let is_long = text.split_whitespace().nth(3).is_some() || text.ends_with('.');
    is_long && Clue::parse_list(text).is_err()
}

pub(crate) fn variant(name: &str) -> Option<Clue> {
    name.parse().ok().filter(Clue::is_variant)
}

fn nearest_key(name: &str) -> Option<&'static str> {
    let is_near = |key: &&str| name.len() < 20 && strsim::damerau_levenshtein(key, name) <= 1;
    ReadOptions::KEYS.iter().copied().find(is_near)
}

/// Names the `what` called `name`, and what may have been meant.
pub(crate) fn phrase(what: &str, name: &str) -> String {
    let advice = match (variant(name), nearest_key(name)) {
        (Some(variant), _) => format!(" (for that rule, put {variant} under \"rules\")"),
        (_, Some(key)) if key != name => format!(" (did you mean {key:?}?)"),
        _ => String::new(),
    };
    let name = &name[..name.floor_char_boundary(60)];
    format!("the {what} {name:?}{advice}")
}
