//! The pictures of a walkthrough, as one SVG.
//!
//! A picture for each step would grow as steps × candidates. Instead everything is drawn once, and
//! says in which frames it shows. Frame `n` is the position before step `n`, with that step on it.

use std::collections::{BTreeMap, BTreeSet};
use std::mem;
use std::ops::Range;

use pencilmark_core::{Candidate, Cell, CellSet, Large, Position, Step};

use crate::render::figure::Figure;
use crate::render::grid::{Grid, Medium, candidates};
use crate::render::key::{self, KeyEntry};
use crate::render::prose::Block;
use crate::render::scene::{Hue, Palette, Scene, svg};
use crate::render::{Language, frame, pencil};

/// The SVG, the HTML of its key, and the position in its last frame.
pub(super) fn shoot(
    grid: &Grid<'_>,
    start: &Position,
    steps: &[Step],
) -> (String, String, Position) {
    let mut key = Key::default();
    let [mut fog, mut shading, mut digits, mut marks] = [const { String::new() }; 4];
    let (mut position, end) = (start.clone(), steps.len() + 1);
    let mut seen = start.uncovered().into_owned();
    let (cells, mut notes) = (start.size().cells(), Notes::default());
    for (frame, step) in steps.iter().enumerate() {
        let (figure, next) = (Figure::new(step, grid.rules), frame + 1);
        shading += &during(frame..next, figure.shading(grid.rules));
        marks += &during(frame..next, figure.marks(grid, &seen));

        key.add(frame, key::of(&figure, &seen));
        digits += &notes.change_to(grid, frame, pencilled(&seen, Some(step)));
        let covered = position.covered();
        position.apply(step.effects());
        let before = mem::replace(&mut seen, position.uncovered().into_owned());
        let is_new =
            |&cell: &Cell| before.digit(cell).is_none() && seen.puzzle().given(cell).is_none();
        let entry = |cell| Some(Candidate::new(cell, seen.digit(cell)?));
        let placed = cells.clone().filter(is_new).filter_map(entry);
        let placed = placed.map(|it| grid.digit(it, frame::digit(Hue::COBALT)));
        let newly_known = |cell| seen.digit(cell).filter(|_| before.digit(cell).is_none());
        let unknowns = grid.unknowns(newly_known, Medium::SCREEN);
        digits += &during(next..end, placed.chain([unknowns]).collect());
        fog += &fog_during(0..next, grid, covered - position.covered());
    }
    digits += &notes.change_to(grid, end - 1, pencilled(&seen, None));
    digits += &notes.change_to(grid, end, BTreeSet::new());
    fog += &fog_during(0..end, grid, position.covered());

    let [lines, givens, clues, entries] = [
        grid.numbered_lines(),
        grid.digits(&start.puzzle().clone().into(), &[]),
        grid.over(Medium::SCREEN),
        grid.entries(&start.uncovered()),
    ]
    .map(|scene| svg::elements(&scene, Palette::Screen));
    let layers = match start.is_in_fog() {
        true => [lines, givens, clues, fog, shading, entries, digits, marks].concat(),
        false => [shading, lines, givens, entries, digits, marks, clues].concat(),
    };
    let sheet = grid.sheet(grid.under(), Block::default());
    let svg = sheet.to_svg("The grid at this step", &grid.attributes(&sheet), &layers);
    (svg, key.html(), position)
}

/// Each kind of mark once, with the frames that have it.
#[derive(Default)]
struct Key(Vec<(KeyEntry, Vec<String>)>);

impl Key {
    fn add(&mut self, frame: usize, entries: Vec<KeyEntry>) {
        for entry in entries {
            match self.0.iter_mut().find(|known| known.0 == entry) {
                Some((_, frames)) => frames.push(frame.to_string()),
                None => self.0.push((entry, vec![frame.to_string()])),
            }
        }
    }

    fn html(&self) -> String {
        let item = |(entry, frames): &(KeyEntry, Vec<String>)| {
            let (frames, sample, text) = (
                frames.join(" "),
                entry.svg(),
                entry.text(&Language::default()),
            );
            format!(r#"<span data-frames="{frames}">{sample}{text}</span>"#)
        };
        self.0.iter().map(item).collect()
    }
}

fn pencilled(position: &Position, step: Option<&Step>) -> BTreeSet<Candidate> {
    let of_cell = |cell| candidates(cell, pencil::marks(position, step, cell));
    position.size().cells().flat_map(of_cell).collect()
}

/// The candidates that show, each with the frame since which it has.
#[derive(Default)]
struct Notes(BTreeMap<Candidate, usize>);

impl Notes {
    /// Moves on to `frame`, and draws those that go.
    fn change_to(&mut self, grid: &Grid<'_>, frame: usize, shown: BTreeSet<Candidate>) -> String {
        let mut gone = BTreeMap::<usize, Vec<Candidate>>::new();
        for (note, since) in self.0.extract_if(.., |note, _| !shown.contains(note)) {
            gone.entry(since).or_default().push(note);
        }
        for note in shown {
            self.0.entry(note).or_insert(frame);
        }
        let draw = |(since, notes)| during(since..frame, grid.faint_notes(notes));
        gone.into_iter().map(draw).collect()
    }
}

fn fog_during(frames: Range<usize>, grid: &Grid<'_>, cells: Large) -> String {
    match cells.is_empty() {
        true => String::new(),
        false => during(frames, grid.fog(cells, Medium::SCREEN)),
    }
}

fn during(Range { start, end }: Range<usize>, scene: Scene) -> String {
    match svg::elements(&scene, Palette::Screen) {
        nothing if nothing.is_empty() => nothing,
        shown => format!(r#"<g data-from="{start}" data-until="{end}">{shown}</g>"#),
    }
}
