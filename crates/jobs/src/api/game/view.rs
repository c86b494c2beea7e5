//! A game as a client shows it.

use pencilmark_core::{Candidate, Cell, DigitSet, Grade, Position};
use pencilmark_draw::render::Picture;
use pencilmark_engine::game::{Check, Game, Status};
use pencilmark_engine::{Hint, HintLevel};
use serde::Serialize;

use crate::api::grid::GridView;
use crate::api::hint::HintView;
use crate::api::source::Source;

/// What came of a move, besides any change to the game.
#[derive(Default)]
pub(super) struct Outcome {
    pub(super) refusal: Option<String>,
    pub(super) hint: Option<(Hint, HintLevel)>,
    pub(super) check: Option<Check>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(in crate::api) struct GameView {
    /// The saved game, as the shell writes it.
    pub(super) game: String,
    source: Source,
    #[cfg_attr(test, schemars(with = "crate::tests::GameStatus"))]
    status: Status,
    #[cfg_attr(test, schemars(with = "Option<crate::tests::Grade>"))]
    grade: Option<Grade>,
    milliseconds: u128,
    score: u64,
    mistakes: u32,
    hints: u32,
    automatic_notes: bool,
    can_undo: bool,
    can_redo: bool,
    #[serde(flatten)]
    grid: GridView,
    conflicts: Vec<String>,
    svg: String,
    refusal: Option<String>,
    hint: Option<HintView>,
    check: Option<CheckView>,
    /// What is left of a full hint that the player is carrying out.
    hinted: Option<HintView>,
    #[cfg_attr(test, schemars(with = "Vec<crate::tests::Candidate>"))]
    marked: Vec<Candidate>,
    /// How many moves `undo-mistakes` would take back, once a mistake has been pointed out.
    moves_since_mistake: Option<usize>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct CheckView {
    clean: bool,
    #[cfg_attr(test, schemars(with = "Vec<crate::tests::Candidate>"))]
    wrong_entries: Vec<Candidate>,
    #[cfg_attr(test, schemars(with = "Vec<crate::tests::Candidate>"))]
    wrong_eliminations: Vec<Candidate>,
    empty_cells: usize,
    /// How many entries had no solution to be compared with.
    unchecked: usize,
}

impl GameView {
    pub(super) fn new(game: &Game, outcome: Outcome) -> Self {
        let symbols = &game.symbols;
        let (conflicts, marked) = (game.conflicts(), game.marked_mistakes());
        let clashing = conflicts.iter().flat_map(|clash| clash.cells()).copied();
        let faults: Vec<Cell> = clashing.chain(marked.iter().map(|it| it.cell)).collect();

        let hinted = game.hinted_step().filter(|_| outcome.hint.is_none());
        let hinted = hinted.map(|step| (Hint::Step(step), HintLevel::Full));
        let drawn = outcome.hint.as_ref().or(hinted.as_ref());
        let position = drawn.map_or_else(|| game.position(), |_| game.working_position());
        let picture = picture(game, &position, drawn, &faults);
        let hint_view = |(hint, level): &(Hint, _)| HintView::new(hint, *level, &picture, symbols);
        let is_pointed_out = !marked.is_empty() || matches!(drawn, Some((Hint::Mistake(_), _)));
        Self {
            game: game.save(),
            source: Source::of(game.puzzle(), symbols, None),
            status: game.status(),
            grade: game.grade,
            milliseconds: game.elapsed().as_millis(),
            score: game.score(),
            mistakes: game.mistakes(),
            hints: game.hints(),
            automatic_notes: game.has_automatic_notes(),
            can_undo: game.can_undo(),
            can_redo: game.can_redo(),
            grid: GridView::new(&position, symbols, |cell| game.notes(cell), &faults)
                .marked_as(game),
            conflicts: conflicts
                .iter()
                .map(|clash| clash.sentence().render(symbols))
                .collect(),
            svg: picture.to_string(),
            refusal: outcome.refusal,
            hint: outcome.hint.as_ref().map(hint_view),
            check: outcome.check.map(|check| CheckView {
                clean: check.is_clean(),
                wrong_entries: check.wrong_entries,
                wrong_eliminations: check.wrong_eliminations,
                empty_cells: check.empty_cells,
                unchecked: check.unchecked,
            }),
            hinted: hinted.as_ref().map(hint_view),
            marked: marked.to_vec(),
            moves_since_mistake: is_pointed_out.then(|| game.moves_since_mistake()).flatten(),
        }
    }
}

/// Automatic notes, and the candidates that a step rests on, stand each in its own spot.
fn picture<'a>(
    game: &Game,
    position: &'a Position,
    hint: Option<&'a (Hint, HintLevel)>,
    faults: &[Cell],
) -> Picture<'a> {
    let mut picture = Picture::new(position).symbols(&game.symbols);
    if let Some((hint, level)) = hint {
        picture = picture.hint(hint, *level);
    }
    let seen = position.uncovered();
    let argued = |cell| match hint {
        Some((Hint::Step(step), HintLevel::Full)) => game.candidates_for(step, &seen, cell),
        _ => None,
    };
    let laid_out = |cell| argued(cell).or(game.has_automatic_notes().then(|| game.notes(cell)));
    let unless = |other: Option<DigitSet>, own| other.map_or(own, |_| DigitSet::EMPTY);
    picture
        .faults(faults.iter().copied())
        .notes(|cell| laid_out(cell).unwrap_or_default())
        .centre_marks(|cell| unless(laid_out(cell), game.notes(cell)))
        .corner_marks(|cell| unless(argued(cell), game.corner_marks(cell)))
}
