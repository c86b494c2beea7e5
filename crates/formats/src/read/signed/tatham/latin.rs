//! Keen, Towers and Unequal, which are Calcudoku, Skyscrapers and Futoshiki. Each shape is a side.

use pencilmark_core::{Cell, Clue, Digit, Position, Puzzle, Rules, RulesError, Size};

use super::runs::{areas, counted, numbers};
use crate::links::outside::{self, STRAIGHT};
use crate::read::puzzle::Outcome;

/// The letters after a cell's number, and the way to the neighbour that each speaks of.
const SIGNS: [(char, (isize, isize)); 4] =
    [('u', (-1, 0)), ('r', (0, 1)), ('d', (1, 0)), ('l', (0, -1))];

/// A number for each cell or for none, and the clues.
struct Game {
    givens: Vec<String>,
    clues: Vec<Result<Clue, RulesError>>,
}

/// `None` if the description is that of no such game.
pub(super) fn read(shape: &str, description: &str) -> Option<Outcome> {
    let side = shape.trim_end_matches('a').parse().ok()?;
    let size = Size::oblong(side, side).ok().filter(|_| side > 2)?;
    let parts = Vec::from_iter(description.split(','));
    let is_sign = |c: char| c.is_ascii_digit() || c == ',' || SIGNS.iter().any(|own| own.0 == c);
    let game = match parts[..] {
        [clues, ..] if clues.split('/').count() == 4 * side => towers(size, clues, parts.get(1)),
        [walls, clues] if walls.contains('_') && clues.starts_with(['a', 's', 'm', 'd']) => {
            keen(size, walls, clues)
        }
        _ if parts.len() == size.cell_count() && description.chars().all(is_sign) => {
            unequal(size, &parts, shape.ends_with('a'))
        }
        _ => return None,
    };
    Some(game.and_then(|game| game.on(size)))
}

impl Game {
    fn on(self, size: Size) -> Outcome {
        let clues: Result<Vec<_>, _> = self.clues.into_iter().collect();
        let rules =
            clues.and_then(|own| Rules::builder(size).clue(Clue::latin()).clues(own).build());
        let mut puzzle = Puzzle::empty(rules.map_err(|error| error.to_string())?);
        for (cell, given) in size.cells().zip(self.givens) {
            let value = given.parse().ok();
            let value = value.filter(|&own: &u8| usize::from(own) <= size.side());
            let value = value.ok_or(format!("{cell} holds no digit of a {size} grid"))?;
            puzzle.set_given(cell, Digit::new(value));
        }
        Ok(Position::from(puzzle).into())
    }
}

/// The walls, and then for each block a letter for its operation and its result.
fn keen(size: Size, walls: &str, results: &str) -> Result<Game, String> {
    let blocks = areas(walls, size)?;
    if counted(results).count() != blocks.len() {
        return Err("the game ID does not have a clue for each block".into());
    }
    let clue = |(cells, (letter, result)): (Vec<Cell>, (u8, Option<u32>))| match letter {
        b'a' => Clue::new("plus", cells, result),
        b's' => Clue::new("minus", cells, result),
        b'm' => Clue::new("times", cells, result),
        b'd' => Clue::new("divide", cells, result),
        _ => Err(RulesError::new("the game ID has an unknown operation")),
    };
    Ok(Game {
        givens: Vec::new(),
        clues: blocks.into_iter().zip(counted(results)).map(clue).collect(),
    })
}

/// The clues above the grid, below it, to its left and to its right, and then any givens.
fn towers(size: Size, counts: &str, givens: Option<&&str>) -> Result<Game, String> {
    let side = size.side() as isize;
    let of_columns = [-1, side].map(|row| (0..side).map(move |column| (row, column)));
    let of_rows = [-1, side].map(|column| (0..side).map(move |row| (row, column)));
    let places = of_columns.into_iter().flatten();
    let places = places.chain(of_rows.into_iter().flatten());
    let mut clues = Vec::new();
    for (count, place) in counts
        .split('/')
        .zip(places)
        .filter(|own| !own.0.is_empty())
    {
        let cells = outside::looking(place, STRAIGHT, size)?;
        clues.push(Clue::new("skyscraper", cells, count.parse().ok()));
    }
    let givens = givens.map_or(Ok(Vec::new()), |own| numbers(own, size))?;
    Ok(Game { givens, clues })
}

/// Each cell's number, and a letter for each neighbour that is smaller or, in the other mode, consecutive.
fn unequal(size: Size, parts: &[&str], marks_consecutive: bool) -> Result<Game, String> {
    let (mut givens, mut clues) = (Vec::new(), Vec::new());
    for (cell, part) in size.cells().zip(parts) {
        givens.push(part.trim_end_matches(char::is_alphabetic).into());
        for &(_, step) in SIGNS.iter().filter(|own| part.contains(own.0)) {
            let other = size.step(cell, step);
            let other = other.ok_or(format!("a sign of {cell} points off the grid"))?;
            if !marks_consecutive {
                clues.push(Clue::new("greater-than", [cell, other], []));
            } else if cell < other {
                clues.push(Clue::new("white-dot", [cell, other], []));
            }
        }
    }
    clues.extend(marks_consecutive.then(|| Clue::new("negative-white", [], [])));
    Ok(Game { givens, clues })
}
