//! Bounds: one side of a total makes at least so much, and the other at most so much.
//!
//! ```text
//! (9) -> . . .      three cells of a row make at least 1+2+3, which leaves 3 to spare:
//!                   the circle is at least 6, and no cell of the shaft is above 6
//! ```
//!
//! Cells that see each other hold different digits, so each such group is bounded as a whole.

use pencilmark_core::{Cell, Digit, DigitSet, Flow, Sentence, Sink, sentence};

use super::{Sum, weighted};
use crate::clues::grid::{AnyGrid, Few, worth};
use crate::clues::reason::{Locks, Reason};
use crate::words::number;

pub(super) fn offer(sum: Sum<'_>, sink: &mut Sink<'_>) -> Flow {
    let groups = groups(sum);
    sink.spend(8 * sum.total.terms().len().pow(2) as u64)?;
    for sign in [1, -1] {
        if let Some(bound) = Bound::new(sum, &groups, sign) {
            bound.offer(sink)?;
        }
    }
    Flow::Continue(())
}

/// Cells with the same weight that all see each other, largest groups first where it can.
fn groups(sum: Sum<'_>) -> Vec<(i32, Few<Cell>)> {
    let grid = sum.grid;
    let mut terms: Few<(Cell, i32)> = sum.total.terms().into();
    terms.sort_by_key(|&(_, weight)| -weight);
    let mut groups = Vec::new();
    for alike in terms.chunk_by(|a, b| a.1 == b.1) {
        let mut cells: Few<Cell> = alike.iter().map(|term| term.0).collect();
        let seen = |cell: &Cell| alike.iter().filter(|own| grid.sees(*cell, own.0)).count();
        cells.sort_by_cached_key(|cell| (std::cmp::Reverse(seen(cell)), *cell));
        groups.extend(grid.groups(&cells).into_iter().map(|own| (alike[0].1, own)));
    }
    groups
}

/// The lowest or the highest different digits that cells with these options can hold together.
///
/// Taking each digit that still has a cell to go in, from that end, gives the best set.
fn extreme(options: &[DigitSet], is_lowest: bool) -> Option<DigitSet> {
    let pool = options.iter().fold(DigitSet::EMPTY, |all, &own| all | own);
    let mut digits: Few<Digit> = pool.iter().collect();
    if !is_lowest {
        digits.reverse();
    }
    let mut seats = Few::from_elem(None, options.len());
    let seated = digits.into_iter();
    let seated = seated.filter(|&digit| seat(digit, options, &mut seats, &mut 0));
    let chosen: DigitSet = seated.take(options.len()).collect();
    (chosen.len() == options.len()).then_some(chosen)
}

/// Finds `digit` a cell, moving others along if need be.
fn seat(digit: Digit, options: &[DigitSet], seats: &mut [Option<Digit>], tried: &mut u32) -> bool {
    (0..options.len()).any(|at| {
        if *tried >> at & 1 == 1 || !options[at].contains(digit) {
            return false;
        }
        *tried |= 1 << at;
        let is_free = seats[at].is_none_or(|other| seat(other, options, seats, tried));
        if is_free {
            seats[at] = Some(digit);
        }
        is_free
    })
}

/// A group as it stands when its side is pushed to one end.
struct Group<'a> {
    /// Above 0 on the side that is made as small as it can be.
    weight: i32,
    cells: &'a [Cell],
    digits: DigitSet,
}

impl Group<'_> {
    fn worth(&self, digits: DigitSet) -> i32 {
        self.weight * digits.iter().map(worth).sum::<u32>() as i32
    }

    /// What the group adds to the bound, beyond its best, if `options` were all that it had.
    fn cost(&self, options: &[DigitSet]) -> Option<i32> {
        let best = extreme(options, self.weight > 0)?;
        Some(self.worth(best) - self.worth(self.digits))
    }
}

/// One side at its least, and the other at its most.
struct Bound<'a> {
    sum: Sum<'a>,
    grid: &'a dyn AnyGrid,
    groups: Vec<Group<'a>>,
    spare: i32,
}

