//! Words, proofs and pictures for unique loops and graves.
//!
//! Both argue alike. Some cells must not all be left with a pair of digits each, so one of their
//! extra candidates is true, and an [`Escape`] turns that into eliminations.

use pencilmark_core::{Explanation, Fact, Pattern, Proof, Role, Sentence, sentence};

use super::Stage;
use crate::convert;
use crate::layout::{Cell, Digits, Group, each, ones};
use crate::patterns::{Escape, Grave, UniqueLoop};

const GRAVE: &str = "But for a few extra candidates, every empty cell has two, and every digit has \
                     two places in each house that lacks it. Without the extras, the grid could \
                     not have exactly one solution.";

/// A cell of a deadly pattern, with its candidates in two parts.
struct Member {
    cell: Cell,
    pair: Digits,
    extras: Digits,
}

impl Stage<'_> {
    pub(super) fn unique_loop(&self, found: &UniqueLoop) -> Explanation {
        let danger = sentence!(
            "If {cells} held only {digits}, those digits could swap, giving a second solution.",
            cells = Sentence::and(found.cells.iter().map(|&cell| convert::cell(cell))),
            digits = Sentence::and(convert::digits(found.digits)),
        );
        let member = |&cell| Member {
            cell,
            pair: found.digits,
            extras: self.sheet.digits(cell) & !found.digits,
        };
        let members: Vec<_> = found.cells.iter().map(member).collect();
        self.deadly(danger, &members, found.escape)
    }

    pub(super) fn grave(&self, grave: &Grave) -> Explanation {
        let member = |cell| {
            let own = grave.extras.iter().filter(|extra| extra.cell() == cell);
            let extras: Digits = own.map(|extra| 1 << extra.digit()).sum();
            let pair = self.sheet.digits(cell) & !extras;
            Member { cell, pair, extras }
        };
        let members: Vec<_> = each(self.sheet.empty()).map(member).collect();
        self.deadly(GRAVE.into(), &members, grave.escape)
    }

    fn deadly(&self, danger: Sentence, members: &[Member], escape: Escape) -> Explanation {
        let words = sentence!(
            "{danger} So {ways_out}. {argument} {conclusion}.",
            danger,
            ways_out = ways_out(members),
            argument = argument(escape),
            conclusion = self.effects.conclusion(),
        );
        Explanation::new(words, self.deadly_proof(members, escape))
            .pattern(picture(members, escape))
    }

    fn deadly_proof(&self, members: &[Member], escape: Escape) -> Proof {
        let pair = |member: &Member| (convert::cell(member.cell), convert::digits(member.pair));
        let cells = members.iter().map(pair).collect();
        let filled = members.iter().map(|member| Group::cell(member.cell));
        let facts = self.facts(filled.chain(premises(escape)));
        std::iter::once(Fact::Deadly { cells })
            .chain(facts)
            .collect()
    }
}

/// "r1c1 is 3 or 4, or r1c5 is 7".
fn ways_out(members: &[Member]) -> Sentence {
    let roof = members.iter().filter(|member| member.extras != 0);
    let ways = roof.map(|member| {
        sentence!(
            "{cell} is {digits}",
            cell = convert::cell(member.cell),
            digits = Sentence::or(convert::digits(member.extras))
        )
    });
    Sentence::join(", or ", ways)
}

/// The words that lead from the ways out up to the conclusion.
fn argument(escape: Escape) -> Sentence {
    match escape {
        Escape::OneCell => "That means".into(),
        Escape::OneDigit => "Whichever it is,".into(),
        Escape::NakedSet {
            house,
            cells,
            digits,
        } => sentence!(
            "Together with {others}, that cell uses up {digits} in {house}, so",
            others = Sentence::and(convert::cells(cells)),
            digits = Sentence::and(convert::digits(digits)),
            house = convert::house(house),
        ),
        Escape::HiddenSet {
            house,
            cells,
            digits,
        } => sentence!(
            "In {house}, the digits {digits} then have only {others} and the other of the two to go in, so",
            house = convert::house(house),
            digits = Sentence::and(convert::digits(digits)),
            others = Sentence::join(", ", convert::cells(cells)),
        ),
        Escape::Confined { house, digit } => sentence!(
            "The other of the two must be the {digit} of {house}, so",
            digit = convert::digit(digit),
            house = convert::house(house),
        ),
    }
}

/// The groups that the argument rests on, besides the pattern's own cells.
fn premises(escape: Escape) -> Vec<Group> {
    match escape {
        Escape::OneCell | Escape::OneDigit => Vec::new(),
        Escape::NakedSet { cells, .. } => each(cells).map(Group::cell).collect(),
        Escape::HiddenSet { house, digits, .. } => {
            let within = |digit| Group::house(house, digit);
            ones(digits).map(within).collect()
        }
        Escape::Confined { house, digit } => vec![Group::house(house, digit)],
    }
}

fn picture(members: &[Member], escape: Escape) -> Pattern {
    let candidates = |cell, digits| Group::cell(cell).members(digits).map(|it| it.public());
    let pairs = members.iter().flat_map(|it| candidates(it.cell, it.pair));
    let extras = members.iter().flat_map(|it| candidates(it.cell, it.extras));
    let pattern = Pattern::new()
        .mark_each(Role::Base, pairs)
        .mark_each(Role::Fin, extras);
    match escape {
        Escape::OneCell | Escape::OneDigit => pattern,
        Escape::Confined { house, .. } => pattern.shade(Role::Cover, [convert::house(house)]),
        Escape::NakedSet { house, cells, .. } | Escape::HiddenSet { house, cells, .. } => pattern
            .shade(Role::Cover, [convert::house(house)])
            .tint(Role::Set(0), convert::cells(cells)),
    }
}
