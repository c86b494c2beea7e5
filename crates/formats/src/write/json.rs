//! JSON that a terminal shows as it is.

use serde::Serialize;

/// `record` on one line. JSON itself lets the control characters above 127 through, and some
/// terminals obey them, so those are escaped too.
///
/// # Panics
/// If `record` has a key that is not text.
pub fn json_line(record: &impl Serialize) -> String {
    let line = serde_json::to_string(record).expect("a record has only text for keys");
    if line.is_ascii() {
        return line;
    }
    let escaped = |c: char| match c.is_control() {
        true => format!("\\u{:04x}", u32::from(c)),
        false => c.into(),
    };
    line.chars().map(escaped).collect()
}
