//! Whispers: neighbours on the line differ by at least a gap.

use super::numbered;
use crate::rules::kinds::prelude::*;

pub(super) enum Whisper {
    German,
    Dutch,
}

impl Kind for Whisper {
    fn info(&self) -> KindInfo {
        let info = match self {
            Self::German => KindInfo::new("whisper", "whisper", Form::Line)
                .also_called(&["german-whisper", "whispers"])
                .with_default(|side| side.div_ceil(2)),
            Self::Dutch => KindInfo::new("dutch-whisper", "Dutch whisper", Form::Line)
                .with_default(|side| side.div_ceil(2) - 1),
        };
        info.in_fog(Glimpse::Stretches)
    }

    fn holds(&self, clue: &Site<'_>, digits: &Filling<'_>) -> bool {
        let gap = clue.value();
        digits.may_link(clue.cells(), |a, b| a.abs_diff(b) >= gap)
    }

    fn lay_out(&self, clue: &Site<'_>, meaning: &mut Meaning) {
        let gap = clue.value();
        meaning.links(clue.cells(), |a, b| a + gap <= b || b + gap <= a);
    }

    fn shapes(&self, clue: &Site<'_>) -> Vec<Shape> {
        let line = match self {
            Self::German => Shape::line(clue.cells(), Ink::Green, Stroke::Solid),
            Self::Dutch => Shape::line(clue.cells(), Ink::Orange, Stroke::Wavy),
        };
        numbered(clue, vec![line])
    }
}
