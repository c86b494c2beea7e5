//! Where results go: standard output, or a [file](super::file).

use std::fmt::Display;
use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::sync::{LazyLock, Mutex};

use anstream::{AutoStream, ColorChoice};
use anyhow::{Context, Result, bail};
use same_file::Handle;

use super::file::{OutputFile, partial_of};
use super::{Source, lock, stall};

/// Unbuffered, so that whatever was written survives a kill.
#[derive(Debug)]
pub(crate) enum Output {
    Stdout,
    File(OutputFile),
}

impl Output {
    /// Standard output if there is no `path`. Refuses a path that one of `inputs` reads, or that
    /// another run is writing.
    pub(crate) fn create(path: Option<&Path>, inputs: &[Source]) -> Result<Self> {
        let Some(path) = path else {
            // Appending to an input would feed the run its own results for ever.
            refuse_input(Handle::stdout(), "standard output", inputs)?;
            return Ok(Self::Stdout);
        };
        Self::refuse_input_at(path, inputs)?;
        OutputFile::create(path).map(Self::File)
    }

    /// Opens what an interrupted run wrote, and leaves it whole until [`keep`](Self::keep) is called.
    /// The second value reads it.
    pub(crate) fn reopen(path: &Path, inputs: &[Source]) -> Result<(Self, Option<File>)> {
        Self::refuse_input_at(path, inputs)?;
        let (output, kept) = OutputFile::reopen(path)?;
        Ok((Self::File(output), kept))
    }

    /// Fails if `path` is a collection or a saved game, which a slip of the name must not cost.
    pub(crate) fn refuse_stored_at(path: &Path) -> Result<()> {
        match pencilmark_formats::stored_at(path) {
            Some(kind) => bail!(
                "{} is a {kind}, so only --force replaces it",
                path.display()
            ),
            None => Ok(()),
        }
    }

    /// Fails if writing to `path` would change a file that one of `inputs` reads.
    pub(crate) fn refuse_input_at(path: &Path, inputs: &[Source]) -> Result<()> {
        // Opening anything but a regular file, such as a named pipe, could block.
        for path in [path, &partial_of(path)]
            .iter()
            .take_while(|path| path.is_file())
        {
            refuse_input(Handle::from_path(path), path.display(), inputs)?;
        }
        Ok(())
    }

    /// Goes on writing after the first `length` bytes.
    pub(crate) fn keep(&mut self, length: u64) -> Result<()> {
        match self {
            Self::Stdout => Ok(()),
            Self::File(file) => file.keep(length),
        }
    }

    pub(crate) fn is_terminal(&self) -> bool {
        matches!(self, Self::Stdout) && io::stdout().is_terminal()
    }

    /// Whether results and messages end up in one place, as on a terminal or after `2>&1`.
    pub(crate) fn is_shared_with_messages(&self) -> bool {
        let handles = (Handle::stdout(), Handle::stderr());
        matches!((self, handles), (Self::Stdout, (Ok(results), Ok(messages))) if results == messages)
    }

    pub(crate) fn has_colour(&self) -> bool {
        self.is_terminal() && AutoStream::choice(&io::stdout()) != ColorChoice::Never
    }

    /// Writes `text` and a line ending at once.
    pub(crate) fn line(&mut self, text: impl Into<String>) -> Result<()> {
        self.put((text.into() + "\n").as_bytes())
    }

    pub(crate) fn put(&mut self, bytes: &[u8]) -> Result<()> {
        stall::watched(|| match self {
            Self::Stdout => {
                // It changes no byte, except that an old Windows console gets calls for colour codes.
                // Setting it up takes a system call, so it is done once.
                static STDOUT: LazyLock<Mutex<AutoStream<io::Stdout>>> =
                    LazyLock::new(|| Mutex::new(AutoStream::always(io::stdout())));
                let mut stdout = lock(&STDOUT);
                let written = stdout.write_all(bytes).and_then(|()| stdout.flush());
                written.context("can't write to standard output")
            }
            Self::File(file) => file.put(bytes),
        })
    }

    /// Puts the results in their final place. An output that is only dropped, or that was given
    /// nothing, replaces no file and leaves no new one.
    pub(crate) fn finish(self) -> Result<()> {
        match self {
            Self::Stdout => Ok(()),
            Self::File(file) => file.finish(),
        }
    }

    /// Ends a run that has only failures to show, without replacing any file.
    pub(crate) fn discard(self) -> Result<()> {
        match self {
            Self::Stdout => Ok(()),
            Self::File(file) => file.discard(),
        }
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.put(bytes).map_err(io::Error::other)?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// A terminal can well be both input and output, so only a regular file is refused.
fn refuse_input(output: io::Result<Handle>, name: impl Display, inputs: &[Source]) -> Result<()> {
    if let Ok(output) = output
        && output.as_file().metadata().is_ok_and(|file| file.is_file())
        && inputs.iter().any(|input| input.reads(&output))
    {
        bail!("{name} is an input, so it can't be the output");
    }
    Ok(())
}
