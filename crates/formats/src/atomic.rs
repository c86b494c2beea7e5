//! Replaces a file in one step: whenever the process dies, it holds its old contents or the new.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{self, Path};

use tempfile::{Builder, NamedTempFile};

/// Gives `path` these contents, whether or not it exists.
///
/// # Errors
/// If it can't be written. It is then as it was.
pub fn write(path: &Path, contents: &[u8]) -> io::Result<()> {
    let path = path::absolute(path)?;
    let folder = path.parent().unwrap_or(&path);
    // Made by hand, since a temporary file would be private to its owner.
    let mut draft = Builder::new().make_in(folder, |name| File::create_new(name))?;
    draft.as_file_mut().write_all(contents)?;
    commit(draft, &path)
}

/// Moves a finished `draft` to `path`, in the same folder, with the permissions of any file there.
///
/// # Errors
/// If it can't be moved. `path` is then as it was.
pub fn commit(draft: NamedTempFile, path: &Path) -> io::Result<()> {
    if let Ok(old) = fs::metadata(path) {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    Ok(())
}
