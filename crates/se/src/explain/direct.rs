//! Words for the direct forms: a pattern, and the hidden single that it leaves.

use pencilmark_core::{Explanation, Pattern, Role, Sentence, sentence};

use super::Stage;
use crate::convert;
use crate::layout::{Group, House, cells_at, house_cells};
use crate::patterns::Locked;

impl Stage<'_> {
    pub(super) fn direct(&self, locked: Locked, house: House) -> Explanation {
        let digit = self.effects.placements()[0].digit;
        let (base, premise) = self.premise(locked);
        let words = sentence!(
            "{premise}. That leaves one place for {digit} in {house}, so {conclusion}.",
            premise,
            digit,
            house = convert::house(house),
            conclusion = self.effects.conclusion(),
        );
        let bases = locked.bases();
        let body = bases.iter().flat_map(|&base| self.sheet.members(base));
        let picture = Pattern::new()
            .shade(Role::Base, [convert::house(base)])
            .shade(Role::Cover, (house != base).then(|| convert::house(house)))
            .mark_each(Role::Base, body.map(|member| member.public()));
        let groups = bases
            .into_iter()
            .chain([Group::house(house, digit.index())]);
        Explanation::new(words, self.facts(groups).collect()).pattern(picture)
    }

    /// The house of the pattern, and what it shows there.
    fn premise(&self, locked: Locked) -> (House, Sentence) {
        match locked {
            Locked::Intersection { digit, base, cover } => {
                let places = self.sheet.places(digit) & house_cells(base);
                let words = sentence!(
                    "In {base}, {digit} must go in {places}, and so nowhere else in {cover}",
                    base = convert::house(base),
                    digit = convert::digit(digit),
                    places = Sentence::or(convert::cells(places)),
                    cover = convert::house(cover),
                );
                (base, words)
            }
            Locked::HiddenSet {
                house,
                digits,
                spots,
            } => {
                let words = sentence!(
                    "In {house}, the digits {digits} fit only in {cells}, and so fill them",
                    house = convert::house(house),
                    digits = Sentence::and(convert::digits(digits)),
                    cells = Sentence::and(convert::cells(cells_at(house, spots))),
                );
                (house, words)
            }
            Locked::NakedSet { .. } | Locked::Fish { .. } => {
                unreachable!("only intersections and hidden sets have a direct form")
            }
        }
    }
}
