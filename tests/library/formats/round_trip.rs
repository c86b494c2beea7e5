use pencilmark::formats::{self, Format, Item};
use pencilmark::{Cell, Digit, Engine, Position, Size};

use super::*;

/// `A` after some steps, eliminations among them.
fn under_way() -> Position {
    let mut position = formats::parse(A).unwrap().into_position();
    let trace = Engine::new().explain(&position).unwrap();
    for step in &trace.steps()[..10] {
        position.apply(step.effects());
    }
    position.eliminate(Cell::new(8, 4), Digit::from_index(3));
    position
}

#[test]
fn every_format_reads_back_at_every_size() {
    let sizes = (4..=25).map(|side| Size::new(side).unwrap());
    let mut puzzles =
        Vec::from_iter(sizes.map(|size| sample(size.box_rows(), size.box_columns(), USUAL)));
    puzzles.extend([A, B, A_SOLVED, SMALL].map(String::from));
    puzzles.extend([".".repeat(81), sample(4, 4, "0123456789ABCDEF")]);
    let mut wrong = Vec::new();
    for entry in puzzles.iter().map(|puzzle| formats::parse(puzzle).unwrap()) {
        for &format in Format::ALL {
            let text = formats::write(&entry.position(), format, entry.symbols());
            let gap = if text.contains('\n') { "\n\n" } else { "\n" };
            let back = records([&text, gap, &text].concat());
            let is_same = |own: &Result<Entry, _>| {
                // A link takes a full grid for its solution too.
                let bare = |own: &Entry| own.puzzle().clone().with_source(Default::default());
                own.as_ref().is_ok_and(|own| bare(own) == *entry.puzzle())
            };
            if back.len() != 2 || !back.iter().all(is_same) {
                wrong.push(format!(
                    "{format}, {}: {:.150}",
                    entry.puzzle().size(),
                    read(&text).join(" ")
                ));
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn progress_reads_back_from_the_formats_that_keep_it() {
    let position = under_way();
    let symbols = Default::default();
    let hodoku = formats::write(&position, Format::Hodoku, &symbols);
    for text in [hodoku, Item::new(position.clone()).to_json()] {
        assert_eq!(formats::parse(&text).unwrap().position(), position);
    }
    for format in [Format::Sdx, Format::Marks, Format::Sukaku] {
        let back = formats::parse(&formats::write(&position, format, &symbols));
        let back = back.unwrap().into_position();
        let mut cells = position.size().cells();
        assert!(
            cells.all(|cell| back.possible(cell) == position.possible(cell)),
            "{format}"
        );
    }
}

#[test]
fn a_pencil_mark_puzzle_reads_back() {
    let symbols = Default::default();
    let marks = formats::write(&under_way(), Format::Marks, &symbols);
    let entry = formats::parse(&marks).unwrap();
    assert!(entry.puzzle().has_marks());
    for &format in Format::ALL {
        let text = formats::write(&entry.position(), format, &symbols);
        assert_eq!(
            formats::parse(&text).unwrap().puzzle(),
            entry.puzzle(),
            "{format}"
        );
    }
}
