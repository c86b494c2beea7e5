//! Fits the seconds of the minutes model to real solving times, and cross-validates the fit.
//!
//! ```text
//! cargo run --release --example fit_minutes -- times.tsv
//! cargo run --release --example fit_minutes -- puzzles.tsv stated.jsonl
//! ```
//!
//! The table is tab-separated, with a header. For classic puzzles it has a `puzzle` and a `seconds`
//! column. For variants it has an `id` and a `video_seconds` column, and the puzzles come from a
//! second file, with those ids as their labels.

mod fit;

use std::collections::HashMap;
use std::error::Error;
use std::fs::File;
use std::process::ExitCode;

use pencilmark::formats::{ReadOptions, Reader};
use pencilmark::rating::Workload;
use pencilmark::{Engine, Position, Puzzle};
use rayon::prelude::*;
use serde::Deserialize;

use fit::{FOLDS, Sample, cross_validate, fit, spearman};

type Fallible<T> = Result<T, Box<dyn Error>>;

fn main() -> ExitCode {
    let paths = Vec::from_iter(std::env::args().skip(1));
    let timed = match &paths[..] {
        [table] => classic(table),
        [table, puzzles] => variants(table, puzzles),
        _ => {
            eprintln!("usage: fit_minutes TIMES.tsv [VARIANTS]");
            return ExitCode::from(2);
        }
    };
    match timed.and_then(|timed| measure(&timed)) {
        Ok(samples) => {
            report(&samples);
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("{}: {error}", paths.join(", "));
            ExitCode::FAILURE
        }
    }
}

fn rows<T: for<'a> Deserialize<'a>>(path: &str) -> Fallible<Vec<T>> {
    let mut table = csv::ReaderBuilder::new();
    let mut table = table.delimiter(b'\t').quoting(false).from_path(path)?;
    Ok(table.deserialize().collect::<Result<_, _>>()?)
}

fn classic(table: &str) -> Fallible<Vec<(Position, f64)>> {
    #[derive(Deserialize)]
    struct Row {
        puzzle: String,
        seconds: f64,
    }

    let timed = |(line, row): (usize, Row)| match row.puzzle.parse::<Puzzle>() {
        Ok(puzzle) => Ok((puzzle.into(), row.seconds)),
        Err(error) => Err(format!("line {line}: {error}").into()),
    };
    (2..).zip(rows(table)?).map(timed).collect()
}

/// The 9×9 variants that have a film.
fn variants(table: &str, puzzles: &str) -> Fallible<Vec<(Position, f64)>> {
    #[derive(Deserialize)]
    struct Row {
        id: String,
        video_seconds: Option<f64>,
    }

    let film = |row: Row| Some((row.id, row.video_seconds?));
    let films: HashMap<String, f64> = rows(table)?.into_iter().filter_map(film).collect();
    let mut timed = Vec::new();
    for entry in Reader::new(File::open(puzzles)?, ReadOptions::default()) {
        let entry = entry?;
        let rules = entry.puzzle().rules();
        // A grid that is given in full takes no time, which has no logarithm.
        let is_open = entry.puzzle().givens().count() < rules.size().cells().count();
        let is_fit = is_open && Workload::is_known_for(rules) && !rules.is_classic();
        if let Some(&seconds) = entry
            .label()
            .and_then(|id| films.get(id))
            .filter(|_| is_fit)
        {
            timed.push((entry.into_position(), seconds));
        }
    }
    Ok(timed)
}

fn measure(timed: &[(Position, f64)]) -> Fallible<Vec<Sample>> {
    if timed.len() < FOLDS {
        return Err(format!("cross-validation needs at least {FOLDS} puzzles").into());
    }
    let sample = |(at, (start, seconds)): (usize, &(Position, f64))| {
        let fault = |cause: &dyn std::fmt::Display| format!("puzzle {}: {cause}", at + 1);
        if !(seconds.is_finite() && *seconds > 0.0) {
            return Err(fault(&"the seconds must be positive"));
        }
        let workload = Engine::new().workload(start).map_err(|it| fault(&it))?;
        Ok(Sample::new(workload, *seconds))
    };
    let samples = timed.par_iter().enumerate().map(sample);
    Ok(samples.collect::<Result<_, _>>()?)
}

fn report(samples: &[Sample]) {
    let times: Vec<f64> = samples.iter().map(|sample| sample.seconds).collect();
    let shipped: Vec<f64> = samples.iter().map(|sample| sample.shipped).collect();
    let held_out = cross_validate(samples);
    let errors = held_out.iter().zip(&times);
    let mut errors: Vec<f64> = errors
        .map(|(ours, time)| (ours / time - 1.0).abs())
        .collect();
    errors.sort_by(f64::total_cmp);

    println!("puzzles: {}", samples.len());
    println!("seconds for each term: {:.2?}", fit(samples));
    println!("Spearman, {FOLDS}-fold: {:.3}", spearman(&held_out, &times));
    println!(
        "median error, {FOLDS}-fold: {:.0}%",
        100.0 * errors[errors.len() / 2]
    );
    println!("Spearman, as shipped: {:.3}", spearman(&shipped, &times));
}
