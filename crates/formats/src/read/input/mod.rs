//! The lines of the input, with a way to look ahead.

mod cursor;
mod decode;
#[cfg(feature = "workbooks")]
mod workbook;

use std::collections::VecDeque;
use std::io::{self, ErrorKind, Read};

pub(super) use self::cursor::Cursor;
pub(super) use self::decode::Decoded;
use crate::{MAX_RECORD_BYTES, MAX_TEXT_BYTES, ReadError};

/// The lines of any source of bytes.
pub(super) type Input<'a> = Lines<dyn Read + 'a>;

/// Reads no further than the ending of the last line that is asked for.
pub(super) struct Lines<R: ?Sized> {
    /// Whole lines, each with a line feed after it. Those before `taken` have been used.
    text: String,
    taken: usize,
    /// Where each unused line ends, past its line feed.
    ends: VecDeque<usize>,
    number: usize,
    /// The bytes of a line whose ending has yet to come.
    unfinished: Vec<u8>,
    /// Remembered rather than looked past, since the next byte may be long in coming.
    follows_return: bool,
    has_ended: bool,
    /// What stopped the reading. It waits until the lines before it have been used.
    pub(super) failure: Option<ReadError>,
    bytes: R,
}

impl<R: Read> Lines<Decoded<R>> {
    pub(super) fn new(input: R) -> Self {
        Self {
            text: String::new(),
            taken: 0,
            ends: VecDeque::new(),
            number: 1,
            unfinished: Vec::new(),
            follows_return: false,
            has_ended: false,
            failure: None,
            bytes: decode::decoded(input),
        }
    }
}

impl<R: Read + ?Sized> Lines<R> {
    /// The number of the next line, from 1.
    pub(super) fn number(&self) -> usize {
        self.number
    }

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

    /// Passes over lines that have been peeked at.
    #[inline]
    pub(super) fn skip(&mut self, count: usize) {
        for _ in 0..count {
            self.taken = self.ends.pop_front().unwrap_or(self.taken);
        }
        self.number += count;
    }

    /// Ends the input here.
    pub(super) fn fail(&mut self, line: usize, cause: String) {
        self.ends.clear();
        self.has_ended = true;
        self.failure = Some(ReadError::fatal(line, cause));
    }

    /// Whether a failure comes next. It is the true cause of any record's ending too soon.
    pub(super) fn has_failed(&self) -> bool {
        self.failure.is_some() && self.ends.is_empty()
    }

    fn fill(&mut self) -> io::Result<()> {
        if self.taken * 2 > self.text.len() {
            let gone = std::mem::take(&mut self.taken);
            self.text.drain(..gone);
            self.ends.iter_mut().for_each(|end| *end -= gone);
        }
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
        if self.has_ended && old > 0 {
            self.unfinished.push(b'\n');
        }
        self.finish_lines(old);
        if self.unfinished.len() > MAX_RECORD_BYTES {
            let cause = format!("the line is longer than {} MiB", MAX_RECORD_BYTES >> 20);
            return Err(io::Error::other(cause));
        }
        Ok(())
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
