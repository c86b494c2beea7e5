//! The pictures of a walkthrough.
//!
//! A picture for each step would grow as steps × candidates. Instead the board is written once, and
//! each digit and candidate says in which frames it shows. Frame `n` is the position before step `n`.

use std::collections::BTreeMap;
use std::fmt::{self, Write};

use pencilmark_core::{Candidate, Position, Step};

use crate::render::canvas::Canvas;
use crate::render::figure::{Figure, candidates};
use crate::render::frame;

pub(super) struct Film<'a> {
    start: &'a Position,
    steps: &'a [Step],
    end: Position,
    /// The first frame that shows each placed digit.
    arrivals: BTreeMap<Candidate, usize>,
    /// The first frame without each candidate that goes.
    departures: BTreeMap<Candidate, usize>,
}

impl<'a> Film<'a> {
    pub(super) fn new(start: &'a Position, steps: &'a [Step]) -> Self {
        let (mut arrivals, mut departures) = (BTreeMap::new(), BTreeMap::new());
        let mut position = start.clone();
        for (step, frame) in steps.iter().zip(1..) {
            let before = position.clone();
            position.apply(step.effects());
            for cell in start.size().cells() {
                let lost = before.candidates(cell) - position.candidates(cell);
                departures.extend(candidates(cell, lost).map(|gone| (gone, frame)));
                if let (None, Some(digit)) = (before.digit(cell), position.digit(cell)) {
                    arrivals.insert(Candidate::new(cell, digit), frame);
                }
            }
        }
        Self {
            start,
            steps,
            end: position,
            arrivals,
            departures,
        }
    }

    pub(super) fn ends_solved(&self) -> bool {
        self.end.is_full()
    }

    /// The board at its first frame, with two empty groups for a step's figure.
    pub(super) fn write_board(&self, out: &mut impl Write, canvas: &Canvas<'_>) -> fmt::Result {
        frame::open(out, canvas, 0.0)?;
        write!(out, "<title>The grid at this step</title>")?;
        frame::backdrop(out, canvas)?;
        write!(out, r#"<g data-layer="shading"></g>"#)?;
        frame::lines(out, canvas)?;

        let cells = self.start.size().cells();
        let digit_in = |cell| Some(Candidate::new(cell, self.end.digit(cell)?));
        for placed in cells.clone().filter_map(digit_in) {
            let attributes = match self.arrivals.get(&placed) {
                Some(frame) => &format!(r#" class="digit blue off" data-from="{frame}""#),
                None if self.start.puzzle().given(placed.cell).is_some() => {
                    r#" class="digit given""#
                }
                None => r#" class="digit blue""#,
            };
            out.write_str(&canvas.digit(placed, attributes))?;
        }

        out.write_str(&canvas.open_notes())?;
        for note in cells.flat_map(|cell| candidates(cell, self.start.candidates(cell))) {
            let until = self.departures.get(&note);
            let until = until.map(|frame| format!(r#" data-until="{frame}""#));
            out.write_str(&canvas.candidate(note, &until.unwrap_or_default()))?;
        }
        write!(out, r#"</g><g data-layer="marks"></g>"#)?;
        frame::clues(out, canvas)?;
        write!(out, "</svg>")
    }

    /// For each step, what goes into those two groups.
    pub(super) fn write_figures(&self, out: &mut impl Write, canvas: &Canvas<'_>) -> fmt::Result {
        let mut position = self.start.clone();
        write!(out, "<template>")?;
        for step in self.steps {
            let figure = Figure::of_step(step, canvas.rules);
            write!(out, "<svg><g>")?;
            figure.shading(out, canvas)?;
            write!(out, "</g><g>")?;
            figure.marks(out, canvas, &position)?;
            writeln!(out, "</g></svg>")?;
            position.apply(step.effects());
        }
        writeln!(out, "</template>")
    }
}
