//! The operators and traits that every set of cells or digits has.

/// `$combine` makes a set from two, given what to do with each pair of their words.
macro_rules! set_traits {
    ($set:ty, $item:ty, $iterator:ty, $combine:path) => {
        set_traits!(@operator $set, $combine, BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
        set_traits!(@operator $set, $combine, BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
        set_traits!(@operator $set, $combine, BitXor::bitxor, BitXorAssign::bitxor_assign, |a, b| a ^ b);
        set_traits!(@operator $set, $combine, Sub::sub, SubAssign::sub_assign, |a, b| a & !b);

        impl IntoIterator for $set {
            type Item = $item;
            type IntoIter = $iterator;

            #[inline]
            fn into_iter(self) -> Self::IntoIter {
                self.iter()
            }
        }

        impl FromIterator<$item> for $set {
            fn from_iter<I: IntoIterator<Item = $item>>(items: I) -> Self {
                items.into_iter().fold(Self::EMPTY, Self::with)
            }
        }

        impl std::fmt::Debug for $set {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.debug_set().entries(*self).finish()
            }
        }
    };

    (@operator $set:ty, $combine:path, $trait:ident::$method:ident, $assigning:ident::$assign:ident, $on_words:expr) => {
        impl std::ops::$trait for $set {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                $combine(self, other, $on_words)
            }
        }

        impl std::ops::$assigning for $set {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = $combine(*self, other, $on_words);
            }
        }
    };
}

pub(super) use set_traits;
