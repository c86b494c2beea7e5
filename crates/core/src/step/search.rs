use serde::{Deserialize, Serialize};

use crate::Candidate;

/// One move of a backtracking search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "action", rename_all = "kebab-case")]
pub enum Move {
    /// A digit was tried.
    Guess(Candidate),
    /// A guess was taken back.
    Retreat(Candidate),
}

/// What a backtracking step tried: how many guesses and retreats, and the first thousand moves.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Search {
    guesses: u64,
    retreats: u64,
    moves: Vec<Move>,
}

impl Search {
    const MOVES_KEPT: usize = 1000;

    /// A search that has not begun.
    pub fn new() -> Self {
        Self::default()
    }

    /// Notes the next move.
    pub fn record(&mut self, next: Move) {
        match next {
            Move::Guess(_) => self.guesses += 1,
            Move::Retreat(_) => self.retreats += 1,
        }
        if self.moves.len() < Self::MOVES_KEPT {
            self.moves.push(next);
        }
    }

    /// How many digits were tried.
    pub fn guesses(&self) -> u64 {
        self.guesses
    }

    /// How many were taken back.
    pub fn retreats(&self) -> u64 {
        self.retreats
    }

    /// The moves in order, up to a thousand.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }
}
