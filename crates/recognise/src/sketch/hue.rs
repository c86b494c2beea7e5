//! The plain name of a colour.

use pencilmark_core::Rgba;

/// The greys from light to dark, and then the rainbow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Hue {
    White,
    Grey,
    Black,
    Red,
    Orange,
    Yellow,
    Green,
    Teal,
    Blue,
    Purple,
    Pink,
}

impl Hue {
    /// As it looks on white paper.
    pub(crate) fn of(Rgba([red, green, blue, opacity]): Rgba) -> Self {
        let [red, green, blue] = [red, green, blue].map(i32::from);
        let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
        let spread = most - least;
        if spread < 16 || opacity < 8 {
            return match (255 - most) * i32::from(opacity) / 255 {
                ..8 => Self::White,
                8..190 => Self::Grey,
                _ => Self::Black,
            };
        }
        let degrees = if most == red {
            360 + 60 * (green - blue) / spread
        } else if most == green {
            120 + 60 * (blue - red) / spread
        } else {
            240 + 60 * (red - green) / spread
        };
        match degrees % 360 {
            13..44 => Self::Orange,
            44..70 => Self::Yellow,
            70..155 => Self::Green,
            155..189 => Self::Teal,
            189..250 => Self::Blue,
            250..305 => Self::Purple,
            305..345 => Self::Pink,
            _ => Self::Red,
        }
    }

    pub(crate) fn is_bright(self) -> bool {
        !matches!(self, Self::White | Self::Grey | Self::Black)
    }

    /// Whether one person's name for a colour may be another's for `other`.
    pub(crate) fn is_near(self, other: Self) -> bool {
        let around = Self::Pink as u8 - Self::Red as u8;
        let apart = (self as u8).abs_diff(other as u8);
        match (self.is_bright(), other.is_bright()) {
            (true, true) => apart <= 1 || apart == around,
            (false, false) => apart <= 1 && self != Self::White && other != Self::White,
            _ => false,
        }
    }
}
