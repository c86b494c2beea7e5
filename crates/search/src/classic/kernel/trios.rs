//! The digits of a dive in three trios, each followed by a spare lane that stays zero.

#![forbid(unsafe_code)]

use super::dive::{Counts, Digits};
use super::vector::Vector;
use crate::classic::lanes::LANES;

/// A vector of at least twelve lanes. Spare lanes only ever trade with each other.
pub(super) trait Trios: Vector {
    /// Gives each digit the words of the two others in its trio.
    fn rest_of_trio(self) -> [Self; 2];

    /// Gives each trio the words of the two other trios.
    fn other_trios(self) -> [Self; 2];
}

impl<T: Trios> Digits for T {
    const LANES: [usize; 9] = [0, 1, 2, 4, 5, 6, 8, 9, 10];

    #[inline(always)]
    fn is_zero(self) -> bool {
        !self.zeros() & 0x777 == 0
    }

    #[inline(always)]
    fn of_others(self) -> Self {
        let [a, b] = self.rest_of_trio();
        let [c, d] = (self | a | b).other_trios();
        a | b | c | d
    }

    #[inline(always)]
    fn pairs(self) -> u32 {
        let [b, c] = self.rest_of_trio();
        let trio = Counts::of(self).plus(Counts::of(b)).plus(Counts::of(c));
        let (once, twice, thrice) = (
            trio.once.other_trios(),
            trio.twice.other_trios(),
            trio.thrice.other_trios(),
        );
        let mut all = trio;
        for other in 0..2 {
            all = all.plus(Counts {
                once: once[other],
                twice: twice[other],
                thrice: thrice[other],
            });
        }
        let mut words = [0; LANES];
        all.pairs().store(&mut words);
        words[0]
    }
}
