//! One inference: what a cell, a house or a clue says by itself, on a grid that is being tried out.

mod classes;
mod subsets;

use pencilmark_core::{Cell, CellSet, Digit, DigitSet, Grid, House};

pub(super) use classes::Classes;

use super::worksheet::Worksheets;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Inference {
    /// A cell with one candidate, or none.
    Single(Cell),
    /// The places of a digit in a house: one, or a few that some cell sees, or none.
    Places(House, Digit),
    /// The cells of a house that can only hold these digits use them up, or are too many.
    Subset(House, DigitSet),
    /// All that the worksheet at this place rules out.
    Clue(usize),
}

impl Inference {
    /// Whether, as a dead end, it is only a cell or a house with nothing left.
    pub(super) fn is_bare(self) -> bool {
        matches!(self, Self::Single(_) | Self::Places(..))
    }
}

/// What an inference does to one cell.
#[derive(Clone, Copy, Debug)]
pub(super) struct Change<S> {
    pub(super) cell: Cell,
    pub(super) kept: DigitSet,
    /// If the cell loses a digit because it sees all the homes of that digit, they.
    pub(super) homes: Option<S>,
}

impl<S: CellSet> Change<S> {
    pub(super) fn keeping(cell: Cell, kept: DigitSet) -> Self {
        Self {
            cell,
            kept,
            homes: None,
        }
    }

    fn locking(grid: &Grid<'_, S>, digit: Digit, homes: S, cell: Cell) -> Self {
        let kept = grid.candidates(cell).without(digit);
        Self {
            cell,
            kept,
            homes: Some(homes),
        }
    }

    /// Takes out the other candidates, and places nothing.
    pub(super) fn narrow(self, grid: &mut Grid<'_, S>) {
        for digit in grid.candidates(self.cell) - self.kept {
            grid.eliminate(self.cell, digit);
        }
    }
}

/// An inference found that the grid can't be filled.
#[derive(Clone, Copy, Debug)]
pub(super) struct DeadEnd;

/// What inferences may be drawn from.
pub(super) struct Reasoner<'a, S> {
    pub(super) sheets: &'a Worksheets<S>,
    /// Places in `sheets`.
    pub(super) clues: &'a [usize],
    pub(super) houses: &'a [House],
    /// The cells that may change.
    pub(super) cells: S,
    /// If it speaks only of classes of digits, they.
    pub(super) classes: Option<&'a Classes>,
}

impl<'a, S: CellSet> Reasoner<'a, S> {
    pub(super) fn everywhere(sheets: &'a Worksheets<S>, grid: &Grid<'a, S>) -> Self {
        Self {
            sheets,
            clues: &sheets.live,
            houses: grid.geometry().houses(),
            cells: grid.open(),
            classes: None,
        }
    }

    /// The inferences that may have news, now that `before` has become `grid`. The plainest come first.
    pub(super) fn prompted(&self, before: &Grid<'_, S>, grid: &Grid<'_, S>) -> Vec<Inference> {
        let (geometry, digits) = (grid.geometry(), grid.size().digits());
        let lost = |digit| (before.places(digit) - grid.places(digit)) & self.cells;
        let changed = digits.iter().fold(S::EMPTY, |all, digit| all | lost(digit));
        let mut prompted = Vec::with_capacity(32);
        let most_left = usize::from(self.classes.is_none());
        let singles = (changed & grid.open()).iter();
        let singles = singles.filter(|&cell| grid.candidates(cell).len() <= most_left);
        prompted.extend(singles.map(Inference::Single));
        let is_touched = |at: &&usize| self.sheets.all[**at].cells.intersects(changed);
        prompted.extend(
            self.clues
                .iter()
                .filter(is_touched)
                .map(|&at| Inference::Clue(at)),
        );
        let houses = self.houses.iter().copied();
        let houses = houses.filter(|&house| geometry.cells(house).intersects(changed));
        for digit in digits.iter().filter(|_| self.classes.is_none()) {
            let lost = lost(digit);
            for house in houses.clone().take_while(|_| !lost.is_empty()) {
                let cells = geometry.cells(house);
                if cells.intersects(lost) && !cells.intersects(grid.filled(digit)) {
                    prompted.push(Inference::Places(house, digit));
                }
            }
        }
        for house in houses {
            let mut prompt = |digits| prompted.push(Inference::Subset(house, digits));
            match self.classes {
                Some(classes) => classes.counted().for_each(prompt),
                None => subsets::each_tight_set(grid, house, &mut prompt),
            }
            self.sheets.count(30);
        }
        prompted
    }

