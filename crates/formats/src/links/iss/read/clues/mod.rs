//! Each of ISS's rules as clues.

mod general;
mod listed;

use std::collections::HashMap;

use pencilmark_core::clues::Form;
use pencilmark_core::{Cell, Clue, OwnRule, RulesError, Size};

use self::general::pattern_in;
use super::places::{Place, Places, Shift};
use super::tree::Rule;
use super::{MOST_RULES, find, number, spread, wrong};
use crate::links::iss::machine::Machine;
use crate::links::iss::pattern;

/// The gap of a whisper that states none, on a grid of any size.
const WHISPER_GAP: &str = "5";

type Clues = Result<Vec<Clue>, String>;

pub(super) struct Reader<'a> {
    places: &'a Places,
    /// The board as the text states it, which may have more digits.
    stated: Size,
    size: Size,
    regions: Vec<Vec<Cell>>,
    has_negative: bool,
    ranks_may_tie: bool,
    shift: Shift,
    rules_read: usize,
}

fn one(clue: Result<Clue, RulesError>) -> Clues {
    Ok(vec![clue.map_err(|error| error.to_string())?])
}

fn own(name: &str, holds: &str, cells: Vec<Cell>) -> Result<Clue, RulesError> {
    Ok(Clue::own(OwnRule::new(name, "", holds)?, cells, []))
}

/// Of the quadruples on one corner, or the outside clues of one kind in one place, the last stands.
pub(super) fn without_replaced(clues: Vec<Clue>) -> Vec<Clue> {
    let place = |clue: &Clue| {
        let has_one_place = matches!(
            clue.info().form(),
            Form::Corner | Form::Ray | Form::Diagonal
        );
        has_one_place.then(|| (clue.kind(), clue.cells().to_vec()))
    };
    let last: HashMap<_, usize> = clues
        .iter()
        .zip(0..)
        .map(|(clue, at)| (place(clue), at))
        .collect();
    let stands = |(clue, at): &(Clue, usize)| place(clue).is_none() || last[&place(clue)] == *at;
    clues
        .into_iter()
        .zip(0..)
        .filter(stands)
        .map(|own| own.0)
        .collect()
}

