use std::collections::HashSet;
use std::fmt;
use std::ops::Not;
use std::str::FromStr;

use serde::ser::SerializeMap;
use serde::{Deserialize, Serialize, Serializer};

use crate::names::serde_as_text;
use crate::{Candidate, Cell, Digit, DigitSet, House, ParseError};

/// The few facts that a step rests on.
///
/// The checker confirms each fact against the position, denies the conclusion, and looks for
/// a contradiction among those facts alone. That a cell holds at most one digit, and that
/// peers differ, needs no saying.
///
/// Collect one from [`Grid::cell_fact`](crate::Grid::cell_fact) and
/// [`Grid::house_fact`](crate::Grid::house_fact); repeats are dropped.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
pub struct Proof {
    facts: Vec<Fact>,
    #[serde(default)]
    lemmas: Vec<Vec<Literal>>,
}

impl Proof {
    /// Adds stepping stones for a conclusion that lies too deep for the checker to find alone.
    ///
    /// A lemma lists literals that can't all hold. The checker proves each from
    /// the facts and the lemmas before it, and may then use it.
    #[must_use]
    pub fn with_lemmas(mut self, lemmas: impl IntoIterator<Item = Vec<Literal>>) -> Self {
        self.lemmas.extend(lemmas);
        self
    }

    /// Cites each clue by another number.
    pub(super) fn renumber_clues(&mut self, number_of: impl Fn(usize) -> usize) {
        for fact in &mut self.facts {
            match fact {
                Fact::Clue { index } => *index = number_of(*index),
                Fact::Totals {
                    summands,
                    subtotals,
                    ..
                } => {
                    for subtotal in subtotals {
                        subtotal.clue = subtotal.clue.map(&number_of);
                    }
                    for summand in summands {
                        if let Summand::Clue { clue, .. } = summand {
                            *clue = number_of(*clue);
                        }
                    }
                }
                Fact::Cell { .. } | Fact::House { .. } | Fact::Deadly { .. } => {}
            }
        }
    }

    /// The facts.
    pub fn facts(&self) -> &[Fact] {
        &self.facts
    }

    /// The lemmas, in the order in which they follow.
    pub fn lemmas(&self) -> &[Vec<Literal>] {
        &self.lemmas
    }

    /// Whether the step holds only in a puzzle with exactly one solution.
    pub fn assumes_one_solution(&self) -> bool {
        let mut facts = self.facts.iter();
        facts.any(|fact| matches!(fact, Fact::Deadly { .. }))
    }
}

impl FromIterator<Fact> for Proof {
    fn from_iter<I: IntoIterator<Item = Fact>>(facts: I) -> Self {
        let mut seen = HashSet::new();
        let facts = facts.into_iter().filter(|fact| seen.insert(fact.clone()));
        Self {
            facts: facts.collect(),
            lemmas: Vec::new(),
        }
    }
}

impl Serialize for Proof {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("facts", &self.facts)?;
        if !self.lemmas.is_empty() {
            map.serialize_entry("lemmas", &self.lemmas)?;
        }
        if self.assumes_one_solution() {
            map.serialize_entry("assumes_one_solution", &true)?;
        }
        map.end()
    }
}

/// Something that is true of the solution, and plain from the position.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(tag = "fact", rename_all = "kebab-case")]
pub enum Fact {
    /// "r1c2 holds one of 3 or 7."
    Cell {
        /// The cell.
        cell: Cell,
        /// Everything that it can still hold.
        digits: DigitSet,
    },
    /// "Row 4 needs a 5, in r4c1 or r4c8."
    House {
        /// The house.
        house: House,
        /// The digit that it needs.
        digit: Digit,
        /// Everywhere that the digit can still go.
        cells: Vec<Cell>,
    },
    /// These cells don't all hold one of their two digits: swapping each for the other
    /// would give a second solution.
    ///
    /// None is a given, the puzzle allows each cell both digits, and every house has
    /// each digit in two of the pairs or in none.
    Deadly {
        /// Each cell with its two digits.
        cells: Vec<(Cell, DigitSet)>,
    },
    /// A clue holds, as its definition has it.
    Clue {
        /// Its place in [`Rules::clues`](crate::Rules::clues).
        index: usize,
    },
    /// Known totals, each taken some number of times, add up to a new one. Cells may cancel.
    Totals {
        /// The totals.
        summands: Vec<Summand>,
        /// Pieces of the new total that are worth working out apart. Any split is sound.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        subtotals: Vec<Subtotal>,
        /// If only the remainders on division by this number count.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        modulus: Option<u8>,
    },
}

impl Fact {
    /// A [`Fact::Totals`] that is taken whole.
    pub fn totals(summands: Vec<Summand>) -> Self {
        Self::Totals {
            summands,
            subtotals: Vec::new(),
            modulus: None,
        }
    }
}

/// A piece of a [`Fact::Totals`]. The checker works out for itself what it can come to.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Subtotal {
    /// Each cell with its weight. A cell that weighs 0 only has to be filled.
    pub terms: Vec<(Cell, i32)>,
    /// The place in [`Rules::clues`](crate::Rules::clues) of a clue that the cells must obey.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clue: Option<usize>,
}

/// A known total in a [`Fact::Totals`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Summand {
    /// A house adds up to all the digits.
    House {
        /// The house.
        house: House,
        /// How often it is added. Below 0, it is taken away.
        times: i32,
    },
    /// A sum that the definition of a clue states.
    Clue {
        /// The clue's place in [`Rules::clues`](crate::Rules::clues).
        clue: usize,
        /// The sum's place in the clue's [totals](crate::clues::Site::totals).
        part: usize,
        /// How often it is added. Below 0, it is taken away.
        times: i32,
    },
}

impl Summand {
    pub(crate) fn times(mut self, factor: i32) -> Self {
        let (Self::House { times, .. } | Self::Clue { times, .. }) = &mut self;
        *times *= factor;
        self
    }
}

/// A claim that a cell does or does not hold a digit, written `r4c5=7` or `r4c5-7`. `!` negates it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Literal {
    /// The cell and the digit.
    pub candidate: Candidate,
    /// Whether the cell holds the digit.
    pub holds: bool,
}

impl Literal {
    /// `cell` holds `digit`.
    #[inline]
    pub const fn is(cell: Cell, digit: Digit) -> Self {
        Self {
            candidate: Candidate::new(cell, digit),
            holds: true,
        }
    }

    /// `cell` does not hold `digit`.
    #[inline]
    pub const fn is_not(cell: Cell, digit: Digit) -> Self {
        Self {
            candidate: Candidate::new(cell, digit),
            holds: false,
        }
    }
}

impl Not for Literal {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self {
            holds: !self.holds,
            ..self
        }
    }
}

impl fmt::Display for Literal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Candidate { cell, digit } = self.candidate;
        let sign = if self.holds { '=' } else { '-' };
        write!(f, "{cell}{sign}{}", digit.value())
    }
}

impl FromStr for Literal {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let parse = || {
            let (cell, digit) = text.split_once(['=', '-'])?;
            Some(Self {
                candidate: Candidate::new(cell.parse().ok()?, Digit::new(digit.parse().ok()?)?),
                holds: text.contains('='),
            })
        };
        parse().ok_or_else(|| ParseError::new(text, "a literal such as r4c5=7 or r4c5-7"))
    }
}

serde_as_text!(Literal);
