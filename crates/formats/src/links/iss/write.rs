//! A clue is written under its name if ISS has one, and otherwise as the primitives that it comes down to.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;

use pencilmark_core::clues::{Demand, Primitive, Site};
use pencilmark_core::{Cell, DigitSet, HouseKind, Puzzle, Rules, Size};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::names::{Arguments, NAMES, Name, cell_name, diagonal_from};
use super::table::Table;
use crate::links::require_writable;

#[derive(Default)]
struct Text {
    rules: String,
    /// The numbers at the ends of each line. ISS keeps only the last rule of a name on a line.
    outside: BTreeMap<(&'static str, String), (Arguments, [String; 2])>,
}

/// The puzzle on one line, or what in it ISS can't be told.
pub(crate) fn write(puzzle: &Puzzle) -> Result<String, String> {
    let (rules, size) = (puzzle.rules(), puzzle.size());
    require_writable(rules)?;
    let mut text = Text::default();
    text.grid(rules)?;
    for site in rules.sites().filter(|site| !site.clue().is_variant()) {
        let mut names = NAMES.iter().filter(|name| name.1 == site.clue().kind());
        let named = names.find_map(|name| text.named(name, &site, rules));
        let written = named.or_else(|| text.spelled_out(&site, rules));
        written.ok_or_else(|| site.name().to_string())?;
    }
    for ((name, line), (arguments, [start, end])) in std::mem::take(&mut text.outside) {
        match arguments {
            Arguments::BothEnds => text.add(name, [line, start, end]),
            _ => text.add(name, [start, line]),
        }
    }
    let limited = size
        .cells()
        .filter(|&cell| puzzle.allowed(cell) != size.digits());
    let givens: Vec<String> = limited
        .flat_map(|cell| given(cell, puzzle.allowed(cell)))
        .collect();
    // A second dot, even with nothing after it, tells a reader of lists that the line is whole.
    if !givens.is_empty() || text.rules.rfind('.') == Some(0) {
        text.add("", givens);
    }
    Ok(text.rules)
}

/// A cell with no digit left is given two.
fn given(cell: Cell, digits: DigitSet) -> Vec<String> {
    let (name, values) = (
        cell_name(cell),
        digits.iter().map(|own| format!("_{}", own.value())),
    );
    match digits.is_empty() {
        true => vec![format!("{name}_1"), format!("{name}_2")],
        false => vec![name + &String::from_iter(values)],
    }
}

fn names(cells: &[Cell]) -> impl Iterator<Item = String> {
    cells.iter().copied().map(cell_name)
}

impl Text {
    fn add(&mut self, name: &str, arguments: impl IntoIterator<Item: Display>) {
        self.rules.extend([".", name]);
        self.rules
            .extend(arguments.into_iter().map(|own| format!("~{own}")));
    }

    fn add_cells(&mut self, name: &str, cells: &[Cell]) {
        self.add(name, names(cells));
    }

    fn grid(&mut self, rules: &Rules) -> Result<(), String> {
        let size = rules.size();
        let is_usual = Size::new(size.side()) == Ok(size);
        let houses = |kind| rules.houses().filter(move |own| own.0.kind() == kind);
        self.add("Shape", [size]);
        if !is_usual || (size.has_boxes() && houses(HouseKind::Box).next().is_none()) {
            self.add_cells("NoBoxes", &[]);
        }
        let regions = houses(HouseKind::Region).chain(houses(HouseKind::Box).filter(|_| !is_usual));
        let region_of = |cell| regions.clone().position(|own| own.1.contains(&cell));
        let symbol = |cell| char::from_digit(region_of(cell)? as u32, 36);
        if let Some(layout) = size.cells().map(symbol).collect::<Option<String>>() {
            self.add("Jigsaw", [layout]);
        }
        let variants = rules.clues().iter().filter(|clue| clue.is_variant());
        for variant in variants.map(|clue| clue.kind()) {
            let mut apart =
                |kind| houses(kind).for_each(|own| self.add_cells("AllDifferent", own.1));
            match variant {
                "windoku" if size.box_rows() != size.box_columns() => apart(HouseKind::Window),
                "disjoint-groups" if !is_usual => apart(HouseKind::Group),
                "windoku" => self.add_cells("Windoku", &[]),
                "diagonal" => self.rules += ".Diagonal~1.Diagonal~-1",
                _ => {
                    let name = NAMES.iter().find(|name| name.1 == variant);
                    self.add_cells(name.ok_or(variant)?.0, &[]);
                }
            }
        }
        Ok(())
    }

