//! Sets of different digits that make a sum.

use pencilmark_core::clues::Total;
use pencilmark_core::{Cell, Digit, DigitSet};
use smallvec::smallvec;

use super::Options;

/// A 9×9 cage has at most 12 and a 16×16 cage 526, but a 25×25 cage can have tens of thousands.
const MOST_COMBINATIONS: usize = 600;

/// What the cells of `total` add up to, if they are all on one side and must all differ, as in a cage.
pub fn sum_of_different(total: &Total, are_peers: impl Fn(Cell, Cell) -> bool) -> Option<i32> {
    let terms = total.terms();
    let &(_, sign) = terms.first()?;
    let is_like_the_earlier = |(at, &(cell, weight)): (usize, &(Cell, i32))| {
        weight == sign && terms[..at].iter().all(|&(other, _)| are_peers(cell, other))
    };
    let is_like_a_cage = sign.abs() == 1 && terms.iter().enumerate().all(is_like_the_earlier);
    is_like_a_cage.then_some(sign * total.sum())
}

/// The sets of different digits, one for each cell, that add up to `total` and may fit `options`.
///
/// `None` if there are too many to be of use.
pub fn combinations(options: &[DigitSet], total: i32) -> Option<Vec<DigitSet>> {
    let known: DigitSet = options.iter().filter_map(|own| own.single()).collect();
    let pool = options.iter().fold(DigitSet::EMPTY, |all, &own| all | own) - known;
    let mut found = Vec::new();
    let (count, total) = (options.len() - known.len(), total - sum(known.iter()));
    extend(known, pool, count, total, &mut found)?;
    found.retain(|&combination| fit(options, combination).is_some());
    Some(found)
}

/// Keeps only the digits that some of `combinations` can put in each cell.
pub fn narrow_to_combinations(options: &mut [DigitSet], combinations: &[DigitSet]) {
    let mut supported: Options = smallvec![DigitSet::EMPTY; options.len()];
    for fitted in combinations.iter().filter_map(|&one| fit(options, one)) {
        for (all, own) in supported.iter_mut().zip(fitted) {
            *all |= own;
        }
    }
    options.copy_from_slice(&supported);
}

fn sum(digits: impl Iterator<Item = Digit>) -> i32 {
    digits.map(|digit| i32::from(digit.value())).sum()
}

/// Completes `chosen` in every way, with `count` digits of `pool` that add up to `total`.
fn extend(
    chosen: DigitSet,
    mut pool: DigitSet,
    count: usize,
    total: i32,
    found: &mut Vec<DigitSet>,
) -> Option<()> {
    let Some(spare) = pool.len().checked_sub(count) else {
        return Some(());
    };
    if !(sum(pool.iter().take(count))..=sum(pool.iter().skip(spare))).contains(&total) {
        return Some(());
    }
    if count == 0 {
        found.push(chosen);
        return (found.len() <= MOST_COMBINATIONS).then_some(());
    }
    for digit in pool {
        pool.remove(digit);
        let left = total - i32::from(digit.value());
        extend(chosen.with(digit), pool, count - 1, left, found)?;
    }
    Some(())
}

/// What the cells can hold if they share out `combination`, as far as naked and hidden singles tell.
fn fit(options: &[DigitSet], combination: DigitSet) -> Option<Options> {
    if !options.iter().all(|own| own.intersects(combination)) {
        return None;
    }
    let mut fitted: Options = options.iter().map(|&own| own & combination).collect();
    loop {
        let [mut once, mut twice, mut taken] = [DigitSet::EMPTY; 3];
        for &own in &fitted {
            twice |= once & own;
            once |= own;
            if own.single().is_some() {
                taken |= own;
            }
        }
        if once != combination {
            return None;
        }
        let mut has_changed = false;
        for own in fitted.iter_mut().filter(|own| own.single().is_none()) {
            let only_here = *own - twice;
            let narrowed = match only_here.single() {
                Some(_) => only_here,
                None if only_here.is_empty() => *own - taken,
                None => return None,
            };
            if narrowed.is_empty() {
                return None;
            }
            has_changed |= std::mem::replace(own, narrowed) != narrowed;
        }
        if !has_changed {
            return Some(fitted);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sets(text: &str) -> Vec<DigitSet> {
        let set = |word: &str| word.chars().filter_map(Digit::from_symbol).collect();
        text.split(' ').map(set).collect()
    }

    #[test]
    fn lists_the_ways_to_make_a_sum() {
        let free = sets("123456789 123456789 123456789");
        assert_eq!(combinations(&free, 9), Some(sets("126 135 234")));
        assert_eq!(
            combinations(&sets("3 123456 12345"), 9),
            Some(sets("135 234"))
        );
        assert_eq!(combinations(&free, 5), Some(Vec::new()));
    }

    #[test]
    fn narrows_each_cell_to_what_a_combination_puts_there() {
        let mut options = sets("12 12 123456789");
        narrow_to_combinations(&mut options, &sets("126 135 234"));
        assert_eq!(options, sets("12 12 6"));
    }

    #[test]
    fn gives_up_on_a_vast_cage() {
        let all = DigitSet::from_bits((1 << 25) - 1);
        assert_eq!(combinations(&[all; 12], 156), None);
    }
}
