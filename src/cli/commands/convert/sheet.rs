//! Where converted puzzles go: out one by one, a file each, or into a collection or a book that is
//! written at the end.

use std::path::PathBuf;

use anyhow::{Context, Result};
use pencilmark::book;
use pencilmark::formats::{self, Collection, Item, Writer};

use super::press::Press;
use super::{Args, Format};
use crate::cli::batch::Batch;
use crate::cli::exit::Exit;
use crate::cli::io::{Output, Source};
use crate::cli::print::{Album, Binder, Shots};

/// One puzzle, ready for its sheet.
pub(super) enum Written {
    Text(String),
    Item(Item),
    Problem(book::Problem),
    Shots(Shots),
    Nothing,
}

pub(super) enum Sheet<'a> {
    Stream(&'a Writer),
    Collection(Collection, Option<PathBuf>),
    Book {
        binder: &'a Binder<'a>,
        problems: Vec<book::Problem>,
        is_sorted: bool,
    },
    Album(Album),
}

impl<'a> Sheet<'a> {
    /// Whether the sheet for `format` writes to `--output` itself, since it adds to a file or makes many.
    pub(super) fn takes_output(format: Format) -> bool {
        matches!(
            format,
            Format::Text(formats::Format::Collection) | Format::Svg | Format::Png
        )
    }

    /// `output` is the one that it [takes](Self::takes_output).
    pub(super) fn open(press: &'a Press<'a>, args: &Args, output: Option<PathBuf>) -> Result<Self> {
        let inputs = Source::all(&args.batch.inputs, &args.batch.rules.read_options());
        Ok(match press {
            Press::Book(binder) => Self::Book {
                binder,
                problems: Vec::new(),
                is_sorted: args.sort,
            },
            Press::Pictures(camera) => Self::Album(Album::new(camera, output.as_deref(), inputs)?),
            Press::Text(writer) if writer.format() == formats::Format::Collection => {
                if let Some(path) = &output {
                    Output::refuse_input_at(path, &inputs)?;
                }
                Self::Collection(Collection::new(), output)
            }
            Press::Text(writer) => Self::Stream(writer),
        })
    }

    pub(super) fn start(&self, batch: &mut Batch) -> Result<()> {
        match self {
            Self::Stream(writer) => writer
                .head()
                .map_or(Ok(()), |head| batch.output().line(head)),
            Self::Album(album) if batch.peek(2).len() > 1 => album.expect_several(),
            _ => Ok(()),
        }
    }

    pub(super) fn add(&mut self, written: Written, output: &mut Output) -> Result<()> {
        match (self, written) {
            (_, Written::Text(text)) => output.line(text)?,
            (Self::Collection(collection, _), Written::Item(item)) => collection.push(item),
            (Self::Book { problems, .. }, Written::Problem(problem)) => problems.push(problem),
            (Self::Album(album), Written::Shots(shots)) => album.add(Some(shots))?,
            (Self::Album(album), _) => album.add(None)?,
            _ => {}
        }
        Ok(())
    }

    pub(super) fn finish(self, mut batch: Batch) -> Result<Exit> {
        let output = batch.output();
        match self {
            Self::Stream(writer) => writer.foot().map_or(Ok(()), |foot| output.line(foot))?,
            Self::Book {
                binder,
                problems,
                is_sorted,
            } if !problems.is_empty() => output.put(&binder.bind(problems, is_sorted))?,
            Self::Book { .. } | Self::Album(_) => {}
            Self::Collection(collection, None) => output.put(collection.to_json().as_bytes())?,
            Self::Collection(collection, Some(path)) => {
                let exit = batch.finish()?;
                if exit != Exit::Unusable && !collection.is_empty() {
                    let added = collection.add_to(&path);
                    added.with_context(|| format!("can't add to {}", path.display()))?;
                }
                return Ok(exit);
            }
        }
        batch.finish()
    }
}
