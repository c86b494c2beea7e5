//! The kinds of clue that only a glimpse has. No file names them, and a proof cites the whole clue.

use crate::rules::clue::{Clue, Filling, Form, Ink, Kind, KindInfo, Shape, Site, Stroke};
use crate::rules::primitive::Meaning;
use crate::{Cell, CellSet, Large};

pub(super) enum Partial {
    Line,
    Region,
    Cage,
    Arrow,
    Between,
}

impl Partial {
    pub(super) fn line(stretch: &[Cell]) -> Clue {
        Clue::of(&Self::Line, stretch.iter().copied(), [])
    }

    pub(super) fn region(cells: Large) -> Clue {
        Clue::of(&Self::Region, cells.sorted(), [])
    }

    pub(super) fn cage(cells: Large, sum: Option<u32>) -> Clue {
        Clue::of(&Self::Cage, cells.sorted(), sum)
    }

    pub(super) fn arrow(from_circle: &[Cell]) -> Clue {
        Clue::of(&Self::Arrow, from_circle.iter().copied(), [])
    }

    pub(super) fn between(from_circle: &[Cell]) -> Clue {
        Clue::of(&Self::Between, from_circle.iter().copied(), [])
    }
}

impl Kind for Partial {
    fn info(&self) -> KindInfo {
        match self {
            Self::Line => KindInfo::new("line-in-fog", "part-hidden line", Form::Line),
            Self::Region => KindInfo::new("region-in-fog", "part-hidden region", Form::Set),
            Self::Cage => KindInfo::new("cage-in-fog", "part-hidden cage", Form::Set),
            Self::Arrow => KindInfo::new("arrow-in-fog", "part-hidden arrow", Form::Path),
            Self::Between => {
                KindInfo::new("between-in-fog", "part-hidden between line", Form::Path)
            }
        }
    }

    fn holds(&self, clue: &Site<'_>, digits: &Filling<'_>) -> bool {
        let (first, rest) = (clue.cells()[0], &clue.cells()[1..]);
        let least = |cells: &[Cell]| cells.iter().filter_map(|&it| digits.of(it).min()).sum();
        match self {
            Self::Line | Self::Region | Self::Cage => {
                let fits = |&sum: &u32| sum >= least(clue.cells());
                digits.may_differ(&clue.scope()) && clue.values().iter().all(fits)
            }
            Self::Arrow => digits.may_be(first, |circle| circle >= least(rest)),
            Self::Between => digits.may_be(first, |circle| {
                let all_may = |side| {
                    let mut cells = rest.iter();
                    cells.all(|&cell| digits.may_be(cell, |digit| digit.cmp(&circle) == side))
                };
                all_may(std::cmp::Ordering::Less) || all_may(std::cmp::Ordering::Greater)
            }),
        }
    }

    fn lay_out(&self, clue: &Site<'_>, meaning: &mut Meaning) {
        let cells = clue.cells();
        match self {
            Self::Line | Self::Region | Self::Cage => {
                meaning.differ(&clue.scope());
                if let &[sum] = clue.values() {
                    let spend = |left: &u32, _, digit| left.checked_sub(digit);
                    meaning.automaton(cells, sum, spend, |_| true);
                }
            }
            Self::Arrow => {
                let spend = |left: &u32, at, digit| match at {
                    0 => Some(digit),
                    _ => left.checked_sub(digit),
                };
                meaning.automaton(cells, 0, spend, |_| true);
            }
            Self::Between => {
                let step = |&(circle, side): &(u32, Option<bool>), at, digit| match at {
                    0 => Some((digit, None)),
                    _ if digit == circle || side == Some(digit < circle) => None,
                    _ => Some((circle, Some(digit > circle))),
                };
                meaning.automaton(cells, (0, None), step, |_| true);
            }
        }
    }

    fn shapes(&self, clue: &Site<'_>) -> Vec<Shape> {
        match self {
            Self::Cage => {
                let sum = clue.values().first().map(|sum| format!("≤{sum}"));
                vec![Shape::outline(clue.cells(), sum.unwrap_or_default())]
            }
            Self::Region => vec![Shape::shade(clue.cells(), Ink::Grey)],
            Self::Line | Self::Between => vec![Shape::line(clue.cells(), Ink::Grey, Stroke::Thin)],
            Self::Arrow => {
                let cells = clue.cells().to_vec();
                vec![Shape::Arrow { cells }]
            }
        }
    }
}
