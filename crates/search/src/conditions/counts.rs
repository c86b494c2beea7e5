//! How often each digit may come, when all the counts add up to the number of cells.

use pencilmark_core::{Cell, Digit, DigitSet, Rules};
use smallvec::SmallVec;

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

/// `allowed` has the counts of each digit, fewest first. Each of `splits` shares the cells out among
/// groups of peers, numbered below 128, and a group holds a digit at most once.
pub(crate) fn narrow(allowed: &[Vec<usize>], splits: &[Vec<u8>], options: &mut [DigitSet]) {
    let total = options.len();
    let tally = |(index, counts): (usize, &'_ Vec<usize>)| {
        let digit = DigitSet::of(Digit::from_index(index));
        let sure = options.iter().filter(|&&own| own == digit).count();
        let possible = options.iter().filter(|own| own.intersects(digit)).count();
        let groups_with = |split: &Vec<u8>| {
            let places = split
                .iter()
                .zip(&*options)
                .filter(|own| own.1.intersects(digit));
            places
                .fold(0_u128, |groups, (group, _)| groups | 1 << group)
                .count_ones() as usize
        };
        let room = splits.iter().map(groups_with).fold(possible, usize::min);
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
        for split in splits.iter().filter(|_| sure < fewest) {
            let places = split
                .iter()
                .zip(&*options)
                .filter(|own| own.1.intersects(digit));
            let (once, twice) = places.fold((0_u128, 0), |(once, twice), (group, _)| {
                (once | 1 << group, twice | once & 1 << group)
            });
            let is_lonely = |at: &usize| {
                (once & !twice) >> split[*at] & 1 == 1
                    && options[*at].intersects(digit)
                    && options[*at] != digit
            };
            if once.count_ones() as usize == fewest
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
