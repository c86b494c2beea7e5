//! Totals that are each high, or each low, and crowd into the same houses.
//!
//! Two diagonals may each have room for their 9s, but not both: where they share a box, their
//! cells differ. So their sum is nearer to its limit than either is alone.

use pencilmark_core::{Equation, Ledger, Rules, Size};

use super::masks::{Cells, set_of, slots};

/// In percent of the way from a sum's mean to its limit: what it takes to be merged, and to be kept.
const LEAST_TO_MERGE: i32 = 10;
const LEAST_TO_KEEP: i32 = 40;

/// The cost is the square of this.
const MOST_CLUSTERS: usize = 24;

struct Cluster {
    equation: Equation,
    /// Twice the way from its mean to its total, and to its limit.
    excess: i32,
    room: i32,
}

impl Cluster {
    fn new(equation: Equation, houses: &[Cells], side: i32) -> Self {
        let terms = equation.total().terms().iter();
        let weight: i32 = terms.clone().map(|term| term.1).sum();
        let heaviest = terms.clone().map(|term| term.1.abs()).max().unwrap_or(0);
        let mut room = 0;
        for layer in (-heaviest..=heaviest).filter(|&layer| layer != 0) {
            let reaching = terms.clone().filter(|term| term.1 / layer >= 1);
            let mut cells: Cells = reaching.map(|term| 1 << term.0.index()).sum();
            while cells != 0 {
                let groups = houses.iter().map(|house| house & cells);
                let group = groups
                    .filter(|&group| group != 0)
                    .max_by_key(|group| group.count_ones())
                    .unwrap_or(1 << cells.trailing_zeros());
                room += group.count_ones() as i32 * (side - group.count_ones() as i32);
                cells ^= group;
            }
        }
        Self {
            excess: 2 * equation.total().sum() - (side + 1) * weight,
            room: room.max(1),
            equation,
        }
    }

    fn pressure(&self) -> i32 {
        100 * self.excess.abs() / self.room
    }

    /// Both equations, turned so that they pull the same way.
    fn plus(&self, other: &Self, size: Size) -> Equation {
        let mut ledger = Ledger::new(size);
        ledger.add(&self.equation, 1);
        ledger.add(
            &other.equation,
            self.excess.signum() * other.excess.signum(),
        );
        ledger.equation()
    }
}

/// Merges the two that lose the most room together, again and again, and keeps the results that are tight.
pub(super) fn extremes(rules: &Rules, stated: &[Equation]) -> Vec<Equation> {
    let houses: Vec<Cells> = rules
        .houses()
        .map(|(_, cells)| set_of(&slots(cells)))
        .collect();
    let size = rules.size();
    let cluster = |equation| Cluster::new(equation, &houses, size.side() as i32);
    let is_unweighted = |own: &&Equation| own.total().terms().iter().all(|term| term.1.abs() == 1);
    let mut clusters: Vec<Cluster> = stated
        .iter()
        .filter(is_unweighted)
        .cloned()
        .map(cluster)
        .collect();
    clusters.retain(|own| own.pressure() >= LEAST_TO_MERGE);
    clusters.sort_by_key(|own| -own.excess.abs());
    clusters.truncate(MOST_CLUSTERS);

    let mut found = Vec::new();
    // Each with the percentage of room that is left, and the places of the two.
    let mut merges: Vec<(i32, usize, usize)> = Vec::new();
    let mut live: Vec<usize> = Vec::new();
    let mut next = 0;
    loop {
        for new in std::mem::replace(&mut next, clusters.len())..clusters.len() {
            for &old in &live {
                let (a, b) = (&clusters[new], &clusters[old]);
                merges.push((
                    100 * cluster(a.plus(b, size)).room / (a.room + b.room),
                    new,
                    old,
                ));
            }
            live.push(new);
        }
        let Some(&(..100, a, b)) = merges.iter().min() else {
            return found;
        };
        live.retain(|own| ![a, b].contains(own));
        merges.retain(|merge| live.contains(&merge.1) && live.contains(&merge.2));
        let merged = cluster(clusters[a].plus(&clusters[b], size));
        if merged.pressure() >= LEAST_TO_KEEP && !merged.equation.total().terms().is_empty() {
            found.push(merged.equation.clone());
        }
        clusters.push(merged);
    }
}
