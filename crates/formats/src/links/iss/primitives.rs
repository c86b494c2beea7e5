//! A clue that ISS has no name for, as tables on pairs of cells, sets that differ, and plain sums.

use std::collections::BTreeSet;

use pencilmark_core::Rules;
use pencilmark_core::clues::{Demand, Primitive, Relation, Site};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::names::{cell_name, given, on_cells};
use super::table::Table;
use crate::links::primitives_of;

/// `None` if one of its primitives is of another sort.
pub(super) fn spell_out(site: &Site<'_>, rules: &Rules) -> Option<String> {
    let primitives = Vec::from_iter(primitives_of(site, rules));
    let (mut tables, mut others, mut differing) = (String::new(), String::new(), String::new());
    let mut tables_keep_apart = false;
    for run in primitives.chunk_by(|a, b| relation(a).is_some() && relation(a) == relation(b)) {
        let cells = run[0].cells();
        match run[0].demand() {
            Demand::Pair(relation) => {
                let (table, is_on_all) = table(site, relation, run);
                let differs = |digit| !relation.partners(0, digit).contains(digit);
                tables_keep_apart |= is_on_all && site.size().digits().iter().all(differs);
                tables += &table;
            }
            Demand::Differ | Demand::House(_) => differing += &on_cells("AllDifferent", cells),
            Demand::OneOf(digits) => others.extend([".", &given(cells[0], *digits)]),
            // They only sum up the pairs.
            Demand::Sets(_) => {}
            Demand::Total { total, .. } if total.terms().iter().all(|term| term.1 == 1) => {
                others += &on_cells(&format!("Sum~{}", total.sum()), cells);
            }
            _ => return None,
        }
    }
    Some(tables + if tables_keep_apart { "" } else { &differing } + &others)
}

fn relation(primitive: &Primitive) -> Option<&Relation> {
    match primitive.demand() {
        Demand::Pair(relation) => Some(relation),
        _ => None,
    }
}

/// One table on these pairs, and whether they are every two of the clue's cells.
fn table(site: &Site<'_>, relation: &Relation, pairs: &[&Primitive]) -> (String, bool) {
    let (size, scope) = (site.size(), site.scope());
    let table = Table::of(relation, 0, size);
    let title = utf8_percent_encode(site.clue().info().name(), NON_ALPHANUMERIC);
    let head = format!("~{}~_{title}", table.key());

    let edges = BTreeSet::from_iter(pairs.iter().map(|own| BTreeSet::from_iter(own.cells())));
    let is_all = scope.len() > 2 && edges.len() == scope.len() * (scope.len() - 1) / 2;
    if is_all && table == Table::of(relation, 1, size) {
        let is_line = site.cells().len() == scope.len();
        let cells = if is_line { site.cells() } else { &scope };
        return (on_cells(&format!("PairX{head}"), cells), true);
    }
    // Pairs that follow on make a line, and an empty argument parts two lines.
    let mut lines = Vec::new();
    for line in pairs.chunk_by(|a, b| a.cells()[1] == b.cells()[0]) {
        let later = line.iter().map(|pair| pair.cells()[1]);
        let cells = [line[0].cells()[0]].into_iter().chain(later);
        lines.push(Vec::from_iter(cells.map(cell_name)).join("~"));
    }
    (format!(".Pair{head}~{}", lines.join("~~")), false)
}
