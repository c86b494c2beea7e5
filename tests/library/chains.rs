//! Chains, almost locked sets and forcing nets.

use std::collections::BTreeSet;

use pencilmark::{
    Budget, Candidate, Cell, Chain, Digit, Driver, Effects, Engine, Grade, Halt, Observer, Outcome,
    Pace, Position, Puzzle, Rules, Size, Step, parse_chain,
};
use pencilmark_check::Checker;

const IDS: [&str; 14] = [
    "wxyz-wing",
    "x-chain",
    "xy-chain",
    "aic",
    "grouped-aic",
    "sue-de-coq",
    "als-xz",
    "als-xy-wing",
    "als-chain",
    "death-blossom",
    "als-aic",
    "forcing-chain",
    "forcing-net",
    "nested-forcing-net",
];

/// Singles, intersections and subsets finish none of these.
const PUZZLES: [&str; 5] = [
    ".78..219.1..4...8.96....2.......37......2..4.32.8..96.....64......9.83.....37....",
    "72.84.5..8.4.......31.7..8....123...4.......2...497....4..3.62.......7.5..2.58.43",
    "..9.78....5.4..9..7......4........31.74.6.89.89........3......6..5..9.7....25.4..",
    "7.4.5....926........3..48..2..5......9..7..4......1..8..23..4........671....4.3.9",
    "....5...3..63....9.8...1.....1..6.3..5..7..4..7.8..6.....5...2.1....85..2...4....",
];

fn only(id: &str) -> Chain {
    parse_chain(id).unwrap()
}

/// Where the easy and medium tiers get stuck.
fn stuck(puzzle: Puzzle) -> Position {
    let basics = only("human").filter(|info| info.grade() <= Some(Grade::Medium));
    let run = Driver::new(&basics).run(&puzzle.into(), Pace::AllAtOnce);
    assert_eq!(run.outcome(), Outcome::Stuck);
    run.end().clone()
}

fn stuck_positions() -> [Position; 5] {
    PUZZLES.map(|line| stuck(line.parse().unwrap()))
}

/// An empty grid in which a few cells have few candidates, as in `r1c1=12 r1c5=23`.
fn marked(rules: Rules, marks: &str) -> Position {
    let mut position = Position::from(Puzzle::empty(rules));
    for (cell, digits) in marks.split(' ').filter_map(|mark| mark.split_once('=')) {
        let digits = digits.chars().filter_map(Digit::from_symbol);
        position.restrict(cell.parse().unwrap(), digits.collect());
    }
    position
}

fn plain(side: usize) -> Rules {
    Rules::plain(Size::new(side).unwrap())
}

/// The strategy's simplest step, once the checker has accepted it.
fn first_step(id: &str, position: &Position) -> Option<Step> {
    let step = Driver::new(&only(id)).next_step(position).unwrap()?;
    Checker::new(position).check(&step).unwrap();
    Some(step)
}

/// The candidates that `effects` leave no room for.
fn ruled_out<'a>(
    position: &Position,
    effects: impl IntoIterator<Item = &'a Effects>,
) -> BTreeSet<Candidate> {
    let mut end = position.clone();
    effects.into_iter().for_each(|effects| end.apply(effects));
    let lost = |cell| {
        let digits = position.possible(cell) - end.possible(cell);
        digits.iter().map(move |digit| Candidate::new(cell, digit))
    };
    position.size().cells().flat_map(lost).collect()
}

/// What a grading run takes from the strategy's first scan.
fn found_at_once(id: &str, position: &Position) -> BTreeSet<Candidate> {
    struct FirstScan(Option<Effects>);
    impl Observer for FirstScan {
        fn after_scan(&mut self, _: usize, found: &Effects) {
            self.0.get_or_insert_with(|| found.clone());
        }
    }
    let solution = pencilmark::solve(position.puzzle()).unwrap();
    let (chain, mut first) = (only(id), FirstScan(None));
    let driver = Driver::new(&chain).unique_solution(&solution);
    driver.run_observed(position, Pace::AllAtOnce, &mut first);
    ruled_out(position, &first.0)
}

