//! The reasoning that gets a stalled player moving again.

use std::vec;

use pencilmark_core::{
    Budget, Candidate, Cell, CellSet, Chain, Digit, DigitSet, Effects, Grade, Halt, Observer,
    Outcome, Pace, Position, Puzzle, Size, Solution,
};
use pencilmark_players::{Places, Players};

use super::effort;
use crate::Engine;

/// What one use of a strategy rules out.
struct Pass {
    effort: u32,
    ruled_out: Places,
}

/// The passes with which the `human` chain solves the puzzle, handed out as they are needed.
pub(in crate::rating) struct Reasoning {
    passes: vec::IntoIter<Pass>,
    effort: u32,
}

impl Reasoning {
    pub(super) fn of(
        position: &Position,
        solution: &Solution,
        budget: &Budget,
    ) -> Result<Self, Halt> {
        // The chain may break ties by digit, so it gets the digits under names that no relabelling changes.
        let names = Names::by_first_row(solution);
        let (position, solution) = (names.position(position), names.solution(solution));
        let engine = Engine::new();
        let mut recorder = Recorder {
            names,
            ..Recorder::new(engine.chain())
        };
        let driver = engine.driver(budget).unique_solution(&solution);
        let run = driver.run_observed(&position, Pace::AllAtOnce, &mut recorder);
        match run.outcome() {
            Outcome::Halted(halt) => Err(halt),
            _ => Ok(recorder.into_reasoning()),
        }
    }

    /// Reasons until the players see a move, and returns whether it came to that.
    pub(super) fn free(&mut self, players: &mut Players) -> bool {
        self.passes.any(|pass| {
            let is_news = players.rule_out(&pass.ruled_out);
            if is_news {
                self.effort += pass.effort;
            }
            is_news && players.see_a_move()
        })
    }

    /// The effort spent so far.
    pub(super) fn effort(&self) -> u32 {
        self.effort
    }
}

pub(super) struct Recorder<'a> {
    chain: &'a Chain,
    names: Names,
    passes: Vec<Pass>,
}

impl<'a> Recorder<'a> {
    pub(super) fn new(chain: &'a Chain) -> Self {
        Self {
            chain,
            names: Names(std::array::from_fn(Digit::from_index)),
            passes: Vec::new(),
        }
    }

    pub(super) fn into_reasoning(self) -> Reasoning {
        Reasoning {
            passes: self.passes.into_iter(),
            effort: 0,
        }
    }
}

impl Observer for Recorder<'_> {
    fn after_scan(&mut self, strategy: usize, found: &Effects) {
        // The player finds singles unaided.
        let info = self.chain.info(strategy).filter(|_| !found.is_empty());
        let Some(info) = info.filter(|info| info.grade() > Some(Grade::Easy)) else {
            return;
        };
        let displaced = found.placements().iter().flat_map(|placed| {
            let others = Size::CLASSIC.digits().without(placed.digit).iter();
            others.map(|digit| Candidate::new(placed.cell, digit))
        });
        let ruled_out = found.eliminations().iter().copied().chain(displaced);

        // One scan of nets can clear the whole grid, where a person would earn each elimination.
        let is_laborious = info.grade() >= Some(Grade::Extreme);
        for (at, gone) in ruled_out.enumerate() {
            if at == 0 || is_laborious {
                self.passes.push(Pass {
                    effort: effort(info),
                    ruled_out: Places::default(),
                });
            }
            let pass = self.passes.last_mut().expect("a pass has been started");
            pass.ruled_out[self.names.old(gone.digit).index()].insert(gone.cell);
        }
    }
}

/// A renaming of the digits, as the old digit behind each new one.
#[derive(Clone, Copy)]
struct Names([Digit; 9]);

impl Names {
    /// The names under which the solution's first row reads 1 to 9.
    fn by_first_row(solution: &Solution) -> Self {
        Self(std::array::from_fn(|column| {
            solution.digit(Cell::new(0, column))
        }))
    }

    fn old(self, new: Digit) -> Digit {
        self.0[new.index()]
    }

    fn renamed(self, old: Digit) -> Digit {
        let index = self.0.iter().position(|&digit| digit == old);
        Digit::from_index(index.expect("a row of a solution has every digit"))
    }

    fn solution(self, old: &Solution) -> Solution {
        let digits = Size::CLASSIC
            .cells()
            .map(|cell| self.renamed(old.digit(cell)));
        Solution::new(Size::CLASSIC, digits).expect("there is a digit for every cell")
    }

    fn position(self, old: &Position) -> Position {
        let cells = Size::CLASSIC.cells();
        let rename_all = |digits: DigitSet| digits.iter().map(|digit| self.renamed(digit));
        let given = |cell| old.puzzle().given(cell).map(|digit| self.renamed(digit));
        let mut puzzle = Puzzle::new(old.rules().clone(), cells.clone().map(given));
        for cell in cells.clone() {
            puzzle.restrict(cell, rename_all(old.puzzle().allowed(cell)).collect());
        }
        let mut position = Position::from(puzzle);
        for cell in cells {
            match old.digit(cell) {
                Some(digit) => position.place(cell, self.renamed(digit)),
                None => position.restrict(cell, rename_all(old.candidates(cell)).collect()),
            }
        }
        position
    }
}
