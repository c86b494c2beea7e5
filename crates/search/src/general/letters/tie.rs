//! What holds a bond to its meaning.

use pencilmark_core::DigitSet;

/// The values of a bond. To an automaton they are the first letter, and another.
pub(super) const JOINED: DigitSet = DigitSet::from_bits(0b01);
pub(super) const APART: DigitSet = DigitSet::from_bits(0b10);

/// A condition on a bond and two more cells.
#[derive(Clone, Copy, Debug)]
pub(in crate::general) enum Tie {
    /// They have the same letter just if they are joined.
    Letters,
    /// They have different digits if they are joined.
    Digits,
    /// They are the other bonds of three cells, so any two that are joined make the third so.
    Triangle,
}

impl Tie {
    pub(in crate::general) fn narrow(self, options: &mut [DigitSet]) {
        let &mut [bond, a, b] = options else { return };
        let sure = |own: DigitSet| {
            if own.single().is_some() {
                own
            } else {
                DigitSet::EMPTY
            }
        };
        let (same, different) = ([a & b; 2], [a - sure(b), b - sure(a)]);
        let if_apart =
            |own: DigitSet, other: DigitSet| if other == JOINED { own - JOINED } else { own };
        let cases = match self {
            Self::Letters => [same, different],
            Self::Digits => [different, [a, b]],
            Self::Triangle => [same, [if_apart(a, b), if_apart(b, a)]],
        };
        options.fill(DigitSet::EMPTY);
        for (value, [a, b]) in [JOINED, APART].into_iter().zip(cases) {
            if bond.intersects(value) && !a.is_empty() && !b.is_empty() {
                options[0] |= value;
                options[1] |= a;
                options[2] |= b;
            }
        }
    }
}
