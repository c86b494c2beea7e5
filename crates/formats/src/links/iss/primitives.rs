//! A clue that ISS has no name for, as tables on pairs of cells, sums, automata and choices between those.

use std::collections::BTreeSet;

use pencilmark_core::clues::{Demand, Primitive, Relation, Site, Total};
use pencilmark_core::{Cell, Digit, DigitSet, Rules, Size};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::machine;
use super::names::{cell_name, given, on_cells};
use super::table::Table;
use crate::links::primitives_of;

/// `None` if ISS can't state one of its primitives.
pub(super) fn spell_out(site: &Site<'_>, rules: &Rules) -> Option<String> {
    let primitives = Vec::from_iter(primitives_of(site, rules));
    let speller = Speller {
        size: site.size(),
        title: utf8_percent_encode(site.clue().name(), NON_ALPHANUMERIC).to_string(),
    };
    let (mut tables, mut others, mut implied) = (String::new(), String::new(), Vec::new());
    let mut tables_say_all = false;
    for run in primitives.chunk_by(|a, b| relation(a).is_some() && relation(a) == relation(b)) {
        match run[0].demand() {
            Demand::Pair(relation) => {
                let (table, is_on_all) = speller.tables(site, relation, run);
                let differs = |digit| !relation.partners(0, digit).contains(digit);
                tables_say_all |= is_on_all && site.size().digits().iter().all(differs);
                tables += &table;
            }
            Demand::Differ | Demand::Sets(_) if site.clue().own_rule().is_none() => {
                implied.push(run[0]);
            }
            demand => others += &speller.rule(demand, run[0].cells())?,
        }
    }
    for primitive in implied.iter().filter(|_| !tables_say_all) {
        tables += &speller.rule(primitive.demand(), primitive.cells())?;
    }
    Some(tables + &others)
}

fn relation(primitive: &Primitive) -> Option<&Relation> {
    match primitive.demand() {
        Demand::Pair(relation) => Some(relation),
        _ => None,
    }
}

/// Of `cases`, each a run of rules, one must hold.
fn either(cases: impl Iterator<Item = String>) -> String {
    let cases = cases.map(|rules| format!(".And{rules}.End"));
    format!(".Or{}.End", String::from_iter(cases))
}

struct Speller {
    size: Size,
    /// What ISS calls the tables and automata.
    title: String,
}

impl Speller {
    fn rule(&self, demand: &Demand, cells: &[Cell]) -> Option<String> {
        let size = self.size;
        let on_all = |head: &str| on_cells(head, cells, size);
        Some(match demand {
            Demand::Differ | Demand::House(_) => on_all("AllDifferent"),
            Demand::OneOf(digits) => self.limit(cells, *digits),
            Demand::Pair(relation) => on_all(&format!("Pair{}", self.head(relation))),
            Demand::Total { total, .. } => on_all(&self.sum(total)),
            Demand::Contains { digit, times } => {
                on_all(&format!("ContainAtLeast~{}", self.repeated(*digit, *times)))
            }
            Demand::Sets(sets) => {
                on_all("AllDifferent") + &either(sets.iter().map(|&set| self.limit(cells, set)))
            }
            Demand::SameDigits => on_all("SameValues~2"),
            // The clue's automaton says the same.
            Demand::Cases(_) => String::new(),
            Demand::Automaton(automaton) => match machine::key(automaton, size) {
                _ if automaton.way_count() == 0 => self.limit(&cells[..1], DigitSet::EMPTY),
                key => on_all(&format!("NFA~{}~_{}", key?, self.title)),
            },
            Demand::Either(cases) => {
                let part = |(demand, places): (&Demand, &[usize])| {
                    self.rule(demand, &Vec::from_iter(places.iter().map(|&at| cells[at])))
                };
                let cases = cases.iter().map(|case| case.parts().map(part).collect());
                either(cases.collect::<Option<Vec<String>>>()?.into_iter())
            }
            Demand::Counts(counts) => {
                let limited = size.digits().iter().zip(counts.iter());
                let limited = limited.filter(|(_, allowed)| allowed.len() <= cells.len());
                let one_of = |(digit, allowed): (Digit, &Vec<usize>)| {
                    either(allowed.iter().map(|&times| self.count(cells, digit, times)))
                };
                limited.map(one_of).collect()
            }
            Demand::Connected(_) | Demand::Ranked(_) | Demand::Picked { .. } => return None,
        })
    }

    fn limit(&self, cells: &[Cell], digits: DigitSet) -> String {
        let givens = cells.iter().map(|&cell| given(cell, digits, self.size));
        format!(".{}", String::from_iter(givens))
    }

    fn count(&self, cells: &[Cell], digit: Digit, times: usize) -> String {
        if times == 0 {
            return self.limit(cells, self.size.digits() - DigitSet::of(digit));
        }
        let head = format!("ContainExact~{}", self.repeated(digit, times));
        on_cells(&head, cells, self.size)
    }

    fn repeated(&self, digit: Digit, times: usize) -> String {
        vec![self.size.worth(digit).to_string(); times].join("_")
    }

    /// A total counts the digits from 1, and ISS by what they are worth.
    fn sum(&self, total: &Total) -> String {
        let weights = total.terms().iter().map(|term| term.1);
        let step = *self.size.numbers().start() as i32 - 1;
        let sum = total.sum() + step * weights.clone().sum::<i32>();
        if total.is_plain() {
            return format!("Sum~{sum}");
        }
        let weights = String::from_iter(weights.map(|weight| format!("_{weight}")));
        format!("Sum~{sum}_={weights}")
    }

    fn head(&self, relation: &Relation) -> String {
        let key = Table::of(relation, 0, self.size).key();
        format!("~{key}~_{}", self.title)
    }

    /// One table on these pairs, and whether they are every two of the clue's cells.
    fn tables(&self, site: &Site<'_>, relation: &Relation, pairs: &[&Primitive]) -> (String, bool) {
        let (size, scope, head) = (self.size, site.scope(), self.head(relation));
        let edges = BTreeSet::from_iter(pairs.iter().map(|own| BTreeSet::from_iter(own.cells())));
        let is_all = edges.len() == scope.len() * (scope.len() - 1) / 2;
        if is_all && scope.len() > 2 && Table::of(relation, 0, size) == Table::of(relation, 1, size)
        {
            let is_line = site.cells().len() == scope.len();
            let cells = if is_line { site.cells() } else { &scope };
            return (on_cells(&format!("PairX{head}"), cells, size), true);
        }
        // Pairs that follow on make a line, and an empty argument parts two lines.
        let mut lines = Vec::new();
        for line in pairs.chunk_by(|a, b| a.cells()[1] == b.cells()[0]) {
            let later = line.iter().map(|pair| pair.cells()[1]);
            let cells = [line[0].cells()[0]].into_iter().chain(later);
            lines.push(Vec::from_iter(cells.map(|cell| cell_name(cell, size))).join("~"));
        }
        (format!(".Pair{head}~{}", lines.join("~~")), is_all)
    }
}
