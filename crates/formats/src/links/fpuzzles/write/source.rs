//! What came with a puzzle: its setter's words, solution, fog and drawings.

use pencilmark_core::{
    Budget, Cell, Clue, Digit, Drawing, Fog, Meaning, Position, Puzzle, Rgba, Spot,
};
use serde::Deserialize;
use serde_json::{Value, json};

use super::keys::Entries;
use super::put;
use crate::collection::VERSION;
use crate::links::Import;
use crate::links::fpuzzles::names::cell_names;

/// The sites pass over this key. It has the puzzle as we store it, so that a reading comes back
/// as it was, and not as a new guess at the drawings.
const OWN_KEY: &str = "pencilmark";

/// A few seconds.
const SOLVING_WORK: u64 = 1_000_000_000;

const CELL: f64 = Spot::CELL as f64;

/// Adds the credits, the solution, and the setter's text with those of `sentences` that it lacks.
pub(super) fn describe(puzzle: &Puzzle, sentences: Vec<String>, json: &mut Value) {
    let source = puzzle.source().cloned().unwrap_or_default();
    let usual = || puzzle.rules().sentences().swap_remove(0);
    let mut text = source.rules_text.clone().unwrap_or_else(usual);
    let unseen = source.unread.iter().filter(|_| source.rules_text.is_none());
    let unseen = unseen.map(|phrase| format!("There may be a further rule: {phrase}."));
    for sentence in sentences.into_iter().chain(unseen) {
        if !text.contains(&sentence) {
            text.extend(["\n", &sentence]);
        }
    }
    let texts = [
        ("title", source.title),
        ("author", source.setter),
        ("ruleset", Some(text)),
    ];
    for (key, text) in texts {
        text.into_iter().for_each(|text| json[key] = text.into());
    }
    if let Some(solution) = source.solution {
        let value =
            |symbol| Digit::from_symbol(symbol).map_or(json!("."), |own| json!(own.value()));
        json["solution"] = solution.chars().map(value).collect();
    }
}

/// Adds the fog and the setter's drawings. Gives the clues that those and the setter's text show,
/// and the name of anything unread that can't be drawn.
pub(super) fn draw<'a>(puzzle: &'a Puzzle, json: &mut Value) -> (Vec<&'a Clue>, Vec<String>) {
    let (mut shown, mut left_out) = (Vec::new(), Vec::new());
    let Some(source) = puzzle.source() else {
        return (shown, left_out);
    };
    let mut entries = source.fog.as_ref().map(fog).unwrap_or_default();
    for group in &source.groups {
        let drawings: Option<Entries> = group.drawings.iter().map(drawing).collect();
        let is_current = group
            .clues
            .iter()
            .all(|clue| puzzle.rules().clues().contains(clue));
        let is_told = source.rules_text.is_some() && is_current && !group.clues.is_empty();
        match (drawings, &group.meaning) {
            (Some(_), Meaning::Rule(_)) if !is_told => {}
            (Some(drawings), _) => {
                entries.extend(drawings);
                shown.extend(&group.clues);
            }
            (None, Meaning::Unread) => {
                left_out.push(format!("{} so far outside the grid", group.look))
            }
            (None, _) => {}
        }
    }
    entries
        .into_iter()
        .for_each(|(key, item)| put(json, key, item));
    (shown, left_out)
}

/// SudokuPad checks a rule that it has no key for by the solution.
pub(super) fn add_only_solution(puzzle: &Puzzle, json: &mut Value) {
    let solutions = pencilmark_search::puzzle_solutions(puzzle, 2, &Budget::of(SOLVING_WORK));
    if let Ok([solution]) = solutions.as_deref() {
        let value = |cell| solution.digit(cell).value();
        json["solution"] = puzzle.size().cells().map(value).collect();
    }
}

pub(super) fn add_own_record(puzzle: &Puzzle, has_keyless_rule: bool, json: &mut Value) {
    let is_more_than_keys = puzzle.source().is_some_and(|own| {
        own.rules_text.is_some()
            || own.fog.is_some()
            || !(own.groups.is_empty() && own.unread.is_empty())
    });
    if is_more_than_keys || has_keyless_rule {
        json[OWN_KEY] = json!({ "version": VERSION, "start": Position::from(puzzle.clone()) });
    }
}

/// The puzzle of a link that we wrote, unless a later release did.
pub(crate) fn own_record(json: &Value) -> Option<Result<Import, String>> {
    let record = json.get(OWN_KEY)?;
    (record["version"].as_u64()? <= VERSION).then_some(())?;
    let position = Position::deserialize(&record["start"]);
    let import = |position: Position| Import {
        title: position.puzzle().source().and_then(|own| own.title.clone()),
        position,
    };
    Some(
        position
            .map(import)
            .map_err(|error| format!("{OWN_KEY:?} is wrong: {error}")),
    )
}

