use std::time::Duration;

use pencilmark::bench::{Bench, BenchError, Corpus, Goal, Order, Summary, Verdict};
use pencilmark::{
    Budget, CellSet, Chain, Engine, Flow, Info, Position, Puzzle, Sink, Strategy, View, parse_chain,
};

use crate::support::fixture;

fn positions() -> Vec<Position> {
    let text = std::fs::read_to_string(fixture("bench/corpus.txt")).unwrap();
    text.lines()
        .map(|line| line.parse::<Puzzle>().unwrap().into())
        .collect()
}

fn corpus() -> Corpus {
    let mut corpus = Corpus::new();
    for position in positions() {
        corpus.add(position, &Budget::unlimited()).unwrap();
    }
    corpus
}

fn order(list: &str) -> Order {
    Order::new(list, parse_chain(list).unwrap())
}

/// Finds nothing, for as long as it is allowed to look.
struct Endless;

impl<S: CellSet> Strategy<S> for Endless {
    fn info(&self) -> Info {
        Info::new("endless", "Endless")
    }

    fn find(&self, _: &View<'_, S>, sink: &mut Sink<'_>) -> Flow {
        loop {
            sink.spend(std::hint::black_box(1))?;
        }
    }
}

#[test]
fn counts_agree_with_the_explanations() {
    let classic = order("classic");
    let engine = Engine::new().with_chain(classic.chain.clone());
    let traces: Vec<_> = positions()
        .iter()
        .map(|start| engine.explain(start).unwrap())
        .collect();
    let steps = || traces.iter().flat_map(|trace| trace.steps());
    let is_logic = |step: &pencilmark::Step| step.strategy() != "backtracking";

    let report = Bench::new()
        .repeats(2)
        .compare(&corpus(), &[classic])
        .unwrap();
    let summary = &report.summaries[0];
    assert_eq!(summary.steps, steps().count() as u64);
    let guesses = steps().filter_map(|step| Some(step.search()?.guesses()));
    assert_eq!(summary.guesses, guesses.sum::<u64>());
    let solved = traces
        .iter()
        .filter(|trace| trace.steps().iter().all(is_logic));
    assert_eq!(summary.solved, solved.count());

    let [naked, hidden, _] = summary.strategies[..] else {
        panic!("classic has three strategies");
    };
    assert_eq!(naked.calls, summary.steps);
    assert_eq!(hidden.calls, naked.calls - naked.hits);
}

#[test]
fn ablation_counts_what_each_strategy_is_needed_for() {
    let bench = Bench::new().repeats(2);
    let full = order("full-house,naked-single,hidden-single,pointing,claiming,naked-pair");
    let report = bench.ablate(&corpus(), &full).unwrap();
    let [whole, ablated @ ..] = &report.summaries[..] else {
        panic!("the baseline is always there");
    };
    let loss = |summary: &Summary| summary.loss.unwrap();
    assert_eq!(
        (loss(&ablated[0]).unsolvable, loss(&ablated[0]).harder),
        (0, 0)
    );
    assert!(loss(&ablated[2]).unsolvable > 0);
    assert!(loss(&ablated[3]).harder > 0);
    for (summary, info) in ablated.iter().zip(full.chain.infos()) {
        assert_eq!(loss(summary).dropped, info.id());
        assert_eq!(loss(summary).unsolvable, whole.solved - summary.solved);
    }
}

#[test]
fn the_optimiser_escapes_a_start_that_would_never_finish() {
    let start = Chain::new()
        .with(Endless)
        .then(order("naked-single,hidden-single").chain.clone());
    let mut corpus = Corpus::new();
    let singles = Engine::new().with_chain(start.select([1, 2]));
    for position in positions() {
        if singles.explain(&position).unwrap().end().is_full() {
            corpus.add(position, &Budget::unlimited()).unwrap();
        }
    }
    let start = Order::from(start.then(parse_chain("backtracking").unwrap()));
    let report = Bench::new()
        .repeats(2)
        .optimize(&corpus, &[start], Goal::Steps, Duration::MAX);
    let report = report.unwrap();
    let (start, best) = (&report.summaries[0], report.optimized().unwrap());
    assert_eq!(start.unfinished, corpus.len().div_ceil(3));
    assert_eq!((best.unfinished, best.solved), (0, best.puzzles));
    assert!(
        best.chain.ends_with("endless,backtracking"),
        "{}",
        best.chain
    );
}

#[test]
fn a_ratio_of_steps_is_exact() {
    let orders = [
        "naked-single,hidden-single,pointing",
        "pointing,naked-single,hidden-single",
    ];
    let orders = [orders[0], orders[0], orders[1]].map(order);
    let report = Bench::new().repeats(2).compare(&corpus(), &orders).unwrap();
    let ratio = |index: usize| report.summaries[index].steps_ratio.unwrap();
    assert_eq!((ratio(1).low, ratio(1).high), (1.0, 1.0));
    assert_eq!(
        [ratio(1).verdict, ratio(2).verdict],
        [Verdict::NoDifferent, Verdict::Worse]
    );
}

#[test]
fn a_time_out_stops_one_run_and_a_cancel_stops_all() {
    let orders = [Order::from(Chain::new().with(Endless))];
    let timed = Bench::new().timeout(Duration::from_millis(1));
    assert_eq!(
        timed.compare(&corpus(), &orders).unwrap().summaries[0].unfinished,
        24
    );
    let cancelled = Bench::new().cancelled_when(|| true);
    assert_eq!(
        cancelled.compare(&corpus(), &orders),
        Err(BenchError::Cancelled)
    );
}

#[test]
fn names_stay_text() {
    let named = |name| Order::new(name, order("classic").chain.clone());
    let orders = [named("=1+1"), named("<script>")];
    let report = Bench::new().repeats(2).compare(&corpus(), &orders).unwrap();
    assert!(report.to_csv().contains("\n'=1+1,baseline,24,"));
    assert!(report.to_html().contains("&lt;script&gt;"));
    assert!(!report.to_html().contains("<script"));
}
