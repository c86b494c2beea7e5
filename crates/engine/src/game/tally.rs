//! The part of a game that undo does not take back, and the score that follows from it.

use std::time::Duration;

use pencilmark_core::{Grade, whole};
use serde::{Deserialize, Serialize};

const POINTS_PER_CELL: u64 = 10;
const MISTAKE_PENALTY: u64 = 25;
const HINT_PENALTY: u64 = 10;
const SECONDS_PER_POINT: u64 = 10;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Tally {
    #[serde(deserialize_with = "whole::one")]
    milliseconds: u64,
    pub(super) paused: bool,
    #[serde(deserialize_with = "whole::one")]
    pub(super) mistakes: u32,
    /// Degrees of hints, over the whole game.
    #[serde(deserialize_with = "whole::one")]
    pub(super) hints: u32,
    /// Degrees given since the position last changed.
    #[serde(deserialize_with = "whole::one")]
    pub(super) hint_degree: u8,
    pub(super) revealed: bool,
}

impl Tally {
    pub(super) fn elapsed(&self) -> Duration {
        Duration::from_millis(self.milliseconds)
    }

    pub(super) fn add_time(&mut self, time: Duration) {
        let milliseconds = u64::try_from(time.as_millis()).unwrap_or(u64::MAX);
        self.milliseconds = self.milliseconds.saturating_add(milliseconds);
    }

    /// Charges for each degree up to `degree` that this position has not had yet.
    pub(super) fn raise_hint_to(&mut self, degree: u8) {
        let added = degree.saturating_sub(self.hint_degree);
        self.hints = self.hints.saturating_add(added.into());
        self.hint_degree += added;
    }

    pub(super) fn score(&self, right_entries: usize, grade: Option<Grade>) -> u64 {
        if self.revealed {
            return 0;
        }
        let earned = POINTS_PER_CELL * weight(grade) * right_entries as u64;
        let lost = MISTAKE_PENALTY * u64::from(self.mistakes)
            + HINT_PENALTY * u64::from(self.hints)
            + self.elapsed().as_secs() / SECONDS_PER_POINT;
        earned.saturating_sub(lost)
    }
}

fn weight(grade: Option<Grade>) -> u64 {
    match grade {
        None | Some(Grade::Easy) => 1,
        Some(Grade::Medium) => 2,
        Some(Grade::Hard) => 3,
        Some(Grade::Expert) => 4,
        Some(_) => 5,
    }
}
