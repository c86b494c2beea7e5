//! Chooses a kind for one group. The solution only rules a kind out: it takes words or custom to suggest one.

use std::collections::HashSet;

use pencilmark_core::Clue;

use super::evidence::Evidence;
use crate::layout::Take;
use crate::sketch::{Body, Hue, Sketch};
use crate::table::{self, Row};
use crate::words::{Offer, Statement, Words};

/// With no solution to confirm it, a sentence names a rule only if it has no more foreign words than this.
const MOST_FOREIGN: usize = 3;
/// With no word for them, it takes this many clues that the solution obeys to rule out chance.
const FEWEST_UNNAMED: usize = 4;

pub(super) struct Chooser<'a> {
    sketch: &'a Sketch,
    words: &'a Words,
    evidence: Evidence<'a>,
    /// What the words say that can be trusted, once each.
    offers: Vec<(&'a Statement, &'a Offer)>,
}

/// A kind that fits a group.
pub(super) struct Found {
    pub(super) kind: &'static str,
    pub(super) clues: Vec<Clue>,
    pub(super) fittings: Vec<usize>,
}

/// How well the colours that the words give a kind suit a group, from the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Named,
    Usual,
    Near,
    Unsaid,
}

impl<'a> Chooser<'a> {
    pub(super) fn new(sketch: &'a Sketch, words: &'a Words, evidence: Evidence<'a>) -> Self {
        let (has_twist, mut seen) = (words.has_twist(), HashSet::new());
        let is_trusted = |own: &Statement| {
            evidence.is_solution || (!has_twist && own.foreign.len() <= MOST_FOREIGN)
        };
        let offers = words.offers().filter(|own| is_trusted(own.0));
        let offers = offers
            .filter(|(_, own)| seen.insert((std::ptr::from_ref(own.row), own.value, &own.hues)));
        Self {
            sketch,
            words,
            offers: offers.collect(),
            evidence,
        }
    }

    pub(super) fn offers(&self) -> impl Iterator<Item = &'a Offer> {
        self.offers
            .iter()
            .map(|own| own.1)
            .filter(|own| own.row.layout.is_drawn())
    }

    pub(super) fn undrawn(&self) -> impl Iterator<Item = (&'a Statement, &'a Offer)> {
        self.offers
            .iter()
            .copied()
            .filter(|own| !own.1.row.layout.is_drawn())
    }

    /// The first kind that the words offer and the evidence allows, or else one that the look alone suggests.
    pub(super) fn first_rule(&self, members: &[usize]) -> Option<Found> {
        let hue = self.sketch.figures[members[0]].hue();
        let offers = self.offers().filter(|own| !own.row.is_rider);
        let mut offers = Vec::from_iter(offers.filter_map(|own| Some((self.fit(own, hue)?, own))));
        offers.sort_by_key(|(fit, own)| (*fit, own.value.is_none(), !own.row.hues.contains(&hue)));
        let named = offers
            .iter()
            .find_map(|(_, own)| self.try_as(own.row, own.value, members));
        named.or_else(|| self.by_custom(members, hue))
    }

    /// Only a solution tells a second rule of some lines from a rule of lines that are not there.
    pub(super) fn second_rule(&self, offer: &Offer, members: &[usize]) -> Option<Found> {
        let first = &self.sketch.figures[members[0]];
        let is_meant = offer.hues.is_empty() || offer.hues.contains(&first.hue());
        let is_long =
            matches!(&first.body, Body::Stroke { cells, .. } if cells.len() > FEWEST_UNNAMED);
        let is_sure =
            offer.row.is_rider || (self.evidence.is_solution && (is_long || members.len() > 1));
        (matches!(first.body, Body::Stroke { .. } | Body::Dot { .. }) && is_meant && is_sure)
            .then(|| self.try_as(offer.row, offer.value, members))?
    }

    /// A rule over the whole grid, among the `others`.
    pub(super) fn on_grid(&self, offer: &Offer, others: &[Clue]) -> Option<Found> {
        let mut takes = offer.row.layout.takes(&[], self.sketch).into_iter();
        takes.find_map(|take| self.confirm(offer.row, offer.value, take, Hue::Grey, others))
    }

    /// A rule on the cells of other clues.
    pub(super) fn on_clues(&self, offer: &Offer, take: Take) -> Option<Found> {
        self.confirm(offer.row, offer.value, take, Hue::Grey, &[])
            .filter(|_| self.evidence.is_solution)
    }

    fn by_custom(&self, members: &[usize], hue: Hue) -> Option<Found> {
        let is_overruled = |kind| self.offers().any(|own| own.row.overrules == Some(kind));
        let rows = table::rows().filter(|row| row.is_customary && self.evidence.is_solution);
        let rows = rows.filter(|row| {
            (row.hues.is_empty() || row.hues.contains(&hue)) && !is_overruled(row.kind)
        });
        let mut fitting = rows.filter_map(|row| self.try_as(row, None, members));
        fitting.find(|found| self.words.are_plain() || found.clues.len() >= FEWEST_UNNAMED)
    }

    /// `None` if the colours rule it out.
    fn fit(&self, offer: &Offer, hue: Hue) -> Option<Fit> {
        let is_anothers = hue.is_bright() && self.words.names(hue);
        match &offer.hues[..] {
            _ if !offer.row.layout.goes_by_colour() => Some(Fit::Usual),
            named if named.contains(&hue) => Some(Fit::Named),
            [] if offer.row.hues.contains(&hue) => Some(Fit::Usual),
            _ if is_anothers => None,
            [] => Some(Fit::Unsaid),
            named => named
                .iter()
                .any(|own| own.is_near(hue))
                .then_some(Fit::Near),
        }
    }

    fn try_as(&self, row: &Row, said: Option<u32>, members: &[usize]) -> Option<Found> {
        let mut takes = row.layout.takes(members, self.sketch).into_iter();
        let hue = self.sketch.figures[members[0]].hue();
        takes.find_map(|take| self.confirm(row, said, take, hue, &[]))
    }

    fn confirm(
        &self,
        row: &Row,
        said: Option<u32>,
        take: Take,
        hue: Hue,
        others: &[Clue],
    ) -> Option<Found> {
        let clues = row.clues(&take, said, hue, self.sketch.size)?.into_iter();
        let clues = Vec::from_iter(clues.map(|own| self.words.valued(own)));
        self.evidence.allows(&clues, others).then_some(())?;
        let clues = self
            .sketch
            .board
            .preview(&clues, |site| site.clue().clone())
            .ok()?;
        Some(Found {
            kind: row.kind,
            clues,
            fittings: take.fittings,
        })
    }
}
