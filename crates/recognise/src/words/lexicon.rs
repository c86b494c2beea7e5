//! The many words of setters, as the few that the table uses. All are in the singular.

/// Words that carry no rule, and are dropped.
pub(super) const FILLER: &str = "a an the of in on at to by for from with within into inside along as and or \
    but if when where whose that thats this these those it its they them their there is are be been being \
    has have having do does must may can will should would could also additionally so then such both either \
    each every any other another digit number value cell clue grid contain containing contained hold holding \
    place placed placing put appear appearing given give show shown showing marked mark written provided \
    present possible separated separate separating joined join joining connected connect connecting attached \
    linked directly exactly always ie i you your themselve itself form forming make made mean meaning \
    represent tell than up respectively note which what here use using puzzle \
    moreover furthermore finally ";

/// Each word of the table, and those that stand for it. A `*` is any ending.
pub(super) const SYNONYMS: &[(&str, &str)] = &[
    (
        "not",
        "no non never cannot cant dont doesnt mustnt isnt arent without nor neither",
    ),
    ("sum", "summ* add adding added total*"),
    ("repeat", "repeat* repetition duplicate*"),
    ("differ", "differing difference"),
    ("different", "distinct"),
    ("sequence", "sequential"),
    ("same", "identical"),
    ("adjacent", "neighbo* next successive"),
    ("orthogonal", "orthogonally"),
    ("diagonal", "diagonally"),
    ("increase", "increasing ascend* rise grow"),
    ("decrease", "decreasing descend*"),
    ("larger", "greater higher bigger"),
    ("smaller", "less lesser"),
    ("thermo", "thermometer"),
    ("circle", "circled round circular"),
    ("cage", "caged"),
    ("box", "boxe"),
    ("end", "endpoint"),
    ("indicate", "indicated indicating"),
    ("standard", "normal classic regular usual"),
    ("apply", "applie"),
    ("palindrome", "palindromic"),
    ("entropy", "entropic"),
    ("modular", "mod"),
    ("remainder", "residue"),
    ("middle", "centre center central medium mid"),
    ("alternate", "alternating"),
    ("divide", "divided split broken cut"),
    ("segment", "section"),
    ("surround", "surrounding surrounded"),
    ("touch", "touching"),
    ("quadruple", "quad"),
    ("sandwich", "sandwiche*"),
    ("clone", "cloned"),
    ("index", "indexer indexing indexe"),
    ("shaded", "shading highlighted"),
    ("coloured", "colored colour color"),
    ("read", "reading"),
    ("point", "pointing"),
    ("start", "starting beginning"),
    ("pass", "passe passing"),
    ("see", "seen visible"),
    ("include", "including"),
    ("allowed", "permitted allow permit"),
    ("cover", "covered"),
    ("correct", "correctly"),
    ("reveal", "reveal*"),
    ("clear", "cleared clearing"),
    ("enter", "entering entered"),
    ("remove", "removed"),
    ("guess", "guessing guesswork"),
    ("require", "required"),
    ("need", "needed"),
    ("outline", "outlined"),
    ("determine", "determined deduced"),
    ("position", "location"),
    ("grey", "gray silver"),
    ("orange", "peach salmon brown beige"),
    ("yellow", "gold golden"),
    ("teal", "turquoise cyan aqua"),
    ("purple", "lavender violet magenta lilac"),
    ("x", "xs"),
    ("v", "vs"),
    ("1", "one"),
    ("2", "two"),
    ("3", "three"),
    ("4", "four"),
    ("5", "five"),
    ("6", "six"),
    ("7", "seven"),
    ("8", "eight"),
    ("9", "nine"),
    ("10", "ten"),
    ("0", "zero"),
];

/// Words that any sentence may have, as it may any colour.
pub(super) const COMMON: &str = "all 1 indicate light dark thin thick";

/// What a sentence may be about. One that brings in no new one goes on about the last.
pub(super) const SUBJECTS: &str = "line dot cage arrow thermo circle square diamond diagonal fog x v \
    outside knight king row column sudoku";

/// Words which, in a sentence that was not understood, may change what every other sentence means.
pub(super) const TWISTS: &str = "0 doubler halver negator doubled liar lie lying wrogn false wrong invalid \
    incorrect except exception unless instead schrodinger schrödinger modifier cipher ambiguous \
    halved multiplier hot cold";
