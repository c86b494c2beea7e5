//! Refuses a workbook that would take much memory, before it does.
//!
//! A few kilobytes can unzip to gigabytes, repeat one text a million times, or put a cell far from the rest.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::refusal;

/// The most bytes of a workbook once it is unzipped, and the most in the texts of its cells.
const MOST_BYTES: u64 = 64 << 20;
/// The most cells of all its sheets, each from A1 to its far corner.
const MOST_CELLS: u64 = 2_000_000;

/// What a workbook has used so far.
#[derive(Default)]
pub(super) struct Allowance {
    text: u64,
    earlier_cells: u64,
    /// Those of the sheet that is being read.
    rows: u64,
    columns: u64,
}

impl Allowance {
    /// Notes a cell in this row and column, which count from 1.
    pub(super) fn reach(&mut self, row: u64, column: u64) -> io::Result<()> {
        (self.rows, self.columns) = (self.rows.max(row), self.columns.max(column));
        if self.rows.saturating_mul(self.columns) > MOST_CELLS - self.earlier_cells {
            return Err(refusal(format!(
                "it spans more than {MOST_CELLS} cells, with one in row {row}, column {column}"
            )));
        }
        Ok(())
    }

    pub(super) fn spend_text(&mut self, bytes: u64) -> io::Result<()> {
        self.text = self.text.saturating_add(bytes);
        require_small(self.text, "its cells hold")
    }

    pub(super) fn end_sheet(&mut self) {
        self.earlier_cells += self.rows * self.columns;
        (self.rows, self.columns) = (0, 0);
    }
}

fn require_small(bytes: u64, what: &str) -> io::Result<()> {
    match bytes > MOST_BYTES {
        true => Err(refusal(format!(
            "{what} more than {} MiB",
            MOST_BYTES >> 20
        ))),
        false => Ok(()),
    }
}

/// Unzips `file` into nothing, since the sizes that it states may be false.
pub(super) fn check_archive(file: Cursor<&[u8]>) -> io::Result<()> {
    let Ok(mut archive) = ZipArchive::new(file) else {
        return Ok(());
    };
    let mut unzipped = 0;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(refusal)?;
        require_small(part.size().saturating_add(unzipped), "it unzips to")?;
        unzipped += io::copy(&mut part.take(MOST_BYTES + 1), &mut io::sink()).map_err(refusal)?;
        require_small(unzipped, "it unzips to")?;
    }
    match archive.by_name("content.xml") {
        Ok(content) => check_ods(BufReader::new(content)),
        Err(_) => Ok(()),
    }
}

/// OpenDocument's rows, cells and spaces may each be repeated, and all are laid out as the file is opened.
fn check_ods(content: impl BufRead) -> io::Result<()> {
    let (mut xml, mut buffer) = (quick_xml::Reader::from_reader(content), Vec::new());
    let mut allowance = Allowance::default();
    let (mut row, mut column, mut passed) = (0_u64, 0_u64, 0_u64);
    let (mut row_copies, mut cell_copies) = (1, 1_u64);
    loop {
        buffer.clear();
        let text = match xml.read_event_into(&mut buffer).map_err(refusal)? {
            Event::Eof => return Ok(()),
            Event::Text(text) => text.len() as u64,
            Event::Start(tag) | Event::Empty(tag) => match tag.name().0 {
                "table:table" => {
                    allowance.end_sheet();
                    row = 0;
                    0
                }
                "table:table-row" => {
                    row_copies = copies(&tag, "table:number-rows-repeated");
                    (row, column, cell_copies) = (row.saturating_add(row_copies), 0, 0);
                    0
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    // Even an empty cell takes memory, once another follows it in its row.
                    passed = passed.saturating_add(cell_copies);
                    if passed > MOST_CELLS {
                        return Err(refusal(format!("it has more than {MOST_CELLS} cells")));
                    }
                    cell_copies = copies(&tag, "table:number-columns-repeated");
                    column = column.saturating_add(cell_copies);
                    if !has_value(&tag) {
                        continue;
                    }
                    allowance.reach(row, column)?;
                    value_length(&tag)
                }
                "text:s" => copies(&tag, "text:c"),
                _ => 1,
            },
            Event::CData(text) => text.len() as u64,
            _ => 1,
        };
        // An empty cell may be repeated to the edge of the sheet, and nothing in it is kept.
        if row <= allowance.rows && column <= allowance.columns {
            allowance.spend_text(text.saturating_mul(row_copies).saturating_mul(cell_copies))?;
        }
    }
}

fn copies(tag: &BytesStart<'_>, name: &str) -> u64 {
    let count = tag.try_get_attribute(name).ok().flatten();
    count.map_or(1, |count| count.value.parse().unwrap_or(u64::MAX))
}

fn has_value(cell: &BytesStart<'_>) -> bool {
    let mut names = cell.attributes().flatten().map(|own| own.key.0);
    names.any(|name| name.contains("value") || name == "table:formula")
}

/// The text that a cell holds in its attributes.
fn value_length(cell: &BytesStart<'_>) -> u64 {
    let values = cell.attributes().flatten();
    values.map(|own| own.value.len() as u64).sum()
}
