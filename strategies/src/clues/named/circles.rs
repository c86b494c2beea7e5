//! Counting circles: a digit is in as many circles as it is worth, or in none.
//!
//! ```text
//! ( ) ( ) .      these circles lie in two rows, so no digit is in more
//! ( ) .  ( )     than two of them: they hold only 1 and 2
//! ```

use pencilmark_core::{Effects, HouseKind};

use super::prelude::*;

pub(super) const STRATEGY: Deductions = Deductions::new(
    Info::new("circle-count", "Counting circles")
        .for_clues(&["counting-circles"])
        .described(
            "A digit in a circle is in just that many circles. So it needs that many places that \
             don't see each other, and the different digits add up to the number of circles.",
        ),
    &[each_digit, sets_of_digits],
);

const RULE: &str = "A digit in a circle is in that many circles";
/// As many as a person would write down.
const MOST_SETS: usize = 6;

fn each_digit(view: ClueView<'_>, sink: &mut Sink<'_>) -> Flow {
    let grid = view.grid;
    for digit in grid.pool(view.cells()) {
        let (homes, wanted) = (grid.homes(digit, view.cells()), worth(digit) as usize);
        let open = Few::from_iter(homes.iter().copied().filter(|&own| grid.is_open(own)));
        let placed = homes.len() - open.len();
        let (lines, kind) = fewest_houses(view, &homes);
        let gone = || Effects::new().eliminate(digit, open.iter().copied());
        let (effects, template) = if placed == wanted {
            (gone(), "{RULE}. {digit} has all of its own")
        } else if homes.len() < wanted {
            (gone(), "{RULE}. Only {homes} can hold {digit}")
        } else if lines < wanted {
            (
                gone(),
                "{RULE}. Those that can hold {digit} lie in only {lines}",
            )
        } else if placed > 0 && homes.len() == wanted {
            let all = open.iter().map(|&cell| (cell, DigitSet::of(digit)));
            (
                grid.keeping(all),
                "{RULE}. {digit} is in one, and only {homes} can hold it",
            )
        } else {
            continue;
        };
        view.offer(sink, effects, || {
            let lines = counted(lines, kind.name());
            let words = sentence!(
                template,
                RULE,
                digit,
                homes = counted(homes.len(), "circle"),
                lines
            );
            let reason = Reason::new(words).given(view.cells().iter().copied());
            reason.marking(grid, DigitSet::of(digit), &homes)
        })?;
    }
    Flow::Continue(())
}

fn counted(count: usize, noun: &'static str) -> Sentence {
    let ending = match (count, noun.ends_with('x')) {
        (1, _) => "",
        (_, true) => "es",
        (_, false) => "s",
    };
    sentence!(
        "{count} {noun}{ending}",
        count = number(count),
        noun,
        ending
    )
}

/// The fewest rows, columns or regions that have all of `cells` between them.
fn fewest_houses(view: ClueView<'_>, cells: &[Cell]) -> (usize, HouseKind) {
    let count = |kind| {
        let groups = view
            .clue
            .board()
            .groups()
            .filter(|own| own.0.kind() == kind);
        let has_one = |group: &[Cell]| cells.iter().any(|cell| group.contains(cell));
        let count = groups.filter(|own| has_one(own.1)).count();
        (count > 0).then_some((count, kind))
    };
    let kinds = [
        HouseKind::Row,
        HouseKind::Column,
        HouseKind::Box,
        HouseKind::Region,
    ];
    let counts = kinds.into_iter().filter_map(count);
    counts
        .min_by_key(|own| own.0)
        .unwrap_or((cells.len(), HouseKind::Row))
}

fn sets_of_digits(view: ClueView<'_>, sink: &mut Sink<'_>) -> Flow {
    let (grid, cells) = (view.grid, view.cells());
    let placed: DigitSet = cells.iter().filter_map(|&cell| grid.digit(cell)).collect();
    let total = |set: DigitSet| set.iter().map(worth).sum::<u32>() as usize;
    let mut sets = vec![placed];
    for digit in grid.pool(cells) - placed {
        let larger = sets.iter().map(|set| set.with(digit));
        sets.extend(Vec::from_iter(
            larger.filter(|&set| total(set) <= cells.len()),
        ));
        sink.spend(sets.len() as u64)?;
        if sets.len() > 1 << 9 {
            return Flow::Continue(());
        }
    }
    sets.retain(|&set| total(set) == cells.len());
    if !(1..=MOST_SETS).contains(&sets.len()) {
        return Flow::Continue(());
    }
    let used = sets.iter().fold(DigitSet::EMPTY, |all, &set| all | set);
    view.confine(sink, cells, used, || {
        let words = sentence!(
            "{RULE}, so the different digits add up to the number of circles, {count}. With the \
             digits that are there or can be, that is {sets}",
            RULE,
            count = cells.len(),
            sets = Sentence::or(sets.iter().map(|&set| Sentence::join("+", set))),
        );
        Reason::stated(words).given(cells.iter().copied())
    })
}
