//! A puzzle or its solution as a newspaper prints it.

use std::fmt::{self, Write};
use std::ops::RangeInclusive;

use pencilmark_core::{Puzzle, Size, Solution, Symbols};

#[cfg(feature = "png")]
use super::Font;
use super::board::{Board, CELL, Medium, THINNEST_IN_PRINT};
use super::legend::{self, Note, legend};
use super::scene::{Palette, Point, Scene, short, svg};
use super::text::Escaped;

/// The size of the rules below a 9×9 grid.
const TEXT_SIZE: f32 = 16.0;

/// A PNG that endless rules would make taller than this, in pixels, is drawn smaller.
#[cfg(feature = "png")]
const TALLEST: f32 = 16_000.0;

/// A grid in black on white, with any unusual rules spelt out below it.
///
/// ```
/// use pencilmark::Puzzle;
/// use pencilmark::render::Diagram;
///
/// let puzzle: Puzzle = "...34......41...".parse()?;
/// let solution = pencilmark::solve(&puzzle)?;
/// assert!(Diagram::new(&puzzle).width(600).to_svg().contains(r#"width="600""#));
/// assert_eq!(Diagram::new(&puzzle).solution(&solution).to_svg().matches("<text").count(), 16);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Diagram<'a> {
    puzzle: &'a Puzzle,
    solution: Option<&'a Solution>,
    symbols: Symbols,
    title: &'a str,
    width: u32,
    dpi: Option<u32>,
    palette: Palette,
    has_rules: bool,
}

impl<'a> Diagram<'a> {
    /// The widths that a diagram can have, in pixels.
    pub const WIDTHS: RangeInclusive<u32> = 100..=6000;

    /// The puzzle, 1,200 pixels wide.
    pub fn new(puzzle: &'a Puzzle) -> Self {
        Self {
            puzzle,
            solution: None,
            symbols: Symbols::default(),
            title: "Sudoku",
            width: 1200,
            dpi: None,
            palette: Palette::Grey,
            has_rules: true,
        }
    }

    /// Fills in `solution`, with the givens in bold, and leaves out the rules.
    ///
    /// # Panics
    /// If it is for a grid of another side.
    pub fn solution(mut self, solution: &'a Solution) -> Self {
        assert_eq!(solution.size().side(), self.puzzle.size().side());
        self.solution = Some(solution);
        self.without_rules()
    }

    /// Writes the digits with other symbols.
    pub fn symbols(mut self, symbols: &Symbols) -> Self {
        self.symbols = symbols.clone();
        self
    }

    /// Names the SVG for those who can't see it. The title is not drawn.
    pub fn title(self, title: &'a str) -> Self {
        Self { title, ..self }
    }

    /// Sets the width in pixels, or to the nearest of the [`WIDTHS`](Self::WIDTHS).
    pub fn width(mut self, pixels: u32) -> Self {
        self.width = pixels.clamp(*Self::WIDTHS.start(), *Self::WIDTHS.end());
        self
    }

    /// Says how many pixels make an inch on paper, and keeps every line thick enough to print.
    pub fn dpi(mut self, dpi: u32) -> Self {
        self.dpi = Some(dpi.max(1));
        self
    }

    /// Draws the lines of variants in their usual colours, and not in grey.
    pub fn coloured(mut self) -> Self {
        self.palette = Palette::Light;
        self
    }

    /// Draws the grid alone.
    pub fn without_rules(mut self) -> Self {
        self.has_rules = false;
        self
    }

    /// The picture as an SVG, whose words stay text.
    pub fn to_svg(&self) -> String {
        let mut svg = String::new();
        self.write_svg(&mut svg).expect("a string takes any text");
        svg
    }

    fn write_svg(&self, out: &mut String) -> fmt::Result {
        let (scene, size) = self.scene();
        let length = |length: f32| {
            let pixels = length * self.width as f32 / size.x;
            match self.dpi {
                Some(dpi) => format!("{}mm", short(pixels / dpi as f32 * 25.4)),
                None => pixels.round().to_string(),
            }
        };
        let (width, height) = (length(size.x), length(size.y));
        write!(
            out,
            r#"<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{width}" height="{height}" viewBox="0 0 {size}" font-family="'Noto Sans', Helvetica, Arial, sans-serif">"#
        )?;
        write!(out, "<title>{}</title>", Escaped(self.title))?;
        out.write_str(r##"<rect width="100%" height="100%" fill="#fff"/>"##)?;
        svg::write(out, &scene, self.palette)?;
        out.write_str("</svg>")
    }

    /// The picture as a PNG, with its digits and words in `font`.
    #[cfg(feature = "png")]
    pub fn to_png(&self, font: &Font) -> Vec<u8> {
        let (scene, size) = self.scene();
        let scale = (self.width as f32 / size.x).min(TALLEST / size.y);
        let height = (size.y * scale).round() as u32;
        let mut bitmap = super::print::png::Bitmap::new(self.width, height, self.palette);
        bitmap.draw(&scene.placed(Point::default(), scale), font);
        bitmap.to_png(self.dpi.map(|dpi| dpi as f32))
    }

    /// Everything that is drawn, and its width and height.
    fn scene(&self) -> (Scene, Point) {
        let rules = self.puzzle.rules();
        let board = Board::new(rules);
        let span = board.span();
        let thinnest = self
            .dpi
            .map_or(1.0, |dpi| THINNEST_IN_PRINT * dpi as f32 / 72.0);
        // The rim is counted generously, since it depends on the lines.
        let medium = Medium::print(thinnest * (span.x + CELL / 3.0) / self.width as f32);
        let rim = Point::new(medium.wall(), medium.wall());
        let mut scene = board.printed(self.puzzle, self.solution, &self.symbols, medium);
        let mut size = span + rim * 2.0;

        if self.has_rules && !legend::is_familiar(rules, &self.symbols) {
            let notes = Note::in_palette(legend(rules, &self.symbols), self.palette);
            let (words, height) = legend::draw(&notes, TEXT_SIZE);
            let zoom = span.x / (Size::CLASSIC.side() as f32 * CELL);
            scene.add(words.placed(Point::new(0.0, span.y + TEXT_SIZE * zoom), zoom));
            size.y += (TEXT_SIZE + height) * zoom;
        }
        (scene.placed(rim, 1.0), size)
    }
}
