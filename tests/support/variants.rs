//! Seeded puzzles under every rule and pair of rules, and what must hold for each.

use pencilmark::generate::{Generator, Request};
use pencilmark::{
    Budget, Cell, Clue, DigitSet, Engine, Position, Puzzle, Rules, Size, Solution, Trace,
};
use pencilmark_engine::verify;
use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// Each rule alone and each pair, with `jigsaw` and `killer` among the rules.
pub(crate) fn rule_sets() -> Vec<Vec<&'static str>> {
    let variants = pencilmark::clues::variants().map(|kind| kind.id());
    let names: Vec<&str> = variants.chain(["jigsaw", "killer"]).collect();
    let mut sets: Vec<_> = names.iter().map(|&name| vec![name]).collect();
    for (at, &name) in names.iter().enumerate() {
        sets.extend(names[at + 1..].iter().map(|&other| vec![name, other]));
    }
    sets
}

/// A minimal puzzle, or `None` if no grid obeys the rules.
pub(crate) fn generate(side: usize, names: &[&str], seed: u64) -> Option<Puzzle> {
    let variants = names.iter().filter_map(|name| name.parse().ok());
    let variants = variants.filter(Clue::is_variant);
    let mut rules = Rules::builder(Size::new(side).unwrap()).clues(variants);
    let empty = Position::from(Puzzle::empty(rules.clone().build().unwrap()));
    let grid = pencilmark_search::random_solution(&empty, seed, &Budget::unlimited()).unwrap()?;

    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    // A Latin square's boxes need not hold every digit, so its regions start from its rows.
    let first_region = |cell: Cell| match names.contains(&"latin") {
        true => cell.row(),
        false => grid.size().box_of(cell),
    };
    if names.contains(&"jigsaw") {
        rules = rules.regions(&regions(&grid, first_region, &mut rng));
    }
    if names.contains(&"killer") {
        rules = rules.clues(cages(&grid, &mut rng));
    }
    let request = Request::new().rules(rules.build().unwrap());
    let generated = Generator::new(request, seed).unwrap().next();
    Some(generated.expect("the rules have a grid").into_puzzle())
}

/// Regions that `grid` obeys: cells with the same digit trade theirs.
fn regions(grid: &Solution, first_region: impl Fn(Cell) -> usize, rng: &mut impl Rng) -> String {
    let cells: Vec<Cell> = grid.size().cells().collect();
    let letter = |&cell| char::from(b'a' + first_region(cell) as u8);
    let mut letters: Vec<char> = cells.iter().map(letter).collect();
    for _ in 0..cells.len() {
        let [a, b] = [(); 2].map(|()| rng.random_range(0..cells.len()));
        if grid.digit(cells[a]) == grid.digit(cells[b]) {
            letters.swap(a, b);
        }
    }
    letters.into_iter().collect()
}

/// Connected cages of up to five cells that cover `grid`.
fn cages(grid: &Solution, rng: &mut impl Rng) -> Vec<Clue> {
    let touch = |a: Cell, b: Cell| a.row().abs_diff(b.row()) + a.column().abs_diff(b.column()) == 1;
    let mut free: Vec<Cell> = grid.size().cells().collect();
    let mut cages = Vec::new();
    while !free.is_empty() {
        let mut cells = vec![free.remove(0)];
        let mut digits = DigitSet::of(grid.digit(cells[0]));
        for _ in 0..rng.random_range(1..=4) {
            let fits = |&at: &usize| {
                let touches = cells.iter().any(|&cell| touch(cell, free[at]));
                touches && !digits.contains(grid.digit(free[at]))
            };
            if let Some(at) = (0..free.len()).filter(fits).choose(rng) {
                digits.insert(grid.digit(free[at]));
                cells.push(free.remove(at));
            }
        }
        let sum = digits.iter().map(|digit| u32::from(digit.value())).sum();
        cages.push(Clue::cage(sum, cells));
    }
    cages
}

/// Explains `puzzle`, and requires a full grid, only true conclusions and proofs that hold once saved.
pub(crate) fn explain_soundly(engine: &Engine, puzzle: &Puzzle) -> Trace {
    let solution = engine.solve(puzzle).unwrap();
    let trace = engine.explain(&puzzle.clone().into()).unwrap();
    for step in trace.steps() {
        let is_true =
            |candidate: &pencilmark::Candidate| solution.digit(candidate.cell) == candidate.digit;
        let is_sound =
            step.placements().iter().all(is_true) && !step.eliminations().iter().any(is_true);
        assert!(is_sound, "{puzzle:?}: {step}");
    }
    for steps in [
        trace.steps().to_vec(),
        pencilmark_engine::brief(&trace),
        engine.story(&trace),
    ] {
        let saved =
            verify::SavedTrace::new(Some(trace.start().clone()), &steps, &Default::default());
        let saved = serde_json::to_vec(&saved).unwrap();
        let record = verify::TraceReader::new(&saved[..])
            .next()
            .unwrap()
            .unwrap();
        let verdict = record.verify(&Budget::unlimited());
        assert_eq!(
            verdict.map(|report| report.fills_grid()),
            Ok(true),
            "{puzzle:?}"
        );
    }
    trace
}

/// Tries every set of rules with both presets. Returns the sets that no grid obeys.
pub(crate) fn explain_every_pair(side: usize, seed: u64) -> Vec<String> {
    let classic = Engine::new().with_chain(pencilmark::strategies::classic());
    let mut impossible = Vec::new();
    for names in rule_sets() {
        let Some(puzzle) = generate(side, &names, seed) else {
            impossible.push(names.join(","));
            continue;
        };
        explain_soundly(&Engine::new(), &puzzle);
        explain_soundly(&classic, &puzzle);
    }
    impossible
}
