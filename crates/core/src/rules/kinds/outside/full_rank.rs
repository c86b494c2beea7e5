//! Full rank: all rows and columns, read from each end as numbers, are ranked from the smallest.
//!
//! Four of them start with each digit, one from each side. So a rank says what the first digit is,
//! and how many of the other three that start with it are smaller.

use std::cmp::Ordering;
use std::sync::Arc;

use super::number_outside;
use crate::clues::{Demand, Rank};
use crate::rules::kinds::prelude::*;

pub(super) enum FullRank {
    /// No other line is the same as this one.
    Strict,
    /// Lines that are the same share the lowest of their ranks.
    Tied,
    /// No two lines are the same anywhere.
    NoTies,
}

/// The lines as they are read from each of the four sides.
fn sides(clue: &Site<'_>) -> [Vec<Vec<Cell>>; 4] {
    let side = clue.size().side();
    [(false, false), (false, true), (true, false), (true, true)].map(|(is_column, is_reversed)| {
        let place = move |at| if is_reversed { side - 1 - at } else { at };
        let cell = move |line, at| {
            if is_column {
                Cell::new(place(at), line)
            } else {
                Cell::new(line, place(at))
            }
        };
        (0..side)
            .map(|line| (0..side).map(|at| cell(line, at)).collect())
            .collect()
    })
}

/// Those but the clue's own.
fn other_sides(clue: &Site<'_>) -> Vec<Vec<Vec<Cell>>> {
    let is_other = |side: &Vec<Vec<Cell>>| side.iter().all(|line| line != clue.cells());
    sides(clue).into_iter().filter(is_other).collect()
}

/// That `line`, if it starts as `own` does, compares with it in one of the `allowed` ways.
struct Comparison {
    own: Vec<Cell>,
    line: Vec<Cell>,
    allowed: &'static [Ordering],
}

impl Comparison {
    fn may_hold(&self, digits: &Filling<'_>) -> bool {
        for (at, (&theirs, &ours)) in self
            .line
            .iter()
            .zip(&self.own)
            .enumerate()
            .filter(|(_, own)| own.0 != own.1)
        {
            let settles = |a: u32, b: u32| a != b && (at == 0 || self.allowed.contains(&a.cmp(&b)));
            if digits.may_pair(theirs, ours, settles) {
                return true;
            } else if !digits.may_pair(theirs, ours, |a, b| a == b) {
                return false;
            }
        }
        self.allowed.contains(&Ordering::Equal)
    }

    fn lay_out(&self, meaning: &mut Meaning) {
        #[derive(Clone, Copy, PartialEq, Eq, Hash)]
        enum State {
            Level,
            Theirs(u32),
            Settled,
        }
        let pairs = self.line.iter().zip(&self.own).filter(|own| own.0 != own.1);
        let cells = Vec::from_iter(pairs.flat_map(|(&a, &b)| [a, b]));
        let starts_apart = self.line[0] != self.own[0];
        let step = |&state: &State, at, digit: u32| match state {
            State::Level => Some(State::Theirs(digit)),
            State::Theirs(theirs) if theirs == digit => Some(State::Level),
            State::Theirs(_) if at == 1 && starts_apart => Some(State::Settled),
            State::Theirs(theirs) => self
                .allowed
                .contains(&theirs.cmp(&digit))
                .then_some(State::Settled),
            State::Settled => Some(State::Settled),
        };
        meaning.automaton(&cells, State::Level, step, |&end| {
            end == State::Settled || self.allowed.contains(&Ordering::Equal)
        });
    }
}

