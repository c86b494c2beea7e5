//! A sum with few cells open, worked out exactly: bounds miss what gaps in the digits rule out.
//!
//! A set of numbers is a word, so adding a digit to all of them is a shift.

use super::group::Reach;
use crate::small::mask::{self, MOST_DIGITS, Mask};
use crate::small::masks::{DeadEnd, Masks, require};

pub(super) const MOST_CELLS: usize = 3;

/// A cell's digits as numbers from 0 to 8. One that is taken away counts down from 9 instead.
#[inline]
fn as_numbers(digits: Mask, is_minus: bool) -> Mask {
    match is_minus {
        true => digits.reverse_bits() >> (Mask::BITS as usize - MOST_DIGITS),
        false => digits,
    }
}

/// The cells of `groups` weigh 1 or -1, and `total` is within their bounds.
#[inline]
pub(super) fn narrow(masks: &mut Masks, groups: &[Reach], mut total: i32) -> Result<(), DeadEnd> {
    let mut terms = [(0, false, 0); MOST_CELLS];
    // By term: what those before it can add up to.
    let mut before = [1_u64; MOST_CELLS + 1];
    let mut count = 0;
    for Reach { open, .. } in groups {
        for &cell in open.cells() {
            let is_minus = open.weight < 0;
            let numbers = as_numbers(masks[cell], is_minus);
            let shifted = mask::digits(numbers).map(|bit| before[count] << bit.trailing_zeros());
            before[count + 1] = shifted.fold(0, |all, sums| all | sums);
            terms[count] = (cell, is_minus, numbers);
            total += if is_minus { MOST_DIGITS as i32 } else { -1 };
            count += 1;
        }
    }
    let mut wanted: u64 = 1 << total;
    for (&(cell, is_minus, numbers), before) in terms[..count].iter().zip(before).rev() {
        let (mut kept, mut left) = (0, 0);
        for bit in mask::digits(numbers) {
            let rest = (wanted >> bit.trailing_zeros()) & before;
            kept |= bit * Mask::from(rest != 0);
            left |= rest;
        }
        require(kept != 0)?;
        masks[cell] &= as_numbers(kept, is_minus);
        wanted = left;
    }
    Ok(())
}
