//! A chain in sentences.

use std::iter::once;
use std::sync::Arc;

use pencilmark_core::{Sentence, sentence};

use super::notation;
use super::story::Story;
use crate::chains::{Chain, Family, Form, Inference, Lemma, Reason, Statement};
use crate::convert;
use crate::layout::{BOXES, Candidate, Group, Span, ones};
use crate::patterns::Locked;
use crate::sheet::Worksheet;

/// A reader can hold about this many steps in one sentence.
const CLAUSES_PER_SENTENCE: usize = 4;

/// Tells a chain, and then each forcing chain within it, which is too long for an aside.
pub(super) struct Narrator<'a> {
    sheet: &'a Worksheet,
    /// The inner chains referred to so far, numbered from 1.
    inner: Vec<&'a Chain>,
}

impl<'a> Narrator<'a> {
    pub(super) fn tell(sheet: &'a Worksheet, chain: &'a Chain, conclusion: Sentence) -> Sentence {
        let inner = Vec::new();
        let mut narrator = Self { sheet, inner };
        let mut words = narrator.cases(chain.form);
        words.push(narrator.argument(chain, conclusion));
        // Telling an inner chain can bring up further ones.
        let mut number = 0;
        while let Some(&inner) = narrator.inner.get(number) {
            number += 1;
            let argument = narrator.argument(inner, claim(inner.conclusion()));
            words.push(sentence!(
                " Inner chain {number}: {argument}",
                number,
                argument
            ));
        }
        words
    }

    fn cases(&self, form: Form) -> Sentence {
        let Form::Cases(group) = form else {
            return Sentence::default();
        };
        let members = self.sheet.members(group).map(Candidate::public);
        match group.span() {
            Span::Cell(cell) => {
                let digits = Sentence::or(members.map(|member| member.digit));
                sentence!(
                    "{cell} must be {digits}. ",
                    cell = convert::cell(cell),
                    digits
                )
            }
            Span::House(house, digit) => sentence!(
                "In {house}, {digit} must go in {cells}. ",
                house = convert::house(house),
                digit = convert::digit(digit),
                cells = Sentence::or(members.map(|member| member.cell)),
            ),
        }
    }

    fn argument(&mut self, chain: &'a Chain, conclusion: Sentence) -> Sentence {
        let stories = Story::all(chain);
        let stories = stories.iter().map(|story| self.story(story));
        sentence!(
            "{stories} {moral} {conclusion}.",
            stories = Sentence::join(" ", stories),
            moral = moral(chain),
            conclusion,
        )
    }

    fn story(&mut self, story: &Story<'a>) -> Sentence {
        let mut milestones: Vec<&Inference> = story.milestones().collect();
        let is_plain = |last: &mut &Inference| matches!(last.reason, Reason::Rival(_));
        let upshot = milestones
            .pop_if(is_plain)
            .map(|last| claim(last.statement));
        let clauses: Vec<Sentence> = milestones
            .chunk_by(|one, next| share_a_lemma(one, next))
            .map(|inferences| self.clause(inferences))
            .collect();

        let mut words = sentence!("If {assumption}", assumption = claim(story.assumption()));
        let openings = once(", then").chain([". Next,", ". Then"].into_iter().cycle());
        for (clauses, opening) in clauses.chunks(CLAUSES_PER_SENTENCE).zip(openings) {
            let list = Sentence::and(clauses.iter().cloned());
            words.push(sentence!("{opening} {list}", opening, list));
        }
        words.push(match (clauses.is_empty(), upshot) {
            (true, None) => ", there is nothing to show.".into(),
            (true, Some(upshot)) => sentence!(", then {upshot}.", upshot),
            (false, Some(upshot)) => sentence!(", so {upshot}.", upshot),
            (false, None) => ".".into(),
        });
        words
    }

