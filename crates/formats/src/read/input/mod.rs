//! The lines of the input, with a way to look ahead.

pub(super) mod decode;
#[cfg(feature = "workbooks")]
mod workbook;

use std::collections::VecDeque;
use std::io::{self, ErrorKind, Read};

use super::text::fields;
#[cfg(feature = "pictures")]
use crate::picture;
use crate::{MAX_RECORD_BYTES, MAX_TEXT_BYTES, ReadError};

/// How many lines a quoted field may take.
const LONGEST_FIELD: usize = 40;

/// The lines of any source of bytes.
pub(super) type Input<'a> = Lines<dyn Read + 'a>;

/// Reads no further than the ending of the last line that is asked for.
pub(super) struct Lines<R: ?Sized> {
    /// Whole lines, each with a line feed after it. Those before `taken` have been used.
    text: String,
    taken: usize,
    /// Where each unused line ends, past its line feed.
    ends: VecDeque<usize>,
    /// The number of the next line, from 1.
    pub(super) number: usize,
    /// The cells of each line, if the input is a workbook.
    sheets: Vec<Vec<String>>,
    /// The bytes of a line whose ending has yet to come.
    unfinished: Vec<u8>,
    /// Remembered rather than looked past, since the next byte may be long in coming.
    follows_return: bool,
    has_started: bool,
    /// They help to read a picture.
    #[cfg(feature = "pictures")]
    options: crate::ReadOptions,
    has_ended: bool,
    /// What stopped the reading. It waits until the lines before it have been used.
    pub(super) failure: Option<ReadError>,
    bytes: R,
}

impl<R> Lines<R> {
    pub(super) fn new(bytes: R) -> Self {
        Self {
            text: String::new(),
            taken: 0,
            ends: VecDeque::new(),
            number: 1,
            sheets: Vec::new(),
            unfinished: Vec::new(),
            follows_return: false,
            has_started: false,
            #[cfg(feature = "pictures")]
            options: crate::ReadOptions::default(),
            has_ended: false,
            failure: None,
            bytes,
        }
    }

    #[cfg(feature = "pictures")]
    pub(super) fn for_options(self, options: crate::ReadOptions) -> Self {
        Self { options, ..self }
    }
}

