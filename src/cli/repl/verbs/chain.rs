//! `strategies`: the chain that steps and hints use.

use anyhow::{Context, Result, ensure};
use pencilmark::{Chain, Info, catalogue, strategy_info};

use crate::cli::repl::command::ChainEdit;
use crate::cli::repl::screen::{print, say};
use crate::cli::repl::shell::Shell;

impl Shell {
    pub(crate) fn edit_chain(&mut self, edit: ChainEdit) -> Result<()> {
        let chain = self.engine.chain();
        let chain = match edit {
            ChainEdit::List => chain.clone(),
            ChainEdit::Reset => pencilmark::strategies::human(),
            ChainEdit::Use(list) => list.chain()?,
            ChainEdit::Enable(list) => enable(chain, &list.chain()?),
            ChainEdit::Disable(list) => without(chain, &list.chain()?),
            ChainEdit::Reorder(list) => insert(chain, 0, list.chain()?),
            ChainEdit::Move {
                strategy: id,
                place,
            } => {
                let from = chain.position(strategy_info(&id)?.id());
                let from =
                    from.with_context(|| format!("{id} is not in the chain: enable it first"))?;
                insert(chain, place - 1, chain.select([from]))
            }
        };
        ensure!(!chain.is_empty(), "that would leave no strategy");
        self.engine = self.engine.clone().with_chain(chain);
        if let Some(sitting) = &mut self.sitting {
            sitting.game.set_chain(self.engine.chain());
        }
        list(self.engine.chain())
    }
}

fn without(chain: &Chain, dropped: &Chain) -> Chain {
    chain.filter(|info| dropped.position(info.id()).is_none())
}

/// Puts `part` at `index`, and takes its strategies from wherever else they were.
fn insert(chain: &Chain, index: usize, part: Chain) -> Chain {
    let rest = without(chain, &part);
    let index = index.min(rest.len());
    rest.select(0..index)
        .then(part)
        .then(rest.select(index..rest.len()))
}

/// Each new strategy goes before the first one that the catalogue counts harder.
fn enable(chain: &Chain, added: &Chain) -> Chain {
    let rank = |info: &Info| {
        let is_last_resort = info.grade() == Some(pencilmark::Grade::Search);
        (is_last_resort, catalogue().position(info.id()))
    };
    let added = without(added, chain);
    added
        .infos()
        .enumerate()
        .fold(chain.clone(), |chain, (index, new)| {
            let place = chain.infos().position(|info| rank(info) > rank(new));
            insert(&chain, place.unwrap_or(chain.len()), added.select([index]))
        })
}

/// In columns, read downwards.
fn list(chain: &Chain) -> Result<()> {
    const SCREEN_WIDTH: usize = 80;
    const FEWEST_ROWS: usize = 6;

    let item = |(place, info): (usize, &Info)| format!("{place:>2}. {}", info.id());
    let items: Vec<String> = (1..).zip(chain.infos()).map(item).collect();
    let width = items.iter().map(String::len).max().unwrap_or_default() + 2;
    let rows = items
        .len()
        .div_ceil((SCREEN_WIDTH / width).max(1))
        .max(FEWEST_ROWS);
    for row in 0..rows.min(items.len()) {
        let across = items.iter().skip(row).step_by(rows);
        print(
            across
                .map(|item| format!("{item:width$}"))
                .collect::<String>()
                .trim_end(),
        )?;
    }
    let off = without(&pencilmark::strategies::human(), chain);
    match off.len() {
        0 => Ok(()),
        1..=8 => say(format!("Disabled: {}.", off.to_string().replace(',', ", "))),
        many => say(format!(
            "{many} others are disabled. `strategies reset` brings them back."
        )),
    }
}
