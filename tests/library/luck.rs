//! No grade and no winner comes of work that was left undone.

use pencilmark::bench::{Bench, Corpus, Order};
use pencilmark::{
    Budget, CellSet, Effects, Engine, Explanation, Flow, Grade, Info, Proof, Sink, Status,
    Strategy, View, formats, parse_chain, sentence,
};
use pencilmark_engine::rating::Key;
use pencilmark_jobs::{Job, Rate};

const SMALL: &str = "....34....32....";

/// Fills the grid, but only after this much work.
struct Slow(u64);

impl<S: CellSet> Strategy<S> for Slow {
    fn info(&self) -> Info {
        Info::new("slow", "Slow").graded(Grade::Expert)
    }

    fn find(&self, view: &View<'_, S>, sink: &mut Sink<'_>) -> Flow {
        sink.spend(self.0)?;
        let solution = view.solution().unwrap();
        let place = |effects: Effects, cell| effects.place(cell, solution.digit(cell));
        let effects = solution.size().cells().fold(Effects::new(), place);
        sink.offer(effects, |_| {
            Explanation::new(sentence!("So it is."), Proof::default())
        })
    }
}

#[test]
fn a_grade_is_not_search_because_the_work_ran_out() {
    let entry = formats::parse(SMALL).unwrap();
    let engine = |work| {
        let chain = parse_chain("backtracking").unwrap().with(Slow(work));
        let at = |id| chain.position(id).unwrap();
        Engine::new().with_chain(chain.select([at("slow"), at("backtracking")]))
    };
    let rate = |work, is_patient| {
        let job = Rate {
            is_patient,
            ..Rate::new(&[], false)
        };
        let record = job.run(Ok(&entry), &engine(work));
        (record.heading.status, record.answer.scores.text(Key::Grade))
    };
    let (long, very_long) = (30_000_000, 3_000_000_000);
    assert_eq!(engine(long).grade(&entry.position()).unwrap().grade(), None);
    assert_eq!(rate(long, false), (Status::Ok, Some("expert".into())));
    assert_eq!(rate(very_long, false), (Status::Timeout, None));
    assert_eq!(rate(very_long, true), (Status::Ok, Some("expert".into())));
}

#[test]
fn only_orders_that_do_the_same_work_can_win() {
    let mut corpus = Corpus::new();
    let position = formats::parse(SMALL).unwrap().into_position();
    corpus.add(position, &Budget::unlimited()).unwrap();
    let order = |list| Order::new(list, parse_chain(list).unwrap());
    let bench = Bench::new().repeats(2);
    for lazy in ["full-house", "se"] {
        let report = bench
            .compare(&corpus, &[order("classic"), order(lazy)])
            .unwrap();
        let summary = &report.summaries[1];
        assert_eq!(
            (summary.short, summary.time_ratio, summary.steps_ratio),
            (1, None, None)
        );
        assert!(
            report.to_string().starts_with("classic finishes"),
            "{report}"
        );
        let report = bench
            .compare(&corpus, &[order(lazy), order("classic")])
            .unwrap();
        assert!(
            report.to_string().starts_with("There is no race"),
            "{report}"
        );
    }
    let report = bench
        .ablate(&corpus, &order("full-house,backtracking"))
        .unwrap();
    assert_eq!(report.summaries[2].time_ratio, None);
}
