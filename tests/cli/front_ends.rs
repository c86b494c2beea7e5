//! The command, the shell and the API give the same puzzles the same answers.

use std::fs;

use pencilmark::Budget;
use pencilmark::api::Api;
use serde_json::{Value, json};

use crate::repl::{Desk, HARD};
use crate::support::command::{run, run_with_input};
use crate::support::{fixture, table};

/// One puzzle, as the text of a file that states its rules too.
struct Case {
    name: String,
    text: String,
    status: &'static str,
}

fn cases() -> Vec<Case> {
    let case = |name: &str, text: String, status| Case {
        name: name.into(),
        text,
        status,
    };
    let mut cases = vec![
        case("classic", HARD.into(), "ok"),
        case("clashing", HARD.replacen('.', "7", 1), "invalid"),
        case("dead end", HARD.replacen('.', "4", 1), "no-solution"),
        case("ambiguous", "....34....3.....".into(), "multiple-solutions"),
        case("game", game(&["r1c1=5", "r2c3=2"]), "ok"),
        case("game with a mistake", game(&["r1c1=4"]), "ok"),
    ];
    for row in table::rows(&fixture("web/puzzles.tsv")) {
        if ["diagonal", "killer"].contains(&&row["name"][..]) {
            let file =
                json!({"puzzle": row["puzzle"], "rules": row["rules"], "cages": row["cages"]});
            cases.push(case(&row["name"], file.to_string(), "ok"));
        }
    }
    assert_eq!(cases.len(), 8);
    cases
}

fn game(moves: &[&str]) -> String {
    let desk = Desk::new();
    desk.run(&[&[HARD], moves, &["save game.json"]].concat());
    desk.read("game.json")
}

/// The reply, or else the failure.
fn api(route: &str, request: &Value) -> Value {
    match Api::new(0).call(route, &request.to_string(), &Budget::unlimited()) {
        Ok(reply) => reply.parse().unwrap(),
        Err(failure) => json!(failure),
    }
}

/// Lines are folded to fit a screen, which says nothing of their meaning.
fn unfolded(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ")
}

impl Case {
    fn command(&self, arguments: &[&str]) -> String {
        run_with_input(arguments, &self.text).stdout
    }

    fn api(&self, route: &str) -> Value {
        api(route, &json!({"puzzle": self.text}))
    }

    /// What the shell says to the last of `verbs`.
    fn shell(&self, verbs: &[&str]) -> String {
        let desk = Desk::new();
        desk.write("case", &self.text);
        let screen = desk.run(&[&["load case"], verbs].concat());
        let prompt = format!("\n> {}\n", verbs.last().unwrap());
        screen.rsplit_once(&prompt).unwrap().1.to_owned()
    }

    /// The command's record, once it is known that the API's has the same keys or the same failure.
    fn record(&self, job: &str, own_keys: &[&str]) -> Value {
        let record: Value = self.command(&[job, "--format", "json"]).parse().unwrap();
        let mut reply = self.api(job);
        if reply.get("puzzle").is_none() {
            let failure = json!({"error": record["error"], "status": record["status"]});
            assert_eq!(reply, failure, "{job}: {}", self.name);
            return record;
        }
        let keys = reply.as_object_mut().unwrap();
        own_keys
            .iter()
            .for_each(|key| drop(keys.shift_remove(*key).unwrap()));
        assert_eq!(reply, record, "{job}: {}", self.name);
        record
    }

    /// The shell says these `words`, or else why there are none.
    fn assert_shell_says(&self, verbs: &[&str], record: &Value, words: impl Fn() -> String) {
        let words = match (record["error"].as_str(), self.status) {
            (Some(_), "ok") => "the board has a mistake".to_owned(),
            (Some(cause), status) => format!("{status}: {cause}"),
            (None, _) => words(),
        };
        let said = unfolded(&self.shell(verbs));
        assert!(
            said.contains(&unfolded(&words)),
            "{}: {said}\nlacks {words}",
            self.name
        );
    }
}

fn text(value: &Value) -> String {
    value.as_str().unwrap().to_owned()
}

#[test]
fn solve_count_and_candidates_agree() {
    for case in cases() {
        let solved = case.record("solve", &[]);
        assert_eq!(solved["status"], case.status, "{}", case.name);
        case.assert_shell_says(&["solve"], &solved, || text(&solved["solution"]));

        let count = &case.record("count", &[])["count"];
        assert!(
            case.shell(&["count"])
                .starts_with(&format!("{count} solution"))
        );

        let found = case.record("candidates", &["svg"]);
        case.assert_shell_says(&["candidates"], &found, || match case.status {
            "ok" => "exactly one solution".into(),
            _ => text(&found["candidates"][0]),
        });
        assert_eq!(found["unique"], case.status == "ok");
    }
}

#[test]
fn ratings_agree() {
    for case in cases() {
        let rated = case.record("rate", &["names"]);
        assert_eq!(rated["status"], case.status, "{}", case.name);
        let reasons = || {
            case.command(&["rate"])
                .split_once('\n')
                .unwrap()
                .1
                .to_owned()
        };
        case.assert_shell_says(&["rate"], &rated, reasons);
    }
}

#[test]
fn checks_agree() {
    for case in cases() {
        let checked = case.record("check", &[]);
        assert_eq!(checked["status"], case.status, "{}", case.name);
        let has_mistake = case.name == "game with a mistake";
        let wrong = json!([{"mistake": "wrong-digit", "cell": "r1c1", "digit": 4}]);
        assert_eq!(checked.get("mistakes"), has_mistake.then_some(&wrong));
        assert_eq!(
            case.shell(&["check"]).contains("Wrong entries: r1c1=4"),
            has_mistake
        );
        let mut spare = checked["redundant"].as_array().into_iter().flatten();
        assert!(spare.all(|part| text(part).contains(['=', ':'])));
    }
}

