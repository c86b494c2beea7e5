//! Matches groups of drawings with the kinds that the words name.

mod evidence;
mod stated;

use std::collections::HashSet;

use pencilmark_core::{Clue, Drawing, Group, Meaning, Puzzle, Rules, RulesError};

use self::evidence::Evidence;
use crate::layout::Layout;
use crate::sketch::{Body, Hue, Sketch};
use crate::table::ROWS;
use crate::words::{Offer, Statement, Words};

/// A picture with more styles than this is an ornament, and the rest are not tried.
const MOST_GROUPS: usize = 200;
/// With no solution to confirm it, a sentence names a rule only if it has no more foreign words than this.
const MOST_FOREIGN: usize = 3;
/// With no word for them, it takes this many clues that the solution obeys to rule out chance.
const FEWEST_UNNAMED: usize = 4;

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
    let mut source = grid.source().cloned().unwrap_or_default();
    let words = Words::read(source.rules_text.as_deref().unwrap_or_default());
    let evidence = Evidence::of(&grid);
    if words
        .statements
        .iter()
        .any(|own| !own.offers.is_empty() || !own.is_understood())
    {
        drawings.extend(stated::withdraw(&mut stated, &grid, &words, &evidence));
    }
    let mut reading = Reading {
        sketch: Sketch::new(drawings, grid.size()),
        board: grid.rules(),
        words: &words,
        evidence,
        clues: stated.clone(),
        groups: Vec::new(),
    };
    reading.read_drawings();
    reading.read_undrawn();
    let build = |clues: &[Clue]| {
        grid.rules()
            .to_builder()
            .clues(clues.iter().cloned())
            .build()
    };
    let rules = match build(&reading.clues) {
        Ok(rules) => rules,
        Err(_) => {
            reading.take_back(stated);
            build(&reading.clues)?
        }
    };
    let unread = words.statements.iter().filter(|own| !reading.follows(own));
    let unread = Vec::from_iter(unread.map(|own| format!("the words \"{}\"", own.text)));
    if unread.is_empty() && !words.statements.is_empty() {
        reading.excuse_ornaments();
    }
    source.unread.extend(unread);
    source.groups = reading.groups.into_iter().map(|own| own.0).collect();
    let puzzle = grid.clone().with_rules(rules).unwrap_or(grid);
    Ok(puzzle.with_source(source))
}

struct Reading<'a> {
    sketch: Sketch,
    board: &'a Rules,
    words: &'a Words,
    evidence: Evidence<'a>,
    /// Those that are stated, and those found so far.
    clues: Vec<Clue>,
    /// Each with whether it looks like no clue that setters use.
    groups: Vec<(Group, bool)>,
}

/// A kind that fits a group.
struct Found {
    kind: &'static str,
    clues: Vec<Clue>,
    fittings: Vec<usize>,
}

