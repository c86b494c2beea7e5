use std::any::Any;
use std::cell::RefCell;
use std::rc::Rc;

use crate::{Candidate, CellSet, Geometry, Grid, Position, Puzzle, Small, Solution, Step};

/// What a strategy sees: the grid, the puzzle behind it, and what other strategies have worked out about it.
#[derive(Debug)]
pub struct View<'g, S: CellSet> {
    pub(super) grid: Grid<'g, S>,
    puzzle: &'g Puzzle,
    solution: Option<&'g Solution>,
    suspects: Option<&'g [Candidate]>,
    pub(super) retraced: Option<&'g Step>,
    cache: Cache,
    lasting: Cache,
}

impl<'g, S: CellSet> View<'g, S> {
    pub(super) fn new(
        grid: Grid<'g, S>,
        puzzle: &'g Puzzle,
        solution: Option<&'g Solution>,
        suspects: Option<&'g [Candidate]>,
    ) -> Self {
        Self {
            grid,
            puzzle,
            solution,
            suspects,
            retraced: None,
            cache: Cache::default(),
            lasting: Cache::default(),
        }
    }

    /// The candidates as they stand.
    #[inline]
    pub fn grid(&self) -> &Grid<'g, S> {
        &self.grid
    }

    /// The houses and peers.
    #[inline]
    pub fn geometry(&self) -> &'g Geometry<S> {
        self.grid.geometry()
    }

    /// The givens and the rules.
    #[inline]
    pub fn puzzle(&self) -> &'g Puzzle {
        self.puzzle
    }

    /// A copy of the puzzle and its candidates, for code that is not generic over the capacity.
    pub fn position(&self) -> Position {
        self.grid.to_position(self.puzzle.clone())
    }

    /// The puzzle's one solution, if the caller knows it.
    ///
    /// It is for skipping searches that can't succeed. It is never a reason: the proof must stand without it.
    #[inline]
    pub fn solution(&self) -> Option<&'g Solution> {
        self.solution
    }

    /// The only candidates that the caller wants refuted, if it has [named any](crate::Driver::suspecting).
    ///
    /// A search that tries candidates one at a time may skip the others.
    #[inline]
    pub fn suspects(&self) -> Option<&'g [Candidate]> {
        self.suspects
    }

    /// The step that the caller is [retracing](crate::Driver::retrace), if any.
    ///
    /// A strategy may then look only at the clues that it cites.
    #[inline]
    pub fn retraced(&self) -> Option<&'g Step> {
        self.retraced
    }

    /// The same view with its capacity known, if the puzzle is classic 9×9.
    #[inline]
    pub fn classic(&self) -> Option<&View<'g, Small>> {
        S::as_small(self).filter(|_| self.puzzle.rules().is_classic())
    }

    /// Shared machinery, such as a link graph: built by the first strategy that
    /// asks for its type, and kept until the grid changes.
    pub fn cached<T: Any>(&self, build: impl FnOnce() -> T) -> Rc<T> {
        self.cache.get_or_build(build)
    }

    /// Like [`cached`](Self::cached), but kept for the whole solve, during which candidates only ever go.
    pub fn lasting<T: Any>(&self, build: impl FnOnce() -> T) -> Rc<T> {
        self.lasting.get_or_build(build)
    }

    pub(super) fn forget(&mut self) {
        self.cache.0.get_mut().clear();
    }
}

/// At most one value of each type.
#[derive(Debug, Default)]
struct Cache(RefCell<Vec<Rc<dyn Any>>>);

impl Cache {
    fn get_or_build<T: Any>(&self, build: impl FnOnce() -> T) -> Rc<T> {
        let known = self.0.borrow().iter().find(|own| own.is::<T>()).cloned();
        if let Some(Ok(known)) = known.map(Rc::downcast) {
            return known;
        }
        let built = Rc::new(build());
        self.0.borrow_mut().push(built.clone());
        built
    }
}
