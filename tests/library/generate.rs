use std::collections::HashSet;

use insta::assert_snapshot;
use pencilmark::generate::{Generated, Generator, Request, Stop};
use pencilmark::{
    Budget, Cell, Engine, Grade, Halt, Outcome, Position, Puzzle, Rating, Rules, Size, Symmetry,
    parse_chain,
};
use pencilmark_engine::equivalence::canonical;

/// Also checks that each puzzle has the stated solution and no other.
fn generate(request: Request, count: usize) -> Vec<Generated> {
    let puzzles = Vec::from_iter(Generator::new(request, 1).unwrap().take(count));
    assert_eq!(puzzles.len(), count);
    for made in &puzzles {
        assert_eq!(
            pencilmark::solve(made.puzzle()).as_ref(),
            Ok(made.solution())
        );
    }
    puzzles
}

fn starts(request: Request, count: usize) -> impl Iterator<Item = Position> {
    generate(request, count)
        .into_iter()
        .map(|made| made.into_puzzle().into())
}

fn grade(start: &Position) -> Grade {
    Engine::new().grade(start).unwrap().grade().unwrap()
}

fn is_minimal(puzzle: &Puzzle) -> bool {
    Engine::new().review(puzzle).redundant == Some(Vec::new())
}

fn of_side(side: usize) -> Request {
    Request::new().rules(Rules::plain(Size::new(side).unwrap()))
}

fn ratings(from: u8, to: u8) -> std::ops::RangeInclusive<Rating> {
    Rating::from_tenths(from)..=Rating::from_tenths(to)
}

#[test]
fn plain_puzzles_are_minimal() {
    assert!(
        generate(Request::new(), 50)
            .iter()
            .all(|made| is_minimal(made.puzzle()))
    );
}

#[test]
fn each_grade_is_met() {
    for wanted in [
        Grade::Easy,
        Grade::Medium,
        Grade::Hard,
        Grade::Expert,
        Grade::Extreme,
    ] {
        assert!(starts(Request::new().grade(wanted), 2).all(|start| grade(&start) == wanted));
    }
}

#[test]
fn the_required_strategy_is_the_hardest() {
    for id in ["full-house", "hidden-pair", "x-wing", "bug"] {
        for start in starts(Request::new().requires(id), 2) {
            let grading = Engine::new().grade(&start).unwrap();
            assert_eq!(grading.hardest().map(|info| info.id()), Some(id));
        }
    }
}

#[test]
fn a_shadowed_strategy_can_be_required_in_an_order_of_ones_own() {
    let chain = parse_chain("naked-single,hidden-single,skyscraper").unwrap();
    let engine = Engine::new().with_chain(chain.clone());
    for start in starts(Request::new().requires("skyscraper").strategies(chain), 3) {
        let grading = engine.grade(&start).unwrap();
        assert_eq!(grading.hardest().map(|info| info.id()), Some("skyscraper"));
    }
}

#[test]
fn only_the_strategies_given_are_needed() {
    let chain = parse_chain("naked-single").unwrap();
    let engine = Engine::new().with_chain(chain.clone());
    for start in starts(Request::new().strategies(chain), 5) {
        assert_eq!(engine.explain(&start).unwrap().outcome(), Outcome::Solved);
    }
}

#[test]
fn ratings_and_minutes_fall_in_their_ranges() {
    let engine = Engine::new();
    for range in [ratings(10, 12), ratings(30, 36), ratings(72, 73)] {
        for start in starts(Request::new().se(range.clone()), 2) {
            assert!(range.contains(&engine.rate_se(&start).unwrap().er()));
        }
    }
    for start in starts(Request::new().minutes(5.0..=6.0), 3) {
        assert!((5.0..=6.0).contains(&engine.minutes(&start).unwrap()));
    }
}

#[test]
fn targets_combine() {
    for &symmetry in <Symmetry as strum::VariantArray>::VARIANTS {
        let request = Request::new()
            .symmetry(symmetry)
            .clues(28..=29)
            .grade(Grade::Medium);
        for start in starts(request, 2) {
            assert!(symmetry.holds_for(start.puzzle()));
            assert!((28..=29).contains(&start.puzzle().givens().count()));
            assert_eq!(grade(&start), Grade::Medium);
        }
    }
    for made in generate(Request::new().symmetry(Symmetry::Rotational).minimal(), 3) {
        assert!(Symmetry::Rotational.holds_for(made.puzzle()) && is_minimal(made.puzzle()));
    }
}

