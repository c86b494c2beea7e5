//! Replaces a file in one step, one writer at a time.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{self, Path, PathBuf};

use crate::atomic;

/// The sole right to replace a file, which need not exist yet.
pub(super) struct Locked {
    path: PathBuf,
    _lock: File,
}

impl Locked {
    /// Waits for any other writer.
    pub(super) fn open(path: &Path) -> io::Result<Self> {
        // Through any link, so that the link stays one.
        let path = fs::canonicalize(path).or_else(|_| path::absolute(path))?;
        if fs::metadata(&path).is_ok_and(|found| !found.is_file()) {
            return Err(io::Error::other("it is not an ordinary file"));
        }
        // A lock on the file itself would go when the file is replaced. Where a folder
        // can't be locked, as on Windows, a file beside it stands in.
        let lock = |file: File| file.lock().map(|()| file);
        let folder = File::open(path.parent().unwrap_or(&path)).and_then(lock);
        let stand_in = |_| {
            let mut options = File::options();
            let opened = options.create(true).append(true).read(true);
            opened.open(beside(&path, ".lock")).and_then(lock)
        };
        let _lock = folder.or_else(stand_in)?;
        Ok(Self { path, _lock })
    }

    /// The file's text, which is empty if there is no file.
    pub(super) fn read(&self) -> io::Result<String> {
        let mut text = String::new();
        // Opened for writing too, so that a read-only file is refused.
        match File::options().read(true).write(true).open(&self.path) {
            Ok(mut file) => file.read_to_string(&mut text).map(|_| text),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(text),
            Err(error) => Err(error),
        }
    }

    pub(super) fn replace(self, text: &str) -> io::Result<()> {
        atomic::write(&self.path, text.as_bytes())
    }
}

/// A hidden neighbour of `path`.
fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = OsString::from(".");
    name.extend([path.file_name().unwrap_or_default(), suffix.as_ref()]);
    path.with_file_name(name)
}
