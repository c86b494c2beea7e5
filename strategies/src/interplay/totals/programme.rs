//! A linear programme over the values of the empty cells, which finds the totals worth adding.
//!
//! Its rows are the known totals, and the bounds of cells, of clues' tallies, and of cells that see
//! each other. If they keep a cell from its highest or lowest candidate, the rows that do so are a
//! [`Balance`]. Each row is given some leeway, so that few rows are preferred.

use std::cell::RefCell;
use std::ops::ControlFlow::{self, Continue};

use pencilmark_core::{Cell, CellSet, DigitSet, Equation, Grid, Sink, View};

use super::balance::Balance;
use super::simplex::{Row, Simplex};
use super::tally::{Tally, equations, nearest};
use crate::clues::Few;
use crate::interplay::worksheet::Worksheets;

/// Work grows with the cube of the empty cells.
const MOST_CELLS: usize = 150;
const MOST_PIVOTS: usize = 1000;
/// The last finds the most, and the first only the shortest arguments.
const LEEWAYS: [f64; 3] = [0.3, 0.12, 0.05];
/// What it costs to lean on a row.
const TOTAL_COST: f64 = 0.5;
const CLUE_TALLY_COST: f64 = 0.6;
/// For one step, the search stops once there are this many to choose from: fewer if one is tight.
const SHORTLIST: [usize; 2] = [24, 6];

/// Most of a house costs more than its total and the rest of it, which is how a solver would put it.
fn group_cost(cells: usize) -> f64 {
    0.1 * cells as f64 + if cells > 1 { 0.1 } else { 0.0 }
}

/// A cell's place among the empty ones, with 1 for its highest candidate or -1 for its lowest.
type End = (usize, f64);

enum Source {
    Equation(Equation),
    Tally(Tally),
}

/// Points that met every row on an earlier scan, each with a value by cell. Most still do.
#[derive(Default)]
struct Witnesses(RefCell<Vec<Vec<f64>>>);

pub(super) struct Programme<'a, S: CellSet> {
    grid: &'a Grid<'a, S>,
    sheets: &'a Worksheets<S>,
    cells: Vec<Cell>,
    /// By cell: its place in `cells`.
    places: S::PerCell<usize>,
    /// The empty cells of each house, and of each larger group that must differ.
    groups: Vec<S>,
    simplex: Simplex<Source>,
}

impl<'a, S: CellSet> Programme<'a, S> {
    pub(super) fn new(view: &'a View<'a, S>, sheets: &'a Worksheets<S>) -> Option<Self> {
        let (grid, rules) = (view.grid(), view.puzzle().rules());
        let cells = Some(grid.open().sorted()).filter(|cells| cells.len() <= MOST_CELLS)?;
        let mut places = S::per_cell(0);
        cells
            .iter()
            .enumerate()
            .for_each(|(at, cell)| places[cell.index()] = at);
        let differing = rules.distinct_groups().map(|group| group.cells());
        let groups = rules.houses().map(|(_, cells)| cells).chain(differing);
        let groups = groups.map(|cells| S::from_iter(cells.iter().copied()) & grid.open());
        let mut programme = Self {
            grid,
            sheets,
            places,
            groups: groups.filter(|group| group.len() > 2).collect(),
            simplex: Simplex::new(cells.len()),
            cells,
        };
        for cell in grid.open().sorted() {
            programme.add_tally(Tally::of([cell], 1), group_cost(1))?;
        }
        for equation in equations(view) {
            let rest = equation.total().given(|cell| grid.digit(cell));
            if !rest.terms().is_empty() {
                programme.add_row(
                    rest.terms(),
                    [rest.sum(); 2],
                    TOTAL_COST,
                    Source::Equation(equation),
                );
            }
        }
        for tally in Tally::of_clues(sheets, grid) {
            programme.add_tally(tally, CLUE_TALLY_COST)?;
        }
        Some(programme)
    }

