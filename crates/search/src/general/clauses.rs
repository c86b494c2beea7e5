//! The clauses that the search has learned, each watched by two of its literals.

use std::cmp::Reverse;

use super::journal::LemmaId;
use super::literal::Lit;
use super::trail::{Conflict, Reason, Trail};

/// It changes when clauses are [forgotten](Clauses::forget_half).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct ClauseId(u32);

/// Literals of which at least one holds. The first two are watched.
#[derive(Debug)]
pub(super) struct Clause {
    pub(super) literals: Box<[Lit]>,
    /// How many levels of guesses it ties together. The fewer, the more useful.
    pub(super) glue: u16,
    /// Whether it has helped to explain a conflict since clauses were last forgotten.
    pub(super) was_used: bool,
    pub(super) lemma: Option<LemmaId>,
}

#[derive(Clone, Copy, Debug)]
struct Watch {
    clause: ClauseId,
    /// Another of its literals. While that holds, the clause needs no visit.
    blocker: Lit,
}

#[derive(Debug)]
pub(super) struct Clauses {
    clauses: Vec<Clause>,
    /// By literal: the clauses to visit when it turns false. Empty until there is a clause.
    watches: Vec<Vec<Watch>>,
    var_count: usize,
}

impl Clauses {
    pub(super) fn new(var_count: usize) -> Self {
        Self {
            clauses: Vec::new(),
            watches: Vec::new(),
            var_count,
        }
    }

    pub(super) fn len(&self) -> usize {
        self.clauses.len()
    }

    pub(super) fn get(&self, id: ClauseId) -> &Clause {
        &self.clauses[id.0 as usize]
    }

    pub(super) fn get_mut(&mut self, id: ClauseId) -> &mut Clause {
        &mut self.clauses[id.0 as usize]
    }

    pub(super) fn add(&mut self, clause: Clause) -> ClauseId {
        let id = ClauseId(self.clauses.len() as u32);
        if let [first, second, ..] = clause.literals[..] {
            self.watches.resize(2 * self.var_count, Vec::new());
            self.watch(first, id, second);
            self.watch(second, id, first);
        }
        self.clauses.push(clause);
        id
    }

    fn watch(&mut self, literal: Lit, clause: ClauseId, blocker: Lit) {
        self.watches[literal.index()].push(Watch { clause, blocker });
    }

    /// Keeps the more promising half. No reason on the trail may name a clause.
    pub(super) fn forget_half(&mut self) {
        let mut clauses = std::mem::take(&mut self.clauses);
        for watched in clauses.iter().flat_map(|own| own.literals.iter().take(2)) {
            if let Some(watches) = self.watches.get_mut(watched.index()) {
                watches.clear();
            }
        }
        clauses.sort_by_cached_key(|clause| {
            let is_valued = clause.glue <= 2 || clause.was_used;
            (Reverse(is_valued), clause.glue, clause.literals.len())
        });
        clauses.truncate(clauses.len() / 2);
        for mut clause in clauses {
            clause.was_used = false;
            self.add(clause);
        }
    }

    /// Draws the consequences of `failed` turning false.
    #[inline]
    pub(super) fn propagate(
        &mut self,
        failed: Lit,
        trail: &mut Trail,
        work: &mut u64,
    ) -> Result<(), Conflict> {
        let watches = self.watches.get_mut(failed.index());
        let Some(watches) = watches.filter(|watches| !watches.is_empty()) else {
            return Ok(());
        };
        let mut watches = std::mem::take(watches);
        *work += watches.len() as u64 / 2;
        let mut outcome = Ok(());
        watches.retain_mut(|watch| {
            if trail.holds(watch.blocker) || outcome.is_err() {
                return true;
            }
            *work += 3;
            let has_moved = self.move_watch(watch, failed, trail);
            if !has_moved {
                outcome = trail.imply(watch.blocker, Reason::Clause(watch.clause));
            }
            !has_moved
        });
        self.watches[failed.index()] = watches;
        outcome
    }

    /// Watches another literal that can still hold. If it doesn't, the blocker is the one that must.
    #[inline]
    fn move_watch(&mut self, watch: &mut Watch, failed: Lit, trail: &Trail) -> bool {
        let [first, second, rest @ ..] = &mut self.clauses[watch.clause.0 as usize].literals[..]
        else {
            return false;
        };
        if *first == failed {
            std::mem::swap(first, second);
        }
        watch.blocker = *first;
        if trail.holds(*first) {
            return false;
        }
        let Some(spare) = rest.iter_mut().find(|literal| !trail.holds(!**literal)) else {
            return false;
        };
        std::mem::swap(second, spare);
        self.watches[second.index()].push(*watch);
        true
    }
}
