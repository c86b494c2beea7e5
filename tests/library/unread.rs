//! A puzzle with a rule that may be missing gets no answer that could be another puzzle's.

use pencilmark::api::Api;
use pencilmark::formats::{self, Format, Item, ReadOptions, Reader, Writer};
use pencilmark::game::Game;
use pencilmark::{Budget, Engine, Error, Flow, Position, Puzzle, Source, Status, Symbols};
use pencilmark_engine::equivalence::Dedupe;
use pencilmark_engine::setting::edit;
use serde_json::{Value, json};

use crate::support::fixture;

const UNIQUE: &str = "....34....32....";
const SEVERAL: &str = "....34..........";
const IMPOSSIBLE: &str = "12.....3...4....";
const CLASHING: &str = "11..............";
const SOLVED: &str = "1243342141322314";
const ANOTHER: &str = "2143342142311324";

fn puzzle(cells: &str, unread: &[&str], solution: Option<&str>) -> Puzzle {
    cells.parse::<Puzzle>().unwrap().with_source(Source {
        unread: unread.iter().map(|&phrase| phrase.into()).collect(),
        solution: solution.map(String::from),
        ..Source::default()
    })
}

fn status(puzzle: &Puzzle) -> Status {
    pencilmark::solve(puzzle).map_or_else(|error| error.status(), |_| Status::Ok)
}

fn sample() -> Puzzle {
    let text = std::fs::read_to_string(fixture("collection/puzzle-v3.json")).unwrap();
    formats::parse(&text).unwrap().puzzle().clone()
}

#[test]
fn it_is_answered_only_if_unique_and_true_to_its_solution() {
    let (line, nothing) = (&["a line"][..], &[][..]);
    for (cells, unread, solution, expected) in [
        (UNIQUE, line, None, Status::Ok),
        (UNIQUE, line, Some(SOLVED), Status::Ok),
        (UNIQUE, line, Some("12.............."), Status::Ok),
        (UNIQUE, line, Some("2..............."), Status::UnreadRule),
        (UNIQUE, nothing, Some(ANOTHER), Status::UnreadRule),
        (
            UNIQUE,
            nothing,
            Some("1203342141322314"),
            Status::UnreadRule,
        ),
        (UNIQUE, nothing, Some("1243"), Status::UnreadRule),
        (SEVERAL, line, None, Status::UnreadRule),
        (SEVERAL, line, Some(SOLVED), Status::UnreadRule),
        (SEVERAL, nothing, Some(SOLVED), Status::MultipleSolutions),
        (IMPOSSIBLE, line, None, Status::UnreadRule),
        (IMPOSSIBLE, nothing, Some(SOLVED), Status::UnreadRule),
        (CLASHING, line, None, Status::UnreadRule),
    ] {
        let puzzle = puzzle(cells, unread, solution);
        assert_eq!(status(&puzzle), expected, "{cells} {unread:?} {solution:?}");
    }
}

#[test]
fn a_guess_needs_a_solution_or_nothing_left_unread() {
    let guess = json!({"look": "a dot", "drawings": [], "meaning": "decoration", "is_guess": true});
    for (cells, unread, solution, expected) in [
        (UNIQUE, &[][..], None, Status::Ok),
        (UNIQUE, &["a line"], Some(SOLVED), Status::Ok),
        (UNIQUE, &["a line"], None, Status::UnreadRule),
        (SEVERAL, &[], Some(SOLVED), Status::UnreadRule),
        (IMPOSSIBLE, &[], None, Status::UnreadRule),
    ] {
        let source = json!({"groups": [guess], "unread": unread, "solution": solution});
        let entry = formats::parse(&json!({"puzzle": cells, "came_with": source}).to_string());
        assert_eq!(
            status(entry.unwrap().puzzle()),
            expected,
            "{cells} {source}"
        );
    }
}

#[test]
fn nothing_in_the_engine_gets_past_it() {
    for cells in [SEVERAL, IMPOSSIBLE, CLASHING] {
        let (engine, puzzle) = (Engine::new(), puzzle(cells, &["a line"], None));
        let start = Position::from(puzzle.clone());
        let mut game = Game::new(start.clone(), &Budget::unlimited()).unwrap();
        let visit = |_| Flow::Continue(());
        for error in [
            engine.count(&puzzle, 9).err(),
            engine.solutions(&puzzle, 1).err(),
            engine.for_each_solution(&puzzle, visit).err(),
            engine.true_candidates(&puzzle).err(),
            engine.review(&puzzle).flaw,
            engine.hint(&start).err(),
            engine.all_steps(&start).err(),
            engine.mistakes(&start).err(),
            engine.explain(&start).err(),
            engine.grade(&start).err(),
            game.hint(&engine).err(),
            game.next_step(&engine).err(),
            game.steps(&engine).err(),
        ] {
            assert_eq!(error, Some(Error::Unread(vec!["a line".into()])));
        }
    }
}

