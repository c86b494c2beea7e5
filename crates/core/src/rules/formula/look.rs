//! How a setter's own rule is drawn: a colour, a figure, or both.

use std::collections::BTreeSet;

use super::Scope;
use crate::clues::{Dot, Ink, Shape, Site, Stroke, Token};

const INKS: &[(&str, Ink)] = &[
    ("grey", Ink::Grey),
    ("gray", Ink::Grey),
    ("green", Ink::Green),
    ("purple", Ink::Purple),
    ("blue", Ink::Blue),
    ("orange", Ink::Orange),
    ("red", Ink::Red),
    ("teal", Ink::Teal),
    ("gold", Ink::Gold),
    ("yellow", Ink::Gold),
    ("pink", Ink::Pink),
    ("white", Ink::Grey),
    ("black", Ink::Grey),
];

#[derive(Clone, Copy, PartialEq)]
enum Figure {
    Line,
    Dumbbell,
    Arrow,
    Cage,
    Tint,
    Dot,
    Token(Token),
    Outside,
    Nothing,
}

const FIGURES: &[(&str, Figure)] = &[
    ("line", Figure::Line),
    ("dumbbell", Figure::Dumbbell),
    ("arrow", Figure::Arrow),
    ("cage", Figure::Cage),
    ("tint", Figure::Tint),
    ("dot", Figure::Dot),
    ("circle", Figure::Token(Token::Ring)),
    ("disc", Figure::Token(Token::Disc)),
    ("square", Figure::Token(Token::Square)),
    ("diamond", Figure::Token(Token::Diamond)),
    ("outside", Figure::Outside),
    ("nothing", Figure::Nothing),
];

#[derive(Default)]
pub(super) struct Look {
    ink: Option<Ink>,
    is_black: bool,
    figure: Option<Figure>,
}

fn find<T: Copy>(table: &[(&str, T)], word: &str) -> Option<T> {
    Some(table.iter().find(|own| own.0.eq_ignore_ascii_case(word))?.1)
}

fn names<T>(table: &[(&str, T)]) -> String {
    Vec::from_iter(table.iter().map(|own| own.0)).join(", ")
}

impl Look {
    /// The error goes on from the rule's name.
    pub(super) fn named(name: &str) -> Result<Self, String> {
        let mut look = Self::default();
        for word in name.split_whitespace() {
            match (find(INKS, word), find(FIGURES, word)) {
                (None, None) => {
                    let (inks, figures) = (names(INKS), names(FIGURES));
                    return Err(format!(
                        "is drawn as {word:?}, which is no colour ({inks}) and no figure ({figures})"
                    ));
                }
                (ink, figure) => {
                    (look.ink, look.figure) = (ink.or(look.ink), figure.or(look.figure))
                }
            }
            look.is_black |= word.eq_ignore_ascii_case("black");
        }
        Ok(look)
    }

    /// Any `label` stands before the clue's numbers.
    pub(super) fn shapes(&self, clue: &Site<'_>, scope: Scope, label: &str) -> Vec<Shape> {
        let (cells, ink) = (clue.cells(), self.ink.unwrap_or(Ink::Red));
        let numbers = Vec::from_iter(clue.values().iter().map(u32::to_string));
        let text = format!("{label}{}", numbers.join(" "));
        let figure = self.figure.unwrap_or(match scope {
            Scope::Runs(_) => Figure::Line,
            Scope::Whole | Scope::EveryTwo => Figure::Cage,
            _ => Figure::Tint,
        });
        let line = || Shape::line(cells, ink, Stroke::Solid);
        let ring = |cell| Shape::token(cell, Token::Ring, ink);
        let mut shapes = match (figure, cells) {
            (Figure::Nothing, _) | (_, []) => return Vec::new(),
            (Figure::Line, [_, _, ..]) => vec![line()],
            (Figure::Dumbbell, &[first, .., last]) => vec![line(), ring(first), ring(last)],
            (Figure::Arrow, &[first, _, ..]) => {
                let cells = cells.to_vec();
                vec![Shape::Arrow { cells }, ring(first)]
            }
            (Figure::Token(token), _) => {
                // The number of a whole group stands by its first cell alone.
                let is_numbered = scope == Scope::Whole && !numbers.is_empty();
                let marked = if is_numbered { &cells[..1] } else { cells };
                Vec::from_iter(marked.iter().map(|&cell| Shape::token(cell, token, ink)))
            }
            _ => return self.labelled(figure, clue, text),
        };
        if !text.is_empty() {
            shapes.push(Shape::mark(&cells[..cells.len().min(2)], Dot::Clear, text));
        }
        shapes
    }

    /// A figure with a place of its own for `text`. One that does not suit the cells becomes a cage.
    fn labelled(&self, figure: Figure, clue: &Site<'_>, text: String) -> Vec<Shape> {
        let cells = clue.cells();
        let tint = self.ink.or((figure == Figure::Tint).then_some(Ink::Red));
        let tint = tint.map(|ink| Shape::shade(cells, ink));
        match (figure, cells) {
            (Figure::Dot, [_, _] | [_, _, _, _]) => {
                let dot = if self.is_black {
                    Dot::Black
                } else {
                    Dot::White
                };
                vec![Shape::mark(cells, dot, text)]
            }
            (Figure::Outside, &[cell, next, ..]) if is_ray_start(clue, cell.offset_to(next)) => {
                let (step, frame) = (cell.offset_to(next), None);
                vec![Shape::Outside {
                    cell,
                    step,
                    text,
                    frame,
                }]
            }
            (Figure::Tint, _) if text.is_empty() => Vec::from_iter(tint),
            _ => {
                let outline = Shape::outline(
                    &Vec::from_iter(BTreeSet::from_iter(cells).into_iter().copied()),
                    text,
                );
                tint.into_iter().chain([outline]).collect()
            }
        }
    }
}

/// Whether the clue's first cell is at the edge, and `step` leads straight in from outside.
fn is_ray_start(clue: &Site<'_>, (down, across): (isize, isize)) -> bool {
    down.abs().max(across.abs()) == 1
        && clue
            .size()
            .step(clue.cells()[0], (-down, -across))
            .is_none()
}