    fn add_row(
        &mut self,
        terms: &[(Cell, i32)],
        [least, most]: [i32; 2],
        cost: f64,
        source: Source,
    ) {
        let terms = terms
            .iter()
            .map(|&(cell, weight)| (self.places[cell.index()], f64::from(weight)));
        let (least, most) = (least.into(), most.into());
        self.simplex.rows.push(Row {
            source,
            terms: terms.collect(),
            least,
            most,
            cost,
        });
    }

    /// Adds it unless its cells alone say as much.
    fn add_tally(&mut self, tally: Tally, cost: f64) -> Option<()> {
        let least = |tally: &Tally| tally.least(self.sheets, self.grid);
        let bounds = [least(&tally)?, -least(&tally.times(-1))?];
        let apart = |sign: i32| {
            let each = tally
                .terms
                .iter()
                .map(|&(cell, weight)| least(&Tally::of([cell], sign * weight)));
            each.sum::<Option<i32>>().map(|sum| sign * sum)
        };
        if tally.terms.len() == 1 || bounds != [apart(1)?, apart(-1)?] {
            self.add_row(&tally.terms.clone(), bounds, cost, Source::Tally(tally));
        }
        Some(())
    }

    /// Adds, for each group, the lowest or highest few cells if they make less or more than they can.
    fn add_broken_groups(&mut self, point: &[f64], leeway: f64) -> bool {
        let before = self.simplex.rows.len();
        for at in 0..self.groups.len() {
            let value = |cell: Cell| point[self.places[cell.index()]];
            let mut cells: Few<(f64, Cell)> = self.groups[at]
                .iter()
                .map(|cell| (value(cell), cell))
                .collect();
            cells.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
            let pool = self.grid.candidates_in(self.groups[at]);
            for sign in [1.0, -1.0] {
                let count = self.most_broken_prefix(&cells, pool, sign, leeway);
                if count > 1 {
                    let worst = S::from_iter(cells[..count].iter().map(|own| own.1));
                    self.add_tally(Tally::of(worst.sorted(), 1), group_cost(count));
                }
                cells.reverse();
            }
        }
        self.simplex.work += 40 * self.groups.len() as u64;
        self.simplex.rows.len() > before
    }

    fn most_broken_prefix(
        &self,
        cells: &[(f64, Cell)],
        mut free: DigitSet,
        sign: f64,
        leeway: f64,
    ) -> usize {
        let (mut shortfall, mut worst, mut count) = (0.0, 1e-5, 0);
        for (at, &(value, cell)) in cells.iter().enumerate() {
            let Some(digit) = nearest(free, self.grid.candidates(cell), sign > 0.0) else {
                break;
            };
            free.remove(digit);
            shortfall += sign * (f64::from(digit.value()) - value);
            let excess = shortfall - leeway * group_cost(at + 1);
            if excess > worst {
                (worst, count) = (excess, at + 1);
            }
        }
        count
    }

    /// Moves to a point that meets every row. Returns whether it found one.
    fn solve(&mut self, leeway: f64) -> bool {
        for _ in 0..MOST_PIVOTS {
            match self.simplex.most_broken(&self.simplex.point) {
                Some((row, side)) if !self.simplex.enforce(row, side) => return false,
                None if !self.add_broken_groups(&self.simplex.point.clone(), leeway) => {
                    return true;
                }
                _ => {}
            }
        }
        false
    }

    /// Whether `point` has the cell at `at` on its highest candidate, if `side` is 1, or its lowest.
    fn reaches(&self, point: &[f64], (at, side): End) -> bool {
        let row = &self.simplex.rows[at];
        let end = if side > 0.0 { row.most } else { row.least };
        side * (end - point[at]) < 1e-4
    }

