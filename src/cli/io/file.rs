//! An output file that no failure and no other run can damage.
//!
//! A new file is written directly. A file that exists stays as it is while the results gather in
//! `FILE.partial`, which takes its place only when the run is complete. Both are locked meanwhile.

use std::fs::{self, File, TryLockError};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use pencilmark_formats::atomic;
use tempfile::{NamedTempFile, TempPath};

use super::tell;

#[derive(Debug)]
pub(crate) struct OutputFile {
    file: File,
    path: PathBuf,
    role: Role,
    /// Whether it still holds what a killed run left, which goes only when there is something new.
    is_stale: bool,
}

#[derive(Debug)]
enum Role {
    /// This run made the file.
    New,
    /// It was there, with nothing to lose: an empty file, a device or a pipe.
    Found,
    /// It stands in for this file until the end.
    Partial { old: PathBuf, _lock: File },
}

impl OutputFile {
    pub(super) fn create(path: &Path) -> Result<Self> {
        let output = Self::open(path)?;
        if output.is_empty() {
            return Ok(output);
        }
        output.stand_in()
    }

    /// Opens what an interrupted run wrote, and leaves it whole until [`keep`](Self::keep) is
    /// called. The second value reads it.
    pub(super) fn reopen(path: &Path) -> Result<(Self, Option<File>)> {
        let mut output = Self::open(path)?;
        if output.is_empty() {
            return Ok((output, None));
        }
        if partial_of(path).is_file() {
            output = output.stand_in()?;
        }
        let kept = output.file.try_clone()?;
        Ok((output, Some(kept)))
    }

    fn open(path: &Path) -> Result<Self> {
        let role = match path.symlink_metadata() {
            Ok(_) => Role::Found,
            Err(_) => Role::New,
        };
        let file = if path.exists() && !path.is_file() {
            File::create(path).with_context(|| cannot_write(path))?
        } else {
            claim(path)?
        };
        Ok(Self {
            file,
            path: path.to_owned(),
            role,
            is_stale: false,
        })
    }

    fn stand_in(self) -> Result<Self> {
        let path = partial_of(&self.path);
        Ok(Self {
            file: claim(&path)?,
            path,
            role: Role::Partial {
                old: behind_link(&self.path),
                _lock: self.file.try_clone()?,
            },
            is_stale: true,
        })
    }

    fn is_empty(&self) -> bool {
        self.file.metadata().is_ok_and(|file| file.len() == 0)
    }

    /// Goes on writing after the first `length` bytes.
    pub(super) fn keep(&mut self, length: u64) -> io::Result<()> {
        self.is_stale = false;
        self.file.set_len(length)?;
        self.file.seek(SeekFrom::Start(length)).map(drop)
    }

    pub(super) fn put(&mut self, bytes: &[u8]) -> Result<()> {
        if self.is_stale {
            self.keep(0).with_context(|| cannot_write(&self.path))?;
        }
        let written = self.file.write_all(bytes);
        written.with_context(|| cannot_write(&self.path))
    }

    /// Puts the results in their final place.
    pub(super) fn finish(mut self) -> Result<()> {
        if self.is_stale {
            return self.discard();
        }
        if let Role::Partial { old, .. } = &self.role {
            let name = TempPath::try_from_path(&self.path)?;
            let mut draft = NamedTempFile::from_parts(self.file.try_clone()?, name);
            draft.disable_cleanup(true);
            let moved = atomic::commit(draft, old);
            moved.with_context(|| format!("can't replace {}", old.display()))?;
            self.role = Role::Found;
        }
        Ok(())
    }

    /// Ends a run whose records are not worth an old file.
    pub(super) fn discard(self) -> Result<()> {
        if let Role::Partial { old, .. } = &self.role {
            if !self.is_stale {
                self.file.set_len(0)?;
            }
            let old = old.display();
            tell(format_args!("{old} is unchanged: the run made nothing"));
        }
        Ok(())
    }
}

impl Drop for OutputFile {
    fn drop(&mut self) {
        match &self.role {
            Role::New | Role::Partial { .. } if self.is_empty() => {
                // An empty leftover does no harm if it can't be removed.
                let _ = fs::remove_file(&self.path);
            }
            Role::Partial { old, .. } if !self.is_stale => {
                let (old, partial) = (old.display(), self.path.display());
                tell(format_args!(
                    "{old} is unchanged; the results so far are in {partial}"
                ));
            }
            _ => {}
        }
    }
}

/// Opens a regular file as its only writer, and changes nothing in it.
pub(super) fn claim(path: &Path) -> Result<File> {
    let mut options = File::options();
    options.read(true).write(true).create(true).truncate(false);
    let file = options.open(path).with_context(|| cannot_write(path))?;
    // A file system that has no locks must not stop the run.
    if let Err(TryLockError::WouldBlock) = file.try_lock() {
        bail!("another run is writing to {}", path.display());
    }
    Ok(file)
}

pub(super) fn partial_of(path: &Path) -> PathBuf {
    behind_link(path).with_added_extension("partial")
}

/// The file to replace, so that a link stays one.
fn behind_link(path: &Path) -> PathBuf {
    let target = path.canonicalize().ok().filter(|_| path.is_symlink());
    target.unwrap_or_else(|| path.to_owned())
}

pub(super) fn cannot_write(path: &Path) -> String {
    format!("can't write to {}", path.display())
}
