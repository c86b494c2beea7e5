//! A file for each puzzle, named by its number.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use crate::cli::io::{Output, Source};
use crate::cli::options::RunArgs;

/// What stands for a puzzle's number in the name of a file, and the least digits that it takes.
/// Help shows `{nn}`, since clap turns `{n}` into a new line.
const NUMBERS: [(&str, usize); 3] = [("{n}", 1), ("{nn}", 2), ("{nnn}", 3)];

pub(super) struct Album {
    /// For each of a puzzle's files. `None` is standard output.
    names: Vec<Option<PathBuf>>,
    inputs: Vec<Source>,
    count: usize,
    force: bool,
}

impl Album {
    pub(super) fn new(
        run: &RunArgs,
        for_solutions: Option<&Path>,
        inputs: &[Source],
    ) -> Result<Self> {
        let output = run.output.as_deref();
        ensure!(
            for_solutions.is_none() || for_solutions != output,
            "--solution-output must differ from --output"
        );
        let names = [output].into_iter().chain(for_solutions.map(Some));
        Ok(Self {
            names: names.map(|name| name.map(Path::to_owned)).collect(),
            inputs: inputs.to_vec(),
            count: 0,
            force: run.force,
        })
    }

    /// Fails unless every name has a place for a number.
    pub(super) fn expect_several(&self) -> Result<()> {
        ensure!(
            self.names
                .iter()
                .all(|it| it.as_deref().is_some_and(has_number)),
            "each picture needs a file of its own: put {{n}} in the name, as in --output 'day-{{n}}.svg'"
        );
        Ok(())
    }

    pub(super) fn next_number(&self) -> usize {
        self.count + 1
    }

    /// Writes the next puzzle's files. A bad puzzle has none, but keeps its number.
    pub(super) fn add(&mut self, files: &[Vec<u8>]) -> Result<()> {
        self.count += 1;
        for (name, file) in self.names.iter().zip(files) {
            let path = name.as_deref().map(|name| numbered(name, self.count));
            if let (Some(path), false) = (&path, self.force) {
                Output::refuse_stored_at(path)?;
            }
            let mut output = Output::create(path.as_deref(), &self.inputs)?;
            output.put(file)?;
            output.finish()?;
        }
        Ok(())
    }
}

/// Whether `name` has a place for a puzzle's number.
pub(super) fn has_number(name: &Path) -> bool {
    numbered(name, 1) != numbered(name, 2)
}

fn numbered(name: &Path, number: usize) -> PathBuf {
    let fill = |name: String, (mark, width): (&str, usize)| {
        name.replace(mark, &format!("{number:0width$}"))
    };
    let part = |part: &OsStr| match part.to_str() {
        Some(text) => NUMBERS.into_iter().fold(text.to_owned(), fill).into(),
        None => part.to_owned(),
    };
    name.iter().map(part).collect()
}
