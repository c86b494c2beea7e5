//! House arithmetic: add clues' totals together, and take whole houses away, so that cells cancel.
//!
//! ```text
//! (.)<- . . | . ->(.)      shafts in one box differ, so their circles make at least 1+2+3+4
//! ```
//!
//! Which totals are worth adding depends only on the rules, so they are chosen once for a solve.

use std::collections::HashSet;

use pencilmark_core::clues::{Demand, Total};
use pencilmark_core::{
    Cell, CellSet, Fact, Flow, Grade, House, Info, Rules, Sentence, Sink, Strategy, Summand, View,
    sentence,
};
use pencilmark_search::conditions::areas;

use super::{Sum, spell};
use crate::clues::board::Board;
use crate::clues::reason::Reason;
use crate::words::{self, number};

/// As many as a person would keep track of.
const MOST_CELLS: usize = 14;
const MOST_OPEN_CELLS: usize = 10;
const MOST_NAMED: usize = 4;

/// Beyond this many totals in one house, they are not tried in pairs.
const MOST_PAIRED: usize = 6;

pub(crate) struct HouseArithmetic;

impl<S: CellSet> Strategy<S> for HouseArithmetic {
    fn info(&self) -> Info {
        Info::new("house-arithmetic", "House arithmetic")
            .graded(Grade::Medium)
            .for_clues(&[])
            .described(
                "Add up arrows, diagonals and cages that share a house, or set them against whole \
                 houses, each of which makes 45 on a 9×9 grid. The cells that don't cancel have a \
                 total of their own.",
            )
    }

    fn find(&self, view: &View<'_, S>, sink: &mut Sink<'_>) -> Flow {
        let all = view.lasting(|| combinations(view.puzzle().rules()));
        find(view, &all, sink)
    }
}

fn find(board: &dyn Board, all: &[Combination], sink: &mut Sink<'_>) -> Flow {
    sink.spend(4 * all.len() as u64)?;
    let open = |own: &Combination| own.cells().filter(|&cell| board.is_open(cell)).count();
    let is_usable = |own: &&Combination| (1..=MOST_OPEN_CELLS).contains(&open(own));
    let mut usable = Vec::from_iter(all.iter().filter(is_usable));
    usable.sort_by_cached_key(|own| open(own) + own.parts.len() + own.houses.len());
    usable.into_iter().try_for_each(|combination| {
        let sum = Sum {
            board,
            total: &combination.total,
            opening: &|| combination.opening(board.rules()),
            finish: &|reason| combination.finish(board.rules(), reason),
        };
        sum.deduce(sink)
    })
}

/// A total that a clue states, and whether it is added or taken away.
#[derive(Clone, Copy)]
struct Part<'a> {
    clue: usize,
    place: usize,
    total: &'a Total,
    times: i32,
}

impl Part<'_> {
    fn terms(&self) -> impl Iterator<Item = (Cell, i32)> {
        let terms = self.total.terms().iter();
        terms.map(|&(cell, weight)| (cell, weight * self.times))
    }
}

/// Some houses less some clues' totals, or else those totals together.
struct Combination {
    houses: Vec<House>,
    /// Each a clue, the place of one of its totals, and how often that counts.
    parts: Vec<(usize, usize, i32)>,
    total: Total,
}

fn combinations(rules: &Rules) -> Vec<Combination> {
    let mut parts = Vec::new();
    for primitive in rules.primitives() {
        if let Demand::Total { total, part } = primitive.demand() {
            parts.extend([1, -1].map(|times| Part {
                clue: primitive.clue(),
                place: *part,
                total,
                times,
            }));
        }
    }
    let mut all = Vec::new();
    if parts.is_empty() {
        return all;
    }
    for (_, cells) in rules.houses() {
        let inside = sharing(&parts, cells);
        all.push(Combination::new(rules, Vec::new(), &inside));
        for (at, &part) in inside.iter().enumerate().take(MOST_PAIRED) {
            let pair = |&other| Combination::new(rules, Vec::new(), &[other, part]);
            all.extend(inside[..at].iter().map(pair));
        }
    }
    all.retain(|combination| combination.parts.len() > 1);
    for houses in areas(rules) {
        all.extend(leftovers(rules, &houses, &parts));
    }
    let mut seen = HashSet::new();
    all.retain(|own| {
        own.total.terms().len() <= MOST_CELLS && seen.insert(own.total.terms().to_vec())
    });
    all
}

