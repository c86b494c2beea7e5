use pencilmark::{Cell, DigitSet, Engine, Puzzle, Rules, Size};
use pencilmark_engine::equivalence::{Dedupe, NoCanonicalForm, canonical, shuffle};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

const PUZZLE: &str =
    "7.8..6...1.6..59..3....862.4..792...............581..2.638....4..76..3.8...2..7.1";

/// A grid that obeys its lines and boxes, with about `share` of its cells given.
fn random_puzzle(rules: &Rules, share: f64, random: &mut ChaCha8Rng) -> Puzzle {
    let size = rules.size();
    let given = |cell: Cell| {
        let shift =
            cell.row() % size.box_rows() * size.box_columns() + cell.row() / size.box_rows();
        let digit = size
            .digits()
            .iter()
            .nth((shift + cell.column()) % size.side());
        digit.filter(|_| random.random_bool(share))
    };
    Puzzle::new(rules.clone(), size.cells().map(given))
}

fn plain(side: usize) -> Rules {
    Rules::plain(Size::new(side).unwrap())
}

fn with(variant: &str, side: usize) -> Rules {
    plain(side)
        .to_builder()
        .clue(variant.parse().unwrap())
        .build()
        .unwrap()
}

/// Every order of `side` lines that keeps each block of `length` together.
fn orders(side: usize, length: usize) -> Vec<Vec<usize>> {
    let mut orders = vec![Vec::new()];
    for at in 0..side {
        let extend = |order: Vec<usize>| {
            let fits = |line: &usize| {
                !order.contains(line)
                    && (at % length == 0 || line / length == order[at - 1] / length)
            };
            Vec::from_iter(
                (0..side)
                    .filter(fits)
                    .map(|line| [&order[..], &[line]].concat()),
            )
        };
        orders = orders.into_iter().flat_map(extend).collect();
    }
    orders
}

fn least_by_brute_force(puzzle: &Puzzle) -> String {
    let size = puzzle.size();
    let mut lines = Vec::new();
    for rows in orders(size.side(), size.box_rows()) {
        for columns in orders(size.side(), size.box_columns()) {
            let straight = |cell: Cell| Cell::new(rows[cell.row()], columns[cell.column()]);
            lines.push(relabelled(puzzle, straight));
            if size.box_rows() == size.box_columns() {
                lines.push(relabelled(puzzle, |cell| {
                    straight(Cell::new(cell.column(), cell.row()))
                }));
            }
        }
    }
    lines.into_iter().min().unwrap()
}

fn relabelled(puzzle: &Puzzle, source: impl Fn(Cell) -> Cell) -> String {
    let mut seen = Vec::new();
    let label = |cell| {
        let Some(digit) = puzzle.given(source(cell)) else {
            return '.';
        };
        if !seen.contains(&digit) {
            seen.push(digit);
        }
        char::from(b'1' + seen.iter().position(|&own| own == digit).unwrap() as u8)
    };
    puzzle.size().cells().map(label).collect()
}

#[test]
fn the_form_is_the_least_of_all_arrangements() {
    let random = &mut ChaCha8Rng::seed_from_u64(1);
    for (side, count) in [(4, 200), (6, 30)] {
        for _ in 0..count {
            let puzzle = random_puzzle(&plain(side), random.random(), random);
            assert_eq!(
                canonical(&puzzle).unwrap().to_string(),
                least_by_brute_force(&puzzle)
            );
        }
    }
}

#[test]
fn every_shuffle_has_the_same_form_and_counts_as_a_duplicate() {
    let random = &mut ChaCha8Rng::seed_from_u64(2);
    let cases = [
        (plain(9), 0.3, 100),
        (plain(9), 0.05, 30),
        (plain(9), 0.0, 1),
        (plain(9), 1.0, 2),
        (plain(7), 0.3, 10),
        (plain(12), 0.4, 10),
        (plain(16), 0.4, 5),
        (plain(25), 0.3, 1),
        (with("latin", 6), 0.3, 10),
        (with("diagonal", 9), 0.3, 10),
        (with("anti-knight", 6), 0.3, 10),
    ];
    for (rules, share, count) in cases {
        for _ in 0..count {
            let puzzle = random_puzzle(&rules, share, random);
            let form = canonical(&puzzle).unwrap();
            let mut seen = Dedupe::default();
            assert!(seen.insert(&form));
            for disguised in (0..3).map(|_| shuffle(&puzzle, random.random())) {
                assert_eq!(canonical(&disguised).unwrap(), form);
                assert!(!seen.insert(&disguised));
            }
        }
    }
}

#[test]
fn a_shuffle_depends_only_on_its_seed() {
    let puzzle: Puzzle = PUZZLE.parse().unwrap();
    assert_eq!(
        shuffle(&puzzle, 1).to_string(),
        "759...3...........8149.....1..3...269..4.7...2..1.6..7..2...7.1..8..54.2..1.926.."
    );
    assert_ne!(shuffle(&puzzle, 2), shuffle(&puzzle, 1));
}

#[test]
fn a_shuffle_keeps_the_number_of_solutions_under_any_rules() {
    let builder = || plain(4).to_builder();
    let cage = || ["3:r1c1,r1c2".parse().unwrap()];
    let mut marked: Puzzle = "...3............".parse().unwrap();
    marked.restrict(Cell::new(2, 1), DigitSet::from_bits(0b0101));
    let builders = pencilmark::clues::variants()
        .map(|kind| kind.id())
        .map(|variant| builder().clue(variant.parse().unwrap()));
    let builders = builders.chain([
        builder(),
        builder().clues(cage()),
        builder().regions("AAABACBBCCDBCDDD"),
    ]);
    for rules in builders.map(|builder| builder.build().unwrap()) {
        let puzzle = marked.clone().with_rules(rules).unwrap();
        let count = |puzzle: &Puzzle| Engine::new().count(puzzle, 1000).unwrap();
        assert!(
            (0..20).all(|seed| count(&shuffle(&puzzle, seed)) == count(&puzzle)),
            "{puzzle:?}"
        );
    }
}

#[test]
fn other_rules_or_marks_make_another_puzzle() {
    let puzzle: Puzzle = PUZZLE.parse().unwrap();
    let mut marked = puzzle.clone();
    marked.restrict(Cell::new(4, 4), DigitSet::from_bits(0b10_1000));
    assert_eq!(canonical(&marked), Err(NoCanonicalForm::PencilMarks));
    let variants = ["diagonal", "windoku"].map(|variant| with(variant, 9));
    let others = variants.map(|rules| puzzle.clone().with_rules(rules).unwrap());

    let mut seen = Dedupe::default();
    assert!(
        [&puzzle, &marked, &others[0], &others[1]]
            .iter()
            .all(|own| seen.insert(own))
    );
    assert!(!seen.insert(&marked));
}

#[test]
fn a_full_large_grid_is_refused() {
    let full = random_puzzle(&plain(16), 1.0, &mut ChaCha8Rng::seed_from_u64(3));
    assert_eq!(canonical(&full), Err(NoCanonicalForm::TooManyTies));
}
