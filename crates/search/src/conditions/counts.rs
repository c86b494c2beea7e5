//! How often each digit may come, when all the counts add up to the number of cells.

use pencilmark_core::{Cell, Digit, DigitSet, Rules};
use smallvec::SmallVec;

use super::Options;

/// Beyond this many cells the counts are not added up, but only checked one by one.
const MOST_CELLS: usize = 127;

/// Ways to share `cells` out among groups of peers: by each sort of group that the board has.
pub(crate) fn splits(cells: &[Cell], rules: &Rules) -> Vec<Vec<u8>> {
    let groups = Vec::from_iter(rules.board().groups());
    let split = |alike: &[(_, &[Cell])]| {
        let group_of = |cell| Some(alike.iter().position(|own| own.1.contains(cell))? as u8);
        cells.iter().map(group_of).collect()
    };
    groups
        .chunk_by(|a, b| a.0.kind() == b.0.kind())
        .filter_map(split)
        .collect()
}

/// By group of a split: the digits that have a place in it, and those that have several.
struct Spread {
    once: Options,
    twice: Options,
}

impl Spread {
    fn new(split: &[u8], options: &[DigitSet]) -> Self {
        let groups = split
            .iter()
            .copied()
            .max()
            .map_or(0, |last| usize::from(last) + 1);
        let [mut once, mut twice] = [(); 2].map(|()| Options::from_elem(DigitSet::EMPTY, groups));
        for (&group, &own) in split.iter().zip(options) {
            twice[usize::from(group)] |= once[usize::from(group)] & own;
            once[usize::from(group)] |= own;
        }
        Self { once, twice }
    }

    fn groups_with(&self, digit: DigitSet) -> usize {
        self.once.iter().filter(|own| own.intersects(digit)).count()
    }
}

/// `allowed` has the counts of each digit, fewest first. Each of `splits` shares the cells out among
/// groups of peers, and a group holds a digit at most once.
pub(crate) fn narrow(allowed: &[Vec<usize>], splits: &[Vec<u8>], options: &mut [DigitSet]) {
    let total = options.len();
    let spreads: SmallVec<[Spread; 3]> = splits
        .iter()
        .map(|split| Spread::new(split, options))
        .collect();
    let tally = |(index, counts): (usize, &'_ Vec<usize>)| {
        let digit = DigitSet::of(Digit::from_index(index));
        let sure = options.iter().filter(|&&own| own == digit).count();
        let possible = options.iter().filter(|own| own.intersects(digit)).count();
        let room = spreads
            .iter()
            .map(|own| own.groups_with(digit))
            .fold(possible, usize::min);
        let first = counts.partition_point(|&own| own < sure);
        (
            digit,
            sure,
            possible,
            first..first.max(counts.partition_point(|&own| own <= room)),
        )
    };
    let tallies: SmallVec<[_; 9]> = allowed.iter().enumerate().map(tally).collect();
    let counts = |at: usize| allowed[at][tallies[at].3.clone()].iter().copied();
    // Before each digit: a bit for each number of cells that those before it may fill.
    let mut filled: SmallVec<[u128; 10]> = SmallVec::from_slice(&[1]);
    let shift = |count: usize| if total <= MOST_CELLS { count } else { 0 };
    for at in 0..tallies.len() {
        filled.push(counts(at).fold(0, |all, count| all | filled[at] << shift(count)));
    }
    // And those that leave just what the later digits may fill.
    let mut wanted = 1_u128 << shift(total);
    for (at, &(digit, sure, possible, _)) in tallies.iter().enumerate().rev() {
        let mut fitting = counts(at).filter(|&count| filled[at] & wanted >> shift(count) != 0);
        let Some(fewest) = fitting.next() else {
            return options.fill(DigitSet::EMPTY);
        };
        let most = fitting.next_back().unwrap_or(fewest);
        wanted = counts(at).fold(0, |all, count| all | wanted >> shift(count));
        // If every group that can hold the digit must, one with a single place has it there.
        for (split, spread) in splits.iter().zip(&spreads).filter(|_| sure < fewest) {
            let is_lonely = |at: &usize| {
                (options[*at] - spread.twice[usize::from(split[*at])]).intersects(digit)
                    && options[*at] != digit
            };
            if spread.groups_with(digit) == fewest
                && let Some(at) = (0..total).find(is_lonely)
            {
                options[at] = digit;
                return narrow(allowed, splits, options);
            }
        }
        if sure < possible && (most == sure || fewest == possible) {
            // The tallies are out of date once a cell has changed.
            let open = options
                .iter_mut()
                .filter(|own| own.intersects(digit) && **own != digit);
            open.for_each(|own| *own = if most == sure { *own - digit } else { digit });
            return narrow(allowed, splits, options);
        }
    }
}