#[test]
fn every_step_on_offer_is_true_and_proved() {
    for id in IDS {
        let mut count = 0;
        for position in stuck_positions() {
            let solution = pencilmark::solve(position.puzzle()).unwrap();
            // The driver isn't told the solution, so it can't hide an unsound search.
            let steps = Driver::new(&only(id)).all_steps(&position).unwrap();
            for step in &steps {
                let verdict = Checker::new(&position).check(step);
                assert!(verdict.is_ok(), "{id}: {step}: {verdict:?}");
                assert!(!step.pattern().is_empty(), "{id}: {step}");
            }
            for gone in ruled_out(&position, steps.iter().map(Step::effects)) {
                assert_ne!(solution.digit(gone.cell), gone.digit, "{id}");
            }
            count += steps.len();
        }
        assert!(count > 0, "{id} finds nothing in any of the positions");
    }
}

#[test]
fn grading_finds_the_same_as_explaining() {
    for position in stuck_positions() {
        for id in IDS {
            let steps = Driver::new(&only(id)).all_steps(&position).unwrap();
            let explained = ruled_out(&position, steps.iter().map(Step::effects));
            assert_eq!(found_at_once(id, &position), explained, "{id}");
        }
    }
}

#[test]
fn findings_move_with_the_puzzle() {
    // Transposes, permutes the bands and the lines within them, and relabels.
    let moved = |Candidate { cell, digit }| {
        let row = [5, 3, 4, 8, 7, 6, 0, 2, 1][cell.column()];
        let column = [7, 8, 6, 1, 0, 2, 3, 5, 4][cell.row()];
        Candidate::new(
            Cell::new(row, column),
            Digit::from_index((4 * digit.index() + 2) % 9),
        )
    };
    for position in stuck_positions() {
        let mut twin = Puzzle::empty(plain(9));
        for given in position.puzzle().givens().map(moved) {
            twin.set_given(given.cell, Some(given.digit));
        }
        let twin = stuck(twin);
        for id in IDS {
            let expected = found_at_once(id, &position)
                .into_iter()
                .map(moved)
                .collect();
            assert_eq!(found_at_once(id, &twin), expected, "{id}");
        }
    }
}

#[test]
fn the_shortest_chain_comes_first() {
    let links = |step: &Step| {
        step.pattern()
            .links()
            .iter()
            .filter(|link| link.is_strong())
            .count()
    };
    for position in stuck_positions() {
        for id in [
            "x-chain",
            "xy-chain",
            "aic",
            "grouped-aic",
            "als-chain",
            "als-aic",
        ] {
            let all = Driver::new(&only(id)).all_steps(&position).unwrap();
            assert!(all.iter().map(links).is_sorted(), "{id}");
            assert_eq!(first_step(id, &position).as_ref(), all.first(), "{id}");
        }
    }
}

#[test]
fn a_chain_is_told_link_by_link() {
    let position = marked(plain(9), "r1c1=12 r1c5=23 r5c5=34 r5c9=14");
    let step = first_step("xy-chain", &position).unwrap();
    assert_eq!(
        step.to_string(),
        "If r5c9 isn't 1, it must be 4. Then r5c5 isn't 4, so it must be 3. \
         Then r1c5 isn't 3, so it must be 2. Then r1c1 isn't 2, so it must be 1. \
         So r1c1 or r5c9 is 1, which rules out every 1 that sees both: r1c9 and r5c1 can't be 1."
    );
    assert_eq!(
        step.notation().unwrap().to_string(),
        "(1=4)r5c9 - (4=3)r5c5 - (3=2)r1c5 - (2=1)r1c1 => r1c9<>1, r5c1<>1"
    );

    let near_miss = marked(plain(9), "r1c1=12 r1c5=23 r5c5=345 r5c9=14");
    assert_eq!(first_step("xy-chain", &near_miss), None);
}

#[test]
fn a_forcing_chain_opens_with_its_target_and_tells_no_link_twice() {
    let mut shortened = 0;
    for position in stuck_positions() {
        for step in Driver::new(&only("forcing-chain"))
            .all_steps(&position)
            .unwrap()
        {
            let text = step.to_string();
            assert!(
                text.starts_with(&step.effects().conclusion().to_string()),
                "{text}"
            );
            let links = text
                .split([';', '.'])
                .filter_map(|part| part.split_once("then "));
            let links: Vec<&str> = links
                .map(|(_, link)| link)
                .filter(|link| link.contains(", so "))
                .collect();
            assert_eq!(BTreeSet::from_iter(&links).len(), links.len(), "{text}");
            shortened += usize::from(text.contains("as above"));
        }
    }
    assert!(shortened > 0);
}

#[test]
fn a_loop_acts_on_each_weak_link() {
    let position = marked(plain(9), "r1c1=12 r1c5=23 r5c5=34 r5c1=14");
    let step = first_step("aic", &position).unwrap();
    assert_eq!(step.eliminations().len(), 4 * 7);
    assert!(step.notation().unwrap().to_string().contains(" - loop => "));
}

