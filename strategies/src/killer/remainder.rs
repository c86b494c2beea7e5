//! What follows from a known total of a few empty cells.

use pencilmark_core::{
    CellSet, DigitSet, Effects, Explanation, Flow, Grid, Pattern, Proof, Role, Rules, Sentence,
    Sink, View, sentence,
};
use pencilmark_search::conditions::{
    Equation, combinations, narrow_by_trial, narrow_to_combinations,
};

use crate::narrowing::{differ_where_they_must, effects_of};
use crate::words;

/// More combinations than this are counted, and not listed.
const MOST_LISTED: usize = 6;

/// Questions about one digit: enough for four cells of a 9×9 grid.
const TRIAL_EFFORT: u64 = 1000;

/// An equation, and what is left of it once the filled cells are counted.
pub(super) struct Remainder<'a, S: CellSet> {
    grid: &'a Grid<'a, S>,
    rules: &'a Rules,
    whole: &'a Equation,
    left: Equation,
}

impl<'a, S: CellSet> Remainder<'a, S> {
    /// Those with from one to `most_open` empty cells.
    pub(super) fn simplest_first(
        view: &'a View<'a, S>,
        equations: &'a [Equation],
        most_open: usize,
    ) -> Vec<Self> {
        let (grid, rules) = (view.grid(), view.puzzle().rules());
        let remainders = equations.iter().map(|whole| Self {
            grid,
            rules,
            whole,
            left: whole.given(|cell| grid.digit(cell)),
        });
        let is_usable = |own: &Self| (1..=most_open).contains(&own.left.cells().len());
        let mut remainders: Vec<Self> = remainders.filter(is_usable).collect();
        remainders.sort_by_key(|own| own.left.cells().len());
        remainders
    }

    pub(super) fn whole(&self) -> &Equation {
        self.whole
    }

    pub(super) fn left(&self) -> &Equation {
        &self.left
    }

    /// `introduce` states the equation, with no full stop.
    pub(super) fn offer(&self, sink: &mut Sink<'_>, introduce: impl Fn() -> Sentence) -> Flow {
        let cells = self.left.cells();
        let mut options: Vec<_> = cells.iter().map(|&at| self.grid.candidates(at)).collect();
        let total = self.left.as_cage(self.rules);
        let ways = total.and_then(|total| combinations(&options, total));
        let work = match &ways {
            Some(ways) => {
                narrow_to_combinations(&mut options, ways);
                ways.len() as u64
            }
            None => self.narrow(&mut options),
        };
        sink.spend((20 + work) * cells.len() as u64)?;

        sink.offer(effects_of(self.grid, cells, &options), |effects| {
            let reason = match &ways {
                _ if cells.len() == 1 => Sentence::default(),
                Some(ways) if self.depends_on_order(ways, &options) => sentence!(
                    ". {ways}, and the candidates don't allow every order",
                    ways = list(ways)
                ),
                Some(ways) => sentence!(". {ways}", ways = list(ways)),
                None => ". Not every candidate can take part in that".into(),
            };
            self.explain(introduce(), reason, effects)
        })?;
        match ways {
            Some(ways) if cells.len() > 1 => self.offer_locked(&ways, &options, sink, introduce),
            _ => Flow::Continue(()),
        }
    }

    /// Whether a cell loses a digit that is in one of the combinations.
    fn depends_on_order(&self, ways: &[DigitSet], options: &[DigitSet]) -> bool {
        let mut cells = self.left.cells().iter().zip(options);
        cells.any(|(&cell, &kept)| {
            let lost = self.grid.candidates(cell) - kept;
            ways.iter().any(|way| way.intersects(lost))
        })
    }

    /// For cells that are not like a cage, or make a vast one. Returns the work done.
    fn narrow(&self, options: &mut [DigitSet]) -> u64 {
        self.left.narrow_to_bounds(options);
        if self.whole.houses().is_empty() {
            return 0;
        }
        narrow_by_trial(options, TRIAL_EFFORT, |digits| {
            self.left.holds_for(digits) != Some(false)
                && differ_where_they_must(self.grid, self.left.cells(), digits)
        })
    }

    /// A digit of every combination is somewhere in the cells.
    fn offer_locked(
        &self,
        ways: &[DigitSet],
        options: &[DigitSet],
        sink: &mut Sink<'_>,
        introduce: impl Fn() -> Sentence,
    ) -> Flow {
        let in_all = ways.iter().copied().reduce(|all, way| all & way);
        let (mut effects, mut locked) = (Effects::new(), Vec::new());
        for digit in in_all.unwrap_or_default() {
            let cells = self.left.cells().iter().zip(options);
            let places = cells.filter(|(_, own)| own.contains(digit));
            let places: S = places.map(|(&cell, _)| cell).collect();
            let losers = self.grid.geometry().common_peers(places) & self.grid.places(digit);
            if !losers.is_empty() {
                effects = effects.eliminate(digit, losers);
                locked.push((digit, places));
            }
        }
        sink.offer(effects, |effects| {
            let groups = locked.chunk_by(|a, b| a.1 == b.1).map(|group| {
                let digits = Sentence::and(group.iter().map(|&(digit, _)| digit));
                let places = Sentence::and(group[0].1.sorted());
                sentence!("{digits} among {places}", digits, places)
            });
            let reason = sentence!(
                ". {ways}. That puts {groups}",
                ways = list(ways),
                groups = Sentence::join(", and ", groups)
            );
            self.explain(introduce(), reason, effects)
        })
    }

    fn explain(&self, opening: Sentence, reason: Sentence, effects: &Effects) -> Explanation {
        let conclusion = effects.conclusion();
        let words = sentence!(
            "{opening}{reason}, so {conclusion}.",
            opening,
            reason,
            conclusion
        );
        let cells = self.whole.cells().iter();
        let facts = cells.map(|&cell| self.grid.cell_fact(cell));
        let proof = Proof::from_iter([self.whole.fact(self.rules)].into_iter().chain(facts));
        let pattern = Pattern::new()
            .shade(Role::Cover, self.whole.houses().iter().copied())
            .tint(Role::Base, self.whole.plus().iter().copied())
            .tint(Role::Fin, self.whole.minus().iter().copied());
        Explanation::new(words, proof).pattern(pattern)
    }
}

/// "Only 1+8 or 2+7 can do that".
fn list(ways: &[DigitSet]) -> Sentence {
    let ways = match ways.len() {
        0 => return "No digits can do that".into(),
        1..=MOST_LISTED => Sentence::or(ways.iter().map(|&way| Sentence::join("+", way))),
        count => sentence!("{count} sets of digits", count = words::number(count)),
    };
    sentence!("Only {ways} can do that", ways)
}
