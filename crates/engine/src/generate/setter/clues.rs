//! Chooses among the designer's clues, by how the strategies fare with them.

use pencilmark_core::{Cell, Clue, Halt, Puzzle};
use rand::seq::{IndexedRandom, SliceRandom};
use rand_chacha::ChaCha8Rng;

use super::{Editor, Generated, Progress, Setter};
use crate::generate::design::{Designer, Sketch};

/// How many changes in a row may bring the solve no further. Clues that cover the grid can nearly
/// always do without givens.
const PATIENCE: usize = 40;
const PATIENCE_WHEN_COVERED: usize = 100;

/// How many changes may be tried to make such clues hard enough.
const HARDENINGS: usize = 500;

/// A puzzle, and those of its clues that were drawn for it.
#[derive(Clone)]
pub(super) struct Draft {
    pub(super) made: Generated,
    clues: Vec<Clue>,
}

impl Draft {
    /// An empty grid with the clues of `sketch`.
    fn of(sketch: Sketch, designer: &Designer<'_>) -> Option<Self> {
        let Sketch {
            mut clues,
            solution,
        } = sketch;
        clues.sort_by_cached_key(|clue| (clue.kind(), clue.cells().to_vec()));
        let rules = designer.rules.to_builder().clues(clues.clone());
        let puzzle = Puzzle::empty(rules.build().ok()?);
        let made = Generated { puzzle, solution };
        Some(Self { made, clues })
    }

    /// With a change near one of `cells`, if chance finds one.
    fn varied(
        &self,
        designer: &Designer<'_>,
        cells: &[Cell],
        rng: &mut ChaCha8Rng,
    ) -> Option<Self> {
        let (focus, designer) = (*cells.choose(rng)?, designer.on(&self.made.solution));
        Self::of(designer.vary(&self.clues, focus, rng)?, &designer)
    }

    /// With the same givens, and without `clue` and its twins.
    fn without(&self, clue: &Clue, designer: &Designer<'_>) -> Option<Self> {
        let mut clues = self.clues.clone();
        clues.retain(|other| !designer.are_twins(clue, other));
        let solution = self.made.solution.clone();
        let mut thinner = Self::of(Sketch { clues, solution }, designer)?;
        for given in self.made.puzzle.givens() {
            thinner.made.puzzle.set_given(given.cell, Some(given.digit));
        }
        Some(thinner)
    }
}

impl Setter<'_> {
    /// Climbs towards clues that leave the guide with the fewest candidates.
    ///
    /// Lines and marks may never make it too easy. Clues that cover the grid may: those that the guide
    /// all but solves nearly always have several solutions, so a hard puzzle is reached from an easy one.
    pub(super) fn choose_clues(
        &self,
        designer: &Designer<'_>,
        editor: &mut Editor<'_>,
    ) -> Result<Option<(Draft, Progress)>, Halt> {
        let first = designer.draw(editor.rng);
        let Some(mut draft) = first.and_then(|sketch| Draft::of(sketch, designer)) else {
            return Ok(None);
        };
        let patience = match designer.covers() {
            true => PATIENCE_WHEN_COVERED,
            false => PATIENCE,
        };
        let (mut progress, mut tries_left) = (self.solve(&draft.made, editor)?, patience);
        while let Progress::Stuck(end) = &progress
            && tries_left > 0
        {
            tries_left -= 1;
            let open = Vec::from_iter(end.size().cells().filter(|&cell| end.digit(cell).is_none()));
            let Some(next) = draft.varied(designer, &open, editor.rng) else {
                continue;
            };
            if let Some(further) = self.further_than(&next.made, end, editor)?
                && (designer.covers() || !matches!(further, Progress::TooEasy(_)))
            {
                (draft, progress, tries_left) = (next, further, patience);
            }
        }
        match progress {
            Progress::TooEasy(work) if designer.covers() => {
                let hardened = self.harden(draft, work, designer, editor)?;
                Ok(hardened.map(|draft| (draft, Progress::Solved)))
            }
            _ => Ok(Some((draft, progress))),
        }
    }

    /// Wanders among the clues that are too easy, towards those that take more `work`, until some are
    /// hard enough. A change may lose a tenth of that work, to get out of dead ends.
    fn harden(
        &self,
        mut draft: Draft,
        mut work: u64,
        designer: &Designer<'_>,
        editor: &mut Editor<'_>,
    ) -> Result<Option<Draft>, Halt> {
        let cells = Vec::from_iter(draft.made.puzzle.size().cells());
        for _ in 0..HARDENINGS {
            let Some(next) = draft.varied(designer, &cells, editor.rng) else {
                continue;
            };
            // A search finds a second solution sooner than the strategies give up.
            if editor.count(&next.made.puzzle.clone().into(), 2)? != Some(1) {
                continue;
            }
            match self.solve(&next.made, editor)? {
                Progress::Solved => return Ok(Some(next)),
                Progress::TooEasy(own) if own >= work - work / 10 => (draft, work) = (next, own),
                _ => {}
            }
        }
        Ok(None)
    }

    /// Takes away clues that the ladder can do without, in random order, until it is hard enough.
    pub(super) fn thin_clues(
        &self,
        mut draft: Draft,
        designer: &Designer<'_>,
        editor: &mut Editor<'_>,
    ) -> Result<Draft, Halt> {
        let mut untried = draft.clues.clone();
        untried.shuffle(editor.rng);
        let mut progress = self.solve(&draft.made, editor)?;
        while let (Progress::TooEasy(_), Some(clue)) = (&progress, untried.pop()) {
            let Some(thinner) = draft.without(&clue, designer) else {
                continue;
            };
            match self.solve(&thinner.made, editor)? {
                Progress::Stuck(_) => {}
                solved => (draft, progress) = (thinner, solved),
            }
        }
        Ok(draft)
    }
}
