//! The signs and functions of a formula.

use super::Mistake;
use super::expand::{Expander, Item, Value};
use super::parse::Syntax;
use super::term::Operation::{self, *};
use super::term::{ABSENT, Term};
use crate::{Cell, Layer, Unknowns, suggest};

const OF_LISTS: &[&str] = &[
    "sum",
    "product",
    "min",
    "max",
    "count",
    "len",
    "distinct",
    "different",
    "all",
    "any",
];
const OF_NUMBERS: &[&str] = &["abs", "odd", "even", "prime"];
const OF_CELLS: &[&str] = &[
    "row",
    "column",
    "box",
    "in_row",
    "in_column",
    "in_box",
    "neighbours",
    "neighbors",
    "around",
    "knights",
    "shaded",
    "doubler",
    "value",
    "region",
];
const LONGEST_RANGE: i64 = 1000;

/// The further unknowns that a function reads.
pub(super) fn unknowns_of(function: &str) -> Option<Unknowns> {
    match function {
        "shaded" => Some(Unknowns::Shading),
        "doubler" | "value" => Some(Unknowns::Doublers),
        "region" => Some(Unknowns::Regions),
        _ => None,
    }
}

impl Expander<'_> {
    pub(super) fn call(
        &mut self,
        name: &str,
        arguments: &[Syntax],
        at: usize,
    ) -> Result<Value, Mistake> {
        let term = match (name, arguments) {
            ("and" | "or", _) => {
                let truths: Result<Vec<_>, _> =
                    arguments.iter().map(|own| self.truth(own)).collect();
                Term::of(if name == "and" { All } else { Any }, truths?)
            }
            ("not", [truth]) => self.truth(truth)?.negated(),
            ("if", [test, then, otherwise]) => self
                .truth(test)?
                .choose(self.number(then)?, self.number(otherwise)?),
            ("in", [number, list]) => {
                let (number, items) = (self.number(number)?, self.value(list)?.into_items());
                let is_it =
                    |item: Item| Term::of(All, [item.is_there, number.clone().equals(item.term)]);
                Term::of(Any, items.into_iter().map(is_it))
            }
            ("..", [first, last]) => match (self.number(first)?, self.number(last)?) {
                (Term::Known(first), Term::Known(last))
                    if last.saturating_sub(first) < LONGEST_RANGE =>
                {
                    return Ok(Value::list((first..=last).map(Term::Known)));
                }
                _ => {
                    return Err(Mistake::new(
                        at,
                        format!("a range needs fixed ends, and at most {LONGEST_RANGE} numbers"),
                    ));
                }
            },
            ("[]", [list, place]) => {
                let items = self.value(list)?.into_items();
                if items.iter().any(|item| item.is_there != Term::Known(1)) {
                    return Err(Mistake::new(
                        at,
                        "a list whose filter reads digits has no fixed places",
                    ));
                }
                Term::of(
                    Pick,
                    [self.number(place)?]
                        .into_iter()
                        .chain(items.into_iter().map(|own| own.term)),
                )
            }
            ("at", [row, column]) => self.at(row, column, at)?,
            _ if OF_LISTS.contains(&name) => {
                of_list(name, self.items(arguments)?).map_err(|own| Mistake::new(at, own))?
            }
            (_, [cell]) if OF_CELLS.contains(&name) => match self.number(cell)? {
                Term::Cell(own) if self.board.size().contains(own) => {
                    return Ok(self.of_cell(name, own));
                }
                _ => {
                    return Err(Mistake::new(
                        cell.at,
                        format!("{name} needs a cell of the grid, such as a"),
                    ));
                }
            },
            _ if name.starts_with(char::is_alphabetic) && !OF_NUMBERS.contains(&name) => {
                return Err(Mistake::new(at, misuse(name)));
            }
            _ => {
                let numbers: Result<Vec<_>, _> =
                    arguments.iter().map(|own| self.number(own)).collect();
                of_numbers(name, numbers?).ok_or_else(|| Mistake::new(at, misuse(name)))?
            }
        };
        Ok(Value::One(term))
    }

    /// The digit in a row and a column, both from 1. Off the grid it is -1.
    fn at(&mut self, row: &Syntax, column: &Syntax, at: usize) -> Result<Term, Mistake> {
        let size = self.board.size();
        let digit = |row: i64, column: i64| {
            let is_inside = (1..=size.rows() as i64).contains(&row)
                && (1..=size.columns() as i64).contains(&column);
            let cell = is_inside.then(|| Cell::new(row as usize - 1, column as usize - 1));
            cell.filter(|&own| size.contains(own))
                .map_or(Term::Known(-1), Term::Cell)
        };
        let pick = |place, digits: Vec<Term>| Term::of(Pick, [place].into_iter().chain(digits));
        match (self.number(row)?, self.number(column)?) {
            (Term::Known(row), column) => Ok(pick(
                column,
                (1..=size.columns() as i64)
                    .map(|own| digit(row, own))
                    .collect(),
            )),
            (row, Term::Known(column)) => Ok(pick(
                row,
                (1..=size.rows() as i64)
                    .map(|own| digit(own, column))
                    .collect(),
            )),
            _ => Err(Mistake::new(at, "at needs a fixed row or a fixed column")),
        }
    }

    fn of_cell(&self, name: &str, cell: Cell) -> Value {
        const KNIGHT: [(isize, isize); 8] = [
            (-2, -1),
            (-2, 1),
            (-1, -2),
            (-1, 2),
            (1, -2),
            (1, 2),
            (2, -1),
            (2, 1),
        ];
        let (board, size) = (self.board, self.board.size());
        let counted =
            |number: Option<usize>| Value::One(Term::Known(number.map_or(0, |own| own as i64 + 1)));
        let unknown = unknowns_of(name).and_then(|own| board.layer(own)?.over(cell));
        let unknown = unknown.map_or(Term::Known(0), Term::Cell);
        let is_yes = unknown
            .clone()
            .equals(Term::Known(size.worth(Layer::YES).into()));
        match name {
            "row" => counted(Some(cell.row())),
            "column" => counted(Some(cell.column())),
            "box" => counted(board.region_of(cell)),
            "in_row" => Value::cells(size.cells().filter(|own| own.row() == cell.row())),
            "in_column" => Value::cells(size.cells().filter(|own| own.column() == cell.column())),
            "in_box" => Value::cells(
                size.cells()
                    .filter(|&own| board.region_of(own) == board.region_of(cell)),
            ),
            "around" => Value::cells(size.around(cell)),
            "knights" => Value::cells(KNIGHT.into_iter().filter_map(|step| size.step(cell, step))),
            "shaded" | "doubler" => Value::One(is_yes),
            "value" => Value::One(is_yes.choose(Term::Cell(cell).times(2), Term::Cell(cell))),
            "region" => Value::One(unknown),
            _ => Value::cells(size.adjacent(cell)),
        }
    }
}

