//! Turns text into glyphs, in the order that they stand on the page.
//!
//! A text is cut into runs of one direction, one script and one face. Each run is shaped: its
//! letters are joined, kerned and given their marks as the font says.

use std::cell::RefCell;
use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

use harfrust::{
    Buffer, BufferFlags, ClusterLevel, Direction, Script, ShapeOptions, ShapePlan, ShaperFont,
};
use ttf_parser::{Face, GlyphId};
use unicode_bidi::ParagraphBidiInfo;

use super::font::{Font, MissingLetter, Typeface};
use crate::render::scene::{Item, Point, Scene, Type};

pub(crate) struct Typesetter<'a> {
    /// Each file once.
    faces: Vec<(Face<'a>, &'a Typeface)>,
    /// The faces to try in turn, for regular text and for bold.
    choices: [Vec<usize>; 2],
    /// A book has the same few words and digits many times over.
    shaped: [RefCell<HashMap<String, Rc<[Glyph]>>>; 2],
    plans: RefCell<HashMap<Run, ShapePlan>>,
}

/// Its lengths are shares of the size of the type.
#[derive(Clone)]
pub(crate) struct Glyph {
    /// Its face, by number.
    pub(crate) face: usize,
    pub(crate) id: GlyphId,
    /// The characters that it stands for.
    pub(crate) text: String,
    /// From the pen, to the right and up.
    pub(crate) offset: Point,
    pub(crate) advance: f32,
}

/// What the characters of a run share.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Run {
    face: usize,
    script: Script,
    direction: Direction,
}

impl<'a> Typesetter<'a> {
    pub(crate) fn new(font: &'a Font) -> Self {
        let mut faces = Vec::<(Face<'_>, &Typeface)>::new();
        let mut number_of = |typeface: &'a Typeface| {
            let known = faces.iter().position(|own| std::ptr::eq(own.1, typeface));
            known.unwrap_or_else(|| {
                let face = Face::parse(&typeface.file, 0).expect("the font was vetted");
                faces.push((face, typeface));
                faces.len() - 1
            })
        };
        let choices = [false, true].map(|bold| font.faces(bold).map(&mut number_of).collect());
        Self {
            faces,
            choices,
            shaped: Default::default(),
            plans: RefCell::default(),
        }
    }

    /// The face with this number, and its file.
    pub(crate) fn face(&self, number: usize) -> (&Face<'a>, &'a [u8]) {
        let (face, typeface) = &self.faces[number];
        (face, &typeface.file)
    }

    /// From left to right.
    pub(crate) fn glyphs(&self, text: &str, style: Type) -> Rc<[Glyph]> {
        let mut shaped = self.shaped[usize::from(style.is_bold)].borrow_mut();
        if !shaped.contains_key(text) {
            let line = text.replace(|it: char| it.is_control() || it.is_whitespace(), " ");
            let runs = self.runs(&line, style.is_bold).into_iter();
            let glyphs = runs.flat_map(|(run, range)| self.shape(run, &line[range]));
            shaped.insert(text.to_owned(), glyphs.collect());
        }
        Rc::clone(&shaped[text])
    }

    pub(crate) fn width(&self, text: &str, style: Type) -> f32 {
        let glyphs = self.glyphs(text, style);
        glyphs.iter().map(|glyph| glyph.advance).sum::<f32>() * style.size
    }

    /// How far to the left of its point `text` begins.
    pub(crate) fn lead(&self, text: &str, style: Type) -> f32 {
        self.width(text, style) * style.align.share()
    }

    /// Fails if `scene` has a letter that no face has.
    pub(crate) fn check(&self, scene: &Scene) -> Result<(), MissingLetter> {
        scene.items.iter().try_for_each(|item| {
            let Item::Text(text, _, style) = item else {
                return Ok(());
            };
            let glyphs = self.glyphs(text, *style);
            let missing = glyphs.iter().find(|glyph| glyph.id == GlyphId(0));
            missing.map_or(Ok(()), |glyph| Err(MissingLetter::new(&glyph.text, text)))
        })
    }

