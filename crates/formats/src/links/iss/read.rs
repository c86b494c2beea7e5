use std::collections::{BTreeMap, HashSet};

use pencilmark_core::{Cell, DigitSet, Size};

use super::names::{Arguments, NAMES, cell_named, diagonal_from};
use super::region_sum::{regions, unjoined};
use super::table::Table;
use crate::links::json::{self, shortened};
use crate::links::outside::{self, STRAIGHT};
use crate::links::setting::{Import, Setting};

/// The gap of a whisper that states none, on a grid of any size.
const WHISPER_GAP: &str = "5";

/// A puzzle's rules while they are read. Some depend on others, which may come later.
struct Reading {
    setting: Setting,
    has_boxes: bool,
    has_negative: bool,
    has_jigsaw: bool,
    /// The box or jigsaw region of each cell, by its index.
    regions: Vec<usize>,
    /// The digits that each cell is left with, by its index.
    allowed: Vec<DigitSet>,
    /// The numbers of each quadruple and outside clue, by its kind and cells. The last in a place stands.
    placed: BTreeMap<(&'static str, Vec<Cell>), Vec<u32>>,
}

pub(crate) fn read(text: &str) -> Result<Import, String> {
    let lines = text
        .lines()
        .filter(|line| !line.trim_start().starts_with('#'));
    let text: String = lines.flat_map(str::split_whitespace).collect();
    let rules: Vec<&str> = text.split('.').filter(|rule| !rule.is_empty()).collect();
    let wrong = |rule: &str, cause| format!("ISS's .{} can't be read: {cause}", shortened(rule));

    let shape = rules.iter().find(|rule| rule.starts_with("Shape~"));
    let size = shape.map_or(Ok(Size::CLASSIC), |own| {
        size_of(own).map_err(|cause| wrong(own, cause))
    })?;
    let has_boxes = size.has_boxes() && !rules.contains(&"NoBoxes");
    let jigsaw = rules.iter().find_map(|rule| rule.strip_prefix("Jigsaw~"));
    let mut reading = Reading {
        setting: Setting::new(size),
        has_boxes,
        regions: regions(size, jigsaw.filter(|_| !has_boxes)),
        has_negative: rules.iter().any(|rule| rule.starts_with("Strict")),
        has_jigsaw: false,
        allowed: vec![size.digits(); size.slots()],
        placed: BTreeMap::new(),
    };
    for rule in rules {
        reading.rule(rule).map_err(|cause| wrong(rule, cause))?;
    }
    reading.finish()
}

fn size_of(shape: &str) -> Result<Size, String> {
    let mut arguments = shape.split('~').skip(1);
    let sides = arguments.next().and_then(|own| own.split_once('x'));
    let (rows, columns) = sides.ok_or("it needs a size such as 6x6")?;
    let size = json::square(number(rows)? as usize, number(columns)? as usize)?;
    let side = size.side().to_string();
    match arguments.all(|digits| digits.trim_start_matches("1-") == side) {
        true => Ok(size),
        false => Err(format!(
            "only the digits 1 to {side} fill a {size} grid here"
        )),
    }
}

fn number(text: &str) -> Result<u32, String> {
    json::number(&text.into())
}

impl Reading {
    fn rule(&mut self, rule: &str) -> Result<(), String> {
        let words: Vec<&str> = rule.split('~').collect();
        let size = self.setting.size;
        match words[..] {
            ["" | "Given", ref cells @ ..] => cells.iter().try_for_each(|cell| self.given(cell)),
            ["Shape", ..] if size_of(rule)? != size => Err(format!("the grid is {size} already")),
            ["Shape", ..] | ["NoBoxes"] => Ok(()),
            ["Jigsaw", layout] => self.jigsaw(layout),
            ["Windoku"] => self.windows(),
            [
                name @ ("Pair" | "PairX" | "Binary" | "BinaryX"),
                key,
                ref groups @ ..,
            ] => self.table(name, key, groups),
            ["Whisper", first, ..] if first.starts_with(['R', 'r']) => {
                self.rule(&rule.replacen('~', &format!("~{WHISPER_GAP}~"), 1))
            }
            ["SumLine", .., "LOOP"] => Err("a ten line can't be a loop here".into()),
            _ => self.listed(&words),
        }
    }

