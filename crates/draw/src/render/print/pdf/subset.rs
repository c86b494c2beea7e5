//! Embeds of each font only the glyphs that were used, and says which characters each stands for.

use std::collections::BTreeMap;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Finish, Name, Pdf, Rect, Ref, Str};
use subsetter::GlyphRemapper;
use ttf_parser::{Face, RawFace, Tag, name_id};

use super::compressed;
use crate::render::print::typesetter::{Glyph, Typesetter};

/// A code in the text is the number of its glyph in the subset.
const IDENTITY: SystemInfo<'_> = SystemInfo {
    registry: Str(b"Adobe"),
    ordering: Str(b"Identity"),
    supplement: 0,
};

/// What pages call the face with this number.
pub(super) fn resource_name(face: usize) -> String {
    format!("F{face}")
}

pub(super) struct Subsets<'a> {
    pub(super) typesetter: &'a Typesetter<'a>,
    by_face: BTreeMap<usize, Subset>,
}

struct Subset {
    remapper: GlyphRemapper,
    /// The width of each glyph, as a share of the size of the type, and its characters.
    by_code: BTreeMap<u16, (f32, String)>,
}

impl<'a> Subsets<'a> {
    pub(super) fn new(typesetter: &'a Typesetter<'a>) -> Self {
        Self {
            typesetter,
            by_face: BTreeMap::new(),
        }
    }

    /// Makes `glyph` part of its face's subset. Gives the code that shows it, and its own width.
    pub(super) fn add(&mut self, glyph: &Glyph) -> (u16, f32) {
        let subset = self.by_face.entry(glyph.face).or_insert_with(|| Subset {
            remapper: GlyphRemapper::new(),
            by_code: BTreeMap::new(),
        });
        let code = subset.remapper.remap(glyph.id.0);
        let (width, _) = subset.by_code.entry(code).or_insert_with(|| {
            let (face, _) = self.typesetter.face(glyph.face);
            let units = face.glyph_hor_advance(glyph.id).unwrap_or_default();
            (
                f32::from(units) / f32::from(face.units_per_em()),
                glyph.text.clone(),
            )
        });
        (code, *width)
    }

    /// Writes the fonts, and lists them by the names that the pages use.
    pub(super) fn embed(&self, pdf: &mut Pdf, next: &mut Ref) -> Vec<(String, Ref)> {
        let embed = |(&number, subset): (&usize, &Subset)| {
            let (face, file) = self.typesetter.face(number);
            (resource_name(number), subset.embed(face, file, pdf, next))
        };
        self.by_face.iter().map(embed).collect()
    }
}

impl Subset {
    fn embed(&self, face: &Face<'_>, file: &[u8], pdf: &mut Pdf, next: &mut Ref) -> Ref {
        let [font, glyphs, descriptor, program, characters] = [(); 5].map(|()| next.bump());
        let subset = subsetter::subset(file, 0, &self.remapper).expect("the font was vetted");
        let name = tagged_name(face, &subset);
        let name = Name(name.as_bytes());
        // PostScript outlines go in without the OpenType file around them.
        let tables = RawFace::parse(&subset, 0).ok();
        let postscript = tables.and_then(|tables| tables.table(Tag::from_bytes(b"CFF ")));

        pdf.type0_font(font)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(glyphs)
            .to_unicode(characters);

        let mut cid = pdf.cid_font(glyphs);
        cid.base_font(name)
            .system_info(IDENTITY)
            .font_descriptor(descriptor);
        match postscript {
            Some(_) => cid.subtype(CidFontType::Type0),
            None => cid
                .subtype(CidFontType::Type2)
                .cid_to_gid_map_predefined(Name(b"Identity")),
        };
        let mut widths = cid.widths();
        for (&code, (width, _)) in &self.by_code {
            widths.consecutive(code, [width * 1000.0]);
        }
        widths.finish();
        cid.finish();

        let mut description = describe(face, pdf, descriptor);
        match postscript {
            Some(_) => description.name(name).font_file3(program),
            None => description.name(name).font_file2(program),
        };
        description.finish();

        let packed = compressed(postscript.unwrap_or(&subset));
        let mut stream = pdf.stream(program, &packed);
        stream.filter(Filter::FlateDecode);
        match postscript {
            Some(_) => stream.pair(Name(b"Subtype"), Name(b"CIDFontType0C")),
            None => stream.pair(Name(b"Length1"), subset.len() as i32),
        };
        stream.finish();

        let mut map = UnicodeCmap::new(Name(b"Characters"), IDENTITY);
        for (&code, (_, text)) in &self.by_code {
            map.pair_with_multiple(code, text.chars());
        }
        pdf.cmap(characters, &map.finish());
        font
    }
}

fn describe<'a>(
    face: &Face<'_>,
    pdf: &'a mut Pdf,
    id: Ref,
) -> pdf_writer::writers::FontDescriptor<'a> {
    // The format demands a thickness of stems, which only matters when a font is not embedded.
    const STEM: f32 = 80.0;
    let thousandths = |length: i16| f32::from(length) * 1000.0 / f32::from(face.units_per_em());
    let bounds = face.global_bounding_box();
    let [left, bottom, right, top] =
        [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max].map(thousandths);

    let mut descriptor = pdf.font_descriptor(id);
    descriptor
        .flags(FontFlags::SYMBOLIC)
        .bbox(Rect::new(left, bottom, right, top))
        .italic_angle(face.italic_angle())
        .ascent(thousandths(face.ascender()))
        .descent(thousandths(face.descender()))
        .cap_height(thousandths(
            face.capital_height().unwrap_or(face.ascender()),
        ))
        .stem_v(STEM);
    descriptor
}

/// Such as `KQZBTA+NotoSans`. The capitals tell subsets apart, in case two books are merged.
fn tagged_name(face: &Face<'_>, subset: &[u8]) -> String {
    let checksum = miniz_oxide::mz_adler32_oxide(1, subset);
    let capital = |place| char::from(b'A' + (checksum / 26_u32.pow(place) % 26) as u8);
    let names = face.names().into_iter();
    let mut names = names.filter(|name| name.name_id == name_id::POST_SCRIPT_NAME);
    let name = names.find_map(|name| name.to_string());
    let tag = String::from_iter((0..6).map(capital));
    format!("{tag}+{}", name.as_deref().unwrap_or("Unnamed"))
}
