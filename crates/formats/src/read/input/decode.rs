//! Turns bytes into text, and refuses those that are something else.

use std::borrow::Cow;
use std::io::Read;

use encoding_rs::WINDOWS_1252;
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use crate::MAX_TEXT_BYTES;

/// What [`decoded`] gives.
pub type Decoded<R> = DecodeReaderBytes<R, Vec<u8>>;

/// `input` without its byte-order mark, and in UTF-8 if the mark was UTF-16's.
pub fn decoded<R: Read>(input: R) -> Decoded<R> {
    let mut builder = DecodeReaderBytesBuilder::new();
    builder.utf8_passthru(true).strip_bom(true).build(input)
}

/// What an input that starts with these bytes is, unless it is text.
pub(super) fn foreign_kind(start: &[u8]) -> Option<String> {
    // A tenth of random bytes are control codes. Text has next to none, but for those of its layout.
    let is_control = |byte: &&u8| **byte < b' ' && !b"\t\n\x0b\x0c\r\x1a\x1b".contains(byte);
    let controls = start.iter().filter(is_control).count();
    let is_binary = controls > 1 && controls * 32 > start.len();
    match infer::get(start).map(|kind| kind.extension()) {
        Some(kind @ ("pdf" | "rtf")) => Some(format!("a .{kind} file: save it as plain text")),
        // Some kinds start with two letters, as a title may.
        _ if !is_binary => None,
        Some("zip" | "xlsx" | "ods" | "doc") => Some(
            "an archive, or a workbook that can't be read: unpack it, or save it as CSV".into(),
        ),
        Some(kind) => Some(format!("a .{kind} file, not text")),
        None => Some("binary data, not text in UTF-8, Windows-1252 or UTF-16 with its mark".into()),
    }
}

/// `bytes` as they are, if [`text_of`] would change none of their lines.
pub(super) fn plain_text(bytes: &[u8]) -> Option<&str> {
    let is_plain = bytes.is_ascii() && memchr::memchr(0x1a, bytes).is_none();
    is_plain.then(|| str::from_utf8(bytes).ok())?
}

/// The text of a line, without what word processors, web pages and old editors do to it.
pub(super) fn text_of(line: &[u8]) -> String {
    let western = |_| WINDOWS_1252.decode_without_bom_handling(line).0;
    let text = str::from_utf8(line).map_or_else(western, Cow::Borrowed);
    // A label that we stored comes back letter for letter.
    if text.len() > MAX_TEXT_BYTES || (text.contains("\"label\":\"") && text.ends_with(['}', ',']))
    {
        return text.trim_start_matches('\u{feff}').into();
    }
    text.replace('…', "...").chars().filter_map(plain).collect()
}

fn plain(c: char) -> Option<char> {
    match c {
        // An end-of-file mark, a byte-order mark where files were joined, and invisible hints for layout.
        '\x1a' | '\u{feff}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => None,
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => Some(' '),
        // Full-width forms of ASCII.
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(c) - 0xfee0),
        _ => Some(c),
    }
}
