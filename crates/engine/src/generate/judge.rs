//! Measures how far a puzzle is from a request, so that a search can tell which way is closer.

use std::ops::RangeInclusive;

use pencilmark_core::{Budget, Clue, Driver, Halt, Outcome, Pace, Position, Rating, Run};

use super::editor::Editor;
use super::ladder::Ladder;
use super::{Generated, Genre, Request};
use crate::rating::se::{Rater, Unrated};
use crate::{Engine, Symmetry, strategies};

/// How a puzzle misses its request.
#[derive(Debug, Default)]
pub(super) struct Miss {
    /// Zero if it meets every target. One is about a clue, or a step up in difficulty.
    pub(super) distance: f64,
    /// If another clue would help, the position whose empty cells are the places for one.
    pub(super) wants_clue: Option<Position>,
}

impl Miss {
    /// The distance of any puzzle that is too hard, since the work stops before learning by how much.
    const TOO_HARD: f64 = 1.0;

    fn by(distance: f64) -> Self {
        Self {
            distance,
            wants_clue: None,
        }
    }

    fn too_hard(distance: f64, stuck: &Position) -> Self {
        Self {
            distance,
            wants_clue: Some(stuck.clone()),
        }
    }
}

#[derive(Debug)]
enum Target {
    Clues(RangeInclusive<usize>),
    Ladder(Ladder),
    /// Without the clues of any one of these, it has more solutions.
    Needs(Vec<Genre>),
    Minimal,
    Se(RangeInclusive<Rating>),
    Minutes(RangeInclusive<f64>),
}

/// The targets of a request, the cheapest to test first.
#[derive(Debug)]
pub(super) struct Judge(Vec<Target>);

impl Judge {
    /// For one of the [members](Request::members) of a request, which may have at most `most_givens`.
    pub(super) fn new(request: &Request, most_givens: Option<usize>) -> Self {
        let ladder = |chain, grade| Target::Ladder(Ladder::new(request, &chain, grade));
        let own = request.enough().map(|chain| ladder(chain, None));
        let human = request
            .climbs_human()
            .then(|| ladder(strategies::human(), request.grade));
        let clues = most_givens.map(|most| 0..=most);
        let needed = request.needed_genres();
        let thinning_is_enough = request.symmetry == Symmetry::None && request.pattern.is_none();
        let targets = [
            request.clues.clone().or(clues).map(Target::Clues),
            (!needed.is_empty()).then_some(Target::Needs(needed)),
            (request.is_minimal && !thinning_is_enough).then_some(Target::Minimal),
            own,
            human,
            request.se.clone().map(Target::Se),
            request.minutes.clone().map(Target::Minutes),
        ];
        Self(targets.into_iter().flatten().collect())
    }

