//! Which cells and candidates stand out, and how.

use std::collections::{HashMap, HashSet};

use anstyle::{AnsiColor, Style};
use pencilmark_core::{Candidate, Cell, Role, Rules, Step};
use pencilmark_draw::render::pattern_of;

/// A character that says what a colour says. Where several suit a cell, the last is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Sign {
    Entered,
    Fog,
    #[strum(to_string = "corner marks")]
    Corner,
    Reason,
    #[strum(to_string = "fin or pivot")]
    Exception,
    Eliminated,
    Placed,
    Wrong,
    Conflict,
}

impl Sign {
    pub(super) fn character(self) -> char {
        match self {
            Self::Entered => '\'',
            Self::Fog => '▒',
            Self::Corner => '^',
            Self::Reason => '*',
            Self::Exception => '#',
            Self::Eliminated => '-',
            Self::Placed => '<',
            Self::Wrong => '?',
            Self::Conflict => '!',
        }
    }

    pub(super) fn style(self) -> Style {
        match self {
            Self::Entered | Self::Fog | Self::Corner => AnsiColor::Cyan.on_default(),
            Self::Reason => AnsiColor::Yellow.on_default().bold(),
            Self::Exception => AnsiColor::Magenta.on_default().bold(),
            Self::Placed => AnsiColor::Green.on_default().bold().invert(),
            Self::Eliminated | Self::Wrong | Self::Conflict => AnsiColor::Red.on_default().bold(),
        }
    }
}

#[derive(Default)]
pub(super) struct Highlights {
    pub(super) signs: HashMap<Cell, Sign>,
    pub(super) focus: HashSet<Cell>,
    /// The cells of the houses that a step speaks of.
    pub(super) shaded: HashSet<Cell>,
    pub(super) cells: HashMap<Cell, Style>,
    pub(super) candidates: HashMap<Candidate, Style>,
    pub(super) placements: Vec<Candidate>,
    pub(super) eliminations: Vec<Candidate>,
}

impl Highlights {
    pub(super) fn flag(&mut self, sign: Sign, cells: impl IntoIterator<Item = Cell>) {
        for cell in cells {
            let shown = self.signs.entry(cell).or_insert(sign);
            *shown = sign.max(*shown);
        }
    }

    pub(super) fn add_step(&mut self, step: &Step, rules: &Rules) {
        let pattern = pattern_of(step, rules);
        for &(house, _) in pattern.houses() {
            self.shaded.extend(rules.house(house).unwrap_or_default());
        }
        for &(cell, role) in pattern.cells() {
            self.flag(sign_of(role), [cell]);
            self.cells.insert(cell, style_of(role));
        }
        for link in pattern.links() {
            for &end in link.from().iter().chain(link.to()) {
                self.add_candidate(end, Role::Base);
            }
        }
        for &(candidate, role) in pattern.candidates() {
            self.add_candidate(candidate, role);
        }
        let placed = step.placements().iter().map(|placed| placed.cell);
        self.flag(Sign::Placed, placed);
        self.placements.extend(step.placements());
        self.eliminations.extend(step.eliminations());
    }

    fn add_candidate(&mut self, candidate: Candidate, role: Role) {
        self.flag(sign_of(role), [candidate.cell]);
        self.candidates.insert(candidate, style_of(role));
    }
}

fn sign_of(role: Role) -> Sign {
    match role {
        Role::Fin => Sign::Exception,
        _ => Sign::Reason,
    }
}

fn style_of(role: Role) -> Style {
    const SETS: [AnsiColor; 4] = [
        AnsiColor::Yellow,
        AnsiColor::BrightBlue,
        AnsiColor::Magenta,
        AnsiColor::Green,
    ];
    let colour = match role {
        Role::On => AnsiColor::Green,
        Role::Off => AnsiColor::BrightBlue,
        Role::Set(number) => SETS[usize::from(number) % SETS.len()],
        Role::Base | Role::Cover | Role::Fin => return sign_of(role).style(),
    };
    colour.on_default().bold()
}
