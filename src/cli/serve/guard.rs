//! What every request must pass, and what every response carries.

use std::time::Duration;

use axum::extract::{Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderName, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use pencilmark_core::Halt;

use super::failure;

pub(super) const MOST_HEADER_BYTES: usize = 64 << 10;

/// Time for work that has met its deadline to say what it has.
const GRACE: Duration = Duration::from_secs(1);

/// Styles may be inline because each SVG carries its own.
const POLICY: &str = "default-src 'self'; style-src 'self' 'unsafe-inline'; \
    base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

const RESPONSE_HEADERS: [(HeaderName, &str); 4] = [
    (header::CONTENT_SECURITY_POLICY, POLICY),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "same-origin"),
    (header::CACHE_CONTROL, "no-cache"),
];

pub(super) async fn admit(
    State(timeout): State<Duration>,
    request: Request,
    next: Next,
) -> Response {
    let mut response = match require_local(request.headers()) {
        Ok(()) => tokio::time::timeout(timeout + GRACE, next.run(request))
            .await
            .unwrap_or_else(|_| failure::of_call(Halt::Cancelled.into()).into_response()),
        Err(refusal) => failure::refusal(StatusCode::FORBIDDEN, refusal).into_response(),
    };
    let headers = RESPONSE_HEADERS.map(|(name, value)| (name, HeaderValue::from_static(value)));
    response.headers_mut().extend(headers);
    response
}

/// Another site can point its own name at 127.0.0.1, which shows in `Host`, or call this
/// address from its scripts, which shows in `Origin`. Any port passes, so that tunnels work.
fn require_local(headers: &HeaderMap) -> Result<(), &'static str> {
    let hosts: Vec<&HeaderValue> = headers.get_all(header::HOST).iter().collect();
    let host = match hosts.as_slice() {
        [only] => only.to_str().ok().filter(|host| is_loopback(host)),
        _ => None,
    };
    let host = host.ok_or("the Host header must name this computer")?;

    let own = format!("http://{host}");
    let is_own = |origin: &HeaderValue| origin.as_bytes().eq_ignore_ascii_case(own.as_bytes());
    if headers.get_all(header::ORIGIN).iter().all(is_own) {
        Ok(())
    } else {
        Err("pages from another origin may not call this server")
    }
}

fn is_loopback(host: &str) -> bool {
    let is_local = |authority: Authority| {
        let name = authority.host().to_ascii_lowercase();
        matches!(name.as_str(), "localhost" | "127.0.0.1" | "[::1]")
    };
    !host.contains('@') && host.parse().is_ok_and(is_local)
}
