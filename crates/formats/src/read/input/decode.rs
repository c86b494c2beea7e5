//! Turns bytes into text, and refuses those that are something else.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::io::{self, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use crate::MAX_TEXT_BYTES;

/// UTF-8, or bytes that no byte-order mark explains.
pub(crate) type Decoded<R> = DecodeReaderBytes<Screened<R>, Vec<u8>>;

pub(super) fn decoded<R: Read>(rest: R) -> Decoded<R> {
    let mut builder = DecodeReaderBytesBuilder::new();
    builder.utf8_passthru(true).strip_bom(true);
    builder.build(Screened { start: None, rest })
}

/// An input whose first bytes are looked at before any is handed on.
pub(crate) struct Screened<R> {
    start: Option<VecDeque<u8>>,
    rest: R,
}

impl<R: Read> Read for Screened<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let start = match &mut self.start {
            Some(start) => start,
            unread => unread.insert(screen(&mut self.rest)?.into()),
        };
        if start.is_empty() {
            self.rest.read(buffer)
        } else {
            start.read(buffer)
        }
    }
}

/// The first bytes of an input that is text, or all the text of a workbook.
fn screen(input: &mut impl Read) -> io::Result<Vec<u8>> {
    // As much as is at hand: waiting for more could hold back a whole puzzle.
    let mut input = io::BufReader::new(input);
    let mut start = Vec::new();
    input.by_ref().take(4).read_to_end(&mut start)?;
    start.extend(input.buffer());
    #[cfg(feature = "workbooks")]
    if let [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] = start[..]
        && let Some(text) = super::workbook::text(start.chain(input.into_inner()))?
    {
        return Ok(text);
    }
    let what = match start[..] {
        [b'P', b'K', 3, 4, ..] => {
            "a zip archive, or a workbook that can't be read: unpack it, or save it as CSV"
        }
        [0xd0, 0xcf, 0x11, 0xe0, ..] => "an Office document: save it as CSV or text",
        [0x1f, 0x8b, ..] => "compressed with gzip: unpack it first",
        [b'%', b'P', b'D', b'F', ..] => "a PDF document, not text",
        [b'{', b'\\', b'r', b't', ..] => "rich text: save it as plain text",
        [0x89, b'P', b'N', b'G', ..] | [0xff, 0xd8, 0xff, ..] => "a picture, not text",
        [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => "in UTF-32: save it as UTF-8",
        // No crate finds UTF-16 that has no byte-order mark, so it is given one.
        [1..=127, 0, 1..=127, 0, ..] => return Ok([&[0xff, 0xfe], &start[..]].concat()),
        [0, 1..=127, 0, 1..=127, ..] => return Ok([&[0xfe, 0xff], &start[..]].concat()),
        [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => return Ok(start),
        _ if is_binary(&start) => "binary data, not text",
        _ => return Ok(start),
    };
    Err(io::Error::other(format!("the input is {what}")))
}

/// A tenth of random bytes are control codes. Text has next to none, but for those of its layout.
fn is_binary(start: &[u8]) -> bool {
    let is_control = |byte: &&u8| **byte < b' ' && !b"\t\n\x0b\x0c\r\x1a\x1b".contains(byte);
    let count = start.iter().filter(is_control).count();
    count > 1 && count * 32 > start.len()
}

/// `bytes` as they are, if [`text_of`] would change none of their lines.
pub(super) fn plain_text(bytes: &[u8]) -> Option<&str> {
    let is_plain = bytes.is_ascii() && memchr::memchr(0x1a, bytes).is_none();
    is_plain.then(|| str::from_utf8(bytes).ok())?
}

/// The text of a line, without what word processors, web pages and old editors do to it.
#[inline]
pub(super) fn text_of(line: &[u8]) -> Cow<'_, str> {
    let text = str::from_utf8(line).map_or_else(|_| guessed(line), Cow::Borrowed);
    if (text.is_ascii() && !text.ends_with('\x1a')) || text.len() > MAX_TEXT_BYTES {
        return text;
    }
    text.replace('…', "...").chars().filter_map(plain).collect()
}

fn guessed(line: &[u8]) -> Cow<'_, str> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(line, false);
    // A line is little to go on. A Western domain makes Windows-1252 the favourite.
    let encoding = detector.guess(Some(b"uk"), Utf8Detection::Deny);
    encoding.decode_without_bom_handling(line).0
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
