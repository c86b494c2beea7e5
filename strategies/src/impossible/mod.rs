//! Patterns that no grid can hold, and what follows from the candidates that keep them away.
//!
//! Some cells can't all be filled from a few digits. Their other candidates are the *guardians*,
//! and one of those is true. So guardians are a strong link: whatever each of them rules out, at
//! once or along a chain, is false. Unlike a deadly pattern, this assumes nothing about the number
//! of solutions.

mod chains;
mod oddagon;
mod tridagon;

use std::ops::ControlFlow::Continue;

use pencilmark_core::{
    Candidate, Cell, CellSet, DigitSet, Effects, Explanation, Flow, Grid, Literal, Pattern, Proof,
    Role, Sentence, Sink, View, sentence,
};

use crate::forcing::{Cases, Dilemma};
use crate::links::{self, LinkGraph, Node};
use crate::scan::{candidates_among, wants_only_conclusions};
use crate::words::any_of;
use chains::{Chains, FAMILY};
pub(crate) use oddagon::BivalueOddagon;
pub(crate) use tridagon::Tridagon;

/// Cells that can't all be filled from some digits.
trait Impossible<S: CellSet> {
    fn cells(&self) -> S;

    fn digits(&self) -> DigitSet;

    /// Whole sentences that name the cells, and say why they can't.
    fn reason(&self) -> Sentence;

    fn picture(&self) -> Pattern;

    fn guardians(&self, grid: &Grid<'_, S>) -> Vec<Candidate> {
        let others = grid.size().digits() - self.digits();
        candidates_among(grid, self.cells(), others).collect()
    }

    /// That one of the guardians is true, after the words of `opening`.
    fn dilemma(&self, grid: &Grid<'_, S>, opening: Sentence) -> Dilemma {
        let guardians = self.guardians(grid);
        let denied = |guardian: &Candidate| Literal::is_not(guardian.cell, guardian.digit);
        let body = candidates_among(grid, self.cells(), self.digits());
        Dilemma {
            words: opening,
            facts: self
                .cells()
                .iter()
                .map(|cell| grid.cell_fact(cell))
                .collect(),
            lemmas: vec![guardians.iter().map(denied).collect()],
            pattern: self.picture().mark_each(Role::Base, body),
        }
    }
}

/// Offers what follows from the guardians of each pattern, by chains of at most `max_links` strong links.
fn offer<S: CellSet>(
    view: &View<'_, S>,
    patterns: &[impl Impossible<S>],
    max_links: usize,
    sink: &mut Sink<'_>,
) -> Flow {
    let grid = view.grid();
    let mut spread_out = Vec::new();
    for pattern in patterns {
        let guarded: S = pattern.guardians(grid).iter().map(|one| one.cell).collect();
        match guarded.single() {
            Some(cell) => offer_sole_cell(grid, pattern, cell, sink)?,
            None => spread_out.push(pattern),
        }
    }
    if spread_out.is_empty() {
        return Continue(());
    }

    let graph = LinkGraph::of(view, FAMILY);
    let mut chains = Chains::new(view, &graph, max_links);
    let mut found = Vec::new();
    for pattern in spread_out {
        let victims = chains.common_victims(&pattern.guardians(grid), sink)?;
        found.extend(
            victims
                .into_iter()
                .map(|(cost, victim)| (cost, victim, pattern)),
        );
    }
    if wants_only_conclusions(sink) {
        return links::offer_conclusions(sink, found.iter().map(|&(_, victim, _)| victim));
    }
    found.sort_by_cached_key(|&(cost, victim, pattern)| {
        let gain = links::by_yield(grid, &links::eliminating([victim]));
        let [singles, _] = gain.0;
        // A pattern takes long to set out, so a use of it that fills a cell comes first.
        (singles == 0, cost, pattern.cells().len(), gain, victim)
    });
    for (_, victim, pattern) in found {
        if !sink.has_eliminated(victim.cell, victim.digit) {
            sink.spend(8 * graph.work())?;
            let cases = chains.cases_against(victim, &pattern.guardians(grid));
            offer_cases(grid, pattern, &cases, sink)?;
        }
    }
    Continue(())
}

/// The guardians are all in `cell`, so it holds one of them.
fn offer_sole_cell<S: CellSet>(
    grid: &Grid<'_, S>,
    pattern: &impl Impossible<S>,
    cell: Cell,
    sink: &mut Sink<'_>,
) -> Flow {
    let effects = match (grid.candidates(cell) - pattern.digits()).single() {
        Some(digit) => Effects::new().place(cell, digit),
        None => Effects::new().eliminate_from(cell, pattern.digits()),
    };
    sink.offer(effects, |effects| {
        let words = sentence!(
            "{reason} Only {cell} has another candidate, so {conclusion}.",
            reason = pattern.reason(),
            cell,
            conclusion = effects.conclusion(),
        );
        let dilemma = pattern.dilemma(grid, words);
        let proof = Proof::from_iter(dilemma.facts).with_lemmas(dilemma.lemmas);
        let picture = dilemma
            .pattern
            .mark_each(Role::Fin, pattern.guardians(grid));
        Explanation::new(dilemma.words, proof).pattern(picture)
    })
}

fn offer_cases<S: CellSet>(
    grid: &Grid<'_, S>,
    pattern: &impl Impossible<S>,
    cases: &Cases<S>,
    sink: &mut Sink<'_>,
) -> Flow {
    sink.offer(Node::verdict(&cases.ends(grid), grid, FAMILY), |effects| {
        let opening = sentence!(
            "{conclusion}. {reason} So {guardians}.",
            conclusion = effects.conclusion(),
            reason = pattern.reason(),
            guardians = any_of(pattern.guardians(grid)),
        );
        cases.explain(grid, pattern.dilemma(grid, opening), effects)
    })
}
