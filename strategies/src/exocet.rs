//! The junior exocet: two base cells whose digits must turn up again in two target cells.
//!
//! ```text
//! | B  B  . | .  .  . | .  .  . |     B  the base, with three or four digits
//! | .  .  . | T  .  . | /  .  . |     T  the targets
//! | .  .  . | /  .  . | T  .  . |     /  holds no digit of the base
//! +---------+---------+---------+
//! | .  .  S | S  .  . | S  .  . |     S  the rest of three cross lines, where two
//! | .  .  S | S  .  . | S  .  . |        houses hold all the places of each digit
//!         :   :         :
//! ```
//!
//! The three cross lines hold a digit three times, and at most twice among the `S`. If the digit
//! is in the base, the only other cells left for it are the targets. The base holds two digits,
//! so the targets hold the same two.

use pencilmark_core::{
    Cell, CellSet, Digit, DigitSet, Effects, Explanation, Flow, Geometry, Grade, Grid, House,
    HouseKind, Info, Intersection, Literal, Pattern, Proof, Role, Sentence, Sink, Strategy, View,
    sentence,
};

use crate::scan::candidates_among;
use crate::words::houses;

pub(crate) struct JuniorExocet;

impl<S: CellSet> Strategy<S> for JuniorExocet {
    fn info(&self) -> Info {
        Info::new("exocet", "Junior exocet")
            .graded(Grade::Extreme)
            .classic_only()
            .described(
                "Two cells where a line crosses a box, the base, have three or four digits between \
                 them. Three lines run the other way, one through each box along that line. Beyond \
                 those boxes they have room for each digit only twice, and within them the base \
                 leaves it only two cells, the targets. So the targets hold the same two digits as \
                 the base, and lose all others.",
            )
    }

    fn find(&self, view: &View<'_, S>, sink: &mut Sink<'_>) -> Flow {
        let grid = view.grid();
        for crossing in view.geometry().intersections() {
            for third in crossing.cells {
                sink.spend(2)?;
                let Some(base) = Base::new(grid, crossing, third) else {
                    continue;
                };
                sink.spend(30)?;
                let [firsts, seconds] = base.far_boxes.map(|cells| base.targets_in(grid, cells));
                for &first in &firsts {
                    for &second in &seconds {
                        if let Some(exocet) = Exocet::new(grid, &base, [first, second]) {
                            sink.offer(exocet.effects(grid), |effects| {
                                exocet.explain(grid, effects)
                            })?;
                        }
                    }
                }
            }
        }
        Flow::Continue(())
    }
}

struct Base<S> {
    cells: S,
    digits: DigitSet,
    line: House,
    /// The other cell where the line crosses the box.
    third: Cell,
    /// The three boxes along the line.
    chute: S,
    /// The two other boxes, without the line.
    far_boxes: [S; 2],
}

impl<S: CellSet> Base<S> {
    fn new(grid: &Grid<'_, S>, crossing: &Intersection<S>, third: Cell) -> Option<Self> {
        let cells = crossing.cells.without(third);
        let digits = grid.candidates_in(cells);
        if !cells.is_subset(grid.open()) || !matches!(digits.len(), 3 | 4) {
            return None;
        }
        let (geometry, [line, home]) = (grid.geometry(), crossing.houses);
        let boxes = geometry.houses_of_kind(HouseKind::Box).iter();
        let others = boxes.filter(|&&other| other != home);
        let mut along = others
            .map(|&other| geometry.cells(other))
            .filter(|other| other.intersects(geometry.cells(line)));
        let far_boxes = [along.next()?, along.next()?];
        Some(Self {
            cells,
            digits,
            line,
            third,
            chute: geometry.cells(home) | far_boxes[0] | far_boxes[1],
            far_boxes: far_boxes.map(|other| other - geometry.cells(line)),
        })
    }

    /// The line through `cell` that runs the other way.
    fn cross_line(&self, cell: Cell) -> House {
        match self.line.kind() {
            HouseKind::Row => House::new(HouseKind::Column, cell.column()),
            _ => House::new(HouseKind::Row, cell.row()),
        }
    }

    /// The cells of a far box that alone in their cross line could hold a digit of the base.
    fn targets_in(&self, grid: &Grid<'_, S>, far_box: S) -> Vec<Cell> {
        let holders = self.digits.iter().fold(S::EMPTY, |cells, digit| {
            cells | far_box & possible(grid, digit)
        });
        let is_alone =
            |&cell: &Cell| holders & grid.geometry().cells(self.cross_line(cell)) == S::of(cell);
        (holders & grid.open()).iter().filter(is_alone).collect()
    }
}

