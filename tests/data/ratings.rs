//! Grades and minutes on whole collections.

#[path = "../../examples/fit_minutes/fit.rs"]
mod fit;

use fit::Sample;
use pencilmark::rating::Workload;
use pencilmark::{Engine, Position, Puzzle};
use pencilmark_engine::equivalence::shuffle;
use pencilmark_engine::rating::{Key, Scores};

use crate::support::command::run;
use crate::support::{data, table};

#[test]
#[ignore = "needs PENCILMARK_DATA"]
fn no_symmetry_changes_a_grade_or_the_hardest_strategy() {
    let engine = Engine::new();
    let verdict = |puzzle: Puzzle| {
        let grading = engine.grade(&puzzle.into()).unwrap();
        (grading.grade(), grading.hardest().map(|info| info.id()))
    };
    for file in ["se/generated.tsv", "se/every-rating.tsv", "se/top1465.tsv"] {
        for (seed, row) in (0..).zip(table::rows(&data(file))) {
            let puzzle: Puzzle = row["puzzle"].parse().unwrap();
            let shuffled = shuffle(&puzzle, seed);
            assert_eq!(verdict(shuffled), verdict(puzzle), "{}", row["puzzle"]);
        }
    }
}

fn timed_puzzles() -> Vec<(Workload, f64)> {
    let rows = table::rows(&data("human/times.tsv"));
    let timed = rows.iter().map(|row| {
        let puzzle: Puzzle = row["puzzle"].parse().unwrap();
        let workload = Engine::new().workload(&puzzle.into()).unwrap();
        (workload, row["seconds"].parse().unwrap())
    });
    timed.collect()
}

#[test]
#[ignore = "needs PENCILMARK_DATA"]
fn a_refit_gives_the_seconds_that_ship_and_they_track_real_players() {
    let timed = timed_puzzles();
    let samples = Vec::from_iter(timed.iter().map(|&(work, time)| Sample::new(work, time)));

    let mut workloads = timed.iter().map(|(workload, _)| workload);
    let full = workloads.find(|workload| workload.terms().all(|term| term.amount() > 0.0));
    for (term, refitted) in full.unwrap().terms().zip(fit::fit(&samples)) {
        let shipped = 60.0 * term.minutes() / term.amount();
        assert!((shipped - refitted).abs() < 0.006, "{term:?}: {refitted}");
    }

    let real = Vec::from_iter(samples.iter().map(|sample| sample.seconds));
    let shipped = Vec::from_iter(samples.iter().map(|sample| sample.shipped));
    let correlation = fit::spearman(&shipped, &real);
    assert!(correlation >= 0.729, "{correlation}");
    let held_out = fit::spearman(&fit::cross_validate(&samples), &real);
    assert!(held_out >= 0.72, "{held_out}");
}

#[test]
#[ignore = "needs PENCILMARK_DATA"]
fn one_solve_gives_the_grade_and_minutes_of_two() {
    let engine = Engine::new();
    for row in table::rows(&data("se/generated.tsv")) {
        let start = Position::from(row["puzzle"].parse::<Puzzle>().unwrap());
        let scores = Scores::of(&engine, &start, &[Key::Grade, Key::Minutes], 0).unwrap();
        let apart = (engine.grade(&start).ok(), engine.workload(&start).ok());
        assert_eq!((scores.grading, scores.workload), apart, "{start:?}");
    }
}

#[test]
#[ignore = "needs PENCILMARK_DATA"]
fn the_hardest_puzzles_take_over_an_hour() {
    let text = std::fs::read_to_string(data("speed/hardest-375.txt")).unwrap();
    let lines = text.lines().filter(|line| !line.starts_with('#'));
    for line in lines.step_by(25) {
        let puzzle: Puzzle = line[..81].parse().unwrap();
        let minutes = Engine::new().minutes(&puzzle.into()).unwrap();
        assert!((60.0..600.0).contains(&minutes), "{line}: {minutes}");
    }
}

#[test]
#[ignore = "needs PENCILMARK_DATA"]
fn a_timeout_stops_the_explainer_scale() {
    let published = table::rows(&data("se/published.tsv"));
    let toughest = published.iter().find(|row| row["er"] == "11.9").unwrap();
    let puzzle = toughest["puzzle"].clone();
    let ran = run(&[
        "rate",
        "--scale",
        "se",
        "--timeout",
        "0.05",
        "--format",
        "json",
        &puzzle,
    ]);
    assert!(
        ran.status == 1 && ran.records()[0]["status"] == "timeout",
        "{ran}"
    );
}

#[test]
#[ignore = "needs PENCILMARK_DATA"]
fn a_puzzle_that_takes_minutes_gets_what_is_known_and_the_way_to_the_rest() {
    let path = crate::support::data("hardest/sukaku.txt");
    let ran = crate::support::command::run(&["rate".as_ref(), path.as_os_str()]);
    assert!(ran.stderr.contains("--scale grade,se,time"), "{ran}");
}
