//! The ways to fill one clue of a team that leave the rest a filling.

use std::collections::BTreeSet;

use pencilmark_core::{Candidate, Cell, CellSet, Digit, Grid, Sentence, sentence};

use super::search::{Answer, fill};
use crate::clues::Few;
use crate::interplay::inference::Reasoner;
use crate::interplay::worksheet::Worksheet;

/// More ways than this are not read out.
const MOST_LISTED: usize = 8;
/// A clue with more fillings has too many to go through.
const MOST_FILLINGS: usize = 1500;

/// The digits of a clue's empty cells.
type Way = Few<Digit>;

pub(super) struct Survivors {
    cells: Few<Cell>,
    /// Whether a way says which cell has which digit. If not, it is sorted, as a combination.
    is_ordered: bool,
    failed: BTreeSet<Way>,
    left: BTreeSet<Way>,
}

impl Survivors {
    /// Those of `sheet`, if they are few, and are digits of the grid alone.
    pub(super) fn of<S: CellSet>(
        sheet: &Worksheet<S>,
        is_ordered: bool,
        reasoner: &Reasoner<'_, S>,
        grid: &Grid<'_, S>,
    ) -> Option<Self> {
        let is_open = |cell: &Cell| grid.open().contains(*cell);
        let mut open = sheet.part.cells.iter().copied().filter(is_open);
        open.all(|cell| grid.size().contains(cell)).then_some(())?;
        let table = sheet
            .table
            .as_ref()
            .filter(|own| own.fillings().len() <= MOST_FILLINGS)?;
        let options = sheet.options(grid);
        let (mut failed, mut left) = (BTreeSet::new(), BTreeSet::new());
        for filling in table.within(&options) {
            let open = sheet
                .part
                .cells
                .iter()
                .zip(filling)
                .filter(|own| is_open(own.0));
            let mut way: Way = open.clone().map(|own| *own.1).collect();
            if !is_ordered {
                way.sort_unstable();
            }
            if left.contains(&way) {
                continue;
            }
            let mut case = grid.clone();
            open.for_each(|(&cell, &digit)| case.place(cell, digit));
            match fill(reasoner, grid, case, &|_| true) {
                Answer::No => failed.insert(way),
                _ => left.insert(way),
            };
            if left.len() > MOST_LISTED {
                return None;
            }
        }
        let cells = sheet.part.cells.iter().copied().filter(is_open).collect();
        Some(Self {
            cells,
            is_ordered,
            failed: &failed - &left,
            left,
        })
    }

    /// How many ways there are, if they are few and all fail.
    pub(super) fn count_if_all_fail(&self) -> Option<usize> {
        Some(self.failed.len())
            .filter(|count| self.left.is_empty() && (1..=MOST_LISTED).contains(count))
    }

    /// Whether the list shows by itself that `suspect` is false.
    pub(super) fn rule_out<S: CellSet>(&self, suspect: Candidate, grid: &Grid<'_, S>) -> bool {
        let Candidate { cell, digit } = suspect;
        let sees = |other: &Cell| grid.geometry().peers(cell).contains(*other);
        let mut homes = self
            .cells
            .iter()
            .filter(|own| grid.places(digit).contains(**own));
        let (place, sees_every_home) = (
            self.cells.iter().position(|&own| own == cell),
            homes.all(sees),
        );
        self.left.iter().all(|way| match (place, self.is_ordered) {
            (Some(at), true) => way[at] != digit,
            (Some(_), false) => !way.contains(&digit),
            (None, true) => self
                .cells
                .iter()
                .zip(way)
                .any(|(home, &own)| own == digit && sees(home)),
            (None, false) => sees_every_home && way.contains(&digit),
        })
    }

    pub(super) fn words(&self) -> Sentence {
        let between = if self.is_ordered { "-" } else { "" };
        let spell = |ways: &BTreeSet<Way>| {
            Sentence::or(
                ways.iter()
                    .map(|way| Sentence::join(between, way.iter().copied())),
            )
        };
        let template = match self.failed.len() {
            _ if self.left.is_empty() => {
                "That leaves only {failed} for {cells}{order} and the rest then can't be filled"
            }
            1..=MOST_LISTED => {
                "With {failed} in {cells}{order} the rest can't be filled, which leaves {left}"
            }
            _ => "Only {left} in {cells}{order} lets the rest be filled",
        };
        sentence!(
            template,
            failed = spell(&self.failed),
            left = spell(&self.left),
            cells = Sentence::and(self.cells.iter().copied()),
            order = match (self.is_ordered, self.left.is_empty()) {
                (true, _) => ", in that order,",
                (false, true) => ",",
                (false, false) => "",
            },
        )
    }
}
