use std::borrow::Cow;
use std::fmt;

use pencilmark_core::{Candidate, Cell, DigitSet, Pattern, Position, Sentence, Step, Symbols, say};
use pencilmark_engine::{Hint, HintLevel, strategy_name};

use super::escaped::Escaped;
use super::figure::Figure;
use super::grid::{Grid, Medium, candidates, corner_of, outline};
use super::key::KeyEntry;
use super::legend::{is_plain, legend_in};
use super::prose::{AnyFont, Block, Measure};
use super::scene::{Hue, Palette, Point, Scene, Sheet, Type};
use super::{Language, key, marker, pencil};

/// One position. It displays as a self-contained SVG, which follows the viewer's light or dark theme.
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
    /// What any fog leaves of it.
    seen: Cow<'a, Position>,
    step: Option<&'a Step>,
    figure: Figure,
    words: Sentence,
    symbols: Symbols,
    language: Language,
    title: Option<&'a str>,
    is_captioned: bool,
    notes: Vec<Candidate>,
    centre_marks: Vec<(Cell, DigitSet)>,
    corner_marks: Vec<(Cell, DigitSet)>,
    faults: Vec<Cell>,
}

impl<'a> Picture<'a> {
    /// The grid with its digits and every candidate, as far as any fog lets them be known.
    pub fn new(position: &'a Position) -> Self {
        let seen = position.uncovered();
        let bare = Self {
            position,
            seen: seen.clone(),
            step: None,
            figure: Figure::default(),
            words: Sentence::default(),
            symbols: Symbols::default(),
            language: Language::default(),
            title: None,
            is_captioned: false,
            notes: Vec::new(),
            centre_marks: Vec::new(),
            corner_marks: Vec::new(),
            faults: Vec::new(),
        };
        bare.notes(|cell| seen.candidates(cell))
    }

    /// Draws the pattern and the conclusions of a step that is about to be taken.
    ///
    /// In a variant, only the cells that it rests on, and those with few candidates left, keep their notes.
    pub fn step(mut self, step: &'a Step) -> Self {
        self.step = Some(step);
        let is_shown = |cell| !pencil::marks(&self.seen, Some(step), cell).is_empty();
        let is_plain = self.seen.rules().is_plain();
        self.notes.retain(|note| is_plain || is_shown(note.cell));
        self.words = step.sentence().clone();
        self.figure = Figure::new(step, self.position.rules());
        self
    }

    /// Draws as much of a hint as `level` gives away.
    pub fn hint(mut self, hint: &'a Hint, level: HintLevel) -> Self {
        self.words = hint.words(level);
        match (hint, level) {
            (Hint::Step(step), HintLevel::Full) => self.step(step),
            (Hint::Mistake(mistake), HintLevel::Full) => self.faults([mistake.cell()]),
            _ => {
                let pattern = hint.pattern(level, &self.seen);
                self.pattern(pattern)
            }
        }
    }

    /// Draws a pattern, with nothing that follows from it.
    pub fn pattern(mut self, pattern: Pattern) -> Self {
        self.figure.pattern = pattern;
        self
    }

    /// Writes the digits with other symbols.
    pub fn symbols(mut self, symbols: &Symbols) -> Self {
        self.symbols = symbols.clone();
        self
    }

    /// Gives the rules and the key in `language`. The step's own words stay English.
    pub fn language(mut self, language: &Language) -> Self {
        self.language = language.clone();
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
        let empty = cells.filter(|&cell| self.seen.digit(cell).is_none());
        let notes = empty.flat_map(|cell| candidates(cell, notes_in(cell)));
        self.notes = notes.collect();
        self
    }

    /// Also shows a player's marks in the middle of the empty cells.
    pub fn centre_marks(mut self, marks_in: impl Fn(Cell) -> DigitSet) -> Self {
        self.centre_marks = self.in_empty_cells(marks_in);
        self
    }

    /// Also shows a player's marks around the edge of the empty cells.
    pub fn corner_marks(mut self, marks_in: impl Fn(Cell) -> DigitSet) -> Self {
        self.corner_marks = self.in_empty_cells(marks_in);
        self
    }

    fn in_empty_cells(&self, marks_in: impl Fn(Cell) -> DigitSet) -> Vec<(Cell, DigitSet)> {
        let cells = self.position.size().cells();
        let empty = cells.filter(|&cell| self.seen.digit(cell).is_none());
        empty.map(|cell| (cell, marks_in(cell))).collect()
    }

