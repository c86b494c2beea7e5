use pencilmark_core::clues::kinds;
use pencilmark_core::say;

use super::translation::{english_ids, trials};
use super::*;

#[test]
fn our_reader_and_fluent_agree_on_every_english_message() {
    let fluent = Language::from_fluent(&Language::file_of("en").unwrap()).unwrap();
    let fluent = fluent.translation.unwrap();
    for id in english_ids() {
        for terms in trials(id) {
            let ours = Language::default().say(id, &terms);
            assert_eq!(fluent.get(id, &terms), Some(Ok(ours)));
        }
    }
}

#[test]
fn every_language_has_every_message_with_all_its_terms() {
    for tag in Language::TAGS {
        let file = Language::file_of(tag).unwrap();
        let language = Language::from_fluent(&file).unwrap();
        assert_eq!(language.untranslated(), [""; 0], "{tag}");
        assert_eq!(file.contains("Model-translated"), tag != "en");
        for id in english_ids() {
            for terms in trials(id) {
                let sevens = |words: &Language| words.say(id, &terms).matches('7').count();
                assert_eq!(
                    sevens(&language),
                    sevens(&Language::default()),
                    "{tag}: {id}"
                );
            }
        }
    }
}

#[test]
fn every_kind_of_clue_has_its_rule_in_the_files() {
    // These have no sentence, or share one under another id.
    let others = "latin all rule plus minus times divide full-rank tied-rank \
        falling-diagonal rising-diagonal";
    for id in kinds().iter().map(|kind| kind.id()) {
        let has_message = english_ids().any(|own| own == format!("rule-{id}"));
        assert_ne!(has_message, others.split(' ').any(|own| own == id), "{id}");
    }
}

#[test]
fn a_file_of_ones_own_changes_only_what_it_has() {
    let swiss = Language::from_fluent("language = de-CH\r\ncontents =\r\n  Was\r\n  wo\r\n");
    let swiss = swiss.unwrap();
    assert_eq!(
        [say!(&swiss, "contents"), say!(&swiss, "solutions")],
        ["Was wo", "Lösungen"]
    );
    assert!(swiss.untranslated().is_empty());

    let plurals = "summary = { $count ->\n [one] zagadka\n [few] zagadki\n *[many] zagadek\n}";
    let polish = Language::from_fluent(&format!("language = pl\n{plurals}")).unwrap();
    let summaries = [1_u32, 22, 25].map(|count| say!(&polish, "summary", count));
    assert_eq!(summaries, ["zagadka", "zagadki", "zagadek"]);
    assert!(polish.untranslated().contains(&"solutions"));
}

#[test]
fn a_slip_in_a_file_is_told_with_its_line() {
    for (file, error) in [
        (
            "contents = Indice",
            "line 1: the file must name its language",
        ),
        ("\nlanguage = ?", "line 2: expected the tag"),
        (
            "language = it\nversion = 2",
            "line 2: the file has version 2",
        ),
        ("language = it\n\ncontents Indice", "line 3: Expected"),
        (
            "language = it\ncontnets = Indice",
            "line 2: no message is called contnets: did you mean contents?",
        ),
        (
            "language = it\npage = { $pagina }",
            "line 2: page can't be filled in: Unknown variable: $pagina",
        ),
        (
            "language = it\npage = { page }",
            "line 2: page can't be filled in",
        ),
    ] {
        let found = Language::from_fluent(file).unwrap_err().to_string();
        assert!(found.starts_with(error), "{found}");
    }
}
