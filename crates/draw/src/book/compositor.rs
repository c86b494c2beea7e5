//! The type of a book.

use super::Book;
use crate::render::print::Typesetter;
use crate::render::prose::{Block, Measure};
use crate::render::scene::{Scene, Type};

/// Stacks blocks on as many pages as they need.
pub(super) struct Galley {
    height: f32,
    pages: Vec<Block>,
}

impl Galley {
    /// For pages of this height.
    pub(super) fn new(height: f32) -> Self {
        let pages = Vec::new();
        Self { height, pages }
    }

    /// Adds `blocks`, on one page if any can hold them, and says on which they begin, from 0.
    pub(super) fn add(&mut self, blocks: impl IntoIterator<Item = Block>) -> usize {
        let mut blocks = Vec::from_iter(blocks);
        if blocks.iter().map(|block| block.height).sum::<f32>() <= self.height {
            blocks = vec![Block::stack(blocks)];
        }
        let mut first = None;
        for block in blocks {
            let open = (self.pages).pop_if(|page| page.height + block.height <= self.height);
            first.get_or_insert(self.pages.len());
            self.pages.push(open.unwrap_or_default().then(block));
        }
        first.unwrap_or_default()
    }

    pub(super) fn into_pages(self) -> impl Iterator<Item = Scene> {
        self.pages.into_iter().map(|page| page.scene)
    }
}

pub(super) struct Compositor<'a> {
    pub(super) typesetter: Typesetter<'a>,
}

impl<'a> Compositor<'a> {
    pub(super) fn new(book: &'a Book) -> Self {
        let typesetter = Typesetter::new(&book.font);
        Self { typesetter }
    }
}

impl Measure for Compositor<'_> {
    fn width(&self, text: &str, style: Type) -> f32 {
        self.typesetter.width(text, style)
    }
}
