//! The search: every lane runs a depth-first search of its own, and all are swept together.
//!
//! A lane that runs out of work takes the next puzzle. When there is none, it takes over
//! a board that another lane has put aside, so even a single puzzle fills the vector.

use std::iter;
use std::ops::ControlFlow;

use super::board::Bitboard;
use super::guess;
use super::kernel::{Kernel, Visit};
use super::lanes::{LANES, LaneSet, Lanes};
use super::stacks::Stacks;

/// About a thousand guesses.
const SWEEPS_BETWEEN_POLLS: u32 = 256;

/// Shows `visit` the solutions of one board until it breaks. Returns false if `interrupted` ended the search.
///
/// Most searches are over before they could fill the lanes, so a dive goes first.
pub(super) fn one(
    kernel: Kernel,
    board: &Bitboard,
    visit: Visit<'_>,
    interrupted: &mut dyn FnMut() -> bool,
) -> bool {
    let rest = kernel.dive(board, visit);
    if rest.is_empty() {
        return true;
    }
    let mut search = Progress::default();
    for board in rest {
        *search.stacks.push(0) = board;
    }
    search.resume(0, 0);
    search.busy.insert(0);
    search.run(
        kernel,
        iter::empty(),
        |_, solution| visit(solution),
        interrupted,
    )
}

/// Searches `puzzles`, and shows `visit` each solution with its puzzle's index. Breaking ends the
/// search of that puzzle.
pub(super) fn each(
    kernel: Kernel,
    puzzles: impl Iterator<Item = Bitboard>,
    visit: impl FnMut(usize, &Bitboard) -> ControlFlow<()>,
) {
    Progress::default().run(kernel, puzzles, visit, &mut || false);
}

#[derive(Default)]
struct Progress {
    lanes: Lanes,
    stacks: Stacks,
    /// The puzzle that each busy lane is working on.
    puzzles: [usize; LANES],
    busy: LaneSet,
    /// The lanes that have given or taken over a board.
    sharing: LaneSet,
}

impl Progress {
    fn run(
        &mut self,
        kernel: Kernel,
        puzzles: impl Iterator<Item = Bitboard>,
        mut visit: impl FnMut(usize, &Bitboard) -> ControlFlow<()>,
        interrupted: &mut dyn FnMut() -> bool,
    ) -> bool {
        let mut waiting = puzzles.enumerate();
        loop {
            for _ in 0..SWEEPS_BETWEEN_POLLS {
                for (lane, (puzzle, board)) in (!self.busy).zip(&mut waiting) {
                    self.lanes.set(lane, &board);
                    self.puzzles[lane] = puzzle;
                    self.busy.insert(lane);
                }
                self.share_work();
                if self.busy.is_empty() {
                    return true;
                }
                self.step(kernel, &mut visit);
            }
            if interrupted() {
                return false;
            }
        }
    }

    fn step(
        &mut self,
        kernel: Kernel,
        visit: &mut impl FnMut(usize, &Bitboard) -> ControlFlow<()>,
    ) {
        let verdicts = kernel.sweep(&mut self.lanes, self.busy);
        for lane in verdicts.solved {
            let puzzle = self.puzzles[lane];
            if self.busy.contains(lane) && visit(puzzle, &self.lanes.get(lane)).is_break() {
                self.abandon(lane);
            }
        }
        let finished = verdicts.solved | verdicts.failed;
        self.busy = self.busy & (!finished | self.stacks.occupied());
        for lane in finished & self.busy {
            self.resume(lane, lane);
        }
        for lane in verdicts.stuck & self.busy {
            guess::split(&mut self.lanes, lane, self.stacks.push(lane));
        }
    }

    /// Moves the top of `owner`'s stack into `lane`.
    #[inline(always)]
    fn resume(&mut self, lane: usize, owner: usize) {
        self.lanes.set(lane, self.stacks.pop(owner));
    }

    fn share_work(&mut self) {
        for (lane, owner) in (!self.busy).zip(self.stacks.occupied()) {
            self.resume(lane, owner);
            self.puzzles[lane] = self.puzzles[owner];
            self.sharing.insert(lane);
            self.sharing.insert(owner);
            self.busy.insert(lane);
        }
    }

    /// Stops work on the puzzle that is in `lane`.
    #[inline(always)]
    fn abandon(&mut self, lane: usize) {
        let puzzle = self.puzzles[lane];
        for lane in self.sharing | LaneSet::range(lane, 1) {
            if self.puzzles[lane] == puzzle {
                self.busy.remove(lane);
                self.stacks.clear(lane);
            }
        }
    }
}
