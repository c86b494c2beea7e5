//! The techniques of the scale, in the order in which it tries them.

use std::ops::ControlFlow;

use pencilmark_core::{Halt, Info};

use super::chains::{self, Context, Family, Query, Subject};
use super::changes::Changes;
use super::deduction::{Tenths, Visit};
use super::patterns::{Shape, aligned, grave, singles, unique_loop, wing};
use super::sheet::Worksheet;

pub(crate) struct Technique {
    pub(crate) info: Info,
    finder: Finder,
    moot_from: Option<Tenths>,
}

enum Finder {
    /// A scan, and the lowest rating that it gives.
    Scan(
        fn(&Worksheet, Changes, Visit<'_>) -> ControlFlow<()>,
        Tenths,
    ),
    Eliminating(Shape, Tenths),
    Placing(Shape, Tenths),
    /// Each family is tried only if those before it find nothing.
    Chains(&'static [Family]),
}

impl Technique {
    const fn new(id: &'static str, name: &'static str, finder: Finder) -> Self {
        let info = Info::new(id, name).classic_only();
        Self {
            info,
            finder,
            moot_from: None,
        }
    }

    const fn described(mut self, summary: &'static str) -> Self {
        self.info = self.info.described(summary);
        self
    }

    const fn assuming_one_solution(mut self) -> Self {
        self.info = self.info.assuming_one_solution();
        self
    }

    const fn moot_from(mut self, rating: Tenths) -> Self {
        self.moot_from = Some(rating);
        self
    }

    /// Whether a path that has reached `rating`, and places its singles in bulk, can do without it.
    ///
    /// Up to 4.0, steps lead to the same position in any order. So a direct form can give way to
    /// its pattern and a single, once the pattern rates no higher than the path.
    pub(crate) fn is_moot_at(&self, rating: Tenths) -> bool {
        self.moot_from.is_some_and(|from| from <= rating)
    }

    /// The lowest rating of its steps. No later technique has a lower one.
    pub(crate) fn floor(&self) -> Tenths {
        match self.finder {
            Finder::Scan(_, rating)
            | Finder::Eliminating(_, rating)
            | Finder::Placing(_, rating) => rating,
            Finder::Chains(families) => families[0].base_rating(),
        }
    }

    /// Shows its deductions to `visit`, the scale's choice first.
    #[inline]
    pub(crate) fn find(
        &self,
        subject: &Subject<'_>,
        query: Query<'_>,
        context: Context<'_>,
        visit: Visit<'_>,
    ) -> Result<(), Halt> {
        let (sheet, changes) = (subject.sheet, query.changes);
        let _ = match self.finder {
            Finder::Scan(scan, _) => scan(sheet, changes, visit),
            Finder::Eliminating(shape, rating) => shape.eliminating(sheet, changes, rating, visit),
            Finder::Placing(shape, rating) => shape.placing(sheet, changes, rating, visit),
            Finder::Chains(families) => {
                let mut searches = families
                    .iter()
                    .map(|&family| chains::find(subject, family, query, context));
                let found = searches.find(|found| !found.as_ref().is_ok_and(Vec::is_empty));
                let chains = found.transpose()?.unwrap_or_default();
                chains
                    .into_iter()
                    .try_for_each(|chain| visit(chain.into_deduction()))
            }
        };
        Ok(())
    }
}

/// Those with no summary are the catalogue's techniques, and take its descriptions.
pub(crate) static TECHNIQUES: [Technique; 33] = {
    use Family::{Dynamic, Multiple, Nested, Nishio, Simple};
    use Finder::{Chains, Eliminating, Placing, Scan};
    use Shape::{Claiming, Fish, HiddenSet, NakedSet, Pointing};
    [
        Technique::new("full-house", "Full house", Scan(singles::full_houses, 10)).moot_from(15),
        Technique::new("hidden-single", "Hidden single", Scan(singles::hidden, 12)).moot_from(15),
        Technique::new("direct-pointing", "Direct pointing", Placing(Pointing, 17)).moot_from(26).described(
            "A digit confined to one line of a box is ruled out of that line in another box, where one place is left for it.",
        ),
        Technique::new("direct-claiming", "Direct claiming", Placing(Claiming, 19)).moot_from(28).described(
            "A digit confined to one box along a line is ruled out of that box on another line, where one place is left for it.",
        ),
        Technique::new("direct-hidden-pair", "Direct hidden pair", Placing(HiddenSet(2), 20))
            .moot_from(34)
            .described("Two digits take up two cells of a house, which leaves one place there for a third digit."),
        Technique::new("naked-single", "Naked single", Scan(singles::naked, 23)).moot_from(23),
        Technique::new("direct-hidden-triple", "Direct hidden triple", Placing(HiddenSet(3), 25))
            .moot_from(40)
            .described("Three digits take up three cells of a house, which leaves one place there for a fourth digit."),
        Technique::new("pointing", "Pointing", Eliminating(Pointing, 26)),
        Technique::new("claiming", "Claiming", Eliminating(Claiming, 28)),
        Technique::new("naked-pair", "Naked pair", Eliminating(NakedSet(2), 30)),
        Technique::new("x-wing", "X-Wing", Eliminating(Fish(2), 32)),
        Technique::new("hidden-pair", "Hidden pair", Eliminating(HiddenSet(2), 34)),
        Technique::new("naked-triple", "Naked triple", Eliminating(NakedSet(3), 36)),
        Technique::new("swordfish", "Swordfish", Eliminating(Fish(3), 38)),
        Technique::new("hidden-triple", "Hidden triple", Eliminating(HiddenSet(3), 40)),
        Technique::new("xy-wing", "XY-Wing", Scan(wing::xy, 42)),
        Technique::new("xyz-wing", "XYZ-Wing", Scan(wing::xyz, 44)),
        Technique::new("unique-loop", "Unique rectangle or loop", Scan(unique_loop::scan, 45))
            .assuming_one_solution()
            .described(
                "A loop of cells left with the same two digits could swap them, so in a puzzle with one solution one of its cells takes another digit.",
            ),
        Technique::new("naked-quad", "Naked quad", Eliminating(NakedSet(4), 50)),
        Technique::new("jellyfish", "Jellyfish", Eliminating(Fish(4), 52)),
        Technique::new("hidden-quad", "Hidden quad", Eliminating(HiddenSet(4), 54)),
        Technique::new("bug", "Bivalue universal grave", Scan(grave::scan, 56)).assuming_one_solution(),
        Technique::new("aligned-pair", "Aligned pair exclusion", Scan(aligned::pairs, 62)).described(
            "Try every way to fill two cells. A candidate is false if each filling with it repeats a digit or empties a cell that sees both.",
        ),
        Technique::new("simple-chain", "Cycle or simple chain", Chains(&[Simple])).described(
            "Alternating links lead from an assumption to its opposite, or back to itself so that one end of every link is true.",
        ),
        Technique::new("aligned-triplet", "Aligned triplet exclusion", Scan(aligned::triplets, 75)).described(
            "Try every way to fill three cells. A candidate is false if each filling with it repeats a digit or empties a cell that sees all three.",
        ),
        Technique::new("nishio", "Nishio", Chains(&[Nishio]))
            .described("An assumption is false if, following its digit alone, it leads to a contradiction."),
        Technique::new("multiple-chain", "Cell or region forcing chains", Chains(&[Multiple]))
            .described("What follows from each candidate of a cell, or from each place of a digit in a house, is true."),
        Technique::new("dynamic-chain", "Dynamic forcing chains", Chains(&[Dynamic(0)]))
            .described("Forcing chains in which each link may use everything that the chain has ruled out so far."),
        Technique::new("dynamic-chain-plus", "Dynamic forcing chains with patterns", Chains(&[Dynamic(1)]))
            .described("Dynamic chains that also use pointing, claiming, pairs and X-wings along the way."),
        Technique::new("nested-simple-chain", "Nested simple chains", Chains(&[Dynamic(2)]))
            .described("Dynamic chains that also use patterns, cycles and simple chains along the way."),
        Technique::new("nested-multiple-chain", "Nested cell and region chains", Chains(&[Dynamic(3)]))
            .described("Dynamic chains that also use patterns, simple chains, and cell and region chains along the way."),
        Technique::new("nested-dynamic-chain", "Nested dynamic chains", Chains(&[Nested(0)]))
            .described("Dynamic chains that also use patterns and other dynamic chains along the way."),
        Technique::new("deeply-nested-chain", "Deeply nested chains", Chains(&[Nested(1), Nested(2), Nested(3)]))
            .described("Nested dynamic chains whose inner chains use patterns and chains of their own."),
    ]
};

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn floors_never_fall_so_a_ceiling_can_end_the_search() {
        assert!(TECHNIQUES.is_sorted_by_key(Technique::floor));
    }
}
