//! ISS's tables on pairs of digits, and the rules that some of them stand for.

use std::ops::RangeInclusive;

use pencilmark_core::clues::Relation;
use pencilmark_core::{Cell, Clue, RulesError, Size};

use crate::links::json::shortened;

const SEXTETS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// The bits of `key`, six to a character, the lowest first.
pub(super) fn bits(key: &str) -> Option<Vec<bool>> {
    let sextet = |byte| SEXTETS.iter().position(|&own| own == byte);
    let sextets: Vec<usize> = key.bytes().map(sextet).collect::<Option<_>>()?;
    Some(
        sextets
            .iter()
            .flat_map(|own| (0..6).map(move |at| own >> at & 1 == 1))
            .collect(),
    )
}

#[derive(PartialEq)]
pub(super) struct Table {
    /// For each digit of the earlier cell, a bit for each that the later cell may then hold.
    rows: Vec<u32>,
    numbers: RangeInclusive<u32>,
}

impl Table {
    pub(super) fn of(relation: &Relation, side: usize, size: Size) -> Self {
        let digits = size.digits().iter();
        Self {
            rows: digits
                .map(|digit| relation.partners(side, digit).bits())
                .collect(),
            numbers: size.numbers(),
        }
    }

    /// The rows run on from each other. The key is for the digits of `stated`, of which `size` may use fewer.
    pub(super) fn from_key(key: &str, stated: Size, size: Size) -> Result<Self, String> {
        let bits = bits(key).filter(|own| own.len() < stated.side().pow(2) + 6);
        let bits =
            bits.ok_or_else(|| format!("{:?} is not a table for a {size} grid", shortened(key)))?;
        let place = |number: u32| (number - stated.numbers().start()) as usize;
        let bit = |a, b| u32::from(bits.get(place(a) * stated.side() + place(b)) == Some(&true));
        let row = |a| {
            size.numbers()
                .enumerate()
                .map(|(at, b)| bit(a, b) << at)
                .sum()
        };
        Ok(Self {
            rows: size.numbers().map(row).collect(),
            numbers: size.numbers(),
        })
    }

    pub(super) fn key(&self) -> String {
        let row = |&row: &u32| (0..self.rows.len()).map(move |at| row as usize >> at & 1);
        let bits: Vec<usize> = self.rows.iter().flat_map(row).collect();
        let sextet = |bits: &[usize]| bits.iter().rev().fold(0, |sum, bit| sum << 1 | bit);
        bits.chunks(6)
            .map(|own| SEXTETS[sextet(own)] as char)
            .collect()
    }

    fn is(&self, test: impl Fn(u32, u32) -> bool) -> bool {
        let numbers = || self.numbers.clone();
        let mut rows = self.rows.iter().zip(numbers());
        rows.all(|(row, a)| {
            numbers()
                .enumerate()
                .all(|(at, b)| (row >> at & 1 == 1) == test(a, b))
        })
    }

    /// The least number from `first` for which the table is `test`.
    fn number(&self, first: u32, test: impl Fn(u32, u32, u32) -> bool) -> Option<u32> {
        let mut numbers = first..2 * self.numbers.end();
        let is_empty = self.is(|_, _| false);
        numbers.find(|&number| !is_empty && self.is(|a, b| test(number, a, b)))
    }

    /// The table on every two of `cells`.
    pub(super) fn on_all(&self, cells: &[Cell], size: Size) -> Result<Vec<Clue>, RulesError> {
        let length = cells.len() as u32;
        let (kind, values) = match cells {
            [] | [_] => return Ok(Vec::new()),
            _ if self.is(|a, b| a.abs_diff(b) > 1) => ("nabner", vec![]),
            [_, _] => return self.along(cells, false, size),
            _ if self.is(|a, b| a != b) => ("extra-region", vec![]),
            _ if self.is(|a, b| (1..length).contains(&a.abs_diff(b))) => ("renban", vec![]),
            _ => ("all-pairs-table", self.rows.clone()),
        };
        Ok(vec![Clue::new(kind, cells.to_vec(), values)?])
    }

    /// The table on each of `cells` and the next.
    ///
    /// A mark would lift a negative rule, which a table does not. So it takes `may_mark` to make one.
    pub(super) fn along(
        &self,
        cells: &[Cell],
        may_mark: bool,
        size: Size,
    ) -> Result<Vec<Clue>, RulesError> {
        let is_edge = |pair: &[Cell]| size.adjacent(pair[0]).any(|cell| cell == pair[1]);
        if let Some((kind, value)) = self
            .mark()
            .filter(|_| may_mark && cells.windows(2).all(is_edge))
        {
            return cells
                .windows(2)
                .map(|pair| Clue::new(kind, pair.to_vec(), value))
                .collect();
        }
        let (forwards, backwards) = (cells.to_vec(), Vec::from_iter(cells.iter().rev().copied()));
        let gap = self.number(2, |gap, a, b| a.abs_diff(b) >= gap);
        let clue = match cells {
            [] | [_] => return Ok(Vec::new()),
            _ if self.is(|a, b| a < b) => Clue::new("thermo", forwards, None),
            _ if self.is(|a, b| a > b) => Clue::new("thermo", backwards, None),
            _ if self.is(|a, b| a <= b) => Clue::new("slow-thermo", forwards, None),
            _ if self.is(|a, b| a >= b) => Clue::new("slow-thermo", backwards, None),
            _ if self.is(|a, b| a % 2 != b % 2) => Clue::new("parity-line", forwards, None),
            _ if self.is(|a, b| a == b) => Clue::new("clone", forwards, [cells.len() as u32]),
            _ if gap.is_some() => Clue::new("whisper", forwards, gap),
            _ => Clue::new("pair-table", forwards, self.rows.clone()),
        };
        Ok(vec![clue?])
    }

    /// The mark between two adjacent cells that says the same, and its number.
    fn mark(&self) -> Option<(&'static str, Option<u32>)> {
        let difference = self.number(1, |number, a, b| a.abs_diff(b) == number);
        let ratio = self.number(2, |number, a, b| a.max(b) == number * a.min(b));
        match self.number(3, |number, a, b| a + b == number) {
            _ if difference.is_some() => Some(("white-dot", difference)),
            _ if ratio.is_some() => Some(("black-dot", ratio)),
            Some(10) => Some(("x", None)),
            Some(5) => Some(("v", None)),
            Some(sum) => Some(("sum", Some(sum))),
            None => self.is(|a, b| a > b).then_some(("greater-than", None)),
        }
    }
}
