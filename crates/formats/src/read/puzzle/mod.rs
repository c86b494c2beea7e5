//! From the cells that a notation has found to an entry under its rules.

pub(super) mod alphabet;
pub(super) mod cells;
mod doubts;
mod draft;
pub(super) mod tokens;

pub(super) use self::alphabet::Alphabet;
pub(super) use self::draft::{Content, Draft, Outcome};
use pencilmark_core::{RuleKeys, Rules, Size};

use crate::options::require_fit;
use crate::{Entry, ReadOptions};

/// Puts each puzzle under the rules that its record and the options call for.
pub(super) struct Rulebook {
    pub(super) options: ReadOptions,
    /// The rules built last, and from what. The puzzles of a file mostly share theirs.
    last: (Size, RuleKeys, Result<Rules, String>),
}

impl Rulebook {
    pub(super) fn new(options: ReadOptions) -> Self {
        let keys = RuleKeys::default();
        let rules = options.rules(Size::CLASSIC, &keys);
        let last = (Size::CLASSIC, keys, rules);
        Self { options, last }
    }

    /// The texts `beside` it may be rules.
    pub(super) fn entry(&mut self, mut draft: Draft, beside: &[String]) -> Result<Entry, String> {
        let size = draft.size;
        require_fit(&draft.symbols, size)?;
        if (self.last.0, &self.last.1) != (size, &draft.keys) {
            let rules = self.options.rules(size, &draft.keys);
            self.last = (size, draft.keys.clone(), rules);
        }
        let rules = self.last.2.clone()?;
        let board = rules.size();
        if board != size && (board.numbers() != size.numbers() || !board.cells().eq(size.cells())) {
            return Err(format!(
                "the grid is {size}, which is not the board that its rules state"
            ));
        }
        draft.doubt_typed(beside, &rules);
        draft.heed(&self.options.source);
        if let Some(cell) = draft.source.stray_cell(size) {
            return Err(format!(
                "\"came_with\" names {cell}, which a {size} grid lacks"
            ));
        }
        let mut corrections = self.options.corrections.iter();
        let corrected = corrections.try_fold(draft.finish(rules), |entry, (index, meaning)| {
            entry.corrected(*index, meaning)
        });
        corrected.map_err(|error| error.to_string())
    }
}
