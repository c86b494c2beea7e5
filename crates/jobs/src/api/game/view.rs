//! A game as a client shows it.

use pencilmark_core::{Candidate, Cell, DigitSet, Grade, Position, Step};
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
pub(in crate::api) struct GameView {
    pub(super) game: String,
    source: Source,
    status: Status,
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
    marked: Vec<Candidate>,
}

#[derive(Serialize)]
struct CheckView {
    clean: bool,
    wrong_entries: Vec<Candidate>,
    wrong_eliminations: Vec<Candidate>,
    empty_cells: usize,
}

impl GameView {
    pub(super) fn new(game: &Game, outcome: Outcome) -> Self {
        let (symbols, position) = (game.symbols(), game.working_position());
        let (conflicts, marked) = (game.conflicts(), game.marked_mistakes());
        let clashing = conflicts.iter().flat_map(|clash| clash.cells()).copied();
        let faults: Vec<Cell> = clashing.chain(marked.iter().map(|it| it.cell)).collect();

        let hinted = game.hinted_step().filter(|_| outcome.hint.is_none());
        let hinted = hinted.map(|step| (Hint::Step(step), HintLevel::Full));
        let drawn = outcome.hint.as_ref().or(hinted.as_ref());
        let hint_view = |(hint, level): (Hint, HintLevel)| HintView::new(&hint, level, symbols);
        Self {
            game: game.save(),
            source: Source::of(game.puzzle(), symbols),
            status: game.status(),
            grade: game.grade(),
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
                wrong_entries: check.wrong_entries().to_vec(),
                wrong_eliminations: check.wrong_eliminations().to_vec(),
                empty_cells: check.empty_cells(),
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
    let picture = Picture::new(position).symbols(game.symbols());
    let picture = picture.faults(faults).notes(|cell| game.notes(cell));
    let Some((hint, level)) = hint else {
        return picture.to_string();
    };
    let picture = picture.hint(hint, *level);
    let Hint::Step(step) = hint else {
        return picture.to_string();
    };
    let notes = |cell| {
        let is_shown = *level == HintLevel::Full && rests_on_candidates_of(step, cell);
        match is_shown || has_eliminations(position, cell) {
            true => position.candidates(cell),
            false => game.notes(cell),
        }
    };
    picture.notes(notes).to_string()
}

/// An argument about candidates can't be followed on partial notes. One that runs through houses
/// or links may rest on any cell.
fn rests_on_candidates_of(step: &Step, cell: Cell) -> bool {
    let pattern = step.pattern();
    if step.eliminations().is_empty() && step.proof().facts().len() <= 1 {
        return false;
    }
    let is_wide = pattern.is_empty() || !pattern.houses().is_empty() || !pattern.links().is_empty();
    let marked = pattern.candidates().iter().map(|(marked, _)| marked);
    let mut own = marked.chain(step.eliminations()).map(|it| it.cell);
    is_wide || own.any(|it| it == cell) || pattern.cells().iter().any(|&(it, _)| it == cell)
}

/// Whether `cell` has lost more than the digits of its peers. Even a single may rest on that.
fn has_eliminations(position: &Position, cell: Cell) -> bool {
    let peers = position.rules().peers(cell);
    let blocked: DigitSet = peers.filter_map(|peer| position.digit(peer)).collect();
    position.candidates(cell) != position.size().digits() - blocked
}
