//! Remainders: add up totals, and keep only their parity, or what is left on division by three.
//!
//! ```text
//! Box 7, its zipper and its modular line each make a multiple of 3, so its last cell is one too.
//! ```

use pencilmark_core::clues::Total;
use pencilmark_core::{
    Cell, CellSet, Digit, DigitSet, Effects, Equation, Explanation, Flow, Grade, Info, Pattern,
    Role, Sentence, Sink, Strategy, View, sentence,
};

use super::balance::add_up;
use super::elimination::{Vector, isolate};
use super::tally::{Tally, equations};
use super::telling::{expression, proof, sources};
use crate::interplay::worksheet::{Worksheets, options};

/// As many totals and tallies as a person would add up.
const MOST_SUMS: usize = 10;

pub(crate) struct Remainders;

impl<S: CellSet> Strategy<S> for Remainders {
    fn info(&self) -> Info {
        Info::new("remainders", "Parity of totals")
            .graded(Grade::Expert)
            .for_clues(&[])
            .described(
                "Add up houses and clues, and ask only whether each sum is odd or even, or what \
                it leaves on division by three. If that is known of all but one cell, it is known \
                of that cell too.",
            )
    }

    fn find(&self, view: &View<'_, S>, sink: &mut Sink<'_>) -> Flow {
        Worksheets::with(view, sink, |sheets, sink| {
            let (equations, tallies) = (equations(view), Tally::of_clues(sheets, view.grid()));
            sheets.report(sink)?;
            for modulus in [2, 3] {
                let fixed = tallies.iter().filter_map(|tally| {
                    let values = tally.values(sheets).map(|own| own.0);
                    Some((tally, only_remainder(values, modulus)?))
                });
                System {
                    view,
                    sheets,
                    equations: &equations,
                    tallies: fixed.collect(),
                    modulus,
                }
                .solve(sink)?;
            }
            Flow::Continue(())
        })
    }
}

/// The sums whose remainders are known.
struct System<'a, S: CellSet> {
    view: &'a View<'a, S>,
    sheets: &'a Worksheets<S>,
    equations: &'a [Equation],
    /// Each with its remainder.
    tallies: Vec<(&'a Tally, i32)>,
    modulus: u8,
}

/// An equation, less some tallies and some cells whose remainders are known, leaves one cell.
struct Count {
    equation: Equation,
    tallies: Vec<(Tally, i32)>,
    known: Vec<(Cell, i32)>,
    cell: Cell,
    remainder: i32,
}

