//! Lines, and cages that share the grid with them: the best-looking of some random walks.
//!
//! So that lines can be told apart, no two share a cell or cross, and none turns sharply.

use std::ops::RangeInclusive;

use pencilmark_core::clues::Form;
use pencilmark_core::{Cell, Clue};
use rand::Rng;
use rand::seq::IndexedRandom;

use super::{Designer, clue};
use crate::generate::Genre;

const WALKS: usize = 40;

const STEPS: [(isize, isize); 8] = [
    (0, 1),
    (1, 0),
    (0, -1),
    (-1, 0),
    (1, 1),
    (1, -1),
    (-1, 1),
    (-1, -1),
];

/// Whether the genre's clues are drawn here.
pub(super) fn takes_cells(genre: Genre) -> bool {
    use Genre::{Arrow, Killer, Renban, Thermo, Whisper};
    matches!(genre, Thermo | Arrow | Whisper | Renban | Killer)
}

pub(super) fn taken_cells(clues: &[Clue]) -> impl Iterator<Item = Cell> {
    let lies_in_cells = |clue: &&Clue| {
        matches!(
            clue.info().form(),
            Form::Line | Form::Path | Form::Set | Form::Bag
        )
    };
    clues
        .iter()
        .filter(lies_in_cells)
        .flat_map(Clue::cells)
        .copied()
}

/// Whether some clue leads straight from one of the two cells to the other.
pub(super) fn is_joined(clues: &[Clue], a: Cell, b: Cell) -> bool {
    let joins = |clue: &Clue| match clue.info().form() {
        Form::Ray | Form::Diagonal => false,
        Form::Set => clue.cells().contains(&a) && clue.cells().contains(&b),
        _ => has_step(clue.cells(), a, b),
    };
    clues.iter().any(joins)
}

/// For a slanting step, the ends of the one that would cross it.
fn across(from: Cell, to: Cell) -> [Cell; 2] {
    [(from, to), (to, from)].map(|(one, other)| Cell::new(one.row(), other.column()))
}

fn has_step(path: &[Cell], a: Cell, b: Cell) -> bool {
    path.windows(2).any(|step| step == [a, b] || step == [b, a])
}

fn lengths(genre: Genre) -> RangeInclusive<usize> {
    match genre {
        Genre::Killer => 2..=4,
        Genre::Arrow | Genre::Renban => 3..=5,
        Genre::Thermo => 3..=6,
        _ => 3..=8,
    }
}

/// Whether the digits can be the start of a clue.
fn may_start(genre: Genre, digits: &[u32], top: u32) -> bool {
    let (&last, earlier) = digits.split_last().expect("a walk has a start");
    let before = earlier.last().copied();
    match genre {
        Genre::Thermo => before < Some(last),
        Genre::Arrow => digits[1..].iter().sum::<u32>() <= digits[0],
        Genre::Whisper => before.is_none_or(|before| before.abs_diff(last) >= top.div_ceil(2)),
        Genre::Renban => !earlier.contains(&last) && span(digits) <= *lengths(genre).end(),
        _ => !earlier.contains(&last),
    }
}

/// Whether digits that can start a clue are a whole one.
fn is_whole(genre: Genre, digits: &[u32]) -> bool {
    lengths(genre).contains(&digits.len())
        && match genre {
            Genre::Arrow => digits[1..].iter().sum::<u32>() == digits[0],
            Genre::Renban => span(digits) == digits.len(),
            _ => true,
        }
}

fn span(digits: &[u32]) -> usize {
    let ends = digits.iter().min().zip(digits.iter().max());
    ends.map_or(0, |(least, most)| (most - least + 1) as usize)
}

/// Long is good. Bends are less so, and slanting steps least.
fn looks(path: &[Cell]) -> f64 {
    let steps = Vec::from_iter(path.windows(2).map(|pair| pair[0].offset_to(pair[1])));
    let slants = steps
        .iter()
        .filter(|(down, across)| down * across != 0)
        .count();
    let bends = steps.windows(2).filter(|pair| pair[0] != pair[1]).count();
    path.len() as f64 - 0.6 * slants as f64 - 0.3 * bends as f64
}

