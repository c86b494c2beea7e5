//! The law of leftovers: some rows hold the same digits as that many regions.
//!
//! ```text
//! A A A A A A B B i      what the rows have and the regions don't (i) holds the same
//! A A A B B B B B B      digits as what the regions have and the rows don't (o)
//! . . . o . . . . .
//! ```

use std::cmp::Reverse;

use pencilmark_core::{
    CellSet, Digit, DigitSet, Effects, Explanation, Flow, Geometry, Grade, House, HouseKind, Info,
    Pattern, Proof, Role, Sentence, Sink, Strategy, View, sentence,
};

use crate::words::{self, number};

/// A longer run from the edge has the same leftovers as the rest of the grid.
const MOST_LINES: usize = 4;
const MOST_LEFT_OVER: usize = 6;

pub(crate) struct LawOfLeftovers;

impl<S: CellSet> Strategy<S> for LawOfLeftovers {
    fn info(&self) -> Info {
        Info::new("law-of-leftovers", "Law of leftovers")
            .graded(Grade::Hard)
            .variants_only()
            .on_squares_only()
            .described(
                "Some rows or columns hold the same digits as the same number of regions. So the \
                cells by which the regions stick out hold the same digits as those that they miss.",
            )
    }

    fn find(&self, view: &View<'_, S>, sink: &mut Sink<'_>) -> Flow {
        let all = view.lasting(|| Leftovers::all(view.geometry()));
        for leftovers in all.iter() {
            sink.spend(40)?;
            leftovers.offer(view, 0, sink)?;
            leftovers.offer(view, 1, sink)?;
        }
        Flow::Continue(())
    }
}

/// The lines and the regions, and the cells that only each of them has.
struct Leftovers<S> {
    houses: [Vec<House>; 2],
    cells: [S; 2],
}

impl<S: CellSet> Leftovers<S> {
    fn all(geometry: &Geometry<S>) -> Vec<Self> {
        let lines = [HouseKind::Row, HouseKind::Column].map(|kind| geometry.houses_of_kind(kind));
        let runs =
            (1..=MOST_LINES).flat_map(|count| lines.iter().flat_map(move |own| own.windows(count)));
        let mut all = Vec::from_iter(runs.filter_map(|run| Self::of(geometry, run)));
        all.sort_by_key(|own| own.cells[0].len());
        all
    }

    /// Sets `lines` against the regions that lie most within them, unless those are all boxes.
    fn of(geometry: &Geometry<S>, lines: &[House]) -> Option<Self> {
        let inside = lines
            .iter()
            .fold(S::EMPTY, |all, &line| all | geometry.cells(line));
        let mut regions = geometry.houses().to_vec();
        regions.retain(|house| !house.kind().is_line());
        regions.sort_by_key(|&region| {
            (
                Reverse((geometry.cells(region) & inside).len()),
                Reverse(region.kind()),
            )
        });
        let mut covered = S::EMPTY;
        regions.retain(|&region| {
            let fits = covered.len() < inside.len() && !covered.intersects(geometry.cells(region));
            if fits {
                covered |= geometry.cells(region);
            }
            fits
        });
        regions.sort_unstable();
        let cells = [inside - covered, covered - inside];
        let is_useful = regions.len() == lines.len()
            && (1..=MOST_LEFT_OVER).contains(&cells[0].len())
            && regions.iter().any(|region| region.kind() != HouseKind::Box);
        is_useful.then(|| Self {
            houses: [lines.to_vec(), regions],
            cells,
        })
    }

    /// Offers what follows from the few homes that digits have on one `side`.
    fn offer(&self, view: &View<'_, S>, side: usize, sink: &mut Sink<'_>) -> Flow {
        let (grid, own, other) = (view.grid(), self.cells[side], self.cells[1 - side]);
        let homes = |digit| own & (grid.places(digit) | grid.filled(digit));
        let placed = |digit| (other & grid.filled(digit)).len();
        let tight = grid
            .size()
            .digits()
            .iter()
            .filter(|&digit| homes(digit).len() == placed(digit));
        let absent: DigitSet = tight
            .clone()
            .filter(|&digit| homes(digit).is_empty())
            .collect();
        let matched = tight.collect::<DigitSet>() - absent;
        let absent = absent & grid.candidates_in(other);
        let effects = other
            .iter()
            .fold(Effects::new(), |all, cell| all.eliminate_from(cell, absent));
        sink.offer(effects, |effects| {
            let side = ["first", "second"][side];
            let reason = sentence!(
                "The {side} set has no {it}",
                side,
                it = Sentence::or(absent)
            );
            self.explain(view, reason, absent, effects)
        })?;
        for digit in matched {
            let effects = Effects::new().eliminate(digit, other & grid.places(digit));
            let place = |all: Effects, home| all.place(home, digit);
            sink.offer(homes(digit).iter().fold(effects, place), |effects| {
                let reason = sentence!(
                    "The {other} set has {digit} in {placed}, and the {side} has just {count} for it",
                    other = ["second", "first"][side],
                    side = ["first", "second"][side],
                    digit,
                    placed = Sentence::and((other & grid.filled(digit)).sorted()),
                    count = sentence!(if placed(digit) == 1 { "one place" } else { "{it} places" }, it = number(placed(digit))),
                );
                self.explain(view, reason, DigitSet::of(digit), effects)
            })?;
        }
        Flow::Continue(())
    }

    fn explain(
        &self,
        view: &View<'_, S>,
        reason: Sentence,
        digits: DigitSet,
        effects: &Effects,
    ) -> Explanation {
        let (grid, [lines, regions]) = (view.grid(), &self.houses);
        let [inside, outside] = self.cells.map(CellSet::sorted);
        let subject = sentence!(
            "{lines} against {it}",
            lines = words::houses(lines),
            it = words::houses(regions)
        );
        let words = sentence!(
            "Set {subject}: by the law of leftovers, the digits of {inside} are those of {outside}. \
            {reason}, so {conclusion}.",
            subject = subject.clone(),
            inside = Sentence::and(inside.clone()),
            outside = Sentence::and(outside.clone()),
            reason,
            conclusion = effects.conclusion(),
        );
        let of_digit = |digit: Digit| {
            lines
                .iter()
                .chain(regions)
                .map(move |&house| grid.house_fact(house, digit))
        };
        let filled = ((self.cells[0] | self.cells[1]) - grid.open()).iter();
        let facts = digits
            .iter()
            .flat_map(of_digit)
            .chain(filled.map(|cell| grid.cell_fact(cell)));
        let pattern = Pattern::new().shade(Role::Cover, regions.iter().copied());
        let pattern = pattern.tint(Role::Base, inside).tint(Role::Cover, outside);
        Explanation::new(words, Proof::from_iter(facts))
            .pattern(pattern)
            .about(subject)
    }
}
