//! A game ID of Simon Tatham's Solo, Keen, Towers or Unequal: bare, after the `#` of a link, or in a saved game.
//!
//! An ID is a shape, a colon and a description, as in `3x3:e7c4_6…`. The description tells the games apart.

mod latin;
mod runs;
mod solo;

use percent_encoding::percent_decode_str;

use super::Word;
use crate::read::input::Input;
use crate::read::puzzle::{Alphabet, Outcome};
use crate::read::reading::Reading;

/// The letters of each game's shape. In a saved game, the generator's options follow them.
const SHAPES: [(&str, &str); 4] = [
    ("Solo", "xjk"),
    ("Keen", ""),
    ("Towers", ""),
    ("Unequal", "a"),
];

pub(crate) fn read(word: &mut Word<'_>, _: &Alphabet) -> Option<Outcome> {
    let (shape, start) = id_in(word.text())?;
    // A description has commas, at which other words end.
    let ends = [' ', '\t', '"', '\'', '`', '>', ')', ';'];
    let length = word.after().find(ends).unwrap_or(word.after().len());
    let (_, whole) = id_in(&word.line[word.start..word.end + length])?;
    let (draft, is_whole) = match solo::size(&shape, &start) {
        Some(size) => (solo::read(size, &shape, &whole), shape.contains(['j', 'k'])),
        None => (latin::read(&shape, &whole)?, true),
    };
    word.end += if is_whole { length } else { 0 };
    Some(draft)
}

/// The shape and the description, in small letters.
fn id_in(text: &str) -> Option<(String, String)> {
    let id = percent_decode_str(text.rsplit('#').next()?).decode_utf8_lossy();
    let (shape, description) = id.trim_end_matches(['.', ',']).split_once(':')?;
    Some((shape.to_lowercase(), description.to_lowercase()))
}

/// Takes a saved game, whose lines are each `KEY:LENGTH:VALUE`.
pub(crate) fn take(input: &mut Input, alphabet: &Alphabet) -> Option<Reading> {
    let (line, first) = (input.number, input.peek(0)?);
    let first = first.starts_with("SAVEFILE:").then(|| first.to_owned())?;
    input.skip(1);
    let [mut game, mut parameters, mut description] = [const { String::new() }; 3];
    let mut has_moves = false;
    while let Some(text) = input.peek(0)
        && let [key, _, value] = Vec::from_iter(text.trim().splitn(3, ':'))[..]
        && key.len() == 8
        && key != "SAVEFILE"
    {
        match key.trim_end() {
            "GAME" => value.clone_into(&mut game),
            "PARAMS" => value.clone_into(&mut parameters),
            "DESC" => value.clone_into(&mut description),
            "MOVE" => has_moves = true,
            _ => {}
        }
        input.skip(1);
    }
    let letters = SHAPES.iter().find(|own| own.0 == game);
    let found = letters.and_then(|(_, letters)| {
        let is_shape = |c: &char| c.is_ascii_digit() || letters.contains(*c);
        let shape = String::from_iter(parameters.chars().take_while(is_shape));
        super::find_codes(&[read], &format!("{shape}:{description}"), alphabet).pop()
    });
    let mut draft = match found {
        Some(found) => found.draft,
        None => Err(format!(
            "the saved game of {game:?} holds no puzzle of Solo, Keen, Towers or Unequal"
        )),
    };
    if let Some(draft) = draft.as_mut().ok().filter(|_| has_moves) {
        draft.warn_unused("the list of moves");
    }
    Some(Reading::of_one(line, &first, draft))
}
