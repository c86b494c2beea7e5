//! The formats that `convert` writes, and what each makes of one puzzle.

use std::sync::LazyLock;

use clap::ValueEnum;
use clap::builder::PossibleValue;
use pencilmark::formats::{self, Item, Writer};
use pencilmark::{Position, Status};

use super::sheet::Written;
use crate::cli::batch::{Job, Problem};
use crate::cli::notes::on_dropped_rules;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Format {
    /// One that the library writes, a puzzle at a time.
    Text(formats::Format),
    Pdf,
    Svg,
    Png,
}

/// The name and help of each format that is the command's own.
const OWN: &[(Format, &str, &str)] = &[
    (
        Format::Pdf,
        "pdf",
        "A book, graded, with the solutions at the back",
    ),
    (
        Format::Svg,
        "svg",
        "A picture of each puzzle, in files such as -o 'day-{nn}.svg'",
    ),
    (Format::Png, "png", "The same, in pixels"),
];

impl ValueEnum for Format {
    fn value_variants<'a>() -> &'a [Self] {
        static ALL: LazyLock<Vec<Format>> = LazyLock::new(|| {
            let texts = formats::Format::ALL.iter().copied().map(Format::Text);
            texts.chain(OWN.iter().map(|own| own.0)).collect()
        });
        &ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let (name, help) = match self {
            Self::Text(format) => (format.id(), format.summary()),
            _ => OWN
                .iter()
                .find(|own| own.0 == *self)
                .map(|own| (own.1, own.2))?,
        };
        Some(PossibleValue::new(name).help(help))
    }
}

impl Format {
    /// What keeps a bad puzzle's place. Only a stream of text has a place for one.
    pub(super) fn write_problem(self, job: &Job, problem: &Problem) -> Written {
        let text = match self {
            Self::Text(formats::Format::Json) => Some(job.json(Some(problem), ())),
            Self::Text(format) => Writer::new(format).stand_in(problem.status.id(), job.read()),
            Self::Pdf | Self::Svg | Self::Png => None,
        };
        text.map_or(Written::Nothing, Written::Text)
    }
}

/// The puzzle as `writer` has it, and a remark if that leaves rules out.
pub(super) fn write(
    writer: &Writer,
    job: &Job,
    position: Position,
) -> Result<(Written, Option<String>), Problem> {
    let remark = on_dropped_rules(writer.format(), position.rules());
    let item = Item::new(position).with_symbols(job.symbols());
    let mut item = job.label().into_iter().fold(item, Item::with_label);
    if !job.warnings().is_empty() {
        item = item.with_key("warnings", job.warnings());
    }
    if writer.format() == formats::Format::Collection {
        return Ok((Written::Item(item), None));
    }
    match writer.puzzle(&item.with_key("status", Status::Ok.id())) {
        Ok(text) => Ok((Written::Text(text), remark)),
        Err(cause) => Err(Problem::new(Status::Invalid, cause.to_string())),
    }
}
