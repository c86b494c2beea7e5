//! What becomes of `--output` when a run makes nothing, is killed, or meets another.

use std::fs;
use std::path::Path;
use std::process::{Child, Stdio};
use std::time::Duration;

use tempfile::TempDir;

use crate::support::command::{Ran, command, run};

const PUZZLE: &str = "....34....32....";
const CLASHING: &str = "....33....32....";

fn run_into(path: &Path, arguments: &str) -> Ran {
    let output = ["--output", path.to_str().unwrap()];
    run(&Vec::from_iter(arguments.split(' ').chain(output)))
}

/// A run that is killed when the test ends, however it ends.
struct Running(Child);

impl Running {
    fn into(path: &Path, arguments: &str) -> Self {
        let mut command = command();
        command.args(arguments.split(' ')).arg("--output").arg(path);
        Self(command.stderr(Stdio::piped()).spawn().unwrap())
    }
}

#[cfg(unix)]
impl Running {
    /// Sends SIGTERM, and gives the exit status and the messages.
    fn terminate(&mut self) -> (Option<i32>, String) {
        let kill = format!("kill -TERM {}", self.0.id());
        let killed = std::process::Command::new("sh")
            .args(["-c", &kill])
            .status();
        assert!(killed.unwrap().success());
        let messages = std::io::read_to_string(self.0.stderr.take().unwrap());
        (self.0.wait().unwrap().code(), messages.unwrap())
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

fn wait_for_lines(path: &Path) {
    let has_lines = (0..6000).any(|_| {
        std::thread::sleep(Duration::from_millis(10));
        fs::read_to_string(path).is_ok_and(|text| text.lines().count() > 2)
    });
    assert!(has_lines, "{}", path.display());
}

fn files_in(folder: &TempDir) -> usize {
    fs::read_dir(folder.path()).unwrap().count()
}

#[test]
fn a_run_that_made_nothing_leaves_the_file_alone() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("old.txt");
    fs::write(&path, "old").unwrap();
    let on_clash = ["solve", "count", "rate", "hint", "explain", "convert"];
    let on_clash = on_clash.map(|command| format!("{command} {CLASHING}"));
    let others = ["generate --se 11.9 --timeout 0.1", "check 1234.1234"].map(String::from);
    for arguments in on_clash.iter().chain(&others) {
        assert_eq!(run_into(&path, arguments).status, 1, "{arguments}");
        assert_eq!(fs::read_to_string(&path).unwrap(), "old", "{arguments}");
        assert_eq!(files_in(&folder), 1, "{arguments}");
    }
}

#[test]
fn a_run_that_made_nothing_leaves_no_new_document() {
    let folder = TempDir::new().unwrap();
    let hopeless = "generate --se 11.9 --timeout 0.1";
    for (name, arguments) in [
        ("x.txt", hopeless),
        ("x.json", hopeless),
        ("x.pdf", hopeless),
        ("x.svg", &format!("hint {CLASHING}")),
        ("x.html", &format!("explain {CLASHING}")),
        ("x.json", &format!("convert {CLASHING}")),
    ] {
        assert_eq!(run_into(&folder.path().join(name), arguments).status, 1);
        assert_eq!(files_in(&folder), 0, "{arguments} into {name}");
    }
}

#[test]
fn a_report_on_a_broken_puzzle_is_a_result() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("old.txt");
    fs::write(&path, "old").unwrap();
    assert_eq!(run_into(&path, &format!("check {CLASHING}")).status, 1);
    assert!(fs::read_to_string(path).unwrap().contains("repair:"));
}

#[test]
fn a_second_run_on_the_same_output_is_refused() {
    for (old, written) in [(None, "x.txt"), (Some("old"), "x.txt.partial")] {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("x.txt");
        old.inspect(|old| fs::write(&path, old).unwrap());
        let _first = Running::into(&path, "generate --count 100000000 --threads 1");
        wait_for_lines(&folder.path().join(written));
        for arguments in ["generate", &format!("rate --resume {PUZZLE}")] {
            let second = run_into(&path, arguments);
            assert_eq!(second.status, 2);
            assert!(second.stderr.contains("another run is writing"), "{second}");
        }
    }
}

