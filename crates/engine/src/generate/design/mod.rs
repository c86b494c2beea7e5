//! Draws clues that are true of a solution, as a setter would draw them. Nothing here solves.

mod cages;
mod lines;
mod marks;
pub(super) mod regions;

use pencilmark_core::{Cell, Clue, Rules, Size, Solution};
use rand::Rng;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::Genre;
use crate::Symmetry;

/// The share of the cells that lines and loose cages start on, and the most that they may take.
const FIRST_COVER: f64 = 0.45;
const MOST_COVER: f64 = 0.62;

/// What one puzzle's clues are drawn from.
pub(super) struct Designer<'a> {
    pub(super) genres: &'a [Genre],
    /// The rules that were asked for, whose own clues are in the way of new ones.
    pub(super) rules: &'a Rules,
    pub(super) solution: &'a Solution,
    pub(super) symmetry: Symmetry,
    /// The mean number of cells in a cage. Larger cages say less.
    pub(super) cage_size: f64,
}

impl Designer<'_> {
    /// A first set of clues, unless the solution has no room for some genre.
    pub(super) fn draw(&self, rng: &mut impl Rng) -> Option<Vec<Clue>> {
        match self.sole_genre() {
            Some(Genre::Killer) => return self.cover(&Vec::from_iter(self.size().cells()), rng),
            Some(Genre::Xv) => return Some(self.all_numerals()),
            Some(Genre::Sandwich) => return Some(self.sandwiches().collect()),
            _ => {}
        }
        let cells = Vec::from_iter(self.size().cells());
        let mut clues = Vec::new();
        for &genre in self.genres {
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

    /// `clues` with a change around `focus`, if chance finds one.
    pub(super) fn vary(
        &self,
        clues: &[Clue],
        focus: Cell,
        rng: &mut impl Rng,
    ) -> Option<Vec<Clue>> {
        match self.sole_genre() {
            Some(Genre::Killer) => return self.recut(clues, focus, rng),
            Some(Genre::Xv | Genre::Sandwich) => return None,
            _ => {}
        }
        let (&genre, mut clues) = (self.genres.choose(rng)?, clues.to_vec());
        let covered = lines::taken_cells(&clues).count() as f64;
        let is_crowded = covered > MOST_COVER * self.size().cell_count() as f64;
        if lines::takes_cells(genre) && (is_crowded || rng.random()) {
            let own = (0..clues.len()).filter(|&at| kinds_of(genre).contains(&clues[at].kind()));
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

    fn sole_genre(&self) -> Option<Genre> {
        match *self.genres {
            [only] if self.rules.clues().iter().all(Clue::is_variant) => Some(only),
            _ => None,
        }
    }

    fn size(&self) -> Size {
        self.solution.size()
    }

    fn value(&self, cell: Cell) -> u32 {
        self.solution.digit(cell).value().into()
    }
}

/// The ids of the clues that a genre draws.
pub(super) fn kinds_of(genre: Genre) -> &'static [&'static str] {
    match genre {
        Genre::Jigsaw => &[],
        Genre::Killer => &["cage"],
        Genre::Thermo => &["thermo"],
        Genre::Arrow => &["arrow"],
        Genre::Whisper => &["whisper"],
        Genre::Renban => &["renban"],
        Genre::Kropki => &["white-dot", "black-dot"],
        Genre::Xv => &["v", "x", "negative-xv"],
        Genre::Sandwich => &["sandwich"],
    }
}

/// `rules` with a token of each kind that may be drawn, to ask which strategies and targets will apply.
pub(super) fn sample(rules: &Rules, genres: &[Genre]) -> Option<Rules> {
    let pair = [Cell::new(0, 0), Cell::new(0, 1)];
    let token = |&kind: &&str| match kind {
        "cage" => clue(kind, &pair, Some(3)),
        "sandwich" => clue(kind, &pair, Some(0)),
        "negative-xv" => clue(kind, &[], None),
        _ => clue(kind, &pair, None),
    };
    let kinds = genres.iter().flat_map(|&genre| kinds_of(genre));
    let mut sample = rules.to_builder().clues(kinds.map(token));
    if genres.contains(&Genre::Jigsaw) {
        sample = sample.regions(&regions::boxes(rules.size()));
    }
    sample.build().ok()
}

fn clue(kind: &str, cells: &[Cell], value: Option<u32>) -> Clue {
    Clue::new(kind, cells.iter().copied(), value).expect("the kind is built in")
}
