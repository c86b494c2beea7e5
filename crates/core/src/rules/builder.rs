use super::keys::Listing;
use super::{Board, Clue, NO_FOG, Outline, Regions, Rules};
use crate::{Cell, Size, SizeError};

/// Enough for a mark on every edge and in every cell of the largest grid.
const MOST_CLUES: usize = 2500;

/// Rules that do not fit together, or do not fit the grid.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct RulesError {
    message: String,
}

impl RulesError {
    /// An error that names the part at fault and says what is wrong with it.
    pub fn new(message: impl Into<String>) -> Self {
        Self {
            message: message.into(),
        }
    }
}

impl From<SizeError> for RulesError {
    fn from(error: SizeError) -> Self {
        Self::new(error.to_string())
    }
}

/// Collects the board and the clues of [`Rules`].
#[derive(Clone, Debug)]
#[must_use]
pub struct RulesBuilder {
    pub(super) outline: Outline,
    /// Those that were asked for by name, which a new shape keeps.
    pub(super) boxes: Option<(usize, usize)>,
    pub(super) clues: Vec<Clue>,
}

impl RulesBuilder {
    pub(super) fn new(size: Size) -> Self {
        Self {
            outline: Outline::with_boxes(size),
            boxes: None,
            clues: Vec::new(),
        }
    }

    /// Replaces the boxes with jigsaw regions: one letter for each cell, in reading order.
    pub fn regions(mut self, letters: &str) -> Self {
        self.outline.regions = Regions::Jigsaw(letters.split_whitespace().collect());
        self
    }

    /// Adds a clue, such as a thermo, a cage or the knight's move.
    pub fn clue(self, clue: Clue) -> Self {
        self.clues([clue])
    }

    /// Adds several clues.
    pub fn clues(mut self, clues: impl IntoIterator<Item = Clue>) -> Self {
        self.clues.extend(clues);
        self
    }

    /// Keeps only the clues that `keeps` accepts. It is given each with its place.
    pub fn retain_clues(mut self, mut keeps: impl FnMut(usize, &Clue) -> bool) -> Self {
        let mut places = 0..;
        self.clues
            .retain(|clue| places.next().is_some_and(|place| keeps(place, clue)));
        self
    }

    /// Checks the parts and puts them together.
    ///
    /// # Errors
    /// Names the region or the clue that does not fit.
    pub fn build(self) -> Result<Rules, RulesError> {
        let count = self.clues.len();
        if count > MOST_CLUES {
            return Err(RulesError::new(format!(
                "there are {count} constraints, and the limit is {MOST_CLUES}"
            )));
        }
        let (spellings, clues): (Vec<_>, Vec<_>) =
            self.clues.into_iter().partition(Clue::states_the_board);
        spellings.iter().try_for_each(Clue::require_counts)?;
        let outline = self.outline.restated(&spellings, self.boxes)?;
        if clues.is_empty() && outline == Outline::with_boxes(Size::CLASSIC) {
            return Ok(Rules::classic());
        }
        let board = Board::new(outline, &clues)?;
        let completed = clues.into_iter().map(|clue| clue.completed(&board));
        let mut clues: Vec<Clue> = completed.collect::<Result<_, _>>()?;

        // Proofs cite a clue by its place, which must be the same once a file is read back.
        clues.sort_by_key(Listing::of);
        clues.dedup_by(|a, b| a.is_variant() && a == b);

        let rules = Rules::new(board, clues, NO_FOG)?;
        require_grid_total(&rules)?;
        Ok(rules)
    }
}

/// The commonest slip in copying a killer.
fn require_grid_total(rules: &Rules) -> Result<(), RulesError> {
    let cages = || rules.clues().iter().filter(|own| own.cage_sum().is_some());
    let mut covered: Vec<Cell> = cages().flat_map(Clue::cells).copied().collect();
    covered.sort_unstable();

    let size = rules.size();
    let grid_total = size.side() as u32 * size.house_total();
    let cage_total: u32 = cages().filter_map(Clue::cage_sum).sum();
    if rules.board().is_square() && covered.into_iter().eq(size.cells()) && cage_total != grid_total
    {
        return Err(RulesError::new(format!(
            "the cages cover the grid and add up to {cage_total}, but a full grid adds up to {grid_total}"
        )));
    }
    Ok(())
}
