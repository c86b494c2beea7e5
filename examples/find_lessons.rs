//! Chooses a worked example for each strategy from the puzzles on standard input.
//!
//! ```text
//! cat generated.txt variants.jsonl | cargo run --release --example find_lessons
//! ```
//!
//! It prints the table that `crates/engine/src/lesson/positions.tsv` holds. The best example is one where nothing
//! simpler works, the sentence is short, the step does some good, and the grid is neither crowded
//! nor nearly full.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::error::Error;
use std::io;

use pencilmark::formats::{self, Format, ReadOptions, Reader};
use pencilmark::{
    Budget, Clue, Engine, Fact, Hint, Position, Size, Step, Symbols, catalogue, strategies,
};

/// The work allowed for one solve or one probe: about a second.
const WORK: u64 = 100_000_000;

/// How many examples of a strategy that was never needed to choose among.
const ENOUGH_FINDS: usize = 5;

const IDEAL_CANDIDATES: usize = 80;
const IDEAL_ELIMINATIONS: usize = 2;

fn main() -> Result<(), Box<dyn Error>> {
    let mut best = Examples::default();
    // Each with the place in `human` of the step that it needed.
    let mut stalls = Vec::new();
    let engines = [strategies::human(), strategies::se()].map(|chain| engine().with_chain(chain));
    for entry in Reader::new(io::stdin(), ReadOptions::default()) {
        let start = entry?.into_position();
        let is_classic = start.rules().is_classic();
        for (engine, is_human) in engines.iter().zip([true, false]) {
            let mut position = start.clone();
            for step in engine.explain(&start)?.steps() {
                let rank = engines[0].chain().position(step.strategy());
                // Where the presets share an id, the catalogue has the strategy of `human`.
                if (is_human || rank.is_none()) && (is_classic || rests_on_a_clue(step)) {
                    best.consider(&position, step);
                }
                if is_human && is_classic && !step.eliminations().is_empty() {
                    stalls.push((rank, position.clone()));
                }
                position.apply(step.effects());
            }
        }
    }
    stalls.sort_by_key(|&(rank, _)| Reverse(rank));

    println!("strategy\tposition\tconstraints");
    for id in catalogue().infos().map(|info| info.id()) {
        if !best.0.contains_key(id) {
            eprintln!("no puzzle needed {id}");
            best.probe(id, stalls.iter().map(|(_, position)| position));
        }
        if let Some((_, position)) = best.0.get(id) {
            println!("{id}\t{}", fields(position));
        }
    }
    Ok(())
}

fn fields(position: &Position) -> String {
    // Only a record can carry a jigsaw's regions, or further unknowns.
    let board = position.rules().board();
    if board.jigsaw().is_some() || !board.layers().is_empty() || board.size() != Size::CLASSIC {
        let record = formats::write(position, Format::Json, &Symbols::default());
        return format!("{record}\t-");
    }
    let line = formats::write(position, Format::Hodoku, &Symbols::default());
    let clues = Vec::from_iter(position.rules().clues().iter().map(Clue::to_string));
    let clues = if clues.is_empty() {
        "-"
    } else {
        &clues.join(" ")
    };
    format!("{line}\t{clues}")
}

fn rests_on_a_clue(step: &Step) -> bool {
    let mut facts = step.proof().facts().iter();
    step.about().is_some() || facts.any(|fact| matches!(fact, Fact::Totals { .. }))
}

fn engine() -> Engine {
    Engine::new().with_budget(Budget::of(WORK))
}

/// By strategy, the best position so far and its cost.
#[derive(Default)]
struct Examples(HashMap<String, (usize, Position)>);

impl Examples {
    fn consider(&mut self, position: &Position, step: &Step) {
        let cells = position.size().cells();
        let candidates: usize = cells.map(|cell| position.candidates(cell).len()).sum();
        let meagreness = IDEAL_ELIMINATIONS.saturating_sub(step.eliminations().len());
        let cost =
            2 * step.to_string().len() + candidates.abs_diff(IDEAL_CANDIDATES) + 80 * meagreness;
        let known = self.0.get(step.strategy());
        if known.is_none_or(|&(least, _)| cost < least) {
            let id = step.strategy().to_owned();
            self.0.insert(id, (cost, position.clone()));
        }
    }

    /// Tries one strategy alone on `positions`.
    fn probe<'a>(&mut self, id: &str, positions: impl Iterator<Item = &'a Position>) {
        let engine = engine().with_chain(catalogue().filter(|info| info.id() == id));
        let finds = positions.filter_map(|position| match engine.hint(position) {
            Ok(Hint::Step(step)) => Some((position, step)),
            _ => None,
        });
        for (position, step) in finds.take(ENOUGH_FINDS) {
            self.consider(position, &step);
        }
    }
}
