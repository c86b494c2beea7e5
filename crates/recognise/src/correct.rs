//! A person's word on what a group of drawings means.

use pencilmark_core::{Clue, Group, Meaning, Puzzle, RulesError, Source};

use crate::sketch::{Body, Hue, Sketch};
use crate::table::{self, Row};
use crate::words::Words;

/// Why a group can't mean what it was said to.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CorrectionError {
    /// The puzzle has fewer groups.
    #[error("there is no group {number}: the puzzle has {count}")]
    NoGroup {
        /// The group that was asked for, from 1.
        number: usize,
        /// How many there are.
        count: usize,
    },
    /// The drawings are not laid out as that kind's are.
    #[error("{look} can't be read as {kind}: choose from {}", .choices.join(", "))]
    Unlike {
        /// What the group looks like.
        look: String,
        /// The kind that was asked for.
        kind: String,
        /// What it could be.
        choices: Vec<&'static str>,
    },
    /// There is no such kind, or its clues do not fit the grid.
    #[error(transparent)]
    Rules(#[from] RulesError),
}

/// The puzzle in which the group at `index` has another meaning: `decoration`, `unread`, or a kind with
/// any number that it needs, such as `renban` or `whisper=4`.
///
/// # Errors
/// If there is no such group or kind, or the drawings can't be clues of that kind.
pub fn correct(puzzle: &Puzzle, index: usize, meaning: &str) -> Result<Puzzle, CorrectionError> {
    let mut source = puzzle.source().cloned().unwrap_or_default();
    let (number, count) = (index.saturating_add(1), source.groups.len());
    let old = source
        .groups
        .get(index)
        .ok_or(CorrectionError::NoGroup { number, count })?;
    let (meaning, clues) = match meaning.trim().to_lowercase().as_str() {
        "decoration" => (Meaning::Decoration, Vec::new()),
        "unread" => (Meaning::Unread, Vec::new()),
        named => {
            let (kind, value) = kind_and_number(named)?;
            let clues = clues_of(puzzle, &source, index, kind, value).ok_or_else(|| {
                CorrectionError::Unlike {
                    look: old.look.clone(),
                    kind: named.to_owned(),
                    choices: [kinds_for(puzzle, index), vec!["decoration"]].concat(),
                }
            })?;
            (Meaning::Rule(kind.into()), clues)
        }
    };
    let kept = puzzle
        .rules()
        .to_builder()
        .retain_clues(|_, own| !old.clues.contains(own))
        .build()?;
    let clues = Vec::from_iter(clues.into_iter().filter(|own| !kept.clues().contains(own)));
    let rules = kept.to_builder().clues(clues.clone()).build()?;
    source.groups[index] = Group {
        meaning,
        clues,
        is_guess: false,
        ..old.clone()
    };
    let corrected = puzzle
        .clone()
        .with_rules(rules)
        .unwrap_or_else(|| puzzle.clone());
    Ok(corrected.with_source(source))
}

/// The ids of the kinds that the group at `index` could be clues of.
pub fn kinds_for(puzzle: &Puzzle, index: usize) -> Vec<&'static str> {
    let Some(source) = puzzle.source().filter(|own| index < own.groups.len()) else {
        return Vec::new();
    };
    let (sketch, members) = sketch_of(puzzle, source, index);
    let mut kinds = Vec::new();
    for row in table::rows().filter(|row| !row.is_formula()) {
        if !kinds.contains(&row.kind) && fitting(puzzle, &sketch, &members, row, None).is_some() {
            kinds.push(row.kind);
        }
    }
    kinds
}

fn kind_and_number(text: &str) -> Result<(&'static str, Option<u32>), RulesError> {
    let (name, number) = text
        .split_once('=')
        .map_or((text, None), |own| (own.0, Some(own.1)));
    let parse = |own: &str| {
        own.trim()
            .parse()
            .map_err(|_| RulesError::new(format!("{own:?} is not a whole number")))
    };
    let kind = match table::rows().find(|row| row.kind == name) {
        Some(row) => row.kind,
        None => Clue::new(name, [], [])?.kind(),
    };
    Ok((kind, number.map(parse).transpose()?))
}

fn clues_of(
    puzzle: &Puzzle,
    source: &Source,
    index: usize,
    kind: &'static str,
    value: Option<u32>,
) -> Option<Vec<Clue>> {
    let (sketch, members) = sketch_of(puzzle, source, index);
    let words = Words::read(source.rules_text.as_deref().unwrap_or_default());
    let mut offers = words.offers().filter(|own| own.1.row.kind == kind);
    let value = value.or_else(|| offers.find_map(|own| own.1.value));
    let mut rows = table::rows().filter(|row| row.kind == kind);
    rows.find_map(|row| fitting(puzzle, &sketch, &members, row, value))
}

/// The group's own figures, among those of the others, where its bulbs may be.
fn sketch_of(puzzle: &Puzzle, source: &Source, index: usize) -> (Sketch, Vec<usize>) {
    let own = &source.groups[index].drawings;
    let others = source
        .groups
        .iter()
        .enumerate()
        .filter(|group| group.0 != index);
    let drawings = own.iter().chain(others.flat_map(|group| &group.1.drawings));
    let sketch = Sketch::new(drawings.cloned().collect(), puzzle.rules());
    let figures = &sketch.figures;
    let mut members =
        Vec::from_iter((0..figures.len()).filter(|&at| figures[at].drawings[0] < own.len()));
    let is_fitting = |at: &usize| matches!(figures[*at].body, Body::Token { .. } | Body::Doodle(_));
    if !members.iter().all(is_fitting) {
        members.retain(|at| !is_fitting(at));
    }
    (sketch, members)
}

fn fitting(
    puzzle: &Puzzle,
    sketch: &Sketch,
    members: &[usize],
    row: &Row,
    value: Option<u32>,
) -> Option<Vec<Clue>> {
    let hue = members
        .first()
        .map_or(Hue::Grey, |&own| sketch.figures[own].hue());
    row.layout
        .takes(members, sketch)
        .into_iter()
        .find_map(|take| {
            let clues = row.clues(&take, value, hue, sketch.size)?;
            let checked = puzzle.rules().preview(&clues, |site| {
                site.problem().is_none().then(|| site.clue().clone())
            });
            checked.ok()?.into_iter().collect()
        })
}
