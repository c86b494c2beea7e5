//! A puzzle as the JSON of f-puzzles. A player sees only what is drawn and said, so each clue
//! gets a key if there is one, a drawing that no other shares, and a sentence.

mod copies;
mod keys;
mod source;

use pencilmark_core::clues::Site;
use pencilmark_core::{Cell, Clue, Digit, HouseKind, Puzzle, Rules, Size};
use serde_json::{Value, json};

use self::copies::Canvas;
pub(crate) use self::source::own_record;
use crate::links::primitives_of;
use crate::links::restate::restated;
use crate::write::beyond_rules;

/// The site that will show the JSON. Only SudokuPad has fog, and draws between the cells.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Host {
    Fpuzzles,
    Sudokupad,
}

/// The JSON, and the name of each part of the puzzle that is not in it.
pub(crate) fn write(puzzle: &Puzzle, host: Host) -> (Value, Vec<String>) {
    let side = puzzle.size().side();
    let usual = Size::new(side).unwrap_or(puzzle.size());
    let cells: Vec<Value> = usual.cells().map(|own| cell(puzzle, own, usual)).collect();
    let mut json = json!({ "size": side, "grid": Value::from_iter(cells.chunks(side)) });
    let (shown, mut left_out) = match host {
        Host::Sudokupad => source::draw(puzzle, &mut json),
        Host::Fpuzzles => (Vec::new(), beyond_rules(puzzle)),
    };

    let rules = restated(puzzle.rules(), |site| {
        let is_shown = shown.contains(&site.clue());
        unambiguous(site, puzzle.rules()).filter(|_| !is_shown)
    });
    let (mut canvas, mut sentences) = (Canvas::default(), Vec::new());
    let mut has_keyless_rule = false;
    for site in rules.sites() {
        let entries = keys::entries(&site, &rules);
        if shown.contains(&site.clue()) {
            // A key on cells would draw the clue a second time.
            let switches = entries.filter(|_| site.cells().is_empty());
            (switches.into_iter().flatten()).for_each(|(key, item)| put(&mut json, key, item));
        } else if let Some(entries) = entries
            && let Some(drawings) = canvas.draw(&site)
        {
            (entries.into_iter().chain(drawings)).for_each(|(key, item)| put(&mut json, key, item));
            sentences.push(site.sentence());
        } else if host == Host::Sudokupad
            && let Some(drawings) = canvas.draw_whole(&site)
        {
            (drawings.into_iter()).for_each(|(key, item)| put(&mut json, key, item));
            sentences.push(site.sentence());
            has_keyless_rule = true;
        } else {
            left_out.push(site.name().to_string());
        }
    }
    source::describe(puzzle, sentences, &mut json);
    if has_keyless_rule {
        source::add_only_solution(puzzle, &mut json);
    }
    if host == Host::Sudokupad && left_out.is_empty() {
        source::add_own_record(puzzle, has_keyless_rule, &mut json);
    }
    (json, left_out)
}

/// Turns a switch on, or adds to a list.
fn put(json: &mut Value, key: &str, item: Value) {
    match &mut json[key] {
        switch if item == true => *switch = item,
        Value::Array(items) => items.push(item),
        absent => *absent = json!([item]),
    }
}

fn cell(puzzle: &Puzzle, cell: Cell, usual: Size) -> Value {
    let allowed = puzzle.allowed(cell);
    let mut fields = match puzzle.given(cell) {
        Some(digit) => json!({ "value": digit.value(), "given": true }),
        None if allowed == usual.digits() => json!({}),
        None => {
            let marks: Value = allowed.iter().map(Digit::value).collect();
            json!({ "givenPencilMarks": marks, "centerPencilMarks": marks })
        }
    };
    let regions = puzzle.rules().houses();
    let mut regions =
        regions.filter(|own| matches!(own.0.kind(), HouseKind::Box | HouseKind::Region));
    let region = regions.position(|(_, cells)| cells.contains(&cell));
    if region != Some(usual.box_of(cell)) {
        fields["region"] = json!(region);
    }
    fields
}

/// Clues that say the same, if the sites or their players would take this one for another.
fn unambiguous(site: &Site<'_>, rules: &Rules) -> Option<Vec<Clue>> {
    let has_boxes = || rules.houses().any(|own| own.0.kind() == HouseKind::Box);
    match site.clue().kind() {
        // The sites go by the nth cell of each region.
        "disjoint-groups" if !has_boxes() => {
            let groups = primitives_of(site, rules).map(|group| group.cells().iter().copied());
            groups
                .map(|cells| Clue::new("extra-region", cells, []).ok())
                .collect()
        }
        // Only in shapes that lie alike can a player see which cells match.
        "clone" => {
            let (cells, shapes) = (site.cells(), site.value());
            let length = cells.len() / shapes as usize;
            let lies_alike = |shape: &[Cell]| {
                let mut twins = cells.iter().zip(shape);
                twins.all(|(cell, twin)| cell.offset_to(*twin) == cells[0].offset_to(shape[0]))
            };
            (!cells.chunks(length).all(lies_alike)).then_some(())?;
            let twins = |at| cells[at..].iter().copied().step_by(length);
            (0..length)
                .map(|at| Clue::new("clone", twins(at), [shapes]).ok())
                .collect()
        }
        _ => None,
    }
}
