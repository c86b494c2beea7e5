//! The routes of an editor. A change is answered at once, and the slow verdict on it apart.

use pencilmark_core::clues::{self, Form, KindInfo, Site};
use pencilmark_core::{Cell, Clue, DigitSet, Doubt, Position, Puzzle, RuleKeys, Symbols};
use pencilmark_draw::render::Picture;
use pencilmark_engine::game::Game;
use pencilmark_engine::setting::edit;
use pencilmark_engine::{Error, Repair, Status, ranked_repairs};
use serde::{Deserialize, Serialize};

use super::about::About;
use super::grid::GridView;
use super::source::{Source, Subject};
use super::{Call, Failure};

/// About half a second. The verdict is waited for after every key.
const WORK_FOR_REPAIRS: u64 = 50_000_000;

/// Picked cells and numbers are not enough for these. They are typed.
const NOT_BY_PICKING: &[&str] = &["either", "all", "doubled", "machine"];

/// The other kinds of [`Form::Path`] are lists, whose cells may lie anywhere.
const LINES_WITH_A_START: &[&str] = &[
    "thermo",
    "slow-thermo",
    "arrow",
    "pill-arrow",
    "product-arrow",
    "average-arrow",
    "value-indexer",
];

/// A part is a given, as in `r1c1=5`, or a rule, as in `thermo:r1c1,r1c2`.
#[derive(Default, Deserialize, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Edit {
    #[serde(skip_serializing_if = "Option::is_none")]
    add: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    remove: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Draft {
    source: Source,
    #[serde(flatten)]
    sheet: Sheet,
    #[serde(flatten)]
    about: About,
    /// Each rule and constraint.
    parts: Vec<PartView>,
    warnings: Vec<String>,
    /// What may be a rule and was not understood.
    unread: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct PartView {
    /// As `remove` takes it.
    part: String,
    name: String,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Look {
    /// Whether to draw the true candidates.
    #[serde(default)]
    candidates: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct RepairView {
    text: String,
    likely: bool,
    edit: Edit,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Tools {
    tools: Vec<Tool>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Tool {
    id: &'static str,
    name: &'static str,
    #[cfg_attr(test, schemars(with = "String"))]
    form: Form,
    least_values: usize,
    most_values: usize,
    /// Whether it is drawn as a line through its cells.
    line: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Review {
    #[cfg_attr(test, schemars(with = "crate::tests::Status"))]
    status: Status,
    cause: Option<String>,
    repairs: Vec<RepairView>,
    #[serde(flatten)]
    sheet: Sheet,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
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
        let position = Position::from(puzzle.without_fog());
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
pub(super) fn tools(_: &Call<'_>) -> Result<Tools, Failure> {
    let tool = |info: KindInfo| Tool {
        id: info.id(),
        name: info.name(),
        form: info.form(),
        least_values: *info.value_count().start(),
        most_values: *info.value_count().end(),
        line: info.form() == Form::Line || LINES_WITH_A_START.contains(&info.id()),
    };
    let tools = clues::kinds()
        .into_iter()
        .filter(|own| !NOT_BY_PICKING.contains(&own.id()))
        .map(tool)
        .collect();
    Ok(Tools { tools })
}

pub(super) fn change(subject: Subject, request: Edit, call: &Call<'_>) -> Result<Draft, Failure> {
    let (entry, _) = subject.entry()?;
    // A damaged game must not pass for a sound puzzle.
    if let Some(saved) = entry.saved_game() {
        Game::restore(saved, &call.budget())?;
    }
    let (mut puzzle, symbols) = (entry.puzzle().clone(), entry.symbols());
    let refused = |error| Failure::of_puzzle(Status::Invalid, error);
    if let Some(part) = &request.remove {
        puzzle = edit::remove(&puzzle, part, symbols).map_err(refused)?;
    }
    if let Some(part) = &request.add {
        puzzle = edit::add(&puzzle, part, symbols).map_err(refused)?;
    }

    let rules = puzzle.rules();
    let of_board = RuleKeys::from(rules)
        .rules
        .into_iter()
        .filter(Clue::states_the_board);
    let of_board = of_board.map(|clue| PartView {
        name: if clue == Clue::latin() {
            "no boxes".into()
        } else {
            clue.name().into()
        },
        part: clue.to_string(),
    });
    let clue = |site: Site<'_>| PartView {
        part: site.clue().to_string(),
        name: site.name().render(symbols),
    };
    Ok(Draft {
        source: Source::of(&puzzle, symbols, entry.label()),
        sheet: Sheet::new(&puzzle, symbols, |cell| marks(&puzzle, cell), Vec::new()),
        about: About::new(&puzzle, symbols),
        parts: of_board.chain(rules.sites().map(clue)).collect(),
        warnings: entry.warnings().to_vec(),
        unread: entry.unread(),
    })
}

pub(super) fn review(subject: Subject, request: Look, call: &Call<'_>) -> Result<Review, Failure> {
    let (entry, _) = subject.entry()?;
    let (puzzle, symbols) = (entry.puzzle(), entry.symbols());
    let flaw = call.engine().solve(puzzle).err();
    let repairs = match &flaw {
        None | Some(Error::Halted(_)) => Vec::new(),
        Some(flaw) => ranked_repairs(puzzle, flaw, &call.budget.portion(WORK_FOR_REPAIRS)),
    };
    let slips = repairs.iter().filter(|(_, is_likely)| *is_likely);
    let slips = slips.map(|(repair, _)| repair.cell);
    let slips = slips.chain(Doubt::cells_of(puzzle.doubts())).collect();

    let wanted = request
        .candidates
        .then(|| call.engine().true_candidates(puzzle));
    let candidates = match wanted {
        Some(Err(Error::Halted(halt))) => return Err(halt.into()),
        wanted => wanted.and_then(Result::ok),
    };
    let notes = |cell| match &candidates {
        Some(candidates) => candidates.possible(cell),
        None => marks(puzzle, cell),
    };
    let view = |&(repair, likely): &(Repair, bool)| {
        let mut edit = Edit::default();
        match (repair.cell, repair.to) {
            (cell, Some(digit)) => edit.add = Some(format!("{cell}={}", symbols.symbol(digit))),
            (cell, None) => edit.remove = Some(cell.to_string()),
        }
        let text = repair.sentence().render(symbols);
        RepairView { text, likely, edit }
    };
    Ok(Review {
        status: flaw.as_ref().map_or(Status::Ok, Error::status),
        cause: flaw.map(|flaw| flaw.sentence_under(puzzle.rules()).render(symbols)),
        repairs: repairs.iter().map(view).collect(),
        sheet: Sheet::new(puzzle, symbols, notes, slips),
    })
}

/// The pencil marks that are part of the puzzle.
fn marks(puzzle: &Puzzle, cell: Cell) -> DigitSet {
    match puzzle.allowed(cell) {
        all if all == puzzle.size().digits() => DigitSet::EMPTY,
        some => some,
    }
}
