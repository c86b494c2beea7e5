//! A strategy of your own: it joins a chain, and the checker confirms its steps.
//!
//! `cargo run --example custom_strategy`

use pencilmark::*;

/// A candidate that sees every place of its digit in some house would leave that house without it.
struct Crowding;

impl<S: CellSet> Strategy<S> for Crowding {
    fn info(&self) -> Info {
        Info::new("crowding", "Crowding").graded(Grade::Medium)
    }

    fn find(&self, view: &View<'_, S>, sink: &mut Sink<'_>) -> Flow {
        let (grid, geometry) = (view.grid(), view.geometry());
        for &house in geometry.houses() {
            for digit in grid.candidates_in(geometry.cells(house)) {
                let places = grid.places_in(house, digit);
                let crowd = geometry.common_peers(places) & grid.places(digit);
                sink.offer(Effects::new().eliminate(digit, crowd), |effects| {
                    let result = effects.conclusion();
                    let words = sentence!(
                        "{house} needs its {digit}, so {result}.",
                        house,
                        digit,
                        result
                    );
                    Explanation::new(words, Proof::from_iter([grid.house_fact(house, digit)]))
                })?;
            }
        }
        Flow::Continue(())
    }
}

const PUZZLE: &str =
    "6...7..5.19.2.......8......7..634....5...2.6.....5...99.........2..871.65....3...";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let chain = parse_chain("naked-single,hidden-single")?.with(Crowding);
    let engine = Engine::new().with_chain(chain);
    let trace = engine.explain(&PUZZLE.parse::<Puzzle>()?.into())?;
    for step in trace.steps() {
        println!("{}: {step}", step.strategy());
    }

    let report = verify::trace(&trace)?;
    assert!(report.fills_grid(), "singles alone would be stuck here");
    println!("The checker confirms all {} steps.", report.steps());
    Ok(())
}

#[test]
fn solves_the_puzzle_with_checked_steps() {
    main().unwrap();
}
