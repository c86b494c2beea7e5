//! The clues of one constraint. Cells, edges, corners and places outside are each numbered in reading order.

use std::collections::BTreeSet;

use pencilmark_core::{Cell, Size};
use pencilmark_recognise::{region_sums, walks};
use serde_json::Value;

use super::cosmetics;
use super::names::{Fields, TYPES};
use crate::links::json::{self, is_blank, list, list_of};
use crate::links::outside::{self, STRAIGHT, Step};
use crate::links::setting::Setting;

pub(super) fn read(
    kind: &str,
    layout: Fields,
    fields: &Value,
    setting: &mut Setting,
) -> Result<(), String> {
    let size = setting.size;
    let cells = |numbers: &Value| list_of(numbers, |number| cell(number, size));
    let each = |key: &str, read: &mut dyn FnMut(&Value) -> Result<(), String>| {
        let items = fields
            .get(key)
            .ok_or_else(|| format!("it has no {key:?}"))?;
        list(items)?.iter().try_for_each(read)
    };
    match layout {
        Fields::Switch if kind == "disjoint-groups" => setting.add_disjoint_groups(),
        Fields::Switch => setting.switch_on(kind),
        Fields::EachCell => setting.add_each(kind, &cells(&fields["cells"])?),
        Fields::Cells => setting.add_line(kind, &cells(&fields["cells"])?, None),
        Fields::Cages => each("cages", &mut |cage| {
            setting.add_set(kind, &cells(&cage["cells"])?, &cage["value"])
        }),
        Fields::Groups => each("groups", &mut |group| {
            let group = cells(group)?;
            setting.add_line(kind, &group, Some(group.len() as u32))
        }),
        Fields::Edges(negative) => {
            each("clues", &mut |clue| {
                let cells = edge(&clue["edge"], size)?;
                match (kind, json::number(&clue["value"])) {
                    ("sum", Ok(10)) => setting.add("x", &cells, None),
                    ("sum", Ok(5)) => setting.add("v", &cells, None),
                    _ => setting.add_set(kind, &cells, &clue["value"]),
                }
            })?;
            match list_of(&fields["negative"], json::number)? {
                none if none.is_empty() => Ok(()),
                numbers => setting.add(negative, &[], BTreeSet::from_iter(numbers)),
            }
        }
        Fields::Corners => each("clues", &mut |clue| {
            let (row, column) = place(&clue["corner"], size.side() + 1)?;
            let cell = outside::cell_at((row - 1, column - 1), size);
            let cell = cell.ok_or_else(|| json::is_not(&clue["corner"], "an inner corner"))?;
            match list_of(&clue["digits"], json::number)? {
                none if none.is_empty() => Ok(()),
                digits => setting.add(kind, &[cell], digits),
            }
        }),
        Fields::Lines => {
            let key = if kind == "thermo" {
                "thermometers"
            } else {
                "lines"
            };
            let Some((kind, value)) = line_kind(kind, fields, size)? else {
                setting.doubt("the setter's own groups of digits in", key);
                return cosmetics::read(fields, setting);
            };
            let mut strokes = Vec::new();
            each(key, &mut |line| cells(line).map(|own| strokes.push(own)))?;
            add_lines(kind, strokes, value, setting)
        }
        Fields::Arrows => each("bulbsWithArrows", &mut |arrow| {
            let bulb = cells(&arrow["bulbCells"])?;
            list_of(&arrow["arrows"], cells)?
                .iter()
                .try_for_each(|line| {
                    let starts_inside = line.first().is_some_and(|first| bulb.contains(first));
                    setting.add_arrow(&bulb, &line[usize::from(starts_inside)..])
                })
        }),
        Fields::Outside => each("clues", &mut |clue| {
            let (row, column) = place(&clue["outerCell"], size.side() + 2)?;
            let steps: &[Step] = match (kind, clue["diagonal"].as_i64()) {
                ("little-killer", Some(1)) => &[(-1, 1), (1, -1)],
                ("little-killer", _) => &[(1, 1), (-1, -1)],
                _ => STRAIGHT,
            };
            setting.add_outside(kind, (row - 1, column - 1), steps, &clue["value"])
        }),
    }
}

/// The strokes of a renban or a region sum line are one line where they share a cell.
fn add_lines(
    kind: &str,
    strokes: Vec<Vec<Cell>>,
    value: Option<u32>,
    setting: &mut Setting,
) -> Result<(), String> {
    let lines = match kind {
        "renban" | "region-total" => walks(&strokes),
        "double-arrow" => strokes.into_iter().filter(|own| own.len() > 2).collect(),
        "region-sum" => {
            let mut sums = region_sums(&strokes, |cell| setting.region_of(cell)).into_iter();
            return sums.try_for_each(|(kind, line)| setting.add_line(kind, &line, None));
        }
        _ => strokes,
    };
    lines
        .iter()
        .try_for_each(|line| setting.add_line(kind, line, value))
}

