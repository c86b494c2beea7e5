use crate::{Digit, DigitSet, Size};

/// A table of the digits that two cells may hold together. Side 0 is the first cell, and side 1 the second.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Relation {
    partners: [[DigitSet; Size::MAX_SIDE]; 2],
}

impl Relation {
    pub(super) fn new(size: Size, test: impl Fn(u32, u32) -> bool) -> Self {
        let mut partners = [[DigitSet::EMPTY; Size::MAX_SIDE]; 2];
        for first in size.digits() {
            let fits = |second: &Digit| test(size.worth(first), size.worth(*second));
            for second in size.digits().iter().filter(fits) {
                partners[0][first.index()].insert(second);
                partners[1][second.index()].insert(first);
            }
        }
        Self { partners }
    }

    /// What the other cell may hold, if the one on `side` holds `digit`.
    ///
    /// # Panics
    /// If `side` is more than 1.
    #[inline]
    pub fn partners(&self, side: usize, digit: Digit) -> DigitSet {
        self.partners[side][digit.index()]
    }

    /// What the other cell may hold, if the one on `side` holds one of `digits`.
    ///
    /// # Panics
    /// If `side` is more than 1.
    #[inline]
    pub fn support(&self, side: usize, digits: DigitSet) -> DigitSet {
        let add = |all, digit| all | self.partners(side, digit);
        digits.iter().fold(DigitSet::EMPTY, add)
    }

    /// The digits that both cells may hold at once.
    pub(super) fn doubles(&self, size: Size) -> DigitSet {
        let pairs_itself = |&digit: &Digit| self.partners(0, digit).contains(digit);
        size.digits().iter().filter(pairs_itself).collect()
    }

    /// The sets of `count` digits of which every two are partners, if there are at most `most`
    /// and it makes no difference which cell is which.
    pub(super) fn cliques(&self, size: Size, count: usize, most: usize) -> Option<Vec<DigitSet>> {
        if self.partners[0] != self.partners[1] {
            return None;
        }
        // Each set goes with the larger digits that could join it.
        let mut sets = vec![(DigitSet::EMPTY, size.digits())];
        for missing in (0..count).rev() {
            let mut larger = Vec::new();
            for (set, mut joiners) in sets {
                for digit in joiners {
                    joiners.remove(digit);
                    larger.push((set.with(digit), joiners & self.partners(0, digit)));
                }
            }
            larger.retain(|(_, joiners)| joiners.len() >= missing);
            sets = Some(larger).filter(|sets| sets.len() <= most)?;
        }
        Some(sets.into_iter().map(|(set, _)| set).collect())
    }
}
