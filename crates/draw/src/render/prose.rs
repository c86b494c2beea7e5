//! Sets words in lines, and stacks the lines in blocks.

use textwrap::core::Fragment;
use textwrap::wrap_algorithms::wrap_first_fit;

use super::Note;
use super::scene::{Align, Point, Scene, Type};

/// From one baseline to the next, as a share of the size of the type.
const LEADING: f32 = 1.4;

/// A part of a page, with its top left corner at the origin.
#[derive(Clone, Default)]
pub(crate) struct Block {
    pub(crate) scene: Scene,
    pub(crate) height: f32,
}

impl Block {
    pub(crate) fn gap(height: f32) -> Self {
        let scene = Scene::default();
        Self { scene, height }
    }

    pub(crate) fn stack(blocks: impl IntoIterator<Item = Self>) -> Self {
        blocks.into_iter().fold(Self::default(), Self::then)
    }

    /// With `next` below it.
    pub(crate) fn then(mut self, next: Self) -> Self {
        let below = Point::new(0.0, self.height);
        self.scene.add(next.scene.placed(below, 1.0));
        self.height += next.height;
        self
    }
}

/// A cautious measure for an SVG, whose font is the viewer's to choose.
pub(super) struct AnyFont;

impl Measure for AnyFont {
    fn width(&self, text: &str, style: Type) -> f32 {
        let letter = if style.is_bold { 0.62 } else { 0.54 };
        text.chars().count() as f32 * letter * style.size
    }
}

/// Whatever knows the width of a text can set it.
pub(crate) trait Measure {
    fn width(&self, text: &str, style: Type) -> f32;

    /// `text`, cut short with an ellipsis if it is wider than `room`.
    fn fit(&self, text: &str, style: Type, room: f32) -> String {
        if self.width(text, style) <= room {
            return text.into();
        }
        let mut left = room - self.width("…", style);
        let fits = |character: &char| {
            left -= self.width(&character.to_string(), style);
            left >= 0.0
        };
        text.chars().take_while(fits).chain(['…']).collect()
    }

    fn lines(&self, text: &str, style: Type, room: f32) -> Vec<String> {
        let piece = |text| Piece {
            text,
            width: self.width(str::trim_end(text), style),
            space: self.width(&text[text.trim_end().len()..], style),
        };
        // A word that is wider than a line can break anywhere.
        let is_gap = |it: char| it.is_whitespace() && !matches!(it, '\u{a0}' | '\u{202f}');
        let pieces = text.split_inclusive(is_gap).flat_map(|word| {
            let is_wide = piece(word).width > room;
            word.split_inclusive(move |_| is_wide).map(piece)
        });
        let pieces: Vec<Piece<'_>> = pieces.collect();
        let join = |line: &[Piece<'_>]| String::from_iter(line.iter().map(|piece| piece.text));
        let lines = wrap_first_fit(&pieces, &[room.into()]).into_iter();
        let lines = lines.map(|line| join(line).trim().to_owned());
        lines.filter(|line| !line.is_empty()).collect()
    }

    fn paragraph(&self, text: &str, style: Type, room: f32) -> Block {
        self.excerpt(text, style, room, usize::MAX)
    }

    /// A paragraph that is cut short after `most_lines`.
    fn excerpt(&self, text: &str, style: Type, room: f32, most_lines: usize) -> Block {
        let mut lines = self.lines(text, style, room);
        if lines.len() > most_lines {
            let rest = lines.split_off(most_lines - 1).join(" ");
            lines.push(self.fit(&rest, style, room));
        }
        let style = match (style.align, runs_leftward(text)) {
            (Align::Start, true) => style.aligned(Align::End),
            _ => style,
        };
        if runs_leftward(text) {
            // Each line keeps the paragraph's direction, whatever it starts with.
            lines = Vec::from_iter(lines.iter().map(|line| format!("\u{202b}{line}\u{202c}")));
        }
        let mut block = Block::default();
        for line in lines {
            let baseline = Point::new(room * style.align.share(), block.height + style.size);
            block.scene.write(line, baseline, style);
            block.height += style.size * LEADING;
        }
        block
    }

    /// Rules, a block each, with the sample of any clue to the left of its sentence.
    fn notes(&self, notes: &[Note], size: f32, room: f32) -> Vec<Block> {
        let scale = size * 1.8 / Note::SAMPLE.y;
        let block = |note: &Note| {
            let Some(sample) = &note.sample else {
                let words = self.paragraph(note.sentence(), Type::new(size), room);
                return words.then(Block::gap(size * 0.4));
            };
            let indent = Note::SAMPLE.x * scale + size * 0.7;
            let words = self.paragraph(note.sentence(), Type::new(size), room - indent);
            let height = words.height.max(Note::SAMPLE.y * scale);
            let level_with = |own: f32| (height - own) / 2.0;

            let corner = Point::new(0.0, level_with(Note::SAMPLE.y * scale));
            let mut scene = sample.clone().placed(corner, scale);
            let start = Point::new(indent, level_with(words.height));
            scene.add(words.scene.placed(start, 1.0));
            Block { scene, height }.then(Block::gap(size * 0.4))
        };
        notes.iter().map(block).collect()
    }
}

/// Whether its first letter is of Hebrew, Arabic or a neighbour of theirs in Unicode.
fn runs_leftward(text: &str) -> bool {
    let first = text.chars().find(|it| it.is_alphabetic());
    matches!(
        first,
        Some('\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
    )
}

/// What a line never breaks in, with the space after it.
#[derive(Debug)]
struct Piece<'a> {
    text: &'a str,
    width: f32,
    space: f32,
}

impl Fragment for Piece<'_> {
    fn width(&self) -> f64 {
        self.width.into()
    }

    fn whitespace_width(&self) -> f64 {
        self.space.into()
    }

    fn penalty_width(&self) -> f64 {
        0.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_words_are_split_and_a_cut_is_marked() {
        let style = Type::new(10.0);
        let room = AnyFont.width("12345", style) + 1.0;
        assert_eq!(
            AnyFont.lines("a bb ccccccc d", style, room),
            ["a bb", "ccccc", "cc d"]
        );
        assert_eq!(AnyFont.fit("ccccccc d", style, room), "cccc…");
    }
}
