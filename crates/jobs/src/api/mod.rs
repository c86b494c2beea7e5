//! The JSON API under every front end: the server, the page's worker, and the packages.
//!
//! A call takes a route's name and a JSON object, and gives a JSON object. It reads no clock, file
//! or random source, so it runs the same anywhere. `docs/api.md` describes the routes.

mod about;
mod editor;
mod game;
mod grid;
mod hint;
mod order;
mod practice;
pub(crate) mod puzzles;
mod read;
mod request;
pub(crate) mod source;

use std::sync::{Mutex, PoisonError};

use pencilmark_core::{Budget, Grade, Position};
use pencilmark_engine::Engine;
use pencilmark_engine::generate::Genre;
use rand::{RngCore, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::Serialize;
use serde_json::Value;

use self::puzzles::{Drawn, Scales, Target, Unchecked};
use self::request::Part;
use self::source::{Question, Spelling, Subject};
pub use crate::Failure;
use crate::{Advise, Count, Explain};

type Route = fn(&Value, &Call<'_>) -> Result<String, Failure>;

/// Makes the table from each route's name, its function, and the parts that its request has.
macro_rules! routes {
    ($($name:literal => $($path:ident)::+ ($($part:ty),*);)*) => {
        static ROUTES: &[(&str, Route)] = &[$(($name, |request, call| {
            request::refuse_unknown_keys(request, &[$(<$part>::keys()),*])?;
            let reply = $($path)::+($(<$part>::read(request)?,)* call)?;
            Ok(serde_json::to_string(&reply).expect("a reply's keys are strings"))
        })),*];

        #[cfg(test)]
        pub(crate) fn describe(types: &mut crate::tests::Types) {
            $(
                let parts = vec![$(types.part::<$part>()),*];
                types.route($name, parts, || $($path)::+($(None::<$part>?,)* None?).ok());
            )*
        }
    };
}

routes! {
    "info" => info();
    "read" => read::read(Subject);
"solve" => puzzles::solve(Question);
    "count" => puzzles::count(Question, Count);
    "convert" => puzzles::convert(Question, Target);
    "hint" => puzzles::hint(Question, Advise);
    "rate" => puzzles::rate(Question, Scales);
    "explain" => puzzles::explain(Question, Explain, Drawn);
    "walkthrough" => puzzles::walkthrough(Question, Explain, Drawn);
    "check" => puzzles::check(Question);
    "candidates" => puzzles::candidates(Question);
    "verify" => puzzles::verify(Unchecked);
    "generate" => order::generate(order::Order, Spelling, order::Symmetric);
    "game/new" => order::deal(order::Order, Spelling);
    "game/open" => game::open(Subject);
    "game/play" => game::play(game::Saved, game::Turn);
    "game/correct" => game::correct(game::Saved, game::Correction);
    "game/walkthrough" => game::walkthrough(game::Saved);
    "techniques" => practice::techniques();
    "practice" => practice::practise(practice::PracticeRequest);
    "editor/tools" => editor::tools();
    "editor/change" => editor::change(Subject, editor::Edit);
    "editor/review" => editor::review(Subject, editor::Look);
}

/// Answers calls, on any number of threads at once. It keeps nothing that a client needs.
///
/// ```
/// use pencilmark::{Budget, api::Api};
///
/// let api = Api::new(7);
/// let reply = api.call("solve", r#"{"puzzle": "....34....32...."}"#, &Budget::unlimited())?;
/// assert!(reply.ends_with(r#""solution":"1243342141322314"}"#));
/// # Ok::<(), pencilmark::api::Failure>(())
/// ```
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
        answer(&request::parse(request)?, &Call { api: self, budget })
    }
}

/// The position that the JSON of a source names, for work that the routes can't do, such as timing.
///
/// # Errors
/// If the JSON or its puzzle can't be read.
pub fn position(source: &str) -> Result<Position, Failure> {
    let (entry, _) = Subject::read(&request::parse(source)?)?.entry()?;
    Ok(entry.into_position())
}

/// One call in progress, and all that a route may draw on.
struct Call<'a> {
    api: &'a Api,
    budget: &'a Budget,
}

impl Call<'_> {
    /// A budget for one stage of the work.
    fn budget(&self) -> Budget {
        self.budget.portion(u64::MAX)
    }

    fn engine(&self) -> Engine {
        Engine::new().with_budget(self.budget())
    }

    /// A fresh one has 32 bits, so that it comes through JavaScript's numbers unchanged.
    fn seed(&self, given: Option<u64>) -> u64 {
        let seeds = self.api.seeds.lock();
        let mut seeds = seeds.unwrap_or_else(PoisonError::into_inner);
        given.unwrap_or_else(|| seeds.next_u32().into())
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Info {
    version: &'static str,
    #[cfg_attr(test, schemars(with = "Vec<crate::tests::Grade>"))]
    grades: &'static [Grade],
    /// What `generate` takes in `with`.
    genres: Vec<Named>,
    limits: Limits,
    routes: Vec<&'static str>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Named {
    id: &'static str,
    name: &'static str,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Limits {
    bytes: usize,
}

fn info(_: &Call<'_>) -> Result<Info, Failure> {
    let named = |genre: &Genre| Named {
        id: genre.id(),
        name: genre.name(),
    };
    let bytes = Api::MOST_REQUEST_BYTES;
    Ok(Info {
        version: env!("CARGO_PKG_VERSION"),
        grades: Grade::ALL,
        genres: Genre::ALL.iter().map(named).collect(),
        limits: Limits { bytes },
        routes: Api::routes().collect(),
    })
}