fn of_list(name: &str, items: Vec<Item>) -> Result<Term, String> {
    if ["count", "all", "any"].contains(&name) && !items.iter().all(|own| own.term.is_truth()) {
        return Err(format!(
            "{name} takes truths, as in {name}(x > 5 for x in cells)"
        ));
    }
    // An item that is not there counts as the number that changes nothing.
    let gather = |operation: Operation, neutral| {
        let term = |item: &Item| {
            item.is_there
                .clone()
                .choose(item.term.clone(), Term::Known(neutral))
        };
        Term::of(operation, items.iter().map(term))
    };
    Ok(match name {
        "sum" | "count" => gather(Sum, 0),
        "product" => gather(Product, 1),
        "min" => gather(Least, i32::MAX.into()),
        "max" => gather(Greatest, i32::MIN.into()),
        "all" => gather(All, 1),
        "any" => gather(Any, 0),
        "distinct" => gather(Distinct, ABSENT),
        "len" => Term::of(Sum, items.into_iter().map(|own| own.is_there)),
        _ if items.len() > 100 => return Err("this is too large to work out".into()),
        _ => {
            let clash = |a: &Item, b: &Item| {
                Term::of(
                    All,
                    [
                        a.is_there.clone(),
                        b.is_there.clone(),
                        a.term.clone().equals(b.term.clone()),
                    ],
                )
            };
            let pairs = items
                .iter()
                .enumerate()
                .flat_map(|(at, a)| items[..at].iter().map(move |b| (a, b)));
            Term::of(All, pairs.map(|(a, b)| clash(a, b).negated()))
        }
    })
}

fn of_numbers(name: &str, numbers: Vec<Term>) -> Option<Term> {
    let exceeds = |a: &Term, b: &Term| Term::of(IsPositive, [a.clone().minus(b.clone())]);
    let is_even = |a: &Term| Term::of(Remainder, [a.clone(), Term::Known(2)]).negated();
    Some(match (name, &numbers[..]) {
        ("+", _) => Term::of(Sum, numbers),
        ("*", _) => Term::of(Product, numbers),
        ("//", _) => Term::of(Quotient, numbers),
        ("%", _) => Term::of(Remainder, numbers),
        ("-", [a]) => a.clone().times(-1),
        ("==", [a, b]) => a.clone().equals(b.clone()),
        ("!=", [a, b]) => a.clone().equals(b.clone()).negated(),
        (">", [a, b]) | ("<", [b, a]) => exceeds(a, b),
        ("<=", [a, b]) | (">=", [b, a]) => exceeds(a, b).negated(),
        ("abs", [_]) => Term::of(Magnitude, numbers),
        ("prime", [_]) => Term::of(IsPrime, numbers),
        ("even", [a]) => is_even(a),
        ("odd", [a]) => is_even(a).negated(),
        _ => return None,
    })
}

fn misuse(name: &str) -> String {
    let names = [OF_LISTS, OF_NUMBERS, OF_CELLS, &["at"]].concat();
    match suggest::closest(name, names.iter().copied()) {
        _ if name == "at" => "at takes a row and a column".into(),
        _ if names.contains(&name) => format!("{name} takes just one thing"),
        Some(known) => format!("there is no function {name}: did you mean {known}?"),
        None => format!("there is no function {name}: they are {}", names.join(", ")),
    }
}
