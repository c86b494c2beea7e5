//! ISS's cells: those of the grid, such as `R1C2`, and those of its other groups, such as `VX3` or `CC12`.

use pencilmark_core::{Cell, Size};

use super::super::names::cell_named;
use super::super::table::bits;
use super::number;
use crate::links::json::shortened;

/// ISS has no more cells.
const MOST_CELLS: usize = 1000;

/// A group, and a cell's place in it. The grid is group 0.
pub(super) type Place = (usize, usize);

pub(super) struct Group {
    pub(super) prefix: String,
    pub(super) count: usize,
    columns: usize,
    /// The number of its first unknown, unless it is the grid or is left out.
    first: Option<usize>,
}

pub(super) struct Places {
    size: Size,
    pub(super) groups: Vec<Group>,
    unknowns: usize,
}

/// How far `Replicate` has moved the cells of a group.
pub(super) type Shift = (usize, usize);

impl Places {
    pub(super) fn new(size: Size) -> Self {
        let grid = Group {
            prefix: String::new(),
            count: size.cell_count(),
            columns: size.columns(),
            first: None,
        };
        Self {
            size,
            groups: vec![grid],
            unknowns: 0,
        }
    }

    /// `shape` is a count, or rows and columns such as `9x9`.
    pub(super) fn add(&mut self, prefix: String, shape: &str, is_kept: bool) -> Result<(), String> {
        let (count, columns) = match shape.split_once('x') {
            Some((rows, columns)) => (
                number(rows)? as usize * number(columns)? as usize,
                number(columns)? as usize,
            ),
            None => (number(shape)? as usize, self.size.columns()),
        };
        if count == 0 || count + self.groups.iter().map(|own| own.count).sum::<usize>() > MOST_CELLS
        {
            return Err(format!(
                "a group needs a cell, and ISS has at most {MOST_CELLS} in all"
            ));
        }
        self.groups.push(Group {
            prefix,
            count,
            columns,
            first: is_kept.then_some(self.unknowns),
        });
        self.unknowns += if is_kept { count } else { 0 };
        Ok(())
    }

    pub(super) fn group(&self, prefix: &str) -> Option<usize> {
        self.groups.iter().position(|own| own.prefix == prefix)
    }

    pub(super) fn place(&self, name: &str, (moved, by): Shift) -> Result<Place, String> {
        let (prefix, count) = name.split_at(
            name.trim_end_matches(|own: char| own.is_ascii_digit())
                .len(),
        );
        let (group, at) = match self.group(prefix).filter(|&group| group > 0) {
            Some(group) => (group, count.parse::<usize>().unwrap_or(1).wrapping_sub(1)),
            None => cell_named(name, self.size)
                .map(|cell| (0, cell.row() * self.size.columns() + cell.column()))?,
        };
        let at = at.saturating_add(if group == moved { by } else { 0 });
        let place = (at < self.groups[group].count).then_some((group, at));
        place.ok_or_else(|| format!("{:?} is not a cell here", shortened(name)))
    }

    pub(super) fn cell(&self, (group, at): Place) -> Result<Cell, String> {
        match self.groups[group].first {
            None => Ok(Cell::new(
                at / self.size.columns(),
                at % self.size.columns(),
            )),
            Some(first) if first + at < 625 => Ok(Cell::unknown(first + at)),
            Some(_) => Err("there are too many cells off the grid".into()),
        }
    }

    /// The grid's cell that a cell of a group as large stands for.
    pub(super) fn below(&self, (_, at): Place) -> Result<Cell, String> {
        (at < self.size.cell_count())
            .then_some(())
            .ok_or("a cell has none of the grid below it")?;
        self.cell((0, at))
    }

    pub(super) fn are_adjacent(&self, a: Place, b: Place) -> bool {
        let columns = self.groups[a.0].columns;
        let (down, across) = (
            (a.1 / columns).abs_diff(b.1 / columns),
            (a.1 % columns).abs_diff(b.1 % columns),
        );
        a.0 == b.0 && down + across == 1
    }

    /// The 2×2 block that starts at a place.
    pub(super) fn block(&self, (group, at): Place) -> Result<Vec<Cell>, String> {
        let Group { count, columns, .. } = self.groups[group];
        if (at + 1) % columns == 0 || at + columns + 1 >= count {
            return Err("it needs the four cells around a corner".into());
        }
        [0, 1, columns, columns + 1]
            .into_iter()
            .map(|step| self.cell((group, at + step)))
            .collect()
    }

    /// Where the arguments of a `Replicate` move its rules to: a bit for each cell from an origin on.
    pub(super) fn shifts(&self, arguments: &[&str], (_, by): Shift) -> Result<Vec<Shift>, String> {
        let origin = arguments
            .get(1)
            .copied()
            .filter(|own| !own.is_empty())
            .unwrap_or("R1C1");
        let (group, _) = self.place(origin, (0, 0))?;
        let targets = bits(arguments.first().unwrap_or(&"")).ok_or("its targets are not base64")?;
        Ok((0..targets.len())
            .filter(|&at| targets[at])
            .map(|at| (group, by + at))
            .collect())
    }
}