fn fog(fog: &Fog) -> Entries {
    let run = |cells: &[Cell]| String::from_iter(cells.iter().map(Cell::to_string));
    let lights = cell_names(&fog.clear)
        .into_iter()
        .map(|cell| ("foglight", cell.into()));
    let all_dark = fog
        .clear
        .is_empty()
        .then(|| ("negative", "foglight".into()));
    let triggers = fog.triggers.iter().map(|own| {
        let trigger = json!({ "type": "cellvalue", "cell": run(&own.solved) });
        let effect = json!({ "type": "foglight", "cells": run(&own.clears) });
        (
            "triggereffect",
            json!({ "trigger": trigger, "effect": effect }),
        )
    });
    lights.chain(all_dark).chain(triggers).collect()
}

/// The sites measure lines and letters in half cells.
fn drawing(drawing: &Drawing) -> Option<(&'static str, Value)> {
    let cells = |length: &u32| f64::from(*length) / CELL;
    Some(match drawing {
        Drawing::Line {
            points,
            colour,
            width,
            fill,
            has_head,
        } => {
            let head = head(points).filter(|_| *has_head);
            let strokes = [&points[..]]
                .into_iter()
                .chain(head.as_ref().map(|own| &own[..]));
            let lines = strokes.map(|stroke| stroke.iter().map(name).collect::<Option<Vec<_>>>());
            let lines: Vec<_> = lines.collect::<Option<_>>()?;
            // A filled shape can only be outlined.
            let colour = fill
                .filter(|_| colour.0[3] == 0 || *width == 0)
                .unwrap_or(*colour);
            let width = 2.0 * cells(width).max(0.02);
            (
                "line",
                json!({ "lines": lines, "outlineC": hex(Some(colour)), "width": width }),
            )
        }
        Drawing::Patch {
            centre,
            width,
            height,
            is_round,
            angle,
            fill,
            border,
        } => {
            // It lies over the lines, so one that fills a cell must let them through.
            let most = if cells(width.min(height)) > 0.9 {
                0x80
            } else {
                0xFF
            };
            let fill = fill.map(|Rgba([r, g, b, opacity])| Rgba([r, g, b, opacity.min(most)]));
            let patch = json!({
                "cells": [name(centre)?], "baseC": hex(fill), "outlineC": hex(*border),
                "width": cells(width), "height": cells(height), "angle": angle,
            });
            (if *is_round { "circle" } else { "rectangle" }, patch)
        }
        Drawing::Text {
            centre,
            text,
            height,
            angle,
            colour,
        } => {
            let text = json!({
                "cells": [name(centre)?], "value": text, "fontC": hex(Some(*colour)),
                "size": 2.0 * cells(height), "angle": angle,
            });
            ("text", text)
        }
        Drawing::Cage {
            cells,
            text,
            colour,
        } => {
            let (cells, colour) = (cell_names(cells), hex(Some(*colour)));
            (
                "cage",
                json!({ "cells": cells, "value": text, "outlineC": colour, "fontC": "#000000" }),
            )
        }
    })
}

/// The two barbs of an arrow, with its tip between them.
fn head(points: &[Spot]) -> Option<[Spot; 3]> {
    let &[.., from, tip] = points else {
        return None;
    };
    let back = [
        f64::from(from.0) - f64::from(tip.0),
        f64::from(from.1) - f64::from(tip.1),
    ];
    let length = back[0].hypot(back[1]);
    let [down, across] = back.map(|part| part / length * (0.5 * length).min(0.15 * CELL));
    let barb = |side: f64| {
        Spot(
            (f64::from(tip.0) + down + side * across) as i32,
            (f64::from(tip.1) + across - side * down) as i32,
        )
    };
    (length > 0.0).then(|| [barb(1.0), tip, barb(-1.0)])
}

/// SudokuPad takes a cell's name with fractions, but with no sign.
fn name(spot: &Spot) -> Option<String> {
    let [row, column] = [spot.0, spot.1].map(|line| (f64::from(line) + CELL / 2.0) / CELL);
    (row >= 0.0 && column >= 0.0).then(|| format!("R{row}C{column}"))
}

fn hex(colour: Option<Rgba>) -> String {
    format!(
        "#{:08X}",
        u32::from_be_bytes(colour.map_or([0; 4], |own| own.0))
    )
}
