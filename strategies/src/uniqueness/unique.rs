//! Unique rectangles, types 1 to 6.
//!
//! ```text
//! type 1     types 2, 5     type 3              type 4       type 6
//! ab  ab     ab   ab        ab   ab             ab   ab      ab = ab+
//! ab  ab+    abx  abx       abx  aby  xy        ab+ = ab+    ab+ = ab
//! ```
//!
//! The corners with other candidates are the *roof*. Some cell of the roof must hold one of those
//! extras, or the rectangle is deadly. Each type is a way to use that; `=` marks a house that has
//! `a` nowhere else.

use pencilmark_core::{
    CellSet, Digit, DigitSet, Effects, Explanation, Fact, Flow, Grade, Grid, House, Info, Pattern,
    Role, Sentence, Sink, Strategy, View, sentence,
};

use super::rectangle::Rectangle;
use crate::scan::candidates_among;
use crate::subsets::{for_each_subset, pick};
use crate::words::houses;

/// The most digits in the subset of a type 3.
const LARGEST_SUBSET: usize = 4;

pub(crate) struct UniqueRectangle;

impl<S: CellSet> Strategy<S> for UniqueRectangle {
    fn info(&self) -> Info {
        Info::new("unique-rectangle", "Unique rectangle")
            .graded(Grade::Hard)
            .assuming_one_solution()
            .described(
                "Four cells in two rows, two columns and two boxes can't all end up with the same \
                 two digits: those could swap, and the puzzle would have two solutions. So one of \
                 the corners' other candidates is true. Take away whatever would prevent that.",
            )
    }

    fn find(&self, view: &View<'_, S>, sink: &mut Sink<'_>) -> Flow {
        let rectangles = Rectangle::open(view);
        let roofs = rectangles
            .iter()
            .filter_map(|&rectangle| Roof::of(view.grid(), rectangle));
        let roofs: Vec<Roof<'_, S>> = roofs.collect();
        let simplest_first = [
            Roof::lone_cell,
            Roof::lone_extra,
            Roof::confined_digit,
            Roof::crossed_digit,
            Roof::subset,
        ];
        for argument in simplest_first {
            for roof in &roofs {
                sink.spend(4)?;
                argument(roof, sink)?;
            }
        }
        Flow::Continue(())
    }
}

struct Roof<'a, S: CellSet> {
    grid: &'a Grid<'a, S>,
    rectangle: Rectangle,
    cells: S,
    extras: DigitSet,
}

impl<'a, S: CellSet> Roof<'a, S> {
    /// `None` for the repeats of a rectangle that has several corners with two candidates.
    fn of(grid: &'a Grid<'a, S>, rectangle: Rectangle) -> Option<Self> {
        let Rectangle { corners, digits } = rectangle;
        let is_repeat = corners
            .iter()
            .any(|&cell| cell < corners[0] && grid.candidates(cell) == digits);
        let cells: S = corners
            .into_iter()
            .filter(|&cell| !grid.candidates(cell).is_subset(digits))
            .collect();
        let extras = grid.candidates_in(cells) - digits;
        (!is_repeat && !cells.is_empty()).then_some(Self {
            grid,
            rectangle,
            cells,
            extras,
        })
    }

    /// Type 1.
    fn lone_cell(&self, sink: &mut Sink<'_>) -> Flow {
        let Some(cell) = self.cells.single() else {
            return Flow::Continue(());
        };
        sink.offer(
            Effects::new().eliminate_from(cell, self.rectangle.digits),
            |effects| {
                let argument = sentence!("Only {cell} has another candidate", cell);
                self.explain(argument, effects, [], Pattern::new())
            },
        )
    }

    /// Types 2 and 5.
    fn lone_extra(&self, sink: &mut Sink<'_>) -> Flow {
        let Some(digit) = self.extras.single().filter(|_| self.cells.len() > 1) else {
            return Flow::Continue(());
        };
        let losers = self.grid.geometry().common_peers(self.cells) & self.grid.places(digit);
        sink.offer(Effects::new().eliminate(digit, losers), |effects| {
            let cells = Sentence::or(self.cells.sorted());
            let argument = sentence!(
                "The only way out is for {cells} to be {digit}",
                cells,
                digit
            );
            self.explain(argument, effects, [], Pattern::new())
        })
    }

    /// Type 3.
    fn subset(&self, sink: &mut Sink<'_>) -> Flow {
        let (grid, geometry) = (self.grid, self.grid.geometry());
        for house in self.houses_around_two() {
            let others = (grid.open() & geometry.cells(house)) - self.cells;
            for size in self.extras.len().max(2)..=LARGEST_SUBSET {
                // The roof counts as one cell that holds an extra: the first member.
                let options = [self.extras]
                    .into_iter()
                    .chain(others.iter().map(|cell| grid.candidates(cell)));
                for_each_subset(
                    options.map(DigitSet::bits),
                    size,
                    sink,
                    &mut |members, digits, sink| {
                        if members & 1 == 0 {
                            return Flow::Continue(());
                        }
                        self.offer_subset(
                            house,
                            pick(others, members >> 1),
                            DigitSet::from_bits(digits),
                            sink,
                        )
                    },
                )?;
            }
        }
        Flow::Continue(())
    }

