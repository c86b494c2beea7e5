use crate::{Budget, Candidate, Cell, Digit, DigitSet, Effects, Explanation, Flow, Step};

type Explain<'a> = dyn FnOnce(&Effects) -> Explanation + 'a;

/// What the sink has taken from one scan. The driver keeps it, so that scans allocate nothing.
#[derive(Debug)]
pub(super) struct Findings {
    pub(super) wants_all: bool,
    pub(super) wants_steps: bool,
    /// Every conclusion, once.
    pub(super) effects: Effects,
    pub(super) steps: Vec<Step>,
    /// How many offers were taken.
    pub(super) count: u64,
    pub(super) guesses: u64,
    /// When a step is retraced: what it ruled out. Only the finding that does the most of that is kept.
    pub(super) sought: Vec<Candidate>,
    /// How many of those the best finding so far rules out.
    matched: usize,
    /// `effects` again, by cell.
    placed: Vec<DigitSet>,
    eliminated: Vec<DigitSet>,
}

impl Findings {
    pub(super) fn new(slots: usize, wants_all: bool, wants_steps: bool) -> Self {
        Self {
            wants_all,
            wants_steps,
            effects: Effects::new(),
            steps: Vec::new(),
            count: 0,
            guesses: 0,
            sought: Vec::new(),
            matched: 0,
            placed: vec![DigitSet::EMPTY; slots],
            eliminated: vec![DigitSet::EMPTY; slots],
        }
    }

    /// Makes ready for the next scan. The steps stay.
    #[inline]
    pub(super) fn reset(&mut self) {
        if self.count == 0 {
            return;
        }
        for placed in self.effects.placements.drain(..) {
            self.placed[placed.cell.index()] = DigitSet::EMPTY;
        }
        for gone in self.effects.eliminations.drain(..) {
            self.eliminated[gone.cell.index()] = DigitSet::EMPTY;
        }
        self.count = 0;
    }

    /// Makes way for `effects`, if they rule out more of what is sought than any finding before.
    fn is_closer(&mut self, effects: &Effects) -> bool {
        let matched = self.sought.iter().filter(|&&it| effects.rules_out(it));
        let matched = matched.count();
        if matched <= self.matched {
            return false;
        }
        self.matched = matched;
        self.reset();
        self.steps.clear();
        true
    }

    /// Returns whether any of `effects` was new.
    #[inline]
    fn merge(&mut self, effects: &Effects) -> bool {
        let mut is_new = false;
        for &placed in effects.placements() {
            if insert(&mut self.placed, placed) {
                self.effects.placements.push(placed);
                is_new = true;
            }
        }
        for &gone in effects.eliminations() {
            if insert(&mut self.eliminated, gone) {
                self.effects.eliminations.push(gone);
                is_new = true;
            }
        }
        is_new
    }
}

#[inline]
fn insert(table: &mut [DigitSet], candidate: Candidate) -> bool {
    let digits = &mut table[candidate.cell.index()];
    let is_new = !digits.contains(candidate.digit);
    digits.insert(candidate.digit);
    is_new
}

/// Where a strategy offers its findings and reports its work.
///
/// The sink takes either the first finding or all of them, with or without their
/// explanations. A strategy that simply offers, simplest first, serves every case.
#[derive(Debug)]
pub struct Sink<'a> {
    strategy: &'static str,
    candidates: &'a [DigitSet],
    findings: &'a mut Findings,
    budget: &'a Budget,
    /// Work left to this scan, after which the driver moves on to the next strategy.
    allowance: u64,
    unreported: u64,
}

impl<'a> Sink<'a> {
    /// The budget is shared between threads, so work reaches it in batches.
    const BATCH: u64 = 1 << 12;

    pub(super) fn new(
        strategy: &'static str,
        candidates: &'a [DigitSet],
        findings: &'a mut Findings,
        budget: &'a Budget,
        allowance: u64,
    ) -> Self {
        Self {
            strategy,
            candidates,
            findings,
            budget,
            allowance,
            unreported: 0,
        }
    }

    /// Offers a finding, and says whether to look for more.
    ///
    /// Effects on candidates that are gone already are dropped, and so is a finding with
    /// no new conclusion. `explain` gets the effects that remain, and is called only if a [`Step`] is wanted.
    #[inline]
    pub fn offer(
        &mut self,
        mut effects: Effects,
        explain: impl FnOnce(&Effects) -> Explanation,
    ) -> Flow {
        if effects.is_empty() || !self.take(&mut effects) {
            return self.flow();
        }
        if self.findings.wants_steps {
            self.record(effects, Box::new(explain));
        }
        self.flow()
    }

    /// Boxing keeps the making of words out of the strategies' loops.
    #[cold]
    fn record(&mut self, mut effects: Effects, explain: Box<Explain<'_>>) {
        effects.tidy();
        let explanation = explain(&effects);
        let step = Step::new(self.strategy, effects, explanation);
        self.findings.steps.push(step);
    }

    fn take(&mut self, effects: &mut Effects) -> bool {
        if self.flow().is_break() {
            return false;
        }
        let is_live = |candidate: &mut Candidate| {
            let digits = self.candidates.get(candidate.cell.index());
            digits.is_some_and(|digits| digits.contains(candidate.digit))
        };
        effects.placements.retain(is_live);
        effects.eliminations.retain(is_live);
        if !self.findings.sought.is_empty() && !self.findings.is_closer(effects) {
            return false;
        }
        let is_new = self.findings.merge(effects);
        self.findings.count += u64::from(is_new);
        is_new
    }

    #[inline]
    fn flow(&self) -> Flow {
        let found = &self.findings;
        if found.wants_all || found.count == 0 || found.matched < found.sought.len() {
            Flow::Continue(())
        } else {
            Flow::Break(())
        }
    }

    /// Whether every finding is wanted, rather than the simplest one.
    #[inline]
    pub fn wants_all(&self) -> bool {
        self.findings.wants_all
    }

    /// Whether the findings are for a reader. If not, only the conclusions count, in any order.
    #[inline]
    pub fn wants_explanations(&self) -> bool {
        self.findings.wants_steps || !self.findings.sought.is_empty()
    }

    /// Whether this scan has offered to eliminate the candidate already, so that another way to do it is of no use.
    #[inline]
    pub fn has_eliminated(&self, cell: Cell, digit: Digit) -> bool {
        self.findings.eliminated[cell.index()].contains(digit) && self.findings.sought.is_empty()
    }

    /// Counts `units` of work, each roughly ten nanoseconds, and says whether to go on.
    #[inline]
    pub fn spend(&mut self, units: u64) -> Flow {
        self.unreported += units;
        if self.unreported < Self::BATCH {
            return Flow::Continue(());
        }
        self.allowance = self.allowance.saturating_sub(self.unreported);
        let within_budget = self.budget.spend(self.unreported).is_ok();
        if within_budget && self.allowance > 0 {
            self.unreported = 0;
            Flow::Continue(())
        } else {
            // Stays at the threshold, so that every later call breaks too.
            self.unreported = Self::BATCH;
            Flow::Break(())
        }
    }

    /// The budget itself, for a search that runs on other threads or in another crate.
    #[inline]
    pub fn budget(&self) -> &'a Budget {
        self.budget
    }

    /// Reports the guesses that a search made.
    pub fn count_guesses(&mut self, guesses: u64) {
        self.findings.guesses += guesses;
    }

    /// Whether the scan ran out of its allowance.
    pub(super) fn is_spent(&self) -> bool {
        self.allowance == 0
    }

    /// The work that the budget has not heard of yet.
    pub(super) fn unreported(&self) -> u64 {
        self.unreported
    }
}
