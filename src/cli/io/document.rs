//! A short file that a person wrote, read whole so that a message can name a line of it.

use std::fmt::Display;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Error, Result, anyhow, ensure};
use pencilmark_formats::decoded;

const LARGEST_IN_MB: u64 = 1;

#[derive(Debug)]
pub(crate) struct Document {
    pub(crate) path: PathBuf,
    pub(crate) text: String,
}

impl Document {
    pub(crate) fn read(path: &Path) -> Result<Self> {
        let (name, most, mut bytes) = (path.display(), LARGEST_IN_MB << 20, Vec::new());
        let read = |file| decoded(file).take(most + 1).read_to_end(&mut bytes);
        let length = File::open(path).and_then(read);
        let length = length.with_context(|| format!("can't read {name}"))?;
        ensure!(length as u64 <= most, "{name} is over {LARGEST_IN_MB} MB");
        let document = Self {
            path: path.to_owned(),
            text: String::from_utf8_lossy(&bytes).into_owned(),
        };
        match str::from_utf8(&bytes) {
            Ok(_) => Ok(document),
            Err(error) => Err(document.error(error.valid_up_to(), "save the file as UTF-8")),
        }
    }

    /// `FILE:LINE`, for the byte at `offset`.
    pub(crate) fn place(&self, offset: usize) -> String {
        let before = self.text.bytes().take(offset);
        let line = 1 + before.filter(|&byte| byte == b'\n').count();
        format!("{}:{line}", self.path.display())
    }

    pub(crate) fn error(&self, offset: usize, cause: impl Display) -> Error {
        anyhow!(
            "{}: {}",
            self.place(offset),
            super::printable(&cause.to_string())
        )
    }
}
