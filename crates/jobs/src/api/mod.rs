//! The JSON API under every front end: the server, the page's worker, and the packages.
//!
//! A call takes a route's name and a JSON object, and gives a JSON object. It reads no clock, file
//! or random source, so it runs the same anywhere. `docs/api.md` describes the routes. Later
//! releases may add routes and keys, but will change none.
//!
//! ```
//! use pencilmark::{Budget, api::Api};
//!
//! let api = Api::new(7);
//! let reply = api.call("solve", r#"{"puzzle": "....34....32...."}"#, &Budget::unlimited())?;
//! assert!(reply.ends_with(r#""solution":"1243342141322314"}"#));
//! # Ok::<(), pencilmark::api::Failure>(())
//! ```

mod about;
mod call;
mod convert;
mod editor;
mod failure;
mod game;
mod generate;
mod grid;
mod hint;
mod order;
mod practice;
mod puzzles;
mod rate;
mod setting;
mod source;

use std::sync::Mutex;

use pencilmark_core::{Budget, Grade};
use pencilmark_engine::generate::Genre;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde::de::IgnoredAny;
use serde_json::{Value, json};

use call::Call;
pub use failure::Failure;

type Route = fn(&Call<'_>) -> Result<String, Failure>;

/// Each route is a plain function from a request to a reply. Every front end follows this table.
const ROUTES: &[(&str, Route)] = &[
    ("info", |call| call.answer(info)),
    ("solve", |call| call.answer(puzzles::solve)),
    ("count", |call| call.answer(puzzles::count)),
    ("convert", |call| call.answer(convert::convert)),
    ("hint", |call| call.answer(puzzles::hint)),
    ("rate", |call| call.answer(rate::rate)),
    ("explain", |call| call.answer(puzzles::explain)),
    ("walkthrough", |call| call.answer(puzzles::walkthrough)),
    ("check", |call| call.answer(setting::check)),
    ("candidates", |call| call.answer(setting::candidates)),
    ("generate", |call| call.answer(generate::generate)),
    ("game/new", |call| call.answer(game::deal)),
    ("game/open", |call| call.answer(game::open)),
    ("game/play", |call| call.answer(game::play)),
    ("game/walkthrough", |call| call.answer(game::walkthrough)),
    ("techniques", |call| call.answer(practice::techniques)),
    ("practice", |call| call.answer(practice::practise)),
    ("editor/tools", |call| call.answer(editor::tools)),
    ("editor/change", |call| call.answer(editor::change)),
    ("editor/review", |call| call.answer(editor::review)),
];

/// Answers calls, on any number of threads at once. It keeps nothing that a client needs.
#[derive(Debug)]
pub struct Api {
    games: game::Games,
    seeds: Mutex<ChaCha8Rng>,
}

impl Api {
    /// The largest request that is read.
    pub const MOST_REQUEST_BYTES: usize = 4 << 20;

    /// A request that needs a seed and brings none gets one that is drawn from `seed`.
    pub fn new(seed: u64) -> Self {
        Self {
            games: game::Games::default(),
            seeds: Mutex::new(ChaCha8Rng::seed_from_u64(seed)),
        }
    }

    /// The name of every route.
    pub fn routes() -> impl Iterator<Item = &'static str> {
        ROUTES.iter().map(|&(name, _)| name)
    }

    /// Answers one request. The budget's cancel test can stop the whole call, and its limit holds
    /// for each stage of the work, such as each scale of a rating.
    ///
    /// # Errors
    /// If the route or the request is wrong, if the puzzle has no answer, or if the budget stops the work.
    pub fn call(&self, route: &str, request: &str, budget: &Budget) -> Result<String, Failure> {
        let Some((_, answer)) = ROUTES.iter().find(|&&(name, _)| name == route) else {
            return Err(Failure::bad_request(format!("`{route}` is not a route")));
        };
        if request.len() > Self::MOST_REQUEST_BYTES {
            let most = Self::MOST_REQUEST_BYTES >> 20;
            let error = format!("a request can't be larger than {most} MiB");
            return Err(Failure::bad_request(error));
        }
        answer(&Call::new(self, request, budget))
    }
}

/// The position that the JSON of a source names, for work that the routes can't do, such as timing.
///
/// # Errors
/// If the JSON or its puzzle can't be read.
pub fn position(source: &str) -> Result<pencilmark_core::Position, Failure> {
    let source: source::Source = serde_json::from_str(source).map_err(Failure::bad_request)?;
    Ok(source.read()?.position)
}

fn info(_: IgnoredAny, _: &Call<'_>) -> Result<Value, Failure> {
    Ok(json!({
        "version": env!("CARGO_PKG_VERSION"),
        "grades": Grade::ALL,
        "genres": Vec::from_iter(Genre::ALL.iter().map(|genre| json!({"id": genre, "name": genre.name()}))),
        "limits": {"bytes": Api::MOST_REQUEST_BYTES},
        "routes": Api::routes().collect::<Vec<_>>(),
    }))
}
