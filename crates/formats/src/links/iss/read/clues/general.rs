//! The rules whose arguments say what they ask: tables, machines, weights and counts.

use std::collections::BTreeSet;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use pencilmark_core::{Cell, Clue};
use percent_encoding::percent_decode_str;

use super::{Clues, Reader, number, numbers, one, own};
use crate::links::iss::machine::Machine;
use crate::links::iss::table::Table;
use crate::links::json::shortened;

impl Reader<'_> {
    pub(super) fn table(&self, name: &str, key: &str, groups: &[&str]) -> Clues {
        let swapped = |c| match c {
            '-' if name.starts_with("Binary") => '_',
            '_' if name.starts_with("Binary") => '-',
            _ => c,
        };
        let table = Table::from_key(
            &String::from_iter(key.chars().map(swapped)),
            self.stated,
            self.size,
        )?;
        let mut clues = Vec::new();
        for group in groups.split(|word| parts_groups(word)) {
            let made = match name.ends_with('X') {
                true => table.on_all(&self.cells(group)?, self.size),
                false => table.along(&self.cells(group)?, !self.has_negative, self.size),
            };
            clues.extend(made.map_err(|error| error.to_string())?);
        }
        Ok(clues)
    }

    pub(super) fn machine(&self, machine: Option<Machine>, groups: &[&str]) -> Clues {
        let machine = machine.ok_or("it is damaged, or too large")?;
        let groups = groups
            .split(|word| parts_groups(word))
            .filter(|group| !group.is_empty());
        let clue = |group| {
            machine
                .on(&self.segments(group)?, self.stated, self.size)
                .map_err(|error| error.to_string())
        };
        groups.map(clue).collect()
    }

    /// `7_=_1_1_-1` is the sum, and then the weight of each cell.
    pub(super) fn weighted(&self, sum: &str, cells: &[&str]) -> Clues {
        let (sum, weights) = sum.split_once("_=_").unwrap_or((sum, ""));
        let signed = |text: &str| {
            text.parse::<i32>()
                .map_err(|_| format!("{:?} is not a whole number", shortened(text)))
        };
        let weights = weights.split_terminator('_').chain(std::iter::repeat("1"));
        let term = |(at, weight): (usize, &str)| Ok(format!("{} * cells[{at}]", signed(weight)?));
        let terms: Result<Vec<_>, String> = (1..=cells.len()).zip(weights).map(term).collect();
        one(own(
            "weighted sum",
            &format!("{} == {}", terms?.join(" + "), signed(sum)?),
            self.cells(cells)?,
        ))
    }

    pub(super) fn counts(&self, name: &str, digits: &str, cells: &[&str]) -> Clues {
        let values: Vec<u32> = match name {
            "LookAndSay" => digits
                .chars()
                .map(|own| number(&own.to_string()))
                .collect::<Result<_, _>>()?,
            "ContainExact" => {
                let listed = numbers(digits)?;
                let count = |digit| listed.iter().filter(|&&own| own == digit).count() as u32;
                BTreeSet::from_iter(&listed)
                    .into_iter()
                    .flat_map(|&digit| [count(digit), digit])
                    .collect()
            }
            _ => return one(Clue::new("contains", self.cells(cells)?, numbers(digits)?)),
        };
        one(Clue::new("look-and-say", self.cells(cells)?, values))
    }

    pub(super) fn connected(&self, prefix: &str, digits: &str, count: Option<&&str>) -> Clues {
        let group = self
            .places
            .group(prefix)
            .ok_or("there is no such group of cells")?;
        let cells = (0..self.places.groups[group].count).filter(|_| group > 0);
        let cells: Result<Vec<_>, _> = cells.map(|at| self.places.cell((group, at))).collect();
        let count = count
            .filter(|own| !own.is_empty())
            .map_or(Ok(0), |own| number(own))?;
        one(Clue::new(
            "connected",
            cells?,
            [count].into_iter().chain(numbers(digits)?),
        ))
    }

    /// After the digit's cell and the offset come the arms, each of which starts at the same cell.
    pub(super) fn region_count(&self, name: &str, digit: &str, rest: &[&str]) -> Clues {
        let offset = rest
            .first()
            .filter(|own| !own.is_empty())
            .map_or(Ok(0), |own| number(own))?;
        let below = |names: &[&str]| {
            names
                .iter()
                .map(|name| self.places.below(self.place(name)?))
                .collect::<Result<Vec<_>, _>>()
        };
        let arms = rest
            .get(1..)
            .unwrap_or_default()
            .split(|&name| name == "-")
            .filter(|arm| !arm.is_empty());
        let arms: Vec<Vec<Cell>> = arms.map(below).collect::<Result<_, _>>()?;
        if arms.iter().any(|arm| arm[0] != arms[0][0]) {
            return Err("its arms start at different cells".into());
        }
        let mut cells = self.cells(&[digit])?;
        cells.extend(arms.first().map(|arm| arm[0]));
        cells.extend(arms.iter().flat_map(|arm| &arm[1..]));
        let lengths = arms
            .iter()
            .map(|arm| arm.len() as u32 - 1)
            .filter(|&length| length > 0 && arms.len() > 1);
        let kind = if name == "ChaosArrow" {
            "region-arrow"
        } else {
            "region-count"
        };
        one(Clue::new(kind, cells, [offset].into_iter().chain(lengths)))
    }
}

/// An empty argument parts two groups of cells, and so does the name of the next.
fn parts_groups(word: &str) -> bool {
    word.is_empty() || word.starts_with('_')
}

pub(super) fn pattern_in(key: &str) -> Option<String> {
    let bytes = match key.contains('%') {
        true => percent_decode_str(key).collect(),
        false => URL_SAFE_NO_PAD.decode(key.trim_end_matches('=')).ok()?,
    };
    Some(String::from_utf8(bytes).ok()?.split_whitespace().collect())
}
