//! A position restated for the search: what never changes while it runs.

use pencilmark_core::{Candidate, Cell, Digit, DigitSet, Lists, Position, Size};

use super::condition::Condition;
use super::literal::Var;

/// A variable's place in a group.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Membership {
    pub(super) group: u32,
    /// The member's bit among the group's members.
    pub(super) bit: u32,
}

/// A condition's interest in one of its cells.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Watcher {
    /// Its place among the conditions.
    pub(super) condition: u32,
    pub(super) is_heavy: bool,
    /// See [`Condition::class`].
    class: Option<DigitSet>,
}

impl Watcher {
    /// Whether it can see that the cell has gone down to `left`.
    #[inline]
    pub(super) fn notices(self, lost: Digit, left: DigitSet) -> bool {
        self.class.is_none_or(|class| match class.contains(lost) {
            true => !left.intersects(class),
            false => left.is_subset(class),
        })
    }
}

#[derive(Debug)]
pub(super) struct Model {
    /// By variable. A filled cell has one.
    pub(super) candidates: Vec<Candidate>,
    /// Variables of which exactly one is true: first those of each cell, in
    /// reading order, and then those of each digit that a house still needs.
    pub(super) groups: Lists<Var>,
    /// By variable: its cell's group first.
    pub(super) memberships: Lists<Membership>,
    /// By variable: those that it rules out by a clue, rather than by a group.
    pub(super) rivals: Lists<Var>,
    pub(super) conditions: Vec<Condition>,
    /// By cell, in reading order.
    conditions_on: Lists<Watcher>,
    /// By cell, in reading order.
    possible: Vec<DigitSet>,
    /// By cell: its place in that order.
    numbers: Vec<u16>,
    pub(super) size: Size,
}

impl Model {
    /// `helpers` are cells beyond the board's, each with what it may hold.
    pub(super) fn new(
        position: &Position,
        conditions: Vec<Condition>,
        helpers: impl IntoIterator<Item = (Cell, DigitSet)>,
    ) -> Self {
        let size = position.size();
        let own = size.all_cells().map(|cell| (cell, position.possible(cell)));
        let (cells, possible): (Vec<_>, _) = own.chain(helpers).unzip();
        let mut numbers = vec![0; size.slots()];
        for (cell, number) in cells.iter().zip(0..) {
            numbers[cell.index()] = number;
        }
        let mut model = Self {
            numbers,
            candidates: Vec::new(),
            groups: Lists::default(),
            memberships: Lists::default(),
            rivals: Lists::default(),
            conditions,
            conditions_on: Lists::default(),
            possible,
            size,
        };
        model.add_cells(&cells);
        model.add_houses(position);
        model.memberships = model.find_memberships();
        model.rivals = model.find_rivals(position);
        model.conditions_on = model.find_conditions_by_cell();
        model
    }

    fn add_cells(&mut self, cells: &[Cell]) {
        for (&cell, digits) in cells.iter().zip(&self.possible) {
            let first = self.candidates.len();
            let candidate = |digit| Candidate::new(cell, digit);
            self.candidates.extend(digits.iter().map(candidate));
            let vars = (first..self.candidates.len()).map(Var::new);
            self.groups.push(vars);
        }
    }

    fn add_houses(&mut self, position: &Position) {
        let mut places = vec![Vec::new(); position.size().side()];
        for (_, cells) in position.rules().houses() {
            let mut needed = position.size().digits();
            for &cell in cells {
                match position.digit(cell) {
                    Some(digit) => needed.remove(digit),
                    None => self.groups[self.number(cell)].iter().for_each(|&var| {
                        places[self.candidates[var.index()].digit.index()].push(var);
                    }),
                }
            }
            for digit in needed {
                self.groups.push(places[digit.index()].drain(..));
            }
        }
    }

    fn find_memberships(&self) -> Lists<Membership> {
        let entries = self.groups.iter().zip(0..).flat_map(|(members, group)| {
            let entry = move |(at, var): (usize, &Var)| {
                (
                    var.index(),
                    Membership {
                        group,
                        bit: 1 << at,
                    },
                )
            };
            members.iter().enumerate().map(entry)
        });
        Lists::grouped(self.candidates.len(), entries)
    }

    fn find_rivals(&self, position: &Position) -> Lists<Var> {
        let rules = position.rules();
        let mut pairs = Vec::new();
        for cells in rules.differing() {
            for (at, &cell) in cells.iter().enumerate() {
                pairs.extend(cells[..at].iter().map(|&other| (cell, other)));
            }
        }
        let mut entries = Vec::new();
        for (a, b) in pairs {
            for digit in self.possible(a) & self.possible(b) {
                if let [Some(a), Some(b)] = [a, b].map(|c| self.var(Candidate::new(c, digit))) {
                    entries.extend([(a.index(), b), (b.index(), a)]);
                }
            }
        }
        Lists::grouped(self.candidates.len(), entries.iter().copied())
    }

    fn find_conditions_by_cell(&self) -> Lists<Watcher> {
        let conditions = self.conditions.iter().zip(0..);
        let entries = conditions.flat_map(|(condition, number)| {
            let watcher = move |at| Watcher {
                condition: number,
                is_heavy: condition.is_heavy(),
                class: condition.class(at),
            };
            let cells = condition.cells.iter().enumerate();
            cells.map(move |(at, cell)| (self.number(*cell), watcher(at)))
        });
        Lists::grouped(self.possible.len(), entries)
    }

    /// The cell's place in reading order, and so its group.
    pub(super) fn number(&self, cell: Cell) -> usize {
        self.numbers[cell.index()].into()
    }

    /// What the position lets each cell hold, by its index.
    pub(super) fn digits_by_cell(&self) -> Vec<DigitSet> {
        let digits = |&number: &u16| self.possible[usize::from(number)];
        self.numbers.iter().map(digits).collect()
    }

    /// The conditions that involve `cell`.
    pub(super) fn conditions_on(&self, cell: Cell) -> &[Watcher] {
        &self.conditions_on[self.number(cell)]
    }

    pub(super) fn var_count(&self) -> usize {
        self.candidates.len()
    }

    /// The variable of `candidate`, unless the position rules it out.
    pub(super) fn var(&self, candidate: Candidate) -> Option<Var> {
        let digits = self.possible(candidate.cell);
        let lower = digits.bits() & (DigitSet::of(candidate.digit).bits() - 1);
        let vars = &self.groups[self.number(candidate.cell)];
        let is_possible = digits.contains(candidate.digit);
        is_possible.then(|| vars[lower.count_ones() as usize])
    }

    /// The variables of `cell`, each with its digit as a set.
    pub(super) fn vars_of(&self, cell: Cell) -> impl Iterator<Item = (Var, DigitSet)> {
        let digits = self.possible(cell).iter().map(DigitSet::of);
        self.groups[self.number(cell)].iter().copied().zip(digits)
    }

    /// Everything that the position lets `cell` hold.
    fn possible(&self, cell: Cell) -> DigitSet {
        self.possible[self.number(cell)]
    }
}
