//! The sizes of pages, and the margins that a binding needs.

use std::fmt;
use std::str::FromStr;

use crate::render::scene::Point;

const INCH: f32 = 72.0;
const MILLIMETRE: f32 = INCH / 25.4;

/// The size of the pages. It is written by its name, such as `a4`, or in inches, such as `6x9`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Paper {
    /// 210 × 297 mm.
    #[default]
    A4,
    /// 8.5 × 11 inches.
    Letter,
    /// 8.5 × 14 inches.
    Legal,
    /// 148 × 210 mm.
    A5,
    /// Any size that a book is cut to.
    Trim(Trim),
}

/// A width and a height, each from 4 to 18 inches. Parse a [`Paper`] to get one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trim {
    thousandths_of_an_inch: [u16; 2],
}

impl Paper {
    const NAMED: [(&str, Self); 4] = [
        ("a4", Self::A4),
        ("letter", Self::Letter),
        ("legal", Self::Legal),
        ("a5", Self::A5),
    ];

    /// The most pages that Amazon KDP binds at this size, in black on white paper. There is no such
    /// number for a size that it does not cut: it takes widths of 4 to 8.5 inches, and heights of 6 to 11.69.
    pub fn most_pages(self) -> Option<usize> {
        let hundredths = |points: f32| (points / INCH * 100.0).round() as u32;
        match (hundredths(self.size().x), hundredths(self.size().y)) {
            (851.., _) | (_, ..600 | 1170..) => None,
            (828.., _) => Some(590),
            (825.., 1101..) => Some(780),
            (825.., _) => Some(800),
            _ => Some(828),
        }
    }

    /// Width and height, in points.
    pub(super) fn size(self) -> Point {
        match self {
            Self::A4 => Point::new(210.0, 297.0) * MILLIMETRE,
            Self::A5 => Point::new(148.0, 210.0) * MILLIMETRE,
            Self::Letter => Point::new(8.5, 11.0) * INCH,
            Self::Legal => Point::new(8.5, 14.0) * INCH,
            Self::Trim(trim) => {
                let [width, height] = trim.thousandths_of_an_inch.map(f32::from);
                Point::new(width * INCH / 1000.0, height * INCH / 1000.0)
            }
        }
    }
}

/// A text that names no [`Paper`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "expected a4, a5, letter, legal, or a trim size of 4 to 18 inches each way, \
     such as 6x9, 5.5x8.5 or 129x198mm"
)]
pub struct UnknownPaper;

impl FromStr for Paper {
    type Err = UnknownPaper;

    fn from_str(text: &str) -> Result<Self, UnknownPaper> {
        let name = text.trim().to_lowercase();
        let named = Self::NAMED.iter().find(|(own, _)| *own == name);
        let paper = named.map(|&(_, paper)| paper).or_else(|| trim(&name));
        paper.ok_or(UnknownPaper)
    }
}

fn trim(name: &str) -> Option<Paper> {
    let (lengths, unit) = match name.strip_suffix("mm") {
        Some(lengths) => (lengths, MILLIMETRE),
        None => (name.strip_suffix("in").unwrap_or(name), INCH),
    };
    let thousandths = |length: &str| {
        let inches = length.trim().parse::<f32>().ok()? * unit / INCH;
        let is_a_page = (4.0..=18.0).contains(&inches);
        is_a_page.then(|| (inches * 1000.0).round() as u16)
    };
    let (width, height) = lengths.split_once(['x', '×'])?;
    Some(Paper::Trim(Trim {
        thousandths_of_an_inch: [thousandths(width)?, thousandths(height)?],
    }))
}

impl fmt::Display for Paper {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Self::Trim(trim) = self {
            let inches = |length| f32::from(length) / 1000.0;
            let [width, height] = trim.thousandths_of_an_inch.map(inches);
            return write!(f, "{width}x{height}");
        }
        let named = Self::NAMED.iter().find(|(_, paper)| paper == self);
        f.pad(named.map_or("", |(name, _)| name))
    }
}

/// Where the body of a page lies. Odd pages are on the right, with the binding to their left.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Margins {
    page: Point,
    inside: f32,
    /// Above the body and below it: the edge, and a line for the running head or the page's number.
    vertical: f32,
}

impl Margins {
    /// Nothing is printed nearer to a cut edge.
    pub(super) const EDGE: f32 = 0.5 * INCH;

    /// For a book of so many pages, with a running head of this size.
    pub(super) fn new(paper: Paper, pages: usize, type_size: f32) -> Self {
        // The least that Amazon KDP accepts.
        let gutter = match pages {
            ..=150 => 0.375,
            151..=300 => 0.5,
            301..=500 => 0.625,
            501..=700 => 0.75,
            _ => 0.875,
        };
        // A pencil needs more room than an eye.
        let elbow_room = 0.25;
        Self {
            page: paper.size(),
            inside: (gutter + elbow_room) * INCH,
            vertical: Self::EDGE + type_size + 14.0,
        }
    }

    /// The width and height of the body.
    pub(super) fn body(self) -> Point {
        self.page - Point::new(self.inside + Self::EDGE, 2.0 * self.vertical)
    }

    /// Its top left corner on the page with this number.
    pub(super) fn corner(self, number: usize) -> Point {
        let left = if is_on_the_right(number) {
            self.inside
        } else {
            Self::EDGE
        };
        Point::new(left, self.vertical)
    }
}

pub(super) fn is_on_the_right(number: usize) -> bool {
    number % 2 == 1
}