#[test]
fn narrowing_a_step_narrows_its_words_and_notation() {
    let position = marked(plain(9), "r1c1=12 r1c5=23 r5c5=34 r5c9=14");
    let mut step = first_step("xy-chain", &position).unwrap();
    step.retain_eliminations(|gone| gone.cell == Cell::new(0, 8));
    assert!(step.to_string().ends_with(": r1c9 can't be 1."));
    assert!(
        step.notation()
            .unwrap()
            .to_string()
            .ends_with(" => r1c9<>1")
    );
}

#[test]
fn a_knights_move_is_a_weak_link() {
    let rules = Rules::builder(Size::new(9).unwrap()).clue("anti-knight".parse().unwrap());
    let marks = "r3c1=12 r3c6=23 r4c8=13";
    assert_eq!(first_step("xy-chain", &marked(plain(9), marks)), None);
    let step = first_step("xy-chain", &marked(rules.build().unwrap(), marks)).unwrap();
    assert!(
        step.eliminations()
            .contains(&Candidate::new(Cell::new(3, 0), Digit::from_index(0)))
    );
}

#[test]
fn sets_are_found_on_a_large_grid() {
    let position = marked(plain(16), "r1c1=ABCG r1c6=BG r1c11=CG r2c2=AG");
    for id in ["wxyz-wing", "als-xz"] {
        let step = first_step(id, &position).unwrap();
        let conclusion = step.effects().conclusion().to_string();
        assert_eq!(conclusion, "r1c2, r1c3 and r1c4 can't be G", "{id}");
    }
}

#[test]
fn nets_nest_as_deep_as_they_must() {
    // To see that four cells can't share three digits takes a trial within a trial.
    let position = marked(plain(8), "r1c1=1234 r1c2=1234 r1c5=1234 r1c6=1234");
    assert_eq!(first_step("forcing-net", &position), None);
    let step = first_step("nested-forcing-net", &position).unwrap();
    assert!(step.proof().lemmas().iter().any(|lemma| lemma.len() == 3));
}

#[test]
fn nothing_follows_from_an_empty_grid() {
    for id in IDS {
        assert_eq!(first_step(id, &marked(plain(6), "")), None, "{id}");
    }
}

#[test]
fn nets_and_singles_alone_finish_a_puzzle() {
    let chain = only("naked-single,nested-forcing-net");
    for position in stuck_positions() {
        let run = Driver::new(&chain).run(&position, Pace::AllAtOnce);
        let solution = pencilmark::solve(position.puzzle()).ok();
        assert_eq!(run.end().to_solution(), solution);
    }
}

#[test]
fn a_cell_that_is_a_single_at_the_start_takes_one_step() {
    let start = Position::from(PUZZLES[0].parse::<Puzzle>().unwrap());
    let trace = Engine::new().explain(&start).unwrap();
    let singles = only("naked-single,hidden-single");
    let at_once = Driver::new(&singles).all_steps(&start).unwrap();
    assert!(at_once.len() > 1);
    for placed in at_once.iter().flat_map(Step::placements) {
        assert_eq!(
            pencilmark_engine::steps_for_cell(&trace, placed.cell).len(),
            1
        );
    }
}

#[test]
fn the_story_of_each_cell_stands_alone() {
    let start = Position::from(PUZZLES[1].parse::<Puzzle>().unwrap());
    let trace = Engine::new().explain(&start).unwrap();
    for placed in trace.steps().iter().flat_map(Step::placements) {
        let story = pencilmark_engine::steps_for_cell(&trace, placed.cell);
        assert_eq!(story.last().unwrap().placements(), [*placed]);
        let mut checker = Checker::new(&start);
        for step in &story {
            checker.check(step).unwrap();
            checker.apply(step);
        }
    }
}

#[test]
fn a_search_stops_soon_after_its_budget() {
    const LIMIT: u64 = 100_000;
    let position = marked(plain(25), "r1c1=12 r1c9=23");
    for id in ["forcing-chain", "forcing-net", "nested-forcing-net"] {
        let (chain, budget) = (only(id), Budget::of(LIMIT));
        let outcome = Driver::new(&chain).budget(&budget).next_step(&position);
        assert_eq!(outcome, Err(Halt::OutOfWork), "{id}");
        assert!(budget.spent() < 2 * LIMIT, "{id} spent {}", budget.spent());
    }
}
