//! Times explanations and hints on setters' puzzles, on one thread.

use std::fs::File;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result};
use clap::Parser;
use pencilmark::formats::{ReadOptions, Reader};
use pencilmark::{Engine, Position, Step};

/// Time `explain` on each puzzle, and `hint` at its start and at some stalls along its story
#[derive(Debug, Parser)]
#[command(bin_name = "cargo bench --bench explain --")]
struct Args {
    /// Files of puzzles with one solution each
    files: Vec<PathBuf>,
    /// Cargo passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

const HINTS_FOR_A_PUZZLE: usize = 4;

fn main() -> Result<()> {
    let args = Args::parse();
    if args.files.is_empty() {
        eprintln!("No puzzles to time: see `cargo bench --bench explain -- --help`.");
        return Ok(());
    }
    let pool = rayon::ThreadPoolBuilder::new();
    pool.num_threads(1).use_current_thread().build_global()?;
    let engine = Engine::new();
    let (mut explanations, mut first_hints, mut hints) = (Vec::new(), Vec::new(), Vec::new());
    for path in &args.files {
        let file = File::open(path).with_context(|| path.display().to_string())?;
        for entry in Reader::new(file, ReadOptions::default()) {
            let start = entry?.into_position();
            let story = timed(&mut explanations, || {
                engine.explain(&start).map(|trace| engine.story(&trace))
            })?;
            timed(&mut first_hints, || engine.hint(&start))?;
            for stall in stalls(start, &story) {
                timed(&mut hints, || engine.hint(&stall))?;
            }
        }
    }
    println!("| Seconds | Count | Median | Nine in ten | Longest |\n|---|---|---|---|---|");
    print_row("`explain`", explanations);
    print_row("`hint`, at the start", first_hints);
    print_row("`hint`, at a later stall", hints);
    Ok(())
}

fn timed<T>(times: &mut Vec<f64>, work: impl FnOnce() -> T) -> T {
    let began = Instant::now();
    let result = work();
    times.push(began.elapsed().as_secs_f64());
    result
}

/// A few of the positions after the start where the next step places no digit, evenly spread.
fn stalls(mut position: Position, story: &[Step]) -> Vec<Position> {
    let mut all = Vec::new();
    for (at, step) in story.iter().enumerate() {
        if at > 0 && step.placements().is_empty() {
            all.push(position.clone());
        }
        position.apply(step.effects());
    }
    let stride = all.len().div_ceil(HINTS_FOR_A_PUZZLE).max(1);
    all.into_iter().skip(stride / 2).step_by(stride).collect()
}

fn print_row(name: &str, mut times: Vec<f64>) {
    times.sort_by(f64::total_cmp);
    if let Some(longest) = times.last() {
        let [median, ninth] = [50, 90].map(|share| times[(times.len() * share).div_ceil(100) - 1]);
        let count = times.len();
        println!("| {name} | {count} | {median:.3} | {ninth:.3} | {longest:.3} |");
    }
}
