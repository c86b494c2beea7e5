//! A grid with the words around it. A problem makes one entry as a puzzle, and one as a solution.

use pencilmark_core::{Solution, say};

use super::chapter::Layout;
use super::compositor::Compositor;
use super::naming::Name;
use super::{Book, Problem};
use crate::render::grid::{CELL, Grid};
use crate::render::legend::{Note, legend_in};
use crate::render::prose::{Block, Measure};

/// The least side of a cell, in points, at which a cage's sum or a dot can be made out.
const CELL_FOR_CLUES: f32 = 27.0;

#[derive(Clone)]
pub(super) struct Entry<'a> {
    pub(super) number: usize,
    /// Its place among the book's chapters, if it is in one.
    pub(super) chapter: Option<usize>,
    pub(super) layout: Layout,
    pub(super) kind: Name,
    /// Whether its kind is named above the grid.
    pub(super) is_named: bool,
    pub(super) problem: &'a Problem,
    pub(super) grid: Grid<'a>,
    /// The digits to fill in, at the back of the book.
    pub(super) solution: Option<&'a Solution>,
    /// The rules that are spelt out below the grid.
    pub(super) notes: Vec<Note>,
}

impl<'a> Entry<'a> {
    /// The problem in this place of `book`, from 0, with all its rules.
    pub(super) fn puzzle(book: &'a Book, at: usize) -> Self {
        let (problem, language) = (&book.problems[at], &book.language);
        let (puzzle, symbols) = (&problem.puzzle, &problem.symbols);
        let mut notes = legend_in(book.palette, language, puzzle, symbols);
        let setter = puzzle.source().and_then(|it| it.setter.as_deref());
        notes.extend(setter.map(|name| Note::plain(say!(language, "set-by", name))));
        if problem.had_fog {
            notes.push(Note::plain(say!(language, "fog-on-paper")));
        }
        let chapter = book.chapters.iter().rposition(|&(start, _)| start <= at);
        let layout = chapter.map(|at| book.chapters[at].1.layout);
        Self {
            number: book.skipped + at + 1,
            chapter,
            layout: layout.unwrap_or_default().within(book.layout),
            kind: Name::of(puzzle, language),
            is_named: false,
            problem,
            grid: Grid::new(puzzle, symbols, book.palette),
            solution: None,
            notes,
        }
    }

    /// The same problem at the back of the book, if it has a solution.
    pub(super) fn solved(&self) -> Option<Self> {
        Some(Self {
            solution: Some(self.problem.solution.as_ref()?),
            notes: Vec::new(),
            is_named: false,
            grid: self.grid.clone().without_small_print(),
            ..self.clone()
        })
    }

    /// The side of a cell in points, if the grid and its outside clues fill a square this wide.
    pub(super) fn cell(&self, length: f32) -> f32 {
        let span = self.grid.span();
        CELL * length / span.x.max(span.y)
    }

    /// The height of the grid in that square.
    pub(super) fn depth(&self, length: f32) -> f32 {
        self.grid.span().y * self.cell(length) / CELL
    }

    /// The least side of a cell, in points, that serves a reader well.
    pub(super) fn least_cell(&self) -> f32 {
        let is_crowded = self.grid.has_small_print() || self.problem.puzzle.has_marks();
        match (self.solution, self.layout.is_large_print) {
            // Two samurai then share a page, with digits of 7 points.
            (Some(_), false) if self.grid.extent() > 16.0 * CELL => 10.5,
            (Some(_), false) => 12.0,
            (Some(_), true) => 25.0,
            (None, false) if is_crowded => CELL_FOR_CLUES,
            (None, false) => 23.0,
            (None, true) if is_crowded => 2.0 * CELL_FOR_CLUES,
            (None, true) => 40.0,
        }
    }

    pub(super) fn heading_size(&self) -> f32 {
        match self.solution {
            Some(_) => self.layout.small_size(),
            None => self.layout.text_size(),
        }
    }

    /// The room above the grid for its number.
    pub(super) fn above(&self) -> f32 {
        self.heading_size() * 1.5
    }

    /// The rules below a grid this wide.
    pub(super) fn below(&self, compositor: &Compositor<'_>, length: f32) -> Block {
        let size = self.layout.small_size();
        let gap = if self.notes.is_empty() { 0.0 } else { 0.6 };
        Block::gap(gap * size).then(Block::stack(compositor.notes(&self.notes, size, length)))
    }
}
