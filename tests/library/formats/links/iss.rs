use super::*;

#[test]
fn a_puzzle_may_take_many_lines_or_be_in_a_link() {
    let text = sample("mixed.iss");
    let line: String = text.lines().skip(1).collect();
    for text in [
        format!(
            "https://sigh.github.io/Interactive-Sudoku-Solver/?q={}",
            line.replace('~', "%7E")
        ),
        format!("Mixed\t{line}\t1"),
        format!("name\tpuzzle\trules\nMixed\t{line}\tDiagonal"),
        json!({"puzzle": text}).to_string(),
        text.replace('\n', "\r\n"),
        line.replace('.', " ."),
    ] {
        assert_eq!(formats::parse(&text).expect(&text).puzzle(), &mixed());
    }
}

#[test]
fn in_json_the_other_keys_still_count() {
    let entry = open(json!({"puzzle": ".X~R1C1~R1C2", "rules": ["anti-king"], "label": "Ten"}));
    assert_eq!(
        (entry.label(), rules(&entry).as_str()),
        (Some("Ten"), "anti-king x:r1c1,r1c2")
    );
}

#[test]
fn a_list_has_a_puzzle_on_each_line() {
    let classic = formats::write(
        &open(A).position(),
        formats::Format::Iss,
        &Default::default(),
    );
    assert_eq!(read(".Shape~4x4\n.Shape~6x6").len(), 2);
    let classic = classic.trim_start_matches(".Shape~9x9");
    assert_eq!(
        read(format!("{classic}\n.NFA~abc~R1C1\n{classic}\n{classic}")),
        [
            A,
            "2: ISS's .NFA~abc~R1C1 can't be read: it is damaged, or too large",
            A,
            A
        ]
    );
}

#[test]
fn rules_get_the_names_that_players_know() {
    for (text, expected) in [
        (
            ".Diagonal~-1.Windoku.Diagonal~1.NoBoxes",
            "diagonal windoku latin",
        ),
        (
            ".Whisper~R1C1~r1c2.Whisper~4~R2C1~R2C2",
            "whisper:r1c1,r1c2 dutch-whisper:r2c1,r2c2",
        ),
        (
            ".Cage~9~R1C1~R1C2~R1C1",
            "sum=9:r1c1,r1c2,r1c1 cage:r1c1,r1c2",
        ),
        (
            ".GreaterThan~R1C2~R1C1~R2C2",
            "greater-than:r1c2,r1c1 greater-than:r1c2,r2c2",
        ),
        (
            ".PillArrow~2~R1C2~R1C1~R2C1~R3C1",
            "pill-arrow:r1c1,r1c2,r2c1,r3c1",
        ),
        (
            ".SameValues~2~R1C1~R5C5.~R1C1_2_4_6_8",
            "clone:r1c1,r5c5 even:r1c1",
        ),
        (
            ".Shape~4x4.XSum~C2~~6.LittleKiller~3~R2C4",
            "x-sum=6:r4c2,r3c2,r2c2,r1c2 little-killer=3:r2c4,r1c3",
        ),
        (
            ".PairX~8H_xf8H_xf8H_B~_a~R1C1~R1C2~R1C3~~R2C1~R2C2",
            "nabner:r1c1,r1c2,r1c3 nabner:r2c1,r2c2",
        ),
        (".BinaryX~8H-xf8H-xf8H-B~~R1C1~R1C2", "nabner:r1c1,r1c2"),
        (
            ".Shape~4x4.Pair~vzI~_~R1C1~R2C2~R3C3",
            "slow-thermo:r1c1,r2c2,r3c3",
        ),
        (".Shape~4x4.Pair~IAB~_~R1C1~R1C2", "white-dot=3:r1c1,r1c2"),
        (
            ".Shape~4x4.Pair~IAB~_~R1C1~R1C2.StrictKropki",
            "whisper=3:r1c1,r1c2 negative-kropki",
        ),
        (
            ".Shape~4x4.Pair~G~_~R1C1~R1C2",
            "pair-table=6,0,0,0:r1c1,r1c2",
        ),
        (".Shape~16x16.Renban~RaCg~RbCg", "renban:r10c16,r11c16"),
    ] {
        assert_eq!(rules(&open(text)), expected, "{text}");
    }
}

/// The counts are those of ISS itself.
#[test]
fn text_means_what_it_does_in_iss() {
    for (rules, count) in [
        (".Quad~R1C2~1.Quad~R1C2~2", 216),
        (".Sandwich~2~R1.Sandwich~3~R1", 48),
        (".LittleKiller~3~R3C1.LittleKiller~4~R3C1", 48),
        (".RegionSumLine~R2C2~R2C3~R3C3~R3C2~R2C2", 0),
        (".RegionSumLine~R1C1~R1C2~R2C2~R1C1", 288),
    ] {
        for start in [".Shape~4x4", "..Shape~4x4"] {
            let entry = open(format!("{start}{rules}"));
            let found = pencilmark::Engine::new().count(entry.puzzle(), 1000);
            assert_eq!(found.unwrap(), count, "{rules}");
        }
    }
}

#[test]
fn a_jigsaw_replaces_the_boxes_only_when_told_to() {
    let text = ".Shape~4x4.Jigsaw~0001011122232333";
    assert_eq!(open(text).puzzle().rules().houses().count(), 16);
    let alone = open(format!("{text}.NoBoxes"));
    assert_eq!(
        alone.puzzle().rules().board().jigsaw(),
        Some("AAABABBBCCCDCDDD")
    );
}

#[test]
fn a_malformed_rule_is_named() {
    for (text, cause) in [
        (".Thermo~R1C1~RaC1", "\"RaC1\" is not a cell of a 9x9 grid"),
        (".Cage~x~R1C1", "\"x\" is not a whole number"),
        (".~R1C1_10", "10 is not a digit of a 9x9 grid"),
        (".WhiteDot~R1C1~R5C5", "no two of its cells share an edge"),
        (".Sandwich~3", "the wrong number of arguments"),
        (".Dragon", "the rule \"Dragon\" is not supported"),
    ] {
        let refusal = refusal(text);
        assert!(
            refusal.contains(text) && refusal.contains(cause),
            "{refusal}"
        );
    }
}
