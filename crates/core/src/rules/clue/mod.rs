//! A constraint as a value, and the trait that says what each kind of them means.

mod filling;
mod form;
mod kind;
mod shape;
mod site;

use std::cmp::Ordering;
use std::hash::{Hash, Hasher};

pub use filling::{Filling, Span};
pub use form::Form;
pub use kind::{Kind, KindInfo};
pub use shape::{Dot, Ink, Shape, Stroke, Token};
pub use site::Site;
pub(super) use site::Surroundings;

use super::kinds::{self, KillerCage, Latin};
use super::{RulesError, Turn};
use crate::{Cell, Size};

/// One constraint of a puzzle: a [`Kind`], its cells and its numbers.
///
/// It is written `thermo:r1c1,r1c2` or `cage=15:r1c1,r1c2`, and in JSON
/// `{"kind": "cage", "cells": ["r1c1", "r1c2"], "values": [15]}`.
/// Whether it fits the grid is checked when the [`Rules`](crate::Rules) are built.
///
/// ```
/// use pencilmark_core::{Clue, Rules, Size};
///
/// let sandwich: Clue = "sandwich=12:r4".parse()?;
/// let rules = Rules::builder(Size::CLASSIC).clue(sandwich).build()?;
/// assert_eq!(rules.clues()[0].cells().len(), 9);
/// # Ok::<(), pencilmark_core::RulesError>(())
/// ```
#[derive(Clone)]
pub struct Clue {
    kind: &'static dyn Kind,
    cells: Vec<Cell>,
    values: Vec<u32>,
}

impl Clue {
    pub(super) fn of(
        kind: &'static dyn Kind,
        cells: impl IntoIterator<Item = Cell>,
        values: impl IntoIterator<Item = u32>,
    ) -> Self {
        Self {
            kind,
            cells: cells.into_iter().collect(),
            values: values.into_iter().collect(),
        }
    }

    /// The same kind and numbers on other cells.
    pub(super) fn on(&self, cells: impl IntoIterator<Item = Cell>) -> Self {
        Self::of(self.kind, cells, self.values.iter().copied())
    }

    /// A killer cage: different digits with a known sum.
    pub fn cage(sum: u32, cells: impl IntoIterator<Item = Cell>) -> Self {
        Self::of(&KillerCage, cells, [sum])
    }

    /// The spelling of a board with no boxes.
    pub fn latin() -> Self {
        Self::of(&Latin, [], [])
    }

    /// Its sum, if it is a killer cage that shows one.
    pub fn cage_sum(&self) -> Option<u32> {
        match self.values[..] {
            [sum] if self.kind() == KillerCage.info().id() => Some(sum),
            _ => None,
        }
    }

    /// Whether it is one of the [`variants`](crate::clues::variants).
    pub fn is_variant(&self) -> bool {
        self.cells.is_empty() && kinds::variants().any(|variant| variant.id() == self.kind())
    }

    /// What its kind is called, and what it takes.
    pub fn info(&self) -> KindInfo {
        self.kind.info()
    }

    /// The id of its kind, such as `thermo`.
    pub fn kind(&self) -> &'static str {
        self.info().id()
    }

    /// Its cells, in the order that its [`Form`] gives them.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// Its numbers. Built rules leave out one that is the kind's default.
    pub fn values(&self) -> &[u32] {
        &self.values
    }

    /// Its first number, or else the kind's default on a grid of this size.
    pub fn value(&self, size: Size) -> Option<u32> {
        let stated = self.values.first().copied();
        stated.or_else(|| self.info().default_value(size))
    }

    /// The clue that says the same of a turned grid, if its kind has one.
    pub fn turned(&self, turn: Turn, size: Size) -> Option<Self> {
        let cells = self.cells.iter().map(|&cell| turn.apply(cell, size));
        self.kind.turned(self.on(cells), turn)
    }

    /// Spells out the cells that a short form implies, and drops a default number.
    pub(super) fn completed(mut self, size: Size) -> Result<Self, RulesError> {
        let info = self.info();
        let checked = info.require_counts(&self);
        match checked.and_then(|()| info.form().complete(&self.cells, size)) {
            Ok(cells) => self.cells = cells,
            Err(problem) => return Err(self.error(&problem)),
        }
        if self.values.len() == 1 && self.value(size) == info.default_value(size) {
            self.values.clear();
        }
        Ok(self)
    }

    /// `problem` goes on from the clue's name, as in "has 3 cells".
    pub(super) fn error(&self, problem: &str) -> RulesError {
        RulesError::new(format!("the constraint {} {problem}", self.quoted()))
    }

    /// What equality compares: a line is the same from either end, and a set in any order.
    fn key(&self) -> (&'static str, Vec<Cell>, &[u32]) {
        let info = self.info();
        (info.id(), info.form().normalized(&self.cells), &self.values)
    }
}

impl PartialEq for Clue {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}

impl Eq for Clue {}

impl Ord for Clue {
    fn cmp(&self, other: &Self) -> Ordering {
        self.key().cmp(&other.key())
    }
}

impl PartialOrd for Clue {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Hash for Clue {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key().hash(state);
    }
}
