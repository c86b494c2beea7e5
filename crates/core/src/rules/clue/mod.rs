//! A constraint as a value, and the trait that says what each kind of them means.

mod filling;
mod form;
mod kind;
mod shape;
mod site;
mod telling;

use std::cmp::Ordering;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

pub use filling::{Filling, Span};
pub use form::Form;
pub use kind::{Kind, KindInfo};
pub use shape::{Dot, Ink, Shape, Stroke, Token};
pub use site::Site;
pub(super) use site::Surroundings;

use super::formula::{Conditions, OwnRule};
use super::kinds::{self, Compound, KillerCage, Own, Spelling};
use super::{Board, RulesError, Turn, Unknowns};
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
    body: Body,
    /// What its formula says of its cells, once it is on a board.
    conditions: Option<Arc<Conditions>>,
    /// How many further unknowns its board has, so that it can spell them.
    unknown_count: usize,
}

/// What a clue has besides cells and numbers.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Body {
    #[default]
    None,
    Parts(Vec<Clue>),
    Rule(Arc<OwnRule>),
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
            body: Body::None,
            conditions: None,
            unknown_count: 0,
        }
    }

    pub(super) fn with_body(self, body: Body) -> Self {
        Self { body, ..self }
    }

    /// A rule of the setter's own on these cells, or on the whole grid if there are none.
    pub fn own(
        rule: OwnRule,
        cells: impl IntoIterator<Item = Cell>,
        values: impl IntoIterator<Item = u32>,
    ) -> Self {
        Self::of(&Own, cells, values).with_body(Body::Rule(Arc::new(rule)))
    }

    /// At least one of `parts` holds.
    pub fn either(parts: impl IntoIterator<Item = Self>) -> Self {
        Self::of(&Compound::Either, [], []).with_body(Body::Parts(Vec::from_iter(parts)))
    }

    /// All of `parts` hold, as one case of an [`either`](Self::either).
    pub fn all(parts: impl IntoIterator<Item = Self>) -> Self {
        Self::of(&Compound::All, [], []).with_body(Body::Parts(Vec::from_iter(parts)))
    }

    /// The same clue, in which a doubler's digit counts twice.
    #[must_use]
    pub fn doubled(self) -> Self {
        Self::of(&Compound::Doubled, [], []).with_body(Body::Parts(vec![self]))
    }

    /// The clues that it is made of, as an [`either`](Self::either) is.
    pub fn parts(&self) -> &[Self] {
        match &self.body {
            Body::Parts(parts) => parts,
            Body::None | Body::Rule(_) => &[],
        }
    }

    /// Its rule, if that is the setter's own.
    pub fn own_rule(&self) -> Option<&OwnRule> {
        match &self.body {
            Body::Rule(rule) => Some(rule),
            Body::None | Body::Parts(_) => None,
        }
    }

    /// What players call it.
    pub fn name(&self) -> &str {
        self.own_rule().map_or(self.info().name(), OwnRule::name)
    }

    /// Whether it is only a spelling of the [`Board`], such as `samurai`, which the rules keep no clue for.
    pub fn states_the_board(&self) -> bool {
        kinds::states_the_board(self.kind())
    }

    /// The further unknowns that it reads.
    pub(super) fn unknowns(&self) -> Vec<Unknowns> {
        let of_parts = self.parts().iter().flat_map(Self::unknowns);
        let of_rule = self.own_rule().into_iter().flat_map(OwnRule::unknowns);
        of_parts
            .chain(of_rule)
            .chain(self.info().unknowns())
            .collect()
    }

    pub(super) fn conditions(&self) -> Option<&Conditions> {
        self.conditions.as_deref()
    }

    /// `r4c5`, or `u3` for one of its board's further unknowns.
    pub(super) fn cell_name(&self, cell: Cell) -> String {
        match cell.number_as_unknown() {
            number if number < self.unknown_count => format!("u{}", number + 1),
            _ => cell.to_string(),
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
        Self::of(&Spelling::Latin, [], [])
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
        let body = match &self.body {
            Body::Parts(parts) => Body::Parts(
                parts
                    .iter()
                    .map(|own| own.turned(turn, size))
                    .collect::<Option<_>>()?,
            ),
            // A formula may speak of rows and columns.
            Body::Rule(_) if turn != Turn::NONE => return None,
            body => body.clone(),
        };
        self.kind.turned(self.on(cells).with_body(body), turn)
    }

    pub(super) fn require_counts(&self) -> Result<(), RulesError> {
        let checked = self.info().require_counts(self);
        checked.map_err(|problem| self.error(&problem))
    }

    /// Spells out the cells that a short form implies, drops a default number, and works out a formula.
    pub(super) fn completed(mut self, board: &Board) -> Result<Self, RulesError> {
        let (info, size) = (self.info(), board.size());
        self.unknown_count = size.unknowns().len();
        self.require_counts()?;
        if self.states_the_board() {
            return Err(self.error("states the board, so it can't be part of another"));
        }
        let cells = info.form().complete(&self.cells, size);
        self.cells = cells.map_err(|problem| self.error(&problem))?;
        if self.values.len() == 1 && self.value(size) == info.default_value(size) {
            self.values.clear();
        }
        if let Body::Parts(parts) = &mut self.body {
            let completed = parts
                .drain(..)
                .map(|part| part.lent(&self.cells, &self.values).completed(board));
            *parts = completed.collect::<Result<_, _>>()?;
        }
        let conditions = Conditions::of(&self, board).map_err(|problem| self.error(&problem))?;
        self.conditions = conditions.map(Arc::new);
        Ok(self)
    }

    /// A part with no cells or numbers of its own takes those of the whole, if it can use them.
    fn lent(mut self, cells: &[Cell], values: &[u32]) -> Self {
        let info = self.info();
        if self.cells.is_empty() && info.form() != Form::Grid {
            self.cells = cells.to_vec();
            if self.values.is_empty() && info.value_count().contains(&values.len()) {
                self.values = values.to_vec();
            }
        }
        self
    }

    /// `problem` goes on from the clue's name, as in "has 3 cells".
    pub(super) fn error(&self, problem: &str) -> RulesError {
        RulesError::new(match self.own_rule() {
            Some(rule) => format!("the rule {:?} {problem}", rule.name()),
            None => format!("the constraint {} {problem}", self.quoted()),
        })
    }

    /// What equality compares: a line is the same from either end, and a set in any order.
    fn key(&self) -> (&'static str, Vec<Cell>, &[u32], &Body) {
        let info = self.info();
        (
            info.id(),
            info.form().normalized(&self.cells),
            &self.values,
            &self.body,
        )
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
