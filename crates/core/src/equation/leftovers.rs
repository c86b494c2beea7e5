//! Innies and outies: whole houses, less the totals that nearly cover them.
//!
//! ```text
//! [ 20: . . . . ][ 18: . . . . ] 7      the row makes 45 and its two cages 38,
//!                                       so the cell that is left holds 7
//! ```

use std::cmp::Reverse;
use std::collections::HashSet;

use super::{Equation, Ledger};
use crate::{Cell, Digit, HouseKind, Rules};

impl Equation {
    /// The new equations of at most `most_cells` that are left when `stated` are taken from
    /// whole houses, the fewest houses first. `digit_in` gives the digits that `stated` have counted in.
    pub fn leftovers(
        rules: &Rules,
        stated: &[Self],
        digit_in: &dyn Fn(Cell) -> Option<Digit>,
        most_cells: usize,
    ) -> Vec<Self> {
        if stated.is_empty() {
            return Vec::new();
        }
        let open_part = |(house, _)| Self::of_house(rules, house).given(digit_in);
        let houses = Vec::from_iter(rules.houses().map(open_part));

        let mut seen: HashSet<_> = stated.iter().map(|own| own.total.normalized()).collect();
        let mut found = Vec::new();
        let mut keep = |ledger: &Ledger| {
            if (1..=most_cells).contains(&ledger.cell_count()) {
                let equation = ledger.equation();
                if seen.insert(equation.total.normalized()) {
                    found.push(equation);
                }
            }
        };
        for area in areas(rules) {
            let mut ledger = Ledger::new(rules.size());
            area.iter().for_each(|&at| ledger.add(&houses[at], 1));
            reduce(ledger, stated, area.len() == 1, &mut keep);
        }
        found
    }
}

/// Shows `keep` the stages by which `stated` wear an area down: its innies, then a mix, then its outies.
fn reduce(area: Ledger, stated: &[Equation], is_one_house: bool, keep: &mut impl FnMut(&Ledger)) {
    let is_inside = |own: &&Equation| own.total.cells().all(|cell| area.weight(cell) != 0);
    let inside = best_first(&area, stated.iter().filter(is_inside));

    let mut ledger = area.clone();
    for &(equation, times) in &inside {
        if ledger.gain(equation, times) > 0 {
            ledger.add(equation, times);
        }
    }
    if !inside.is_empty() {
        keep(&ledger);
    }
    for &(equation, times) in inside.iter().filter(|_| is_one_house) {
        let mut rest = area.clone();
        rest.add(equation, times);
        keep(&rest);
    }

    while let next @ [_, ..] = &best_first(&ledger, stated.iter())[..] {
        for &(equation, times) in next {
            if ledger.gain(equation, times) > 0 {
                ledger.add(equation, times);
                keep(&ledger);
            }
        }
    }

    let is_innie = |ledger: &Ledger, cell| area.weight(cell) == 1 && ledger.weight(cell) == 1;
    for equation in stated.iter().filter(|own| own.total.is_plain()) {
        let inner = || {
            equation
                .total
                .cells()
                .filter(|&cell| area.weight(cell) == 1)
        };
        if inner().next().is_some() && inner().all(|cell| is_innie(&ledger, cell)) {
            ledger.add(equation, -1);
        }
    }
    if !ledger.has_added_cells() {
        keep(&ledger);
    }
}

/// Those of `equations` that would cancel something, each with the sign to add it by.
fn best_first<'a>(
    ledger: &Ledger,
    equations: impl Iterator<Item = &'a Equation>,
) -> Vec<(&'a Equation, i32)> {
    let mut useful = Vec::from_iter(equations.flat_map(|own| [(own, -1), (own, 1)]));
    useful.retain(|&(equation, times)| ledger.gain(equation, times) > 0);
    useful.sort_by_cached_key(|&(equation, times)| Reverse(ledger.gain(equation, times)));
    useful
}

/// Sets of houses that share no cell, by their places in the rules: each house,
/// pairs of boxes or regions, and each run of rows or columns.
fn areas(rules: &Rules) -> Vec<Vec<usize>> {
    let places = |kinds: &[HouseKind]| {
        let houses = rules.houses().enumerate();
        let alike = houses.filter(|(_, (house, _))| kinds.contains(&house.kind()));
        Vec::from_iter(alike.map(|(at, _)| at))
    };
    let mut areas = Vec::from_iter((0..rules.houses().count()).map(|at| vec![at]));
    let blocks = places(&[HouseKind::Box, HouseKind::Region]);
    for (at, &block) in blocks.iter().enumerate() {
        areas.extend(blocks[at + 1..].iter().map(|&other| vec![block, other]));
    }
    let lines = [places(&[HouseKind::Row]), places(&[HouseKind::Column])];
    for length in 2..=rules.size().side() {
        let runs = lines.iter().flat_map(|lines| lines.windows(length));
        areas.extend(runs.map(<[usize]>::to_vec));
    }
    areas
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Clue, Size};

    #[test]
    fn finds_the_innie_and_the_outie_of_a_row() {
        let cages = "20:r1c1,r1c2,r1c3,r1c4 18:r1c5,r1c6,r1c7,r1c8 9:r1c9,r2c9";
        let rules = Rules::builder(Size::CLASSIC).clues(Clue::parse_list(cages).unwrap());
        let rules = rules.build().unwrap();
        let equations = Equation::leftovers(&rules, &Equation::stated(&rules), &|_| None, 1);
        let spell = |one: &Equation| format!("{:?} = {}", one.total.terms(), one.total.sum());
        let spelled: Vec<String> = equations.iter().map(spell).collect();
        assert_eq!(spelled, ["[(r1c9, 1)] = 7", "[(r2c9, -1)] = -2"]);
    }
}
