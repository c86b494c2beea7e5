//! What is made of each puzzle, on any thread: a text, a book's problem or pictures.

use anyhow::Result;
use pencilmark::formats::Writer;
use pencilmark::rating::Difficulty;
use pencilmark::{Engine, Position};

use super::sheet::Written;
use super::{Args, Format};
use crate::cli::batch::{Job, Problem};
use crate::cli::print::{Binder, Camera, PictureKind};

pub(super) enum Press<'a> {
    Text(Writer),
    Book(Binder<'a>),
    Pictures(Camera<'a>),
}

impl<'a> Press<'a> {
    pub(super) fn new(format: Format, args: &'a Args) -> Result<Self> {
        if !matches!(format, Format::Svg | Format::Png) {
            args.print.refuse_solution_pictures()?;
        }
        Ok(match format {
            Format::Pdf => Self::Book(Binder::new(&args.print, args.batch.run.output.as_deref())?),
            Format::Svg => Self::Pictures(Camera::new(&args.print, PictureKind::Svg)?),
            Format::Png => Self::Pictures(Camera::new(&args.print, PictureKind::Png)?),
            Format::Text(format) => Self::Text(Writer::new(format)),
        })
    }

    /// The puzzle for its sheet, and any remark. Only one with a single solution is fit for a book.
    /// `difficulty` is the puzzle's, if it is known already.
    pub(super) fn write(
        &self,
        job: &Job,
        position: Position,
        difficulty: Option<Difficulty>,
        engine: &Engine,
    ) -> Result<(Written, Option<String>), Problem> {
        let puzzle = position.puzzle();
        let solve = || job.attempt(|_| engine.solve(puzzle));
        match self {
            Self::Text(writer) => super::format::write(writer, job, position),
            Self::Book(binder) => {
                let solved = (puzzle.clone(), solve()?);
                let rate = || job.attempt(|_| engine.difficulty(&puzzle.clone().into()));
                let difficulty = difficulty.map_or_else(rate, Ok)?;
                let (problem, remark) =
                    binder.problem(solved, difficulty, job.symbols(), job.label());
                Ok((Written::Problem(problem), remark))
            }
            Self::Pictures(camera) => {
                let solution = camera.needs_solution().then(solve).transpose()?;
                let solved = (puzzle, solution.as_ref());
                let (shots, remark) = camera.shoot(solved, &job.symbols(), job.label());
                Ok((Written::Shots(shots), remark))
            }
        }
    }
}