/// The kind that a line's switches make of it, and its number.
fn line_kind<'a>(
    kind: &'a str,
    fields: &Value,
    size: Size,
) -> Result<Option<(&'a str, Option<u32>)>, String> {
    Ok(match kind {
        "thermo" if !is_blank(&fields["slow"]) => Some(("slow-thermo", None)),
        "region-sum" if !is_blank(&fields["singleRegionTotals"]) => Some(("region-total", None)),
        "whisper" if !is_blank(&fields["minDifference"]) => {
            Some((kind, Some(json::number(&fields["minDifference"])?)))
        }
        "modular" => cycle(&list_of(&fields["groups"], json::number)?, size),
        _ => Some((kind, None)),
    })
}

/// The line that goes round these groups of digits. Bit `d` of a group is the digit `d`.
fn cycle(groups: &[u32], size: Size) -> Option<(&'static str, Option<u32>)> {
    let (top, count) = (size.side() as u32, groups.len() as u32);
    let are = |class: &dyn Fn(u32) -> u32| {
        let group = |own| {
            (1..=top)
                .filter(|&digit| class(digit) == own)
                .map(|digit| 1 << digit)
                .sum()
        };
        (0..count).all(|own| groups.contains(&group(own)))
    };
    let band = (top + 1) / 3;
    match count {
        3 if are(&|digit| u32::from(digit > band) + u32::from(digit > top - band)) => {
            Some(("entropic", None))
        }
        2.. if count <= top && are(&|digit| digit % count) => Some(("modular", Some(count))),
        _ => None,
    }
}

/// Here any dot lifts both negative rules. SudokuMaker has a switch for that on each colour.
pub(super) fn check_dots(constraints: &[(u32, &Value)], setting: &mut Setting) {
    let switches = [
        ("overrideNegativeRatios", "negative-black"),
        ("overrideNegativeDifferences", "negative-white"),
    ];
    for (switch, negative) in switches {
        let keeps = |own: &Value| own[switch] == false && !is_blank(&own["clues"]);
        let has_negative = setting.clues().iter().any(|clue| clue.kind() == negative);
        if has_negative && constraints.iter().any(|own| keeps(own.1)) {
            setting.doubt("the switch", switch);
        }
    }
}

/// Here adjacent maximum cells are never compared, and nor are minimum ones. There they are, unless they are of one constraint.
pub(super) fn part_fortresses(
    constraints: &[(u32, &Value)],
    setting: &mut Setting,
) -> Result<(), String> {
    let size = setting.size;
    let mut signs = BTreeSet::new();
    for &(number, kind, _) in TYPES
        .iter()
        .filter(|own| ["maximum", "minimum"].contains(&own.1))
    {
        let alike = constraints.iter().filter(|own| own.0 == number);
        let sets = alike
            .map(|own| list_of(&own.1["cells"], |own| cell(own, size)).map(BTreeSet::from_iter));
        let sets: Vec<BTreeSet<Cell>> = sets.collect::<Result<_, _>>()?;
        let all = BTreeSet::from_iter(sets.iter().flatten());
        for (set, &cell) in sets
            .iter()
            .flat_map(|set| set.iter().map(move |cell| (set, cell)))
        {
            let others = size
                .adjacent(cell)
                .filter(|own| all.contains(own) && !set.contains(own));
            signs.extend(others.map(|own| {
                if kind == "maximum" {
                    [cell, own]
                } else {
                    [own, cell]
                }
            }));
        }
    }
    signs
        .iter()
        .try_for_each(|cells| setting.add("greater-than", cells, None))
}

pub(super) fn place(number: &Value, width: usize) -> Result<(isize, isize), String> {
    let number = json::number(number)? as usize;
    Ok(((number / width) as isize, (number % width) as isize))
}

pub(super) fn cell(number: &Value, size: Size) -> Result<Cell, String> {
    let cell = outside::cell_at(place(number, size.side())?, size);
    cell.ok_or_else(|| json::is_not(number, &format!("a cell of a {size} grid")))
}

/// The left edges of a row's cells come first, and then their bottom edges.
fn edge(number: &Value, size: Size) -> Result<[Cell; 2], String> {
    let (half_row, column) = place(number, size.side())?;
    let cell = outside::cell_at((half_row / 2, column), size);
    let step = if half_row % 2 == 0 { (0, -1) } else { (1, 0) };
    let both = cell.and_then(|cell| Some([cell, size.step(cell, step)?]));
    let mut both = both.ok_or_else(|| json::is_not(number, "an edge between two cells"))?;
    both.sort();
    Ok(both)
}