#[test]
fn what_came_with_it_is_stored() {
    let (puzzle, budget) = (sample(), Budget::unlimited());
    let mut under_way = Position::from(puzzle.clone());
    under_way.place("r1c1".parse().unwrap(), 1.try_into().unwrap());
    let game = Game::new(under_way.clone(), &budget).unwrap().save();
    let mut texts = vec![game.clone()];
    for format in [Format::Json, Format::Collection, Format::Csv] {
        for item in [Item::new(puzzle.clone()), Item::new(under_way.clone())] {
            texts.push(Writer::new(format).file(&[item]).unwrap());
        }
    }
    let keys = ReadOptions::of_puzzle(&puzzle, &Symbols::default()).spelled();
    let keys = String::from_iter(keys.map(|(key, text)| format!("&{key}={text}")));
    texts.push(format!("See http://localhost/#puzzle={puzzle}{keys}."));
    for text in texts {
        assert_eq!(formats::parse(&text).unwrap().puzzle(), &puzzle, "{text}");
    }
    let frozen = std::fs::read_to_string(fixture("game/v3.json")).unwrap();
    for text in [game, frozen] {
        assert_eq!(Game::restore(&text, &budget).unwrap().puzzle(), &puzzle);
    }
}

#[test]
fn a_stored_whole_number_may_have_a_point_or_quotes() {
    fn respelt(value: Value, spell: fn(u64) -> Value) -> Value {
        match value {
            Value::Array(items) => items.into_iter().map(|it| respelt(it, spell)).collect(),
            Value::Object(keys) => {
                (keys.into_iter().map(|(key, it)| (key, respelt(it, spell)))).collect()
            }
            other => other.as_u64().map_or(other, spell),
        }
    }
    let saved = std::fs::read_to_string(fixture("game/v3.json")).unwrap();
    let restore = |text: &str| Game::restore(text, &Budget::unlimited()).unwrap();
    for spell in [|it| json!(it as f64), |it: u64| json!(it.to_string())] {
        let text = respelt(saved.parse().unwrap(), spell).to_string();
        assert_eq!(restore(&text), restore(&saved));
        assert_eq!(formats::parse(&text).unwrap().puzzle(), &sample());
    }
}

#[test]
fn a_cell_off_the_grid_is_refused() {
    let cells = json!({"fog": {"clear": ["r9c9"]}});
    let start = json!({"givens": UNIQUE, "boxes": [2, 2], "came_with": cells});
    for record in [
        json!({"puzzle": UNIQUE, "came_with": cells}),
        json!({"start": start}),
    ] {
        let error = formats::parse(&record.to_string()).unwrap_err();
        assert!(error.to_string().contains("r9c9"), "{error}");
    }
}

#[test]
fn it_can_be_ignored_also_in_a_saved_game() {
    let saved = std::fs::read(fixture("game/v3.json")).unwrap();
    let mut reader = Reader::new(&saved[..], ReadOptions::new().ignoring_unread());
    let entry = reader.next().unwrap().unwrap();
    let game = Game::restore(entry.saved_game().unwrap(), &Budget::unlimited()).unwrap();
    assert_eq!(game.puzzle(), entry.puzzle());
    assert_eq!(Engine::new().count(game.puzzle(), 999), Ok(72));
    assert!(entry.warnings()[0].contains("1 grey line") && game.can_undo());
}

#[test]
fn an_edit_keeps_what_is_unread_and_may_supply_it() {
    let add = |puzzle: &Puzzle, piece| edit::add(puzzle, piece, &Symbols::default()).unwrap();
    let nearly = puzzle("....34....3.....", &["a line"], Some(SOLVED));
    assert_eq!(status(&add(&nearly, "r1c1=1")), Status::UnreadRule);
    assert_eq!(status(&add(&nearly, "r3c4=2")), Status::Ok);
    assert_eq!(status(&add(&nearly, "r3c4=1")), Status::UnreadRule);
    let whole = puzzle(UNIQUE, &[], Some(SOLVED));
    assert_eq!(status(&add(&whole, "r3c4=1")), Status::Ok);
}

#[test]
fn puzzles_that_differ_only_in_what_is_unread_are_not_twins() {
    let mut seen = Dedupe::default();
    let mut is_new = |unread| seen.insert(&puzzle(SEVERAL, &[unread], None));
    assert_eq!(
        ["a line", "a dot", "a line"].map(&mut is_new),
        [true, true, false]
    );
}

#[test]
fn the_api_refuses_it_under_its_own_keys_too() {
    let api = Api::new(1);
    let call = |route, request: &Value| {
        let reply = api.call(route, &request.to_string(), &Budget::unlimited());
        reply.map_or_else(|failure| json!(failure), |reply| reply.parse().unwrap())
    };
    let file = json!({"puzzle": Item::new(sample()).to_json(), "add": "r2c1=3"});
    let mut source = call("editor/change", &file)["source"].take();
    for route in [
        "solve",
        "count",
        "hint",
        "rate",
        "explain",
        "check",
        "candidates",
    ] {
        let reply = call(route, &source);
        assert_eq!(reply["status"], "unread-rule", "{route}");
        assert_eq!(
            reply["unread"],
            json!(["1 grey line", "the rules in words"])
        );
    }
    let review = call("editor/review", &source);
    assert_eq!(
        (&review["status"], &review["repairs"]),
        (&json!("unread-rule"), &json!([]))
    );
    source["ignore_unread"] = true.into();
    source["limit"] = 5.0.into();
    assert_eq!(call("count", &source)["count"], 5);
}