#[test]
fn explanations_agree_and_verify() {
    for case in cases() {
        let trace = case.record("explain", &[]);
        case.assert_shell_says(&["explain"], &trace, || {
            let story = case.command(&["explain"]);
            let (_, steps) = story.trim_end().split_once('\n').unwrap();
            steps.rsplit_once('\n').unwrap().0.to_owned()
        });
        if trace["status"] != "ok" {
            assert_eq!(case.api("walkthrough")["error"], trace["error"]);
            continue;
        }
        let page = case.command(&["explain", "--format", "html"]);
        assert_eq!(
            text(&case.api("walkthrough")["html"]).trim_end(),
            page.trim_end()
        );
        assert!(
            case.shell(&["export html"]).starts_with(&page),
            "{}",
            case.name
        );

        let verdict = run_with_input(&["verify", "--format", "json"], trace.to_string());
        assert_eq!(verdict.records(), [api("verify", &json!({"trace": trace}))]);
        assert_eq!(verdict.status, 0, "{verdict}");
    }
}

#[test]
fn hints_agree() {
    for case in cases() {
        let record: Value = case.command(&["hint", "--format", "json"]).parse().unwrap();
        let reply = case.api("hint");
        for key in ["status", "error"] {
            assert_eq!(reply[key], record[key], "{}", case.name);
        }
        assert_eq!(reply["hint"]["text"], record["hint"]);
        assert_eq!(reply["hint"]["step"], record["steps"][0]);
        let words = record["hint"]
            .as_str()
            .or(record["error"].as_str())
            .unwrap();
        let said = unfolded(&case.shell(&["hint"; 3]));
        assert!(said.contains(words), "{}: {said}\nlacks {words}", case.name);
    }
}

#[test]
fn conversions_agree() {
    for case in cases().iter().filter(|case| case.status != "invalid") {
        for format in ["line", "grid", "marks", "csv", "sudokupad"] {
            let drops_rules = matches!(format, "grid" | "marks");
            let flag = Vec::from_iter(drops_rules.then_some("--drop-rules"));
            let file = case.command(&[&["convert", "--format", format], &flag[..]].concat());
            let request = json!({"puzzle": case.text, "format": format, "drop_rules": drops_rules});
            let reply = api("convert", &request);
            assert_eq!(text(&reply["text"]), file.trim_end(), "{}", case.name);
            let exported = case.shell(&[format!("export {format} {}", flag.concat()).trim_end()]);
            assert!(
                exported.contains(file.trim_end()),
                "{}: {exported}",
                case.name
            );
        }
    }
}

#[test]
fn a_seed_makes_one_puzzle_everywhere() {
    let order =
        json!({"grade": "medium", "size": 6, "rules": "diagonal", "with": "killer", "seed": 5});
    let flags = "--grade medium --size 6 --constraint diagonal --with killer --seed 5";
    let flags = Vec::from_iter(
        ["generate", "--format", "sudokupad"]
            .into_iter()
            .chain(flags.split(' ')),
    );
    let link = run(&flags).stdout;

    let mut made = api("generate", &order);
    assert_eq!(api("game/new", &order)["source"]["cages"], made["cages"]);
    made["format"] = "sudokupad".into();
    assert_eq!(text(&api("convert", &made)["text"]), link.trim_end());
    let screen = Desk::new().run(&["new medium 6x6 diagonal killer seed 5", "export sudokupad"]);
    assert!(screen.contains(&link), "{screen}");
}

#[test]
fn generate_writes_every_format_that_convert_does() {
    let folder = tempfile::tempdir().unwrap();
    let puzzles = run(&["generate", "--seed", "1", "-n", "2"]).stdout;
    for format in pencilmark::formats::Format::ALL {
        let (path, format) = (folder.path().join(format.id()), format.id());
        let file = path.to_str().unwrap();
        let ran = run(&[
            "generate", "--seed", "1", "-n", "2", "--format", format, "-o", file,
        ]);
        assert_eq!(ran.status, 0, "{format}: {ran}");
        let written = fs::read_to_string(&path).unwrap();
        if !["json", "csv", "collection"].contains(&format) {
            let converted = run_with_input(&["convert", "--format", format], &puzzles);
            assert_eq!(written, converted.stdout);
        } else {
            assert_eq!(run_with_input(&["convert"], written).stdout, puzzles);
        }
    }
}

#[test]
fn a_named_format_is_the_only_one_read() {
    for (from, status) in [("line", "ok"), ("iss", "invalid")] {
        let ran = run(&["solve", "--from", from, "--format", "json", HARD]);
        assert_eq!(ran.status == 0, status == "ok", "{ran}");
        let reply = api("solve", &json!({"puzzle": HARD, "from": from}));
        assert_eq!(reply["status"], status);
    }
}

#[test]
fn the_api_refuses_a_key_that_it_does_not_know() {
    let failure = api("solve", &json!({"puzzle": HARD, "cage": "3:r1c1,r1c2"}));
    let error = "`cage` is not a key of this route; did you mean `cages`?";
    assert_eq!(failure, json!({"error": error}));
    for route in Api::routes() {
        let failure = api(route, &json!({"zebra": 1}));
        assert_eq!(failure["error"], "`zebra` is not a key of this route");
    }
}
