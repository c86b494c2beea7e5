//! Sets a variant puzzle: changes its clues where the solve gets stuck, and gives digits only as a last resort.

mod clues;
mod progress;

use pencilmark_core::{Cell, Chain, Driver, Grade, Halt, Info, Position};
use rand::seq::SliceRandom;

use self::progress::Progress;
use super::design::Designer;
use super::editor::Editor;
use super::ladder::Ladder;
use super::{Generated, Request};

/// How many sets of givens to try on the same clues, which take longer to choose.
const GIVINGS: usize = 8;

pub(super) struct Setter<'a> {
    ladder: &'a Ladder,
    /// The ladder's easy tier, which is quick even on a grid that is nearly empty.
    opener: Chain,
    /// Its easy and medium tiers. They are quick, so they show where a draft is stuck.
    guide: Chain,
    request: &'a Request,
}

impl<'a> Setter<'a> {
    pub(super) fn new(request: &'a Request, ladder: &'a Ladder) -> Self {
        let up_to = |highest| {
            let is_within = |info: &&Info| info.grade().is_some_and(|tier| tier <= highest);
            let chain = &ladder.chain;
            chain.select(0..chain.infos().take_while(is_within).count())
        };
        Self {
            opener: up_to(Grade::Easy),
            guide: up_to(Grade::Medium),
            ladder,
            request,
        }
    }

    /// A puzzle on the board of `full`, with clues of its own, that the ladder solves and that is hard enough.
    pub(super) fn set(
        &self,
        full: &Generated,
        editor: &mut Editor<'_>,
    ) -> Result<Option<Generated>, Halt> {
        let designer = Designer::new(self.request, full, self.ladder.grade());
        let Some((bare, progress)) = self.choose_clues(&designer, editor)? else {
            return Ok(None);
        };
        let end = match progress {
            Progress::Stuck(_) if self.request.most_givens() == Some(0) => return Ok(None),
            Progress::Stuck(end) => Some(end),
            _ => None,
        };
        for _ in 0..if end.is_some() { GIVINGS } else { 1 } {
            let mut draft = bare.clone();
            draft.made = self.give(draft.made, end.clone(), editor)?;
            draft.made = self.thin(draft.made, editor)?;
            if designer.draws_to_spare() {
                draft = self.thin_clues(draft, &designer, editor)?;
            }
            if let Progress::Solved = self.solve(&draft.made, editor)? {
                return Ok(Some(draft.made));
            }
        }
        Ok(None)
    }

    /// Gives digits where it is `stuck`, until the easy tier gets through, and then up to the editor's floor.
    fn give(
        &self,
        mut made: Generated,
        mut stuck: Option<Position>,
        editor: &mut Editor<'_>,
    ) -> Result<Generated, Halt> {
        while let Some(mut end) = stuck
            && let Some(eased) = editor.ease(&made, |cell| end.digit(cell).is_none())
        {
            made = eased;
            for given in made.puzzle.givens() {
                end.place(given.cell, given.digit);
            }
            stuck = match self.run(Driver::new(&self.opener), &end, editor)? {
                Progress::Stuck(further) => Some(further),
                _ => None,
            };
        }
        while made.clues() < editor.floor
            && let Some(eased) = editor.ease(&made, |_| true)
        {
            made = eased;
        }
        Ok(made)
    }

    /// Takes away, in random order, the givens that the ladder can do without.
    fn thin(&self, mut made: Generated, editor: &mut Editor<'_>) -> Result<Generated, Halt> {
        let is_given = |orbit: &&Vec<Cell>| made.puzzle.given(orbit[0]).is_some();
        let mut orbits = Vec::from_iter(editor.orbits.iter().filter(is_given));
        orbits.shuffle(editor.rng);
        for orbit in orbits {
            let mut thinner = made.clone();
            for &cell in orbit {
                thinner.puzzle.set_given(cell, None);
            }
            if thinner.clues() >= editor.floor
                && !matches!(self.solve(&thinner, editor)?, Progress::Stuck(_))
            {
                made = thinner;
            }
        }
        Ok(made)
    }
}
