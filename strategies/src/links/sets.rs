//! Almost locked sets: `n` cells of one house with `n + 1` candidates between them.
//!
//! ```text
//! | 12  23  134 |    three cells, four digits
//! ```
//!
//! The cells hold different digits, so the set lacks exactly one of its candidates.
//! If it loses any one, it holds all of the others.

use std::rc::Rc;

use pencilmark_core::{CellSet, Digit, DigitSet, Flow, Grid, View};

/// An almost locked set.
#[derive(Debug)]
pub(crate) struct Als<S: CellSet> {
    pub(crate) cells: S,
    pub(crate) digits: DigitSet,
    pub(crate) size: usize,
    seen: S::PerDigit<S>,
}

impl<S: CellSet> Als<S> {
    fn new(grid: &Grid<'_, S>, subset: Subset<S>) -> Self {
        let Subset {
            cells,
            digits,
            size,
        } = subset;
        let mut seen = S::per_digit(S::EMPTY);
        for digit in digits {
            let places = grid.places(digit);
            seen[digit.index()] = grid.geometry().common_peers(cells & places) & places;
        }
        Self {
            cells,
            digits,
            size,
            seen,
        }
    }

    /// The cells that lose `digit` if the set holds it.
    pub(crate) fn seen(&self, digit: Digit) -> S {
        self.seen[digit.index()]
    }
}

/// The almost locked sets of a grid, smallest first.
#[derive(Debug)]
pub(crate) struct AlsIndex<S: CellSet> {
    pub(crate) sets: Vec<Als<S>>,
}

impl<S: CellSet> AlsIndex<S> {
    /// More than a classic grid can have. A grid with more gives up its largest sets.
    const MOST_SETS: usize = 1 << 14;

    /// The index of the grid as it stands, which strategies share.
    pub(crate) fn of(view: &View<'_, S>) -> Rc<Self> {
        view.cached(|| Self::up_to(view.grid(), largest_subset(view.grid())))
    }

    /// The sets of at most `largest` cells.
    pub(crate) fn up_to(grid: &Grid<'_, S>, largest: usize) -> Self {
        let geometry = grid.geometry();
        let mut found = Vec::with_capacity(128);
        let flow = geometry.houses().iter().try_for_each(|&house| {
            let open = geometry.cells(house) & grid.open();
            for_each_subset(grid, open, (largest, 1), &mut |subset| {
                // A set that lies in two houses belongs to the first.
                if subset.digits.len() == subset.size + 1
                    && geometry.houses_around(subset.cells).next() == Some(house)
                {
                    found.push(subset);
                }
                if found.len() > Self::MOST_SETS {
                    return Flow::Break(());
                }
                Flow::Continue(())
            })
        });
        if flow.is_break() {
            return Self::up_to(grid, largest - 1);
        }
        let mut sets = Vec::with_capacity(found.len());
        for size in 1..=largest {
            let of_size = found.iter().filter(|subset| subset.size == size);
            sets.extend(of_size.map(|&subset| Als::new(grid, subset)));
        }
        Self { sets }
    }

    pub(crate) fn larger_than(&self, size: usize) -> &[Als<S>] {
        &self.sets[self.sets.partition_point(|set| set.size <= size)..]
    }
}

/// Some cells of a house, and their candidates.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Subset<S> {
    pub(crate) cells: S,
    pub(crate) digits: DigitSet,
    pub(crate) size: usize,
}

/// Beyond 9×9 a house has too many subsets to try them all.
pub(crate) fn largest_subset<S: CellSet>(grid: &Grid<'_, S>) -> usize {
    match grid.size().side() {
        side @ ..=9 if grid.size().is_small() => side - 1,
        _ => 4,
    }
}

/// Visits each subset of `cells` that has at most `largest` cells and `largest + spare` digits.
pub(crate) fn for_each_subset<S: CellSet>(
    grid: &Grid<'_, S>,
    cells: S,
    (largest, spare): (usize, usize),
    visit: &mut impl FnMut(Subset<S>) -> Flow,
) -> Flow {
    fn grow<S: CellSet>(
        grid: &Grid<'_, S>,
        (base, mut rest): (Subset<S>, S),
        (largest, spare): (usize, usize),
        visit: &mut impl FnMut(Subset<S>) -> Flow,
    ) -> Flow {
        while let Some(cell) = rest.pop_first() {
            let digits = base.digits | grid.candidates(cell);
            if digits.len() > largest + spare {
                continue;
            }
            let (cells, size) = (base.cells.with(cell), base.size + 1);
            let subset = Subset {
                cells,
                digits,
                size,
            };
            visit(subset)?;
            if size < largest && !rest.is_empty() {
                grow(grid, (subset, rest), (largest, spare), visit)?;
            }
        }
        Flow::Continue(())
    }
    grow(grid, (Subset::default(), cells), (largest, spare), visit)
}
