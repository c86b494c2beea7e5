//! Where a nudge points: at the place where a step is to be found, and never at what it proves.

use pencilmark_core::{
    Cell, Digit, DigitSet, Fact, House, Pattern, Position, Role, Sentence, Step, sentence,
};

/// More cells or houses than this are too many to point at.
const MOST_NAMED: usize = 4;

pub(super) enum Focus {
    /// A digit's places in some houses, or else in the whole grid.
    Digit(Digit, Vec<House>),
    House(House),
    /// Its name and its cells.
    Clue(Sentence, Vec<Cell>),
    Cells(Vec<Cell>),
    /// Where a long argument begins.
    Start(Cell),
    Grid,
}

impl Focus {
    pub(super) fn of(step: &Step) -> Self {
        let (facts, pattern) = (step.proof().facts(), step.pattern());
        if let Some(clue) = step.about() {
            let own = pattern.cells().iter().filter(|own| own.1 == Role::Base);
            return Self::Clue(clue.clone(), own.map(|own| own.0).collect());
        }
        let cells = distinct(facts.iter().flat_map(cells_of));
        let houses = distinct(facts.iter().filter_map(house_of));
        // Its facts include those of the bookkeeping before it, which is not the point.
        let is_prepared = step.notation().is_none() && step.clues().next().is_some();
        match (sole_digit(facts), &houses[..], pattern.houses()) {
            (.., &[(house, Role::Base), ..]) if is_prepared => Self::House(house),
            (_, &[house], _) if facts.iter().all(|fact| house_of(fact).is_some()) => {
                Self::House(house)
            }
            (Some(digit), ..) if houses.len() <= MOST_NAMED => Self::Digit(digit, houses),
            (Some(digit), ..) => Self::Digit(digit, Vec::new()),
            (_, [], &[(house, Role::Base), ..]) => Self::House(house),
            _ if step.search().is_some() => Self::Grid,
            _ if (1..=MOST_NAMED).contains(&cells.len()) => Self::Cells(cells),
            _ => start_of(step, &cells).map_or(Self::Grid, Self::Start),
        }
    }

    pub(super) fn words(self) -> Sentence {
        match self {
            Self::Digit(digit, houses) if houses.is_empty() => {
                sentence!("Look at where {digit} can go.", digit)
            }
            Self::Digit(digit, houses) => {
                let houses = Sentence::and(houses);
                sentence!("Look at where {digit} can go in {houses}.", digit, houses)
            }
            Self::House(house) => sentence!("Look at {house}.", house),
            Self::Clue(clue, _) => sentence!("Look at {clue}.", clue),
            Self::Cells(cells) => {
                let cells = Sentence::and(cells);
                sentence!("Look at the candidates of {cells}.", cells)
            }
            Self::Start(cell) => sentence!("Start from the candidates of {cell}.", cell),
            Self::Grid => "Look at the grid as a whole.".into(),
        }
    }

    pub(super) fn pattern(self, position: &Position) -> Pattern {
        let pattern = Pattern::new();
        match self {
            Self::Digit(digit, houses) => {
                let cells = position.size().cells();
                let places = cells.filter(|&cell| position.candidates(cell).contains(digit));
                pattern
                    .shade(Role::Base, houses)
                    .mark(Role::Base, digit, places)
            }
            Self::House(house) => pattern.shade(Role::Base, [house]),
            Self::Clue(_, cells) | Self::Cells(cells) => pattern.tint(Role::Base, cells),
            Self::Start(cell) => pattern.tint(Role::Base, [cell]),
            Self::Grid => pattern,
        }
    }
}

/// The start of a chain or of its first case, the supposition of a net, or the odd cell of a pattern.
fn start_of(step: &Step, cells: &[Cell]) -> Option<Cell> {
    let pattern = step.pattern();
    let linked = pattern.links().iter().flat_map(|link| link.from());
    let is_net = step.notation().is_some();
    let supposed = step.eliminations().iter().filter(|_| is_net);
    let marked = pattern.candidates().iter();
    let odd = marked.filter_map(|(candidate, role)| (*role == Role::Fin).then_some(candidate));
    let starts = linked
        .chain(supposed)
        .chain(odd)
        .map(|candidate| candidate.cell);
    let tinted = pattern.cells().iter().map(|&(cell, _)| cell);
    starts.chain(tinted).chain(cells.iter().copied()).next()
}

fn cells_of(fact: &Fact) -> Vec<Cell> {
    match fact {
        Fact::Cell { cell, .. } => vec![*cell],
        Fact::House { cells, .. } => cells.clone(),
        Fact::Deadly { cells } => cells.iter().map(|&(cell, _)| cell).collect(),
        _ => Vec::new(),
    }
}

fn house_of(fact: &Fact) -> Option<House> {
    match fact {
        Fact::House { house, .. } => Some(*house),
        _ => None,
    }
}

/// The digit, if every fact is about where that one digit goes.
fn sole_digit(facts: &[Fact]) -> Option<Digit> {
    let digit_of = |fact: &Fact| match fact {
        Fact::House { digit, .. } => Some(*digit),
        _ => None,
    };
    let digits: Option<DigitSet> = facts.iter().map(digit_of).collect();
    digits?.single()
}

fn distinct<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut items = Vec::from_iter(items);
    items.sort();
    items.dedup();
    items
}
