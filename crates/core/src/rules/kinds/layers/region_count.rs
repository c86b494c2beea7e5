//! Digits that count cells of a drawn region.
//!
//! The cells are the one with the digit, the one whose region is meant, and those that are looked at.
//! One cell alone looks along its row and column, or at the cells around it. The first number is 1 if the
//! second cell itself is not counted, and any others are the lengths of an arrow's arms.

use crate::rules::kinds::prelude::*;

pub(super) enum RegionCount {
    /// An arm stops at the region's border.
    Along,
    Among,
}

impl RegionCount {
    /// The unknowns: of the cell whose region is meant, and of each arm.
    fn start_and_arms(&self, clue: &Site<'_>) -> (Cell, Vec<Vec<Cell>>) {
        let (cells, size) = (clue.cells(), clue.size());
        let (start, rest) = (
            cells[cells.len().min(2) - 1],
            cells.get(2..).unwrap_or_default(),
        );
        let arms: Vec<Vec<Cell>> = match (self, cells.len(), clue.values()) {
            (Self::Among, 1, _) => size.around(start).map(|cell| vec![cell]).collect(),
            (Self::Among, ..) => rest.iter().map(|&cell| vec![cell]).collect(),
            (Self::Along, 1, _) => {
                let arm = |step| {
                    std::iter::successors(size.step(start, step), move |&own| size.step(own, step))
                        .collect()
                };
                [(-1, 0), (0, -1), (0, 1), (1, 0)].map(arm).into()
            }
            (Self::Along, _, [] | [_]) => vec![rest.to_vec()],
            (Self::Along, _, [_, lengths @ ..]) => {
                let mut rest = rest.iter().copied();
                lengths
                    .iter()
                    .map(|&length| rest.by_ref().take(length as usize).collect())
                    .collect()
            }
        };
        let unknown = |cell| clue.layer(Unknowns::Regions).over(cell).unwrap_or(cell);
        (
            unknown(start),
            arms.into_iter()
                .map(|arm| arm.into_iter().map(unknown).collect())
                .collect(),
        )
    }
}

/// How many cells besides the start a digit asks for.
fn wanted(clue: &Site<'_>, digit: u32) -> Option<u32> {
    (digit + clue.value()).checked_sub(1)
}

impl Kind for RegionCount {
    fn info(&self) -> KindInfo {
        let info = match self {
            Self::Along => {
                KindInfo::new("region-arrow", "region arrow", Form::Path).with_values(0..=9)
            }
            Self::Among => {
                KindInfo::new("region-count", "region count", Form::Path).with_values(0..=1)
            }
        };
        info.with_at_least(1).with_unknowns(Unknowns::Regions)
    }

    fn holds(&self, clue: &Site<'_>, digits: &Filling<'_>) -> bool {
        let (start, arms) = self.start_and_arms(clue);
        digits.options(start).iter().any(|letter| {
            // A bit for each count that the arms so far may make.
            let counts = arms.iter().fold(1_u64, |counts, arm| {
                let mut longer = 0;
                for length in 0..=arm.len().min(63) {
                    let next = arm.get(length).map(|&cell| digits.options(cell));
                    if next != Some(DigitSet::of(letter)) {
                        longer |= counts << length;
                    }
                    if next.is_some_and(|own| !own.contains(letter)) {
                        break;
                    }
                }
                longer
            });
            digits.may_be(clue.cells()[0], |digit| {
                wanted(clue, digit).is_some_and(|count| count < 64 && counts >> count & 1 == 1)
            })
        })
    }

    fn scope(&self, clue: &Site<'_>) -> Vec<Cell> {
        let (start, arms) = self.start_and_arms(clue);
        [vec![clue.cells()[0], start], arms.concat()].concat()
    }

    /// A state is the count still wanted, the region's letter, and whether the arm has left the region.
    fn lay_out(&self, clue: &Site<'_>, meaning: &mut Meaning) {
        let arms = self.start_and_arms(clue).1;
        let starts_arm =
            Vec::from_iter(arms.iter().flat_map(|arm| (0..arm.len()).map(|at| at == 0)));
        let step = |&(left, letter, has_left): &(u32, u32, bool), at: usize, number: u32| match at {
            0 => Some((wanted(clue, number)?, 0, false)),
            1 => Some((left, number, false)),
            _ if number != letter || (has_left && !starts_arm[at - 2]) => {
                Some((left, letter, true))
            }
            _ => Some((left.checked_sub(1)?, letter, false)),
        };
        meaning.automaton(&self.scope(clue), (0, 0, false), step, |end| end.0 == 0);
    }

    fn shapes(&self, clue: &Site<'_>) -> Vec<Shape> {
        let (first, layer) = (clue.cells()[0], clue.layer(Unknowns::Regions));
        let (start, arms) = self.start_and_arms(clue);
        let under =
            |cells: &[Cell]| Vec::from_iter(cells.iter().filter_map(|&own| layer.under(own)));
        let arrow = |arm: &Vec<Cell>| {
            Some(Shape::Arrow {
                cells: under(&[start, *arm.first()?]),
            })
        };
        let is_usual = clue.cells().len() == 1;
        match self {
            Self::Along => {
                let arrows = arms.iter().filter(|_| !is_usual).filter_map(arrow);
                arrows
                    .chain([Shape::token(first, Token::Diamond, Ink::Gold)])
                    .collect()
            }
            Self::Among => {
                let is_around = arms.len() == clue.size().around(first).count();
                let cage = (!is_around).then(|| Shape::outline(&under(&self.scope(clue)), ""));
                cage.into_iter()
                    .chain([Shape::token(first, Token::Ring, Ink::Gold)])
                    .collect()
            }
        }
    }
}
