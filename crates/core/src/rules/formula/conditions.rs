//! What a clue's formula says of its cells: for the checker as it stands, and for the solvers as primitives.

use std::cell::Cell as Counter;
use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use super::expand::Expander;
use super::term::{Operation, Term};
use super::{Scope, bounds, parse};
use crate::clues::{Automaton, Demand, Filling, Meaning, Total};
use crate::{Board, Cell, Clue, Size};

/// The parts of terms that one clue may write out, and may fold on the way to its automata.
/// Together they take under a second.
const MOST_PARTS: usize = 2_000_000;
const MOST_FOLDING: usize = 6_000_000;
/// A total with larger numbers could overflow.
const HEAVIEST: i64 = 10_000;

/// Truths that must all hold.
#[derive(Debug)]
pub(in crate::rules) struct Conditions(Vec<Condition>);

#[derive(Debug)]
struct Condition {
    truth: Term,
    /// In the order in which an automaton reads them.
    cells: Vec<Cell>,
}

impl Conditions {
    /// `None` if the clue has no formula. The error goes on from its name.
    pub(in crate::rules) fn of(clue: &Clue, board: &Board) -> Result<Option<Self>, String> {
        let own = clue
            .own_rule()
            .map(|rule| (rule.on.as_str(), rule.holds.as_str()));
        let Some((on, holds)) = own.or(clue.info().formula()) else {
            return Ok(None);
        };
        let syntax = parse::formula(holds).map_err(|mistake| mistake.pointed_out(holds))?;
        let (mut conditions, mut room) = (Vec::new(), MOST_PARTS);
        let groups = Scope::named(on)?.groups(clue.cells(), board);
        if groups.is_empty() && own.is_some() {
            return Err(format!("is on {on}, and its cells have none"));
        }
        for group in &groups {
            let (numbers, bound, room) = (clue.values(), Vec::new(), &mut room);
            let mut expander = Expander {
                board,
                group,
                numbers,
                bound,
                room,
            };
            let truths = match expander
                .truth(&syntax)
                .map_err(|mistake| mistake.pointed_out(holds))?
            {
                Term::Known(1) => Vec::new(),
                Term::Of(Operation::All, truths) => truths.to_vec(),
                truth => vec![truth],
            };
            conditions.extend(
                truths
                    .into_iter()
                    .map(|truth| Condition::new(truth, group, board)),
            );
        }
        let digits_of = |cell| board.digits_of(cell);
        let anything = Filling::new(&digits_of);
        match conditions
            .iter()
            .all(|own| bounds::of(&own.truth, &anything).is_some())
        {
            true => Ok(Some(Self(conditions))),
            false => Err("has numbers that may grow too large to work out".into()),
        }
    }

    pub(in crate::rules) fn hold(&self, digits: &Filling<'_>) -> bool {
        let may_hold =
            |own: &Condition| bounds::of(&own.truth, digits).is_none_or(|(_, most)| most > 0);
        self.0.iter().all(may_hold)
    }

    pub(in crate::rules) fn cells(&self) -> Vec<Cell> {
        self.0.iter().flat_map(|own| &own.cells).copied().collect()
    }

    pub(in crate::rules) fn totals(&self) -> Vec<Total> {
        self.0.iter().filter_map(Condition::total).collect()
    }

    pub(in crate::rules) fn lay_out(&self, size: Size, meaning: &mut Meaning) {
        let mut known: HashMap<Term, Option<Arc<Automaton>>> = HashMap::new();
        let mut tables: BTreeMap<Term, Vec<(Cell, Cell)>> = BTreeMap::new();
        let work = Counter::new(0);
        for condition in &self.0 {
            match condition.cells[..] {
                [] => meaning.refute(),
                [cell] => meaning.allow(cell, |a| is_true(&condition.by_place(), &[a])),
                [a, b] if condition.says_differ() => meaning.differ(&[a, b]),
                [a, b] => tables.entry(condition.by_place()).or_default().push((a, b)),
                _ if condition.total().is_some() => {}
                ref cells => {
                    let automaton = known.entry(condition.by_place());
                    match automaton
                        .or_insert_with_key(|truth| automaton_of(truth, cells.len(), size, &work))
                    {
                        Some(automaton) => meaning.add(cells, Demand::Automaton(automaton.clone())),
                        None => return meaning.is_too_large = true,
                    }
                }
            }
        }
        for (truth, pairs) in tables {
            meaning.pairs(pairs, |a, b| is_true(&truth, &[a, b]));
        }
    }
}

