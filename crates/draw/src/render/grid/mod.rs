//! A grid and the shapes of its rules, as scenes. The grid's top left corner is the origin.
//!
//! There are three layers, so that a picture can put its own marks between them. Tints, lines and
//! tokens lie *under* the *lines* of the grid, and the small print of cages, dots and outside clues
//! goes *over* everything.

mod artwork;
mod cages;
mod digits;
mod fog;
mod layers;
mod lines;
mod marks;
mod outline;
mod outside;
mod pencilled;
mod ruling;
mod tokens;
mod unknowns;

pub(crate) use digits::{Keypad, candidates};
pub(crate) use layers::Layers;
pub(crate) use outline::outline;

use pencilmark_core::clues::{Ink, Shape};
use pencilmark_core::{Cell, Drawing, Puzzle, Rules, Size, Symbols};

use super::looks::Looks;
use super::scene::{Colour, Hue, Palette, Point, Scene};
use artwork::Artwork;

/// The side of a cell.
pub(crate) const CELL: f32 = 60.0;

/// The room between cells that stand apart.
const GAP: f32 = 17.0;

/// The thinnest line that print-on-demand services accept, in points.
pub(crate) const THINNEST_IN_PRINT: f32 = 0.75;

pub(crate) fn corner_of(cell: Cell) -> Point {
    Point::new(cell.column() as f32, cell.row() as f32) * CELL
}

pub(crate) fn centre_of(cell: Cell) -> Point {
    corner_of(cell) + Point::both(CELL / 2.0)
}

fn area_of(size: Size) -> Point {
    Point::new(size.columns() as f32, size.rows() as f32) * CELL
}

/// What differs between a screen, which shows candidates, and paper, which is written on.
#[derive(Clone, Copy)]
pub(crate) struct Medium {
    /// The width and the colour of the lines between cells.
    hairline: f32,
    hair_colour: Colour,
    /// How many times its own width a wall adds to that.
    contrast: f32,
    /// The size of a cage's sum.
    small_print: f32,
}

impl Medium {
    pub(crate) const SCREEN: Self = Self {
        hairline: 1.0,
        hair_colour: Hue::INK.at(30),
        contrast: 1.3,
        small_print: 13.5,
    };

    /// Paper that can hold no line thinner than `hairline`.
    pub(crate) fn print(hairline: f32) -> Self {
        Self {
            hairline: hairline.max(1.3),
            hair_colour: Colour::INK,
            contrast: 2.2,
            small_print: 15.6,
        }
    }

    /// The width of the lines around boxes.
    pub(crate) fn wall(self) -> f32 {
        self.hairline + (self.hairline * self.contrast).min(4.2)
    }
}

#[derive(Clone)]
pub(crate) struct Grid<'a> {
    pub(crate) rules: &'a Rules,
    pub(crate) symbols: Symbols,
    pub(crate) keypad: Keypad,
    layers: Layers,
    artwork: Artwork,
}

impl<'a> Grid<'a> {
    pub(crate) fn new(puzzle: &'a Puzzle, symbols: &Symbols, palette: Palette) -> Self {
        let (rules, looks) = (puzzle.rules(), Looks::of(puzzle, palette));
        let drawings = looks.drawings();
        let cages = drawings.iter().filter_map(|drawing| match drawing {
            Drawing::Cage { cells, text, .. } => Some(Shape::outline(cells, text)),
            _ => None,
        });
        let shapes = looks.other_sites().flat_map(|site| site.shapes());
        let shapes = Vec::from_iter(shapes.chain(cages));
        let is_sign = |shape: &Shape| matches!(shape, Shape::Chevron { .. });
        let has_only_signs = !shapes.is_empty() && shapes.iter().all(is_sign);
        let mut layers = Layers::of(shapes);
        let board = rules.board();
        layers.stands_apart =
            has_only_signs && drawings.is_empty() && board.is_latin() && board.is_square();
        let in_holes = layers
            .outside
            .extract_if(.., |own| own.is_in_a_hole(rules.size()));
        layers.in_holes = in_holes.collect();
        Self {
            artwork: Artwork::new(&drawings, area_of(rules.size()), palette),
            rules,
            symbols: symbols.on(rules.size()),
            keypad: Keypad::new(rules.size().side(), &layers),
            layers,
        }
    }

