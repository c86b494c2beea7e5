//! Times the search for variants and Interactive Sudoku Solver (ISS) on the same puzzles.

mod cases;

use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use clap::Parser;
use pencilmark::{Budget, formats};
use tempfile::NamedTempFile;

use cases::{Case, Choice};

/// Compare the time to read a variant puzzle and count its solutions up to 2 with that of ISS
///
/// The peer is run as `PEER... FILE --cap SECONDS --runs N`, where FILE has a puzzle a line. For each it
/// prints, with tabs between: the count or `timeout`, a solution, and its shortest time in milliseconds.
#[derive(Debug, Parser)]
#[command(bin_name = "cargo bench --bench variants --")]
struct Args {
    /// A `.tsv` table with the columns `name`, `iss_ms` and `puzzle`, the last in ISS's text; or any
    /// file with a puzzle a line (repeatable)
    #[arg(long = "from", value_name = "FILE", requires = "peer")]
    files: Vec<PathBuf>,
    /// The command that times ISS
    peer: Vec<String>,
    #[command(flatten)]
    choice: Choice,
    /// Give up on a puzzle after this many seconds
    #[arg(long, default_value_t = 60)]
    cap: u64,
    /// Solve each puzzle this many times, and keep the shortest time
    #[arg(long, default_value_t = 2)]
    runs: usize,
    /// Our threads. The peer has one.
    #[arg(long, default_value_t = 1)]
    threads: usize,
    /// Cargo passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

/// The count and the milliseconds, unless the time ran out.
type Outcome = Option<(u64, f64)>;

/// The milliseconds of a case that both sides finish.
struct Timing<'a> {
    case: &'a Case,
    ours: f64,
    theirs: f64,
}

fn main() -> Result<()> {
    let args = Args::parse();
    if args.files.is_empty() {
        eprintln!("No peer to compare with: see `cargo bench --bench variants -- --help`.");
        return Ok(());
    }
    let pool = rayon::ThreadPoolBuilder::new().num_threads(args.threads);
    pool.use_current_thread().build_global()?;
    let cases = args.choice.cases(&args.files)?;
    let theirs = args.time_peer(&cases)?;
    let ours = cases.iter().map(|case| args.time_ours(case));
    let ours: Vec<Outcome> = ours.collect::<Result<_>>()?;
    let mut timings = Vec::new();
    for ((case, &ours), &theirs) in cases.iter().zip(&ours).zip(&theirs) {
        if let (Some((our_count, ours)), Some((their_count, theirs))) = (ours, theirs) {
            if our_count != their_count {
                println!(
                    "The counts differ, {our_count} against ISS's {their_count}: {}",
                    case.name
                );
            }
            timings.push(Timing { case, ours, theirs });
        }
    }
    let [ours, theirs] = [ours, theirs].map(|outcomes| outcomes.iter().flatten().count());
    println!(
        "Finished in {} s, of {}: we {ours}, ISS {theirs}\n",
        args.cap,
        cases.len()
    );
    report(&mut timings);
    Ok(())
}

fn report(timings: &mut [Timing<'_>]) {
    println!(
        "| Rows that both finish | Count | Our ms | ISS's ms | Ratio |\n|---|---|---|---|---|"
    );
    print_row("All", timings.iter());
    print_row(
        "The half for tuning",
        timings.iter().filter(|own| own.case.is_for_tuning),
    );
    print_row(
        "The half set aside",
        timings.iter().filter(|own| !own.case.is_for_tuning),
    );
    timings.sort_by(|a, b| b.ours.total_cmp(&a.ours));
    for timing in timings.iter().take(3) {
        print_row(
            &format!("Among our slowest: {}", timing.case.name),
            [timing].into_iter(),
        );
    }
}

fn print_row<'a>(label: &str, timings: impl Iterator<Item = &'a Timing<'a>> + Clone) {
    let ours: f64 = timings.clone().map(|own| own.ours).sum();
    let theirs: f64 = timings.clone().map(|own| own.theirs).sum();
    println!(
        "| {label} | {} | {ours:.0} | {theirs:.0} | {:.3} |",
        timings.count(),
        ours / theirs
    );
}

impl Args {
    fn time_peer(&self, cases: &[Case]) -> Result<Vec<Outcome>> {
        let file = NamedTempFile::new()?;
        fs::write(
            &file,
            String::from_iter(cases.iter().map(|case| format!("{}\n", case.for_peer))),
        )?;
        let mut command = Command::new(&self.peer[0]);
        command.args(&self.peer[1..]).arg(file.path());
        command.args([
            "--cap",
            &self.cap.to_string(),
            "--runs",
            &self.runs.to_string(),
        ]);
        let output = command
            .output()
            .with_context(|| format!("can't run {}", self.peer[0]))?;
        let outcome = |line: &str| {
            let fields: Vec<&str> = line.split('\t').collect();
            Some((fields[0].parse().ok()?, fields.get(2)?.parse().ok()?))
        };
        let outcomes: Vec<Outcome> = str::from_utf8(&output.stdout)?
            .lines()
            .map(outcome)
            .collect();
        ensure!(
            outcomes.len() == cases.len(),
            "the peer did not answer every puzzle"
        );
        Ok(outcomes)
    }

    fn time_ours(&self, case: &Case) -> Result<Outcome> {
        let mut best: Outcome = None;
        for _ in 0..self.runs {
            let (start, cap) = (Instant::now(), Duration::from_secs(self.cap));
            let budget = Budget::unlimited().cancelled_when(move || start.elapsed() > cap);
            let entry = formats::parse(&case.text).with_context(|| case.name.clone())?;
            let Ok(count) = pencilmark_search::count_puzzle(entry.puzzle(), 2, &budget) else {
                break;
            };
            let time = start.elapsed().as_secs_f64() * 1e3;
            best = Some((count, best.map_or(time, |best| time.min(best.1))));
        }
        Ok(best)
    }
}
