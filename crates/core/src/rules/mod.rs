//! What a solution must obey: a board, and a list of clues.

mod board;
mod builder;
pub(crate) mod clue;
mod fog;
mod formula;
mod geometry;
mod keys;
pub(crate) mod kinds;
mod layout;
mod legend;
pub(crate) mod primitive;
mod spelling;
mod turn;

use std::collections::BTreeSet;
use std::fmt;
use std::sync::{Arc, LazyLock, OnceLock};

pub use board::{Board, Layer, Unknowns};
pub use builder::{RulesBuilder, RulesError};
pub use clue::Clue;
pub use formula::OwnRule;
pub use geometry::{Geometry, Intersection};
pub use keys::RuleKeys;
pub use turn::Turn;

use board::{Lines, Outline, Regions};
use clue::{Site, Surroundings};
use layout::Layout;
use primitive::{Demand, Primitive};

use crate::{Cell, DigitSet, House, Large, Size, Small};

/// A [`Board`] and the [`Clue`]s on it. Cloning is cheap.
///
/// ```
/// use pencilmark_core::{Rules, Size};
///
/// let rules = Rules::builder(Size::CLASSIC).clue("diagonal".parse()?).build()?;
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
    clues: Vec<Clue>,
    layout: Layout,
    small: OnceLock<Geometry<Small>>,
    large: OnceLock<Geometry<Large>>,
}

impl Compiled {
    fn new(board: Board, clues: Vec<Clue>, covered: Large) -> Result<Self, RulesError> {
        Ok(Self {
            layout: Layout::new(board, &clues, covered)?,
            clues,
            small: OnceLock::new(),
            large: OnceLock::new(),
        })
    }
}

const BOXES_FIT: &str = "a size always has room for its own boxes";

const NO_FOG: Large = <Large as crate::CellSet>::EMPTY;

static CLASSIC: LazyLock<Compiled> = LazyLock::new(|| {
    let board = Board::new(Outline::with_boxes(Size::CLASSIC), &[]);
    board
        .and_then(|board| Compiled::new(board, Vec::new(), NO_FOG))
        .expect(BOXES_FIT)
});

impl Rules {
    fn new(board: Board, clues: Vec<Clue>, covered: Large) -> Result<Self, RulesError> {
        let is_bare = clues.is_empty() && board.layers().is_empty();
        if is_bare && board.outline == Outline::with_boxes(Size::CLASSIC) {
            return Ok(Self::classic());
        }
        let compiled = Some(Arc::new(Compiled::new(board, clues, covered)?));
        Ok(Self { compiled })
    }
    /// Classic 9×9 Sudoku.
    pub const fn classic() -> Self {
        Self { compiled: None }
    }

    /// Rows, columns and boxes on a grid of any size, unless they have more cells than there are digits.
    pub fn plain(size: Size) -> Self {
        let mut bare = Self::builder(size);
        (bare.outline.lines, bare.outline.regions) = (Lines::None, Regions::None);
        let rules = Self::builder(size).build().or_else(|_| bare.build());
        rules.expect("a board with no groups needs no digits")
    }

    /// The board alone.
    #[must_use]
    pub fn without_clues(&self) -> Self {
        Self::new(self.board().clone(), Vec::new(), NO_FOG).expect("the board was built before")
    }

    /// Starts from the plain rules, to add regions or clues.
    pub fn builder(size: Size) -> RulesBuilder {
        RulesBuilder::new(size)
    }

    /// Starts from these rules, to add more.
    pub fn to_builder(&self) -> RulesBuilder {
        RulesBuilder {
            outline: self.board().outline.clone(),
            boxes: None,
            clues: self.clues().to_vec(),
        }
    }

    #[inline]
    fn compiled(&self) -> &Compiled {
        self.compiled.as_deref().unwrap_or_else(|| &CLASSIC)
    }

    /// The size of the grid.
    #[inline]
    pub fn size(&self) -> Size {
        let compiled = self.compiled.as_ref();
        *compiled.map_or(&Size::CLASSIC, |own| {
            own.layout.surroundings.board.size_ref()
        })
    }

    /// What `cell` may hold, before any rule is considered.
    #[inline]
    pub fn digits_of(&self, cell: Cell) -> DigitSet {
        match self.compiled {
            None => Size::CLASSIC.digits(),
            Some(_) => self.board().digits_of(cell),
        }
    }

    /// Whether this is 9×9 with rows, columns, 3×3 boxes and nothing else.
    #[inline]
    pub fn is_classic(&self) -> bool {
        self.compiled.is_none()
    }

