//! How hard a puzzle is.
//!
//! A scale that the request names gets all the work that it needs. Otherwise each gets a fixed amount,
//! which is counted and not timed, so that the record is the same on any machine.

mod keys;
mod summary;

use pencilmark_core::{Grade, Halt, Info, Outcome, Position, Step};
use pencilmark_engine::rating::{Grading, Key, Profile, Scale, Scores, Workload};
use pencilmark_engine::{Engine, Error, Status, chains};
use pencilmark_formats::Entry;
use serde::Serialize;
use strum::VariantArray;

pub(crate) use self::keys::RatingKeys;
pub use self::summary::Summary;
use crate::{Fault, Finding, Job};

/// About seven seconds.
const WORK_FOR_A_SCALE: u64 = 700_000_000;
/// About three.
const WORK_FOR_SE: u64 = 300_000_000;
/// About one.
const WORK_FOR_A_BOUND: u64 = 100_000_000;

const TOO_LONG: &str =
    "takes more than a few seconds; --scale grade,se,time works it out however long it takes";

/// Rates a puzzle from its givens, whatever progress it came with.
#[derive(Clone, Debug)]
pub struct Rate {
    /// What to work out.
    pub keys: Vec<Key>,
    /// Whether each scale gets all the work that it needs.
    pub is_patient: bool,
    /// Whether to find the [`solve`](Rated::solve) too.
    pub with_reasons: bool,
}

/// The answer to [`Rate`].
#[derive(Clone, Debug, Default, Serialize)]
#[serde(into = "RatingKeys")]
pub struct Rated {
    keys: Vec<Key>,
    /// What was found.
    pub scores: Scores,
    /// The steps behind the grade, and how hard each is.
    pub solve: Option<(Vec<Step>, Profile)>,
}

impl Rate {
    /// Works out these scales patiently. With none, it tries all but the depth.
    pub fn new(scales: &[Scale], with_required: bool) -> Self {
        let is_chosen = |scale| match scales {
            [] => scale != Scale::Depth,
            named => named.contains(&scale),
        };
        let is_wanted = |key: &Key| key.scale().map_or(with_required, is_chosen);
        Self {
            keys: Key::VARIANTS.iter().copied().filter(is_wanted).collect(),
            is_patient: !scales.is_empty(),
            with_reasons: false,
        }
    }

    /// Whether it asks for any key of `scale`.
    pub fn has(&self, scale: Scale) -> bool {
        scale.is_among(&self.keys)
    }

    /// A grade is `search` only once every other strategy has had its full say.
    fn scores(&self, start: &Position, engine: &Engine, se_work: u64) -> Result<Scores, Error> {
        let scores = Scores::of(engine, start, &self.keys, se_work)?;
        if !scores.grading.iter().any(Grading::is_hurried) {
            return Ok(scores);
        }
        let thorough = engine.budget().portion(u64::MAX).thorough();
        Scores::of(
            &engine.clone().with_budget(thorough),
            start,
            &self.keys,
            se_work,
        )
    }

    /// Rates with `work` for each scale, and `se_work` for the Explainer's.
    fn within(
        &self,
        (work, se_work): (u64, u64),
        start: &Position,
        unlimited: &Engine,
    ) -> Result<Finding<Rated>, Fault> {
        let engine = &limited(unlimited.clone(), work);
        let is_cut_short = |halt| halt == Halt::OutOfWork && !self.is_patient;
        let scores = match self.scores(start, engine, se_work) {
            Err(Error::Halted(halt)) if is_cut_short(halt) => return Err(ungraded(start, engine)),
            scores => scores?,
        };
        let mut found = Finding::of(self.blank());
        if scores.grading.iter().any(|grading| !grading.is_solved()) {
            let cause = match start.is_in_fog() {
                true => "these strategies can't finish the puzzle from what the fog uncovers",
                false => "these strategies can't finish the puzzle",
            };
            found.fault = Some(Fault::new(Status::Stuck, cause));
        }
        let is_out_of_scale = match start.rules() {
            rules if !Workload::is_known_for(rules) && self.has(Scale::Time) => true,
            rules => !rules.is_classic() && (self.has(Scale::Se) || self.has(Scale::Depth)),
        };
        if self.is_patient && is_out_of_scale {
            found.notes.push(Error::NotClassic.to_string());
        }
        match scores.halt {
            Some(halt) if is_cut_short(halt) => found.notes.push(format!("the rest {TOO_LONG}")),
            Some(halt) => found.fault = Some(Error::from(halt).into()),
            None => {}
        }
        // The ratings stand even if the work runs out on their illustration.
        if self.with_reasons
            && self.has(Scale::Grade)
            && found.fault.is_none()
            && let Some(steps) = scores.story.clone().or_else(|| whole_solve(engine, start))
        {
            let profile = Profile::of(start, &steps, engine.chain());
            found.answer.solve = Some((steps, profile));
        }
        found.answer.scores = scores;
        Ok(found)
    }
}

