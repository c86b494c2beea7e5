//! Joint filling: clues that meet allow less together than each does alone.
//!
//! ```text
//! [13: . * . | . .]      a four-cell 13 is 1237, 1246 or 1345. None holds both 3 and 6,
//!                        so the black dot inside it has no 6
//! ```
//!
//! The solution fills the clues, so a candidate that no joint filling allows is false.

mod search;
mod survivors;
mod teams;
mod telling;

use std::cell::RefCell;

use pencilmark_core::{CellSet, Flow, Grade, Info, Sink, Strategy, View};

use super::worksheet::Worksheets;
use teams::Team;

/// As many empty cells as a person would fill in together.
const MOST_CELLS: usize = 16;

pub(crate) struct JointFilling {
    info: Info,
    are_three: bool,
}

impl JointFilling {
    pub(crate) const OF_TWO: Self = Self {
        info: Info::new("joint-filling", "Joint filling").described(
            "Take two clues that share cells or see each other, or a clue and a house that it \
                lies in. Some ways to fill one leave no way to fill the other. A candidate that \
                no joint filling allows goes.",
        ),
        are_three: false,
    };

    pub(crate) const OF_THREE: Self = Self {
        info: Info::new("three-way-filling", "Three-way filling").described(
            "A joint filling of three clues that meet, or of a house and two of its clues. A \
                candidate goes if a few cases show that they can't all be filled with it.",
        ),
        are_three: true,
    };
}

/// The teams of two and of three, once they have been needed.
type Teams<S> = [RefCell<Option<Vec<Team<S>>>>; 2];

impl<S: CellSet> Strategy<S> for JointFilling {
    fn info(&self) -> Info {
        self.info.graded(Grade::Expert).for_clues(&[])
    }

    fn find(&self, view: &View<'_, S>, sink: &mut Sink<'_>) -> Flow {
        Worksheets::with(view, sink, |sheets, sink| {
            let (grid, teams) = (view.grid(), view.lasting(Teams::<S>::default));
            let mut teams = teams[usize::from(self.are_three)].borrow_mut();
            let teams = teams.get_or_insert_with(|| Team::all(sheets, grid, self.are_three));
            let is_open = |at: &usize| (sheets.all[*at].cells & grid.open()).len() > 1;
            teams.retain(|team| team.clues.iter().all(is_open));
            teams.sort_by_cached_key(|team| (team.cells & grid.open()).len());
            sheets.count(10 * teams.len() as u64);
            for team in teams {
                let is_live = |at: &usize| sheets.live.binary_search(at).is_ok();
                if (team.cells & grid.open()).len() <= MOST_CELLS && team.clues.iter().all(is_live)
                {
                    let refuted = team.refute(view, sheets);
                    sheets.report(sink)?;
                    telling::offer(view, sheets, team, refuted, sink)?;
                }
            }
            Flow::Continue(())
        })
    }
}
