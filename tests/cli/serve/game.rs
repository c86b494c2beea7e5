use serde_json::{Value, json};

use super::{MEDIUM, SMALL};
use crate::support::fixture;
use crate::support::server::Server;

struct Player {
    server: Server,
    view: Value,
}

impl Player {
    fn of(puzzle: &str) -> Self {
        let server = Server::start(&[]);
        let view = server.call("game/open", &json!({"puzzle": puzzle}));
        Self { server, view }
    }

    /// Each move takes a second.
    fn play(&mut self, next: Value) -> &Value {
        let request = json!({"game": self.view["game"], "milliseconds": 1000, "move": next});
        self.view = self.server.call("game/play", &request);
        &self.view
    }

    fn press(&mut self, action: &str) -> &Value {
        self.play(json!({"action": action}))
    }

    fn enter(&mut self, cell: &str, digit: u8) -> &Value {
        self.play(json!({"action": "enter", "cell": cell, "digit": digit}))
    }
}

/// Clients rely on these: add to the list, but never take from it.
#[test]
fn a_view_has_the_documented_keys() {
    let view = Player::of(SMALL).view;
    let keys: Vec<&str> = view
        .as_object()
        .unwrap()
        .keys()
        .map(String::as_str)
        .collect();
    assert_eq!(
        keys.join(" "),
        "label notices peers game source status grade milliseconds score mistakes hints \
         automatic_notes can_undo can_redo digits cells conflicts svg refusal hint check \
         hinted marked moves_since_mistake kind setter legend reading unique warnings unread"
    );
    let cell = json!({"cell": "r2c1", "digit": 3, "given": true, "notes": [], "fault": false});
    assert_eq!(view["cells"][4], cell);
    assert_eq!(
        view["digits"][2],
        json!({"digit": 3, "symbol": "3", "left": 2})
    );
    assert_eq!(view["peers"][0], json!([1, 2, 3, 4, 5, 8, 12]));
}

#[test]
fn a_refused_move_changes_only_the_clock() {
    let mut player = Player::of(SMALL);
    assert_eq!(
        player.enter("r2c1", 1)["refusal"],
        "r2c1 is a given, and can't be changed"
    );
    assert_eq!(
        player.enter("r1c1", 5)["refusal"],
        "a 4x4 grid has no digit 5"
    );
    assert_eq!(
        player.enter("r9c9", 1)["refusal"],
        "r9c9 is off the 4x4 grid"
    );
    assert_eq!(player.press("undo")["refusal"], "there is nothing to undo");
    assert_eq!(player.view["milliseconds"], 4000);

    let unknown = json!({"game": player.view["game"], "move": {"action": "fly"}});
    assert_eq!(player.server.post("game/play", &unknown).code, 400);
}

#[test]
fn conflicts_show_at_once_and_other_mistakes_only_on_a_check() {
    let mut player = Player::of(SMALL);
    assert_eq!(player.enter("r1c1", 3)["cells"][0]["fault"], true);
    assert_eq!(player.enter("r1c1", 2)["cells"][0]["fault"], false);

    let view = player.press("check");
    assert_eq!(view["cells"][0]["fault"], true);
    assert_eq!(
        view["check"]["wrong_entries"],
        json!([{"cell": "r1c1", "digit": 2}])
    );
}

#[test]
fn hints_come_by_degrees_and_their_steps_finish_the_game() {
    let mut player = Player::of(SMALL);
    while player.view["status"] == "playing" {
        assert_eq!(player.press("hint")["hint"]["level"], "nudge");
        assert_eq!(player.press("hint")["hint"]["level"], "technique");
        let mut step = player.press("hint")["hint"]["step"].clone();
        step["action"] = json!("step");
        assert!(player.play(step)["refusal"].is_null());
    }
    assert_eq!(player.view["status"], "solved");
    assert_eq!(player.view["hints"], 36);
}

#[test]
fn a_game_outlives_its_server_and_opens_in_the_shell() {
    let mut player = Player::of(MEDIUM);
    player.enter("r2c9", 8);
    let saved = player.view["game"].as_str().unwrap();

    let elsewhere = Player::of(saved).view;
    for key in ["game", "cells", "grade", "score", "milliseconds"] {
        assert_eq!(elsewhere[key], player.view[key], "{key}");
    }

    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.json");
    std::fs::write(&file, saved).unwrap();
    let script = format!("load {0}\nundo\nsave {0}\n", file.display());
    let shell = crate::support::command::run_with_input(&["repl"], script);
    assert_eq!(shell.status, 0, "{shell}");
    let mut player = Player::of(&std::fs::read_to_string(file).unwrap());
    assert_eq!(player.press("redo")["cells"][17]["digit"], 8);
}

#[test]
fn the_first_release_s_saves_open_and_damaged_ones_are_refused() {
    let saved = std::fs::read_to_string(fixture("game/v1.json")).unwrap();
    let player = Player::of(&saved);
    assert_eq!(player.view["status"], "paused");

    let cut = player
        .server
        .post("game/open", &json!({"puzzle": saved[..200]}));
    assert_eq!(cut.code, 422);
    assert!(cut.body.contains("damaged"), "{}", cut.body);
}

#[test]
fn an_ambiguous_puzzle_is_played_with_a_notice_and_an_unsolvable_one_is_not() {
    let player = Player::of("1...............");
    assert!(
        player.view["notices"][0]
            .to_string()
            .contains("more than one solution")
    );
    let unsolvable = json!({"puzzle": "123....4........"});
    assert_eq!(player.server.post("game/open", &unsolvable).code, 422);
}
