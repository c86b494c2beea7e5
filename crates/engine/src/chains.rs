//! Changing a chain a few strategies at a time.

use pencilmark_core::{Chain, Grade, Info};

use crate::catalogue;

/// Adds the strategies that `chain` lacks, each before the first that the catalogue counts harder.
pub fn with(chain: &Chain, added: &Chain) -> Chain {
    let rank = |info: &Info| {
        let is_last_resort = info.grade() == Some(Grade::Search);
        (is_last_resort, catalogue().position(info.id()))
    };
    let added = without(added, chain);
    let add = |chain: Chain, (index, new): (usize, &Info)| {
        let place = chain.infos().position(|own| rank(own) > rank(new));
        with_at(&chain, place.unwrap_or(usize::MAX), added.select([index]))
    };
    added.infos().enumerate().fold(chain.clone(), add)
}

/// Puts `part` at `index` or else last, and takes its strategies from wherever else they were.
pub fn with_at(chain: &Chain, index: usize, part: Chain) -> Chain {
    let rest = without(chain, &part);
    let index = index.min(rest.len());
    let (before, after) = (rest.select(0..index), rest.select(index..rest.len()));
    before.then(part).then(after)
}

/// Leaves out the `dropped` strategies.
pub fn without(chain: &Chain, dropped: &Chain) -> Chain {
    chain.filter(|info| dropped.position(info.id()).is_none())
}

/// Leaves out the strategies that have a higher tier, or none.
pub fn up_to(chain: &Chain, highest: Grade) -> Chain {
    chain.filter(|info| info.grade().is_some_and(|tier| tier <= highest))
}

/// Leaves out guessing.
pub fn logic(chain: &Chain) -> Chain {
    chain.filter(|info| info.grade() != Some(Grade::Search))
}
