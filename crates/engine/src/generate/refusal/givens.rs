//! Numbers and patterns of givens that no puzzle has.

use std::ops::RangeInclusive;

use pencilmark_core::{Cell, Rules};

use super::{Refusal, Request, Verdict, is_standard};

pub(super) fn vet_clues(request: &Request) -> Verdict {
    const MOST_IN_A_KNOWN_MINIMAL: usize = 40;
    let (rules, size) = (&request.rules, request.rules.size());
    let wanted = request.clues.clone().unwrap_or(0..=size.cell_count());
    if wanted.is_empty() {
        refuse!("the range of clues runs backwards");
    }
    let (fewest, most) = match request.pattern.as_ref().map(Vec::len) {
        Some(clues) if wanted.contains(&clues) => (clues, clues),
        Some(clues) => refuse!("the pattern has {clues} clues, outside the range asked for"),
        None => wanted.into_inner(),
    };
    let needed = fewest_clues(rules);
    if most < needed {
        refuse!("a {size} puzzle needs at least {needed} clues to have one solution");
    }
    if fewest > size.cell_count() {
        refuse!("a {size} grid has only {} cells", size.cell_count());
    }
    if request.is_minimal && rules.is_classic() && fewest > MOST_IN_A_KNOWN_MINIMAL {
        refuse!("no minimal puzzle with more than {MOST_IN_A_KNOWN_MINIMAL} clues is known");
    }
    let symmetry = request.symmetry;
    if request.pattern.is_none() && !has_symmetric_total(request, fewest.max(needed)..=most) {
        refuse!("no pattern with {symmetry} symmetry has that number of clues");
    }
    Ok(())
}

/// The proved minimum where there is one. Otherwise all digits but one must show, or two could swap.
fn fewest_clues(rules: &Rules) -> usize {
    match rules.size().side() {
        _ if !rules.treats_digits_alike() => 0,
        4 if is_standard(rules) => 4,
        6 if is_standard(rules) => 8,
        9 if is_standard(rules) => 17,
        side => side - 1,
    }
}

fn has_symmetric_total(request: &Request, clues: RangeInclusive<usize>) -> bool {
    let size = request.rules.size();
    let mut is_total = vec![false; size.cell_count() + 1];
    is_total[0] = true;
    for orbit in request.symmetry.orbits(size) {
        for total in (orbit.len()..is_total.len()).rev() {
            is_total[total] |= is_total[total - orbit.len()];
        }
    }
    (0..is_total.len()).any(|total| is_total[total] && clues.contains(&total))
}

pub(super) fn vet_pattern(request: &Request) -> Verdict {
    let Some(cells) = &request.pattern else {
        return Ok(());
    };
    let (size, symmetry) = (request.rules.size(), request.symmetry);
    if let Some(cell) = cells.iter().find(|&&cell| !size.contains(cell)) {
        refuse!("the pattern has {cell}, which is off the {size} grid");
    }
    if !symmetry.holds_for_cells(size, |cell| cells.contains(&cell)) {
        refuse!("the pattern does not have {symmetry} symmetry");
    }
    if request.rules.is_plain() {
        let side = size.side();
        vet_lines("rows", cells, Cell::row, size.box_rows(), side)?;
        vet_lines("columns", cells, Cell::column, size.box_columns(), side)?;
    }
    Ok(())
}

/// Two empty lines through the same boxes could swap in any solution.
fn vet_lines(
    name: &str,
    cells: &[Cell],
    line_of: fn(Cell) -> usize,
    per_box: usize,
    side: usize,
) -> Verdict {
    let is_empty = |&line: &usize| cells.iter().all(|&cell| line_of(cell) != line);
    let empty: Vec<usize> = (0..side).filter(is_empty).collect();
    match empty
        .array_windows()
        .find(|[one, next]| one / per_box == next / per_box)
    {
        Some([one, next]) => refuse!(
            "the pattern leaves {name} {} and {} empty, so they could swap",
            one + 1,
            next + 1
        ),
        None => Ok(()),
    }
}
