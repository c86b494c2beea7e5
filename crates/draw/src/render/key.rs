//! A key to the marks in the picture of a step.

use pencilmark_core::{Role, Step};
use serde::Serialize;

use super::links::{Curve, arrows};
use super::marker::{self, Marker};
use super::scene::{Path, Point, Scene, svg};

/// One kind of mark, and what it means.
#[derive(Serialize, Debug)]
pub struct KeyEntry {
    svg: String,
    text: &'static str,
}

/// The side of a sample.
const SIDE: f32 = 24.0;

/// An entry for each kind of mark that the picture of `step` has.
pub fn key(step: &Step) -> Vec<KeyEntry> {
    let mut entries: Vec<KeyEntry> = Vec::new();
    let mut add = |sample: Scene, text| {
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
            Role::Cover => add(marker::house(cell(), role), "where it acts"),
            _ => add(marker::house(cell(), role), "where to look"),
        }
    }
    for &(_, role) in pattern.cells() {
        add(tint(role), "cells that it rests on");
    }
    for &(_, role) in pattern.candidates() {
        add(candidate(Marker::of(role)), meaning(role));
    }
    if pattern.is_empty() {
        add(tint(Role::Base), "what it rests on");
    }
    for link in pattern.links() {
        match link.is_strong() {
            true => add(arrow(true), "if not this, then that"),
            false => add(arrow(false), "if this, then not that"),
        }
    }
    if !step.eliminations().is_empty() {
        add(candidate(Marker::ELIMINATED), "ruled out");
    }
    if !step.placements().is_empty() {
        add(marker::answer(cell(), false), "placed");
    }
    entries
}

/// How to read the arrows of `step`, if it has any.
pub(super) fn in_words(step: &Step) -> Option<&'static str> {
    let key = "Solid arrow: if not this, then that. Dashed arrow: if this, then not that.";
    (!step.pattern().links().is_empty()).then_some(key)
}

fn meaning(role: Role) -> &'static str {
    match role {
        Role::Cover => "the other side",
        Role::Fin => "fin, pivot or extra",
        Role::On => "true",
        Role::Off => "false",
        Role::Set(_) => "each colour is one set",
        Role::Base => "the pattern",
    }
}
