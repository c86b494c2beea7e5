//! Who draws each clue: its setter, or its kind.

use pencilmark_core::clues::Site;
use pencilmark_core::{Drawing, Group, Meaning, Puzzle, Source};

use super::scene::Palette;

/// The groups of a puzzle that are drawn as their setter drew them.
pub(crate) struct Looks<'a> {
    pub(crate) puzzle: &'a Puzzle,
    /// The setter's rules, if they speak of the picture as it is drawn.
    pub(crate) rules_text: Option<&'a str>,
    groups: Vec<&'a Group>,
}

impl<'a> Looks<'a> {
    /// A setter's rules name the setter's colours, so the words and the drawings go together. In black
    /// ink, a puzzle that was read in full does better with the patterns and sentences of the kinds.
    pub(crate) fn of(puzzle: &'a Puzzle, palette: Palette) -> Self {
        let source = puzzle.source();
        let is_doubtful = source.is_some_and(Source::has_unread);
        let rules_text = source.and_then(|source| source.rules_text.as_deref());
        let rules_text = rules_text.filter(|_| is_doubtful || palette != Palette::Grey);
        let is_drawn = |group: &&Group| {
            let is_current = || {
                group
                    .clues
                    .iter()
                    .all(|it| puzzle.rules().clues().contains(it))
            };
            match group.meaning {
                Meaning::Rule(_) => (rules_text.is_some() || is_doubtful) && is_current(),
                Meaning::Decoration | Meaning::Unread => true,
            }
        };
        let groups = source.into_iter().flat_map(|source| &source.groups);
        let groups = groups.filter(|group| !group.drawings.is_empty());
        Self {
            puzzle,
            rules_text,
            groups: groups.filter(is_drawn).collect(),
        }
    }

    pub(crate) fn drawings(&self) -> Vec<&'a Drawing> {
        self.groups.iter().flat_map(|it| &it.drawings).collect()
    }

    /// The clues that their kinds draw.
    pub(crate) fn other_sites(&self) -> impl Iterator<Item = Site<'a>> {
        let is_drawn =
            |site: &Site<'_>| self.groups.iter().any(|it| it.clues.contains(site.clue()));
        self.puzzle.rules().sites().filter(move |it| !is_drawn(it))
    }
}
