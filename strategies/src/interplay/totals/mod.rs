//! Weighted totals: add up houses and clues, so that most cells cancel and the rest have no room.
//!
//! ```text
//! Seven cells of row 6 match four lines' sums, which fill six cells each of boxes 7 and 9.
//! Those make at least 21 + 21, and seven cells at most 42. So the row's other two are 1 and 2.
//! ```
//!
//! The equation is exact, and each piece of it is at least its least. So no piece is above its
//! least by more than the whole has to spare.

mod balance;
mod elimination;
mod programme;
mod remainders;
mod simplex;
mod tally;
mod telling;

use std::cmp::Reverse;

use pencilmark_core::{CellSet, Effects, Flow, Grade, Info, Sink, Strategy, View};

pub(crate) use remainders::Remainders;

use super::worksheet::Worksheets;
use balance::Balance;
use programme::Programme;

pub(crate) struct WeightedTotals {
    info: Info,
    is_set_equivalence: bool,
}

impl WeightedTotals {
    pub(crate) const ANY: Self = Self {
        info: Info::new("weighted-totals", "Weighted totals").described(
            "Add up some houses and clues, and take others away, so that most cells cancel. Work \
            out the least and the most that the rest can make. If that leaves little to spare, \
            the candidates that would cost more go.",
        ),
        is_set_equivalence: false,
    };

    pub(crate) const SET_EQUIVALENCE: Self = Self {
        info: Info::new("set-equivalence", "Set equivalence").described(
            "Some houses hold the same digits as the same number of others. Strike out the cells \
            that they share, and the two sets that are left have the same sum. Clues may then push \
            one as high as it can go, and the other as low.",
        ),
        is_set_equivalence: true,
    };
}

/// What the programme found on this grid, the best first.
struct Balances(Vec<(Balance, Effects)>);

impl Balances {
    fn find<S: CellSet>(view: &View<'_, S>, sheets: &Worksheets<S>, sink: &mut Sink<'_>) -> Self {
        let balances =
            Programme::new(view, sheets).and_then(|own| own.balances(view, sink).continue_value());
        let with_effects = |balance: Balance| {
            let effects = balance.effects(sheets, view.grid());
            (balance, effects)
        };
        let mut found = Vec::from_iter(balances.into_iter().flatten().map(with_effects));
        found.sort_by_key(|(balance, effects)| {
            Reverse(60 * (2 + effects.eliminations().len()) / balance.length())
        });
        Self(found)
    }
}

impl<S: CellSet> Strategy<S> for WeightedTotals {
    fn info(&self) -> Info {
        self.info.graded(Grade::Expert).for_clues(&[])
    }

    fn find(&self, view: &View<'_, S>, sink: &mut Sink<'_>) -> Flow {
        Worksheets::with(view, sink, |sheets, sink| {
            let balances = view.cached(|| Balances::find(view, sheets, sink));
            sheets.report(sink)?;
            for (balance, effects) in &balances.0 {
                let [added, taken] =
                    [1, -1].map(|sign| telling::houses(&balance.equation, sign).len());
                if (added == taken && added > 1) == self.is_set_equivalence {
                    sink.offer(effects.clone(), |effects| {
                        telling::explain(view, sheets, balance, self.is_set_equivalence, effects)
                    })?;
                }
            }
            Flow::Continue(())
        })
    }
}
