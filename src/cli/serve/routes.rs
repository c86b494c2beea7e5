//! The library's API at `/api/v1`.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::rejection::JsonRejection;
use axum::http::header::CONTENT_TYPE;
use axum::routing::{MethodRouter, get, post};
use axum::{Json, Router};
use pencilmark_core::Budget;
use pencilmark_jobs::api::Api;
use rand::rngs::OsRng;
use rand::{RngCore, TryRngCore};
use serde_json::Value;
use serde_json::value::RawValue;

use super::failure::{self, Refusal};
use super::queue::Queue;

pub(super) fn router(timeout: Duration) -> anyhow::Result<Router> {
    let api = Arc::new(Api::new(OsRng.unwrap_err().next_u64()));
    let mut router = Router::new();
    for route in Api::routes() {
        let handler = match route {
            "info" => get(Json(info(&api, timeout)?)),
            _ => queued(api.clone(), route, timeout),
        };
        router = router.route(&format!("/{route}"), handler);
    }
    Ok(router)
}

/// The API has no clock, so the limit on time is added here.
fn info(api: &Api, timeout: Duration) -> anyhow::Result<Value> {
    let mut info: Value = api.call("info", "{}", &Budget::unlimited())?.parse()?;
    info["limits"]["seconds"] = timeout.as_secs_f64().into();
    Ok(info)
}

/// Each route has a queue of its own, so that a move or a hint never waits behind other work.
fn queued(api: Arc<Api>, route: &'static str, timeout: Duration) -> MethodRouter {
    type Request = Result<Json<Box<RawValue>>, JsonRejection>;
    let queue = Queue::new(timeout);
    post(move |request: Request| async move {
        let Json(request) = request.map_err(failure::of_body)?;
        let reply = queue.run(move |budget| api.call(route, request.get(), budget));
        let reply = reply.await?.map_err(failure::of_call)?;
        Ok::<_, Refusal>(([(CONTENT_TYPE, "application/json")], reply))
    })
}
