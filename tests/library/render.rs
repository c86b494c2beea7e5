//! Pictures and walkthroughs.

use pencilmark::render::{self, Picture};
use pencilmark::{
    Effects, Engine, Explanation, Fact, Hint, HintLevel, Position, Proof, Puzzle, Rules, Step,
};
use quick_xml::events::Event;

use crate::support::{fixture, table};

const SMALL: &str = "....34....32....";
const NEEDS_FORCING_CHAINS: &str =
    ".3.96......1....8...5..3.2...28...4.1...2...3.9...42...8.5..6...1....7......47.1.";

fn start(line: &str) -> Position {
    line.parse::<Puzzle>().unwrap().into()
}

/// A start for each size and rule that is drawn differently.
fn every_kind() -> Vec<Position> {
    let read = |row: table::Row| {
        let puzzle: Puzzle = row["puzzle"].parse().unwrap();
        let cages = row["cages"].split_whitespace();
        let mut rules = Rules::builder(puzzle.size())
            .clues(row["rules"].parse().ok())
            .clues(cages.map(|cage| cage.parse().unwrap()));
        if !row["regions"].is_empty() {
            rules = rules.regions(&row["regions"]);
        }
        puzzle.with_rules(rules.build().unwrap()).unwrap().into()
    };
    table::rows(&fixture("web/puzzles.tsv"))
        .into_iter()
        .map(read)
        .collect()
}

/// The name and class of each element. Parsing fails unless `svg` is well formed.
fn elements(svg: &str) -> Vec<(String, String)> {
    let mut reader = quick_xml::Reader::from_str(svg);
    let mut found = Vec::new();
    loop {
        match reader.read_event().unwrap() {
            Event::Start(tag) | Event::Empty(tag) => {
                let class = tag.try_get_attribute("class").unwrap();
                let class = class
                    .map(|class| class.value.into_owned())
                    .unwrap_or_default();
                found.push((tag.name().as_ref().to_owned(), class));
            }
            Event::Eof => return found,
            _ => {}
        }
    }
}

fn count(svg: &str, class: &str) -> usize {
    let has_class = |(_, own): &(String, String)| own.split(' ').any(|own| own == class);
    elements(svg).into_iter().filter(has_class).count()
}

#[test]
fn every_step_shows_its_houses_links_and_conclusions() {
    let mut links_seen = 0;
    for mut position in every_kind()
        .into_iter()
        .chain([start(NEEDS_FORCING_CHAINS)])
    {
        for step in Engine::new().explain(&position).unwrap().steps() {
            let svg = Picture::new(&position).step(step).to_string();
            assert!(!svg.contains("NaN"), "{step}");
            assert_eq!(count(&svg, "answer"), step.placements().len(), "{step}");
            assert_eq!(count(&svg, "strike"), step.eliminations().len(), "{step}");
            if !step.pattern().is_empty() {
                let links = step.pattern().links();
                let strong = links.iter().filter(|link| link.is_strong()).count();
                assert_eq!(
                    count(&svg, "house"),
                    step.pattern().houses().len(),
                    "{step}"
                );
                assert_eq!(count(&svg, "strong"), strong, "{step}");
                assert_eq!(count(&svg, "weak"), links.len() - strong, "{step}");
                links_seen += links.len();
            }
            position.apply(step.effects());
        }
    }
    assert!(links_seen > 100);
}

#[test]
fn the_rules_are_drawn() {
    let pictures: Vec<String> = every_kind()
        .iter()
        .map(|start| render::svg(start, None))
        .collect();
    let total = |class| pictures.iter().map(|svg| count(svg, class)).sum::<usize>();
    let cages = every_kind()
        .into_iter()
        .map(|start| pencilmark::RuleKeys::from(start.rules()).cages.len());
    assert_eq!((total("diagonal"), total("window")), (2, 4));
    assert_eq!(total("cage"), cages.sum::<usize>());
}

#[test]
fn a_step_with_no_pattern_is_drawn_from_its_proof() {
    let (cell, digit) = ("r2c4".parse().unwrap(), 1.try_into().unwrap());
    let fact = Fact::House {
        house: "row 2".parse().unwrap(),
        digit,
        cells: vec![cell],
    };
    let explanation = Explanation::new("Because.".into(), Proof::from_iter([fact]));
    let step = Step::new("my-own", Effects::new().place(cell, digit), explanation);
    let svg = render::svg(&start(SMALL), Some(&step));
    // Each is on the grid, and again in the key.
    assert_eq!((count(&svg, "house"), count(&svg, "answer")), (2, 2));
    assert!(svg.contains(">my-own</text>"));
}

#[test]
fn a_nudge_shows_where_to_look_but_not_what_is_there() {
    let mut position = start(SMALL);
    let hint = Engine::new().hint(&position).unwrap();
    let svg = Picture::new(&position)
        .hint(&hint, HintLevel::Nudge)
        .to_string();
    assert_eq!(count(&svg, "house") + count(&svg, "tint"), 1);
    assert_eq!(count(&svg, "answer"), 0);

    position.place("r1c1".parse().unwrap(), 2.try_into().unwrap());
    let hint = Engine::new().hint(&position).unwrap();
    assert!(matches!(hint, Hint::Mistake(_)));
    let flags = |level| {
        count(
            &Picture::new(&position).hint(&hint, level).to_string(),
            "flag",
        )
    };
    assert_eq!([HintLevel::Nudge, HintLevel::Full].map(flags), [0, 1]);
}

