//! A game as a client shows it.

use pencilmark_core::{Candidate, Cell, Grade, Position};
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
        let hint_view = |(hint, level): (Hint, HintLevel)| HintView::new(&hint, level, symbols);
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
            grid: GridView::new(&position, symbols, |cell| game.notes(cell), &faults),
            conflicts: conflicts
                .iter()
                .map(|clash| clash.sentence().render(symbols))
                .collect(),
            svg: picture(game, &position, drawn, faults),
            refusal: outcome.refusal,
            hint: outcome.hint.map(hint_view),
            check: outcome.check.map(|check| CheckView {
                clean: check.is_clean(),
                wrong_entries: check.wrong_entries,
                wrong_eliminations: check.wrong_eliminations,
                empty_cells: check.empty_cells,
                unchecked: check.unchecked,
            }),
            hinted: hinted.map(hint_view),
            marked: marked.to_vec(),
        }
    }
}

fn picture(
    game: &Game,
    position: &Position,
    hint: Option<&(Hint, HintLevel)>,
    faults: Vec<Cell>,
) -> String {
    let picture = Picture::new(position).symbols(&game.symbols);
    let picture = picture.faults(faults).notes(|cell| game.notes(cell));
    let Some((hint, level)) = hint else {
        return picture.to_string();
    };
    let picture = picture.hint(hint, *level);
    let Hint::Step(step) = hint else {
        return picture.to_string();
    };
    let seen = position.uncovered();
    let notes = |cell| game.notes_for(step, *level, &seen, cell);
    picture.notes(notes).to_string()
}
