//! The route that makes a puzzle.

use std::error::Error;

use pencilmark_core::{Grade, Symbols};
use pencilmark_engine::Symmetry;
use pencilmark_engine::generate::{Generator, Request};
use serde::{Deserialize, Serialize};

use super::Failure;
use super::call::Call;
use super::order::ordered;
use super::source::Source;

#[derive(Deserialize)]
pub(super) struct Order {
    grade: Option<Grade>,
    size: Option<usize>,
    rules: Option<String>,
    with: Option<String>,
    symmetry: Option<String>,
    seed: Option<u64>,
}

#[derive(Serialize)]
pub(super) struct Made {
    #[serde(flatten)]
    source: Source,
    solution: String,
    seed: u64,
}

impl Order {
    fn request(&self) -> Result<Request, Box<dyn Error>> {
        let (rules, genres) = ordered(self.size, self.rules.as_deref(), self.with.as_deref())?;
        let mut request = Request::new().rules(rules).with(genres);
        if let Some(grade) = self.grade {
            request = request.grade(grade);
        }
        if let Some(symmetry) = &self.symmetry {
            request = request.symmetry(symmetry.parse::<Symmetry>()?);
        }
        Ok(request)
    }
}

pub(super) fn generate(order: Order, call: &Call<'_>) -> Result<Made, Failure> {
    let seed = order.seed.unwrap_or_else(|| call.fresh_seed());
    let request = order.request().map_err(Failure::bad_request)?;
    let generator = Generator::new(request, seed).map_err(Failure::bad_request)?;
    let made = generator.with_budget(call.budget()).next();
    let made = made.ok_or_else(Failure::none_in_time)?;
    Ok(Made {
        source: Source::of(made.puzzle(), &Symbols::default()),
        solution: made.solution().to_string(),
        seed,
    })
}
