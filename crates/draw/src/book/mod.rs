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
//! assert!(book.to_pdf()?.starts_with(b"%PDF-"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A book is first planned, which settles what goes on each page, so that pages can refer to one
//! another. Then each page is drawn as a scene, and written.

mod arrangement;
mod chapter;
mod compositor;
mod entry;
mod front;
mod kind;
mod naming;
mod page;
mod paper;
mod plan;
mod problem;
mod section;
#[cfg(test)]
mod tests;

pub use crate::render::{Font, FontError, Language, MissingLetter};
pub use chapter::{Chapter, PerPage};
pub use paper::{Paper, Trim, UnknownPaper};
pub use problem::Problem;

use crate::render::print::pdf::Document;
use crate::render::scene::Palette;
use chapter::Layout;
use compositor::Compositor;
use plan::Plan;

/// Numbered puzzles, with their solutions at the back.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Book {
    title: String,
    subtitle: Option<String>,
    author: String,
    paper: Paper,
    layout: Layout,
    font: Font,
    language: Language,
    palette: Palette,
    has_front_matter: bool,
    has_bookmarks: bool,
    /// The numbers that come before that of its first puzzle.
    skipped: usize,
    problems: Vec<Problem>,
    /// Each with the place of its first problem.
    chapters: Vec<(usize, Chapter)>,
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
        self.layout.per_page = Some(per_page);
        self
    }

    /// Sets all text in `font`.
    pub fn with_font(self, font: Font) -> Self {
        Self { font, ..self }
    }

    /// Takes its headings, grades and rules from `language`.
    pub fn with_language(self, language: Language) -> Self {
        Self { language, ..self }
    }

    /// Gives the file bookmarks, a title and an author, which serve a screen. Amazon KDP asks for none.
    pub fn with_bookmarks(mut self) -> Self {
        self.has_bookmarks = true;
        self
    }

    /// Numbers the puzzles from `first`, and not from 1.
    pub fn numbered_from(mut self, first: usize) -> Self {
        self.skipped = first.saturating_sub(1);
        self
    }

    /// Prints the lines of variants in their usual colours, and not in grey.
    pub fn with_colour(mut self) -> Self {
        self.palette = Palette::Light;
        self
    }

    /// Opens with a title page, the contents and the rules. If there are no chapters, and the
    /// grades of the puzzles never fall, each grade gets a section.
    pub fn with_front_matter(mut self) -> Self {
        self.has_front_matter = true;
        self
    }

    /// Makes grids and words large enough for weak eyes, in the solutions too.
    pub fn with_large_print(mut self) -> Self {
        self.layout.is_large_print = true;
        self
    }

    /// Starts a chapter, for the puzzles that are added from now on. One that gets none is left out.
    pub fn begin(&mut self, chapter: Chapter) {
        self.chapters.push((self.len(), chapter));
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

    /// The number of pages.
    pub fn page_count(&self) -> usize {
        Plan::new(self, &Compositor::new(self)).pages.len().max(1)
    }

    /// The file. The same book always gives the same bytes.
    ///
    /// # Errors
    /// If it has a letter that the font lacks.
    pub fn to_pdf(&self) -> Result<Vec<u8>, MissingLetter> {
        let compositor = Compositor::new(self);
        let plan = Plan::new(self, &compositor);
        let mut document = Document::new(self.paper.size(), self.palette, &compositor.typesetter);
        for (page, number) in plan.pages.iter().zip(1..) {
            let scene = plan.draw(number);
            compositor.typesetter.check(&scene)?;
            document.add_page(&scene, page.opens.as_deref().filter(|_| self.has_bookmarks));
        }
        if self.has_bookmarks {
            document.describe(&self.title, &self.author);
        }
        Ok(document.finish())
    }

    /// Whether it is only grids, each with any unusual rules below it.
    fn is_handout(&self) -> bool {
        !self.has_front_matter && self.chapters.is_empty()
    }
}
