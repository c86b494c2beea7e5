//! Writes puzzles in any medium. A [`Press`] makes a [`Leaf`] of each, on any thread, and a [`Sheet`]
//! sends those out one by one, a file each, or at the end as a collection or a book.

use std::mem::take;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use pencilmark_draw::book::Problem;
use pencilmark_formats::{Collection, Format, Item, Writer};
use pencilmark_jobs::{Manuscript, Medium};

use super::PrintArgs;
use super::album::{Album, has_number};
use super::book::Binder;
use super::picture::Camera;
use crate::cli::io::{Output, Source};
use crate::cli::options::RunArgs;

pub(crate) enum Press<'a> {
    Stream(Writer),
    Collection(Writer),
    Book(Binder),
    /// A PDF for each puzzle.
    Leaflets(Binder),
    Pictures(Camera<'a>),
}

/// One puzzle, ready for its sheet.
pub(crate) enum Leaf {
    Text(String),
    Item(Item),
    Problem(Problem),
    /// The picture for `--output`, then any for `--solution-output`. A bad puzzle has none.
    Pictures(Vec<Vec<u8>>),
}

impl<'a> Press<'a> {
    pub(crate) fn new(medium: Medium, args: &'a PrintArgs, path: Option<&Path>) -> Result<Self> {
        args.refuse_idle_flags(medium)?;
        let binder = || Binder::new(&args.book, &args.lettering, args.colour, path);
        Ok(match medium {
            Medium::Text(format @ Format::Collection) => Self::Collection(args.writer(format)),
            Medium::Text(format) => Self::Stream(args.writer(format)),
            Medium::Pdf if path.is_some_and(has_number) => Self::Leaflets(binder()?),
            Medium::Pdf => Self::Book(binder()?),
            Medium::Svg | Medium::Png => Self::Pictures(Camera::new(args, medium, path)?),
        })
    }

    pub(crate) fn print(&self, puzzle: &Manuscript) -> Result<Leaf> {
        match self {
            Self::Stream(writer) => {
                let text = puzzle.text(writer).map(Leaf::Text);
                text.map_err(|cause| anyhow!(cause.advising("--drop-rules")))
            }
            Self::Collection(writer) => Ok(Leaf::Item(writer.kept(puzzle.item()))),
            Self::Book(binder) | Self::Leaflets(binder) => {
                Ok(Leaf::Problem(binder.problem(puzzle)))
            }
            Self::Pictures(camera) => camera.shoot(puzzle),
        }
    }
}

#[derive(Default)]
pub(crate) struct Sheet {
    /// They wait for [`flush`](Self::flush), which saves a system call for each.
    lines: String,
    foot: Option<String>,
    collection: Collection,
    /// The collection to add to.
    library: Option<PathBuf>,
    problems: Vec<Problem>,
    album: Option<Album>,
}

impl Sheet {
    /// Fails now, and not after the work, if `--output` is unusable. The output is where text or a book goes.
    pub(crate) fn open(
        press: &Press<'_>,
        run: &RunArgs,
        sources: &[Source],
    ) -> Result<(Self, Output)> {
        let mut sheet = Self::default();
        match (press, &run.output) {
            (Press::Pictures(camera), _) => {
                sheet.album = Some(Album::new(run, camera.solution_output(), sources)?)
            }
            (Press::Leaflets(_), _) => sheet.album = Some(Album::new(run, None, sources)?),
            (Press::Collection(_), Some(path)) if !run.force => {
                Output::refuse_input_at(path, sources)?;
                Collection::check_file(path).with_context(|| cannot_add(path))?;
                sheet.library = Some(path.to_owned());
            }
            _ => return Ok((sheet, run.open_output(sources)?)),
        }
        Ok((sheet, Output::Stdout))
    }

    /// The collection that it adds to, if any.
    pub(crate) fn library(&self) -> Option<&Path> {
        self.library.as_deref()
    }

    /// Fails if there are to be several pictures, and no file for each.
    pub(crate) fn expect(&self, has_several: impl FnOnce() -> bool) -> Result<()> {
        let album = self.album.as_ref().filter(|_| has_several());
        album.map_or(Ok(()), Album::expect_several)
    }

    pub(crate) fn begin(&mut self, press: &Press<'_>) {
        if let Press::Stream(writer) = press {
            self.lines.extend(writer.head().map(|head| head + "\n"));
            self.foot = writer.foot();
        }
    }

    pub(crate) fn add(&mut self, press: &Press<'_>, leaf: Leaf) -> Result<()> {
        match (leaf, &mut self.album, press) {
            (Leaf::Text(text), ..) => self.lines.extend([&text, "\n"]),
            (Leaf::Item(item), ..) => self.collection.push(item),
            (Leaf::Problem(problem), Some(album), Press::Leaflets(binder)) => {
                album.add(&[binder.leaflet(problem, album.next_number())?])?;
            }
            (Leaf::Problem(problem), ..) => self.problems.push(problem),
            (Leaf::Pictures(pictures), Some(album), _) => album.add(&pictures)?,
            (Leaf::Pictures(_), None, _) => {}
        }
        Ok(())
    }

    /// Writes the text that has been added. It is due before any wait for more.
    pub(crate) fn flush(&mut self, output: &mut Output) -> Result<()> {
        match self.lines.is_empty() {
            true => Ok(()),
            false => output.put(take(&mut self.lines).as_bytes()),
        }
    }

    /// Writes all that is left. With no puzzles, there is no book and no change to a collection.
    pub(crate) fn close(
        mut self,
        press: &Press<'_>,
        output: &mut Output,
        has_sections: bool,
    ) -> Result<()> {
        self.lines.extend(self.foot.take().map(|foot| foot + "\n"));
        self.flush(output)?;
        let is_due = !self.collection.is_empty() || matches!(output, Output::Stdout);
        match (press, &self.library) {
            (Press::Collection(_), None) if is_due => {
                output.put(self.collection.to_json().as_bytes())
            }
            (Press::Collection(_), Some(path)) if !self.collection.is_empty() => {
                let added = self.collection.add_to(path).map(drop);
                added.with_context(|| cannot_add(path))
            }
            (Press::Book(binder), _) if !self.problems.is_empty() => {
                output.put(&binder.bind(self.problems, has_sections)?)
            }
            _ => Ok(()),
        }
    }
}

fn cannot_add(path: &Path) -> String {
    format!("can't add to {}", path.display())
}
