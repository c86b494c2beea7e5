use pencilmark_core::{Digit, Symbols};

use super::*;

fn read(line: &str) -> Result<Command, Misuse> {
    parse(line, &Symbols::default())
}

#[test]
fn a_move_has_several_spellings() {
    for [usual, other] in [
        ["r4c5=7", " R4C5 = 7 "],
        ["r4c5=7", "r4c5 7"],
        ["r4c5=7", "4 5 7"],
        ["r4c5=7", "move r4c5 7"],
        ["r4c5=C", "r4c5=12"],
        ["r4c5-78", "r4c5<>7,8"],
        ["r4c5+12", "note r4c5 1 2"],
        ["erase r4c5 r1c1", "r4c5=0 r1c1=."],
    ] {
        assert!(matches!(read(usual), Ok(Command::Play(_))), "{usual}");
        assert_eq!(read(other), read(usual));
    }
}

#[test]
fn zero_is_a_digit_where_the_symbols_say_so() {
    let (cell, digit) = (Cell::new(0, 0), Digit::from_index(0));
    let read = parse("r1c1=0", &"0123456789ABCDEF".parse().unwrap());
    assert_eq!(read, Ok(Command::Play(vec![Action::Enter { cell, digit }])));
}

#[test]
fn paths_and_links_arrive_as_they_were_typed() {
    for typed in [
        r"C:\Ann's puzzles\#1.sdk",
        "https://example.org/#a'b",
        "-",
        "--x 2",
    ] {
        let input = typed.to_owned();
        assert_eq!(read(&format!("LOAD {typed}")), Ok(Command::Load { input }));
    }
    for (typed, file) in [(r"#1\Ann's.svg", r"#1\Ann's.svg"), (r#""-a b""#, "-a b")] {
        let words = vec!["svg".to_owned(), file.to_owned()];
        assert_eq!(
            read(&format!("export svg {typed}")),
            Ok(Command::Export { words })
        );
    }
}

#[test]
fn a_command_has_several_spellings() {
    for [usual, other] in [
        ["strategies move x-wing 4", "move x-wing to 4"],
        ["strategies reorder x-wing", "strategies order x-wing"],
        ["strategies enable x-wing", "enable x-wing"],
        ["run until x-wing", "run x-wing"],
        ["apply 2", "2"],
        ["apply 2", "steps 2"],
        ["help x-wing", "explain x-wing"],
        ["show notes", "notes"],
        ["practice x-wing seed 7", "practise X Wing seed 7"],
        ["new hard killer seed 7", "new seed 7 Killer hard"],
        ["rules diagonal anti-king", "rules diagonal, anti-king"],
        ["save a b.json", "save \"a b.json\""],
    ] {
        assert!(read(usual).is_ok(), "{usual}");
        assert_eq!(read(other), read(usual));
    }
}

#[test]
fn a_misuse_says_what_to_type() {
    for (line, advice) in [
        ("step -1", "`step 5`"),
        ("undo 0", "`undo 3`"),
        ("run until", "`run until x-wing`"),
        ("new seed", "`new hard seed 7`"),
        ("notes atuo", "`auto`"),
        ("strategies enabel x-wing", "`enable`"),
        ("enable", "`help enable`"),
        ("export a b c d", "`help export`"),
        ("hint --help", "`help hint`"),
    ] {
        let misuse = read(line).unwrap_err().to_string();
        assert!(
            misuse.ends_with(advice) || misuse.ends_with(&format!("{advice}?")),
            "{misuse}"
        );
    }
}

#[test]
fn a_bad_move_spoils_the_whole_line() {
    for line in [
        "r4c5",
        "r0c1=1",
        "r4c5=77",
        "r4c5-",
        "r1c1=1 r99c1=2",
        "r1c1=é",
        "r1",
    ] {
        assert!(read(line).is_err(), "{line}");
    }
}
