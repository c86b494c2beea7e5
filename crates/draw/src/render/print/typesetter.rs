//! Turns text into glyphs, one for each character, from left to right.

use ttf_parser::{Face, GlyphId};

use super::Font;
use crate::render::scene::Type;

pub(crate) struct Typesetter<'a> {
    /// Each file once, with its bytes.
    faces: Vec<(Face<'a>, &'a [u8])>,
    /// The faces to try in turn, for regular text and for bold.
    choices: [Vec<usize>; 2],
}

#[derive(Clone, Copy)]
pub(crate) struct Glyph {
    /// Its face, by number.
    pub(crate) face: usize,
    pub(crate) id: GlyphId,
    #[cfg_attr(not(feature = "pdf"), expect(dead_code))]
    pub(crate) character: char,
    /// As a share of the size of the type.
    pub(crate) advance: f32,
}

impl<'a> Typesetter<'a> {
    pub(crate) fn new(font: &'a Font) -> Self {
        let mut faces = Vec::<(Face<'_>, &[u8])>::new();
        let mut number_of = |file: &'a [u8]| {
            let known = faces.iter().position(|&(_, own)| std::ptr::eq(own, file));
            known.unwrap_or_else(|| {
                faces.push((Face::parse(file, 0).expect("the font was vetted"), file));
                faces.len() - 1
            })
        };
        let choices = [false, true].map(|bold| font.files(bold).map(&mut number_of).collect());
        Self { faces, choices }
    }

    /// The face with this number, and its file.
    pub(crate) fn face(&self, number: usize) -> &(Face<'a>, &'a [u8]) {
        &self.faces[number]
    }

    pub(super) fn has(&self, character: char) -> bool {
        self.glyph(character, false).is_some()
    }

    fn glyph(&self, character: char, is_bold: bool) -> Option<Glyph> {
        let is_blank = character.is_control() || character.is_whitespace();
        let character = if is_blank { ' ' } else { character };
        self.choices[usize::from(is_bold)]
            .iter()
            .find_map(|&number| {
                let (face, _) = self.face(number);
                let id = face.glyph_index(character)?;
                Some(Glyph {
                    face: number,
                    id,
                    character,
                    advance: f32::from(face.glyph_hor_advance(id)?)
                        / f32::from(face.units_per_em()),
                })
            })
    }

    pub(crate) fn glyphs(&self, text: &str, style: Type) -> impl Iterator<Item = Glyph> {
        let glyph = move |character| self.glyph(character, style.is_bold);
        let characters = text.chars();
        characters.filter_map(move |character| glyph(character).or_else(|| glyph('?')))
    }

    pub(crate) fn width(&self, text: &str, style: Type) -> f32 {
        let advances = self.glyphs(text, style).map(|glyph| glyph.advance);
        advances.sum::<f32>() * style.size
    }

    /// How far to the left of its point `text` begins.
    pub(crate) fn lead(&self, text: &str, style: Type) -> f32 {
        self.width(text, style) * style.align.share()
    }
}
