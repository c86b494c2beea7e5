//! The puzzles to time: chosen from some files, split into two halves, and turned.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use pencilmark::Puzzle;
use pencilmark::formats::{self, Format, Writer};
use pencilmark_core::Turn;
use pencilmark_engine::equivalence::turned;

#[derive(Debug, clap::Args)]
pub(crate) struct Choice {
    /// Take only the rows of a table that take ISS over this many milliseconds
    #[arg(long, value_name = "MS")]
    over: Option<f64>,
    /// Of those, leave out the rows that take it over this many
    #[arg(long, value_name = "MS")]
    up_to: Option<f64>,
    /// In place of each puzzle, time it turned and flipped in this many ways
    #[arg(long, value_parser = clap::value_parser!(u8).range(1..8))]
    turns: Option<u8>,
}

pub(crate) struct Case {
    pub(crate) name: String,
    pub(crate) text: String,
    /// The same in ISS's text.
    pub(crate) for_peer: String,
    /// Every other puzzle is, from the first. Nothing may be tuned to the rest.
    pub(crate) is_for_tuning: bool,
}

#[derive(serde::Deserialize)]
struct Row {
    name: String,
    puzzle: String,
    #[serde(default, deserialize_with = "csv::invalid_option")]
    iss_ms: Option<f64>,
}

impl Choice {
    /// A puzzle that can't be turned, or written for ISS, is left out.
    pub(crate) fn cases(&self, files: &[PathBuf]) -> Result<Vec<Case>> {
        let mut all = Vec::new();
        for file in files {
            all.extend(rows(file).with_context(|| file.display().to_string())?);
        }
        all.retain(|row| self.over.is_none() || row.iss_ms > self.over);
        let halves = all.into_iter().zip([true, false].into_iter().cycle());
        let mut cases = Vec::new();
        for (row, is_for_tuning) in
            halves.filter(|(row, _)| self.up_to.is_none() || row.iss_ms <= self.up_to)
        {
            let case = |(text, for_peer)| Case {
                name: row.name.clone(),
                text,
                for_peer,
                is_for_tuning,
            };
            cases.extend(self.texts(&row)?.into_iter().map(case));
        }
        Ok(cases)
    }

    /// Each way to time a row: our text, and the peer's.
    fn texts(&self, row: &Row) -> Result<Vec<(String, String)>> {
        let entry = formats::parse(&row.puzzle).with_context(|| row.name.clone())?;
        let Some(count) = self.turns else {
            let for_peer = match row.iss_ms {
                Some(_) => Some(row.puzzle.clone()),
                None => as_iss(entry.puzzle().clone()),
            };
            return Ok(Vec::from_iter(
                for_peer.map(|own| (row.puzzle.clone(), own)),
            ));
        };
        // From the last, since the first is the puzzle as it is.
        let turns = Vec::from_iter(Turn::all())
            .into_iter()
            .rev()
            .take(count.into());
        let texts = turns.filter_map(|turn| as_iss(turned(entry.puzzle(), turn)?));
        Ok(texts.map(|text| (text.clone(), text)).collect())
    }
}

fn rows(file: &Path) -> Result<Vec<Row>> {
    if file.extension().is_some_and(|own| own == "tsv") {
        let mut reader = csv::ReaderBuilder::new();
        let mut reader = reader.delimiter(b'\t').quoting(false).from_path(file)?;
        return Ok(reader.deserialize().collect::<Result<_, _>>()?);
    }
    let row = |(line, number): (&str, usize)| Row {
        name: format!("line {number}"),
        puzzle: line.into(),
        iss_ms: None,
    };
    Ok(fs::read_to_string(file)?
        .lines()
        .zip(1..)
        .map(row)
        .collect())
}

fn as_iss(puzzle: Puzzle) -> Option<String> {
    let text = Writer::new(Format::Iss).puzzle(&formats::Item::new(puzzle));
    Some(text.ok()?.trim_end().into())
}
