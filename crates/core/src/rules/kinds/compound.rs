//! Clues that are made of others. A part with no cells of its own has those of the whole:
//! `either(renban; whisper):r1c1-r1c5`.

use crate::rules::kinds::prelude::*;

pub(in crate::rules) enum Compound {
    Either,
    All,
    /// Its one part reads what cells count for: a doubler's digit twice.
    Doubled,
}

pub(super) static ALL: &[&dyn Kind] = &[&Compound::Either, &Compound::All, &Compound::Doubled];

/// The digits of a cage differ, whatever they count for.
fn cage<'a>(clue: &Site<'a>) -> Option<&'a [Cell]> {
    Some(
        clue.parts()
            .find(|part| part.clue().kind() == "cage")?
            .cells(),
    )
}

fn is_along_a_line(clue: &Site<'_>) -> bool {
    clue.parts().any(|part| {
        matches!(part.clue().info().form(), Form::Line | Form::Path)
            && !part.clue().info().value_count().contains(&2)
    })
}

fn is_on_an_edge(clue: &Site<'_>) -> bool {
    clue.parts()
        .all(|part| matches!(part.clue().info().form(), Form::Edge | Form::DirectedEdge))
}

fn doubled_holds(clue: &Site<'_>, digits: &Filling<'_>) -> bool {
    let (doublers, size) = (clue.layer(Unknowns::Doublers), clue.size());
    let Some(part) = clue.parts().next() else {
        return true;
    };
    let values = |cell| {
        let marks = doublers
            .over(cell)
            .map_or(DigitSet::of(Layer::NO), |own| digits.options(own));
        let factors = [(Layer::NO, 1), (Layer::YES, 2)]
            .into_iter()
            .filter(|own| marks.contains(own.0));
        let numbers =
            factors.flat_map(|(_, factor)| digits.of(cell).map(move |digit| factor * digit));
        numbers
            .filter_map(|number| part.size().digit_worth(number))
            .collect()
    };
    let is_known = |cell| size.contains(cell) && !DigitSet::is_empty(values(cell));
    part.scope().into_iter().all(is_known)
        && part.holds(&Filling::new(&values))
        && cage(clue).is_none_or(|cells| digits.may_differ(cells))
}

/// Each rule of its parts once, with the parts that have it.
fn rules_of<'a>(clue: &Site<'a>) -> Vec<(String, Vec<Site<'a>>)> {
    let mut rules = Vec::<(String, Vec<_>)>::new();
    for part in clue.parts() {
        let sentence = part.sentence();
        match rules.iter_mut().find(|rule| rule.0 == sentence) {
            Some((_, parts)) => parts.push(part),
            None => rules.push((sentence, vec![part])),
        }
    }
    rules
}

/// Its cells, and any numbers: `r4c1, r4c2: 3`.
fn place(part: &Site<'_>) -> String {
    let cells = part.list("comma", part.scope());
    match part.values() {
        [] => cells,
        numbers => format!("{cells}: {}", part.list("comma", numbers)),
    }
}

impl Kind for Compound {
    fn info(&self) -> KindInfo {
        let info = match self {
            Self::Either => {
                KindInfo::new("either", "either-or clue", Form::Path).also_called(&["or"])
            }
            Self::All => KindInfo::new("all", "combined clue", Form::Path).also_called(&["and"]),
            Self::Doubled => KindInfo::new("doubled", "clue with doublers", Form::Path)
                .with_unknowns(Unknowns::Doublers),
        };
        info.with_at_least(0).with_values(0..=25)
    }

    fn sentence(&self, clue: &Site<'_>) -> String {
        let has_cells = !clue.cells().is_empty();
        let told = |((rule, parts), number): ((String, Vec<Site<'_>>), usize)| match self {
            Self::Either if has_cells => format!("({number}) {rule}"),
            Self::Either => format!(
                "({}) {rule}",
                Vec::from_iter(parts.iter().map(place)).join("; ")
            ),
            Self::All | Self::Doubled => rule,
        };
        let cases = Vec::from_iter(rules_of(clue).into_iter().zip(1..).map(told)).join(" ");
        match self {
            Self::Either if has_cells => say!(clue, "rule-either", cases),
            Self::Either => say!(clue, "rule-either-place", cases),
            Self::All => cases,
            Self::Doubled => say!(clue, "rule-doubled", rule = cases),
        }
    }

    fn problem(&self, clue: &Site<'_>) -> Option<String> {
        let is_by_place = |part: Site<'_>| {
            matches!(part.clue().info().form(), Form::Ray)
                || part.clue().kind().ends_with("indexer")
                || !part.clue().parts().is_empty()
        };
        let problem = match (self, clue.parts().count()) {
            (_, 0) => "needs clues in brackets after its name",
            (Self::Doubled, 2..) => "takes just one clue",
            (Self::Doubled, _) if clue.top() > 12 => "needs digits of at most 12",
            (Self::Doubled, _) if clue.parts().any(is_by_place) => {
                "can't double a clue that counts places, or is made of others"
            }
            _ => return None,
        };
        Some(problem.into())
    }

    fn holds(&self, clue: &Site<'_>, digits: &Filling<'_>) -> bool {
        match self {
            Self::Either => clue.parts().any(|part| part.holds(digits)),
            Self::All => clue.parts().all(|part| part.holds(digits)),
            Self::Doubled => doubled_holds(clue, digits),
        }
    }

    fn scope(&self, clue: &Site<'_>) -> Vec<Cell> {
        let cells = clue.parts().flat_map(|part| part.scope());
        let doublers = matches!(self, Self::Doubled).then(|| clue.layer(Unknowns::Doublers));
        let with_doubler = |cell| [Some(cell), doublers.and_then(|layer| layer.over(cell))];
        cells.flat_map(with_doubler).flatten().collect()
    }

    fn lay_out(&self, clue: &Site<'_>, meaning: &mut Meaning) {
        match self {
            Self::Either => {
                let cases = clue.parts().filter(Site::is_possible);
                meaning.either(cases, |part, case| case.include(part.laid_out()));
            }
            // Only a clue's own totals can be cited, so those of its parts go into a case.
            Self::All => meaning.either([()], |(), case| {
                clue.parts().for_each(|part| case.include(part.laid_out()))
            }),
            Self::Doubled => {
                clue.parts().for_each(|part| {
                    meaning.doubled(part.laid_out(), clue.layer(Unknowns::Doublers))
                });
                cage(clue)
                    .into_iter()
                    .for_each(|cells| meaning.differ(cells));
            }
        }
    }

    fn shapes(&self, clue: &Site<'_>) -> Vec<Shape> {
        let numbers = clue.values().iter().map(|number| format!("{number} "));
        let text = String::from_iter(numbers) + "?";
        match (self, clue.cells()) {
            (Self::Either, cells @ [_, _]) if is_on_an_edge(clue) => {
                vec![Shape::mark(cells, Dot::White, text)]
            }
            (Self::Either, cells @ [_, _, ..]) if is_along_a_line(clue) => {
                vec![
                    Shape::line(cells, Ink::Grey, Stroke::Solid),
                    Shape::mark(&cells[..2], Dot::Clear, text),
                ]
            }
            (Self::Either, [_, ..]) => vec![Shape::outline(&clue.scope(), text)],
            _ => clue.parts().flat_map(|part| part.shapes()).collect(),
        }
    }
}
