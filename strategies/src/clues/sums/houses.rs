//! House arithmetic: add clues' totals together, and take whole houses away, so that cells cancel.
//!
//! ```text
//! [ 20: . . . . ][ 18: . . . . ] 7      the row makes 45 and its two cages 38, which leaves 7
//!
//! (.)<- . . | . ->(.)      shafts in one box differ, so their circles make at least 1+2+3+4
//! ```
//!
//! Which totals are worth adding depends only on the rules, so they are chosen once for a solve.

use std::collections::HashSet;

use pencilmark_core::{
    Cell, CellSet, Equation, Flow, Grade, Info, Ledger, Rules, Sentence, Sink, Strategy, View,
    sentence,
};

use super::{Sum, spell};
use crate::clues::grid::AnyGrid;
use crate::clues::reason::Reason;
use crate::words::{self, number};

/// As many as a person would keep track of.
const MOST_CELLS: usize = 14;
const MOST_LEFTOVER_CELLS: usize = 9;
const MOST_NAMED: usize = 4;

/// Beyond this many totals in one house, they are not tried in pairs.
const MOST_PAIRED: usize = 6;

pub(crate) struct HouseArithmetic {
    /// It uses only the clues that this asks for.
    info: Info,
    needs_house: bool,
    most_open_cells: usize,
}

impl HouseArithmetic {
    pub(crate) const INNIES_OUTIES: Self = Self {
        info: Info::new("innies-outies", "Innies and outies")
            .for_clues(&["cage"])
            .described(
                "In Killer Sudoku, every 9×9 house adds up to 45. Compare some houses with the \
                 cages that nearly match them: the few cells left over must make the difference.",
            ),
        needs_house: true,
        most_open_cells: 4,
    };

    pub(crate) const ANY: Self = Self {
        info: Info::new("house-arithmetic", "House arithmetic")
            .for_clues(&[])
            .described(
                "Add up arrows, diagonals and cages that share a house, or set them against whole \
                 houses, each of which makes 45 on a 9×9 grid. The cells that don't cancel have a \
                 total of their own.",
            ),
        needs_house: false,
        most_open_cells: 10,
    };

    fn run(&self, grid: &dyn AnyGrid, equations: &[Equation], sink: &mut Sink<'_>) -> Flow {
        sink.spend(4 * equations.len() as u64)?;
        let rules = grid.rules();
        let mut usable = Vec::new();
        for equation in equations {
            let open = equation.total().cells().filter(|&cell| grid.is_open(cell));
            let (open, houses) = (open.count(), equation.houses().count());
            let mut clues = equation.clues().map(|clue| &rules.clues()[clue]);
            if (1..=self.most_open_cells).contains(&open)
                && (houses > 0 || !self.needs_house)
                && clues.all(|clue| self.info.works_on(clue))
            {
                usable.push((open + houses + equation.clues().count(), equation));
            }
        }
        usable.sort_by_key(|&(effort, _)| effort);
        usable.into_iter().try_for_each(|(_, equation)| {
            let sum = Sum {
                grid,
                total: equation.total(),
                opening: &|| opening(equation, rules),
                finish: &|reason| finish(equation, rules, reason),
            };
            sum.deduce(sink)
        })
    }
}

struct Worthwhile(Vec<Equation>);

impl<S: CellSet> Strategy<S> for HouseArithmetic {
    fn info(&self) -> Info {
        self.info.graded(Grade::Medium)
    }

    fn find(&self, view: &View<'_, S>, sink: &mut Sink<'_>) -> Flow {
        let equations = view.lasting(|| Worthwhile(equations(view.puzzle().rules())));
        self.run(view, &equations.0, sink)
    }
}

fn equations(rules: &Rules) -> Vec<Equation> {
    let stated = Equation::stated(rules);
    let together = |parts: &[(&Equation, i32)]| {
        let mut ledger = Ledger::new(rules.size());
        parts
            .iter()
            .for_each(|&(own, times)| ledger.add(own, times));
        ledger.equation()
    };
    let most_cells = MOST_LEFTOVER_CELLS.min(rules.size().side());
    let mut all = Equation::leftovers(rules, &stated, &|_| None, most_cells);
    for (_, cells) in rules.houses() {
        let inside = sharing(&stated, cells);
        all.extend((inside.len() > 1).then(|| together(&inside)));
        for (at, &part) in inside.iter().enumerate().take(MOST_PAIRED) {
            all.extend(inside[..at].iter().map(|&other| together(&[other, part])));
        }
    }
    let mut seen = HashSet::new();
    all.retain(|own| own.total().terms().len() <= MOST_CELLS && seen.insert(own.total().clone()));
    all
}

/// Totals, each with its sign, whose added cells lie mostly in `house`, with no cell there twice.
fn sharing<'a>(stated: &'a [Equation], house: &[Cell]) -> Vec<(&'a Equation, i32)> {
    let mut free = house.to_vec();
    let takes_cells = |&(equation, times): &(&Equation, i32)| {
        let terms = equation.total().terms().iter();
        let added = terms.filter(|term| term.1 * times > 0).map(|term| term.0);
        let inside = || added.clone().filter(|cell| house.contains(cell));
        let count = added.clone().count();
        let fits = count > 1
            && times * equation.total().sum() >= 0
            && inside().count() > count / 2
            && inside().all(|cell| free.contains(&cell));
        if fits {
            free.retain(|&cell| inside().all(|own| own != cell));
        }
        fits
    };
    let signed = stated.iter().flat_map(|own| [(own, 1), (own, -1)]);
    signed.filter(takes_cells).collect()
}

fn names(equation: &Equation, rules: &Rules) -> Sentence {
    let mut clues = Vec::from_iter(equation.clues());
    clues.sort_unstable();
    clues.dedup();
    let clues = Vec::from_iter(clues.into_iter().filter_map(|clue| rules.site(clue)));
    if clues.len() <= MOST_NAMED {
        return Sentence::and(clues.iter().map(|clue| clue.name()));
    }
    let are_cages = clues.iter().all(|own| own.clue().cage_sum().is_some());
    let cells = clues.iter().filter_map(|clue| clue.cells().first());
    sentence!(
        "the {count} {clues} at {cells}",
        count = number(clues.len()),
        clues = if are_cages { "cages" } else { "clues" },
        cells = Sentence::and(cells.copied())
    )
}

fn opening(equation: &Equation, rules: &Rules) -> Sentence {
    let houses = Vec::from_iter(equation.houses());
    let template = match houses.len() {
        0 => "Adding up the sums of {names} gives {equation}",
        _ => {
            "The digits of {houses} add up to {total}. Setting that against {names} leaves {equation}"
        }
    };
    sentence!(
        template,
        houses = words::houses(&houses),
        total = houses.len() as u32 * rules.size().house_total(),
        names = names(equation, rules),
        equation = spell(equation.total().terms(), equation.total().sum()),
    )
}

fn finish(equation: &Equation, rules: &Rules, reason: Reason) -> Reason {
    let reason = reason.citing([equation.fact()]).shading(equation.houses());
    reason.about(names(equation, rules), equation.total().cells())
}
