//! Any text reads without a panic as what a link packs, as a packed link, or as ISS's rules.

#![no_main]

use libfuzzer_sys::fuzz_target;
use pencilmark_core::Puzzle;
use pencilmark_formats::{self as formats, Format};

/// Larger grids have nothing more to show, and take far longer to build.
const LARGEST_WRITTEN: usize = 6;

// Each text goes one way, and a site's JSON is not packed first: that would take most of the time.
fuzz_target!(|text: &str| {
    let input = match text.chars().next() {
        Some('{') => text.replace('\n', " "),
        Some('.') => format!("https://sigh.github.io/?q={text}"),
        _ => format!("https://sudokupad.app/{text}"),
    };
    match formats::parse(&input) {
        Ok(entry) if entry.puzzle().size().side() <= LARGEST_WRITTEN => {
            exercise(entry.puzzle(), text.len())
        }
        Ok(_) => {}
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
    }
});

/// One of the things that are done with a puzzle, picked by `choice`.
fn exercise(puzzle: &Puzzle, choice: usize) {
    let format = match choice % 4 {
        0 => Format::Sudokupad,
        1 => Format::Iss,
        group => {
            let kind = formats::kinds_for(puzzle, group - 2).pop();
            return drop(formats::correct(
                puzzle,
                group - 2,
                kind.unwrap_or("decoration"),
            ));
        }
    };
    if let Some(Ok(text)) = format.share(puzzle, None) {
        let back = formats::parse(&text).expect(&text);
        let is_kept = |cell| back.puzzle().allowed(cell).len() <= 1;
        assert!(puzzle.givens().all(|own| is_kept(own.cell)), "{text}");
    }
}
