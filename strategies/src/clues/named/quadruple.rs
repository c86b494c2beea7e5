//! Quadruples: the full quad, the last home, and pointing.

use super::prelude::*;

pub(super) const STRATEGY: Deductions = Deductions::new(
    Info::new("quadruple-digits", "Quadruple digits")
        .for_clues(&["quadruple"])
        .described(
            "The digits in a quadruple's circle need homes in the four cells around it. If they have \
             just enough cells, those hold nothing else, and each leaves the cells that see all its \
             homes. A doubled digit sits diagonally.",
        ),
    &[enough_homes, doubled, pointing],
)
.plain();

const RULE: &str = "The digits of a quadruple stand around it";

fn corner(view: ClueView<'_>) -> Sentence {
    Sentence::and(view.cells().iter().copied().min())
}

fn listed(view: ClueView<'_>) -> impl Iterator<Item = Digit> {
    let values = view.clue.values().iter();
    values.filter_map(|&value| Digit::new(value as u8))
}

fn enough_homes(view: ClueView<'_>, sink: &mut Sink<'_>) -> Flow {
    let (grid, all) = (view.grid, listed(view).collect::<DigitSet>());
    let subsets = (1..1_u32 << all.len()).rev().map(|mask| {
        let chosen = all.iter().enumerate().filter(|(at, _)| mask >> at & 1 == 1);
        chosen.map(|(_, digit)| digit).collect::<DigitSet>()
    });
    for digits in subsets {
        let wanted = || listed(view).filter(|&digit| digits.contains(digit));
        let mut homes = Few::from_slice(view.cells());
        homes.retain(|cell| grid.options(*cell).intersects(digits));
        if homes.len() == wanted().count() {
            view.confine(sink, &homes, digits, || {
                let template = match homes.len() {
                    1 => "{RULE}. The one at {at} has only {homes} left for {digits}",
                    4 => "{RULE}. The one at {at} has {digits}",
                    _ => "{RULE}. The one at {at} has only {homes} for {digits}",
                };
                let (digits, homes) = (Sentence::and(wanted()), Sentence::and(homes.clone()));
                let words = sentence!(template, RULE, at = corner(view), digits, homes);
                Reason::new(words).given(view.cells().iter().copied())
            })?;
        }
    }
    Flow::Continue(())
}

fn doubled(view: ClueView<'_>, sink: &mut Sink<'_>) -> Flow {
    let grid = view.grid;
    let is_doubled = |&digit: &Digit| listed(view).filter(|&own| own == digit).count() > 1;
    for digit in listed(view).filter(is_doubled).collect::<DigitSet>() {
        let homes = grid.homes(digit, view.cells());
        let has_twin = |a: &Cell| homes.iter().any(|b| a != b && !grid.sees(*a, *b));
        let alone: Few<Cell> = homes.iter().copied().filter(|at| !has_twin(at)).collect();
        view.confine(sink, &alone, view.digits().without(digit), || {
            let words =
                "{RULE}. The one at {at} needs {digit} twice, in cells that don't see each other";
            let words = sentence!(words, RULE, at = corner(view), digit);
            Reason::new(words).given(view.cells().iter().copied())
        })?;
    }
    Flow::Continue(())
}

fn pointing(view: ClueView<'_>, sink: &mut Sink<'_>) -> Flow {
    let grid = view.grid;
    let homes = |digit| grid.homes(digit, view.cells());
    let locks = Locks::new(grid, listed(view).collect(), homes);
    view.offer(sink, locks.effects(grid), || {
        let lead = sentence!("{RULE}. The one at {at} needs", RULE, at = corner(view));
        (locks.reason(grid, lead)).given(view.cells().iter().copied())
    })
}
