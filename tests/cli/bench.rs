//! `bench`. Times differ from run to run, so only counts are compared.

use serde_json::Value;

use crate::support::command::{Ran, run, run_with_input};
use crate::support::fixture;

fn bench(arguments: &str) -> Ran {
    let arguments = format!("bench fixtures/bench/corpus.txt --repeats 2 {arguments}");
    run(&arguments.split_whitespace().collect::<Vec<_>>())
}

/// A record without whatever a clock decides.
fn counts(value: &Value) -> Value {
    let is_timed = |key: &str| key.contains("seconds") || key.starts_with("time_");
    match value {
        Value::Array(items) => items.iter().map(counts).collect(),
        Value::Object(fields) => {
            let counted = fields.iter().filter(|(key, _)| !is_timed(key));
            counted
                .map(|(key, value)| (key.clone(), counts(value)))
                .collect()
        }
        other => other.clone(),
    }
}

#[test]
fn the_default_orders_give_the_same_counts_on_every_run() {
    let records = || bench("--format json").records();
    let (first, second) = (records(), records());
    let orders: Vec<_> = first.iter().map(|record| &record["order"]).collect();
    assert_eq!(
        orders,
        [
            "classic",
            "hidden-single,naked-single,backtracking",
            "human",
            "se"
        ]
    );
    assert_eq!(
        (&first[2]["solved"], &first[2]["guesses"]),
        (&24.into(), &0.into())
    );
    assert!(first[0]["guesses"].as_u64() > Some(0) && first[0]["seconds"].as_f64() > Some(0.0));
    assert_eq!(counts(&first.into()), counts(&second.into()));
}

#[test]
fn the_record_keeps_the_keys_and_counts_of_version_1() {
    let frozen = std::fs::read_to_string(fixture("bench/v1.jsonl")).unwrap();
    let ran = bench("--format json --ablate --order naked-single,hidden-single");
    assert_eq!(ran.records().len(), frozen.lines().count());
    for (record, line) in ran.records().iter().zip(frozen.lines()) {
        let frozen: serde_json::Map<String, Value> = serde_json::from_str(line).unwrap();
        assert!(
            frozen.keys().all(|key| record.get(key).is_some()),
            "{record}"
        );
        for key in [
            "order",
            "solved",
            "steps",
            "guesses",
            "dropped",
            "unsolvable",
        ] {
            assert_eq!(record.get(key), frozen.get(key));
        }
    }
}

#[test]
fn the_text_fits_the_screen() {
    for (arguments, heading) in [
        ("", "Time against classic"),
        ("--ablate", "dropped from human"),
    ] {
        let text = bench(&format!("--sample 8 {arguments}")).stdout;
        assert!(text.contains(heading), "{text}");
        assert!(
            text.lines().all(|line| line.chars().count() <= 80),
            "{text}"
        );
    }
}

#[test]
fn an_ablation_opens_with_its_conclusion_and_ranks_its_rows() {
    let text =
        bench("--ablate --order full-house,naked-single,hidden-single,pointing,jellyfish").stdout;
    let opening = text.split("\n\n").next().unwrap().replace('\n', " ");
    assert!(
        opening.starts_with("On these puzzles order 1 can't do without hidden-single"),
        "{text}"
    );

    let table = text
        .lines()
        .skip_while(|line| !line.starts_with("without  "));
    let rows = table.skip(1).take_while(|line| !line.is_empty());
    let unsolvable = |row: &str| row.split_whitespace().nth(1).unwrap().parse().unwrap();
    let lost: Vec<usize> = rows.map(unsolvable).collect();
    assert!(lost.len() >= 4 && lost.iter().rev().is_sorted(), "{text}");
}

#[test]
fn the_table_has_a_row_for_each_order_and_the_page_loads_nothing() {
    let orders = "--order classic --order naked-single,backtracking";
    let table = bench(&format!("{orders} --format csv")).stdout;
    let mut rows = csv::Reader::from_reader(table.as_bytes());
    let names: Vec<String> = rows
        .records()
        .map(|row| row.unwrap()[0].to_owned())
        .collect();
    assert_eq!(names, ["classic", "naked-single,backtracking"]);

    let page = bench(&format!("{orders} --format html")).stdout;
    assert!(page.contains("<svg") && page.contains("<table"));
    assert!(
        ["src=", "href=", "url(", "<script"]
            .iter()
            .all(|load| !page.contains(load))
    );
}

#[test]
fn the_optimiser_prints_a_chain_that_other_commands_take() {
    let ran = bench("--optimize steps --budget 600 --order pointing,claiming,classic");
    let flag = ran.stdout.lines().last().unwrap();
    let chain = flag.strip_prefix("--strategies ").unwrap();
    assert!(
        ran.stdout
            .contains("\n\nSearched on 16 puzzles, and measured on 8 others.")
    );
    assert!(
        !chain.starts_with("pointing") && chain.ends_with("backtracking"),
        "{chain}"
    );
    assert_eq!(
        run(&["explain", "--strategies", chain, "....34....32...."]).status,
        0
    );
}

#[test]
fn a_bad_puzzle_is_named_and_left_out() {
    let corpus = "....34....32....\n11..............\n................\n";
    let ran = run_with_input(&["bench", "--order", "classic", "--format", "json"], corpus);
    assert_eq!((ran.status, &ran.records()[0]["puzzles"]), (1, &1.into()));
    assert!(ran.stderr.contains("<stdin>:2: invalid"), "{ran}");
    assert!(
        ran.stderr.contains("<stdin>:3: multiple-solutions"),
        "{ran}"
    );
}

#[test]
fn wrong_usage_is_refused() {
    for (arguments, advice) in [
        ("--order classic,x-wnig", "did you mean x-wing?"),
        (
            "--ablate --order classic --order human",
            "one order at a time",
        ),
        ("--budget 5", "--optimize"),
        ("--optimize time --sample 3", "at least 4 valid puzzles"),
        ("missing.txt", "can't read missing.txt"),
    ] {
        let ran = bench(arguments);
        assert!(ran.status == 2 && ran.stderr.contains(advice), "{ran}");
    }
}

#[test]
fn the_rows_of_the_puzzles_add_up_to_their_order() {
    let whole = bench("--order human --format json").records();
    let rows = bench("--order human --format json --per-puzzle").records();
    assert_eq!(whole[0]["puzzles"], rows.len());
    for key in ["steps", "effort"] {
        let sum: u64 = rows.iter().filter_map(|row| row[key].as_u64()).sum();
        assert_eq!(whole[0][key], sum);
    }
    assert!(whole[0]["effort"].as_u64() > whole[0]["steps"].as_u64());
    let table = bench("--order human --format csv --per-puzzle").stdout;
    assert_eq!(table.lines().count(), rows.len() + 1);
    assert!(bench("--per-puzzle").stderr.contains("needs --format"));
}

#[test]
fn the_search_for_least_effort_puts_singles_before_chains() {
    let order = "--order aic,naked-single,hidden-single,backtracking";
    let ran = bench(&format!(
        "{order} --optimize effort --budget 20 --format json"
    ));
    let records = ran.records();
    assert!(
        records[1]["effort"].as_u64() < records[0]["effort"].as_u64(),
        "{ran}"
    );
}
