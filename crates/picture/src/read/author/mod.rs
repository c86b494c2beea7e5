//! Tells the setter's digits from the player's: by the hand, by the ink, or by the shade of the cell.

mod hand;

use pencilmark_core::Cell;

use self::hand::{weigh_hands, weigh_strays, weigh_traits, weigh_twins};
use super::Grid;
use crate::pixels::{Colour, Point, mean};
use crate::sheet::{CELL, INSIDE};

/// Odds, as their logarithm, that leave no doubt.
const CERTAIN: f32 = 9.0;

struct Mark {
    cell: Cell,
    /// Its ink, such that a difference of 1 is another ink.
    tint: Colour,
    paper: Colour,
    /// How dark, how high, and how red and blue it is.
    traits: [f32; 4],
    /// The logarithm of the odds that the player made it.
    odds: f32,
}

/// For each cell, the chance that a digit in it is a given.
pub(super) fn given_chances(grid: &Grid, has_cages: bool) -> Vec<f32> {
    let mut marks = Vec::from_iter(grid.filled().map(|cell| Mark::of(grid, cell)));
    // With fewer givens than this, a grid needs cages.
    let fewest = if has_cages {
        0
    } else {
        grid.sheet.side().pow(2) / 7
    };
    let prior = weigh_hands(&mut marks, fewest, grid.is_clean);
    weigh_traits(&mut marks);
    weigh_twins(&mut marks, grid);
    weigh_strays(&mut marks);
    weigh_inks(&mut marks, grid, fewest);
    if grid.is_clean {
        weigh_shades(&mut marks, grid);
    }
    weigh_symmetry(&mut marks, grid.sheet.side());
    let chance = |cell| {
        let mark = marks.iter().find(|mark| mark.cell == cell);
        let odds = mark.map_or(log_odds(grid.look(cell).handwritten) + prior, |mark| {
            mark.odds
        });
        1.0 / (1.0 + odds.exp())
    };
    grid.sheet.cells().map(chance).collect()
}

impl Mark {
    fn of(grid: &Grid, cell: Cell) -> Self {
        let (sheet, ink) = (&grid.sheet, grid.sheet.ink(cell));
        let strength = sheet.strongest(cell, INSIDE);
        let core = 0.85 * strength;
        let pixels = INSIDE.flat_map(|y| INSIDE.map(move |x| (x, y)));
        let strokes = Vec::from_iter(pixels.filter(|&(x, y)| ink.at(x, y) >= core));
        let colour = Colour::median(
            strokes
                .iter()
                .map(|&(x, y)| sheet.colour(cell, Point::new(x as f32, y as f32))),
        );
        let paper = sheet.paper(cell);
        let tint = if grid.is_clean {
            let [red, green, blue] = colour.0;
            [
                (red - green) / 28.0,
                (blue - green) / 28.0,
                colour.brightness() / 60.0,
            ]
        } else {
            // What share of each colour of the light the ink takes. That is the same in any light.
            let [red, green, blue] =
                [0, 1, 2].map(|channel| colour.0[channel] / (paper.0[channel] + 1.0));
            [(red - green) / 0.2, (blue - green) / 0.25, 0.0]
        };
        let height = (5..CELL - 5)
            .filter(|&y| INSIDE.into_iter().any(|x| ink.at(x, y) > 0.6 * strength))
            .count();
        let traits = [
            strength.max(0.01).ln(),
            height as f32 / CELL as f32,
            tint[0],
            tint[1],
        ];
        Self {
            cell,
            tint: Colour(tint),
            paper,
            traits,
            odds: log_odds(grid.look(cell).handwritten),
        }
    }

    fn saturation(&self) -> f32 {
        let [red, blue, _] = self.tint.0;
        red.abs().max(blue.abs()).max((red - blue).abs())
    }
}

fn log_odds(chance: f32) -> f32 {
    (chance / (1.0 - chance)).ln().clamp(-CERTAIN, CERTAIN)
}

