//! A number worked out from cells. True is 1, and false is 0.
//!
//! A term folds whatever is known as it is made. So the terms that are left after different digits
//! are equal wherever only their sum, say, still matters, and they serve as an automaton's states.

use std::sync::Arc;

use crate::Cell;

/// Stands for an item that a filter has left out. It is below any real number.
pub(super) const ABSENT: i64 = -(1 << 60);

/// Telling whether a larger number is prime would take too long.
pub(super) const LARGEST_PRIME: i64 = 1_000_000;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Term {
    Known(i64),
    /// What a cell's digit is worth.
    Cell(Cell),
    Of(Operation, Arc<[Term]>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Operation {
    Sum,
    Product,
    Least,
    Greatest,
    All,
    Any,
    /// How many different numbers there are.
    Distinct,
    /// Rounded down. By 0 it is 0, and so is the remainder.
    Quotient,
    Remainder,
    IsZero,
    IsPositive,
    IsPrime,
    Magnitude,
    /// The first operand says which of the others it is, from 1. Past either end it is -1.
    Pick,
}

use Operation::*;

impl Term {
    pub(super) fn of(operation: Operation, operands: impl IntoIterator<Item = Self>) -> Self {
        let mut operands = Vec::from_iter(operands);
        match (operation, &operands[..]) {
            (Sum, _) => Self::gathered(Sum, operands, (0, None), i64::saturating_add),
            (Product, _) => Self::product(operands),
            (Least, _) => Self::gathered(Least, operands, (-ABSENT, None), i64::min),
            (Greatest, _) => Self::gathered(Greatest, operands, (ABSENT, None), i64::max),
            (All, _) => Self::gathered(All, operands, (1, Some(0)), i64::min),
            (Any, _) => Self::gathered(Any, operands, (0, Some(1)), i64::max),
            (Distinct, _) => {
                operands.retain(|own| *own != Self::Known(ABSENT));
                operands.sort_unstable();
                operands.dedup();
                match operands.last() {
                    None | Some(Self::Known(_)) => Self::Known(operands.len() as i64),
                    _ => Self::Of(Distinct, operands.into()),
                }
            }
            (Pick, &[Self::Known(place), ..]) => match usize::try_from(place) {
                Ok(place) if (1..operands.len()).contains(&place) => operands.swap_remove(place),
                _ => Self::Known(-1),
            },
            (Quotient, &[Self::Known(a), Self::Known(b)]) => {
                Self::Known(a.checked_div_euclid(b).unwrap_or(0))
            }
            (Remainder, &[Self::Known(a), Self::Known(b)]) => {
                Self::Known(a.checked_rem_euclid(b).unwrap_or(0))
            }
            (IsZero, &[Self::Known(a)]) => Self::Known((a == 0).into()),
            (IsPositive, &[Self::Known(a)]) => Self::Known((a > 0).into()),
            (IsPrime, &[Self::Known(a @ ..=LARGEST_PRIME)]) => Self::Known(is_prime(a).into()),
            (Magnitude, &[Self::Known(a)]) => Self::Known(a.saturating_abs()),
            _ => Self::Of(operation, operands.into()),
        }
    }

    /// For an operation in which order makes no difference: all known operands as one, which comes first.
    /// It is given the number that changes nothing, and any that decides everything.
    fn gathered(
        operation: Operation,
        operands: Vec<Self>,
        (neutral, decisive): (i64, Option<i64>),
        combine: fn(i64, i64) -> i64,
    ) -> Self {
        let (mut known, mut open) = (neutral, Vec::with_capacity(operands.len()));
        let mut take = |operand| match operand {
            Self::Known(number) => known = combine(known, number),
            other => open.push(other),
        };
        for operand in operands {
            match operand {
                Self::Of(inner, more) if inner == operation => {
                    more.iter().cloned().for_each(&mut take)
                }
                other => take(other),
            }
        }
        if open.is_empty() || Some(known) == decisive {
            return Self::Known(known);
        }
        open.extend((known != neutral).then_some(Self::Known(known)));
        open.sort_unstable();
        if !matches!(operation, Sum | Product) {
            open.dedup();
        }
        match open.len() {
            1 => open.swap_remove(0),
            _ => Self::Of(operation, open.into()),
        }
    }

    /// A multiple of a sum is multiplied out, so that its known part joins those around it.
    fn product(operands: Vec<Self>) -> Self {
        match Self::gathered(Product, operands, (1, Some(0)), i64::saturating_mul) {
            Self::Of(Product, factors) => match &factors[..] {
                [Self::Known(times), Self::Of(Sum, terms)] => {
                    Self::of(Sum, terms.iter().map(|own| own.clone().times(*times)))
                }
                _ => Self::Of(Product, factors),
            },
            other => other,
        }
    }

    pub(super) fn times(self, factor: i64) -> Self {
        Self::of(Product, [Self::Known(factor), self])
    }

    pub(super) fn minus(self, other: Self) -> Self {
        Self::of(Sum, [self, other.times(-1)])
    }

    pub(super) fn equals(self, other: Self) -> Self {
        Self::of(IsZero, [self.minus(other)])
    }

    pub(super) fn negated(self) -> Self {
        Self::of(IsZero, [self])
    }

    /// `then` if this truth holds, and else `otherwise`.
    pub(super) fn choose(self, then: Self, otherwise: Self) -> Self {
        Self::of(
            Pick,
            [Self::of(Sum, [self, Self::Known(1)]), otherwise, then],
        )
    }

    /// Whether it is always 0 or 1.
    pub(super) fn is_truth(&self) -> bool {
        match self {
            Self::Known(number) => matches!(number, 0 | 1),
            Self::Cell(_) => false,
            Self::Of(Pick, operands) => {
                operands[1..].iter().all(Self::is_truth) && operands[0].is_one_or_two()
            }
            Self::Of(operation, _) => {
                matches!(operation, All | Any | IsZero | IsPositive | IsPrime)
            }
        }
    }

    fn is_one_or_two(&self) -> bool {
        matches!(self, Self::Of(Sum, terms) if matches!(&terms[..], [Self::Known(1), test] if test.is_truth()))
    }

    /// The same with each cell replaced. It shares the parts that do not change.
    pub(super) fn with_cells(&self, replace: &impl Fn(Cell) -> Self) -> Self {
        self.changed_by(replace).unwrap_or_else(|| self.clone())
    }

    fn changed_by(&self, replace: &impl Fn(Cell) -> Self) -> Option<Self> {
        match self {
            Self::Known(_) => None,
            Self::Cell(cell) => Some(replace(*cell)).filter(|new| new != self),
            Self::Of(operation, operands) => {
                let mut numbered = operands.iter().enumerate();
                let (at, first) =
                    numbered.find_map(|(at, own)| Some((at, own.changed_by(replace)?)))?;
                let earlier = operands[..at].iter().cloned();
                let later = operands[at + 1..].iter().map(|own| own.with_cells(replace));
                Some(Self::of(*operation, earlier.chain([first]).chain(later)))
            }
        }
    }

    pub(super) fn for_each_cell(&self, visit: &mut impl FnMut(Cell)) {
        match self {
            Self::Known(_) => {}
            Self::Cell(cell) => visit(*cell),
            Self::Of(_, operands) => operands.iter().for_each(|own| own.for_each_cell(visit)),
        }
    }

    pub(super) fn size(&self) -> usize {
        match self {
            Self::Known(_) | Self::Cell(_) => 1,
            Self::Of(_, operands) => 1 + operands.iter().map(Self::size).sum::<usize>(),
        }
    }
}

pub(super) fn is_prime(number: i64) -> bool {
    number >= 2 && (2..=number.isqrt()).all(|factor| number % factor != 0)
}
