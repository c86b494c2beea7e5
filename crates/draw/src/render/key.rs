//! A key to the marks that a picture has, and to no others.

use pencilmark_core::{Position, Role, say};
use serde::ser::{Serialize, SerializeMap, Serializer};

use super::Language;
use super::figure::{Figure, shown_at};
use super::legend::Note;
use super::links::{Curve, arrows};
use super::marker::{self, Marker};
use super::scene::{Hue, Path, Pen, Point, Scene, svg};

/// One kind of mark, and what it means. In JSON it is a sample `svg` and its `text`.
#[derive(Clone, Debug, PartialEq)]
pub struct KeyEntry {
    sample: Scene,
    /// The id of its words.
    message: &'static str,
}

/// The side of a sample.
const SIDE: f32 = 24.0;
const MIDDLE: Point = Point::new(SIDE / 2.0, SIDE / 2.0);
const LEFT: Point = Point::new(0.0, SIDE / 2.0);
const RIGHT: Point = Point::new(SIDE, SIDE / 2.0);

impl KeyEntry {
    fn new(sample: Scene, message: &'static str) -> Self {
        Self { sample, message }
    }

    pub(super) fn text(&self, language: &Language) -> String {
        say!(language, self.message)
    }

    pub(super) fn fault() -> Self {
        let sample = marker::fault(cell(), Point::new(SIDE - 2.0, 2.0), 9.0);
        Self::new(sample, "key-wrong")
    }

    pub(super) fn svg(&self) -> String {
        svg::sample(&self.sample, Point::both(SIDE))
    }

    /// The same as a line of a caption.
    pub(super) fn into_note(self, language: &Language) -> Note {
        let corner = Point::new(Note::SAMPLE.x - Note::SAMPLE.y, 0.0);
        let mut note = Note::plain(self.text(language));
        note.sample = Some(self.sample.placed(corner, Note::SAMPLE.y / SIDE));
        note
    }
}

impl Serialize for KeyEntry {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(2))?;
        map.serialize_entry("svg", &self.svg())?;
        map.serialize_entry("text", &self.text(&Language::default()))?;
        map.end()
    }
}

/// An entry for each kind of mark that `figure` draws on `position`.
pub(super) fn of(figure: &Figure, position: &Position) -> Vec<KeyEntry> {
    let parts = [shading, candidates, links, conclusions];
    let mut entries = Vec::new();
    for entry in parts.into_iter().flat_map(|part| part(figure, position)) {
        if !entries.contains(&entry) {
            entries.push(entry);
        }
    }
    entries
}

fn cell() -> Path {
    Path::rectangle(Point::both(2.0), Point::both(SIDE - 2.0))
}

fn candidate(marker: Marker) -> Scene {
    marker.draw(&[(MIDDLE, String::new())], 9.0)
}

fn shading(figure: &Figure, position: &Position) -> Vec<KeyEntry> {
    let houses = figure.pattern.houses().iter().map(|&(_, role)| {
        let message = match role {
            Role::Cover => "key-acts",
            _ => "key-look",
        };
        KeyEntry::new(marker::house(cell(), role), message)
    });
    let tinted = figure.pattern.cells().iter();
    let tinted = tinted.filter(|own| shown_at(own.0, position.rules()).is_some());
    let tints = tinted.map(|&(_, role)| {
        let message = match role {
            Role::Base => "key-cells",
            Role::Cover => "key-other-cells",
            role => meaning(role),
        };
        KeyEntry::new(marker::tint(cell(), Marker::of(role).0), message)
    });
    houses.chain(tints).collect()
}

/// A candidate that plays several parts shows only one of them, and one in a filled cell none.
fn candidates(figure: &Figure, position: &Position) -> Vec<KeyEntry> {
    let mut drawn = figure.markers(position);
    let linked = figure.linked().map(|end| (end, Role::Base));
    let parts = Vec::from_iter(linked.chain(figure.pattern.candidates().iter().copied()));
    let mut entries = Vec::new();
    for (marked, role) in parts.into_iter().rev() {
        if drawn.remove(&marked) == Some(Marker::of(role)) {
            entries.push(KeyEntry::new(candidate(Marker::of(role)), meaning(role)));
        }
    }
    entries.reverse();
    entries
}

fn links(figure: &Figure, position: &Position) -> Vec<KeyEntry> {
    let mut entries = Vec::new();
    for link in figure.drawn_links(position) {
        let message = match link.is_strong() {
            true => "key-strong",
            false => "key-weak",
        };
        let curve = Curve::new(LEFT, RIGHT, 0.0, 0.0);
        entries.push(KeyEntry::new(
            arrows(&[curve], link.is_strong(), 2.0),
            message,
        ));
        if link.from().len().max(link.to().len()) > 1 {
            let pen = Pen::square(9.0, Hue::TEXT.sheer(20));
            let band = Scene::shape(Path::line([LEFT, RIGHT]), None, Some(pen));
            entries.push(KeyEntry::new(band, "key-group"));
        }
    }
    entries
}

fn conclusions(figure: &Figure, position: &Position) -> Vec<KeyEntry> {
    let (effects, mut entries) = (&figure.effects, Vec::new());
    let is_shown = |cell| shown_at(cell, position.rules()).is_some();
    if effects.eliminations().iter().any(|it| is_shown(it.cell)) {
        let mut sample = Scene::shape(cell(), Some(marker::LOSING), None);
        if (figure.markers(position).values()).any(|&it| it == Marker::ELIMINATED) {
            sample.add(candidate(Marker::ELIMINATED));
        }
        entries.push(KeyEntry::new(sample, "key-ruled-out"));
    }
    if effects.placements().iter().any(|it| is_shown(it.cell)) {
        entries.push(KeyEntry::new(marker::answer(cell(), false), "key-placed"));
    }
    entries
}

fn meaning(role: Role) -> &'static str {
    match role {
        Role::Cover => "key-other-side",
        Role::Fin => "key-fin",
        Role::On => "key-true",
        Role::Off => "key-false",
        Role::Set(0) => "key-one-set",
        Role::Set(_) => "key-another-set",
        Role::Base => "key-pattern",
    }
}
