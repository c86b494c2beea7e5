//! Matches groups of drawings with the kinds that the words name.

mod choice;
mod evidence;
mod stated;

use std::collections::HashSet;

use pencilmark_core::{Budget, Clue, Drawing, Group, Meaning, Puzzle, Rules, RulesError, Source};
use pencilmark_search::{QUICK_LOOK, puzzle_solutions};

use self::choice::{Chooser, Found};
use self::evidence::Evidence;
use crate::layout::Layout;
use crate::sketch::{Body, Sketch};
use crate::table::kind_of;
use crate::words::{Offer, Statement, Words};

/// A picture with more styles than this is an ornament, and the rest are not tried.
const MOST_GROUPS: usize = 200;

/// The puzzle with the clues that its link states, and those that its drawings and words are taken for.
///
/// `grid` has the board, the givens and the [`Source`](pencilmark_core::Source), to which this adds
/// the groups, and the sentences that were not understood.
///
/// # Errors
/// If a stated clue does not fit the grid, and there are no words to give it another meaning.
pub fn recognise(
    grid: Puzzle,
    mut stated: Vec<Clue>,
    mut drawings: Vec<Drawing>,
) -> Result<Puzzle, RulesError> {
    let source = grid.source().cloned().unwrap_or_default();
    let words = Words::read(source.rules_text.as_deref().unwrap_or_default());
    let evidence = Evidence::of(&grid);
    stated = stated.into_iter().map(|own| words.valued(own)).collect();
    if !words.are_plain() {
        drawings.extend(stated::withdraw(&mut stated, &grid, &words, &evidence));
    }
    let sketch = Sketch::new(drawings, grid.rules());
    let chooser = Chooser::new(&sketch, &words, evidence);
    let mut reading = Reading {
        clues: stated.clone(),
        groups: Vec::new(),
        figures: Vec::new(),
    };
    reading.read_drawings(&chooser, &sketch);
    reading.read_second_rules(&chooser, &sketch);
    reading.read_undrawn(&chooser);

    let build = |clues: &[Clue]| {
        grid.rules()
            .to_builder()
            .clues(clues.iter().cloned())
            .build()
    };
    let rules = build(&reading.clues).or_else(|_| {
        reading.take_back(stated.clone());
        build(&reading.clues)
    })?;
    if reading.unread(&words).next().is_none()
        && source.unread.is_empty()
        && !words.statements.is_empty()
    {
        reading.excuse_ornaments(&sketch);
    }
    let finish = |reading: &Reading, rules| {
        let mut source = source.clone();
        source.unread.extend(reading.unread(&words));
        source.groups.clone_from(&reading.groups);
        let puzzle = grid.clone().with_rules(rules);
        puzzle.unwrap_or_else(|| grid.clone()).with_source(source)
    };
    let guessed = finish(&reading, rules);
    let is_unconfirmed = |own: &Source| own.solution.is_none() && own.has_guess();
    if guessed.source().is_some_and(is_unconfirmed)
        && let Ok(rules) = build(&stated)
        && is_better_unguessed(&guessed, &rules)
    {
        reading.take_back(stated);
        return Ok(finish(&reading, rules));
    }
    Ok(guessed)
}

/// Whether the `stated` rules leave one solution by themselves, and guesses that nothing
/// confirms would only put that in doubt.
fn is_better_unguessed(guessed: &Puzzle, stated: &Rules) -> bool {
    let solve = |puzzle| puzzle_solutions(&puzzle, 2, &Budget::of(QUICK_LOOK)).ok();
    let solutions = guessed.clone().with_rules(stated.clone()).and_then(solve);
    let Some([solution]) = solutions.as_deref() else {
        return false;
    };
    guessed
        .source()
        .is_some_and(|own| !own.all_unread().is_empty())
        || solution
            .to_puzzle(guessed.rules().clone())
            .clash()
            .is_some()
}

struct Reading {
    /// Those that are stated, and those found so far.
    clues: Vec<Clue>,
    groups: Vec<Group>,
    /// The figures of each of the first groups, without their fittings.
    figures: Vec<Vec<usize>>,
}

impl Reading {
    fn read_drawings(&mut self, chooser: &Chooser<'_>, sketch: &Sketch) {
        let mut claimed = HashSet::new();
        for mut members in sketch.groups() {
            members.retain(|own| !claimed.contains(own));
            if members.is_empty() {
                continue;
            }
            let is_backdrop = sketch.is_backdrop(&members);
            let is_tried = !is_backdrop && self.groups.len() < MOST_GROUPS;
            let found = is_tried.then(|| chooser.first_rule(&members)).flatten();
            let fittings = match &found {
                Some(found) => found.fittings.clone(),
                None if is_tried => likely_fittings(&members, sketch),
                None => Vec::new(),
            };
            let drawings = sketch.drawings_of(&[&members[..], &fittings].concat());
            self.add(sketch.look(&members), drawings, found);
            if let Some(group) = self.groups.last_mut().filter(|_| is_backdrop) {
                group.meaning = Meaning::Decoration;
            }
            claimed.extend(fittings);
            self.figures.push(members);
        }
    }

