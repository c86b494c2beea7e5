//! A scene as a PNG, whose pixels are the scene's units.

use png::{BitDepth, ColorType, Encoder, PixelDimensions, Unit};
use ttf_parser::OutlineBuilder;
use zeno::{Cap, Command, Fill, Join, Mask, PathBuilder, Stroke, Style, Transform};

use super::{Font, Typesetter};
use crate::render::scene::{Colour, Item, Palette, Path, Pen, Point, Scene, Segment, Type};

const INCHES_IN_A_METRE: f32 = 39.370_08;

/// White paper, with a byte a pixel in grey and three in colour.
pub(crate) struct Bitmap {
    width: u32,
    height: u32,
    palette: Palette,
    channels: usize,
    bytes: Vec<u8>,
}

impl Bitmap {
    pub(crate) fn new(width: u32, height: u32, palette: Palette) -> Self {
        let channels = if palette == Palette::Grey { 1 } else { 3 };
        Self {
            width,
            height,
            palette,
            channels,
            bytes: vec![u8::MAX; width as usize * height as usize * channels],
        }
    }

    pub(crate) fn draw(&mut self, scene: &Scene, font: &Font) {
        let typesetter = Typesetter::new(font);
        for item in scene.items() {
            match item {
                Item::Area(path, colour) => self.paint(&commands(path), Fill::NonZero, *colour),
                Item::Line(path, pen) => self.stroke(path.clone(), *pen),
                Item::Text(text, baseline, style) => {
                    let outlines = letters(text, *baseline, *style, &typesetter);
                    self.paint(&outlines, Fill::NonZero, style.colour);
                }
            }
        }
    }

    fn stroke(&mut self, mut path: Path, mut pen: Pen) {
        let mut stroke = Stroke::new(pen.width);
        if pen.is_round {
            stroke.cap(Cap::Round).join(Join::Round);
        } else {
            // On whole pixels, the lines of a grid are sharp and all alike.
            pen.width = pen.width.round().max(1.0);
            let snap = |at: f32| (at - pen.width / 2.0).round() + pen.width / 2.0;
            path.move_points(|point| Point::new(snap(point.x), snap(point.y)));
            stroke.width(pen.width).cap(Cap::Butt).join(Join::Miter);
        }
        if let Some(dashes) = &pen.dashes {
            stroke.dash(dashes, 0.0);
        }
        self.paint(&commands(&path), stroke, pen.colour);
    }

    fn paint<'a>(&mut self, outline: &[Command], style: impl Into<Style<'a>>, colour: Colour) {
        let (mask, area) = Mask::new(outline).style(style).render();
        let rgb = self.palette.rgb(colour);
        for (row, y) in mask.chunks(area.width.max(1) as usize).zip(area.top..) {
            for (&cover, x) in row.iter().zip(area.left..).filter(|(cover, _)| **cover > 0) {
                for (old, new) in self.pixel(x, y).iter_mut().zip(rgb) {
                    let [under, over, cover] = [*old, new, cover].map(u16::from);
                    *old = ((under * (255 - cover) + over * cover) / 255) as u8;
                }
            }
        }
    }

    /// Its channels, or none if it lies off the paper.
    fn pixel(&mut self, x: i32, y: i32) -> &mut [u8] {
        if !(0..self.width as i32).contains(&x) || !(0..self.height as i32).contains(&y) {
            return &mut [];
        }
        let start = (y as usize * self.width as usize + x as usize) * self.channels;
        &mut self.bytes[start..start + self.channels]
    }

    /// The file, which says how many pixels make an inch if `dpi` is known.
    pub(crate) fn to_png(&self, dpi: Option<f32>) -> Vec<u8> {
        let mut file = Vec::new();
        let mut encoder = Encoder::new(&mut file, self.width, self.height);
        encoder.set_depth(BitDepth::Eight);
        encoder.set_color(match self.palette {
            Palette::Grey => ColorType::Grayscale,
            _ => ColorType::Rgb,
        });
        let density = dpi.map(|dpi| (dpi * INCHES_IN_A_METRE).round() as u32);
        encoder.set_pixel_dims(density.map(|density| PixelDimensions {
            xppu: density,
            yppu: density,
            unit: Unit::Meter,
        }));
        let written = encoder.write_header().and_then(|mut writer| {
            writer.write_image_data(&self.bytes)?;
            writer.finish()
        });
        written.expect("the bytes match the size, and memory takes any write");
        file
    }
}

fn commands(path: &Path) -> Vec<Command> {
    let pair = |point: Point| zeno::Point::new(point.x, point.y);
    let command = |segment: &Segment| match *segment {
        Segment::Move(to) => Command::MoveTo(pair(to)),
        Segment::Line(to) => Command::LineTo(pair(to)),
        Segment::Curve([one, other, to]) => Command::CurveTo(pair(one), pair(other), pair(to)),
        Segment::Close => Command::Close,
    };
    path.segments.iter().map(command).collect()
}

fn letters(text: &str, baseline: Point, style: Type, typesetter: &Typesetter<'_>) -> Vec<Command> {
    let mut left = baseline.x - typesetter.lead(text, style);
    let mut all = Vec::new();
    for glyph in typesetter.glyphs(text, style) {
        let (face, _) = typesetter.face(glyph.face);
        let mut outline = Outline(Vec::new());
        face.outline_glyph(glyph.id, &mut outline);
        // A font measures upward.
        let scale = style.size / f32::from(face.units_per_em());
        let into_place = Transform::scale(scale, -scale).then_translate(left, baseline.y);
        all.extend(outline.0.iter().map(|part| part.transform(&into_place)));
        left += glyph.advance * style.size;
    }
    all
}

struct Outline(Vec<Command>);

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to([x, y]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to([x, y]);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to([x1, y1], [x, y]);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.curve_to([x1, y1], [x2, y2], [x, y]);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
