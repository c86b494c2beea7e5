//! The server's errors, which have the shape of the API's.

use axum::Json;
use axum::extract::rejection::JsonRejection;
use axum::http::StatusCode;
use pencilmark_engine::Status;
use pencilmark_jobs::Failure;
use pencilmark_jobs::api::Api;

pub(super) type Refusal = (StatusCode, Json<Failure>);

pub(super) fn refusal(code: StatusCode, error: impl ToString) -> Refusal {
    (code, Json(Failure::bad_request(error)))
}

pub(super) fn of_call(failure: Failure) -> Refusal {
    let code = match failure.status() {
        None => StatusCode::BAD_REQUEST,
        Some(Status::Timeout) => StatusCode::SERVICE_UNAVAILABLE,
        Some(_) => StatusCode::UNPROCESSABLE_ENTITY,
    };
    (code, Json(failure))
}

pub(super) fn of_body(rejection: JsonRejection) -> Refusal {
    match rejection.status() {
        code @ StatusCode::PAYLOAD_TOO_LARGE => {
            let most = Api::MOST_REQUEST_BYTES >> 20;
            refusal(code, format!("a request can't be larger than {most} MiB"))
        }
        code @ StatusCode::UNSUPPORTED_MEDIA_TYPE => refusal(code, rejection.body_text()),
        _ => refusal(StatusCode::BAD_REQUEST, rejection.body_text()),
    }
}

pub(super) async fn no_such_route() -> Refusal {
    refusal(StatusCode::NOT_FOUND, "there is nothing at this address")
}

pub(super) async fn wrong_method() -> Refusal {
    let error = "this address takes another method: see the Allow header";
    refusal(StatusCode::METHOD_NOT_ALLOWED, error)
}
