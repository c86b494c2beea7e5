//! The routes of an editor. A change is answered at once, and the slow verdict on it apart.

use pencilmark_core::clues::{self, KindInfo, Site};
use pencilmark_core::{Cell, DigitSet, Position, Puzzle, Symbols};
use pencilmark_draw::render::Picture;
use pencilmark_engine::game::edit;
use pencilmark_engine::{Engine, Error, Repair, Status, Symmetry};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::Failure;
use super::about::About;
use super::call::Call;
use super::grid::GridView;
use super::source::Source;

/// About half a second. The verdict is waited for after every key.
const WORK_FOR_REPAIRS: u64 = 50_000_000;

#[derive(Deserialize)]
pub(super) struct ChangeRequest {
    add: Option<String>,
    remove: Option<String>,
    #[serde(flatten)]
    source: Source,
}

#[derive(Serialize)]
pub(super) struct Draft {
    source: Source,
    #[serde(flatten)]
    sheet: Sheet,
    #[serde(flatten)]
    about: About,
    /// Each rule and constraint, as `remove` takes it and in words.
    parts: Vec<Value>,
    warnings: Vec<String>,
}

#[derive(Deserialize)]
pub(super) struct ReviewRequest {
    #[serde(default)]
    candidates: bool,
    #[serde(flatten)]
    source: Source,
}

#[derive(Serialize)]
pub(super) struct Review {
    status: Status,
    cause: Option<String>,
    repairs: Vec<Value>,
    #[serde(flatten)]
    sheet: Sheet,
}

#[derive(Serialize)]
struct Sheet {
    #[serde(flatten)]
    grid: GridView,
    svg: String,
}

impl Sheet {
    /// Givens that clash are marked, as well as `faults`.
    fn new(
        puzzle: &Puzzle,
        symbols: &Symbols,
        notes: impl Fn(Cell) -> DigitSet,
        mut faults: Vec<Cell>,
    ) -> Self {
        let position = Position::from(puzzle.clone());
        faults.extend(position.clashes().flat_map(|clash| clash.cells().to_vec()));
        let notes = |cell| match puzzle.given(cell) {
            Some(_) => DigitSet::EMPTY,
            None => notes(cell),
        };
        let picture = Picture::new(&position).symbols(symbols).notes(notes);
        Self {
            grid: GridView::new(&position, symbols, notes, &faults),
            svg: picture.faults(faults).to_string(),
        }
    }
}

/// Everything that can be added, besides digits.
pub(super) fn tools(_: IgnoredAny, _: &Call<'_>) -> Result<Value, Failure> {
    let tool = |info: KindInfo| {
        let (least, most) = info.value_count().into_inner();
        json!({
            "id": info.id(),
            "name": info.name(),
            "form": info.form(),
            "least_values": least,
            "most_values": most,
        })
    };
    let kinds = clues::kinds().into_iter();
    Ok(json!({"tools": kinds.map(tool).collect::<Vec<_>>()}))
}

pub(super) fn change(request: ChangeRequest, _: &Call<'_>) -> Result<Draft, Failure> {
    let subject = request.source.read()?;
    let (mut puzzle, symbols) = (subject.position.puzzle().clone(), &subject.symbols);
    let refused = |error| Failure::of_puzzle(Status::Invalid, error);
    if let Some(part) = &request.remove {
        puzzle = edit::remove(&puzzle, part, symbols).map_err(refused)?;
    }
    if let Some(part) = &request.add {
        puzzle = edit::add(&puzzle, part, symbols).map_err(refused)?;
    }

    let rules = puzzle.rules();
    let latin = json!({"part": "latin", "name": "no boxes"});
    let clue = |site: Site<'_>| json!({"part": site.clue().to_string(), "name": site.name().render(symbols)});
    let variants = rules.board().is_latin().then_some(latin).into_iter();
    let mut source = Source::of(&puzzle, symbols);
    source.label = subject.label;
    Ok(Draft {
        source,
        sheet: Sheet::new(&puzzle, symbols, |cell| marks(&puzzle, cell), Vec::new()),
        about: About::new(rules, symbols),
        parts: variants.chain(rules.sites().map(clue)).collect(),
        warnings: subject.warnings,
    })
}

pub(super) fn review(request: ReviewRequest, call: &Call<'_>) -> Result<Review, Failure> {
    let subject = request.source.read()?;
    let (puzzle, symbols) = (subject.position.puzzle(), &subject.symbols);
    let flaw = call.engine().solve(puzzle).err();
    let engine = Engine::new().with_budget(call.budget().portion(WORK_FOR_REPAIRS));
    let repairs = match &flaw {
        None | Some(Error::Halted(_)) => Vec::new(),
        Some(flaw) => ranked_repairs(puzzle, flaw, &engine),
    };
    let slips = repairs.iter().filter(|(_, is_likely)| *is_likely);
    let slips = slips.map(|(repair, _)| repair.cell()).collect();

    let wanted = request
        .candidates
        .then(|| call.engine().true_candidates(puzzle));
    let candidates = match wanted {
        Some(Err(Error::Halted(halt))) => return Err(halt.into()),
        wanted => wanted.and_then(Result::ok),
    };
    let notes = |cell| match &candidates {
        Some(candidates) => candidates.of(cell),
        None => marks(puzzle, cell),
    };
    let view = |&(repair, is_likely): &(Repair, bool)| {
        let edit = match (repair.cell(), repair.given()) {
            (cell, Some(digit)) => json!({"add": format!("{cell}={}", symbols.symbol(digit))}),
            (cell, None) => json!({"remove": cell}),
        };
        json!({"text": repair.sentence().render(symbols), "likely": is_likely, "edit": edit})
    };
    Ok(Review {
        status: flaw.as_ref().map_or(Status::Ok, Error::status),
        cause: flaw.map(|flaw| flaw.sentence().render(symbols)),
        repairs: repairs.iter().map(view).collect(),
        sheet: Sheet::new(puzzle, symbols, notes, slips),
    })
}

/// Every repair with whether it is likely, those first.
///
/// Most published puzzles are symmetric, so a repair that leaves one so is likely. Failing that, a
/// puzzle with no solution has few repairs, all likely, and one with several has too many to say.
fn ranked_repairs(puzzle: &Puzzle, flaw: &Error, engine: &Engine) -> Vec<(Repair, bool)> {
    let is_symmetric = |repair: &Repair| {
        let mut repaired = puzzle.clone();
        repaired.set_given(repair.cell(), repair.given());
        let mut symmetries = Symmetry::ALL.iter().filter(|&&it| it != Symmetry::None);
        symmetries.any(|symmetry| symmetry.holds_for(&repaired))
    };
    let checkup = engine.check(puzzle);
    let repairs = checkup.repairs().unwrap_or_default();
    let are_all_likely =
        !matches!(flaw, Error::MultipleSolutions(_)) && !repairs.iter().any(is_symmetric);
    let rank = |repair: &Repair| (*repair, are_all_likely || is_symmetric(repair));
    let mut ranked: Vec<(Repair, bool)> = repairs.iter().map(rank).collect();
    ranked.sort_by_key(|&(_, is_likely)| !is_likely);
    ranked
}

/// The pencil marks that are part of the puzzle.
fn marks(puzzle: &Puzzle, cell: Cell) -> DigitSet {
    match puzzle.allowed(cell) {
        all if all == puzzle.size().digits() => DigitSet::EMPTY,
        some => some,
    }
}
