//! What a file shows of its boxes, regions and cages.

use pencilmark::formats::{self, Format};
use pencilmark::{Size, parse_chain};

use super::*;

#[test]
fn our_own_grids_keep_the_shape_of_their_boxes() {
    for (height, width) in [(3, 2), (2, 3), (4, 2), (4, 3), (2, 6), (2, 8)] {
        let size = Size::with_boxes(height, width).unwrap();
        let line = sample(height, width, USUAL);
        let mut reader = Reader::new(line.as_bytes(), ReadOptions::new().boxes(size));
        let entry = reader.next().unwrap().unwrap();
        for format in [Format::Grid, Format::Marks, Format::Ss] {
            let text = formats::write(&entry.position(), format, entry.symbols());
            assert_eq!(
                formats::parse(&text).unwrap().puzzle().size(),
                size,
                "{text}"
            );
            assert!(unread(&text).is_empty());
        }
    }
}

#[test]
fn bars_or_rules_alone_show_the_boxes() {
    let rows = [
        ".5 .. 2.", ".. .. .1", "3. .. ..", "4. .. ..", ".6 .1 5.", ".. .. .3",
    ];
    let parted = |between: &str| [rows[..3].join("\n"), rows[3..].join("\n")].join(between);
    for text in [
        parted("\n").replace(' ', "|"),
        parted("\n------\n").replace(' ', ""),
        parted("\n\n"),
    ] {
        assert_eq!(keys(&text), "boxes=3x2", "{text}");
    }
    assert_eq!(keys(&parted("\n")), "");
    let uneven = parted("\n").replace(' ', "|").replacen(".5|.", ".5.|", 1);
    assert!(unread(&uneven)[0].contains("walls"));
}

#[test]
fn tathams_ids_carry_their_rules() {
    let tall = sample(3, 2, USUAL);
    let cells = Vec::from_iter(tall.chars().map(String::from)).join("_");
    let id = format!("3x2x:{}", cells.replace('.', "a"));
    for text in [
        id.clone(),
        format!("https://example.org/solo.html#{}", id.replace(':', "%3A")),
    ] {
        assert_eq!(
            (read(&text), keys(&text)),
            (vec![tall.clone()], "boxes=3x2 rules=diagonal".into())
        );
    }
    // Each row is a region, and each cell but the first two a cage.
    let rows = format!("l{}", "_".repeat(12));
    assert_eq!(keys(&format!("4j:1o,{rows}")).len(), "regions=".len() + 16);
    let killer = format!("2x2k:p,a{},3o", "_".repeat(23));
    assert_eq!(keys(&killer), "cages=3:r1c1,r1c2");
}

#[test]
fn a_jigsaws_map_may_stand_above_its_givens_or_below() {
    let (map, givens) = ("AAAB\nCABB\nCCDB\nCDDD", rows(SMALL, ".", "").join("\n"));
    for text in [
        format!("{map}\n\nGivens:\n{givens}"),
        format!("{map}\n{SMALL}"),
        format!("{givens}\n\n{map}"),
    ] {
        assert_eq!(read(&text), [SMALL]);
        assert_eq!(keys(&text), "regions=AAABCABBCCDBCDDD");
    }
}

#[test]
fn names_may_be_in_any_case_or_an_alias() {
    let text = format!("puzzle,rules\n{A},\"Sudoku X, Hyper, Anti Knight\"");
    assert_eq!(keys(&text), "rules=diagonal,windoku,anti-knight");
    assert!("sudoku".parse::<pencilmark::Clue>().is_err());
    let chain = parse_chain("X-Wing, y-wing,Simple Colouring,NAKED_PAIR").unwrap();
    assert_eq!(
        chain.to_string(),
        "x-wing,xy-wing,simple-coloring,naked-pair"
    );
    assert!(parse_chain("Classic").is_ok());
}
