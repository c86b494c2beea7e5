//! Matches the cues of the [table](crate::table).

use crate::sketch::Hue;

/// `Some` if the words have the cue, with its number if it asks for one.
pub(super) fn find(cue: &str, words: &[String]) -> Option<Option<u32>> {
    let mut number = None;
    for term in cue.split(' ') {
        let choices = |term: &str| {
            term.split('|')
                .find_map(|phrase| find_phrase(phrase, words))
        };
        match term.strip_prefix('!') {
            Some(term) => choices(term).is_none().then_some(())?,
            None => number = choices(term)?.or(number),
        }
    }
    Some(number)
}

fn find_phrase(phrase: &str, words: &[String]) -> Option<Option<u32>> {
    if phrase == "##" {
        return find_list(words).map(Some);
    }
    let wanted: Vec<&str> = phrase.split('_').collect();
    words.windows(wanted.len()).find_map(|run| {
        let mut pairs = wanted.iter().zip(run);
        pairs.try_fold(None, |number, (&wanted, word)| match wanted {
            "#" => word.parse().ok().map(Some),
            "@" => word.parse::<Hue>().ok().map(|_| number),
            _ => (wanted == word).then_some(number),
        })
    })
}

/// The last run of several numbers, with a bit for each.
fn find_list(words: &[String]) -> Option<u32> {
    let bit = |word: &String| 1_u32.checked_shl(word.parse().ok()?);
    let run = words
        .rsplit(|word| bit(word).is_none())
        .find(|run| run.len() > 1)?;
    Some(run.iter().filter_map(bit).fold(0, |all, own| all | own))
}

/// Whether the cue asks for `word`.
pub(super) fn mentions(cue: &str, word: &str) -> bool {
    let terms = cue.split(' ').filter(|term| !term.starts_with('!'));
    terms
        .flat_map(|term| term.split(['|', '_']))
        .any(|own| own == word)
}