impl Input<'_> {
    /// How many lines can be had without waiting.
    pub(super) fn at_hand(&self) -> usize {
        self.ends.len()
    }

    /// The line `distance` lines on, without a mail's `> `, unless it is too long for plain text.
    #[inline]
    pub(super) fn peek(&mut self, distance: usize) -> Option<&str> {
        let line = self.peek_long(distance)?.strip_suffix('\n');
        let mut line = line.filter(|line| line.len() <= MAX_TEXT_BYTES)?;
        while let Some(quoted) = line.strip_prefix('>') {
            line = quoted.strip_prefix(' ').unwrap_or(quoted);
        }
        Some(line)
    }

    /// The same line as it stands, with its line feed. Like that one, it stays to be read.
    #[inline]
    pub(super) fn peek_long(&mut self, distance: usize) -> Option<&str> {
        while self.ends.len() <= distance && !self.has_ended {
            if let Err(error) = self.fill() {
                let line = self.number + self.ends.len();
                self.failure = Some(ReadError::fatal(line, error.to_string()));
                self.has_ended = true;
            }
        }
        let end = *self.ends.get(distance)?;
        let start = distance.checked_sub(1).map(|before| self.ends[before]);
        Some(&self.text[start.unwrap_or(self.taken)..end])
    }

    /// The line `distance` lines on, if it can be had without waiting.
    pub(super) fn peek_at_hand(&mut self, distance: usize) -> Option<&str> {
        (distance < self.at_hand()).then(|| self.peek(distance))?
    }

    /// The cells of a workbook's row.
    pub(super) fn cells(&self, distance: usize) -> Option<&Vec<String>> {
        self.sheets.get(self.number + distance - 1)
    }

    /// The fields of a table's row, and how many lines it takes to close their quotes.
    pub(super) fn fields(
        &mut self,
        distance: usize,
        delimiter: char,
    ) -> Option<(Vec<String>, usize)> {
        let first = self.peek(distance)?.to_owned();
        if let Some(cells) = self.cells(distance) {
            return Some((cells.clone(), 1));
        }
        // A quotation mark inside a field opens nothing.
        let has_quoted = first.split(delimiter).any(|field| field.starts_with('"'));
        if has_quoted && fields::has_open_quote(&first) {
            let mut row = first.clone();
            for below in 1..=LONGEST_FIELD {
                let Some(more) = self.peek(distance + below) else {
                    break;
                };
                row.extend(["\n", more]);
                if fields::has_open_quote(more) {
                    return Some((fields::split(&row, delimiter), below + 1));
                }
            }
        }
        Some((fields::split(&first, delimiter), 1))
    }

    /// All the text at hand, for the formats that pay no heed to lines.
    pub(super) fn rest(&self) -> &str {
        &self.text[self.taken..]
    }

    /// Adds to [`rest`](Self::rest), which a record has outrun, unless there is no more.
    pub(super) fn read_more(&mut self) -> bool {
        let had = self.rest().len();
        if had > MAX_RECORD_BYTES {
            self.fail(format!(
                "the record is larger than {} MiB",
                MAX_RECORD_BYTES >> 20
            ));
        }
        // A large record doubles, so that parsing it again and again costs little.
        let wanted = if had < 8 << 10 { had } else { 2 * had };
        while self.rest().len() <= wanted && self.peek_long(self.ends.len()).is_some() {}
        self.rest().len() > had
    }

    /// Passes over the start of [`rest`](Self::rest).
    pub(super) fn consume(&mut self, bytes: usize) {
        let end = self.taken + bytes;
        self.skip(self.ends.partition_point(|&own| own <= end));
        self.taken = end;
    }

    /// Passes over lines that have been peeked at.
    #[inline]
    pub(super) fn skip(&mut self, count: usize) {
        for _ in 0..count {
            self.taken = self.ends.pop_front().unwrap_or(self.taken);
        }
        self.number += count;
    }

    /// Ends the input here. If it has failed already, that is the true cause.
    pub(super) fn fail(&mut self, cause: String) {
        self.failure
            .get_or_insert(ReadError::fatal(self.number, cause));
        self.skip(self.ends.len());
        self.has_ended = true;
    }

    /// Whether a failure comes next. It is the true cause of any record's ending too soon.
    pub(super) fn has_failed(&self) -> bool {
        self.failure.is_some() && self.ends.is_empty()
    }

    #[cold]
    fn fill(&mut self) -> io::Result<()> {
        if self.taken * 2 > self.text.len() {
            let gone = std::mem::take(&mut self.taken);
            self.text.drain(..gone);
            self.ends.iter_mut().for_each(|end| *end -= gone);
        }
        let old = self.unfinished.len();
        self.read_chunk()?;
        if !std::mem::replace(&mut self.has_started, true) {
            // The decoder hands out the first three bytes by themselves.
            if !self.has_ended && self.unfinished.len() <= 3 {
                self.read_chunk()?;
            }
            self.require_text()?;
        }
        if self.has_ended && !self.unfinished.is_empty() {
            self.unfinished.push(b'\n');
        }
        self.finish_lines(old);
        if self.unfinished.len() > MAX_RECORD_BYTES {
            let cause = format!("the line is longer than {} MiB", MAX_RECORD_BYTES >> 20);
            return Err(io::Error::other(cause));
        }
        Ok(())
    }

    fn read_chunk(&mut self) -> io::Result<()> {
        let old = self.unfinished.len();
        // A puzzle typed as an argument should not pay for a whole chunk.
        let room = (2 * self.text.capacity()).clamp(4 << 10, 256 << 10);
        self.unfinished.resize(old + room, 0);
        let count = loop {
            match self.bytes.read(&mut self.unfinished[old..]) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                result => break result?,
            }
        };
        self.unfinished.truncate(old + count);
        self.has_ended = count == 0;
        Ok(())
    }

    /// Refuses an input whose first bytes are not text, unless it is a picture or opens as a workbook.
    fn require_text(&mut self) -> io::Result<()> {
        #[cfg(feature = "pictures")]
        if picture::is_picture(&self.unfinished) {
            let mut rest = (&mut self.bytes).take(picture::MAX_BYTES as u64);
            rest.read_to_end(&mut self.unfinished)?;
            let records = picture::transcribe(&self.unfinished, &self.options);
            self.unfinished = records.map_err(io::Error::other)?.into_bytes();
            return Ok(());
        }
        let Some(kind) = decode::foreign_kind(&self.unfinished) else {
            return Ok(());
        };
        #[cfg(feature = "workbooks")]
        if infer::archive::is_zip(&self.unfinished)
            && let Some(rows) = workbook::rows(&mut self.unfinished.chain(&mut self.bytes))?
        {
            let line = |cells: &Vec<String>| cells.join("\t").replace(['\n', '\r'], "/") + "\n";
            self.unfinished = String::from_iter(rows.iter().map(line)).into_bytes();
            self.sheets = rows;
            return Ok(());
        }
        Err(io::Error::other(format!("the input is {kind}")))
    }

    /// Decodes the lines that end in the bytes from `new` on.
    fn finish_lines(&mut self, new: usize) {
        let (bytes, mut start) = (&self.unfinished, 0);
        let Some(last) = memchr::memrchr2(b'\n', b'\r', &bytes[new..]) else {
            return;
        };
        // Most input needs no change, and is checked in one piece.
        let plain = decode::plain_text(&bytes[..=new + last]);
        for end in memchr::memchr2_iter(b'\n', b'\r', &bytes[new..]).map(|at| new + at) {
            if !(self.follows_return && bytes[start] == b'\n') {
                match plain {
                    Some(plain) => self.text.push_str(&plain[start..end]),
                    None => self.text.push_str(&decode::text_of(&bytes[start..end])),
                }
                self.text.push('\n');
                self.ends.push_back(self.text.len());
            }
            self.follows_return = bytes[end] == b'\r';
            start = end + 1;
        }
        self.unfinished.drain(..start);
    }
}
