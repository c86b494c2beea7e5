//! Files of other programs: each is read, or gets one refusal that names it.

use super::*;

#[test]
fn puzz_link_and_a_saved_solo_are_read() {
    let file = format!(
        "pzprv3/sudoku/4/{}/.[1,2,,] 1 . ./. . . ./. . . ./. . . ./",
        rows(SMALL, ".", " ").join("/")
    );
    let texts = [
        "https://puzz.link/p?sudoku/4/4/i34l41i".into(),
        "See http://pzv.jp/p.html?sudoku/4/4/i34l41i.".into(),
        file.replace('/', "\n"),
        file.clone(),
        "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nGAME    :4:Solo\n\
         PARAMS  :5:2x2db\nDESC    :9:c3_4f4_1c\nNSTATES :1:1"
            .into(),
    ];
    all_read_as(&[SMALL], &texts);
    let entry = pencilmark::formats::parse(&file).unwrap();
    assert_eq!(
        entry.position().to_line(entry.symbols()),
        ".1.34......41..."
    );
}

#[test]
fn a_large_grid_may_leave_its_blanks_as_two_spaces() {
    let puzzle = sample(3, 4, USUAL);
    let cell = |c: char| {
        c.to_digit(36)
            .map_or("   ".into(), |value| format!(" {value:02}"))
    };
    let frame = format!("+{}\n", "-------------+".repeat(3));
    let mut text = format!("-----\nLarge\n-----\n{frame}");
    for (at, stack) in Vec::from_iter(puzzle.chars().map(cell))
        .chunks(4)
        .enumerate()
    {
        text += &format!("|{} ", stack.concat());
        text += if at % 3 == 2 { "|\n" } else { "" };
        text += if at % 9 == 8 { &frame } else { "" };
    }
    all_read_as(&[&puzzle], &[text]);
}

#[test]
fn a_map_may_stand_beside_its_givens() {
    let text = "...3 aabb\n4... ccdd\n...4 eeff\n1... gghh\na=3 b=7 c=7 d=3 e=5 f=5 g=5 h=5";
    assert_eq!(read(text), [SMALL]);
    assert!(keys(text).contains("3:r1c1,r1c2 7:r1c3,r1c4"));
}

#[test]
fn a_samurai_is_read_however_its_corners_are_filled() {
    let samurai = |outside: &str| {
        let row = |row| match row {
            ..6 | 15.. => format!("{0}{1}{0}", &A[..9], outside.repeat(3)),
            9..12 => format!("{0}{1}{0}", outside.repeat(6), &A[..9]),
            _ => A[..21].to_owned(),
        };
        let text = Vec::from_iter((0..21).map(row)).join("\n");
        pencilmark::formats::parse(&text).unwrap().to_line()
    };
    let cells = [A[..9].repeat(12), A[..21].repeat(3)].concat();
    let line = format!("{cells}{}", A[..9].repeat(3));
    assert!(samurai("-").starts_with(&line) && samurai("-").ends_with(" rules=samurai"));
    assert_eq!([samurai(" "), samurai("")], [samurai("-"), samurai("-")]);
}

#[test]
fn tathams_latin_games_are_read_with_their_clues() {
    let ids = [
        "3:a__c_b_,a7s1m12",
        "4:2///1/////3///////,a3n",
        "3:0R,0,0D,0,2,0,0U,0,0,",
        "3a:0R,0L,0,0,2,0,0,0,0,",
    ];
    let line = |id| pencilmark::formats::parse(id).expect(id).to_line();
    insta::assert_snapshot!(ids.map(line).join("\n"));
}

#[test]
fn a_jigsaw_line_has_its_regions_after_its_cells() {
    let letters = "aaabbbaabbbcdaccccddeeecddefffdeefff";
    let cells = format!("12{}", ".".repeat(34));
    let entry = pencilmark::formats::parse(&format!("{cells}{letters}")).unwrap();
    assert_eq!(entry.to_line(), format!("{cells} regions={letters}"));
}

#[test]
fn what_is_not_read_is_named() {
    let walls = " --- --- --- ---\n| 1         |   |\n     --- ---\n|   |   |     2 |\n ---     ---\n\
                 |       |       |\n --- ---     ---\n|               |\n --- --- --- ---";
    let noise = "f2eamlia5v54o2ee".repeat(5);
    for (text, cause) in [
        (walls.into(), "regions that are drawn"),
        (format!("4:0L,{}", "0,".repeat(15)), "points off the grid"),
        ("4:_a_7a5ba,a5a6".into(), "a clue for each block"),
        ("4:_99999999,a5".into(), "walls do not fit"),
        (format!("SCv7_32_{noise}"), "sudoku.coach"),
        (
            format!("https://a.github.io/penpa-edit/#m=solve&p={noise}"),
            "Penpa",
        ),
        (format!("SumoCueV1{}", "=0J0".repeat(81)), "SumoCue"),
        (
            "https://puzz.link/p?nurikabe/4/4/i34l41i".into(),
            "puzz.link",
        ),
        (
            r#"[{"sum": 3, "cells": [[0, 0], [0, 1]]}]"#.into(),
            "has cages",
        ),
    ] {
        let records = read(&text);
        assert!(
            records.len() == 1 && records[0].contains(cause),
            "{text}\n{records:?}"
        );
    }
}
