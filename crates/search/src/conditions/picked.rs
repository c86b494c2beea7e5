//! The cells that a mark picks out hold different digits.
//!
//! The options are those of the marks, and then those of the digits.

use pencilmark_core::{Digit, DigitSet};

pub(super) fn narrow(mark: Digit, needed: DigitSet, options: &mut [DigitSet]) {
    let (marks, digits) = options.split_at_mut(options.len() / 2);
    let only = DigitSet::of(mark);
    let [mut taken, mut once, mut twice] = [DigitSet::EMPTY; 3];
    let mut count = 0;
    for (&marks, &own) in marks
        .iter()
        .zip(&*digits)
        .filter(|own| own.0.contains(mark))
    {
        if marks == only && own.len() == 1 {
            count += 1;
            taken |= own;
        }
        twice |= once & own;
        once |= own;
    }
    if taken.len() < count || !needed.is_subset(once) {
        return options.fill(DigitSet::EMPTY);
    }
    let lonely = needed - twice - taken;
    for (marks, own) in marks
        .iter_mut()
        .zip(digits)
        .filter(|own| own.0.contains(mark))
    {
        if let Some(digit) = (*own & lonely).first() {
            (*marks, *own) = (only, DigitSet::of(digit));
        } else if *marks != only && own.is_subset(taken) {
            marks.remove(mark);
        } else if *marks == only && own.len() > 1 {
            *own -= taken;
        }
    }
}

pub(super) fn widen(mark: Digit, needed: DigitSet, options: &mut [DigitSet], widest: &[DigitSet]) {
    let (half, only) = (options.len() / 2, DigitSet::of(mark));
    let picked = || (0..half).filter(|&at| options[at] == only);
    let taker = |digit, but: usize| {
        picked().find(|&at| at != but && options[half + at] == DigitSet::of(digit))
    };
    let crowded = picked().find(|&at| {
        options[half + at]
            .iter()
            .all(|digit| taker(digit, at).is_some())
    });
    let mut wide = widest.to_vec();
    if let Some(cell) = crowded {
        for at in options[half + cell]
            .iter()
            .filter_map(|digit| taker(digit, cell))
            .chain([cell])
        {
            (wide[at], wide[half + at]) = (only, options[half + at]);
        }
        return options.copy_from_slice(&wide);
    }
    let places = (0..half).filter(|&at| options[at].contains(mark));
    let placeable = places.fold(DigitSet::EMPTY, |all, at| all | options[half + at]);
    let Some(digit) = (needed - placeable).first() else {
        return;
    };
    for at in (0..half).filter(|&at| widest[at].contains(mark) && widest[half + at].contains(digit))
    {
        match options[at].contains(mark) {
            true => wide[half + at].remove(digit),
            false => wide[at].remove(mark),
        }
    }
    options.copy_from_slice(&wide);
}
