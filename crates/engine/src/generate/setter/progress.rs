//! How far the strategies get with a draft.

use pencilmark_core::{Driver, Halt, Outcome, Pace, Position};

use super::{Editor, Generated, Setter};

pub(super) enum Progress {
    Solved,
    /// With the work that it took.
    TooEasy(u64),
    /// Where the guide stopped.
    Stuck(Position),
}

impl Setter<'_> {
    pub(super) fn solve(&self, made: &Generated, editor: &Editor<'_>) -> Result<Progress, Halt> {
        match self.follow_guide(made, editor)? {
            Progress::Stuck(end) => self.finish(made, end, editor),
            solved => Ok(solved),
        }
    }

    /// How `made` fares, if it leaves the guide with fewer candidates than `rival` has.
    pub(super) fn further_than(
        &self,
        made: &Generated,
        rival: &Position,
        editor: &Editor<'_>,
    ) -> Result<Option<Progress>, Halt> {
        Ok(match self.follow_guide(made, editor)? {
            Progress::Stuck(end) if candidates_left(&end) >= candidates_left(rival) => None,
            Progress::Stuck(end) => Some(self.finish(made, end, editor)?),
            solved => Some(solved),
        })
    }

    fn follow_guide(&self, made: &Generated, editor: &Editor<'_>) -> Result<Progress, Halt> {
        let start = Position::from(made.puzzle.clone());
        self.run(Driver::new(&self.guide), &start, editor)
    }

    /// Goes on from where the guide stuck. The slower tiers are tried only on a draft with one solution.
    fn finish(
        &self,
        made: &Generated,
        end: Position,
        editor: &Editor<'_>,
    ) -> Result<Progress, Halt> {
        let chain = &self.ladder.chain;
        if self.guide.len() == chain.len() || editor.count(&end, 2)? != Some(1) {
            return Ok(Progress::Stuck(end));
        }
        let driver = Driver::new(chain).unique_solution(&made.solution);
        Ok(match self.run(driver, &end, editor)? {
            Progress::Stuck(_) => Progress::Stuck(end),
            solved => solved,
        })
    }

    pub(super) fn run(
        &self,
        driver: Driver<'_>,
        start: &Position,
        editor: &Editor<'_>,
    ) -> Result<Progress, Halt> {
        let before = editor.budget.spent();
        let run = driver.budget(editor.budget).run(start, Pace::AllAtOnce);
        match run.outcome() {
            Outcome::Halted(halt) => Err(halt),
            Outcome::Solved if self.ladder.is_climbed_by(&run) => Ok(Progress::Solved),
            Outcome::Solved => Ok(Progress::TooEasy(editor.budget.spent() - before)),
            _ => Ok(Progress::Stuck(run.end().clone())),
        }
    }
}

fn candidates_left(position: &Position) -> usize {
    let cells = position.size().cells();
    cells.map(|cell| position.candidates(cell).len()).sum()
}
