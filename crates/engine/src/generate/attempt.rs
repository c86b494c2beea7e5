//! One attempt: from a random grid to a puzzle that meets the request, by local search.

use std::ops::{Range, RangeInclusive};

use pencilmark_core::{Budget, Halt, Size};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::json;

use super::editor::Editor;
use super::judge::{Judge, Miss};
use super::setter::Setter;
use super::{Generated, Genre, Request, design, minimal, starters};

/// Up to this much further from the target is let through, to get out of dead ends.
const SLACK: f64 = 0.3;

/// What an attempt found, and the work that it took.
pub(super) type Finding = (Result<Vec<Generated>, Halt>, u64);

/// What every attempt shares.
#[derive(Debug)]
pub(super) struct Plan {
    request: Request,
    /// Seeds the random numbers. Each attempt has a stream of its own.
    key: [u8; 32],
    /// One for each puzzle that an attempt makes.
    judges: Vec<Judge>,
}

impl Plan {
    pub(super) fn new(request: Request, seed: u64) -> Self {
        let judge = |member| Judge::new(&member, request.most_givens());
        Self {
            key: key(&request, seed),
            judges: request.members().into_iter().map(judge).collect(),
            request,
        }
    }

    /// How many attempts gain by being made together.
    pub(super) fn batch(&self) -> u64 {
        if self.is_bare() { minimal::BATCH } else { 1 }
    }

    /// Each attempt gets what is left of `budget`, and does not charge it.
    pub(super) fn attempts(&self, numbers: Range<u64>, budget: &Budget) -> Vec<Finding> {
        let streams = numbers.map(|number| self.stream(number));
        if self.is_bare() {
            let puzzles = minimal::puzzles(&self.request.rules, streams);
            return Vec::from_iter(puzzles.map(|made| (Ok(vec![made]), minimal::WORK)));
        }
        let alone = |rng| {
            let budget = budget.portion(u64::MAX);
            (self.attempt(rng, &budget), budget.spent())
        };
        streams.map(alone).collect()
    }

    fn stream(&self, number: u64) -> ChaCha8Rng {
        let mut rng = ChaCha8Rng::from_seed(self.key);
        rng.set_stream(number);
        rng
    }

    /// Whether any minimal classic puzzle will do.
    fn is_bare(&self) -> bool {
        self.request.is_free_classic()
            && matches!(&self.judges[..], [only] if only.has_no_targets())
    }

    /// The puzzle or the family that this attempt finds, or nothing if it gives up.
    fn attempt(&self, mut rng: ChaCha8Rng, budget: &Budget) -> Result<Vec<Generated>, Halt> {
        let Some(full) = design::board::filled(&self.request, &mut rng, budget)? else {
            return Ok(Vec::new());
        };
        let orbits = self.request.symmetry_of_givens().orbits(full.puzzle.size());
        let mut editor = Editor {
            floor: self.floor(full.puzzle.size(), &mut rng),
            rng: &mut rng,
            budget,
            orbits: &orbits,
            allowance: self.allowance(),
            keeps_solution: self.request.is_family || self.request.needs_setter(),
        };
        let mut found = Vec::new();
        for judge in &self.judges {
            match self.search(&full, judge, &mut editor)? {
                Some(puzzle) => found.push(puzzle),
                None => return Ok(Vec::new()),
            }
        }
        Ok(found)
    }

    /// The puzzle that the search starts from.
    fn first_draft(
        &self,
        full: &Generated,
        judge: &Judge,
        editor: &mut Editor<'_>,
    ) -> Result<Option<Generated>, Halt> {
        if let Some(starter) = starters::choose(&self.request, editor.rng) {
            return starters::wander(starter, judge, editor);
        }
        let mut draft = full.clone();
        if let Some(ladder) = judge.ladder().filter(|_| self.request.needs_setter()) {
            match Setter::new(&self.request, ladder).set(full, editor)? {
                // The strategies have shown that it is unique. A search vouches for them.
                Some(set) if editor.count(&set.puzzle.clone().into(), 2)? == Some(1) => draft = set,
                _ => return Ok(None),
            }
        }
        match &self.request.pattern {
            Some(cells) => editor.fit(&draft, cells),
            None if self.request.needs_setter() && !self.request.is_minimal => Ok(Some(draft)),
            None => editor.thin(draft).map(Some),
        }
    }

