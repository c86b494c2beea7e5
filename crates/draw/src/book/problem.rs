use pencilmark_core::{Grade, Puzzle, Solution, Symbols};

/// A puzzle of a [`Book`](super::Book), and what is printed with it.
#[derive(Clone, Debug)]
#[must_use]
pub struct Problem {
    pub(super) puzzle: Puzzle,
    pub(super) solution: Option<Solution>,
    pub(super) grade: Option<Grade>,
    pub(super) label: Option<String>,
    pub(super) symbols: Symbols,
    pub(super) had_fog: bool,
}

impl Problem {
    /// A puzzle with nothing but its number. Paper can't lift fog, so it is printed without.
    pub fn new(puzzle: Puzzle) -> Self {
        Self {
            had_fog: puzzle.fog().is_some(),
            puzzle: puzzle.without_fog(),
            solution: None,
            grade: None,
            label: None,
            symbols: Symbols::default(),
        }
    }

    /// Prints `solution` at the back of the book.
    ///
    /// # Panics
    /// If it is for a grid of another side.
    pub fn with_solution(mut self, solution: Solution) -> Self {
        assert_eq!(solution.size().side(), self.puzzle.size().side());
        self.solution = Some(solution);
        self
    }

    /// Prints `grade` above the grid.
    pub fn with_grade(mut self, grade: Grade) -> Self {
        self.grade = Some(grade);
        self
    }

    /// Prints `label` after the number, as far as there is room.
    pub fn with_label(mut self, label: impl Into<String>) -> Self {
        self.label = Some(label.into());
        self
    }

    /// Spells the digits with `symbols`.
    pub fn with_symbols(self, symbols: Symbols) -> Self {
        Self { symbols, ..self }
    }
}
