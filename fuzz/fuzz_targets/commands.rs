//! Any script is parsed as the shell's commands without a panic, and its moves leave a game that saves.
#![no_main]

// The parser is no part of the library, so it is compiled in from its source.
#[allow(dead_code, unused_imports)]
#[path = "../../src/cli/repl/command/mod.rs"]
mod command;

use std::sync::LazyLock;

use command::Command;
use libfuzzer_sys::fuzz_target;
use pencilmark::game::Game;
use pencilmark::{Budget, Puzzle, Symbols};

static START: LazyLock<Game> = LazyLock::new(|| {
    let puzzle: Puzzle = "...34......41...".parse().unwrap();
    Game::new(puzzle.into(), &Budget::unlimited()).unwrap()
});

fuzz_target!(|script: &str| {
    let other_symbols: Symbols = "0αβ+".parse().unwrap();
    let mut game = START.clone();
    for line in script.lines() {
        let _ = command::parse(line, &other_symbols);
        match command::parse(line, &Symbols::default()) {
            Ok(Command::Play(actions)) => {
                let _ = actions.into_iter().try_for_each(|action| game.play(action));
            }
            Ok(Command::Undo { .. }) => _ = game.undo(),
            Ok(Command::Redo { .. }) => _ = game.redo(),
            Ok(_) => {}
            Err(misuse) => assert!(!misuse.to_string().is_empty()),
        }
    }
    let restored = Game::restore(&game.save(), &Budget::unlimited()).unwrap();
    assert_eq!(restored.position(), game.position());
});
