//! The grid as deductions on clues read it: a few cells at a time, so that none need be generic.

use pencilmark_core::clues::Site;
use pencilmark_core::{
    Cell, CellSet, Digit, DigitSet, Effects, Fact, House, Rules, Sentence, Step, View, sentence,
};
use smallvec::SmallVec;

/// A few things of one clue, on the stack.
pub(crate) type Few<T> = SmallVec<[T; 9]>;

/// A cell with more candidates is not spelt out.
const MOST_LISTED: usize = 5;

pub(crate) trait AnyGrid {
    fn rules(&self) -> &Rules;

    /// The step that is being retraced, whose clues are then the only ones worth a look.
    fn retraced(&self) -> Option<&Step>;

    /// The candidates of `cell`. A filled cell has none.
    fn candidates(&self, cell: Cell) -> DigitSet;

    /// The candidates of `cell`, or the digit that fills it.
    fn options(&self, cell: Cell) -> DigitSet;

    /// The digit that fills `cell`.
    fn digit(&self, cell: Cell) -> Option<Digit>;

    fn is_open(&self, cell: Cell) -> bool {
        self.digit(cell).is_none()
    }

    fn sees(&self, a: Cell, b: Cell) -> bool;

    /// The cells that lose `digit` if one of `homes` holds it.
    fn losers(&self, digit: Digit, homes: &[Cell]) -> Few<Cell>;

    fn houses(&self) -> &[House];

    fn cells(&self, house: House) -> Few<Cell>;

    /// Where `digit` can still go in `house`.
    fn places(&self, house: House, digit: Digit) -> Few<Cell>;

    fn house_fact(&self, house: House, digit: Digit) -> Fact;

    fn options_of(&self, cells: &[Cell]) -> Few<DigitSet> {
        cells.iter().map(|&cell| self.options(cell)).collect()
    }

    /// Every digit that one of `cells` may hold.
    fn pool(&self, cells: &[Cell]) -> DigitSet {
        let add = |all, &cell| all | self.options(cell);
        cells.iter().fold(DigitSet::EMPTY, add)
    }

    /// Those of `cells` that may hold `digit`.
    fn homes(&self, digit: Digit, cells: &[Cell]) -> Few<Cell> {
        let may_hold = |cell: &Cell| self.options(*cell).contains(digit);
        cells.iter().copied().filter(may_hold).collect()
    }

    /// Splits `cells` into groups that all see each other, taking them in order.
    fn groups(&self, cells: &[Cell]) -> Few<Few<Cell>> {
        let mut groups: Few<Few<Cell>> = Few::new();
        for &cell in cells {
            let takes = |group: &&mut Few<Cell>| group.iter().all(|&other| self.sees(cell, other));
            match groups.iter_mut().find(takes) {
                Some(group) => group.push(cell),
                None => groups.push(Few::from_slice(&[cell])),
            }
        }
        groups
    }
}

