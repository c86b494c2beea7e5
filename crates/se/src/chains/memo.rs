//! Inner chain searches, remembered by position.
//!
//! Different assumptions often lead to the same hypothetical board, and so does one
//! assumption before and after a step that it had already implied.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use pencilmark_core::Halt;

use super::branch::Spares;
use super::{Chain, Context, Family, Query, Subject, find};
use crate::layout::Cells;
use crate::sheet::Worksheet;

/// How many chains a generation may hold, which keeps the memo to some tens of megabytes.
const GENERATION: usize = 60_000;

type Key = (Family, [Cells; 9]);

#[derive(Clone)]
struct Entry {
    chains: Arc<[Arc<Chain>]>,
    /// What the search cost. A hit is charged the same, so that threads can't change where a budget ends.
    work: u64,
}

/// What searches leave for later ones. An entry is dropped once it has gone unused for a generation.
#[derive(Default)]
pub(crate) struct Memo {
    generations: Mutex<Generations>,
    pub(super) spares: Spares,
}

#[derive(Default)]
struct Generations {
    young: HashMap<Key, Entry>,
    old: HashMap<Key, Entry>,
    young_chains: usize,
}

impl Generations {
    fn get(&mut self, key: &Key) -> Option<Entry> {
        if let Some(entry) = self.young.get(key) {
            return Some(entry.clone());
        }
        let entry = self.old.remove(key)?;
        self.insert(*key, entry.clone());
        Some(entry)
    }

    fn insert(&mut self, key: Key, entry: Entry) {
        if self.young_chains > GENERATION {
            self.old = std::mem::take(&mut self.young);
            self.young_chains = 0;
        }
        self.young_chains += 1 + entry.chains.len();
        self.young.insert(key, entry);
    }
}

impl Memo {
    fn lock(&self) -> MutexGuard<'_, Generations> {
        self.generations
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn all_chains(
        &self,
        sheet: &Worksheet,
        family: Family,
        context: Context<'_>,
    ) -> Result<Arc<[Arc<Chain>]>, Halt> {
        let key = (family, *sheet.all_places());
        let known = self.lock().get(&key);
        if let Some(entry) = known {
            context.meter.spend(entry.work)?;
            return Ok(entry.chains);
        }
        let meter = context.meter.section();
        let chains = find(
            &Subject::new(sheet),
            family,
            Query::INNER,
            Context {
                meter: &meter,
                ..context
            },
        )?;
        let entry = Entry {
            chains: chains.into_iter().map(Arc::new).collect(),
            work: meter.spent(),
        };
        self.lock().insert(key, entry.clone());
        Ok(entry.chains)
    }
}
