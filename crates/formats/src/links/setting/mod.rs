//! What a link says of its puzzle, gathered in any order and then put together.

mod regions;
mod tidy;
mod unread;

use pencilmark_core::{Cell, Clue, Digit, Position, Puzzle, RuleKeys, Rules, Size, Source};
use serde_json::Value;

use self::unread::Unread;
use super::json;
use super::outside::{self, Place, Step};

/// A setter's puzzle, as far as it was understood.
pub(crate) struct Import {
    pub(crate) position: Position,
    pub(crate) title: Option<String>,
}

pub(super) struct Setting {
    pub(super) size: Size,
    /// The givens, and any limits on the other cells.
    pub(super) grid: Puzzle,
    /// Digits that are not givens: someone's progress, or else the whole solution.
    pub(super) entered: Vec<(Cell, Digit)>,
    /// The solution that the setter states, in reading order.
    pub(super) solution: Vec<Digit>,
    pub(super) title: String,
    pub(super) unread: Unread,
    keys: RuleKeys,
}

impl Setting {
    pub(super) fn new(size: Size) -> Self {
        Self {
            size,
            grid: Puzzle::empty(Rules::plain(size)),
            entered: Vec::new(),
            solution: Vec::new(),
            title: String::new(),
            unread: Unread::default(),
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

    /// Takes a list of digits or a run of them, unless a placeholder is among them.
    pub(super) fn state_solution(&mut self, solution: &Value) {
        let digits = match solution {
            Value::String(run) => run.trim().chars().map(Digit::from_symbol).collect(),
            _ => json::list_of(solution, |own| json::digit(own, self.size)).ok(),
        };
        let fits = |digits: &Vec<Digit>| digits.iter().all(|&own| self.size.digits().contains(own));
        self.solution = digits.filter(fits).unwrap_or_default();
    }

    /// Takes a cage's value if it is fog or a note such as `rules: ...`, and says whether it was.
    pub(super) fn take_note(&mut self, value: &Value) -> Result<bool, String> {
        let text = json::text(value);
        match text.split_once(':') {
            Some((name, text)) if name.starts_with(char::is_alphabetic) => {
                self.describe(name, &text.trim().into())?;
                Ok(true)
            }
            _ => Ok(["FOW", "FOGLIGHT"].contains(&text.to_uppercase().as_str())),
        }
    }

    /// Takes one of the notes that SudokuPad keeps on a puzzle.
    pub(super) fn describe(&mut self, name: &str, value: &Value) -> Result<(), String> {
        let is_on = value == true || value == "true";
        match name.to_lowercase().as_str() {
            "title" => self.title = json::text(value),
            "solution" => self.state_solution(value),
            "rules" => match value {
                Value::Array(parts) => self.unread.words.extend(parts.iter().map(json::text)),
                _ => self.unread.words += &json::text(value),
            },
            "antiknight" if is_on => self.switch_on("anti-knight")?,
            "antiking" if is_on => self.switch_on("anti-king")?,
            "author" | "source" | "msgcorrect" | "msgincorrect" | "foglight" => {}
            _ if json::is_blank(value) => {}
            _ => self.unread.note_named("the note", name),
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

    /// Cells that may have a number. No cage adds up to 0, so that is none.
    pub(super) fn add_set(
        &mut self,
        kind: &str,
        cells: &[Cell],
        value: &Value,
    ) -> Result<(), String> {
        let number = self
            .number_on(value)
            .filter(|&number| number > 0 || kind != "cage");
        match cells {
            [] => Ok(()),
            _ => self.add(kind, cells, number),
        }
    }

    /// A clue outside the grid says nothing unless it has a number.
    pub(super) fn add_outside(
        &mut self,
        kind: &str,
        place: Place,
        steps: &[Step],
        value: &Value,
    ) -> Result<(), String> {
        match self.number_on(value) {
            Some(number) => self.add(kind, &outside::looking(place, steps, self.size)?, [number]),
            None => Ok(()),
        }
    }

    /// The number on a clue. Anything else there, such as `?` or `<10`, is a rule of the setter's own.
    pub(super) fn number_on(&mut self, value: &Value) -> Option<u32> {
        let number = json::number(value).ok();
        if number.is_none() && !json::is_blank(value) {
            self.unread.note_named("the clue", &json::text(value));
        }
        number
    }

    pub(super) fn clues(&self) -> &[Clue] {
        &self.keys.constraints
    }

    pub(super) fn finish(mut self) -> Result<Import, String> {
        tidy::tidy(&mut self.keys, self.size).map_err(|error| error.to_string())?;
        let built = std::mem::take(&mut self.keys).build(self.size);
        let rules = built.map_err(|error| self.unread.excuse(&error.to_string()))?;
        let unread = self.unread.phrases(&rules);
        let puzzle = self.grid.with_rules(rules);
        let puzzle = puzzle.ok_or("the regions do not fit the grid")?;

        let mut filled = Position::from(puzzle.clone());
        for &(cell, digit) in &self.entered {
            filled.place(cell, digit);
        }
        if let Some(solution) = self.size.cells().map(|cell| filled.digit(cell)).collect() {
            self.solution = solution;
            self.entered.clear();
        }
        let source = Source {
            unread,
            solution: unread::stated(self.size, &self.solution),
            ..Source::default()
        };
        let mut position = Position::from(puzzle.with_source(source));
        for (cell, digit) in self.entered {
            position.place(cell, digit);
        }
        Ok(Import {
            position,
            title: Some(self.title).filter(|title| !title.is_empty()),
        })
    }
}