struct Exocet<'a, S> {
    base: &'a Base<S>,
    targets: S,
    cross_lines: [House; 3],
    /// The cross lines outside the chute.
    beyond: S,
    /// For each digit, at most two houses that hold all its places there.
    covers: Vec<(Digit, Vec<House>)>,
}

impl<'a, S: CellSet> Exocet<'a, S> {
    fn new(grid: &Grid<'_, S>, base: &'a Base<S>, targets: [Cell; 2]) -> Option<Self> {
        let geometry = grid.geometry();
        let mut cross_lines = [base.third, targets[0], targets[1]].map(|at| base.cross_line(at));
        cross_lines.sort();
        let lines = cross_lines.map(|line| geometry.cells(line));
        let beyond = (lines[0] | lines[1] | lines[2]) - base.chute;
        let covered = |digit| Some((digit, cover(geometry, beyond & possible(grid, digit), 2)?));
        Some(Self {
            covers: base.digits.iter().map(covered).collect::<Option<_>>()?,
            base,
            targets: S::from_iter(targets),
            cross_lines,
            beyond,
        })
    }

    /// The base and the targets each keep only the digits that the other has.
    fn effects(&self, grid: &Grid<'_, S>) -> Effects {
        let shared = self.base.digits & grid.candidates_in(self.targets);
        let narrow =
            |effects: Effects, cell| effects.eliminate_from(cell, grid.candidates(cell) - shared);
        (self.base.cells | self.targets)
            .iter()
            .fold(Effects::new(), narrow)
    }

    fn explain(&self, grid: &Grid<'_, S>, effects: &Effects) -> Explanation {
        let Base { cells, digits, .. } = *self.base;
        let pattern = Pattern::new()
            .shade(Role::Cover, self.cross_lines)
            .tint(Role::Base, cells)
            .tint(Role::Fin, self.targets)
            .mark_each(
                Role::Base,
                candidates_among(grid, cells | self.targets, digits),
            )
            .mark_each(Role::Set(0), candidates_among(grid, self.beyond, digits));
        Explanation::new(self.words(effects), self.proof(grid)).pattern(pattern)
    }

    fn words(&self, effects: &Effects) -> Sentence {
        let room = self.covers.iter().map(|(digit, cover)| match cover[..] {
            [] => sentence!("{digit} nowhere", digit = *digit),
            _ => sentence!(
                "{digit} only in {cover}",
                digit = *digit,
                cover = houses(cover)
            ),
        });
        sentence!(
            "The base, {base}, holds two of {digits}. Each of those comes three times in {lines}, \
             but at most twice outside the boxes along {line}: {room}. Inside those boxes, a digit \
             of the base leaves the lines only {targets}. So these two hold the same digits as the \
             base, and {conclusion}.",
            base = Sentence::and(self.base.cells.sorted()),
            digits = Sentence::and(self.base.digits),
            lines = houses(&self.cross_lines),
            line = self.base.line,
            room = Sentence::join("; ", room),
            targets = Sentence::and(self.targets.sorted()),
            conclusion = effects.conclusion(),
        )
    }

    /// Each lemma says that a digit of the base is in a target.
    fn proof(&self, grid: &Grid<'_, S>) -> Proof {
        let Base { cells, digits, .. } = *self.base;
        let of_cells = (cells | self.targets)
            .iter()
            .map(|cell| grid.cell_fact(cell));
        let of_lines = (digits.iter())
            .flat_map(|digit| self.cross_lines.map(|line| grid.house_fact(line, digit)));
        let lemmas = candidates_among(grid, cells, digits).map(|held| {
            let missed = self
                .targets
                .iter()
                .map(|target| Literal::is_not(target, held.digit));
            missed.chain([Literal::is(held.cell, held.digit)]).collect()
        });
        Proof::from_iter(of_cells.chain(of_lines)).with_lemmas(lemmas)
    }
}

/// The cells that hold `digit`, or still could.
fn possible<S: CellSet>(grid: &Grid<'_, S>, digit: Digit) -> S {
    grid.places(digit) | grid.filled(digit)
}

/// At most `most` houses that hold all of `cells`.
fn cover<S: CellSet>(geometry: &Geometry<S>, cells: S, most: usize) -> Option<Vec<House>> {
    let Some(first) = cells.first() else {
        return Some(Vec::new());
    };
    let fewer = most.checked_sub(1)?;
    geometry.houses_of(first).iter().find_map(|&house| {
        let mut houses = cover(geometry, cells - geometry.cells(house), fewer)?;
        houses.insert(0, house);
        Some(houses)
    })
}
