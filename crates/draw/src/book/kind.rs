//! The kinds of puzzle in a book, and the rules that are stated once for each.

use std::collections::{BTreeSet, HashSet};

use pencilmark_core::say;

use super::Book;
use super::entry::Entry;
use crate::render::legend::sentence_of;
use crate::render::looks::Looks;
use crate::render::{Language, Note};

pub(super) struct Kind {
    pub(super) name: String,
    pub(super) rules: Vec<Note>,
}

/// The kinds of `entries`, in the order that they first come. Their rules no longer stand below the grids.
pub(super) fn gather(book: &Book, entries: &mut [Entry<'_>]) -> Vec<Kind> {
    let mut names = Vec::new();
    for entry in entries.iter() {
        if !names.contains(&entry.kind) {
            names.push(entry.kind.clone());
        }
    }
    let mut kinds = Vec::new();
    for name in &names {
        let alike = Vec::from_iter(entries.iter().filter(|entry| entry.kind == *name));
        let shared = shared(book, &alike, names.len() == 1);
        let mut rules = vec![Note::plain(task(&alike, &book.language))];
        rules.extend(shared.iter().cloned());
        rules.extend(name.about.clone().map(Note::plain));
        for entry in entries.iter_mut().filter(|entry| entry.kind == *name) {
            entry.notes.retain(|note| !lists(&shared, note));
        }
        let name = name.text.clone();
        kinds.push(Kind { name, rules });
    }
    kinds
}

fn lists(notes: &[Note], note: &Note) -> bool {
    notes.iter().any(|own| own.sentence() == note.sentence())
}

/// What is said once for all the puzzles of a kind.
///
/// The rule of a mark can be said though some puzzle lacks the mark. A rule with nothing to see
/// must hold in all. What only happens to be the same, such as a setter's name, stays with each
/// puzzle unless the book has no other kind.
fn shared(book: &Book, alike: &[&Entry<'_>], is_the_only_kind: bool) -> Vec<Note> {
    let (mut of_rules, mut of_marks) = (HashSet::new(), HashSet::new());
    for entry in alike {
        let puzzle = &entry.problem.puzzle;
        of_rules.extend(puzzle.rules().board_sentences(&book.language));
        let looks = Looks::of(puzzle, book.palette);
        for site in looks.other_sites().filter(|_| entry.kind.is_telling) {
            let is_seen = !site.cells().is_empty();
            let sentences = if is_seen {
                &mut of_marks
            } else {
                &mut of_rules
            };
            sentences.insert(sentence_of(site, book.palette, &book.language));
        }
    }
    let mut shared = Vec::new();
    for note in alike.iter().flat_map(|entry| &entry.notes) {
        let is_in_all = || alike.iter().all(|entry| lists(&entry.notes, note));
        let may_be_shared = is_the_only_kind || of_rules.contains(note.sentence());
        if !lists(&shared, note)
            && (of_marks.contains(note.sentence()) || (may_be_shared && is_in_all()))
        {
            shared.push(note.clone());
        }
    }
    shared
}

/// Any board but a square one states its digits itself.
fn task(alike: &[&Entry<'_>], language: &Language) -> String {
    let sizes = alike.iter().map(|entry| entry.problem.puzzle.size());
    let sides = BTreeSet::from_iter(sizes.clone().map(|size| size.side()));
    match Vec::from_iter(sides)[..] {
        _ if sizes.clone().any(|size| !size.is_square()) => say!(language, "task"),
        [highest @ ..=9] => say!(language, "task-up-to", highest),
        _ => say!(language, "task-by-rows"),
    }
}
