//! The same rules in other clues, where a site would take the first ones to mean something else.

use std::collections::BTreeMap;

use pencilmark_core::clues::Site;
use pencilmark_core::{Cell, Clue, Rules};

/// `rules` with one quadruple on a corner, since a site keeps or shows only the last. `other` may
/// give further clues a replacement.
pub(super) fn restated(rules: &Rules, other: impl Fn(&Site<'_>) -> Option<Vec<Clue>>) -> Rules {
    let mut corners = BTreeMap::<Cell, Vec<&Clue>>::new();
    for clue in rules.clues().iter().filter(|own| own.kind() == "quadruple") {
        corners.entry(clue.cells()[0]).or_default().push(clue);
    }
    let restate = |site: Site<'_>| match site.clue().kind() {
        "quadruple" => {
            let shared = &corners[&site.cells()[0]];
            let is_first = std::ptr::eq(shared[0], site.clue());
            Some(Vec::from_iter(
                merged(shared)?.into_iter().filter(|_| is_first),
            ))
        }
        _ => other(&site),
    };
    let clues = rules
        .sites()
        .flat_map(|site| restate(site).unwrap_or_else(|| vec![site.clue().clone()]));
    let clues = Vec::from_iter(clues);
    if clues == rules.clues() {
        return rules.clone();
    }
    let builder = rules.to_builder().retain_clues(|_, _| false).clues(clues);
    builder.build().unwrap_or_else(|_| rules.clone())
}

/// Each digit as often as any of them lists it, unless that is more than a corner has cells.
fn merged(quadruples: &[&Clue]) -> Option<[Clue; 1]> {
    let mut digits = Vec::new();
    for clue in quadruples {
        let times = |list: &[u32], digit| list.iter().filter(|&&own| own == digit).count();
        for &digit in clue.values() {
            if times(&digits, digit) < times(clue.values(), digit) {
                digits.push(digit);
            }
        }
    }
    let cells = quadruples[0].cells();
    (digits.len() <= cells.len()).then_some(())?;
    Some([Clue::new("quadruple", cells.iter().copied(), digits).ok()?])
}
