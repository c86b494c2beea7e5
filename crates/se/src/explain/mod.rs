//! Turns a deduction into words, a picture and a proof. The catalogue's techniques keep its wording.

mod aligned;
mod chain;
mod deadly;
mod direct;
mod narration;
mod notation;
mod story;

use pencilmark_core::{Effects, Explanation, Fact, Grid, Small};
use pencilmark_strategies::shared;

use super::convert;
use super::deduction::Pattern;
use super::layout::{Group, House, Span, Spots, cells_at, ones};
use super::patterns::{Locked, Wing};
use super::sheet::Worksheet;

/// A position, and what a step changes in it.
pub(super) struct Stage<'a> {
    pub(super) sheet: &'a Worksheet,
    pub(super) grid: &'a Grid<'a, Small>,
    pub(super) effects: &'a Effects,
}

impl Stage<'_> {
    pub(super) fn explain(&self, pattern: &Pattern) -> Explanation {
        let placed = || self.effects.placements()[0];
        match pattern {
            &Pattern::FullHouse(house) => shared::explain_full_house(
                self.grid,
                convert::house(house),
                placed().cell,
                placed().digit,
            ),
            &Pattern::HiddenSingle(house) => shared::explain_hidden_single(
                self.grid,
                convert::house(house),
                placed().cell,
                placed().digit,
            ),
            Pattern::NakedSingle => {
                shared::explain_naked_single(self.grid, placed().cell, placed().digit)
            }
            &Pattern::Locked(locked) => self.locked(locked),
            &Pattern::Direct(locked, house) => self.direct(locked, house),
            &Pattern::Wing(wing) => self.wing(wing),
            Pattern::UniqueLoop(found) => self.unique_loop(found),
            Pattern::Grave(grave) => self.grave(grave),
            Pattern::Aligned(aligned) => self.aligned(aligned),
            Pattern::Chain(chain) => self.chain(chain),
        }
    }

    /// That each group has a true member.
    fn facts(&self, groups: impl IntoIterator<Item = Group>) -> impl Iterator<Item = Fact> {
        groups.into_iter().map(|group| match group.span() {
            Span::Cell(cell) => self.grid.cell_fact(convert::cell(cell)),
            Span::House(house, digit) => self
                .grid
                .house_fact(convert::house(house), convert::digit(digit)),
        })
    }

    fn locked(&self, locked: Locked) -> Explanation {
        let (grid, effects) = (self.grid, self.effects);
        let set = |house: House, spots: Spots| Small::from_bits(cells_at(house, spots));
        match locked {
            Locked::Intersection { digit, base, .. } => {
                let losers = effects
                    .eliminations()
                    .iter()
                    .map(|gone| gone.cell)
                    .collect();
                shared::explain_intersection(
                    grid,
                    convert::house(base),
                    convert::digit(digit),
                    losers,
                    effects,
                )
            }
            Locked::NakedSet {
                house,
                digits,
                spots,
            } => shared::explain_naked_set(
                grid,
                convert::house(house),
                set(house, spots),
                convert::digits(digits),
                effects,
            ),
            Locked::HiddenSet {
                house,
                digits,
                spots,
            } => shared::explain_hidden_set(
                grid,
                convert::house(house),
                set(house, spots),
                convert::digits(digits),
                effects,
            ),
            Locked::Fish {
                digit,
                bases,
                covers,
            } => {
                let [bases, covers] = [bases, covers].map(|lines| ones(lines).map(convert::house));
                shared::explain_fish(grid, convert::digit(digit), bases, covers, effects)
            }
        }
    }

    fn wing(&self, wing: Wing) -> Explanation {
        let (pivot, pincers) = (convert::cell(wing.pivot), wing.pincers.map(convert::cell));
        let digit = convert::digit(wing.digit);
        shared::explain_wing(self.grid, pivot, pincers, digit, self.effects)
    }
}
