//! Sets a variant puzzle: changes its clues where the solve gets stuck, and gives digits only as a last resort.

use pencilmark_core::{
    Cell, Chain, Clue, Driver, Grade, Halt, Info, Outcome, Pace, Position, Puzzle,
};
use rand::seq::{IndexedRandom, SliceRandom};
use rand_chacha::ChaCha8Rng;

use super::design::Designer;
use super::editor::Editor;
use super::{Generated, Genre, Request};

/// How many changes in a row may bring the solve no further. Cages can nearly always do without givens.
const PATIENCE: usize = 40;
const PATIENCE_WITH_CAGES: usize = 150;

/// How many changes may be tried to make a killer hard enough.
const RECUTS: usize = 1000;

/// The strategies that may be needed, and the place of the first that makes a puzzle hard enough.
pub(super) struct Setter<'a> {
    chain: &'a Chain,
    from: usize,
    /// The chain's easy and medium tiers. They are quick, so they show where a draft is stuck.
    guide: Chain,
    request: &'a Request,
}

enum Progress {
    Solved,
    TooEasy,
    Stuck(Position),
}

impl<'a> Setter<'a> {
    pub(super) fn new(request: &'a Request, chain: &'a Chain, from: usize) -> Self {
        let is_quick = |info: &&Info| info.grade().is_some_and(|tier| tier <= Grade::Medium);
        let guide = chain.select(0..chain.infos().take_while(is_quick).count());
        Self {
            chain,
            from,
            guide,
            request,
        }
    }

    /// A puzzle with the solution and rules of `full`, and clues of its own, that the chain solves.
    pub(super) fn set(
        &self,
        full: &Generated,
        editor: &mut Editor<'_>,
    ) -> Result<Option<Generated>, Halt> {
        let Some(mut draft) = self.choose_clues(full, editor)? else {
            return Ok(None);
        };
        while let Progress::Stuck(end) = self.solve(&draft, editor)? {
            let is_open = |cell| end.digit(cell).is_none();
            let Some(eased) = editor.ease(&draft, is_open) else {
                return Ok(None);
            };
            draft = eased;
        }
        self.thin(draft, editor).map(Some)
    }

    /// Climbs towards clues that leave the guide with the fewest candidates.
    ///
    /// Lines and marks may never make it too easy. Cages may: those that the guide all but solves
    /// nearly always have several solutions, so a hard killer is reached from an easy one.
    fn choose_clues(
        &self,
        full: &Generated,
        editor: &mut Editor<'_>,
    ) -> Result<Option<Generated>, Halt> {
        let genres = self.request.clue_genres();
        let designer = Designer {
            genres: &genres,
            rules: full.puzzle.rules(),
            solution: &full.solution,
            symmetry: self.request.symmetry,
            cage_size: self.cage_size(),
        };
        let is_killer = genres[..] == [Genre::Killer];
        let patience = if is_killer {
            PATIENCE_WITH_CAGES
        } else {
            PATIENCE
        };
        let Some(mut clues) = designer.draw(editor.rng) else {
            return Ok(None);
        };
        let Some(mut draft) = with_clues(full, &clues) else {
            return Ok(None);
        };
        let (mut progress, mut tries_left) = (self.solve(&draft, editor)?, patience);
        while let Progress::Stuck(end) = &progress
            && tries_left > 0
        {
            tries_left -= 1;
            let open = Vec::from_iter(end.size().cells().filter(|&cell| end.digit(cell).is_none()));
            let Some((varied, next)) = redraft(full, &designer, &clues, &open, editor.rng) else {
                continue;
            };
            if let Some(further) = self.further_than(&next, candidates_left(end), editor)?
                && (is_killer || !matches!(further, Progress::TooEasy))
            {
                (clues, draft, progress, tries_left) = (varied, next, further, patience);
            }
        }
        match progress {
            Progress::TooEasy if is_killer => self.harden(full, clues, &designer, editor),
            _ => Ok(Some(draft)),
        }
    }

    /// Wanders among the clues that the chain solves, until some are hard enough.
    fn harden(
        &self,
        full: &Generated,
        mut clues: Vec<Clue>,
        designer: &Designer<'_>,
        editor: &mut Editor<'_>,
    ) -> Result<Option<Generated>, Halt> {
        let cells = Vec::from_iter(full.puzzle.size().cells());
        for _ in 0..RECUTS {
            let Some((varied, next)) = redraft(full, designer, &clues, &cells, editor.rng) else {
                continue;
            };
            match self.solve(&next, editor)? {
                Progress::Solved => return Ok(Some(next)),
                Progress::TooEasy => clues = varied,
                Progress::Stuck(_) => {}
            }
        }
        Ok(None)
    }

