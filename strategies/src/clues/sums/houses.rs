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
    Cell, CellSet, Equation, Fact, Flow, Grade, House, Info, Ledger, Rules, Sink, Step, Strategy,
    View,
};

use super::Sum;
use crate::clues::grid::AnyGrid;

/// As many as a person would keep track of.
const MOST_CELLS: usize = 14;
const MOST_LEFTOVER_CELLS: usize = 9;

/// The empty cells of an innie or an outie that can be taken in at a glance.
const FEW_OPEN_CELLS: usize = 4;

/// Beyond this many totals in one house, they are not tried in pairs.
const MOST_PAIRED: usize = 6;

pub(crate) struct HouseArithmetic {
    /// It uses only the clues that this asks for.
    info: Info,
    needs_house: bool,
    most_open_cells: usize,
    /// The harder strategy to which it leaves what only that one can do.
    leaves_to: Option<Info>,
}

impl HouseArithmetic {
    pub(crate) const INNIES_OUTIES: Self = Self {
        info: Info::new("innies-outies", "Innies and outies")
            .graded(Grade::Medium)
            .for_clues(&["cage"])
            .described(
                "In Killer Sudoku, every 9×9 house adds up to 45. Compare some houses with the \
                 cages that nearly match them: the few cells left over must make the difference.",
            ),
        needs_house: true,
        most_open_cells: FEW_OPEN_CELLS,
        leaves_to: None,
    };

    pub(crate) const LONG: Self = Self {
        info: Info::new("long-innies-outies", "Long innies and outies")
            .graded(Grade::Hard)
            .for_clues(&["cage", "plus"])
            .described(
                "Set houses against their cages even where five or more empty cells are left over. \
                 If their total is near the least or the most that they can make, each has little room.",
            ),
        needs_house: true,
        most_open_cells: 10,
        leaves_to: None,
    };

    pub(crate) const ANY: Self = Self {
        info: Info::new("house-arithmetic", "House arithmetic")
            .graded(Grade::Medium)
            .for_clues(&[])
            .described(
                "Add up arrows, diagonals and cages that share a house, or set them against whole \
                 houses, each of which makes 45 on a 9×9 grid. The cells that don't cancel have a \
                 total of their own.",
            ),
        needs_house: false,
        most_open_cells: 10,
        leaves_to: Some(Self::LONG.info),
    };

    fn run(&self, grid: &dyn AnyGrid, equations: &[Equation], sink: &mut Sink<'_>) -> Flow {
        sink.spend(4 * equations.len() as u64)?;
        let rules = grid.rules();
        let mut usable = Vec::new();
        for equation in equations {
            let open = equation.total().cells().filter(|&cell| grid.is_open(cell));
            let (open, houses) = (open.count(), equation.houses().count());
            let suits = |info: Info| equation.clues().all(|at| info.works_on(&rules.clues()[at]));
            let is_left = houses > 0 && open > FEW_OPEN_CELLS && self.leaves_to.is_some_and(suits);
            if (1..=self.most_open_cells).contains(&open)
                && (houses > 0 || !self.needs_house)
                && suits(self.info)
                && !is_left
            {
                usable.push((open + houses + equation.clues().count(), equation));
            }
        }
        usable.sort_by_key(|&(effort, _)| effort);
        let mut simplest_first = usable.into_iter();
        simplest_first.try_for_each(|(_, equation)| Sum::of_equation(grid, equation).deduce(sink))
    }
}

struct Worthwhile(Vec<Equation>);

impl<S: CellSet> Strategy<S> for HouseArithmetic {
    fn info(&self) -> Info {
        self.info
    }

    fn find(&self, view: &View<'_, S>, sink: &mut Sink<'_>) -> Flow {
        let rules = view.puzzle().rules();
        let equations = view.lasting(|| match view.retraced() {
            Some(step) => Worthwhile(cited(step, rules)),
            None => Worthwhile(equations(rules)),
        });
        self.run(view, &equations.0, sink)
    }
}

pub(super) fn cited(step: &Step, rules: &Rules) -> Vec<Equation> {
    let equation = |fact: &Fact| match fact {
        Fact::Totals { summands, .. } => Equation::cited(rules, summands),
        _ => None,
    };
    step.proof().facts().iter().filter_map(equation).collect()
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
    for own in &mut all {
        if let Some(smaller) = from_the_other_side(own, &stated, rules) {
            *own = smaller;
        }
    }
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

/// Where cages cover the grid, eight rows with their cages say what the ninth does with the rest.
fn from_the_other_side(
    equation: &Equation,
    stated: &[Equation],
    rules: &Rules,
) -> Option<Equation> {
    let kind = equation.houses().next()?.kind();
    let is_other =
        |house: &House| house.kind() == kind && equation.houses().all(|own| own != *house);
    let others = Vec::from_iter(rules.houses().map(|own| own.0).filter(is_other));
    if !(1..equation.houses().count()).contains(&others.len()) {
        return None;
    }
    let mut ledger = Ledger::new(rules.size());
    for house in others {
        ledger.add(&Equation::of_house(rules, house), 1);
    }
    let is_unused = |own: &&Equation| {
        equation
            .clues()
            .all(|clue| own.clues().all(|it| it != clue))
    };
    stated
        .iter()
        .filter(is_unused)
        .for_each(|own| ledger.add(own, -1));
    let other = ledger.equation();
    (other.total().normalized() == equation.total().normalized()).then_some(other)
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