    pub(super) fn has_no_targets(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn ladder(&self) -> Option<&Ladder> {
        self.0.iter().rev().find_map(|target| match target {
            Target::Ladder(ladder) => Some(ladder),
            _ => None,
        })
    }

    /// How `draft` misses, or `None` as soon as it is known to be further off than `tolerated`.
    pub(super) fn measure(
        &self,
        draft: &Generated,
        tolerated: f64,
        editor: &Editor<'_>,
    ) -> Result<Option<Miss>, Halt> {
        let mut total = Miss::default();
        for target in &self.0 {
            let miss = target.measure(draft, editor)?;
            total.distance += miss.distance;
            total.wants_clue = total.wants_clue.or(miss.wants_clue);
            if total.distance > tolerated {
                return Ok(None);
            }
        }
        Ok(Some(total))
    }
}

impl Target {
    fn measure(&self, draft: &Generated, editor: &Editor<'_>) -> Result<Miss, Halt> {
        let start = Position::from(draft.puzzle.clone());
        match self {
            Self::Clues(range) => Ok(match draft.clues() {
                clues if clues < *range.start() => {
                    Miss::too_hard((range.start() - clues) as f64, &start)
                }
                clues => Miss::by(clues.saturating_sub(*range.end()) as f64),
            }),
            Self::Minimal => {
                let mut spare = 0;
                for clue in draft.puzzle.givens() {
                    spare += u32::from(editor.can_spare(draft, &[clue.cell])?);
                }
                Ok(Miss::by(f64::from(spare) / 2.0))
            }
            Self::Needs(genres) => {
                let mut idle = 0;
                for &genre in genres {
                    idle += u32::from(is_unique_without(genre, draft, editor)?);
                }
                Ok(Miss::by(idle.into()))
            }
            Self::Ladder(ladder) => {
                let driver = Driver::new(&ladder.chain).budget(editor.budget);
                let driver = driver.unique_solution(&draft.solution);
                let miss = miss_on_ladder(&driver.run(&start, Pace::AllAtOnce), ladder)?;
                // Clues are graded by their trace, in which a sum is also bounded, and that can show more.
                let has_clues = !start.rules().clues().iter().all(Clue::is_variant);
                match has_clues && miss.distance == 0.0 {
                    true => miss_on_ladder(driver.trace(&start).run(), ladder),
                    false => Ok(miss),
                }
            }
            Self::Se(range) => miss_on_scale(draft, &start, range, editor.budget),
            Self::Minutes(range) => miss_in_minutes(&start, range, editor.budget),
        }
    }
}

fn is_unique_without(genre: Genre, draft: &Generated, editor: &Editor<'_>) -> Result<bool, Halt> {
    let rules = draft.puzzle.rules().to_builder();
    let rules = rules.retain_clues(|_, clue| !genre.kinds().contains(&clue.kind()));
    let bare = |rules| draft.puzzle.clone().with_rules(rules);
    match rules.build().ok().and_then(bare) {
        Some(bare) => Ok(editor.count(&bare.into(), 2)? == Some(1)),
        None => Ok(false),
    }
}

fn miss_on_ladder(run: &Run, ladder: &Ladder) -> Result<Miss, Halt> {
    let (reached, from) = (run.hardest().unwrap_or_default(), ladder.foot());
    Ok(match run.outcome() {
        Outcome::Halted(halt) => return Err(halt),
        Outcome::Solved if ladder.is_climbed_by(run) => Miss::default(),
        Outcome::Solved => {
            // A puzzle that leans often on its hardest strategy is close to needing the next.
            let slack = 1.0 / (1 + run.uses()[reached]) as f64;
            Miss::by(Miss::TOO_HARD + (from.saturating_sub(reached) as f64 + slack) / 4.0)
        }
        // The wanted strategy fired, so a clue that spares it may be all that is missing.
        _ if reached >= from => Miss::too_hard(Miss::TOO_HARD / 2.0, run.end()),
        _ => Miss::by(Miss::TOO_HARD),
    })
}

fn miss_on_scale(
    draft: &Generated,
    start: &Position,
    range: &RangeInclusive<Rating>,
    budget: &Budget,
) -> Result<Miss, Halt> {
    let rater = Rater::new(&draft.solution).budget(budget);
    match rater.rate_up_to(start, *range.end()) {
        Ok(Some(ratings)) => {
            let short = range.start().tenths().saturating_sub(ratings.er().tenths());
            Ok(Miss::by(f64::from(short) / 2.0))
        }
        Err(Unrated::Halted(halt)) => Err(halt),
        _ => Ok(Miss::too_hard(Miss::TOO_HARD, start)),
    }
}

fn miss_in_minutes(
    start: &Position,
    range: &RangeInclusive<f64>,
    budget: &Budget,
) -> Result<Miss, Halt> {
    /// A tenth too long or too short counts as one step.
    const STEP: f64 = 0.1;
    let engine = Engine::new().with_budget(budget.portion(u64::MAX));
    let minutes = engine.minutes(start);
    budget.check()?;
    let (&shortest, &longest) = (range.start(), range.end());
    Ok(match minutes {
        Ok(minutes) if minutes > longest => Miss::too_hard((1.0 - longest / minutes) / STEP, start),
        Ok(minutes) if minutes < shortest => Miss::by((1.0 - minutes / shortest) / STEP),
        Ok(_) => Miss::default(),
        Err(_) => Miss::by(f64::INFINITY),
    })
}
