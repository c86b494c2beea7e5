//! JSON that a terminal shows as it is.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::Serializer;
use serde_json::ser::Formatter;

/// `record` on one line.
///
/// # Panics
/// If `record` has a key that is not text.
pub fn json_line(record: &impl Serialize) -> String {
    let mut line = Vec::with_capacity(256);
    write_json(&mut line, record).expect("a record has only text for keys");
    String::from_utf8(line).expect("JSON is text")
}

/// Writes a record that may be too long to hold, with no line ending.
///
/// # Errors
/// If `output` fails, or `record` has a key that is not text.
pub fn write_json(output: impl Write, record: &impl Serialize) -> io::Result<()> {
    Ok(record.serialize(&mut Serializer::with_formatter(output, Inert))?)
}

/// JSON itself lets the control characters from 127 on through, and some terminals obey them.
struct Inert;

impl Formatter for Inert {
    fn write_string_fragment<W: ?Sized + Write>(
        &mut self,
        output: &mut W,
        text: &str,
    ) -> io::Result<()> {
        if text.is_ascii() {
            return output.write_all(text.as_bytes());
        }
        text.chars().try_for_each(|c| match c.is_control() {
            true => write!(output, "\\u{:04x}", u32::from(c)),
            false => write!(output, "{c}"),
        })
    }
}
