//! Makes a puzzle of one grid.

mod alphabet;
mod author;
mod cages;
mod groups;
mod notes;
mod reading;
mod regions;
mod settle;
mod upright;
mod variants;

use pencilmark_core::{Budget, Candidate, Cell, Clue, Digit, Puzzle, RuleKeys, Size, Solution};

use self::alphabet::Alphabet;
use self::cages::Cages;
pub use self::reading::Reading;
use self::settle::{Choice, Fit};
use crate::Rulebook;
use crate::lattice::Lattice;
use crate::model::{CellLook, EdgeLook};
use crate::pixels::{Image, median};
use crate::sheet::{Edge, Sheet};

/// The solver's work for all the readings of one grid.
const WORK: u64 = 20_000_000;

/// An upright grid, and what the networks made of it.
struct Grid {
    sheet: Sheet,
    /// In reading order.
    looks: Vec<CellLook>,
    edges: Vec<(Edge, EdgeLook)>,
    /// Whether it is flat and free of grain, as a screenshot or a PDF is.
    is_clean: bool,
}

impl Grid {
    fn look(&self, cell: Cell) -> &CellLook {
        &self.looks[self.sheet.index(cell)]
    }

    fn filled(&self) -> impl Iterator<Item = Cell> + Clone {
        self.sheet
            .cells()
            .filter(|&cell| self.look(cell).filled() > 0.5)
    }
}

/// Reads a grid, unless it is no Sudoku. The lattice comes back upright.
pub(crate) fn grid(
    image: &Image,
    lattice: Lattice,
    rules: Rulebook<'_>,
) -> Option<(Lattice, Reading)> {
    let (lattice, sheet) = upright::turn(Sheet::cut(image, &lattice), lattice);
    let edge = |edge| (edge, EdgeLook::of(&sheet.edge_patch(edge)));
    let grid = Grid {
        looks: sheet
            .cells()
            .map(|cell| CellLook::of(&sheet.cell_patch(cell)))
            .collect(),
        edges: Edge::all(sheet.side()).map(edge).collect(),
        is_clean: median(sheet.cells().map(|cell| sheet.grain(cell))) < 0.3,
        sheet,
    };
    let (alphabet, cages) = (Alphabet::of(&grid), Cages::of(&grid));
    if !(alphabet.is_legible(&grid) || cages.are_legible()) {
        return None;
    }

    let mut reading = interpret(&grid, &alphabet, &cages, rules)?;
    // Half of a digit is enough to see that there is one.
    let inwards = |at: usize| at as f32 + if 2 * at < lattice.side() { 0.58 } else { 0.42 };
    let is_hidden =
        |cell: &Cell| !image.contains(lattice.at(inwards(cell.row()), inwards(cell.column())));
    reading.doubt(
        "part of the grid is out of view",
        grid.sheet.cells().filter(is_hidden),
    );
    reading.doubt("the cages are unclear there", cages.doubtful);
    reading.doubt(
        "the marks there may be a rule that is not read from pictures",
        variants::marked(&grid),
    );
    Some((lattice, reading))
}

fn interpret(
    grid: &Grid,
    alphabet: &Alphabet,
    cages: &Cages,
    rules: Rulebook<'_>,
) -> Option<Reading> {
    let size = Size::new(grid.sheet.side()).ok()?;
    let given_chances = author::given_chances(grid, !cages.all.is_empty());
    // Where nothing is plainly a note, a small smudge is more likely a digit.
    let has_notes = grid.looks.iter().any(|look| look.notes > 0.9);
    let noted = if has_notes { 1.0 } else { 0.02 };
    let given = |cell: Cell| {
        let (look, share) = (grid.look(cell), given_chances[grid.sheet.index(cell)]);
        let digits = alphabet
            .chances(look)
            .into_iter()
            .map(|chance| chance * share);
        let none = look.blank + noted * look.notes + look.filled() * (1.0 - share);
        Choice::new(cell, [none].into_iter().chain(digits))
    };
    let sums = cages.all.iter().map(|cage| cage.sum.clone());
    let choices = Vec::from_iter(grid.sheet.cells().map(given).chain(sums));

    let drawn = RuleKeys {
        rules: variants::drawn(grid),
        ..regions::keys(grid)
    };
    let keys = |values: &[u8]| {
        let cage =
            |(cage, &sum): (&cages::Cage, &u8)| Clue::cage(sum.into(), cage.cells.iter().copied());
        let cages = cages.all.iter().zip(&values[size.cell_count()..]).map(cage);
        RuleKeys {
            cages: cages.collect(),
            ..drawn.clone()
        }
    };
    let digits = |values: &[u8]| {
        Vec::from_iter(
            values[..size.cell_count()]
                .iter()
                .map(|&value| Digit::new(value)),
        )
    };
    let budget = Budget::of(WORK);
    let settled = settle::settle(&choices, |values| {
        if !cages.may_add_up(&values[size.cell_count()..], size) {
            return Fit::None;
        }
        match rules(size, &keys(values)) {
            Some(rules) if rules.size().side() == size.side() => {
                Fit::of(&Puzzle::new(rules, digits(values)), &budget)
            }
            _ => Fit::None,
        }
    });

    let mut reading = Reading::new(
        keys(&settled.values).build(size).ok()?,
        digits(&settled.values),
        alphabet.symbols(),
    );
    reading.doubt(settled.cause, settled.doubtful);
    add_entries(&mut reading, grid, alphabet, settled.solution.as_ref());
    reading.doubt(
        "something may hide a given",
        blots(&reading, grid, settled.solution.as_ref()),
    );
    reading.notes = notes::all(grid, cages);
    Some(reading)
}

/// If no right digit shows that somebody has played, a bold mark may be a blot or a finger.
fn blots(reading: &Reading, grid: &Grid, solution: Option<&Solution>) -> Vec<Cell> {
    let is_right = |entry: &Candidate| {
        solution.is_none_or(|solution| solution.digit(entry.cell) == entry.digit)
    };
    if reading.entries.iter().any(is_right) {
        return Vec::new();
    }
    let written = reading
        .entries
        .iter()
        .map(|entry| entry.cell)
        .filter(|_| !grid.is_clean);
    let marks = written.chain(reading.illegible.iter().copied());
    marks
        .filter(|&cell| grid.sheet.boldness(cell) > 0.7)
        .collect()
}

/// The solution may settle a close call, but a clear mistake is kept. What is neither is left out.
fn add_entries(
    reading: &mut Reading,
    grid: &Grid,
    alphabet: &Alphabet,
    solution: Option<&Solution>,
) {
    for cell in grid
        .filled()
        .filter(|&cell| reading.givens[grid.sheet.index(cell)].is_none())
    {
        let chances = alphabet.chances(grid.look(cell));
        let right = solution.map(|solution| solution.digit(cell));
        let is_typed = grid.is_clean && grid.look(cell).handwritten < 0.5;
        let clear = if is_typed || right.is_none() {
            0.9
        } else {
            0.995
        };
        let seen = chances
            .iter()
            .position(|&chance| chance > clear)
            .map(Digit::from_index);
        // A faint mistake has been rubbed out.
        let seen = seen.filter(|_| is_typed || grid.sheet.boldness(cell) > 0.24);
        match seen.or(right.filter(|digit| chances[digit.index()] > 0.02)) {
            Some(digit) => reading.entries.push(Candidate::new(cell, digit)),
            None => reading.illegible.push(cell),
        }
    }
}
