//! Draws boards, and clues that are true of a solution, as a setter would draw them. No strategy runs here.

pub(super) mod board;
mod cages;
mod kakuro;
mod lines;
mod marks;
pub(super) mod regions;
mod suguru;

use pencilmark_core::{Cell, Clue, Grade, Rules, Size, Solution};
use rand::Rng;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::{Generated, Genre, Request};
use crate::Symmetry;

/// The share of the cells that lines and loose cages start on, and the most that they may take.
const FIRST_COVER: f64 = 0.45;
const MOST_COVER: f64 = 0.62;

/// What one puzzle's clues are drawn from.
#[derive(Clone)]
pub(super) struct Designer<'a> {
    /// Those whose clues are still to draw.
    genres: Vec<Genre>,
    /// The genre that has the grid to itself, if one does.
    sole_genre: Option<Genre>,
    /// The board, whose own clues are in the way of new ones.
    pub(super) rules: &'a Rules,
    solution: &'a Solution,
    symmetry: Symmetry,
    /// The harder it is, the less each clue should say.
    grade: Grade,
}

/// Some clues, and the solution that they are true of. Only a Kakuro changes that.
pub(super) struct Sketch {
    pub(super) clues: Vec<Clue>,
    pub(super) solution: Solution,
}

impl<'a> Designer<'a> {
    /// For a board that [`board::filled`] made.
    pub(super) fn new(request: &Request, full: &'a Generated, grade: Grade) -> Self {
        let mut genres = request.genres.clone();
        let on_the_board = board::symmetric_lines(request);
        genres.retain(|genre| !genre.kinds().is_empty() && !on_the_board.contains(genre));
        Self {
            genres,
            sole_genre: sole_genre(request),
            rules: full.puzzle.rules(),
            solution: &full.solution,
            symmetry: request.symmetry,
            grade,
        }
    }

    /// The same, for another solution.
    pub(super) fn on(&self, solution: &'a Solution) -> Self {
        Self {
            solution,
            ..self.clone()
        }
    }

    /// Whether the clues cover the grid, so that they can change but never be fewer.
    pub(super) fn covers(&self) -> bool {
        use Genre::{Calcudoku, Kakuro, Killer};
        matches!(self.sole_genre, Some(Killer | Calcudoku | Kakuro))
    }

    /// Whether it draws the clues of an easy puzzle, of which a harder one has fewer.
    pub(super) fn draws_to_spare(&self) -> bool {
        matches!(self.sole_genre, Some(Genre::Futoshiki | Genre::Skyscrapers))
    }

    /// A first set of clues, unless the solution has no room for some genre.
    pub(super) fn draw(&self, rng: &mut impl Rng) -> Option<Sketch> {
        let clues = match self.sole_genre {
            Some(Genre::Kakuro) => return self.runs(rng),
            Some(Genre::Killer | Genre::Calcudoku) => self.cages(rng)?,
            Some(Genre::Xv) => self.all_numerals(),
            Some(Genre::Sandwich) => self.sandwiches().collect(),
            Some(Genre::Futoshiki) => self.signs(rng),
            Some(Genre::Skyscrapers) => self.views(),
            _ => self.scatter(rng)?,
        };
        Some(self.sketch(clues))
    }

    /// `clues` with a change around `focus`, if chance finds one.
    pub(super) fn vary(&self, clues: &[Clue], focus: Cell, rng: &mut impl Rng) -> Option<Sketch> {
        let clues = match self.sole_genre {
            Some(Genre::Kakuro) => return self.other_runs(focus, rng),
            Some(Genre::Killer | Genre::Calcudoku) => self.recut(clues, focus, rng)?,
            Some(Genre::Xv | Genre::Sandwich | Genre::Futoshiki | Genre::Skyscrapers) => {
                return None;
            }
            _ => self.add_or_move(clues, focus, rng)?,
        };
        Some(self.sketch(clues))
    }

    fn sketch(&self, clues: Vec<Clue>) -> Sketch {
        let solution = self.solution.clone();
        Sketch { clues, solution }
    }

    fn scatter(&self, rng: &mut impl Rng) -> Option<Vec<Clue>> {
        let cells = Vec::from_iter(self.size().cells());
        let mut clues = Vec::new();
        for &genre in &self.genres {
            let (before, mut room) = (clues.len(), self.first_room(genre));
            for &focus in cells.choose_multiple(rng, cells.len()) {
                if room > 0
                    && let Some(clue) = self.propose(genre, &clues, focus, rng)
                {
                    room = room.saturating_sub(clue.cells().len());
                    clues.push(clue);
                }
            }
            if clues.len() == before {
                return None;
            }
        }
        Some(clues)
    }

