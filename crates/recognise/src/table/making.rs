//! How a row makes clues of the cells and numbers that a layout found.

use pencilmark_core::clues::Form;
use pencilmark_core::{Cell, Clue, OwnRule, Size};

use super::{Formula, Joining, Numbers, Row};
use crate::layout::{Layout, Take};
use crate::sketch::{Hue, Outline};

/// The `kind` of the row that would make this clue.
pub(crate) fn kind_of(clue: &Clue) -> String {
    match (clue.own_rule(), clue.parts()) {
        (Some(rule), _) => rule.name().replace(' ', "-"),
        (None, [part]) => kind_of(part),
        _ => clue.kind().into(),
    }
}

impl Row {
    /// The clues of `take`, which has this `hue`. `said` is the cue's number.
    pub(crate) fn clues(
        &self,
        take: &Take,
        said: Option<u32>,
        hue: Hue,
        size: Size,
    ) -> Option<Vec<Clue>> {
        let values = self.values(said, size);
        let rule = self.formula.map(|own| self.rule(own, hue));
        let make = |kind: Option<&str>, mut cells: Vec<Cell>, values: &[u32]| {
            let values = values.iter().copied();
            if let Some(rule) = &rule {
                return kind
                    .is_none()
                    .then_some(Clue::own(rule.clone()?, cells, values));
            }
            let kind = kind.unwrap_or(self.kind);
            // A line that comes back to a cell has it once.
            if matches!(
                Clue::new(kind, [], []).ok()?.info().form(),
                Form::Set | Form::Bag
            ) {
                cells.sort_unstable();
                cells.dedup();
            }
            Clue::new(kind, cells, values).ok()
        };
        match self.joining {
            Joining::None => take.clues(&values, make),
            Joining::Cells => take.joined(false).clues(&values, make),
            Joining::Lists => take.joined(true).clues(&values, make),
        }
    }

    /// Whether `number` is one that the cue found.
    pub(crate) fn says(&self, said: Option<u32>, number: u32) -> bool {
        match self.numbers {
            Numbers::Listed => listed(said).any(|own| own == number),
            _ => said == Some(number),
        }
    }

    fn values(&self, said: Option<u32>, size: Size) -> Vec<u32> {
        match self.numbers {
            Numbers::Said => Vec::from_iter(said),
            Numbers::Listed => listed(said).collect(),
            Numbers::Fixed(values) => values.to_vec(),
            Numbers::Below => size.numbers().filter(|&own| Some(own) < said).collect(),
        }
    }

    fn rule(&self, formula: Formula, hue: Hue) -> Option<OwnRule> {
        let name = self.kind.replace('-', " ");
        let look = match figure(self.layout) {
            figure @ ("nothing" | "cage" | "outside") => figure.into(),
            figure => format!("{hue} {figure}"),
        };
        let sentence = format!("The {name}: {}", formula.sentence);
        let rule = OwnRule::new(&name, formula.on, formula.holds).ok()?;
        rule.with_sentence(&sentence).ok()?.drawn_as(&look).ok()
    }
}

/// The numbers of a cue's `##`, which has a bit for each.
fn listed(said: Option<u32>) -> impl Iterator<Item = u32> {
    (0..u32::BITS).filter(move |number| said.unwrap_or(0) >> number & 1 == 1)
}

/// What a formula is drawn as.
fn figure(layout: Layout) -> &'static str {
    match layout {
        Layout::Lines | Layout::Rooted | Layout::Networks | Layout::DiagonalCells => "line",
        Layout::Capped => "dumbbell",
        Layout::CellArrows => "arrow",
        Layout::Dots | Layout::Blocks => "dot",
        Layout::Tokens(Outline::Circle) => "circle",
        Layout::Tokens(Outline::Diamond) => "diamond",
        Layout::Tokens(_) => "square",
        Layout::Shaded => "tint",
        Layout::Cages | Layout::BareCages => "cage",
        Layout::Outside | Layout::OutsideDigits | Layout::Pointers => "outside",
        _ => "nothing",
    }
}
