//! The words under a picture. SVG does not wrap text, so lines are broken by a cautious count.

use std::fmt::{self, Write};

use pencilmark_core::Step;

use super::canvas::Canvas;
use super::frame;
use super::legend::{self, Note};
use super::scene::{Point, Scene, short, svg};
use super::text::{Escaped, wrap};

const LINE_HEIGHT: f32 = 20.0;
const FOOTNOTE_SIZE: f32 = 12.0;
const HEADING_WIDTH: usize = 54;
const TEXT_WIDTH: usize = 72;
const MOST_LINES: usize = 12;

/// How to read the arrows of `step`, if it has any.
pub(super) fn key(step: &Step) -> Option<&'static str> {
    let key = "Solid arrow: if not this, then that. Dashed arrow: if this, then not that.";
    (!step.pattern().links().is_empty()).then_some(key)
}

#[derive(Default)]
pub(super) struct Caption {
    /// Each with its class.
    lines: Vec<(&'static str, String)>,
    footnotes: Scene,
    footnotes_height: f32,
}

impl Caption {
    pub(super) fn new(heading: &str, text: &str, footnotes: &[Note]) -> Self {
        let mut caption = Self::default();
        caption.add("heading", wrap(heading, HEADING_WIDTH, 2));
        caption.add("words", wrap(text, TEXT_WIDTH, MOST_LINES));
        (caption.footnotes, caption.footnotes_height) = legend::draw(footnotes, FOOTNOTE_SIZE);
        caption
    }

    fn add(&mut self, class: &'static str, lines: Vec<String>) {
        self.lines
            .extend(lines.into_iter().map(|line| (class, line)));
    }

    pub(super) fn height(&self, canvas: &Canvas<'_>) -> f32 {
        match self.lines.len() {
            0 => 0.0,
            lines => {
                let words = (lines as f32 + 0.8) * LINE_HEIGHT;
                (words + self.footnotes_height) * canvas.zoom()
            }
        }
    }

    pub(super) fn draw(&self, out: &mut impl Write, canvas: &Canvas<'_>) -> fmt::Result {
        if self.lines.is_empty() {
            return Ok(());
        }
        let (top, zoom) = (canvas.extent() + frame::overhang(canvas).1, canvas.zoom());
        write!(
            out,
            r#"<g class="caption" transform="translate(0 {top}) scale({zoom:.3})">"#
        )?;
        for (number, (class, line)) in self.lines.iter().enumerate() {
            let (y, line) = (short((number as f32 + 1.35) * LINE_HEIGHT), Escaped(line));
            write!(out, r#"<text class="{class}" y="{y}">{line}</text>"#)?;
        }
        let below = Point::new(0.0, (self.lines.len() as f32 + 0.7) * LINE_HEIGHT);
        svg::write_themed(out, &self.footnotes.clone().placed(below, 1.0))?;
        write!(out, "</g>")
    }
}
