//! A drawing as plain data: areas, lines and text, painted in order.
//!
//! Every puzzle, step, key and page of a book becomes a scene first. The writers of SVG, PNG
//! and PDF read only scenes, so none of them knows a rule of Sudoku.

mod colour;
mod cut;
mod path;
mod point;
pub(crate) mod svg;

pub(crate) use colour::{Colour, Hue, Palette};
pub(crate) use cut::Bounds;
pub(crate) use path::{Path, Segment};
pub(crate) use point::{Point, short};

/// The height of digits and capitals, as a share of the size of the type.
pub(crate) const CAPITAL_HEIGHT: f32 = 0.714;
/// The width of a digit, likewise. Fonts differ little in either.
pub(crate) const DIGIT_WIDTH: f32 = 0.6;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Scene {
    pub(crate) items: Vec<Item>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Item {
    /// Filled by the non-zero rule, and then traced.
    Shape(Path, Option<Colour>, Option<Pen>),
    /// The point is on the baseline.
    Text(String, Point, Type),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pen {
    pub(crate) width: f32,
    pub(crate) colour: Colour,
    /// Whether ends and corners are round, or else square.
    pub(crate) is_round: bool,
    /// The lengths of a dash and of a gap.
    pub(crate) dashes: Option<[f32; 2]>,
}

impl Pen {
    pub(crate) fn square(width: f32, colour: Colour) -> Self {
        Self {
            width,
            colour,
            is_round: false,
            dashes: None,
        }
    }

    pub(crate) fn round(width: f32, colour: Colour) -> Self {
        Self {
            is_round: true,
            ..Self::square(width, colour)
        }
    }

    pub(crate) fn dashed(self, dash: f32, gap: f32) -> Self {
        let dashes = Some([dash, gap]);
        Self { dashes, ..self }
    }
}

/// How text is set.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Type {
    pub(crate) size: f32,
    pub(crate) colour: Colour,
    pub(crate) is_bold: bool,
    pub(crate) align: Align,
    /// How far it is turned clockwise about its point, in degrees.
    pub(crate) angle: f32,
    /// As a [`Path`] may have.
    name: Option<&'static str>,
}

/// Which part of a text lies at its point.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Align {
    Start,
    Middle,
    End,
}

impl Align {
    /// How much of a text lies to the left of its point.
    pub(crate) fn share(self) -> f32 {
        f32::from(self as u8) / 2.0
    }
}

impl Type {
    pub(crate) fn new(size: f32) -> Self {
        Self {
            size,
            colour: Colour::INK,
            is_bold: false,
            align: Align::Start,
            angle: 0.0,
            name: None,
        }
    }

    pub(crate) fn bold(self) -> Self {
        let is_bold = true;
        Self { is_bold, ..self }
    }

    pub(crate) fn coloured(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    pub(crate) fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    pub(crate) fn rotated(self, angle: f32) -> Self {
        Self { angle, ..self }
    }

    pub(crate) fn named(self, name: &'static str) -> Self {
        let name = Some(name);
        Self { name, ..self }
    }
}

/// A scene on paper: the whole of an SVG or a PNG.
pub(crate) struct Sheet {
    pub(crate) scene: Scene,
    /// The top left corner of the paper, and its width and height.
    pub(crate) corner: Point,
    pub(crate) size: Point,
    pub(crate) palette: Palette,
}

impl Scene {
    pub(crate) fn shape(path: Path, fill: Option<Colour>, pen: Option<Pen>) -> Self {
        let items = vec![Item::Shape(path, fill, pen)];
        Self { items }
    }

    pub(crate) fn fill(&mut self, path: Path, colour: Colour) {
        self.items.push(Item::Shape(path, Some(colour), None));
    }

    pub(crate) fn stroke(&mut self, path: Path, pen: Pen) {
        self.items.push(Item::Shape(path, None, Some(pen)));
    }

    pub(crate) fn write(&mut self, text: impl Into<String>, baseline: Point, style: Type) {
        let text = Some(text.into()).filter(|text| !text.is_empty());
        self.items
            .extend(text.map(|text| Item::Text(text, baseline, style)));
    }

    /// Writes digits or capitals with their middle at `centre`.
    pub(crate) fn write_centred(&mut self, text: impl Into<String>, centre: Point, style: Type) {
        let drop = Point::new(0.0, style.size * CAPITAL_HEIGHT / 2.0);
        let baseline = centre + drop.rotated(style.angle);
        self.write(text, baseline, style.aligned(Align::Middle));
    }

    pub(crate) fn add(&mut self, other: Self) {
        self.items.extend(other.items);
    }

    /// Enlarged by `scale`, with its origin moved to `origin`.
    pub(crate) fn placed(mut self, origin: Point, scale: f32) -> Self {
        let moved = |point: Point| origin + point * scale;
        for item in &mut self.items {
            match item {
                Item::Shape(path, _, None) => path.move_points(moved),
                Item::Shape(path, _, Some(pen)) => {
                    path.move_points(moved);
                    pen.width *= scale;
                    pen.dashes = pen.dashes.map(|dashes| dashes.map(|length| length * scale));
                }
                Item::Text(_, baseline, style) => {
                    *baseline = moved(*baseline);
                    style.size *= scale;
                }
            }
        }
        self
    }

    /// With no line thinner than `width`.
    pub(crate) fn thickened(mut self, width: f32) -> Self {
        for item in &mut self.items {
            if let Item::Shape(.., Some(pen)) = item {
                pen.width = pen.width.max(width);
            }
        }
        self
    }
}

impl FromIterator<Scene> for Scene {
    fn from_iter<I: IntoIterator<Item = Scene>>(layers: I) -> Self {
        let items = layers.into_iter().flat_map(|layer| layer.items).collect();
        Self { items }
    }
}
