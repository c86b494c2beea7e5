//! Digits with few places in a house. Eight houses to a vector are sifted for the few that have one.

use std::array::from_fn;

use wide::i16x8;

use super::checks::place_hidden_singles;
use super::mask::{self, MOST_DIGITS, Mask};
use super::masks::{Cells, Masks, set_of};

const LANES: usize = 8;

#[derive(Debug)]
pub(super) struct Houses {
    digits: Mask,
    batches: Vec<Batch>,
}

#[derive(Debug)]
struct Batch {
    houses: Vec<Vec<u8>>,
    /// The same as sets, and all of them together.
    sets: Vec<Cells>,
    scope: Cells,
    reading: Reading,
}

/// How to get a cell of each house into a vector. Spare lanes hold anything.
#[derive(Debug)]
enum Reading {
    /// Each house is the one before, moved on by a cell, as columns are.
    SideBySide,
    /// Each house is made of threes in a row, as rows and boxes are. These are their first cells.
    Threes(Vec<[u8; LANES]>),
    /// The cells, one by one.
    Scattered(Vec<[u8; LANES]>),
}

impl Houses {
    pub(super) fn new(houses: Vec<Vec<u8>>, side: usize) -> Self {
        let is_in_threes = |house: &Vec<u8>| {
            house
                .chunks(3)
                .all(|run| run == [run[0], run[0] + 1, run[0] + 2])
        };
        let (in_threes, others): (Vec<_>, Vec<_>) = houses.into_iter().partition(is_in_threes);
        let mut batches = Vec::new();
        let mut scattered = Vec::new();
        let is_moved_on = |a: &Vec<u8>, b: &Vec<u8>| a.iter().zip(b).all(|(a, b)| a + 1 == *b);
        for some in others
            .chunk_by(is_moved_on)
            .flat_map(|run| run.chunks(LANES))
        {
            match some {
                [only] => scattered.push(only.clone()),
                _ => batches.push(Batch::new(some, Reading::SideBySide)),
            }
        }
        for some in in_threes.chunks(LANES) {
            batches.push(Batch::new(some, Reading::Threes(by_place(some, 3))));
        }
        for some in scattered.chunks(LANES) {
            let reading = match some {
                [_] => Reading::SideBySide,
                _ => Reading::Scattered(by_place(some, 1)),
            };
            batches.push(Batch::new(some, reading));
        }
        let digits = mask::up_to(side as i32);
        Self { digits, batches }
    }

    /// Looks at the houses near the `changed` cells. A dead end gives the house that failed.
    #[inline]
    pub(super) fn narrow(
        &self,
        masks: &mut Masks,
        changed: Cells,
        work: &mut u64,
    ) -> Result<(), Cells> {
        for batch in self.batches.iter().filter(|own| own.scope & changed != 0) {
            let mut due = batch.due_lanes(masks, self.digits);
            *work += 1;
            while due != 0 {
                let house = &batch.houses[due.trailing_zeros() as usize];
                place_hidden_singles(masks, house, self.digits).map_err(|_| set_of(house))?;
                due &= due - 1;
                *work += 2;
            }
        }
        Ok(())
    }

    /// Shows `visit` each digit that has just two places in a house, and those places.
    #[inline]
    pub(super) fn for_each_pair(&self, masks: &Masks, mut visit: impl FnMut(Mask, [u8; 2])) {
        let places: [Cells; MOST_DIGITS] = from_fn(|index| masks.places(1 << index));
        for batch in &self.batches {
            let [mut once, mut twice, mut thrice] = [i16x8::ZERO; 3];
            batch.read(masks, |own| {
                thrice |= twice & own;
                twice |= once & own;
                once |= own;
            });
            for (house, digits) in batch.sets.iter().zip((twice & !thrice).to_array()) {
                for digit in mask::digits(digits as Mask) {
                    let two = house & places[digit.trailing_zeros() as usize];
                    visit(digit, [two.trailing_zeros() as u8, two.ilog2() as u8]);
                }
            }
        }
    }
}

/// Every so many cells of `houses`, with a house in each lane.
fn by_place(houses: &[Vec<u8>], stride: usize) -> Vec<[u8; LANES]> {
    let places = (0..houses[0].len()).step_by(stride);
    places
        .map(|place| from_fn(|lane| houses[lane % houses.len()][place]))
        .collect()
}

impl Batch {
    fn new(houses: &[Vec<u8>], reading: Reading) -> Self {
        let sets = Vec::from_iter(houses.iter().map(|house| set_of(house)));
        Self {
            houses: houses.to_vec(),
            scope: sets.iter().fold(0, |scope, house| scope | house),
            sets,
            reading,
        }
    }

    #[inline]
    fn due_lanes(&self, masks: &Masks, digits: Mask) -> u32 {
        // A digit is fine in a house if it has two places there, or fills a cell.
        let [mut seen, mut fine] = [i16x8::ZERO; 2];
        self.read(masks, |own| {
            fine |= own & (seen | (own & (own - i16x8::ONE)).simd_eq(i16x8::ZERO));
            seen |= own;
        });
        !fine.simd_eq(i16x8::splat(digits as i16)).to_bitmask() & ((1 << self.houses.len()) - 1)
    }

    /// Shows `add` a cell of each house, place by place.
    #[inline(always)]
    fn read(&self, masks: &Masks, mut add: impl FnMut(i16x8)) {
        match &self.reading {
            Reading::SideBySide => {
                for &cell in &self.houses[0] {
                    add(masks.vector(cell.into()));
                }
            }
            Reading::Threes(firsts) => {
                for cells in firsts {
                    let [a, b, c, ..] =
                        i16x8::transpose(from_fn(|lane| masks.vector(cells[lane].into())));
                    [a, b, c].into_iter().for_each(&mut add);
                }
            }
            Reading::Scattered(places) => {
                for cells in places {
                    add(i16x8::from_array(from_fn(|lane| masks[cells[lane]] as i16)));
                }
            }
        }
    }
}
