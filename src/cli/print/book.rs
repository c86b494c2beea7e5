use std::path::Path;

use anyhow::{Result, ensure};
use clap::Args;
use clap::builder::{BoolishValueParser, PossibleValuesParser, TypedValueParser};
use pencilmark_draw::book::{Book, Font, Paper, PerPage, Problem};
use pencilmark_jobs::Manuscript;

use super::{Leaf, PrintArgs, missing_letters};
use crate::cli::io::{Output, tell};

/// Fewer puzzles than this on office paper are a handout, with no title page.
const ENOUGH_FOR_A_BOOK: usize = 24;

#[derive(Debug, Args)]
#[command(next_help_heading = "Book")]
pub(super) struct BookArgs {
    /// Puzzles on each page of a PDF [default: as many as leave room to write, up to 4]
    #[arg(long, value_name = "N", value_parser = per_page())]
    per_page: Option<PerPage>,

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

    /// Large grids, and words of at least 16 points, in the solutions too
    #[arg(long)]
    large_print: bool,

    /// Leave out the solutions at the back
    #[arg(long)]
    no_solutions: bool,

    /// Open with a title page, contents and rules [default: yes, but for a short handout on office paper]
    #[arg(long, value_name = "YES|NO", hide_possible_values = true)]
    #[arg(value_parser = BoolishValueParser::new())]
    front_matter: Option<bool>,
}

impl BookArgs {
    /// Each flag, and whether it was given.
    pub(super) fn credit_flags(&self) -> [(&'static str, bool); 2] {
        [
            ("title", self.title.is_some()),
            ("author", self.author.is_some()),
        ]
    }

    pub(super) fn layout_flags(&self) -> [(&'static str, bool); 6] {
        [
            ("per-page", self.per_page.is_some()),
            ("paper", self.paper.is_some()),
            ("subtitle", self.subtitle.is_some()),
            ("large-print", self.large_print),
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
pub(crate) struct Binder<'a> {
    args: &'a PrintArgs,
    font: Font,
}

impl<'a> Binder<'a> {
    /// For a book that is bound for `path`, or else for standard output.
    pub(crate) fn new(args: &'a PrintArgs, path: Option<&Path>) -> Result<Self> {
        ensure!(
            path.is_some() || !Output::Stdout.is_terminal(),
            "a PDF can't be shown on a terminal: add --output book.pdf"
        );
        let (font, book) = (args.font()?, &args.book);
        ensure!(
            book.subtitle.is_none() || book.front_matter != Some(false),
            "--subtitle goes on the title page, which --front-matter no leaves out"
        );
        let texts = [
            ("title", &book.title),
            ("subtitle", &book.subtitle),
            ("author", &book.author),
        ];
        for (what, text) in texts {
            let text = text.as_deref().unwrap_or_default();
            if let Some(note) = missing_letters(&font, what, text, "it has '?' for them") {
                tell(format_args!("note: {note}"));
            }
        }
        Ok(Self { args, font })
    }

    /// A puzzle as the book prints it, and a remark if the font falls short.
    pub(super) fn problem(&self, puzzle: &Manuscript) -> (Leaf, Option<String>) {
        let (symbols, label) = (puzzle.entry.symbols(), puzzle.entry.label());
        let lacks = |what, text: &str, outcome| missing_letters(&self.font, what, text, outcome);
        let remark = lacks("symbols", &symbols.to_string(), "the usual ones are used");
        let remark = remark.or_else(|| lacks("label", label?, "it has '?' for them"));

        let grade = puzzle.difficulty.and_then(|it| it.grade);
        let solution = puzzle.solution.clone();
        let solution = solution.filter(|_| !self.args.book.no_solutions);
        let mut problem = Problem::new(puzzle.entry.puzzle().clone()).with_symbols(symbols.clone());
        problem = grade.into_iter().fold(problem, Problem::with_grade);
        problem = label.into_iter().fold(problem, Problem::with_label);
        problem = solution.into_iter().fold(problem, Problem::with_solution);
        (Leaf::Problem(problem), remark)
    }

    /// The PDF. One that `has_sections` is a book however short.
    pub(crate) fn bind(&self, problems: Vec<Problem>, has_sections: bool) -> Vec<u8> {
        let args = &self.args.book;
        let paper = args.paper.unwrap_or_default();
        let mut book = Book::new().with_paper(paper).with_font(self.font.clone());
        book = args.title.iter().fold(book, Book::with_title);
        book = args.subtitle.iter().fold(book, Book::with_subtitle);
        book = args.author.iter().fold(book, Book::with_author);
        book = args.per_page.into_iter().fold(book, Book::with_per_page);
        if args.large_print {
            book = book.with_large_print();
        }
        if self.args.colour {
            book = book.with_colour();
        }
        let is_handout = matches!(paper, Paper::A4 | Paper::Letter | Paper::Legal)
            && problems.len() < ENOUGH_FOR_A_BOOK
            && !(has_sections || args.subtitle.is_some() || args.author.is_some());
        if args.front_matter.unwrap_or(!is_handout) {
            book = book.with_front_matter();
        }
        problems.into_iter().for_each(|problem| book.push(problem));
        book.to_pdf()
    }
}
