//! What clues and houses say about the totals of cells.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use pencilmark_core::clues::Demand;
use pencilmark_core::{Cage, Cell, Digit, DigitSet, Fact, House, HouseKind, Rules, Summand};

/// The digits of the `plus` cells, less those of the `minus` cells, make the total. A pill's cells weigh more.
#[derive(Clone, Debug)]
pub struct Equation {
    /// The `plus` cells come first.
    cells: Vec<Cell>,
    weights: Vec<i32>,
    total: i32,
    houses: Vec<House>,
    /// Each a place in [`Rules::clues`], and one in that clue's totals.
    parts: Vec<(usize, usize)>,
}

impl Equation {
    fn new(
        mut terms: Vec<(Cell, i32)>,
        total: i32,
        houses: Vec<House>,
        parts: Vec<(usize, usize)>,
    ) -> Self {
        terms.sort_by_key(|&(_, weight)| weight < 0);
        let (cells, weights) = terms.into_iter().unzip();
        Self {
            cells,
            weights,
            total,
            houses,
            parts,
        }
    }

    /// One equation for each total that a clue states. Those of [`Rules::cages`] come first.
    pub fn of_totals(rules: &Rules) -> impl Iterator<Item = Self> {
        rules.primitives().iter().filter_map(|primitive| {
            let Demand::Total { total, part } = primitive.demand() else {
                return None;
            };
            let parts = vec![(primitive.clue(), *part)];
            Some(Self::new(
                total.terms().to_vec(),
                total.sum(),
                Vec::new(),
                parts,
            ))
        })
    }

    /// The places in [`Rules::clues`] of the clues that it was worked out from.
    pub fn clues(&self) -> impl Iterator<Item = usize> {
        self.parts.iter().map(|&(clue, _)| clue)
    }

    /// What is left of whole houses once cages are taken away: the innies are `plus`, and the
    /// outies `minus`. Only those of at most `most_cells` cells, the fewest houses first.
    pub fn of_leftovers(rules: &Rules, most_cells: usize) -> Vec<Self> {
        let mut equations = Vec::new();
        if rules.cages().is_empty() {
            return equations;
        }
        let mut seen = HashSet::new();
        for houses in areas(rules) {
            let area = Area::new(rules, houses);
            let choices: [fn(usize, usize) -> bool; 3] = [
                |_, outside| outside == 0,
                |_, _| true,
                |inside, outside| outside < inside,
            ];
            let leftovers = choices.map(|takes| area.leftover(takes, most_cells));
            let is_new = |equation: &Self| seen.insert(equation.cells.clone());
            equations.extend(leftovers.into_iter().flatten().filter(is_new));
        }
        equations
    }

    /// What is left once the cells whose digits are known have been counted into the total.
    #[must_use]
    pub fn given(&self, digit_in: impl Fn(Cell) -> Option<Digit>) -> Self {
        let terms = self.cells.iter().copied().zip(self.weights.iter().copied());
        let worth = |(cell, weight)| Some(weight * i32::from(digit_in(cell)?.value()));
        let total = self.total - terms.clone().filter_map(worth).sum::<i32>();
        let open = terms.filter(|&(cell, _)| digit_in(cell).is_none());
        Self::new(
            open.collect(),
            total,
            self.houses.clone(),
            self.parts.clone(),
        )
    }

    /// Whether `digits`, one for each cell, make the total. `None` if some are missing.
    pub fn holds_for(&self, digits: &[Option<Digit>]) -> Option<bool> {
        let terms = digits.iter().enumerate();
        let terms = terms.map(|(at, &digit)| Some(self.weights[at] * i32::from(digit?.value())));
        Some(terms.sum::<Option<i32>>()? == self.total)
    }

    fn plus_count(&self) -> usize {
        self.weights.partition_point(|&weight| weight > 0)
    }

    /// The weight of each of the [cells](Self::cells).
    pub fn weights(&self) -> &[i32] {
        &self.weights
    }

    /// The `plus` cells, then the `minus` cells.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// The cells that are added.
    pub fn plus(&self) -> &[Cell] {
        &self.cells[..self.plus_count()]
    }

    /// The cells that are taken away.
    pub fn minus(&self) -> &[Cell] {
        &self.cells[self.plus_count()..]
    }

