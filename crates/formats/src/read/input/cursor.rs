//! A way through the input for the formats that pay no heed to lines.

use std::io::{self, BufRead, Read};
use std::ops::Range;

use super::Input;
use crate::MAX_RECORD_BYTES;

/// Runs ahead over one record. The input stays where it is until the cursor is committed.
pub(crate) struct Cursor<'a, 'r> {
    pub(crate) input: &'a mut Input<'r>,
    /// The cursor ends after one line if the second starts with this.
    pub(crate) stop: Option<&'static str>,
    /// How many lines and how many bytes it has passed.
    lines: usize,
    bytes: usize,
    /// How many bytes it will have passed at the end of the last line that it has looked at.
    end: usize,
}

impl<'a, 'r> Cursor<'a, 'r> {
    pub(crate) fn new(input: &'a mut Input<'r>) -> Self {
        Self {
            input,
            stop: None,
            lines: 0,
            bytes: 0,
            end: 0,
        }
    }

    /// The number of the line that it is on.
    pub(crate) fn line(&self) -> usize {
        self.input.number + self.lines
    }

    pub(crate) fn passed(&self) -> &str {
        let text = &self.input.text[self.input.taken..];
        &text[..text.floor_char_boundary(self.bytes)]
    }

    /// What is left of its line, with the line feed. It is empty only at the end.
    pub(crate) fn rest(&mut self) -> &str {
        let rest = self.reach();
        &self.input.text[rest]
    }

    #[inline]
    fn reach(&mut self) -> Range<usize> {
        if self.bytes == self.end {
            self.end += self.next_line().map_or(0, str::len);
        }
        self.input.taken + self.bytes..self.input.taken + self.end
    }

    fn next_line(&mut self) -> Option<&str> {
        if self.bytes > MAX_RECORD_BYTES {
            let cause = format!("the record is larger than {} MiB", MAX_RECORD_BYTES >> 20);
            self.input.fail(self.input.number, cause);
        }
        let stop = self.stop.filter(|_| self.lines == 1);
        let line = self.input.peek_long(self.lines);
        line.filter(|line| !stop.is_some_and(|stop| line.starts_with(stop)))
    }

    pub(crate) fn rewind(&mut self) {
        (self.lines, self.bytes, self.end) = (0, 0, 0);
    }

    /// Takes what it has passed off the input.
    pub(crate) fn commit(&mut self) {
        let taken = self.input.taken + self.bytes;
        self.input.skip(self.lines);
        self.input.taken = taken;
        self.rewind();
    }
}

impl BufRead for Cursor<'_, '_> {
    #[inline]
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        let rest = self.reach();
        Ok(&self.input.text.as_bytes()[rest])
    }

    #[inline]
    fn consume(&mut self, count: usize) {
        if count > 0 {
            let rest = self.reach().len();
            self.bytes += count.min(rest);
            self.lines += usize::from(count == rest);
        }
    }
}

impl Read for Cursor<'_, '_> {
    /// A byte at a time, as `serde_json` asks for them.
    #[inline]
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let (Some(slot), Some(&byte)) = (buffer.first_mut(), self.fill_buf()?.first()) else {
            return Ok(0);
        };
        *slot = byte;
        self.consume(1);
        Ok(1)
    }
}