    fn add_or_move(&self, clues: &[Clue], focus: Cell, rng: &mut impl Rng) -> Option<Vec<Clue>> {
        let (&genre, mut clues) = (self.genres.choose(rng)?, clues.to_vec());
        let covered = lines::taken_cells(&clues).count() as f64;
        let is_crowded = covered > MOST_COVER * self.size().cell_count() as f64;
        if lines::takes_cells(genre) && (is_crowded || rng.random()) {
            let own = (0..clues.len()).filter(|&at| genre.kinds().contains(&clues[at].kind()));
            clues.remove(own.choose(rng)?);
        }
        clues.push(self.propose(genre, &clues, focus, rng)?);
        Some(clues)
    }

    fn propose(&self, genre: Genre, own: &[Clue], focus: Cell, rng: &mut impl Rng) -> Option<Clue> {
        let drawn = [self.rules.clues(), own].concat();
        match genre {
            Genre::Kropki | Genre::Xv => self.mark(genre, &drawn, focus, rng),
            Genre::Sandwich => {
                let is_new = |clue: &Clue| clue.cells().contains(&focus) && !drawn.contains(clue);
                self.sandwiches().filter(is_new).choose(rng)
            }
            _ => self.line(genre, &drawn, focus, rng),
        }
    }

    /// How many cells the first clues of a genre touch, with repeats. In a mix each has its share.
    fn first_room(&self, genre: Genre) -> usize {
        let cells = self.size().cell_count() as f64;
        let alone = match genre {
            Genre::Sandwich => 2.0 * cells,
            _ => FIRST_COVER * cells,
        };
        (alone / self.genres.len() as f64).ceil() as usize
    }

    /// Of three settings, the one for an easy puzzle, a medium one, or any harder.
    fn by_grade<T>(&self, [easy, medium, hard]: [T; 3]) -> T {
        match self.grade {
            Grade::Easy => easy,
            Grade::Medium => medium,
            _ => hard,
        }
    }

    fn size(&self) -> Size {
        self.solution.size()
    }

    fn value(&self, cell: Cell) -> u32 {
        self.solution.digit(cell).value().into()
    }

    fn values(&self, cells: &[Cell]) -> Vec<u32> {
        cells.iter().map(|&cell| self.value(cell)).collect()
    }
}

/// The only genre that draws clues, if no other clues are in its way.
pub(super) fn sole_genre(request: &Request) -> Option<Genre> {
    let mut drawing = request.genres.iter().filter(|it| !it.kinds().is_empty());
    let only = drawing.next().filter(|_| drawing.next().is_none())?;
    let is_clear = request.rules.clues().iter().all(Clue::is_variant);
    (is_clear || only.own_board().is_some()).then_some(*only)
}

/// Rules like those that the puzzles will have, to ask which strategies and targets will apply.
pub(super) fn sample(rules: &Rules, genres: &[Genre]) -> Option<Rules> {
    let pair = [Cell::new(0, 0), Cell::new(0, 1)];
    let token = |&kind: &&str| match kind {
        "cage" | "run" | "plus" => clue(kind, &pair, Some(3)),
        "minus" | "times" | "divide" | "skyscraper" => clue(kind, &pair, Some(2)),
        "sandwich" => clue(kind, &pair, Some(0)),
        "negative-xv" => clue(kind, &[], None),
        _ => clue(kind, &pair, None),
    };
    let kinds = genres.iter().flat_map(|genre| genre.kinds());
    let mut sample = board::of(rules, genres);
    // A small grid has no digits for an X.
    let fits = |token: &Clue| sample.clone().clue(token.clone()).build().is_ok();
    let tokens = Vec::from_iter(kinds.map(token).filter(fits));
    sample = sample.clues(tokens);
    if genres.contains(&Genre::Jigsaw) {
        sample = sample.regions(&regions::boxes(rules.size()));
    }
    if genres.contains(&Genre::Suguru) {
        let cells = Vec::from_iter(rules.size().cells());
        sample = suguru::with_regions(sample, cells.chunks(suguru::LARGEST));
    }
    sample.build().ok()
}

fn clue(kind: &str, cells: &[Cell], value: Option<u32>) -> Clue {
    Clue::new(kind, cells.iter().copied(), value).expect("the kind is built in")
}