impl Reading<'_> {
    fn read_drawings(&mut self) {
        let mut claimed = HashSet::new();
        for mut members in self.sketch.groups() {
            members.retain(|own| !claimed.contains(own));
            let Some(&first) = members.first() else {
                continue;
            };
            let is_backdrop = self.sketch.is_backdrop(&members, self.board);
            let found =
                (!is_backdrop && self.groups.len() < MOST_GROUPS).then(|| self.find(&members));
            let found = found.flatten();
            let look = self.sketch.look(&members);
            let fittings = match &found {
                Some(found) => found.fittings.clone(),
                None => self.likely_fittings(&members),
            };
            claimed.extend(fittings.iter().copied());
            members.extend(fittings);
            let mut group = Group {
                look,
                drawings: self.sketch.drawings_of(&members),
                meaning: if is_backdrop {
                    Meaning::Decoration
                } else {
                    Meaning::Unread
                },
                clues: Vec::new(),
                is_guess: false,
            };
            if let Some(found) = found {
                self.adopt(&mut group, found);
            }
            let body = &self.sketch.figures[first].body;
            let is_ornament = matches!(
                body,
                Body::Tint(_) | Body::Wall | Body::Doodle(_) | Body::Other
            );
            self.groups.push((group, is_ornament));
        }
    }

    /// The first kind that the words offer and the evidence allows, or else one that the look alone suggests.
    fn find(&self, members: &[usize]) -> Option<Found> {
        let hue = self.sketch.figures[members[0]].hue();
        let mut offers = Vec::from_iter(
            self.trusted_offers()
                .filter_map(|own| Some((self.misfit(own.1, hue)?, own.1))),
        );
        offers.sort_by_key(|(misfit, offer)| {
            (
                *misfit,
                offer.value.is_none(),
                !offer.row.hues.contains(&hue),
            )
        });
        let mut tried = HashSet::new();
        offers.retain(|(_, own)| tried.insert((std::ptr::from_ref(own.row), own.value)));
        let named = offers
            .iter()
            .find_map(|(_, own)| self.try_as(own.row.kind, own.row.layout, own.value, members));
        named.or_else(|| self.by_custom(members, hue))
    }

    fn by_custom(&self, members: &[usize], hue: Hue) -> Option<Found> {
        let is_overruled = |kind| {
            self.words
                .offers()
                .any(|own| own.1.row.overrules == Some(kind))
        };
        let rows = ROWS
            .iter()
            .filter(|row| row.is_customary && self.evidence.is_solution);
        let rows = rows.filter(|row| {
            (row.hues.is_empty() || row.hues.contains(&hue)) && !is_overruled(row.kind)
        });
        let has_no_rules = self
            .words
            .statements
            .iter()
            .all(|own| own.offers.is_empty() && own.is_understood());
        let mut fitting =
            rows.filter_map(|row| self.try_as(row.kind, row.layout, row.value, members));
        fitting.find(|found| has_no_rules || found.clues.len() >= FEWEST_UNNAMED)
    }

    fn trusted_offers(&self) -> impl Iterator<Item = (&Statement, &Offer)> {
        let (is_checked, has_twist) = (self.evidence.is_solution, self.words.has_twist());
        let offers = self.words.offers();
        offers
            .filter(move |(own, _)| is_checked || (!has_twist && own.foreign.len() <= MOST_FOREIGN))
    }

    /// How badly the colours that the words give a kind suit `hue`, or `None` if they rule it out.
    fn misfit(&self, offer: &Offer, hue: Hue) -> Option<u8> {
        let is_anothers = hue.is_bright() && self.words.names(hue);
        match &offer.hues[..] {
            _ if !offer.row.layout.goes_by_colour() => Some(1),
            named if named.contains(&hue) => Some(0),
            [] if offer.row.hues.contains(&hue) => Some(1),
            _ if is_anothers => None,
            [] => Some(3),
            named => named.iter().any(|own| own.is_near(hue)).then_some(2),
        }
    }

    fn try_as(
        &self,
        kind: &'static str,
        layout: Layout,
        value: Option<u32>,
        members: &[usize],
    ) -> Option<Found> {
        // Only a rule over the whole grid depends on the other clues.
        let others = if members.is_empty() {
            &self.clues[..]
        } else {
            &[]
        };
        layout
            .takes(members, &self.sketch)
            .into_iter()
            .find_map(|take| {
                let clues = take.clues(kind, value)?;
                self.evidence.allows(&clues, others).then_some(())?;
                let clues = self
                    .board
                    .preview(&clues, |site| site.clue().clone())
                    .ok()?;
                Some(Found {
                    kind,
                    clues,
                    fittings: take.fittings,
                })
            })
    }

    /// The bulbs or circles of lines that were not read, so that a person can name them as one.
    fn likely_fittings(&self, members: &[usize]) -> Vec<usize> {
        let layouts = [Layout::Arrows, Layout::Capped, Layout::Bulbed].into_iter();
        let mut takes = layouts.flat_map(|layout| layout.takes(members, &self.sketch));
        takes.next().map(|take| take.fittings).unwrap_or_default()
    }

    fn adopt(&mut self, group: &mut Group, found: Found) {
        for clue in found.clues {
            if !self.implies(&clue) {
                self.clues.push(clue.clone());
                group.clues.push(clue);
            }
        }
        group.meaning = Meaning::Rule(found.kind.into());
        group.is_guess = !group.clues.is_empty();
    }

    /// Editors state some rules for the site's checker as well as drawing them.
    fn implies(&self, clue: &Clue) -> bool {
        let has = |kind| self.clues.iter().any(|own| own.kind() == kind);
        let alike = self
            .clues
            .iter()
            .filter(|own| own.cells().len() == clue.cells().len());
        alike.into_iter().any(|own| own == clue)
            || (clue.kind().ends_with("-diagonal") && has("diagonal"))
    }

    fn read_undrawn(&mut self) {
        let undrawn = self
            .trusted_offers()
            .filter(|own| own.1.row.layout == Layout::Undrawn);
        let undrawn = Vec::from_iter(undrawn.map(|(own, offer)| (own.text.clone(), offer.clone())));
        for (text, Offer { row, value, .. }) in undrawn {
            let is_known = self
                .clues
                .iter()
                .any(|own| row.covers(own.kind()) && (value.is_none() || own.values().is_empty()));
            if !is_known && let Some(found) = self.try_as(row.kind, row.layout, value, &[]) {
                let mut group = Group {
                    look: format!("the words \"{text}\""),
                    drawings: Vec::new(),
                    meaning: Meaning::Unread,
                    clues: Vec::new(),
                    is_guess: false,
                };
                self.adopt(&mut group, found);
                self.groups.push((group, false));
            }
        }
    }

    /// Leaves only the stated clues, when the others can't be built with them.
    fn take_back(&mut self, stated: Vec<Clue>) {
        self.clues = stated;
        for (group, _) in self.groups.iter_mut().filter(|own| own.0.is_guess) {
            (group.meaning, group.is_guess) = (Meaning::Unread, false);
            group.clues.clear();
        }
    }

    /// Whether the clues do all that a sentence says.
    fn follows(&self, statement: &Statement) -> bool {
        let is_met = |offer: &&Offer| self.clues.iter().any(|own| offer.row.covers(own.kind()));
        let offers = statement.offers.iter();
        let (undrawn, drawn): (Vec<_>, Vec<_>) =
            offers.partition(|own| own.row.layout == Layout::Undrawn);
        statement.is_understood()
            && undrawn.iter().all(is_met)
            && (drawn.is_empty() || drawn.iter().any(is_met))
    }

    /// Once every sentence is accounted for, a colour or a flourish that none mentions is no rule.
    fn excuse_ornaments(&mut self) {
        for (group, is_ornament) in &mut self.groups {
            if *is_ornament && group.meaning == Meaning::Unread {
                (group.meaning, group.is_guess) = (Meaning::Decoration, true);
            }
        }
    }
}
