//! A generator that passes over the puzzles which somebody has already.

use std::collections::VecDeque;

use pencilmark_core::Budget;
use pencilmark_engine::equivalence::Dedupe;
use pencilmark_engine::generate::{Generated, Generator, Refusal, Request};

#[derive(Debug)]
pub(crate) struct Fresh {
    pub(crate) generator: Generator,
    /// What it takes to start again, until that has been done.
    restart: Option<(Request, u64, Budget)>,
    /// How many puzzles belong together, and are kept or passed over as one.
    group: usize,
    ready: VecDeque<Generated>,
}

impl Fresh {
    pub(crate) fn new(
        request: Request,
        seed: u64,
        group: usize,
        budget: &Budget,
    ) -> Result<Self, Refusal> {
        let portion = || budget.portion(u64::MAX);
        Ok(Self {
            generator: Generator::new(request.clone(), seed)?.with_budget(portion()),
            restart: Some((request, seed, portion())),
            group,
            ready: VecDeque::new(),
        })
    }

    /// The next puzzle that is not `known`, to which it is added.
    pub(crate) fn next(&mut self, known: Option<&mut Dedupe>) -> Option<Generated> {
        let Some(known) = known else {
            return self.generator.next();
        };
        while self.ready.is_empty() {
            let first = self.generator.next()?;
            let mut group = VecDeque::from([first]);
            group.extend(self.generator.by_ref().take(self.group - 1));
            if group.iter().all(|made| known.insert(made.puzzle())) {
                self.ready = group;
            } else if let Some((request, seed, budget)) = self.restart.take() {
                // The seed has been used before. To go on with it would make the whole archive again.
                let seed = seed ^ (known.count() as u64).reverse_bits();
                self.generator = Generator::new(request, seed).ok()?.with_budget(budget);
            }
        }
        self.ready.pop_front()
    }
}
