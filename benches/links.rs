//! Times the reading of setters' links, from the packed text to the recognised rules.

use std::hint::black_box;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use pencilmark::formats;

/// Give the time to unpack a link, recognise its rules and build them
#[derive(Debug, Parser)]
#[command(bin_name = "cargo bench --bench links --")]
struct Args {
    /// A tab-separated table with the column `puzzle`
    table: Option<PathBuf>,

    /// Cargo passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Result<()> {
    let Some(path) = Args::parse().table else {
        println!("links: skipped, as no table was given");
        return Ok(());
    };
    let text = std::fs::read_to_string(&path).with_context(|| path.display().to_string())?;
    let mut rows = text.lines().map(|line| line.split('\t'));
    let column = rows
        .next()
        .and_then(|mut names| names.position(|name| name == "puzzle"));
    let column = column.context("the table has no column `puzzle`")?;
    let time = |link| {
        let start = Instant::now();
        black_box(formats::parse(link).is_ok());
        start.elapsed()
    };
    let mut times = Vec::from_iter(rows.filter_map(|mut row| row.nth(column)).map(time));
    ensure!(!times.is_empty(), "there is no link");
    times.sort_unstable();
    let at = |percent: usize| times[(times.len() - 1) * percent / 100];
    println!(
        "{} links: median {:.2?}, 99th percentile {:.2?}, slowest {:.2?}",
        times.len(),
        at(50),
        at(99),
        at(100)
    );
    Ok(())
}
