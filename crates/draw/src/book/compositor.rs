//! The type of a book.

use super::Book;
use crate::render::print::Typesetter;
use crate::render::prose::{Block, Measure};
use crate::render::scene::{Scene, Type};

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
}

impl Measure for Compositor<'_> {
    fn width(&self, text: &str, style: Type) -> f32 {
        self.typesetter.width(text, style)
    }
}
