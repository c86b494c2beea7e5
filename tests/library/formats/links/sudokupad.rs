use super::*;

#[test]
fn the_shortened_form_gives_its_data_and_its_drawings() {
    let text = sample("sudokupad.txt");
    let link = |prefix| format!("https://sudokupad.app/{prefix}{}", packed(&text));
    for entry in [link("scl"), link("ctc"), text.clone()].map(open) {
        assert_eq!(entry.puzzle().to_string(), mixed().to_string());
        assert_eq!(
            (entry.label(), rules(&entry).as_str()),
            (Some("Mixed"), "cage=5:r3c1,r3c2 thermo:r1c1,r1c2,r1c3")
        );
        assert_eq!(entry.unread(), [""; 0]);
    }
}

#[test]
fn a_grid_is_taken_out_of_its_padding() {
    let region =
        |at: usize| [0, 1, 2, 3].map(|own| [at / 2 * 2 + own / 2 + 1, at % 2 * 2 + own % 2 + 1]);
    let mut json = json!({
        "cells": vec![vec![json!({}); 6]; 6],
        "regions": ([0, 1, 2, 3].map(region)),
        "cages": [{"cells": [[1, 1], [2, 3]], "value": "4", "unique": false}, {"cells": [[1, 1]]}],
        "metadata": {"antiking": true, "solution": "??"},
    });
    json["cells"][1][2]["value"] = "2".into();
    json["cells"][0][1]["value"] = 17.into();
    let entry = open(format!("sudokupad.app/scl{}", packed(json)));
    assert_eq!(entry.puzzle().to_string(), ".2..............");
    assert_eq!(rules(&entry), "anti-king sum=4:r1c1,r2c3");
    assert_eq!(entry.unread(), ["1 outside clue with a number", "1 cage"]);
}

#[test]
fn packed_givens_have_options() {
    let entry = open("https://sudokupad.app/scf1Cz0000000000000003*xwtSix*aMe");
    let source = entry.puzzle().source().unwrap();
    assert_eq!(
        (entry.label(), source.setter.as_deref()),
        (Some("Six"), Some("Me"))
    );
    assert!(
        entry
            .puzzle()
            .to_string()
            .starts_with("12.1.....................3.")
    );
    assert_eq!(rules(&entry), "diagonal windoku");
}

#[test]
fn a_short_link_says_how_to_get_the_long_one() {
    for id in ["abc123", "sclerosis", "setter/a-long-name-for-a-puzzle"] {
        let refusal = refusal(format!("https://sudokupad.app/{id}?setting-a=1"));
        let source = format!("needs the network: open https://sudokupad.app/api/puzzle/{id} ");
        assert!(refusal.contains(&source), "{refusal}");
    }
}
