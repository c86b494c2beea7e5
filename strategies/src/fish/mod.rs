//! Fish: n houses whose places for a digit lie within n other houses.
//!
//! ```text
//!      c2      c7                    c2      c7 c8
//! r1   5 . . . 5     X-Wing     r1   5 . . . 5  F     finned X-Wing:
//!      x       x                r2           x        x sees the fin F too
//! r6   5 . . . 5                r6   5 . . . 5
//! ```
//!
//! The n base houses need n copies of the digit. Each of the n cover houses has room for one, so
//! the base uses them all up, and the rest of the cover loses the digit. A fin is a place in the
//! base that no cover takes in, or that two bases share. Either a fin holds the digit or the fish
//! stands, so a candidate is false if the fish takes it and it sees every fin.

mod explain;
mod finder;

use pencilmark_core::{CellSet, Effects, Flow, Grade, Info, Sink, Strategy, View};

use crate::sieves::{LooseDigits, Suspects};
pub use explain::explain_found;
use finder::{Finder, Kind};

/// Fish of one kind, within a range of sizes.
pub(crate) struct Fishing {
    kind: Kind,
    sizes: [usize; 2],
    info: Info,
}

pub(crate) const X_WING: Fishing = Fishing {
    kind: Kind::Basic,
    sizes: [2, 2],
    info: Info::new("x-wing", "X-Wing").graded(Grade::Hard).described(
        "When two rows have a digit only in the same two columns, those rows will supply both \
         columns' copies of it. Take it from the rest of the columns. Rows and columns can swap parts.",
    ),
};

pub(crate) const SWORDFISH: Fishing = Fishing {
    kind: Kind::Basic,
    sizes: [3, 3],
    info: Info::new("swordfish", "Swordfish").graded(Grade::Hard).described(
        "When three rows have a digit only within the same three columns, those rows will supply \
         all three columns. Take it from the rest of the columns. Rows and columns can swap parts.",
    ),
};

pub(crate) const JELLYFISH: Fishing = Fishing {
    kind: Kind::Basic,
    sizes: [4, 4],
    info: Info::new("jellyfish", "Jellyfish")
        .graded(Grade::Hard)
        .described(
            "When four rows have a digit only within the same four columns, those rows will supply \
         all four columns. Take it from the rest of the columns. Rows and columns can swap parts.",
        ),
};

pub(crate) const FINNED_X_WING: Fishing = Fishing {
    kind: Kind::Finned,
    sizes: [2, 2],
    info: Info::new("finned-x-wing", "Finned X-Wing").graded(Grade::Hard).described(
        "An X-Wing but for a few extra places in one box, the fins. Either a fin holds the digit \
         or the X-Wing stands, so take the digit from cells that the X-Wing would clear and that \
         see every fin. A corner may be missing (a sashimi).",
    ),
};

pub(crate) const FINNED_SWORDFISH: Fishing = Fishing {
    kind: Kind::Finned,
    sizes: [3, 3],
    info: Info::new("finned-swordfish", "Finned Swordfish").graded(Grade::Expert).described(
        "A Swordfish but for a few extra places in one box, the fins. Either a fin holds the digit \
         or the Swordfish stands, so take the digit from cells that the Swordfish would clear and \
         that see every fin.",
    ),
};

pub(crate) const FINNED_JELLYFISH: Fishing = Fishing {
    kind: Kind::Finned,
    sizes: [4, 4],
    info: Info::new("finned-jellyfish", "Finned Jellyfish").graded(Grade::Expert).described(
        "A Jellyfish but for a few extra places in one box, the fins. Either a fin holds the digit \
         or the Jellyfish stands, so take the digit from cells that the Jellyfish would clear and \
         that see every fin.",
    ),
};

pub(crate) const FRANKEN_FISH: Fishing = Fishing {
    kind: Kind::Franken,
    sizes: [2, 4],
    info: Info::new("franken-fish", "Franken fish").graded(Grade::Extreme).described(
        "A fish, with or without fins, in which boxes stand in for some of the rows or columns. \
         Up to four houses have a digit only within as many others, and the rest of those lose it.",
    ),
};

pub(crate) const MUTANT_FISH: Fishing = Fishing {
    kind: Kind::Mutant,
    sizes: [2, 4],
    info: Info::new("mutant-fish", "Mutant fish").graded(Grade::Extreme).described(
        "A fish, with or without fins, that mixes rows and columns on the same side. Up to four \
         houses of any kind have a digit only within as many others, and the rest of those lose it.",
    ),
};

impl<S: CellSet> Strategy<S> for Fishing {
    fn info(&self) -> Info {
        self.info.on_squares_only()
    }

    fn find(&self, view: &View<'_, S>, sink: &mut Sink<'_>) -> Flow {
        let grid = view.grid();
        let loose = match self.kind {
            Kind::Basic => LooseDigits::of(view),
            _ => None,
        };
        let digits = loose.map_or(grid.size().digits(), |loose| loose.0);
        let suspects = Suspects::of(view);
        for size in self.sizes[0]..=self.sizes[1] {
            for (digit, targets) in suspects.by_digit().filter(|own| digits.contains(own.0)) {
                for target in targets {
                    if sink.has_eliminated(target, digit) {
                        continue;
                    }
                    let mut finder = Finder::new(grid, digit, target, self.kind, size);
                    if let Some(fish) = finder.find(sink)? {
                        sink.offer(Effects::new().eliminate(digit, fish.losers), |effects| {
                            explain::explain(grid, &fish, effects)
                        })?;
                    }
                }
            }
        }
        Flow::Continue(())
    }
}
