//! Scenes as the pages of a PDF, whose points are the scenes' units.

mod content;
mod subset;

use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::{Filter, Name, Pdf, Rect, Ref, TextStr};

use super::Typesetter;
use crate::render::scene::{Palette, Point, Scene};
use subset::Subsets;

pub(crate) struct Document<'a> {
    pdf: Pdf,
    next: Ref,
    tree: Ref,
    /// The width and height of a page.
    size: Point,
    palette: Palette,
    subsets: Subsets<'a>,
    pages: Vec<Ref>,
    bookmarks: Vec<(String, Ref)>,
}

impl<'a> Document<'a> {
    pub(crate) fn new(size: Point, palette: Palette, typesetter: &'a Typesetter<'a>) -> Self {
        let mut next = Ref::new(1);
        Self {
            pdf: Pdf::new(),
            tree: next.bump(),
            next,
            size,
            palette,
            subsets: Subsets::new(typesetter),
            pages: Vec::new(),
            bookmarks: Vec::new(),
        }
    }

    /// Adds a page, which a viewer lists as `bookmark` if there is one.
    pub(crate) fn add_page(&mut self, scene: &Scene, bookmark: Option<&str>) {
        let (page, contents) = (self.next.bump(), self.next.bump());
        self.pdf.page(page).parent(self.tree).contents(contents);
        let drawing = content::of(scene, self.size.y, self.palette, &mut self.subsets);
        self.pdf
            .stream(contents, &compressed(&drawing))
            .filter(Filter::FlateDecode);
        self.pages.push(page);
        self.bookmarks
            .extend(bookmark.map(|name| (name.to_owned(), page)));
    }

    /// Says whose it is, for a viewer's title bar.
    pub(crate) fn describe(&mut self, title: &str, author: &str) {
        self.pdf
            .document_info(self.next.bump())
            .title(TextStr(title))
            .author(TextStr(author))
            .producer(TextStr("Pencilmark"));
    }

    pub(crate) fn finish(mut self) -> Vec<u8> {
        // Viewers refuse a file with no page.
        if self.pages.is_empty() {
            self.add_page(&Scene::default(), None);
        }
        let fonts = self.subsets.embed(&mut self.pdf, &mut self.next);
        let outline = self.write_bookmarks();
        self.pdf
            .pages(self.tree)
            .count(self.pages.len() as i32)
            .kids(self.pages)
            .media_box(Rect::new(0.0, 0.0, self.size.x, self.size.y))
            .resources()
            .fonts()
            .pairs(fonts.iter().map(|(name, id)| (Name(name.as_bytes()), *id)));
        self.pdf
            .catalog(self.next.bump())
            .pages(self.tree)
            .pairs(outline.map(|id| (Name(b"Outlines"), id)));
        self.pdf.finish()
    }

    fn write_bookmarks(&mut self) -> Option<Ref> {
        let ids: Vec<Ref> = self.bookmarks.iter().map(|_| self.next.bump()).collect();
        let (&first, &last, outline) = (ids.first()?, ids.last()?, self.next.bump());
        for (at, (name, page)) in self.bookmarks.iter().enumerate() {
            let mut item = self.pdf.outline_item(ids[at]);
            item.title(TextStr(name)).parent(outline);
            if at > 0 {
                item.prev(ids[at - 1]);
            }
            if let Some(&next) = ids.get(at + 1) {
                item.next(next);
            }
            item.dest().page(*page).fit();
        }
        let mut list = self.pdf.outline(outline);
        list.first(first).last(last).count(ids.len() as i32);
        Some(outline)
    }
}

fn compressed(bytes: &[u8]) -> Vec<u8> {
    compress_to_vec_zlib(bytes, 6)
}
