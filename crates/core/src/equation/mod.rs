//! The one arithmetic under the searches and the strategies: known totals, added and taken away.

mod ledger;
mod leftovers;

pub use ledger::Ledger;

use crate::clues::{Demand, Total};
use crate::{Cell, Digit, Fact, House, Rules, Summand};

/// A [`Total`] that holds under some rules, and the houses and clues that it was worked out from.
#[derive(Clone, Debug)]
pub struct Equation {
    total: Total,
    summands: Vec<Summand>,
}

impl Equation {
    /// One for each total that a clue states.
    pub fn stated(rules: &Rules) -> Vec<Self> {
        let primitives = rules.primitives().iter();
        let stated = primitives.filter_map(|primitive| {
            let Demand::Total { total, part } = primitive.demand() else {
                return None;
            };
            let summand = Summand::Clue {
                clue: primitive.clue(),
                part: *part,
                times: 1,
            };
            Some(Self {
                total: total.clone(),
                summands: vec![summand],
            })
        });
        stated.collect()
    }

    /// The equation that a [`Fact::Totals`] cites, if `rules` have all its totals.
    pub fn cited(rules: &Rules, summands: &[Summand]) -> Option<Self> {
        let mut ledger = Ledger::new(rules.size());
        for &summand in summands {
            let (total, once, times) = match summand {
                Summand::House { house, times } => {
                    let Self { total, summands } = Self::of_house(rules, house);
                    (total, summands[0], times)
                }
                Summand::Clue { clue, part, times } => {
                    let total = rules.site(clue)?.totals().into_iter().nth(part)?;
                    let once = Summand::Clue {
                        clue,
                        part,
                        times: 1,
                    };
                    (total, once, times)
                }
            };
            let summands = vec![once];
            ledger.add(&Self { total, summands }, times);
        }
        Some(ledger.equation())
    }

    /// That `house` adds up to all the digits.
    pub fn of_house(rules: &Rules, house: House) -> Self {
        let cells = rules.house(house).unwrap_or_default();
        Self {
            total: Total::of(cells, rules.size().house_total()),
            summands: vec![Summand::House { house, times: 1 }],
        }
    }

    /// What is left once the cells whose digits are known have been counted in.
    #[must_use]
    pub fn given(&self, digit_in: impl Fn(Cell) -> Option<Digit>) -> Self {
        Self {
            total: self.total.given(digit_in),
            summands: self.summands.clone(),
        }
    }

    /// What it says.
    pub fn total(&self) -> &Total {
        &self.total
    }

    /// The totals that it was worked out from.
    pub fn summands(&self) -> &[Summand] {
        &self.summands
    }

    /// The houses that it was worked out from.
    pub fn houses(&self) -> impl Iterator<Item = House> + Clone {
        self.summands.iter().filter_map(|summand| match *summand {
            Summand::House { house, .. } => Some(house),
            Summand::Clue { .. } => None,
        })
    }

    /// The places in [`Rules::clues`] of the clues that it was worked out from.
    pub fn clues(&self) -> impl Iterator<Item = usize> + Clone {
        self.summands.iter().filter_map(|summand| match *summand {
            Summand::Clue { clue, .. } => Some(clue),
            Summand::House { .. } => None,
        })
    }

    /// The equation as a proof cites it.
    pub fn fact(&self) -> Fact {
        Fact::totals(self.summands.clone())
    }
}
