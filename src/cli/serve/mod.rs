//! `pencilmark serve`: the browser page, and the JSON API behind it.
//!
//! One thread speaks HTTP, and [`queue`] runs the engine on others. The server keeps nothing that a
//! client needs: a game travels with each request, in the shell's save format.

mod assets;
mod failure;
mod guard;
mod queue;
mod routes;

use std::io::Write;
use std::net::Ipv4Addr;
use std::time::Duration;

use anyhow::{Context, Result};
use axum::extract::DefaultBodyLimit;
use axum::{Router, middleware};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use pencilmark_jobs::api::Api;
use tokio::net::TcpListener;

use crate::cli::exit::Exit;
use crate::cli::options::parse_seconds;

const EXAMPLES: &str = r#"Examples:
  pencilmark serve            then open the address that it prints
  pencilmark serve --port 0   on any free port
  curl localhost:8181/api/v1/solve --json '{"puzzle": "....34....32...."}'"#;

/// Play and learn in the browser, on a page that only this computer can reach
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Listen on this port of 127.0.0.1. With 0, any free one
    #[arg(long, default_value_t = 8181)]
    port: u16,

    /// Give up on a request after this long
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds, default_value = "30")]
    timeout: Duration,
}

impl Args {
    pub(crate) fn run(self) -> Result<Exit> {
        let mut runtime = tokio::runtime::Builder::new_current_thread();
        runtime.enable_all().build()?.block_on(self.serve())
    }

    async fn serve(self) -> Result<Exit> {
        const LONGEST_TIMEOUT: Duration = Duration::from_secs(24 * 60 * 60);
        let (port, timeout) = (self.port, self.timeout.min(LONGEST_TIMEOUT));
        let mut listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))
            .await
            .with_context(|| format!("can't listen on port {port} (--port chooses another)"))?;
        let address = listener.local_addr()?;
        writeln!(
            std::io::stdout(),
            "Pencilmark is at http://{address}/ (Ctrl-C stops it)"
        )?;

        // `axum::serve` would wait for ever on a client that never finishes its headers.
        let mut http = http1::Builder::new();
        http.timer(TokioTimer::new())
            .header_read_timeout(timeout)
            .max_buf_size(guard::MOST_HEADER_BYTES);
        let service = TowerToHyperService::new(router(timeout)?);
        loop {
            let (stream, _) = axum::serve::Listener::accept(&mut listener).await;
            tokio::spawn(http.serve_connection(TokioIo::new(stream), service.clone()));
        }
    }
}

fn router(timeout: Duration) -> Result<Router> {
    Ok(Router::new()
        .nest("/api/v1", routes::router(timeout)?)
        .merge(assets::router())
        .fallback(failure::no_such_route)
        .method_not_allowed_fallback(failure::wrong_method)
        .layer(DefaultBodyLimit::max(Api::MOST_REQUEST_BYTES))
        .layer(middleware::from_fn_with_state(timeout, guard::admit)))
}
