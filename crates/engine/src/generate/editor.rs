//! Changes to a puzzle's clues that leave it with exactly one solution.

use pencilmark_core::{Budget, Cell, Digit, Halt, Position, Puzzle, Solution};
use pencilmark_search::classic::{Cells, Solver};
use rand::Rng;
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};
use rand_chacha::ChaCha8Rng;

use super::{Generated, minimal};

/// Cells that a symmetry makes given or blank together.
pub(super) type Orbit = Vec<Cell>;

/// Charged for every search, since a quick one reports no work of its own.
const SEARCH_COST: u64 = 300;

/// How many other solutions to look at when choosing the clue that rules out most.
const RIVALS: usize = 16;

pub(super) struct Editor<'a> {
    pub(super) rng: &'a mut ChaCha8Rng,
    pub(super) budget: &'a Budget,
    pub(super) orbits: &'a [Orbit],
    /// Thinning leaves at least this many clues.
    pub(super) floor: usize,
    /// The work that one search may do. An edit that needs more is not made.
    pub(super) allowance: u64,
    pub(super) keeps_solution: bool,
}

impl Editor<'_> {
    /// Takes away, in random order, every clue that can go.
    pub(super) fn thin(&mut self, mut draft: Generated) -> Result<Generated, Halt> {
        let is_asymmetric = self.orbits.len() == draft.puzzle.size().cell_count();
        if draft.puzzle.rules().is_classic() && is_asymmetric && self.floor == 0 {
            return self.minimize_classic(draft);
        }
        let mut orbits = Vec::from_iter(orbits_where(self.orbits, &draft.puzzle, true));
        orbits.shuffle(self.rng);
        let mut clues = draft.clues();
        for orbit in orbits {
            if clues >= self.floor + orbit.len() && self.can_spare(&draft, orbit)? {
                clear(&mut draft.puzzle, orbit);
                clues -= orbit.len();
            }
        }
        Ok(draft)
    }

    fn minimize_classic(&mut self, mut draft: Generated) -> Result<Generated, Halt> {
        let given = |index| draft.puzzle.given(Cell::from_index(index));
        let cells: Cells = std::array::from_fn(|index| given(index).map_or(0, Digit::value));
        let mut order = Vec::from_iter((0..81).filter(|&index| cells[usize::from(index)] != 0));
        order.shuffle(self.rng);
        for (index, value) in Solver::new()
            .minimize(&cells, &order)
            .into_iter()
            .enumerate()
        {
            draft
                .puzzle
                .set_given(Cell::from_index(index), Digit::new(value));
        }
        self.budget.spend(minimal::WORK).map(|()| draft)
    }

    /// Whether the solution is proved to stay unique without the clues in `cells`.
    pub(super) fn can_spare(&self, draft: &Generated, cells: &[Cell]) -> Result<bool, Halt> {
        let mut without = draft.puzzle.clone();
        clear(&mut without, cells);
        let mut agreed = Position::from(without);
        for &cell in cells {
            let (digit, mut departed) = (draft.solution.digit(cell), agreed.clone());
            departed.eliminate(cell, digit);
            if self.count(&departed, 1)? != Some(0) {
                return Ok(false);
            }
            agreed.place(cell, digit);
        }
        Ok(true)
    }

    /// Gives one more clue, in one of the cells that `is_wanted`.
    pub(super) fn ease(
        &mut self,
        draft: &Generated,
        is_wanted: impl Fn(Cell) -> bool,
    ) -> Option<Generated> {
        let blank = orbits_where(self.orbits, &draft.puzzle, false);
        let wanted = blank.filter(|orbit| orbit.iter().any(|&cell| is_wanted(cell)));
        let mut eased = draft.clone();
        reveal(&mut eased, wanted.choose(self.rng)?);
        Some(eased)
    }

    /// Takes a clue or two away, moves to a nearby solution, and gives what clues that one needs.
    pub(super) fn shake(&mut self, draft: &Generated) -> Result<Option<Generated>, Halt> {
        let how_many = self.rng.random_range(1..=2);
        let dropped =
            orbits_where(self.orbits, &draft.puzzle, true).choose_multiple(self.rng, how_many);
        let mut next = draft.clone();
        dropped
            .iter()
            .for_each(|orbit| clear(&mut next.puzzle, orbit));
        if !self.keeps_solution
            && let Some(solution) = self.solution_by_chance(&next.puzzle)?
        {
            next.solution = solution;
        }
        loop {
            let Some(mut rivals) = self.solutions(&next.puzzle.clone().into(), RIVALS)? else {
                return Ok(None);
            };
            rivals.retain(|rival| *rival != next.solution);
            if rivals.is_empty() {
                return self.thin(next).map(Some);
            }
            let orbit = self.most_telling(&next, &rivals, &dropped).clone();
            reveal(&mut next, &orbit);
        }
    }

    /// A solution that has a random candidate of a random cell, if a few tries find one.
    fn solution_by_chance(&mut self, puzzle: &Puzzle) -> Result<Option<Solution>, Halt> {
        const TRIES: usize = 4;
        let start = Position::from(puzzle.clone());
        let open = Vec::from_iter(
            start
                .size()
                .cells()
                .filter(|&cell| start.candidates(cell).len() > 1),
        );
        for &cell in open.choose_multiple(self.rng, TRIES) {
            let mut guessed = start.clone();
            if let Some(digit) = start.candidates(cell).iter().choose(self.rng) {
                guessed.place(cell, digit);
            }
            if let Some(solution) = self.solutions(&guessed, 1)?.and_then(|mut one| one.pop()) {
                return Ok(Some(solution));
            }
        }
        Ok(None)
    }

    /// The blank orbit that rules out most `rivals`. Giving back one just `dropped` is the last resort.
    fn most_telling(
        &mut self,
        draft: &Generated,
        rivals: &[Solution],
        dropped: &[&Orbit],
    ) -> &Orbit {
        let worth = |orbit: &&Orbit| {
            let differs = |rival: &&Solution| {
                orbit
                    .iter()
                    .any(|&cell| rival.digit(cell) != draft.solution.digit(cell))
            };
            let ruled_out = rivals.iter().filter(differs).count();
            let is_new = ruled_out > 0 && !dropped.contains(orbit);
            (is_new, ruled_out, self.rng.random::<u32>())
        };
        let best = orbits_where(self.orbits, &draft.puzzle, false).max_by_key(worth);
        best.expect("two solutions differ in a blank cell")
    }

    /// The number of solutions up to `limit`, or `None` if that is too much work.
    pub(super) fn count(&self, position: &Position, limit: u64) -> Result<Option<u64>, Halt> {
        self.search(|budget| pencilmark_search::count(position, limit, budget))
    }

    /// Up to `limit` solutions, or `None` if that is too much work.
    pub(super) fn solutions(
        &self,
        position: &Position,
        limit: usize,
    ) -> Result<Option<Vec<Solution>>, Halt> {
        self.search(|budget| pencilmark_search::solutions(position, limit, budget))
    }

    fn search<T>(&self, run: impl FnOnce(&Budget) -> Result<T, Halt>) -> Result<Option<T>, Halt> {
        let portion = self.budget.portion(self.allowance);
        let result = run(&portion);
        self.budget.spend(portion.spent() + SEARCH_COST)?;
        match result {
            Err(Halt::OutOfWork) => Ok(None),
            other => other.map(Some),
        }
    }
}

fn orbits_where<'a>(
    orbits: &'a [Orbit],
    puzzle: &Puzzle,
    is_given: bool,
) -> impl Iterator<Item = &'a Orbit> {
    orbits
        .iter()
        .filter(move |orbit| puzzle.given(orbit[0]).is_some() == is_given)
}

fn clear(puzzle: &mut Puzzle, cells: &[Cell]) {
    cells.iter().for_each(|&cell| puzzle.set_given(cell, None));
}

fn reveal(draft: &mut Generated, cells: &[Cell]) {
    for &cell in cells {
        draft
            .puzzle
            .set_given(cell, Some(draft.solution.digit(cell)));
    }
}
