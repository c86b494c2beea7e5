//! What a solution must obey: houses, conflicts, clues and other crates' constraints.

mod builder;
mod cage;
pub(crate) mod clue;
mod geometry;
mod keys;
pub(crate) mod kinds;
mod layout;
mod legend;
pub(crate) mod primitive;
mod spelling;
mod turn;
mod variant;

use std::fmt;
use std::sync::{Arc, LazyLock, OnceLock};

pub use builder::{RulesBuilder, RulesError};
pub use cage::Cage;
pub use clue::Clue;
pub use geometry::{Geometry, Intersection};
pub use keys::RuleKeys;
pub use layout::{Constraint, Layout, Rule};
pub use turn::Turn;
pub use variant::Variant;

use clue::{Kind, Site, Surroundings};
use primitive::{Demand, Primitive};

use crate::{Cell, House, Large, Size, Small};

/// A grid's size and every rule on it. Cloning is cheap.
///
/// ```
/// use pencilmark_core::{Rules, Size, Variant};
///
/// let rules = Rules::builder(Size::CLASSIC).variant(Variant::Diagonal).build()?;
/// assert_eq!(rules.houses().count(), 29);
/// # Ok::<(), pencilmark_core::RulesError>(())
/// ```
#[derive(Clone, Default, serde::Serialize, serde::Deserialize)]
#[serde(try_from = "RuleKeys", into = "RuleKeys")]
pub struct Rules {
    /// `None` is classic 9×9, so that threads reading millions of puzzles share no counter.
    compiled: Option<Arc<Compiled>>,
}

struct Compiled {
    source: RulesBuilder,
    layout: Layout,
    cages: Vec<Cage>,
    surroundings: Surroundings,
    small: OnceLock<Geometry<Small>>,
    large: OnceLock<Geometry<Large>>,
}

impl Compiled {
    fn new(
        source: RulesBuilder,
        layout: Layout,
        cages: Vec<Cage>,
        surroundings: Surroundings,
    ) -> Self {
        Self {
            source,
            layout,
            cages,
            surroundings,
            small: OnceLock::new(),
            large: OnceLock::new(),
        }
    }

    fn plain(size: Size) -> Self {
        let mut layout = Layout::with_lines(size);
        layout.add_boxes();
        let surroundings = Surroundings::new(size, layout.regions(), &[]);
        Self::new(RulesBuilder::new(size), layout, Vec::new(), surroundings)
    }
}

static CLASSIC: LazyLock<Compiled> = LazyLock::new(|| Compiled::plain(Size::CLASSIC));

impl Rules {
    /// Classic 9×9 Sudoku.
    pub const fn classic() -> Self {
        Self { compiled: None }
    }

    /// Rows, columns and boxes on a grid of any size.
    pub fn plain(size: Size) -> Self {
        Self {
            compiled: (size != Size::CLASSIC).then(|| Arc::new(Compiled::plain(size))),
        }
    }

    /// Starts from the plain rules, to add variants, regions, clues or rules of your own.
    pub fn builder(size: Size) -> RulesBuilder {
        RulesBuilder::new(size)
    }

    /// Starts from these rules, to add more.
    pub fn to_builder(&self) -> RulesBuilder {
        self.compiled().source.clone()
    }

    #[inline]
    fn compiled(&self) -> &Compiled {
        self.compiled.as_deref().unwrap_or_else(|| &CLASSIC)
    }

    /// The size of the grid.
    #[inline]
    pub fn size(&self) -> Size {
        let compiled = self.compiled.as_ref();
        compiled.map_or(Size::CLASSIC, |compiled| compiled.layout.size())
    }

    /// Whether this is 9×9 with rows, columns, 3×3 boxes and nothing else.
    #[inline]
    pub fn is_classic(&self) -> bool {
        self.compiled.is_none()
    }

    /// Whether there are only rows, columns and boxes, at any size.
    pub fn is_plain(&self) -> bool {
        self.compiled().source.is_plain()
    }

    /// The built-in variants in force.
    pub fn variants(&self) -> &[Variant] {
        &self.compiled().source.variants
    }

    /// The jigsaw regions, as one letter for each cell in reading order.
    pub fn regions(&self) -> Option<&str> {
        self.compiled().source.regions.as_deref()
    }

