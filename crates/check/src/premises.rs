//! Confirms facts against the board, and restates them for the prover.

use std::collections::{BTreeMap, BTreeSet};

use pencilmark_core::clues::{Site, Total};
use pencilmark_core::{Candidate, Cell, Digit, DigitSet, Fact, House, Subtotal, Summand};

use crate::Flaw;
use crate::condition::{Condition, Sum};
use crate::mirror::Mirror;
use crate::subtotals::{self, Split};

/// A 25×25 grid has about 4,000 different ones under every rule at once, cages apart.
pub(crate) const MOST_FACTS: usize = 20_000;

/// How many totals one fact may add up, and how often each, so that no number overflows.
const MOST_SUMMANDS: usize = 1000;

/// All that the prover may use, besides "a cell holds one digit, and peers differ".
#[derive(Default)]
pub(crate) struct Premises<'a> {
    /// Lists of slots, of which at least one is true.
    pub(crate) choices: Vec<Vec<usize>>,
    /// How many of `choices` the facts state. The rest only say that a cell holds some digit.
    pub(crate) stated: usize,
    /// Slots that are false.
    pub(crate) excluded: Vec<usize>,
    pub(crate) conditions: Vec<Condition<'a>>,
}

impl<'a> Premises<'a> {
    pub(crate) fn confirm(mirror: &'a Mirror, facts: &[Fact]) -> Result<Self, Flaw> {
        if facts.len() > MOST_FACTS {
            return Err(Flaw::TooManyFacts);
        }
        let mut reader = Reader {
            mirror,
            premises: Self::default(),
        };
        for (number, fact) in (1..).zip(facts) {
            let wrong = |Reason(reason)| Flaw::WrongFact { number, reason };
            reader.read(fact).map_err(wrong)?;
        }
        Ok(reader.finish())
    }
}

/// Why a fact is wrong.
struct Reason(String);

impl From<Flaw> for Reason {
    fn from(flaw: Flaw) -> Self {
        Self(flaw.to_string())
    }
}

macro_rules! refuse {
    ($($words:tt)*) => {
        return Err(Reason(format!($($words)*)))
    };
}

struct Reader<'a> {
    mirror: &'a Mirror,
    premises: Premises<'a>,
}

impl<'a> Reader<'a> {
    fn read(&mut self, fact: &Fact) -> Result<(), Reason> {
        match fact {
            Fact::Cell { cell, digits } => self.read_cell(*cell, *digits),
            Fact::House {
                house,
                digit,
                cells,
            } => self.read_house(*house, *digit, cells),
            Fact::Deadly { cells } => self.read_deadly(cells),
            Fact::Totals {
                summands,
                subtotals,
                modulus,
            } => self.read_totals(summands, subtotals, *modulus),
            Fact::Clue { index } => self.read_clue(*index),
        }
    }

