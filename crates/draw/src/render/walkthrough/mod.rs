//! A whole solution as one HTML page.

mod film;
mod plot;

use std::fmt;

use pencilmark_core::{Grade, Position, Step, Symbols};
use pencilmark_engine::{is_single, strategy_info, strategy_name};

use super::escaped::Escaped;
use super::grid::Grid;
use super::scene::Palette;
use super::{frame, legend};

const THEME: &str = include_str!("../assets/theme.css");
const STYLE: &str = include_str!("../assets/walkthrough.css");
const SCRIPT: &str = include_str!("../assets/walkthrough.js");

/// The name and text of each file that another page needs, to show a walkthrough inside it.
pub const WALKTHROUGH_FILES: [(&str, &str); 3] = [
    ("theme.css", THEME),
    ("walkthrough.css", STYLE),
    ("walkthrough.js", SCRIPT),
];

/// A self-contained HTML page with the steps in a list, a picture of each, and their difficulty as
/// a timeline. It works offline and prints with its pictures. Display it.
///
/// Displaying it panics if a step names a cell or a digit that the grid does not have.
#[derive(Clone, Debug)]
#[must_use]
pub struct Walkthrough<'a> {
    title: &'a str,
    start: &'a Position,
    steps: &'a [Step],
    other_path: Option<&'a [Step]>,
    symbols: Symbols,
}

impl<'a> Walkthrough<'a> {
    /// The page for `steps`, taken in order from `start`.
    pub fn new(title: &'a str, start: &'a Position, steps: &'a [Step]) -> Self {
        Self {
            title,
            start,
            steps,
            other_path: None,
            symbols: Symbols::default(),
        }
    }

    /// Writes the digits with other symbols.
    pub fn symbols(mut self, symbols: &Symbols) -> Self {
        self.symbols = symbols.clone();
        self
    }

    /// Offers another path from the same start, behind a button.
    ///
    /// The one with fewer steps beyond singles is called the shortest, and the other the usual one.
    /// If they have as many, or `steps` is empty, there is nothing to choose and no button.
    pub fn other_path(mut self, steps: &'a [Step]) -> Self {
        let differs = !steps.is_empty() && beyond_singles(steps) != beyond_singles(self.steps);
        self.other_path = differs.then_some(steps);
        self
    }

    /// The element that shows this path. The `other` waits in it, until the script swaps the two.
    fn path(&self, other: &str) -> String {
        let grid = Grid::new(self.start.puzzle(), &self.symbols, Palette::Screen);
        let (film, key, end) = film::shoot(&grid, self.start, self.steps);
        let last = match end.is_full() {
            true => item("Solved", "", "<p>Every cell is filled.</p>"),
            false => item(
                "End",
                "",
                "<p>The steps stop here, with cells still empty.</p>",
            ),
        };
        let items = self.steps.iter().map(|step| self.step_item(step));
        format!(
            include_str!("../assets/path.html"),
            style = include_str!("../assets/legend.css"),
            title = Escaped(self.title),
            summary = Escaped(self.summary()),
            button = self
                .other_path
                .map_or(String::new(), |it| self.button_for(it)),
            rules = self.rules(),
            film = film,
            key = key,
            frames = self.steps.len() + 1,
            bars = plot::bars(self.steps),
            items = String::from_iter(items.chain([last])),
            other = other,
        )
    }

    fn summary(&self) -> String {
        let names = frame::rule_names(self.start.rules()).into_iter();
        let rules = names.fold(self.start.size().to_string(), |all, name| all + ", " + name);
        let count = self.steps.len();
        let noun = if count == 1 { "step" } else { "steps" };
        let by_height =
            |one: &&Step, other: &&Step| plot::height(one).total_cmp(&plot::height(other));
        let hardest = self.steps.iter().max_by(by_height);
        let hardest = hardest.map(|it| format!(" · hardest: {}", strategy_name(it.strategy())));
        format!("{rules} · {count} {noun}{}", hardest.unwrap_or_default())
    }

    fn button_for(&self, other: &[Step]) -> String {
        let (own, other) = (beyond_singles(self.steps), beyond_singles(other));
        let name = if other < own { "shortest" } else { "usual" };
        let button = format!(r#"<button type="button">Take the {name} path: {other}</button>"#);
        format!(r#"<p class="paths">Beyond singles: {own} {button}</p>"#)
    }

    fn rules(&self) -> String {
        if legend::is_plain(self.start.puzzle()) {
            return String::new();
        }
        let mut html = String::from(r#"<details class="legend" open><summary>Rules</summary>"#);
        for note in legend(self.start.puzzle(), &self.symbols) {
            let sample = note.sample_svg().unwrap_or_default();
            html += &format!("<p>{sample}{}</p>", Escaped(note.sentence()));
        }
        html + "</details>"
    }

    fn step_item(&self, step: &Step) -> String {
        let grade = grade_of(step).map_or("", Grade::id);
        let badge = step.rating().map_or(grade.to_owned(), |it| it.to_string());
        let badge = format!(r#"<span class="badge {grade}">{badge}</span>"#);
        let mut words = format!("<p>{}</p>", Escaped(step.sentence().render(&self.symbols)));
        if let Some(notation) = step.notation() {
            let notation = Escaped(notation.render(&self.symbols));
            words += &format!(r#"<p class="more"><code>{notation}</code></p>"#);
        }
        item(strategy_name(step.strategy()), &badge, &words)
    }
}

fn item(name: &str, badge: &str, words: &str) -> String {
    let button = format!(
        r#"<button type="button"><b>{}</b>{badge}</button>"#,
        Escaped(name)
    );
    format!(r#"<li>{button}<div class="words">{words}</div></li>"#) + "\n"
}

fn grade_of(step: &Step) -> Option<Grade> {
    strategy_info(step.strategy()).ok()?.grade()
}

fn beyond_singles(steps: &[Step]) -> usize {
    steps.iter().filter(|step| !is_single(step)).count()
}

impl fmt::Display for Walkthrough<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let other = self.other_path.map(|steps| {
            let other = Self::new(self.title, self.start, steps).symbols(&self.symbols);
            let path = other.other_path(self.steps).path("");
            format!(r#"<template class="other">{path}</template>"#)
        });
        write!(
            f,
            include_str!("../assets/page.html"),
            title = Escaped(self.title),
            theme = THEME,
            style = STYLE,
            path = self.path(&other.unwrap_or_default()),
            script = SCRIPT,
        )
    }
}
