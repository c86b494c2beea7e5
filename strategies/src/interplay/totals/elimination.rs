//! Gaussian elimination modulo 2 or 3, which finds the sums that together leave just one cell.

use std::ops::ControlFlow::{self, Continue};

use pencilmark_core::{Cell, Sink};

/// Remainders, one for each of some things.
#[derive(Clone)]
pub(super) struct Vector(Vec<u8>);

impl Vector {
    /// How many are not 0.
    pub(super) fn count(&self) -> usize {
        self.0.iter().filter(|&&own| own != 0).count()
    }

    /// Each as -1, 0 or 1: taking one away reads better than adding two.
    pub(super) fn signed(&self) -> impl Iterator<Item = i32> + Clone {
        self.0
            .iter()
            .map(|&own| if own == 2 { -1 } else { own.into() })
    }

    fn add(&mut self, other: &Self, times: u8, modulus: u8) {
        let remainders: [u8; 7] = std::array::from_fn(|sum| sum as u8 % modulus);
        for (own, other) in self.0.iter_mut().zip(&other.0) {
            *own = remainders[usize::from(*own + times * other)];
        }
    }

    /// Adds some of `idle` for as long as that makes it shorter.
    fn shortened(mut self, idle: &[Self], modulus: u8) -> Self {
        loop {
            let choices = idle
                .iter()
                .flat_map(|other| (1..modulus).map(move |times| (other, times)));
            let sums = choices.map(|(other, times)| {
                let mut sum = self.clone();
                sum.add(other, times, modulus);
                sum
            });
            match sums.min_by_key(Self::count) {
                Some(best) if best.count() < self.count() => self = best,
                _ => return self,
            }
        }
    }
}

/// A combination of the sums.
struct Line {
    /// The weight of each unknown cell.
    cells: Vector,
    /// How often each sum is taken.
    sums: Vector,
}

impl Line {
    /// Adds the multiple of `other` that takes out the cell at `pivot`. Here each number is its own inverse.
    fn cancel(&mut self, pivot: usize, other: &Self, modulus: u8) {
        let times = (modulus - self.cells.0[pivot]) * other.cells.0[pivot] % modulus;
        if times != 0 {
            self.cells.add(&other.cells, times, modulus);
            self.sums.add(&other.sums, times, modulus);
        }
    }
}

/// For each of the `unknown` cells that `sums` can isolate, how often to take each. The shortest come first.
pub(super) fn isolate(
    unknown: &[Cell],
    sums: &[&[(Cell, i32)]],
    modulus: u8,
    sink: &mut Sink<'_>,
) -> ControlFlow<(), Vec<Vector>> {
    let (mut reduced, mut idle) = (Vec::<(usize, Line)>::new(), Vec::new());
    for (at, terms) in sums.iter().enumerate() {
        let weight = |cell: &Cell| {
            let term = terms.iter().find(|term| term.0 == *cell);
            term.map_or(0, |term| term.1.rem_euclid(modulus.into()) as u8)
        };
        let cells = Vector(unknown.iter().map(weight).collect());
        if cells.count() == 0 {
            continue;
        }
        sink.spend(((4 + reduced.len() / 4) * (unknown.len() + sums.len()) / 8) as u64)?;
        let sums = Vector((0..sums.len()).map(|other| u8::from(other == at)).collect());
        let mut line = Line { cells, sums };
        for (pivot, other) in &reduced {
            line.cancel(*pivot, other, modulus);
        }
        let Some(pivot) = line.cells.0.iter().position(|&weight| weight != 0) else {
            idle.push(line.sums);
            continue;
        };
        for (_, other) in &mut reduced {
            other.cancel(pivot, &line, modulus);
        }
        reduced.push((pivot, line));
    }
    let mut found = Vec::new();
    for (_, line) in reduced.into_iter().filter(|own| own.1.cells.count() == 1) {
        sink.spend((idle.len() * sums.len()) as u64)?;
        found.push(line.sums.shortened(&idle, modulus));
    }
    found.sort_by_key(Vector::count);
    Continue(found)
}
