//! A drawing as plain data: areas, lines and text, painted in order.
//!
//! Everything that is drawn in more than one format becomes a scene first. The writers of SVG, PNG
//! and PDF read only scenes, so none of them knows a rule of Sudoku.

mod colour;
mod path;
mod point;
pub(crate) mod svg;

pub(crate) use colour::{Colour, Hue, Palette};
pub(crate) use path::Path;
#[cfg(feature = "font")]
pub(crate) use path::Segment;
pub(crate) use point::{Point, short};

/// The height of digits and capitals, as a share of the size of the type.
pub(crate) const CAPITAL_HEIGHT: f32 = 0.714;
/// The width of a digit, likewise. Fonts differ little in either.
pub(crate) const DIGIT_WIDTH: f32 = 0.6;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Scene {
    items: Vec<Item>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Item {
    /// Filled by the non-zero rule.
    Area(Path, Colour),
    Line(Path, Pen),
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
}

/// Which part of a text lies at its point.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Align {
    Start,
    Middle,
    #[cfg(feature = "pdf")]
    End,
}

impl Type {
    pub(crate) fn new(size: f32) -> Self {
        Self {
            size,
            colour: Colour::INK,
            is_bold: false,
            align: Align::Start,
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
}

impl Scene {
    pub(crate) fn items(&self) -> &[Item] {
        &self.items
    }

    pub(crate) fn fill(&mut self, path: Path, colour: Colour) {
        self.items.push(Item::Area(path, colour));
    }

    pub(crate) fn stroke(&mut self, path: Path, pen: Pen) {
        self.items.push(Item::Line(path, pen));
    }

    pub(crate) fn write(&mut self, text: impl Into<String>, baseline: Point, style: Type) {
        self.items.push(Item::Text(text.into(), baseline, style));
    }

    /// Writes digits or capitals with their middle at `centre`.
    pub(crate) fn write_centred(&mut self, text: impl Into<String>, centre: Point, style: Type) {
        let baseline = centre + Point::new(0.0, style.size * CAPITAL_HEIGHT / 2.0);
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
                Item::Area(path, _) => path.move_points(moved),
                Item::Line(path, pen) => {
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
            if let Item::Line(_, pen) = item {
                pen.width = pen.width.max(width);
            }
        }
        self
    }
}
