//! Sets words in lines, and stacks the lines in blocks.

use textwrap::core::Fragment;
use textwrap::wrap_algorithms::wrap_first_fit;

use super::Book;
use crate::render::Note;
use crate::render::print::Typesetter;
use crate::render::scene::{Align, Point, Scene, Type};

/// From one baseline to the next, as a share of the size of the type.
pub(super) const LEADING: f32 = 1.4;

/// A part of a page, with its top left corner at the origin.
#[derive(Clone, Default)]
pub(super) struct Block {
    pub(super) scene: Scene,
    pub(super) height: f32,
}

impl Block {
    pub(super) fn gap(height: f32) -> Self {
        let scene = Scene::default();
        Self { scene, height }
    }

    /// With `next` below it.
    pub(super) fn then(mut self, next: Self) -> Self {
        let below = Point::new(0.0, self.height);
        self.scene.add(next.scene.placed(below, 1.0));
        self.height += next.height;
        self
    }
}

/// Stacks `blocks` on as many pages of this height as they need.
pub(super) fn paginate(blocks: impl IntoIterator<Item = Block>, height: f32) -> Vec<Scene> {
    let mut pages: Vec<Block> = Vec::new();
    for block in blocks {
        let open = pages.pop_if(|page| page.height + block.height <= height);
        pages.push(open.unwrap_or_default().then(block));
    }
    pages.into_iter().map(|page| page.scene).collect()
}

pub(super) struct Compositor<'a> {
    pub(super) typesetter: Typesetter<'a>,
    /// The sizes of paragraphs, and of what stands around a grid and at the edges of a page.
    pub(super) text_size: f32,
    pub(super) small_size: f32,
}

impl<'a> Compositor<'a> {
    pub(super) fn new(book: &'a Book) -> Self {
        let (text_size, small_size) = if book.is_large_print {
            (18.0, 16.0)
        } else {
            (11.0, 8.5)
        };
        Self {
            typesetter: Typesetter::new(&book.font),
            text_size,
            small_size,
        }
    }

    pub(super) fn width(&self, text: &str, style: Type) -> f32 {
        self.typesetter.width(text, style)
    }

    /// `text`, cut short with an ellipsis if it is wider than `room`.
    pub(super) fn fit(&self, text: &str, style: Type, room: f32) -> String {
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

    pub(super) fn lines(&self, text: &str, style: Type, room: f32) -> Vec<String> {
        let piece = |text| Piece {
            text,
            width: self.width(str::trim_end(text), style),
            space: self.width(&text[text.trim_end().len()..], style),
        };
        // A word that is wider than a line can break anywhere.
        let pieces = text.split_inclusive(char::is_whitespace).flat_map(|word| {
            let is_wide = piece(word).width > room;
            word.split_inclusive(move |_| is_wide).map(piece)
        });
        let pieces: Vec<Piece<'_>> = pieces.collect();
        let join = |line: &[Piece<'_>]| String::from_iter(line.iter().map(|piece| piece.text));
        let lines = wrap_first_fit(&pieces, &[room.into()]).into_iter();
        let lines = lines.map(|line| join(line).trim().to_owned());
        lines.filter(|line| !line.is_empty()).collect()
    }

    pub(super) fn paragraph(&self, text: &str, style: Type, room: f32) -> Block {
        let x = match style.align {
            Align::Start => 0.0,
            Align::Middle => room / 2.0,
            Align::End => room,
        };
        let mut block = Block::default();
        for line in self.lines(text, style, room) {
            let baseline = Point::new(x, block.height + style.size);
            block.scene.write(line, baseline, style);
            block.height += style.size * LEADING;
        }
        block
    }

    /// Rules, a block each, with the sample of any clue to the left of its sentence.
    pub(super) fn notes(&self, notes: &[Note], size: f32, room: f32) -> Vec<Block> {
        let scale = Note::scale_beside(size);
        let block = |note: &Note| {
            let Some(sample) = note.sample() else {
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