    /// A condition is only decided once its cells are, so each of them must take some digit.
    fn finish(mut self) -> Premises<'a> {
        self.premises.stated = self.premises.choices.len();
        let conditions = self.premises.conditions.iter();
        let cells: BTreeSet<Cell> = conditions.flat_map(Condition::cells).copied().collect();
        for cell in cells {
            let any_digit = self.slots(cell, self.mirror.size().digits()).collect();
            self.premises.choices.push(any_digit);
        }
        self.premises
    }

    fn slots(&self, cell: Cell, digits: DigitSet) -> impl Iterator<Item = usize> + use<'a> {
        let mirror = self.mirror;
        let slot = move |digit| mirror.slot(Candidate::new(cell, digit));
        digits.iter().map(slot)
    }

    fn require_on_grid(&self, cell: Cell, digits: DigitSet) -> Result<(), Flaw> {
        self.mirror.require_cell(cell)?;
        let too_large = (digits - self.mirror.size().digits()).first();
        too_large.map_or(Ok(()), |digit| Err(Flaw::DigitOffGrid(digit)))
    }

    fn cells_of(&self, house: House) -> Result<&'a [Cell], Reason> {
        let cells = self.mirror.rules().house(house);
        cells.ok_or_else(|| Reason(format!("the rules have no {house}")))
    }

    fn clue(&self, index: usize) -> Result<Site<'a>, Reason> {
        let clue = self.mirror.rules().site(index);
        clue.ok_or_else(|| Reason(format!("the rules have no clue {index}")))
    }

    fn read_cell(&mut self, cell: Cell, digits: DigitSet) -> Result<(), Reason> {
        self.require_on_grid(cell, digits)?;
        if let Some(missed) = (self.mirror.digits_of(cell) - digits).first() {
            refuse!("{cell} can also hold {missed}");
        }
        let others = self.slots(cell, self.mirror.size().digits() - digits);
        self.premises.excluded.extend(others);
        let choice = self.slots(cell, digits).collect();
        self.premises.choices.push(choice);
        Ok(())
    }

    fn read_house(&mut self, house: House, digit: Digit, places: &[Cell]) -> Result<(), Reason> {
        let cells = self.cells_of(house)?;
        if let Some(stray) = places.iter().find(|place| !cells.contains(place)) {
            refuse!("{stray} is not in {house}");
        }
        let mut choice = Vec::new();
        for &cell in cells {
            let candidate = Candidate::new(cell, digit);
            self.mirror.require_candidate(candidate)?;
            if places.contains(&cell) {
                choice.push(self.mirror.slot(candidate));
            } else if self.mirror.allows(candidate) {
                refuse!("in {house}, {digit} also fits in {cell}");
            }
        }
        self.premises.choices.push(choice);
        Ok(())
    }

    /// Within a house the pairs join digits into rings, and different digits in every cell
    /// use each digit of a ring once. Swapping turns each ring around, which keeps that so.
    fn read_deadly(&mut self, pairs: &[(Cell, DigitSet)]) -> Result<(), Reason> {
        if !self.mirror.rules().is_plain() {
            refuse!("a deadly pattern needs rules with only rows, columns and boxes");
        }
        if pairs.is_empty() {
            refuse!("a deadly pattern needs cells to swap");
        }
        let mut pair_in = BTreeMap::new();
        for &(cell, pair) in pairs {
            self.require_swappable(cell, pair)?;
            if pair_in.insert(cell, pair).is_some() {
                refuse!("the deadly pattern names {cell} twice");
            }
        }
        let all_digits = self.mirror.size().digits();
        for (house, cells) in self.mirror.rules().houses() {
            let pairs: Vec<_> = cells.iter().filter_map(|cell| pair_in.get(cell)).collect();
            let uses = |digit| pairs.iter().filter(|pair| pair.contains(digit)).count();
            if let Some(digit) = all_digits.iter().find(|&d| !matches!(uses(d), 0 | 2)) {
                refuse!("swapping the deadly pattern would upset the {digit} of {house}");
            }
        }
        let escapes = |&(cell, pair): &(Cell, DigitSet)| self.slots(cell, all_digits - pair);
        let choice = pairs.iter().flat_map(escapes).collect();
        self.premises.choices.push(choice);
        Ok(())
    }

    fn require_swappable(&self, cell: Cell, pair: DigitSet) -> Result<(), Reason> {
        self.require_on_grid(cell, pair)?;
        let puzzle = self.mirror.puzzle();
        if pair.len() != 2 {
            refuse!("the deadly pattern needs two digits for {cell}");
        }
        if puzzle.given(cell).is_some() {
            refuse!("{cell} is a given, so it can't be swapped");
        }
        if let Some(digit) = (pair - puzzle.allowed(cell)).first() {
            refuse!("the puzzle never allowed {digit} in {cell}");
        }
        Ok(())
    }

    fn read_totals(
        &mut self,
        summands: &[Summand],
        subtotals: &[Subtotal],
        modulus: Option<u8>,
    ) -> Result<(), Reason> {
        let (mut weights, sum) = self.add_up(summands)?;
        if subtotals
            .iter()
            .map(|own| 1 + own.terms.len())
            .sum::<usize>()
            > MOST_SUMMANDS
        {
            refuse!("its subtotals have more than {MOST_SUMMANDS} terms");
        }
        if modulus == Some(0) {
            refuse!("it divides by 0");
        }
        let mut pieces = Vec::new();
        for subtotal in subtotals {
            let mut own = BTreeMap::new();
            for &(cell, weight) in &subtotal.terms {
                self.mirror.require_cell(cell)?;
                *own.entry(cell).or_default() += i64::from(weight);
                *weights.entry(cell).or_default() -= i64::from(weight);
            }
            let clue = subtotal.clue.map(|index| self.clue(index)).transpose()?;
            pieces.push(subtotals::Subtotal::new(self.mirror, own, clue));
        }
        weights.retain(|_, weight| *weight != 0);
        self.premises
            .conditions
            .push(if pieces.is_empty() && modulus.is_none() {
                Condition::Sum(Sum::new(self.mirror, weights, sum))
            } else {
                // Whatever the subtotals leave over is one more of them.
                pieces.push(subtotals::Subtotal::new(self.mirror, weights, None));
                Condition::Split(Split::new(self.mirror, pieces, sum, modulus.map(i64::from)))
            });
        Ok(())
    }

    /// The weight of each cell, and what they come to.
    fn add_up(&self, summands: &[Summand]) -> Result<(BTreeMap<Cell, i64>, i64), Reason> {
        if summands.len() > MOST_SUMMANDS {
            refuse!("it adds up more than {MOST_SUMMANDS} totals");
        }
        let mut weights = BTreeMap::<Cell, i64>::new();
        let mut sum = 0;
        for &summand in summands {
            let (total, times) = self.total_of(summand)?;
            if times.unsigned_abs() as usize > MOST_SUMMANDS {
                refuse!("it takes a total more than {MOST_SUMMANDS} times");
            }
            sum += i64::from(times) * i64::from(total.sum());
            for &(cell, weight) in total.terms() {
                *weights.entry(cell).or_default() += i64::from(times) * i64::from(weight);
            }
        }
        Ok((weights, sum))
    }

    fn total_of(&self, summand: Summand) -> Result<(Total, i32), Reason> {
        match summand {
            Summand::House { house, times } => {
                let all_digits = (1..=self.mirror.size().side() as u32).sum();
                Ok((Total::of(self.cells_of(house)?, all_digits), times))
            }
            Summand::Clue { clue, part, times } => {
                let clue = self.clue(clue)?;
                match clue.totals().into_iter().nth(part) {
                    Some(total) => Ok((total, times)),
                    None => refuse!("{} states no total {part}", clue.name()),
                }
            }
        }
    }

    fn read_clue(&mut self, index: usize) -> Result<(), Reason> {
        let clue = self.clue(index)?;
        let condition = Condition::Clue(clue, clue.scope());
        self.premises.conditions.push(condition);
        Ok(())
    }
}
