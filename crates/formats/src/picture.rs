//! Photos, scans and screenshots. A [`Reader`](crate::Reader) takes them as it does any file.

use pencilmark_core::{Position, Puzzle, Source};
use pencilmark_picture::Reading;
pub use pencilmark_picture::{MAX_BYTES, MAX_PAGES, MAX_PIXELS, PictureError, is_picture};
use serde_json::{Value, json};

use crate::ReadOptions;

/// The grids of a picture as text that any reader takes: a line of JSON for each.
///
/// The rules of `options` help to settle doubtful cells, but are left for that reader to add.
///
/// # Errors
/// If the file is damaged or past a limit, or shows no grid.
pub fn transcribe(file: &[u8], options: &ReadOptions) -> Result<String, PictureError> {
    let readings = pencilmark_picture::read(file, &|size, drawn| options.rules(size, drawn).ok())?;
    Ok(readings
        .into_iter()
        .map(|reading| format!("{}\n", record(reading)))
        .collect())
}

/// Like [`transcribe`], with the rules among the keys of a `request` in JSON, for the packages.
///
/// # Errors
/// The same. A key that is wrong is passed over, since the call that follows reports it.
pub fn transcribe_for(file: &[u8], request: &str) -> Result<String, PictureError> {
    let request: Value = serde_json::from_str(request).unwrap_or_default();
    let add = |options: ReadOptions, key: &&str| options.with_json(key, &request[key]);
    let options = ReadOptions::KEYS.iter().try_fold(ReadOptions::new(), add);
    transcribe(file, &options.unwrap_or_default())
}

fn record(reading: Reading) -> Value {
    let source = Source {
        doubts: reading.doubts,
        ..Source::default()
    };
    let mut start = Position::from(Puzzle::new(reading.rules, reading.givens).with_source(source));
    for entry in reading.entries {
        start.place(entry.cell, entry.digit);
    }

    let mut left_out = Vec::new();
    if !reading.illegible.is_empty() {
        let cells = Vec::from_iter(reading.illegible.iter().map(ToString::to_string));
        left_out.push(format!("the writing in {} is unclear", cells.join(", ")));
    }
    // Notes in only some cells need not list every candidate, so they would pass for false eliminations.
    let open = start
        .size()
        .cells()
        .filter(|&cell| start.digit(cell).is_none())
        .count();
    if 10 * reading.notes.len() >= 9 * open {
        for (cell, digits) in reading.notes {
            start.restrict(cell, digits);
        }
    } else if !reading.notes.is_empty() {
        left_out.push("the notes are in only some of the cells".into());
    }

    let symbols = reading
        .symbols
        .listed()
        .map(|_| reading.symbols.to_string());
    json!({ "start": start, "symbols": symbols, "left_out": left_out })
}
