//! Killer cages: what the dashed walls enclose, with a sum in the first cell.

use pencilmark_core::{Cell, Size};

use super::Grid;
use super::groups::Groups;
use super::settle::Choice;
use crate::model::sum_chances;

pub(super) struct Cage {
    pub(super) cells: Vec<Cell>,
    pub(super) sum: Choice,
}

#[derive(Default)]
pub(super) struct Cages {
    pub(super) all: Vec<Cage>,
    /// Where the walls and the sums disagree.
    pub(super) doubtful: Vec<Cell>,
}

impl Cages {
    pub(super) fn of(grid: &Grid) -> Self {
        let sheet = &grid.sheet;
        // Even a cage of two cells in a corner has three walls. On paper, handwriting can pass for a few.
        let clear_walls = grid
            .edges
            .iter()
            .filter(|(_, look)| look.wall() > 0.95)
            .count();
        if clear_walls < if grid.is_clean { 3 } else { 3 * sheet.side() } {
            return Self::default();
        }
        let sums = Vec::from_iter(
            sheet
                .cells()
                .map(|cell| sum_chances(&sheet.corner_patch(cell))),
        );
        let has_sum = |cell: Cell| 1.0 - sums[sheet.index(cell)][0];

        // A scribble can pass for a few walls, but it has no sums.
        if clear_walls < 2 * sheet.side()
            && sheet
                .cells()
                .all(|cell| has_sum(cell) < 0.5 || grid.look(cell).notes > 0.5)
        {
            return Self::default();
        }

        let (mut groups, mut edges) = (Groups::new(sheet.side()), grid.edges.clone());
        edges.sort_by(|(_, a), (_, b)| a.wall().total_cmp(&b.wall()));
        for &(edge, look) in &edges {
            // Each cage has one sum, which settles a wall that is unclear.
            let is_summed = |cell| has_sum(groups.first(cell)) > 0.5;
            let both_summed = is_summed(edge.before) && is_summed(edge.after);
            if look.wall() < if both_summed { 0.05 } else { 0.7 } {
                groups.join(edge);
            }
        }

        let mut cages = Self::default();
        for &(edge, look) in &edges {
            if groups.are_joined(edge) && look.wall() > 0.95 {
                cages.doubtful.extend([edge.before, edge.after]);
            }
        }
        for cells in groups.all() {
            let sides = edges.iter().filter(|(edge, _)| !groups.are_joined(*edge));
            let sides = sides
                .flat_map(|(edge, look)| [edge.before, edge.after].into_iter().zip(look.walls));
            let walls = sides
                .filter(|(cell, _)| cells.contains(cell))
                .map(|(_, wall)| wall);
            if crate::pixels::mean(walls) < 0.5 && has_sum(cells[0]) < 0.5 {
                continue;
            }
            cages.doubtful.extend(
                cells[1..]
                    .iter()
                    .filter(|&&cell| has_sum(cell) > 0.99 && grid.look(cell).notes < 0.5),
            );
            match possible_sums(&cells, sheet.side(), &sums[sheet.index(cells[0])]) {
                Some(sum) => cages.all.push(Cage { cells, sum }),
                None => cages.doubtful.extend(cells),
            }
        }
        cages
    }

    /// Whether there are enough to make a puzzle without digits.
    pub(super) fn are_legible(&self) -> bool {
        self.all.len() > 3
    }

    /// A quick test: cages that cover the grid add up to its rows.
    pub(super) fn may_add_up(&self, sums: &[u8], size: Size) -> bool {
        let covered: usize = self.all.iter().map(|cage| cage.cells.len()).sum();
        let total: u32 = sums.iter().copied().map(u32::from).sum();
        covered < size.cell_count() || total == size.house_total() * size.side() as u32
    }
}

/// The sums that the corner may show and the cage can have, if there are any.
fn possible_sums(cells: &[Cell], side: usize, chances: &[f32; 100]) -> Option<Choice> {
    let spare = side.checked_sub(cells.len())?;
    let least = cells.len() * (cells.len() + 1) / 2;
    let possible = least..=least + spare * cells.len();
    let chances = chances
        .iter()
        .enumerate()
        .map(|(sum, &chance)| if possible.contains(&sum) { chance } else { 0.0 });
    (chances.clone().sum::<f32>() > 0.02).then(|| Choice::new(cells[0], chances))
}
