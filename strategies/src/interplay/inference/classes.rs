//! The ways in which solvers sort digits before they know them: odd and even, low and high.

use pencilmark_core::clues::Demand;
use pencilmark_core::{Digit, DigitSet, Sentence, sentence};

/// The digits, split into a few classes.
pub(crate) struct Classes {
    /// What one goes by, as in "Go by parity".
    pub(crate) subject: Sentence,
    /// Each with what a digit of it is, as in "r1c1 is odd".
    classes: Vec<(DigitSet, Sentence)>,
    is_parity: bool,
}

impl Classes {
    pub(crate) fn all(digits: DigitSet) -> [Self; 4] {
        let count = digits.len();
        let by = |class_of: &dyn Fn(usize, Digit) -> usize, class| {
            let members = digits
                .iter()
                .enumerate()
                .filter(|&(at, digit)| class_of(at, digit) == class);
            members.map(|(_, digit)| digit).collect::<DigitSet>()
        };
        let split = |names: [&'static str; 3], class_of: &dyn Fn(usize, Digit) -> usize| {
            let classes = (0..3).map(|class| (by(class_of, class), names[class].into()));
            Vec::from_iter(classes.filter(|(class, _): &(DigitSet, Sentence)| !class.is_empty()))
        };
        let bands = |width: usize| {
            let band = |at, _| usize::from(at >= width) + usize::from(at >= count - width);
            let classes = split(["low", "middle", "high"], &band);
            let keys = classes.iter().map(|(class, name)| {
                sentence!(
                    "{name} ({it})",
                    name = name.clone(),
                    it = Sentence::join("", *class)
                )
            });
            Self {
                subject: Sentence::and(keys),
                is_parity: false,
                classes,
            }
        };
        let remainder = |modulus| move |_, digit: Digit| usize::from(digit.value()) % modulus;
        let parity = Self {
            subject: "parity".into(),
            is_parity: true,
            classes: split(["even", "odd", ""], &remainder(2)),
        };
        let mut thirds = split([""; 3], &remainder(3));
        for (class, name) in &mut thirds {
            *name = Sentence::join("/", *class);
        }
        let thirds = Self {
            subject: "remainders on division by three".into(),
            is_parity: false,
            classes: thirds,
        };
        [parity, bands(count / 2), bands((count + 1) / 3), thirds]
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = DigitSet> + Clone {
        self.classes.iter().map(|(class, _)| *class)
    }

    /// Whether `demand` by its nature passes classes on from some of its cells to others.
    pub(crate) fn suit(&self, demand: &Demand) -> bool {
        let is_telling = |class: DigitSet, partners: DigitSet| {
            let reached = self.iter().filter(|other| other.intersects(partners));
            reached.count() <= 1
                || (partners == self.around(partners) && !partners.intersects(class))
        };
        match demand {
            Demand::Pair(relation) => self
                .iter()
                .all(|class| is_telling(class, relation.support(0, class))),
            Demand::Total { .. } | Demand::Sets(_) => self.is_parity,
            _ => false,
        }
    }

    /// The sets that a house can run out of: each class, and all but one.
    pub(super) fn counted(&self) -> impl Iterator<Item = DigitSet> {
        let all = self.iter().fold(DigitSet::EMPTY, |all, class| all | class);
        let rests = self.iter().map(move |class| all - class);
        self.iter().chain(rests.filter(|_| self.classes.len() > 2))
    }

    /// All the digits that share a class with one of `digits`.
    pub(crate) fn around(&self, digits: DigitSet) -> DigitSet {
        let classes = self.iter().filter(|class| class.intersects(digits));
        classes.fold(DigitSet::EMPTY, |all, class| all | class)
    }

    /// "low", or "low or middle".
    pub(crate) fn name(&self, digits: DigitSet) -> Sentence {
        let classes = self.classes.iter().filter(|own| own.0.intersects(digits));
        Sentence::or(classes.map(|own| own.1.clone()))
    }
}