    /// Writes the clue under this name, unless ISS would take that for something else.
    fn named(
        &mut self,
        &(name, kind, arguments): &Name,
        site: &Site<'_>,
        rules: &Rules,
    ) -> Option<()> {
        let (cells, size) = (site.cells(), site.size());
        let is_numbered_dot =
            |own: &pencilmark_core::Clue| own.kind().ends_with("-dot") && !own.values().is_empty();
        let means_the_same = match kind {
            "entropic" => size.side() == 9,
            "renban" => site.scope().len() == cells.len(),
            "between" => cells.len() > 2,
            "pill-arrow" => cells[..site.value() as usize]
                .is_sorted_by(|&a, &b| matches!(a.offset_to(b), (0, 1) | (1, 0))),
            "negative-kropki" => !rules.clues().iter().any(is_numbered_dot),
            _ => true,
        };
        match (arguments, site.values()) {
            _ if !means_the_same => return None,
            (Arguments::Switch | Arguments::Cells | Arguments::EachCell | Arguments::Edges, []) => {
                self.add_cells(name, cells);
            }
            (Arguments::Numbered, _) => {
                self.add_cells(&format!("{name}~{}", site.clue().value(size)?), cells);
            }
            (Arguments::Corner, digits) => {
                self.add(&format!("{name}~{}", cell_name(cells[0])), digits)
            }
            (Arguments::Across | Arguments::BothEnds | Arguments::Slanted, &[value]) => {
                let (line, end) = line_and_end(arguments, cells, size)?;
                let (_, ends) = self
                    .outside
                    .entry((name, line))
                    .or_insert((arguments, Default::default()));
                let value = value.to_string();
                (ends[end].is_empty() || ends[end] == value).then(|| ends[end] = value)?;
            }
            _ => return None,
        }
        Some(())
    }

    fn spelled_out(&mut self, site: &Site<'_>, rules: &Rules) -> Option<()> {
        let own = rules
            .primitives()
            .iter()
            .filter(|own| own.clue() == site.index());
        let (pairs, rest): (Vec<_>, Vec<_>) =
            own.partition(|own| matches!(own.demand(), Demand::Pair(_)));
        let differ_already = self.pairs(site, &pairs);
        for primitive in rest {
            let cells = primitive.cells();
            match primitive.demand() {
                Demand::Differ if differ_already => {}
                Demand::Differ => self.add_cells("AllDifferent", cells),
                Demand::OneOf(digits) => self.add("", given(cells[0], *digits)),
                // They only sum up the pairs.
                Demand::Sets(_) => {}
                Demand::Total { total, .. } if total.terms().iter().all(|term| term.1 == 1) => {
                    self.add_cells(&format!("Sum~{}", total.sum()), cells);
                }
                _ => return None,
            }
        }
        Some(())
    }

    /// Writes the tables, and says whether they make all the clue's cells differ.
    fn pairs(&mut self, site: &Site<'_>, pairs: &[&Primitive]) -> bool {
        let (size, scope) = (site.size(), site.scope());
        let title = utf8_percent_encode(site.clue().info().name(), NON_ALPHANUMERIC);
        let relation = |pair: &Primitive| match pair.demand() {
            Demand::Pair(relation) => Some(relation.clone()),
            _ => None,
        };
        let mut all_differ = false;
        for run in pairs.chunk_by(|a, b| relation(a) == relation(b)) {
            let Some(relation) = relation(run[0]) else {
                continue;
            };
            let table = Table::of(&relation, 0, size);
            let head = format!("~{}~_{title}", table.key());
            let edges = BTreeSet::from_iter(run.iter().map(|own| BTreeSet::from_iter(own.cells())));
            let is_all = scope.len() > 2 && edges.len() == scope.len() * (scope.len() - 1) / 2;
            if is_all && table == Table::of(&relation, 1, size) {
                let is_line = site.cells().len() == scope.len();
                self.add_cells(
                    &format!("PairX{head}"),
                    if is_line { site.cells() } else { &scope },
                );
                all_differ |= size
                    .digits()
                    .iter()
                    .all(|own| !relation.partners(0, own).contains(own));
                continue;
            }
            let lines = run
                .chunk_by(|a, b| a.cells()[1] == b.cells()[0])
                .map(|line| {
                    let later = line.iter().map(|pair| pair.cells()[1]);
                    let cells: Vec<Cell> = [line[0].cells()[0]].into_iter().chain(later).collect();
                    Vec::from_iter(names(&cells)).join("~")
                });
            self.add(&format!("Pair{head}"), [Vec::from_iter(lines).join("~~")]);
        }
        all_differ
    }
}

/// What ISS calls the line of an outside clue, and whether the clue is at its start (0) or its end (1).
fn line_and_end(arguments: Arguments, cells: &[Cell], size: Size) -> Option<(String, usize)> {
    let (&first, &last) = (cells.first()?, cells.last()?);
    if arguments == Arguments::Slanted {
        let joins = |(from, to): &(Cell, Cell)| {
            diagonal_from(*from, size).is_some_and(|own| own.last() == Some(to))
        };
        let (from, _) = [(first, last), (last, first)].into_iter().find(joins)?;
        return Some((cell_name(from), 0));
    }
    let line = match first.row() == last.row() {
        true => format!("R{}", first.row() + 1),
        false => format!("C{}", first.column() + 1),
    };
    Some((
        line,
        usize::from(arguments == Arguments::BothEnds && last < first),
    ))
}
