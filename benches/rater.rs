//! Times `pencilmark rate` and skfr on the same puzzles, and prints the ratios as a table.

mod support;

use std::fs::{self, File};
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use clap::Parser;
use tempfile::TempDir;

/// Compare the speed of `pencilmark rate` with that of skfr, whole process against whole process
///
/// The peer is run as `skfr -iNAME`: it reads NAME.txt, and writes `PUZZLE ED=ER/EP/ED` lines to NAME_rat.txt.
#[derive(Debug, Parser)]
#[command(bin_name = "cargo bench --bench rater --")]
struct Args {
    /// skfr's executable
    #[arg(requires = "files")]
    peer: Option<PathBuf>,

    /// Files of classic 9x9 puzzles with one solution each
    files: Vec<PathBuf>,

    /// Run everything this many times in turn, and keep each shortest time
    #[arg(long, default_value = "1")]
    rounds: NonZeroU32,

    /// Time only the Sudoku Explainer scale
    #[arg(long)]
    se_only: bool,

    /// Cargo passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

/// What we are timed on. The last is what the peer does.
const SCALES: [&str; 4] = ["grade,se,time", "grade", "time", "se"];

/// One run of each contestant on one file.
struct Round {
    /// Seconds per puzzle: the peer, then each of [`SCALES`].
    times: Vec<f64>,
    /// The share of puzzles to which the peer gives the same ER.
    agreement: f64,
}

/// A folder that holds one file of puzzles, and what the contestants make of it.
struct Arena {
    folder: TempDir,
    puzzles: usize,
}

fn main() -> Result<()> {
    let args = Args::parse();
    let Some(peer) = &args.peer else {
        eprintln!("No peer to compare with: see `cargo bench --bench rater -- --help`.");
        return Ok(());
    };
    let peer = fs::canonicalize(peer).with_context(|| peer.display().to_string())?;

    let scales = if args.se_only { &["se"] } else { &SCALES[..] };
    let titles = scales.join("` | `");
    println!("Microseconds per puzzle on one thread (and the ratio to skfr's time)\n");
    println!("| Puzzles | skfr | `{titles}` | skfr's ER agrees |");
    println!("|---|---|---|{}", "---|".repeat(scales.len()));
    for file in &args.files {
        let arena = Arena::new(file).with_context(|| file.display().to_string())?;
        let mut best = arena.round(&peer, scales)?;
        for _ in 1..args.rounds.get() {
            let round = arena.round(&peer, scales)?;
            for (shortest, time) in best.times.iter_mut().zip(round.times) {
                *shortest = shortest.min(time);
            }
        }
        let theirs = best.times[0] * 1e6;
        let ours = best.times[1..].iter().map(|seconds| seconds * 1e6);
        let ours = Vec::from_iter(ours.map(|time| format!("{time:.1} ({:.3})", time / theirs)));
        println!(
            "| {} | {theirs:.0} | {} | {:.1}% |",
            file.file_stem().unwrap_or_default().display(),
            ours.join(" | "),
            100.0 * best.agreement,
        );
    }
    Ok(())
}

impl Arena {
    fn new(file: &Path) -> Result<Self> {
        let puzzles = support::classic_puzzles(file)?;
        let folder = TempDir::new()?;
        let lines = support::bare_lines(&puzzles);
        fs::write(folder.path().join("puzzles.txt"), lines)?;
        let puzzles = puzzles.len();
        Ok(Self { folder, puzzles })
    }

    fn round(&self, peer: &Path, scales: &[&str]) -> Result<Round> {
        let mut command = Command::new(peer);
        command.arg("-ipuzzles").env("OMP_NUM_THREADS", "1");
        let (peer_time, theirs) = self.run(command.stdout(Stdio::null()), "puzzles_rat.txt")?;
        let (mut times, mut ours) = (vec![peer_time], String::new());
        for scale in scales {
            let (time, output) = self.rate(scale)?;
            times.push(time);
            ours = output;
        }

        let pairs = ours.lines().zip(theirs.lines());
        let same =
            pairs.filter(|(ours, theirs)| ours.split('/').next() == theirs.split('/').next());
        let agreement = same.count() as f64 / self.puzzles as f64;
        Ok(Round { times, agreement })
    }

    fn rate(&self, scale: &str) -> Result<(f64, String)> {
        let mut command = Command::new(env!("CARGO_BIN_EXE_pencilmark"));
        command.args(["rate", "puzzles.txt", "--threads=1"]);
        command.args(match scale {
            "se" => ["--template", "%g ED=%r/%p/%d"],
            _ => ["--scale", scale],
        });
        command.stdout(File::create(self.folder.path().join("rated.txt"))?);
        self.run(&mut command, "rated.txt")
    }

    /// Seconds per puzzle, and what the command wrote to `output`.
    fn run(&self, command: &mut Command, output: &str) -> Result<(f64, String)> {
        command.current_dir(&self.folder).stderr(Stdio::null());
        let seconds = support::time(command)?;

        let name = command.get_program().display();
        let output = fs::read_to_string(self.folder.path().join(output));
        let output = output.with_context(|| format!("{name} left no ratings"))?;
        ensure!(
            output.lines().count() == self.puzzles,
            "{name} did not rate every puzzle"
        );
        Ok((seconds / self.puzzles as f64, output))
    }
}
