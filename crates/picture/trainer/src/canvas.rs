//! Grey drawing, measured in cells.

use tiny_skia::{
    Color, FillRule, FilterQuality, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap,
    PixmapPaint, Rect, Stroke, StrokeDash, Transform,
};

/// A brightness from 0 to 1, and how much of what is below it covers.
#[derive(Clone, Copy)]
pub(crate) struct Ink {
    pub(crate) grey: f32,
    pub(crate) cover: f32,
}

impl Ink {
    pub(crate) fn solid(grey: f32) -> Self {
        Self { grey, cover: 1.0 }
    }

    pub(crate) fn faded(self, share: f32) -> Self {
        Self {
            cover: self.cover * share,
            ..self
        }
    }

    pub(crate) fn colour(self) -> Color {
        let [grey, cover] = [self.grey, self.cover].map(|share| share.clamp(0.0, 1.0));
        Color::from_rgba(grey, grey, grey, cover).expect("they are clamped")
    }

    fn paint(self) -> Paint<'static> {
        let mut paint = Paint::default();
        paint.set_color(self.colour());
        paint
    }
}

pub(crate) struct Canvas {
    pub(crate) pixmap: Pixmap,
    /// From cells to pixels.
    pub(crate) view: Transform,
}

impl Canvas {
    pub(crate) fn fill(&mut self, path: &Path, place: Transform, ink: Ink) {
        let transform = self.view.pre_concat(place);
        self.pixmap
            .fill_path(path, &ink.paint(), FillRule::Winding, transform, None);
    }

    pub(crate) fn trace(&mut self, path: &Path, place: Transform, width: f32, ink: Ink) {
        let stroke = Stroke {
            width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        self.pixmap.stroke_path(
            path,
            &ink.paint(),
            &stroke,
            self.view.pre_concat(place),
            None,
        );
    }

    pub(crate) fn stamp(&mut self, picture: &Pixmap, place: Transform) {
        let paint = PixmapPaint {
            quality: FilterQuality::Bilinear,
            ..PixmapPaint::default()
        };
        self.pixmap.draw_pixmap(
            0,
            0,
            picture.as_ref(),
            &paint,
            self.view.pre_concat(place),
            None,
        );
    }

    pub(crate) fn rectangle(&mut self, [x, y]: [f32; 2], [width, height]: [f32; 2], ink: Ink) {
        if let Some(area) = Rect::from_xywh(x, y, width, height) {
            self.fill(&PathBuilder::from_rect(area), Transform::identity(), ink);
        }
    }

    pub(crate) fn disc(&mut self, [x, y]: [f32; 2], radius: f32, ink: Ink) {
        if let Some(circle) = PathBuilder::from_circle(x, y, radius) {
            self.fill(&circle, Transform::identity(), ink);
        }
    }

    pub(crate) fn line(
        &mut self,
        ends: [[f32; 2]; 2],
        width: f32,
        dash: Option<StrokeDash>,
        ink: Ink,
    ) {
        let mut builder = PathBuilder::new();
        builder.move_to(ends[0][0], ends[0][1]);
        builder.line_to(ends[1][0], ends[1][1]);
        let stroke = Stroke {
            width,
            dash,
            ..Stroke::default()
        };
        // In pixels, since short dashes are lost at the scale of cells.
        if let Some(path) = builder.finish() {
            self.pixmap
                .stroke_path(&path, &ink.paint(), &stroke, self.view, None);
        }
    }
}

/// Puts something that is 1 high, with its middle at the origin, in its place.
pub(crate) fn place([x, y]: [f32; 2], height: f32) -> Transform {
    Transform::from_translate(x, y).pre_scale(height, height)
}