    /// Whether there are only rows, columns and boxes, on a square board of any size.
    pub fn is_plain(&self) -> bool {
        let board = self.board();
        let is_bare = || board.outline.regions == Regions::Boxes && self.clues().is_empty();
        self.is_classic() || (is_bare() && board.is_square())
    }

    /// The grid, with its rows, columns and regions.
    pub fn board(&self) -> &Board {
        &self.compiled().layout.surroundings.board
    }

    /// Every clue, in the order of their [keys](RuleKeys): variants, cages, and then the rest.
    pub fn clues(&self) -> &[Clue] {
        &self.compiled().clues
    }

    /// Whether there is a clue of the kind with this id.
    pub fn has(&self, kind: &str) -> bool {
        self.clues().iter().any(|clue| clue.kind() == kind)
    }

    /// Every clue in its place, where it has a name, a definition and shapes.
    pub fn sites(&self) -> impl Iterator<Item = Site<'_>> + Clone {
        Site::all(self.clues(), &self.compiled().layout.surroundings)
    }

    /// The clue at `index`, in its place.
    pub fn site(&self, index: usize) -> Option<Site<'_>> {
        let clue = self.clues().get(index)?;
        Some(Site::new(index, clue, &self.compiled().layout.surroundings))
    }

    /// What `look` finds of each of `clues`, as it would stand on this board among the others.
    /// Unlike building, this costs next to nothing, and a clue may have a [problem](Site::problem).
    ///
    /// # Errors
    /// If a clue lacks the cells or numbers that its kind takes.
    pub fn preview<T>(
        &self,
        clues: &[Clue],
        look: impl FnMut(Site<'_>) -> T,
    ) -> Result<Vec<T>, RulesError> {
        let board = Board::new(self.board().outline.clone(), clues)?;
        let completed = clues.iter().map(|clue| clue.clone().completed(&board));
        let clues: Vec<Clue> = completed.collect::<Result<_, _>>()?;
        let surroundings = Surroundings::new(board, &clues, NO_FOG);
        Ok(Site::all(&clues, &surroundings).map(look).collect())
    }

    /// What the clues mean, clue by clue.
    pub fn primitives(&self) -> &[Primitive] {
        &self.compiled().layout.primitives
    }

    /// Whether any relabelling of the digits turns a solution into another.
    pub fn treats_digits_alike(&self) -> bool {
        self.primitives().iter().all(Primitive::only_differs)
    }

    /// Every house with its cells: rows, then columns, then the rest.
    pub fn houses(&self) -> impl Iterator<Item = (House, &[Cell])> + Clone {
        let houses = self.compiled().layout.houses.iter();
        houses.map(|(house, cells)| (*house, cells.as_slice()))
    }

    /// The cells of `house` in reading order, if these rules have it and it holds every digit.
    pub fn house(&self, house: House) -> Option<&[Cell]> {
        let found = self.houses().find(|&(own, _)| own == house);
        found.map(|(_, cells)| cells)
    }

    /// Every house, and the rows, columns and regions that are too short to be one.
    pub fn named_groups(&self) -> impl Iterator<Item = (House, &[Cell])> + Clone {
        self.houses().chain(self.board().short_groups())
    }

    /// Every group of cells that differ and are no house, whether the board or a clue says so.
    pub fn differing(&self) -> impl Iterator<Item = &[Cell]> + Clone {
        let short = self.board().short_groups().map(|(_, cells)| cells);
        short.chain(self.distinct_groups().map(Primitive::cells))
    }

    /// The clues' groups of cells that differ and are no house, such as a cage, or the ends of a knight's move.
    pub fn distinct_groups(&self) -> impl Iterator<Item = &Primitive> + Clone {
        let primitives = self.primitives().iter();
        primitives.filter(|primitive| matches!(primitive.demand(), Demand::Differ))
    }

    /// Whether two different cells may not hold the same digit.
    pub fn are_peers(&self, a: Cell, b: Cell) -> bool {
        use crate::CellSet;
        self.large_geometry().peers(a).contains(b)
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
        let sorted = |rules: &Self| BTreeSet::from_iter(rules.clues().iter().cloned());
        let is_alike =
            || self.board().outline == other.board().outline && sorted(self) == sorted(other);
        match (&self.compiled, &other.compiled) {
            (Some(own), Some(others)) => Arc::ptr_eq(own, others) || is_alike(),
            (own, others) => own.is_none() && others.is_none(),
        }
    }
}

impl Eq for Rules {}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (board, clues) = (&self.board().outline, self.clues());
        f.debug_tuple("Rules").field(board).field(&clues).finish()
    }
}
