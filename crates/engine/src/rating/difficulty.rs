//! One order of difficulty for all puzzles, such as a book follows.

use pencilmark_core::{Grade, Position};

use crate::{Engine, Error};

/// Where a puzzle stands among others: by its grade, and within that by the time that it takes.
///
/// Classic puzzles go by their [minutes](Engine::minutes). For any other, the steps of its solution
/// are counted, each tier for twice as much as the one below.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Difficulty {
    /// Puts a puzzle that the chain can't grade last.
    is_ungraded: bool,
    /// As [`Grading::grade`](super::Grading::grade) gives it.
    pub grade: Option<Grade>,
    milliseconds: u64,
}

/// About what a single takes in the model of minutes, so that the two measures can be mixed.
const MILLISECONDS_FOR_A_SINGLE: u64 = 7_000;

impl Engine {
    /// The key by which to sort puzzles from easy to hard.
    ///
    /// # Errors
    /// As for [`grade`](Self::grade).
    pub fn difficulty(&self, position: &Position) -> Result<Difficulty, Error> {
        let grading = self.grade(position)?;
        let milliseconds = if position.rules().is_classic() {
            (self.minutes(position)? * 60_000.0) as u64
        } else {
            let tier = |grade| {
                Grade::ALL
                    .iter()
                    .filter(|&&lower| Some(lower) < grade)
                    .count()
            };
            let uses = grading.strategies();
            let singles = uses.map(|(info, count)| count << tier(info.grade()));
            singles.sum::<u64>() * MILLISECONDS_FOR_A_SINGLE
        };
        Ok(Difficulty {
            is_ungraded: grading.grade().is_none(),
            grade: grading.grade(),
            milliseconds,
        })
    }
}
