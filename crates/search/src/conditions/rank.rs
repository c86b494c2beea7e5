//! A line that is larger than so many of its rivals.

use pencilmark_core::DigitSet;
use pencilmark_core::clues::Rank;
use smallvec::SmallVec;

use super::Options;

/// That one line is below another.
#[derive(Clone, Copy)]
struct Order<'a> {
    lower: &'a [usize],
    upper: &'a [usize],
    may_tie: bool,
}

impl<'a> Order<'a> {
    fn of(rank: &'a Rank, rival: &'a [usize], is_smaller: bool) -> Self {
        let (lower, upper) = match is_smaller {
            true => (rival, &rank.line[..]),
            false => (&rank.line[..], rival),
        };
        let may_tie = rank.may_tie && !is_smaller;
        Self {
            lower,
            upper,
            may_tie,
        }
    }

    /// The cells that are set against each other, from `start` on.
    fn pairs(self, start: usize) -> impl Iterator<Item = (usize, (usize, usize))> {
        let pairs = self.lower.iter().copied().zip(self.upper.iter().copied());
        pairs
            .enumerate()
            .skip(start)
            .filter(|(_, (low, high))| low != high)
    }

    /// Whether it may hold, if the lines agree before `start`.
    fn may_hold(self, start: usize, options: &[DigitSet]) -> bool {
        for (_, (low, high)) in self.pairs(start) {
            if options[high].intersects(above(options[low])) {
                return true;
            } else if !options[high].intersects(options[low]) {
                return false;
            }
        }
        self.may_tie
    }

    /// Shows `keep` what each cell may hold, for as long as the lines must agree.
    fn narrow(self, options: &[DigitSet], mut keep: impl FnMut(usize, DigitSet)) {
        for (at, (low, high)) in self.pairs(1) {
            let level = match self.may_hold(at + 1, options) {
                true => options[low] & options[high],
                false => DigitSet::EMPTY,
            };
            let higher = options[high] & above(options[low]);
            keep(low, level | below(options[high]));
            keep(high, level | higher);
            if !higher.is_empty() {
                break;
            }
        }
    }
}

/// The digits that are larger than one of `digits`.
fn above(digits: DigitSet) -> DigitSet {
    DigitSet::from_bits((digits.bits() ^ digits.bits().wrapping_neg()) & u32::MAX >> 7)
}

/// The digits that are smaller than one of `digits`.
fn below(digits: DigitSet) -> DigitSet {
    DigitSet::from_bits((1 << (digits.bits() | 1).ilog2()) - 1)
}

/// The lines of a side that may be its rival.
fn rivals<'a>(
    rank: &Rank,
    side: &'a [Vec<usize>],
    options: &[DigitSet],
) -> SmallVec<[&'a [usize]; 9]> {
    let lines = side.iter().map(Vec::as_slice);
    match lines
        .clone()
        .find(|line| options[line[0]] == DigitSet::of(rank.first))
    {
        Some(sure) => SmallVec::from_slice(&[sure]),
        None => lines
            .filter(|line| options[line[0]].contains(rank.first))
            .collect(),
    }
}

pub(super) fn narrow(rank: &Rank, options: &mut [DigitSet]) {
    // By side: whether its rival may be the larger, and the smaller.
    let ways = |side: &Vec<Vec<usize>>| {
        let rivals = rivals(rank, side, options);
        [false, true].map(|is_smaller| {
            rivals
                .iter()
                .any(|rival| Order::of(rank, rival, is_smaller).may_hold(1, options))
        })
    };
    let ways: SmallVec<[[bool; 2]; 3]> = rank.sides.iter().map(ways).collect();
    let fewest = ways
        .iter()
        .filter(|[may_be_larger, _]| !may_be_larger)
        .count();
    let most = ways
        .iter()
        .filter(|[_, may_be_smaller]| *may_be_smaller)
        .count();
    if ways.contains(&[false; 2]) || !(fewest..=most).contains(&rank.smaller) {
        return options.fill(DigitSet::EMPTY);
    }
    for (side, ways) in rank.sides.iter().zip(ways) {
        let is_smaller = match ways {
            [true, true] if fewest == rank.smaller => false,
            [true, true] if most == rank.smaller => true,
            [true, true] => continue,
            [_, may_be_smaller] => may_be_smaller,
        };
        narrow_side(rank, side, is_smaller, options);
    }
    if options.contains(&DigitSet::EMPTY) {
        options.fill(DigitSet::EMPTY);
    }
}

/// The line keeps what some rival leaves it. A rival is narrowed only once it is the last.
fn narrow_side(rank: &Rank, side: &[Vec<usize>], is_smaller: bool, options: &mut [DigitSet]) {
    let order = |rival| Order::of(rank, rival, is_smaller);
    let mut rivals = rivals(rank, side, options);
    rivals.retain(|rival| {
        let fits = order(*rival).may_hold(1, options);
        if !fits {
            options[rival[0]].remove(rank.first);
        }
        fits
    });
    let mut changes: SmallVec<[(usize, DigitSet); 18]> = SmallVec::new();
    if let [only] = rivals[..] {
        order(only).narrow(options, |cell, digits| changes.push((cell, digits)));
    } else {
        changes.extend(rank.line.iter().map(|&cell| (cell, DigitSet::EMPTY)));
        for rival in rivals {
            let mut kept: Options = rank.line.iter().map(|&cell| options[cell]).collect();
            order(rival).narrow(options, |cell, digits| {
                if let Some(at) = rank.line.iter().position(|&own| own == cell) {
                    kept[at] &= digits;
                }
            });
            changes
                .iter_mut()
                .zip(kept)
                .for_each(|(all, own)| all.1 |= own);
        }
    }
    for (cell, digits) in changes {
        options[cell] &= digits;
    }
}