    fn cage_size(&self) -> f64 {
        match self.chain.infos().filter_map(Info::grade).max() {
            Some(Grade::Easy | Grade::Medium) => 2.6,
            // Sums and houses crack nearly every killer whose cages are smaller.
            _ => 4.0,
        }
    }

    /// Takes away, in random order, the givens that the chain can do without.
    fn thin(&self, mut draft: Generated, editor: &mut Editor<'_>) -> Result<Generated, Halt> {
        let is_given = |orbit: &&Vec<Cell>| draft.puzzle.given(orbit[0]).is_some();
        let mut orbits = Vec::from_iter(editor.orbits.iter().filter(is_given));
        orbits.shuffle(editor.rng);
        for orbit in orbits {
            let mut thinner = draft.clone();
            orbit
                .iter()
                .for_each(|&cell| thinner.puzzle.set_given(cell, None));
            if let Progress::Solved | Progress::TooEasy = self.solve(&thinner, editor)? {
                draft = thinner;
            }
        }
        Ok(draft)
    }

    /// How `draft` fares, if it leaves fewer than `most_left` candidates.
    fn further_than(
        &self,
        draft: &Generated,
        most_left: usize,
        editor: &Editor<'_>,
    ) -> Result<Option<Progress>, Halt> {
        Ok(match self.follow_guide(draft, editor)? {
            Progress::Stuck(end) if candidates_left(&end) >= most_left => None,
            Progress::Stuck(end) => Some(self.finish(draft, end, editor)?),
            solved => Some(solved),
        })
    }

    fn solve(&self, draft: &Generated, editor: &Editor<'_>) -> Result<Progress, Halt> {
        match self.follow_guide(draft, editor)? {
            Progress::Stuck(end) => self.finish(draft, end, editor),
            solved => Ok(solved),
        }
    }

    fn follow_guide(&self, draft: &Generated, editor: &Editor<'_>) -> Result<Progress, Halt> {
        let start = Position::from(draft.puzzle.clone());
        self.run(Driver::new(&self.guide), &start, editor)
    }

    /// Goes on from where the guide stuck. The slower tiers are tried only on a draft with one solution.
    fn finish(
        &self,
        draft: &Generated,
        end: Position,
        editor: &Editor<'_>,
    ) -> Result<Progress, Halt> {
        if self.guide.len() == self.chain.len() || editor.count(&end, 2)? != Some(1) {
            return Ok(Progress::Stuck(end));
        }
        let driver = Driver::new(self.chain).unique_solution(&draft.solution);
        Ok(match self.run(driver, &end, editor)? {
            Progress::Stuck(_) => Progress::Stuck(end),
            solved => solved,
        })
    }

    fn run(
        &self,
        driver: Driver<'_>,
        start: &Position,
        editor: &Editor<'_>,
    ) -> Result<Progress, Halt> {
        let run = driver.budget(editor.budget).run(start, Pace::AllAtOnce);
        match run.outcome() {
            Outcome::Halted(halt) => Err(halt),
            Outcome::Solved if run.hardest().unwrap_or_default() < self.from => {
                Ok(Progress::TooEasy)
            }
            Outcome::Solved => Ok(Progress::Solved),
            _ => Ok(Progress::Stuck(run.end().clone())),
        }
    }
}

/// `clues`, changed near one of `cells`, and the draft that they make.
fn redraft(
    full: &Generated,
    designer: &Designer<'_>,
    clues: &[Clue],
    cells: &[Cell],
    rng: &mut ChaCha8Rng,
) -> Option<(Vec<Clue>, Generated)> {
    let focus = *cells.choose(rng)?;
    let varied = designer.vary(clues, focus, rng)?;
    let draft = with_clues(full, &varied)?;
    Some((varied, draft))
}

/// An empty grid under the rules of `full` and `clues`.
fn with_clues(full: &Generated, clues: &[Clue]) -> Option<Generated> {
    let mut clues = clues.to_vec();
    clues.sort();
    let rules = full.puzzle.rules().to_builder().clues(clues).build().ok()?;
    Some(Generated {
        puzzle: Puzzle::empty(rules),
        solution: full.solution.clone(),
    })
}

fn candidates_left(position: &Position) -> usize {
    let cells = position.size().cells();
    cells.map(|cell| position.candidates(cell).len()).sum()
}
