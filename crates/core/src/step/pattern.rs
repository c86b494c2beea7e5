use serde::{Deserialize, Serialize};

use crate::{Candidate, Cell, Digit, House};

/// The part that a house or a candidate plays in a [`Pattern`]. Pictures give each its own colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    /// Where to look: the body of the pattern, or a fish's base.
    Base,
    /// Where it acts: a fish's cover, or the house that loses candidates.
    Cover,
    /// The exception: a fin, a pivot, or an extra digit of a deadly pattern.
    Fin,
    /// True along a chain.
    On,
    /// False along a chain.
    Off,
    /// One of several sets or colours, counted from 0.
    Set(u8),
}

/// A link of a chain. Either end can be a group of candidates.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Link {
    from: Vec<Candidate>,
    to: Vec<Candidate>,
    strong: bool,
}

impl Link {
    /// If `from` is false, `to` is true.
    pub fn strong(
        from: impl IntoIterator<Item = Candidate>,
        to: impl IntoIterator<Item = Candidate>,
    ) -> Self {
        Self {
            strong: true,
            ..Self::weak(from, to)
        }
    }

    /// If `from` is true, `to` is false.
    pub fn weak(
        from: impl IntoIterator<Item = Candidate>,
        to: impl IntoIterator<Item = Candidate>,
    ) -> Self {
        Self {
            from: from.into_iter().collect(),
            to: to.into_iter().collect(),
            strong: false,
        }
    }

    /// Where it starts.
    pub fn from(&self) -> &[Candidate] {
        &self.from
    }

    /// Where it ends.
    pub fn to(&self) -> &[Candidate] {
        &self.to
    }

    /// Whether it is a strong link.
    pub fn is_strong(&self) -> bool {
        self.strong
    }
}

/// What a picture of a step shows besides its conclusions.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[must_use]
pub struct Pattern {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    houses: Vec<(House, Role)>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    cells: Vec<(Cell, Role)>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    candidates: Vec<(Candidate, Role)>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    links: Vec<Link>,
}

impl Pattern {
    /// Nothing to show yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Also shades `houses`.
    pub fn shade(mut self, role: Role, houses: impl IntoIterator<Item = House>) -> Self {
        self.houses
            .extend(houses.into_iter().map(|house| (house, role)));
        self
    }

    /// Also tints whole cells, such as a cage or the cells of an almost locked set.
    pub fn tint(mut self, role: Role, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.cells
            .extend(cells.into_iter().map(|cell| (cell, role)));
        self
    }

    /// Also colours `digit` in each of `cells`.
    pub fn mark(self, role: Role, digit: Digit, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.mark_each(
            role,
            cells.into_iter().map(|cell| Candidate::new(cell, digit)),
        )
    }

    /// Also colours `candidates`.
    pub fn mark_each(
        mut self,
        role: Role,
        candidates: impl IntoIterator<Item = Candidate>,
    ) -> Self {
        self.candidates
            .extend(candidates.into_iter().map(|candidate| (candidate, role)));
        self
    }

    /// Also draws `links`.
    pub fn link(mut self, links: impl IntoIterator<Item = Link>) -> Self {
        self.links.extend(links);
        self
    }

    /// Also shows all that `other` does.
    pub(super) fn and(mut self, other: &Self) -> Self {
        fn add<T: Clone + PartialEq>(own: &mut Vec<T>, more: &[T]) {
            let new = Vec::from_iter(more.iter().filter(|it| !own.contains(it)).cloned());
            own.extend(new);
        }
        add(&mut self.houses, &other.houses);
        add(&mut self.cells, &other.cells);
        add(&mut self.candidates, &other.candidates);
        add(&mut self.links, &other.links);
        self
    }

    /// The shaded houses.
    pub fn houses(&self) -> &[(House, Role)] {
        &self.houses
    }

    /// The tinted cells.
    pub fn cells(&self) -> &[(Cell, Role)] {
        &self.cells
    }

    /// The coloured candidates.
    pub fn candidates(&self) -> &[(Candidate, Role)] {
        &self.candidates
    }

    /// The links, in the order of the chain.
    pub fn links(&self) -> &[Link] {
        &self.links
    }

    /// Whether there is nothing to show.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}