#[test]
fn labels_symbols_and_sentences_stay_text() {
    const MARKUP: &str = "</title></style><script>\"&\u{1}";
    let position = start(SMALL);
    let explanation = Explanation::new(MARKUP.into(), Proof::from_iter([]));
    let steps = [Step::new(MARKUP, Effects::new(), explanation)];
    let symbols = "<>&\"".parse().unwrap();

    let picture = Picture::new(&position).step(&steps[0]).symbols(&symbols);
    let svg = picture.title(MARKUP).captioned().to_string();
    assert!(elements(&svg).iter().all(|(name, _)| name != "script"));
    assert!(svg.contains("&lt;script&gt;&quot;&amp;") && !svg.contains('\u{1}'));

    let page =
        pencilmark_draw::render::Walkthrough::new(MARKUP, &position, &steps).symbols(&symbols);
    let (page, plain) = (page.to_string(), render::walkthrough("", &position, &[]));
    for tag in ["<script", "</style>", "</title>"] {
        assert_eq!(
            page.matches(tag).count(),
            plain.matches(tag).count(),
            "{tag}"
        );
    }
}

#[test]
fn a_walkthrough_offers_the_other_path_only_if_it_differs() {
    let start = Position::from(NEEDS_FORCING_CHAINS.parse::<Puzzle>().unwrap());
    let trace = Engine::new().explain(&start).unwrap();
    let (usual, brief) = (trace.steps(), &pencilmark_engine::brief(&trace)[..]);
    let page = |steps, other| {
        pencilmark_draw::render::Walkthrough::new("", &start, steps)
            .other_path(other)
            .to_string()
    };

    let both = page(usual, brief);
    assert_eq!(both.matches("<li>").count(), usual.len() + brief.len() + 2);
    let [shortest, back] =
        ["Take the shortest path", "Take the usual path"].map(|words| both.find(words));
    assert!(shortest.is_some() && shortest < back);
    for other in [usual, &[]] {
        assert_eq!(page(usual, other), render::walkthrough("", &start, usual));
    }
}

#[test]
fn a_walkthrough_needs_no_network_and_does_not_repeat_the_board() {
    for start in every_kind() {
        let steps = Engine::new().explain(&start).unwrap().into_steps();
        let page = render::walkthrough("Title", &start, &steps);
        assert_eq!(page.matches("<li>").count(), steps.len() + 1);
        let notes = start
            .size()
            .cells()
            .map(|cell| start.candidates(cell).len());
        let drawn = page.matches(r#"class="note""#).count();
        match start.rules().is_plain() {
            true => assert_eq!(drawn, notes.sum::<usize>()),
            // A variant's marks come and go.
            false => assert!(drawn < 3 * notes.sum::<usize>(), "{drawn}"),
        }
        for reference in ["src=", "href=", "url(", "import "] {
            assert!(!page.contains(reference), "{reference}");
        }
    }
}

#[test]
fn a_key_has_just_the_marks_that_are_drawn() {
    for info in pencilmark::strategies::human().infos() {
        let lesson = pencilmark::lesson(info.id()).unwrap();
        let picture = Picture::new(lesson.position()).step(lesson.step());
        let (svg, key) = (picture.to_string(), serde_json::json!(picture.key()));
        let samples = key
            .as_array()
            .unwrap()
            .iter()
            .map(|it| it["svg"].as_str().unwrap());
        let samples = String::from_iter(samples);
        for mark in ["house", "tint", "strong", "weak", "strike", "answer"] {
            let class = format!(r#"class="{mark}""#);
            assert_eq!(
                samples.contains(&class),
                svg.contains(&class),
                "{}: {mark}",
                info.id()
            );
        }
        // The frame of a placed digit is filled in its sample, but not always on the grid.
        for paint in samples
            .split("--fill:")
            .skip(1)
            .filter(|it| !it.contains("answer"))
        {
            let fill = format!("--fill:{}", paint.split(';').next().unwrap());
            assert!(svg.contains(&fill), "{}: {fill}", info.id());
        }
    }
}

#[test]
fn a_line_goes_round_the_cells_that_it_leaps_over() {
    let drawn = |clue: &str| {
        let rules = Rules::builder(pencilmark::Size::CLASSIC).clue(clue.parse().unwrap());
        render::svg(&Puzzle::empty(rules.build().unwrap()).into(), None)
    };
    for kind in ["thermo", "arrow", "whisper"] {
        assert!(drawn(&format!("{kind}:r1c1,r1c3")).contains(r#"class="leap""#));
        assert!(!drawn(&format!("{kind}:r1c1,r1c2,r1c3")).contains(r#"class="leap""#));
    }
}
