//! Tells a joint filling by the combinations that survive it, or else by its clashes.
//!
//! A step takes only the candidates that its words account for. The others get steps of their own.

use std::ops::ControlFlow::Continue;

use pencilmark_core::{
    Candidate, CellSet, DigitSet, Effects, Explanation, Flow, Grid, Pattern, Proof, Role, Sentence,
    Sink, View, sentence,
};

use super::survivors::Survivors;
use super::teams::Team;
use crate::interplay::inference::Reasoner;
use crate::interplay::supposing::{Story, Supposition, Telling, refute};
use crate::interplay::worksheet::Worksheets;
use crate::links;
use crate::scan::wants_only_conclusions;
use crate::words::any_of;

/// The clashes of one step, and the inferences of one clash.
const MOST_CLASHES: usize = 3;
const MOST_INFERENCES: usize = 5;

enum Reason<S> {
    Survivors(Survivors),
    Clashes(Vec<Story<S>>),
    /// Candidates that each leave one clue a few ways, all of which fail.
    Cases(Vec<(Candidate, Survivors)>),
    /// The cases are too many to list.
    Trial,
}

pub(super) fn offer<S: CellSet>(
    view: &View<'_, S>,
    sheets: &Worksheets<S>,
    team: &Team<S>,
    mut refuted: Vec<Candidate>,
    sink: &mut Sink<'_>,
) -> Flow {
    if wants_only_conclusions(sink) {
        return links::offer_conclusions(sink, refuted);
    }
    let (grid, reasoner) = (view.grid(), team.reasoner(sheets, view.grid()));
    refuted.retain(|gone| !sink.has_eliminated(gone.cell, gone.digit));
    while !refuted.is_empty() {
        let reason = Reason::best(&reasoner, grid, &refuted);
        let told = Vec::from_iter(refuted.extract_if(.., |&mut gone| reason.covers(gone, grid)));
        sheets.report(sink)?;
        sink.offer(effects(&told, grid), |effects| {
            explain(
                view,
                &reasoner,
                reason.words(view, &reasoner, &told),
                effects,
            )
        })?;
    }
    Continue(())
}

impl<S: CellSet> Reason<S> {
    /// The one that accounts for the most of `refuted`, and for at least one.
    fn best(reasoner: &Reasoner<'_, S>, grid: &Grid<'_, S>, refuted: &[Candidate]) -> Self {
        let count = |reason: &Self| {
            refuted
                .iter()
                .filter(|&&gone| reason.covers(gone, grid))
                .count()
        };
        let lists = [false, true].into_iter().flat_map(|is_ordered| {
            let sheets = reasoner.clues.iter().map(|&at| &reasoner.sheets.all[at]);
            sheets.filter_map(move |sheet| Survivors::of(sheet, is_ordered, reasoner, grid))
        });
        let clashes = std::iter::once_with(|| Self::clashes(reasoner, grid, refuted));
        let mut best = (0, Self::Trial);
        for reason in lists.map(Self::Survivors).chain(clashes) {
            if count(&reason) > best.0 {
                best = (count(&reason), reason);
            }
            if best.0 == refuted.len() {
                break;
            }
        }
        match best {
            (0, _) => Self::cases(reasoner, grid, refuted),
            (_, reason) => reason,
        }
    }

    fn cases(reasoner: &Reasoner<'_, S>, grid: &Grid<'_, S>, refuted: &[Candidate]) -> Self {
        let cases = refuted.iter().filter_map(|&gone| {
            let mut case = grid.clone();
            case.place(gone.cell, gone.digit);
            let sheets = reasoner.clues.iter().map(|&at| &reasoner.sheets.all[at]);
            let sheets = sheets.filter(|sheet| sheet.cells.intersects(case.open()));
            let lists = sheets.filter_map(|sheet| Survivors::of(sheet, false, reasoner, &case));
            let counted = lists.filter_map(|list| Some((list.count_if_all_fail()?, list)));
            Some((gone, counted.min_by_key(|own| own.0)?.1))
        });
        match Vec::from_iter(cases.take(MOST_CLASHES)) {
            cases if cases.is_empty() => Self::Trial,
            cases => Self::Cases(cases),
        }
    }

    fn clashes(reasoner: &Reasoner<'_, S>, grid: &Grid<'_, S>, refuted: &[Candidate]) -> Self {
        let mut stories: Vec<Story<S>> = Vec::new();
        for &gone in refuted {
            if stories.len() < MOST_CLASHES && !stories.iter().any(|own| own.supposition.has(gone))
            {
                let suspect = [Supposition::of(gone)];
                let found = refute(
                    reasoner,
                    grid,
                    suspect,
                    MOST_INFERENCES,
                    &|_| true,
                    &mut || Continue(()),
                );
                for mut story in found.continue_value().into_iter().flatten() {
                    story.widen(reasoner, grid);
                    stories.push(story);
                }
            }
        }
        Self::Clashes(stories)
    }

