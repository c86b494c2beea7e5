//! Any text is refused as a saved game, or gives one that can be played and saved again.
#![no_main]

use libfuzzer_sys::fuzz_target;
use pencilmark::game::Game;
use pencilmark::{Budget, formats};

fuzz_target!(|text: &str| {
    let Ok(mut game) = Game::restore(text, &Budget::of(200_000)) else {
        return;
    };
    let saved = game.save();
    assert_eq!(
        formats::parse(&saved).expect(&saved).position(),
        game.position()
    );
    let again = Game::restore(&saved, &Budget::of(200_000)).expect(&saved);
    assert_eq!(again.save(), saved);

    let _ = (game.score(), game.check(), game.status());
    while game.redo().is_some() {}
    while game.undo().is_some() {}
});