impl Designer<'_> {
    /// A clue that starts at `focus` or beside it, and keeps clear of those `drawn`.
    pub(super) fn line(
        &self,
        genre: Genre,
        drawn: &[Clue],
        focus: Cell,
        rng: &mut impl Rng,
    ) -> Option<Clue> {
        let taken = Vec::from_iter(taken_cells(drawn));
        let starts = STEPS
            .iter()
            .filter_map(|&step| self.size().step(focus, step));
        let starts = Vec::from_iter(starts.chain([focus]).filter(|cell| !taken.contains(cell)));
        let mut best = (f64::MIN, Vec::new());
        for _ in 0..WALKS {
            let mut path = vec![*starts.choose(rng)?];
            // A cage of any size looks as good as another.
            let longest = match genre {
                Genre::Killer => rng.random_range(lengths(genre)),
                _ => *lengths(genre).end(),
            };
            while path.len() < longest
                && let Some(&next) = self.ways_on(genre, &path, drawn, &taken).choose(rng)
            {
                path.push(next);
                let merit = match genre {
                    Genre::Killer => self.eloquence(&path),
                    _ => looks(&path),
                } + rng.random::<f64>();
                if merit > best.0 && is_whole(genre, &self.values(&path)) {
                    best = (merit, path.clone());
                }
            }
        }
        let path = Some(best.1).filter(|path| !path.is_empty())?;
        let sum = (genre == Genre::Killer).then(|| self.values(&path).iter().sum());
        Some(clue(genre.kinds()[0], &path, sum))
    }

    /// A new [line](Self::line) and its images, if they keep clear of each other. Only the first is true of the solution.
    pub(super) fn line_and_images(
        &self,
        genre: Genre,
        focus: Cell,
        rng: &mut impl Rng,
    ) -> Option<Vec<Clue>> {
        let mut drawn = self.rules.clues().to_vec();
        let (line, before) = (self.line(genre, &drawn, focus, rng)?, drawn.len());
        for path in self.symmetry.copies(self.size(), line.cells()) {
            let crosses = |step: &[Cell]| {
                let [a, b] = across(step[0], step[1]);
                is_joined(&drawn, a, b)
            };
            if taken_cells(&drawn).any(|it| path.contains(&it)) || path.windows(2).any(crosses) {
                return None;
            }
            drawn.push(clue(line.kind(), &path, line.values().first().copied()));
        }
        Some(drawn.split_off(before))
    }

    /// The cells that `path` can go on to.
    fn ways_on(&self, genre: Genre, path: &[Cell], drawn: &[Clue], taken: &[Cell]) -> Vec<Cell> {
        let last = path[path.len() - 1];
        let heading = match path {
            [.., before, _] => before.offset_to(last),
            _ => (0, 0),
        };
        let steps = if genre == Genre::Killer {
            &STEPS[..4]
        } else {
            &STEPS
        };
        let gentle = steps
            .iter()
            .filter(|step| step.0 * heading.0 + step.1 * heading.1 >= 0);
        let is_clear = |&next: &Cell| {
            let [a, b] = across(last, next);
            let mut digits = self.values(path);
            digits.push(self.value(next));
            !taken.contains(&next)
                && !path.contains(&next)
                && may_start(genre, &digits, self.size().side() as u32)
                && !has_step(path, a, b)
                && !is_joined(drawn, a, b)
        };
        let cells = gentle.filter_map(|&step| self.size().step(last, step));
        cells.filter(is_clear).collect()
    }

    /// How far a cage's sum is from the middle, where it would say least.
    fn eloquence(&self, cells: &[Cell]) -> f64 {
        let middle = (cells.len() * (self.size().side() + 1)) as f64 / 2.0;
        let sum: u32 = self.values(cells).iter().sum();
        (f64::from(sum) - middle).abs() / 2.0
    }
}
