//! Killer cages: different digits, with a sum if the cage shows one. Cages may overlap.

use crate::rules::kinds::prelude::*;

pub(in crate::rules) struct KillerCage;

impl Kind for KillerCage {
    fn info(&self) -> KindInfo {
        KindInfo::new("cage", "cage", Form::Set)
            .also_called(&["killer", "killer-cage"])
            .with_values(0..=1)
            .in_fog(Glimpse::Cage)
    }

    fn problem(&self, clue: &Site<'_>) -> Option<String> {
        if clue.is_part() {
            return None;
        }
        let (count, top) = (clue.cells().len() as u32, clue.size().side() as u32);
        if count > top {
            return Some(format!(
                "has {count} cells, but a cage holds 1 to {top} different digits"
            ));
        }
        let least = count * (count - 1) / 2 + count * clue.bottom();
        let most = least + count * (top - count);
        let is_possible = clue.values().iter().all(|sum| (least..=most).contains(sum));
        (!is_possible).then(|| {
            format!("has an impossible sum: its cells add up to between {least} and {most}")
        })
    }

    fn holds(&self, clue: &Site<'_>, digits: &Filling<'_>) -> bool {
        // With doublers it is the digits that differ, and not what they count for.
        if clue.is_doubled() {
            return clue
                .values()
                .iter()
                .all(|&sum| digits.total(clue.cells()).contains(sum));
        }
        let makes = |&sum: &u32| digits.may_make(clue.cells(), sum, &[]);
        digits.may_differ(clue.cells()) && clue.values().iter().all(makes)
    }

    fn totals(&self, clue: &Site<'_>) -> Vec<Total> {
        let sums = clue.values().iter();
        sums.map(|&sum| Total::of(clue.cells(), sum)).collect()
    }

    fn lay_out(&self, clue: &Site<'_>, meaning: &mut Meaning) {
        if !clue.is_doubled() {
            meaning.differ(clue.cells());
        }
    }

    fn shapes(&self, clue: &Site<'_>) -> Vec<Shape> {
        let sum = clue.values().first().map(u32::to_string);
        vec![Shape::outline(clue.cells(), sum.unwrap_or_default())]
    }
}