    /// A rule of the table of names.
    fn listed(&mut self, words: &[&str]) -> Result<(), String> {
        let mut cause = format!("the rule {:?} is not supported", shortened(words[0]));
        for &(name, kind, arguments) in NAMES {
            let name = Vec::from_iter(name.split('~'));
            if let Some(rest) = words.strip_prefix(&name[..]) {
                return self.clue(kind, arguments, rest);
            } else if name[0] == words[0] {
                cause = "no rule here has that name with those arguments".into();
            }
        }
        Err(cause)
    }

    fn cells(&self, names: &[&str]) -> Result<Vec<Cell>, String> {
        let size = self.setting.size;
        names.iter().map(|name| cell_named(name, size)).collect()
    }

    /// `R1C2_5`, or `R1C2_2_4_6` for a choice.
    fn given(&mut self, text: &str) -> Result<(), String> {
        let size = self.setting.size;
        let (cell, digits) = text.split_once('_').unwrap_or((text, ""));
        let cell = cell_named(cell, size)?;
        self.allowed[cell.index()] &= json::digits(&digits.split('_').collect(), size)?;
        Ok(())
    }

    fn jigsaw(&mut self, layout: &str) -> Result<(), String> {
        let labels = Vec::from_iter(layout.chars().map(Some));
        match self.has_boxes || std::mem::replace(&mut self.has_jigsaw, true) {
            true => self.setting.add_regions(&labels),
            false => self.setting.set_regions(&labels),
        }
    }

    /// Unlike those of our `windoku`, none touches the far edge.
    fn windows(&mut self) -> Result<(), String> {
        let size = self.setting.size;
        let window = |line: usize, length: usize| {
            let (window, within) = (line / (length + 1), line % (length + 1));
            (within > 0 && (window + 1) * (length + 1) < size.side()).then_some(window)
        };
        let label = |cell: Cell| {
            window(cell.row(), size.box_rows()).zip(window(cell.column(), size.box_columns()))
        };
        self.setting
            .add_regions(&Vec::from_iter(size.cells().map(label)))
    }

    fn table(&mut self, name: &str, key: &str, groups: &[&str]) -> Result<(), String> {
        let swapped = |c| match c {
            '-' if name.starts_with("Binary") => '_',
            '_' if name.starts_with("Binary") => '-',
            _ => c,
        };
        let key = String::from_iter(key.chars().map(swapped));
        let table = Table::from_key(&key, self.setting.size)?;
        for group in groups.split(|word| word.is_empty() || word.starts_with('_')) {
            let cells = self.cells(group)?;
            match name.ends_with('X') {
                true => table.add_to_all(&cells, &mut self.setting)?,
                false => table.add_along(&cells, !self.has_negative, &mut self.setting)?,
            }
        }
        Ok(())
    }

    fn clue(
        &mut self,
        kind: &'static str,
        arguments: Arguments,
        words: &[&str],
    ) -> Result<(), String> {
        match (arguments, words) {
            (Arguments::Switch, []) => self.setting.switch_on(kind),
            (Arguments::Cells, [_, ..]) => self.on_cells(kind, None, self.cells(words)?),
            (Arguments::EachCell, [_, ..]) => self.setting.add_each(kind, &self.cells(words)?),
            (Arguments::Edges, [_, ..]) => self.edges(kind, &self.cells(words)?),
            (Arguments::Numbered, [value, cells @ ..]) => {
                self.on_cells(kind, Some(number(value)?), self.cells(cells)?)
            }
            (Arguments::Corner, [cell, digits @ ..]) => {
                let digits: Result<Vec<u32>, _> = digits.iter().map(|own| number(own)).collect();
                self.placed.insert((kind, self.cells(&[cell])?), digits?);
                Ok(())
            }
            (Arguments::Across, [value, line]) => self.outside(kind, line, &[value]),
            (Arguments::BothEnds, [line, values @ ..]) if values.len() <= 2 => {
                self.outside(kind, line, values)
            }
            (Arguments::Slanted, [value, cell]) => {
                let cells = diagonal_from(cell_named(cell, self.setting.size)?, self.setting.size);
                let cells = cells.ok_or("no diagonal starts at that cell")?;
                self.placed.insert((kind, cells), vec![number(value)?]);
                Ok(())
            }
            _ => Err("it has the wrong number of arguments".into()),
        }
    }

