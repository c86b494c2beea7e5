//! Cuts a book into sections: its chapters, or else its grades.

use pencilmark_core::{Grade, say};

use super::Book;
use super::chapter::Layout;
use super::entry::Entry;
use super::kind::{self, Kind};
use crate::render::legend::is_familiar;

/// Grades get a page for their heading only if they have at least this many puzzles on average.
const WORTH_A_DIVIDER: usize = 10;

/// All of a book that its pages don't change.
pub(super) struct Outline<'a> {
    pub(super) sections: Vec<Section<'a>>,
    /// There are none in a handout, whose puzzles have their rules below them.
    pub(super) kinds: Vec<Kind>,
    pub(super) has_dividers: bool,
}

pub(super) struct Section<'a> {
    pub(super) name: String,
    pub(super) entries: Vec<Entry<'a>>,
}

impl<'a> Outline<'a> {
    pub(super) fn of(book: &'a Book) -> Self {
        let mut entries = Vec::from_iter((0..book.len()).map(|at| Entry::puzzle(book, at)));
        let mut kinds = Vec::new();
        if book.is_handout() {
            for entry in &mut entries {
                entry.is_named = !entry.problem.puzzle.rules().is_plain();
                if is_familiar(&entry.problem.puzzle, &entry.grid.symbols) {
                    entry.notes.clear();
                }
            }
        } else {
            kinds = kind::gather(book, &mut entries);
        }
        let mut sections = sections(book, &entries);
        for Section { entries, .. } in &mut sections {
            let is_mixed = entries.iter().any(|entry| entry.kind != entries[0].kind);
            (entries.iter_mut()).for_each(|entry| entry.is_named |= is_mixed && !book.is_handout());
        }
        let are_long = sections.len() > 1 && book.len() >= WORTH_A_DIVIDER * sections.len();
        Self {
            sections,
            kinds,
            has_dividers: are_long || !book.chapters.is_empty(),
        }
    }

    pub(super) fn entries(&self) -> impl Iterator<Item = &Entry<'a>> + Clone {
        self.sections.iter().flat_map(|section| &section.entries)
    }
}

fn sections<'a>(book: &'a Book, entries: &[Entry<'a>]) -> Vec<Section<'a>> {
    let grades = entries.iter().map(|entry| entry.problem.grade);
    let is_graded = book.has_front_matter
        && book.chapters.is_empty()
        && grades.clone().is_sorted()
        && grades.min().flatten().is_some();
    let place = |entry: &Entry<'_>| (entry.chapter, entry.problem.grade.filter(|_| is_graded));
    let name = |place: (Option<usize>, Option<Grade>)| match place {
        (Some(chapter), _) => book.chapters[chapter].1.title.clone(),
        (None, Some(grade)) => say!(&book.language, "grade", grade = grade.id()),
        (None, None) => say!(&book.language, "puzzles"),
    };
    let section = |entries: &[Entry<'a>]| Section {
        name: name(place(&entries[0])),
        entries: entries.to_vec(),
    };
    let chunks = entries.chunk_by(|one, next| place(one) == place(next));
    chunks.map(section).collect()
}

impl Section<'_> {
    pub(super) fn layout(&self) -> Layout {
        self.entries[0].layout
    }

    pub(super) fn has(&self, kind: &Kind) -> bool {
        (self.entries.iter()).any(|entry| entry.kind.text == kind.name)
    }
}
