//! Intersections, naked and hidden sets, and fish, with their direct forms.
//!
//! In each, `n` groups have all their candidates inside `n` other groups, whose
//! remaining candidates are false. A direct form places the hidden single that
//! this would leave, and eliminates nothing.

use smallvec::SmallVec;

use crate::deduction::Eliminations;
use crate::layout::{
    ALL_NINE, Candidate, Digit, Digits, Group, House, Spots, cell_at, cells_at, count, each,
    house_cells, lowest, ones,
};
use crate::sheet::Worksheet;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Locked {
    Intersection {
        digit: Digit,
        base: House,
        cover: House,
    },
    NakedSet {
        house: House,
        digits: Digits,
        spots: Spots,
    },
    HiddenSet {
        house: House,
        digits: Digits,
        spots: Spots,
    },
    /// `bases` and `covers` are sets of houses.
    Fish {
        digit: Digit,
        bases: u32,
        covers: u32,
    },
}

impl Locked {
    /// The groups whose candidates are confined.
    pub(crate) fn bases(self) -> SmallVec<[Group; 4]> {
        match self {
            Self::Intersection { digit, base, .. } => {
                [Group::house(base, digit)].into_iter().collect()
            }
            Self::NakedSet { house, spots, .. } => {
                each(cells_at(house, spots)).map(Group::cell).collect()
            }
            Self::HiddenSet { house, digits, .. } => ones(digits)
                .map(|digit| Group::house(house, digit))
                .collect(),
            Self::Fish { digit, bases, .. } => {
                ones(bases).map(|base| Group::house(base, digit)).collect()
            }
        }
    }

    /// The candidates of the covers outside the bases, in house order.
    pub(crate) fn eliminations(self, sheet: &Worksheet) -> Eliminations {
        match self {
            Self::NakedSet {
                house,
                digits,
                spots,
            } => sheet
                .candidates(cells_at(house, !spots & ALL_NINE), digits)
                .collect(),
            Self::HiddenSet {
                house,
                digits,
                spots,
            } => sheet.candidates(cells_at(house, spots), !digits).collect(),
            Self::Intersection { digit, base, cover } => sheet
                .candidates(house_cells(cover) & !house_cells(base), 1 << digit)
                .collect(),
            Self::Fish {
                digit,
                bases,
                covers,
            } => {
                let body = ones(bases).fold(0, |cells, base| cells | house_cells(base));
                let rest_of = |cover| sheet.candidates(house_cells(cover) & !body, 1 << digit);
                ones(covers).flat_map(rest_of).collect()
            }
        }
    }

    /// The hidden single that it would leave, with its house.
    pub(super) fn single_left(self, sheet: &Worksheet) -> Option<(House, Candidate)> {
        match self {
            Self::Intersection { digit, base, cover } => {
                let first = base / 9 * 9;
                (first..first + 9).find_map(|house| {
                    let places = sheet.places(digit) & house_cells(house);
                    let outside = places & !house_cells(cover);
                    let is_single = outside != places && outside.is_power_of_two();
                    is_single.then(|| {
                        (
                            house,
                            Candidate::new(outside.trailing_zeros() as usize, digit),
                        )
                    })
                })
            }
            Self::HiddenSet { house, spots, .. } => (0..9).find_map(|digit| {
                let places = sheet.spots(house, digit);
                let outside = places & !spots;
                let is_single = outside != places && count(outside) == 1;
                is_single.then(|| {
                    (
                        house,
                        Candidate::new(cell_at(house, lowest(outside)), digit),
                    )
                })
            }),
            Self::NakedSet { .. } | Self::Fish { .. } => None,
        }
    }
}