    /// The balances that take a cell's highest or lowest candidate: all, or a few to choose from.
    pub(super) fn balances(
        mut self,
        view: &View<'_, S>,
        sink: &mut Sink<'_>,
    ) -> ControlFlow<(), Vec<Balance>> {
        let [.., leeway] = LEEWAYS;
        self.simplex.set_leeway(leeway);
        let mut ends = Vec::from_iter((0..self.cells.len()).flat_map(|at| [(at, 1.0), (at, -1.0)]));
        if let Some(known) = view.solution() {
            let point = Vec::from_iter(
                self.cells
                    .iter()
                    .map(|&cell| f64::from(known.digit(cell).value())),
            );
            ends.retain(|&end| !self.reaches(&point, end));
        }
        let lasting_rows = self.simplex.rows.len();
        let witnesses = view.lasting(Witnesses::default);
        let mut witnesses = witnesses.0.borrow_mut();
        witnesses.retain(|values| self.clears(values, &mut ends, leeway));
        let mut balances = Vec::new();
        while let Some((at, side)) = ends.pop() {
            self.simplex.forget_from(lasting_rows);
            self.simplex.aim(at, side);
            if self.solve(leeway) {
                let mut values = vec![f64::NAN; self.grid.size().slots()];
                for (cell, &value) in self.cells.iter().zip(&self.simplex.point) {
                    values[cell.index()] = value;
                }
                witnesses.push(values);
                ends.retain(|&end| !self.reaches(&self.simplex.point, end));
                if !self.reaches(&self.simplex.point, (at, side)) {
                    balances.extend(self.balances_on(at, side));
                    self.simplex.set_leeway(leeway);
                }
            }
            sink.spend(std::mem::take(&mut self.simplex.work))?;
            let has_tight = balances.iter().any(|own: &Balance| own.spare() <= 1);
            if balances.len() >= SHORTLIST[usize::from(has_tight)] && !sink.wants_all() {
                break;
            }
        }
        Continue(balances)
    }

    /// Takes out the `ends` that an earlier point reaches, if it still meets every row. Returns whether it did.
    fn clears(&mut self, values: &[f64], ends: &mut Vec<End>, leeway: f64) -> bool {
        let point = Vec::from_iter(self.cells.iter().map(|cell| values[cell.index()]));
        self.simplex.work += self.simplex.rows.len() as u64;
        let clears = ends.iter().any(|&end| self.reaches(&point, end))
            && self.simplex.most_broken(&point).is_none()
            && !self.add_broken_groups(&point, leeway);
        ends.retain(|&end| !(clears && self.reaches(&point, end)));
        clears
    }

    /// The balance that holds a cell back, and the shorter ones that more leeway gives.
    fn balances_on(&mut self, at: usize, side: f64) -> Vec<Balance> {
        let mut found = Vec::from_iter(self.balance(at, side));
        for &leeway in LEEWAYS.iter().rev().skip(1) {
            self.simplex.set_leeway(leeway);
            if !self.solve(leeway) || self.reaches(&self.simplex.point, (at, side)) {
                break;
            }
            found.extend(self.balance(at, side));
        }
        found.dedup_by_key(|own| (own.length(), own.spare()));
        found
    }

    /// The rows that hold the cell at `at` back, if their weights are small whole numbers.
    fn balance(&self, at: usize, side: f64) -> Option<Balance> {
        let weights = self.simplex.weights(at);
        let is_whole = |number: f64| (number - number.round()).abs() < 1e-4;
        let scale = (1..=3)
            .map(f64::from)
            .find(|scale| weights.clone().all(|own| is_whole(scale * own.1)))?;
        let (mut equations, mut tallies) = (
            Vec::new(),
            vec![Tally::of([self.cells[at]], (scale * side) as i32)],
        );
        for (source, weight) in weights {
            let times = (scale * side * weight).round() as i32;
            match source {
                Source::Equation(equation) => equations.push((equation, times)),
                Source::Tally(tally) => tallies.push(tally.times(-times)),
            }
        }
        Balance::new(&equations, tallies, self.sheets, self.grid)
    }
}