impl Job for Rate {
    type Answer = Rated;

    fn work(&self, entry: &Entry, engine: &Engine) -> Result<Finding<Rated>, Fault> {
        let work = match self.is_patient {
            true => (u64::MAX, u64::MAX),
            false => (WORK_FOR_A_SCALE, WORK_FOR_SE),
        };
        self.within(work, &entry.puzzle().clone().into(), engine)
    }

    fn blank(&self) -> Rated {
        Rated {
            keys: self.keys.clone(),
            ..Rated::default()
        }
    }
}

fn whole_solve(engine: &Engine, start: &Position) -> Option<Vec<Step>> {
    let trace = engine.explain(start).ok()?;
    (trace.outcome() == Outcome::Solved).then(|| trace.into_steps())
}

fn limited(engine: Engine, work: u64) -> Engine {
    let budget = engine.budget().portion(work);
    engine.with_budget(budget)
}

/// Says what little is known of a puzzle whose grade took too much work.
fn ungraded(start: &Position, engine: &Engine) -> Fault {
    let chain = chains::up_to(engine.chain(), Grade::Expert);
    let engine = engine
        .clone()
        .with_chain(chain)
        .with_budget(engine.budget().portion(WORK_FOR_A_BOUND).thorough());
    let is_expert = |info: &Info| info.grade() == Some(Grade::Expert);
    let (is_whole, grading) = (engine.chain().infos().any(is_expert), engine.grade(start));
    let known = match is_whole && grading.is_ok_and(|grading| !grading.is_solved()) {
        true => "it has one solution and is harder than expert, but ",
        false => "",
    };
    Fault::new(Status::Timeout, format!("{known}its grade {TOO_LONG}"))
}

#[cfg(test)]
mod tests {
    use pencilmark_core::{Budget, Puzzle};

    use super::*;

    const HARD: &str =
        ".78..219.1..4...8.96....2.......37......2..4.32.8..96.....64......9.83.....37....";

    const EXTREME: &str =
        ".89.1...25..8.3...7..5...8..6....4..9.......6..4....3..7...5..9...6.2..86...3.54.";

    fn rate(work: (u64, u64), engine: &Engine) -> Result<Finding<Rated>, Fault> {
        let start = HARD.parse::<Puzzle>().unwrap().into();
        Rate::new(&[], false).within(work, &start, engine)
    }

    #[test]
    fn a_scale_that_runs_out_of_work_is_left_out_with_a_note() {
        let found = rate((u64::MAX, 100), &Engine::new()).unwrap();
        let scores = found.answer.scores;
        assert!(found.fault.is_none() && scores.ratings.is_none());
        assert_eq!(scores.text(Key::Grade).as_deref(), Some("hard"));
        assert_eq!(found.notes, [format!("the rest {TOO_LONG}")]);
    }

    #[test]
    fn a_grade_that_runs_out_of_work_is_no_answer() {
        let fault = format!("{:?}", rate((1, 1), &Engine::new()).unwrap_err());
        assert!(fault.contains("Timeout") && fault.contains("its grade"));
    }

    #[test]
    fn a_clock_never_blanks_a_rating_in_a_good_record() {
        use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

        let entry = pencilmark_formats::parse(EXTREME).unwrap();
        let mut statuses = Vec::new();
        for looks_allowed in [0, 1, 2, 4, 8, u32::MAX] {
            let looks = AtomicU32::new(0);
            let is_late = move || looks.fetch_add(1, Relaxed) >= looks_allowed;
            let engine = Engine::new().with_budget(Budget::unlimited().cancelled_when(is_late));
            let record = Rate::new(&[], false).run(Ok(&entry), &engine);
            let is_whole = record.answer.scores.ratings.is_some();
            assert_eq!(record.heading.status == Status::Ok, is_whole);
            statuses.push(record.heading.status);
        }
        assert!(statuses.contains(&Status::Timeout) && statuses.contains(&Status::Ok));
    }
}
