//! Tells when two puzzles are the same puzzle in disguise.
//!
//! Relabelling the digits, reordering the bands, the stacks and the lines within them, and transposing
//! change how a puzzle looks and nothing about how it is solved. Under a variant, only the relabellings,
//! turns and flips that leave its rules as they are count. A setter's drawings and solution would not fit
//! the rearranged puzzle, so that has no source.

mod dedupe;
mod group;
mod minlex;
mod turned;

use pencilmark_core::{Cell, Digit, Puzzle, Turn};
use rand::SeedableRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_chacha::ChaCha8Rng;

pub use dedupe::Dedupe;
pub use turned::turned;

use group::Group;

/// Why a puzzle has no [`canonical`] form.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NoCanonicalForm {
    /// Its pencil marks are part of the puzzle.
    #[error("a pencil-mark puzzle has no canonical form")]
    PencilMarks,
    /// The search gave up, as it does on nearly full grids above 9×9.
    #[error("too many arrangements of this grid tie for the canonical form")]
    TooManyTies,
}

/// A random puzzle that is equivalent to `puzzle`. A seed gives the same one on every machine.
pub fn shuffle(puzzle: &Puzzle, seed: u64) -> Puzzle {
    let random = &mut ChaCha8Rng::seed_from_u64(seed);
    let size = puzzle.size();
    let mut digits: Vec<Digit> = size.digits().iter().collect();
    if puzzle.rules().treats_digits_alike() {
        digits.shuffle(random);
    }
    match Group::of(puzzle.rules()) {
        Group::Lines(blocks) => {
            let rows = shuffled_lines(size.side(), blocks.height, random);
            let columns = shuffled_lines(size.side(), blocks.width, random);
            let turn = *blocks.turns().choose(random).unwrap_or(&Turn::NONE);
            let source = |cell: Cell| Cell::new(rows[cell.row()], columns[cell.column()]);
            rearranged(puzzle, |cell| turn.apply(source(cell), size), &digits)
        }
        Group::Turns(turns) => {
            let turn = *turns.choose(random).unwrap_or(&Turn::NONE);
            rearranged(puzzle, |cell| turn.apply(cell, size), &digits)
        }
    }
}

/// The equivalent puzzle whose line comes first, with a blank below every digit.
///
/// Two puzzles under the same rules are equivalent exactly when their forms are equal.
pub fn canonical(puzzle: &Puzzle) -> Result<Puzzle, NoCanonicalForm> {
    if puzzle.has_marks() {
        return Err(NoCanonicalForm::PencilMarks);
    }
    let line = match Group::of(puzzle.rules()) {
        Group::Lines(blocks) => minlex::least_line(puzzle, blocks)?.0,
        Group::Turns(turns) => {
            let lines = turns.iter().map(|&turn| turned_line(puzzle, turn));
            lines.min().unwrap_or_default()
        }
    };
    let givens = line.into_iter().map(Digit::new);
    Ok(Puzzle::new(puzzle.rules().clone(), givens))
}

/// How many rearrangements leave a puzzle with one solution as it is, if it has a [`canonical`] form.
pub(crate) fn automorphisms(puzzle: &Puzzle) -> Option<usize> {
    match Group::of(puzzle.rules()) {
        _ if puzzle.has_marks() => None,
        // As many lead to the form as lead back to the puzzle. With one solution, no blank lines can swap.
        Group::Lines(blocks) => Some(minlex::least_line(puzzle, blocks).ok()?.1),
        Group::Turns(turns) => {
            let own = turned_line(puzzle, Turn::NONE);
            Some(
                turns
                    .iter()
                    .filter(|&&turn| turned_line(puzzle, turn) == own)
                    .count(),
            )
        }
    }
}

/// An order of the lines that keeps each block of `length` together.
fn shuffled_lines(side: usize, length: usize, random: &mut ChaCha8Rng) -> Vec<usize> {
    let mut starts: Vec<usize> = (0..side).step_by(length).collect();
    starts.shuffle(random);
    let blocks = starts.into_iter().map(|start| start..start + length);
    let mut lines: Vec<usize> = blocks.flatten().collect();
    for block in lines.chunks_mut(length) {
        block.shuffle(random);
    }
    lines
}

fn rearranged(puzzle: &Puzzle, source_of: impl Fn(Cell) -> Cell, digits: &[Digit]) -> Puzzle {
    let relabel = |digit: Digit| digits[digit.index()];
    let mut result = Puzzle::empty(puzzle.rules().clone());
    for cell in puzzle.size().cells() {
        let source = source_of(cell);
        match puzzle.given(source) {
            Some(digit) => result.set_given(cell, Some(relabel(digit))),
            None if puzzle.has_marks() => {
                result.restrict(cell, puzzle.allowed(source).iter().map(relabel).collect());
            }
            None => {}
        }
    }
    result
}

/// The givens after `turn`, numbered in order of appearance if the rules allow it.
fn turned_line(puzzle: &Puzzle, turn: Turn) -> Vec<u8> {
    let line = group::turned_givens(puzzle, turn);
    if !puzzle.rules().treats_digits_alike() {
        return line;
    }
    let mut labels = minlex::Labels::default();
    line.into_iter().map(|value| labels.of(value)).collect()
}
