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
fn what_is_not_read_is_named() {
    let samurai = |outside: &str| {
        let row = |row| match row {
            ..6 | 15.. => format!("{0}{1}{0}", &A[..9], outside.repeat(3)),
            9..12 => format!("{0}{1}{0}", outside.repeat(6), &A[..9]),
            _ => A[..21].to_owned(),
        };
        Vec::from_iter((0..21).map(row)).join("\n")
    };
    let walls = " --- --- --- ---\n| 1         |   |\n     --- ---\n|   |   |     2 |\n ---     ---\n\
                 |       |       |\n --- ---     ---\n|               |\n --- --- --- ---";
    let noise = "f2eamlia5v54o2ee".repeat(5);
    for (text, cause) in [
        (samurai("-"), "samurai"),
        (samurai(" "), "samurai"),
        (samurai(""), "samurai"),
        (walls.into(), "regions that are drawn"),
        ("4:1//2//3//////2//1///,a3n".into(), "Towers"),
        (format!("4:0R,0L,{}", "0,".repeat(14)), "Unequal"),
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
