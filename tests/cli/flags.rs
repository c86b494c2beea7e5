//! A flag is honoured or refused.

use crate::support::command::{run, run_with_input};

const PUZZLE: &str = "....34....32....";

#[test]
fn a_flag_that_would_do_nothing_is_refused_by_name() {
    for (command, flag) in [
        ("count", "--strategies human"),
        ("candidates", "--no-uniqueness"),
        ("solve", "--no-uniqueness"),
        ("solve --all", "--strategies human"),
        ("solve --first", "--strategies human"),
        ("solve", "--force"),
        ("convert", "--strategies human"),
        ("convert", "--title Monday"),
        ("convert --format iss", "--author Ann"),
        ("convert --format svg", "--title Monday"),
        ("convert --format svg", "--paper a4"),
        ("convert --format svg", "--drop-rules"),
        ("convert --format pdf", "--width 900"),
        ("convert --format pdf --front-matter no", "--subtitle Easy"),
        ("convert --format json", "--font any.ttf"),
        ("generate", "--colour"),
        ("generate", "--language de"),
        ("generate", "--bookmarks"),
        ("hint", "--language de"),
        ("generate", "--per-page 2"),
        ("generate", "--no-caption"),
        ("explain --format json", "--unfold"),
        ("rate --template %r", "--required"),
        ("rate --scale se", "--strategies classic"),
        ("verify", "--symbols WXYZ"),
    ] {
        let arguments = Vec::from_iter(command.split(' ').chain(flag.split(' ')));
        let ran = run_with_input(&arguments, PUZZLE);
        assert_eq!((ran.status, &ran.stdout[..]), (2, ""), "{command} {flag}");
        assert!(
            ran.stderr.contains(flag.split(' ').next().unwrap()),
            "{ran}"
        );
    }
}

#[test]
fn a_link_takes_a_title_and_an_author() {
    for format in ["sudokupad", "fpuzzles"] {
        let credits = ["--title", "Monday", "--author", "Ann"];
        let link = run(&[&["convert", PUZZLE, "--format", format], &credits[..]].concat()).stdout;
        let escaped = link[link.find("N4Ig").unwrap()..].trim();
        let payload = escaped
            .replace("%2B", "+")
            .replace("%2F", "/")
            .replace("%3D", "=");
        let json = String::from_utf16(&lz_str::decompress_from_base64(&payload).unwrap()).unwrap();
        assert!(
            json.contains(r#""title":"Monday","author":"Ann""#),
            "{json}"
        );
    }
}
