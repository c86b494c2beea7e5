//! The reader of pictures for JavaScript. It is apart from the engine, so that only those who use it fetch it.

use pencilmark_formats::picture;
use wasm_bindgen::prelude::wasm_bindgen;

/// The grids of a picture, as text for the engine.
///
/// # Errors
/// Why there are none.
#[wasm_bindgen]
pub fn transcribe(file: &[u8], request: &str) -> Result<String, String> {
    picture::transcribe_for(file, request).map_err(|error| error.to_string())
}
