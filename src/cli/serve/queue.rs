//! Runs the engine off the HTTP thread, a few jobs at a time.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::http::StatusCode;
use pencilmark_core::Budget;
use tokio::sync::Semaphore;

use super::failure::{Refusal, refusal};

/// Even with few cores, a quick job should not wait for a slow one or two.
const FEWEST_PLACES: usize = 8;

#[derive(Clone)]
pub(super) struct Queue {
    places: Arc<Semaphore>,
    timeout: Duration,
}

impl Queue {
    pub(super) fn new(timeout: Duration) -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self {
            places: Arc::new(Semaphore::new(cores.max(FEWEST_PLACES))),
            timeout,
        }
    }

    /// The job's budget is cancelled at the timeout, or when the future is dropped, as happens
    /// when the client hangs up.
    pub(super) async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Budget) -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let waiting = Arc::new(());
        let (client, deadline) = (Arc::downgrade(&waiting), Instant::now() + self.timeout);
        let budget = Budget::unlimited()
            .cancelled_when(move || client.strong_count() == 0 || Instant::now() >= deadline);

        let place = self.places.clone().acquire_owned().await;
        let finished = tokio::task::spawn_blocking(move || {
            let _place = place;
            job(&budget)
        });
        finished.await.map_err(|_| {
            let error = "the engine failed on this request, which is a bug";
            refusal(StatusCode::INTERNAL_SERVER_ERROR, error)
        })
    }
}
