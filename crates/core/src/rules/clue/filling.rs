//! The words that definitions are written in.

use std::fmt;

use crate::{Cell, Digit, DigitSet, Size};

/// The digits that each cell may hold, as a [definition](super::Kind::holds) asks about them.
///
/// Every answer is exact once each cell has one digit. Until then it errs towards "may".
#[derive(Clone, Copy)]
pub struct Filling<'a> {
    digits: &'a dyn Fn(Cell) -> DigitSet,
    /// What the first digit is worth.
    lowest: u32,
}

/// The least and the most that a number can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    least: u32,
    most: u32,
}

impl Span {
    /// From `least` to `most`, both included.
    pub fn new(least: u32, most: u32) -> Self {
        Self { least, most }
    }

    /// Whether the number may be `value`.
    pub fn contains(self, value: u32) -> bool {
        (self.least..=self.most).contains(&value)
    }

    /// Whether all the numbers may be the same.
    pub fn may_agree(spans: impl IntoIterator<Item = Self>) -> bool {
        let overlap = |a: Self, b: Self| Self::new(a.least.max(b.least), a.most.min(b.most));
        let common = spans.into_iter().reduce(overlap);
        common.is_none_or(|span| span.least <= span.most)
    }
}

impl<'a> Filling<'a> {
    /// `digits` gives at least one digit for each cell.
    pub fn new(digits: &'a dyn Fn(Cell) -> DigitSet) -> Self {
        Self { digits, lowest: 1 }
    }

    /// The same digits, worth what they are on a board of `size`.
    pub(super) fn on(self, size: Size) -> Self {
        let lowest = *size.numbers().start();
        Self { lowest, ..self }
    }

    /// Other digits for the same cells.
    pub fn with<'b>(&self, digits: &'b dyn Fn(Cell) -> DigitSet) -> Filling<'b> {
        let lowest = self.lowest;
        Filling { digits, lowest }
    }

    fn worth(&self) -> impl Fn(Digit) -> u32 + Copy + use<> {
        let lowest = self.lowest;
        move |digit| digit.index() as u32 + lowest
    }

    /// What `cell` may hold, as digits and not as what they are worth. A further unknown's values are such.
    pub fn options(&self, cell: Cell) -> DigitSet {
        (self.digits)(cell)
    }

    /// What `cell` may hold, lowest first.
    pub fn of(&self, cell: Cell) -> impl Iterator<Item = u32> + Clone + use<> {
        (self.digits)(cell).iter().map(self.worth())
    }

    /// Whether `cell` may hold a digit that passes `test`.
    pub fn may_be(&self, cell: Cell, test: impl Fn(u32) -> bool) -> bool {
        self.of(cell).any(test)
    }

    /// Whether `cell` may hold `digit`.
    pub fn may_hold(&self, cell: Cell, digit: u32) -> bool {
        self.may_be(cell, |own| own == digit)
    }

    /// Whether `a` and `b` may hold digits that pass `test`.
    pub fn may_pair(&self, a: Cell, b: Cell, test: impl Fn(u32, u32) -> bool) -> bool {
        let others = self.of(b);
        self.may_be(a, |x| others.clone().any(|y| test(x, y)))
    }

    /// Whether every two of `cells`, the earlier first, may pass `test`.
    pub fn may_all_pair(&self, cells: &[Cell], test: impl Fn(u32, u32) -> bool) -> bool {
        let with_earlier = |(at, &cell): (usize, &Cell)| {
            let mut earlier = cells[..at].iter();
            earlier.all(|&other| self.may_pair(other, cell, &test))
        };
        cells.iter().enumerate().all(with_earlier)
    }

    /// Whether each cell and the next may pass `test`, all at once.
    pub fn may_link(&self, cells: &[Cell], test: impl Fn(u32, u32) -> bool) -> bool {
        let worth = self.worth();
        let follow = |before: DigitSet, own: DigitSet| {
            let follows = |y: &Digit| before.iter().any(|x| test(worth(x), worth(*y)));
            own.iter().filter(follows).collect()
        };
        let last = cells.iter().map(|&cell| (self.digits)(cell)).reduce(follow);
        last != Some(DigitSet::EMPTY)
    }

    /// Whether `cells` may all hold different digits.
    pub fn may_differ(&self, cells: &[Cell]) -> bool {
        let options = cells.iter().map(|&cell| (self.digits)(cell));
        let known = options.clone().filter_map(DigitSet::single);
        let in_any = options.fold(DigitSet::EMPTY, |all, own| all | own);
        in_any.len() >= cells.len() && known.clone().collect::<DigitSet>().len() == known.count()
    }

    /// What `cells` add up to.
    pub fn total(&self, cells: &[Cell]) -> Span {
        let least = cells.iter().filter_map(|&cell| self.of(cell).next());
        let most = cells.iter().filter_map(|&cell| self.of(cell).last());
        Span::new(least.sum(), most.sum())
    }

    /// How often `cells` hold `digit`.
    pub fn count(&self, cells: &[Cell], digit: u32) -> Span {
        let possible = cells.iter().filter(|&&cell| self.may_hold(cell, digit));
        let certain = possible.clone().filter(|&&cell| self.of(cell).count() == 1);
        Span::new(certain.count() as u32, possible.count() as u32)
    }

    /// Whether different digits in `cells`, none of them `taken`, may add up to `total`.
    pub fn may_make(&self, cells: &[Cell], total: u32, taken: &[u32]) -> bool {
        /// After this many tries the answer is "may".
        const PATIENCE: u32 = 2000;
        let digit = |&number: &u32| Digit::new((number + 1).checked_sub(self.lowest)? as u8);
        let taken = taken.iter().filter_map(digit);
        self.can_finish(cells, total, taken.collect(), &mut { PATIENCE })
    }

    fn can_finish(&self, cells: &[Cell], total: u32, taken: DigitSet, tries: &mut u32) -> bool {
        let Some((&first, rest)) = cells.split_first() else {
            return total == 0;
        };
        let options = cells.iter().map(|&cell| (self.digits)(cell));
        let pool = options.fold(DigitSet::EMPTY, |all, own| all | own) - taken;
        let Some(spare) = pool.len().checked_sub(cells.len()) else {
            return false;
        };
        let worth = self.worth();
        let least = pool.iter().take(cells.len()).map(worth).sum();
        let most = pool.iter().skip(spare).map(worth).sum();
        if !Span::new(least, most).contains(total) {
            return false;
        }
        *tries = tries.saturating_sub(1);
        let mut digits = ((self.digits)(first) - taken).iter();
        *tries == 0
            || digits.any(|digit| {
                let left = total.checked_sub(worth(digit));
                left.is_some_and(|left| self.can_finish(rest, left, taken.with(digit), tries))
            })
    }
}

impl fmt::Debug for Filling<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Filling").finish_non_exhaustive()
    }
}