    /// One inference, or several that one lemma yields, with the reason.
    fn clause(&mut self, inferences: &[&'a Inference]) -> Sentence {
        let claims = match inferences {
            [only] => claim(only.statement),
            several => {
                let candidates = several.iter().map(|one| name(one.statement.candidate));
                sentence!("{all} are ruled out", all = Sentence::and(candidates))
            }
        };
        let why = match &inferences[0].reason {
            Reason::Assumed | Reason::Rival(_) => return claims,
            Reason::LastIn(group) => match group.span() {
                Span::Cell(_) => "its last candidate".into(),
                Span::House(house, _) => {
                    sentence!("the last place in {house}", house = convert::house(house))
                }
            },
            Reason::Lemma(Lemma::Pattern(locked), _) => by_pattern(*locked),
            Reason::Lemma(Lemma::Chain(inner), _) => self.by_chain(inner),
        };
        sentence!("{claims} ({why})", claims, why)
    }

    fn by_chain(&mut self, inner: &'a Chain) -> Sentence {
        if inner.family == Family::Simple {
            let links = notation::links(inner, &Story::all(inner)[0]);
            return sentence!("by the chain {links}", links);
        }
        let known = self.inner.iter().position(|known| known.is_same_as(inner));
        let index = known.unwrap_or_else(|| {
            self.inner.push(inner);
            self.inner.len() - 1
        });
        sentence!("by inner chain {number}", number = index + 1)
    }
}

/// The words between the stories and the conclusion.
fn moral(chain: &Chain) -> Sentence {
    match chain.form {
        Form::Cycle(_) => "The loop closes, and it holds backwards too. One end of each of its \
                           links is therefore true, so"
            .into(),
        Form::Simple(_) => "That contradicts the assumption, so".into(),
        Form::Contradiction => sentence!("That {clash}, so", clash = clash(&chain.branches[1][0])),
        Form::Double => "Either way,".into(),
        Form::Cases(_) => "In every case,".into(),
    }
}

/// What is wrong with the candidate of `off` being on as well.
fn clash(off: &Inference) -> Sentence {
    let candidate = off.statement.candidate;
    let pencilmark_core::Candidate { cell, digit } = candidate.public();
    let Reason::Rival(rival) = off.reason else {
        return sentence!("makes {cell} both {digit} and not {digit}", cell, digit);
    };
    match Group::shared(candidate, rival).map(Group::span) {
        Some(Span::House(house, _)) => sentence!(
            "puts {digit} twice in {house}, at {cell} and {other}",
            digit,
            house = convert::house(house),
            cell,
            other = rival.public().cell,
        ),
        _ => sentence!(
            "makes {cell} both {digit} and {other}",
            cell,
            digit,
            other = rival.public().digit,
        ),
    }
}

fn share_a_lemma(one: &Inference, other: &Inference) -> bool {
    let (Reason::Lemma(one, _), Reason::Lemma(other, _)) = (&one.reason, &other.reason) else {
        return false;
    };
    match (one, other) {
        (Lemma::Pattern(one), Lemma::Pattern(other)) => one == other,
        (Lemma::Chain(one), Lemma::Chain(other)) => Arc::ptr_eq(one, other),
        _ => false,
    }
}

fn claim(Statement { candidate, on }: Statement) -> Sentence {
    let pencilmark_core::Candidate { cell, digit } = candidate.public();
    let verb = if on { "is" } else { "is not" };
    sentence!("{cell} {verb} {digit}", cell, verb, digit)
}

fn name(candidate: Candidate) -> Sentence {
    let pencilmark_core::Candidate { cell, digit } = candidate.public();
    sentence!("{digit} in {cell}", digit, cell)
}

fn by_pattern(locked: Locked) -> Sentence {
    let (name, houses) = match locked {
        Locked::Intersection { base, .. } if BOXES.contains(&base) => ("pointing from", 1 << base),
        Locked::Intersection { base, .. } => ("claiming from", 1 << base),
        Locked::NakedSet { house, .. } => ("a naked pair in", 1 << house),
        Locked::HiddenSet { house, .. } => ("a hidden pair in", 1 << house),
        Locked::Fish { bases, .. } => ("an X-wing in", bases),
    };
    sentence!(
        "by {name} {houses}",
        name,
        houses = Sentence::and(ones(houses).map(convert::house))
    )
}
