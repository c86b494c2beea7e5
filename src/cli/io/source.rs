//! What an `INPUT` argument stands for.

use std::ffi::{OsStr, OsString};
use std::fmt;
use std::fs::File;
use std::io::{self, Cursor, IsTerminal, Read};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use pencilmark_formats::{ReadOptions, Reader, has_signature};
use same_file::Handle;

/// One input. It displays as the name that messages give it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Source {
    Stdin,
    File(PathBuf),
    /// A puzzle typed out, and its place among the inputs, from 1.
    Typed(String, usize),
}

impl Source {
    /// Standard input if there are no arguments.
    pub(crate) fn all(arguments: &[OsString], options: &ReadOptions) -> Vec<Self> {
        if arguments.is_empty() {
            return vec![Self::Stdin];
        }
        let source = |(place, argument): (usize, &OsString)| Self::of(argument, place, options);
        (1..).zip(arguments).map(source).collect()
    }

    fn of(argument: &OsStr, place: usize, options: &ReadOptions) -> Self {
        match argument.to_str() {
            Some("-") => Self::Stdin,
            Some(text) if !Path::new(text).exists() && is_puzzle(text, options) => {
                Self::Typed(text.to_owned(), place)
            }
            _ => Self::File(argument.into()),
        }
    }

    pub(crate) fn open(&self) -> Result<Box<dyn Read + Send>> {
        let unreadable = |error: io::Error| anyhow!("can't read {self}: {error}");
        Ok(match self {
            Self::Stdin => {
                if io::stdin().is_terminal() {
                    super::tell(format_args!(
                        "Reading from the terminal. {} ends the input.",
                        super::END_OF_INPUT
                    ));
                }
                Box::new(io::stdin())
            }
            Self::File(path) if path.is_dir() => {
                return Err(unreadable(io::ErrorKind::IsADirectory.into()));
            }
            Self::File(path) => Box::new(File::open(path).map_err(unreadable)?),
            Self::Typed(text, _) => Box::new(Cursor::new(text.clone())),
        })
    }

    /// Whether this reads `file`, under any of its names.
    pub(super) fn reads(&self, file: &Handle) -> bool {
        let own = match self {
            Self::Stdin => Handle::stdin(),
            // Opening anything but a regular file, such as a named pipe, could block.
            Self::File(own) if own.is_file() => Handle::from_path(own),
            _ => return false,
        };
        own.is_ok_and(|own| own == *file)
    }
}

/// Tells a puzzle, even a mistyped one, from the name of a file that is missing.
fn is_puzzle(text: &str, options: &ReadOptions) -> bool {
    let is_cell = |&symbol: &char| symbol.is_ascii_digit() || "._*".contains(symbol);
    let is_mostly_cells = 2 * text.chars().filter(is_cell).count() > text.chars().count();
    let has_extension = text.rsplit_once('.').is_some_and(|(_, end)| {
        (2..=4).contains(&end.len()) && end.bytes().all(|byte| byte.is_ascii_lowercase())
    });
    // A link, JSON, or a code with colons in it.
    let is_code = text.starts_with(['{', '[']) || text.find(':').is_some_and(|at| at > 1);
    let is_path = has_extension || text.contains(['/', '\\']);
    let is_link = text.contains("://") || text.starts_with("www.");
    if text.contains('\n') || is_link || ((is_mostly_cells || is_code) && !is_path) {
        return true;
    }
    let first = Reader::new(text.as_bytes(), options.clone()).next();
    first.is_some_and(|entry| entry.is_ok()) || has_signature(text)
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stdin => f.write_str("<stdin>"),
            Self::File(path) => path.display().fmt(f),
            Self::Typed(_, place) => write!(f, "<argument {place}>"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mistyped_puzzle_is_not_taken_for_a_missing_file() {
        let is_puzzle = |text| is_puzzle(text, &ReadOptions::default());
        assert!(is_puzzle("....34....32...."));
        assert!(is_puzzle(
            "53..7....6..195....98....6.8...6...34..8.3..17...2"
        ));
        assert!(is_puzzle("https://example.org/daily.html"));
        assert!(is_puzzle("3x3:e7c4_6g"));
        assert!(!is_puzzle("missing.txt"));
        assert!(!is_puzzle("20261225.txt"));
        assert!(!is_puzzle("../2026/12/25"));
    }
}
