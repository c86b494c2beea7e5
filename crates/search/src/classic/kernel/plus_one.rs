//! A vector and one more word, which act as a vector with one more lane.

#![forbid(unsafe_code)]

use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

use super::vector::Vector;

#[derive(Clone, Copy)]
pub(super) struct PlusOne<V>(pub V, pub u32);

macro_rules! operator {
    ($operator:ident::$method:ident($operand:ident: $type:ty), $for_vector:expr, $on_word:path, $for_word:expr) => {
        impl<V: Vector> $operator<$type> for PlusOne<V> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, $operand: $type) -> Self {
                Self(self.0.$method($for_vector), $on_word(self.1, $for_word))
            }
        }
    };
}

operator!(BitAnd::bitand(other: Self), other.0, u32::bitand, other.1);
operator!(BitOr::bitor(other: Self), other.0, u32::bitor, other.1);
operator!(BitXor::bitxor(other: Self), other.0, u32::bitxor, other.1);
operator!(Sub::sub(other: Self), other.0, u32::wrapping_sub, other.1);
operator!(Shl::shl(bits: u32), bits, u32::shl, bits);
operator!(Shr::shr(bits: u32), bits, u32::shr, bits);

impl<V: Vector> Not for PlusOne<V> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(!self.0, !self.1)
    }
}

impl<V: Vector> Vector for PlusOne<V> {
    const WIDTH: usize = V::WIDTH + 1;

    #[inline(always)]
    fn splat(word: u32) -> Self {
        Self(V::splat(word), word)
    }

    #[inline(always)]
    fn load(words: &[u32]) -> Self {
        Self(V::load(words), words[V::WIDTH])
    }

    #[inline(always)]
    fn store(self, words: &mut [u32]) {
        self.0.store(words);
        words[V::WIDTH] = self.1;
    }

    #[inline(always)]
    fn zeros(self) -> u16 {
        self.0.zeros() | u16::from(self.1 == 0) << V::WIDTH
    }

    #[inline(always)]
    fn repeat_third(self) -> Self {
        Self(
            self.0.repeat_third(),
            self.1.wrapping_mul(1 | 1 << 9 | 1 << 18),
        )
    }
}
