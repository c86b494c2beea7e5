//! Splits a stream into saved traces.

use std::io::{self, BufRead, BufReader, Read};

use pencilmark_formats::{Decoded, decoded};
use serde::Deserialize;
use serde_json::value::RawValue;

use super::unchecked::cause_of;
use super::{Rejection, UncheckedTrace};

/// The proof of a search of some seconds on a 25×25 grid fits.
const MOST_BYTES: usize = 128 << 20;

/// The traces of a stream of JSON Lines, in UTF-8 or UTF-16, one in memory at a time.
///
/// A trace may also be indented over many lines, with its first brace on a line of its own.
/// One that is over 128 MiB is passed over, and fails to [`verify`](UncheckedTrace::verify).
#[derive(Debug)]
pub struct TraceReader<R> {
    input: BufReader<Decoded<R>>,
    lines_read: usize,
    most_bytes: usize,
}

impl<R: Read> TraceReader<R> {
    /// Reads from `input`, which needs no buffer of its own.
    pub fn new(input: R) -> Self {
        Self {
            input: BufReader::new(decoded(input)),
            lines_read: 0,
            most_bytes: MOST_BYTES,
        }
    }

    fn read_record(&mut self) -> io::Result<Option<UncheckedTrace>> {
        let mut text = Vec::new();
        while text.trim_ascii().is_empty() {
            text = self.read_line()?;
            if text.is_empty() {
                return Ok(None);
            }
        }
        let first_line = self.lines_read;
        let text = if text.len() > self.most_bytes {
            Err(self.too_long())
        } else if text.trim_ascii() == b"{" {
            self.read_indented()?
        } else {
            String::from_utf8(text).map_err(|_| "it is not text".to_owned())
        };
        let text = text.map_err(Rejection::malformed);
        Ok(Some(UncheckedTrace::new(first_line, text)))
    }

    /// The object whose opening brace has just been read, or else what is wrong with it.
    fn read_indented(&mut self) -> io::Result<Result<String, String>> {
        let mut rest = self.input.by_ref().take(self.most_bytes as u64);
        let mut json = serde_json::Deserializer::from_reader(b"{".chain(&mut rest));
        match Box::<RawValue>::deserialize(&mut json) {
            Ok(object) => {
                self.lines_read += object.get().matches('\n').count();
                Ok(Ok(Box::<str>::from(object).into()))
            }
            Err(error) if error.is_io() => Err(error.into()),
            Err(error) => {
                let line = self.lines_read + error.line();
                let cause = match rest.limit() {
                    0 => self.too_long(),
                    _ => format!(
                        "its JSON can't be read: {} on line {line}",
                        cause_of(&error)
                    ),
                };
                self.lines_read = line - 1;
                self.skip_to_next_record()?;
                Ok(Err(cause))
            }
        }
    }

    /// Only a trace's own brace stands at the start of a line.
    fn skip_to_next_record(&mut self) -> io::Result<()> {
        while !self.read_line()?.is_empty() && !self.input.fill_buf()?.starts_with(b"{") {}
        Ok(())
    }

    fn too_long(&self) -> String {
        format!("it is longer than {} bytes", self.most_bytes)
    }

    /// Empty at the end. A line that is too long is cut, but is still too long.
    fn read_line(&mut self) -> io::Result<Vec<u8>> {
        let mut line = Vec::new();
        let mut start = self.input.by_ref().take(self.most_bytes as u64 + 1);
        start.read_until(b'\n', &mut line)?;
        if line.len() > self.most_bytes && !line.ends_with(b"\n") {
            self.input.skip_until(b'\n')?;
        }
        self.lines_read += 1;
        Ok(line)
    }
}

impl<R: Read> Iterator for TraceReader<R> {
    type Item = io::Result<UncheckedTrace>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read_record().transpose()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use pencilmark_core::Budget;

    #[test]
    fn a_record_that_is_too_long_costs_only_itself() {
        let long = "x".repeat(100);
        let input = format!(
            "{{\"label\":\"{long}\"}}\n\n{{\n  \"label\": \"{long}\"\n}}\r\n{{\"label\":\"last\"}}"
        );
        let records = TraceReader {
            most_bytes: 50,
            ..TraceReader::new(input.as_bytes())
        };
        let records: Vec<UncheckedTrace> = records.map(Result::unwrap).collect();
        assert_eq!(
            records.iter().map(|it| it.line).collect::<Vec<_>>(),
            [1, 3, 6]
        );
        for record in &records[..2] {
            let rejection = record.verify(&Budget::unlimited()).unwrap_err();
            assert_eq!(rejection.to_string(), "it is longer than 50 bytes");
        }
        assert_eq!(records[2].label(), Some("last"));
    }

    #[test]
    fn an_indented_record_ends_where_its_json_does() {
        let input =
            "{\n\"label\": \"a\",\n\"b\": {\n}\n}\n{\n  oops\n  1\n}\n{\n \"label\": \"c\"}";
        let records: Vec<UncheckedTrace> = TraceReader::new(input.as_bytes())
            .map(Result::unwrap)
            .collect();
        let found = records.iter().map(|record| (record.line, record.label()));
        assert!(found.eq([(1, Some("a")), (6, None), (10, Some("c"))]));
        let rejection = records[1].verify(&Budget::unlimited()).unwrap_err();
        assert!(rejection.to_string().ends_with("on line 7"), "{rejection}");
    }
}
