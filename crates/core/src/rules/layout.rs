//! A board and its clues, worked out into houses and primitives.

use super::clue::{Site, Surroundings};
use super::primitive::{Demand, Primitive};
use super::{Board, Clue, RulesError};
use crate::{Cell, House, HouseKind, Large};

/// The most that all primitives together may weigh: about 50 MB.
const MOST_WEIGHT: usize = 4_000_000;

#[derive(Debug)]
pub(super) struct Layout {
    /// The board's come first.
    pub(super) houses: Vec<(House, Vec<Cell>)>,
    pub(super) primitives: Vec<Primitive>,
    pub(super) surroundings: Surroundings,
}

impl Layout {
    pub(super) fn new(board: Board, clues: &[Clue], covered: Large) -> Result<Self, RulesError> {
        let size = board.size();
        let full = board.groups().filter(|own| own.1.len() == size.side());
        let mut houses = Vec::from_iter(full.map(|(house, cells)| (house, cells.to_vec())));
        let surroundings = Surroundings::new(board, clues, covered);
        let (mut primitives, mut weight) = (Vec::new(), 0);
        for site in Site::all(clues, &surroundings) {
            for mut primitive in site.meaning()?.primitives {
                if !primitive.cells().iter().all(|&cell| size.has(cell)) {
                    return Err(site.clue().error("reaches outside the grid"));
                }
                weight += primitive.weight();
                if weight > MOST_WEIGHT {
                    let problem = "takes the rules past the limit on their size";
                    return Err(site.clue().error(problem));
                }
                if let Demand::House(kind) = *primitive.demand() {
                    match next_house(&houses, kind) {
                        Some(house) => houses.push((house, primitive.cells().to_vec())),
                        None => primitive.demand = Demand::Differ,
                    }
                }
                primitives.push(primitive);
            }
        }
        Ok(Self {
            houses,
            primitives,
            surroundings,
        })
    }
}

/// `None` once the houses of this kind have run out of numbers.
fn next_house(houses: &[(House, Vec<Cell>)], kind: HouseKind) -> Option<House> {
    let alike = houses.iter().filter(|(house, _)| house.kind() == kind);
    let number = alike.count();
    (number < House::PER_KIND).then(|| House::new(kind, number))
}
