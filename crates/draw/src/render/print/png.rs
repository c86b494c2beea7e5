//! A sheet as a PNG.

use png::{ColorType, Encoder, PixelDimensions, Unit};
use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Stroke, StrokeDash, Transform,
};
use ttf_parser::OutlineBuilder;

use super::{Font, MissingLetter, Typesetter};
use crate::render::scene::{Colour, Item, Palette, Path, Pen, Point, Segment, Sheet};

const INCHES_IN_A_METRE: f32 = 39.370_08;
/// A picture that endless rules would make taller than this, in pixels, is drawn smaller.
const TALLEST: f32 = 16_000.0;

impl Sheet {
    /// The file, which says how many pixels make an inch if `dpi` is known.
    pub(crate) fn into_png(
        self,
        width: u32,
        dpi: Option<u32>,
        font: &Font,
    ) -> Result<Vec<u8>, MissingLetter> {
        let scale = (width as f32 / self.size.x).min(TALLEST / self.size.y);
        let height = (self.size.y * scale).round() as u32;
        let mut pixmap = Pixmap::new(width, height).expect("a sheet is never empty");
        pixmap.fill(Color::WHITE);
        let typesetter = Typesetter::new(font);
        typesetter.check(&self.scene)?;
        for item in self.scene.placed(self.corner * -scale, scale).items {
            match item {
                Item::Shape(path, fill, pen) => draw(&mut pixmap, path, fill, pen, self.palette),
                Item::Text(text, baseline, style) => {
                    let mut at = Point::new(-typesetter.lead(&text, style), 0.0);
                    for glyph in typesetter.glyphs(&text, style).iter() {
                        let (face, _) = typesetter.face(glyph.face);
                        let mut letter = Path::default();
                        face.outline_glyph(glyph.id, &mut letter);
                        let scale = style.size / f32::from(face.units_per_em());
                        letter.move_points(|point| point * scale + glyph.offset * style.size);
                        // A font measures upward.
                        letter.move_points(|point| at + Point::new(point.x, -point.y));
                        letter.move_points(|point| baseline + point.rotated(style.angle));
                        draw(&mut pixmap, letter, Some(style.colour), None, self.palette);
                        at.x += glyph.advance * style.size;
                    }
                }
            }
        }
        let file = encode(&pixmap, self.palette, dpi);
        Ok(file.expect("the size matches, and memory takes any write"))
    }
}

fn draw(
    pixmap: &mut Pixmap,
    mut path: Path,
    fill: Option<Colour>,
    pen: Option<Pen>,
    palette: Palette,
) {
    let paint = |colour: Colour| {
        let ([red, green, blue], mut paint) = (palette.rgb(colour), Paint::default());
        paint.set_color_rgba8(red, green, blue, (f32::from(colour.opacity) * 2.55) as u8);
        paint
    };
    let in_place = Transform::identity();
    if let Some((colour, outline)) = fill.zip(outline(&path)) {
        pixmap.fill_path(&outline, &paint(colour), FillRule::Winding, in_place, None);
    }
    let Some(pen) = pen else { return };
    let mut stroke = Stroke {
        width: pen.width,
        dash: pen.dashes.and_then(|it| StrokeDash::new(it.into(), 0.0)),
        ..Stroke::default()
    };
    if pen.is_round {
        (stroke.line_cap, stroke.line_join) = (LineCap::Round, LineJoin::Round);
    } else {
        // On whole pixels, the lines of a grid are sharp and all alike.
        stroke.width = pen.width.round().max(1.0);
        let snap = |at: f32| (at - stroke.width / 2.0).round() + stroke.width / 2.0;
        path.move_points(|point| Point::new(snap(point.x), snap(point.y)));
    }
    if let Some(outline) = outline(&path) {
        pixmap.stroke_path(&outline, &paint(pen.colour), &stroke, in_place, None);
    }
}

fn outline(path: &Path) -> Option<tiny_skia::Path> {
    let mut outline = PathBuilder::new();
    for segment in &path.segments {
        match *segment {
            Segment::Move(to) => outline.move_to(to.x, to.y),
            Segment::Line(to) => outline.line_to(to.x, to.y),
            Segment::Curve([one, other, to]) => {
                outline.cubic_to(one.x, one.y, other.x, other.y, to.x, to.y)
            }
            Segment::Close => outline.close(),
        }
    }
    outline.finish()
}

/// Grey takes one channel, so that a press makes it with black ink alone.
fn encode(
    pixmap: &Pixmap,
    palette: Palette,
    dpi: Option<u32>,
) -> Result<Vec<u8>, png::EncodingError> {
    let is_grey = palette == Palette::Grey;
    let channels = if is_grey {
        ColorType::Grayscale
    } else {
        ColorType::Rgb
    };
    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, pixmap.width(), pixmap.height());
    encoder.set_color(channels);
    let density = dpi.map(|dpi| (dpi as f32 * INCHES_IN_A_METRE).round() as u32);
    encoder.set_pixel_dims(density.map(|density| PixelDimensions {
        xppu: density,
        yppu: density,
        unit: Unit::Meter,
    }));
    let pixels = pixmap.data().chunks_exact(4);
    let bytes = Vec::from_iter(pixels.flat_map(|rgba| &rgba[..channels.samples()]).copied());
    encoder.write_header()?.write_image_data(&bytes)?;
    Ok(file)
}

impl OutlineBuilder for Path {
    fn move_to(&mut self, x: f32, y: f32) {
        self.segments.push(Segment::Move(Point::new(x, y)));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.segments.push(Segment::Line(Point::new(x, y)));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.bow_to(Point::new(x1, y1), Point::new(x, y));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let points = [Point::new(x1, y1), Point::new(x2, y2), Point::new(x, y)];
        self.segments.push(Segment::Curve(points));
    }

    fn close(&mut self) {
        self.segments.push(Segment::Close);
    }
}