/// Totals whose added cells lie mostly in `house`, with no cell there twice.
fn sharing<'a>(parts: &[Part<'a>], house: &[Cell]) -> Vec<Part<'a>> {
    let mut free = house.to_vec();
    let takes_cells = |part: &Part<'_>| {
        let added = Vec::from_iter(part.terms().filter(|term| term.1 > 0).map(|term| term.0));
        let inside = added.iter().filter(|cell| house.contains(cell));
        let fits = inside.clone().count() > added.len() / 2
            && added.len() > 1
            && part.times * part.total.sum() >= 0
            && inside.clone().all(|cell| free.contains(cell));
        if fits {
            free.retain(|cell| !added.contains(cell));
        }
        fits
    };
    parts.iter().copied().filter(takes_cells).collect()
}

/// Takes from `houses` the total that cancels the most cells, for as long as one does any good.
/// What is left counts at each stage.
fn leftovers(rules: &Rules, houses: &[House], parts: &[Part<'_>]) -> Vec<Combination> {
    let mut weights = vec![0; rules.size().slots()];
    let cells = houses.iter().filter_map(|&house| rules.house(house));
    cells.flatten().for_each(|cell| weights[cell.index()] = 1);
    let mut left = (houses.len() * rules.size().side()) as i32;
    let (mut taken, mut found) = (Vec::new(), Vec::new());
    loop {
        let gain = |part: &Part<'_>| -> i32 {
            let gain = |(cell, weight): (Cell, i32)| {
                let before: i32 = weights[cell.index()];
                before.abs() - (before + weight).abs()
            };
            part.terms().map(gain).sum()
        };
        let best = parts.iter().map(|part| (gain(part), part)).rev();
        let Some((gain @ 1.., best)) = best.max_by_key(|own| own.0) else {
            return found;
        };
        for (cell, weight) in best.terms() {
            weights[cell.index()] += weight;
        }
        left -= gain;
        taken.push(*best);
        if left as usize <= MOST_CELLS.min(rules.size().side()) {
            found.push(Combination::new(rules, houses.to_vec(), &taken));
        }
    }
}

impl Combination {
    fn new(rules: &Rules, houses: Vec<House>, parts: &[Part<'_>]) -> Self {
        let cells = houses.iter().filter_map(|&house| rules.house(house));
        let of_houses = cells.flatten().map(|&cell| (cell, 1));
        let mut terms = Vec::from_iter(of_houses.chain(parts.iter().flat_map(Part::terms)));
        terms.sort();
        let of_parts = parts.iter().map(|part| part.times * part.total.sum());
        let sum = house_total(rules, &houses) as i32 + of_parts.sum::<i32>();
        let parts = parts.iter().map(|own| (own.clue, own.place, own.times));
        Self {
            houses,
            parts: parts.collect(),
            total: Total::new(terms, sum),
        }
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        self.total.terms().iter().map(|term| term.0)
    }

    fn names(&self, rules: &Rules) -> Sentence {
        let mut clues = Vec::from_iter(self.parts.iter().map(|part| part.0));
        clues.sort();
        clues.dedup();
        let clues = Vec::from_iter(clues.into_iter().filter_map(|clue| rules.site(clue)));
        if clues.len() <= MOST_NAMED {
            return Sentence::and(clues.iter().map(|clue| clue.name()));
        }
        let cells = clues.iter().filter_map(|clue| clue.cells().first());
        let (count, cells) = (number(clues.len()), Sentence::and(cells.copied()));
        sentence!("the {count} clues at {cells}", count, cells)
    }

    fn opening(&self, rules: &Rules) -> Sentence {
        let template = match self.houses.len() {
            0 => "Adding up the sums of {names} gives {equation}",
            _ => {
                "The digits of {houses} add up to {total}. Setting that against {names} leaves {equation}"
            }
        };
        sentence!(
            template,
            houses = words::houses(&self.houses),
            total = house_total(rules, &self.houses),
            names = self.names(rules),
            equation = spell(self.total.terms(), self.total.sum()),
        )
    }

    fn finish(&self, rules: &Rules, reason: Reason) -> Reason {
        let houses = self.houses.iter().copied();
        let of_houses = houses
            .clone()
            .map(|house| Summand::House { house, times: 1 });
        let parts = self.parts.iter();
        let of_clues = parts.map(|&(clue, part, times)| Summand::Clue { clue, part, times });
        let summands = of_houses.chain(of_clues).collect();
        let reason = reason.citing([Fact::Totals { summands }]).shading(houses);
        reason.about(self.names(rules), self.cells())
    }
}

fn house_total(rules: &Rules, houses: &[House]) -> usize {
    let side = rules.size().side();
    houses.len() * side * (side + 1) / 2
}