    /// What they come to.
    pub fn total(&self) -> i32 {
        self.total
    }

    /// The houses that it was worked out from.
    pub fn houses(&self) -> &[House] {
        &self.houses
    }

    /// The cages that it was worked out from.
    pub fn cages<'r>(&self, rules: &'r Rules) -> impl Iterator<Item = &'r Cage> {
        let clues = self.parts.iter();
        clues.filter_map(|&(clue, _)| rules.cages().get(clue))
    }

    /// The equation as a proof names it.
    pub fn fact(&self, rules: &Rules) -> Fact {
        let cages: Vec<Cell> = self.cages(rules).map(|cage| cage.cells()[0]).collect();
        match (&self.houses[..], &cages[..]) {
            _ if cages.len() < self.parts.len() => {
                let houses = self
                    .houses
                    .iter()
                    .map(|&house| Summand::House { house, times: -1 });
                let parts = self.parts.iter();
                let parts = parts.map(|&(clue, part)| Summand::Clue {
                    clue,
                    part,
                    times: 1,
                });
                Fact::Totals {
                    summands: parts.chain(houses).collect(),
                }
            }
            ([], &[cell]) => Fact::Cage { cell },
            _ => Fact::Sum {
                houses: self.houses.clone(),
                cages,
            },
        }
    }

    /// The sum of the cells, if they are all on one side and must all differ, as in a cage.
    pub fn as_cage(&self, rules: &Rules) -> Option<i32> {
        let weighs = |weight| self.weights.iter().all(|&own| own == weight);
        let is_one_sided = weighs(1) || weighs(-1);
        let sees_later = |(at, &cell): (usize, &Cell)| {
            let mut later = self.cells[at + 1..].iter();
            later.all(|&other| rules.are_peers(cell, other))
        };
        let differ = || self.cells.iter().enumerate().all(sees_later);
        let sign = if self.plus().is_empty() { -1 } else { 1 };
        (is_one_sided && differ()).then_some(sign * self.total)
    }

    /// Takes out the digits that are too large or too small for the other cells to make up the total.
    pub fn narrow_to_bounds(&self, options: &mut [DigitSet]) {
        if options.contains(&DigitSet::EMPTY) {
            return options.fill(DigitSet::EMPTY);
        }
        let (least, most) = self.bounds(options);
        for (at, own) in options.iter_mut().enumerate() {
            let (low, high) = self.range(at, *own);
            let allowed = self.total - (most - high)..=self.total - (least - low);
            *own = self.digits_worth(at, *own, allowed);
        }
    }

    /// The total is out of the reach of `options`, of which none is empty.
    /// Those of `digits` that, in the cell at `at`, would close that gap or overshoot it.
    pub(crate) fn closing_the_gap(
        &self,
        options: &[DigitSet],
        at: usize,
        digits: DigitSet,
    ) -> DigitSet {
        let ((least, most), (low, high)) = (self.bounds(options), self.range(at, options[at]));
        let worth = if least > self.total {
            i32::MIN..=self.total - (least - low)
        } else {
            self.total - (most - high)..=i32::MAX
        };
        self.digits_worth(at, digits, worth)
    }

    /// The least and the most that the cells can come to.
    fn bounds(&self, options: &[DigitSet]) -> (i32, i32) {
        let ranges = options
            .iter()
            .enumerate()
            .map(|(at, &own)| self.range(at, own));
        ranges.fold((0, 0), |sum, own| (sum.0 + own.0, sum.1 + own.1))
    }

    /// The least and the most that one cell can add.
    fn range(&self, at: usize, digits: DigitSet) -> (i32, i32) {
        let ends = [digits.bits().trailing_zeros(), digits.bits().ilog2()];
        let [a, b] = ends.map(|index| self.weights[at] * (index as i32 + 1));
        (a.min(b), a.max(b))
    }

    fn digits_worth(&self, at: usize, digits: DigitSet, worth: RangeInclusive<i32>) -> DigitSet {
        let fits = |digit: &Digit| worth.contains(&(self.weights[at] * i32::from(digit.value())));
        digits.iter().filter(fits).collect()
    }
}