    /// A line may follow two rules. The second is a group of its own, so that it can be corrected.
    fn read_second_rules(&mut self, chooser: &Chooser<'_>, sketch: &Sketch) {
        let has_rule = |at: &usize| matches!(self.groups[*at].meaning, Meaning::Rule(_));
        let read = Vec::from_iter((0..self.figures.len()).filter(has_rule));
        let is_spare = |offer: &&Offer| offer.row.is_rider || !self.meets(offer);
        for offer in Vec::from_iter(chooser.offers().filter(is_spare)) {
            for &at in &read {
                if let Some(found) = chooser.second_rule(offer, &self.figures[at]) {
                    let members = &self.figures[at];
                    self.add(
                        format!("{}, again", sketch.look(members)),
                        sketch.drawings_of(members),
                        Some(found),
                    );
                }
            }
        }
    }

    fn read_undrawn(&mut self, chooser: &Chooser<'_>) {
        for (statement, offer) in chooser.undrawn() {
            let is_stated = |own: &Clue| {
                offer.row.covers(own.kind()) && own.cells().is_empty() && own.values().is_empty()
            };
            let found = match offer.row.layout.among(&self.clues) {
                _ if self.clues.iter().any(is_stated) => None,
                Some(take) => chooser.on_clues(offer, take),
                None => chooser.on_grid(offer, &self.clues),
            };
            if let Some(found) =
                found.filter(|own| !own.clues.iter().all(|clue| self.implies(clue)))
            {
                self.add(statement.quoted(), Vec::new(), Some(found));
            }
        }
    }

    fn add(&mut self, look: String, drawings: Vec<Drawing>, found: Option<Found>) {
        let meaning = found
            .as_ref()
            .map_or(Meaning::Unread, |own| Meaning::Rule(own.kind.into()));
        let mut clues = Vec::new();
        for clue in found.into_iter().flat_map(|own| own.clues) {
            if !self.implies(&clue) {
                self.clues.push(clue.clone());
                clues.push(clue);
            }
        }
        let is_guess = !clues.is_empty();
        self.groups.push(Group {
            look,
            drawings,
            meaning,
            clues,
            is_guess,
        });
    }

    /// Editors state some rules for the site's checker as well as drawing them.
    fn implies(&self, clue: &Clue) -> bool {
        let is_same = |own: &Clue| own.cells().len() == clue.cells().len() && own == clue;
        let is_half = |own: &Clue| own.kind() == "diagonal" && clue.kind().ends_with("-diagonal");
        self.clues.iter().any(|own| is_same(own) || is_half(own))
    }

    /// Leaves only the stated clues.
    fn take_back(&mut self, stated: Vec<Clue>) {
        self.clues = stated;
        self.groups.retain(|own| !own.drawings.is_empty());
        for group in self.groups.iter_mut().filter(|own| own.is_guess) {
            (group.meaning, group.is_guess) = (Meaning::Unread, false);
            group.clues.clear();
        }
    }

    fn meets(&self, offer: &Offer) -> bool {
        self.clues.iter().any(|own| offer.row.covers(&kind_of(own)))
    }

    /// The sentences that the clues don't account for.
    fn unread(&self, words: &Words) -> impl Iterator<Item = String> {
        let unread = words.statements.iter().filter(|own| !self.follows(own));
        unread.map(Statement::quoted)
    }

    /// Whether the clues do all that a sentence says.
    fn follows(&self, statement: &Statement) -> bool {
        let offers = statement.offers.iter();
        let (drawn, undrawn): (Vec<_>, Vec<_>) = offers.partition(|own| own.row.layout.is_drawn());
        statement.is_understood()
            && undrawn.iter().all(|own| self.meets(own))
            && (drawn.is_empty() || drawn.iter().any(|own| self.meets(own)))
    }

    /// Once every sentence is accounted for, a colour or a flourish that none mentions is no rule.
    fn excuse_ornaments(&mut self, sketch: &Sketch) {
        for (group, members) in self.groups.iter_mut().zip(&self.figures) {
            let body = &sketch.figures[members[0]].body;
            let is_ornament = matches!(
                body,
                Body::Tint(_) | Body::Wall | Body::Doodle(_) | Body::Other
            );
            if is_ornament && group.meaning == Meaning::Unread {
                (group.meaning, group.is_guess) = (Meaning::Decoration, true);
            }
        }
    }
}

/// The bulbs or circles of lines that were not read, so that a person can name them as one.
fn likely_fittings(members: &[usize], sketch: &Sketch) -> Vec<usize> {
    let layouts = [Layout::Arrows, Layout::Capped, Layout::Bulbed].into_iter();
    let mut takes = layouts.flat_map(|layout| layout.takes(members, sketch));
    takes.next().map(|take| take.fittings).unwrap_or_default()
}
