//! The keys under which files, links, requests and flags spell the rules.

use serde::{Deserialize, Serialize, Serializer};

use super::{Clue, Outline, Regions, Rules, RulesError, kinds, spelling};
use crate::{Cell, Size};

/// The keys that describe a puzzle's [`Rules`]. Classic 9×9 has none.
///
/// Any clue may be read from any of the three lists, in any [spelling](Clue::parse_list).
/// Nothing is checked until the keys are [built](Self::build).
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct RuleKeys {
    /// The rows and columns of a box.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[serde(deserialize_with = "crate::whole::pair")]
    pub boxes: Option<(usize, usize)>,

    /// Where the [variants](Clue::is_variant) are written, and any board but a square one.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[serde(serialize_with = "as_names", deserialize_with = "spelling::list")]
    pub rules: Vec<Clue>,

    /// Jigsaw regions: a letter for each cell.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub regions: Option<String>,

    /// Where the cages with a sum are written.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[serde(serialize_with = "as_cages", deserialize_with = "spelling::list")]
    pub cages: Vec<Clue>,

    /// Where every other clue is written.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[serde(deserialize_with = "spelling::list")]
    pub constraints: Vec<Clue>,

    /// A stored file may name rules that were only code. It can't be built without them.
    #[serde(skip_serializing)]
    pub custom_rules: Vec<String>,
}

/// The key under which a clue is written, in the order of the keys.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Listing {
    /// With its place among the variants.
    Rules(usize),
    Cages,
    Constraints,
}

impl Listing {
    pub(super) fn of(clue: &Clue) -> Self {
        match kinds::variants().position(|variant| variant.id() == clue.kind()) {
            Some(place) => Self::Rules(place),
            None if clue.cage_sum().is_some() => Self::Cages,
            None => Self::Constraints,
        }
    }
}

impl RuleKeys {
    /// The clues of all three lists.
    pub fn clues(&self) -> impl Iterator<Item = &Clue> {
        (self.rules.iter().chain(&self.cages)).chain(&self.constraints)
    }

    /// The rules, on a grid of `size` unless `boxes` gives one.
    ///
    /// # Errors
    /// Names the part that does not fit.
    pub fn build(self, size: Size) -> Result<Rules, RulesError> {
        if let Some(name) = self.custom_rules.first() {
            return Err(RulesError::new(format!(
                "the rule {name:?} is not built in: only the program that defines it can use it"
            )));
        }
        let size = self
            .boxes
            .map_or(Ok(size), |(rows, columns)| Size::with_boxes(rows, columns));
        let mut builder = Rules::builder(size?).clues(self.clues().cloned());
        builder.boxes = self.boxes;
        match self.regions {
            Some(letters) => builder.regions(&letters).build(),
            None => builder.build(),
        }
    }
}

impl RuleKeys {
    /// The board that the keys state, if they do and it is not [square](Size::is_square).
    pub fn stated_board(&self) -> Option<Size> {
        let stated = self.clues().filter(|clue| clue.states_the_board());
        let stated = Vec::from_iter(stated.cloned());
        let boxed = |(rows, columns)| Size::with_boxes(rows, columns).ok();
        let base = self.boxes.map_or(Some(Size::CLASSIC), boxed)?;
        let outline = Outline::with_boxes(base).restated(&stated, self.boxes);
        Some(outline.ok()?.size).filter(|size| !size.is_square())
    }
}

impl From<&Rules> for RuleKeys {
    fn from(rules: &Rules) -> Self {
        let outline = &rules.board().outline;
        let size = outline.base();
        let is_reshaped =
            (size.rows(), size.columns()) != (outline.size.rows(), outline.size.columns());
        let is_reshaped_with_boxes =
            is_reshaped && outline.size.has_boxes() && rules.board().grids().is_empty();
        let mut keys = Self {
            boxes: (size != Size::CLASSIC || is_reshaped_with_boxes)
                .then(|| (size.box_rows(), size.box_columns())),
            ..Self::default()
        };
        for clue in rules.clues().iter().cloned() {
            match Listing::of(&clue) {
                Listing::Rules(_) => keys.rules.push(clue),
                Listing::Cages => keys.cages.push(clue),
                Listing::Constraints => keys.constraints.push(clue),
            }
        }
        if let Regions::Jigsaw(letters) = &outline.regions {
            keys.regions = Some(letters.clone());
        }
        keys.rules.extend(outline.to_clues());
        keys
    }
}

impl From<Rules> for RuleKeys {
    fn from(rules: Rules) -> Self {
        Self::from(&rules)
    }
}

impl TryFrom<RuleKeys> for Rules {
    type Error = RulesError;

    fn try_from(keys: RuleKeys) -> Result<Self, RulesError> {
        keys.build(Size::CLASSIC)
    }
}

fn as_names<S: Serializer>(clues: &[Clue], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(clues.iter().map(Clue::to_string))
}

fn as_cages<S: Serializer>(clues: &[Clue], serializer: S) -> Result<S::Ok, S::Error> {
    #[derive(Serialize)]
    #[serde(untagged)]
    enum Listed<'a> {
        Cage { sum: u32, cells: &'a [Cell] },
        Other(&'a Clue),
    }
    serializer.collect_seq(clues.iter().map(|clue| {
        let cells = clue.cells();
        clue.cage_sum()
            .map_or(Listed::Other(clue), |sum| Listed::Cage { sum, cells })
    }))
}
