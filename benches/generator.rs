//! Times `pencilmark generate`: each kind of puzzle at each grade, or minimal puzzles against QQWing.

#[expect(dead_code, reason = "this peer is handed no puzzles")]
mod support;

use std::fs;
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};
use clap::Parser;
use pencilmark::generate::Genre;
use tempfile::NamedTempFile;

/// We make this many puzzles for each of the peer's, so that both runs last seconds.
const OURS_FOR_EACH: usize = 50;

/// Time `pencilmark generate` on each kind of puzzle, or against QQWing, whole process against whole process
#[derive(Debug, Parser)]
#[command(bin_name = "cargo bench --bench generator --")]
struct Args {
    /// QQWing's executable
    peer: Option<PathBuf>,

    /// With no peer: how many puzzles to make of each kind and grade
    #[arg(long, default_value = "3")]
    sample: NonZeroU32,

    /// With no peer: only these kinds
    #[arg(long, value_delimiter = ',')]
    with: Vec<Genre>,

    /// How many puzzles the peer makes in each round
    #[arg(long, default_value = "1000")]
    count: NonZeroU32,

    /// Run both this many times in turn, and keep each shortest time
    #[arg(long, default_value = "3")]
    rounds: NonZeroU32,

    /// Cargo passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Result<()> {
    let args = Args::parse();
    match &args.peer {
        Some(peer) => compare(&args, peer),
        None if args.bench => time_kinds(&args),
        None => Ok(()),
    }
}

fn time_kinds(args: &Args) -> Result<()> {
    println!("Seconds per puzzle, on one thread\n");
    println!("| Kind | easy | medium | hard |");
    println!("|---|---|---|---|");
    let count = usize::try_from(args.sample.get())?;
    let is_wanted = |genre: &Genre| args.with.is_empty() || args.with.contains(genre);
    for kind in Genre::ALL.into_iter().filter(is_wanted).map(Genre::id) {
        print!("| `{kind}` |");
        for grade in ["easy", "medium", "hard"] {
            let mut command = Command::new(env!("CARGO_BIN_EXE_pencilmark"));
            command.args(["generate", "--with", kind, "--grade", grade]);
            command.args(["--seed=1", "--threads=1", "--count"]);
            print!(" {:.2} |", seconds_per_puzzle(command, count)?);
        }
        println!();
    }
    Ok(())
}

fn compare(args: &Args, peer: &Path) -> Result<()> {
    let count = usize::try_from(args.count.get())?;

    let (mut theirs, mut ours) = (f64::INFINITY, f64::INFINITY);
    for _ in 0..args.rounds.get() {
        let mut command = Command::new(peer);
        command.args(["--one-line", "--generate"]);
        theirs = theirs.min(seconds_per_puzzle(command, count)?);

        let mut command = Command::new(env!("CARGO_BIN_EXE_pencilmark"));
        command.args(["generate", "--minimal", "--threads=1", "--count"]);
        ours = ours.min(seconds_per_puzzle(command, count * OURS_FOR_EACH)?);
    }

    println!("Microseconds per minimal puzzle, on one thread\n");
    println!("| QQWing | Pencilmark | Times as fast |");
    println!("|---|---|---|");
    println!(
        "| {:.0} | {:.1} | {:.0} |",
        theirs * 1e6,
        ours * 1e6,
        theirs / ours
    );
    Ok(())
}

/// Runs `command` with `count` as its last argument, and checks that it made so many puzzles.
fn seconds_per_puzzle(mut command: Command, count: usize) -> Result<f64> {
    let output = NamedTempFile::new()?;
    command.arg(count.to_string()).stdout(output.reopen()?);
    let seconds = support::time(&mut command)?;

    let made = fs::read_to_string(output.path())?.lines().count();
    let name = command.get_program().display();
    ensure!(made == count, "{name} made {made} puzzles of {count}");
    Ok(seconds / count as f64)
}
