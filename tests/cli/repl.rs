//! The shell, driven by scripts.

use std::fs;
use std::io::{Read, Write};
use std::process::Stdio;

use tempfile::TempDir;

use crate::support::command::command;
use crate::support::fixture;

pub(crate) const SMALL: &str = "....34....32....";
const SMALL_SOLUTION: &str = "1243342141322314";
pub(crate) const HARD: &str =
    ".78..219.1..4...8.96....2.......37......2..4.32.8..96.....64......9.83.....37....";

/// An empty folder, which is the scripts' working and data folder.
pub(crate) struct Desk(TempDir);

impl Desk {
    pub(crate) fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub(crate) fn write(&self, name: &str, text: &str) {
        fs::write(self.0.path().join(name), text).unwrap();
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    /// The commands, their answers and their errors in order, then the exit status.
    pub(crate) fn run(&self, script: &[&str]) -> String {
        let (mut screen, writer) = std::io::pipe().unwrap();
        let mut shell = command()
            .args(["repl", "--echo"])
            .current_dir(self.0.path())
            .env("PENCILMARK_HOME", self.0.path())
            .stdin(Stdio::piped())
            .stdout(writer.try_clone().unwrap())
            .stderr(writer)
            .spawn()
            .unwrap();
        let keys = shell.stdin.take();
        keys.unwrap()
            .write_all(script.join("\n").as_bytes())
            .unwrap();
        let mut transcript = String::new();
        screen.read_to_string(&mut transcript).unwrap();
        format!(
            "{transcript}--- exit {}",
            shell.wait().unwrap().code().unwrap()
        )
    }

    /// What the script's last command printed.
    pub(crate) fn last_answer(&self, script: &[&str]) -> String {
        let transcript = self.run(script);
        let (_, answer) = transcript.rsplit_once("\n> ").unwrap();
        let lines: Vec<&str> = answer.lines().collect();
        lines[1..lines.len() - 1].join("\n")
    }
}

fn transcript(script: &[&str]) -> String {
    Desk::new().run(script)
}

#[test]
fn a_whole_game() {
    insta::assert_snapshot!(transcript(&[
        SMALL,
        "r2c1=1",
        "r1c1=3",
        "r1c1=2",
        "check",
        "hint",
        "erase r1c1",
        "check",
        "hint",
        "hint",
        "hint",
        "r2c4=1 r2c3=2",
        "pause",
        "status",
        "resume",
        "r1c1=1 r1c2=2 r1c3=4 r1c4=3 r3c1=4 r3c2=1 r4c1=2 r4c2=3 r4c3=1 r4c4=4",
        "check",
        "quit",
        "this is never read",
    ]));
}

#[test]
fn notes_and_history() {
    insta::assert_snapshot!(transcript(&[
        SMALL,
        "r1c1+12",
        "note r1c2 2",
        "r1c1-1",
        "check",
        "undo",
        "notes auto",
        "show digits",
        "notes",
        "undo all",
        "undo",
        "redo 2",
        "restart",
        "solution",
        "status",
    ]));
}

#[test]
fn the_workbench() {
    insta::assert_snapshot!(transcript(&[
        &format!("load {HARD}"),
        "show marks",
        "step",
        "run until pointing",
        "steps",
        "apply 3",
        "apply 1",
        "why r6c3",
        "why r2c3",
        "why r1c2",
        "steps naked-single",
        "1",
        "run",
    ]));
}

#[test]
fn questions_about_a_puzzle() {
    insta::assert_snapshot!(transcript(&[
        HARD,
        "rate",
        "count",
        "solve",
        "rules",
        "load ....34..........",
        "count",
        "count 3",
        "solve",
        "solution",
        "rules diagonal",
        "rules",
    ]));
}

#[test]
fn the_chain_and_its_benchmark() {
    let desk = Desk::new();
    fs::copy(
        fixture("bench/corpus.txt"),
        desk.0.path().join("corpus.txt"),
    )
    .unwrap();
    insta::assert_snapshot!(desk.run(&[
        "strategies",
        "strategies use classic",
        "strategies enable x-wing pointing",
        "strategies disable backtracking, hidden-single",
        "strategies move x-wing 1",
        "strategies reorder pointing naked-single",
        HARD,
        "run",
        "run until swordfish",
        "bench",
        "bench corpus.txt classic human",
    ]));
}

#[test]
fn new_games() {
    insta::assert_snapshot!(transcript(&[
        "new seed 1",
        "new hard seed 1",
        "new easy 6x6 diagonal seed 1",
        "new extreme 4x4 seed 1",
        "games",
        "discard 1",
    ]));
}

#[test]
fn help_and_mistyped_commands() {
    insta::assert_snapshot!(transcript(&[
        "help",
        "help undo",
        "help x-wing",
        "help udno",
        "hnit",
        "hint",
        "hard",
        "new hrad",
        "load missing.txt",
        SMALL,
        "r5c5=1",
        "r1c1=9",
        "r1c1",
        "why r9c9",
        "show mraks",
        "run until x-wnig",
        "strategies disable human",
        "export svgg",
        "save",
        "check everything",
    ]));
}

#[test]
fn files_are_loaded_saved_and_exported() {
    let desk = Desk::new();
    desk.write(
        "two puzzles.txt",
        &format!("{HARD} Monday\n{SMALL} Tuesday\n"),
    );
    insta::assert_snapshot!(desk.run(&[
        "load two puzzles.txt",
        "load two puzzles.txt 2",
        "load two puzzles.txt 3",
        "r2c4=1",
        "export",
        "export marks",
        "export json",
        "export picture.svg",
        "export html page",
        "export picture.svg",
        "save game.json",
        "save",
        "load game.json",
    ]));
    assert!(desk.read("picture.svg").contains("<svg"));
    assert!(desk.read("page").contains("<html"));
}

#[test]
fn a_saved_game_keeps_its_rules_notes_counts_and_history() {
    let desk = Desk::new();
    let moves = [SMALL, "rules latin", "r1c1=3", "r1c2+12", "r4c4=4", "undo"];
    desk.run(&[&moves[..], &["save game.json"]].concat());
    for later in ["show", "status", "rules", "undo all", "redo"] {
        let unbroken = desk.last_answer(&[&moves[..], &[later]].concat());
        assert_eq!(desk.last_answer(&["load game.json", later]), unbroken);
    }
}

#[test]
fn a_saved_game_keeps_its_history_however_it_was_passed_on() {
    let desk = Desk::new();
    desk.run(&[SMALL, "r1c1=3", "r4c4=4", "undo", "save game.json"]);
    let game = desk.read("game.json");
    desk.write("fenced.md", &format!("```json\n{game}\n```\n"));
    desk.write("titled.txt", &format!("Monday, day 12\n\n{game}"));
    let redone = desk.last_answer(&["load game.json", "redo"]);
    for opening in ["load fenced.md", "load titled.txt", game.trim()] {
        assert_eq!(desk.last_answer(&[opening, "redo"]), redone, "{opening}");
    }
}

#[test]
fn a_damaged_newer_or_foreign_file_is_left_untouched() {
    let (desk, sample) = (
        Desk::new(),
        fs::read_to_string(fixture("game/v1.json")).unwrap(),
    );
    let files = [
        ("cut.json", sample[..200].to_owned()),
        (
            "newer.json",
            sample.replace("\"version\": 1", "\"version\": 4"),
        ),
        ("puzzle.txt", SMALL.to_owned()),
    ];
    for (name, text) in &files {
        desk.write(name, text);
    }
    insta::assert_snapshot!(desk.run(&[
        "load puzzle.txt",
        "load cut.json",
        "load newer.json",
        "save cut.json",
        "save newer.json",
        "save puzzle.txt",
    ]));
    for (name, text) in files {
        assert_eq!(desk.read(name), text);
    }
}

#[test]
fn a_grid_of_several_lines_loads_with_or_without_the_word() {
    let desk = Desk::new();
    for format in ["grid", "sdk", "ss", "list"] {
        let grid = desk.last_answer(&[HARD, &format!("export {format}")]);
        for lead in ["", "load\n"] {
            let pasted = format!("{lead}{grid}");
            assert_eq!(
                desk.last_answer(&[SMALL, &pasted, "export"]),
                HARD,
                "{pasted}"
            );
        }
    }
}

#[test]
fn a_grid_of_pencil_marks_loads_from_a_forum_post() {
    let desk = Desk::new();
    let marks = desk.last_answer(&[HARD, "export marks"]);
    for lead in ["", "load\n"] {
        let pasted = format!("{lead}{marks}");
        assert_eq!(desk.last_answer(&[SMALL, &pasted, "export marks"]), marks);
    }
}

#[test]
fn a_number_within_a_grid_is_not_a_command() {
    let list = "[[0,0,0,\n0\n],[3,4,0,\n0\n],[0,0,3,\n2\n],[0,0,0,0]]";
    assert_eq!(Desk::new().last_answer(&["load", list, "export"]), SMALL);
}

#[test]
fn a_grid_that_is_cut_short_does_not_swallow_the_next_command() {
    let answer = Desk::new().run(&[SMALL, "load", ".78..219.", "1..4...8.", "solve"]);
    assert!(
        answer.contains(SMALL_SOLUTION) && answer.ends_with("exit 1"),
        "{answer}"
    );
}

#[test]
fn a_script_keeps_nothing_and_needs_no_command_name() {
    let desk = Desk::new();
    desk.run(&["new seed 1", "step", "notes auto"]);
    assert_eq!(fs::read_dir(desk.0.path()).unwrap().count(), 0);

    let ran = crate::support::command::run_with_input(&[""; 0], format!("{SMALL}\r\nsolve\r\n"));
    assert_eq!(
        (ran.status, ran.stdout.lines().last()),
        (0, Some(SMALL_SOLUTION))
    );
}

#[test]
fn the_shell_plays_in_fog_and_with_an_unread_rule() {
    let desk = Desk::new();
    for name in ["fog.json", "drawn.json"] {
        desk.write(
            name,
            &fs::read_to_string(fixture("web").join(name)).unwrap(),
        );
    }
    let fog = [
        "load fog.json",
        "notes auto",
        "r4c2=2",
        "r4c2=3",
        "why r3c4",
        "step",
    ];
    let drawn = ["load drawn.json", "r1c1=2", "hint", "check", "solution"];
    insta::assert_snapshot!(desk.run(&[&fog[..], &drawn].concat()));
}

#[test]
fn a_setter_starts_from_an_empty_board_and_takes_changes_back() {
    insta::assert_snapshot!(Desk::new().run(&[
        "blank 2x4 digits=0,3",
        "add thermo:r1c1-r1c4",
        "add rule(name: pair; holds: a + b == 5):r2c1,r2c2",
        "check",
        "undo 2",
        "redo",
        "rules",
        "add rule(a + == 5):r2c1,r2c2",
    ]));
}
