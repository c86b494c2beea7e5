//! Unit propagation, with two watched claims for each clause.

use std::ops::Not;

use pencilmark_core::{Candidate, Cell};

use crate::mirror::Mirror;

/// That a slot is true, or that it is false.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Claim(u32);

impl Claim {
    pub(super) fn new(slot: usize, holds: bool) -> Self {
        Self(2 * slot as u32 + u32::from(holds))
    }

    fn slot(self) -> usize {
        self.index() / 2
    }

    fn is_positive(self) -> bool {
        self.0 % 2 == 1
    }

    fn index(self) -> usize {
        self.0 as usize
    }
}

impl Not for Claim {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

#[derive(Clone, Copy)]
struct Watch {
    clause: u32,
    /// Another claim of the clause. While it holds, the clause needs no visit.
    shortcut: Claim,
}

/// Clauses, each with at least one true claim, and what is assumed or known so far.
pub(super) struct Clauses<'a> {
    mirror: &'a Mirror,
    /// The first two claims of each are watched.
    clauses: Vec<Vec<Claim>>,
    /// By claim: the clauses to visit when it turns false.
    watches: Vec<Vec<Watch>>,
    holds: Vec<bool>,
    trail: Vec<Claim>,
    /// How much of the trail has had its consequences drawn.
    propagated: usize,
    is_contradictory: bool,
    /// By slot: how many contradictions it was part of.
    blame: Vec<u64>,
}

impl<'a> Clauses<'a> {
    pub(super) fn new(mirror: &'a Mirror) -> Self {
        let slots = mirror.slot_count();
        Self {
            mirror,
            clauses: Vec::new(),
            watches: vec![Vec::new(); 2 * slots],
            holds: vec![false; 2 * slots],
            trail: Vec::new(),
            propagated: 0,
            is_contradictory: false,
            blame: vec![0; slots],
        }
    }

    pub(super) fn holds(&self, claim: Claim) -> bool {
        self.holds[claim.index()]
    }

    pub(super) fn is_contradictory(&self) -> bool {
        self.is_contradictory
    }

    pub(super) fn blame(&self, slot: usize) -> u64 {
        self.blame[slot]
    }

    pub(super) fn blame_cell(&mut self, cell: Cell) {
        for digit in self.mirror.size().digits() {
            self.blame[self.mirror.slot(Candidate::new(cell, digit))] += 1;
        }
    }

    pub(super) fn true_candidates(&self) -> Vec<Candidate> {
        let positive = self.trail.iter().filter(|claim| claim.is_positive());
        let candidate = |claim: &Claim| self.mirror.candidate(claim.slot());
        let mut candidates: Vec<Candidate> = positive.map(candidate).collect();
        candidates.sort_unstable();
        candidates
    }

    /// Adds a clause for good. Nothing that holds now may be undone later.
    pub(super) fn add(&mut self, claims: impl Iterator<Item = Claim>) {
        let mut clause: Vec<Claim> = claims.filter(|&claim| !self.holds(!claim)).collect();
        clause.sort_unstable();
        clause.dedup();
        match clause[..] {
            _ if clause.iter().any(|&claim| self.holds(claim)) => {}
            [] => self.is_contradictory = true,
            [only] => self.assume(only),
            [first, second, ..] => {
                self.watch(first, self.clauses.len() as u32, second);
                self.watch(second, self.clauses.len() as u32, first);
                self.clauses.push(clause);
            }
        }
    }

    fn watch(&mut self, claim: Claim, clause: u32, shortcut: Claim) {
        self.watches[claim.index()].push(Watch { clause, shortcut });
    }

    pub(super) fn assume(&mut self, claim: Claim) {
        if self.holds(!claim) {
            self.is_contradictory = true;
            self.blame[claim.slot()] += 1;
        } else if !self.holds(claim) {
            self.holds[claim.index()] = true;
            self.trail.push(claim);
        }
    }

    /// A point to come back to. Take it only after propagating without a contradiction.
    pub(super) fn mark(&self) -> usize {
        self.trail.len()
    }

    /// The cells, by number, of the claims that were made since `mark`.
    pub(super) fn cells_since(&self, mark: usize) -> impl Iterator<Item = usize> {
        let side = self.mirror.size().side();
        self.trail[mark..]
            .iter()
            .map(move |claim| claim.slot() / side)
    }

    pub(super) fn undo(&mut self, mark: usize) {
        for claim in self.trail.drain(mark..) {
            self.holds[claim.index()] = false;
        }
        self.propagated = mark;
        self.is_contradictory = false;
    }

    /// Draws consequences until there are no more, or they contradict. Returns the work done.
    pub(super) fn propagate(&mut self) -> u64 {
        let mut work = 1;
        while !self.is_contradictory && self.propagated < self.trail.len() {
            let claim = self.trail[self.propagated];
            self.propagated += 1;
            if claim.is_positive() {
                let rivals = self.mirror.rivals(claim.slot());
                rivals.for_each(|rival| self.assume(Claim::new(rival, false)));
                work += self.mirror.size().side();
            }
            let mut watches = std::mem::take(&mut self.watches[(!claim).index()]);
            watches.retain_mut(|watch| self.visit(watch, !claim, &mut work));
            self.watches[(!claim).index()] = watches;
        }
        work as u64
    }

    /// Looks at a clause whose claim `failed` has turned false. Returns whether it still watches that claim.
    fn visit(&mut self, watch: &mut Watch, failed: Claim, work: &mut usize) -> bool {
        *work += 1;
        if self.is_contradictory || self.holds(watch.shortcut) {
            return true;
        }
        let clause = &mut self.clauses[watch.clause as usize];
        if clause[0] == failed {
            clause.swap(0, 1);
        }
        let other = clause[0];
        watch.shortcut = other;
        if self.holds[other.index()] {
            return true;
        }
        *work += clause.len() / 16;
        let Some(at) = (2..clause.len()).find(|&at| !self.holds[(!clause[at]).index()]) else {
            self.assume(other);
            return true;
        };
        clause.swap(1, at);
        let replacement = clause[1];
        self.watch(replacement, watch.clause, other);
        false
    }
}
