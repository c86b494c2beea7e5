//! A puzzle as ISS's text: the board, then the clues, then the givens.
//!
//! A clue is written under its name if ISS has one that means the same. Otherwise it is spelled out as
//! the primitives that it comes down to.

use std::collections::{BTreeMap, HashSet};

use pencilmark_core::clues::{Primitive, Site};
use pencilmark_core::{Cell, Clue, HouseKind, Layer, Puzzle, Rules, Size, Unknowns};

use super::names::{Arguments, NAMES, Name, UNKNOWNS, cell_name, diagonal_from, given, on_cells};
use super::primitives::spell_out;
use super::region_sum::opened;
use crate::links::primitives_of;
use crate::links::restate::restated;
use crate::write::{Shared, beyond_rules};

/// The numbers at both ends of a line, by the name of their rule and of the line. They are written last,
/// since ISS keeps only one rule of a name on a line.
type Margins = BTreeMap<(&'static str, String), (Arguments, [String; 2])>;

/// The puzzle on one line.
pub(crate) fn write(puzzle: &Puzzle) -> Shared {
    let (rules, size) = (&restated(puzzle.rules(), without_repeats), puzzle.size());
    let (mut text, mut margins) = (board(rules), Margins::new());
    let mut left_out = beyond_rules(puzzle);
    let unknowns = plain_unknowns(rules);
    if !unknowns.is_empty() {
        text += &format!(".Var~{UNKNOWNS}~~{}", unknowns.len());
    }
    let has_name = |cell: &Cell| size.contains(*cell) || unknowns.contains(cell);
    for site in rules.sites() {
        let is_fit = |name: &&Name| name.1 == site.clue().kind() && means_the_same(&site, rules);
        let mut names = NAMES.iter().filter(is_fit);
        let written = names.find_map(|name| named(name, &site, &mut margins));
        let mut cells = primitives_of(&site, rules).flat_map(Primitive::cells);
        let can_spell = cells.all(has_name);
        match written.or_else(|| can_spell.then(|| spell_out(&site, rules))?) {
            Some(written) => text += &written,
            None => left_out.push(site.name().to_string()),
        }
    }
    if rules.has("tied-rank") && !rules.has("full-rank") && !rules.has("no-ties") {
        text += ".FullRankTies~any";
    }
    for ((name, line), (arguments, [start, end])) in margins {
        text += &match arguments {
            Arguments::BothEnds => format!(".{name}~{line}~{start}~{end}"),
            _ => format!(".{name}~{start}~{line}"),
        };
    }
    let allowed = |cell| (cell, puzzle.allowed(cell) & rules.digits_of(cell));
    let limits = size.cells().chain(unknowns).map(allowed);
    let limits = limits.filter(|own| own.1 != size.digits());
    let givens = String::from_iter(limits.map(|(cell, digits)| given(cell, digits, size)));
    // A second dot, even with nothing after it, tells a reader of lists that the line is whole.
    if !givens.is_empty() || text.rfind('.') == Some(0) {
        text.extend([".", &givens]);
    }
    Shared { text, left_out }
}

/// The first of the unknowns: those that no rule of ISS brings with it.
fn plain_unknowns(rules: &Rules) -> Vec<Cell> {
    let layers = rules.board().layers().iter();
    let is_plain = |own: &&Layer| !matches!(own.unknowns(), Unknowns::Regions | Unknowns::Missing);
    let layers = layers.take_while(is_plain);
    layers.flat_map(Layer::cells).copied().collect()
}

/// ISS has the usual boxes unless it is told otherwise. Any others are a jigsaw to it.
fn board(rules: &Rules) -> String {
    let (size, board) = (rules.size(), rules.board());
    let (lowest, highest) = size.numbers().into_inner();
    let longest = size.rows().max(size.columns());
    let mut text = format!(".Shape~{size}");
    if !board.lines_differ() {
        text += &format!("~{lowest}-{highest}~Raw");
    } else if (lowest, highest as usize) != (1, longest) {
        text += &format!("~{lowest}-{highest}");
    }
    let is_region = |kind| matches!(kind, HouseKind::Box | HouseKind::Region);
    let regions = Vec::from_iter(board.groups().filter(|own| is_region(own.0.kind())));
    if regions.iter().any(|own| own.0.kind() == HouseKind::Box) && has_usual_boxes(size) {
        return text;
    }
    if board.lines_differ() && Size::oblong(size.rows(), size.columns()).is_ok_and(Size::has_boxes)
    {
        text += ".NoBoxes";
    }
    let region_of = |cell| regions.iter().position(|own| own.1.contains(&cell));
    let symbol = |cell| char::from_digit(region_of(cell)? as u32, 36);
    let layout = size.cells().map(symbol).collect::<Option<String>>();
    match layout.filter(|_| regions.iter().all(|own| own.1.len() == longest)) {
        Some(layout) => text.extend([".Jigsaw~", &layout]),
        None => text.extend(
            regions
                .iter()
                .map(|own| on_cells("AllDifferent", own.1, size)),
        ),
    }
    text
}

fn has_usual_boxes(size: Size) -> bool {
    let boxes = |size: Size| (size.box_rows(), size.box_columns());
    Size::oblong(size.rows(), size.columns()).is_ok_and(|usual| boxes(usual) == boxes(size))
}

/// Whether ISS's rule for this kind of clue asks what the clue does.
fn means_the_same(site: &Site<'_>, rules: &Rules) -> bool {
    let (cells, size) = (site.cells(), site.size());
    let runs_forward = |a: &Cell, b: &Cell| matches!(a.offset_to(*b), (0, 1) | (1, 0));
    let is_numbered_dot = |own: &Clue| own.kind().ends_with("-dot") && !own.values().is_empty();
    let is_square = rules.board().is_square();
    match site.clue().kind() {
        _ if !cells.iter().all(|&cell| size.contains(cell)) => false,
        "windoku" => is_square && size.box_rows() == size.box_columns(),
        "region-sum" => rules.board().groups().all(|own| own.1.len() == size.rows()),
        "ten-line" => cells.first() != cells.last(),
        "disjoint-groups" => has_usual_boxes(size),
        // One switch lets all ranks tie, or none.
        "tied-rank" => !rules.has("full-rank"),
        "entropic" => size.side() == 9,
        "renban" => site.scope().len() == cells.len(),
        "between" => cells.len() > 2 && site.scope().len() == cells.len(),
        // ISS keeps the last on a corner.
        "quadruple" => (rules.clues()[..site.index()].iter())
            .all(|own| own.kind() != "quadruple" || own.cells() != cells),
        "pill-arrow" => cells[..site.value() as usize].is_sorted_by(runs_forward),
        "negative-kropki" => !rules.clues().iter().any(is_numbered_dot),
        _ => true,
    }
}

/// The clue under this name, unless the name has no room for its numbers.
fn named(&(name, _, arguments): &Name, site: &Site<'_>, margins: &mut Margins) -> Option<String> {
    let (cells, size) = (site.cells(), site.size());
    Some(match (arguments, site.values()) {
        _ if site.clue().kind() == "region-sum" => on_cells(name, &opened(site), size),
        (Arguments::Switch | Arguments::Cells | Arguments::EachCell | Arguments::Edges, []) => {
            on_cells(name, cells, size)
        }
        (Arguments::Numbered, _) => {
            on_cells(&format!("{name}~{}", site.clue().value(size)?), cells, size)
        }
        (Arguments::Corner, digits) => {
            let digits = digits.iter().map(|digit| format!("~{digit}"));
            on_cells(name, &cells[..1], size) + &String::from_iter(digits)
        }
        (Arguments::Across | Arguments::BothEnds | Arguments::Slanted, [value]) => {
            let (line, end) = line_and_end(arguments, cells, size)?;
            let empty = (arguments, Default::default());
            let place = &mut margins.entry((name, line)).or_insert(empty).1[end];
            let value = value.to_string();
            (place.is_empty() || *place == value).then(|| *place = value)?;
            String::new()
        }
        _ => return None,
    })
}

/// ISS never finishes a between line that comes back to a cell.
fn without_repeats(site: &Site<'_>) -> Option<Vec<Clue>> {
    let ("between", [first, inside @ .., last]) = (site.clue().kind(), site.cells()) else {
        return None;
    };
    let mut seen = HashSet::new();
    let inside = inside.iter().filter(|&cell| seen.insert(cell));
    let cells = [first].into_iter().chain(inside).chain([last]);
    Some(vec![Clue::new("between", cells.copied(), []).ok()?])
}

/// What ISS calls the line of an outside clue, and whether the clue is at its start (0) or its end (1).
fn line_and_end(arguments: Arguments, cells: &[Cell], size: Size) -> Option<(String, usize)> {
    let (&first, &last) = (cells.first()?, cells.last()?);
    if arguments == Arguments::Slanted {
        let joins = |(from, to): &(Cell, Cell)| {
            diagonal_from(*from, size).is_some_and(|own| own.last() == Some(to))
        };
        let (from, _) = [(first, last), (last, first)].into_iter().find(joins)?;
        return Some((cell_name(from, size), 0));
    }
    let line = match first.row() == last.row() {
        true => format!("R{}", first.row() + 1),
        false => format!("C{}", first.column() + 1),
    };
    let is_at_end = arguments == Arguments::BothEnds && last < first;
    Some((line, usize::from(is_at_end)))
}
