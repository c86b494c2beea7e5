//! What is written in each cell, and the legend that explains it.

use std::collections::BTreeSet;

use anstyle::{AnsiColor, Style};
use pencilmark_core::{Candidate, Cell, Digit, DigitSet};
use unicode_width::UnicodeWidthChar;

use super::frame::WIDTH;
use super::highlight::Sign;
use super::{TextGrid, rules};

const BLANK: char = '·';
const TINTED_BLANK: char = '░';

#[derive(Clone, Copy)]
pub(super) struct Glyph {
    pub(super) character: char,
    pub(super) style: Style,
}

impl Glyph {
    fn new(character: char, style: Style) -> Self {
        Self { character, style }
    }

    pub(super) fn width(&self) -> usize {
        self.character.width().unwrap_or(0)
    }
}

impl From<Sign> for Glyph {
    fn from(sign: Sign) -> Self {
        Self::new(sign.character(), sign.style())
    }
}

pub(super) struct Content {
    pub(super) glyphs: Vec<Glyph>,
    /// It follows the glyphs, in a space that every cell keeps for it.
    pub(super) sign: Option<Sign>,
}

impl TextGrid<'_> {
    pub(super) fn content(&self, cell: Cell) -> Content {
        if !self.position.size().contains(cell) {
            let glyphs = self
                .walls
                .in_hole(cell)
                .chars()
                .map(|own| Glyph::new(own, Style::new()))
                .collect();
            return Content { glyphs, sign: None };
        }
        let is_entry =
            self.position.digit(cell).is_some() && self.position.puzzle().given(cell).is_none();
        let sign = self.highlights.signs.get(&cell).copied();
        let sign = sign.or(is_entry.then_some(Sign::Entered));
        let placed = digits_in(cell, &self.highlights.placements).first();
        let mut glyphs = match self.position.digit(cell).or(placed) {
            Some(digit) => vec![self.filled(cell, digit, sign)],
            None => self.empty(cell),
        };
        for Glyph { style, .. } in &mut glyphs {
            if self.highlights.focus.contains(&cell) {
                *style = style.invert();
            }
            if self.walls.is_tinted(cell) {
                *style = style.underline();
            }
        }
        Content { glyphs, sign }
    }

    fn filled(&self, cell: Cell, digit: Digit, sign: Option<Sign>) -> Glyph {
        let style = sign.map_or(Style::new().bold(), Sign::style);
        let style = match sign {
            Some(Sign::Reason) => self.highlights.cells.get(&cell).copied().unwrap_or(style),
            _ => style,
        };
        Glyph::new(self.symbols.symbol(digit), style)
    }

    fn empty(&self, cell: Cell) -> Vec<Glyph> {
        let plain = match self.highlights.cells.get(&cell) {
            Some(&style) => style,
            None if self.highlights.shaded.contains(&cell) => AnsiColor::Yellow.on_default(),
            None => Style::new().dimmed(),
        };
        let note = |digit| {
            let style = self.highlights.candidates.get(&Candidate::new(cell, digit));
            Glyph::new(self.symbols.symbol(digit), style.copied().unwrap_or(plain))
        };
        let gone = digits_in(cell, &self.highlights.eliminations);
        let mut glyphs: Vec<Glyph> = (self.notes[cell.index()] - gone).iter().map(note).collect();
        let corner_marks = self.corner_marks[cell.index()];
        for (sign, digits) in [(Sign::Corner, corner_marks), (Sign::Eliminated, gone)] {
            let glyph = |digit| Glyph::new(self.symbols.symbol(digit), sign.style());
            if !digits.is_empty() {
                glyphs.push(sign.into());
                glyphs.extend(digits.iter().map(glyph));
            }
        }
        match glyphs[..] {
            [] if self.highlights.signs.get(&cell) == Some(&Sign::Fog) => {
                vec![Glyph::new(Sign::Fog.character(), Sign::Fog.style())]
            }
            [] if self.walls.is_tinted(cell) => vec![Glyph::new(TINTED_BLANK, plain)],
            [] => vec![Glyph::new(BLANK, plain)],
            // Alone, it would pass for a given.
            [lone] => vec![Glyph::new('(', plain), lone, Glyph::new(')', plain)],
            _ => glyphs,
        }
    }

    /// Explains the signs that were used, after the rules.
    pub(super) fn legend(&self, contents: &[Content]) -> Vec<String> {
        let mut signs: BTreeSet<Sign> =
            contents.iter().filter_map(|content| content.sign).collect();
        if !self.highlights.eliminations.is_empty() {
            signs.insert(Sign::Eliminated);
        }
        if self.corner_marks.iter().any(|marks| !marks.is_empty()) {
            signs.insert(Sign::Corner);
        }
        let explain = |sign: Sign| {
            let style = sign.style();
            format!("{style}{}{style:#} {sign}", sign.character())
        };
        let keys = Vec::from_iter(signs.into_iter().map(explain)).join("  ");

        let indent = " ".repeat(self.position.size().rows().to_string().len() + 1);
        let hanging = format!("{indent}  ");
        let options = textwrap::Options::new(WIDTH)
            .initial_indent(&indent)
            .subsequent_indent(&hanging);
        let lines = rules::paragraphs(&self.walls).into_iter();
        let unknowns = self
            .position
            .unknowns_in_words()
            .into_iter()
            .map(|own| own + ".");
        let lines = lines
            .chain(self.drawings.iter().cloned())
            .chain(unknowns)
            .chain([keys]);
        let lines = lines.filter(|line| !line.is_empty());
        lines.map(|line| textwrap::fill(&line, &options)).collect()
    }
}

fn digits_in(cell: Cell, candidates: &[Candidate]) -> DigitSet {
    let here = candidates.iter().filter(|candidate| candidate.cell == cell);
    here.map(|candidate| candidate.digit).collect()
}
