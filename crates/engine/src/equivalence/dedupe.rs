use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};

use pencilmark_core::Puzzle;
use smallvec::SmallVec;

use super::canonical;
use super::group::Blocks;

/// Remembers puzzles, to tell whether one is equivalent to an earlier one.
///
/// It compares cheap fingerprints, and [`canonical`] forms only where those agree. A puzzle with no
/// such form matches only an exact copy. Memory grows by about 200 bytes for each 9×9 puzzle.
#[derive(Clone, Debug, Default)]
pub struct Dedupe {
    /// The first puzzle with each fingerprint, until a second one sends it to `forms`.
    firsts: HashMap<u64, Option<Puzzle>>,
    forms: HashSet<String>,
    count: usize,
}

impl Dedupe {
    /// Remembers `puzzle`, and says whether it is new.
    pub fn insert(&mut self, puzzle: &Puzzle) -> bool {
        let is_new = match self.firsts.entry(fingerprint(puzzle)) {
            Entry::Vacant(slot) => {
                slot.insert(Some(puzzle.clone()));
                true
            }
            Entry::Occupied(mut slot) => {
                self.forms.extend(slot.get_mut().take().as_ref().map(form));
                self.forms.insert(form(puzzle))
            }
        };
        self.count += usize::from(is_new);
        is_new
    }

    /// How many of the puzzles were new.
    pub fn count(&self) -> usize {
        self.count
    }
}

/// Text that two puzzles share only if they are equivalent under the same rules.
fn form(puzzle: &Puzzle) -> String {
    // Nobody knows which changes leave an unread rule as it is, so only a copy matches.
    if let Some(source) = puzzle.source().filter(|source| source.is_in_doubt()) {
        return format!("{puzzle:?}{source:?}");
    }
    let canonical = canonical(puzzle);
    let puzzle = canonical.as_ref().unwrap_or(puzzle);
    if puzzle.rules().is_classic() {
        puzzle.to_string()
    } else {
        format!("{puzzle:?}")
    }
}

/// A number that equivalent puzzles share.
///
/// Each given has a colour. A round recolours it by the colours in its lines, its blocks and its digit.
/// Only sums combine the givens, so no order of lines or digits can show in the result.
fn fingerprint(puzzle: &Puzzle) -> u64 {
    const ROUNDS: usize = 3;
    let blocks = Blocks::of(puzzle.rules()).unwrap_or(Blocks::whole(puzzle.size()));
    let mut givens = SmallVec::<[([u8; 5], u64); 48]>::new();
    puzzle.givens().for_each(|given| {
        let (row, column) = (given.cell.row() as u8, given.cell.column() as u8);
        let (band, stack) = (row / blocks.height as u8, column / blocks.width as u8);
        givens.push(([row, band, column, stack, given.digit.index() as u8], 1));
    });
    for _ in 0..ROUNDS {
        let mut sums = [[0_u64; 25]; 5];
        for (places, colour) in &givens {
            for (sums, &place) in sums.iter_mut().zip(places) {
                let sum = &mut sums[usize::from(place)];
                *sum = sum.wrapping_add(*colour);
            }
        }
        for (places, colour) in &mut givens {
            let [row, band, column, stack, digit] =
                std::array::from_fn(|kind| sums[kind][usize::from(places[kind])]);
            *colour = mix(mix(row, band).wrapping_add(mix(column, stack)), digit);
        }
    }
    let colours = givens.iter().map(|&(_, colour)| colour);
    colours.fold(0, u64::wrapping_add)
}

fn mix(a: u64, b: u64) -> u64 {
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    let product = (a ^ b.rotate_left(29) ^ ODD).wrapping_mul(ODD);
    product ^ (product >> 31)
}