impl<S: CellSet> System<'_, S> {
    fn remainder(&self, cell: Cell) -> Option<i32> {
        let digits = options(self.view.grid(), cell).iter();
        only_remainder(digits.map(|digit| digit.value().into()), self.modulus)
    }

    fn solve(&self, sink: &mut Sink<'_>) -> Flow {
        let grid = self.view.grid();
        let mut unknown = grid.open().sorted();
        unknown.retain(|&cell| self.remainder(cell).is_none());
        let sums = self.equations.iter().map(|own| own.total().terms());
        let sums = Vec::from_iter(sums.chain(self.tallies.iter().map(|own| &own.0.terms[..])));
        let found = isolate(&unknown, &sums, self.modulus, sink)?;
        let short = found.iter().take_while(|times| times.count() <= MOST_SUMS);
        short
            .filter_map(|times| self.count(times))
            .try_for_each(|count| {
                let differs = |digit: &Digit| {
                    (i32::from(digit.value()) - count.remainder) % i32::from(self.modulus) != 0
                };
                let gone: DigitSet = grid.candidates(count.cell).iter().filter(differs).collect();
                sink.offer(Effects::new().eliminate_from(count.cell, gone), |effects| {
                    self.explain(&count, effects)
                })
            })
    }

    fn count(&self, times: &Vector) -> Option<Count> {
        let equations = self.equations.iter().zip(times.signed());
        let equation = add_up(
            &Vec::from_iter(equations.filter(|own| own.1 != 0)),
            self.view.grid(),
        );
        let tallies = self
            .tallies
            .iter()
            .zip(times.signed().skip(self.equations.len()));
        let tallies = tallies.filter(|own| own.1 != 0);
        let tallies =
            Vec::from_iter(tallies.map(|(own, times)| (own.0.times(-times), -times * own.1)));
        let taken = tallies.iter().flat_map(|own| own.0.times(-1).terms);
        let rest = Total::new(equation.total().terms().iter().copied().chain(taken), 0);
        let mut left = equation.total().sum() - tallies.iter().map(|own| own.1).sum::<i32>();
        let (mut known, mut unknown) = (Vec::new(), None);
        for &(cell, weight) in rest
            .terms()
            .iter()
            .filter(|term| term.1 % i32::from(self.modulus) != 0)
        {
            match self.remainder(cell) {
                Some(remainder) => {
                    known.push((cell, remainder));
                    left -= weight * remainder;
                }
                None => unknown = Some((cell, weight)),
            }
        }
        let (cell, weight) = unknown?;
        Some(Count {
            equation,
            tallies,
            known,
            cell,
            remainder: weight * left,
        })
    }

    fn name(&self, remainder: i32) -> Sentence {
        let names = match self.modulus {
            2 => &["even", "odd"][..],
            _ => &[
                "a multiple of 3",
                "one more than a multiple of 3",
                "one less than a multiple of 3",
            ],
        };
        names[remainder.rem_euclid(self.modulus.into()) as usize].into()
    }

    /// A sentence for the tallies with each remainder, and one for the cells.
    fn known_parts(&self, count: &Count) -> Sentence {
        let (rules, modulus) = (self.view.puzzle().rules(), i32::from(self.modulus));
        let mut words = Sentence::default();
        for remainder in 0..modulus {
            let tallies = count
                .tallies
                .iter()
                .map(|(own, left)| (own.times(own.terms[0].1), left * own.terms[0].1));
            let tallies =
                Vec::from_iter(tallies.filter(|own| own.1.rem_euclid(modulus) == remainder));
            let clues = Vec::from_iter(tallies.iter().filter_map(|own| own.0.clue));
            let sums = Vec::from_iter(tallies.iter().map(|own| expression(&own.0)));
            let cells = count.known.iter().filter(|own| own.1 == remainder);
            let cells = Vec::from_iter(cells.map(|own| Sentence::from(own.0)));
            let by = sentence!("By {it}, ", it = self.sheets.names(&clues, rules));
            for (lead, parts) in [(by, sums), (Sentence::default(), cells)] {
                let template = match parts.len() {
                    0 => continue,
                    1 => "{lead}{parts} is {it}. ",
                    _ => "{lead}{parts} are each {it}. ",
                };
                words.push(sentence!(
                    template,
                    lead,
                    parts = Sentence::and(parts),
                    it = self.name(remainder)
                ));
            }
        }
        words
    }

    fn explain(&self, count: &Count, effects: &Effects) -> Explanation {
        let (equation, rules) = (&count.equation, self.view.puzzle().rules());
        let tallies = Vec::from_iter(count.tallies.iter().map(|own| &own.0));
        let clues = Vec::from_iter(tallies.iter().filter_map(|own| own.clue));
        let (template, subject) = match equation.summands() {
            [] => (
                "{known}That makes {cell} {it}, so {conclusion}.",
                self.sheets.names(&clues, rules),
            ),
            _ => (
                "Go by {modulus} in the sums of {subject}. {known}Every other cell drops out, which makes {cell} {it}, so {conclusion}.",
                sources(equation, rules),
            ),
        };
        let words = sentence!(
            template,
            modulus = if self.modulus == 2 {
                "parity"
            } else {
                "multiples of 3"
            },
            subject = subject.clone(),
            known = self.known_parts(count),
            cell = count.cell,
            it = self.name(count.remainder),
            conclusion = effects.conclusion(),
        );
        let clued = equation
            .clues()
            .flat_map(|clue| rules.clues()[clue].cells())
            .copied();
        let cells = S::from_iter(tallies.iter().flat_map(|own| own.cells()).chain(clued));
        let pattern = Pattern::new()
            .shade(Role::Cover, equation.houses())
            .tint(Role::Base, cells.sorted());
        let proof = proof(
            self.view,
            self.sheets,
            equation,
            &tallies,
            Some(self.modulus),
        );
        Explanation::new(words, proof)
            .pattern(pattern)
            .about(subject)
    }
}

/// The remainder that all of `values` leave, if there is just one.
fn only_remainder(values: impl Iterator<Item = i32>, modulus: u8) -> Option<i32> {
    let mut remainders = values.map(|value| value.rem_euclid(modulus.into()));
    let first = remainders.next()?;
    remainders.all(|other| other == first).then_some(first)
}
