//! The strategies that must be enough for a puzzle, and those of which it must need one.

use pencilmark_core::{Chain, Grade, Info, Run};

use super::Request;

#[derive(Debug)]
pub(super) struct Ladder {
    pub(super) chain: Chain,
    /// The places in `chain` of the strategies that make a puzzle hard enough. With none, any is.
    rungs: Vec<usize>,
}

impl Ladder {
    /// `chain` up to the strategy that is required, or else to the end of `grade`, or else whole.
    ///
    /// A variant's difficulty should come from its rule, and not from a fish on top. So where
    /// the tier has strategies for variants, only they count, and the chain ends with the last.
    pub(super) fn new(request: &Request, chain: &Chain, grade: Option<Grade>) -> Self {
        let is_wanted = |info: &Info| match &request.hardest {
            Some(id) => info.id() == id,
            None => grade.is_none_or(|grade| info.grade() == Some(grade)),
        };
        let whole = request.usable(chain);
        let from_first = whole.infos().enumerate().skip_while(|it| !is_wanted(it.1));
        let mut rungs = Vec::from_iter(from_first.take_while(|it| is_wanted(it.1)));
        let takes_any = rungs.first().is_none_or(|it| it.0 == 0);
        if request.turns_on_its_rule() && rungs.iter().any(|it| it.1.needs_variant()) {
            rungs.retain(|it| it.1.needs_variant());
        }
        let end = rungs.last().map_or(whole.len(), |it| it.0 + 1);
        Self {
            chain: whole.select(0..end),
            rungs: rungs.iter().map(|it| it.0).filter(|_| !takes_any).collect(),
        }
    }

    /// The place of the first strategy that makes a puzzle hard enough.
    pub(super) fn foot(&self) -> usize {
        self.rungs.first().copied().unwrap_or_default()
    }

    /// Whether `run`, which the chain or a start of it made, was hard enough.
    pub(super) fn is_climbed_by(&self, run: &Run) -> bool {
        let is_used = |&rung: &usize| run.uses().get(rung).is_some_and(|&uses| uses > 0);
        self.rungs.is_empty() || self.rungs.iter().any(is_used)
    }

    /// The highest tier of the chain.
    pub(super) fn grade(&self) -> Grade {
        let tiers = self.chain.infos().filter_map(Info::grade);
        tiers.max().unwrap_or(Grade::Hard)
    }
}