    fn offer_subset(
        &self,
        house: House,
        partners: S,
        digits: DigitSet,
        sink: &mut Sink<'_>,
    ) -> Flow {
        let grid = self.grid;
        let seen = grid.geometry().common_peers(self.cells | partners);
        let mut effects = Effects::new();
        for digit in digits {
            effects = effects.eliminate(digit, seen & grid.places(digit));
        }
        sink.offer(effects, |effects| {
            let argument = sentence!(
                "To avoid that, {cells} is {extras}. Together with {partners}, that uses up \
                 {digits} in {house}",
                cells = Sentence::or(self.cells.sorted()),
                extras = Sentence::or(self.extras),
                partners = Sentence::and(partners.sorted()),
                digits = Sentence::and(digits),
                house
            );
            let pattern = Pattern::new()
                .shade(Role::Cover, [house])
                .mark_each(Role::Fin, candidates_among(grid, partners, digits));
            let facts = partners.iter().map(|cell| grid.cell_fact(cell));
            self.explain(argument, effects, facts, pattern)
        })
    }

    /// Type 4.
    fn confined_digit(&self, sink: &mut Sink<'_>) -> Flow {
        for house in self.houses_around_two() {
            for digit in self.confined_in(&[house]) {
                let other = self.rectangle.digits.without(digit);
                let lose = |effects: Effects, cell| effects.eliminate_from(cell, other);
                sink.offer(self.cells.iter().fold(Effects::new(), lose), |effects| {
                    let argument = sentence!(
                        "{house} has its {digit} in {cells}, and {other} in the other cell would \
                         complete the pattern",
                        house,
                        digit,
                        cells = Sentence::or(self.cells.sorted()),
                        other = Sentence::or(other)
                    );
                    self.explain_confined(argument, effects, &[house], digit)
                })?;
            }
        }
        Flow::Continue(())
    }

    /// Type 6.
    fn crossed_digit(&self, sink: &mut Sink<'_>) -> Flow {
        let [corner, in_row, in_column, opposite] = self.rectangle.corners;
        if self.cells != S::of(in_row).with(in_column) {
            return Flow::Continue(());
        }
        for rows_or_columns in 0..2 {
            let geometry = self.grid.geometry();
            let mut lines =
                [corner, opposite].map(|cell| geometry.houses_of(cell)[rows_or_columns]);
            lines.sort();
            for digit in self.confined_in(&lines) {
                sink.offer(Effects::new().eliminate(digit, self.cells), |effects| {
                    let argument = sentence!(
                        "In {lines}, {digit} fits only at these corners, and putting it in \
                         {cells} would complete the pattern",
                        lines = houses(&lines),
                        digit,
                        cells = Sentence::and(self.cells.sorted())
                    );
                    self.explain_confined(argument, effects, &lines, digit)
                })?;
            }
        }
        Flow::Continue(())
    }

    /// The houses that hold the whole roof, if it has two cells.
    fn houses_around_two(&self) -> impl Iterator<Item = House> {
        let around = self.grid.geometry().houses_around(self.cells);
        around.filter(|_| self.cells.pair().is_some())
    }

    /// The rectangle's digits that all of `houses` have only at its corners.
    fn confined_in(&self, houses: &[House]) -> DigitSet {
        let is_confined = |&digit: &Digit| {
            houses
                .iter()
                .all(|&house| self.rectangle.confines(self.grid, house, digit))
        };
        self.rectangle.digits.iter().filter(is_confined).collect()
    }

    fn explain_confined(
        &self,
        argument: Sentence,
        effects: &Effects,
        houses: &[House],
        digit: Digit,
    ) -> Explanation {
        let facts = houses
            .iter()
            .map(|&house| self.grid.house_fact(house, digit));
        let pattern = Pattern::new().shade(Role::Cover, houses.iter().copied());
        self.explain(argument, effects, facts, pattern)
    }

    fn explain(
        &self,
        argument: Sentence,
        effects: &Effects,
        facts: impl IntoIterator<Item = Fact>,
        pattern: Pattern,
    ) -> Explanation {
        let words = sentence!(
            "{argument}, so {conclusion}.",
            argument,
            conclusion = effects.conclusion()
        );
        let pattern = pattern.mark_each(
            Role::Fin,
            candidates_among(self.grid, self.cells, self.extras),
        );
        self.rectangle.explain(self.grid, words, facts, pattern)
    }
}
