//! A board for a request, filled with digits: all that the puzzles of one attempt share.

use pencilmark_core::{Budget, Clue, Grade, Halt, Rules, RulesBuilder, Solution};
use rand::Rng;
use rand::seq::IndexedRandom;

use super::{Designer, MOST_COVER, kakuro, lines, sole_genre, suguru};
use crate::Symmetry;
use crate::generate::{Generated, Genre, Request, grid};

/// Lines that take more work to fill may well have no filling.
const WORK_TO_FILL: u64 = 300_000;

/// `rules`, on the board that one of `genres` has of its own. That has no holes or regions yet.
pub(in crate::generate) fn of(rules: &Rules, genres: &[Genre]) -> RulesBuilder {
    let boards = genres.iter().filter_map(|genre| genre.own_board());
    let spelt = boards.flat_map(|board| Clue::parse_list(board.spelling).expect("it is built in"));
    rules.to_builder().clues(spelt)
}

/// A board with every digit given, if chance finds one.
pub(in crate::generate) fn filled(
    request: &Request,
    rng: &mut impl Rng,
    budget: &Budget,
) -> Result<Option<Generated>, Halt> {
    let (symmetry, side) = (request.symmetry, request.rules.size().side());
    let board = of(&request.rules, &request.genres);
    let filled = match request.genres[..] {
        [Genre::Kakuro] => kakuro::filled(board, side, symmetry, rng),
        [Genre::Suguru] => suguru::filled(board, request.rules.size(), rng),
        [Genre::Jigsaw, ..] => grid::jigsaw(&request.rules, symmetry, rng, budget)?,
        _ => match board.build() {
            Ok(rules) => grid::random(&rules, rng, budget)?.map(|solution| (rules, solution)),
            Err(_) => None,
        },
    };
    // Drawing a board spends nothing, and a request that never finds one must still end.
    budget.spend(request.rules.size().cell_count() as u64)?;
    let mut full = filled.map(full_of);
    let genres = symmetric_lines(request);
    for &genre in &genres {
        if let Some(without) = full {
            full = with_lines(without, genre, genres.len(), request, rng, budget)?;
        }
    }
    Ok(full)
}

fn full_of((rules, solution): (Rules, Solution)) -> Generated {
    Generated {
        puzzle: solution.to_puzzle(rules),
        solution,
    }
}

/// The genres whose lines come with the board. A random grid has little room for lines in a symmetry,
/// so the digits are chosen to suit them.
pub(super) fn symmetric_lines(request: &Request) -> Vec<Genre> {
    let covers = sole_genre(request) == Some(Genre::Killer);
    let mut genres = request.genres.clone();
    genres.retain(|&it| request.symmetry != Symmetry::None && !covers && lines::takes_cells(it));
    genres
}

/// Adds lines of `genre` and their images, on one of so many `shares` of the room. After each, it fills the grid anew.
fn with_lines(
    mut full: Generated,
    genre: Genre,
    shares: usize,
    request: &Request,
    rng: &mut impl Rng,
    budget: &Budget,
) -> Result<Option<Generated>, Halt> {
    let cells = Vec::from_iter(full.puzzle.size().cells());
    let (room, mut taken) = (MOST_COVER * (cells.len() / shares) as f64, 0);
    for &focus in cells.choose_multiple(rng, cells.len()) {
        let designer = Designer::new(request, &full, Grade::Easy);
        let Some(lines) = designer.line_and_images(genre, focus, rng) else {
            continue;
        };
        let length: usize = lines.iter().map(|line| line.cells().len()).sum();
        if taken > 0 && (taken + length) as f64 > room {
            break;
        }
        let Ok(rules) = designer.rules.to_builder().clues(lines).build() else {
            continue;
        };
        let portion = budget.portion(WORK_TO_FILL);
        let solution = grid::random(&rules, rng, &portion);
        budget.spend(portion.spent())?;
        if let Ok(Some(solution)) = solution {
            (full, taken) = (full_of((rules, solution)), taken + length);
        }
    }
    Ok((taken > 0).then_some(full))
}