    /// The killer cages that have a sum and overlap no earlier one. They are also the first [clues](Self::clues).
    pub fn cages(&self) -> &[Cage] {
        &self.compiled().cages
    }

    /// Every clue, cages included.
    pub fn clues(&self) -> &[Clue] {
        &self.compiled().source.clues
    }

    /// Every clue in its place, where it has a name, a definition and shapes.
    pub fn sites(&self) -> impl Iterator<Item = Site<'_>> + Clone {
        Site::all(self.clues(), &self.compiled().surroundings)
    }

    /// The clue at `index`, in its place.
    pub fn site(&self, index: usize) -> Option<Site<'_>> {
        let clue = self.clues().get(index)?;
        Some(Site::new(index, clue, &self.compiled().surroundings))
    }

    /// What the clues mean, clue by clue.
    pub fn primitives(&self) -> &[Primitive] {
        &self.compiled().layout.primitives
    }

    /// The version of a stored file that holds these rules. It is 2 if they need the key
    /// `constraints`, which a reader of version 1 would skip, and so solve another puzzle.
    pub fn file_version(&self) -> u32 {
        1 + u32::from(self.has_modern_clues())
    }

    /// Whether there is any clue besides the plain killer [cages](Self::cages).
    pub fn has_modern_clues(&self) -> bool {
        self.clues().len() > self.cages().len()
    }

    /// Whether any relabelling of the digits turns a solution into another.
    pub fn treats_digits_alike(&self) -> bool {
        let only_differs = |primitive: &Primitive| matches!(primitive.demand(), Demand::Differ);
        self.constraints().is_empty() && self.primitives().iter().all(only_differs)
    }

    /// The constraints that other crates' rules added.
    pub fn constraints(&self) -> &[Arc<dyn Constraint>] {
        &self.compiled().layout.constraints
    }

    /// Every house with its cells: rows, then columns, then the rest.
    pub fn houses(&self) -> impl Iterator<Item = (House, &[Cell])> + Clone {
        let houses = self.compiled().layout.houses.iter();
        houses.map(|(house, cells)| (*house, cells.as_slice()))
    }

    /// The cells of `house` in reading order, if these rules have it.
    pub fn house(&self, house: House) -> Option<&[Cell]> {
        let found = self.houses().find(|&(own, _)| own == house);
        found.map(|(_, cells)| cells)
    }

    /// Pairs of cells that must differ for a reason other than a house or a clue, such as a knight's move.
    pub fn conflicts(&self) -> &[(Cell, Cell)] {
        &self.compiled().layout.conflicts
    }

    /// The groups of cells that a clue makes differ, such as a cage or a thermo.
    pub fn distinct_groups(&self) -> impl Iterator<Item = &Primitive> + Clone {
        let primitives = self.primitives().iter();
        primitives.filter(|primitive| matches!(primitive.demand(), Demand::Differ))
    }

    /// Whether two different cells may not hold the same digit.
    pub fn are_peers(&self, a: Cell, b: Cell) -> bool {
        self.peers(a).any(|peer| peer == b)
    }

    /// The cells that may not hold the same digit as `cell`. There are none off the grid.
    pub fn peers(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        use crate::CellSet;
        self.large_geometry().peers(cell).iter()
    }

    /// The tables for grids up to 9×9.
    pub(crate) fn small_geometry(&self) -> &Geometry<Small> {
        self.compiled().small.get_or_init(|| Geometry::new(self))
    }

    pub(crate) fn large_geometry(&self) -> &Geometry<Large> {
        self.compiled().large.get_or_init(|| Geometry::new(self))
    }
}

/// The order of the clues makes no difference.
impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        let parts = |rules: &Self| {
            let mut keys = RuleKeys::from(rules);
            keys.cages.clear();
            keys.constraints = rules.clues().to_vec();
            keys.constraints.sort();
            // `Debug` is all that a `Rule` shows of its data.
            (keys, format!("{:?}", rules.compiled().source.custom))
        };
        match (&self.compiled, &other.compiled) {
            (Some(own), Some(others)) => Arc::ptr_eq(own, others) || parts(self) == parts(other),
            (own, others) => own.is_none() && others.is_none(),
        }
    }
}

impl Eq for Rules {}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Rules")
            .field(&self.compiled().source)
            .finish()
    }
}
