use std::ops::RangeInclusive;

use pencilmark_core::{Cell, Chain, Grade, Info, Rating, Rules};

use super::{Genre, design};
use crate::{Symmetry, chains, strategies};

/// What to generate. Every target that is set must hold.
///
/// With none, puzzles are classic 9×9 and minimal. Under other rules they are at most hard.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Request {
    pub(crate) rules: Rules,
    /// Whether the rules were set, and so their size too.
    is_sized: bool,
    /// In the order of drawing.
    pub(super) genres: Vec<Genre>,
    pub(super) grade: Option<Grade>,
    pub(super) hardest: Option<String>,
    pub(super) se: Option<RangeInclusive<Rating>>,
    pub(super) minutes: Option<RangeInclusive<f64>>,
    pub(super) strategies: Option<Chain>,
    pub(super) clues: Option<RangeInclusive<usize>>,
    pub(super) pattern: Option<Vec<Cell>>,
    pub(super) symmetry: Symmetry,
    pub(super) is_minimal: bool,
    pub(super) is_family: bool,
    pub(super) avoids_uniqueness: bool,
}

impl Request {
    /// A request with no targets.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the size and the rules.
    pub fn rules(mut self, rules: Rules) -> Self {
        (self.rules, self.is_sized) = (rules, true);
        self
    }

    /// Asks for puzzles of these genres at once, each with cages, regions or clues of its own.
    ///
    /// Unless [rules](Self::rules) are set, they come in their [usual size](Genre::usual_size).
    pub fn with(mut self, genres: impl IntoIterator<Item = Genre>) -> Self {
        self.genres.extend(genres);
        self.genres.sort();
        self.genres.dedup();
        if let Some(size) = Genre::usual_size(&self.genres).filter(|_| !self.is_sized) {
            self.rules = Rules::plain(size);
        }
        self
    }

    /// Asks for this grade.
    pub fn grade(mut self, grade: Grade) -> Self {
        self.grade = Some(grade);
        self
    }

    /// Asks for puzzles whose hardest strategy has this id.
    ///
    /// It is the hardest in `human`, where it can be, and also among any [`strategies`](Self::strategies) given.
    pub fn requires(mut self, id: impl Into<String>) -> Self {
        self.hardest = Some(id.into());
        self
    }

    /// Asks for an ER in this range on the Sudoku Explainer scale.
    pub fn se(mut self, range: RangeInclusive<Rating>) -> Self {
        self.se = Some(range);
        self
    }

    /// Asks for an expected solving time in this range.
    pub fn minutes(mut self, range: RangeInclusive<f64>) -> Self {
        self.minutes = Some(range);
        self
    }

    /// Asks for puzzles that `chain` alone can solve, with no guess unless guessing is a target.
    pub fn strategies(mut self, chain: Chain) -> Self {
        self.strategies = Some(chain);
        self
    }

    /// Grades and solves without the strategies that assume one solution.
    pub fn without_uniqueness(mut self) -> Self {
        self.avoids_uniqueness = true;
        self
    }

    /// Asks for a number of givens in this range.
    pub fn clues(mut self, range: RangeInclusive<usize>) -> Self {
        self.clues = Some(range);
        self
    }

    /// Asks for puzzles that need every one of their givens.
    pub fn minimal(mut self) -> Self {
        self.is_minimal = true;
        self
    }

