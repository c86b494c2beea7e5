//! Seeded clues of any kind, made from nothing but what the kind says that it takes.

use pencilmark::clues::{Filling, Form, KindInfo, Site};
use pencilmark::{Budget, Cell, Clue, DigitSet, Position, Puzzle, Rules, Size, Solution};
use rand::Rng;
use rand::seq::{IndexedRandom, IteratorRandom};

/// Random cells and numbers seldom make one of these, so the tests on boards spell them out.
pub(crate) const SPELT_BY_HAND: &[&str] = &[
    "all",
    "connected",
    "contains",
    "doppelganger",
    "doubled",
    "doublers",
    "drawn-regions",
    "either",
    "equal-sums",
    "look-and-say",
    "machine",
    "magic-square",
    "no-ties",
    "one-of",
    "region-arrow",
    "region-count",
    "rule",
    "run",
    "shaded",
    "suguru",
    "unshaded",
    "yin-yang",
];

/// Every other kind.
pub(crate) fn plain_kinds() -> Vec<KindInfo> {
    let mut kinds = pencilmark::clues::kinds();
    kinds.retain(|kind| !SPELT_BY_HAND.contains(&kind.id()));
    kinds
}

/// A full grid under the plain rules.
pub(crate) fn full_grid(side: usize, rng: &mut impl Rng) -> Solution {
    let empty = Position::from(Puzzle::empty(Rules::plain(Size::new(side).unwrap())));
    let grid = pencilmark_search::random_solution(&empty, rng.random(), &Budget::unlimited());
    grid.unwrap().unwrap()
}

/// Whether `grid` meets the definition of every clue.
pub(crate) fn obeys(grid: &Solution, rules: &Rules) -> bool {
    let digits = |cell| DigitSet::of(grid.digit(cell));
    rules.sites().all(|clue| clue.holds(&Filling::new(&digits)))
}

/// Rules with up to `count` clues of one kind that `grid` obeys. A rule all over the grid may find none.
pub(crate) fn obeyed(grid: &Solution, kind: &KindInfo, count: usize, rng: &mut impl Rng) -> Rules {
    let builder = Rules::builder(grid.size());
    let (plain, mut clues) = (Rules::plain(grid.size()), Vec::new());
    let digits = |cell| DigitSet::of(grid.digit(cell));
    for _ in 0..400 * count {
        let clue = any_clue(kind, grid.size(), rng);
        // Building is slow, so it comes last.
        let fits = |site: Site<'_>| site.problem().is_none() && site.holds(&Filling::new(&digits));
        let is_obeyed = plain.preview(std::slice::from_ref(&clue), fits) == Ok(vec![true]);
        let alone = || builder.clone().clue(clue.clone()).build();
        if (is_obeyed || kind.form() == Form::Grid)
            && !clues.contains(&clue)
            && alone().is_ok_and(|rules| obeys(grid, &rules))
        {
            clues.push(clue);
        }
        if clues.len() == count || kind.form() == Form::Grid {
            break;
        }
    }
    builder.clues(clues).build().unwrap()
}

/// Rules with one clue of the kind, unless the grid is too small for it.
pub(crate) fn any_rules(kind: &KindInfo, size: Size, rng: &mut impl Rng) -> Option<Rules> {
    let count = if kind.form() == Form::Grid { 8 } else { 1000 };
    let mut tries = (0..count).map(|_| Rules::builder(size).clue(any_clue(kind, size, rng)));
    tries.find_map(|builder| builder.build().ok())
}

fn any_clue(kind: &KindInfo, size: Size, rng: &mut impl Rng) -> Clue {
    let (side, counts) = (size.side() as u32, kind.value_count());
    let is_table = *counts.start() == 1 && counts.contains(&size.side()) && counts.contains(&5);
    let values: Vec<u32> = if is_table {
        let row = |_| (rng.random::<u32>() | rng.random::<u32>()) % (1 << side);
        (0..side).map(row).collect()
    } else {
        let count = rng.random_range(*counts.start()..=(*counts.end()).min(4));
        let most = *[side / 2, side, side * (side + 1) / 2].choose(rng).unwrap();
        (0..count).map(|_| rng.random_range(0..=most)).collect()
    };
    Clue::new(kind.id(), any_cells(kind.form(), size, rng), values).unwrap()
}

fn any_cells(form: Form, size: Size, rng: &mut impl Rng) -> Vec<Cell> {
    let first = size.cells().choose(rng).unwrap();
    let (length, is_straight) = match form {
        Form::Grid => return Vec::new(),
        Form::Corner => (1, false),
        Form::Edge | Form::DirectedEdge | Form::Ray => (2, true),
        Form::Diagonal => (2, false),
        _ => (rng.random_range(1..=6), false),
    };
    let mut cells = vec![first];
    for _ in 1..length {
        let last = cells[cells.len() - 1];
        let is_next = |cell: &Cell| {
            let (down, across) = last.offset_to(*cell);
            down.abs().max(across.abs()) == 1 && !(is_straight && down * across != 0)
        };
        cells.extend(size.cells().filter(is_next).choose(rng));
    }
    cells
}
