//! Arrows: the shaft adds up to the number in the circle or pill, whose cells come first.
//! A pill's number is its length. Each shaft of a shared circle is a clue of its own.

use crate::rules::kinds::prelude::*;

const LONGEST_PILL: usize = 4;

pub(super) enum Arrow {
    Circle,
    Pill,
}

impl Arrow {
    fn bulb_and_shaft<'a>(&self, clue: &Site<'a>) -> (&'a [Cell], &'a [Cell]) {
        match self {
            Self::Circle => clue.cells().split_at(1),
            Self::Pill => clue.cells().split_at(clue.value() as usize),
        }
    }
}

impl Kind for Arrow {
    fn info(&self) -> KindInfo {
        match self {
            Self::Circle => KindInfo::new("arrow", "arrow", Form::Path).in_fog(Glimpse::Arrow),
            Self::Pill => KindInfo::new("pill-arrow", "pill arrow", Form::Path).with_default(|_| 2),
        }
    }

    fn problem(&self, clue: &Site<'_>) -> Option<String> {
        let pill = clue.value() as usize;
        let fits = (1..=LONGEST_PILL).contains(&pill) && pill < clue.cells().len();
        (matches!(self, Self::Pill) && !fits)
            .then(|| format!("needs a pill of 1 to {LONGEST_PILL} cells, and then a shaft"))
    }

    fn holds(&self, clue: &Site<'_>, digits: &Filling<'_>) -> bool {
        let (bulb, shaft) = self.bulb_and_shaft(clue);
        let least = bulb.iter().filter_map(|&cell| digits.of(cell).min());
        let most = bulb.iter().filter_map(|&cell| digits.of(cell).max());
        let append = |number, digit| 10 * number + digit;
        let number = Span::new(least.fold(0, append), most.fold(0, append));
        Span::may_agree([number, digits.total(shaft)])
    }

    fn totals(&self, clue: &Site<'_>) -> Vec<Total> {
        let (bulb, shaft) = self.bulb_and_shaft(clue);
        let places = bulb.iter().rev().zip(0..);
        let number = places.map(|(&cell, place)| (cell, -(10_i32.pow(place))));
        let shaft = shaft.iter().map(|&cell| (cell, 1));
        vec![Total::new(shaft.chain(number), 0)]
    }

    fn shapes(&self, clue: &Site<'_>) -> Vec<Shape> {
        let (bulb, shaft) = self.bulb_and_shaft(clue);
        let distance = |cell: &&Cell| {
            let (down, across) = cell.offset_to(shaft[0]);
            down * down + across * across
        };
        let start = bulb.iter().min_by_key(distance);
        let cells = start.into_iter().chain(shaft).copied().collect();
        let ring = Shape::Token {
            cells: bulb.to_vec(),
            token: Token::Ring,
            ink: Ink::Grey,
        };
        vec![Shape::Arrow { cells }, ring]
    }

    /// Players read a pill from the left or from the top.
    fn turned(&self, moved: Clue, turn: Turn) -> Option<Clue> {
        let length = moved.values().first().map_or(2, |&length| length as usize);
        let reads_forward = moved.cells().iter().take(length).is_sorted();
        (matches!(self, Self::Circle) || turn == Turn::NONE || reads_forward).then_some(moved)
    }
}
