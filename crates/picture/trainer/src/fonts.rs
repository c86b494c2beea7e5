//! The outlines of the symbols in a folder of fonts.

use std::collections::HashMap;
use std::path::Path as FilePath;
use std::{fs, io};

use tiny_skia::{Path, PathBuilder, Transform};
use ttf_parser::{Face, OutlineBuilder};

pub(crate) struct Font {
    /// Each symbol's outline and advance. An 8 is 1 high.
    glyphs: HashMap<char, (Path, f32)>,
}

impl Font {
    pub(crate) fn load_all(folder: &FilePath) -> io::Result<Vec<Self>> {
        let entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
        let mut files = entries.collect::<io::Result<Vec<_>>>()?;
        files.sort();
        let load = |file: &std::path::PathBuf| {
            let unusable = || io::Error::other(format!("{} lacks a symbol", file.display()));
            Self::parse(&fs::read(file)?).ok_or_else(unusable)
        };
        files.iter().map(load).collect()
    }

    fn parse(bytes: &[u8]) -> Option<Self> {
        let face = Face::parse(bytes, 0).ok()?;
        let unit = f32::from(face.glyph_bounding_box(face.glyph_index('8')?)?.height()).recip();
        let glyph = |symbol| {
            let (id, mut outline) = (face.glyph_index(symbol)?, Outline(PathBuilder::new()));
            face.outline_glyph(id, &mut outline)?;
            let path = outline
                .0
                .finish()?
                .transform(Transform::from_scale(unit, -unit))?;
            Some((
                symbol,
                (path, f32::from(face.glyph_hor_advance(id)?) * unit),
            ))
        };
        let glyphs = "0123456789ABCDEFGVX"
            .chars()
            .map(glyph)
            .collect::<Option<_>>()?;
        Some(Self { glyphs })
    }

    /// The outline of a text, with its middle at the origin.
    pub(crate) fn outline(&self, text: &str) -> Path {
        let (mut builder, mut x) = (PathBuilder::new(), 0.0);
        for symbol in text.chars() {
            let (path, advance) = &self.glyphs[&symbol];
            builder.push_path(&moved(path.clone(), x, 0.0));
            x += advance;
        }
        let path = builder.finish().expect("the text has a symbol");
        let bounds = path.bounds();
        moved(
            path,
            -bounds.left().midpoint(bounds.right()),
            -bounds.top().midpoint(bounds.bottom()),
        )
    }
}

fn moved(path: Path, x: f32, y: f32) -> Path {
    path.transform(Transform::from_translate(x, y))
        .expect("the step is finite")
}

struct Outline(PathBuilder);

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
