//! Several steps as one, which says only once what they say alike.

use super::{Explanation, Pattern};
use crate::{Cell, Effects, Fact, Literal, Position, Proof, Sentence, Step};

impl Step {
    /// Whether both steps begin with the same sentence, as those do that follow from one rule.
    pub fn opens_like(&self, other: &Self) -> bool {
        self.strategy == other.strategy && self.sentence().opening() == other.sentence().opening()
    }

    /// One step for `earlier` and then this one, which lead on from `start`.
    ///
    /// It has this step's strategy. Steps of other strategies only prepare it, and are left out of its pattern.
    #[must_use]
    pub fn after(self, earlier: &[Self], start: &Position) -> Self {
        if earlier.is_empty() {
            return self;
        }
        let steps = Vec::from_iter(earlier.iter().chain([&self]));
        let own = steps.iter().filter(|step| step.strategy == self.strategy);
        let explanation = Explanation {
            sentence: words(&steps, start),
            proof: proof(&steps, start),
            pattern: own.fold(Pattern::new(), |all, step| all.and(step.pattern())),
            ..self.explanation.clone()
        };
        let effects = (steps.iter()).fold(Effects::new(), |all, step| all.and(step.effects()));
        Self::new(self.strategy.clone(), effects, explanation)
    }

    /// The same step under the strategy of `other`, so that the two can be told as one.
    #[must_use]
    pub fn named_as(mut self, other: &Self) -> Self {
        self.strategy.clone_from(&other.strategy);
        self
    }

    /// One step with the conclusions of both, if they give the very same reason.
    fn merged(&self, other: &Self, start: &Position) -> Option<Self> {
        let effects = self.effects.clone().and(&other.effects);
        let [mut both, mut same] = [self.clone(), other.clone()];
        both.conclude(effects.clone());
        same.conclude(effects);
        (both.sentence() == same.sentence()).then(|| {
            both.explanation.pattern = self.pattern().clone().and(other.pattern());
            both.explanation.proof = proof(&[self, other], start);
            both
        })
    }
}

fn words(steps: &[&Step], start: &Position) -> Sentence {
    let mut parts: Vec<Step> = Vec::new();
    for &step in steps {
        let mut earlier = parts.iter().enumerate();
        match earlier.find_map(|(at, part)| Some((at, part.merged(step, start)?))) {
            Some((at, both)) => parts[at] = both,
            None => parts.push(step.clone()),
        }
    }
    let (mut position, mut said, mut last) = (start.clone(), Vec::new(), Vec::new());
    for part in parts {
        let part = part.told_at(&position);
        position.apply(part.effects());
        let own = part.sentence().sentences();
        let repeated = own.iter().zip(&last).take_while(|(own, last)| own == last);
        said.extend_from_slice(&own[repeated.count()..]);
        last = own;
    }
    Sentence::join(" ", said)
}

/// The facts of all, as they stand at `start`. What a later step has from an earlier one is a lemma.
fn proof(steps: &[&Step], start: &Position) -> Proof {
    let facts = steps.iter().flat_map(|step| step.proof().facts());
    let facts = Proof::from_iter(facts.map(|fact| as_at(start, fact)));
    let lemmas = steps.iter().flat_map(|step| {
        let placed = step.placements().iter();
        let placed = placed.map(|it| Literal::is_not(it.cell, it.digit));
        let gone = step.eliminations().iter();
        let gone = gone.map(|it| Literal::is(it.cell, it.digit));
        let own = step.proof().lemmas().iter().cloned();
        own.chain(placed.chain(gone).map(|denied| vec![denied]))
    });
    facts.with_lemmas(lemmas)
}

fn as_at(position: &Position, fact: &Fact) -> Fact {
    let mut fact = fact.clone();
    match &mut fact {
        Fact::Cell { cell, digits } => *digits = position.possible(*cell),
        Fact::House {
            house,
            digit,
            cells,
        } => {
            let all = position.rules().house(*house).unwrap_or_default();
            let is_place = |&cell: &Cell| position.possible(cell).contains(*digit);
            *cells = all.iter().copied().filter(is_place).collect();
        }
        _ => {}
    }
    fact
}
