use std::collections::BTreeMap;
use std::sync::Arc;

use super::clue::{Site, Surroundings};
use super::{Cage, Clue, Compiled, Layout, Rule, Rules, Variant};
use crate::{Cell, HouseKind, Size};

/// Enough for a mark on every edge and in every cell of the largest grid.
const MOST_CLUES: usize = 2500;

/// Rules that do not fit together, or do not fit the grid.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct RulesError {
    message: String,
}

impl RulesError {
    /// An error that names the part at fault and says what is wrong with it.
    pub fn new(message: impl Into<String>) -> Self {
        Self {
            message: message.into(),
        }
    }
}

/// Collects the parts of [`Rules`].
#[derive(Clone, Debug)]
#[must_use]
pub struct RulesBuilder {
    pub(super) size: Size,
    pub(super) variants: Vec<Variant>,
    pub(super) regions: Option<String>,
    pub(super) clues: Vec<Clue>,
    pub(super) custom: Vec<Arc<dyn Rule>>,
}

impl RulesBuilder {
    pub(super) fn new(size: Size) -> Self {
        Self {
            size,
            variants: Vec::new(),
            regions: None,
            clues: Vec::new(),
            custom: Vec::new(),
        }
    }

    /// Adds a built-in variant.
    pub fn variant(self, variant: Variant) -> Self {
        self.variants([variant])
    }

    /// Adds several built-in variants.
    pub fn variants(mut self, variants: impl IntoIterator<Item = Variant>) -> Self {
        self.variants.extend(variants);
        self.variants.sort();
        self.variants.dedup();
        self
    }

    /// Replaces the boxes with jigsaw regions: one letter for each cell, in reading order.
    pub fn regions(mut self, letters: &str) -> Self {
        self.regions = Some(letters.split_whitespace().collect());
        self
    }

    /// Adds killer cages.
    pub fn cages(self, cages: impl IntoIterator<Item = Cage>) -> Self {
        self.clues(cages.into_iter().map(Clue::from))
    }

    /// Adds a clue, such as a thermo or a dot.
    pub fn clue(self, clue: Clue) -> Self {
        self.clues([clue])
    }

    /// Adds several clues.
    pub fn clues(mut self, clues: impl IntoIterator<Item = Clue>) -> Self {
        self.clues.extend(clues);
        self
    }

    /// Keeps only the clues, cages included, that `keeps` accepts. It is given each with its place.
    pub fn retain_clues(mut self, mut keeps: impl FnMut(usize, &Clue) -> bool) -> Self {
        let mut places = 0..;
        self.clues
            .retain(|clue| places.next().is_some_and(|place| keeps(place, clue)));
        self
    }

    /// Adds a rule of your own.
    pub fn rule(mut self, rule: impl Rule + 'static) -> Self {
        self.custom.push(Arc::new(rule));
        self
    }

    /// Checks the parts and puts them together.
    ///
    /// # Errors
    /// Names the region, clue or rule that does not fit.
    pub fn build(mut self) -> Result<Rules, RulesError> {
        if self.is_plain() {
            return Ok(Rules::plain(self.size));
        }
        let mut layout = Layout::with_lines(self.size);
        match &self.regions {
            Some(letters) => add_regions(&mut layout, letters)?,
            None if self.variants.contains(&Variant::Latin) => {}
            None => layout.add_boxes(),
        }
        for variant in &self.variants {
            variant.lay_out(&mut layout)?;
        }
        for rule in &self.custom {
            rule.lay_out(&mut layout)?;
        }
        self.complete_clues()?;
        let cages = Cage::gather(&mut self.clues);
        let surroundings = Surroundings::new(self.size, layout.regions(), &self.clues);
        layout.add_clues(Site::all(&self.clues, &surroundings))?;
        Cage::require_grid_total(&cages, self.size)?;
        let compiled = Compiled::new(self, layout, cages, surroundings);
        Ok(Rules {
            compiled: Some(Arc::new(compiled)),
        })
    }

    fn complete_clues(&mut self) -> Result<(), RulesError> {
        let count = self.clues.len();
        if count > MOST_CLUES {
            return Err(RulesError::new(format!(
                "there are {count} constraints, and the limit is {MOST_CLUES}"
            )));
        }
        let completed = self.clues.drain(..).map(|clue| clue.completed(self.size));
        self.clues = completed.collect::<Result<_, _>>()?;
        Ok(())
    }

    pub(super) fn is_plain(&self) -> bool {
        self.variants.is_empty()
            && self.regions.is_none()
            && self.clues.is_empty()
            && self.custom.is_empty()
    }
}

fn add_regions(layout: &mut Layout, letters: &str) -> Result<(), RulesError> {
    let size = layout.size();
    let (count, needed) = (letters.chars().count(), size.cell_count());
    if count != needed {
        return Err(RulesError::new(format!(
            "the regions have {count} letters, but a {size} grid has {needed} cells"
        )));
    }
    let mut regions = BTreeMap::<char, Vec<Cell>>::new();
    for (letter, cell) in letters.chars().zip(size.cells()) {
        regions.entry(letter).or_default().push(cell);
    }
    let side = size.side();
    let uneven: Vec<String> = regions
        .iter()
        .filter(|(_, cells)| cells.len() != side)
        .map(|(letter, cells)| format!("region {letter:?} has {}", cells.len()))
        .collect();
    if !uneven.is_empty() {
        let uneven = uneven.join(", ");
        return Err(RulesError::new(format!(
            "each region needs {side} cells, but {uneven}"
        )));
    }
    let mut regions = regions.into_values();
    regions.try_for_each(|cells| layout.add_house_of(HouseKind::Region, cells))
}
