//! A puzzle or its solution as a newspaper prints it.

use std::ops::RangeInclusive;

use pencilmark_core::{Puzzle, Solution, Symbols, say};

use super::Language;
use super::grid::{CELL, Grid, Medium, THINNEST_IN_PRINT};
use super::legend::{is_familiar, legend_in};
use super::prose::{AnyFont, Block, Measure};
use super::scene::{Palette, Point, Sheet, short};
#[cfg(feature = "png")]
use super::{Font, MissingLetter};

/// The size of the rules below a 9×9 grid.
const TEXT_SIZE: f32 = 16.0;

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
    language: Language,
    title: Option<&'a str>,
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
            language: Language::default(),
            title: None,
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

    /// Spells out the rules in `language`.
    pub fn language(mut self, language: &Language) -> Self {
        self.language = language.clone();
        self
    }

    /// Names the SVG for those who can't see it. The title is not drawn.
    pub fn title(self, title: &'a str) -> Self {
        let title = Some(title);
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
        let sheet = self.sheet();
        let size = sheet.size;
        let length = |length: f32| {
            let pixels = length * self.width as f32 / size.x;
            match self.dpi {
                Some(dpi) => format!("{}mm", short(pixels / dpi as f32 * 25.4)),
                None => pixels.round().to_string(),
            }
        };
        let (width, height) = (length(size.x), length(size.y));
        let font = "'Noto Sans', Helvetica, Arial, sans-serif";
        let attributes = format!(r#"width="{width}" height="{height}" font-family="{font}""#);
        let untitled = say!(&self.language, "untitled");
        sheet.to_svg(self.title.unwrap_or(&untitled), &attributes, "")
    }

    /// The picture as a PNG, with its digits and words in `font`.
    ///
    /// # Errors
    /// If it has a letter that the font lacks.
    #[cfg(feature = "png")]
    pub fn to_png(&self, font: &Font) -> Result<Vec<u8>, MissingLetter> {
        self.sheet().into_png(self.width, self.dpi, font)
    }

    fn sheet(&self) -> Sheet {
        let grid = Grid::new(self.puzzle, &self.symbols, self.palette);
        let span = grid.span();
        let thinnest = self
            .dpi
            .map_or(1.0, |dpi| THINNEST_IN_PRINT * dpi as f32 / 72.0);
        // The rim is counted generously, since it depends on the lines.
        let medium = Medium::print(thinnest * (span.x + CELL / 3.0) / self.width as f32);
        let rim = Point::both(medium.wall());
        let mut sheet = Sheet {
            scene: grid.printed(self.puzzle, self.solution, medium),
            corner: rim * -1.0,
            size: span + rim * 2.0,
            palette: self.palette,
        };
        if self.has_rules && !is_familiar(self.puzzle, &self.symbols) {
            let notes = legend_in(self.palette, &self.language, self.puzzle, &self.symbols);
            let size = TEXT_SIZE * span.x / (9.0 * CELL);
            let words = Block::gap(size).then(Block::stack(AnyFont.notes(&notes, size, span.x)));
            sheet
                .scene
                .add(words.scene.placed(Point::new(0.0, span.y), 1.0));
            sheet.size.y += words.height;
        }
        sheet
    }
}
