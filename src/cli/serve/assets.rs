//! The page's files. They are compiled in, so no request ever reaches the disk.

use axum::Router;
use axum::http::header::CONTENT_TYPE;
use axum::routing::get;
use include_dir::{Dir, include_dir};
use pencilmark_draw::render::WALKTHROUGH_FILES;

static PAGE: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/web");

pub(super) fn router() -> Router {
    let mut router = add_folder(Router::new(), &PAGE);
    for (name, text) in WALKTHROUGH_FILES {
        router = add_file(router, name, text.as_bytes());
    }
    router
}

fn add_folder(mut router: Router, folder: &'static Dir<'_>) -> Router {
    for file in folder.files() {
        router = add_file(router, &file.path().to_string_lossy(), file.contents());
    }
    folder.dirs().fold(router, add_folder)
}

fn add_file(router: Router, name: &str, contents: &'static [u8]) -> Router {
    let reply = get(([(CONTENT_TYPE, media_type(name))], contents));
    router.route(&format!("/{}", name.trim_end_matches("index.html")), reply)
}

fn media_type(path: &str) -> &'static str {
    match path.rsplit_once('.') {
        Some((_, "css")) => "text/css; charset=utf-8",
        Some((_, "js")) => "text/javascript; charset=utf-8",
        Some((_, "svg")) => "image/svg+xml",
        _ => "text/html; charset=utf-8",
    }
}
