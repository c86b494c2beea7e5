use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::{Args, value_parser};
use pencilmark_draw::render::{Diagram, Font};
use pencilmark_jobs::{Manuscript, Medium};

use super::{Leaf, PrintArgs, missing_letters};
use crate::cli::io::{Output, Source};
use crate::cli::options::RunArgs;

const DPI_FOR_PRINT: u32 = 300;

/// What stands for a puzzle's number in the name of a file, and the least digits that it takes.
/// Help shows `{nn}`, since clap turns `{n}` into a new line.
const NUMBERS: [(&str, usize); 3] = [("{n}", 1), ("{nn}", 2), ("{nnn}", 3)];

#[derive(Debug, Args)]
#[command(next_help_heading = "Picture")]
pub(super) struct PictureArgs {
    /// In pixels, or on paper, as in 80mm, 8cm or 3in [default: 1200]
    #[arg(long, value_name = "LENGTH", value_parser = parse_width)]
    width: Option<Width>,

    /// Pixels to an inch of paper [default: 300, for a width on paper]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(50..=2400))]
    dpi: Option<u32>,

    /// Draw the solution in place of the puzzle
    #[arg(long, conflicts_with = "solution_output")]
    pub(super) solution: bool,

    /// Also draw each solution, in a file such as 'answer-{nn}.png'
    #[arg(long, value_name = "FILE")]
    pub(super) solution_output: Option<PathBuf>,

    /// Leave out the rules below the grid of a variant
    #[arg(long)]
    no_caption: bool,
}

impl PictureArgs {
    /// Each flag, and whether it was given.
    pub(super) fn flags(&self) -> [(&'static str, bool); 5] {
        [
            ("width", self.width.is_some()),
            ("dpi", self.dpi.is_some()),
            ("solution", self.solution),
            ("solution-output", self.solution_output.is_some()),
            ("no-caption", self.no_caption),
        ]
    }
}

#[derive(Clone, Copy, Debug)]
enum Width {
    Pixels(u32),
    Inches(f32),
}

fn parse_width(text: &str) -> Result<Width> {
    let on_paper = |(unit, in_an_inch): (&str, f32)| {
        let length: f32 = text.strip_suffix(unit)?.trim().parse().ok()?;
        Some(Width::Inches(length / in_an_inch))
    };
    let pixels = text.trim_end_matches("px").parse().ok().map(Width::Pixels);
    let units = [("mm", 25.4), ("cm", 2.54), ("in", 1.0)];
    let width = pixels.or_else(|| units.into_iter().find_map(on_paper));
    width.context("expected pixels such as 900, or a length such as 80mm, 8cm or 3in")
}

/// Draws puzzles, on any thread.
pub(crate) struct Camera<'a> {
    args: &'a PrintArgs,
    is_svg: bool,
    font: Font,
    pixels: Option<u32>,
    dpi: Option<u32>,
}

impl<'a> Camera<'a> {
    pub(crate) fn new(args: &'a PrintArgs, medium: Medium) -> Result<Self> {
        let is_svg = medium == Medium::Svg;
        let (pixels, dpi) = match (args.picture.width, args.picture.dpi) {
            (Some(Width::Inches(inches)), dpi) => {
                let dpi = dpi.unwrap_or(DPI_FOR_PRINT);
                (Some((inches * dpi as f32).round() as u32), Some(dpi))
            }
            (Some(Width::Pixels(pixels)), dpi) => (Some(pixels), dpi),
            (None, dpi) => (None, dpi),
        };
        if let Some(pixels) = pixels {
            let (least, most) = Diagram::WIDTHS.into_inner();
            ensure!(
                Diagram::WIDTHS.contains(&pixels),
                "--width is {pixels} pixels, but a picture can have {least} to {most}"
            );
        }
        Ok(Self {
            font: args.font()?,
            args,
            is_svg,
            pixels,
            dpi,
        })
    }

