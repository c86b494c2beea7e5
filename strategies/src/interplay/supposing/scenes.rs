//! Plays a story again with only the changes that its dead end needs, for its proof and its picture.

use pencilmark_core::{
    Candidate, Cell, CellSet, DigitSet, Fact, Grid, Literal, Pattern, Role, View,
};

use super::trial::{Story, Supposition};
use crate::interplay::inference::{Change, Inference, Reasoner, confined};
use crate::interplay::worksheet::options;

/// The checker would try a larger subset in every order, so it is shown the other digits' places too.
const MOST_COUNTED: usize = 5;

/// One inference of a story. The dead end has no changes.
pub(super) struct Beat<'g, S: CellSet> {
    pub(super) inference: Inference,
    pub(super) before: Grid<'g, S>,
    pub(super) changes: Vec<Change<S>>,
}

/// A story as it is told.
pub(crate) struct Telling<'a, S: CellSet> {
    pub(super) view: &'a View<'a, S>,
    pub(super) reasoner: &'a Reasoner<'a, S>,
    pub(super) supposition: Supposition<S>,
    pub(super) beats: Vec<Beat<'a, S>>,
}

impl<'a, S: CellSet> Telling<'a, S> {
    pub(crate) fn new(
        view: &'a View<'a, S>,
        reasoner: &'a Reasoner<'a, S>,
        story: &Story<S>,
    ) -> Self {
        let play = |spared: &[(Inference, usize, Cell)]| {
            let (mut grid, mut beats) = (story.supposition.on(view.grid(), reasoner), Vec::new());
            for (at, &inference) in story.inferences.iter().enumerate() {
                let (before, mut changes) = (grid.clone(), Vec::new());
                let fails = reasoner.draw(inference, &before, &mut changes).is_err();
                changes.retain(|own| !fails && !spared.contains(&(inference, at, own.cell)));
                changes
                    .iter()
                    .for_each(|&change| reasoner.apply(change, &mut grid));
                beats.push(Beat {
                    inference,
                    before,
                    changes,
                });
                if fails {
                    return Some(beats);
                }
            }
            None
        };
        let mut spared = Vec::new();
        for (at, &inference) in story.inferences.iter().enumerate() {
            let beats = play(&spared).unwrap_or_default();
            for change in beats
                .get(at)
                .map_or(&[][..], |beat| &beat.changes)
                .iter()
                .rev()
            {
                spared.push((inference, at, change.cell));
                if play(&spared).is_none() {
                    spared.pop();
                }
            }
        }
        let mut beats = play(&spared).unwrap_or_default();
        let dead_end = beats.pop();
        beats.retain(|beat| !beat.changes.is_empty());
        beats.extend(dead_end);
        Self {
            view,
            reasoner,
            supposition: story.supposition,
            beats,
        }
    }

    /// The places of the worksheets that it uses.
    pub(super) fn clues(&self) -> Vec<usize> {
        let clue = |beat: &Beat<'_, S>| match beat.inference {
            Inference::Clue(at) => Some(at),
            _ => None,
        };
        self.beats.iter().filter_map(clue).collect()
    }

    /// Each cell that changes, with the digits that it keeps and those that it loses.
    fn changes(&self) -> impl Iterator<Item = (Cell, DigitSet, DigitSet)> {
        self.beats.iter().flat_map(|beat| {
            let lost = |own: &Change<S>| beat.before.candidates(own.cell) - own.kept;
            beat.changes
                .iter()
                .map(move |own| (own.cell, own.kept, lost(own)))
        })
    }

    pub(super) fn facts(&self) -> Vec<Fact> {
        let (grid, mut facts) = (self.view.grid(), Vec::new());
        let mut cells = match self.supposition.digits.len() {
            1 if self.reasoner.classes.is_none() => S::EMPTY,
            _ => self.supposition.cells,
        };
        for beat in &self.beats {
            match beat.inference {
                Inference::Single(cell) => cells.insert(cell),
                Inference::Places(house, digit) => facts.push(grid.house_fact(house, digit)),
                Inference::Subset(house, digits) => {
                    let (inside, _) = confined(&beat.before, house, digits);
                    cells |= inside;
                    if inside.len() > MOST_COUNTED {
                        let rest = grid.size().digits() - digits;
                        facts.extend(rest.iter().map(|digit| grid.house_fact(house, digit)));
                    }
                }
                Inference::Clue(at) => facts.extend(self.reasoner.sheets.all[at].facts(self.view)),
            }
            for change in &beat.changes {
                let is_hidden =
                    matches!(beat.inference, Inference::Places(..)) && change.homes.is_none();
                if change.kept.len() == 1 && !is_hidden {
                    cells.insert(change.cell);
                }
            }
        }
        facts.extend(cells.iter().map(|cell| grid.cell_fact(cell)));
        facts
    }

    /// One for each candidate that goes under the supposition.
    pub(super) fn lemmas(&self) -> Vec<Vec<Literal>> {
        let Supposition { cells, digits } = self.supposition;
        let mut supposed = Vec::new();
        for cell in cells {
            let others = (options(self.view.grid(), cell) - digits).iter();
            match digits.single() {
                Some(digit) => supposed.push(Literal::is(cell, digit)),
                None => supposed.extend(others.map(|other| Literal::is_not(cell, other))),
            }
        }
        let gone = self
            .changes()
            .flat_map(|(cell, _, lost)| lost.iter().map(move |digit| Literal::is(cell, digit)));
        gone.map(|gone| [&supposed[..], &[gone]].concat()).collect()
    }

    pub(super) fn pattern(&self) -> Pattern {
        let mut pattern = Pattern::new();
        let (mut houses, mut clued) = (Vec::new(), self.supposition.cells);
        for beat in &self.beats {
            match beat.inference {
                Inference::Places(house, _) | Inference::Subset(house, _) => houses.push(house),
                Inference::Single(cell) => clued.insert(cell),
                Inference::Clue(at) => clued |= self.reasoner.sheets.all[at].cells,
            }
        }
        for (cell, kept, lost) in self.changes() {
            let each =
                |digits: DigitSet| digits.iter().map(move |digit| Candidate::new(cell, digit));
            pattern = match self.reasoner.classes {
                Some(classes) => {
                    let class = classes.iter().position(|class| class.intersects(kept));
                    pattern.mark_each(Role::Set(class.unwrap_or(0) as u8), each(kept))
                }
                None if kept.len() == 1 => pattern.mark_each(Role::On, each(kept)),
                None => pattern.mark_each(Role::Off, each(lost)),
            };
        }
        houses.sort_unstable();
        houses.dedup();
        pattern
            .shade(Role::Cover, houses)
            .tint(Role::Base, clued.sorted())
    }
}
