//! Jigsaw regions: the boxes, after neighbours have traded cells many times.
//!
//! A trade that lengthens the borders is seldom made, so regions stay compact and don't snake.

use pencilmark_core::{Cell, Size};
use rand::Rng;
use rand::seq::{IndexedRandom, IteratorRandom};

use crate::Symmetry;

const TRADES_FOR_EACH_CELL: usize = 30;

/// The chance of a trade that adds one edge to the borders. It is multiplied for each further one.
const CHANCE_PER_EDGE: f64 = 0.33;

#[derive(Clone)]
struct Map {
    size: Size,
    /// Each cell's region, by its index.
    regions: Vec<usize>,
}

/// The boxes, as a letter for each cell.
pub(in crate::generate) fn boxes(size: Size) -> String {
    Map::of_boxes(size).letters()
}

/// Random regions, as a letter for each cell. Only cells that `may_trade` change places.
pub(in crate::generate) fn random(
    size: Size,
    symmetry: Symmetry,
    may_trade: impl Fn(Cell, Cell) -> bool,
    rng: &mut impl Rng,
) -> String {
    let (mut map, cells) = (Map::of_boxes(size), Vec::from_iter(size.cells()));
    let trades = TRADES_FOR_EACH_CELL * cells.len();
    for tried in 0..4 * trades {
        if tried >= trades && tried % cells.len() == 0 && !map.has_box() {
            break;
        }
        let Some(pair) = map.pair_to_trade(&cells, &may_trade, rng) else {
            continue;
        };
        let pairs = symmetry.images(size, &pair);
        if let Some(next) = map.traded(&pairs, &may_trade) {
            let growth = next.border_length().saturating_sub(map.border_length()) / pairs.len();
            if (0..growth).all(|_| rng.random_bool(CHANCE_PER_EDGE)) {
                map = next;
            }
        }
    }
    map.letters()
}

impl Map {
    fn of_boxes(size: Size) -> Self {
        let mut regions = vec![usize::MAX; size.slots()];
        for cell in size.cells() {
            regions[cell.index()] = size.box_of(cell);
        }
        Self { size, regions }
    }

    fn region(&self, cell: Cell) -> usize {
        self.regions[cell.index()]
    }

    fn letters(&self) -> String {
        let letter = |cell| char::from(b'a' + self.region(cell) as u8);
        self.size.cells().map(letter).collect()
    }

    /// Two cells, each of which touches the other's region.
    fn pair_to_trade(
        &self,
        cells: &[Cell],
        may_trade: impl Fn(Cell, Cell) -> bool,
        rng: &mut impl Rng,
    ) -> Option<[Cell; 2]> {
        let &one = cells.choose(rng)?;
        let home = self.region(one);
        let around = |cell| self.size.adjacent(cell).map(|next| self.region(next));
        let away = around(one).filter(|&region| region != home).choose(rng)?;
        let fits = |&other: &Cell| {
            self.region(other) == away
                && around(other).any(|region| region == home)
                && may_trade(one, other)
        };
        Some([one, cells.iter().copied().filter(fits).choose(rng)?])
    }

    /// The map after every pair has changed places, if the regions stay whole.
    fn traded(&self, pairs: &[Vec<Cell>], may_trade: impl Fn(Cell, Cell) -> bool) -> Option<Self> {
        let (mut next, cells) = (self.clone(), pairs.concat());
        for pair in pairs {
            next.regions.swap(pair[0].index(), pair[1].index());
        }
        let is_traded_once = |cell| cells.iter().filter(|&other| other == cell).count() == 1;
        let is_allowed = pairs.iter().all(|pair| may_trade(pair[0], pair[1]))
            && cells
                .iter()
                .all(|cell| is_traded_once(cell) && next.is_whole(*cell));
        is_allowed.then_some(next)
    }

    fn is_whole(&self, start: Cell) -> bool {
        let (mut reached, mut done) = (vec![start], 0);
        while let Some(&cell) = reached.get(done) {
            done += 1;
            for next in self.size.adjacent(cell) {
                if self.region(next) == self.region(start) && !reached.contains(&next) {
                    reached.push(next);
                }
            }
        }
        reached.len() == self.size.side()
    }

    fn border_length(&self) -> usize {
        let borders = |cell| {
            let later = [(0, 1), (1, 0)].map(|step| self.size.step(cell, step));
            let is_apart = |&next: &Cell| self.region(next) != self.region(cell);
            later.into_iter().flatten().filter(is_apart).count()
        };
        self.size.cells().map(borders).sum()
    }

    /// Whether some region is still just as its box was.
    fn has_box(&self) -> bool {
        (0..self.size.side()).any(|number| {
            let cells = self.size.cells();
            let mut cells = cells.filter(|&cell| self.size.box_of(cell) == number);
            let first = cells.next().map(|cell| self.region(cell));
            cells.all(|cell| Some(self.region(cell)) == first)
        })
    }
}
