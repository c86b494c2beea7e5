use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::{Args, value_parser};
use pencilmark_draw::render::{Diagram, Font, Language};
use pencilmark_jobs::{Manuscript, Medium};

use super::{Leaf, PrintArgs, needs_a_font};
use crate::cli::io::Output;

const DPI_FOR_PRINT: u32 = 300;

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
    language: Language,
    pixels: Option<u32>,
    dpi: Option<u32>,
}

impl<'a> Camera<'a> {
    pub(crate) fn new(args: &'a PrintArgs, medium: Medium, path: Option<&Path>) -> Result<Self> {
        let is_svg = medium == Medium::Svg;
        ensure!(
            path.is_some() || is_svg || !Output::Stdout.is_terminal(),
            "a PNG can't be shown on a terminal: add --output puzzle.png"
        );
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
            font: args.lettering.font()?,
            language: args.lettering.language()?,
            args,
            is_svg,
            pixels,
            dpi,
        })
    }

    pub(super) fn solution_output(&self) -> Option<&Path> {
        self.args.picture.solution_output.as_deref()
    }

    pub(super) fn shoot(&self, puzzle: &Manuscript) -> Result<Leaf> {
        let (symbols, label) = (puzzle.entry.symbols(), puzzle.entry.label());
        let mut diagram = Diagram::new(puzzle.entry.puzzle())
            .symbols(symbols)
            .language(&self.language);
        diagram = label.into_iter().fold(diagram, Diagram::title);
        diagram = self.pixels.into_iter().fold(diagram, Diagram::width);
        diagram = self.dpi.into_iter().fold(diagram, Diagram::dpi);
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
            true => Ok((diagram.to_svg() + "\n").into_bytes()),
            false => diagram.to_png(&self.font).map_err(needs_a_font),
        };
        let pictures = unsolved.into_iter().chain(solved).map(file);
        pictures.collect::<Result<_>>().map(Leaf::Pictures)
    }
}
