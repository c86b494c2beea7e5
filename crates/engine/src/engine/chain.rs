//! Changing an engine's chain a few strategies at a time.

use pencilmark_core::{Chain, Grade, Info};

use super::Engine;
use crate::catalogue;

impl Engine {
    /// Adds the strategies that the chain lacks, each before the first that the catalogue counts harder.
    pub fn with_strategies(self, added: &Chain) -> Self {
        let rank = |info: &Info| {
            let is_last_resort = info.grade() == Some(Grade::Search);
            (is_last_resort, catalogue().position(info.id()))
        };
        let added = without(added, self.chain());
        let add = |engine: Self, (index, new): (usize, &Info)| {
            let place = engine.chain.infos().position(|own| rank(own) > rank(new));
            engine.with_strategies_at(place.unwrap_or(usize::MAX), added.select([index]))
        };
        added.infos().enumerate().fold(self, add)
    }

    /// Puts `part` at `index` or else last, and takes its strategies from wherever else they were.
    pub fn with_strategies_at(self, index: usize, part: Chain) -> Self {
        let rest = without(self.chain(), &part);
        let index = index.min(rest.len());
        let (before, after) = (rest.select(0..index), rest.select(index..rest.len()));
        self.with_chain(before.then(part).then(after))
    }

    /// Leaves out these strategies.
    pub fn without_strategies(self, dropped: &Chain) -> Self {
        let rest = without(self.chain(), dropped);
        self.with_chain(rest)
    }

    /// Leaves out the strategies that have a higher tier, or none.
    pub fn up_to(self, highest: Grade) -> Self {
        let is_within = |info: &Info| info.grade().is_some_and(|tier| tier <= highest);
        let rest = self.chain.filter(is_within);
        self.with_chain(rest)
    }
}

fn without(chain: &Chain, dropped: &Chain) -> Chain {
    chain.filter(|info| dropped.position(info.id()).is_none())
}
