//! The minutes of a variant: how long an expert's filmed solve runs, talk included.
//!
//! Its time goes on reasoning and not on looking for singles, so the measures come from its story.

use pencilmark_core::Step;

use super::{Workload, effort};
use crate::engine::{is_routine, words};
use crate::strategy_info;

/// For each term, as `examples/fit_minutes` prints them.
const SECONDS: [f64; 3] = [1144.85, 9.08, 134.42];

impl Workload {
    /// `story` is that of the `human` chain.
    pub(in crate::rating) fn of_story(story: &[Step]) -> Self {
        let routine = story.iter().filter(|step| is_routine(step));
        let others = story.iter().filter(|step| !is_routine(step));
        let infos = others.filter_map(|step| strategy_info(step.strategy()).ok());
        let amounts = [
            ("filming", f64::from(!story.is_empty())),
            (
                "bookkeeping",
                (routine.map(words).sum::<usize>() as f64).sqrt(),
            ),
            (
                "reasoning",
                f64::from(infos.map(effort).sum::<u32>()).sqrt(),
            ),
        ];
        Self::new(amounts, SECONDS)
    }
}
