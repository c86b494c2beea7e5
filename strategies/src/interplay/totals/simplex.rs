//! The dual simplex method, for rows that are all bounded on both sides.
//!
//! A basis is one active row for each variable, each held at one of its bounds. They meet in a
//! point. Bringing in a row that the point breaks lowers the objective, until none is broken.
//! Floating point only finds the rows: what follows from them is worked out again in integers.

const TINY: f64 = 1e-7;

/// `least <= terms <= most`, give or take `cost` times the simplex's leeway.
pub(super) struct Row<T> {
    /// What it stands for.
    pub(super) source: T,
    pub(super) terms: Box<[(usize, f64)]>,
    pub(super) least: f64,
    pub(super) most: f64,
    pub(super) cost: f64,
}

impl<T> Row<T> {
    #[inline]
    fn value(&self, point: &[f64]) -> f64 {
        let mut value = 0.0;
        for &(at, weight) in &self.terms {
            value += weight * point[at];
        }
        value
    }
}

struct Active {
    row: usize,
    /// 1 at its upper bound, and -1 at its lower one.
    side: f64,
    /// How much the objective leans on it. Never below 0.
    price: f64,
    /// The way that the point moves if this row rises by 1, and the other active ones stay.
    edge: Vec<f64>,
}

pub(super) struct Simplex<T> {
    /// The first of them bound one variable each, in order.
    pub(super) rows: Vec<Row<T>>,
    pub(super) point: Vec<f64>,
    basis: Vec<Active>,
    /// How far a row of cost 1 may be broken. Dually, what it costs to lean on one.
    leeway: f64,
    pub(super) work: u64,
}

impl<T> Simplex<T> {
    pub(super) fn new(variables: usize) -> Self {
        let active = |row| Active {
            row,
            side: -1.0,
            price: 0.0,
            edge: (0..variables).map(|at| f64::from(at == row)).collect(),
        };
        let basis = (0..variables).map(active).collect();
        Self {
            rows: Vec::new(),
            point: vec![0.0; variables],
            basis,
            leeway: 0.0,
            work: 0,
        }
    }

    /// Drops the rows from `first` on that are not active.
    pub(super) fn forget_from(&mut self, first: usize) {
        for (number, row) in (first..).zip(self.rows.split_off(first)) {
            if let Some(active) = self.basis.iter_mut().find(|own| own.row == number) {
                active.row = self.rows.len();
                self.rows.push(row);
            }
        }
    }

    fn bound(&self, row: usize, side: f64) -> f64 {
        let row = &self.rows[row];
        side * self.leeway * row.cost + if side > 0.0 { row.most } else { row.least }
    }

    /// Sets out to push `variable` up, if `side` is 1, or down.
    pub(super) fn aim(&mut self, variable: usize, side: f64) {
        let reach = |at: usize| self.basis[at].edge[variable].abs();
        let slot = (0..self.basis.len())
            .max_by(|&a, &b| reach(a).total_cmp(&reach(b)))
            .unwrap_or(0);
        let slopes = self.slopes(variable);
        self.pivot(slot, variable, side, &slopes);
        // Small prices that all differ keep it from going round in circles.
        for (at, active) in self.basis.iter_mut().enumerate() {
            active.price = if at == slot {
                1.0
            } else {
                TINY * (10.0 + (at * 37 % 101) as f64 / 7.0)
            };
        }
    }

    pub(super) fn set_leeway(&mut self, leeway: f64) {
        self.leeway = leeway;
        self.point.fill(0.0);
        for active in &self.basis {
            let bound = self.bound(active.row, active.side);
            add(&mut self.point, bound, &active.edge);
        }
        self.work += (self.basis.len().pow(2) / 16) as u64;
    }

    /// The row that `point` breaks the most for its length, and on which side.
    pub(super) fn most_broken(&self, point: &[f64]) -> Option<(usize, f64)> {
        let (mut worst, mut found) = (0.0, None);
        for (at, row) in self.rows.iter().enumerate() {
            let value = row.value(point);
            let excess = (value - row.most).max(row.least - value) - self.leeway * row.cost;
            if excess > 10.0 * TINY && excess * excess > worst * row.terms.len() as f64 {
                worst = excess * excess / row.terms.len() as f64;
                found = Some((at, (value - row.most).signum()));
            }
        }
        found
    }

    /// Brings in a broken row. Returns false if no point can meet it.
    ///
    /// An active row that can't mend it even by going to its other bound does so, and stays.
    pub(super) fn enforce(&mut self, row: usize, side: f64) -> bool {
        let slopes = self.slopes(row);
        let pulls = self
            .basis
            .iter()
            .zip(&slopes)
            .map(|(own, slope)| side * own.side * slope);
        let pulls = Vec::from_iter(pulls);
        let ratios = (0..pulls.len()).filter(|&at| pulls[at] > 100.0 * TINY);
        let mut ratios = Vec::from_iter(ratios.map(|at| (self.basis[at].price / pulls[at], at)));
        ratios.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
        let mut excess = side * (self.rows[row].value(&self.point) - self.bound(row, side));
        for (price, slot) in ratios {
            let own = self.basis[slot].row;
            let width = self.bound(own, 1.0) - self.bound(own, -1.0);
            excess -= width * pulls[slot];
            if excess > TINY {
                let active = &mut self.basis[slot];
                active.side = -active.side;
                add(&mut self.point, active.side * width, &active.edge);
                continue;
            }
            for (active, pull) in self.basis.iter_mut().zip(&pulls) {
                active.price = (active.price - price * pull).abs();
            }
            self.pivot(slot, row, side, &slopes);
            self.basis[slot].price = price;
            return true;
        }
        false
    }

    /// How `row` changes along each edge.
    fn slopes(&self, row: usize) -> Vec<f64> {
        self.basis
            .iter()
            .map(|active| self.rows[row].value(&active.edge))
            .collect()
    }

    fn pivot(&mut self, slot: usize, row: usize, side: f64, slopes: &[f64]) {
        let mut edge = std::mem::take(&mut self.basis[slot].edge);
        edge.iter_mut().for_each(|own| *own /= slopes[slot]);
        for (active, &slope) in self.basis.iter_mut().zip(slopes) {
            if slope.abs() > TINY / 100.0 {
                add(&mut active.edge, -slope, &edge);
                self.work += edge.len() as u64 / 20;
            }
        }
        let gap = self.bound(row, side) - self.rows[row].value(&self.point);
        add(&mut self.point, gap, &edge);
        self.work += (2 * edge.len() + self.rows.len() / 2) as u64;
        self.basis[slot] = Active {
            row,
            side,
            price: 0.0,
            edge,
        };
    }

    /// The active rows that add up to `variable`, each with its weight.
    pub(super) fn weights(&self, variable: usize) -> impl Iterator<Item = (&T, f64)> + Clone {
        let weights = self
            .basis
            .iter()
            .map(move |active| (&self.rows[active.row].source, active.edge[variable]));
        weights.filter(|own| own.1.abs() > 100.0 * TINY)
    }
}

#[inline]
fn add(to: &mut [f64], times: f64, from: &[f64]) {
    to.iter_mut()
        .zip(from)
        .for_each(|(own, other)| *own += times * other);
}
