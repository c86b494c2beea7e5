use std::fmt;

use crate::clues::{Demand, Filling, Site};
use crate::{Cell, Digit, DigitSet, Rules, Sentence, sentence};

/// Filled cells that break a rule, such as the same digit twice in a row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clash {
    cells: Vec<Cell>,
    sentence: Sentence,
}

impl Clash {
    /// The cells at fault.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// What is wrong with them.
    pub fn sentence(&self) -> &Sentence {
        &self.sentence
    }

    pub(super) fn find(rules: &Rules, digits: &[Option<Digit>]) -> Option<Self> {
        Self::all(rules, digits).next()
    }

    /// `digits` is indexed by cell.
    pub(super) fn all<'a>(
        rules: &'a Rules,
        digits: &'a [Option<Digit>],
    ) -> impl Iterator<Item = Self> + 'a {
        let in_houses = rules.named_groups().flat_map(|(house, cells)| {
            repeats(cells, digits).map(move |repeat| repeat.within(house.into()))
        });
        let in_clues = rules
            .sites()
            .flat_map(|clue| Self::within_clue(clue, rules, digits));
        in_houses.chain(in_clues).map(|mut clash| {
            clash.sentence.name_for(rules);
            clash
        })
    }

    /// Repeats, if the clue forbids them, and otherwise whatever breaks its definition.
    fn within_clue(clue: Site<'_>, rules: &Rules, digits: &[Option<Digit>]) -> Vec<Self> {
        let holds_with = |kept: &dyn Fn(Cell) -> bool| {
            let held = |cell: Cell| digits[cell.index()].filter(|_| kept(cell));
            let options = |cell| held(cell).map_or(rules.digits_of(cell), DigitSet::of);
            clue.holds(&Filling::new(&options))
        };
        if holds_with(&|_| true) {
            return Vec::new();
        }
        let primitives = rules.primitives().iter();
        let groups = primitives.filter(|own| own.clue() == clue.index() && own.only_differs());
        let (mut has_repeats, mut clashes) = (false, Vec::new());
        for group in groups {
            for repeat in repeats(group.cells(), digits) {
                has_repeats = true;
                match group.demand() {
                    // It is named as a house.
                    Demand::House(_) => {}
                    _ if clue.cells().is_empty() => clashes.push(repeat.apart()),
                    _ => clashes.push(repeat.within(clue.name())),
                }
            }
        }
        if has_repeats {
            return clashes;
        }
        let mut cells = clue.scope();
        cells.retain(|cell| digits[cell.index()].is_some());
        // A rule all over the grid is broken by a few cells, not by all that are filled.
        if cells.len() > clue.cells().len() {
            for spare in cells.clone() {
                if !holds_with(&|cell| cell != spare && cells.contains(&cell)) {
                    cells.retain(|&cell| cell != spare);
                }
            }
        }
        let held = cells.iter().filter_map(|&cell| {
            Some(sentence!(
                "{digit} in {cell}",
                digit = digits[cell.index()]?,
                cell
            ))
        });
        let sentence = sentence!(
            "{held} can't fit {name}",
            held = Sentence::and(held),
            name = clue.name()
        );
        vec![Self { cells, sentence }]
    }
}

struct Repeat {
    digit: Digit,
    first: Cell,
    second: Cell,
}

impl Repeat {
    fn apart(self) -> Clash {
        let (a, b, digit) = (self.first, self.second, self.digit);
        Clash {
            cells: vec![a, b],
            sentence: sentence!(
                "{a} and {b} both hold {digit}, but must differ",
                a,
                b,
                digit
            ),
        }
    }
    fn within(self, place: Sentence) -> Clash {
        let Self {
            digit,
            first,
            second,
        } = self;
        Clash {
            cells: vec![first, second],
            sentence: sentence!(
                "{digit} is in {place} twice, at {first} and {second}",
                digit,
                place,
                first,
                second
            ),
        }
    }
}

fn repeats<'a>(
    cells: &'a [Cell],
    digits: &'a [Option<Digit>],
) -> impl Iterator<Item = Repeat> + 'a {
    let mut seen = DigitSet::EMPTY;
    cells.iter().filter_map(move |&second| {
        let digit = digits[second.index()]?;
        if !seen.contains(digit) {
            seen.insert(digit);
            return None;
        }
        let first = *cells
            .iter()
            .find(|cell| digits[cell.index()] == Some(digit))?;
        Some(Repeat {
            digit,
            first,
            second,
        })
    })
}

impl fmt::Display for Clash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.sentence.fmt(f)
    }
}
