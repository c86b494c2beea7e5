//! Times the command on photos, with one thread: `cargo bench --bench picture -- PHOTO...`.
//!
//! Each runs under a cap on its memory, which takes a Unix shell.

#[expect(dead_code, reason = "there is no peer to hand puzzles to")]
mod support;

use std::process::{Command, Stdio};

use anyhow::{Result, ensure};

const MEGABYTES: usize = 200;
const ROUNDS: usize = 5;

fn main() -> Result<()> {
    let capped = format!(
        "ulimit -d {} && exec \"$@\"",
        MEGABYTES * 1000 * 1000 / 1024
    );
    println!(
        "`pencilmark solve --threads 1 PHOTO` within {MEGABYTES} MB, the best of {ROUNDS} runs\n"
    );
    println!("| Photo | Seconds |");
    println!("|---|---|");
    for photo in std::env::args()
        .skip(1)
        .filter(|word| !word.starts_with('-'))
    {
        let mut command = Command::new("sh");
        command.args(["-c", &capped, "sh", env!("CARGO_BIN_EXE_pencilmark")]);
        command
            .args(["solve", "--threads", "1", &photo])
            .stdout(Stdio::null());
        ensure!(command.status()?.success(), "{photo} got no answer");
        let mut seconds = f64::INFINITY;
        for _ in 0..ROUNDS {
            seconds = seconds.min(support::time(&mut command)?);
        }
        println!("| {photo} | {seconds:.2} |");
    }
    Ok(())
}
