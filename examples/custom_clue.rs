//! A kind of clue of your own: cells whose digits multiply to a number. It is read from text,
//! and a puzzle under it is made, saved, drawn, explained and checked.
//!
//! `cargo run --example custom_clue`

use pencilmark::clues::{Filling, Form, Kind, KindInfo, Meaning, Shape, Site};
use pencilmark::generate::{Generator, Request};
use pencilmark::*;

struct Product;

impl Kind for Product {
    fn info(&self) -> KindInfo {
        KindInfo::new("product", "product cage", Form::Set).with_values(1..=1)
    }

    fn sentence(&self, _: &Site<'_>) -> String {
        "The digits in a cage marked with x multiply to its number.".into()
    }

    fn holds(&self, clue: &Site<'_>, digits: &Filling<'_>) -> bool {
        let options = clue.cells().iter().map(|&cell| digits.of(cell));
        let least = options.clone().filter_map(Iterator::min);
        let most = options.filter_map(Iterator::max);
        let range = least.fold(1, u32::saturating_mul)..=most.fold(1, u32::saturating_mul);
        range.contains(&clue.value())
    }

    /// A state is what the cells still to come must multiply to.
    fn lay_out(&self, clue: &Site<'_>, meaning: &mut Meaning) {
        let step = |&left: &u32, _, digit| left.is_multiple_of(digit).then(|| left / digit);
        meaning.automaton(clue.cells(), clue.value(), step, |&left| left == 1);
    }

    fn shapes(&self, clue: &Site<'_>) -> Vec<Shape> {
        vec![Shape::outline(clue.cells(), format!("x{}", clue.value()))]
    }
}

const CLUES: &str = "product=12:r1c1,r1c2,r2c1  product=60:r3c3,r3c4,r4c4  thermo:r6c1,r6c2,r5c3";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    clues::register(&Product)?;
    let rules = Rules::builder(Size::new(6)?).clues(Clue::parse_list(CLUES)?);
    let request = Request::new().rules(rules.build()?);
    let generated = Generator::new(request, 1)?.next();
    let start = Position::from(generated.ok_or("no puzzle was found")?.into_puzzle());

    let saved = serde_json::to_string(&start)?;
    assert_eq!(serde_json::from_str::<Position>(&saved)?, start);
    println!("{saved}");
    assert!(render::Picture::new(&start).to_string().contains("x60"));

    let trace = Engine::new().explain(&start)?;
    let steps = trace.steps().iter().map(Step::to_string);
    let ours: Vec<String> = steps.filter(|step| step.contains("product cage")).collect();
    ours.iter().for_each(|step| println!("{step}"));

    let report = verify::trace(&trace)?;
    assert!(report.fills_grid() && !ours.is_empty());
    println!("The checker confirms all {} steps.", report.steps());
    Ok(())
}

#[test]
fn makes_saves_draws_and_explains_a_puzzle() {
    main().unwrap();
}
