//! Which clues are worth filling together, and what is remembered of them between scans.

use pencilmark_core::{Candidate, CellSet, Grid, House, View};
use smallvec::SmallVec;

use super::search::{Answer, Filling, fill};
use crate::interplay::inference::Reasoner;
use crate::interplay::worksheet::Worksheets;
use crate::links;

/// How many pairs of cells must see each other for two clues to be worth a look, alone or with a third.
const FEWEST_SIGHTS: [usize; 2] = [2, 4];
/// Of more teams than this, only the smallest are kept.
const MOST_TEAMS: usize = 2000;

/// Two or three clues that meet, or a house and one or two of its clues.
pub(super) struct Team<S> {
    /// Places among the worksheets.
    pub(super) clues: SmallVec<[usize; 3]>,
    pub(super) house: Option<House>,
    pub(super) cells: S,
    /// Ways to fill it. Each clears many candidates, for as long as it is possible.
    fillings: Vec<Filling>,
    /// How many candidates its cells had when it last ruled nothing out.
    settled_at: usize,
}

impl<S: CellSet> Team<S> {
    /// Every team of two, or else of three.
    pub(super) fn all(sheets: &Worksheets<S>, grid: &Grid<'_, S>, are_three: bool) -> Vec<Self> {
        let geometry = grid.geometry();
        let cells = |at: usize| sheets.all[at].cells & grid.open();
        let clues = Vec::from_iter((0..sheets.all.len()).filter(|&at| cells(at).len() > 1));
        let meet = |a: usize, b: usize| {
            let (own, other) = (cells(a), cells(b));
            let sights = own.iter().map(|cell| (geometry.peers(cell) & other).len());
            let is_piece = sheets.all[a].part.clue == sheets.all[b].part.clue
                && (own.is_subset(other) || other.is_subset(own));
            !is_piece
                && (own.intersects(other)
                    || sights.sum::<usize>() >= FEWEST_SIGHTS[usize::from(are_three)])
        };
        let mut teams = Vec::new();
        let mut add = |clues: &[usize], house: Option<House>| {
            let start = house.map_or(S::EMPTY, |house| geometry.cells(house) & grid.open());
            let cells = clues.iter().fold(start, |all, &at| all | cells(at));
            teams.push(Self {
                clues: clues.into(),
                house,
                cells,
                fillings: Vec::new(),
                settled_at: 0,
            });
        };
        for &middle in &clues {
            let mut others = clues.clone();
            others.retain(|&other| meet(middle, other));
            for (at, &a) in others.iter().enumerate() {
                if !are_three && middle < a {
                    add(&[middle, a], None);
                }
                // Three that all meet are listed from the first of them.
                for &b in others[..at]
                    .iter()
                    .filter(|&&b| are_three && (middle < b || !meet(a, b)))
                {
                    add(&[middle, b, a], None);
                }
            }
        }
        for &house in geometry.houses() {
            let mut inside = clues.clone();
            inside.retain(|&at| (cells(at) & geometry.cells(house)).len() > 1);
            for (at, &a) in inside.iter().enumerate() {
                match are_three {
                    true => inside[..at]
                        .iter()
                        .filter(|&&b| meet(a, b))
                        .for_each(|&b| add(&[b, a], Some(house))),
                    false => add(&[a], Some(house)),
                }
            }
        }
        sheets.count((10 * clues.len().pow(2) + 30 * teams.len()) as u64);
        teams.sort_by_key(|team| team.cells.len());
        teams.truncate(MOST_TEAMS);
        teams
    }

    pub(super) fn reasoner<'a>(
        &'a self,
        sheets: &'a Worksheets<S>,
        grid: &Grid<'_, S>,
    ) -> Reasoner<'a, S> {
        Reasoner {
            sheets,
            clues: &self.clues,
            houses: self.house.as_slice(),
            cells: self.cells & grid.open(),
            classes: None,
        }
    }

    /// The candidates, in its cells or outside, that no filling allows.
    pub(super) fn refute(&mut self, view: &View<'_, S>, sheets: &Worksheets<S>) -> Vec<Candidate> {
        let (grid, cells) = (view.grid(), self.cells & view.grid().open());
        let count = cells.iter().map(|cell| grid.candidates(cell).len()).sum();
        sheets.count(cells.len() as u64);
        if count == self.settled_at {
            return Vec::new();
        }
        let mut fillings = std::mem::take(&mut self.fillings);
        let is_possible = |&Candidate { cell, digit }: &Candidate| {
            (grid.places(digit) | grid.filled(digit)).contains(cell)
        };
        fillings.retain(|filling| filling.iter().all(is_possible));
        if let (Some(solution), []) = (view.solution(), &fillings[..]) {
            fillings.push(
                cells
                    .iter()
                    .map(|cell| Candidate::new(cell, solution.digit(cell)))
                    .collect(),
            );
        }
        let mut doubted = Doubted::new(grid);
        fillings
            .iter()
            .for_each(|filling| doubted.clear(filling, cells, grid));
        sheets.count((fillings.len() * cells.len()) as u64);
        let (reasoner, mut refuted) = (self.reasoner(sheets, grid), Vec::new());
        for cell in cells.iter().chain(doubted.cells(grid) - cells) {
            for suspect in grid
                .candidates(cell)
                .iter()
                .map(|digit| Candidate::new(cell, digit))
            {
                if !doubted.has(suspect) || !links::is_suspect(view, suspect) {
                    continue;
                }
                let mut case = grid.clone();
                case.place(cell, suspect.digit);
                match fill(&reasoner, grid, case, &|own| doubted.has(own)) {
                    Answer::Yes(filling) => {
                        doubted.clear(&filling, cells, grid);
                        fillings.push(filling);
                    }
                    Answer::No => refuted.push(suspect),
                    Answer::May => {}
                }
            }
        }
        self.fillings = fillings;
        self.settled_at = if refuted.is_empty() { count } else { 0 };
        refuted
    }
}

/// By digit: the cells where no filling so far allows it.
struct Doubted<S: CellSet>(S::PerDigit<S>);

impl<S: CellSet> Doubted<S> {
    fn new(grid: &Grid<'_, S>) -> Self {
        let mut places = S::per_digit(S::EMPTY);
        for digit in grid.size().digits() {
            places[digit.index()] = grid.places(digit);
        }
        Self(places)
    }

    fn has(&self, candidate: Candidate) -> bool {
        self.0[candidate.digit.index()].contains(candidate.cell)
    }

    fn cells(&self, grid: &Grid<'_, S>) -> S {
        let digits = grid.size().digits().iter();
        digits.fold(S::EMPTY, |all, digit| all | self.0[digit.index()])
    }

    fn clear(&mut self, filling: &Filling, cells: S, grid: &Grid<'_, S>) {
        let mut barred = S::per_digit(cells);
        for own in filling {
            barred[own.digit.index()] |= grid.geometry().peers(own.cell);
            barred[own.digit.index()].remove(own.cell);
        }
        for digit in grid.size().digits() {
            self.0[digit.index()] &= barred[digit.index()];
        }
    }
}
