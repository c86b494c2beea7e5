//! The rows of a workbook, sheet after sheet.

use std::io::{self, Cursor, Read};

use calamine::{Data, Range, Reader};

use super::decode::text_of;
use crate::MAX_RECORD_BYTES;

/// The most cells of a sheet, from A1 to its far corner.
const MOST_CELLS: usize = 10_000_000;

/// The cells of every row, with an empty row after each sheet, or none if `input` is no workbook.
pub(super) fn rows(input: &mut dyn Read) -> io::Result<Option<Vec<Vec<String>>>> {
    let mut bytes = Vec::new();
    if (input.take(MAX_RECORD_BYTES as u64 + 1)).read_to_end(&mut bytes)? > MAX_RECORD_BYTES {
        let limit = MAX_RECORD_BYTES >> 20;
        return Err(refusal(format!("it is larger than {limit} MiB")));
    }
    let Ok(mut workbook) = calamine::open_workbook_auto_from_rs(Cursor::new(&bytes[..])) else {
        return Ok(None);
    };
    let mut rows = Vec::new();
    for name in workbook.sheet_names() {
        let sheet = workbook.worksheet_range(&name).map_err(refusal)?;
        let (height, width) = extent(&sheet);
        if height.saturating_mul(width) > MOST_CELLS {
            let cause = format!("a sheet spans more than {MOST_CELLS} cells");
            return Err(refusal(cause));
        }
        for row in 0..height as u32 {
            let cell = |column| sheet.get_value((row, column)).map_or(String::new(), field);
            rows.push((0..width as u32).map(cell).collect());
        }
        rows.push(Vec::new());
    }
    Ok(Some(rows))
}

fn refusal(cause: impl ToString) -> io::Error {
    io::Error::other(format!("the workbook can't be read: {}", cause.to_string()))
}

/// The rows and columns to read, from A1.
///
/// A sheet ends at its last digit, which may be short of the edge of a grid. A grid that starts at A1
/// is filled out. Any other gets a margin, so that a doubt about its edge is reported.
fn extent(sheet: &Range<Data>) -> (usize, usize) {
    let Some((last_row, last_column)) = sheet.end() else {
        return (0, 0);
    };
    let (rows, columns) = (last_row as usize + 1, last_column as usize + 1);
    let digit = |cell| field(cell).parse().ok().filter(|own| *own <= 25_usize);
    let digits = Vec::from_iter(sheet.used_cells().map(|(_, _, cell)| digit(cell)));
    let is_grid = digits.iter().flatten().count() * 4 > digits.len() * 3;
    let largest = digits.into_iter().flatten().max().unwrap_or(0);
    let least = largest.max(sheet.height().min(sheet.width()));
    let mut sides = [4, 6, 8, 9, 10, 12, 16, 25].into_iter();
    match sides.find(|&side| side >= least).filter(|_| is_grid) {
        Some(side) => [rows, columns]
            .map(|own| if own <= side { side } else { own + 1 })
            .into(),
        None => (rows, columns),
    }
}

fn field(cell: &Data) -> String {
    match cell {
        // As the spreadsheet shows a puzzle that it took for a number.
        Data::Float(number) if *number >= 1e15 => format!("{number:.5E}").replace('E', "E+"),
        _ => text_of(cell.to_string().as_bytes()),
    }
}
