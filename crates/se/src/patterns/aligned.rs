//! Aligned pair and triplet exclusion.
//!
//! Try every way to fill two or three base cells. A filling is out if it repeats a digit
//! in a house or empties a cell that sees all the base. A candidate in no filling is false.

use std::ops::ControlFlow;

use smallvec::SmallVec;

use crate::changes::Changes;
use crate::deduction::{Deduction, Pattern, Tenths, Visit, offer};
use crate::layout::{Cell, Cells, Digits, Group, each, lowest, ones, peers, seeing_any, table};
use crate::sheet::Worksheet;

#[derive(Clone, Debug)]
pub(crate) struct Aligned {
    pub(crate) base: SmallVec<[Cell; 3]>,
    /// The common peers whose candidates a filling could use up.
    pub(crate) excluders: Cells,
}

/// For the digits that an excluder has left, those that one more base cell can take.
static SPARING: [Digits; 512] = table!(512, |left| match (left as Digits).count_ones() {
    0 => 0,
    1 => !(left as Digits),
    _ => Digits::MAX,
});

pub(crate) fn pairs(sheet: &Worksheet, _: Changes, visit: Visit<'_>) -> ControlFlow<()> {
    let excluders = sheet.cells_with(2);
    let mut bases = promising_pairs(sheet, excluders);
    bases.sort_unstable();
    bases.dedup();
    bases.into_iter().try_for_each(|(high, low)| {
        let common = excluders & peers(high) & peers(low);
        offer(exclude(sheet, [low, high], common, 62), visit)
    })
}

/// Each two cells, higher first, where a digit in one leaves nothing for the other.
fn promising_pairs(sheet: &Worksheet, bivalue: Cells) -> Vec<(Cell, Cell)> {
    let undecided = sheet.empty() & !sheet.cells_with(1);
    // For two digits, the cells that see a cell with just those.
    let mut seeing = [[0; 9]; 9];
    for cell in each(bivalue) {
        let digits = sheet.digits(cell);
        let (low, high) = (lowest(digits), lowest(digits & (digits - 1)));
        seeing[low][high] |= peers(cell);
        seeing[high][low] |= peers(cell);
    }

    let mut pairs = Vec::new();
    for (digit, seeing) in seeing.iter_mut().enumerate() {
        seeing[digit] = Cells::MAX;
        let safe = (0..9).fold(0, |safe, other| safe | sheet.places(other) & !seeing[other]);
        for starved in each(undecided & !safe) {
            let excluders = bivalue & sheet.places(digit) & peers(starved);
            let takers = ones(sheet.digits(starved)).map(|other| match other == digit {
                true => peers(starved),
                false => seeing_any(excluders & sheet.places(other)),
            });
            let places = sheet.places(digit) & undecided & !(1 << starved);
            for cell in each(takers.fold(places, |all, takers| all & takers)) {
                pairs.push((cell.max(starved), cell.min(starved)));
            }
        }
    }
    pairs
}

pub(crate) fn triplets(sheet: &Worksheet, changes: Changes, visit: Visit<'_>) -> ControlFlow<()> {
    let excluders = sheet.cells_sized(2..=3);
    let undecided = sheet.empty() & !sheet.cells_with(1);
    for high in each(undecided) {
        let seen = excluders & peers(high);
        for low in each(seeing_two(seen) & undecided & below(high)) {
            let common = seen & peers(low);
            let pair = 1 << low | 1 << high;
            let thirds = excluders & !pair & (peers(low) | peers(high));
            let thirds = thirds & worth_adding(pair, common, changes);
            if thirds == 0 {
                continue;
            }
            let thirds = thirds & seeing_two(common) & !tried_before(low, high, excluders);
            for third in each(thirds & peers(low)).chain(each(thirds & !peers(low))) {
                offer(
                    exclude(sheet, [low, high, third], common & peers(third), 75),
                    visit,
                )?;
            }
        }
    }
    ControlFlow::Continue(())
}

/// The cells that, added to `base`, give it a changed cell or a changed one of its `excluders`.
#[inline]
fn worth_adding(base: Cells, excluders: Cells, changes: Changes) -> Cells {
    if base & changes.cells() != 0 {
        return Cells::MAX;
    }
    changes.cells() | seeing_any(excluders & changes.cells())
}

