//! Other rules and sizes go through the same strategies.

use std::fmt::Write;

use pencilmark::{Engine, Position, Puzzle, Rules, RulesBuilder, Size, parse_chain};

use crate::support::variants::{explain_every_pair, explain_soundly, generate};

fn killer(cages: &str) -> RulesBuilder {
    let cages = cages.split(' ').map(|cage| cage.parse().unwrap());
    Rules::builder(Size::CLASSIC).clues(cages)
}

#[test]
fn every_rule_and_pair_is_explained_soundly() {
    let impossible = explain_every_pair(6, 1);
    assert_eq!(explain_every_pair(6, 2), impossible);
    insta::assert_snapshot!(impossible.join("\n"));
}

#[test]
fn full_size_killers_use_both_their_strategies() {
    let explain = |seed| explain_soundly(&Engine::new(), &generate(9, &["killer"], seed).unwrap());
    let steps: Vec<_> = (1..=4)
        .flat_map(|seed| explain(seed).into_steps())
        .collect();
    for id in ["cage-combination", "innies-outies"] {
        assert!(steps.iter().any(|step| step.strategy() == id), "{id}");
    }
}

#[test]
fn killer_steps_read_well() {
    let cases = [
        ("cage-combination", "4:r1c1,r1c2", ""),
        ("cage-combination", "12:r1c1,r1c2,r2c1", "3"),
        ("cage-combination", "12:r1c1,r1c2", "3"),
        ("cage-combination", "10:r1c1,r2c1", "...1"),
        (
            "innies-outies",
            "20:r1c1,r1c2,r1c3,r1c4 18:r1c5,r1c6,r1c7,r1c8",
            "",
        ),
        (
            "innies-outies",
            "20:r1c1,r1c2,r1c3,r1c4 32:r1c5,r1c6,r1c7,r1c8,r2c8",
            "",
        ),
        (
            "innies-outies",
            "20:r1c1,r1c2,r1c3,r1c4 12:r1c5,r1c6",
            "......9",
        ),
    ];
    let mut text = String::new();
    for (id, cages, givens) in cases {
        let puzzle: Puzzle = format!("{givens:.<81}").parse().unwrap();
        let start = Position::from(puzzle.with_rules(killer(cages).build().unwrap()).unwrap());
        let engine = Engine::new().with_chain(parse_chain(id).unwrap());
        writeln!(text, "{cages} {givens}").unwrap();
        for step in engine.all_steps(&start).unwrap() {
            writeln!(text, "  {step}").unwrap();
            pencilmark::verify::Checker::new(&start)
                .check(&step)
                .unwrap();
        }
    }
    insta::assert_snapshot!(text);
}

#[test]
fn uniqueness_and_the_se_scale_stay_off_under_a_variant() {
    let rules = Rules::builder(Size::CLASSIC).clue("anti-king".parse().unwrap());
    let rules = rules.build().unwrap();
    let unsound = pencilmark::strategies::human().filter(|info| info.assumes_one_solution());
    let chain = unsound.then(pencilmark::strategies::se());
    assert!(chain.infos().all(|info| !info.suits(&rules)));

    let puzzle = generate(9, &["anti-king"], 1).unwrap();
    let trace = Engine::new().with_chain(chain).explain(&puzzle.into());
    assert_eq!(trace.unwrap().steps(), []);
}

#[test]
fn broken_rules_name_the_part_at_fault() {
    let small = || Rules::builder(Size::new(4).unwrap());
    let rows = (1..=4).map(|row| format!("6:r{row}c1,r{row}c2,r{row}c3"));
    let covering = rows.chain(["10:r1c4,r2c4,r3c4,r4c4".into()]);
    let broken = [
        small().regions("aabbaabbccddccd"),
        small().regions("aaabaabbccddccdd"),
        killer("18:r1c1,r1c2"),
        killer("5:r1c1,r1c2,r1c3"),
        killer("5:r1c1,r1c1"),
        killer("5:r1c1,r10c1"),
        small().clues(covering.map(|cage| cage.parse().unwrap())),
        Rules::builder(Size::new(5).unwrap()).clue("windoku".parse().unwrap()),
    ];
    let messages = broken.map(|rules| rules.build().unwrap_err().to_string());
    insta::assert_snapshot!(messages.join("\n"));
}