#[test]
fn a_killed_book_or_collection_leaves_its_puzzles_on_disk() {
    for name in ["k.json", "k.pdf"] {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join(name);
        let journal = path.with_added_extension("partial.jsonl");
        let running = Running::into(&path, "generate --count 100000000 --threads 1");
        wait_for_lines(&journal);
        drop(running);

        let next = run_into(&path, "generate");
        assert!(next.stderr.contains("run that was killed"), "{next}");
        let solved = run(&["solve", journal.to_str().unwrap()]);
        assert!(solved.status == 0 && solved.stdout.lines().count() > 2);
    }
}

#[test]
#[cfg(unix)]
fn termination_writes_what_was_found() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("k.json");
    let mut running = Running::into(&path, "generate --count 100000000 --threads 1");
    wait_for_lines(&path.with_added_extension("partial.jsonl"));
    assert_eq!(running.terminate().0, Some(1));
    assert_eq!(run(&["solve", path.to_str().unwrap()]).status, 0);
    assert_eq!(files_in(&folder), 1);
}

#[test]
#[cfg(unix)]
fn termination_leaves_an_old_file_alone_and_says_where_the_puzzles_are() {
    for (name, aside) in [
        ("k.txt", "partial"),
        ("k.json", "partial.jsonl"),
        ("k.pdf", "partial.jsonl"),
    ] {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join(name);
        assert_eq!(run_into(&path, "generate").status, 0);
        let (old, aside) = (fs::read(&path).unwrap(), path.with_added_extension(aside));
        let mut running = Running::into(&path, "generate --count 100000000 --threads 1");
        wait_for_lines(&aside);
        let ((status, messages), aside) = (running.terminate(), aside.to_str().unwrap());
        assert!(status == Some(1) && messages.contains(aside), "{messages}");
        assert_eq!(fs::read(&path).unwrap(), old);
        assert_eq!(run(&["solve", aside]).status, 0);
    }
}

#[test]
#[cfg(unix)]
fn termination_ends_a_run_whose_reader_has_stalled() {
    use std::io::{Read, Write};

    let (mut reader, mut writer) = std::io::pipe().unwrap();
    let mut command = command();
    command.args(["generate", "--count", "100000000", "--threads", "1"]);
    command.stdout(writer.try_clone().unwrap());
    let mut running = Running(command.stderr(Stdio::piped()).spawn().unwrap());
    reader.read_exact(&mut [0]).unwrap();
    // This fills the pipe, and ends when the reader is dropped.
    std::thread::spawn(move || writer.write_all(&vec![b'\n'; 1 << 22]));
    std::thread::sleep(Duration::from_millis(500));
    assert_eq!(running.terminate().0, Some(1));
}

#[test]
fn an_extension_picks_the_format() {
    let folder = TempDir::new().unwrap();
    for (command, extension, format) in [
        ("solve", "csv", "csv"),
        ("solve", "JSON", "json"),
        ("count", "jsonl", "json"),
        ("check", "json", "json"),
        ("rate", "csv", "csv"),
        ("explain", "htm", "html"),
        ("hint", "svg", "svg"),
        ("convert", "sdk", "sdk"),
        ("convert", "json", "collection"),
        ("generate --seed 1", "sdk", "sdk"),
        ("generate --seed 1", "txt", "line"),
    ] {
        let path = folder.path().join(command).with_extension(extension);
        let mut arguments = command.to_owned();
        if !command.starts_with("generate") {
            arguments += &format!(" {PUZZLE}");
        }
        assert_eq!(run_into(&path, &arguments).stderr, "");
        let named = run(&Vec::from_iter(
            arguments.split(' ').chain(["--format", format]),
        ));
        assert_eq!(fs::read_to_string(path).unwrap(), named.stdout, "{command}");
    }
}

#[test]
fn an_extension_that_a_command_cannot_write_is_refused() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("x.html");
    let ran = run_into(&path, &format!("solve {PUZZLE}"));
    assert!(ran.stderr.contains("solve can't write .html"), "{ran}");
    assert_eq!((ran.status, files_in(&folder)), (2, 0));
    for chosen in ["solve --format line", "rate --template %g"] {
        assert_eq!(run_into(&path, &format!("{chosen} {PUZZLE}")).stderr, "");
    }
}