    /// The runs of `line`, from left to right.
    fn runs(&self, line: &str, is_bold: bool) -> Vec<(Run, Range<usize>)> {
        if line.is_empty() {
            return Vec::new();
        }
        let (levels, stretches) = ParagraphBidiInfo::new(line, None).visual_runs(0..line.len());
        let mut all = Vec::new();
        for stretch in stretches {
            let direction = match levels[stretch.start].is_rtl() {
                true => Direction::RightToLeft,
                false => Direction::LeftToRight,
            };
            let mut runs = Vec::<(Run, Range<usize>)>::new();
            for (at, character) in line[stretch.clone()].char_indices() {
                let start = stretch.start + at;
                let end = start + character.len_utf8();
                let before = runs.last().map(|own| own.0);
                let run = self.run_of(character, before, direction, is_bold);
                match runs.last_mut() {
                    Some((last, range)) if *last == run => range.end = end,
                    _ => runs.push((run, start..end)),
                }
            }
            if direction == Direction::RightToLeft {
                runs.reverse();
            }
            all.extend(runs);
        }
        all
    }

    /// A space or a digit takes the script before it, and an accent the face too.
    fn run_of(
        &self,
        character: char,
        before: Option<Run>,
        direction: Direction,
        is_bold: bool,
    ) -> Run {
        let script = harfrust::unicode::script(character.into());
        let has_it = |&face: &usize| self.faces[face].0.glyph_index(character).is_some();
        let (choices, last_face) = (
            &self.choices[usize::from(is_bold)],
            before.map(|it| it.face),
        );
        let of_base = last_face.filter(|_| script == Script::INHERITED);
        let face = of_base
            .into_iter()
            .chain(choices.iter().copied())
            .find(has_it);
        let is_neutral = [Script::COMMON, Script::INHERITED].contains(&script);
        Run {
            face: face.or(last_face).unwrap_or(choices[0]),
            script: before.filter(|_| is_neutral).map_or(script, |it| it.script),
            direction,
        }
    }

    fn shape(&self, run: Run, text: &str) -> Vec<Glyph> {
        let (face, Typeface { shaper, .. }) = &self.faces[run.face];
        let mut plans = self.plans.borrow_mut();
        let new_plan = || ShapePlan::new(shaper, run.direction, Some(run.script), None, &[]);
        let plan = plans.entry(run).or_insert_with(new_plan);
        let mut buffer = Buffer::new();
        buffer.push_str(text);
        buffer.set_direction(run.direction);
        buffer.set_script(Some(run.script));
        buffer.set_flags(BufferFlags::REMOVE_DEFAULT_IGNORABLES);
        buffer.set_cluster_level(ClusterLevel::MonotoneCharacters);
        let options = ShapeOptions::new().plan(Some(plan));
        let is_shaped = harfrust::shape(&ShaperFont::new(shaper), &mut buffer, options).is_ok();

        let infos = buffer.glyph_infos();
        let mut starts = Vec::from_iter(infos.iter().map(|info| info.cluster as usize));
        starts.sort_unstable();
        let share = |units: i32| units as f32 / f32::from(face.units_per_em());
        let glyphs = infos.iter().zip(buffer.glyph_positions());
        let glyphs = glyphs.map(|(info, position)| {
            let start = info.cluster as usize;
            let end = starts.get(starts.partition_point(|&other| other <= start));
            Glyph {
                face: run.face,
                id: GlyphId(info.glyph_id as u16),
                text: text[start..*end.unwrap_or(&text.len())].to_owned(),
                offset: Point::new(share(position.x_offset), share(position.y_offset)),
                advance: share(position.x_advance),
            }
        });
        match is_shaped {
            true => glyphs.collect(),
            // A damaged font can ask for endless work. Such a font has no letters for this text.
            false => vec![Glyph::missing(run.face, text)],
        }
    }
}

impl Glyph {
    fn missing(face: usize, text: &str) -> Self {
        Self {
            face,
            id: GlyphId(0),
            text: text.to_owned(),
            offset: Point::both(0.0),
            advance: 0.0,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn glyphs(text: &str) -> Rc<[Glyph]> {
        Typesetter::new(&Font::default()).glyphs(text, Type::new(1.0))
    }

    #[test]
    fn text_from_right_to_left_is_turned_round_but_its_numbers_are_not() {
        let shown = |text| String::from_iter(glyphs(text).iter().map(|it| it.text.clone()));
        assert_eq!(shown("אבג 12 דה!"), "!הד 12 גבא");
        assert_eq!(shown("ab אב cd"), "ab בא cd");
    }

    #[test]
    fn an_accent_joins_its_letter_and_a_mark_of_direction_is_not_printed() {
        let ids = |text| Vec::from_iter(glyphs(text).iter().map(|glyph| glyph.id));
        assert_eq!(ids("a\u{308}"), ids("ä"));
        assert_eq!(ids("\u{2066}a\u{2069}"), ids("a"));
    }
}