    fn covers(&self, gone: Candidate, grid: &Grid<'_, S>) -> bool {
        match self {
            Self::Survivors(survivors) => survivors.rule_out(gone, grid),
            Self::Clashes(stories) => stories.iter().any(|own| own.supposition.has(gone)),
            Self::Cases(cases) => cases.iter().any(|own| own.0 == gone),
            Self::Trial => true,
        }
    }

    fn words(
        &self,
        view: &View<'_, S>,
        reasoner: &Reasoner<'_, S>,
        told: &[Candidate],
    ) -> Sentence {
        let clash = |story: &Story<S>| {
            let supposed = told
                .iter()
                .copied()
                .filter(|&own| story.supposition.has(own));
            (
                supposed.collect(),
                Telling::new(view, reasoner, story).course(),
            )
        };
        match self {
            Self::Survivors(survivors) => survivors.words(),
            Self::Clashes(stories) => supposing(stories.iter().map(clash)),
            Self::Cases(cases) => {
                supposing(cases.iter().map(|(gone, ways)| (vec![*gone], ways.words())))
            }
            Self::Trial => {
                let suspects = any_of(told.iter().copied());
                sentence!(
                    "If {suspects}, every way to go on soon breaks one of them",
                    suspects
                )
            }
        }
    }
}

/// Suppositions that take the same course are told as one.
fn supposing(cases: impl Iterator<Item = (Vec<Candidate>, Sentence)>) -> Sentence {
    let mut alike: Vec<(Vec<Candidate>, Sentence)> = Vec::new();
    for (supposed, course) in cases.filter(|own| !own.0.is_empty()) {
        match alike.iter_mut().find(|own| own.1 == course) {
            Some(own) => own.0.extend(supposed),
            None => alike.push((supposed, course)),
        }
    }
    let told = alike.into_iter().map(|(mut supposed, course)| {
        supposed.sort_unstable();
        supposed.dedup();
        sentence!("Suppose that {it}. {course}", it = any_of(supposed), course)
    });
    Sentence::join(". ", told)
}

/// A cell that is left with one digit gets it, and then its peers need no mention.
fn effects<S: CellSet>(gone: &[Candidate], grid: &Grid<'_, S>) -> Effects {
    let mut after = grid.clone();
    after.apply(&links::eliminating(gone.iter().copied()));
    let (mut effects, mut placed) = (Effects::new(), grid.clone());
    for cell in S::from_iter(gone.iter().map(|own| own.cell)) {
        if let Some(digit) = after.candidates(cell).single() {
            effects = effects.place(cell, digit);
            placed.place(cell, digit);
        }
    }
    let rest = gone
        .iter()
        .filter(|own| placed.candidates(own.cell).contains(own.digit));
    rest.fold(effects, |all, own| all.eliminate(own.digit, [own.cell]))
}

fn explain<S: CellSet>(
    view: &View<'_, S>,
    reasoner: &Reasoner<'_, S>,
    reason: Sentence,
    effects: &Effects,
) -> Explanation {
    let (grid, sheets, house) = (
        view.grid(),
        reasoner.sheets,
        reasoner.houses.first().copied(),
    );
    let clues = Vec::from_iter(reasoner.clues.iter().map(|&at| &sheets.all[at]));
    let names = sheets.names(reasoner.clues, view.puzzle().rules());
    let is_one_clue = clues.iter().all(|own| own.part.clue == clues[0].part.clue);
    let template = match house {
        Some(_) => "Fill {house} together with {names}. {reason}. So {conclusion}.",
        None if is_one_clue => "Fill the parts of {names} together. {reason}. So {conclusion}.",
        None => "Fill {names} together. {reason}. So {conclusion}.",
    };
    let words = sentence!(
        template,
        house = Sentence::and(house),
        names = names.clone(),
        reason,
        conclusion = effects.conclusion()
    );
    let mut facts = Vec::from_iter(clues.iter().flat_map(|sheet| sheet.facts(view)));
    facts.extend(
        effects
            .placements()
            .iter()
            .map(|own| grid.cell_fact(own.cell)),
    );
    if let Some(house) = house {
        let cells = grid.geometry().cells(house) & grid.open();
        facts.extend(cells.iter().map(|cell| grid.cell_fact(cell)));
        facts.extend(
            grid.candidates_in(cells)
                .iter()
                .map(|digit| grid.house_fact(house, digit)),
        );
    }
    let cells = clues.iter().fold(S::EMPTY, |all, sheet| all | sheet.cells);
    // A digit that cells outside the team lose is marked where the team keeps it.
    let outside = effects
        .eliminations()
        .iter()
        .filter(|own| !cells.contains(own.cell));
    let homes = outside
        .map(|own| own.digit)
        .collect::<DigitSet>()
        .iter()
        .flat_map(|digit| {
            let places = (cells & grid.places(digit)).iter();
            places.map(move |cell| Candidate::new(cell, digit))
        });
    let pattern = Pattern::new()
        .mark_each(Role::Base, homes.filter(|&own| !effects.rules_out(own)))
        .shade(Role::Cover, house)
        .tint(Role::Base, cells.sorted());
    Explanation::new(words, Proof::from_iter(facts))
        .pattern(pattern)
        .about(names)
}
