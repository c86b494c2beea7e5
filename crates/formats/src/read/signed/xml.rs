//! OpenSudoku's XML: a `game` element for each puzzle.

use pencilmark_core::{Digit, Size};
use quick_xml::events::{BytesStart, Event};

use crate::read::input::Input;
use crate::read::puzzle::{Alphabet, Content, Outcome, cells};
use crate::read::reading::{Container, Found, Reading, Then};

pub(crate) fn take(input: &mut Input, _: &Alphabet) -> Option<Reading> {
    let text = input.peek_long(0)?.trim_start();
    let is_xml = text.starts_with("<?xml") || text.starts_with("<opensudoku");
    is_xml.then(|| next(input, None))
}

/// Takes the next game. The name of the root element is known once there has been one.
pub(crate) fn next(input: &mut Input, mut root: Option<String>) -> Reading {
    let (has_games, mut line) = (root.is_some(), input.number);
    let fault = loop {
        let mut xml = quick_xml::Reader::from_str(input.rest());
        xml.config_mut().allow_unmatched_ends = true;
        let event = xml.read_event().map(Event::into_owned);
        let length = xml.buffer_position() as usize;
        let is_cut_short = matches!(event, Ok(Event::Eof) | Err(quick_xml::Error::Syntax(_)));
        if is_cut_short && input.read_more() {
            continue;
        }
        input.consume(if is_cut_short {
            input.rest().len()
        } else {
            length
        });
        match event {
            _ if is_cut_short && input.has_failed() => break None,
            _ if is_cut_short => break Some("the XML ends before its last element does".into()),
            Err(error) => break Some(damaged(&error)),
            Ok(Event::Start(tag) | Event::Empty(tag)) if tag.local_name().as_ref() == "game" => {
                let data = data_of(&tag);
                let draft = data.clone().and_then(|data| game(&data));
                let rest = Then::Enter(Container::Xml(root.unwrap_or_default()));
                return Reading::of_one(line, &data.unwrap_or_default(), draft).then(rest);
            }
            Ok(Event::Start(tag)) if root.is_none() => root = Some(tag.name().0.into()),
            Ok(Event::End(tag)) if root.as_deref() == Some(tag.name().0) => {
                break (!has_games).then(|| "the XML has no game element".into());
            }
            Ok(_) => line = input.number,
        }
    };
    Reading::new(line, "", Vec::from_iter(fault.map(Found::fault))).then(Then::Leave)
}

fn damaged(error: &dyn ToString) -> String {
    format!("the XML is damaged: {}", error.to_string())
}

/// Files of version 3 call it `cells_data`.
fn data_of(game: &BytesStart<'_>) -> Result<String, String> {
    for attribute in game.attributes() {
        let attribute = attribute.map_err(|error| damaged(&error))?;
        if matches!(attribute.key.0, "data" | "cells_data") {
            let data = quick_xml::escape::unescape(&attribute.value);
            return data.map(String::from).map_err(|error| damaged(&error));
        }
    }
    Err("the game has no data".into())
}

/// 81 digits, or a saved game: a version, then `value|notes|editable|` for each cell.
///
/// Version 4 has a second set of notes, and version 5 a colour after that. Notes are left out, since
/// a player need not have written them all.
fn game(data: &str) -> Outcome {
    let Some(versioned) = data.trim().strip_prefix("version:") else {
        let run: String = data.split_whitespace().collect();
        return cells::from_run(&run, &Alphabet::default());
    };
    let (width, list) = match versioned.trim().split_once(char::is_whitespace) {
        Some(("1" | "2" | "3", list)) => (3, list),
        Some(("4", list)) => (4, list),
        Some(("5", list)) => (5, list),
        _ => return Err("only versions 1 to 5 of OpenSudoku's saved games are read".into()),
    };
    let mut fields: Vec<&str> = list.split_terminator('|').map(str::trim).collect();
    if fields.len() > 81 * width {
        // Some exports double the bar after the notes.
        fields.retain(|field| !field.is_empty());
    }
    let mut contents = Vec::new();
    for (cell, fields) in Size::CLASSIC.cells().cycle().zip(fields.chunks(width)) {
        let value = fields[0]
            .parse()
            .ok()
            .filter(|&value| value <= 9 && fields.len() == width);
        contents.push(
            match Digit::new(value.ok_or(format!("the saved game is damaged at {cell}"))?) {
                Some(digit) if fields[width - 1] == "1" => Content::Placed(digit),
                given => given.into(),
            },
        );
    }
    let mut draft = cells::classic(contents)?;
    let mut notes = (fields.chunks(width)).flat_map(|cell| &cell[1..(width - 1).min(3)]);
    let has_notes = notes.any(|notes| !matches!(*notes, "" | "-" | "0"));
    (draft.warnings).extend(has_notes.then(|| "the player's notes were not used".into()));
    Ok(draft)
}
