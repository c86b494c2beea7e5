//! The page's files. They are compiled in, so no request ever reaches the disk.

use axum::Router;
use axum::http::header::CONTENT_TYPE;
use axum::routing::get;
use include_dir::{Dir, include_dir};

static PAGE: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/web");

/// The page shows walkthroughs, so it has their styles and script beside it.
static SHARED: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/crates/draw/src/render/assets");

pub(super) fn router() -> Router {
    [&PAGE, &SHARED].into_iter().fold(Router::new(), add_folder)
}

fn add_folder(mut router: Router, folder: &'static Dir<'_>) -> Router {
    for file in folder.files() {
        let name = file.path().to_string_lossy();
        let reply = get(([(CONTENT_TYPE, media_type(&name))], file.contents()));
        router = router.route(&format!("/{}", name.trim_end_matches("index.html")), reply);
    }
    folder.dirs().fold(router, add_folder)
}

fn media_type(path: &str) -> &'static str {
    match path.rsplit_once('.') {
        Some((_, "css")) => "text/css; charset=utf-8",
        Some((_, "js")) => "text/javascript; charset=utf-8",
        Some((_, "svg")) => "image/svg+xml",
        _ => "text/html; charset=utf-8",
    }
}
