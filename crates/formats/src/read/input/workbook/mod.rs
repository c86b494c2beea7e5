//! The rows of a workbook, sheet after sheet.

mod limits;
mod sheet;

use std::io::{self, Cursor, Read};

use calamine::{Data, Ods, Reader, Xlsx, XlsxError};

use self::limits::Allowance;
use self::sheet::Sheet;
use super::decode::text_of;
use crate::MAX_RECORD_BYTES;

/// The cells of every row, with an empty row after each sheet, or none if `input` is no workbook.
pub(super) fn rows(input: &mut dyn Read) -> io::Result<Option<Vec<Vec<String>>>> {
    let mut bytes = Vec::new();
    if (input.take(MAX_RECORD_BYTES as u64 + 1)).read_to_end(&mut bytes)? > MAX_RECORD_BYTES {
        let limit = MAX_RECORD_BYTES >> 20;
        return Err(refusal(format!("it is larger than {limit} MiB")));
    }
    let file = Cursor::new(&bytes[..]);
    limits::check_archive(file.clone())?;
    let sheets = if let Ok(workbook) = Xlsx::new(file.clone()) {
        xlsx_sheets(workbook)?
    } else if let Ok(workbook) = Ods::new(file) {
        ods_sheets(workbook)?
    } else {
        return Ok(None);
    };
    let rows = sheets.into_iter().flat_map(Sheet::into_rows);
    Ok(Some(rows.collect()))
}

/// Cell by cell, since a whole range takes memory for every empty cell too.
fn xlsx_sheets(mut workbook: Xlsx<Cursor<&[u8]>>) -> io::Result<Vec<Sheet>> {
    let (mut sheets, mut allowance) = (Vec::new(), Allowance::default());
    for name in workbook.sheet_names() {
        let mut cells = match workbook.worksheet_cells_reader(&name) {
            Err(XlsxError::NotAWorksheet(_)) => continue,
            cells => cells.map_err(refusal)?,
        };
        let mut sheet = Sheet::default();
        while let Some(cell) = cells.next_cell().map_err(refusal)? {
            let (row, column) = cell.get_position();
            let text = field(&cell.get_value().clone().into());
            if !text.is_empty() {
                allowance.reach(u64::from(row) + 1, u64::from(column) + 1)?;
                allowance.spend_text(text.len() as u64)?;
                sheet.add(row as usize, column as usize, text);
            }
        }
        allowance.end_sheet();
        sheets.push(sheet);
    }
    Ok(sheets)
}

fn ods_sheets(mut workbook: Ods<Cursor<&[u8]>>) -> io::Result<Vec<Sheet>> {
    let mut sheets = Vec::new();
    for name in workbook.sheet_names() {
        let range = workbook.worksheet_range(&name).map_err(refusal)?;
        let (top, left) = range.start().unwrap_or_default();
        let mut sheet = Sheet::default();
        for (row, column, cell) in range.used_cells() {
            sheet.add(top as usize + row, left as usize + column, field(cell));
        }
        sheets.push(sheet);
    }
    Ok(sheets)
}

fn refusal(cause: impl ToString) -> io::Error {
    io::Error::other(format!("the workbook can't be read: {}", cause.to_string()))
}

fn field(cell: &Data) -> String {
    match cell {
        // As the spreadsheet shows a puzzle that it took for a number.
        Data::Float(number) if *number >= 1e15 => format!("{number:.5E}").replace('E', "E+"),
        _ => text_of(cell.to_string().as_bytes()),
    }
}
