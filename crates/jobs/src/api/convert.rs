//! The route that reads a puzzle and writes it again.

use pencilmark_core::{Cell, Position};
use pencilmark_draw::render::Picture;
use pencilmark_engine::Status;
use pencilmark_formats::{Format, Item, Writer};
use serde::Deserialize;
use serde_json::json;

use super::Failure;
use super::call::Call;
use super::puzzles::Record;
use super::source::{Source, Subject};

#[derive(Deserialize)]
pub(super) struct ConvertRequest {
    #[serde(flatten)]
    source: Source,
    format: Option<String>,
}

pub(super) fn convert(request: ConvertRequest, _: &Call<'_>) -> Result<Record, Failure> {
    let subject = request.source.read()?;
    let fields = json!({
        "text": write(&subject, request.format.as_deref().unwrap_or("line"))?,
        "rows": rows(&subject.position),
        "source": Source::of(subject.position.puzzle(), &subject.symbols),
    });
    Ok(Record::new(subject, Status::Ok, fields))
}

fn write(subject: &Subject, format: &str) -> Result<String, Failure> {
    let (position, symbols) = (&subject.position, &subject.symbols);
    if format == "svg" {
        return Ok(Picture::new(position).symbols(symbols).to_string());
    }
    let format: Format = format.parse().map_err(Failure::bad_request)?;
    let item = Item::new(position.clone()).with_symbols(symbols.clone());
    let text = Writer::new(format).file(&[item]);
    text.map_err(|cause| Failure::of_puzzle(Status::Invalid, cause.to_string()))
}

fn rows(position: &Position) -> Vec<Vec<usize>> {
    let lines = 0..position.size().side();
    let number = |cell| position.digit(cell).map_or(0, |digit| digit.index() + 1);
    let row = |row| lines.clone().map(|at| number(Cell::new(row, at))).collect();
    lines.clone().map(row).collect()
}
