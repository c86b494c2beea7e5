//! A key to the marks in the picture of a step.

use pencilmark_core::{Role, Step};
use serde::Serialize;

use super::marker::Marker;
use super::scene::Point;

/// One kind of mark, and what it means.
#[derive(Serialize, Debug)]
pub struct KeyEntry {
    /// A sample, which takes its looks from the style sheet of the picture beside it.
    svg: String,
    text: &'static str,
}

const CELL: &str = r#"x="2" y="2" width="20" height="20""#;

/// An entry for each kind of mark that the picture of `step` has.
pub fn key(step: &Step) -> Vec<KeyEntry> {
    let pattern = step.pattern();
    let mut marks: Vec<(String, &str)> = Vec::new();
    for &(_, role) in pattern.houses() {
        marks.push(match role {
            Role::Cover => (area("house cover", role), "where it acts"),
            _ => (area("house", role), "where to look"),
        });
    }
    let tint = |&(_, role)| (area("tint", role), "cells that it rests on");
    marks.extend(pattern.cells().iter().map(tint));
    let candidate = |&(_, role)| (marker(Marker::of(role)), meaning(role));
    marks.extend(pattern.candidates().iter().map(candidate));
    if pattern.is_empty() {
        marks.push((area("tint", Role::Base), "what it rests on"));
    }
    for link in pattern.links() {
        marks.push(match link.is_strong() {
            true => (arrow("strong"), "if not this, then that"),
            false => (arrow("weak"), "if this, then not that"),
        });
    }
    if !step.eliminations().is_empty() {
        let strike = r#"<path class="strike red" d="M4 4 20 20"/>"#;
        marks.push((marker(Marker::ELIMINATED) + strike, "ruled out"));
    }
    if !step.placements().is_empty() {
        marks.push((format!(r#"<rect class="answer" {CELL}/>"#), "placed"));
    }

    let mut entries: Vec<KeyEntry> = Vec::new();
    for (mark, text) in marks {
        if entries.iter().all(|entry| entry.text != text) {
            let svg = format!(r#"<svg class="sudoku" viewBox="0 0 24 24">{mark}</svg>"#);
            entries.push(KeyEntry { svg, text });
        }
    }
    entries
}

fn meaning(role: Role) -> &'static str {
    match role {
        Role::Cover => "the other side",
        Role::Fin => "fin, pivot or extra",
        Role::On => "true",
        Role::Off => "false",
        Role::Set(_) => "each colour is one set",
        _ => "the pattern",
    }
}

fn area(kind: &str, role: Role) -> String {
    let colour = Marker::of(role).class;
    format!(r#"<rect class="{kind} {colour}" {CELL}/>"#)
}

fn marker(marker: Marker) -> String {
    let (class, shape) = (marker.class, marker.draw(Point::new(12.0, 12.0), 9.0));
    format!(r#"<g class="markers"><g class="{class}">{shape}</g></g>"#)
}

fn arrow(class: &str) -> String {
    let shaft = format!(r#"<path class="{class}" stroke-width="2" d="M0 12H17"/>"#);
    shaft + r#"<path class="head" d="M24 12 16 8v8Z"/>"#
}
