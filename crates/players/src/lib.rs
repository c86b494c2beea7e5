//! Simulated players, who keep no pencil marks and take whichever move catches the eye.

mod lottery;
mod sight;

use std::array::from_fn;
use std::fmt;

use pencilmark_core::{Position, Solution};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use lottery::{Group, Lottery, PLAYERS};
pub use sight::Places;
use sight::{Grids, Sight};

/// A decoy that fools nobody costs less to look at again than to drop at once.
const TURNS_UNTIL_TIDY: usize = 5;

/// Some players on one classic 9×9 puzzle. Their choices are random, but the same on every run.
pub struct Players {
    grids: Grids,
    sight: Sight,
    random: ChaCha8Rng,
}

impl Players {
    /// They start at `position`, which must agree with `solution`.
    pub fn new(position: &Position, solution: &Solution) -> Self {
        let grids = Grids::new(position, solution);
        let sight = Sight::new(&grids);
        Self {
            grids,
            sight,
            random: ChaCha8Rng::seed_from_u64(0),
        }
    }

    /// The cells left to fill. Between calls, all players have the same grid.
    pub fn empty_cells(&self) -> usize {
        self.grids.open_cells()
    }

    /// Whether they can go on without reasoning.
    pub fn see_a_move(&mut self) -> bool {
        !self.sight.look(&mut self.grids).is_empty()
    }

    /// Crosses candidates off, and returns whether that was news.
    pub fn rule_out(&mut self, gone: &Places) -> bool {
        self.grids.rule_out(gone)
    }

    /// Plays until no move shows, and returns the mean searching that it took.
    pub fn fill_what_shows(&mut self) -> f64 {
        let (empty_cells, stalled) = (self.empty_cells(), self.next_stall());
        let turns = empty_cells - stalled.open_cells();
        // Each player has a run of numbers: one for each move, and one for the look that finds none.
        let mut chances = vec![0; PLAYERS * (turns + 1)];
        self.random.fill(&mut chances[..]);

        let mut searching = 0.0;
        for turn in 0..turns {
            let lottery = Lottery::among(self.sight.look(&mut self.grids));
            searching += (empty_cells - turn) as f64 * lottery.strain();
            let chances = from_fn(|player| chances[player * (turns + 1) + turn]);
            for (cell, players) in lottery.draw(chances) {
                self.grids.fill(cell, players);
            }
            if turn % TURNS_UNTIL_TIDY == 0 {
                self.sight.tidy(&mut self.grids);
            }
        }
        self.grids = stalled;
        searching
    }

    /// In whatever order they take the moves, all players stall at the same place.
    fn next_stall(&mut self) -> Grids {
        let mut grids = self.grids.clone();
        while let moves @ [_, ..] = self.sight.look(&mut grids) {
            for open in moves {
                grids.fill(open.cell, Group::MAX);
            }
            self.sight.tidy(&mut grids);
        }
        self.sight.tidy(&mut grids);
        grids
    }
}

impl fmt::Debug for Players {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Players({} empty cells)", self.empty_cells())
    }
}
