//! `strategies ID` teaches on a worked example.

use rayon::prelude::*;

use crate::support::command::run;

#[test]
fn a_lesson_shows_the_board_and_the_step() {
    insta::assert_snapshot!(run(&["strategies", "x-wing"]));
}

#[test]
fn the_command_that_each_lesson_suggests_finds_its_step() {
    let ids = Vec::from_iter(pencilmark::catalogue().infos().map(|info| info.id()));
    let tried = ids.par_iter().filter_map(|id| {
        let expected = pencilmark::lesson(id)?.step().to_string();
        let lesson = run(&["strategies", id]).stdout;
        let (_, command) = lesson.split_once("To try it:\n  pencilmark ").unwrap();
        let words = shlex::split(&format!("{command} --format json")).unwrap();
        let hint = run(&words);
        assert_eq!(hint.status, 0, "{id}: {hint}");
        assert_eq!(hint.records()[0]["steps"][0]["text"], expected, "{id}");
        Some(id)
    });
    assert!(tried.count() >= 100);
}