    /// The pictures, and a remark if the font falls short.
    pub(super) fn shoot(&self, puzzle: &Manuscript) -> (Leaf, Option<String>) {
        let (symbols, label) = (puzzle.entry.symbols(), puzzle.entry.label());
        let outcome = "the usual ones are drawn";
        let remark = missing_letters(&self.font, "symbols", &symbols.to_string(), outcome);
        let remark = remark.filter(|_| !self.is_svg);

        let mut diagram = Diagram::new(puzzle.entry.puzzle());
        diagram = label.into_iter().fold(diagram, Diagram::title);
        diagram = self.pixels.into_iter().fold(diagram, Diagram::width);
        diagram = self.dpi.into_iter().fold(diagram, Diagram::dpi);
        if remark.is_none() {
            diagram = diagram.symbols(symbols);
        }
        if self.args.colour {
            diagram = diagram.coloured();
        }
        if self.args.picture.no_caption {
            diagram = diagram.without_rules();
        }

        let solution = puzzle
            .solution
            .as_ref()
            .filter(|_| self.args.draws_solution());
        let solved = solution.map(|solution| diagram.clone().solution(solution));
        let unsolved = Some(diagram).filter(|_| !self.args.picture.solution);
        let file = |diagram: Diagram<'_>| match self.is_svg {
            true => (diagram.to_svg() + "\n").into_bytes(),
            false => diagram.to_png(&self.font),
        };
        let pictures = unsolved.into_iter().chain(solved).map(file);
        (Leaf::Pictures(pictures.collect()), remark)
    }
}

/// Puts each picture in a file of its own.
pub(super) struct Album {
    /// For each of a puzzle's pictures. `None` is standard output.
    names: Vec<Option<PathBuf>>,
    inputs: Vec<Source>,
    count: usize,
    force: bool,
}

impl Album {
    pub(super) fn new(camera: &Camera, run: &RunArgs, inputs: &[Source]) -> Result<Self> {
        let output = run.output.as_deref();
        ensure!(
            output.is_some() || camera.is_svg || !Output::Stdout.is_terminal(),
            "a PNG can't be shown on a terminal: add --output puzzle.png"
        );
        let for_solutions = camera.args.picture.solution_output.as_deref();
        ensure!(
            for_solutions.is_none() || for_solutions != output,
            "--solution-output must differ from --output"
        );
        let names = [output].into_iter().chain(for_solutions.map(Some));
        Ok(Self {
            names: names.map(|name| name.map(Path::to_owned)).collect(),
            inputs: inputs.to_vec(),
            count: 0,
            force: run.force,
        })
    }

    /// Fails unless every name has a place for a number.
    pub(crate) fn expect_several(&self) -> Result<()> {
        let varies = |name: &PathBuf| numbered(name, 1) != numbered(name, 2);
        ensure!(
            self.names.iter().all(|it| it.as_ref().is_some_and(varies)),
            "each picture needs a file of its own: put {{n}} in the name, as in --output 'day-{{n}}.svg'"
        );
        Ok(())
    }

    /// Writes the next puzzle's pictures. A bad puzzle has none, but keeps its number.
    pub(crate) fn add(&mut self, pictures: &[Vec<u8>]) -> Result<()> {
        self.count += 1;
        for (name, picture) in self.names.iter().zip(pictures) {
            let path = name.as_deref().map(|name| numbered(name, self.count));
            if let (Some(path), false) = (&path, self.force) {
                Output::refuse_stored_at(path)?;
            }
            let mut output = Output::create(path.as_deref(), &self.inputs)?;
            output.put(picture)?;
            output.finish()?;
        }
        Ok(())
    }
}

fn numbered(name: &Path, number: usize) -> PathBuf {
    let fill = |name: String, (mark, width): (&str, usize)| {
        name.replace(mark, &format!("{number:0width$}"))
    };
    let part = |part: &std::ffi::OsStr| match part.to_str() {
        Some(text) => NUMBERS.into_iter().fold(text.to_owned(), fill).into(),
        None => part.to_owned(),
    };
    name.iter().map(part).collect()
}
