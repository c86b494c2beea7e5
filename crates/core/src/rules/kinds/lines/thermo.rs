//! Thermos: digits rise from the bulb, which is the first cell. Each branch is a clue of its own.

use crate::rules::kinds::prelude::*;

pub(super) enum Thermo {
    Strict,
    Slow,
}

impl Kind for Thermo {
    fn info(&self) -> KindInfo {
        let info = match self {
            Self::Strict => {
                KindInfo::new("thermo", "thermo", Form::Path).also_called(&["thermometer"])
            }
            Self::Slow => KindInfo::new("slow-thermo", "slow thermo", Form::Path),
        };
        info.in_fog(Glimpse::Ends)
    }

    fn holds(&self, clue: &Site<'_>, digits: &Filling<'_>) -> bool {
        match self {
            Self::Strict => digits.may_link(clue.cells(), |before, after| before < after),
            Self::Slow => digits.may_link(clue.cells(), |before, after| before <= after),
        }
    }

    fn problem(&self, clue: &Site<'_>) -> Option<String> {
        let is_loop = clue.scope().len() < clue.cells().len();
        (is_loop && matches!(self, Self::Strict)).then(|| "names a cell twice".into())
    }

    fn lay_out(&self, clue: &Site<'_>, meaning: &mut Meaning) {
        match self {
            Self::Strict => {
                meaning.links(clue.cells(), |low, high| high > low);
                meaning.differ(clue.cells());
            }
            Self::Slow => meaning.links(clue.cells(), |low, high| high >= low),
        }
    }

    fn shapes(&self, clue: &Site<'_>) -> Vec<Shape> {
        let stroke = match self {
            Self::Strict => Stroke::Broad,
            Self::Slow => Stroke::Dashed,
        };
        vec![
            Shape::line(clue.cells(), Ink::Grey, stroke),
            Shape::token(clue.cells()[0], Token::Disc, Ink::Grey),
        ]
    }
}
