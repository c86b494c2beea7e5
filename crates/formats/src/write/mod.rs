//! Writes puzzles in any [`Format`]: one at a time between a head and a foot, or as a whole file.

mod format;
mod json;
mod line;
mod loss;
mod text;

use pencilmark_core::{Position, Puzzle, Rules, Source, Symbols};

use self::format::Pen;
pub use self::format::{Format, UnknownFormat};
pub use self::json::{json_line, write_json};
pub use self::loss::CannotHold;
pub(crate) use self::loss::{Shared, beyond_rules};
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
    drops_rules: bool,
    title: Option<String>,
    setter: Option<String>,
}

impl Writer {
    /// A table gets columns for the puzzle, its status, its label and its rules.
    pub fn new(format: Format) -> Self {
        let names = ["puzzle", "status", "label"].iter();
        let columns = names.chain(ReadOptions::KEYS).map(|&name| name.into());
        Self {
            format,
            columns: columns.collect(),
            drops_rules: false,
            title: None,
            setter: None,
        }
    }

    /// Writes the digits alone, where it would state the rules or refuse the puzzle for them. A
    /// setter's format keeps the rules that it can state.
    pub fn dropping_rules(self) -> Self {
        Self {
            drops_rules: true,
            ..self
        }
    }

    /// Gives each link this title and this setter, in place of the puzzle's own.
    pub fn with_credits(self, title: Option<String>, setter: Option<String>) -> Self {
        Self {
            title,
            setter,
            ..self
        }
    }

    /// Gives a table the columns that `item` fills, such as `grade`, and no others. The rules of a
    /// later puzzle that have no column follow its cells.
    pub fn with_columns_of(self, item: &Item) -> Self {
        let fields = self.kept(item.clone()).fields();
        let columns = fields.into_iter().map(|(name, _)| name).collect();
        Self { columns, ..self }
    }

    /// The format that it writes.
    pub fn format(&self) -> Format {
        self.format
    }

    /// Whether it is [dropping rules](Self::dropping_rules).
    pub fn drops_rules(&self) -> bool {
        self.drops_rules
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
    /// becomes a given.
    ///
    /// # Errors
    /// If it would read back as another puzzle: the format has no room for its size, its pencil
    /// marks, one of its rules, its fog, or a part that was not read.
    pub fn puzzle(&self, item: &Item) -> Result<String, CannotHold> {
        let (format, puzzle) = (self.format, item.position.puzzle());
        format.check_cells(puzzle)?;
        let mut left_out = format.left_out(puzzle);
        let text = match format.pen() {
            Pen::Cells(..) if format == Format::Line && self.drops_rules => {
                puzzle.to_line(&item.symbols)
            }
            // Beside an entry, marks read back as progress and not as part of the puzzle.
            Pen::Cells(..) if format == Format::Marks && !puzzle.has_marks() => {
                text::marks_and_entries(&item.position, &item.symbols)
            }
            Pen::Cells(write, _) if format.keeps_progress() || item.position.is_start() => {
                write(&item.position, &item.symbols)
            }
            Pen::Cells(write, _) => write(&puzzle.clone().into(), &item.symbols),
            Pen::Setter(write) => {
                let shared = write(&self.credited(item));
                left_out = shared.left_out;
                shared.text
            }
            Pen::Row => self.row(&self.fields(&self.kept(item.clone()))),
            Pen::Json => self.kept(item.clone()).to_json(),
        };
        if !self.drops_rules {
            format.refuse(left_out)?;
        }
        Ok(self.spaced(text))
    }

    /// What a record or a row has of `item`.
    pub fn kept(&self, mut item: Item) -> Item {
        if self.drops_rules {
            let puzzle = item
                .position
                .puzzle()
                .clone()
                .with_source(Source::default());
            let is_square = puzzle.rules().board().is_square();
            let plain = match is_square {
                true => Rules::plain(puzzle.size()),
                false => puzzle.rules().without_clues(),
            };
            item.position = puzzle
                .with_rules(plain)
                .expect("the size is the same")
                .into();
        }
        item
    }

    /// What keeps the place of a bad puzzle in a list or a table. In JSON that is the caller's own record.
    pub fn stand_in(&self, status: &str, read: Result<&Entry, &ReadError>) -> Option<String> {
        let mut fields = match (self.format, read) {
            (Format::Opensudoku | Format::Json | Format::Collection, _) => return None,
            (Format::Csv, Ok(entry)) => self.fields(&entry.clone().into()),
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
            let kept = items.iter().map(|item| self.kept(item.clone()));
            parts.push(Collection::from_iter(kept).to_json());
        } else {
            for item in items {
                parts.push(self.puzzle(item)?);
            }
        }
        parts.extend(self.foot());
        Ok(parts.join("\n").trim_end_matches('\n').into())
    }

    fn credited(&self, item: &Item) -> Puzzle {
        let puzzle = item.position.puzzle();
        let mut source = puzzle.source().cloned().unwrap_or_default();
        let label = item.label().map(String::from);
        source.title = self.title.clone().or(source.title).or(label);
        source.setter = self.setter.clone().or(source.setter);
        puzzle.clone().with_source(source)
    }

    fn fields(&self, item: &Item) -> Vec<(String, String)> {
        let mut fields = item.fields();
        let is_key = |name: &String| ReadOptions::KEYS.contains(&name.as_str());
        if fields
            .iter()
            .any(|(name, _)| is_key(name) && !self.columns.contains(name))
        {
            let line = line::line(&item.position.puzzle().clone().into(), &item.symbols);
            fields.retain(|(name, _)| !is_key(name) && name != "puzzle");
            fields.push(("puzzle".into(), line));
        }
        fields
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

/// `position` as it stands, to be shown: a placed digit may look like a given, and a grid has no rules
/// beside it. To store one, use a [`Writer`].
///
/// A puzzle that the format can't hold is shown as a [`Format::Line`].
pub fn write(position: &Position, format: Format, symbols: &Symbols) -> String {
    let shown = match format.pen() {
        Pen::Cells(write, _) if format != Format::Opensudoku => {
            let fits = format.check_cells(position.puzzle());
            fits.map(|()| write(position, symbols))
        }
        _ => Writer::new(format).file(&[Item::new(position.clone()).with_symbols(symbols.clone())]),
    };
    shown.unwrap_or_else(|_| line::line(position, symbols))
}
