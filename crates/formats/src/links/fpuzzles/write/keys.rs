//! The keys that state a clue.

use pencilmark_core::clues::{Demand, Site};
use pencilmark_core::{Cell, Rules};
use serde_json::{Value, json};

use crate::links::fpuzzles::names::{DIRECTIONS, Fields, cell_names, names, place_name};
use crate::links::fpuzzles::ratios;
use crate::links::{outside, primitives_of};

/// Each key, with what goes under it.
pub(super) type Entries = Vec<(&'static str, Value)>;

/// `None` if no key means what the clue does.
pub(super) fn entries(site: &Site<'_>, rules: &Rules) -> Option<Entries> {
    let is_on_the_grid = site.cells().iter().all(|&cell| site.size().contains(cell));
    is_on_the_grid.then_some(())?;
    negative(site, rules)
        .or_else(|| named(site))
        .or_else(|| as_regions(site, rules))
}

/// A clue that only adds houses needs no key of its own.
fn as_regions(site: &Site<'_>, rules: &Rules) -> Option<Entries> {
    primitives_of(site, rules).next()?;
    let regions = primitives_of(site, rules).map(|house| {
        let region = ("extraregion", json!({ "cells": cell_names(house.cells()) }));
        matches!(house.demand(), Demand::House(_)).then_some(region)
    });
    regions.collect()
}

/// Any dot lifts the site's negative rules, and the dots settle which ratios they forbid.
fn negative(site: &Site<'_>, rules: &Rules) -> Option<Entries> {
    let has_dots = || rules.has("white-dot") || rules.has("black-dot");
    let forbids = |own: &[u32]| ratios(rules.clues(), site.size()).iter().eq(own);
    let (white, listed) = (("nonconsecutive", true.into()), |name: &str| {
        ("negative", name.into())
    });
    Some(match (site.clue().kind(), site.values()) {
        ("non-consecutive", _) if !has_dots() => vec![white],
        ("negative-kropki", _) if forbids(&[2]) => vec![white, listed("ratio")],
        ("negative-black", []) if forbids(&[2]) => vec![listed("ratio")],
        ("negative-black", own) if forbids(own) => vec![listed("ratio")],
        ("negative-xv", []) => vec![listed("xv")],
        _ => return None,
    })
}

fn named(site: &Site<'_>) -> Option<Entries> {
    let kind = match site.clue().kind() {
        // SudokuPad gives a short region the sum of the lowest digits.
        "extra-region" if site.cells().len() < site.size().side() => "cage",
        kind => kind,
    };
    let mut entries = Entries::new();
    for &(key, _, fields) in names().filter(|name| name.1 == kind) {
        entries.extend(items(site, fields)?.into_iter().map(|item| (key, item)));
    }
    (!entries.is_empty()).then_some(entries)
}

/// `None` if the clue has a number that the fields have no room for.
fn items(site: &Site<'_>, fields: Fields) -> Option<Vec<Value>> {
    let (cells, value) = (cell_names(site.cells()), site.value().to_string());
    let item = match (fields, site.values()) {
        (Fields::Switch, []) => true.into(),
        (Fields::OneCell, []) => {
            return Some(cells.iter().map(|own| json!({ "cell": own })).collect());
        }
        (Fields::EachCell | Fields::Cells, []) => json!({ "cells": cells }),
        (Fields::Cells, [_]) => json!({ "cells": cells, "value": value }),
        (Fields::Lettered(letter), []) => json!({ "cells": cells, "value": letter }),
        (Fields::Digits, digits) => json!({ "cells": cells, "values": digits }),
        (Fields::Twins, _) => {
            let (first, copies) = cells.split_at(cells.len() / site.value() as usize);
            let twins = |copy| json!({ "cells": first, "cloneCells": copy });
            return Some(copies.chunks(first.len()).map(twins).collect());
        }
        (Fields::Lines, []) => json!({ "lines": [cells] }),
        (Fields::NumberedLines, _) => json!({ "lines": [cells], "value": value }),
        (Fields::Arrows, _) => {
            let (bulb, shaft) = site.cells().split_at(site.value().max(1) as usize);
            let distance = |cell: &&Cell| {
                let (down, across) = cell.offset_to(shaft[0]);
                down.abs() + across.abs()
            };
            let nearest = bulb.iter().min_by_key(distance);
            let start = nearest.filter(|_| bulb.is_sorted())?;
            json!({ "lines": [cell_names(&[&[*start], shaft].concat())], "cells": cell_names(bulb) })
        }
        (Fields::Outside, [_]) => {
            json!({ "cell": place_name(outside::stance(site.cells()).0), "value": value })
        }
        (Fields::Slanted, [_]) => {
            let (place, step) = outside::stance(site.cells());
            let (direction, _) = DIRECTIONS.iter().find(|own| own.1 == step)?;
            json!({ "cell": place_name(place), "cells": cells, "direction": direction, "value": value })
        }
        _ => return None,
    };
    Some(vec![item])
}
