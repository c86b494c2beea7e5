//! The sheets of a workbook, as the CSV that a spreadsheet would save.

use std::io::{self, Cursor, Read};

use calamine::{Data, Range, Reader};

use crate::{MAX_RECORD_BYTES, csv_row};

/// The most cells of a sheet, from A1 to its far corner.
const MOST_CELLS: usize = 10_000_000;

/// The text of every sheet, or none if `input` is no workbook.
pub(super) fn text(input: impl Read) -> io::Result<Option<Vec<u8>>> {
    let mut bytes = Vec::new();
    if (input.take(MAX_RECORD_BYTES as u64 + 1)).read_to_end(&mut bytes)? > MAX_RECORD_BYTES {
        let limit = MAX_RECORD_BYTES >> 20;
        return Err(refusal(format!("it is larger than {limit} MiB")));
    }
    let Ok(mut workbook) = calamine::open_workbook_auto_from_rs(Cursor::new(&bytes[..])) else {
        return Ok(None);
    };
    let mut text = String::new();
    for name in workbook.sheet_names() {
        let sheet = workbook.worksheet_range(&name).map_err(refusal)?;
        let (rows, columns) = extent(&sheet);
        if rows.saturating_mul(columns) > MOST_CELLS {
            return Err(refusal(format!(
                "a sheet spans more than {MOST_CELLS} cells"
            )));
        }
        for row in 0..rows as u32 {
            let field = |column| sheet.get_value((row, column)).map(field);
            text += &csv_row((0..columns as u32).map(|at| field(at).unwrap_or_default()));
            text.push('\n');
        }
        text.push('\n');
    }
    Ok(Some(text.into_bytes()))
}

fn refusal(cause: impl ToString) -> io::Error {
    io::Error::other(format!("the workbook can't be read: {}", cause.to_string()))
}

/// The rows and columns to write, from A1.
///
/// A sheet ends at its last digit, which may be short of the edge of a grid. A grid that starts at A1
/// is filled out. Any other gets a margin, so that a doubt about its edge is reported.
fn extent(sheet: &Range<Data>) -> (usize, usize) {
    let Some((last_row, last_column)) = sheet.end() else {
        return (0, 0);
    };
    let (rows, columns) = (last_row as usize + 1, last_column as usize + 1);
    let digits = sheet
        .used_cells()
        .map(|(_, _, cell)| field(cell).parse::<usize>());
    let digits: Vec<_> = digits
        .map(|own| own.ok().filter(|&own| own <= 25))
        .collect();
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
        _ => cell.to_string(),
    }
}