    /// The width and height of the grid.
    pub(crate) fn area(&self) -> Point {
        area_of(self.rules.size())
    }

    /// Its longer side.
    pub(crate) fn extent(&self) -> f32 {
        self.area().x.max(self.area().y)
    }

    /// How far outside clues reach beyond the top left corner, and beyond the bottom right.
    pub(crate) fn overhang(&self) -> [Point; 2] {
        let clues = outside::overhang(&self.layers.outside, self.area());
        [0, 1].map(|end| {
            let (clues, art) = (clues[end], self.artwork.overhang[end]);
            Point::new(clues.x.max(art.x), clues.y.max(art.y))
        })
    }

    /// The width and height of the grid with its outside clues.
    pub(crate) fn span(&self) -> Point {
        let [before, after] = self.overhang();
        before + self.area() + after
    }

    #[cfg(feature = "pdf")]
    pub(crate) fn has_small_print(&self) -> bool {
        let Layers {
            marks,
            outside,
            in_holes,
            ..
        } = &self.layers;
        let is_bare = marks.is_empty() && outside.is_empty() && in_holes.is_empty();
        !is_bare || self.layers.has_corner_text() || !self.artwork.over.items.is_empty()
    }

    #[cfg(feature = "pdf")]
    pub(crate) fn without_small_print(mut self) -> Self {
        self.layers.cages.clear();
        self.layers.marks.clear();
        self.layers.outside.clear();
        self.layers.in_holes.clear();
        self.layers.blocks.iter_mut().for_each(|own| own.1.clear());
        self
    }

    pub(crate) fn under(&self) -> Scene {
        Scene::from_iter([
            self.artwork.under.clone(),
            under(&self.layers, self.extent()),
        ])
    }

    /// The lines of the grid, and what the setter drew on them.
    pub(crate) fn lines(&self, medium: Medium) -> Scene {
        Scene::from_iter([self.ruling(medium), self.artwork.over.clone()])
    }

    pub(crate) fn over(&self, medium: Medium) -> Scene {
        let mut scene = Scene::default();
        cages::draw(&mut scene, &self.layers.cages, medium);
        cages::label_blocks(&mut scene, &self.layers.blocks, medium);
        for (cells, here) in &self.layers.marks {
            marks::draw(&mut scene, cells, here, self.layers.stands_apart, medium);
        }
        outside::draw(&mut scene, &self.layers.outside);
        outside::draw_in_holes(&mut scene, &self.layers.in_holes, medium);
        scene
    }
}

/// What lies under the lines of a grid whose side is `extent`.
pub(super) fn under(layers: &Layers, extent: f32) -> Scene {
    let (below, above) = tokens::by_level(&layers.tokens);
    Scene::from_iter([
        tokens::tints(&layers.tints),
        below,
        lines::draw(layers, extent),
        above,
    ])
}

/// The colour of `ink`, at the strength that a grey or a hue needs to look equally strong.
fn tone(ink: Ink, percent: u8) -> Colour {
    let hue = match ink {
        Ink::Green => Hue::GREEN,
        Ink::Purple => Hue::PURPLE,
        Ink::Blue => Hue::BLUE,
        Ink::Orange => Hue::ORANGE,
        Ink::Red => Hue::RED,
        Ink::Teal => Hue::TEAL,
        Ink::Gold => Hue::YELLOW,
        Ink::Pink => Hue::PINK,
        Ink::Grey => return Hue::INK.at(percent / 5 * 3),
    };
    hue.at(percent)
}
