//! The routes that make a puzzle, alone or for a game.

use pencilmark_core::{Grade, Size};
use pencilmark_engine::Symmetry;
use pencilmark_engine::game::{self, NoDeal};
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
    #[serde(default, deserialize_with = "pencilmark_core::whole::optional")]
    size: Option<usize>,
    /// Kinds of clue to make too, such as `killer` or `thermo,kropki`.
    #[serde(default)]
    with: String,
    /// The same seed makes the same puzzle.
    #[serde(default, deserialize_with = "pencilmark_core::whole::optional")]
    seed: Option<u64>,
}

impl Order {
    fn request(&self, spelling: &Spelling) -> Result<Request, Failure> {
        let genres = Genre::parse_list(&self.with).map_err(Failure::bad_request)?;
        let side = self.size.or(Genre::usual_size(&genres).map(Size::side));
        Ok(Request::new().rules(spelling.rules(side)?).with(genres))
    }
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
        request: order
            .request(&spelling)?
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
    let (grade, seed) = (order.grade.ok_or_else(ungraded)?, call.seed(order.seed));
    let dealt = game::deal(order.request(&spelling)?, grade, seed, &call.budget());
    let mut game = dealt.map_err(|error| match error {
        NoDeal::Impossible(refusal) => Failure::bad_request(refusal),
        _ => Failure::none_in_time(),
    })?;
    game.symbols = spelling.0.as_symbols().clone();
    Ok(Opened::new(game, call))
}
