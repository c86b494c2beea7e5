use serde::{Deserialize, Serialize};

use super::{Cage, Clue, Rules, RulesError, Variant};
use crate::Size;

/// The keys that describe a puzzle's [`Rules`], in a file, a link, a request or flags. Classic 9×9 has none.
///
/// Nothing is checked until they are [built](Self::build).
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct RuleKeys {
    /// The rows and columns of a box.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub boxes: Option<(usize, usize)>,
    /// The rules that need no data.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub rules: Vec<Variant>,
    /// Jigsaw regions: a letter for each cell.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub regions: Option<String>,
    /// Killer cages with a sum. Built rules give those that do not overlap.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub cages: Vec<Cage>,
    /// Every other clue.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub constraints: Vec<Clue>,
    /// The names of [`Rule`](crate::Rule)s, whose code stays in the program that defined them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub custom_rules: Vec<String>,
}

impl RuleKeys {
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
        let size = size.map_err(|error| RulesError::new(error.to_string()))?;
        let builder = Rules::builder(size)
            .variants(self.rules)
            .cages(self.cages)
            .clues(self.constraints);
        match self.regions {
            Some(letters) => builder.regions(&letters).build(),
            None => builder.build(),
        }
    }
}

impl From<&Rules> for RuleKeys {
    fn from(rules: &Rules) -> Self {
        let size = rules.size();
        let custom = rules.compiled().source.custom.iter();
        Self {
            boxes: (size != Size::CLASSIC).then(|| (size.box_rows(), size.box_columns())),
            rules: rules.variants().to_vec(),
            regions: rules.regions().map(str::to_owned),
            cages: rules.cages().to_vec(),
            constraints: rules.clues()[rules.cages().len()..].to_vec(),
            custom_rules: custom.map(|rule| rule.name().into()).collect(),
        }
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
