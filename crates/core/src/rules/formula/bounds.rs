//! The definition of a term: the least and the most that it can be. With one digit in each cell they meet.

use std::collections::BTreeSet;

use super::term::{ABSENT, LARGEST_PRIME, Operation, Term, is_prime};
use crate::clues::Filling;

/// Sums and products stay below this, so that nothing overflows.
const LARGEST: i128 = 1 << 56;

type Bounds = (i128, i128);

/// `None` if the numbers on the way may grow too large.
pub(super) fn of(term: &Term, digits: &Filling<'_>) -> Option<Bounds> {
    let (operation, operands) = match term {
        Term::Known(number) => return Some(((*number).into(), (*number).into())),
        Term::Cell(cell) => {
            return Some((
                digits.of(*cell).next()?.into(),
                digits.of(*cell).last()?.into(),
            ));
        }
        Term::Of(operation, operands) => (*operation, operands),
    };
    let all: Vec<Bounds> = operands
        .iter()
        .map(|own| of(own, digits))
        .collect::<Option<_>>()?;
    let (first, mut each) = (*all.first()?, all.iter().copied());
    let exact = |(least, most): Bounds| (least == most).then_some(least);
    let truth = |surely: bool, possibly: bool| (surely.into(), possibly.into());
    Some(match operation {
        Operation::Sum => each.try_fold((0, 0), |a, b| limited((a.0 + b.0, a.1 + b.1)))?,
        Operation::Product => each.try_fold((1, 1), |a, b| {
            limited(spread([a.0 * b.0, a.0 * b.1, a.1 * b.0, a.1 * b.1]))
        })?,
        Operation::Least | Operation::All => each.fold(first, |a, b| (a.0.min(b.0), a.1.min(b.1))),
        Operation::Greatest | Operation::Any => {
            each.fold(first, |a, b| (a.0.max(b.0), a.1.max(b.1)))
        }
        Operation::Distinct => {
            let known = BTreeSet::from_iter(
                each.clone()
                    .filter_map(exact)
                    .filter(|&own| own != ABSENT.into()),
            );
            let open = each.filter(|&own| exact(own).is_none()).count();
            (known.len() as i128, (known.len() + open) as i128)
        }
        Operation::Quotient => match exact(all[1]) {
            Some(0) => (0, 0),
            Some(by) => spread([first.0.div_euclid(by), first.1.div_euclid(by)]),
            None => (-magnitude(first).1, magnitude(first).1),
        },
        Operation::Remainder => match (exact(first), exact(all[1])) {
            (Some(number), Some(by)) => spread([number.checked_rem_euclid(by).unwrap_or(0)]),
            _ => (0, (magnitude(all[1]).1 - 1).max(0)),
        },
        Operation::IsZero => truth(first == (0, 0), (first.0..=first.1).contains(&0)),
        Operation::IsPositive => truth(first.0 > 0, first.1 > 0),
        Operation::IsPrime if first.1 > LARGEST_PRIME.into() => return None,
        Operation::IsPrime => {
            exact(first).map_or((0, 1), |number| spread([is_prime(number as i64).into()]))
        }
        Operation::Magnitude => magnitude(first),
        Operation::Pick => {
            let places = first.0.clamp(0, all.len() as i128)..=first.1.clamp(0, all.len() as i128);
            let picked = places.map(|place| {
                all.get(place as usize)
                    .filter(|_| place > 0)
                    .map_or((-1, -1), |own| *own)
            });
            spread(picked.flat_map(<[i128; 2]>::from))
        }
    })
}

fn spread(numbers: impl IntoIterator<Item = i128>) -> Bounds {
    let widen = |(least, most): Bounds, number: i128| (least.min(number), most.max(number));
    numbers.into_iter().fold((i128::MAX, i128::MIN), widen)
}

fn magnitude((least, most): Bounds) -> Bounds {
    (least.max(-most).max(0), most.max(-least))
}

fn limited(bounds: Bounds) -> Option<Bounds> {
    (magnitude(bounds).1 <= LARGEST).then_some(bounds)
}
