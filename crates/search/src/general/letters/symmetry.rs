//! Whether a primitive tells one region's letter from another. In doubt, it does.

use pencilmark_core::clues::{Automaton, Demand};
use pencilmark_core::{Cell, Digit, DigitSet, Layer};

/// Whether what meets `demand` still does under any renaming of the layer's letters.
pub(super) fn holds(demand: &Demand, cells: &[Cell], layer: &Layer) -> bool {
    let letters = layer.digits();
    let lettered = cells.iter().filter_map(|&cell| layer.under(cell)).count();
    match demand {
        _ if lettered == 0 => true,
        Demand::Automaton(automaton) => {
            let count = letters.len();
            // These two renamings make up all the others.
            let swap = |index: usize| {
                if index < 2 {
                    (1 - index) % count
                } else {
                    index
                }
            };
            let rotate = |index: usize| (index + 1) % count;
            survives(automaton, cells, layer, &swap) && survives(automaton, cells, layer, &rotate)
        }
        Demand::Either(cases) => {
            cases
                .iter()
                .flat_map(|case| case.parts())
                .all(|(part, places)| {
                    holds(
                        part,
                        &Vec::from_iter(places.iter().map(|&at| cells[at])),
                        layer,
                    )
                })
        }
        _ if lettered < cells.len() => false,
        Demand::Differ | Demand::SameDigits => true,
        Demand::Total { total, .. } => {
            matches!(total.terms(), [(_, a), (_, b)] if a + b == 0 && total.sum() == 0)
        }
        Demand::Pair(relation) => {
            let partners = |letter| relation.partners(0, letter) & letters;
            letters.iter().all(|own| partners(own) == DigitSet::of(own))
                || letters
                    .iter()
                    .all(|own| partners(own) == letters.without(own))
        }
        _ => false,
    }
}

/// Follows each way and its renamed twin side by side. Each state must have one twin.
fn survives(
    automaton: &Automaton,
    cells: &[Cell],
    layer: &Layer,
    rename: &dyn Fn(usize) -> usize,
) -> bool {
    let mut twins = vec![None; automaton.state_count()];
    twins[0] = Some(0);
    automaton.layers().zip(cells).all(|(ways, &cell)| {
        let is_lettered = layer.under(cell).is_some();
        ways.iter().all(|way| {
            let Some(from) = twins[way.from as usize] else {
                return true;
            };
            let digits = if is_lettered {
                way.digits & layer.digits()
            } else {
                way.digits
            };
            digits.iter().all(|digit| {
                let digit = if is_lettered {
                    Digit::from_index(rename(digit.index()))
                } else {
                    digit
                };
                let twin = automaton
                    .ways_from(from)
                    .iter()
                    .find(|own| own.digits.contains(digit));
                twin.is_some_and(|twin| *twins[way.to as usize].get_or_insert(twin.to) == twin.to)
            })
        })
    })
}

/// Whether an automaton that [`holds`] asks of each letter only whether it is the same as the first.
pub(super) fn only_compares(automaton: &Automaton, cells: &[Cell], layer: &Layer) -> bool {
    let first = Digit::from_index(0);
    let others = layer.digits().without(first);
    let mut is_reached = vec![false; automaton.state_count()];
    is_reached[0] = true;
    let mut has_met_a_letter = false;
    for (ways, &cell) in automaton.layers().zip(cells) {
        let is_lettered = layer.under(cell).is_some();
        let is_first = is_lettered && !std::mem::replace(&mut has_met_a_letter, true);
        for way in ways {
            if !is_reached[way.from as usize] || (is_first && !way.digits.contains(first)) {
                continue;
            }
            if is_lettered
                && !is_first
                && way.digits.intersects(others)
                && !others.is_subset(way.digits)
            {
                return false;
            }
            is_reached[way.to as usize] = true;
        }
    }
    has_met_a_letter && !others.is_empty()
}
