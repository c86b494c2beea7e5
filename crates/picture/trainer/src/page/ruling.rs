//! The lines and shades of a grid, and the marks of rules that the reader doesn't know.

use pencilmark_picture::training::Edge;
use tiny_skia::StrokeDash;

use super::{Page, SIDE, cells, index, within};
use crate::canvas::{Ink, place};

impl Page<'_> {
    pub(super) fn shade(&mut self) {
        let share = if self.dice.chance(0.4) {
            self.dice.between(0.1, 0.6)
        } else {
            0.0
        };
        let depth = self.dice.between(0.05, 0.4);
        for cell in cells() {
            let paper = &mut self.papers[index(cell)];
            if self.dice.chance(share) {
                paper.grey += (self.ink.grey - paper.grey) * depth;
            }
            self.canvas
                .rectangle(within(cell, -0.02, -0.02), [1.04; 2], *paper);
            if !self.is_photo && self.dice.chance(0.02) {
                let highlight = self.ink.faded(self.dice.between(0.1, 0.35));
                self.canvas.disc(
                    within(cell, 0.5, 0.5),
                    self.dice.between(0.38, 0.48),
                    highlight,
                );
            }
        }
    }

    pub(super) fn rule(&mut self) {
        let thin = (
            self.dice.between(0.008, 0.04),
            self.ink.faded(self.dice.between(0.15, 1.3)),
        );
        let thick = (
            thin.0 + self.dice.between(0.005, 0.075),
            self.ink.faded(self.dice.between(0.6, 1.5)),
        );
        let (phase, is_jigsaw) = (self.dice.below(3), self.dice.chance(0.1));
        for line in 0..=SIDE {
            for (along, is_upright) in (0..SIDE).flat_map(|along| [(along, false), (along, true)]) {
                let is_thick = if is_jigsaw {
                    self.dice.chance(0.4)
                } else {
                    line % 3 == phase
                };
                let (width, ink) = if is_thick { thick } else { thin };
                let (mut start, mut size) =
                    ([along as f32, line as f32 - width / 2.0], [1.0, width]);
                if is_upright {
                    start.reverse();
                    size.reverse();
                }
                self.canvas.rectangle(start, size, ink);
            }
        }
    }

    /// For each cell, whether a line falls across it, and whether one rises.
    pub(super) fn diagonals(&mut self) -> Vec<[bool; 2]> {
        let share = if self.dice.chance(0.08) { 0.35 } else { 0.0 };
        let (width, ink) = (
            self.dice.between(0.015, 0.06),
            self.ink.faded(self.dice.between(0.25, 0.9)),
        );
        let dash = StrokeDash::new(vec![0.1, 0.07], 0.0).filter(|_| self.dice.chance(0.25));
        let mut draw = |cell, start: f32| {
            let is_drawn = self.dice.chance(share);
            if is_drawn {
                let ends = [within(cell, 0.0, start), within(cell, 1.0, 1.0 - start)];
                self.canvas.line(ends, width, dash.clone(), ink);
            }
            is_drawn
        };
        cells()
            .map(|cell| [draw(cell, 0.0), draw(cell, 1.0)])
            .collect()
    }

    /// On a `share` of the pages, draws dots, letters or lines on some edges, and returns those.
    pub(super) fn mark(&mut self, share: f32) -> Vec<Edge> {
        if !self.is_sharp || !self.dice.chance(share) {
            return Vec::new();
        }
        let marked = Vec::from_iter(Edge::all(SIDE).filter(|_| self.dice.chance(0.3)));
        let (kind, size) = (self.dice.below(5), self.dice.between(0.09, 0.16));
        let band = Ink::solid(
            self.papers[0].grey
                + (self.ink.grey - self.papers[0].grey) * self.dice.between(0.18, 0.6),
        );
        for edge in &marked {
            let ends = [edge.before, edge.after].map(|cell| within(cell, 0.5, 0.5));
            let middle = [0, 1].map(|axis| ends[0][axis].midpoint(ends[1][axis]));
            match kind {
                0 => {
                    self.canvas.disc(middle, size, self.ink);
                    if self.dice.chance(0.6) {
                        self.canvas.disc(middle, size - 0.025, self.papers[0]);
                    }
                }
                1 => {
                    let letter = self
                        .dice
                        .pick(&self.stock.fonts)
                        .outline(self.dice.pick::<&str>(&["X", "V"]));
                    self.canvas
                        .fill(&letter, place(middle, 2.0 * size), self.ink);
                }
                2 => self
                    .canvas
                    .line(ends, 0.35 * size, None, self.ink.faded(0.6)),
                _ => self.canvas.line(ends, size * (kind - 2) as f32, None, band),
            }
        }
        marked
    }
}