    /// Adds what `inference` changes on `grid` to `changes`.
    pub(super) fn draw(
        &self,
        inference: Inference,
        grid: &Grid<'_, S>,
        changes: &mut Vec<Change<S>>,
    ) -> Result<(), DeadEnd> {
        self.sheets.count(5);
        match inference {
            Inference::Single(cell) if grid.open().contains(cell) => match grid.candidates(cell) {
                DigitSet::EMPTY => return Err(DeadEnd),
                left if left.len() == 1 => changes.push(Change::keeping(cell, left)),
                _ => {}
            },
            Inference::Single(_) => {}
            Inference::Places(house, digit) => self.draw_places(house, digit, grid, changes)?,
            Inference::Subset(house, digits) => {
                let (inside, free) = confined(grid, house, digits);
                if inside.len() > free.len() {
                    return Err(DeadEnd);
                }
                let others = (grid.geometry().cells(house) & grid.open()) - inside;
                for cell in others.iter().filter(|_| inside.len() == free.len()) {
                    if grid.candidates(cell).intersects(digits) {
                        changes.push(Change::keeping(cell, grid.candidates(cell) - digits));
                    }
                }
            }
            Inference::Clue(at) => self.draw_clue(at, grid, changes)?,
        }
        Ok(())
    }

    fn draw_places(
        &self,
        house: House,
        digit: Digit,
        grid: &Grid<'_, S>,
        changes: &mut Vec<Change<S>>,
    ) -> Result<(), DeadEnd> {
        let (geometry, homes) = (grid.geometry(), grid.places_in(house, digit));
        if let Some(home) = homes.single() {
            changes.push(Change::keeping(home, DigitSet::of(digit)));
        } else if !homes.is_empty() {
            let losers = geometry.common_peers(homes) & grid.places(digit) & self.cells;
            changes.extend(
                losers
                    .iter()
                    .map(|cell| Change::locking(grid, digit, homes, cell)),
            );
        } else if !geometry.cells(house).intersects(grid.filled(digit)) {
            return Err(DeadEnd);
        }
        Ok(())
    }

    fn draw_clue(
        &self,
        at: usize,
        grid: &Grid<'_, S>,
        changes: &mut Vec<Change<S>>,
    ) -> Result<(), DeadEnd> {
        let (sheet, mut work) = (&self.sheets.all[at], 0);
        let outside = self.classes.map_or(self.cells, |_| S::EMPTY);
        let kept = sheet.narrow(grid, outside, &mut work, |digit, homes, cell| {
            changes.push(Change::locking(grid, digit, homes, cell));
        });
        self.sheets.count(work);
        for (&cell, kept) in sheet.part.cells.iter().zip(kept.ok_or(DeadEnd)?) {
            let candidates = grid.candidates(cell);
            let kept = candidates & self.classes.map_or(kept, |classes| classes.around(kept));
            if kept != candidates || (kept.len() == 1 && self.classes.is_none()) {
                changes.push(Change::keeping(cell, kept));
            }
        }
        Ok(())
    }

    /// A cell that is left with one digit gets it, unless only its class is of interest.
    pub(super) fn apply(&self, change: Change<S>, grid: &mut Grid<'_, S>) {
        let left = change.kept.single().filter(|_| self.classes.is_none());
        match left.filter(|&digit| grid.candidates(change.cell).contains(digit)) {
            Some(digit) => grid.place(change.cell, digit),
            None => change.narrow(grid),
        }
    }

    /// Draws `inference`, and makes its changes.
    pub(super) fn follow(
        &self,
        inference: Inference,
        grid: &mut Grid<'_, S>,
    ) -> Result<(), DeadEnd> {
        let mut changes = Vec::new();
        self.draw(inference, grid, &mut changes)?;
        changes
            .into_iter()
            .for_each(|change| self.apply(change, grid));
        Ok(())
    }
}

/// The empty cells of `house` that can only hold `digits`, and those of `digits` that it still needs.
pub(super) fn confined<S: CellSet>(
    grid: &Grid<'_, S>,
    house: House,
    digits: DigitSet,
) -> (S, DigitSet) {
    let cells = grid.geometry().cells(house);
    let others = (grid.size().digits() - digits).iter();
    let inside = others.fold(cells & grid.open(), |inside, other| {
        inside - grid.places(other)
    });
    let is_needed = |&digit: &Digit| !cells.intersects(grid.filled(digit));
    (inside, digits.iter().filter(is_needed).collect())
}
