use std::path::Path;

use anyhow::{Result, ensure};
use clap::Args;
use clap::builder::{BoolishValueParser, PossibleValuesParser, TypedValueParser};
use pencilmark_draw::book::{Book, Chapter, Font, Paper, PerPage, Problem};
use pencilmark_jobs::Manuscript;

use super::{Lettering, needs_a_font};
use crate::cli::io::{Output, tell};

/// Fewer puzzles than this on office paper are a handout, with no title page.
const ENOUGH_FOR_A_BOOK: usize = 24;

/// What a chapter may have other than its book.
#[derive(Clone, Copy, Debug, Args)]
pub(crate) struct LayoutArgs {
    /// Puzzles on each page of a PDF [default: as many as leave room to write, up to 4]
    #[arg(long, value_name = "N", value_parser = per_page())]
    per_page: Option<PerPage>,

    /// Large grids, and words of at least 16 points, in the solutions too
    #[arg(long)]
    large_print: bool,
}

#[derive(Clone, Debug, Args)]
#[command(next_help_heading = "Book")]
pub(crate) struct BookArgs {
    #[command(flatten)]
    layout: LayoutArgs,

    /// a4, a5, letter, legal, or a trim size such as 6x9, 5.5x8.5, 8x10 or 129x198mm [default: a4]
    #[arg(long, value_name = "SIZE")]
    paper: Option<Paper>,

    /// For the title page, and the head of the others. Also a link's title
    #[arg(long, value_name = "TEXT")]
    pub(super) title: Option<String>,

    /// For the title page [default: the number and the grades of the puzzles]
    #[arg(long, value_name = "TEXT")]
    subtitle: Option<String>,

    /// For the title page. Also a link's setter
    #[arg(long, value_name = "NAME")]
    pub(super) author: Option<String>,

    /// Leave out the solutions at the back
    #[arg(long)]
    no_solutions: bool,

    /// Open with a title page, contents and rules [default: yes, but for a short handout on office paper]
    #[arg(long, value_name = "YES|NO", hide_possible_values = true)]
    #[arg(value_parser = BoolishValueParser::new())]
    front_matter: Option<bool>,

    /// Give the file bookmarks, a title and an author, for a screen. Amazon KDP asks for none
    #[arg(long)]
    bookmarks: bool,
}

impl LayoutArgs {
    pub(crate) fn chapter(self, title: &str) -> Chapter {
        let chapter = (self.per_page.into_iter()).fold(Chapter::new(title), Chapter::with_per_page);
        if self.large_print {
            chapter.with_large_print()
        } else {
            chapter
        }
    }
}

