//! Colours by their meaning, and what each becomes on a light screen, a dark one or in black ink.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Hue {
    /// Whatever stands out from the paper: black, or nearly white on a dark screen.
    Ink,
    /// Black and white stay so on a dark screen, since rules speak of black and white dots.
    Black,
    White,
    Green,
    Purple,
    Orange,
    Blue,
    Red,
    Yellow,
    Pink,
    Teal,
}

/// A hue, thinned with the colour of the paper. Nothing is translucent, which printers dislike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Colour {
    hue: Hue,
    percent: u8,
}

impl Colour {
    pub(crate) const INK: Self = Hue::Ink.at(100);
    pub(crate) const PAPER: Self = Hue::Ink.at(0);
}

impl Hue {
    pub(crate) const fn at(self, percent: u8) -> Colour {
        Colour { hue: self, percent }
    }

    /// On light paper, and on dark.
    fn values(self) -> [u32; 2] {
        match self {
            Self::Ink => [0x000000, 0xc5cedb],
            Self::Black => [0x000000, 0x000000],
            Self::White => [0xffffff, 0xffffff],
            Self::Green => [0x00b414, 0x2fd04a],
            Self::Purple => [0xb428f0, 0xc55cff],
            Self::Orange => [0xff6a00, 0xff8a2a],
            Self::Blue => [0x0070f0, 0x3d9bff],
            Self::Red => [0xe60000, 0xff4d4d],
            Self::Yellow => [0xe0b000, 0xf0d020],
            Self::Pink => [0xff2090, 0xff66b3],
            Self::Teal => [0x00a0a0, 0x20c8c8],
        }
    }
}

/// Displays as a part of a class name, such as `green-40`.
impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let hue = format!("{:?}", self.hue).to_lowercase();
        write!(f, "{hue}-{}", self.percent)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Palette {
    Light,
    Dark,
    /// Black ink alone.
    #[default]
    Grey,
}

impl Palette {
    /// Red, green and blue.
    pub(crate) fn rgb(self, Colour { hue, percent }: Colour) -> [u8; 3] {
        let (paper, full) = match (self, hue) {
            (Self::Dark, _) => (0x1a202a, hue.values()[1]),
            (Self::Light, _) | (Self::Grey, Hue::Ink | Hue::Black | Hue::White) => {
                (0xffffff, hue.values()[0])
            }
            // A hue is lighter than black, and so is the grey that stands in for it.
            (Self::Grey, _) => (0xffffff, 0x585858),
        };
        let [paper, full] = [paper, full].map(u32::to_be_bytes);
        let share = f32::from(percent) / 100.0;
        let mix = |at: usize| f32::from(paper[at]) * (1.0 - share) + f32::from(full[at]) * share;
        [1, 2, 3].map(|at| mix(at).round() as u8)
    }

    /// As CSS writes it.
    pub(crate) fn hex(self, colour: Colour) -> String {
        let [red, green, blue] = self.rgb(colour);
        format!("#{red:02x}{green:02x}{blue:02x}")
    }
}