/// Whether a truth [by place](Condition::by_place) holds of these numbers.
fn is_true(truth: &Term, numbers: &[u32]) -> bool {
    truth.with_cells(&|place| Term::Known(numbers[place.index()].into())) == Term::Known(1)
}

/// A state is what is left of the truth once the cells so far are filled in.
fn automaton_of(
    truth: &Term,
    length: usize,
    size: Size,
    work: &Counter<usize>,
) -> Option<Arc<Automaton>> {
    let step = |left: &Term, at: usize, number: u32| {
        work.set(work.get() + left.size());
        let fill = |cell: Cell| {
            if cell.index() == at {
                Term::Known(number.into())
            } else {
                Term::Cell(cell)
            }
        };
        (work.get() <= MOST_FOLDING)
            .then(|| left.with_cells(&fill))
            .filter(|own| *own != Term::Known(0))
    };
    let automaton = Automaton::new(size, length, truth.clone(), step, |left| {
        *left == Term::Known(1)
    });
    automaton
        .filter(|_| work.get() <= MOST_FOLDING)
        .map(Arc::new)
}

impl Condition {
    /// The group's cells are read in order, each just after its own shade or doubler.
    fn new(truth: Term, group: &[Cell], board: &Board) -> Self {
        let mut cells = Vec::new();
        truth.for_each_cell(&mut |cell| cells.push(cell));
        cells.sort_by_cached_key(|&cell| {
            let subject = board.subject(cell).unwrap_or(cell);
            let place = group.iter().position(|&own| own == subject);
            (place.unwrap_or(group.len()), subject, subject == cell, cell)
        });
        cells.dedup();
        Self { truth, cells }
    }

    /// The truth with each cell's place for its name, which is the same for all groups alike.
    fn by_place(&self) -> Term {
        let place = |cell| self.cells.iter().position(|&own| own == cell).unwrap_or(0);
        self.truth
            .with_cells(&|cell| Term::Cell(Cell::from_index(place(cell))))
    }

    fn says_differ(&self) -> bool {
        let differ = |a: usize, b: usize| {
            Term::Cell(self.cells[a])
                .equals(Term::Cell(self.cells[b]))
                .negated()
        };
        self.truth == differ(0, 1) || self.truth == differ(1, 0)
    }

    /// The same as a total, if it says that multiples of cells add up to a number.
    fn total(&self) -> Option<Total> {
        let Term::Of(Operation::IsZero, operands) = &self.truth else {
            return None;
        };
        let [Term::Of(Operation::Sum, terms)] = &operands[..] else {
            return None;
        };
        let (mut weights, mut sum) = (Vec::new(), 0);
        let light = |number: i64, limit: i64| (number.abs() <= limit).then_some(number as i32);
        for term in terms.iter() {
            match term {
                Term::Known(number) => sum = -light(*number, 100 * HEAVIEST)?,
                Term::Cell(cell) => weights.push((*cell, 1)),
                Term::Of(Operation::Product, factors)
                    if let [Term::Known(weight), Term::Cell(cell)] = factors[..] =>
                {
                    weights.push((cell, light(weight, HEAVIEST)?));
                }
                Term::Of(..) => return None,
            }
        }
        // The side with the number is the one that is added up.
        let sign = if sum < 0 { -1 } else { 1 };
        Some(Total::new(
            weights
                .into_iter()
                .map(|(cell, weight)| (cell, sign * weight)),
            sign * sum,
        ))
    }
}
