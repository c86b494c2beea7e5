//! The rules in words, each with a sample of the line or the tint that it speaks of.

use pencilmark_core::clues::Shape;
use pencilmark_core::{Cell, Rules, Size, Symbols};

use super::grid::{self, CELL, Grid, Layers};
use super::scene::{Palette, Point, Scene, svg};

/// One rule of a [`legend`].
#[derive(Clone, Debug)]
pub struct Note {
    sentence: String,
    pub(super) sample: Option<Scene>,
}

/// The rules for a player, each once. Those that come with a sample are last.
///
/// ```
/// use pencilmark::{Rules, Size, Symbols};
///
/// let rules = Rules::builder(Size::CLASSIC).clue("thermo:r1c1,r1c2".parse()?).build()?;
/// let notes = pencilmark_draw::render::legend(&rules, &Symbols::default());
/// assert!(notes[1].sentence().contains("thermo") && notes[1].sample_svg().is_some());
/// # Ok::<(), pencilmark::RulesError>(())
/// ```
pub fn legend(rules: &Rules, symbols: &Symbols) -> Vec<Note> {
    legend_in(Palette::Screen, rules, symbols)
}

/// In black ink no sentence names a colour, and the samples show which grey is meant.
pub(crate) fn legend_in(palette: Palette, rules: &Rules, symbols: &Symbols) -> Vec<Note> {
    let mut notes = Vec::from_iter(rules.sentences().into_iter().take(1).map(Note::plain));
    if !is_spelt_plainly(rules.size(), symbols) {
        let digits = rules.size().digits().iter();
        let spelt = String::from_iter(digits.flat_map(|digit| [' ', symbols.symbol(digit)]));
        notes.push(Note::plain(format!("The digits are written{spelt}.")));
    }
    for site in rules.sites() {
        let sentence = match palette {
            Palette::Grey => site.in_grey().sentence(),
            Palette::Light | Palette::Dark | Palette::Screen => site.sentence(),
        };
        if notes.iter().all(|note| note.sentence != sentence) {
            let sample = sample(&site.shapes());
            notes.push(Note { sentence, sample });
        }
    }
    notes.sort_by_key(|note| note.sample.is_some());
    notes
}

/// Whether anybody knows the rules at a glance.
pub(crate) fn is_familiar(grid: &Grid<'_>) -> bool {
    grid.rules.is_plain() && is_spelt_plainly(grid.rules.size(), &grid.symbols)
}

fn is_spelt_plainly(size: Size, symbols: &Symbols) -> bool {
    let mut digits = size.digits().iter();
    digits.all(|digit| symbols.symbol(digit).to_digit(10) == Some(digit.value().into()))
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
            | Shape::Diagonal { .. }
            | Shape::Outside { .. } => return None,
        }
        Some(shape)
    });
    let mut moved = Vec::from_iter(moved);
    moved.dedup();
    (!moved.is_empty()).then(|| grid::under(&Layers::of(moved), CELL))
}
