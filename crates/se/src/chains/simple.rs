//! Cycles and simple chains: alternating links on the unchanged position.

use pencilmark_core::Halt;

use super::Wanted;
use super::chain::{Chain, Statement};
use super::graph::{Graph, Pass, StrongLinks};
use super::lanes::with_enough_lanes;
use super::reach::Wave;
use super::score::Score;
use super::tree::Tree;
use crate::layout::Candidate;
use crate::meter::Meter;
use crate::sheet::Worksheet;

pub(super) fn find(
    sheet: &Worksheet,
    wanted: Wanted,
    meter: &Meter<'_>,
) -> Result<Vec<Chain>, Halt> {
    let strong = StrongLinks::new(sheet);
    let mut pool = Pool {
        wanted,
        best: None,
        found: Vec::new(),
    };
    let passes = match wanted {
        Wanted::Best => [Pass::X, Pass::Y, Pass::Mixed],
        Wanted::All => [Pass::Mixed, Pass::X, Pass::Y],
    };
    for pass in passes {
        if pool.admits(Score::at_best(pass, 2)) {
            meter.spend(pool.run(&Graph::new(&strong, pass)))?;
        }
        // The mixed pass has every link of the others.
        if pass == Pass::Mixed && pool.found.is_empty() {
            break;
        }
    }
    pool.found.sort_by_key(|(score, _)| *score);
    Ok(pool.found.into_iter().map(|(_, chain)| chain).collect())
}

struct Pool {
    wanted: Wanted,
    /// The score to beat, when only the best is wanted.
    best: Option<Score>,
    found: Vec<(Score, Chain)>,
}

/// Where the ordered search is worth running.
struct Survey {
    chains: Vec<Statement>,
    /// Each with the fewest strong links that a cycle from it could have.
    cycle_starts: Vec<(u32, Candidate)>,
    work: u64,
}

impl Pool {
    /// Whether `score` is no worse than the best that is known to exist.
    fn admits(&self, score: Score) -> bool {
        self.best.is_none_or(|best| score <= best)
    }

    /// Whether a better cycle has the same `eliminations`. Most are met once from each of their members.
    fn has_better(&self, score: Score, eliminations: &[Candidate]) -> bool {
        self.found.iter().rev().any(|(known_score, known)| {
            known.eliminations.len() == eliminations.len()
                && known
                    .eliminations
                    .iter()
                    .all(|it| eliminations.contains(it))
                && *known_score <= score
        })
    }

    fn add(&mut self, score: Score, chain: Chain) {
        if self.wanted == Wanted::Best {
            self.best = Some(score);
            self.found.clear();
        }
        self.found.push((score, chain));
    }

    /// Adds what one pass finds, and returns the work that it took.
    fn run(&mut self, graph: &Graph<'_>) -> u64 {
        let survey = with_enough_lanes!(graph.nodes.len(), |WORDS| self.survey::<WORDS>(graph));
        if survey.chains.is_empty() && survey.cycle_starts.is_empty() {
            return survey.work;
        }

        let mut tree = Tree::new(graph);
        for (strong_links, start) in survey.cycle_starts {
            if self.admits(Score::of_cycle(graph.pass, start, strong_links)) {
                self.add_cycles(&mut tree, graph.pass, start);
            }
        }
        for assumption in survey.chains {
            let last = tree.refute(assumption);
            let score = Score::of_chain(graph.pass, assumption, last.strong_links());
            if self.admits(score) {
                self.add(score, tree.chain(last, score.rating));
            }
        }
        survey.work + tree.work()
    }

    /// Finds the start of every chain and cycle that could win.
    fn survey<const WORDS: usize>(&mut self, graph: &Graph<'_>) -> Survey {
        let pass = graph.pass;
        // In the Y pass only cycles count.
        let has_chains = pass != Pass::Y;
        let is_race = has_chains && self.wanted == Wanted::Best;
        let mut chains = Vec::new();
        let mut wave = Wave::<WORDS>::new(graph);
        while self.admits(Score::at_best(pass, wave.rounds() + 1)) && wave.advance() {
            if is_race && let Some(leader) = self.new_leader(&mut wave, pass) {
                chains = vec![leader];
            }
        }
        if !is_race {
            wave.harvest();
            if has_chains {
                chains.extend(refuted(&wave));
            }
        }
        Survey {
            chains,
            cycle_starts: wave.cycle_starts(|length| self.admits(Score::at_best(pass, length))),
            work: wave.work(),
        }
    }

    /// The start of the best chain of the last round, if that is the best so far.
    fn new_leader<const WORDS: usize>(
        &mut self,
        wave: &mut Wave<'_, WORDS>,
        pass: Pass,
    ) -> Option<Statement> {
        let strong_links = wave.rounds();
        if self.admits(Score::at_best_from_on(pass, strong_links)) {
            wave.harvest();
        } else {
            wave.harvest_cycles();
        }
        let score = |&assumption: &Statement| Score::of_chain(pass, assumption, strong_links);
        let leader = refuted(wave)
            .min_by_key(score)
            .filter(|it| self.admits(score(it)))?;
        self.best = Some(score(&leader));
        Some(leader)
    }

    fn add_cycles(&mut self, tree: &mut Tree<'_>, pass: Pass, candidate: Candidate) {
        tree.plant(Statement {
            candidate,
            on: true,
        });
        while let Some(tip) = tree.next_tip() {
            let score = Score::of_cycle(pass, candidate, tip.strong_links() + 1);
            if !self.admits(score) {
                return;
            }
            for closing in tree.closings() {
                let eliminations = tree.cycle_eliminations(closing);
                if !eliminations.is_empty() && !self.has_better(score, &eliminations) {
                    self.add(score, tree.cycle(closing, eliminations, score.rating));
                    if self.wanted == Wanted::Best {
                        return;
                    }
                }
            }
            tree.grow();
        }
    }
}

fn refuted<const WORDS: usize>(wave: &Wave<'_, WORDS>) -> impl Iterator<Item = Statement> {
    let assuming = |on| move |candidate| Statement { candidate, on };
    let victims = wave.victims().into_iter();
    wave.forced()
        .map(assuming(false))
        .chain(victims.map(assuming(true)))
}
