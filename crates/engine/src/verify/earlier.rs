//! Reads the proofs of versions 1 and 2 of the trace format into today's facts.
//!
//! They had facts of their own for cages, which they named by a cell. And they numbered only the
//! clues under `cages` and `constraints`, in that order.

use pencilmark_core::{Cell, Clue, Fact, House, RuleKeys, Rules, Summand};
use serde::Deserialize;
use serde::de::Error;
use serde_json::{Value, json};

#[derive(Deserialize)]
#[serde(tag = "fact", rename_all = "kebab-case")]
enum EarlierFact {
    Cage {
        cell: Cell,
    },
    Sum {
        houses: Vec<House>,
        cages: Vec<Cell>,
    },
    #[serde(untagged)]
    Kept(Fact),
}

/// The clues as a trace lists them, and the rules that they were built into.
pub(super) struct Numbering<'a> {
    pub(super) keys: RuleKeys,
    pub(super) rules: &'a Rules,
}

impl Numbering<'_> {
    /// Rewrites the facts of `proof`, if it has any.
    pub(super) fn upgrade(&self, proof: &mut Value) -> serde_json::Result<()> {
        let facts = proof.get_mut("facts").and_then(Value::as_array_mut);
        for fact in facts.into_iter().flatten() {
            *fact = json!(self.fact(EarlierFact::deserialize(&*fact)?)?);
        }
        Ok(())
    }

    fn fact(&self, earlier: EarlierFact) -> serde_json::Result<Fact> {
        let mut fact = match earlier {
            EarlierFact::Cage { cell } => return self.totals(&[], &[cell]),
            EarlierFact::Sum { houses, cages } => return self.totals(&houses, &cages),
            EarlierFact::Kept(fact) => fact,
        };
        match &mut fact {
            Fact::Clue { index } => *index = self.renumbered(*index)?,
            Fact::Totals { summands, .. } => {
                for summand in summands {
                    if let Summand::Clue { clue, .. } = summand {
                        *clue = self.renumbered(*clue)?;
                    }
                }
            }
            Fact::Cell { .. } | Fact::House { .. } | Fact::Deadly { .. } => {}
        }
        Ok(fact)
    }

    /// The cages, less the houses.
    fn totals(&self, houses: &[House], cages: &[Cell]) -> serde_json::Result<Fact> {
        let mut summands = Vec::new();
        for cell in cages {
            let is_around = |cage: &Clue| cage.cells().contains(cell);
            let index = self.keys.cages.iter().position(is_around);
            let index = index.ok_or_else(|| Error::custom(format!("{cell} is in no cage")))?;
            summands.push(Summand::Clue {
                clue: self.renumbered(index)?,
                part: 0,
                times: 1,
            });
        }
        let taken_away = |&house| Summand::House { house, times: -1 };
        summands.extend(houses.iter().map(taken_away));
        Ok(Fact::totals(summands))
    }

    fn renumbered(&self, index: usize) -> serde_json::Result<usize> {
        let listed = self
            .keys
            .cages
            .iter()
            .chain(&self.keys.constraints)
            .nth(index);
        let place = self
            .rules
            .clues()
            .iter()
            .position(|own| Some(own) == listed);
        place.ok_or_else(|| Error::custom(format!("the rules have no clue {index}")))
    }
}