/// Sets of houses that share no cell: each house, each run of rows or columns, and pairs of boxes or regions.
pub fn areas(rules: &Rules) -> Vec<Vec<House>> {
    let side = rules.size().side();
    let houses = rules.houses().map(|(house, _)| house);
    let mut areas: Vec<Vec<House>> = houses.clone().map(|house| vec![house]).collect();
    let is_block = |house: &House| matches!(house.kind(), HouseKind::Box | HouseKind::Region);
    let blocks: Vec<House> = houses.filter(is_block).collect();
    for (at, &block) in blocks.iter().enumerate() {
        areas.extend(blocks[at + 1..].iter().map(|&other| vec![block, other]));
    }
    for length in 2..=side {
        for kind in [HouseKind::Row, HouseKind::Column] {
            let lines: Vec<House> = (0..side).map(|line| House::new(kind, line)).collect();
            areas.extend(lines.windows(length).map(<[House]>::to_vec));
        }
    }
    areas
}

/// Some houses, and the cages that reach into them.
struct Area<'r> {
    rules: &'r Rules,
    houses: Vec<House>,
    /// By cell.
    holds: Vec<bool>,
    /// Each cage's place, with how many of its cells are inside and outside.
    cages: Vec<(usize, usize, usize)>,
}

impl<'r> Area<'r> {
    fn new(rules: &'r Rules, houses: Vec<House>) -> Self {
        let mut holds = vec![false; rules.size().slots()];
        for cell in houses.iter().filter_map(|&own| rules.house(own)).flatten() {
            holds[cell.index()] = true;
        }
        let cages = rules.cages().iter().enumerate().filter_map(|(at, cage)| {
            let inside = cage.cells().iter().filter(|c| holds[c.index()]).count();
            (inside > 0).then_some((at, inside, cage.cells().len() - inside))
        });
        Self {
            cages: cages.collect(),
            rules,
            houses,
            holds,
        }
    }

    /// Takes away the cages that `takes` accepts, given their cells inside and outside.
    fn leftover(&self, takes: fn(usize, usize) -> bool, most_cells: usize) -> Option<Equation> {
        let size = self.rules.size();
        let taken = self.cages.iter().filter(|cage| takes(cage.1, cage.2));
        let (covered, outies) = taken
            .clone()
            .fold((0, 0), |sum, cage| (sum.0 + cage.1, sum.1 + cage.2));
        let innies = self.houses.len() * size.side() - covered;
        if covered == 0 || !(1..=most_cells).contains(&(innies + outies)) {
            return None;
        }

        let cages: Vec<usize> = taken.map(|cage| cage.0).collect();
        let mut total = (self.houses.len() * size.side() * (size.side() + 1) / 2) as i32;
        let mut is_left = self.holds.clone();
        for cage in cages.iter().map(|&index| &self.rules.cages()[index]) {
            total -= cage.sum() as i32;
            for cell in cage.cells() {
                is_left[cell.index()] ^= true;
            }
        }
        let left = size.cells().filter(|cell| is_left[cell.index()]);
        let terms = left.map(|cell| (cell, if self.holds[cell.index()] { 1 } else { -1 }));
        let parts = cages.into_iter().map(|clue| (clue, 0)).collect();
        Some(Equation::new(
            terms.collect(),
            total,
            self.houses.clone(),
            parts,
        ))
    }
}

#[cfg(test)]
mod tests {
    use pencilmark_core::Size;

    use super::*;

    #[test]
    fn finds_the_innie_and_the_outie_of_a_row() {
        let cages = [
            "20:r1c1,r1c2,r1c3,r1c4",
            "18:r1c5,r1c6,r1c7,r1c8",
            "9:r1c9,r2c9",
        ];
        let rules = Rules::builder(Size::CLASSIC).cages(cages.map(|cage| cage.parse().unwrap()));
        let equations = Equation::of_leftovers(&rules.build().unwrap(), 1);
        let spell =
            |one: &Equation| format!("{:?} - {:?} = {}", one.plus(), one.minus(), one.total);
        let spelled: Vec<String> = equations.iter().map(spell).collect();
        assert_eq!(spelled, ["[r1c9] - [] = 7", "[] - [r2c9] = -2"]);
    }
}
