//! The letters of a PNG or a book.

use std::fmt;
use std::sync::Arc;

use ttf_parser::{Face, Permissions};

/// A TrueType or OpenType font. Cloning is cheap.
///
/// The default is Noto Sans, which has Latin, Greek and Cyrillic, and whose licence lets it be
/// embedded in anything. It also supplies any letter that another font lacks.
#[derive(Clone, Default)]
pub struct Font {
    regular: Option<Arc<[u8]>>,
    bold: Option<Arc<[u8]>>,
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
        Ok(Self {
            regular: Some(vetted(file)?),
            bold: None,
        })
    }

    /// Sets bold text in the font of this file.
    ///
    /// # Errors
    /// As for [`new`](Self::new).
    pub fn with_bold(self, file: Vec<u8>) -> Result<Self, FontError> {
        let bold = Some(vetted(file)?);
        Ok(Self { bold, ..self })
    }

    /// Whether there is a letter for every character of `text`. Any other prints as `?`.
    pub fn can_print(&self, text: &str) -> bool {
        let typesetter = super::Typesetter::new(self);
        text.chars().all(|character| typesetter.has(character))
    }

    /// The files to look for a letter in, from the first choice to the last.
    pub(super) fn files(&self, is_bold: bool) -> impl Iterator<Item = &[u8]> {
        let (own, stock) = if is_bold {
            (
                self.bold.as_ref().or(self.regular.as_ref()),
                notosans::BOLD_TTF,
            )
        } else {
            (self.regular.as_ref(), notosans::REGULAR_TTF)
        };
        own.map(Arc::as_ref).into_iter().chain([stock])
    }
}

fn vetted(file: Vec<u8>) -> Result<Arc<[u8]>, FontError> {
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
    Ok(file.into())
}

impl fmt::Debug for Font {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Font").finish_non_exhaustive()
    }
}