    /// What each kind of mark that it has means.
    pub fn key(&self) -> Vec<KeyEntry> {
        let mut entries = key::of(&self.figure, &self.seen);
        entries.extend(self.faults.first().map(|_| KeyEntry::fault()));
        entries
    }

    /// Also flags `cells` as wrong.
    pub fn faults(mut self, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.faults.extend(cells);
        self.faults.sort();
        self.faults.dedup();
        self
    }

    /// The picture as a PNG in the light theme, 1,200 pixels wide, with its digits and words in `font`.
    ///
    /// # Errors
    /// If it has a letter that the font lacks.
    #[cfg(feature = "png")]
    pub fn to_png(&self, font: &super::Font) -> Result<Vec<u8>, super::MissingLetter> {
        let grid = Grid::new(self.position.puzzle(), &self.symbols, Palette::Screen);
        self.sheet(&grid).into_png(1200, None, font)
    }

    fn heading(&self) -> String {
        let strategy = self.step.map(|step| strategy_name(step.strategy()));
        match (self.title, strategy) {
            (Some(title), Some(strategy)) => format!("{title}: {strategy}"),
            (Some(name), None) | (None, Some(name)) => name.to_owned(),
            (None, None) => say!(&self.language, "untitled"),
        }
    }

    fn caption(&self, grid: &Grid<'_>) -> Block {
        let (puzzle, language) = (self.position.puzzle(), &self.language);
        let key = self.key().into_iter();
        let mut footnotes = Vec::from_iter(key.map(|entry| entry.into_note(language)));
        if !is_plain(puzzle) {
            footnotes.extend(legend_in(Palette::Screen, language, puzzle, &self.symbols));
        }
        let (zoom, room) = (grid.zoom(), grid.extent());
        let style = |size| Type::new(size * zoom).coloured(Hue::TEXT.at(100));
        let words = self.words.render(&self.symbols);
        Block::stack([
            Block::gap(10.0 * zoom),
            AnyFont.excerpt(&self.heading(), style(16.0).bold(), room, 2),
            AnyFont.excerpt(&words, style(14.0), room, 12),
            Block::gap(4.0 * zoom),
            Block::stack(AnyFont.notes(&footnotes, 12.0 * zoom, room)),
        ])
    }

    fn sheet(&self, grid: &Grid<'_>) -> Sheet {
        let (mut scene, shading) = (grid.under(), self.shading(grid));
        let (lines, small_print) = (grid.numbered_lines(), grid.over(Medium::SCREEN));
        let writing = Scene::from_iter([
            grid.digits(&self.seen, &self.faults),
            self.small_digits(grid),
            self.figure.marks(grid, &self.seen),
        ]);
        if self.position.is_in_fog() {
            let clues = Scene::from_iter([scene, lines, small_print]);
            scene = grid.fogged(clues, self.position.covered(), Medium::SCREEN);
            scene.add(Scene::from_iter([shading, writing]));
        } else {
            // Small print goes on last, so that nothing hides it.
            scene.add(Scene::from_iter([shading, lines, writing, small_print]));
        }
        let caption = self.is_captioned.then(|| self.caption(grid));
        grid.sheet(scene, caption.unwrap_or_default())
    }

    fn small_digits(&self, grid: &Grid<'_>) -> Scene {
        let mut notes = self.notes.clone();
        let mut scene = Scene::default();
        for &(cell, digits) in self.corner_marks.iter().filter(|it| !it.1.is_empty()) {
            let is_crowded = notes.iter().any(|note| note.cell == cell);
            notes.retain(|note| note.cell != cell || !digits.contains(note.digit));
            scene.add(grid.corner_marks(cell, digits, is_crowded));
        }
        for &(cell, digits) in &self.centre_marks {
            scene.add(grid.centre_marks(cell, digits));
        }
        scene.add(grid.faint_notes(notes));
        scene
    }

    fn shading(&self, grid: &Grid<'_>) -> Scene {
        let mut scene = self.figure.shading(grid.rules);
        for &cell in &self.faults {
            let corner = corner_of(cell) + Point::new(58.0, 2.0);
            scene.add(marker::fault(outline([cell], 2.0), corner, 14.0));
        }
        scene
    }
}

impl fmt::Display for Picture<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let grid = Grid::new(self.position.puzzle(), &self.symbols, Palette::Screen);
        let sheet = self.sheet(&grid);
        let words = format!("<desc>{}</desc>", Escaped(self.words.render(&self.symbols)));
        f.write_str(&sheet.to_svg(&self.heading(), &grid.attributes(&sheet), &words))
    }
}
