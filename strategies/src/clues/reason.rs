//! From a reason in a setter's words to a whole explanation.

use pencilmark_core::clues::Site;
use pencilmark_core::{
    Cell, Digit, DigitSet, Effects, Explanation, Fact, House, Pattern, Proof, Role, Sentence,
    sentence,
};

use super::grid::{AnyGrid, Few};

/// Why a step holds: its words, and the candidates that they speak of.
#[must_use]
pub(crate) struct Reason {
    words: Sentence,
    /// What follows the words, with `{it}` for the conclusion.
    ending: &'static str,
    premises: Vec<Cell>,
    facts: Vec<Fact>,
    pattern: Pattern,
    /// What a nudge calls the place to look, and its cells.
    subject: Option<(Sentence, Vec<Cell>)>,
}

impl Reason {
    /// Words with no full stop, which go on with "so" and the conclusion.
    pub(crate) fn new(words: Sentence) -> Self {
        Self {
            words,
            ending: ", so {it}.",
            premises: Vec::new(),
            facts: Vec::new(),
            pattern: Pattern::new(),
            subject: None,
        }
    }

    /// The same, but the conclusion gets a sentence of its own, so that other steps can share the words.
    pub(crate) fn stated(words: Sentence) -> Self {
        Self::ending_in(words, ". So {it}.")
    }

    /// The same with another `ending`, in which `{it}` is the conclusion.
    pub(crate) fn ending_in(words: Sentence, ending: &'static str) -> Self {
        Self {
            ending,
            ..Self::new(words)
        }
    }

    /// Whole sentences that give the conclusion in their own way, as "at least 3" does.
    pub(crate) fn complete(words: Sentence) -> Self {
        Self::ending_in(words, "")
    }

    /// It rests on what `cells` can hold.
    pub(crate) fn given(mut self, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.premises.extend(cells);
        self
    }

    /// It rests on `facts` too.
    pub(crate) fn citing(mut self, facts: impl IntoIterator<Item = Fact>) -> Self {
        self.facts.extend(facts);
        self
    }

    /// The picture colours `digits` wherever `cells` have them.
    pub(crate) fn marking(mut self, grid: &dyn AnyGrid, digits: DigitSet, cells: &[Cell]) -> Self {
        for digit in digits {
            let mut homes = grid.homes(digit, cells);
            homes.retain(|home| grid.is_open(*home));
            self.pattern = self.pattern.mark(Role::Base, digit, homes);
        }
        self
    }

    /// The picture shades `houses`.
    pub(crate) fn shading(mut self, houses: impl IntoIterator<Item = House>) -> Self {
        self.pattern = self.pattern.shade(Role::Cover, houses);
        self
    }

    /// Nudges and pictures point at `cells`, by this name.
    pub(crate) fn about(mut self, name: Sentence, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.subject = Some((name, cells.into_iter().collect()));
        self
    }

    /// It rests on `clue`, which is its subject unless it has one.
    pub(crate) fn under(mut self, clue: Site<'_>) -> Self {
        let index = clue.index();
        self.facts.insert(0, Fact::Clue { index });
        let subject = || (clue.name(), clue.cells().to_vec());
        self.subject.get_or_insert_with(subject);
        self
    }

    pub(crate) fn explain(self, grid: &dyn AnyGrid, effects: &Effects) -> Explanation {
        let mut words = self.words.capitalized();
        words.push(sentence!(self.ending, it = effects.conclusion()));
        let placed = effects.placements().iter().map(|placed| placed.cell);
        let premises = self.premises.iter().copied().chain(placed);
        let cell_facts = premises.map(|cell| Fact::Cell {
            cell,
            digits: grid.options(cell),
        });
        let proof = Proof::from_iter(self.facts.into_iter().chain(cell_facts));

        let (name, mut cells) = self.subject.unwrap_or_default();
        if cells.is_empty() {
            cells = self.premises;
        }
        cells.sort_unstable();
        cells.dedup();
        let pattern = self.pattern.tint(Role::Base, cells);
        Explanation::new(words, proof).pattern(pattern).about(name)
    }
}

/// Digits that some cells must hold, and so leave the cells that see all their homes.
#[derive(Default)]
pub(crate) struct Locks(Vec<(Digit, Few<Cell>)>);

impl Locks {
    /// Keeps the digits that some cell loses.
    pub(crate) fn new(
        grid: &dyn AnyGrid,
        digits: DigitSet,
        homes_of: impl Fn(Digit) -> Few<Cell>,
    ) -> Self {
        let locks = digits.iter().map(|digit| (digit, homes_of(digit)));
        let is_useful = |(digit, homes): &(Digit, Few<Cell>)| {
            !homes.is_empty() && !grid.losers(*digit, homes).is_empty()
        };
        Self(locks.filter(is_useful).collect())
    }

    pub(crate) fn effects(&self, grid: &dyn AnyGrid) -> Effects {
        let locks = self.0.iter();
        locks.fold(Effects::new(), |effects, (digit, homes)| match homes[..] {
            [only] => effects.place(only, *digit),
            _ => effects.eliminate(*digit, grid.losers(*digit, homes)),
        })
    }

    /// The houses in which it acts.
    fn houses(&self, grid: &dyn AnyGrid) -> Vec<House> {
        let acts_in = |&house: &House| {
            let cells = grid.cells(house);
            self.0.iter().any(|(digit, homes)| {
                homes.len() > 1
                    && homes.iter().all(|home| cells.contains(home))
                    && grid
                        .losers(*digit, homes)
                        .iter()
                        .any(|it| cells.contains(it))
            })
        };
        grid.houses().iter().copied().filter(acts_in).collect()
    }

    /// "{lead} 4 and 5 among r1c1, r1c2 and r1c3, and 6 in r1c1 or r1c2".
    pub(crate) fn reason(&self, grid: &dyn AnyGrid, lead: Sentence) -> Reason {
        // Where it takes as much from the others, it is simpler to name all the homes at once.
        let mut all = Few::from_iter(
            self.0
                .iter()
                .filter(|lock| lock.1.len() > 1)
                .flat_map(|lock| lock.1.clone()),
        );
        all.sort_unstable();
        all.dedup();
        let widen = |(digit, homes): &(Digit, Few<Cell>)| {
            let does_as_much =
                homes.len() > 1 && grid.losers(*digit, &all) == grid.losers(*digit, homes);
            (*digit, if does_as_much { &all } else { homes }.clone())
        };
        let locks = Vec::from_iter(self.0.iter().map(widen));
        let groups = locks.chunk_by(|a, b| a.1 == b.1).map(|group| {
            let digits = Sentence::and(group.iter().map(|lock| lock.0));
            let mut homes = group[0].1.clone();
            homes.sort();
            match group.len() {
                1 => sentence!("{digits} in {homes}", digits, homes = Sentence::or(homes)),
                _ => sentence!("{digits} among {all}", digits, all = Sentence::and(homes)),
            }
        });
        let groups = Sentence::join(", and ", groups);
        let reason = Reason::new(sentence!("{lead} {groups}", lead, groups));
        let reason = reason.shading(self.houses(grid));
        self.0.iter().fold(reason, |reason, (digit, homes)| {
            reason.marking(grid, DigitSet::of(*digit), homes)
        })
    }
}
