//! Encodings, limits, and how much of the input is read.

use std::io::{self, Read};

use rand::{RngCore, SeedableRng};

use super::*;

/// Hands out one byte at a time, and then fails.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self.0.read(&mut buffer[..1])? {
            0 => Err(io::Error::other("the cable broke")),
            count => Ok(count),
        }
    }
}

fn utf_16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

fn only_failure(input: impl Read) -> String {
    let mut reader = Reader::new(input, ReadOptions::default());
    let error = reader.next().unwrap().unwrap_err();
    assert!(error.is_fatal() && reader.next().is_none());
    error.to_string()
}

#[test]
fn encodings_and_line_endings_change_nothing() {
    for ending in ["\n", "\r\n", "\r"] {
        let text = format!("{A} Café{ending}{}{ending}", rows(B, ".", "").join(ending));
        let marked = format!("\u{feff}{text}");
        let files = [
            text.chars().map(|c| c as u8).collect(),
            utf_16(&marked, u16::to_le_bytes),
            utf_16(&marked, u16::to_be_bytes),
            format!("{marked}\x1a").into_bytes(),
        ];
        for bytes in files {
            assert_eq!(read(&bytes), [A, B]);
            let mut slow = Reader::new(Trickle(&bytes), ReadOptions::default());
            assert_eq!(slow.next().unwrap().unwrap().label(), Some("Café"));
            assert_eq!(slow.next().unwrap().unwrap().line(), 2);
        }
    }
}

#[test]
fn a_one_line_puzzle_comes_without_a_read_past_its_line() {
    let json = format!("{{\"puzzle\":\"{A}\"}}");
    for line in [
        A,
        SMALL,
        "0003400000041000",
        &json,
        &format!("Monday: {A}"),
        &format!("id,puzzle\n1,{A}"),
    ] {
        let text = format!("{line}\nmore");
        let mut input = Trickle(text.as_bytes());
        let first = Reader::new(&mut input, ReadOptions::default()).next();
        assert!(first.unwrap().is_ok());
        assert_eq!(input.0, b"more", "{line}");
    }
}

#[test]
fn a_collection_streams() {
    let text = format!("{{\"version\":1,\"puzzles\":[\n{{\"puzzle\":\"{A}\"}},\n");
    let mut reader = Reader::new(Trickle(text.as_bytes()), ReadOptions::default());
    assert_eq!(reader.next().unwrap().unwrap().puzzle().to_string(), A);
    let error = reader.next().unwrap().unwrap_err();
    assert_eq!(
        (error.is_fatal(), error.to_string().as_str()),
        (true, "the cable broke")
    );
    assert!(reader.next().is_none());
}

#[test]
fn an_endless_line_is_refused() {
    assert_eq!(
        only_failure(io::repeat(b'1')),
        "the line is longer than 32 MiB"
    );
    let long = read(format!("{}\n{A}", "1 ".repeat(100_000)));
    assert_eq!(
        long,
        ["1: the line has 200000 bytes, far more than any puzzle", A]
    );
}

#[test]
fn what_is_not_text_is_refused() {
    const BINARY: &str =
        "the input is binary data, not text in UTF-8, Windows-1252 or UTF-16 with its mark";
    for seed in 0..50 {
        let mut bytes = [0; 1000];
        rand_chacha::ChaCha8Rng::seed_from_u64(seed).fill_bytes(&mut bytes);
        assert_eq!(only_failure(&bytes[..]), BINARY);
    }
    assert_eq!(only_failure(io::repeat(0)), BINARY);
    assert_eq!(only_failure(&utf_16(A, u16::to_le_bytes)[..]), BINARY);
    assert!(only_failure(&b"PK\x03\x04..."[..]).contains("save it as CSV"));
    assert!(only_failure(&b"{\\rtf1 text"[..]).contains("a .rtf file"));
    assert!(only_failure(&b"GIF89a\0\0\0\0"[..]).contains("a .gif file"));
    assert_eq!(labels(&format!("BMW club\n{A}")), ["BMW club"]);
}
