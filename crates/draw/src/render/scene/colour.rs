//! Colours by their meaning, and what each becomes on a light screen, a dark one or in black ink.

/// A colour at its full strength: on light paper, and on dark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Hue(u32, u32);

impl Hue {
    const PAPER: Self = Self(0xffffff, 0x1a202a);
    pub(crate) const INK: Self = Self(0x000000, 0xc5cedb);
    pub(crate) const TEXT: Self = Self(0x1c2430, 0xdfe5ee);
    // These stay as they are on a dark screen, since rules speak of black and white dots.
    pub(crate) const BLACK: Self = Self(0x000000, 0x000000);
    pub(crate) const WHITE: Self = Self(0xffffff, 0xffffff);

    // The colours that players know rules by.
    pub(crate) const GREEN: Self = Self(0x00b414, 0x2fd04a);
    pub(crate) const PURPLE: Self = Self(0xb428f0, 0xc55cff);
    pub(crate) const ORANGE: Self = Self(0xff6a00, 0xff8a2a);
    pub(crate) const BLUE: Self = Self(0x0070f0, 0x3d9bff);
    pub(crate) const RED: Self = Self(0xe60000, 0xff4d4d);
    pub(crate) const YELLOW: Self = Self(0xe0b000, 0xf0d020);
    pub(crate) const PINK: Self = Self(0xff2090, 0xff66b3);
    pub(crate) const TEAL: Self = Self(0x00a0a0, 0x20c8c8);

    // Those of a step follow Okabe and Ito's palette for colour-blind readers.
    pub(crate) const COBALT: Self = Self(0x0b62b0, 0x6db7f7);
    pub(crate) const AMBER: Self = Self(0xb87400, 0xf0b93f);
    pub(crate) const PLUM: Self = Self(0xa8468f, 0xe39ad0);
    pub(crate) const JADE: Self = Self(0x00795a, 0x45d1a4);
    pub(crate) const SKY: Self = Self(0x2b8cb8, 0xa5e3f5);
    pub(crate) const RUST: Self = Self(0xc93c00, 0xff8a5c);
    pub(crate) const SLATE: Self = Self(0x566070, 0xa0abbb);

    /// A setter's colour, which was chosen for white paper. On dark paper, the white in it becomes
    /// that paper and the black becomes ink, so that it stands out about as much.
    pub(crate) fn of_setter(rgb: [u8; 3]) -> Self {
        let (least, most) = (
            rgb[0].min(rgb[1]).min(rgb[2]),
            rgb[0].max(rgb[1]).max(rgb[2]),
        );
        let [paper, ink] = [Self::PAPER, Self::INK].map(|hue| hue.1.to_be_bytes());
        // A pale grey is harder to make out in the dark.
        let black = (f32::from(u8::MAX - most) / 255.0).powf(0.75);
        let dark = [0, 1, 2].map(|at| {
            let grey = f32::from(paper[at + 1]) * (1.0 - black) + f32::from(ink[at + 1]) * black;
            (grey + 0.8 * f32::from(rgb[at] - least)).round() as u8
        });
        let [light, dark] = [rgb, dark].map(|[r, g, b]| u32::from_be_bytes([0, r, g, b]));
        Self(light, dark)
    }

    /// Thinned with the colour of the paper.
    pub(crate) const fn at(self, percent: u8) -> Colour {
        Colour {
            hue: self,
            percent,
            opacity: 100,
        }
    }

    /// Letting what is under it show. Only steps use it, since printers dislike it.
    pub(crate) const fn sheer(self, opacity: u8) -> Colour {
        Colour {
            opacity,
            ..self.at(100)
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Colour {
    hue: Hue,
    percent: u8,
    /// In percent too.
    pub(crate) opacity: u8,
}

impl Colour {
    pub(crate) const INK: Self = Hue::INK.at(100);
    pub(crate) const PAPER: Self = Hue::PAPER.at(100);
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Palette {
    Light,
    Dark,
    /// Light, or dark if the viewer of an SVG prefers it.
    Screen,
    /// Black ink alone.
    #[default]
    Grey,
}

impl Palette {
    /// Red, green and blue.
    pub(crate) fn rgb(self, Colour { hue, percent, .. }: Colour) -> [u8; 3] {
        let [paper, full] = [Hue::PAPER, hue].map(|Hue(light, dark)| match self {
            Self::Dark => dark.to_be_bytes(),
            // A hue is lighter than black, and so is the grey that stands in for it.
            Self::Grey if !matches!(light, 0x000000 | 0xffffff) => [0x58; 4],
            Self::Grey | Self::Light | Self::Screen => light.to_be_bytes(),
        });
        let share = f32::from(percent) / 100.0;
        let mix = |at: usize| f32::from(paper[at]) * (1.0 - share) + f32::from(full[at]) * share;
        [1, 2, 3].map(|at| mix(at).round() as u8)
    }
}
