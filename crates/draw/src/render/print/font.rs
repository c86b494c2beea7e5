//! The letters of a PNG or a book.

use std::fmt;
use std::sync::{Arc, LazyLock};

use harfrust::font::Blob;
use ttf_parser::{Face, Permissions};

use crate::render::scene::{Point, Scene, Type};

/// Regular and bold.
static STOCK: LazyLock<[Typeface; 2]> = LazyLock::new(|| {
    let files = [notosans::REGULAR_TTF, notosans::BOLD_TTF];
    files.map(|file| Typeface::new(file.into()).expect("it is a font"))
});

/// A TrueType or OpenType font. Cloning is cheap.
///
/// The default is Noto Sans, which has Latin, Greek and Cyrillic, and whose licence lets it be
/// embedded in anything. It also supplies any letter that another font lacks.
#[derive(Clone, Default)]
pub struct Font {
    regular: Vec<Arc<Typeface>>,
    bold: Vec<Arc<Typeface>>,
}

/// One file of a font.
pub(super) struct Typeface {
    pub(super) file: Blob,
    pub(super) shaper: harfrust::Font,
}

/// A letter that neither a [`Font`] nor Noto Sans has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no font has the letter {letter:?} (U+{:04X}) of {text:?}", u32::from(*.letter))]
pub struct MissingLetter {
    letter: char,
    text: String,
}

impl MissingLetter {
    /// The first of `letters`, which are in `text`.
    pub(super) fn new(letters: &str, text: &str) -> Self {
        const LONGEST_QUOTE: usize = 60;
        let shown = text
            .chars()
            .filter(|it| !('\u{202a}'..='\u{202e}').contains(it));
        Self {
            letter: letters.chars().next().unwrap_or_default(),
            text: shown.take(LONGEST_QUOTE).collect(),
        }
    }
}

/// Why a file can't serve as a [`Font`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FontError {
    /// It is something else, or damaged.
    #[error("it is not a TrueType or OpenType font (.ttf or .otf), or it is damaged")]
    Unreadable,
    /// It has only bitmaps, or outlines of a kind that a PDF can't hold.
    #[error("it has no outlines that a PDF can hold; of a variable font, take a static file")]
    NoOutlines,
    /// Its makers have marked it so.
    #[error("its licence does not allow a subset of it to be embedded")]
    NotEmbeddable,
}

impl Font {
    /// The font in this file, for bold text too. Of a collection it takes the first.
    ///
    /// # Errors
    /// If it can't be read, or may not be embedded.
    pub fn new(file: Vec<u8>) -> Result<Self, FontError> {
        Self::default().or(file)
    }

    /// Takes from the font of this file any letter that those before it lack.
    ///
    /// # Errors
    /// As for [`new`](Self::new).
    pub fn or(mut self, file: Vec<u8>) -> Result<Self, FontError> {
        self.regular.push(vetted(file)?);
        Ok(self)
    }

    /// Sets bold text in the font of this file, as far as it has the letters.
    ///
    /// # Errors
    /// As for [`new`](Self::new).
    pub fn with_bold(mut self, file: Vec<u8>) -> Result<Self, FontError> {
        self.bold.push(vetted(file)?);
        Ok(self)
    }

    /// Tests whether `text` can be printed.
    ///
    /// # Errors
    /// If it has a letter that the font lacks.
    pub fn check(&self, text: &str) -> Result<(), MissingLetter> {
        let mut scene = Scene::default();
        scene.write(text, Point::both(0.0), Type::new(1.0));
        super::Typesetter::new(self).check(&scene)
    }

    /// The faces to look for a letter in, from the first choice to the last.
    pub(super) fn faces(&self, is_bold: bool) -> impl Iterator<Item = &Typeface> {
        let bold = self.bold.iter().filter(move |_| is_bold);
        let own = bold.chain(&self.regular).map(Arc::as_ref);
        own.chain([&STOCK[usize::from(is_bold)]])
    }
}

impl Typeface {
    fn new(file: Blob) -> Option<Self> {
        let shaper = harfrust::Font::new(file.clone(), 0)?;
        Some(Self { file, shaper })
    }
}

fn vetted(file: Vec<u8>) -> Result<Arc<Typeface>, FontError> {
    let face = Face::parse(&file, 0).map_err(|_| FontError::Unreadable)?;
    let tables = face.tables();
    if tables.glyf.is_none() && tables.cff.is_none() {
        return Err(FontError::NoOutlines);
    }
    let forbids_subsets = tables.os2.is_some_and(|os2| !os2.is_subsetting_allowed());
    if face.permissions() == Some(Permissions::Restricted) || forbids_subsets {
        return Err(FontError::NotEmbeddable);
    }
    // If all its letters can be cut out, so can those of any book.
    let all = Vec::from_iter(0..face.number_of_glyphs());
    let all = subsetter::GlyphRemapper::new_from_glyphs(&all);
    subsetter::subset(&file, 0, &all).map_err(|_| FontError::Unreadable)?;
    let typeface = Typeface::new(file.into());
    typeface.map(Arc::new).ok_or(FontError::Unreadable)
}

impl fmt::Debug for Font {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Font").finish_non_exhaustive()
    }
}
