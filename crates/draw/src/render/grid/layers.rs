//! The shapes of the rules, sorted by who draws them. A new [`Shape`] must find its place here.

use std::collections::BTreeMap;

use pencilmark_core::Cell;
use pencilmark_core::clues::{Ink, Shape, Stroke, Token};

use super::marks::Mark;
use super::outside::Outside;

#[derive(Clone, Default)]
pub(crate) struct Layers {
    pub(super) tints: Vec<(Vec<Cell>, Ink)>,
    pub(super) tokens: Vec<(Vec<Cell>, Token, Ink)>,
    pub(super) lines: Vec<(Vec<Cell>, Ink, Stroke)>,
    pub(super) arrows: Vec<Vec<Cell>>,
    /// Whether each rises.
    pub(super) diagonals: Vec<bool>,
    pub(super) cages: Vec<(Vec<Cell>, String)>,
    pub(super) blocks: Vec<(Vec<Cell>, String)>,
    /// By the cells around them, in reading order.
    pub(super) marks: BTreeMap<Vec<Cell>, Vec<Mark>>,
    pub(super) outside: Vec<Outside>,
    /// Those that stand inside the frame, as Kakuro's do.
    pub(super) in_holes: Vec<Outside>,
    /// Whether each cell is a square of its own, with the signs in the gaps, as in Futoshiki.
    pub(super) stands_apart: bool,
}

impl Layers {
    pub(crate) fn of(shapes: Vec<Shape>) -> Self {
        let mut layers = Self::default();
        for shape in shapes {
            match shape {
                Shape::Shade { cells, ink } => layers.tints.push((cells, ink)),
                Shape::Token { cells, token, ink } => layers.tokens.push((cells, token, ink)),
                Shape::Line { cells, ink, stroke } => layers.lines.push((cells, ink, stroke)),
                Shape::Arrow { cells } => layers.arrows.push(cells),
                Shape::Diagonal { is_rising } => layers.diagonals.push(is_rising),
                Shape::Outline { cells, text } => layers.cages.push((cells, text)),
                Shape::Block { cells, text } => layers.blocks.push((cells, text)),
                Shape::Mark { cells, dot, text } => layers.mark(cells, Mark::Dot(dot, text)),
                Shape::Chevron { larger, smaller } => {
                    layers.mark(vec![larger, smaller], Mark::Towards(smaller));
                }
                Shape::Outside {
                    cell,
                    step,
                    text,
                    frame,
                } => {
                    layers.outside.push(Outside::new(cell, step, text, frame));
                }
            }
        }
        // Where lines share their way, the thinner must lie on top.
        layers.lines.sort_by_key(|(.., stroke)| match stroke {
            Stroke::Broad => 0,
            Stroke::Thin | Stroke::Barred | Stroke::Wavy => 2,
            _ => 1,
        });
        layers
    }

    pub(super) fn has_corner_text(&self) -> bool {
        !self.cages.is_empty() || !self.blocks.is_empty()
    }

    fn mark(&mut self, mut cells: Vec<Cell>, mark: Mark) {
        cells.sort_unstable();
        let here = self.marks.entry(cells).or_default();
        if !here.contains(&mark) {
            here.push(mark);
        }
    }
}
