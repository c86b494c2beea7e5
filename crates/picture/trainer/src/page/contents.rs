//! What is printed, typed and written in the cells.

use pencilmark_core::Cell;
use pencilmark_picture::training::{BLANK, NOTES, SYMBOLS, TURNED};
use tiny_skia::Transform;

use super::{Page, cells, within};
use crate::canvas::{Ink, place};
use crate::fonts::Font;

#[derive(Clone, Copy)]
pub(super) struct Content {
    pub(super) class: usize,
    pub(super) is_handwritten: Option<bool>,
}

/// How the digits of one page are set and written.
struct Style<'a> {
    font: &'a Font,
    height: f32,
    stretch: f32,
    /// How far the ink spreads.
    spread: f32,
    middle: [f32; 2],
    pen: Ink,
    has_letters: bool,
    has_cages: bool,
}

impl Page<'_> {
    pub(super) fn fill(&mut self, has_cages: bool) -> Vec<Content> {
        let stray = if self.dice.chance(0.15) { 0.18 } else { 0.06 };
        let style = Style {
            font: self.dice.pick(&self.stock.fonts),
            height: self.dice.between(0.34, if has_cages { 0.66 } else { 0.74 }),
            stretch: 0.95 + self.dice.around(0.3),
            spread: self.dice.between(-0.08, 0.06),
            middle: [0, 1].map(|_| 0.5 + self.dice.around(stray)),
            pen: self.ink.faded(self.dice.between(0.35, 1.2)),
            has_letters: self.is_sharp && self.dice.chance(0.17),
            has_cages,
        };
        let written = if self.is_photo && self.dice.chance(0.6) {
            0.55
        } else {
            0.0
        };
        let noted = if self.dice.chance(if self.is_photo { 0.25 } else { 0.6 }) {
            0.65
        } else {
            0.0
        };
        let ghost = if self.is_photo && self.dice.chance(0.4) {
            self.dice.between(0.03, 0.16)
        } else {
            0.0
        };
        let mut fill = |cell| {
            self.blemish(cell, &style, ghost);
            if self.dice.chance(written) {
                return self.write(cell, &style);
            }
            if self.dice.chance(if has_cages { 0.3 } else { 0.66 }) {
                return self.print(cell, &style);
            }
            let has_notes = self.dice.chance(noted);
            match (has_notes, self.is_photo && self.dice.chance(0.85)) {
                (false, _) => {}
                (true, true) => self.write_notes(cell, &style),
                (true, false) => self.type_notes(cell, &style),
            }
            Content {
                class: if has_notes { NOTES } else { BLANK },
                is_handwritten: None,
            }
        };
        cells().map(&mut fill).collect()
    }

    fn print(&mut self, cell: Cell, style: &Style) -> Content {
        let is_any = style.has_letters && self.dice.chance(0.9);
        let mut class = if is_any {
            self.dice.below(SYMBOLS.len())
        } else {
            1 + self.dice.below(9)
        };
        let text = style.font.outline(SYMBOLS[class]);
        let height = style
            .height
            .min(0.8 / (text.bounds().width() * style.stretch));
        let middle = style.middle.map(|at| at + self.dice.around(0.025));
        let mut place =
            place(within(cell, middle[0], middle[1]), height).pre_rotate(self.dice.around(3.0));
        if !style.has_letters && self.dice.chance(0.1) {
            // On their heads, some digits are still digits.
            let is_reversible = [1, 6, 8, 9].contains(&class);
            let turns = *self.dice.pick::<f32>(if is_reversible {
                &[1.0, 3.0]
            } else {
                &[1.0, 2.0, 2.0, 3.0]
            });
            (place, class) = (place.pre_rotate(90.0 * turns), TURNED);
        }
        let place = place.pre_scale(style.stretch, 1.0);
        let ink = self.ink.faded(if self.dice.chance(0.25) {
            self.dice
                .between(if self.is_photo { 0.6 } else { 0.4 }, 1.0)
        } else {
            1.0
        });
        self.canvas.fill(&text, place, ink);
        if style.spread > 0.0 {
            self.canvas.trace(&text, place, style.spread, ink);
        }
        Content {
            class,
            is_handwritten: (class != TURNED).then_some(false),
        }
    }

    fn write(&mut self, cell: Cell, style: &Style) -> Content {
        if self.dice.chance(0.06) {
            self.write_notes(cell, style);
        }
        let digit = 1 + self.dice.below(9);
        let middle = within(
            cell,
            0.5 + self.dice.around(0.17),
            0.5 + self.dice.around(0.15),
        );
        let place = place(middle, self.dice.between(0.47, 0.9));
        self.stock
            .hands
            .write(&mut self.canvas, digit, place, style.pen, self.dice);
        Content {
            class: digit,
            is_handwritten: Some(true),
        }
    }

    fn write_notes(&mut self, cell: Cell, style: &Style) {
        let count = *self.dice.pick(&[1, 1, 2, 2, 3, 4]);
        let height = self
            .dice
            .between(0.18, if count == 2 { 0.44 } else { 0.34 });
        let down = *self.dice.pick(&[0.22, 0.22, 0.3, 0.5, 0.78]);
        let mut across = self
            .dice
            .between(0.18, if count == 1 { 0.82 } else { 0.35 });
        for at in 0..count {
            let down = if at < 3 { down } else { (down + 0.5) % 1.0 };
            let place = place(
                within(cell, across % 0.9, down + self.dice.around(0.06)),
                height,
            );
            self.stock.hands.write(
                &mut self.canvas,
                1 + self.dice.below(9),
                place,
                style.pen,
                self.dice,
            );
            across += height * self.dice.between(0.75, 1.1);
        }
    }

    /// Each in its own ninth of the cell, or all in a row.
    fn type_notes(&mut self, cell: Cell, style: &Style) {
        let share = self.dice.between(0.02, 0.85);
        let mut digits = Vec::from_iter((1..=9).filter(|_| self.dice.chance(share)));
        if digits.is_empty() {
            digits.push(1 + self.dice.below(9));
        }
        let ink = self.ink.faded(self.dice.between(0.4, 1.0));
        let height = self
            .dice
            .between(0.13, if style.has_cages { 0.19 } else { 0.28 });
        if self.dice.chance(0.2) {
            let text = style.font.outline(&String::from_iter(
                digits.iter().map(|&digit| SYMBOLS[digit]),
            ));
            let height = height.min(0.85 / text.bounds().width());
            return self
                .canvas
                .fill(&text, place(within(cell, 0.5, 0.5), height), ink);
        }
        let (pitch, drop) = if style.has_cages {
            (0.21, 0.07)
        } else {
            (self.dice.between(0.26, 0.33), 0.0)
        };
        let boxed = *self.dice.pick(&digits) * usize::from(self.dice.chance(0.25));
        for digit in digits {
            let [across, down] =
                [(digit - 1) % 3, (digit - 1) / 3].map(|at| 0.5 + (at as f32 - 1.0) * pitch);
            if digit == boxed {
                let [x, y] = within(cell, across - 0.17, down + drop - 0.17);
                self.canvas
                    .rectangle([x, y], [0.34; 2], ink.faded(self.dice.between(0.2, 0.6)));
                if self.dice.chance(0.5) {
                    let corners = [
                        [x, y],
                        [x + 0.34, y],
                        [x + 0.34, y + 0.34],
                        [x, y + 0.34],
                        [x, y],
                    ];
                    corners
                        .array_windows()
                        .for_each(|&ends| self.canvas.line(ends, 0.025, None, ink));
                }
            }
            let middle = within(cell, across, down + drop);
            self.canvas.fill(
                &style.font.outline(SYMBOLS[digit]),
                place(middle, height),
                ink,
            );
        }
    }

    /// Print that shows through from the back, what an eraser left, specks and stray strokes.
    fn blemish(&mut self, cell: Cell, style: &Style, ghost: f32) {
        let anywhere = |page: &mut Self| {
            within(
                cell,
                page.dice.between(0.0, 1.0),
                page.dice.between(0.0, 1.0),
            )
        };
        if ghost > 0.0 && self.dice.chance(0.5) {
            let (digit, ink) = (1 + self.dice.below(9), self.ink.faded(ghost));
            let middle = within(
                cell,
                0.5 + self.dice.around(0.35),
                0.5 + self.dice.around(0.35),
            );
            let place = place(middle, style.height);
            if self.dice.chance(0.2) {
                self.stock
                    .hands
                    .write(&mut self.canvas, digit, place, ink.faded(0.6), self.dice);
            } else {
                let mirrored = place.pre_concat(Transform::from_scale(-1.0, 1.0));
                self.canvas
                    .fill(&style.font.outline(SYMBOLS[digit]), mirrored, ink);
            }
        }
        if self.is_photo && self.dice.chance(0.08) {
            let middle = anywhere(self);
            self.canvas.disc(
                middle,
                self.dice.between(0.01, 0.07),
                self.ink.faded(self.dice.between(0.2, 1.0)),
            );
        }
        if self.dice.chance(0.02) {
            let [x, y] = anywhere(self);
            let ends = [
                [x, y],
                [x + self.dice.around(1.5), y + self.dice.around(0.3)],
            ];
            self.canvas.line(
                ends,
                self.dice.between(0.01, 0.08),
                None,
                style.pen.faded(0.6),
            );
        }
    }
}
