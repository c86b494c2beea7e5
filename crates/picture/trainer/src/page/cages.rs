//! Killer cages and their sums.

use pencilmark_core::Cell;
use pencilmark_picture::training::Edge;
use tiny_skia::StrokeDash;

use super::{Page, SIDE, cells, index, within};
use crate::canvas::place;

pub(super) struct Cages {
    /// The cage of each cell, if it is in one.
    names: Vec<Option<usize>>,
    pub(super) sums: Vec<Option<usize>>,
}

impl Cages {
    /// Whether `cell` is in a cage that does not go on to `next`.
    pub(super) fn ends(&self, cell: Cell, next: Option<Cell>) -> bool {
        let name = self.names[index(cell)];
        name.is_some() && next.is_none_or(|next| self.names[index(next)] != name)
    }
}

impl Page<'_> {
    /// Draws cages: small ones if there should be `many_sums`.
    pub(super) fn cages(&mut self, many_sums: bool) -> Cages {
        let mut names = Vec::from_iter((0..SIDE * SIDE).map(Some));
        for edge in Edge::all(SIDE) {
            if self.dice.chance(if many_sums { 0.14 } else { 0.33 }) {
                let [kept, gone] = [edge.before, edge.after].map(|cell| names[index(cell)]);
                names
                    .iter_mut()
                    .filter(|name| **name == gone)
                    .for_each(|name| *name = kept);
            }
        }
        if self.dice.chance(0.25) {
            names
                .iter_mut()
                .for_each(|name| *name = name.filter(|name| name % 3 > 0));
        }
        let mut sum = |at: usize| {
            let is_first = names[at].is_some() && !names[..at].contains(&names[at]);
            let end = *self.dice.pick(&[9, 19, 29, 45, 45, 99]);
            is_first.then(|| 1 + self.dice.below(end))
        };
        let sums = (0..SIDE * SIDE).map(&mut sum).collect();
        let cages = Cages { names, sums };
        let inset = self.dice.between(0.055, 0.135);
        self.outline(&cages, inset);
        self.label(&cages, inset);
        cages
    }

    fn outline(&mut self, cages: &Cages, inset: f32) {
        let (width, ink) = (
            self.dice.between(0.01, 0.03),
            self.ink.faded(self.dice.between(0.45, 1.1)),
        );
        let dash = self.dice.between(0.02, 0.12);
        let pattern = vec![dash, dash * self.dice.between(0.5, 1.2)];
        let (is_solid, is_joined) = (self.dice.chance(0.1), self.dice.chance(0.8));
        for cell in cells() {
            let ends = |(down, across): (isize, isize)| {
                let step = |at: usize, by| at.checked_add_signed(by).filter(|&at| at < SIDE);
                let next = step(cell.row(), down).zip(step(cell.column(), across));
                cages.ends(cell, next.map(|(row, column)| Cell::new(row, column)))
            };
            let reach = |step| {
                if ends(step) || !is_joined {
                    inset
                } else {
                    -inset / 2.0
                }
            };
            let (left, right) = (reach((0, -1)), 1.0 - reach((0, 1)));
            let (top, bottom) = (reach((-1, 0)), 1.0 - reach((1, 0)));
            let sides = [
                ((-1, 0), [(left, top), (right, top)]),
                ((1, 0), [(left, bottom), (right, bottom)]),
                ((0, -1), [(left, top), (left, bottom)]),
                ((0, 1), [(right, top), (right, bottom)]),
            ];
            for (_, corners) in sides.into_iter().filter(|(step, _)| ends(*step)) {
                let dashes = StrokeDash::new(pattern.clone(), self.dice.between(0.0, dash));
                let corners = corners.map(|(across, down)| within(cell, across, down));
                self.canvas
                    .line(corners, width, dashes.filter(|_| !is_solid), ink);
            }
        }
    }

    fn label(&mut self, cages: &Cages, inset: f32) {
        let font = self.dice.pick(&self.stock.fonts);
        let (height, stretch) = (self.dice.between(0.125, 0.26), self.dice.between(0.85, 1.1));
        let [left, top] = [0, 1].map(|_| (inset + self.dice.around(0.075)).max(0.02));
        let (gap, has_gap) = (self.dice.between(0.005, 0.06), self.dice.chance(0.8));
        let ink = self.ink.faded(self.dice.between(0.65, 1.2));
        for cell in cells() {
            let Some(sum) = cages.sums[index(cell)] else {
                continue;
            };
            let text = font.outline(&sum.to_string());
            let width = text.bounds().width() * height * stretch;
            if has_gap {
                let start = [left, top].map(|at| at.min(inset - 0.02));
                let size = [left + width + gap - start[0], top + height + gap - start[1]];
                self.canvas.rectangle(
                    within(cell, start[0], start[1]),
                    size,
                    self.papers[index(cell)],
                );
            }
            let middle = within(cell, left + width / 2.0, top + height / 2.0);
            self.canvas
                .fill(&text, place(middle, height).pre_scale(stretch, 1.0), ink);
        }
    }
}