impl BookArgs {
    /// With what it leaves open taken from `other`.
    pub(crate) fn or(self, other: Self) -> Self {
        Self {
            layout: LayoutArgs {
                per_page: self.layout.per_page.or(other.layout.per_page),
                large_print: self.layout.large_print || other.layout.large_print,
            },
            paper: self.paper.or(other.paper),
            title: self.title.or(other.title),
            subtitle: self.subtitle.or(other.subtitle),
            author: self.author.or(other.author),
            no_solutions: self.no_solutions || other.no_solutions,
            front_matter: self.front_matter.or(other.front_matter),
            bookmarks: self.bookmarks || other.bookmarks,
        }
    }
    /// Each flag, and whether it was given.
    pub(super) fn credit_flags(&self) -> [(&'static str, bool); 2] {
        [
            ("title", self.title.is_some()),
            ("author", self.author.is_some()),
        ]
    }

    pub(super) fn layout_flags(&self) -> [(&'static str, bool); 7] {
        [
            ("per-page", self.layout.per_page.is_some()),
            ("paper", self.paper.is_some()),
            ("subtitle", self.subtitle.is_some()),
            ("large-print", self.layout.large_print),
            ("bookmarks", self.bookmarks),
            ("no-solutions", self.no_solutions),
            ("front-matter", self.front_matter.is_some()),
        ]
    }
}

fn per_page() -> impl TypedValueParser<Value = PerPage> {
    PossibleValuesParser::new(["1", "2", "4", "6"]).map(|count| match &count[..] {
        "1" => PerPage::One,
        "2" => PerPage::Two,
        "4" => PerPage::Four,
        _ => PerPage::Six,
    })
}

/// Makes the problems of a book, on any thread, and at last the book.
pub(crate) struct Binder {
    args: BookArgs,
    font: Font,
    /// With all that does not depend on its puzzles.
    blank: Book,
}

impl Binder {
    /// For a book that is bound for `path`, or else for standard output.
    pub(crate) fn new(
        args: &BookArgs,
        lettering: &Lettering,
        has_colour: bool,
        path: Option<&Path>,
    ) -> Result<Self> {
        ensure!(
            path.is_some() || !Output::Stdout.is_terminal(),
            "a PDF can't be shown on a terminal: add --output book.pdf"
        );
        ensure!(
            args.subtitle.is_none() || args.front_matter != Some(false),
            "--subtitle goes on the title page, which --front-matter no leaves out"
        );
        let font = lettering.font()?;
        let mut blank = Book::new()
            .with_font(font.clone())
            .with_language(lettering.language()?);
        blank = args.paper.into_iter().fold(blank, Book::with_paper);
        blank = args.title.iter().fold(blank, Book::with_title);
        blank = args.subtitle.iter().fold(blank, Book::with_subtitle);
        blank = args.author.iter().fold(blank, Book::with_author);
        blank = args
            .layout
            .per_page
            .into_iter()
            .fold(blank, Book::with_per_page);
        if args.layout.large_print {
            blank = blank.with_large_print();
        }
        if args.bookmarks {
            blank = blank.with_bookmarks();
        }
        if has_colour {
            blank = blank.with_colour();
        }
        // The front matter has the title and the language, so a font that lacks them fails before the work.
        blank
            .clone()
            .with_front_matter()
            .to_pdf()
            .map_err(needs_a_font)?;
        let args = args.clone();
        Ok(Self { args, font, blank })
    }

    /// Fails if `text` has a letter that the fonts lack.
    pub(crate) fn check(&self, text: &str) -> Result<()> {
        self.font.check(text).map_err(needs_a_font)
    }

    /// A puzzle as the book prints it.
    pub(crate) fn problem(&self, puzzle: &Manuscript) -> Problem {
        let (symbols, label) = (puzzle.entry.symbols(), puzzle.entry.label());
        let grade = puzzle.difficulty.and_then(|it| it.grade);
        let solution = puzzle.solution.clone().filter(|_| !self.args.no_solutions);
        let mut problem = Problem::new(puzzle.entry.puzzle().clone()).with_symbols(symbols.clone());
        problem = grade.into_iter().fold(problem, Problem::with_grade);
        problem = label.into_iter().fold(problem, Problem::with_label);
        solution.into_iter().fold(problem, Problem::with_solution)
    }

    /// The PDF. One that `has_sections` is a book however short.
    pub(super) fn bind(&self, problems: Vec<Problem>, has_sections: bool) -> Result<Vec<u8>> {
        let is_for_an_office = matches!(self.paper(), Paper::A4 | Paper::Letter | Paper::Legal);
        let is_handout = is_for_an_office && problems.len() < ENOUGH_FOR_A_BOOK && !has_sections;
        let mut book = self.blank.clone();
        problems.into_iter().for_each(|problem| book.push(problem));
        self.finish(book, is_handout)
    }

    pub(crate) fn bind_chapters(
        &self,
        chapters: impl IntoIterator<Item = (Chapter, Vec<Problem>)>,
    ) -> Result<Vec<u8>> {
        let mut book = self.blank.clone();
        for (chapter, problems) in chapters {
            book.begin(chapter);
            problems.into_iter().for_each(|problem| book.push(problem));
        }
        self.finish(book, false)
    }

    /// A PDF of one puzzle, which has this number.
    pub(super) fn leaflet(&self, problem: Problem, number: usize) -> Result<Vec<u8>> {
        let per_page = self.args.layout.per_page.unwrap_or(PerPage::One);
        let mut book = self
            .blank
            .clone()
            .numbered_from(number)
            .with_per_page(per_page);
        book.push(problem);
        self.finish(book, true)
    }

    fn paper(&self) -> Paper {
        self.args.paper.unwrap_or_default()
    }

    fn finish(&self, mut book: Book, is_handout: bool) -> Result<Vec<u8>> {
        let has_credits = self.args.subtitle.is_some() || self.args.author.is_some();
        if self.args.front_matter.unwrap_or(has_credits || !is_handout) {
            book = book.with_front_matter();
            if let Some(excess) = self.too_much_for_kdp(&book) {
                tell(format_args!("note: Amazon KDP {excess}"));
            }
        }
        book.to_pdf().map_err(needs_a_font)
    }

    fn too_much_for_kdp(&self, book: &Book) -> Option<String> {
        match self.paper().most_pages() {
            // Nobody takes it for a trim size.
            None if self.paper() == Paper::Legal => None,
            None => Some("prints only pages of 4x6 to 8.5x11.69 inches".into()),
            Some(most) => {
                let pages = Some(book.page_count()).filter(|&pages| pages > most)?;
                Some(format!(
                    "binds up to {most} pages of this size, and the book has {pages}"
                ))
            }
        }
    }
}
