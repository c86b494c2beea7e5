//! Printable puzzle books, as PDF.
//!
//! ```
//! use pencilmark::book::{Book, PerPage, Problem};
//! use pencilmark::{Grade, Puzzle};
//!
//! let puzzle: Puzzle = "...34......41...".parse()?;
//! let solution = pencilmark::solve(&puzzle)?;
//! let book = Book::new().with_title("Small ones").with_paper("6x9".parse()?);
//! let mut book = book.with_per_page(PerPage::Six).with_front_matter();
//! book.push(Problem::new(puzzle).with_solution(solution).with_grade(Grade::Easy));
//! assert!(book.to_pdf().starts_with(b"%PDF-"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A book is first planned, which settles what goes on each page, so that pages can refer to one
//! another. Then each page is drawn as a scene, and written.

mod arrangement;
mod compositor;
mod entry;
mod front;
mod page;
mod paper;
mod plan;
mod problem;
#[cfg(test)]
mod tests;

pub use crate::render::{Font, FontError};
pub use paper::{Paper, Trim, UnknownPaper};
pub use problem::Problem;

use crate::render::print::pdf::Document;
use crate::render::scene::Palette;
use compositor::Compositor;
use plan::Plan;

/// How many puzzles share a page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PerPage {
    /// One, as wide as the page.
    One,
    /// One above another.
    Two,
    /// Two rows of two.
    #[default]
    Four,
    /// Three rows of two.
    Six,
}

/// Numbered puzzles, with their solutions at the back.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Book {
    title: String,
    subtitle: Option<String>,
    author: String,
    paper: Paper,
    per_page: Option<PerPage>,
    font: Font,
    palette: Palette,
    has_front_matter: bool,
    is_large_print: bool,
    problems: Vec<Problem>,
}

impl Book {
    /// An empty book on A4, in black ink.
    pub fn new() -> Self {
        Self::default()
    }

    /// Prints `title` on the title page, and at the head of the others.
    pub fn with_title(mut self, title: impl Into<String>) -> Self {
        self.title = title.into();
        self
    }

    /// Prints `subtitle` on the title page, in place of the number and the grades of the puzzles.
    pub fn with_subtitle(mut self, subtitle: impl Into<String>) -> Self {
        self.subtitle = Some(subtitle.into());
        self
    }

    /// Prints `author` on the title page.
    pub fn with_author(mut self, author: impl Into<String>) -> Self {
        self.author = author.into();
        self
    }

    /// Sets the size of the pages.
    pub fn with_paper(self, paper: Paper) -> Self {
        Self { paper, ..self }
    }

    /// Sets how many puzzles share a page, which is otherwise as many as leave room to write, up to
    /// four. Solutions are packed as closely as their size allows.
    pub fn with_per_page(mut self, per_page: PerPage) -> Self {
        self.per_page = Some(per_page);
        self
    }

    /// Sets all text in `font`.
    pub fn with_font(self, font: Font) -> Self {
        Self { font, ..self }
    }

    /// Prints the lines of variants in their usual colours, and not in grey.
    pub fn with_colour(mut self) -> Self {
        self.palette = Palette::Light;
        self
    }

    /// Opens with a title page, the contents and the rules. If the grades of the puzzles never
    /// fall, each grade gets a section.
    pub fn with_front_matter(mut self) -> Self {
        self.has_front_matter = true;
        self
    }

    /// Makes grids and words large enough for weak eyes, in the solutions too.
    pub fn with_large_print(mut self) -> Self {
        self.is_large_print = true;
        self
    }

    /// Adds a puzzle, with the next number.
    pub fn push(&mut self, problem: Problem) {
        self.problems.push(problem);
    }

    /// The number of puzzles.
    pub fn len(&self) -> usize {
        self.problems.len()
    }

    /// Whether there are no puzzles.
    pub fn is_empty(&self) -> bool {
        self.problems.is_empty()
    }

    /// The file. The same book always gives the same bytes.
    pub fn to_pdf(&self) -> Vec<u8> {
        let compositor = Compositor::new(self);
        let plan = Plan::new(self, &compositor);
        let mut document = Document::new(self.paper.size(), self.palette, &compositor.typesetter);
        for (page, number) in plan.pages.iter().zip(1..) {
            document.add_page(&plan.draw(number), page.opens.as_deref());
        }
        document.finish(&self.title, &self.author)
    }
}
