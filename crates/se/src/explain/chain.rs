//! Words, pictures and proofs for chains.

use pencilmark_core::{Explanation, Link, Literal, Pattern, Proof, Role};

use super::Stage;
use super::narration::Narrator;
use super::story::Story;
use crate::chains::{Chain, Family, Form, Inference, Lemma, Reason, Statement};
use crate::layout::{ALL_NINE, Candidate, Group};

impl Stage<'_> {
    pub(super) fn chain(&self, chain: &Chain) -> Explanation {
        let stories = Story::all(chain);
        let words = Narrator::tell(self.sheet, chain, self.effects.conclusion());
        let explanation =
            Explanation::new(words, self.proof(chain, &stories)).pattern(picture(&stories));
        match self.notation(chain, &stories) {
            Some(notation) => explanation.notation(notation),
            None => explanation,
        }
    }

    fn proof(&self, chain: &Chain, stories: &[Story<'_>]) -> Proof {
        let mut groups = Vec::new();
        add_groups(chain, &mut groups);
        if matches!(chain.family, Family::Nested(1..)) {
            // Three levels down, the scale no longer traces what a deduction rests on.
            groups.extend(
                self.sheet
                    .candidates(self.sheet.empty(), ALL_NINE)
                    .flat_map(Candidate::groups),
            );
        }
        let lemmas = stories.iter().flat_map(|story| {
            let is_by_chain = |inference: &&Inference| {
                matches!(inference.reason, Reason::Lemma(Lemma::Chain(_), _))
            };
            let assumption = literal(story.assumption());
            story
                .milestones()
                .filter(is_by_chain)
                .map(move |inference| vec![assumption, !literal(inference.statement)])
        });
        self.facts(groups).collect::<Proof>().with_lemmas(lemmas)
    }
}

/// Adds every group that the chain, or a deduction within it, needs a true member of.
fn add_groups(chain: &Chain, groups: &mut Vec<Group>) {
    if let Form::Cases(group) = chain.form {
        groups.push(group);
    }
    for inference in chain.inferences().rev() {
        match &inference.reason {
            Reason::Assumed | Reason::Rival(_) => {}
            Reason::LastIn(group) => groups.push(*group),
            Reason::Lemma(Lemma::Pattern(locked), _) => groups.extend(locked.bases()),
            Reason::Lemma(Lemma::Chain(inner), _) => add_groups(inner, groups),
        }
    }
}

fn literal(statement: Statement) -> Literal {
    Literal {
        candidate: statement.candidate.public(),
        holds: statement.on,
    }
}

fn picture(stories: &[Story<'_>]) -> Pattern {
    let mut marked = Vec::new();
    let mut pattern = Pattern::new();
    for story in stories {
        for inference in &story.inferences {
            let Statement { candidate, on } = inference.statement;
            if !marked.contains(&candidate) {
                marked.push(candidate);
                pattern =
                    pattern.mark_each(if on { Role::On } else { Role::Off }, [candidate.public()]);
            }
            let from = story.parents(inference).into_iter().map(Candidate::public);
            pattern = pattern.link(match inference.reason {
                Reason::Rival(_) => Some(Link::weak(from, [candidate.public()])),
                Reason::LastIn(_) => Some(Link::strong(from, [candidate.public()])),
                Reason::Assumed | Reason::Lemma(..) => None,
            });
        }
    }
    pattern
}
