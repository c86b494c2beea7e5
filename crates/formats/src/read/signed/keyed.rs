//! Cells that are followed by their rules, as the `line` format has them: `1..2.… rules=diagonal`.

use super::Word;
use crate::ReadOptions;
use crate::read::input::Input;
use crate::read::notation;
use crate::read::puzzle::{Alphabet, Outcome};
use crate::read::reading::Reading;
use crate::read::text::SHORTEST_RUN;
use crate::read::text::words::is_run;

pub(crate) fn take(input: &mut Input, alphabet: &Alphabet) -> Option<Reading> {
    super::take_code(&[read], input, alphabet)
}

pub(crate) fn read(word: &mut Word<'_>, alphabet: &Alphabet) -> Option<Outcome> {
    // Any mark may be a symbol, so only spaces part these words.
    let (before, text) = word.line.split_at(word.start);
    (before.is_empty() || before.ends_with([' ', '\t'])).then_some(())?;
    let (cells, rest) = text.split_at(text.find([' ', '\t'])?);
    let is_long_enough = cells.len() >= SHORTEST_RUN || rest.contains("shape=");
    (is_long_enough && key_and_value(cells).is_none()).then_some(())?;
    let words = split_outside_brackets(rest.split('\t').next()?).skip(1);
    let keys = Vec::from_iter(words.map_while(key_and_value));
    let later = rest.split_whitespace().skip(keys.len());
    let mut later = later.take_while(|own| key_and_value(own).is_some() || !is_run(own, alphabet));
    if is_run(cells, alphabet)
        && let Some((key, _)) = later.find_map(key_and_value)
    {
        word.end = word.line.len();
        return Some(Err(format!(
            "{key}= must follow the cells, with one space before it"
        )));
    }
    keys.first()?;
    let lengths = keys.iter().map(|(key, value)| key.len() + value.len() + 2);
    word.end = word.start + cells.len() + lengths.sum::<usize>();
    let add = |stated: ReadOptions, (key, value)| stated.with_key(key, value);
    Some(match keys.into_iter().try_fold(ReadOptions::new(), add) {
        Ok(stated) => notation::field(cells, stated, alphabet),
        Err(error) => Err(error.into()),
    })
}

/// The words between spaces. A formula's brackets are part of one.
fn split_outside_brackets(text: &str) -> impl Iterator<Item = &str> {
    let mut depth = 0;
    text.split(move |letter| {
        depth += i32::from(letter == '(') - i32::from(letter == ')');
        letter == ' ' && depth <= 0
    })
}

fn key_and_value(word: &str) -> Option<(&str, &str)> {
    let parts = word.split_once('=');
    parts.filter(|(key, _)| ReadOptions::KEYS.contains(key))
}
