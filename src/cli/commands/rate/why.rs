//! One puzzle's ratings, with the reasons for them.

use pencilmark_core::{Grade, Info, Rules};
use pencilmark_engine::rating::se::Ratings;
use pencilmark_engine::rating::{Grading, Point, Scale, Workload};
use pencilmark_engine::strategy_name;
use pencilmark_jobs::{Rate, Rated, Record};

use crate::cli::io::wrap;
use crate::cli::steps::{Narrator, emphasis};

/// Where the text starts, after each topic's name.
const MARGIN: usize = 12;

/// A net can take pages to tell.
const LONGEST_STEP: usize = 8;

pub(crate) fn reasons(job: &Rate, record: &Record<Rated>, has_colour: bool) -> Vec<String> {
    let (symbols, bold) = (&record.heading.symbols, emphasis(has_colour));
    let line = |name: &str, text: &str| {
        let text = wrap(text, MARGIN);
        format!("{bold}{name:<MARGIN$}{bold:#}{}", text.trim_start())
    };
    let mut lines = Vec::new();
    for (name, text) in topics(job, record) {
        lines.extend(text.filter(|it| !it.is_empty()).map(|it| line(name, &it)));
    }
    if let Some(step) = &record.answer.scores.break_in {
        let (name, words) = (strategy_name(step.strategy()), step.sentence());
        lines.push(line(
            "Break-in",
            &format!("{name}: {}", words.render(symbols)),
        ));
    }
    if let Some((steps, profile)) = &record.answer.solve
        && let Some(bottleneck) = profile.bottleneck()
    {
        lines.push(line("Bottleneck", &place(bottleneck, steps.len())));
        let step = &steps[bottleneck.step];
        let step = wrap(&Narrator::new(symbols.clone(), false).step(step, 0), MARGIN);
        lines.extend(step.lines().take(LONGEST_STEP).map(String::from));
        if step.lines().count() > LONGEST_STEP {
            lines.push(wrap("... `pencilmark explain` has the rest.", MARGIN));
        }
        lines.push("\nDifficulty of each digit placed, from first to last:".to_owned());
        lines.push(profile.plot());
    }
    lines
}

fn topics(job: &Rate, record: &Record<Rated>) -> [(&'static str, Option<String>); 7] {
    let (heading, scores) = (&record.heading, &record.answer.scores);
    let status = heading.error.is_some().then(|| heading.status.to_string());
    let applies = |test: fn(&Rules) -> bool| heading.rules.as_ref().is_some_and(test);
    let excuse = |scale| match scale {
        _ if status.is_some() => None,
        Scale::Time if !applies(Workload::is_known_for) => Some("only for 9x9"),
        Scale::Se | Scale::Depth if !applies(Rules::is_classic) => Some("only for classic 9x9"),
        _ => Some("not worked out in a few seconds; name it with --scale"),
    };
    let on = |scale, text: Option<String>| {
        let text = text.or(excuse(scale).map(String::from));
        text.filter(|_| job.has(scale))
    };
    let grading = scores.grading.as_ref().filter(|it| it.is_solved());
    [
        ("Status", status.clone()),
        ("Grade", grading.map(grade)),
        ("SE rating", on(Scale::Se, scores.ratings.map(se))),
        ("Minutes", on(Scale::Time, scores.workload.map(minutes))),
        ("Depth", on(Scale::Depth, scores.depth.map(depth))),
        ("Strategies", grading.map(strategies)),
        ("Required", scores.required.as_deref().map(ids)),
    ]
}

fn grade(grading: &Grading) -> String {
    let grade = grading.grade().map_or("none on this chain", Grade::id);
    match grading.hardest() {
        Some(hardest) => format!("{grade}; the hardest strategy is {}", hardest.id()),
        None => format!("{grade}; the grid is full"),
    }
}

fn se(ratings: Ratings) -> String {
    let (er, ep, ed) = (ratings.er(), ratings.ep(), ratings.ed());
    match ratings.er_technique() {
        technique if technique.is_empty() => format!("{er}"),
        technique => format!("{er} ({technique}); EP {ep}, ED {ed}"),
    }
}

fn depth(depth: usize) -> String {
    match depth {
        0 => "0: singles solve it".to_owned(),
        1 => "1: it takes trials that singles refute".to_owned(),
        _ => format!("{depth}: it takes trials nested {depth} deep"),
    }
}

fn minutes(workload: Workload) -> String {
    let terms = workload.terms().filter(|term| term.amount() > 0.0);
    let terms = Vec::from_iter(terms.map(|term| format!("{:.1} {}", term.minutes(), term.name())));
    match terms.as_slice() {
        [] => "0".to_owned(),
        terms => format!("{:.1} ({})", workload.minutes(), terms.join(", ")),
    }
}

fn strategies(grading: &Grading) -> String {
    let uses = grading.strategies();
    Vec::from_iter(uses.map(|(info, count)| format!("{}×{count}", info.id()))).join(", ")
}

fn ids(strategies: &[Info]) -> String {
    Vec::from_iter(strategies.iter().map(Info::id)).join(", ")
}

fn place(point: &Point, steps: usize) -> String {
    let singles = match point.singles {
        0 => "no single".to_owned(),
        1 => "just 1 single".to_owned(),
        several => format!("{several} singles"),
    };
    let (number, empty) = (point.step + 1, point.empty_cells);
    format!("step {number} of {steps}, with {empty} cells empty and {singles}")
}
