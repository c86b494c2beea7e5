//! No failure may destroy a file that exists, or results that are finished.

use std::ffi::OsStr;
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::Duration;

use tempfile::TempDir;

use crate::support::command::{Ran, command, run};

const PUZZLE: &str = "....34....32....";
const SOLUTION: &str = "1243342141322314\n";

fn file_with(text: &str) -> (TempDir, PathBuf) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("file.txt");
    fs::write(&path, text).unwrap();
    (folder, path)
}

fn solve(input: impl AsRef<OsStr>, output: &Path) -> Ran {
    run(&[
        "solve".as_ref(),
        input.as_ref(),
        "--output".as_ref(),
        output.as_os_str(),
    ])
}

#[test]
fn a_complete_run_replaces_the_output() {
    let (folder, path) = file_with("old");
    assert_eq!(solve(PUZZLE, &path).status, 0);
    assert_eq!(fs::read_to_string(path).unwrap(), SOLUTION);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn an_unreadable_input_leaves_the_output_alone() {
    let (folder, path) = file_with("old");
    assert_eq!(solve("missing.txt", &path).status, 2);
    assert_eq!(fs::read_to_string(path).unwrap(), "old");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn an_input_is_refused_as_the_output_under_any_name() {
    let (folder, path) = file_with(PUZZLE);
    let link = folder.path().join("link.txt");
    fs::hard_link(&path, &link).unwrap();
    assert_eq!(solve(&path, &path).status, 2);
    assert_eq!(solve(&path, &link).status, 2);

    let mut redirected = command();
    redirected
        .args(["solve", "--output"])
        .arg(&path)
        .stdin(fs::File::open(&path).unwrap());
    assert_eq!(redirected.output().unwrap().status.code(), Some(2));
    assert_eq!(fs::read_to_string(path).unwrap(), PUZZLE);
}

#[test]
fn results_are_not_appended_to_their_own_input() {
    let (_folder, path) = file_with(PUZZLE);
    let appended = fs::File::options().append(true).open(&path).unwrap();
    let ended = command().arg("solve").arg(&path).stdout(appended).output();
    assert_eq!(ended.unwrap().status.code(), Some(2));
    assert_eq!(fs::read_to_string(path).unwrap(), PUZZLE);
}

#[test]
fn a_kill_keeps_the_old_file_and_the_finished_results() {
    let (_folder, path) = file_with("old");
    let partial = path.with_added_extension("partial");
    let mut child = command()
        .args(["solve", "--output"])
        .arg(&path)
        .stdin(Stdio::piped())
        .spawn()
        .unwrap();
    let line = "7.8..6...1.6..59..3....862.4..792...............581..2.638....4..76..3.8...2..7.1";
    writeln!(child.stdin.as_ref().unwrap(), "{line}").unwrap();

    let is_written = (0..3000).any(|_| {
        std::thread::sleep(Duration::from_millis(10));
        fs::read_to_string(&partial).is_ok_and(|text| text.starts_with("758926143"))
    });
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(is_written);
    assert_eq!(fs::read_to_string(path).unwrap(), "old");
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let (_folder, path) = file_with(&format!("{PUZZLE} label\n").repeat(50_000));
    for arguments in [
        ["solve", path.to_str().unwrap()],
        ["generate", "--count=1000000"],
    ] {
        let mut command = command();
        let mut child = command
            .args(arguments)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        BufReader::new(child.stdout.take().unwrap())
            .read_line(&mut String::new())
            .unwrap();
        let ended = child.wait_with_output().unwrap();
        assert_eq!((ended.status.code(), ended.stderr), (Some(0), Vec::new()));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_reported() {
    let ran = solve(PUZZLE, Path::new("/dev/full"));
    assert_eq!(ran.status, 2);
    assert!(ran.stderr.contains("can't write to /dev/full"), "{ran}");
}

/// Runs a line of `sh`, in which `$0` is the command and `$1` is `path`.
#[cfg(unix)]
fn in_shell(script: &str, path: &Path) -> std::process::Output {
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_pencilmark")]);
    shell.arg(path).output().unwrap()
}

#[test]
#[cfg(unix)]
fn a_write_that_fails_leaves_the_old_file_or_none() {
    for (blocks, job) in [
        (1, r#""$0" generate --count 100 --output "$1""#),
        (0, r#""$0" generate --count 100 --output "$1""#),
        (1, r#""$0" generate --format svg --output "$1""#),
        (
            0,
            r#"printf 'load ....34....32....\nexport %s' "$1" | "$0" repl"#,
        ),
    ] {
        let script = format!("trap '' XFSZ; ulimit -f {blocks}; {job}");
        let (folder, old) = file_with("old");
        let new = folder.path().join("new.txt");
        assert!(!in_shell(&script, &old).status.success());
        assert!(!in_shell(&script, &new).status.success());
        assert_eq!(fs::read_to_string(old).unwrap(), "old");
        assert!(!new.exists(), "{job}");
    }
}

#[test]
#[cfg(unix)]
fn a_partial_file_is_as_private_as_its_target_and_follows_no_link() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let (folder, path) = file_with("old");
    let (partial, other) = (
        path.with_added_extension("partial"),
        folder.path().join("other"),
    );
    fs::set_permissions(&path, fs::Permissions::from_mode(0o600)).unwrap();
    fs::write(&other, "other").unwrap();
    for link in [
        |from: &Path, to: &Path| symlink(from, to),
        |from: &Path, to: &Path| fs::hard_link(from, to),
    ] {
        link(&other, &partial).unwrap();
        let ran = run(&["solve", PUZZLE, "missing.txt", "-o", path.to_str().unwrap()]);
        assert_eq!(ran.status, 2);
        assert_eq!(fs::read_to_string(&other).unwrap(), "other");
        assert_eq!(fs::read_to_string(&partial).unwrap(), SOLUTION);
        assert_eq!(
            partial.metadata().unwrap().permissions().mode() & 0o777,
            0o600
        );
        fs::remove_file(&partial).unwrap();
    }
}

#[test]
fn a_run_goes_on_from_what_a_failed_one_set_aside() {
    let (folder, input) = file_with(&format!("{PUZZLE}\n{PUZZLE}\n"));
    let output = folder.path().join("rated.csv");
    let [input, name] = [&input, &output].map(|path| path.to_str().unwrap());
    assert_eq!(run(&["rate", input, "missing.txt", "-o", name]).status, 2);
    assert!(!output.exists());
    assert_eq!(
        run(&["rate", input, PUZZLE, "-o", name, "--resume"]).status,
        0
    );
    assert_eq!(fs::read_to_string(&output).unwrap().lines().count(), 4);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
}
