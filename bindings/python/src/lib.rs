//! `pencilmark._engine`: what the Python package needs from Rust. Requests and replies cross as JSON.

mod plain;
mod work;

use pyo3::prelude::*;

#[pymodule]
mod _engine {
    use std::ffi::OsString;
    use std::time::{Duration, Instant};

    use pencilmark::api::{self, Api};
    use pencilmark::bench::{Bench, Corpus, Order};
    use pencilmark::formats::picture;
    use pencilmark::parse_chain;
    use pyo3::exceptions::PyValueError;
    use pyo3::prelude::*;
    use pyo3::pybacked::PyBackedStr;
    use rand::rngs::OsRng;
    use rand::{RngCore, TryRngCore};
    use rayon::prelude::*;
    use serde_json::json;

    #[pymodule_export]
    use crate::plain::solve_plain;
    use crate::work::interruptibly;

    /// For each request, whether it succeeded, and its reply or its failure.
    #[pyfunction]
    fn call_each(
        py: Python<'_>,
        route: &str,
        requests: Vec<PyBackedStr>,
        timeout: Option<f64>,
        threads: Option<usize>,
    ) -> PyResult<Vec<(bool, String)>> {
        let timeout = timeout.map(duration).transpose()?;
        let api = Api::new(OsRng.unwrap_err().next_u64());
        interruptibly(py, threads, |interrupt| {
            let answer = |request: &PyBackedStr| {
                let deadline = timeout.and_then(|timeout| Instant::now().checked_add(timeout));
                match api.call(route, request, &interrupt.budget(deadline)) {
                    Ok(reply) => (true, reply),
                    Err(failure) => (false, json!(failure).to_string()),
                }
            };
            let requests = requests.par_iter().with_max_len(1);
            let wanted = requests.filter(|_| !interrupt.has_come());
            wanted.map(answer).collect()
        })
    }

    /// The comparison of `orders` on the puzzles of `sources`: as JSON Lines, and as a table.
    #[pyfunction]
    fn compare(
        py: Python<'_>,
        sources: Vec<String>,
        orders: Vec<String>,
        timeout: Option<f64>,
    ) -> PyResult<(String, String)> {
        let order = |list: &String| parse_chain(list).map(|chain| Order::new(list, chain));
        let orders: Result<Vec<_>, _> = orders.iter().map(order).collect();
        let orders = orders.map_err(value_error)?;
        let timeout = timeout.map(duration).transpose()?;

        interruptibly(py, None, |interrupt| {
            let mut corpus = Corpus::new();
            for (index, source) in sources.iter().enumerate() {
                let refusal = |cause: String| value_error(format!("puzzle {index}: {cause}"));
                let start = api::position(source).map_err(|error| refusal(error.to_string()))?;
                let added = corpus.add(start, &interrupt.budget(None));
                added.map_err(|error| refusal(error.to_string()))?;
            }
            let bench = Bench::new().cancelled_when(move || interrupt.has_come());
            let bench = timeout.into_iter().fold(bench, Bench::timeout);
            let report = bench.compare(&corpus, &orders).map_err(value_error)?;
            Ok((report.to_json_lines(), report.to_string()))
        })?
    }

    /// The grids of a picture as text, or `None` if `file` is no picture.
    #[pyfunction]
    fn transcribe(py: Python<'_>, file: &[u8], request: &str) -> PyResult<Option<String>> {
        let read = || picture::is_picture(file).then(|| picture::transcribe_for(file, request));
        py.detach(read).transpose().map_err(value_error)
    }

    /// Runs the `pencilmark` command, and gives its exit status.
    #[pyfunction]
    fn run_command(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
        py.detach(|| pencilmark::cli::main(arguments))
    }

    fn duration(seconds: f64) -> PyResult<Duration> {
        Duration::try_from_secs_f64(seconds)
            .map_err(|_| value_error("timeout must be some seconds"))
    }

    fn value_error(error: impl ToString) -> PyErr {
        PyValueError::new_err(error.to_string())
    }
}