    fn on_cells(
        &mut self,
        kind: &str,
        value: Option<u32>,
        mut cells: Vec<Cell>,
    ) -> Result<(), String> {
        let (count, number) = (cells.len(), value.unwrap_or_default() as usize);
        let setting = &mut self.setting;
        match kind {
            // A cell that is listed twice counts twice, and is not compared with itself.
            "cage" if HashSet::<_>::from_iter(&cells).len() < count => {
                if value.is_some() {
                    setting.add("sum", &cells, value)?;
                }
                cells.sort_unstable();
                cells.dedup();
                setting.add(kind, &cells, None)
            }
            "renban" if HashSet::<_>::from_iter(&cells).len() < count => {
                Err("it has a cell twice, which no digits can satisfy".into())
            }
            "region-sum" if count > 1 && cells[0] == cells[count - 1] => {
                setting.add_line(kind, &unjoined(cells, &self.regions), None)
            }
            "same-digits" if number == count => setting.add("clone", &cells, value),
            "pill-arrow" if number < count => setting.add_arrow(&cells[..number], &cells[number..]),
            _ => setting.add(kind, &cells, value),
        }
    }

    fn edges(&mut self, kind: &str, cells: &[Cell]) -> Result<(), String> {
        let (mut earlier, before) = (HashSet::new(), self.setting.clues().len());
        for &cell in cells {
            for other in self.setting.size.adjacent(cell) {
                if earlier.contains(&other) {
                    self.setting.add(kind, &[other, cell], None)?;
                }
            }
            if !earlier.insert(cell) && kind == "greater-than" {
                return Err(format!("it has {cell} twice, so its order is unclear"));
            }
        }
        match self.setting.clues().len() > before {
            true => Ok(()),
            false => Err("no two of its cells share an edge".into()),
        }
    }

    /// `line` is such as `R10` or `C3`, and `values` stand at its start and at its end.
    fn outside(&mut self, kind: &'static str, line: &str, values: &[&str]) -> Result<(), String> {
        let size = self.setting.size;
        let at = line.get(1..).and_then(|at| at.parse::<u8>().ok());
        let at = at.map(|at| isize::from(at) - 1);
        for (value, end) in values.iter().zip([-1, size.side() as isize]) {
            let place = match (line.bytes().next(), at) {
                (Some(b'R' | b'r'), Some(at)) => (at, end),
                (Some(b'C' | b'c'), Some(at)) => (end, at),
                _ => return Err(format!("{:?} is not a row or column", shortened(line))),
            };
            let cells = outside::looking(place, STRAIGHT, size)?;
            if !value.is_empty() {
                self.placed.insert((kind, cells), vec![number(value)?]);
            }
        }
        Ok(())
    }

    /// ISS has no odd and even marks. They are what is meant if no other choice is listed.
    fn finish(mut self) -> Result<Import, String> {
        let size = self.setting.size;
        for ((kind, cells), values) in std::mem::take(&mut self.placed) {
            self.setting.add(kind, &cells, values)?;
        }
        if !(self.has_boxes || self.has_jigsaw) && size.has_boxes() {
            self.setting.switch_on("latin")?;
        }
        let odd = size.digits() & DigitSet::from_bits(0x5555_5555);
        let marks = [(odd, "odd"), (size.digits() - odd, "even")];
        let mark = |digits| marks.into_iter().find(|own| own.0 == digits);
        let is_plain = |&digits: &DigitSet| digits.len() == 1 || digits == size.digits();
        let is_markable = |own: &DigitSet| is_plain(own) || mark(*own).is_some();
        let has_marks_only = self.allowed.iter().all(is_markable);
        for cell in size.cells() {
            let digits = self.allowed[cell.index()];
            match mark(digits).filter(|_| has_marks_only) {
                Some((_, kind)) => self.setting.add(kind, &[cell], None)?,
                None if is_plain(&digits) => self.setting.grid.set_given(cell, digits.single()),
                None => self.setting.grid.restrict(cell, digits),
            }
        }
        self.setting.finish()
    }
}