impl<'a> Reader<'a> {
    pub(super) fn new(
        all: &[&Rule<'_>],
        places: &'a Places,
        stated: Size,
        size: Size,
        regions: Vec<Vec<Cell>>,
    ) -> Self {
        Self {
            places,
            stated,
            size,
            regions,
            has_negative: all.iter().any(|rule| rule.text.starts_with("Strict")),
            ranks_may_tie: find(all, "FullRankTies")
                .is_some_and(|rule| rule.words.get(1) == Some(&"any")),
            shift: (0, 0),
            rules_read: 0,
        }
    }

    pub(super) fn clues(&mut self, rule: &Rule<'_>, shift: Shift) -> Clues {
        self.shift = shift;
        if rule.words[0] != "Or" {
            return self.plain(&rule.words).map_err(|cause| wrong(rule, cause));
        }
        let mut cases = Vec::new();
        for case in &rule.inner {
            let (mut rules, mut parts) = (Vec::new(), Vec::new());
            spread(std::slice::from_ref(case), shift, self.places, &mut rules)?;
            self.rules_read += rules.len();
            if self.rules_read > MOST_RULES {
                return Err(format!("ISS's text has over {MOST_RULES} rules"));
            }
            for (rule, shift) in rules {
                parts.extend(self.clues(rule, shift)?);
            }
            match parts.len() {
                0 => return Ok(Vec::new()),
                1 => cases.extend(parts),
                _ => cases.push(Clue::all(parts)),
            }
        }
        Ok(vec![Clue::either(cases)])
    }

    fn plain(&self, words: &[&str]) -> Clues {
        match *words {
            [
                "Shape" | "NoBoxes" | "Jigsaw" | "RegionSize" | "Var" | "Replicate"
                | "SearchPriority",
                ..,
            ]
            | ["FullRankTies", "any" | "only-unclued"] => Ok(Vec::new()),
            ["" | "Given", ref cells @ ..] => cells.iter().map(|cell| self.given(cell)).collect(),
            ["Windoku"] => self.windows(),
            ["RegionSameValues"] => self.same_values(),
            [
                name @ ("Pair" | "PairX" | "Binary" | "BinaryX"),
                key,
                ref groups @ ..,
            ] => self.table(name, key, groups),
            ["NFA", key, ref groups @ ..] => self.machine(Machine::from_key(key), groups),
            ["Regex", key, ref groups @ ..] => self.machine(
                pattern_in(key).and_then(|own| pattern::machine(&own, self.stated)),
                groups,
            ),
            ["Cage", "", ref cells @ ..] => self.on_cells("cage", None, self.cells(cells)?),
            ["Whisper", first, ..] if number(first).is_err() => {
                self.plain(&[&["Whisper", WHISPER_GAP], &words[1..]].concat())
            }
            ["SumLine", sum, first, ref rest @ .., "LOOP"] => {
                self.plain(&[&["SumLine", sum, first], rest, &[first]].concat())
            }
            ["Sum", sum, ref cells @ ..] if sum.contains(['=', '-']) => self.weighted(sum, cells),
            ["EqualSum", ref cells @ ..] => {
                let parts = self.segments(cells)?;
                one(Clue::new(
                    "equal-sums",
                    parts.concat(),
                    parts.iter().map(|own| own.len() as u32),
                ))
            }
            [
                name @ ("ContainAtLeast" | "ContainExact" | "LookAndSay"),
                digits,
                ref cells @ ..,
            ] => self.counts(name, digits, cells),
            ["ConnectedValues", prefix, digits, ref count @ ..] => {
                self.connected(prefix, digits, count.first())
            }
            [name @ ("ChaosArrow" | "ChaosCount"), digit, ref rest @ ..] => {
                self.region_count(name, digit, rest)
            }
            _ => self.listed(words),
        }
    }

    fn place(&self, name: &str) -> Result<Place, String> {
        self.places.place(name, self.shift)
    }

    fn cells(&self, names: &[&str]) -> Result<Vec<Cell>, String> {
        names
            .iter()
            .map(|name| self.places.cell(self.place(name)?))
            .collect()
    }

    fn segments(&self, names: &[&str]) -> Result<Vec<Vec<Cell>>, String> {
        names
            .split(|&name| name == "-")
            .map(|names| self.cells(names))
            .collect()
    }

    fn given(&self, text: &str) -> Result<Clue, String> {
        let (cell, digits) = text.split_once('_').unwrap_or((text, ""));
        Clue::new("one-of", self.cells(&[cell])?, numbers(digits)?)
            .map_err(|error| error.to_string())
    }

    /// Unlike those of our `windoku`, none touches the far edge.
    fn windows(&self) -> Clues {
        let size = self.size;
        let window = |line: usize, length: usize, side: usize| {
            let (window, within) = (line / (length + 1), line % (length + 1));
            (within > 0 && (window + 1) * (length + 1) < side).then_some(window)
        };
        let label = |cell: Cell| {
            window(cell.row(), size.box_rows(), size.rows()).zip(window(
                cell.column(),
                size.box_columns(),
                size.columns(),
            ))
        };
        let labels = Vec::from_iter(size.cells().map(label));
        let windows = crate::read::groups(size, &labels);
        let windows = windows.into_iter().filter(|own| own.0.is_some());
        windows
            .map(|(_, cells)| {
                Clue::new("extra-region", cells, []).map_err(|error| error.to_string())
            })
            .collect()
    }

    fn same_values(&self) -> Clues {
        let size = self.size;
        let lines = [Cell::row, Cell::column].map(|line| Vec::from_iter(size.cells().map(line)));
        let mut groups = Vec::from_iter(
            lines
                .iter()
                .flat_map(|own| crate::read::groups(size, own).into_values())
                .chain(self.regions.clone()),
        );
        let longest = groups.iter().map(Vec::len).max();
        groups.retain(|own| Some(own.len()) == longest);
        one(Clue::new(
            "same-digits",
            groups.concat(),
            [groups.len() as u32],
        ))
    }
}

fn numbers(text: &str) -> Result<Vec<u32>, String> {
    text.split('_').map(number).collect()
}
