//! Reading in runs gives the puzzles, lines and errors that reading one by one does.

use std::io::{self, Read};

use pencilmark::Size;
use pencilmark::formats::{Entry, ReadError, ReadOptions, Reader};
use rand::prelude::*;
use rand_chacha::ChaCha8Rng;

const PUZZLE: &str =
    "7.8..6...1.6..59..3....862.4..792...............581..2.638....4..76..3.8...2..7.1";
const SOLUTION: &str =
    "758926143126345987394178625481792536572463819639581472963817254217654398845239761";

/// A header and the shape of the lines below it. `@` is the puzzle, `$` its solution and `~` it with zeros.
const COMMON_FILES: [(&str, &str); 12] = [
    ("", "@"),
    ("", "~"),
    ("# A comment\n\nA title", "@ ED=4.2/1.2/1.2"),
    ("", "@ #1 Hard (604)"),
    ("", "# The next one\n@\n"),
    ("", "~,$"),
    ("", "cd29c392d687 ~  4.2"),
    ("", "12\t@\t$\thard"),
    ("puzzle", "@"),
    ("quizzes,solutions", "~,$"),
    ("id,puzzle,solution,clues,difficulty", "1,@,$,30,0.0"),
    ("puzzle\ter\ttechnique", "@\t6.9\tBidirectional Y-Cycle"),
];

const PIECES: [&str; 30] = [
    "@",
    "@",
    "@",
    "~",
    "$",
    " ",
    " ",
    "\t",
    ",",
    ",",
    ";",
    "#",
    "%",
    "\"",
    "[",
    ":",
    "|",
    "7",
    "0",
    ".",
    "x",
    "4.3E+78",
    "name",
    "puzzle",
    "rules",
    "diagonal",
    "é",
    "…",
    "1 2 3 4 5 6 7 8 9",
    "...34......41...",
];

fn spell(template: &str) -> String {
    let zeros = PUZZLE.replace('.', "0");
    template
        .replace('@', PUZZLE)
        .replace('$', SOLUTION)
        .replace('~', &zeros)
}

/// Hands out a few bytes at a time, as a slow pipe does.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let most = buffer.len().min(self.1);
        self.0.read(&mut buffer[..most])
    }
}

fn describe(record: Result<Entry, ReadError>) -> String {
    match record {
        Ok(entry) => format!("{}: {:?}", entry.line(), entry.puzzle()),
        Err(error) => format!("{}: {error}", error.line()),
    }
}

/// Returns how many puzzles came in runs.
fn assert_same_records(text: &str, bytes_per_read: usize, options: &ReadOptions) -> usize {
    let reader = || Reader::new(Trickle(text.as_bytes(), bytes_per_read), options.clone());
    let expected: Vec<_> = reader().map(describe).collect();

    let (mut reader, mut records, mut in_runs) = (reader(), Vec::new(), 0);
    loop {
        if let Some(run) = reader.next_plain_run(7) {
            assert!((1..=7).contains(&run.cells().len()));
            in_runs += run.cells().len();
            records.extend((0..run.cells().len()).map(|index| describe(Ok(run.entry(index)))));
        } else if let Some(record) = reader.next() {
            records.push(describe(record));
        } else {
            assert_eq!(records, expected, "{text}");
            return in_runs;
        }
    }
}

#[test]
fn common_files_come_in_runs() {
    for (header, line) in COMMON_FILES {
        for ending in ["\n", "\r\n", "\r"] {
            let text = format!("{header}\n{}", format!("{line}\n").repeat(100));
            let text = spell(&text).replace('\n', ending);
            for bytes_per_read in [1, 83, 5000] {
                let in_runs = assert_same_records(&text, bytes_per_read, &ReadOptions::default());
                assert!(in_runs >= 98, "{in_runs} of {line:?} with {ending:?}");
            }
        }
    }
}

#[test]
fn odd_lines_are_read_as_usual() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..600 {
        let (header, usual) = *COMMON_FILES.choose(&mut random).unwrap();
        let mut text = format!("{header}\n");
        for _ in 0..12 {
            let mut line = if random.random_bool(0.8) {
                usual.to_owned()
            } else {
                String::new()
            };
            for _ in 0..random.random_range(0..4) {
                let at = line.floor_char_boundary(random.random_range(0..=line.len()));
                line.insert_str(at, PIECES.choose(&mut random).unwrap());
            }
            text += &(line + "\n");
        }
        assert_same_records(
            &spell(&text),
            random.random_range(50..2000),
            &ReadOptions::default(),
        );
    }
}

#[test]
fn other_rules_never_come_in_runs() {
    let usual = ReadOptions::default;
    for (text, options) in [
        ("@\n@\n@\n", usual().with_key("rules", "diagonal").unwrap()),
        ("@\n@\n@\n", usual().boxes(Size::new(4).unwrap())),
        ("@\n@\n@\n", usual().symbols("987654321".parse().unwrap())),
        ("puzzle,rules\n@,\n@,diagonal\n@,latin\n", usual()),
        ("puzzle,symbols\n@,\n@,987654321\n", usual()),
    ] {
        assert_eq!(assert_same_records(&spell(text), 5000, &options), 0);
    }
}
