//! Draws a small grid in a random style, photographs it, and cuts it as the reader would.

mod cages;
mod contents;
mod ruling;

use pencilmark_core::Cell;
use pencilmark_picture::training::{CELLS, Design, EDGES, Edge, Lattice, Point, SUMS, Sheet};
use tiny_skia::{Pixmap, Transform};

use self::cages::Cages;
use crate::camera::Camera;
use crate::canvas::{Canvas, Ink};
use crate::dice::Dice;
use crate::fonts::Font;
use crate::hand::Hands;
use crate::learn::Sample;

/// Small grids give more styles for the same work.
const SIDE: usize = 4;

/// What the pages are written with.
pub(crate) struct Stock {
    pub(crate) fonts: Vec<Font>,
    pub(crate) hands: Hands,
}

/// The network that is being taught.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Subject {
    Cells,
    Sums,
    Edges,
}

impl Subject {
    pub(crate) fn named(name: &str) -> Option<Self> {
        [Self::Cells, Self::Sums, Self::Edges]
            .into_iter()
            .find(|own| own.design().name == name)
    }

    pub(crate) fn design(self) -> &'static Design {
        match self {
            Self::Cells => &CELLS,
            Self::Sums => &SUMS,
            Self::Edges => &EDGES,
        }
    }
}

struct Page<'a> {
    canvas: Canvas,
    stock: &'a Stock,
    dice: &'a mut Dice,
    is_photo: bool,
    /// Whether small print can be made out.
    is_sharp: bool,
    ink: Ink,
    /// The background of each cell.
    papers: Vec<Ink>,
}

pub(crate) fn samples(subject: Subject, stock: &Stock, dice: &mut Dice) -> Vec<Sample> {
    let (caged, photos) = match subject {
        Subject::Cells => (0.1, 0.68),
        Subject::Sums => (1.0, 0.25),
        Subject::Edges => (0.45, 0.5),
    };
    let (has_cages, is_photo) = (dice.chance(caged), dice.chance(photos));
    let pitch = if has_cages {
        dice.between(36.0, 76.0)
    } else {
        dice.between(18.0, 58.0)
    };
    let most_blur = if is_photo && !has_cages { 0.06 } else { 0.017 };
    let blur = pitch * most_blur * dice.between(0.0, 1.0);

    let mut page = Page::new(
        stock,
        dice,
        pitch,
        is_photo,
        pitch > 26.0 && blur < 0.03 * pitch,
    );
    page.shade();
    let marks = page.mark(if subject == Subject::Edges { 0.3 } else { 0.02 });
    let diagonals = page.diagonals();
    page.rule();
    let cages = has_cages.then(|| page.cages(subject == Subject::Sums));
    let contents = page.fill(has_cages);
    let lattice = page.lattice(if is_photo && !has_cages { 0.075 } else { 0.035 });
    let sheet = Sheet::cut(
        &Camera { blur, is_photo }.capture(&page.canvas.pixmap, dice),
        &lattice,
    );

    let cages = cages.as_ref();
    let cell = |cell: Cell| {
        let (content, [falls, rises]) = (contents[index(cell)], diagonals[index(cell)]);
        let heads = [
            Some(content.class),
            content.is_handwritten.map(usize::from),
            Some(falls.into()),
            Some(rises.into()),
        ];
        Sample {
            patch: sheet.cell_patch(cell),
            classes: heads.into(),
        }
    };
    let corner = |cell: Cell| {
        let digits = match cages.and_then(|cages| cages.sums[index(cell)]) {
            None => [0, 10],
            Some(sum @ ..10) => [sum, 10],
            Some(sum) => [sum / 10, sum % 10],
        };
        Sample {
            patch: sheet.corner_patch(cell),
            classes: digits.map(Some).into(),
        }
    };
    let edge = |edge: Edge| {
        let ends = |own, other| cages.is_some_and(|cages: &Cages| cages.ends(own, Some(other)));
        let heads = [
            ends(edge.before, edge.after),
            ends(edge.after, edge.before),
            marks.contains(&edge),
        ];
        Sample {
            patch: sheet.edge_patch(edge),
            classes: heads.map(|is| Some(is.into())).into(),
        }
    };
    match subject {
        Subject::Cells => cells().map(cell).collect(),
        Subject::Sums => cells().map(corner).collect(),
        Subject::Edges => Edge::all(SIDE).map(edge).collect(),
    }
}

impl<'a> Page<'a> {
    fn new(
        stock: &'a Stock,
        dice: &'a mut Dice,
        pitch: f32,
        is_photo: bool,
        is_sharp: bool,
    ) -> Self {
        let (paper, ink) = match (is_photo, dice.chance(0.2)) {
            (true, _) => (dice.between(0.75, 1.0), dice.between(0.03, 0.45)),
            (false, true) => (dice.between(0.0, 0.3), dice.between(0.7, 1.0)),
            (false, false) => (dice.between(0.9, 1.1), dice.between(-0.1, 0.35)),
        };
        // A tight crop cuts off the border.
        let margin = if is_photo && !is_sharp && dice.chance(0.15) {
            dice.between(-0.18, 0.0)
        } else {
            0.25
        };
        let width = ((SIDE as f32 + 2.0 * margin) * pitch) as u32;
        let mut pixmap = Pixmap::new(width, width).expect("it has a size");
        pixmap.fill(
            Ink::solid(if dice.chance(0.12) {
                dice.between(0.0, 1.0)
            } else {
                paper
            })
            .colour(),
        );
        let view = Transform::from_scale(pitch, pitch).pre_translate(margin, margin);
        let papers = vec![Ink::solid(paper); SIDE * SIDE];
        Self {
            canvas: Canvas { pixmap, view },
            stock,
            dice,
            is_photo,
            is_sharp,
            ink: Ink::solid(ink),
            papers,
        }
    }

    /// The lattice as the reader might find it, with each corner off by up to about `error`.
    fn lattice(&mut self, error: f32) -> Lattice {
        let Transform { sx, tx, ty, .. } = self.canvas.view;
        let [left, top] = [0, 1].map(|_| self.dice.around(0.6 * error));
        Lattice::from_fn(SIDE, |row, column| {
            let x = column as f32 + left + self.dice.around(error);
            let y = row as f32 + top + self.dice.around(error);
            Point::new(x * sx + tx, y * sx + ty)
        })
    }
}

fn cells() -> impl Iterator<Item = Cell> {
    (0..SIDE * SIDE).map(|index| Cell::new(index / SIDE, index % SIDE))
}

fn index(cell: Cell) -> usize {
    cell.row() * SIDE + cell.column()
}

/// The point that lies so far across and down from the top left corner of a cell.
fn within(cell: Cell, across: f32, down: f32) -> [f32; 2] {
    [cell.column() as f32 + across, cell.row() as f32 + down]
}