/// The third cells whose triplet with `low` and `high` came up under an earlier pair.
fn tried_before(low: Cell, high: Cell, excluders: Cells) -> Cells {
    let joins = |cell: Cell| match (excluders & 1 << cell != 0, peers(low) & 1 << high != 0) {
        (false, _) => 0,
        (true, false) => peers(cell),
        (true, true) => Cells::MAX,
    };
    joins(high) & below(high) | joins(low) & below(low)
}

fn below(cell: Cell) -> Cells {
    (1 << cell) - 1
}

/// The cells that see at least two of `cells`.
fn seeing_two(cells: Cells) -> Cells {
    let (_, twice) = each(cells).fold((0, 0), |(once, twice), cell| {
        (once | peers(cell), twice | once & peers(cell))
    });
    twice
}

#[inline]
fn exclude<const N: usize>(
    sheet: &Worksheet,
    base: [Cell; N],
    common: Cells,
    rating: Tenths,
) -> Option<Deduction> {
    let available = base
        .iter()
        .fold(0, |digits, &cell| digits | sheet.digits(cell));
    let is_threatened = |cell| Cells::from(sheet.digits(cell) & !available == 0) << cell;
    let excluders = each(common).fold(0, |cells, cell| cells | is_threatened(cell));
    let is_nothing_new = match N {
        // With one excluder, a pair can only restate a naked pair.
        2 => excluders & excluders.wrapping_sub(1) == 0,
        _ => excluders == 0 || cells_with_a_way_out(sheet, base, excluders) >= 2,
    };
    if is_nothing_new {
        return None;
    }
    let doomed = unsupported(sheet, base, excluders)?;
    let eliminations = (0..N).flat_map(|index| Group::cell(base[index]).members(doomed[index]));
    Deduction::eliminating(eliminations, rating, || {
        let base = SmallVec::from_slice(&base);
        Pattern::Aligned(Box::new(Aligned { base, excluders }))
    })
}

/// How many base cells can take a digit that no excluder, and no base cell in sight, has.
///
/// Such a cell leaves the other two no worse off than as a pair. With two such cells,
/// a triplet finds nothing that the techniques before it missed.
fn cells_with_a_way_out<const N: usize>(
    sheet: &Worksheet,
    base: [Cell; N],
    excluders: Cells,
) -> usize {
    let contested = each(excluders).fold(0, |digits, cell| digits | sheet.digits(cell));
    let has_way_out = |&&cell: &&Cell| {
        let in_sight =
            |other: Cell| Digits::from(peers(cell) & 1 << other != 0) * sheet.digits(other);
        sheet.digits(cell)
            & !base
                .iter()
                .fold(contested, |digits, &other| digits | in_sight(other))
            != 0
    };
    base.iter().filter(has_way_out).count()
}

/// The digits of each base cell that are in no permitted filling, if there are any.
fn unsupported<const N: usize>(
    sheet: &Worksheet,
    base: [Cell; N],
    excluders: Cells,
) -> Option<[Digits; N]> {
    let threatened: SmallVec<[Digits; 8]> =
        each(excluders).map(|cell| sheet.digits(cell)).collect();
    let barred = |from: usize, to: usize, digit: Digits| {
        if peers(base[from]) & 1 << base[to] != 0 {
            digit
        } else {
            0
        }
    };
    // What the last cell may take once the others have used these digits.
    let permitted = |used: Digits| {
        threatened
            .iter()
            .fold(sheet.digits(base[N - 1]), |permitted, digits| {
                permitted & SPARING[usize::from(digits & !used)]
            })
    };
    let singles = |digits: Digits| ones(digits).map(|digit| 1 << digit);

    let mut doomed = base.map(|cell| sheet.digits(cell));
    for first in singles(sheet.digits(base[0])) {
        if N == 2 {
            support(
                &mut doomed,
                &[first, permitted(first) & !barred(0, 1, first)],
            );
            continue;
        }
        for second in singles(sheet.digits(base[1]) & !barred(0, 1, first)) {
            if doomed[0] & first | doomed[1] & second | doomed[N - 1] != 0 {
                let third =
                    permitted(first | second) & !barred(0, 2, first) & !barred(1, 2, second);
                support(&mut doomed, &[first, second, third]);
            }
        }
    }
    (doomed != [0; N]).then_some(doomed)
}

/// Clears the digits of a `filling`, unless it leaves the last cell nothing.
#[inline]
fn support<const N: usize>(doomed: &mut [Digits; N], filling: &[Digits]) {
    let is_permitted = Digits::from(filling[N - 1] != 0);
    (0..N).for_each(|index| doomed[index] &= !(filling[index] * is_permitted));
}
