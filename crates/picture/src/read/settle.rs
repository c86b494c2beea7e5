//! Lets the solver choose among the readings that the picture supports.
//!
//! One solution proves little: two in five puzzles keep it when a given is missed. So a reading is
//! trusted only if it is likely, and every other with one solution is much less so.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use pencilmark_core::{Budget, Cell, Puzzle, Solution};

/// A cost is a hundred times the logarithm of how much less likely something is than the best.
type Cost = u32;

/// The most that the accepted reading may cost.
const REACH: Cost = 500;
/// How much more than the accepted reading any rival must cost: odds of 20 to 1.
const MARGIN: Cost = 300;
const MOST_CHANGES: usize = 4;
const MOST_TRIES: usize = 400;

/// A given or a sum, and the values that it may have. 0 is none.
#[derive(Clone, Debug)]
pub(super) struct Choice {
    cell: Cell,
    /// The likeliest first.
    values: Vec<(Cost, u8)>,
    /// The chance of the likeliest.
    confidence: f32,
}

impl Choice {
    /// Takes the chance of each value from 0 up.
    pub(super) fn new(cell: Cell, chances: impl Iterator<Item = f32> + Clone) -> Self {
        let confidence = chances.clone().fold(f32::MIN_POSITIVE, f32::max);
        let cost = |chance: f32| (100.0 * (confidence / chance.max(0.0)).ln()) as Cost;
        let mut values = Vec::from_iter(chances.map(cost).zip(0..=u8::MAX));
        values.sort_unstable();
        Self {
            cell,
            values,
            confidence,
        }
    }
}

/// How many solutions a reading has.
pub(super) enum Fit {
    None,
    One(Solution),
    Several,
    /// The solver ran out of work.
    Unknown,
}

impl Fit {
    pub(super) fn of(puzzle: &Puzzle, budget: &Budget) -> Self {
        match pencilmark_search::puzzle_solutions(puzzle, 2, budget) {
            Ok(solutions) if solutions.len() > 1 => Self::Several,
            Ok(mut solutions) => solutions.pop().map_or(Self::None, Self::One),
            Err(_) => Self::Unknown,
        }
    }
}

pub(super) struct Settled {
    /// One for each choice.
    pub(super) values: Vec<u8>,
    pub(super) solution: Option<Solution>,
    pub(super) doubtful: Vec<Cell>,
    pub(super) cause: &'static str,
}

pub(super) fn settle(choices: &[Choice], mut fit: impl FnMut(&[u8]) -> Fit) -> Settled {
    let mut accepted = None::<(Cost, Settled)>;
    let mut first_fault = None;
    for (tries, (cost, values)) in readings(choices).enumerate().take(MOST_TRIES + 1) {
        if cost > accepted.as_ref().map_or(REACH, |(own, _)| own + MARGIN) {
            break;
        }
        let fit = if tries < MOST_TRIES {
            fit(&values)
        } else {
            Fit::Unknown
        };
        match (&mut accepted, fit) {
            (Some((_, settled)), Fit::One(_) | Fit::Unknown) => {
                let differs = |&at: &usize| values[at] != settled.values[at];
                settled.doubtful.extend(
                    (0..choices.len())
                        .filter(differs)
                        .map(|at| choices[at].cell),
                );
            }
            (Some(_), _) => {}
            (None, Fit::One(solution)) => {
                accepted = Some((cost, Settled::new(choices, values, Some(solution))))
            }
            (None, Fit::Unknown) if tries == 0 => {
                accepted = Some((cost, Settled::new(choices, values, None)))
            }
            (None, fault) => drop(first_fault.get_or_insert(fault)),
        }
    }
    match accepted {
        Some((_, settled)) => settled,
        None => Settled::unsolved(choices, matches!(first_fault, Some(Fit::Several))),
    }
}

impl Settled {
    fn new(choices: &[Choice], values: Vec<u8>, solution: Option<Solution>) -> Self {
        // Such a cell looks most like something that it can't be, such as a blot or a turned digit.
        let strange = choices.iter().filter(|choice| choice.confidence < 0.1);
        let doubtful = strange.map(|choice| choice.cell).collect();
        Self {
            values,
            solution,
            doubtful,
            cause: "it can be read in more than one way",
        }
    }

