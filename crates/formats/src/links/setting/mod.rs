//! What a link says of its puzzle, gathered in any order and then put together.

mod finish;
mod notes;
mod regions;
mod tidy;

use pencilmark_core::{
    Cell, Clue, Digit, Drawing, Position, Puzzle, RuleKeys, Rules, Size, Source, Spot,
};
use serde_json::Value;

pub(super) use self::notes::{counted_as_in, symbols};
use super::outside::{self, Place, Step};
use super::{json, paint};

/// A setter's puzzle, as far as it was understood.
pub(crate) struct Import {
    pub(crate) position: Position,
    pub(crate) title: Option<String>,
}

pub(super) struct Setting {
    pub(super) size: Size,
    /// The link's own rows and columns, which may leave room around the grid.
    pub(super) extent: (usize, usize),
    /// Where among them the grid starts.
    pub(super) corner: Place,
    /// The givens, and any limits on the other cells.
    pub(super) grid: Puzzle,
    /// Digits that are not givens: someone's progress, or else the whole solution.
    pub(super) entered: Vec<(Cell, Digit)>,
    /// The setter's solution as the link has it, in reading order.
    stated_solution: Vec<char>,
    pub(super) source: Source,
    pub(super) drawings: Vec<Drawing>,
    /// The cells of each box or region.
    regions: Vec<Vec<Cell>>,
    keys: RuleKeys,
}

impl Setting {
    pub(super) fn new(size: Size) -> Self {
        Self {
            size,
            grid: Puzzle::empty(Rules::plain(size)),
            entered: Vec::new(),
            extent: (size.side(), size.side()),
            corner: (0, 0),
            stated_solution: Vec::new(),
            source: Source::default(),
            drawings: Vec::new(),
            regions: Vec::new(),
            keys: RuleKeys::default(),
        }
    }

    /// Only a given has to be a digit. Anything may have been typed into another cell.
    pub(super) fn fill(&mut self, cell: Cell, value: &Value, is_given: bool) -> Result<(), String> {
        match json::digit(value, self.size) {
            _ if json::is_blank(value) => {}
            digit if is_given => self.grid.set_given(cell, Some(digit?)),
            digit => self.entered.extend(digit.map(|digit| (cell, digit))),
        }
        Ok(())
    }

    /// Adds a kind of clue that has no cells.
    pub(super) fn switch_on(&mut self, id: &str) -> Result<(), String> {
        self.add(id, &[], None)
    }

    pub(super) fn add(
        &mut self,
        kind: &str,
        cells: &[Cell],
        values: impl IntoIterator<Item = u32>,
    ) -> Result<(), String> {
        let clue = Clue::new(kind, cells.iter().copied(), values);
        let clue = clue.map_err(|error| error.to_string())?;
        self.keys.constraints.push(clue);
        Ok(())
    }

    pub(super) fn add_clue(&mut self, clue: Clue) {
        self.keys.constraints.push(clue);
    }

    /// A clue for each cell, so that a step or a check can name just one.
    pub(super) fn add_each(&mut self, kind: &str, cells: &[Cell]) -> Result<(), String> {
        let mut cells = cells.iter();
        cells.try_for_each(|&cell| self.add(kind, &[cell], None))
    }

    /// A line of one cell is a stray click, and says nothing.
    pub(super) fn add_line(
        &mut self,
        kind: &str,
        cells: &[Cell],
        value: Option<u32>,
    ) -> Result<(), String> {
        match cells {
            [] | [_] => Ok(()),
            _ => self.add(kind, cells, value),
        }
    }

    /// A pill is read from the left or the top, in whichever order it was drawn.
    pub(super) fn add_arrow(&mut self, bulb: &[Cell], shaft: &[Cell]) -> Result<(), String> {
        if !(1..=4).contains(&bulb.len()) {
            return Err(format!("its bulb has {} cells", bulb.len()));
        }
        let mut cells = [bulb, shaft].concat();
        cells[..bulb.len()].sort_unstable();
        match bulb.len() {
            _ if shaft.is_empty() => Ok(()),
            1 => self.add("arrow", &cells, None),
            length => self.add("pill-arrow", &cells, Some(length as u32)),
        }
    }

    /// Cells that may have a number. No cage adds up to 0, so that is none. Anything else on them,
    /// such as `?` or `<10`, is a rule of the setter's own, and is only drawn.
    pub(super) fn add_set(
        &mut self,
        kind: &str,
        cells: &[Cell],
        value: &Value,
    ) -> Result<(), String> {
        let number = json::number(value).ok();
        match kind {
            _ if cells.is_empty() => {}
            _ if number.is_some() || json::is_blank(value) => {
                self.add(kind, cells, number.filter(|&own| own > 0 || kind != "cage"))?;
            }
            "cage" | "extra-region" => self.draw_cage(cells, value, paint::BLACK),
            _ => self.draw_mark(cells, value),
        }
        Ok(())
    }

    /// A clue outside the grid is only drawn unless it has a number.
    pub(super) fn add_outside(
        &mut self,
        kind: &str,
        place: Place,
        steps: &[Step],
        value: &Value,
    ) -> Result<(), String> {
        if let Ok(number) = json::number(value) {
            return self.add(kind, &outside::looking(place, steps, self.size)?, [number]);
        }
        let Some(centre) = paint::middle(&[place]).filter(|_| self.may_be_meant(value)) else {
            return Ok(());
        };
        self.drawings
            .extend(paint::text(centre, value, 450, 0, paint::BLACK));
        if kind == "little-killer" {
            let first = pencilmark_recognise::middle(outside::looking(place, steps, self.size)?[0]);
            let towards = |tenths| {
                Spot(
                    centre.0 + (first.0 - centre.0) * tenths / 10,
                    centre.1 + (first.1 - centre.1) * tenths / 10,
                )
            };
            self.drawings.push(paint::line(
                vec![towards(2), towards(5)],
                paint::BLACK,
                30,
                true,
            ));
        }
        Ok(())
    }

    /// A clue with nothing on it is a stray click, unless there are words to give it a meaning.
    fn may_be_meant(&self, value: &Value) -> bool {
        !json::is_blank(value) || self.source.rules_text.is_some()
    }

    /// A disc between cells.
    pub(super) fn draw_mark(&mut self, cells: &[Cell], value: &Value) {
        let places = cells
            .iter()
            .map(|own| (own.row() as isize, own.column() as isize));
        if let Some(centre) =
            paint::middle(&Vec::from_iter(places)).filter(|_| self.may_be_meant(value))
        {
            self.drawings
                .push(paint::ring(centre, if cells.len() > 2 { 600 } else { 300 }));
            self.drawings
                .extend(paint::text(centre, value, 220, 0, paint::BLACK));
        }
    }

    pub(super) fn draw_cage(
        &mut self,
        cells: &[Cell],
        value: &Value,
        colour: pencilmark_core::Rgba,
    ) {
        let mut cells = cells.to_vec();
        cells.sort_unstable();
        cells.dedup();
        self.drawings.push(Drawing::Cage {
            cells,
            text: paint::label(value),
            colour,
        });
    }

    pub(super) fn clues(&self) -> &[Clue] {
        &self.keys.constraints
    }
}