impl<'a> Bound<'a> {
    fn new(sum: Sum<'a>, groups: &'a [(i32, Few<Cell>)], sign: i32) -> Option<Self> {
        let group = |(weight, cells): &'a (i32, Few<Cell>)| {
            let weight = sign * weight;
            let digits = extreme(&sum.grid.options_of(cells), weight > 0)?;
            Some(Group {
                weight,
                cells,
                digits,
            })
        };
        let groups: Vec<Group<'_>> = groups.iter().map(group).collect::<Option<_>>()?;
        let total = sign * sum.total.sum();
        let spare = total - groups.iter().map(|own| own.worth(own.digits)).sum::<i32>();
        Some(Self {
            sum,
            grid: sum.grid,
            groups,
            spare,
        })
    }

    fn offer(&self, sink: &mut Sink<'_>) -> Flow {
        let top = self.grid.rules().size().side() as i32;
        let is_tight = |group: &&Group<'_>| self.spare < group.weight.abs() * top;
        let tight = self.groups.iter().filter(is_tight);
        let kept = tight.clone().flat_map(|group| {
            let cells = group.cells.iter().enumerate();
            cells.map(|(at, &cell)| (cell, self.affordable(group, at)))
        });
        (self.sum).offer(sink, self.grid.keeping(kept), || {
            let rule = self.sum.bare_rule().filter(|_| self.is_by_shape());
            Reason::new(self.words(rule))
        })?;

        for group in tight.filter(|group| group.cells.len() > 1) {
            let homes = |digit| self.grid.homes(digit, group.cells);
            let locks = Locks::new(self.grid, self.needed(group), homes);
            self.sum.offer(sink, locks.effects(self.grid), || {
                let lead = sentence!("{it}, too little to do without", it = self.words(None));
                locks.reason(self.grid, lead)
            })?;
        }
        Flow::Continue(())
    }

    /// The options of one cell of a group that cost no more than there is to spare.
    fn affordable(&self, group: &Group<'_>, at: usize) -> DigitSet {
        let mut others = self.grid.options_of(group.cells);
        let own = others.remove(at);
        let rest = group.cost(&others).unwrap_or(0);
        let fits = |&digit: &Digit| rest + group.worth(DigitSet::of(digit)) <= self.spare;
        own.iter().filter(fits).collect()
    }

    /// The digits without which a group would cost too much.
    fn needed(&self, group: &Group<'_>) -> DigitSet {
        let is_needed = |&digit: &Digit| {
            let mut options = self.grid.options_of(group.cells);
            options.iter_mut().for_each(|own| own.remove(digit));
            group.cost(&options).is_some_and(|cost| cost > self.spare)
        };
        group.digits.iter().filter(is_needed).collect()
    }

    /// With a `rule` to open them, they name no clue and no cell, and so serve every clue of this shape.
    fn words(&self, rule: Option<Sentence>) -> Sentence {
        let sides = [(1, "least"), (-1, "most")];
        let sides = sides.map(|(sign, end)| self.side(sign, end, rule.is_none()));
        let sides = Sentence::join(", and ", sides.into_iter().flatten()).capitalized();
        let spare = match self.spare {
            ..0 => "That can't be done".into(),
            0 => "That leaves nothing to spare".into(),
            spare => sentence!("That leaves {spare} to spare", spare = spare as u32),
        };
        let opening = rule.unwrap_or_else(|| self.sum.opening());
        sentence!("{opening}. {sides}. {spare}", opening, sides, spare)
    }

    /// Whether it owes nothing to the candidates, and so holds of every clue of its shape.
    fn is_by_shape(&self) -> bool {
        let all = self.grid.rules().size().digits();
        self.groups.iter().all(|group| {
            extreme(&Few::from_elem(all, group.cells.len()), group.weight > 0) == Some(group.digits)
        })
    }

    /// "r1c2, r1c3 and r2c4 make at least (1+2)+1 = 4". Brackets hold cells that see each other.
    fn side(&self, sign: i32, end: &'static str, names_cells: bool) -> Option<Sentence> {
        let groups = self.groups.iter().filter(|own| own.weight * sign > 0);
        let groups = Vec::from_iter(groups);
        let cells = Vec::from_iter(groups.iter().flat_map(|own| own.cells).copied());
        let worth = groups.iter().map(|own| own.worth(own.digits)).sum::<i32>();
        let terms = groups.iter().map(|group| {
            let digits = Sentence::join("+", group.digits);
            let stands_alone = groups.len() == 1 && group.weight.abs() == 1;
            match group.cells.len() {
                2.. if !stands_alone => weighted(sentence!("({digits})", digits), group.weight),
                _ => weighted(digits, group.weight),
            }
        });
        let is_known = cells.iter().all(|&cell| !self.grid.is_open(cell));
        let template = match (groups.first()?.weight.abs(), cells.len(), is_known) {
            (1, 1, true) => "{cells} is {terms}",
            (1, 1, false) => "{cells} is at {end} {terms}",
            (_, 1, _) => "{cells} gives at {end} {terms} = {worth}",
            (_, _, true) => "{cells} make {worth}",
            (_, _, false) => "{cells} make at {end} {terms} = {worth}",
        };
        let cells = match (names_cells, cells.len()) {
            (true, _) => Sentence::and(cells),
            (false, 1) => "one cell".into(),
            (false, count) => sentence!("{count} cells", count = number(count)),
        };
        Some(sentence!(
            template,
            cells,
            end,
            terms = Sentence::join("+", terms),
            worth = worth.unsigned_abs(),
        ))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_extremes_respect_each_cells_options() {
        let set = |word: &str| word.chars().filter_map(Digit::from_symbol).collect();
        let options = ["123", "19", "15"].map(set);
        assert_eq!(extreme(&options, true), Some(set("125")));
        assert_eq!(extreme(&options, false), Some(set("359")));
        assert_eq!(extreme(&["12", "12", "12"].map(set), true), None);
    }
}
