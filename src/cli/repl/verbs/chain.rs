//! `strategies`: the chain that steps and hints use.

use anyhow::{Context, Result, ensure};
use pencilmark_core::{Chain, Info};
use pencilmark_engine::{chains, strategies, strategy_info};

use crate::cli::repl::command::ChainEdit;
use crate::cli::repl::screen::{print, say};
use crate::cli::repl::shell::Shell;

impl Shell {
    pub(crate) fn edit_chain(&mut self, edit: ChainEdit) -> Result<()> {
        let chain = self.engine.chain();
        let chain = match edit {
            ChainEdit::List => chain.clone(),
            ChainEdit::Reset => strategies::human(),
            ChainEdit::Use(list) => list.chain()?,
            ChainEdit::Enable(list) => chains::with(chain, &list.chain()?),
            ChainEdit::Disable(list) => chains::without(chain, &list.chain()?),
            ChainEdit::Reorder(list) => chains::with_at(chain, 0, list.chain()?),
            ChainEdit::Move { strategy, place } => {
                let missing = || format!("{strategy} is not in the chain: enable it first");
                let from = chain.position(strategy_info(&strategy)?.id());
                let moved = chain.select([from.with_context(missing)?]);
                chains::with_at(chain, place - 1, moved)
            }
        };
        let engine = self.engine.clone().with_chain(chain);
        ensure!(!engine.chain().is_empty(), "that would leave no strategy");
        self.engine = engine;
        if let Some(sitting) = &mut self.sitting {
            sitting.game.set_chain(self.engine.chain());
        }
        list(self.engine.chain())
    }
}

/// In columns, read downwards.
fn list(chain: &Chain) -> Result<()> {
    const SCREEN_WIDTH: usize = 80;
    const FEWEST_ROWS: usize = 6;

    let item = |(place, info): (usize, &Info)| format!("{place:>2}. {}", info.id());
    let items: Vec<String> = (1..).zip(chain.infos()).map(item).collect();
    let width = items.iter().map(String::len).max().unwrap_or_default() + 2;
    let columns = (SCREEN_WIDTH / width).max(1);
    let rows = items.len().div_ceil(columns).max(FEWEST_ROWS);
    for row in 0..rows.min(items.len()) {
        let across = items.iter().skip(row).step_by(rows);
        let line: String = across.map(|item| format!("{item:width$}")).collect();
        print(line.trim_end())?;
    }
    let off = chains::without(&strategies::human(), chain);
    match off.len() {
        0 => Ok(()),
        1..=8 => say(format!("Disabled: {}.", off.to_string().replace(',', ", "))),
        many => say(format!(
            "{many} others are disabled. `strategies reset` brings them back."
        )),
    }
}
