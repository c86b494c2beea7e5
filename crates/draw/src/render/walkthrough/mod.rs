//! A whole solution as one HTML page.

mod film;
mod plot;

use std::fmt;

use pencilmark_core::{Grade, Position, Step, Symbols};
use pencilmark_engine::{strategy_info, strategy_name};

use super::escaped::Escaped;
use super::grid::Grid;
use super::{frame, key, legend};

const THEME: &str = include_str!("../assets/theme.css");
const STYLE: &str = include_str!("../assets/walkthrough.css");
const LEGEND_STYLE: &str = include_str!("../assets/legend.css");
const SCRIPT: &str = include_str!("../assets/walkthrough.js");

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

    fn write_header(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (title, rules) = (Escaped(self.title), frame::describe(self.start.rules()));
        let count = self.steps.len();
        let noun = if count == 1 { "step" } else { "steps" };
        write!(f, "<header><h1>{title}</h1><p>{rules} · {count} {noun}")?;
        let by_height =
            |one: &&Step, other: &&Step| plot::height(one).total_cmp(&plot::height(other));
        if let Some(hardest) = self.steps.iter().max_by(by_height) {
            let name = Escaped(strategy_name(hardest.strategy()));
            write!(f, " · hardest: {name}")?;
        }
        write!(f, "</p>")?;
        if let Some(other) = self.other_path {
            let (own, other) = (beyond_singles(self.steps), beyond_singles(other));
            let name = if other < own { "shortest" } else { "usual" };
            write!(f, r#"<p class="paths">Beyond singles: {own} "#)?;
            write!(
                f,
                r#"<button type="button">Take the {name} path: {other}</button></p>"#
            )?;
        }
        if !self.start.rules().is_plain() {
            self.write_rules(f)?;
        }
        writeln!(f, "</header>")
    }

    fn write_rules(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            r#"<details class="legend" open><summary>Rules</summary>"#
        )?;
        for note in legend(self.start.rules(), &self.symbols) {
            let sample = note.sample_svg().unwrap_or_default();
            write!(f, "<p>{sample}{}</p>", Escaped(note.sentence()))?;
        }
        write!(f, "</details>")
    }

    fn write_step(&self, f: &mut fmt::Formatter<'_>, step: &Step) -> fmt::Result {
        let name = Escaped(strategy_name(step.strategy()));
        let grade = grade_of(step).map_or("", Grade::id);
        let badge = step.rating().map_or(grade.to_owned(), |it| it.to_string());
        write!(f, r#"<li><button type="button"><b>{name}</b>"#)?;
        write!(f, r#"<span class="badge {grade}">{badge}</span></button>"#)?;

        let sentence = Escaped(step.sentence().render(&self.symbols));
        write!(f, r#"<div class="words"><p>{sentence}</p>"#)?;
        if let Some(notation) = step.notation() {
            let notation = Escaped(notation.render(&self.symbols));
            write!(f, r#"<p class="more"><code>{notation}</code></p>"#)?;
        }
        if let Some(key) = key::in_words(step) {
            write!(f, r#"<p class="more key">{key}</p>"#)?;
        }
        writeln!(f, "</div></li>")
    }

    /// The element that shows this path, around whatever `rest` writes at its end.
    fn write_path(
        &self,
        f: &mut fmt::Formatter<'_>,
        rest: impl FnOnce(&mut fmt::Formatter<'_>) -> fmt::Result,
    ) -> fmt::Result {
        let grid = Grid::new(self.start.rules(), &self.symbols);
        let (film, end) = film::shoot(&grid, self.start, self.steps);
        writeln!(f, "<pencilmark-walkthrough><style>\n{LEGEND_STYLE}</style>")?;
        self.write_header(f)?;
        writeln!(f, r#"<div class="stage"><figure>{film}</figure>"#)?;
        plot::write(f, self.steps)?;
        f.write_str(include_str!("../assets/controls.html"))?;

        writeln!(f, r#"</div><ol class="steps">"#)?;
        for step in self.steps {
            self.write_step(f, step)?;
        }
        let (name, words) = if end.is_full() {
            ("Solved", "Every cell is filled.")
        } else {
            ("End", "The steps stop here, with cells still empty.")
        };
        write!(f, r#"<li><button type="button"><b>{name}</b></button>"#)?;
        writeln!(f, r#"<div class="words"><p>{words}</p></div></li></ol>"#)?;

        rest(f)?;
        writeln!(f, "</pencilmark-walkthrough>")
    }

    /// The other path waits in a template, until the script swaps the two.
    fn write_other_path(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(steps) = self.other_path else {
            return Ok(());
        };
        let other = Self {
            steps,
            other_path: Some(self.steps),
            ..self.clone()
        };
        write!(f, r#"<template class="other">"#)?;
        other.write_path(f, |_| Ok(()))?;
        write!(f, "</template>")
    }
}

fn grade_of(step: &Step) -> Option<Grade> {
    strategy_info(step.strategy()).ok()?.grade()
}

fn beyond_singles(steps: &[Step]) -> usize {
    let grades = steps.iter().map(grade_of);
    grades.filter(|&grade| grade != Some(Grade::Easy)).count()
}

impl fmt::Display for Walkthrough<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let title = Escaped(self.title);
        write!(
            f,
            r#"<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
{THEME}{STYLE}</style>
</head>
<body>
"#
        )?;
        self.write_path(f, |f| self.write_other_path(f))?;
        write!(
            f,
            r#"<script type="module">
{SCRIPT}</script>
</body>
</html>"#
        )
    }
}
