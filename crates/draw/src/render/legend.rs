//! The rules in words, each with a sample of the line or the tint that it speaks of.

use pencilmark_core::clues::{Shape, Site};
use pencilmark_core::{Cell, Puzzle, Size, Source, Symbols, say};

use super::Language;
use super::grid::{self, CELL, Layers};
use super::looks::Looks;
use super::scene::{Palette, Point, Scene, svg};

/// One rule of a [`legend`].
#[derive(Clone, Debug)]
pub struct Note {
    sentence: String,
    pub(super) sample: Option<Scene>,
}

/// The rules for a player, each once, in the setter's words if it has them. Those that come with a sample are last.
///
/// ```
/// use pencilmark::{Puzzle, Rules, Size, Symbols};
///
/// let rules = Rules::builder(Size::CLASSIC).clue("thermo:r1c1,r1c2".parse()?).build()?;
/// let notes = pencilmark_draw::render::legend(&Puzzle::empty(rules), &Symbols::default());
/// assert!(notes[1].sentence().contains("thermo") && notes[1].sample_svg().is_some());
/// # Ok::<(), pencilmark::RulesError>(())
/// ```
pub fn legend(puzzle: &Puzzle, symbols: &Symbols) -> Vec<Note> {
    legend_in(Palette::Screen, &Language::default(), puzzle, symbols)
}

/// In black ink no sentence of ours names a colour, and the samples show which grey is meant.
pub(crate) fn legend_in(
    palette: Palette,
    language: &Language,
    puzzle: &Puzzle,
    symbols: &Symbols,
) -> Vec<Note> {
    let (rules, looks) = (puzzle.rules(), Looks::of(puzzle, palette));
    let mut notes: Vec<Note> = match looks.rules_text {
        Some(text) => {
            let paragraphs = text.lines().map(str::trim).filter(|it| !it.is_empty());
            paragraphs.map(Note::plain).collect()
        }
        None => rules
            .board_sentences(language)
            .into_iter()
            .map(Note::plain)
            .collect(),
    };
    if puzzle.fog().is_some() && looks.rules_text.is_none() {
        notes.push(Note::plain(say!(language, "fog")));
    }
    if !is_spelt_plainly(rules.size(), symbols) {
        let digits = rules.size().digits().iter();
        let spelt = String::from_iter(digits.flat_map(|digit| [' ', symbols.symbol(digit)]));
        notes.push(Note::plain(say!(
            language,
            "symbols",
            symbols = &spelt[1..]
        )));
    }
    for site in looks.other_sites() {
        let sentence = sentence_of(site, palette, language);
        if notes.iter().any(|note| note.sentence == sentence) {
            continue;
        }
        // The setter has told the rule, but perhaps not as it is drawn here.
        let sample = sample(&site.shapes());
        if sample.is_some() || looks.rules_text.is_none() {
            notes.push(Note { sentence, sample });
        }
    }
    notes.sort_by_key(|note| note.sample.is_some());
    notes
}

pub(crate) fn sentence_of(site: Site<'_>, palette: Palette, language: &Language) -> String {
    match palette {
        Palette::Grey => site.in_grey().in_words(language).sentence(),
        Palette::Light | Palette::Dark | Palette::Screen => site.in_words(language).sentence(),
    }
}

/// Whether anybody knows the rules at a glance.
pub(crate) fn is_familiar(puzzle: &Puzzle, symbols: &Symbols) -> bool {
    is_plain(puzzle) && is_spelt_plainly(puzzle.size(), symbols)
}

/// Whether there is no rule, read or not, beyond rows, columns and boxes.
pub(super) fn is_plain(puzzle: &Puzzle) -> bool {
    let has_unread = puzzle.source().is_some_and(Source::has_unread);
    puzzle.rules().is_plain() && !has_unread && puzzle.fog().is_none()
}

fn is_spelt_plainly(size: Size, symbols: &Symbols) -> bool {
    let mut digits = size.digits().iter();
    digits.all(|digit| symbols.on(size).symbol(digit).to_digit(10) == Some(size.worth(digit)))
}

impl Note {
    /// The width and height of a sample: three cells in a row.
    pub(crate) const SAMPLE: Point = Point::new(3.0 * CELL, CELL);

    pub(crate) fn plain(sentence: impl Into<String>) -> Self {
        Self {
            sentence: sentence.into(),
            sample: None,
        }
    }

    /// The rule.
    pub fn sentence(&self) -> &str {
        &self.sentence
    }

    /// A small SVG of what the rule draws, if words can't tell it. It follows the viewer's theme.
    pub fn sample_svg(&self) -> Option<String> {
        Some(svg::sample(self.sample.as_ref()?, Self::SAMPLE))
    }
}

/// The first line, token or tint of a clue, moved onto three cells in a row.
fn sample(shapes: &[Shape]) -> Option<Scene> {
    let strip = [0, 1, 2].map(|column| Cell::new(0, column));
    let course = shapes.iter().find_map(|shape| match shape {
        Shape::Line { cells, .. } | Shape::Arrow { cells } => Some(&cells[..]),
        _ => None,
    });
    let course = course.unwrap_or_default();
    let place = |cells: &[Cell]| match cells {
        [_, _, ..] => strip[..2].to_vec(),
        _ if cells.first() == course.first() => vec![strip[0]],
        _ if cells.first() == course.last() => vec![strip[2]],
        _ => vec![strip[1]],
    };
    let moved = shapes.iter().cloned().filter_map(|mut shape| {
        match &mut shape {
            Shape::Line { cells, .. } | Shape::Arrow { cells } => *cells = strip.to_vec(),
            Shape::Token { cells, .. } => *cells = place(cells),
            Shape::Shade { cells, .. } => *cells = vec![strip[1]],
            // Words can tell these.
            Shape::Mark { .. }
            | Shape::Chevron { .. }
            | Shape::Outline { .. }
            | Shape::Block { .. }
            | Shape::Diagonal { .. }
            | Shape::Outside { .. } => return None,
        }
        Some(shape)
    });
    let mut moved = Vec::from_iter(moved);
    moved.dedup();
    (!moved.is_empty()).then(|| grid::under(&Layers::of(moved), CELL))
}
