//! Common victims: a candidate that clashes with every way to meet one need, by sight or by a clue.
//!
//! ```text
//! 5 5 . . .      the row's 5 is in one of two adjacent cells, so under the
//!                non-consecutive rule neither of them is 4 or 6
//! ```

use pencilmark_core::{
    Candidate, CellSet, Effects, Explanation, Flow, Grade, Info, Proof, Role, Sentence, Sink,
    Strategy, View, sentence,
};

use super::Ties;
use crate::links::{self, Family, Need, Node};
use crate::words::any_of;

/// As many cases as a person would try.
const MOST_OPTIONS: usize = 4;

pub(crate) struct CommonVictim;

impl<S: CellSet> Strategy<S> for CommonVictim {
    fn info(&self) -> Info {
        Info::new("common-victim", "Common victim")
            .graded(Grade::Hard)
            .for_clues(&[])
            .reading_no_numbers()
            .described(
                "Take the few places of a digit in a house, or the few candidates of a cell. If \
                 each of them would rule out the same candidate, by sight or through a clue, that \
                 candidate goes.",
            )
    }

    fn find(&self, view: &View<'_, S>, sink: &mut Sink<'_>) -> Flow {
        let (grid, ties) = (view.grid(), Ties::of(view, sink)?);
        let needs = Need::all(grid).map(|need| (need, Vec::from_iter(need.options(grid))));
        let mut needs =
            Vec::from_iter(needs.filter(|own| (2..=MOST_OPTIONS).contains(&own.1.len())));
        needs.sort_by_key(|(_, options)| options.len());
        for (need, options) in needs {
            let tied = options.iter().flat_map(|&option| ties.from(option));
            let mut victims = Vec::from_iter(tied.map(|tie| tie.to));
            sink.spend(8 * victims.len() as u64)?;
            victims.retain(|&victim| {
                options.iter().all(|&option| {
                    Node::of(grid, option).excludes(victim, Family::All)
                        || ties.between(option, victim).is_some()
                })
            });
            sink.offer(links::eliminating(victims), |effects| {
                explain(view, &ties, need, &options, effects)
            })?;
        }
        Flow::Continue(())
    }
}

fn explain<S: CellSet>(
    view: &View<'_, S>,
    ties: &Ties,
    need: Need,
    options: &[Candidate],
    effects: &Effects,
) -> Explanation {
    let (grid, rules) = (view.grid(), view.puzzle().rules());
    let victims = effects.eliminations();
    let ties_of = |option| {
        victims
            .iter()
            .filter_map(move |&to| ties.between(option, to))
    };
    let used = Vec::from_iter(options.iter().copied().flat_map(ties_of));
    let way = |option| {
        let own = Vec::from_iter(ties_of(option));
        let template = match own.len() {
            0 => "at once",
            count if count == victims.len() => "from {names}",
            _ => "from sight and {names}",
        };
        sentence!(template, names = ties.names(&own, rules))
    };
    let cases = options.chunk_by(|&a, &b| way(a) == way(b)).map(|alike| {
        let template = match alike.len() == options.len() {
            true => "In each case that follows {way}.",
            false => "If {case}, that follows {way}.",
        };
        let case = any_of(alike.iter().copied());
        sentence!(template, case, way = way(alike[0]))
    });
    let words = sentence!(
        "{conclusion}, whether {ways}. {cases}",
        conclusion = effects.conclusion(),
        ways = need.cases(grid),
        cases = Sentence::join(" ", cases),
    );

    let facts = ties.facts(&used, view).into_iter();
    let proof = Proof::from_iter(facts.chain([need.fact(grid)]));
    let pattern = (need.pattern(Role::Cover))
        .tint(Role::Base, ties.cells(&used))
        .mark_each(Role::Base, options.iter().copied())
        .link(used.iter().map(|tie| tie.link()));
    Explanation::new(words, proof.with_lemmas(used.iter().map(|tie| tie.lemma())))
        .pattern(pattern)
        .about(ties.names(&used, rules))
}