    /// Asks for givens that stand in this symmetry.
    pub fn symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry, ..self }
    }

    /// Asks for givens in exactly these cells.
    pub fn pattern(mut self, cells: impl IntoIterator<Item = Cell>) -> Self {
        let mut cells = Vec::from_iter(cells);
        cells.sort_unstable();
        cells.dedup();
        self.pattern = Some(cells);
        self
    }

    /// Asks for puzzles in threes that share a solution: an easy, a medium and a hard one, in that order.
    pub fn family(mut self) -> Self {
        self.is_family = true;
        self
    }

    /// Whether it is for classic puzzles whose givens may lie anywhere.
    pub(crate) fn is_free_classic(&self) -> bool {
        self.rules.is_classic()
            && self.genres.is_empty()
            && self.symmetry == Symmetry::None
            && self.pattern.is_none()
    }

    /// Whether a [`Setter`](super::setter::Setter) makes the first draft. A jigsaw is thinned as a classic puzzle is.
    pub(super) fn needs_setter(&self) -> bool {
        self.genres.iter().any(|&genre| genre != Genre::Jigsaw)
    }

    fn leaves_strategies_open(&self) -> bool {
        self.hardest.is_none() && self.strategies.is_none()
    }

    /// Whether its hardest steps must use its genre's own deductions. On a samurai or a Suguru, any step uses the board.
    pub(super) fn turns_on_its_rule(&self) -> bool {
        let has_deductions = |genre: &Genre| !matches!(genre, Genre::Samurai | Genre::Suguru);
        self.leaves_strategies_open() && self.genres.iter().any(has_deductions)
    }

    /// The genres whose clues the givens must not make idle. What is asked of the givens comes first.
    pub(super) fn needed_genres(&self) -> Vec<Genre> {
        let is_free = self.clues.is_none() && self.pattern.is_none();
        let genres = self.genres.iter().copied();
        let drawn = genres.filter(|genre| !genre.kinds().is_empty());
        drawn
            .filter(|_| is_free && self.leaves_strategies_open())
            .collect()
    }

    /// The most givens that readers put up with, where clues cover the grid.
    pub(super) fn most_givens(&self) -> Option<usize> {
        let size = self.rules.size();
        match design::sole_genre(self).filter(|_| !self.needed_genres().is_empty())? {
            Genre::Calcudoku | Genre::Kakuro => Some(0),
            Genre::Killer if size.side() <= 9 => Some(size.cell_count() * 12 / 81),
            _ => None,
        }
    }

    /// A Kakuro's symmetry is in its black cells, which stand off centre.
    pub(super) fn symmetry_of_givens(&self) -> Symmetry {
        match self.genres[..] {
            [Genre::Kakuro] => Symmetry::None,
            _ => self.symmetry,
        }
    }

    /// The request for each puzzle of an attempt, under rules like those that the puzzle will have.
    pub(super) fn members(&self) -> Vec<Self> {
        let mut member = self.clone();
        if !self.genres.is_empty()
            && let Some(rules) = design::sample(&self.rules, &self.genres)
        {
            member.rules = rules;
        }
        if !self.is_family {
            return vec![member];
        }
        let grades = [Grade::Easy, Grade::Medium, Grade::Hard];
        grades.map(|grade| member.clone().grade(grade)).into()
    }

    pub(super) fn has_difficulty(&self) -> bool {
        self.grade.is_some()
            || self.hardest.is_some()
            || self.se.is_some()
            || self.minutes.is_some()
    }

    /// The strategies of `chain` that may run on these puzzles.
    pub(super) fn usable(&self, chain: &Chain) -> Chain {
        let is_guess_wanted = |info: &Info| {
            self.grade == Some(Grade::Search) || self.hardest.as_deref() == Some(info.id())
        };
        chain.filter(|info| {
            info.suits(&self.rules)
                && !(self.avoids_uniqueness && info.assumes_one_solution())
                && (info.grade() != Some(Grade::Search) || is_guess_wanted(info))
        })
    }

    /// Whether the puzzle's hardest strategy in `human` is among the targets.
    pub(super) fn climbs_human(&self) -> bool {
        let is_reachable = |id: &String| {
            strategies::human().position(id).is_some() && shadow_of(id, &self.rules).is_none()
        };
        self.hardest
            .as_ref()
            .map_or(self.grade.is_some(), is_reachable)
    }

    /// The strategies that must be enough.
    ///
    /// Off classic 9×9, thinning as far as it goes makes puzzles that no person could solve.
    /// So a request that says nothing of difficulty or clues stays within the hard tier.
    /// So does one for drawn clues, whatever it says of the givens.
    pub(super) fn enough(&self) -> Option<Chain> {
        let says_more = self.has_difficulty()
            || self.is_minimal
            || self.clues.is_some()
            || self.pattern.is_some();
        let draws_clues = self.needs_setter() && !self.has_difficulty();
        match &self.strategies {
            None if draws_clues || (!says_more && !self.rules.is_classic()) => {
                Some(chains::up_to(&strategies::human(), Grade::Hard))
            }
            own => own.clone(),
        }
    }
}

/// A strategy earlier in `human` that finds all that this one can, so that this one is never the hardest.
pub(super) fn shadow_of(id: &str, rules: &Rules) -> Option<&'static str> {
    match id {
        _ if !rules.is_classic() => None,
        "franken-fish" | "mutant-fish" => Some("template"),
        _ => None,
    }
}
