//! ISS's tables on pairs of digits, and the rules that some of them stand for.

use pencilmark_core::clues::Relation;
use pencilmark_core::{Cell, Size};

use crate::links::json::shortened;
use crate::links::setting::Setting;

const SEXTETS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// For each digit of the earlier cell, a bit for each that the later cell may then hold.
#[derive(PartialEq)]
pub(super) struct Table(Vec<u32>);

impl Table {
    pub(super) fn of(relation: &Relation, side: usize, size: Size) -> Self {
        let digits = size.digits().iter();
        Self(
            digits
                .map(|digit| relation.partners(side, digit).bits())
                .collect(),
        )
    }

    /// The rows run on from each other, six bits to a character, the lowest first.
    pub(super) fn from_key(key: &str, size: Size) -> Result<Self, String> {
        let sextets = key
            .bytes()
            .map(|byte| SEXTETS.iter().position(|&own| own == byte));
        let sextets: Option<Vec<usize>> = sextets.collect();
        let sextets = sextets.filter(|own| own.len() <= size.cell_count().div_ceil(6));
        let wrong = || format!("{:?} is not a table for a {size} grid", shortened(key));
        let (sextets, side) = (sextets.ok_or_else(wrong)?, size.side());
        let bit = |at: usize| sextets.get(at / 6).map_or(0, |own| own >> (at % 6) & 1) as u32;
        let row = |row| (0..side).map(|at| bit(row * side + at) << at).sum();
        Ok(Self((0..side).map(row).collect()))
    }

    pub(super) fn key(&self) -> String {
        let row = |&row: &u32| (0..self.0.len()).map(move |at| row as usize >> at & 1);
        let bits: Vec<usize> = self.0.iter().flat_map(row).collect();
        let sextet = |bits: &[usize]| bits.iter().rev().fold(0, |sum, bit| sum << 1 | bit);
        bits.chunks(6)
            .map(|own| SEXTETS[sextet(own)] as char)
            .collect()
    }

    fn is(&self, test: impl Fn(u32, u32) -> bool) -> bool {
        let top = self.0.len() as u32;
        let mut rows = self.0.iter().zip(1..);
        rows.all(|(row, a)| (1..=top).all(|b| (row >> (b - 1) & 1 == 1) == test(a, b)))
    }

    /// The least number from `first` for which the table is `test`.
    fn number(&self, first: u32, test: impl Fn(u32, u32, u32) -> bool) -> Option<u32> {
        let mut numbers = first..2 * self.0.len() as u32;
        let is_empty = self.is(|_, _| false);
        numbers.find(|&number| !is_empty && self.is(|a, b| test(number, a, b)))
    }

    /// Adds the table on every two of `cells`.
    pub(super) fn add_to_all(&self, cells: &[Cell], setting: &mut Setting) -> Result<(), String> {
        let length = cells.len() as u32;
        let kind = match cells {
            [] | [_] => return Ok(()),
            _ if self.is(|a, b| a.abs_diff(b) > 1) => "nabner",
            [_, _] => return self.add_along(cells, false, setting),
            _ if self.is(|a, b| a != b) => "extra-region",
            _ if self.is(|a, b| (1..length).contains(&a.abs_diff(b))) => "renban",
            _ => return setting.add("all-pairs-table", cells, self.0.clone()),
        };
        setting.add(kind, cells, None)
    }

    /// Adds the table on each of `cells` and the next.
    ///
    /// A mark would lift a negative rule, which a table does not. So it takes `may_mark` to make one.
    pub(super) fn add_along(
        &self,
        cells: &[Cell],
        may_mark: bool,
        setting: &mut Setting,
    ) -> Result<(), String> {
        let size = setting.size;
        let is_edge = |pair: &[Cell]| size.adjacent(pair[0]).any(|cell| cell == pair[1]);
        if let Some((kind, value)) = self
            .mark()
            .filter(|_| may_mark && cells.windows(2).all(is_edge))
        {
            return cells
                .windows(2)
                .try_for_each(|pair| setting.add(kind, pair, value));
        }
        let backwards: Vec<Cell> = cells.iter().rev().copied().collect();
        let gap = self.number(2, |gap, a, b| a.abs_diff(b) >= gap);
        match cells {
            [] | [_] => Ok(()),
            _ if self.is(|a, b| a < b) => setting.add("thermo", cells, None),
            _ if self.is(|a, b| a > b) => setting.add("thermo", &backwards, None),
            _ if self.is(|a, b| a <= b) => setting.add("slow-thermo", cells, None),
            _ if self.is(|a, b| a >= b) => setting.add("slow-thermo", &backwards, None),
            _ if self.is(|a, b| a % 2 != b % 2) => setting.add("parity-line", cells, None),
            _ if self.is(|a, b| a == b) => setting.add("clone", cells, [cells.len() as u32]),
            _ if gap.is_some() => setting.add("whisper", cells, gap),
            _ => setting.add("pair-table", cells, self.0.clone()),
        }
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
