//! Kinds whose definition is a [formula](crate::OwnRule): the setter's own, and a table of named ones.

use crate::rules::formula::{self, Conditions};
use crate::rules::kinds::prelude::*;

pub(super) static ALL: &[&dyn Kind] = &[
    &Own,
    &Named {
        info: KindInfo::new("sequence", "sequence line", Form::Line)
            .with_formula("each 3 cells in a row", "a + c == 2 * b"),
        drawn: ("pink line", "Δ"),
    },
    &Named {
        info: KindInfo::new("product-arrow", "product arrow", Form::Path)
            .with_formula("", "product(rest) == a"),
        drawn: ("grey arrow", "×"),
    },
    &Named {
        info: KindInfo::new("average-arrow", "average arrow", Form::Path)
            .with_formula("", "sum(rest) == len(rest) * a"),
        drawn: ("grey arrow", "ø"),
    },
    &Named {
        info: KindInfo::new("value-indexer", "value indexer", Form::Path)
            .with_at_least(3)
            .with_formula("", "b > 0 and cells[b + 2] == a"),
        drawn: ("grey arrow", "#"),
    },
    &Named {
        info: KindInfo::new("equality-cage", "equality cage", Form::Set).with_formula(
            "",
            "different(cells) and 2 * count(odd(x) for x in cells) == len(cells) \
             and all(2 * x != lowest + highest for x in cells) \
             and 2 * count(2 * x < lowest + highest for x in cells) == len(cells)",
        ),
        drawn: ("cage", "½"),
    },
    &Named {
        info: KindInfo::new("hidden-skyscraper", "hidden skyscraper clue", Form::Ray)
            .with_values(1..=1)
            .with_formula(
                "",
                "any(cells[i] == n and cells[i - 1] > n \
                 and all(cells[j] < cells[j + 1] for j in 1..i - 2) for i in 2..len(cells))",
            ),
        drawn: ("outside", "h"),
    },
    &Named {
        info: KindInfo::new("global-entropy", "global entropy rule", Form::Grid).with_formula(
            "each 2x2",
            "distinct(3 * (x - lowest) // (highest - lowest + 1) for x in cells) == 3",
        ),
        drawn: ("", ""),
    },
    &Named {
        info: KindInfo::new("global-mod", "global modular rule", Form::Grid)
            .with_formula("each 2x2", "distinct(x % 3 for x in cells) == 3"),
        drawn: ("", ""),
    },
    &Named {
        info: KindInfo::new("dutch-flatmates", "Dutch flatmates rule", Form::Grid).with_formula(
            "each cell",
            "if a == 5 then at(row(a) - 1, column(a)) == 1 or at(row(a) + 1, column(a)) == 9",
        ),
        drawn: ("", ""),
    },
    &Named {
        info: KindInfo::new("anti-taxicab", "taxicab rule", Form::Grid).with_formula(
            "every 2 cells",
            "if a == b then a != abs(row(a) - row(b)) + abs(column(a) - column(b))",
        ),
        drawn: ("", ""),
    },
];

/// A rule of the setter's own.
pub(in crate::rules) struct Own;

struct Named {
    info: KindInfo,
    /// How it looks, and its label.
    drawn: (&'static str, &'static str),
}

/// What the two sorts don't share.
trait Worded: Sync {
    fn info(&self) -> KindInfo;
    fn sentence(&self, clue: &Site<'_>) -> String;
    fn shapes(&self, clue: &Site<'_>) -> Vec<Shape>;
}

impl Worded for Own {
    fn info(&self) -> KindInfo {
        let info = KindInfo::new("rule", "rule of your own", Form::Path);
        info.with_at_least(0).with_values(0..=25)
    }

    fn sentence(&self, clue: &Site<'_>) -> String {
        clue.clue()
            .own_rule()
            .map(|rule| rule.sentence(clue))
            .unwrap_or_default()
    }

    fn shapes(&self, clue: &Site<'_>) -> Vec<Shape> {
        clue.clue()
            .own_rule()
            .map(|rule| rule.shapes(clue))
            .unwrap_or_default()
    }
}

impl Worded for Named {
    fn info(&self) -> KindInfo {
        self.info.clone()
    }

    fn sentence(&self, clue: &Site<'_>) -> String {
        say!(clue, &clue.message())
    }

    fn shapes(&self, clue: &Site<'_>) -> Vec<Shape> {
        let ((on, _), (look, label)) = (self.info.formula().unwrap_or_default(), self.drawn);
        formula::shapes(clue, on, look, label)
    }
}

impl<T: Worded> Kind for T {
    fn info(&self) -> KindInfo {
        Worded::info(self)
    }

    fn sentence(&self, clue: &Site<'_>) -> String {
        Worded::sentence(self, clue)
    }

    fn problem(&self, clue: &Site<'_>) -> Option<String> {
        let is_missing = clue.clue().conditions().is_none();
        is_missing.then(|| {
            "needs its formula, as in rule(name: prime pair; holds: prime(a + b)):r1c1,r1c2".into()
        })
    }

    fn holds(&self, clue: &Site<'_>, digits: &Filling<'_>) -> bool {
        clue.clue().conditions().is_none_or(|own| own.hold(digits))
    }

    fn scope(&self, clue: &Site<'_>) -> Vec<Cell> {
        clue.clue()
            .conditions()
            .map(Conditions::cells)
            .unwrap_or_default()
    }

    fn totals(&self, clue: &Site<'_>) -> Vec<Total> {
        clue.clue()
            .conditions()
            .map(Conditions::totals)
            .unwrap_or_default()
    }

    fn lay_out(&self, clue: &Site<'_>, meaning: &mut Meaning) {
        if let Some(conditions) = clue.clue().conditions() {
            conditions.lay_out(clue.size(), meaning);
        }
    }

    fn shapes(&self, clue: &Site<'_>) -> Vec<Shape> {
        Worded::shapes(self, clue)
    }

    fn turned(&self, moved: Clue, turn: Turn) -> Option<Clue> {
        let looks_up_and_down = moved.kind() == "dutch-flatmates";
        (!looks_up_and_down || !(turn.flips_rows() || turn.transposes())).then_some(moved)
    }
}
