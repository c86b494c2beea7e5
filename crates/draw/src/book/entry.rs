//! A grid with the words around it. A problem makes one entry as a puzzle, and one as a solution.

use pencilmark_core::Solution;

use super::compositor::Compositor;
use super::{Book, Problem};
use crate::render::grid::{CELL, Grid};
use crate::render::legend::{Note, is_familiar, legend_in};
use crate::render::prose::{Block, Measure};

/// The least side of a cell, in points, at which a cage's sum or a dot can be made out.
const CELL_FOR_CLUES: f32 = 27.0;

#[derive(Clone)]
pub(super) struct Entry<'a> {
    /// From 1.
    pub(super) number: usize,
    pub(super) problem: &'a Problem,
    pub(super) grid: Grid<'a>,
    /// The digits to fill in, at the back of the book.
    pub(super) solution: Option<&'a Solution>,
    /// The rules that are spelt out below the grid.
    pub(super) notes: Vec<Note>,
}

/// The puzzles of `book`, and the rules for its rules page: those that hold for them all.
pub(super) fn puzzles(book: &Book) -> (Vec<Entry<'_>>, Vec<Note>) {
    let entry = |(problem, number)| Entry::puzzle(book, problem, number);
    let mut entries: Vec<Entry<'_>> = book.problems.iter().zip(1..).map(entry).collect();
    if !book.has_front_matter {
        for entry in &mut entries {
            if is_familiar(&entry.problem.puzzle, &entry.grid.symbols) {
                entry.notes.clear();
            }
        }
        return (entries, Vec::new());
    }
    let lists =
        |notes: &[Note], note: &Note| notes.iter().any(|it| it.sentence() == note.sentence());
    let mut shared = Vec::from_iter(entries.first().into_iter().flat_map(|it| it.notes.clone()));
    shared.retain(|note| entries.iter().all(|entry| lists(&entry.notes, note)));
    for entry in &mut entries {
        entry.notes.retain(|note| !lists(&shared, note));
    }
    (entries, shared)
}

impl<'a> Entry<'a> {
    fn puzzle(book: &Book, problem: &'a Problem, number: usize) -> Self {
        let symbols = Some(&problem.symbols).filter(|own| book.font.can_print(&own.to_string()));
        let symbols = symbols.cloned().unwrap_or_default();
        let mut notes = legend_in(book.palette, &problem.puzzle, &symbols);
        let setter = problem.puzzle.source().and_then(|it| it.setter.as_ref());
        notes.extend(setter.map(|name| Note::plain(format!("Set by {name}."))));
        if problem.had_fog {
            notes.push(Note::plain(
                "This puzzle was set for play in fog. Here every clue shows.",
            ));
        }
        Self {
            number,
            problem,
            grid: Grid::new(&problem.puzzle, &symbols, book.palette),
            solution: None,
            notes,
        }
    }

    /// The same problem at the back of the book, if it has a solution.
    pub(super) fn solved(&self) -> Option<Self> {
        Some(Self {
            solution: Some(self.problem.solution.as_ref()?),
            notes: Vec::new(),
            grid: self.grid.clone().without_small_print(),
            ..self.clone()
        })
    }

    /// The side of a cell in points, if the grid and its outside clues fill a square this wide.
    pub(super) fn cell(&self, length: f32) -> f32 {
        let span = self.grid.span();
        CELL * length / span.x.max(span.y)
    }

    /// The least side of a cell, in points, that serves a reader well.
    pub(super) fn least_cell(&self, is_large_print: bool) -> f32 {
        let is_crowded = self.grid.has_small_print() || self.problem.puzzle.has_marks();
        match (self.solution, is_large_print) {
            (Some(_), false) => 12.0,
            (Some(_), true) => 25.0,
            (None, false) if is_crowded => CELL_FOR_CLUES,
            (None, false) => 23.0,
            (None, true) if is_crowded => 2.0 * CELL_FOR_CLUES,
            (None, true) => 40.0,
        }
    }

    pub(super) fn heading_size(&self, compositor: &Compositor<'_>) -> f32 {
        match self.solution {
            Some(_) => compositor.small_size,
            None => compositor.text_size,
        }
    }

    /// The room above the grid for its number.
    pub(super) fn above(&self, compositor: &Compositor<'_>) -> f32 {
        self.heading_size(compositor) * 1.5
    }

    /// The rules below a grid this wide.
    pub(super) fn below(&self, compositor: &Compositor<'_>, length: f32) -> Block {
        let size = compositor.small_size;
        let gap = if self.notes.is_empty() { 0.0 } else { 0.6 };
        Block::gap(gap * size).then(Block::stack(compositor.notes(&self.notes, size, length)))
    }
}
