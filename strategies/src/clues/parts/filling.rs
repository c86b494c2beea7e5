//! The last resort on one clue: a candidate goes if no filling of the clue uses it.

use std::ops::ControlFlow::{self, Continue};

use pencilmark_core::{
    CellSet, Digit, DigitSet, Flow, Grade, Info, Sentence, Sink, Strategy, View, sentence,
};

use super::Part;
use super::listing::Listing;
use crate::clues::grid::{AnyGrid, Few};
use crate::clues::reason::Reason;

/// The cases to try for one question, after which the answer is "may".
const PATIENCE: u32 = 300;

/// More fillings than this are not read out.
const MOST_LISTED: usize = 6;

pub(crate) struct ClueFilling;

impl<S: CellSet> Strategy<S> for ClueFilling {
    fn info(&self) -> Info {
        Info::new("clue-filling", "Clue filling")
            .graded(Grade::Medium)
            .for_clues(&[])
            .reading_no_numbers()
            .described(
                "The last resort on one clue, when no named deduction fits: try the ways to fill \
                 its cells. A candidate that no filling allows goes.",
            )
    }

    fn find(&self, view: &View<'_, S>, sink: &mut Sink<'_>) -> Flow {
        let parts = Part::all(view);
        parts.iter().try_for_each(|part| offer(view, part, sink))
    }
}

fn offer(grid: &dyn AnyGrid, part: &Part, sink: &mut Sink<'_>) -> Flow {
    let mut options = grid.options_of(&part.cells);
    let mut used = Few::from_elem(DigitSet::EMPTY, options.len());
    for at in 0..options.len() {
        for digit in grid.candidates(part.cells[at]) {
            if used[at].contains(digit) {
                continue;
            }
            let mut trial = options.clone();
            trial[at] = DigitSet::of(digit);
            match part.fill(trial, sink)? {
                Answer::Yes(filling) => used
                    .iter_mut()
                    .zip(filling)
                    .for_each(|(all, own)| *all |= own),
                Answer::No => options[at].remove(digit),
                Answer::May => {}
            }
        }
    }
    let effects = grid.keeping(part.cells.iter().copied().zip(options));
    sink.offer(effects, |effects| {
        let name = part.site(grid.rules()).name();
        let reason = match part.listed(grid) {
            Some(fillings) => {
                Reason::stated(sentence!("{name} can only have {fillings}", name, fillings))
            }
            None => Reason::complete(sentence!(
                "Try each way to fill {name} from its candidates. In all of them, {conclusion}.",
                name,
                conclusion = effects.conclusion()
            )),
        };
        part.cite(grid, reason).explain(grid, effects)
    })
}

/// Whether a part can be filled.
pub(super) enum Answer {
    /// With one digit in each cell.
    Yes(Few<DigitSet>),
    No,
    May,
}

impl Part {
    pub(super) fn fill(
        &self,
        options: Few<DigitSet>,
        sink: &mut Sink<'_>,
    ) -> ControlFlow<(), Answer> {
        let (mut answer, mut work) = (Answer::No, 0);
        let flow = self.visit(options, &mut { PATIENCE }, &mut work, &mut |filling| {
            answer = Answer::Yes(filling);
            Flow::Break(())
        });
        sink.spend(work)?;
        Continue(match answer {
            Answer::No if flow.is_break() => Answer::May,
            answer => answer,
        })
    }

    /// Shows each filling to `found`. It breaks if that does, or if its patience runs out.
    fn visit(
        &self,
        mut options: Few<DigitSet>,
        patience: &mut u32,
        work: &mut u64,
        found: &mut dyn FnMut(Few<DigitSet>) -> Flow,
    ) -> Flow {
        let Some(left) = patience.checked_sub(1) else {
            return Flow::Break(());
        };
        *patience = left;
        if !self.narrow(&mut options, work) {
            return Continue(());
        }
        let open = (0..options.len()).filter(|&at| options[at].len() > 1);
        let Some(at) = open.min_by_key(|&at| options[at].len()) else {
            return found(options);
        };
        options[at].iter().try_for_each(|digit| {
            let mut case = options.clone();
            case[at] = DigitSet::of(digit);
            self.visit(case, patience, work, found)
        })
    }

    /// "1-2-4 or 2-3-5 in r1c1, r1c2 and r1c3", if the empty cells have few fillings.
    pub(super) fn listed(&self, grid: &dyn AnyGrid) -> Option<Sentence> {
        let mut fillings: Vec<Few<Digit>> = Vec::new();
        let options = grid.options_of(&self.cells);
        let flow = self.visit(options, &mut { PATIENCE }, &mut 0, &mut |filling| {
            fillings.push(filling.iter().filter_map(|own| own.single()).collect());
            match fillings.len() {
                ..=MOST_LISTED => Continue(()),
                _ => Flow::Break(()),
            }
        });
        fillings.sort();
        (flow.is_continue() && !fillings.is_empty()).then_some(())?;
        let listing = Listing::new(grid, &self.cells)?;
        Some(listing.words(&fillings))
    }

    /// Rests `reason` on the clue and on all that its cells can hold.
    pub(super) fn cite(&self, grid: &dyn AnyGrid, reason: Reason) -> Reason {
        let (rules, cells) = (grid.rules(), self.cells.iter().copied());
        // That a whole house has each digit follows from its peers, but only after a long count.
        let is_covered = |house: &&_| {
            grid.cells(**house)
                .iter()
                .all(|own| self.cells.contains(own))
        };
        let facts = grid.houses().iter().filter(is_covered).flat_map(|&house| {
            let digits = rules.size().digits().iter();
            digits.map(move |digit| grid.house_fact(house, digit))
        });
        let reason = reason.given(cells.clone()).citing(facts);
        reason
            .about(self.site(rules).name(), cells)
            .under(self.site(rules))
    }
}
