//! Chains through clues: two candidates that a dot, a line or a sum forbids together are weakly linked.
//!
//! ```text
//! (1=4)r1c1 -o- (7=3)r1c2      across a white dot, 4 in r1c1 rules out 7 in r1c2
//! ```

use pencilmark_core::{
    Candidate, CellSet, Effects, Explanation, Flow, Grade, Info, Pattern, Proof, Role, Sentence,
    Sink, Strategy, View, sentence,
};

use crate::clues::{Tie, Ties};
use crate::links::{self, Family, LinkGraph, Node, Path, Reach, Routes};
use crate::scan::wants_only_conclusions;

pub(crate) struct ClueChain;

impl<S: CellSet> Strategy<S> for ClueChain {
    fn info(&self) -> Info {
        Info::new("clue-chain", "Chain through clues")
            .graded(Grade::Expert)
            .for_clues(&[])
            .reading_no_numbers()
            .described(
                "An alternating inference chain that may also cross a dot, a line or a sum: if one \
                 candidate is true, the clue rules out another. One end of the chain is true, so \
                 whatever conflicts with both ends goes.",
            )
    }

    fn find(&self, view: &View<'_, S>, sink: &mut Sink<'_>) -> Flow {
        let (grid, ties) = (view.grid(), Ties::of(view, sink)?);
        let graph = LinkGraph::with_ties(view, Family::Grouped, ties.pairs().collect());
        let suspects = links::suspects(view);
        let refuted = Reach::self_refuting(grid, &graph, &suspects, usize::MAX, sink)?;
        if wants_only_conclusions(sink) {
            return links::offer_conclusions(sink, refuted);
        }

        let mut routes = Routes::new(&graph, usize::MAX);
        let mut found = Vec::new();
        for &suspect in &refuted {
            sink.spend(4 * graph.work())?;
            routes.assume(suspect);
            let Some(end) = routes.find(|end| graph.excludes(&end.node, suspect)) else {
                continue;
            };
            let path = routes.path_to(&end);
            let ends = path.ends().into_iter().flatten();
            let is_victim = |own: &Candidate| ends.clone().all(|end| graph.excludes(&end, *own));
            let effects = links::eliminating(refuted.iter().copied().filter(is_victim));
            found.push((end.cost, effects, path));
        }
        found.sort_by_cached_key(|(cost, effects, _)| (*cost, links::by_yield(grid, effects)));
        found.into_iter().try_for_each(|(_, effects, path)| {
            sink.offer(effects, |effects| explain(view, &ties, &path, effects))
        })
    }
}

/// The tie by which a true node rules out another, unless sight does.
fn tie<S: CellSet>(ties: &Ties, on: Node<S>, off: Node<S>) -> Option<Tie> {
    ties.between(on.single()?, off.single()?)
}

fn explain<S: CellSet>(
    view: &View<'_, S>,
    ties: &Ties,
    path: &Path<S>,
    effects: &Effects,
) -> Explanation {
    let (grid, rules) = (view.grid(), view.puzzle().rules());
    let ends = path.ends().expect("a chain has a link");
    let victims = effects
        .eliminations()
        .iter()
        .map(|&gone| Node::of(grid, gone));
    let at_ends = victims.flat_map(|gone| ends.map(|end| tie(ties, end, gone)));
    let at_ends = Vec::from_iter(at_ends.flatten());
    let words = sentence!(
        "{story} So {certain}. Either way{by} {conclusion}.",
        story = path.story_by(grid, |on, off| Some(
            ties.names(&[tie(ties, on, off)?], rules)
        )),
        certain = Node::either(ends),
        by = match at_ends.len() {
            0 => Sentence::default(),
            _ => sentence!(", given {names},", names = ties.names(&at_ends, rules)),
        },
        conclusion = effects.conclusion(),
    );

    let on_the_way = path.weak_links().filter_map(|(on, off)| tie(ties, on, off));
    let used = Vec::from_iter(on_the_way.chain(at_ends.iter().copied()));
    let facts = path.facts(grid).into_iter().chain(ties.facts(&used, view));
    let proof = Proof::from_iter(facts).with_lemmas(used.iter().map(|tie| tie.lemma()));
    let pattern = Pattern::new().tint(Role::Base, ties.cells(&used));
    Explanation::new(words, proof)
        .notation(links::ending_in(path.eureka(grid), effects))
        .pattern(
            path.draw(pattern)
                .link(at_ends.iter().map(|tie| tie.link())),
        )
}
