//! Paths are short, the hardest puzzles fall to their known patterns, and depths are right.

use pencilmark::verify::Checker;
use pencilmark::{Engine, Grade, Position, Puzzle, Step, strategies};
use pencilmark_engine::strategy_info;
use rayon::prelude::*;

use crate::support::{data, table};

fn start(row: &table::Row) -> Position {
    row["puzzle"].parse::<Puzzle>().unwrap().into()
}

fn of_depth(depth: &str) -> Vec<Position> {
    let rows = table::rows(&data("hardest/depth.tsv"));
    let rows = rows.iter().filter(|row| row["depth"] == depth);
    rows.map(start).collect()
}

fn grade_of(step: &Step) -> Option<Grade> {
    strategy_info(step.strategy()).unwrap().grade()
}

/// The steps, once the checker has followed them to a full grid.
fn checked(start: &Position, steps: Vec<Step>) -> Vec<Step> {
    let mut checker = Checker::new(start);
    for step in &steps {
        assert_eq!(checker.check(step), Ok(()), "{}: {step}", start.puzzle());
        checker.apply(step);
    }
    assert!(checker.is_full(), "{}", start.puzzle());
    steps
}

fn usual_path(start: &Position) -> Vec<Step> {
    checked(start, Engine::new().explain(start).unwrap().into_steps())
}

fn shortest_path(start: &Position) -> Vec<Step> {
    let engine = Engine::new();
    checked(
        start,
        engine.shortest(&engine.explain(start).unwrap()).unwrap(),
    )
}

fn median_words(starts: &[Position], path: fn(&Position) -> Vec<Step>) -> usize {
    let of_step = |step: &Step| step.to_string().split_whitespace().count();
    let of_path = |start| path(start).iter().map(of_step).sum();
    let mut words: Vec<usize> = starts.par_iter().map(of_path).collect();
    words.sort_unstable();
    (words[(words.len() - 1) / 2] + words[words.len() / 2]).div_ceil(2)
}

#[test]
#[ignore = "needs PENCILMARK_DATA"]
fn shortest_paths_are_short_and_within_the_grade() {
    let rows = table::rows(&data("se/generated.tsv"));
    let beyond_singles = |row| {
        let start = start(row);
        let grade = Engine::new().grade(&start).unwrap().grade();
        matches!(grade, Some(Grade::Hard | Grade::Expert)).then(|| {
            let grades: Vec<_> = shortest_path(&start).iter().map(grade_of).collect();
            assert!(grades.iter().all(|own| *own <= grade), "{}", start.puzzle());
            grades
                .iter()
                .filter(|own| **own > Some(Grade::Easy))
                .count()
        })
    };
    let counts: Vec<usize> = rows[..400].par_iter().filter_map(beyond_singles).collect();
    let total: usize = counts.iter().sum();
    println!("{total} steps beyond singles in {} puzzles", counts.len());
    assert_eq!(counts.len(), 137);
    assert!(total <= 570, "{total}");
}

#[test]
#[ignore = "needs PENCILMARK_DATA"]
fn puzzles_of_depth_3_take_few_words() {
    let words = median_words(&of_depth("3"), usual_path);
    println!("a median of {words} words at depth 3");
    assert!(words <= 2000, "{words}");
}

#[test]
#[ignore = "needs PENCILMARK_DATA"]
fn the_shortest_paths_at_depth_2_take_few_words() {
    let words = median_words(&of_depth("2"), shortest_path);
    println!("a median of {words} words at depth 2");
    assert!(words <= 3100, "{words}");
}

#[test]
#[ignore = "needs PENCILMARK_DATA"]
fn depths_agree_with_the_published_ones() {
    let rows = table::rows(&data("hardest/depth.tsv"));
    rows.par_iter().for_each(|row| {
        let depth = Engine::new().depth(&start(row)).unwrap();
        assert_eq!(depth.to_string(), row["depth"], "{}", row["puzzle"]);
    });
}

#[test]
#[ignore = "needs PENCILMARK_DATA"]
fn famous_puzzles_use_their_patterns_before_any_net() {
    for row in table::rows(&data("hardest/named.tsv")) {
        for path in [usual_path, shortest_path] {
            let steps = path(&start(&row));
            let ids = steps.iter().map(Step::strategy);
            let mut before_nets = ids.take_while(|id| !id.ends_with("forcing-net"));
            assert!(
                before_nets.any(|id| id == row["pattern"]),
                "{}",
                row["name"]
            );
        }
    }
}

/// The strategies of a tier find the same between them in any order, and nets find all that
/// the experts' patterns do. So those only change the names and the length of a path.
#[test]
#[ignore = "needs PENCILMARK_DATA"]
fn neither_the_experts_patterns_nor_the_order_within_a_tier_changes_a_grade() {
    const ADDED: [&str; 6] = [
        "firework",
        "bivalue-oddagon",
        "sk-loop",
        "msls",
        "exocet",
        "tridagon",
    ];
    let chain = strategies::human().filter(|info| !ADDED.contains(&info.id()));
    let [first, last] = ["skyscraper", "finned-x-wing"].map(|id| chain.position(id).unwrap());
    let mut order = Vec::from_iter(0..chain.len());
    order[first..=last].rotate_right(1);
    let engines = [Engine::new(), Engine::new().with_chain(chain.select(order))];

    for file in ["se/generated.tsv", "se/collections.tsv", "se/top1465.tsv"] {
        table::rows(&data(file)).par_iter().for_each(|row| {
            let grade = |engine: &Engine| engine.grade(&start(row)).unwrap().grade();
            assert_eq!(grade(&engines[0]), grade(&engines[1]), "{}", row["puzzle"]);
        });
    }
}
