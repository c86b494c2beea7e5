//! Eureka notation, for chains in which each statement has one parent.

use pencilmark_core::{Sentence, sentence};

use super::Stage;
use super::story::Story;
use crate::chains::{Chain, Family, Form, Statement};
use crate::convert;

impl Stage<'_> {
    pub(super) fn notation(&self, chain: &Chain, stories: &[Story<'_>]) -> Option<Sentence> {
        if !matches!(chain.family, Family::Simple | Family::Multiple) {
            return None;
        }
        Some(sentence!(
            "{links} => {results}",
            links = Sentence::join(" || ", stories.iter().map(|story| links(chain, story))),
            results = self.effects.notation(),
        ))
    }
}

/// The story as alternating links, without the candidate that it eliminates.
pub(super) fn links(chain: &Chain, story: &Story<'_>) -> Sentence {
    let statements: Vec<Statement> = story
        .inferences
        .iter()
        .map(|inference| inference.statement)
        .collect();
    let shown = match (chain.form, statements.as_slice()) {
        (Form::Cycle(_), [_, rest @ ..]) => rest,
        (Form::Simple(_), [first, middle @ .., _]) if first.on => middle,
        (Form::Cases(_), [rest @ .., last]) if !last.on => rest,
        (_, all) => all,
    };
    let node = |node: &[Statement]| {
        let digits = node
            .iter()
            .map(|statement| convert::digit(statement.candidate.digit()));
        sentence!(
            "({digits}){cell}",
            digits = Sentence::join("=", digits),
            cell = convert::cell(node[0].candidate.cell())
        )
    };
    let mut notation = Sentence::default();
    for (index, statements) in shown
        .chunk_by(|off, on| on.on && off.candidate.cell() == on.candidate.cell())
        .enumerate()
    {
        if index > 0 {
            notation.push(if statements[0].on { " = " } else { " - " });
        }
        notation.push(node(statements));
    }
    if matches!(chain.form, Form::Cycle(_)) {
        notation.push(" - loop");
    }
    notation
}
