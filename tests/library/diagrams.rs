//! Every rule in pictures, and in words.

use std::collections::HashMap;

use pencilmark::clues::{Form, Shape};
use pencilmark::render::{self, Diagram, Picture};
use pencilmark::{Position, Puzzle, Rules, Size, Symbols};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::support::clues::{any_rules, plain_kinds};

fn under(clues: &str) -> Option<Puzzle> {
    let clues = clues.split(' ').map(|clue| clue.parse().unwrap());
    Some(Puzzle::empty(
        Rules::builder(Size::CLASSIC).clues(clues).build().ok()?,
    ))
}

#[test]
fn every_kind_is_drawn_and_spelt_out() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let kinds = plain_kinds()
        .into_iter()
        .filter(|kind| kind.id() != "latin");
    for (kind, side) in kinds.zip([6, 9, 6, 9, 16].into_iter().cycle()) {
        let size = Size::new(side).unwrap();
        let Some(rules) = any_rules(&kind, size, &mut rng) else {
            continue;
        };
        let (puzzle, plain) = (Puzzle::empty(rules), Puzzle::empty(Rules::plain(size)));
        let bare = |puzzle| Diagram::new(puzzle).without_rules().to_svg();
        let is_drawn = bare(&puzzle) != bare(&plain);
        assert!(is_drawn || kind.form() == Form::Grid, "{}", kind.id());

        let in_grey = Diagram::new(&puzzle).to_svg();
        for colour in [
            "green", "purple", "blue", "orange", "red", "teal", "gold", "pink",
        ] {
            let mut words = in_grey.split([' ', '<', '>']);
            assert!(words.all(|word| word != colour), "{}", kind.id());
        }

        let sentence = puzzle.rules().site(0).unwrap().sentence();
        let opening = Vec::from_iter(sentence.split(' ').take(2)).join(" ");
        let start = Position::from(puzzle.clone());
        for picture in [
            Diagram::new(&puzzle).coloured().to_svg(),
            Picture::new(&start).captioned().to_string(),
            render::walkthrough("", &start, &[]),
        ] {
            assert!(
                picture.contains(&opening) && !picture.contains("NaN"),
                "{sentence}"
            );
        }
    }
}

#[test]
fn a_skyscraper_clue_has_a_frame_unless_the_puzzle_is_skyscrapers() {
    let is_framed = |clues| {
        let is_framed = |shape: &Shape| matches!(shape, Shape::Outside { frame: Some(_), .. });
        under(clues).unwrap().rules().shapes().iter().any(is_framed)
    };
    assert!(is_framed("skyscraper=3:r1"));
    assert!(is_framed("latin skyscraper=3:r1 sandwich=3:r2"));
    assert!(!is_framed("latin skyscraper=3:r1"));
}

#[test]
fn no_two_kinds_of_line_look_alike_in_grey() {
    let mut seen = HashMap::new();
    for kind in plain_kinds() {
        let Some(puzzle) = under(&format!("{}:r2c2,r2c3,r2c4", kind.id())) else {
            continue;
        };
        let mut shapes = puzzle.rules().shapes();
        for shape in &mut shapes {
            if let Shape::Line { ink, .. } | Shape::Token { ink, .. } = shape {
                *ink = pencilmark::clues::Ink::Grey;
            }
        }
        if shapes
            .iter()
            .any(|shape| matches!(shape, Shape::Line { .. }))
        {
            let twin = seen.insert(format!("{shapes:?}"), kind.id());
            assert_eq!(twin, None, "{}", kind.id());
        }
    }
    assert!(seen.len() >= 14);
}

#[test]
fn a_line_with_a_number_of_its_own_shows_it() {
    let puzzle = under("whisper:r1c1,r1c2 whisper=7:r2c1,r2c2").unwrap();
    let svg = Diagram::new(&puzzle).coloured().to_svg();
    assert!(svg.contains(">7</text>") && !svg.contains(">5</text>"));
    assert!(svg.contains("green whisper line marked 7"));
}

#[test]
fn a_diagram_is_black_on_white_unless_it_is_coloured() {
    let puzzle = under("whisper:r1c1,r1c2 renban:r2c1,r2c2 extra-region:r5c5,r5c6").unwrap();
    let has_hue = |svg: String| {
        let colours = svg
            .split("=\"#")
            .skip(1)
            .filter(|rest| rest.find('"') == Some(6));
        colours
            .into_iter()
            .any(|hex| hex[..2] != hex[2..4] || hex[..2] != hex[4..6])
    };
    assert!(!has_hue(Diagram::new(&puzzle).to_svg()));
    assert!(has_hue(Diagram::new(&puzzle).coloured().to_svg()));
}

#[test]
fn outside_clues_widen_a_picture_and_keep_it_square() {
    let view = |clue| {
        let svg = Picture::new(&under(clue).unwrap().into()).to_string();
        svg.split("viewBox=\"")
            .nth(1)
            .unwrap()
            .split('"')
            .next()
            .unwrap()
            .to_owned()
    };
    assert_eq!(view("odd:r1c1"), "-22 -22 568 568");
    assert_eq!(view("sandwich=5:r4"), "-70 -70 616 616");
    assert_eq!(view("x-sum=5:r9c1,r8c1"), "-22 -22 616 616");
}

#[test]
fn a_legend_lists_symbols_that_are_not_the_digits() {
    let puzzle = Puzzle::empty(Rules::plain(Size::new(4).unwrap()));
    assert_eq!(
        pencilmark_draw::render::legend(&puzzle, &Symbols::default()).len(),
        1
    );
    let notes = pencilmark_draw::render::legend(&puzzle, &"WXYZ".parse().unwrap());
    assert_eq!(notes[1].sentence(), "The digits are written W X Y Z.");
}

#[cfg(feature = "png")]
#[test]
fn a_png_has_the_size_and_the_ink_of_its_puzzle() {
    let puzzle: Puzzle = "...34......41...".parse().unwrap();
    let file = Diagram::new(&puzzle)
        .width(400)
        .dpi(254)
        .to_png(&render::Font::default())
        .unwrap();
    let mut reader = png::Decoder::new(std::io::Cursor::new(file))
        .read_info()
        .unwrap();
    assert_eq!(reader.info().size(), (400, 400));
    assert_eq!(reader.info().pixel_dims.unwrap().xppu, 10_000);

    let mut pixels = vec![0; 400 * 400];
    reader.next_frame(&mut pixels).unwrap();
    for cell in puzzle.size().cells() {
        let middle = |line: usize| 100 * line + 25..100 * line + 75;
        let rows = middle(cell.row()).map(|y| &pixels[400 * y..][middle(cell.column())]);
        let darkest = rows.flatten().min().copied();
        assert_eq!(
            darkest,
            Some(if puzzle.given(cell).is_some() { 0 } else { 255 }),
            "{cell}"
        );
    }
}
