//! The parts that a publisher cuts a book into, and how each is laid out.

/// How many puzzles share a page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PerPage {
    /// One, as wide as the page.
    One,
    /// One above another.
    Two,
    /// Two rows of two.
    #[default]
    Four,
    /// Three rows of two.
    Six,
}

/// A part of a [`Book`](super::Book), which opens with its title and the rules that are new in it.
#[derive(Clone, Debug)]
#[must_use]
pub struct Chapter {
    pub(super) title: String,
    pub(super) layout: Layout,
}

impl Chapter {
    /// A chapter that is laid out as its book is.
    pub fn new(title: impl Into<String>) -> Self {
        Self {
            title: title.into(),
            layout: Layout::default(),
        }
    }

    /// Sets how many of its puzzles share a page.
    pub fn with_per_page(mut self, per_page: PerPage) -> Self {
        self.layout.per_page = Some(per_page);
        self
    }

    /// Makes its grids, rules and solutions large.
    pub fn with_large_print(mut self) -> Self {
        self.layout.is_large_print = true;
        self
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Layout {
    pub(super) per_page: Option<PerPage>,
    pub(super) is_large_print: bool,
}

impl Layout {
    /// With what it leaves open taken from that of the `book`.
    pub(super) fn within(self, book: Self) -> Self {
        Self {
            per_page: self.per_page.or(book.per_page),
            is_large_print: self.is_large_print || book.is_large_print,
        }
    }

    /// The size of paragraphs.
    pub(super) fn text_size(self) -> f32 {
        if self.is_large_print { 18.0 } else { 11.0 }
    }

    /// The size of what stands around a grid, and at the edges of a page.
    pub(super) fn small_size(self) -> f32 {
        if self.is_large_print { 16.0 } else { 8.5 }
    }
}