    /// The likeliest reading as it is, with its least likely cells.
    fn unsolved(choices: &[Choice], has_several: bool) -> Self {
        let mut weakest = Vec::from_iter(choices);
        weakest.sort_by(|a, b| a.confidence.total_cmp(&b.confidence));
        let count = weakest
            .partition_point(|choice| choice.confidence < 0.95)
            .clamp(3, 12);
        let cause = if has_several {
            "as it was read, the puzzle has several solutions, so a given or a rule may be missing"
        } else {
            "as it was read, the puzzle has no solution"
        };
        let doubtful = weakest
            .iter()
            .take(count)
            .map(|choice| choice.cell)
            .collect();
        Self {
            values: likeliest(choices),
            solution: None,
            doubtful,
            cause,
        }
    }
}

fn likeliest(choices: &[Choice]) -> Vec<u8> {
    choices.iter().map(|choice| choice.values[0].1).collect()
}

/// Every reading with a few changes, the likeliest first.
fn readings(choices: &[Choice]) -> impl Iterator<Item = (Cost, Vec<u8>)> {
    let others = choices.iter().enumerate().flat_map(|(at, choice)| {
        choice.values[1..]
            .iter()
            .map(move |&(cost, value)| (cost, at, value))
    });
    let mut changes = Vec::from_iter(others.filter(|&(cost, ..)| cost <= REACH + MARGIN));
    changes.sort_unstable();

    // Each set of changes leads to two dearer ones: with the next change too, and with that for its last.
    let mut queue = BinaryHeap::from([Reverse((0, Vec::<usize>::new()))]);
    std::iter::from_fn(move || {
        let Reverse((cost, made)) = queue.pop()?;
        let next = made.last().map_or(0, |last| last + 1);
        if let Some(&(more, ..)) = changes.get(next) {
            if made.len() < MOST_CHANGES {
                queue.push(Reverse((cost + more, [&made[..], &[next]].concat())));
            }
            if let Some((&last, others)) = made.split_last() {
                queue.push(Reverse((
                    cost + more - changes[last].0,
                    [others, &[next]].concat(),
                )));
            }
        }
        let mut values = likeliest(choices);
        for (_, at, value) in made.into_iter().map(|change| changes[change]) {
            values[at] = value;
        }
        Some((cost, values))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Settles a 4×4 puzzle that is certain but for the chances of one cell.
    fn settled(line: &str, doubtful: usize, chances: [f32; 5]) -> Settled {
        let cell = |at: usize| Cell::new(at / 4, at % 4);
        let choice = |(at, symbol): (usize, char)| {
            let certain = |value| f32::from(symbol.to_digit(10).unwrap_or(0) as usize == value);
            Choice::new(
                cell(at),
                if at == doubtful {
                    chances
                } else {
                    std::array::from_fn(certain)
                }
                .into_iter(),
            )
        };
        settle(&Vec::from_iter(line.char_indices().map(choice)), |values| {
            let line = String::from_iter(values.iter().map(u8::to_string));
            Fit::of(&line.parse().unwrap(), &Budget::unlimited())
        })
    }

    const MINIMAL: &str = "....34....32....";

    #[test]
    fn the_solver_settles_a_close_call() {
        let settled = settled(MINIMAL, 4, [0.0, 0.0, 0.0, 0.3, 0.7]);
        assert_eq!((settled.values[4], settled.doubtful), (3, vec![]));
    }

    #[test]
    fn a_given_that_could_be_dropped_stays_doubtful() {
        let settled = settled(MINIMAL, 0, [0.2, 0.8, 0.0, 0.0, 0.0]);
        assert_eq!(settled.doubtful, [Cell::new(0, 0)]);
    }

    #[test]
    fn no_given_is_invented_for_an_empty_cell() {
        let settled = settled(MINIMAL, 4, [0.999, 0.0, 0.0, 0.001, 0.0]);
        assert_eq!(settled.values[4], 0);
        assert!(settled.cause.contains("several") && !settled.doubtful.is_empty());
    }
}