impl FullRank {
    fn sides<'c>(
        &self,
        case: &'c [Comparison],
        clue: &Site<'_>,
    ) -> impl Iterator<Item = &'c [Comparison]> + use<'c> {
        let ranked = if matches!(self, Self::NoTies) {
            &[]
        } else {
            case
        };
        ranked.chunks(clue.size().side())
    }
    /// The ways to meet it, each a list of comparisons. A rank's are a side at a time.
    fn cases(&self, clue: &Site<'_>) -> Vec<Vec<Comparison>> {
        use Ordering::*;
        let sides = sides(clue);
        let compare = |own: &[Cell], line: &Vec<Cell>, allowed| Comparison {
            own: own.to_vec(),
            line: line.clone(),
            allowed,
        };
        let not_smaller: &[Ordering] = match self {
            Self::Strict => &[Greater],
            Self::Tied => &[Greater, Equal],
            Self::NoTies => {
                let with_later = |at: usize| {
                    sides[at].iter().flat_map(move |own| {
                        Vec::from_iter((at + 1..4).map(move |later| (own, later)))
                    })
                };
                let pairs = (0..3)
                    .flat_map(with_later)
                    .flat_map(|(own, later)| sides[later].iter().map(move |line| (own, line)));
                return vec![
                    pairs
                        .map(|(own, line)| compare(own, line, &[Less, Greater]))
                        .collect(),
                ];
            }
        };
        let others = other_sides(clue);
        let case = |smaller: u32| {
            let allowed = |at: usize| {
                if smaller >> at & 1 == 1 {
                    &[Less]
                } else {
                    not_smaller
                }
            };
            let lines = others
                .iter()
                .enumerate()
                .flat_map(|(at, side)| side.iter().map(move |line| (at, line)));
            lines
                .map(|(at, line)| compare(clue.cells(), line, allowed(at)))
                .collect()
        };
        (0..8_u32)
            .filter(|own| own.count_ones() == (clue.value() - 1) % 4)
            .map(case)
            .collect()
    }
}

fn first_digit(clue: &Site<'_>) -> u32 {
    clue.bottom() + (clue.value() - 1) / 4
}

impl Kind for FullRank {
    fn info(&self) -> KindInfo {
        match self {
            Self::Strict => KindInfo::new("full-rank", "rank", Form::Ray).with_values(1..=1),
            Self::Tied => KindInfo::new("tied-rank", "rank", Form::Ray).with_values(1..=1),
            Self::NoTies => KindInfo::new("no-ties", "rule against ties", Form::Grid),
        }
    }

    fn sentence(&self, clue: &Site<'_>) -> String {
        match self {
            Self::NoTies => say!(clue, "rule-no-ties"),
            _ => say!(clue, "rule-rank", ties = matches!(self, Self::Tied)),
        }
    }

    fn problem(&self, clue: &Site<'_>) -> Option<String> {
        let (size, most) = (clue.size(), 4 * clue.size().side() as u32);
        if !clue.board().lines_differ()
            || size.rows() != size.side()
            || size.cell_count() != size.side().pow(2)
        {
            return Some("needs every digit in each row and column".into());
        }
        clue.values()
            .iter()
            .any(|rank| !(1..=most).contains(rank))
            .then(|| format!("needs a rank from 1 to {most}"))
    }

    fn scope(&self, clue: &Site<'_>) -> Vec<Cell> {
        clue.size().cells().collect()
    }

    fn holds(&self, clue: &Site<'_>, digits: &Filling<'_>) -> bool {
        clue.cells()
            .first()
            .is_none_or(|&first| digits.may_hold(first, first_digit(clue)))
            && self.cases(clue).iter().any(|case| {
                let may_be_the_one = |own: &Comparison| {
                    let start = |cell| {
                        digits.options(cell)
                            & if cell == own.line[0] {
                                digits.options(own.own[0])
                            } else {
                                clue.size().digits()
                            }
                    };
                    digits.may_hold(own.line[0], first_digit(clue))
                        && own.may_hold(&digits.with(&start))
                };
                case.iter().all(|own| own.may_hold(digits))
                    && self
                        .sides(case, clue)
                        .all(|side| side.iter().any(may_be_the_one))
            })
    }

    fn lay_out(&self, clue: &Site<'_>, meaning: &mut Meaning) {
        if matches!(self, Self::NoTies) {
            let comparisons = self.cases(clue).into_iter().flatten();
            return comparisons.for_each(|own| own.lay_out(meaning));
        }
        let side = clue.size().side();
        let places = |line: &[Cell]| {
            Vec::from_iter(line.iter().map(|cell| cell.row() * side + cell.column()))
        };
        let lines = |lines: Vec<Vec<Cell>>| lines.iter().map(|line| places(line)).collect();
        let rank = Rank {
            line: places(clue.cells()),
            first: Digit::from_index((clue.value() as usize - 1) / 4),
            sides: other_sides(clue).into_iter().map(lines).collect(),
            smaller: (clue.value() as usize - 1) % 4,
            may_tie: matches!(self, Self::Tied),
        };
        meaning.allow(clue.cells()[0], |digit| digit == first_digit(clue));
        meaning.add(&self.scope(clue), Demand::Ranked(Arc::new(rank)));
    }

    fn shapes(&self, clue: &Site<'_>) -> Vec<Shape> {
        match self {
            Self::Strict | Self::Tied => number_outside(clue, Some(Token::Disc)),
            Self::NoTies => Vec::new(),
        }
    }
}
