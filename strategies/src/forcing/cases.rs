//! An argument by cases: its words, notation, picture and proof.

use pencilmark_core::{
    Candidate, CellSet, Effects, Explanation, Fact, Grid, Link, Literal, Pattern, Proof, Role,
    Sentence, sentence,
};

use crate::links::{self, Need, Node, Path};
use crate::words::any_of;

/// Why one of the cases must hold.
pub(crate) struct Dilemma {
    /// The step's opening, which gives its conclusion and then the cases.
    pub(crate) words: Sentence,
    pub(crate) facts: Vec<Fact>,
    pub(crate) lemmas: Vec<Vec<Literal>>,
    pub(crate) pattern: Pattern,
}

impl Dilemma {
    /// One of the options of `need` is true.
    pub(super) fn of<S: CellSet>(need: Need, grid: &Grid<'_, S>, effects: &Effects) -> Self {
        let (conclusion, cases) = (effects.conclusion(), need.cases(grid));
        let words = sentence!("{conclusion}, whether {cases}.", conclusion, cases);
        Self {
            words,
            facts: vec![need.fact(grid)],
            lemmas: Vec::new(),
            pattern: need.pattern(Role::Fin),
        }
    }
}

/// One option, and the chain that it sets off. The chain may have no links.
pub(crate) struct Branch<S> {
    pub(crate) option: Candidate,
    pub(crate) path: Path<S>,
}

impl<S: CellSet> Branch<S> {
    fn end(&self, grid: &Grid<'_, S>) -> Node<S> {
        let ends = self.path.ends();
        ends.map_or_else(|| Node::of(grid, self.option), |[_, end]| end)
    }

    fn eureka(&self, grid: &Grid<'_, S>) -> Sentence {
        let Candidate { cell, digit } = self.option;
        let start = sentence!("({digit}){cell}", digit, cell);
        let chain = self.path.ends().map(|_| self.path.eureka(grid));
        Sentence::join(" - ", [start].into_iter().chain(chain))
    }
}

/// A chain from each of some options, shortest first.
pub(crate) struct Cases<S> {
    branches: Vec<Branch<S>>,
}

impl<S: CellSet> FromIterator<Branch<S>> for Cases<S> {
    fn from_iter<I: IntoIterator<Item = Branch<S>>>(branches: I) -> Self {
        let mut branches = Vec::from_iter(branches);
        branches.sort_by_key(|branch| branch.path.len());
        Self { branches }
    }
}

impl<S: CellSet> Cases<S> {
    /// What each case makes true.
    pub(crate) fn ends(&self, grid: &Grid<'_, S>) -> Vec<Node<S>> {
        let branches = self.branches.iter();
        branches.map(|branch| branch.end(grid)).collect()
    }

    pub(crate) fn explain(
        &self,
        grid: &Grid<'_, S>,
        dilemma: Dilemma,
        effects: &Effects,
    ) -> Explanation {
        let Dilemma {
            words,
            mut facts,
            mut lemmas,
            mut pattern,
        } = dilemma;
        for Branch { option, path } in &self.branches {
            facts.extend(path.facts(grid));
            lemmas.extend(path.lemmas());
            let link = |[start, _]: [Node<S>; 2]| Link::weak([*option], start.candidates());
            pattern = pattern.mark_each(Role::Fin, [*option]);
            pattern = path.draw(pattern.link(path.ends().map(link)));
        }
        let words = Sentence::join(" ", [words].into_iter().chain(self.told(grid, effects)));
        let chains = self.branches.iter().map(|branch| branch.eureka(grid));
        Explanation::new(words, Proof::from_iter(facts).with_lemmas(lemmas))
            .notation(links::ending_in(Sentence::join(" || ", chains), effects))
            .pattern(pattern)
    }

    /// A sentence for each case. Options that go the same way share one, and no link is told twice.
    fn told(&self, grid: &Grid<'_, S>, effects: &Effects) -> Vec<Sentence> {
        let mut sentences = Vec::new();
        let mut paths_told: Vec<&Path<S>> = Vec::new();
        let ending = |branch: &Branch<S>| Ending::of(branch.end(grid), effects);
        let mut waiting: Vec<&Branch<S>> = self.branches.iter().collect();
        // An option that is the conclusion itself needs no words.
        waiting.retain(|branch| !effects.placements().contains(&branch.option));

        while let Some(&first) = waiting.first() {
            let is_alike =
                |other: &mut &Branch<S>| other.path == first.path && ending(other) == ending(first);
            let alike = waiting.extract_if(.., is_alike);
            let options = any_of(alike.map(|branch| branch.option));
            let is_every_case = sentences.is_empty() && waiting.is_empty();

            let shared = paths_told.iter().map(|told| first.path.shared_ending(told));
            let repeated = shared.max().unwrap_or(0);
            let template = match (first.path.len(), repeated, ending(first)) {
                (0, _, Ending::Sees) if is_every_case => "Each of those sees {targets}.",
                (0, _, Ending::Sees) => "If {options}, it sees {targets}.",
                (0, ..) => "If {options}, then at once {conclusion}.",
                (_, 1.., _) => "If {options}, then {chain}, which goes on as above.",
                (.., Ending::Sees) => "If {options}, then {chain}, which sees {targets}.",
                (.., Ending::Is) => "If {options}, then {chain}.",
                (.., Ending::Other) => "If {options}, then {chain}, and {conclusion}.",
            };
            sentences.push(sentence!(
                template,
                options,
                chain = first.path.reasons(grid, repeated),
                targets = Sentence::and(effects.eliminations().iter().map(|gone| gone.cell)),
                conclusion = effects.conclusion(),
            ));
            paths_told.push(&first.path);
        }
        sentences
    }
}

/// How the end of a case bears on the conclusion.
#[derive(Clone, Copy, PartialEq)]
enum Ending {
    /// It is the digit that is placed.
    Is,
    /// It is the digit that is eliminated, and sees every cell that loses it.
    Sees,
    /// It conflicts in another way, as by filling the cell.
    Other,
}

impl Ending {
    fn of<S: CellSet>(end: Node<S>, effects: &Effects) -> Self {
        let is_seen = |gone: &Candidate| gone.digit == end.digit && end.seen.contains(gone.cell);
        match effects.eliminations() {
            [] => Self::Is,
            gone if gone.iter().all(is_seen) => Self::Sees,
            _ => Self::Other,
        }
    }
}