#[test]
fn rare_numbers_of_clues_are_reached() {
    for clues in [21, 50, 81] {
        for made in generate(Request::new().clues(clues..=clues), 2) {
            assert_eq!(made.puzzle().givens().count(), clues);
        }
    }
}

#[test]
fn givens_stand_on_the_pattern() {
    let is_given = |cell: &Cell| (cell.row() + cell.column()).is_multiple_of(3);
    let pattern = Vec::from_iter(Size::CLASSIC.cells().filter(is_given));
    for made in generate(
        Request::new().pattern(pattern.clone()).grade(Grade::Medium),
        2,
    ) {
        assert!(
            made.puzzle()
                .givens()
                .map(|given| given.cell)
                .eq(pattern.clone())
        );
    }
}

#[test]
fn a_family_shares_its_solution() {
    let puzzles = generate(Request::new().family(), 6);
    for family in puzzles.chunks(3) {
        let grades = family
            .iter()
            .map(|made| grade(&made.puzzle().clone().into()));
        assert!(grades.eq([Grade::Easy, Grade::Medium, Grade::Hard]));
        assert!(
            family
                .iter()
                .all(|made| made.solution() == family[0].solution())
        );
    }
    assert_ne!(puzzles[0].solution(), puzzles[3].solution());
}

#[test]
fn other_sizes_and_rules_stay_within_reach_of_a_person() {
    let diagonal = Rules::builder(Size::CLASSIC).clue("diagonal".parse().unwrap());
    let requests = [
        Request::new().rules(diagonal.build().unwrap()),
        of_side(6),
        of_side(12),
    ];
    for request in requests {
        assert!(starts(request, 2).all(|start| grade(&start) <= Grade::Hard));
    }
}

/// Every 4x4 puzzle holds a minimal one, so this also shows that none is harder than easy.
#[test]
fn a_small_supply_ends_with_no_two_equivalent() {
    let mut forms = HashSet::new();
    for seed in 0..5 {
        let mut generator = Generator::new(of_side(4).minimal(), seed).unwrap();
        let mut own = HashSet::new();
        for made in generator.by_ref() {
            assert!(own.insert(canonical(made.puzzle()).unwrap().to_string()));
            assert_eq!(grade(&made.into_puzzle().into()), Grade::Easy);
        }
        assert_eq!(generator.stop(), Some(Stop::Exhausted));
        forms.extend(own);
    }
    assert_eq!(forms.len(), 36);
}

#[test]
fn a_budget_ends_a_hopeless_search() {
    let generator = Generator::new(Request::new().clues(17..=17).grade(Grade::Extreme), 1);
    let mut generator = generator.unwrap().with_budget(Budget::of(1_000_000));
    assert_eq!(generator.next(), None);
    assert_eq!(generator.stop(), Some(Stop::Halted(Halt::OutOfWork)));
}

#[test]
fn impossible_requests_are_refused_with_the_reason() {
    let chain = |list| parse_chain(list).unwrap();
    let anti_king = Rules::builder(Size::new(4).unwrap()).clue("anti-king".parse().unwrap());
    let requests = [
        Request::new().clues(0..=16),
        Request::new().clues(82..=90),
        Request::new().clues(45..=50).minimal(),
        Request::new()
            .clues(26..=27)
            .symmetry(Symmetry::QuarterTurn),
        Request::new().grade(Grade::Easy).requires("x-wing"),
        Request::new().grade(Grade::Search),
        Request::new()
            .grade(Grade::Hard)
            .strategies(chain("naked-single,pointing")),
        Request::new()
            .requires("x-wing")
            .strategies(chain("classic")),
        Request::new().requires("bug").without_uniqueness(),
        Request::new().requires("franken-fish"),
        Request::new().grade(Grade::Easy).se(ratings(70, 80)),
        Request::new().se(ratings(21, 22)),
        Request::new().pattern(Size::CLASSIC.cells().skip(18)),
        Request::new().family().grade(Grade::Hard),
        Request::new().rules(anti_king.build().unwrap()),
        of_side(6).minutes(1.0..=5.0),
        of_side(4).grade(Grade::Hard),
    ];
    let reasons = requests.map(|request| Generator::new(request, 1).unwrap_err().to_string());
    assert_snapshot!(reasons.join("\n"));
}

#[test]
fn a_rare_strategy_is_met_by_wandering_from_a_known_puzzle() {
    for id in ["hidden-quad", "jellyfish", "bivalue-oddagon", "tridagon"] {
        for start in starts(Request::new().requires(id), 2) {
            let grading = Engine::new().grade(&start).unwrap();
            assert_eq!(grading.hardest().map(|info| info.id()), Some(id));
        }
    }
}