/// The givens share one ink: the greyest that has enough digits, and of two greys the stronger.
fn weigh_inks(marks: &mut [Mark], grid: &Grid, fewest: usize) {
    let printed = || marks.iter().filter(|mark| mark.odds < 0.0);
    let like = |own: &Mark| {
        let tint = own.tint;
        printed().filter(move |other| other.tint.distance(tint) < 0.6)
    };
    let plainness = |mark: &Mark| {
        let strength = (mark.tint.0[2] - mark.paper.brightness() / 60.0).abs();
        let strength = if grid.is_clean { strength } else { 0.0 };
        0.3 * strength - mark.saturation() + like(mark).count().min(17) as f32 / 8.0
    };
    let common = printed().filter(|mark| like(mark).count() >= fewest);
    let Some(model) = common.max_by(|a, b| plainness(a).total_cmp(&plainness(b))) else {
        return;
    };
    if fewest == 0 && model.saturation() > 2.7 {
        // A killer needs no givens, so these are all the player's.
        return marks.iter_mut().for_each(|mark| mark.odds = CERTAIN);
    }
    let tint = Colour::median(like(model).map(|mark| mark.tint));

    let is_plain = |paper: Colour| {
        grid.sheet
            .cells()
            .any(|cell| grid.look(cell).filled() < 0.5 && is_same(grid.sheet.paper(cell), paper))
    };
    let is_usual =
        |paper: Colour| like(model).any(|given| is_same(given.paper, paper)) || is_plain(paper);
    let odds = |mark: &Mark| {
        // A thin stroke is paler, and that moves a bright colour further than a grey.
        let distance = mark.tint.distance(tint) / (0.3 * model.saturation()).max(1.0);
        if !grid.is_clean {
            return mark.odds + (12.0 * (distance - 0.6)).clamp(0.0, 2.0 * CERTAIN);
        }
        // A highlight may give a digit an ink of its own, whoever made it.
        let is_known = || {
            marks
                .iter()
                .any(|other| other.tint.distance(mark.tint) < 0.8 && is_usual(other.paper))
        };
        match distance {
            ..0.6 => mark.odds,
            _ if is_known() => (15.0 * (distance - 1.0)).max(mark.odds).min(CERTAIN),
            _ => 0.0,
        }
    };
    let all = Vec::from_iter(marks.iter().map(odds));
    marks
        .iter_mut()
        .zip(all)
        .for_each(|(mark, odds)| mark.odds = odds);
}

/// Some apps shade the cells of the givens. Then many digits, all over the grid, have a shade that no
/// empty cell has.
fn weigh_shades(marks: &mut [Mark], grid: &Grid) {
    let side = grid.sheet.side();
    let empty = grid
        .sheet
        .cells()
        .filter(|&cell| grid.look(cell).filled() < 0.5);
    let mut empty = Vec::from_iter(empty.map(|cell| grid.sheet.paper(cell)));
    if empty.is_empty() {
        // In a finished game, the player filled most of the cells.
        let papers = marks.iter().map(|mark| mark.paper);
        let usual = Colour::median(papers.clone());
        empty.extend(papers.filter(|&paper| is_same(paper, usual)));
    }
    let empties = |paper: Colour| empty.iter().filter(|&&own| is_same(own, paper)).count();
    let on = |paper: Colour| marks.iter().filter(move |mark| is_same(mark.paper, paper));
    let is_for_givens = |paper: &Colour| {
        // A highlight covers one row, one column and one box.
        let outside = |centre: Cell| {
            on(*paper)
                .filter(|mark| {
                    mark.cell.row() != centre.row() && mark.cell.column() != centre.column()
                })
                .count()
        };
        // Shaded boxes, windows and diagonals look the same in any mirror.
        let has = |row, column| on(*paper).any(|mark| mark.cell == Cell::new(row, column));
        let is_mirrored = |cell: Cell| {
            has(cell.column(), cell.row()) && has(cell.row(), side - 1 - cell.column())
        };
        empties(*paper) == 0
            && !on(*paper).all(|mark| is_mirrored(mark.cell))
            && grid.sheet.cells().all(|centre| outside(centre) > side)
    };
    let papers = marks
        .iter()
        .map(|mark| mark.paper)
        .filter(|_| !empty.is_empty());
    let Some(shade) = papers
        .filter(is_for_givens)
        .max_by_key(|&paper| on(paper).count())
    else {
        return;
    };
    for mark in marks.iter_mut().filter(|mark| !is_same(mark.paper, shade)) {
        let is_plain = empties(mark.paper) * 3 > empty.len();
        mark.odds = if is_plain {
            CERTAIN
        } else {
            mark.odds.max(0.0)
        };
    }
}

/// Most printed puzzles look the same when they are turned by half.
fn weigh_symmetry(marks: &mut [Mark], side: usize) {
    let givens = Vec::from_iter(
        marks
            .iter()
            .filter(|mark| mark.odds < 0.0)
            .map(|mark| mark.cell),
    );
    let is_mirrored =
        |cell: Cell| givens.contains(&Cell::new(side - 1 - cell.row(), side - 1 - cell.column()));
    let is_sparse = 2 * givens.len() < side * side;
    if is_sparse && mean(givens.iter().map(|&cell| f32::from(is_mirrored(cell)))) > 0.85 {
        marks
            .iter_mut()
            .for_each(|mark| mark.odds += if is_mirrored(mark.cell) { -2.5 } else { 2.5 });
    }
}

fn is_same(a: Colour, b: Colour) -> bool {
    a.distance(b) < 5.0
}
