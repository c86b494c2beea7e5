//! The rules of the table of names.

use std::collections::BTreeSet;

use pencilmark_core::{Cell, Clue};

use super::{Clues, Place, Reader, number, one, own};
use crate::links::iss::names::{Arguments, NAMES, cell_named, diagonal_from};
use crate::links::iss::region_sum::unjoined;
use crate::links::json::shortened;
use crate::links::outside::{self, STRAIGHT};

/// A mark between cells off the grid, as a formula.
const MARKS: &[(&str, &str)] = &[
    ("white-dot", "abs(a - b) == 1"),
    ("black-dot", "a == 2 * b or b == 2 * a"),
    ("x", "a + b == 10"),
    ("v", "a + b == 5"),
    ("greater-than", "a > b"),
];

impl Reader<'_> {
    /// A rule of the table of names.
    pub(super) fn listed(&self, words: &[&str]) -> Clues {
        let mut cause = format!("the rule {:?} is not supported", shortened(words[0]));
        for &(name, kind, arguments) in NAMES {
            let name = Vec::from_iter(name.split('~'));
            if let Some(rest) = words.strip_prefix(&name[..]) {
                return self.clue(
                    if kind == "full-rank" && self.ranks_may_tie {
                        "tied-rank"
                    } else {
                        kind
                    },
                    arguments,
                    rest,
                );
            } else if name[0] == words[0] {
                cause = "no rule here has that name with those arguments".into();
            }
        }
        Err(cause)
    }

    fn clue(&self, kind: &'static str, arguments: Arguments, words: &[&str]) -> Clues {
        match (arguments, words) {
            (Arguments::Switch, []) => one(Clue::new(kind, [], [])),
            (Arguments::Cells, [_, ..]) => self.on_cells(kind, None, self.cells(words)?),
            (Arguments::EachCell, [_, ..]) => {
                let clues = self
                    .cells(words)?
                    .into_iter()
                    .map(|cell| Clue::new(kind, [cell], []));
                clues
                    .collect::<Result<_, _>>()
                    .map_err(|error| error.to_string())
            }
            (Arguments::Edges, [_, ..]) => self.edges(kind, words),
            (Arguments::Numbered, [value, cells @ ..]) => {
                self.on_cells(kind, Some(number(value)?), self.cells(cells)?)
            }
            (Arguments::Corner, [cell, digits @ ..]) => {
                let place = self.place(cell)?;
                let digits: Result<Vec<u32>, _> = digits.iter().map(|own| number(own)).collect();
                one(Clue::new(
                    if place.0 == 0 { kind } else { "contains" },
                    self.places.block(place)?,
                    digits?,
                ))
            }
            (Arguments::Across, [value, line]) => self.outside(kind, line, &[value]),
            (Arguments::BothEnds, [line, values @ ..]) if values.len() <= 2 => {
                self.outside(kind, line, values)
            }
            (Arguments::Slanted, [value, cell]) => {
                let cells = diagonal_from(cell_named(cell, self.size)?, self.size);
                one(Clue::new(
                    kind,
                    cells.ok_or("no diagonal starts at that cell")?,
                    [number(value)?],
                ))
            }
            _ => Err("it has the wrong number of arguments".into()),
        }
    }

    pub(super) fn on_cells(&self, kind: &str, value: Option<u32>, mut cells: Vec<Cell>) -> Clues {
        let (count, number) = (cells.len(), value.unwrap_or_default() as usize);
        let distinct = BTreeSet::from_iter(cells.iter().copied());
        match kind {
            // A cell that is listed twice counts twice, and is not compared with itself.
            "cage" if distinct.len() < count => {
                let sum = value.map(|sum| Clue::new("sum", cells, [sum]));
                let clues = sum.into_iter().chain([Clue::new(kind, distinct, [])]);
                clues
                    .collect::<Result<_, _>>()
                    .map_err(|error| error.to_string())
            }
            "renban" if distinct.len() < count => {
                Err("it has a cell twice, which no digits can satisfy".into())
            }
            "region-sum" if count > 1 && cells[0] == cells[count - 1] => {
                match unjoined(cells, &self.regions)[..] {
                    [] | [_] => Ok(Vec::new()),
                    ref cells => one(Clue::new(kind, cells.to_vec(), [])),
                }
            }
            "same-digits" if number == count => one(Clue::new("clone", cells, value)),
            "pill-arrow" if number < count => {
                // A pill is read from the left or the top, in whichever order it was drawn.
                cells[..number].sort_unstable();
                one(if number == 1 {
                    Clue::new("arrow", cells, [])
                } else {
                    Clue::new(kind, cells, value)
                })
            }
            _ => one(Clue::new(kind, cells, value)),
        }
    }

    fn edges(&self, kind: &str, names: &[&str]) -> Clues {
        let places: Vec<Place> = names
            .iter()
            .map(|name| self.place(name))
            .collect::<Result<_, _>>()?;
        let (mut earlier, mut clues) = (BTreeSet::new(), Vec::new());
        for place in places {
            for &other in earlier
                .iter()
                .filter(|&&other| self.places.are_adjacent(other, place))
            {
                let cells = vec![self.places.cell(other)?, self.places.cell(place)?];
                clues.extend(one(
                    match MARKS.iter().find(|own| own.0 == kind && place.0 > 0) {
                        Some((name, holds)) => own(name, holds, cells),
                        None => Clue::new(kind, cells, []),
                    },
                )?);
            }
            if !earlier.insert(place) && kind == "greater-than" {
                let cell = self.places.cell(place)?;
                return Err(format!("it has {cell} twice, so its order is unclear"));
            }
        }
        Some(clues)
            .filter(|clues| !clues.is_empty())
            .ok_or("no two of its cells share an edge".into())
    }

    /// `line` is such as `R10` or `C3`, and `values` stand at its start and at its end.
    fn outside(&self, kind: &str, line: &str, values: &[&str]) -> Clues {
        let size = self.size;
        let at = line.get(1..).and_then(|at| at.parse::<u8>().ok());
        let ends = match (line.bytes().next(), at.map(|at| isize::from(at) - 1)) {
            (Some(b'R' | b'r'), Some(at)) => [(at, -1), (at, size.columns() as isize)],
            (Some(b'C' | b'c'), Some(at)) => [(-1, at), (size.rows() as isize, at)],
            _ => return Err(format!("{:?} is not a row or column", shortened(line))),
        };
        let mut clues = Vec::new();
        for (value, place) in values.iter().zip(ends).filter(|own| !own.0.is_empty()) {
            let cells = outside::looking(place, STRAIGHT, size)?;
            let kind = if kind == "sandwich" && cells.len() < size.side() {
                "lunchbox"
            } else {
                kind
            };
            clues.extend(one(Clue::new(kind, cells, [number(value)?]))?);
        }
        Ok(clues)
    }
}
