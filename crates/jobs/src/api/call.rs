//! One call in progress, and all that a route may draw on.

use std::sync::PoisonError;

use pencilmark_core::Budget;
use pencilmark_engine::{Engine, parse_chain};
use rand::RngCore;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::game::Games;
use super::{Api, Failure};

pub(super) struct Call<'a> {
    api: &'a Api,
    request: &'a str,
    budget: &'a Budget,
}

impl<'a> Call<'a> {
    pub(super) fn new(api: &'a Api, request: &'a str, budget: &'a Budget) -> Self {
        Self {
            api,
            request,
            budget,
        }
    }

    /// Reads the request as the type that `route` takes, and writes its reply.
    pub(super) fn answer<Request: DeserializeOwned, Reply: Serialize>(
        &self,
        route: impl FnOnce(Request, &Self) -> Result<Reply, Failure>,
    ) -> Result<String, Failure> {
        let mut json = serde_json::Deserializer::from_str(self.request);
        let request = serde_path_to_error::deserialize(&mut json).map_err(Failure::bad_request)?;
        json.end().map_err(Failure::bad_request)?;
        let reply = route(request, self)?;
        Ok(serde_json::to_string(&reply).expect("a reply's keys are strings"))
    }

    /// A budget for one stage of the work.
    pub(super) fn budget(&self) -> Budget {
        self.budget.portion(u64::MAX)
    }

    pub(super) fn engine(&self) -> Engine {
        Engine::new().with_budget(self.budget())
    }

    /// An engine with the chain that a request names, if it names one.
    pub(super) fn engine_with(&self, strategies: Option<&str>) -> Result<Engine, Failure> {
        let Some(list) = strategies else {
            return Ok(self.engine());
        };
        let chain = parse_chain(list).map_err(Failure::bad_request)?;
        Ok(self.engine().with_chain(chain))
    }

    pub(super) fn games(&self) -> &Games {
        &self.api.games
    }

    /// It has 32 bits, so that it comes through JavaScript's numbers unchanged.
    pub(super) fn fresh_seed(&self) -> u64 {
        let seeds = self.api.seeds.lock();
        let mut seeds = seeds.unwrap_or_else(PoisonError::into_inner);
        seeds.next_u32().into()
    }
}
