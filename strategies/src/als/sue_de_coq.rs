//! Sue de Coq: cells where two houses cross, with helpers in each house.
//!
//! ```text
//! | 1234 1234 . | .  12  . |     The rest of the row loses 1 and 2,
//! | .    34   . | .  .   . |     and the rest of the box loses 3 and 4.
//! ```
//!
//! Give each digit of the pattern to a house that holds all its places, or to both houses if it
//! is in both wings and not in the crossing. A house has room for a digit once, so if the digits
//! given out are as many as the cells, each is used, and leaves the rest of its house.

use std::ops::ControlFlow;

use pencilmark_core::{
    CellSet, DigitSet, Effects, Explanation, Flow, Grade, Grid, House, Info, Pattern, Role,
    Sentence, Sink, Strategy, View, sentence,
};

use crate::links;
use crate::links::sets::{Subset, for_each_subset, largest_subset};
use crate::words::{cells_with_digits, number};

/// The most cells taken from a crossing.
const LARGEST_CORE: usize = 3;

/// Each wing has a spare digit or more, and the two together have at most one for each cell of the core.
const MOST_SPARE_DIGITS: usize = LARGEST_CORE - 1;

#[derive(Clone, Copy, Debug)]
pub(crate) struct SueDeCoq;

impl<S: CellSet> Strategy<S> for SueDeCoq {
    fn info(&self) -> Info {
        Info::new("sue-de-coq", "Sue de Coq")
            .graded(Grade::Expert)
            .described(
                "Take cells where a line crosses a box, some more from the line and some more from \
                 the box. If they have as many digits as cells and no digit can appear twice, every \
                 digit is used. The line's digits leave the rest of the line, and the box's digits \
                 the rest of the box.",
            )
    }

    fn find(&self, view: &View<'_, S>, sink: &mut Sink<'_>) -> Flow {
        let (grid, geometry) = (view.grid(), view.geometry());
        let mut subsets = vec![Vec::new(); House::SLOTS];
        for &house in geometry.houses() {
            subsets[house.index()] = possible_wings(grid, house, sink)?;
        }

        let mut found = Vec::new();
        for crossing in geometry.intersections() {
            let houses = crossing.houses;
            let wings = houses.map(|house| subsets[house.index()].as_slice());
            let open = crossing.cells & grid.open();
            for_each_subset(
                grid,
                open,
                (LARGEST_CORE, grid.size().side()),
                &mut |core| {
                    if core.size < 2 || core.digits.len() < core.size + 2 {
                        return Flow::Continue(());
                    }
                    sink.spend((wings[0].len() + wings[1].len()) as u64 / 2)?;
                    complete(grid, houses, core, wings, &mut found, sink)
                },
            )?;
        }
        found.sort_by_cached_key(|(cross, effects)| {
            (cross.cells().len(), links::by_yield(grid, effects))
        });
        found.into_iter().try_for_each(|(cross, effects)| {
            sink.offer(effects, |effects| cross.explain(grid, effects))
        })
    }
}

fn possible_wings<S: CellSet>(
    grid: &Grid<'_, S>,
    house: House,
    sink: &mut Sink<'_>,
) -> ControlFlow<(), Vec<Subset<S>>> {
    let open = grid.geometry().cells(house) & grid.open();
    // The core takes two cells.
    let largest = largest_subset(grid).min(open.len().saturating_sub(2));
    let mut wings = Vec::new();
    for_each_subset(grid, open, (largest, MOST_SPARE_DIGITS), &mut |wing| {
        if wing.digits.len() <= wing.size + MOST_SPARE_DIGITS {
            wings.push(wing);
        }
        sink.spend(1)
    })?;
    ControlFlow::Continue(wings)
}

/// Finds the pairs of wings that take up all of the core's spare digits.
fn complete<S: CellSet>(
    grid: &Grid<'_, S>,
    houses: [House; 2],
    core: Subset<S>,
    [firsts, seconds]: [&[Subset<S>]; 2],
    found: &mut Vec<(Cross<S>, Effects)>,
    sink: &mut Sink<'_>,
) -> Flow {
    let spare = core.digits.len() - core.size;
    // How many of the core's digits a wing is sure to take.
    let taken = |wing: &Subset<S>| {
        if wing.cells.intersects(core.cells) || core.digits.is_subset(wing.digits) {
            return None;
        }
        let taken = wing.size.checked_sub((wing.digits - core.digits).len())?;
        (1..spare).contains(&taken).then_some((*wing, taken))
    };
    let firsts: Vec<_> = firsts.iter().filter_map(taken).collect();
    if firsts.is_empty() {
        return Flow::Continue(());
    }
    for (second, by_second) in seconds.iter().filter_map(taken) {
        sink.spend(firsts.len() as u64 / 2)?;
        for &(first, by_first) in &firsts {
            if by_first + by_second == spare
                && !(first.digits & second.digits).intersects(core.digits)
                && !first.cells.intersects(second.cells)
            {
                let cross = Cross {
                    houses,
                    core,
                    wings: [first, second],
                };
                let effects = cross.effects(grid);
                if !effects.is_empty() {
                    found.push((cross, effects));
                }
            }
        }
    }
    Flow::Continue(())
}

struct Cross<S> {
    houses: [House; 2],
    core: Subset<S>,
    wings: [Subset<S>; 2],
}

impl<S: CellSet> Cross<S> {
    fn cells(&self) -> S {
        self.core.cells | self.wings[0].cells | self.wings[1].cells
    }

    /// The digits that the pattern is sure to hold within one of its houses.
    fn digits_of(&self, side: usize) -> DigitSet {
        self.wings[side].digits | (self.core.digits - self.wings[1 - side].digits)
    }

    fn effects(&self, grid: &Grid<'_, S>) -> Effects {
        let mut effects = Effects::new();
        for (side, house) in self.houses.into_iter().enumerate() {
            for digit in self.digits_of(side) {
                effects = effects.eliminate(digit, grid.places_in(house, digit) - self.cells());
            }
        }
        effects
    }

    fn explain(&self, grid: &Grid<'_, S>, effects: &Effects) -> Explanation {
        let [first, second] = self.wings;
        let in_core_alone = self.core.digits - first.digits - second.digits;
        let of_both = match in_core_alone.len() {
            0 => Sentence::default(),
            _ => sentence!(
                " Only the crossing has {digits}, which serves both houses.",
                digits = Sentence::and(in_core_alone)
            ),
        };
        let described = |cells| cells_with_digits(cells, |cell| grid.candidates(cell));
        let words = sentence!(
            "Take {core}, where {line} crosses {other}, with {first} in {line} and {second} in \
             {other}.{of_both} Among them {line} has room for {of_line} once each, and {other} for \
             {of_other}. That only just fills {count} cells, so no digit is left for the rest of \
             its house: {conclusion}.",
            of_both,
            core = described(self.core.cells),
            line = self.houses[0],
            other = self.houses[1],
            first = described(first.cells),
            second = described(second.cells),
            count = number(self.cells().len()),
            of_line = Sentence::and(self.digits_of(0)),
            of_other = Sentence::and(second.digits),
            conclusion = effects.conclusion(),
        );
        let pattern = Pattern::new()
            .shade(Role::Cover, self.houses)
            .tint(Role::Fin, self.core.cells)
            .tint(Role::Set(0), first.cells)
            .tint(Role::Set(1), second.cells);
        let facts = self.cells().iter().map(|cell| grid.cell_fact(cell));
        Explanation::new(words, facts.collect()).pattern(pattern)
    }
}
