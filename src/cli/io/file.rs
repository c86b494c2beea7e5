//! An output file that no failure and no other run can damage.
//!
//! A new file is written directly, and is moved to `FILE.partial` if the run fails. A file that
//! exists stays as it is while the results gather in `FILE.partial`, which takes its place only when
//! the run is complete. Both are locked meanwhile.

use std::fs::{self, File, TryLockError};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use pencilmark_formats::atomic;

use super::tell;

#[derive(Debug)]
pub(crate) struct OutputFile {
    file: File,
    /// Behind any link, so that the link stays one.
    path: PathBuf,
    /// Whether this run made the file.
    is_new: bool,
    plan: Plan,
}

#[derive(Debug)]
enum Plan {
    /// The results go into the file, which has nothing else to lose.
    Direct,
    /// The file stays under its name whatever happens: it is complete, or is a device or a pipe.
    Settled,
    /// The results go into `FILE.partial`, which is made when the first of them comes.
    Beside(Option<File>),
}

impl OutputFile {
    pub(super) fn create(path: &Path) -> Result<Self> {
        let (is_new, is_device) = (!path.exists(), path.exists() && !path.is_file());
        let file = match is_device {
            true => File::create(path).with_context(|| cannot_write(path))?,
            false => claim(path)?,
        };
        let plan = match is_empty(&file) {
            _ if is_device => Plan::Settled,
            true => Plan::Direct,
            false => Plan::Beside(None),
        };
        let path = behind_link(path);
        Ok(Self {
            file,
            path,
            is_new,
            plan,
        })
    }

    /// Opens what an interrupted run wrote, and leaves it whole until [`keep`](Self::keep) is
    /// called. The second value reads it.
    pub(super) fn reopen(path: &Path) -> Result<(Self, Option<File>)> {
        let (mut output, name) = (Self::create(path)?, partial_of(path));
        if name.symlink_metadata().is_ok_and(|found| found.is_file()) {
            output.plan = Plan::Beside(Some(claim(&name)?));
        } else if let Plan::Beside(_) = output.plan {
            output.plan = Plan::Settled;
        } else {
            return Ok((output, None));
        }
        let kept = output.results()?.try_clone()?;
        Ok((output, Some(kept)))
    }

    /// Goes on writing after the first `length` bytes.
    pub(super) fn keep(&mut self, length: u64) -> Result<()> {
        match &self.plan {
            Plan::Beside(Some(partial)) if !self.is_new => {
                partial.set_permissions(self.file.metadata()?.permissions())?;
            }
            Plan::Settled => self.plan = Plan::Direct,
            _ => {}
        }
        let mut results = self.results()?;
        results.set_len(length)?;
        Ok(results.seek(SeekFrom::Start(length)).map(drop)?)
    }

    pub(super) fn put(&mut self, bytes: &[u8]) -> Result<()> {
        let written = self.results()?.write_all(bytes);
        written.with_context(|| cannot_write(&self.path))
    }

    /// Puts the results in their final place.
    pub(super) fn finish(mut self) -> Result<()> {
        match &self.plan {
            Plan::Beside(None) => return self.discard(),
            Plan::Beside(Some(partial)) => {
                // This closes the old file, which Windows would not let go of.
                self.file = partial.try_clone()?;
                let move_in = |()| fs::rename(partial_of(&self.path), &self.path);
                let moved = partial.sync_all().and_then(move_in);
                moved.with_context(|| format!("can't replace {}", self.path.display()))?;
            }
            Plan::Direct | Plan::Settled => {}
        }
        self.plan = Plan::Settled;
        Ok(())
    }

    /// Ends a run whose records are not worth an old file.
    pub(super) fn discard(mut self) -> Result<()> {
        if let Plan::Beside(partial) = std::mem::replace(&mut self.plan, Plan::Settled) {
            if partial.is_some() {
                fs::remove_file(partial_of(&self.path))?;
            }
            let path = self.path.display();
            tell(format_args!("{path} is unchanged: the run made nothing"));
        }
        Ok(())
    }

    fn results(&mut self) -> Result<&File> {
        if let Plan::Beside(partial @ None) = &mut self.plan {
            *partial = Some(new_partial(&self.path)?);
        }
        Ok(match &self.plan {
            Plan::Beside(Some(partial)) => partial,
            _ => &self.file,
        })
    }

    /// Takes the results of a run that failed away from the final name, and says where they are.
    fn set_aside(&self) -> io::Result<()> {
        let mut names = (1..).map(|number| numbered(&self.path, number));
        let name = names.find(|name| name.symlink_metadata().is_err());
        let name = name.expect("the numbers never end");
        fs::rename(&self.path, &name)?;
        tell(format_args!("the results so far are in {}", name.display()));
        Ok(())
    }
}

impl Drop for OutputFile {
    fn drop(&mut self) {
        let (path, name) = (self.path.display(), partial_of(&self.path));
        // The run has failed already, so these failures have nothing to add.
        match &self.plan {
            Plan::Direct if !is_empty(&self.file) => drop(self.set_aside()),
            Plan::Beside(Some(partial)) if is_empty(partial) => drop(fs::remove_file(name)),
            Plan::Beside(Some(_)) => tell(format_args!(
                "{path} is unchanged; the results so far are in {}",
                name.display()
            )),
            _ => {}
        }
        if self.is_new && is_empty(&self.file) {
            let _ = fs::remove_file(&self.path);
        }
    }
}

/// Whatever had the name is removed and not written to, for it may be a link to another file.
fn new_partial(path: &Path) -> Result<File> {
    let name = partial_of(path);
    if let Ok(left) = name.symlink_metadata() {
        if left.is_file() {
            claim(&name)?;
        }
        fs::remove_file(&name).with_context(|| cannot_write(&name))?;
    }
    let file = atomic::draft(&name, path).with_context(|| cannot_write(&name))?;
    locked(file, &name)
}

fn is_empty(file: &File) -> bool {
    file.metadata().is_ok_and(|file| file.len() == 0)
}

/// Opens a regular file as its only writer, and changes nothing in it.
pub(super) fn claim(path: &Path) -> Result<File> {
    let mut options = File::options();
    options.read(true).write(true).create(true).truncate(false);
    locked(
        options.open(path).with_context(|| cannot_write(path))?,
        path,
    )
}

pub(super) fn locked(file: File, path: &Path) -> Result<File> {
    // A file system that has no locks must not stop the run.
    if let Err(TryLockError::WouldBlock) = file.try_lock() {
        bail!("another run is writing to {}", path.display());
    }
    Ok(file)
}

pub(super) fn partial_of(path: &Path) -> PathBuf {
    numbered(&behind_link(path), 1)
}

/// `FILE.partial`, then `FILE.partial-2` and so on.
pub(super) fn numbered(path: &Path, number: u64) -> PathBuf {
    match number {
        1 => path.with_added_extension("partial"),
        _ => path.with_added_extension(format!("partial-{number}")),
    }
}

fn behind_link(path: &Path) -> PathBuf {
    let target = path.canonicalize().ok().filter(|_| path.is_symlink());
    target.unwrap_or_else(|| path.to_owned())
}

pub(super) fn cannot_write(path: &Path) -> String {
    format!("can't write to {}", path.display())
}