impl dyn AnyGrid + '_ {
    /// What changes if each cell keeps only some digits. A cell that is left with one gets it.
    pub(crate) fn keeping(&self, kept: impl IntoIterator<Item = (Cell, DigitSet)>) -> Effects {
        let narrow = |effects: Effects, (cell, digits): (Cell, DigitSet)| {
            let lost = self.candidates(cell) - digits;
            match (self.candidates(cell) & digits).single() {
                Some(digit) if !lost.is_empty() => effects.place(cell, digit),
                _ => effects.eliminate_from(cell, lost),
            }
        };
        kept.into_iter().fold(Effects::new(), narrow)
    }

    /// Like [`keeping`](Self::keeping), but it leaves the placing to a single.
    pub(crate) fn trimming(&self, kept: impl IntoIterator<Item = (Cell, DigitSet)>) -> Effects {
        let narrow = |effects: Effects, (cell, digits): (Cell, DigitSet)| {
            effects.eliminate_from(cell, self.candidates(cell) - digits)
        };
        kept.into_iter().fold(Effects::new(), narrow)
    }

    /// "r1c2 is 3, 4 or 7", or of many digits "r1c2 is 1 to 8" or "r1c2 is not 5".
    pub(crate) fn holds(&self, cell: Cell) -> Sentence {
        let (options, all) = (self.options(cell), self.rules().board().digits_of(cell));
        let is_run = options == span(self.least(cell), self.most(cell));
        let ends = options.first().into_iter().chain(options.iter().last());
        let digits = match (options.len() > MOST_LISTED, is_run) {
            (true, true) => Sentence::join(" to ", ends),
            (true, false) if 2 * options.len() > all.len() => {
                sentence!("not {missing}", missing = Sentence::or(all - options))
            }
            _ => Sentence::or(options),
        };
        sentence!("{cell} is {digits}", cell, digits)
    }

    /// "r1c2 can't be 5", unless it is as quick to say what the cell [holds](Self::holds).
    pub(crate) fn lacks(&self, cell: Cell, digits: DigitSet) -> Sentence {
        if digits.is_empty() || self.options(cell).len() <= digits.len().max(2) {
            return self.holds(cell);
        }
        sentence!("{cell} can't be {them}", cell, them = Sentence::or(digits))
    }

    /// The clues that are worth a look.
    pub(crate) fn clues(&self) -> Vec<Site<'_>> {
        let rules = self.rules();
        match self.retraced() {
            Some(step) => step.clues().filter_map(|it| rules.site(it)).collect(),
            None => rules.sites().collect(),
        }
    }

    /// Whether `cell` has a candidate outside `digits`.
    pub(crate) fn exceeds(&self, cell: Cell, digits: DigitSet) -> bool {
        !self.candidates(cell).is_subset(digits)
    }

    /// The value of the lowest option of `cell`, or 0 if it has none.
    pub(crate) fn least(&self, cell: Cell) -> u32 {
        self.options(cell).first().map_or(0, worth)
    }

    /// The value of the highest option of `cell`, or 0 if it has none.
    pub(crate) fn most(&self, cell: Cell) -> u32 {
        u32::BITS - self.options(cell).bits().leading_zeros()
    }
}

impl<S: CellSet> AnyGrid for View<'_, S> {
    fn rules(&self) -> &Rules {
        self.puzzle().rules()
    }

    fn retraced(&self) -> Option<&Step> {
        View::retraced(self)
    }

    fn candidates(&self, cell: Cell) -> DigitSet {
        self.grid().candidates(cell)
    }

    fn options(&self, cell: Cell) -> DigitSet {
        let grid = self.grid();
        grid.digit(cell).map_or(grid.candidates(cell), DigitSet::of)
    }

    fn digit(&self, cell: Cell) -> Option<Digit> {
        self.grid().digit(cell)
    }

    fn sees(&self, a: Cell, b: Cell) -> bool {
        self.geometry().peers(a).contains(b)
    }

    fn losers(&self, digit: Digit, homes: &[Cell]) -> Few<Cell> {
        let narrow = |seen, &home| seen & self.geometry().peers(home);
        let losers = homes.iter().fold(self.grid().places(digit), narrow);
        losers.iter().collect()
    }

    fn houses(&self) -> &[House] {
        self.geometry().houses()
    }

    fn cells(&self, house: House) -> Few<Cell> {
        self.geometry().cells(house).iter().collect()
    }

    fn places(&self, house: House, digit: Digit) -> Few<Cell> {
        self.grid().places_in(house, digit).iter().collect()
    }

    fn house_fact(&self, house: House, digit: Digit) -> Fact {
        self.grid().house_fact(house, digit)
    }
}

pub(crate) fn worth(digit: Digit) -> u32 {
    digit.value().into()
}

/// The digits worth from `least` to `most`, both included.
pub(crate) fn span(least: u32, most: u32) -> DigitSet {
    let up_to = |value: u32| (1 << value.min(30)) - 1;
    DigitSet::from_bits(up_to(most) & !up_to(least.saturating_sub(1)))
}
