//! A grid pressed flat, and the patches that the networks see of it. Training cuts with the same code.

use std::ops::Range;

use pencilmark_core::Cell;

use crate::lattice::Lattice;
use crate::model::{PATCH, Patch};
use crate::pixels::{Colour, Image, Plane, Point, mean, median, quantile};

/// The pixels along a cell.
pub(crate) const CELL: usize = 56;
/// The pixels that are kept around the grid.
const MARGIN: usize = 4;
/// The part of a cell that its lines don't reach.
pub(crate) const INSIDE: Range<usize> = 8..CELL - 8;
/// Fainter ink than this share of the grid's is not stretched to black. It may only show through the paper.
const FAINTEST: f32 = 0.4;

/// The line between a cell and the one before it in its row or column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge {
    /// The cell to the left or above.
    pub before: Cell,
    /// The cell to the right or below.
    pub after: Cell,
}

impl Edge {
    /// Every edge inside a grid.
    pub fn all(side: usize) -> impl Iterator<Item = Self> + Clone {
        let pairs = (0..side).flat_map(move |line| (1..side).map(move |at| (line, at)));
        pairs.flat_map(|(line, at)| {
            [
                Self {
                    before: Cell::new(line, at - 1),
                    after: Cell::new(line, at),
                },
                Self {
                    before: Cell::new(at - 1, line),
                    after: Cell::new(at, line),
                },
            ]
        })
    }
}

/// What counts as paper in one cell, and which way ink differs from it.
#[derive(Clone, Copy, Debug)]
struct Tone {
    paper: f32,
    is_dark: bool,
}

impl Tone {
    /// From 0 for paper to 1 for the strongest ink that there could be. A shadow leaves it the same.
    fn ink(self, brightness: f32) -> f32 {
        if self.is_dark {
            (brightness - self.paper) / (275.0 - self.paper)
        } else {
            (self.paper - brightness) / (self.paper + 20.0)
        }
    }
}

/// A grid with square cells of one size.
#[derive(Debug)]
pub struct Sheet {
    side: usize,
    colours: Vec<Colour>,
    grey: Plane,
    is_dark: bool,
    tones: Vec<Tone>,
    /// The ink of the grid's print.
    contrast: f32,
}

impl Sheet {
    /// Cuts a grid from a picture.
    pub fn cut(image: &Image, lattice: &Lattice) -> Self {
        let width = lattice.side() * CELL + 2 * MARGIN;
        let samples = (lattice.across().length() / CELL as f32 / 1.4)
            .ceil()
            .clamp(1.0, 3.0) as usize;
        let in_cells = |pixel: usize, sample: usize| {
            (pixel as f32 + (sample as f32 + 0.5) / samples as f32 - MARGIN as f32) / CELL as f32
        };
        let colour = |x: usize, y: usize| {
            let mut sum = [0.0; 3];
            for down in 0..samples {
                for across in 0..samples {
                    let Colour(own) =
                        image.sample(lattice.at(in_cells(y, down), in_cells(x, across)));
                    sum = [0, 1, 2].map(|channel| sum[channel] + own[channel]);
                }
            }
            Colour(sum.map(|total| total / (samples * samples) as f32))
        };
        let rows = (0..width).flat_map(|y| (0..width).map(move |x| colour(x, y)));
        Self::new(lattice.side(), rows.collect())
    }

    fn new(side: usize, colours: Vec<Colour>) -> Self {
        let width = colours.len().isqrt();
        let grey = Plane::from_fn(width, width, |x, y| colours[y * width + x].brightness());
        let mut sheet = Self {
            side,
            colours,
            grey,
            is_dark: false,
            tones: Vec::new(),
            contrast: 0.0,
        };
        let papers = Vec::from_iter(sheet.cells().map(|cell| median(sheet.greys(cell, INSIDE))));
        let with_papers = || sheet.cells().zip(papers.iter().copied());
        // Ink is thin, so it stands further from its surroundings than paper does.
        let surroundings = sheet.grey.blurred(5).values;
        let is_dark = mean(
            sheet
                .grey
                .values
                .iter()
                .zip(surroundings)
                .map(|(own, around)| (own - around).powi(3)),
        ) > 0.0;
        let tones = Vec::from_iter(with_papers().map(|(cell, paper)| {
            let [low, high] = [0.03, 0.97].map(|share| quantile(sheet.greys(cell, INSIDE), share));
            let (below, above) = (paper - low, high - paper);
            let (usual, opposite) = if is_dark {
                (above, below)
            } else {
                (below, above)
            };
            let is_reversed = opposite > 2.0 * usual + 30.0;
            Tone {
                paper,
                is_dark: is_dark != is_reversed,
            }
        }));
        (sheet.is_dark, sheet.tones) = (is_dark, tones);
        let strongest = sheet.cells().map(|cell| sheet.strongest(cell, 0..CELL));
        sheet.contrast = quantile(strongest, 0.75).max(0.03);
        sheet
    }

    /// The same grid with its left side on top.
    pub(crate) fn turned(&self) -> Self {
        let width = self.grey.width;
        let rows = (0..width).flat_map(|y| (0..width).map(move |x| (width - 1 - x) * width + y));
        Self::new(self.side, rows.map(|index| self.colours[index]).collect())
    }

