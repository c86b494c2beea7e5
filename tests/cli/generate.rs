use insta::assert_snapshot;
use tempfile::TempDir;

use crate::support::command::{Ran, command, run, run_with_input};

fn generate(flags: &str) -> Ran {
    run(&Vec::from_iter(
        ["generate"].into_iter().chain(flags.split(' ')),
    ))
}

/// The snapshot holds every machine to the same puzzles.
#[test]
fn a_seed_gives_the_same_puzzles_on_any_threads_and_any_path() {
    let mut all = String::new();
    for flags in [
        "--count 5",
        "--count 3 --grade hard --symmetry mirror",
        "--count 2 --size 6",
    ] {
        let flags = format!("--seed 7 {flags}");
        let alone = generate(&format!("{flags} --threads 1")).stdout;
        assert_eq!(generate(&format!("{flags} --threads 3")).stdout, alone);

        let mut portable = command();
        portable
            .env("PENCILMARK_SIMD", "portable")
            .arg("generate")
            .args(flags.split(' '));
        assert_eq!(portable.output().unwrap().stdout, alone.as_bytes());
        all += &alone;
    }
    assert_snapshot!(all);
}

#[test]
fn without_a_seed_runs_differ() {
    assert_ne!(generate("--count 1").stdout, generate("--count 1").stdout);
}

#[test]
fn one_seed_gives_each_grade_its_own_solutions() {
    let solve = |flags| run_with_input(&["solve"], generate(flags).stdout).stdout;
    assert_ne!(
        solve("--seed 1 --grade easy")[..27],
        solve("--seed 1 --grade medium")[..27]
    );
}

#[test]
fn records_read_back_with_their_rules() {
    for format in ["json", "csv", "collection"] {
        let flags = format!(
            "--count 2 --seed 1 --boxes 3x2 --rules diagonal --symbols SUDOKA --format {format}"
        );
        let written = generate(&flags).stdout;
        let solved = run_with_input(&["solve"], &written);
        assert_eq!(
            (solved.stdout.lines().count(), solved.status),
            (2, 0),
            "{solved}"
        );
        assert!(
            solved
                .stdout
                .lines()
                .all(|solution| written.contains(solution))
        );
    }
}

#[test]
fn families_add_up_in_a_collection() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("puzzles.json");
    let path = path.to_str().unwrap();
    for _ in 0..2 {
        assert_eq!(
            run(&["generate", "--family", "--seed", "1", "--output", path]).status,
            0
        );
    }
    let records = run(&["rate", "--scale", "grade", "--format", "json", path]).records();
    let grades = Vec::from_iter(
        records
            .iter()
            .map(|record| record["grade"].as_str().unwrap()),
    );
    assert_eq!(grades, ["easy", "medium", "hard"].repeat(2));
    let file = std::fs::read_to_string(path).unwrap();
    assert_eq!(
        ["\"1-1\"", "\"1-2\""].map(|family| file.matches(family).count()),
        [3, 3]
    );
    assert_eq!(
        run(&["convert", "--dedupe", path]).stdout.lines().count(),
        6
    );
}

#[test]
fn a_feed_never_repeats_even_from_one_seed() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("feed.json");
    let path = path.to_str().unwrap();
    for flags in [
        "--size=6",
        "--size=6",
        "--size=6",
        "--with=jigsaw",
        "--with=jigsaw",
    ] {
        assert_eq!(
            run(&["generate", "-n2", "--seed=1", flags, "-o", path]).status,
            0
        );
    }
    assert_eq!(
        run(&["convert", "--dedupe", path]).stdout.lines().count(),
        10
    );
}

#[test]
fn an_archive_is_avoided_in_any_disguise_and_is_never_replaced() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("old.txt");
    let path = path.to_str().unwrap();
    let avoiding = |more: &[&str]| {
        run(&[&["generate", "--size=4", "--seed=1", "--avoid", path], more].concat())
    };
    assert!(avoiding(&[]).stderr.contains("can't read"));
    std::fs::write(path, "").unwrap();
    let old = run(&["convert", "--shuffle", &avoiding(&["-n10"]).stdout]).stdout;
    std::fs::write(path, &old).unwrap();
    let both = old + &avoiding(&["-n10"]).stdout;
    assert_eq!(
        run(&["convert", "--dedupe", &both]).stdout.lines().count(),
        20
    );
    assert!(
        avoiding(&["-n200", "--minimal"])
            .stderr
            .contains("equivalent to an earlier one")
    );
    assert!(avoiding(&["-o", path]).stderr.contains("is an input"));
}

#[test]
fn a_pattern_sets_the_size_and_the_givens() {
    let puzzle = generate("--pattern x..x.x....x.x..x").stdout;
    assert_eq!(
        puzzle.replace(['1', '2', '3', '4'], "x"),
        "x..x.x....x.x..x\n"
    );
}

#[test]
fn a_run_out_of_time_keeps_what_it_found() {
    let ran = generate("--count 1000000000 --timeout 0.5");
    let found = ran.stdout.lines().count();
    assert_eq!(
        ran.stderr,
        format!("found {found} of 1000000000 puzzles: the time ran out\n")
    );
    assert!(found > 0 && ran.status == 1);
}

#[test]
fn impossible_requests_are_wrong_usage() {
    let requests = [
        "--clues 16",
        "--grade easy --requires x-wing",
        "--size 6 --boxes 3x3",
        "--se 9..8",
    ];
    let runs = requests.map(generate);
    assert!(
        runs.iter()
            .all(|ran| ran.status == 2 && ran.stdout.is_empty())
    );
    assert_snapshot!(
        runs.map(|ran| ran.stderr.lines().next().unwrap().to_owned())
            .join("\n")
    );
}

#[test]
fn a_strategy_with_nothing_to_work_on_is_refused_at_once() {
    for (flags, cause) in [
        ("--requires cage-combination", "needs cages"),
        ("--requires innies-outies", "needs cages"),
        ("--requires pointing --rules latin", "needs boxes"),
        ("--requires jellyfish --size 6", "at least 8x8"),
        ("--grade hard --strategies classic", "easier than hard"),
        ("--strategies x-wing,backtracking", "places a digit"),
        ("--grade hard --clues 76..", "singles"),
    ] {
        let ran = generate(&format!("{flags} --timeout 5"));
        assert!(
            ran.status == 2 && ran.stderr.contains(cause),
            "{flags}: {ran}"
        );
    }
}

#[test]
fn a_chain_solves_its_puzzles_without_a_guess() {
    let puzzles = generate("--count 10 --seed 1 --strategies classic").stdout;
    let singles = ["solve", "--strategies", "naked-single,hidden-single"];
    assert_eq!(run_with_input(&singles, puzzles).status, 0);
}
