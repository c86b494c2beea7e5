//! The operators that paint one page.

use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Name, Str};

use super::subset::{Subsets, resource_name};
use crate::render::print::typesetter::Glyph;
use crate::render::scene::{Colour, Item, Palette, Path, Pen, Point, Scene, Segment, Type};

pub(super) fn of(scene: &Scene, height: f32, palette: Palette, fonts: &mut Subsets<'_>) -> Vec<u8> {
    let mut page = Page {
        content: Content::new(),
        height,
        palette,
    };
    for item in &scene.items {
        match item {
            Item::Shape(path, fill, pen) => {
                if let Some(colour) = *fill {
                    page.fill_with(colour);
                    page.trace(path).fill_nonzero();
                }
                if let Some(pen) = pen {
                    page.take(pen);
                    page.trace(path).stroke();
                }
            }
            Item::Text(text, baseline, style) => page.write(text, *baseline, *style, fonts),
        }
    }
    page.content.finish().into_vec()
}

struct Page {
    content: Content,
    height: f32,
    palette: Palette,
}

impl Page {
    /// PDF measures from the bottom.
    fn on_page(&self, point: Point) -> [f32; 2] {
        [point.x, self.height - point.y].map(rounded)
    }

    fn shares(&self, colour: Colour) -> [f32; 3] {
        let share = |channel| rounded(f32::from(channel) / 255.0);
        self.palette.rgb(colour).map(share)
    }

    /// A grey is written as one, so that a press makes it with black ink alone.
    fn fill_with(&mut self, colour: Colour) {
        match self.shares(colour) {
            [red, green, blue] if red == green && red == blue => self.content.set_fill_gray(red),
            [red, green, blue] => self.content.set_fill_rgb(red, green, blue),
        };
    }

    fn take(&mut self, pen: &Pen) {
        match self.shares(pen.colour) {
            [red, green, blue] if red == green && red == blue => self.content.set_stroke_gray(red),
            [red, green, blue] => self.content.set_stroke_rgb(red, green, blue),
        };
        let (cap, join) = if pen.is_round {
            (LineCapStyle::RoundCap, LineJoinStyle::RoundJoin)
        } else {
            (LineCapStyle::ButtCap, LineJoinStyle::MiterJoin)
        };
        self.content
            .set_line_width(rounded(pen.width))
            .set_line_cap(cap)
            .set_line_join(join)
            .set_dash_pattern(pen.dashes.into_iter().flatten().map(rounded), 0.0);
    }

    fn trace(&mut self, path: &Path) -> &mut Content {
        for segment in &path.segments {
            match *segment {
                Segment::Move(to) => {
                    let [x, y] = self.on_page(to);
                    self.content.move_to(x, y)
                }
                Segment::Line(to) => {
                    let [x, y] = self.on_page(to);
                    self.content.line_to(x, y)
                }
                Segment::Curve(points) => {
                    let [[x1, y1], [x2, y2], [x, y]] = points.map(|point| self.on_page(point));
                    self.content.cubic_to(x1, y1, x2, y2, x, y)
                }
                Segment::Close => self.content.close_path(),
            };
        }
        &mut self.content
    }

    fn write(&mut self, text: &str, baseline: Point, style: Type, subsets: &mut Subsets<'_>) {
        let typesetter = subsets.typesetter;
        let along = Point::new(1.0, 0.0).rotated(style.angle);
        let [x, y] = self.on_page(baseline - along * typesetter.lead(text, style));
        self.fill_with(style.colour);
        match style.angle {
            0.0 => self.content.begin_text().next_line(x, y),
            _ => self
                .content
                .begin_text()
                .set_text_matrix([along.x, -along.y, along.y, along.x, x, y]),
        };
        let glyphs = typesetter.glyphs(text, style);
        let is_level =
            |one: &Glyph, next: &Glyph| one.face == next.face && one.offset.y == next.offset.y;
        for run in glyphs.chunk_by(is_level) {
            let (font, rise) = (resource_name(run[0].face), run[0].offset.y * style.size);
            self.content
                .set_font(Name(font.as_bytes()), rounded(style.size));
            if rise == 0.0 {
                self.show(run, subsets);
            } else {
                self.content.set_rise(rounded(rise));
                self.show(run, subsets);
                self.content.set_rise(0.0);
            }
        }
        self.content.end_text();
    }

    /// A viewer moves on by each glyph's own width, so only what shaping changed is written.
    fn show(&mut self, run: &[Glyph], subsets: &mut Subsets<'_>) {
        let mut operation = self.content.show_positioned();
        let mut items = operation.items();
        for glyph in run {
            let (code, width) = subsets.add(glyph);
            let back = |share: f32| Some((share * -1000.0).round()).filter(|&it| it != 0.0);
            if let Some(before) = back(glyph.offset.x) {
                items.adjust(before);
            }
            items.show(Str(&code.to_be_bytes()));
            if let Some(after) = back(glyph.advance - width - glyph.offset.x) {
                items.adjust(after);
            }
        }
    }
}

/// Hundredths are finer than any printer, and keep the file short.
fn rounded(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}
