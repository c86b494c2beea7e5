//! Keeps puzzles on disk while they wait for a file that is written only at the end.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use pencilmark_formats::atomic;

use super::file::{cannot_write, claim, locked, numbered};
use super::tell;

/// `FILE.partial.jsonl`, with a record on each line. Every command reads it.
#[derive(Debug)]
pub(crate) struct Journal {
    file: File,
    path: PathBuf,
    is_needed: bool,
}

impl Journal {
    /// Takes a name that is free, so that what a killed run left is never written over.
    pub(crate) fn beside(output: &Path) -> Result<Self> {
        let mut number = 0;
        let (file, path) = loop {
            number += 1;
            let path = numbered(output, number).with_added_extension("jsonl");
            match atomic::draft(&path, output) {
                Ok(file) => break (locked(file, &path)?, path),
                Err(error) if error.kind() == ErrorKind::AlreadyExists => mention(&path),
                Err(error) => return Err(error).with_context(|| cannot_write(output)),
            }
        };
        Ok(Self {
            file,
            path,
            is_needed: false,
        })
    }

    pub(crate) fn add(&mut self, record: String) -> Result<()> {
        self.is_needed = true;
        let written = self.file.write_all((record + "\n").as_bytes());
        written.with_context(|| cannot_write(&self.path))
    }

    /// Removes it, now that its puzzles are safe in the output.
    pub(crate) fn close(mut self) {
        self.is_needed = false;
    }
}

impl Drop for Journal {
    fn drop(&mut self) {
        if self.is_needed && self.file.metadata().is_ok_and(|file| file.len() > 0) {
            let path = self.path.display();
            tell(format_args!("the puzzles so far are in {path}"));
        } else {
            // A leftover does no harm if it can't be removed.
            let _ = fs::remove_file(&self.path);
        }
    }
}

/// Points out a journal that has puzzles, and no run to look after them.
fn mention(path: &Path) {
    let has_puzzles = path.metadata().is_ok_and(|file| file.len() > 0);
    if has_puzzles && claim(path).is_ok() {
        let path = path.display();
        tell(format_args!(
            "note: {path} has the puzzles of a run that was killed or stopped; `pencilmark convert` reads it"
        ));
    }
}
