//! A sample of the puzzles that Cracking the Cryptic solved, explained and checked.

use std::collections::HashSet;
use std::fs;

use pencilmark::formats::{ReadOptions, Reader};
use pencilmark::{Engine, Step};

use crate::support::data;
use crate::support::table::rows;
use crate::support::variants::explain_soundly;

/// Of the records that were set aside, which are every third, every fourth is tried.
const STRIDE: usize = 12;
const NETS: [&str; 3] = ["forcing-chain", "forcing-net", "nested-forcing-net"];

#[test]
#[ignore = "needs PENCILMARK_DATA"]
fn few_setters_puzzles_need_a_net_or_a_guess() {
    let rows = rows(&data("wild/puzzles.tsv"));
    let filmed = rows.iter().filter(|row| row["source"] == "ctc");
    let filmed: HashSet<&str> = filmed.map(|row| row["id"].as_str()).collect();
    let records = fs::read_to_string(data("wild/stated.jsonl")).unwrap();
    let (mut puzzles, mut unguessed, mut clean) = (0, 0, 0);
    for record in records.lines().step_by(STRIDE) {
        let mut reader = Reader::new(record.as_bytes(), ReadOptions::default());
        let entry = reader.next().unwrap().unwrap();
        if entry.label().is_some_and(|id| filmed.contains(id)) {
            let trace = explain_soundly(&Engine::new(), entry.puzzle());
            let guesses = trace.steps().iter().any(|step| step.search().is_some());
            let is_net = |step: &Step| NETS.contains(&step.strategy());
            puzzles += 1;
            unguessed += usize::from(!guesses);
            clean += usize::from(!guesses && !trace.steps().iter().any(is_net));
        }
    }
    println!("Of {puzzles}, {unguessed} need no guess, and {clean} no forcing chain or net either");
    assert!(puzzles >= 30);
    assert!(100 * unguessed >= 92 * puzzles);
    assert!(100 * clean >= 82 * puzzles);
}
