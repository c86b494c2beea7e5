use crate::{MAX_BYTES, MAX_PAGES, MAX_PIXELS};

/// Why a picture gives no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PictureError {
    /// It is of another format.
    #[error("the file is not a JPEG, PNG or WebP picture")]
    Unknown,
    /// Its decoder gave up, for this reason.
    #[error("the picture is damaged: {0}")]
    Damaged(String),
    /// It has more than [`MAX_BYTES`].
    #[error("the picture is larger than {} MiB", MAX_BYTES >> 20)]
    TooManyBytes,
    /// It has this width and height, and so more than [`MAX_PIXELS`].
    #[error("the picture has {0}x{1} pixels, and the most is {most} million", most = MAX_PIXELS / 1_000_000)]
    TooManyPixels(usize, usize),
    /// It has this many pages, and so more than [`MAX_PAGES`].
    #[error("the PDF has {0} pages, and the most is {MAX_PAGES}")]
    TooManyPages(usize),
    /// It can't be opened, for this reason.
    #[error("the PDF can't be read: {0}")]
    BadPdf(&'static str),
    /// Nothing in it looks like a Sudoku.
    #[error("no Sudoku was found in the picture: the whole grid must be in view")]
    NoGrid,
}

impl PictureError {
    pub(crate) fn damaged(cause: impl ToString) -> Self {
        Self::Damaged(cause.to_string().trim().to_owned())
    }
}
