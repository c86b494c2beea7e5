use pencilmark::formats::Format;
use pencilmark::{Engine, Rules, Size};

use super::*;
use crate::support::clues::{any_rules, plain_kinds};

const FORMATS: [Format; 3] = [Format::Fpuzzles, Format::Sudokupad, Format::Iss];

fn solutions(puzzle: &Puzzle) -> u64 {
    Engine::new().count(puzzle, 1000).unwrap()
}

/// A rule may come back under another name, so the two are compared by the grids that they allow.
#[test]
fn a_rule_that_is_written_means_the_same_when_read_back() {
    let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(16);
    let (size, mut unheld) = (Size::new(4).unwrap(), std::collections::BTreeSet::new());
    for kind in plain_kinds() {
        for rules in (0..6).filter_map(|_| any_rules(&kind, size, &mut rng)) {
            let puzzle = Puzzle::empty(rules.clone());
            let texts = FORMATS.map(|format| format.share(&puzzle, None).unwrap());
            unheld.extend(texts.iter().all(Result::is_err).then_some(kind.id()));
            // A reader may see at once that nothing meets a rule, and refuse it.
            for text in texts.iter().flatten().filter(|_| solutions(&puzzle) > 0) {
                let back = bare(&formats::parse(text).expect(text));
                let both = back.rules().to_builder().clues(rules.clues().to_vec());
                let both = back.clone().with_rules(both.build().unwrap()).unwrap();
                assert_eq!(
                    [solutions(&back), solutions(&both)],
                    [solutions(&puzzle); 2],
                    "{rules:?} {text}"
                );
            }
        }
    }
    assert!(unheld.len() <= 3, "{unheld:?}");
}

#[test]
fn variants_and_boxes_read_back_as_they_were() {
    for (rows, columns) in [(3, 3), (2, 3), (3, 2), (4, 4)] {
        for variant in pencilmark::clues::variants()
            .map(|kind| kind.id())
            .filter(|&own| own != "latin" || rows <= columns)
        {
            let rules = Rules::builder(Size::with_boxes(rows, columns).unwrap())
                .clue(variant.parse().unwrap());
            let puzzle = Puzzle::empty(rules.build().unwrap());
            for format in FORMATS {
                let entry = open(format.share(&puzzle, None).unwrap().unwrap());
                assert_eq!(
                    (entry.puzzle(), entry.warnings()),
                    (&puzzle, &[][..]),
                    "{format}"
                );
            }
        }
    }
}

#[test]
fn a_title_stays_text() {
    let title = "\"}&x=<b>é#";
    for format in [Format::Fpuzzles, Format::Sudokupad] {
        let entry = open(format.share(&mixed(), Some(title)).unwrap().unwrap());
        assert_eq!((entry.label(), bare(&entry)), (Some(title), mixed()));
    }
}

#[test]
fn a_rule_that_a_site_lacks_is_named() {
    let entry = open(".GreaterThan~R1C1~R1C2");
    assert_eq!(
        Format::Fpuzzles
            .share(entry.puzzle(), None)
            .unwrap()
            .unwrap_err()
            .to_string(),
        "fpuzzles can't hold the greater-than sign between r1c1 and r1c2"
    );
}
