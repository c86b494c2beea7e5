//! Cuts a rules text into sentences, and those into the words of the lexicon.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::lexicon::{FILLER, SYNONYMS};

pub(super) struct Sentence {
    /// As the setter wrote it.
    pub(super) text: String,
    pub(super) words: Vec<String>,
}

/// Each known word with the one that it stands for, which is empty for a filler.
static MEANINGS: LazyLock<HashMap<&str, &str>> = LazyLock::new(|| {
    let synonyms = SYNONYMS.iter().copied().chain([("", FILLER)]);
    let pairs =
        synonyms.flat_map(|(word, others)| others.split_whitespace().map(move |own| (own, word)));
    pairs.collect()
});

pub(super) fn sentences(text: &str) -> Vec<Sentence> {
    let text: String = text.chars().map(unstyled).collect();
    let mut sentences = Vec::new();
    let mut open = String::new();
    for piece in text.split_inclusive(['.', '!', ';', '\n', '•']) {
        open.push_str(piece);
        let so_far = open.trim_end().to_lowercase();
        let last_word = so_far.rsplit([' ', '(', '\n']).next().unwrap_or_default();
        let is_shortened =
            ["e.", "i.", "g.", "e.g.", "i.e.", "eg.", "ie.", "ex."].contains(&last_word);
        if !(is_shortened || so_far.ends_with(':')) || open.len() > 2000 {
            sentences.push(Sentence::new(&std::mem::take(&mut open)));
        }
    }
    sentences.push(Sentence::new(&open));
    // What is left of a list's numbers and bullets says nothing.
    sentences.retain(|own| own.words.iter().any(|word| word.parse::<u32>().is_err()));
    sentences
}

/// Headings are often in Unicode's bold or italic letters.
fn unstyled(letter: char) -> char {
    match u32::from(letter) {
        code @ 0x1d400..0x1d6a4 => char::from(b'A' + ((code - 0x1d400) % 26) as u8),
        _ => letter,
    }
}

impl Sentence {
    fn new(text: &str) -> Self {
        let lower = text
            .to_lowercase()
            .replace(['\'', '’', '`', '´', '.'], "")
            .replace('×', "x");
        let lower = lower.replace("for instance", "eg");
        let words = lower.split(|own: char| !own.is_alphanumeric());
        // An example adds nothing to a rule.
        let words = words.take_while(|word| !["eg", "example"].contains(word));
        let words = words.map(plain).filter(|word| !word.is_empty());
        let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
        Self {
            text: text.trim_matches(['-', '•', '*', ' ', ';']).to_owned(),
            words: words.map(str::to_owned).collect(),
        }
    }
}

fn plain(word: &str) -> &str {
    let singular = word
        .strip_suffix('s')
        .filter(|rest| rest.len() > 2 && !rest.ends_with('s'));
    let singular = singular.unwrap_or(word);
    let whole = [word, singular]
        .into_iter()
        .find_map(|own| MEANINGS.get(own));
    let by_start =
        || (4..=word.len().min(9)).find_map(|end| MEANINGS.get(&*format!("{}*", word.get(..end)?)));
    whole.or_else(by_start).copied().unwrap_or(singular)
}
