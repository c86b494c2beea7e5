//! The words for the ways to make a total: which they are, why there are no others, and why their order matters.

use pencilmark_core::{Digit, DigitSet, Sentence, sentence};

use super::ways::{MOST_WAYS, Way, Ways, digits_of};
use super::{Sum, equation, weighted};
use crate::clues::grid::{Few, worth};
use crate::clues::obstacles::obstacles;
use crate::clues::reason::Reason;
use crate::words::number;

/// Up to 9×9, no cage has more ways than this.
const MOST_LISTED: usize = MOST_WAYS + 3;

impl Ways<'_> {
    /// Why the cells keep only the digits that some way puts there.
    pub(super) fn reason(&self, sum: Sum<'_>) -> Reason {
        if self.terms.len() == 1 {
            return Reason::new(sum.opening_for(self.total));
        }
        if let Some(known) = self.missing_partners() {
            let opening = sum.opening_for(self.total);
            return Reason::new(sentence!("{opening}. {known}", opening, known));
        }
        let words = self.words(sum);
        if !self.depends_on_order() {
            return Reason::stated(words);
        }
        let cells = Few::from_iter(self.total.cells());
        let known = obstacles(self.grid, &cells, self.pool(), |own| self.narrow(own));
        let known =
            known.unwrap_or("A repeated digit needs cells that don't see each other".into());
        Reason::new(sentence!("{words}. {known}", words, known))
    }

    /// The total and its ways, with no full stop.
    pub(super) fn words(&self, sum: Sum<'_>) -> Sentence {
        let all = self.grid.rules().size().digits();
        let pool = self.grid.pool(&Few::from_iter(self.total.cells()));
        let is_explained_by = |digits| {
            let options = Few::from_elem(digits, self.terms.len());
            let wider = Ways::among(self.grid, self.total, options);
            wider.is_some_and(|wider| wider.ways.len() == self.ways.len())
        };
        let widen = |pool: DigitSet, digit| match is_explained_by(pool.with(digit)) {
            true => pool.with(digit),
            false => pool,
        };
        let missing = all - (all - pool).iter().fold(pool, widen);
        let template = match sum.bare_cage() {
            _ if self.ways.is_empty() => "{opening}. No candidates can make that",
            Some(cage) if is_explained_by(all) => {
                return sentence!("{cage} is {ways}", cage, ways = self.listed());
            }
            _ if is_explained_by(all) => "{opening}. That can only be {ways}",
            _ if self.ways.len() == 1 && pool.len() == self.terms.len() && pool == self.pool() => {
                "{opening}. Their only digits are {ways}"
            }
            _ if is_explained_by(pool) => "{opening}. With no {missing}, that can only be {ways}",
            _ => "{opening}. The candidates there make only {ways}",
        };
        sentence!(
            template,
            opening = sum.opening_for(self.total),
            missing = Sentence::or(missing),
            ways = self.listed(),
        )
    }

    fn listed(&self) -> Sentence {
        if self.ways.len() > MOST_LISTED {
            return sentence!("{it} sets of digits", it = number(self.ways.len()));
        }
        let sum = self.total.sum();
        let is_one_sided = self.terms.iter().all(|term| term.1 * sum > 0);
        let spelt = |way: &Way| {
            let terms = way.iter().map(|&(weight, digit)| (digit.into(), -weight));
            match is_one_sided {
                true => Sentence::join("+", terms.map(|(term, weight)| weighted(term, weight))),
                false => equation(terms, sum, "+"),
            }
        };
        Sentence::or(self.ways.iter().map(spelt))
    }

    fn pool(&self) -> DigitSet {
        (self.ways.iter()).fold(DigitSet::EMPTY, |all, way| all | digits_of(way))
    }

    /// Whether a cell loses a digit that some way has on its side.
    fn depends_on_order(&self) -> bool {
        self.cells().zip(self.terms).any(|((cell, used), term)| {
            let mut lost = (self.grid.options(cell) - used).iter();
            lost.any(|digit| self.ways.iter().any(|way| way.contains(&(-term.1, digit))))
        })
    }

    /// For one cell on each side: what each lacks that the lost digits of the other would need.
    fn missing_partners(&self) -> Option<Sentence> {
        let &[(first, weight), (second, other_weight)] = self.terms else {
            return None;
        };
        if weight * other_weight > 0 {
            return None;
        }
        let (grid, all) = (self.grid, self.grid.rules().size().digits());
        let clause = |at: usize| {
            let (cell, (other, _)) = (self.terms[at].0, self.terms[1 - at]);
            let part = |at: usize, digit| self.terms[at].1 * worth(digit) as i32;
            let lost = grid.options(other) - self.used[1 - at];
            let is_partner = |&own: &Digit| {
                let mut lost = lost.iter();
                lost.any(|it| part(at, own) + part(1 - at, it) == self.total.sum())
            };
            let missing: DigitSet = (all - grid.options(cell))
                .iter()
                .filter(is_partner)
                .collect();
            (!missing.is_empty()).then(|| grid.lacks(cell, missing))
        };
        let clauses = Vec::from_iter([0, 1].into_iter().filter_map(clause));
        Some(match clauses.len() {
            0 => {
                let words = "Each digit of {first} needs a partner in {second}, and the reverse";
                sentence!(words, first, second)
            }
            _ => Sentence::join(", and ", clauses),
        })
    }
}
