//! Counts solutions.
//!
//! Digits with exactly the same places, such as those that no given uses, can trade places in
//! any solution. So it is enough to count the solutions that have them in order along one house.

use pencilmark_core::{Budget, Cell, Digit, Flow, Halt, Position};

use crate::race;

/// Two alike digits would halve the search, but start it dozens of times.
const FEWEST_ALIKE: usize = 3;

pub(crate) fn count(position: &Position, limit: u64, budget: &Budget) -> Result<u64, Halt> {
    let alike = alike_digits(position);
    if alike.len() < FEWEST_ALIKE {
        return count_each(position, limit, budget);
    }
    let places_in = |(_, cells): (_, &[Cell])| {
        let fits = |cell: &Cell| position.candidates(*cell).contains(alike[0]);
        cells.iter().copied().filter(fits).collect::<Vec<_>>()
    };
    let houses = position.rules().houses().map(places_in);
    let places = houses.min_by_key(Vec::len).unwrap_or_default();
    let orders = (1..=alike.len() as u64).fold(1, u64::saturating_mul);
    let in_order = count_in_order(position, &alike, &places, limit.div_ceil(orders), budget)?;
    Ok(in_order.saturating_mul(orders).min(limit))
}

/// Whether alike digits give a short way to see that there is no solution.
pub(crate) fn is_hopeless(position: &Position, budget: &Budget) -> Result<bool, Halt> {
    Ok(alike_digits(position).len() >= FEWEST_ALIKE && count(position, 1, budget)? == 0)
}

/// The largest set of digits that nothing tells apart.
pub(crate) fn alike_digits(position: &Position) -> Vec<Digit> {
    let (size, rules) = (position.size(), position.rules());
    if !rules.treats_digits_alike() || rules.houses().next().is_none() {
        return Vec::new();
    }
    let like = |digit: Digit| {
        size.all_cells().fold(size.digits(), |alike, cell| {
            let possible = position.possible(cell);
            if possible.contains(digit) {
                alike & possible
            } else {
                alike - possible
            }
        })
    };
    let classes = size.digits().iter().map(like);
    let largest = classes.max_by_key(|digits| digits.len());
    largest.into_iter().flatten().collect()
}

/// Counts the solutions that have `digits` in some of `places`, in that order.
fn count_in_order(
    position: &Position,
    digits: &[Digit],
    places: &[Cell],
    limit: u64,
    budget: &Budget,
) -> Result<u64, Halt> {
    let Some((&digit, later_digits)) = digits.split_first() else {
        return count_each(position, limit, budget);
    };
    let mut count = 0;
    for at in 0..places.len().saturating_sub(later_digits.len()) {
        let mut next = position.clone();
        next.place(places[at], digit);
        count += count_in_order(
            &next,
            later_digits,
            &places[at + 1..],
            limit - count,
            budget,
        )?;
        if count == limit {
            break;
        }
    }
    Ok(count)
}

/// Like [`count`](crate::count), with the learning search alone, to check the others against.
///
/// # Errors
/// If the budget stops the search.
pub fn count_by_learning(position: &Position, limit: u64, budget: &Budget) -> Result<u64, Halt> {
    count_with(race::learn_alone, position, limit, budget)
}

fn count_each(position: &Position, limit: u64, budget: &Budget) -> Result<u64, Halt> {
    count_with(race::run, position, limit, budget)
}

fn count_with(
    search: fn(&Position, &Budget, race::Visit<'_>) -> Result<(), Halt>,
    position: &Position,
    limit: u64,
    budget: &Budget,
) -> Result<u64, Halt> {
    let mut count = 0;
    if limit > 0 {
        search(position, budget, &mut |_| {
            count += 1;
            if count < limit {
                Flow::Continue(())
            } else {
                Flow::Break(())
            }
        })?;
    }
    Ok(count)
}
