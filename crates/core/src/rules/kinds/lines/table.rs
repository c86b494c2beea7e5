//! A setter's own rule on pairs of cells, as a table. There is a number for each digit of the
//! earlier cell, with a bit for each that the later cell may then hold, the lowest first.

use crate::rules::kinds::prelude::*;

const MOST_CELLS_OF_ALL_PAIRS: usize = 40;

pub(super) enum PairTable {
    /// Each cell and the next.
    Successive,
    /// Every two cells.
    All,
}

fn allows(clue: &Site<'_>, earlier: u32, later: u32) -> bool {
    clue.values()[(earlier - clue.bottom()) as usize] >> (later - clue.bottom()) & 1 == 1
}

impl Kind for PairTable {
    fn info(&self) -> KindInfo {
        let info = match self {
            Self::Successive => KindInfo::new("pair-table", "custom line", Form::Path),
            Self::All => KindInfo::new("all-pairs-table", "custom group", Form::Path),
        };
        info.with_values(1..=25)
    }

    fn sentence(&self, clue: &Site<'_>) -> String {
        let partners = |earlier| {
            let later = clue.numbers().filter(|&later| allows(clue, earlier, later));
            let later: Vec<String> = later.map(|digit| digit.to_string()).collect();
            (!later.is_empty()).then(|| say!(clue, "table-row", earlier, later = later.join("/")))
        };
        let table = clue.list("comma", clue.numbers().filter_map(partners));
        let cell = clue.cells()[0].to_string();
        say!(clue, &clue.message(), cell, table)
    }

    fn problem(&self, clue: &Site<'_>) -> Option<String> {
        let count = clue.cells().len();
        match self {
            _ if clue.values().len() != clue.size().side() => Some(format!(
                "needs {} numbers, one for each digit",
                clue.size().side()
            )),
            Self::All if clue.scope().len() < count => Some("names a cell twice".into()),
            Self::All if count > MOST_CELLS_OF_ALL_PAIRS => {
                Some(format!("has more than {MOST_CELLS_OF_ALL_PAIRS} cells"))
            }
            _ => None,
        }
    }

    fn holds(&self, clue: &Site<'_>, digits: &Filling<'_>) -> bool {
        match self {
            Self::Successive => digits.may_link(clue.cells(), |a, b| allows(clue, a, b)),
            Self::All => digits.may_all_pair(clue.cells(), |a, b| allows(clue, a, b)),
        }
    }

    fn lay_out(&self, clue: &Site<'_>, meaning: &mut Meaning) {
        match self {
            Self::Successive => meaning.links(clue.cells(), |a, b| allows(clue, a, b)),
            Self::All => meaning.all_pairs(clue.cells(), |a, b| allows(clue, a, b)),
        }
    }

    fn shapes(&self, clue: &Site<'_>) -> Vec<Shape> {
        vec![Shape::line(clue.cells(), Ink::Teal, Stroke::Thin)]
    }
}
