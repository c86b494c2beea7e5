use crate::{Cell, Digit};

/// A weighted sum: the digits of some cells, each times its weight, add up to a number.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Total {
    terms: Vec<(Cell, i32)>,
    sum: i32,
}

impl Total {
    /// A cell that comes twice gets both weights, and one whose weights cancel is dropped.
    pub fn new(terms: impl IntoIterator<Item = (Cell, i32)>, sum: i32) -> Self {
        let mut merged: Vec<(Cell, i32)> = Vec::new();
        for (cell, weight) in terms {
            match merged.iter_mut().find(|term| term.0 == cell) {
                Some(term) => term.1 += weight,
                None => merged.push((cell, weight)),
            }
        }
        merged.retain(|&(_, weight)| weight != 0);
        Self { terms: merged, sum }
    }

    /// `cells` add up to `sum`.
    pub fn of(cells: &[Cell], sum: u32) -> Self {
        Self::new(cells.iter().map(|&cell| (cell, 1)), sum as i32)
    }

    /// `left` and `right` add up to the same. Those on the right weigh -1.
    pub fn equal(left: &[Cell], right: &[Cell]) -> Self {
        let left = left.iter().map(|&cell| (cell, 1));
        Self::new(left.chain(right.iter().map(|&cell| (cell, -1))), 0)
    }

    /// All of `groups` add up to the same. Each is set against the few before it, and not
    /// just the last, so that what one group rules out needs no others to pass it on.
    pub fn all_equal(groups: &[Vec<Cell>]) -> Vec<Self> {
        const REACH: usize = 6;
        let with_earlier = |(at, group): (usize, &Vec<Cell>)| {
            let earlier = groups[at.saturating_sub(REACH)..at].iter();
            Vec::from_iter(earlier.map(|other| Self::equal(other, group)))
        };
        groups.iter().enumerate().flat_map(with_earlier).collect()
    }

    /// Each cell, once, with its weight.
    pub fn terms(&self) -> &[(Cell, i32)] {
        &self.terms
    }

    /// The cells of its terms.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone {
        self.terms.iter().map(|&(cell, _)| cell)
    }

    /// Whether every cell counts once.
    pub fn is_plain(&self) -> bool {
        self.terms.iter().all(|&(_, weight)| weight == 1)
    }

    /// What is left once the cells whose digits are known have been counted into the sum.
    #[must_use]
    pub fn given(&self, digit_in: impl Fn(Cell) -> Option<Digit>) -> Self {
        let (mut terms, mut sum) = (Vec::new(), self.sum);
        for &(cell, weight) in &self.terms {
            match digit_in(cell) {
                Some(digit) => sum -= weight * i32::from(digit.value()),
                None => terms.push((cell, weight)),
            }
        }
        Self { terms, sum }
    }

    /// Keeps it true while every digit comes to count for `step` more.
    pub(in crate::rules) fn raise_digits(&mut self, step: i32) {
        self.sum += step * self.terms.iter().map(|&(_, weight)| weight).sum::<i32>();
    }

    /// One form for all that say the same: the cells in order, and the first one added.
    #[must_use]
    pub fn normalized(&self) -> Self {
        let mut terms = self.terms.clone();
        terms.sort_unstable();
        let sign = terms.first().map_or(1, |&(_, weight)| weight.signum());
        terms.iter_mut().for_each(|(_, weight)| *weight *= sign);
        let sum = sign * self.sum;
        Self { terms, sum }
    }

    /// What they come to.
    pub fn sum(&self) -> i32 {
        self.sum
    }
}
