//! Several clues in one text.

use super::{depths, is_separator};
use crate::rules::kinds;
use crate::{Clue, RulesError};

impl Clue {
    /// Reads several clues with spaces, commas or semicolons between them. Each is a name such as
    /// `anti-knight`, a cage such as `15:r1c1,r1c2`, or in full `whisper=5:r1c1,r1c2`.
    /// After a `/` comes another of the same kind: `sum=9:r1c1-r1c3 / 12:r2c1,r2c2`.
    ///
    /// # Errors
    /// Names the first that is not a clue.
    pub fn parse_list(text: &str) -> Result<Vec<Self>, RulesError> {
        let mut spellings: Vec<Spelling> = Vec::new();
        let mut repeats = false;
        for piece in pieces(text) {
            let word = piece.trim_end_matches(ends_word);
            match spellings.last_mut() {
                Some(last) if repeats && !word.is_empty() => {
                    let next = last.again(word, piece);
                    spellings.push(next);
                }
                Some(last) if word.is_empty() || last.goes_on_with(word) => last.push(piece),
                _ if word.is_empty() => {}
                _ => spellings.push(Spelling::starting_with(piece)),
            }
            repeats = piece.ends_with('/') || (repeats && word.is_empty());
        }
        let texts = spellings.iter().map(|spelling| &spelling.text);
        texts
            .map(|text| text.trim_end_matches(ends_word).parse())
            .collect()
    }
}

fn ends_word(letter: char) -> bool {
    is_separator(letter) || letter == '/'
}

/// The words, each with the character that ends it. What is in brackets is part of a word.
fn pieces(text: &str) -> impl Iterator<Item = &str> {
    let ends = depths(text).filter(|&(_, letter, depth)| depth == 0 && ends_word(letter));
    let ends = ends.map(|(at, letter, _)| at + letter.len_utf8());
    ends.chain([text.len()]).scan(0, |start, end| {
        Some(&text[std::mem::replace(start, end)..end])
    })
}

fn outside_brackets(text: &str) -> impl Iterator<Item = (usize, char)> {
    depths(text).filter_map(|(at, letter, depth)| (depth == 0).then_some((at, letter)))
}

/// One clue of a list, as far as it has been read.
#[derive(Default)]
struct Spelling {
    text: String,
    has_values: bool,
    has_cells: bool,
}

impl Spelling {
    /// No name is longer.
    const LONGEST_NAME: usize = 40;

    fn starting_with(piece: &str) -> Self {
        let mut spelling = Self::default();
        spelling.push(piece);
        spelling
    }

    /// Another of the same kind, whose numbers or cells start with `word`.
    fn again(&self, word: &str, piece: &str) -> Self {
        let has_values = word.starts_with(|letter: char| letter.is_ascii_digit());
        let is_end = |&(_, letter): &(usize, char)| letter == ':' || (has_values && letter == '=');
        let end = outside_brackets(&self.text).find(is_end);
        let head = &self.text[..end.map_or(self.text.len(), |(at, _)| at)];
        let head = head.trim_end_matches(ends_word);
        Self::starting_with(&match has_values {
            true if head.parse::<u32>().is_ok() => piece.to_owned(),
            true => format!("{head}={piece}"),
            false => format!("{head}:{piece}"),
        })
    }

    fn push(&mut self, piece: &str) {
        self.text.push_str(piece);
        self.has_values |= outside_brackets(piece).any(|own| own.1 == '=');
        self.has_cells |= outside_brackets(piece).any(|own| own.1 == ':');
    }

    fn goes_on_with(&self, word: &str) -> bool {
        let text = self.text.trim_end();
        if text.ends_with([':', '=']) || word.starts_with([':', '=', '(']) {
            return true;
        }
        let head = word.split([':', '=', '(']).next().unwrap_or(word);
        let is_name = |name: &str| kinds::find(name, false).is_some();
        let follows_comma = text.ends_with(',');
        if text.ends_with([';', ')']) {
            false
        } else if self.has_cells {
            // No name has a digit, so a mistyped cell gets a message about cells.
            head == word && word.contains(|letter: char| letter.is_ascii_digit())
        } else if self.has_values {
            head.parse::<u32>().is_ok() && (follows_comma || head == word)
        } else {
            // A name may have spaces in it, as `anti knight` has.
            let is_longer_name = || !is_name(text) || is_name(&format!("{text}{head}"));
            !follows_comma && text.len() < Self::LONGEST_NAME && is_longer_name()
        }
    }
}
