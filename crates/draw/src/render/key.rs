//! A key to the marks in the picture of a step.

use pencilmark_core::{Role, Step, say};
use serde::Serialize;

use super::Language;
use super::links::{Curve, arrows};
use super::marker::{self, Marker};
use super::scene::{Path, Point, Scene, svg};

/// One kind of mark, and what it means.
#[derive(Serialize, Debug)]
pub struct KeyEntry {
    svg: String,
    text: String,
}

/// The side of a sample.
const SIDE: f32 = 24.0;

/// An entry for each kind of mark that the picture of `step` has.
pub fn key(step: &Step) -> Vec<KeyEntry> {
    let mut entries: Vec<KeyEntry> = Vec::new();
    let mut add = |sample: Scene, id| {
        let text = say!(&Language::default(), id);
        if entries.iter().all(|entry| entry.text != text) {
            let svg = svg::sample(&sample, Point::both(SIDE));
            entries.push(KeyEntry { svg, text });
        }
    };
    let cell = || Path::rectangle(Point::both(2.0), Point::both(SIDE - 2.0));
    let tint = |role| marker::tint(cell(), Marker::of(role).0);
    let candidate = |marker: Marker| marker.draw(&[(Point::both(SIDE / 2.0), String::new())], 9.0);
    let [left, right] = [0.0, SIDE].map(|x| Point::new(x, SIDE / 2.0));
    let arrow = |is_strong| arrows(&[Curve::new(left, right, 0.0, 0.0)], is_strong, 2.0);

    let pattern = step.pattern();
    for &(_, role) in pattern.houses() {
        match role {
            Role::Cover => add(marker::house(cell(), role), "key-acts"),
            _ => add(marker::house(cell(), role), "key-look"),
        }
    }
    for &(_, role) in pattern.cells() {
        add(tint(role), "key-cells");
    }
    for &(_, role) in pattern.candidates() {
        add(candidate(Marker::of(role)), meaning(role));
    }
    if pattern.is_empty() {
        add(tint(Role::Base), "key-basis");
    }
    for link in pattern.links() {
        match link.is_strong() {
            true => add(arrow(true), "key-strong"),
            false => add(arrow(false), "key-weak"),
        }
    }
    if !step.eliminations().is_empty() {
        add(candidate(Marker::ELIMINATED), "key-ruled-out");
    }
    if !step.placements().is_empty() {
        add(marker::answer(cell(), false), "key-placed");
    }
    entries
}

/// How to read the arrows of `step`, if it has any.
pub(super) fn in_words(step: &Step, language: &Language) -> Option<String> {
    (!step.pattern().links().is_empty()).then(|| say!(language, "key-arrows"))
}

fn meaning(role: Role) -> &'static str {
    match role {
        Role::Cover => "key-other-side",
        Role::Fin => "key-fin",
        Role::On => "key-true",
        Role::Off => "key-false",
        Role::Set(_) => "key-sets",
        Role::Base => "key-pattern",
    }
}
