//! Deductions under an assumption: what the levels above plain dynamic chains add.

use std::ops::ControlFlow;

use pencilmark_core::Halt;
use smallvec::SmallVec;

use super::branch::UsedLemma;
use super::chain::Lemma;
use super::links::{Id, Links};
use super::{Context, Family};
use crate::changes::Baseline;
use crate::deduction::Eliminations;
use crate::layout::{Candidate, Cells, Group, house_cells};
use crate::patterns::{Locked, Shape};
use crate::sheet::Worksheet;

/// The groups of patterns, tried in turn up to the first that yields something.
const PATTERNS: [&[Shape]; 4] = [
    &[Shape::Pointing, Shape::Claiming],
    &[Shape::HiddenSet(2)],
    &[Shape::NakedSet(2)],
    &[Shape::Fish(2)],
];

/// The work of scanning for one group of patterns.
const SCAN_COST: u64 = 25;

impl Family {
    pub(super) fn has_lemmas(self) -> bool {
        matches!(self, Self::Dynamic(1..) | Self::Nested(_))
    }

    pub(super) fn has_inner_chains(self) -> bool {
        matches!(self, Self::Dynamic(2..) | Self::Nested(_))
    }

    /// The chains that are tried after the patterns.
    fn inner_families(self) -> SmallVec<[Self; 2]> {
        match self {
            Self::Dynamic(2) => SmallVec::from_slice(&[Self::Simple]),
            Self::Dynamic(3) => SmallVec::from_slice(&[Self::Simple, Self::Multiple]),
            Self::Nested(level) => SmallVec::from_slice(&[Self::Dynamic(level)]),
            _ => SmallVec::new(),
        }
    }
}

/// A lemma, with the candidates that it is the first to eliminate, in the order of queueing.
pub(super) type Yield = (UsedLemma, SmallVec<[Id; 8]>);

/// The board as a branch has left it.
pub(super) struct Hypothesis<'a> {
    links: &'a Links<'a>,
    family: Family,
    context: Context<'a>,
    sheet: Worksheet,
    /// The board on which each group of patterns was last scanned.
    scanned: [Baseline; PATTERNS.len()],
}

impl<'a> Hypothesis<'a> {
    pub(super) fn new(links: &'a Links<'a>, family: Family, context: Context<'a>) -> Self {
        let sheet = links.sheet.clone();
        Self {
            links,
            family,
            context,
            // A pattern of the real position rests on nothing that the branch did, so it does not count.
            scanned: [Baseline::of(&sheet); PATTERNS.len()],
            sheet,
        }
    }

    pub(super) fn eliminate(&mut self, id: Id) {
        self.sheet.eliminate(self.links.candidate(id));
    }

    /// All instances of the first group that has any.
    pub(super) fn deduce(&mut self) -> Result<Vec<Yield>, Halt> {
        let mut harvest = Harvest {
            links: self.links,
            sheet: &self.sheet,
            eliminated: [0; 9],
            yields: Vec::new(),
        };
        for (shapes, scanned) in PATTERNS.into_iter().zip(&mut self.scanned) {
            self.context.meter.spend(SCAN_COST)?;
            let changes = scanned.changes(&self.sheet);
            *scanned = Baseline::of(&self.sheet);
            for shape in shapes {
                let _ = shape.scan(&self.sheet, changes, &mut |locked| {
                    harvest.add_pattern(locked);
                    ControlFlow::Continue(())
                });
            }
            if !harvest.yields.is_empty() {
                return Ok(harvest.yields);
            }
        }
        for family in self.family.inner_families() {
            for chain in self
                .context
                .memo
                .all_chains(&self.sheet, family, self.context)?
                .iter()
            {
                harvest.add(&chain.eliminations, chain.groups(), 0, || {
                    Lemma::Chain(chain.clone())
                });
            }
            if !harvest.yields.is_empty() {
                break;
            }
        }
        Ok(harvest.yields)
    }
}

/// The lemmas that one group yields.
struct Harvest<'a> {
    links: &'a Links<'a>,
    sheet: &'a Worksheet,
    /// Each digit's places that an earlier instance eliminates.
    eliminated: [Cells; 9],
    yields: Vec<Yield>,
}

impl Harvest<'_> {
    /// The members of `group` that the branch has turned off.
    fn lost(&self, group: Group) -> impl Iterator<Item = Candidate> + use<> {
        group.members(self.links.sheet.mask(group) & !self.sheet.mask(group))
    }

    fn add_pattern(&mut self, locked: Locked) {
        let irrelevant = match locked {
            Locked::Intersection { cover, .. } => house_cells(cover),
            _ => 0,
        };
        let eliminations = locked.eliminations(self.sheet);
        self.add(
            &eliminations,
            locked.bases().into_iter(),
            irrelevant,
            || Lemma::Pattern(locked),
        );
    }

    /// Takes an instance that rests on what `groups` have lost outside the `irrelevant` cells.
    fn add(
        &mut self,
        eliminations: &[Candidate],
        groups: impl Iterator<Item = Group>,
        irrelevant: Cells,
        lemma: impl FnOnce() -> Lemma,
    ) {
        let is_new =
            |candidate: &Candidate| self.eliminated[candidate.digit()] & 1 << candidate.cell() == 0;
        if !eliminations.iter().any(is_new) {
            return;
        }
        let links = self.links;
        let mut parents = SmallVec::new();
        for lost in groups.flat_map(|group| self.lost(group)) {
            if irrelevant & 1 << lost.cell() == 0 && !parents.contains(&links.id(lost)) {
                parents.push(links.id(lost));
            }
        }
        if parents.is_empty() {
            return;
        }
        let new: Eliminations = in_queue_order(eliminations)
            .into_iter()
            .filter(is_new)
            .collect();
        new.iter()
            .for_each(|gone| self.eliminated[gone.digit()] |= 1 << gone.cell());
        let lemma = UsedLemma {
            lemma: lemma(),
            parents,
        };
        self.yields
            .push((lemma, new.into_iter().map(|gone| links.id(gone)).collect()));
    }
}

/// The scale's order, which is that of a hash table of cells: by bucket, then by arrival.
fn in_queue_order(eliminations: &[Candidate]) -> Eliminations {
    let cells: Cells = eliminations
        .iter()
        .fold(0, |cells, gone| cells | 1 << gone.cell());
    let buckets = if cells.count_ones() > 12 { 32 } else { 16 };
    let arrival = |cell| eliminations.iter().position(|gone| gone.cell() == cell);
    let mut ordered = Eliminations::from_slice(eliminations);
    ordered
        .sort_unstable_by_key(|gone| (gone.cell() % buckets, arrival(gone.cell()), gone.digit()));
    ordered
}
