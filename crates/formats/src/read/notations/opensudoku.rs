//! OpenSudoku's XML: a `game` element for each puzzle.

use pencilmark_core::{Digit, Size};
use quick_xml::events::{BytesStart, Event};

use super::{Found, Notation, Reading, Then};
use crate::read::input::{Cursor, Input};
use crate::read::puzzle::{Alphabet, Content, Draft, cells};

pub(super) struct OpenSudoku;

impl Notation for OpenSudoku {
    fn read(&self, input: &mut Input, _: &Alphabet) -> Option<Reading> {
        let text = input.peek_long(0)?.trim_start();
        let is_xml = text.starts_with("<?xml") || text.starts_with("<opensudoku");
        is_xml.then(|| next_game(input, None))
    }
}

/// The rest of a document that has had a game, and the name of its root element.
struct Document(Vec<u8>);

impl Notation for Document {
    fn read(&self, input: &mut Input, _: &Alphabet) -> Option<Reading> {
        Some(next_game(input, Some(self.0.clone())))
    }
}

fn next_game(input: &mut Input, mut root: Option<Vec<u8>>) -> Reading {
    let (has_games, mut line) = (root.is_some(), input.number());
    let mut xml = quick_xml::Reader::from_reader(Cursor::new(input));
    xml.config_mut().check_end_names = false;
    xml.config_mut().allow_unmatched_ends = true;
    let fault = loop {
        let mut buffer = Vec::new();
        let event = xml.read_event_into(&mut buffer);
        let cursor = xml.get_mut();
        cursor.commit();
        match event {
            _ if cursor.input.has_failed() => break None,
            Ok(Event::Eof) | Err(quick_xml::Error::Syntax(_)) if cursor.rest().is_empty() => {
                break Some("the XML ends before its last element does".into());
            }
            Err(error) => break Some(damaged(&error)),
            Ok(Event::Start(tag) | Event::Empty(tag)) if tag.local_name().as_ref() == b"game" => {
                let data = data_of(&tag);
                let found = Found::unnamed(data.clone().and_then(|data| read(&data)));
                let rest = Then::Open(Box::new(Document(root.unwrap_or_default())));
                return Reading::new(line, &data.unwrap_or_default(), vec![found]).then(rest);
            }
            Ok(Event::Start(tag)) if root.is_none() => root = Some(tag.name().0.into()),
            Ok(Event::End(tag)) if root.as_deref() == Some(tag.name().0) => {
                break (!has_games).then(|| "the XML has no game element".into());
            }
            Ok(_) => line = cursor.line(),
        }
    };
    Reading::new(line, "", Vec::from_iter(fault.map(Found::fault))).then(Then::Close)
}

fn damaged(error: &dyn ToString) -> String {
    format!("the XML is damaged: {}", error.to_string())
}

/// Files of version 3 call it `cells_data`.
fn data_of(game: &BytesStart<'_>) -> Result<String, String> {
    for attribute in game.attributes() {
        let attribute = attribute.map_err(|error| damaged(&error))?;
        if matches!(attribute.key.0, b"data" | b"cells_data") {
            let data = attribute.unescape_value();
            return data.map(String::from).map_err(|error| damaged(&error));
        }
    }
    Err("the game has no data".into())
}

/// 81 digits, or a saved game: a version, then `value|notes|editable|` for each cell.
///
/// Version 4 has a second set of notes, and version 5 a colour after that. Notes are left out, since
/// a player need not have written them all.
fn read(data: &str) -> Result<Draft, String> {
    let Some(versioned) = data.trim().strip_prefix("version:") else {
        let run: String = data.split_whitespace().collect();
        return cells::from_run(&run, &Alphabet::default());
    };
    let (version, list) = versioned.trim().split_once(char::is_whitespace).unzip();
    let width = match version {
        Some("1" | "2" | "3") => 3,
        Some("4") => 4,
        Some("5") => 5,
        _ => return Err("only versions 1 to 5 of OpenSudoku's saved games are read".into()),
    };
    let fields = list.unwrap_or_default().split_terminator('|');
    let mut fields: Vec<&str> = fields.map(str::trim).collect();
    if fields.len() > 81 * width {
        // Some exports double the bar after the notes.
        fields.retain(|field| !field.is_empty());
    }
    let read = |(at, fields): (usize, &[&str])| {
        let value = fields[0].parse().ok().filter(|&value| value <= 9);
        let value = value.filter(|_| fields.len() == width).ok_or(at)?;
        Ok(match Digit::new(value) {
            Some(digit) if fields[width - 1] == "1" => Content::Placed(digit),
            given => given.into(),
        })
    };
    let contents: Result<_, usize> = fields.chunks(width).enumerate().map(read).collect();
    let mut draft =
        cells::classic(contents.map_err(|at| match Size::CLASSIC.cells().nth(at) {
            Some(cell) => format!("the saved game is damaged at {cell}"),
            None => "the saved game is damaged after its last cell".into(),
        })?)?;
    let mut notes = (fields.chunks(width)).flat_map(|cell| &cell[1..(width - 1).min(3)]);
    if notes.any(|notes| !matches!(*notes, "" | "-" | "0")) {
        draft
            .warnings
            .push("the player's notes were not used".into());
    }
    Ok(draft)
}