    pub(crate) fn side(&self) -> usize {
        self.side
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        let side = self.side;
        (0..side * side).map(move |index| Cell::new(index / side, index % side))
    }

    /// A cell's place in reading order.
    pub(crate) fn index(&self, cell: Cell) -> usize {
        cell.row() * self.side + cell.column()
    }

    /// A whole cell, with a little of its neighbours.
    pub fn cell_patch(&self, cell: Cell) -> Patch {
        let (left, top) = (cell.column() * CELL, cell.row() * CELL);
        let scale = self.strongest(cell, INSIDE).max(FAINTEST * self.contrast);
        patch(self.tone(cell), scale, |x, y| {
            let pair = |y| self.grey.at(left + 2 * x, y) + self.grey.at(left + 2 * x + 1, y);
            (pair(top + 2 * y) + pair(top + 2 * y + 1)) / 4.0
        })
    }

    /// The top left corner of a cell, where a cage has its sum.
    pub fn corner_patch(&self, cell: Cell) -> Patch {
        let (left, top) = (
            cell.column() * CELL + MARGIN - 2,
            cell.row() * CELL + MARGIN - 2,
        );
        let scale = self.strongest(cell, 4..20).max(FAINTEST * self.contrast);
        patch(self.tone(cell), scale, |x, y| {
            self.grey.at(left + x, top + y)
        })
    }

    /// The middle of an edge, which runs down the patch. It keeps clear of the sums.
    pub fn edge_patch(&self, edge: Edge) -> Patch {
        let paper = self
            .tone(edge.before)
            .paper
            .midpoint(self.tone(edge.after).paper);
        let tone = Tone {
            paper,
            is_dark: self.is_dark,
        };
        patch(tone, 0.6 * self.contrast, |x, y| {
            self.beside(edge, x as isize - PATCH as isize / 2, y + 16)
        })
    }

    /// How much ink an edge has, thickness and darkness together.
    pub(crate) fn weight(&self, edge: Edge) -> f32 {
        let ink = |across: isize| {
            let cell = if across < 0 { edge.before } else { edge.after };
            let tone = Tone {
                is_dark: self.is_dark,
                ..self.tone(cell)
            };
            let along = INSIDE
                .step_by(2)
                .map(|along| tone.ink(self.beside(edge, across, along)));
            // The dashes of a cage are not a part of it.
            quantile(along, 0.2).max(0.0)
        };
        (-6..6).map(ink).sum()
    }

    /// The ink in a cell, from its own top left corner.
    pub(crate) fn ink(&self, cell: Cell) -> Plane {
        let (tone, (left, top)) = (self.tone(cell), corner(cell));
        Plane::from_fn(CELL, CELL, |x, y| tone.ink(self.grey.at(left + x, top + y)))
    }

    pub(crate) fn colour(&self, cell: Cell, point: Point) -> Colour {
        let (left, top) = corner(cell);
        self.colours[(top + point.y as usize) * self.grey.width + left + point.x as usize]
    }

    /// The colour of a cell's background.
    pub(crate) fn paper(&self, cell: Cell) -> Colour {
        Colour::median(self.spots(cell, INSIDE).map(|index| self.colours[index]))
    }

    /// How far the background of a cell strays from one brightness. On a screen it doesn't.
    pub(crate) fn grain(&self, cell: Cell) -> f32 {
        let paper = self.tone(cell).paper;
        median(self.greys(cell, INSIDE).map(|grey| (grey - paper).abs()))
    }

    /// The strongest ink in a square part of a cell, but for specks.
    pub(crate) fn strongest(&self, cell: Cell, part: Range<usize>) -> f32 {
        let tone = self.tone(cell);
        quantile(self.greys(cell, part).map(|grey| tone.ink(grey)), 0.98)
    }

    /// A cell's ink as a share of the grid's print.
    pub(crate) fn boldness(&self, cell: Cell) -> f32 {
        self.strongest(cell, INSIDE) / self.contrast
    }

    fn tone(&self, cell: Cell) -> Tone {
        self.tones[self.index(cell)]
    }

    fn beside(&self, edge: Edge, across: isize, along: usize) -> f32 {
        let (left, top) = corner(edge.after);
        if edge.before.row() == edge.after.row() {
            self.grey.at(left.wrapping_add_signed(across), top + along)
        } else {
            self.grey.at(left + along, top.wrapping_add_signed(across))
        }
    }

    /// Every other pixel of every other row of a square part of a cell.
    fn spots(&self, cell: Cell, part: Range<usize>) -> impl Iterator<Item = usize> + Clone + use<> {
        let ((left, top), width) = (corner(cell), self.grey.width);
        let steps = part.step_by(2);
        let row = steps.clone();
        steps.flat_map(move |y| row.clone().map(move |x| (top + y) * width + left + x))
    }

    fn greys(&self, cell: Cell, part: Range<usize>) -> impl Iterator<Item = f32> {
        self.spots(cell, part).map(|index| self.grey.values[index])
    }
}

fn corner(cell: Cell) -> (usize, usize) {
    (cell.column() * CELL + MARGIN, cell.row() * CELL + MARGIN)
}

fn patch(tone: Tone, scale: f32, grey: impl Fn(usize, usize) -> f32) -> Patch {
    std::array::from_fn(|index| {
        (tone.ink(grey(index % PATCH, index / PATCH)) / scale).clamp(-0.5, 1.5)
    })
}
