//! Puts one group of cells into a formula, and writes its lists out in full.

use super::Mistake;
use super::parse::{Node, Syntax};
use super::term::{Operation, Term};
use crate::{Board, Cell, suggest};

/// The letters for a group's first cells. `n` is the clue's number.
const LETTERS: &str = "abcdefghijklm";
const NAMES: &[&str] = &[
    "cells", "rest", "inner", "first", "last", "grid", "n", "numbers", "lowest", "highest",
];

#[derive(Clone)]
pub(super) enum Value {
    One(Term),
    Many(Vec<Item>),
}

/// An item of a list, and the truth of its being there.
#[derive(Clone)]
pub(super) struct Item {
    pub(super) term: Term,
    pub(super) is_there: Term,
}

impl Value {
    pub(super) fn list(terms: impl IntoIterator<Item = Term>) -> Self {
        let item = |term| Item {
            term,
            is_there: Term::Known(1),
        };
        Self::Many(terms.into_iter().map(item).collect())
    }

    pub(super) fn cells(cells: impl IntoIterator<Item = Cell>) -> Self {
        Self::list(cells.into_iter().map(Term::Cell))
    }

    pub(super) fn into_items(self) -> Vec<Item> {
        match self {
            Self::One(term) => vec![Item {
                term,
                is_there: Term::Known(1),
            }],
            Self::Many(items) => items,
        }
    }

    fn size(&self) -> usize {
        match self {
            Self::One(term) => term.size(),
            Self::Many(items) => items
                .iter()
                .map(|own| own.term.size() + own.is_there.size())
                .sum(),
        }
    }
}

pub(super) struct Expander<'a> {
    pub(super) board: &'a Board,
    pub(super) group: &'a [Cell],
    pub(super) numbers: &'a [u32],
    /// The names that `for` has given, the latest last.
    pub(super) bound: Vec<(String, Term)>,
    /// How many more parts may be written out, over all groups.
    pub(super) room: &'a mut usize,
}

impl Expander<'_> {
    pub(super) fn value(&mut self, syntax: &Syntax) -> Result<Value, Mistake> {
        let value = match &syntax.node {
            Node::Number(number) => Value::One(Term::Known(*number)),
            Node::Name(name) => self
                .named(name)
                .map_err(|problem| Mistake::new(syntax.at, problem))?,
            Node::List(items) => Value::Many(self.items(items)?),
            Node::Call(name, arguments) => self.call(name, arguments, syntax.at)?,
            Node::Each {
                item,
                name,
                list,
                filter,
            } => {
                let mut items = Vec::new();
                for each in self.value(list)?.into_items() {
                    self.bound.push((name.clone(), each.term));
                    let passes = filter.as_ref().map(|own| self.truth(own)).transpose()?;
                    let is_there =
                        Term::of(Operation::All, passes.into_iter().chain([each.is_there]));
                    if is_there != Term::Known(0) {
                        let inner = self.value(item)?.into_items().into_iter();
                        items.extend(inner.map(|own| Item {
                            is_there: Term::of(Operation::All, [own.is_there, is_there.clone()]),
                            term: own.term,
                        }));
                    }
                    self.bound.pop();
                }
                Value::Many(items)
            }
        };
        let left = self.room.checked_sub(1 + value.size());
        *self.room =
            left.ok_or_else(|| Mistake::new(syntax.at, "this is too large to work out"))?;
        Ok(value)
    }

    /// The items of several lists or numbers, in one list.
    pub(super) fn items(&mut self, syntaxes: &[Syntax]) -> Result<Vec<Item>, Mistake> {
        let mut items = Vec::new();
        for syntax in syntaxes {
            items.extend(self.value(syntax)?.into_items());
        }
        Ok(items)
    }

    pub(super) fn number(&mut self, syntax: &Syntax) -> Result<Term, Mistake> {
        match self.value(syntax)? {
            Value::One(term) => Ok(term),
            Value::Many(_) => Err(Mistake::new(
                syntax.at,
                "this is a list, where one number is needed: try sum(…) or all(… for x in …)",
            )),
        }
    }

    pub(super) fn truth(&mut self, syntax: &Syntax) -> Result<Term, Mistake> {
        let term = Some(self.number(syntax)?).filter(Term::is_truth);
        term.ok_or_else(|| {
            Mistake::new(
                syntax.at,
                "this is a number, where true or false is needed: compare it with ==",
            )
        })
    }

    fn named(&self, name: &str) -> Result<Value, String> {
        if let Some((_, term)) = self.bound.iter().rfind(|own| own.0 == name) {
            return Ok(Value::One(term.clone()));
        }
        let (group, count) = (self.group, self.group.len());
        let one = |at: usize| match group.get(at) {
            Some(&cell) => Ok(Value::One(Term::Cell(cell))),
            None => Err(format!(
                "{name} would be cell {}, but the rule is on {count} at a time",
                at + 1
            )),
        };
        let numbers = self
            .numbers
            .iter()
            .map(|&number| Term::Known(number.into()));
        match name {
            "cells" => Ok(Value::cells(group.to_vec())),
            "rest" => Ok(Value::cells(group[1..].to_vec())),
            "inner" => Ok(Value::cells(
                group.get(1..count - 1).unwrap_or_default().to_vec(),
            )),
            "first" => one(0),
            "last" => one(count - 1),
            "grid" => Ok(Value::cells(self.board.size().cells())),
            "lowest" => Ok(Value::One(Term::Known(
                (*self.board.size().numbers().start()).into(),
            ))),
            "highest" => Ok(Value::One(Term::Known(
                (*self.board.size().numbers().end()).into(),
            ))),
            "numbers" => Ok(Value::list(numbers)),
            "n" => numbers
                .map(Value::One)
                .next()
                .ok_or("n is the clue's number, and it has none".into()),
            _ => match (
                LETTERS.find(name).filter(|_| name.len() == 1),
                name.parse::<Cell>(),
            ) {
                (Some(at), _) => one(at),
                (_, Ok(cell)) if self.board.size().has(cell) => Ok(Value::One(Term::Cell(cell))),
                (_, Ok(_)) => Err(format!("{name} is not on the board")),
                _ => Err(match suggest::closest(name, NAMES.iter().copied()) {
                    Some(known) if name.len() > 1 => {
                        format!("{name} has no meaning: did you mean {known}?")
                    }
                    _ => format!(
                        "{name} has no meaning: the names are a, b, c and so on, {}",
                        NAMES.join(", ")
                    ),
                }),
            },
        }
    }
}
