//! The routes that make a puzzle, alone or for a game.

use pencilmark_core::Grade;
use pencilmark_engine::Symmetry;
use pencilmark_engine::game::{NoDeal, Wish};
use pencilmark_engine::generate::{Genre, Request};
use serde::{Deserialize, Serialize};

use super::Call;
use super::game::Opened;
use super::source::{Source, Spelling};
use crate::{Failure, Generate};

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Order {
    /// A game must have one.
    #[cfg_attr(test, schemars(with = "Option<crate::tests::Grade>"))]
    grade: Option<Grade>,
    /// The side of the grid.
    size: Option<usize>,
    /// Kinds of clue to make too, such as `killer` or `thermo,kropki`.
    #[serde(default)]
    with: String,
    /// The same seed makes the same puzzle.
    seed: Option<u64>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Symmetric {
    /// How the givens lie, such as `rotational`.
    symmetry: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Made {
    #[serde(flatten)]
    source: Source,
    solution: String,
    seed: u64,
}

pub(super) fn generate(
    order: Order,
    spelling: Spelling,
    layout: Symmetric,
    call: &Call<'_>,
) -> Result<Made, Failure> {
    let symmetry = layout.symmetry.as_deref().map(str::parse::<Symmetry>);
    let symmetry = symmetry.transpose().map_err(Failure::bad_request)?;
    let job = Generate {
        request: Request::new()
            .rules(spelling.rules(order.size)?)
            .with(Genre::parse_list(&order.with).map_err(Failure::bad_request)?)
            .symmetry(symmetry.unwrap_or_default()),
        grades: Vec::from_iter(order.grade),
        count: 1,
        seed: call.seed(order.seed),
        symbols: spelling.0.as_symbols().clone(),
        ..Generate::default()
    };
    let mut mix = job.start(call.budget).map_err(Failure::bad_request)?;
    let made = mix.next().ok_or_else(Failure::none_in_time)??;
    let solution = made.solution.iter().map(|it| it.to_line(&job.symbols));
    Ok(Made {
        source: Source::of(made.entry.puzzle(), &job.symbols, None),
        solution: solution.collect(),
        seed: job.seed,
    })
}

/// Begins a game on a new puzzle.
pub(super) fn deal(order: Order, spelling: Spelling, call: &Call<'_>) -> Result<Opened, Failure> {
    let ungraded = || Failure::bad_request("missing field `grade`");
    let wish = Wish {
        grade: order.grade.ok_or_else(ungraded)?,
        rules: spelling.rules(order.size)?,
        genres: Genre::parse_list(&order.with).map_err(Failure::bad_request)?,
    };
    match wish.deal(call.seed(order.seed), &call.budget()) {
        Ok(game) => Ok(Opened::new(
            game.with_symbols(spelling.0.as_symbols().clone()),
            call,
        )),
        Err(NoDeal::Impossible(refusal)) => Err(Failure::bad_request(refusal)),
        Err(_) => Err(Failure::none_in_time()),
    }
}
