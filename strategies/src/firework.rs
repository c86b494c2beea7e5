//! Fireworks: digits that a row and a column each let out of a box at just one cell.
//!
//! ```text
//! | P  x  x | .  W  . |     In this row and this column,
//! | x  .  . |               the digit is only at P, x and W.
//! | x  .  . |
//! +---------+
//! | W       |
//! ```
//!
//! The box can't hold the digit at an `x` of the row and at an `x` of the column, so it is at the
//! pivot `P` or a wing `W`. Three such digits fill the three cells. So do four digits fill four
//! cells, if two pivots share their wings and have two digits each.

use pencilmark_core::{
    Cell, CellSet, DigitSet, Effects, Explanation, Flow, Grade, Grid, House, Info, Pattern, Role,
    Sentence, Sink, Strategy, View, sentence,
};

use crate::scan::candidates_among;
use crate::words::number;

pub(crate) struct Firework;

impl<S: CellSet> Strategy<S> for Firework {
    fn info(&self) -> Info {
        Info::new("firework", "Firework")
            .graded(Grade::Extreme).on_squares_only()
            .described(
                "A row and a column cross in a box, and each has just one place outside the box for a \
                 digit. If both had it inside, it could only be in the cell where they cross. So it \
                 is there or in one of the two outside places. Three such digits fill those three \
                 cells, and leave no room for any other.",
            )
    }

    fn find(&self, view: &View<'_, S>, sink: &mut Sink<'_>) -> Flow {
        let grid = view.grid();
        let mut bursts = Vec::new();
        for pivot in grid.open() {
            sink.spend(12)?;
            if let [row, column, hubs @ ..] = view.geometry().houses_of(pivot) {
                for &hub in hubs {
                    Burst::find(grid, pivot, [*row, *column], hub, &mut bursts);
                }
            }
        }
        for burst in bursts.iter().filter(|burst| burst.digits.len() == 3) {
            offer(grid, &[*burst], sink)?;
        }
        bursts.retain(|burst| burst.digits.len() == 2);
        for (at, first) in bursts.iter().enumerate() {
            for second in &bursts[..at] {
                if first.wings == second.wings
                    && first.pivot != second.pivot
                    && !first.digits.intersects(second.digits)
                {
                    offer(grid, &[*second, *first], sink)?;
                }
            }
        }
        Flow::Continue(())
    }
}

/// Digits that are each at the pivot or a wing.
#[derive(Clone, Copy)]
struct Burst<S> {
    pivot: Cell,
    wings: S,
    lines: [House; 2],
    /// The box, or another house around the pivot.
    hub: House,
    digits: DigitSet,
}

impl<S: CellSet> Burst<S> {
    /// Adds the bursts of two digits or more around `pivot`.
    fn find(grid: &Grid<'_, S>, pivot: Cell, lines: [House; 2], hub: House, found: &mut Vec<Self>) {
        let cells = |house| grid.geometry().cells(house);
        let arms = lines.map(|line| cells(line) - cells(hub));
        let cross = cells(lines[0]) | cells(lines[1]);
        let has_one_way_out = |&digit: &_| {
            let is_narrow = |arm: &S| (*arm & grid.places(digit)).len() <= 1;
            arms.iter().all(is_narrow) && !grid.filled(digit).intersects(cross)
        };
        let narrow: DigitSet = grid
            .candidates(pivot)
            .iter()
            .filter(has_one_way_out)
            .collect();
        if narrow.len() < 2 {
            return;
        }

        let ways_out = |digit| (arms[0] | arms[1]) & grid.places(digit);
        let all_ways: S = narrow.iter().flat_map(ways_out).collect();
        for in_row in all_ways & arms[0] {
            for in_column in all_ways & arms[1] {
                let wings = S::of(in_row).with(in_column);
                let digits = narrow
                    .iter()
                    .filter(|&digit| ways_out(digit).is_subset(wings));
                found.push(Self {
                    pivot,
                    wings,
                    lines,
                    hub,
                    digits: digits.collect(),
                });
            }
        }
    }

    /// The cells of the hub that are in neither line. A digit that is in only one of the
    /// three cells leaves the hub to serve a line, so it can't be in these.
    fn corner(&self, grid: &Grid<'_, S>) -> S {
        let cells = |house| grid.geometry().cells(house);
        cells(self.hub) - cells(self.lines[0]) - cells(self.lines[1])
    }

    fn words(&self) -> Sentence {
        sentence!(
            "Outside {hub}, {lines} have places for {digits} only in {wings}. The two lines can \
             share a digit of {hub} only in {pivot}, so each of those digits is in {cells}.",
            hub = self.hub,
            lines = Sentence::and(self.lines),
            digits = Sentence::and(self.digits),
            wings = Sentence::and(self.wings.sorted()),
            pivot = self.pivot,
            cells = Sentence::or(self.wings.with(self.pivot).sorted()),
        )
    }
}

/// The bursts share their wings, and have as many digits as cells.
fn offer<S: CellSet>(grid: &Grid<'_, S>, bursts: &[Burst<S>], sink: &mut Sink<'_>) -> Flow {
    let digits: DigitSet = bursts.iter().flat_map(|burst| burst.digits).collect();
    let mut effects = Effects::new();
    for wing in bursts[0].wings {
        effects = effects.eliminate_from(wing, grid.candidates(wing) - digits);
    }
    for burst in bursts {
        effects = effects.eliminate_from(burst.pivot, grid.candidates(burst.pivot) - burst.digits);
        for digit in burst.digits {
            effects = effects.eliminate(digit, burst.corner(grid) & grid.places(digit));
        }
    }
    sink.offer(effects, |effects| explain(grid, bursts, effects))
}

fn explain<S: CellSet>(grid: &Grid<'_, S>, bursts: &[Burst<S>], effects: &Effects) -> Explanation {
    let mut facts = Vec::new();
    let mut cells = bursts[0].wings;
    let mut pattern = Pattern::new().tint(Role::Base, cells);
    for burst in bursts {
        cells.insert(burst.pivot);
        for digit in burst.digits {
            facts.extend(burst.lines.map(|line| grid.house_fact(line, digit)));
        }
        let marked = candidates_among(grid, burst.wings.with(burst.pivot), burst.digits);
        pattern = pattern
            .shade(Role::Cover, burst.lines)
            .tint(Role::Fin, [burst.pivot])
            .mark_each(Role::Base, marked);
    }
    let is_inside = effects
        .eliminations()
        .iter()
        .all(|gone| cells.contains(gone.cell));
    let outcome = if is_inside {
        "{bursts} These {count} digits fill those {count} cells, so {conclusion}."
    } else {
        "{bursts} These {count} digits fill those {count} cells. None is then in both outside \
         places, so each meets one of its lines inside the box: {conclusion}."
    };
    let words = sentence!(
        outcome,
        bursts = Sentence::join(" ", bursts.iter().map(Burst::words)),
        count = number(cells.len()),
        conclusion = effects.conclusion(),
    );
    Explanation::new(words, facts.into_iter().collect()).pattern(pattern)
}
