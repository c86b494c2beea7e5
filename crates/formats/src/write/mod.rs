//! Writes puzzles in any [`Format`]: one at a time between a head and a foot, or as a whole file.

mod format;
mod text;

use pencilmark_core::{Position, Symbols};

use self::format::Pen;
pub use self::format::{CannotHold, Format, UnknownFormat};
use crate::{Collection, Entry, Item, ReadError, ReadOptions, csv_row};

/// Makes the parts of a file. It keeps no state, so many threads can share it.
///
/// ```
/// use pencilmark::formats::{self, Format, Item, Writer};
///
/// let item = Item::from(formats::parse("...34......41... Monday")?);
/// let file = Writer::new(Format::Csv).with_columns_of(&item).file(&[item])?;
/// assert_eq!(file, "puzzle,label\n...34......41...,Monday");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Writer {
    format: Format,
    columns: Vec<String>,
}

impl Writer {
    /// A table gets columns for the puzzle, its status, its label and its rules.
    pub fn new(format: Format) -> Self {
        let names = ["puzzle", "status", "label"].iter();
        let columns = names.chain(ReadOptions::KEYS).map(|&name| name.into());
        let columns = columns.collect();
        Self { format, columns }
    }

    /// Gives a table the columns that `item` fills, such as `grade`, and no others.
    pub fn with_columns_of(self, item: &Item) -> Self {
        let columns = item.fields().into_iter().map(|(name, _)| name).collect();
        Self { columns, ..self }
    }

    /// The format that it writes.
    pub fn format(&self) -> Format {
        self.format
    }

    /// The lines before the first puzzle.
    pub fn head(&self) -> Option<String> {
        const XML: &str = r#"<?xml version="1.0" encoding="UTF-8"?>"#;
        match self.format {
            Format::Opensudoku => Some(format!("{XML}\n<opensudoku>\n  <name>Pencilmark</name>")),
            Format::Csv => Some(csv_row(&self.columns)),
            _ => None,
        }
    }

    /// The line after the last puzzle.
    pub fn foot(&self) -> Option<String> {
        (self.format == Format::Opensudoku).then(|| "</opensudoku>".into())
    }

    /// One puzzle, without its last line ending. A collection is no stream: gather a [`Collection`].
    ///
    /// Unless the format shows progress, that is left out, so that no placed digit
    /// becomes a given. So are any rules that it [drops](Format::drops).
    ///
    /// # Errors
    /// If the format has no room for the puzzle's size or pencil marks, or can't state one of its rules.
    pub fn puzzle(&self, item: &Item) -> Result<String, CannotHold> {
        let (format, puzzle) = (self.format, item.position.puzzle());
        format.check(puzzle)?;
        let text = match format.pen() {
            Pen::Cells(write, _) if format.keeps_progress() || item.position.is_start() => {
                write(&item.position, &item.symbols)
            }
            Pen::Cells(write, _) => write(&puzzle.clone().into(), &item.symbols),
            Pen::Setter(write) => {
                write(puzzle, item.label()).map_err(|part| format.cannot_hold(part))?
            }
            Pen::Row => self.row(&item.fields()),
            Pen::Json => item.to_json(),
        };
        Ok(self.spaced(text))
    }

    /// What keeps the place of a bad puzzle in a list or a table. In JSON that is the caller's own record.
    pub fn stand_in(&self, status: &str, read: Result<&Entry, &ReadError>) -> Option<String> {
        let mut fields = match (self.format, read) {
            (Format::Opensudoku | Format::Json | Format::Collection, _) => return None,
            (Format::Csv, Ok(entry)) => Item::from(entry.clone()).fields(),
            (Format::Csv, Err(error)) => vec![
                ("puzzle".into(), error.text().into()),
                ("label".into(), error.label().unwrap_or_default().into()),
            ],
            _ => return Some(self.spaced(status.into())),
        };
        fields.push(("status".into(), status.into()));
        Some(self.row(&fields))
    }

    /// A whole file, without its last line ending.
    ///
    /// # Errors
    /// If the format can't hold one of the puzzles.
    pub fn file(&self, items: &[Item]) -> Result<String, CannotHold> {
        let mut parts = Vec::from_iter(self.head());
        if self.format == Format::Collection {
            parts.push(Collection::from_iter(items.to_vec()).to_json());
        } else {
            for item in items {
                parts.push(self.puzzle(item)?);
            }
        }
        parts.extend(self.foot());
        Ok(parts.join("\n").trim_end_matches('\n').into())
    }

    fn spaced(&self, text: String) -> String {
        text + if self.format.is_multiline() { "\n" } else { "" }
    }

    fn row(&self, fields: &[(String, String)]) -> String {
        csv_row(self.columns.iter().map(|column| {
            let field = fields.iter().find(|(name, _)| name == column);
            let absent = if column == "status" { "ok" } else { "" };
            field.map_or(absent, |(_, text)| text)
        }))
    }
}

/// `position` as it stands, to be shown: a placed digit may look like a given. To store one, use a [`Writer`].
///
/// A puzzle that the format can't hold is shown as a [`Format::Line`].
pub fn write(position: &Position, format: Format, symbols: &Symbols) -> String {
    let shown = match format.pen() {
        Pen::Cells(write, _) if format != Format::Opensudoku => {
            let fits = format.check(position.puzzle());
            fits.map(|()| write(position, symbols))
        }
        _ => Writer::new(format).file(&[Item::new(position.clone()).with_symbols(symbols.clone())]),
    };
    shown.unwrap_or_else(|_| text::line(position, symbols))
}
