use std::fmt;

use pencilmark_core::{Candidate, Cell, DigitSet, Position, Sentence, Step, Symbols};
use pencilmark_engine::{Hint, HintLevel, strategy_name};

use super::board::corner_of;
use super::canvas::Canvas;
use super::caption::{self, Caption};
use super::figure::{Figure, candidates};
use super::frame;
use super::legend::{Note, legend};
use super::scene::Point;
use super::text::Escaped;

pub(super) const STYLE: &str = include_str!("assets/picture.css");

/// One position as a self-contained SVG, which follows the viewer's light or dark theme. Display it.
///
/// ```
/// use pencilmark::render::Picture;
/// use pencilmark::{Position, Puzzle};
///
/// let position = Position::from("....34....32....".parse::<Puzzle>()?);
/// let svg = Picture::new(&position).symbols(&"WXYZ".parse()?).title("Letters").to_string();
/// assert!(svg.contains(">Y</text>"));
/// # Ok::<(), pencilmark::ParseError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Picture<'a> {
    position: &'a Position,
    step: Option<&'a Step>,
    figure: Figure<'a>,
    words: Sentence,
    symbols: Symbols,
    title: Option<&'a str>,
    is_captioned: bool,
    notes: Vec<Candidate>,
    faults: Vec<Cell>,
}

impl<'a> Picture<'a> {
    /// The grid with its digits and every candidate.
    pub fn new(position: &'a Position) -> Self {
        let bare = Self {
            position,
            step: None,
            figure: Figure::default(),
            words: Sentence::default(),
            symbols: Symbols::default(),
            title: None,
            is_captioned: false,
            notes: Vec::new(),
            faults: Vec::new(),
        };
        bare.notes(|cell| position.candidates(cell))
    }

    /// Draws the pattern and the conclusions of a step that is about to be taken.
    pub fn step(mut self, step: &'a Step) -> Self {
        self.step = Some(step);
        self.words = step.sentence().clone();
        self.figure = Figure::of_step(step, self.position.rules());
        self
    }

    /// Draws as much of a hint as `level` gives away.
    pub fn hint(mut self, hint: &'a Hint, level: HintLevel) -> Self {
        self.words = hint.words(level);
        match (hint, level) {
            (Hint::Step(step), HintLevel::Full) => self.step(step),
            (Hint::Mistake(mistake), HintLevel::Full) => self.faults([mistake.cell()]),
            _ => {
                self.figure = Figure::of_pattern(hint.pattern(level, self.position));
                self
            }
        }
    }

    /// Writes the digits with other symbols.
    pub fn symbols(mut self, symbols: &Symbols) -> Self {
        self.symbols = symbols.clone();
        self
    }

    /// Names the puzzle.
    pub fn title(mut self, title: &'a str) -> Self {
        self.title = Some(title);
        self
    }

    /// Spells out the title and the step below the grid.
    pub fn captioned(mut self) -> Self {
        self.is_captioned = true;
        self
    }

    /// Shows these notes in the empty cells, in place of the candidates.
    pub fn notes(mut self, notes_in: impl Fn(Cell) -> DigitSet) -> Self {
        let cells = self.position.size().cells();
        let empty = cells.filter(|&cell| self.position.digit(cell).is_none());
        let notes = empty.flat_map(|cell| candidates(cell, notes_in(cell)));
        self.notes = notes.collect();
        self
    }

    /// Also flags `cells` as wrong.
    pub fn faults(mut self, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.faults.extend(cells);
        self.faults.sort();
        self.faults.dedup();
        self
    }

    fn heading(&self) -> String {
        let strategy = self.step.map(|step| strategy_name(step.strategy()));
        match (self.title, strategy) {
            (Some(title), Some(strategy)) => format!("{title}: {strategy}"),
            _ => self.title.or(strategy).unwrap_or("Sudoku").to_owned(),
        }
    }

    fn caption(&self, canvas: &Canvas<'_>) -> Caption {
        if !self.is_captioned {
            return Caption::default();
        }
        let mut footnotes = Vec::from_iter(self.step.and_then(caption::key).map(Note::plain));
        if !canvas.rules.is_plain() {
            footnotes.extend(legend(canvas.rules, &self.symbols));
        }
        let words = self.words.render(&self.symbols);
        Caption::new(&self.heading(), &words, &footnotes)
    }

    fn draw_faults(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for &cell in &self.faults {
            frame::area(f, "tint red", &[cell], 2.0)?;
            // A dog-ear, for readers who can't tell the colour.
            let corner = corner_of(cell) + Point::new(58.0, 2.0);
            write!(f, r#"<path class="flag red" d="M{corner}v14l-14-14Z"/>"#)?;
        }
        Ok(())
    }

    fn draw_digits(&self, f: &mut fmt::Formatter<'_>, canvas: &Canvas<'_>) -> fmt::Result {
        for cell in self.position.size().cells() {
            let Some(digit) = self.position.digit(cell) else {
                continue;
            };
            let class = match self.position.puzzle().given(cell) {
                Some(_) => r#" class="digit given""#,
                None if self.faults.contains(&cell) => r#" class="digit red""#,
                None => r#" class="digit blue""#,
            };
            f.write_str(&canvas.digit(Candidate::new(cell, digit), class))?;
        }
        f.write_str(&canvas.open_notes())?;
        for &note in &self.notes {
            f.write_str(&canvas.candidate(note, ""))?;
        }
        f.write_str("</g>")
    }
}

impl fmt::Display for Picture<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let canvas = &Canvas::new(self.position.rules(), &self.symbols);
        let caption = self.caption(canvas);

        frame::open(f, canvas, caption.height(canvas))?;
        write!(f, "<title>{}</title>", Escaped(self.heading()))?;
        write!(
            f,
            "<desc>{}</desc>",
            Escaped(self.words.render(&self.symbols))
        )?;
        write!(f, "<style>{STYLE}</style>")?;
        frame::backdrop(f, canvas)?;
        self.figure.shading(f, canvas)?;
        self.draw_faults(f)?;
        frame::lines(f, canvas)?;
        self.draw_digits(f, canvas)?;
        self.figure.marks(f, canvas, self.position)?;
        frame::clues(f, canvas)?;
        caption.draw(f, canvas)?;
        f.write_str("</svg>")
    }
}