    /// Moves to any neighbour that is not much further from the target, until one is on it.
    fn search(
        &self,
        full: &Generated,
        judge: &Judge,
        editor: &mut Editor<'_>,
    ) -> Result<Option<Generated>, Halt> {
        let Some(mut draft) = self.first_draft(full, judge, editor)? else {
            return Ok(None);
        };
        let Some(mut miss) = judge.measure(&draft, f64::MAX, editor)? else {
            return Ok(None);
        };
        let (mut closest, mut tries_left) = (miss.distance, self.patience());
        while miss.distance > 0.0 {
            if tries_left == 0 {
                return Ok(None);
            }
            tries_left -= 1;
            let tolerated = miss.distance + SLACK * editor.rng.random::<f64>();
            if let Some(next) = self.neighbour(&draft, &miss, editor)?
                && next != draft
                && let Some(next_miss) = judge.measure(&next, tolerated, editor)?
            {
                (draft, miss) = (next, next_miss);
            }
            if miss.distance < closest {
                (closest, tries_left) = (miss.distance, self.patience());
            }
        }
        Ok(Some(draft))
    }

    fn neighbour(
        &self,
        draft: &Generated,
        miss: &Miss,
        editor: &mut Editor<'_>,
    ) -> Result<Option<Generated>, Halt> {
        if let Some(cells) = &self.request.pattern {
            return editor.refit(draft, cells);
        }
        match &miss.wants_clue {
            Some(stuck) if !self.request.is_minimal && editor.rng.random_ratio(7, 8) => {
                Ok(editor.ease(draft, |cell| stuck.digit(cell).is_none()))
            }
            _ => editor.shake(draft),
        }
    }

    /// How many neighbours in a row may bring no progress. Counting clues is cheap, and rating is not.
    fn patience(&self) -> usize {
        if self.request.needs_setter() {
            // With so few givens to change, new clues are the better bet.
            5
        } else if self.request.has_difficulty() {
            500
        } else {
            10_000
        }
    }

    /// The number of clues at which thinning stops.
    fn floor(&self, size: Size, rng: &mut impl Rng) -> usize {
        match &self.request.clues {
            _ if self.request.is_minimal => 0,
            Some(clues) if self.request.has_difficulty() => *clues.start(),
            Some(clues) => {
                let most = *clues.end().min(&(size.cell_count() / 2)).max(clues.start());
                rng.random_range(*clues.start()..=most)
            }
            // There are only 36 different minimal 4x4 puzzles.
            None if size.side() == 4 && !self.request.needs_setter() => rng.random_range(4..=8),
            None => 0,
        }
    }

    /// On a large grid the last few clues cost more to test than all the others, so they stay.
    fn allowance(&self) -> u64 {
        let is_classic = self.request.rules.is_classic() && self.request.genres.is_empty();
        match self.request.rules.size().side() {
            _ if self.request.is_minimal || is_classic => u64::MAX,
            side if side <= 9 || Genre::usual_size(&self.request.genres).is_some() => 2_000_000,
            _ => 300_000,
        }
    }
}

/// Mixes the targets into the seed, or an easy and a hard book from one seed would share their solutions.
fn key(request: &Request, seed: u64) -> [u8; 32] {
    let Request {
        grade,
        hardest,
        se,
        minutes,
        clues,
        ..
    } = request;
    let targets = json!([
        grade,
        hardest,
        se,
        minutes,
        clues.as_ref().map(RangeInclusive::start)
    ]);
    let genres = request.genres.iter().flat_map(|genre| genre.id().bytes());
    let mut key = [0; 32];
    let (own, mixed) = key.split_at_mut(8);
    own.copy_from_slice(&seed.to_le_bytes());
    for (place, byte) in targets.to_string().bytes().chain(genres).enumerate() {
        mixed[place % 24] ^= byte;
    }
    key
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_batch_makes_what_its_attempts_would_make_alone() {
        let (plan, budget) = (Plan::new(Request::new(), 3), Budget::unlimited());
        assert!(plan.is_bare());
        for (number, (together, _)) in (5..).zip(plan.attempts(5..45, &budget)) {
            assert_eq!(together, plan.attempt(plan.stream(number), &budget));
        }
    }
}
