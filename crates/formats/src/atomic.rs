//! Writes a file in one step: whenever the process dies or the disk fills, it is as it was, or whole.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{self, Path};

use tempfile::{Builder, NamedTempFile};

/// Gives `path` these contents, whether or not it exists.
///
/// # Errors
/// If it can't be written. It is then as it was.
pub fn write(path: &Path, contents: &[u8]) -> io::Result<()> {
    let mut draft = written_beside(path, contents)?;
    // Unlike `persist`, this replaces a file that another program has open on Windows.
    fs::rename(draft.path(), path)?;
    draft.disable_cleanup(true);
    Ok(())
}

/// Makes a new file with these contents.
///
/// # Errors
/// If there is one of that name, or it can't be written.
pub fn create(path: &Path, contents: &[u8]) -> io::Result<()> {
    written_beside(path, contents)?.persist_noclobber(path)?;
    Ok(())
}

/// Makes an empty file for what is bound for `target`. It is never more open to others than
/// `target` is, and a link that has its name is not followed.
///
/// # Errors
/// If the name is taken, or the file can't be made.
pub fn draft(name: &Path, target: &Path) -> io::Result<File> {
    let mut options = File::options();
    options.read(true).write(true).create_new(true);
    let Ok(permissions) = fs::metadata(target).map(|target| target.permissions()) else {
        return options.open(name);
    };
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let file = options.open(name)?;
    file.set_permissions(permissions)?;
    Ok(file)
}

fn written_beside(path: &Path, contents: &[u8]) -> io::Result<NamedTempFile> {
    let path = path::absolute(path)?;
    let folder = path.parent().unwrap_or(&path);
    let mut file = Builder::new().make_in(folder, |name| draft(name, &path))?;
    file.as_file_mut().write_all(contents)?;
    file.as_file().sync_all()?;
    Ok(file)
}
