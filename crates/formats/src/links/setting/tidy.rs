//! Gives rules the names that players know, where a site could only spell them out in parts.

use pencilmark_core::{Cell, Clue, RuleKeys, Rules, RulesError, Size};

pub(super) fn tidy(keys: &mut RuleKeys, size: Size) -> Result<(), RulesError> {
    let size = match keys.boxes {
        Some((rows, columns)) => Size::with_boxes(rows, columns).unwrap_or(size),
        None => size,
    };
    let clues = &mut keys.constraints;
    let plain = |kind| Clue::new(kind, [], []);
    let region = |cells: &[Cell]| Clue::new("extra-region", cells.iter().copied(), []);
    let houses = |variant| {
        let rules = Rules::builder(size).clue(plain(variant)?).build();
        let houses = rules.iter().flat_map(Rules::houses);
        let houses = houses.filter(|(house, _)| !house.kind().is_usual());
        houses
            .map(|(_, cells)| region(cells))
            .collect::<Result<Vec<_>, _>>()
    };

    let diagonals = [plain("falling-diagonal")?, plain("rising-diagonal")?];
    if clues.iter().any(|clue| clue.kind() == "extra-region") {
        for (region, diagonal) in houses("diagonal")?.iter().zip(&diagonals) {
            merge(clues, std::slice::from_ref(region), diagonal);
        }
        for variant in ["windoku", "disjoint-groups"] {
            merge(clues, &houses(variant)?, &plain(variant)?);
        }
    }
    merge(clues, &diagonals, &plain("diagonal")?);

    for clue in clues.iter_mut() {
        *clue = renamed(clue, size)?;
    }
    let halves = [plain("negative-white")?, plain("negative-black")?];
    merge(clues, &halves, &plain("negative-kropki")?);
    if !clues.iter().any(|clue| clue.kind().ends_with("-dot")) {
        merge(clues, &halves[..1], &plain("non-consecutive")?);
    }
    Ok(())
}

/// The clue without the numbers that a kind's name can stand for.
fn renamed(clue: &Clue, size: Size) -> Result<Clue, RulesError> {
    let named = |kind| Clue::new(kind, clue.cells().iter().copied(), []);
    match (clue.kind(), clue.values()) {
        ("whisper", &[gap]) if Some(gap) == named("dutch-whisper")?.value(size) => {
            named("dutch-whisper")
        }
        ("modular", [2]) => named("parity-line"),
        ("negative-white", [1]) | ("negative-black", [2]) | ("negative-xv", [5, 10] | [10, 5]) => {
            named(clue.kind())
        }
        _ => Ok(clue.clone()),
    }
}

/// Puts `whole` in the place of `parts`, if they are all there.
fn merge(clues: &mut Vec<Clue>, parts: &[Clue], whole: &Clue) {
    if !parts.is_empty() && parts.iter().all(|part| clues.contains(part)) {
        clues.retain(|clue| !parts.contains(clue));
        clues.push(whole.clone());
    }
}
