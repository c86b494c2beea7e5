//! Grades as the reader of a book understands them.
//!
//! A grade names the hardest step, and says nothing of how long the easy steps take to find. With
//! as few givens as possible, an easy puzzle looks like an expert one and takes nearly as long.

use pencilmark_core::Grade;

use super::{Genre, Request};

impl Request {
    /// Also asks for as many givens as a reader expects of the [grade](Self::grade) that is set.
    ///
    /// It changes nothing if the request says more about its givens or its difficulty, or if the
    /// rules have clues that take the place of givens.
    pub fn for_readers(self) -> Self {
        let says_more = self.clues.is_some()
            || self.pattern.is_some()
            || self.is_minimal
            || self.hardest.is_some()
            || self.se.is_some()
            || self.minutes.is_some();
        let is_sudoku = |genre: &Genre| matches!(genre, Genre::Jigsaw | Genre::Samurai);
        let has_clues = self.rules.clues().iter().any(|clue| !clue.is_variant())
            || !self.genres.iter().all(is_sudoku);
        if says_more || has_clues {
            return self;
        }
        let board = super::design::board::of(&self.rules, &self.genres).build();
        let board = board.unwrap_or_default();
        let share = |percent: usize| (board.size().cell_count() * percent).div_ceil(100);
        let givens = match (self.grade, board.is_classic()) {
            (Some(Grade::Easy), true) => 36..=42,
            (Some(Grade::Medium), true) => 30..=34,
            (Some(Grade::Hard), true) => 25..=29,
            // Elsewhere a harder grade may need every given gone that can go.
            (Some(Grade::Easy), false) if self.rules.size().side() > 9 => share(55)..=share(62),
            (Some(Grade::Easy), false) => share(42)..=share(50),
            _ => return self,
        };
        self.clues(givens)
    }
}
